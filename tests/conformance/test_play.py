import copy
import hashlib
import os
import pickle
import subprocess
import sys
from random import Random

import pytest

import searoom
from searoom.catalog import title_of
from searoom.table.chair import Chair
from searoom.table.store import Store, Stored
from tests.conformance.harness import EXTREMES, LARGE, SCENARIOS, finish, moves

each_scenario = pytest.mark.parametrize("scenario", SCENARIOS)
each_variant = pytest.mark.parametrize(
    ("scenario", "options"), [*((scenario, {}) for scenario in SCENARIOS), *EXTREMES]
)


def everything(game):
    return [game.view(seat).to_json() for seat in (*game.seats, None)], game.truth().to_json()


@each_variant
def test_random_play_ends_and_every_step_keeps_the_invariants(scenario, options):
    for seed in range(3 if scenario in LARGE else 6):
        game, rng = searoom.new_game(scenario, seed, options), Random(seed)
        if seed % 3:
            finish(game, ("random", "captain" if seed % 3 == 2 else "random"), seed)
        while game.result is None:  # Any legal answer at all, from either open seat.
            seat = rng.choice(list(game.questions))
            game.answer(rng.choice(game.questions[seat].options), seat)
        for step in game.settle():
            game.rules.check(game.setup, step.state)
        assert game.question is None
        assert game.result.winner in (*game.seats, None)
        assert set(game.result.scores) == set(game.seats)


@each_variant
def test_options_are_plain_and_different_and_question_ids_never_repeat(scenario, options):
    game, asked = searoom.new_game(scenario, 2, options), set()
    for seat, _ in moves(game, ("random", "random")):
        question = game.question
        assert (seat, question.id) not in asked
        asked.add((seat, question.id))
        assert len(set(question.options)) == len(question.options) > 0
        assert tuple(question.options) != (title_of(scenario).self_harm,)
        assert {type(option) for option in question.options} <= {str, int, bool, tuple}


@each_variant
def test_a_copy_a_pickle_and_a_stored_game_go_on_identically(scenario, options, tmp_path):
    game, store = searoom.new_game(scenario, 3, options), Store(tmp_path)
    chairs = {seat: Chair("human", 0) for seat in game.seats}
    stored = Stored("g", game, chairs)
    kinds, doubles = set(), []
    for number, (_, option) in enumerate(moves(game, ("captain", "captain"))):
        if game.question.kind not in kinds or number % 150 == 0:
            kinds.add(game.question.kind)
            for double in doubles:
                assert everything(double) == everything(game)
            store.write(stored)
            doubles = [copy.deepcopy(game), pickle.loads(pickle.dumps(game)), store.read("g").game]
            assert everything(game.fork(seed=9)) == everything(game)
        for double in doubles:
            double.answer(option)
    assert [double.result for double in doubles] == [game.result] * 3
    assert len(kinds) >= 3


@each_scenario
def test_a_fork_has_its_own_dice_and_leaves_the_game_alone(scenario):
    game = searoom.new_game(scenario, 4)
    for number, _ in enumerate(moves(game)):
        if number == 20:
            break
    before = everything(game)
    endings = [everything(finish(game.fork(seed))) for seed in (1, 1, 2)]
    assert everything(game) == before
    assert endings[0] == endings[1] != endings[2]
    assert everything(finish(game)) not in endings


@each_scenario
def test_a_view_never_changes_once_it_is_given(scenario):
    game, views = searoom.new_game(scenario, 5), []
    for number, (seat, _) in enumerate(moves(game)):
        if number % 25 == 0:
            views.append((game.view(seat), game.view(seat).to_json()))
    assert [view.to_json() for view, _ in views] == [then for _, then in views]


def digest(scenario, options):
    game = finish(searoom.new_game(scenario, 6, options))
    return hashlib.sha256(game.truth().to_json()).hexdigest()


@each_variant
def test_one_seed_gives_one_record_in_any_process(scenario, options):
    code = f"from {__name__} import digest; print(digest({scenario!r}, {options}))"
    environment = {**os.environ, "PYTHONHASHSEED": "4711"}
    elsewhere = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert elsewhere.strip() == digest(scenario, options)

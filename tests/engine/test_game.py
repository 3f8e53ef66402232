import copy
import dataclasses
from collections import Counter

import pytest

from searoom.engine import BadInput, Fold, IllegalAnswer
from searoom.engine.dice import LiveDice, key_from
from searoom.engine.recovery import recover
from tests.engine import toy
from tests.engine.toy import BIDS, new


def test_a_sealed_order_is_answered_in_any_interleaving_and_applied_in_seat_order():
    game = new()
    for seat, option in (("south", 2), ("north", 1), ("south", 20)):
        game.answer(option, seat)
    assert game.view("south").waiting == ("north",)
    assert game.view("north").draft == (1,)
    game.answer(10)
    assert list(game.truth().state.bids.items()) == [("north", 11), ("south", 22)]


def test_a_draft_does_not_show_in_the_other_seats_view():
    game = new()
    before = game.view("south").to_json()
    game.answer(2, "north")
    game.undo("north")
    game.answer(0, "north")
    assert game.view("south").to_json() == before


@pytest.mark.parametrize("wrong", [True, 1.0, "1", None, [1], [True, "a"], {"a": 1}, "Note"])
def test_an_illegal_answer_changes_nothing(wrong):
    game = new(*BIDS)
    before = game.view("north").to_json()
    with pytest.raises(IllegalAnswer, match="'play' question"):
        game.answer(wrong)
    assert game.view("north").to_json() == before


def test_a_list_from_json_matches_a_tuple():
    assert new(*BIDS, [1, "a"]).save().tape[-1] == ("north", "play", (1, "a"))


def test_only_a_seat_with_a_question_may_answer_and_nobody_after_the_end():
    with pytest.raises(IllegalAnswer, match="'south' has no open question"):
        new(*BIDS).answer("note", "south")
    with pytest.raises(IllegalAnswer, match="over"):
        new(*BIDS, "stop", "note")
    with pytest.raises(BadInput, match="nearest is 'north'"):
        new().view("nort")


def test_each_seat_numbers_its_own_events():
    game = new(*BIDS, "draw", False)
    assert [len(game.view(seat).log) for seat in ("north", "south", None)] == [2, 1, 1]


def test_undo_crosses_steps_and_gives_a_new_question_id():
    game = new(*BIDS, "note", "note")
    asked = game.question.id
    game = copy.deepcopy(game)
    game.undo("north", 2)
    assert game.truth().state.notes == 0
    assert game.question.id > asked


@pytest.mark.parametrize("answers", [(), ("note", "peek"), ("note", "draw"), ("draw", True)])
def test_undo_stops_at_a_sealed_order_a_disclosure_a_roll_and_an_enemy_answer(answers):
    game = new(*BIDS, *answers)
    for seat in game.seats:
        with pytest.raises(IllegalAnswer, match="Nothing to take back"):
            game.undo(seat)


def test_a_sealed_order_can_be_taken_back_until_the_other_seat_seals_too():
    game = new(1, 10, 2)
    game.undo("north")
    assert game.view("north").draft == (1,)
    assert game.view("south").draft == (2,)


def test_rehearsing_runs_only_the_order():
    game = new()
    view = game.view("north")
    assert view.rehearse([2]).options == (10, 20)
    assert view.rehearse([2, 20]) == 22
    assert view.after(1).draft == (1,)
    with pytest.raises(IllegalAnswer, match="more answers"):
        view.rehearse([2, 20, 1])
    assert game.view("north").to_json() == view.to_json()


def test_play_that_never_forks_copies_the_state_only_to_begin():
    copies = []
    rules = dataclasses.replace(toy.RULES, copy=lambda s: copies.append(s) or toy.RULES.copy(s))
    new(*BIDS, *["draw", True] * 20, "stop", rules=rules)
    assert len(copies) == 1


def test_a_fork_keeps_past_rolls_and_does_not_foresee_the_next():
    game = new(*BIDS, "draw")
    forks = [game.fork(seed) for seed in range(60)]
    for fork in forks:
        fork.answer(False)
    assert {fork.view("north").log[0] for fork in forks} == {game.view("north").log[0]}
    assert len({fork.view("north").log[1] for fork in forks}) == 6


def test_games_with_no_seed_have_different_dice():
    assert new(seed=None).save().key != new(seed=None).save().key


def test_live_dice_are_fair():
    dice = LiveDice(key_from(1), 0, [])
    faces = Counter(dice.roll() for _ in range(12_000))
    assert sum((faces[face] - 2000) ** 2 / 2000 for face in range(1, 7)) < 20.5  # p = 0.001


def test_a_fold_reads_each_event_once_and_starts_again_for_an_older_view():
    read = []

    class Cards(list):
        def read(self, event):
            read.append(event)
            self.append(event.card)

    fold, game = Fold(lambda _: Cards()), new(*BIDS, "peek")
    old = game.view("north")
    assert fold(old) == ["22"]
    game.answer("peek")
    assert fold(game.view("north")) == ["22", "22"]
    assert len(read) == 2
    assert fold(old) == ["22"]


def test_a_game_saved_under_the_same_rules_is_recovered_exactly():
    game = new(*BIDS, "draw", False)
    again, exact = recover(game.rules, game.setup, game.save(), game.truth().events)
    assert exact
    assert again.view("south").to_json() == game.view("south").to_json()


def test_after_a_rule_changes_all_before_the_first_difference_is_kept():
    async def corrected(c):
        await c.ask("north", toy.Play(), ("draw",))
        c.tell("north", toy.Drew(c.dice.draw(c.state.pile)))
        await c.ask("south", toy.Play(), (False, True))
        c.announce(toy.Drew(f"a die of {c.dice.roll()}"))
        await c.ask("south", toy.Play(), ("done",))

    game = new(*BIDS, "draw", False)
    saved, rules = game.save(), dataclasses.replace(toy.RULES, step=corrected)
    again, exact = recover(rules, game.setup, saved, game.truth().events)
    assert not exact
    assert again.truth().events[0] == game.truth().events[0]
    assert again.truth().events[1][1].card.startswith("a die of")
    assert again.save().rolled == saved.rolled + 1
    assert again.question.id > game.question.id


def test_a_tape_that_the_rules_no_longer_ask_for_is_dropped():
    async def rewritten(c):
        await c.ask("north", toy.Bid(), (1, 2))

    game = new(*BIDS, "draw")
    rules = dataclasses.replace(toy.RULES, step=rewritten)
    again, exact = recover(rules, game.setup, game.save(), game.truth().events)
    assert (exact, again.question.kind, again.truth().state.bids["south"]) == (False, "bid", 22)

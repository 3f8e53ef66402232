"""A spectator's screen, and a seat's in a review, can be drawn at any moment of a game."""

import re
from functools import cache
from random import Random

import msgspec
import pytest

import searoom
from searoom.catalog import title_of
from searoom.engine import Game, Saved, View
from searoom.engine.game import new_key
from searoom.engine.view import Log
from searoom.scene import Act, Jotter
from tests.conformance.harness import moves, secrets_of
from tests.conformance.test_scenes import check, parts

SMALL = ["task-force/33.11", "harpoon/1", "attack-sub/13a", "third-fleet/b1"]
LARGER = ["task-force/33.41", "harpoon/15", "attack-sub/13k", "third-fleet/b7"]
MOMENTS = 12
PARTISAN = re.compile(
    r"\b(you|your|we|our(?! estimates)|mine on|theirs?(?! own)|the enemy|enemy(?! zone| EW))\b",
    re.I,
)
"""The estimates are the authors', and a zone or EW is called enemy to the unit that is named."""


@cache
def played(scenario):
    """A finished game, its steps, and what a spectator saw before each answer and at the end."""
    game = searoom.new_game(scenario, 3)
    views = [game.view(None) for _ in moves(game, ("captain", "captain"))]
    return game, game.settle(), [*views, game.view(None)]


def sample(items, count=MOMENTS):
    """The first two, the last, and some between."""
    return [*items[:2], *items[2 : -1 : max(1, len(items) // count)], *items[-1:]]


def shown(view):
    """The scene, the log and some of its combats."""
    presenter = title_of(view.scenario).presenter()
    lines = presenter.lines(view)
    combats = sorted({line.tray for line in lines} - {None})
    return presenter.scene(view, (), "", {}), lines, [presenter.tray(view, n) for n in combats[-2:]]


def texts(drawn):
    for part in parts(drawn):
        yield from (value for value in msgspec.structs.astuple(part) if isinstance(value, str))


def assert_neutral(drawn):
    for part in parts(drawn):
        assert not isinstance(part, Jotter)
        assert not isinstance(part, Act) or part == Act(focus=part.focus)
    assert [text for text in set(texts(drawn)) if PARTISAN.search(text)] == []


@pytest.mark.parametrize("scenario", SMALL + LARGER)
def test_a_spectator_can_only_look_and_is_on_neither_side(scenario):
    game, _, views = played(scenario)
    presenter, rng = title_of(scenario).presenter(), Random(1)
    for view in sample(views):
        scene = presenter.scene(view, (), "", {})
        focuses = sorted({part.focus for part in parts(scene) if isinstance(part, Act)})
        focuses = rng.sample(focuses, min(2, len(focuses)))
        inspected = [presenter.scene(view, (), focus, {}) for focus in focuses]
        assert all(each.inspector for each in inspected)
        assert_neutral([scene, inspected])
        for seat in game.seats if view.waiting else ():
            assert (game.setup.sides[seat].name in scene.prompt.text) == (seat in view.waiting)
    assert_neutral(drawn := shown(views[-1]))
    check(drawn, presenter.chart(game.setup), {"", *presenter.summaries()})


@pytest.mark.parametrize("scenario", SMALL + LARGER)
def test_the_outcome_names_the_winner_and_puts_the_first_seat_in_the_own_colour(scenario):
    game, _, views = played(scenario)
    outcome, sides = shown(views[-1])[0].outcome, game.setup.sides
    winner = game.result.winner
    assert outcome.title == (f"{sides[winner].name} victory" if winner else "A draw")
    assert [column.side for column in outcome.columns] == ["own", "hostile"]
    assert sides[game.seats[0]].name in texts(outcome.columns[0])


@pytest.mark.parametrize("scenario", [s for s in SMALL if not s.startswith("attack-sub")])
def test_both_sides_are_on_a_spectators_chart(scenario):
    scenes = [shown(view)[0] for view in sample(played(scenario)[2])]
    marks = [mark for scene in scenes for mark in (*scene.tokens, *scene.areas) if mark.act]
    assert {"own", "hostile"} <= {mark.side for mark in marks}


def at_checkpoint(scenario, number):
    game, steps, _ = played(scenario)
    state = game.rules.copy(steps[number].state)
    record = [event for step in steps[: number + 1] for event in step.events]
    saved = Saved(state, len(record), [], dict.fromkeys(game.seats, 1), new_key(number), 0)
    return Game(game.rules, game.setup, saved, record)


@pytest.mark.parametrize("scenario", SMALL + LARGER)
def test_any_checkpoint_is_drawn_for_a_review_with_nobody_awaited(scenario):
    game, steps, _ = played(scenario)
    for seat in (*game.seats, None):
        events = list(game.view(seat).log)
        for number in sample(range(len(steps)), 4):
            length = len(at_checkpoint(scenario, number).view(seat).log)
            known = game.rules.know(game.setup, steps[number].state, seat)
            scene, *_ = shown(View(seat, game.setup, known, Log(events, length), (), None))
            assert scene.prompt.text == scene.clock.turn
            assert not [part for part in parts(scene) if isinstance(part, Act) and part.send]


@pytest.mark.parametrize("scenario", [s for s in SMALL + LARGER if not s.startswith("third")])
def test_neither_sides_secret_changes_what_a_spectator_is_shown(scenario):
    game, steps, _ = played(scenario)
    number, compared = len(steps) // 3, set()
    one = at_checkpoint(scenario, number)

    def shown_of(state):
        known = game.rules.know(game.setup, state, None)
        return shown(msgspec.structs.replace(one.view(None), known=known))

    expected = shown_of(steps[number].state)
    for secret in secrets_of(scenario):
        for owner in game.seats:
            state = game.rules.copy(steps[number].state)
            if secret.change and secret.alter(one, state, owner, Random(1)) is not False:
                assert shown_of(state) == expected, secret.name
                compared.add(owner)
    assert compared == set(game.seats)


@pytest.mark.parametrize("scenario", LARGER)
def test_both_sides_have_open_rolls_and_each_is_a_face_of_its_die(scenario):
    game, _, views = played(scenario)
    rolls = title_of(scenario).presenter().rolls(views[-1])
    assert {roll.seat for roll in rolls} == set(game.seats)
    assert all(1 <= roll.face <= roll.sides for roll in rolls)

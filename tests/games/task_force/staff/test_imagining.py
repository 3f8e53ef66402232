"""Worlds imagined from one seat's view."""

import pytest

import searoom
from searoom.games.task_force.events import Moved, Searched
from searoom.games.task_force.rules import invariants
from tests.games.task_force.staff.play import SCENARIOS, views


@pytest.mark.parametrize("meddling", [0, 0.3])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_an_imagined_world_is_legal_and_gives_the_seat_the_same_view(scenario, meddling):
    game = searoom.new_game(scenario, seed=4)
    for number, view in enumerate(views(game, 4, meddling)):
        if view.can_imagine and number % (19 + number // 20) == 0:
            world = searoom.imagine(view, seed=number)
            invariants.check(world.setup, world.truth().state)
            assert world.view(view.seat).to_json() == view.to_json()


def midgame(scenario, turn):
    game = searoom.new_game(scenario, seed=4)
    return next(v for v in views(game) if v.known.turn.number == turn and v.known.fleet.sequence)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_an_imagined_game_plays_on_to_its_end(scenario):
    world = searoom.imagine(midgame(scenario, 3), seed=1)
    for _ in views(world):
        pass
    assert world.result is not None


def test_the_imagined_enemy_has_heard_the_open_news_and_none_of_this_seat_s_secrets():
    view = midgame("task-force/33.22", 3)
    world = searoom.imagine(view, seed=1)
    heard = {type(event) for event in world.view(world.setup.enemy[view.seat]).log}
    assert Searched in heard
    assert Moved not in heard


def test_worlds_differ_in_what_the_seat_does_not_know():
    view = midgame("task-force/33.12", 1)
    enemy = view.setup.enemy[view.seat]
    fleets = [searoom.imagine(view, seed).truth().state.fleets[enemy] for seed in range(10)]
    assert len({group.hex for fleet in fleets for group in fleet.groups.values()}) > 3

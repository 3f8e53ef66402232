"""Worlds imagined from one seat's view, and the beliefs that they are dealt from."""

from itertools import islice

import pytest

import searoom
from searoom.games.harpoon.events import Moved, Searched
from searoom.games.harpoon.rules import invariants
from searoom.games.harpoon.staff import beliefs
from searoom.games.harpoon.staff.evidence import evidence
from tests.games.harpoon.kit import NATO, SOVIET, table
from tests.games.harpoon.staff.play import SCENARIOS, views


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_an_imagined_world_is_legal_gives_the_same_view_and_plays_on(scenario):
    game, last = searoom.new_game(scenario, seed=4), None
    for number, view in enumerate(views(game, 4, meddling=0.1)):
        under_fire = view.known.board.declared and not view.draft
        if view.can_imagine and (number % 41 == 0 or (under_fire and number % 2)):
            last = searoom.imagine(view, seed=number)
            if not view.known.board.declared:
                invariants.check(last.setup, last.truth().state)
            assert last.view(view.seat).to_json() == view.to_json()
            for _ in islice(views(last), 12):
                pass
    for _ in views(last):
        pass
    for step in last.settle():
        invariants.check(last.setup, step.state)
    assert last.result is not None


@pytest.mark.parametrize("scenario", ["harpoon/5", "harpoon/7", "harpoon/11", "harpoon/13"])
def test_beliefs_never_rule_out_the_truth(scenario):
    game = searoom.new_game(scenario, seed=2)
    for view in views(game, 2, meddling=0.2):
        if view.question.kind == "set_speed":
            odds = beliefs.whereabouts(view)
            forces = game.truth().state.fleets[view.setup.enemy[view.seat]].forces
            assert all(odds[ship][label] > 0 for label, ships in forces.items() for ship in ships)
            assert all(forces.get(label, True) for label in evidence(view).real)


def midgame(scenario, turn):
    game = searoom.new_game(scenario, seed=4)
    return next(v for v in views(game) if v.known.board.turn == turn and v.can_imagine)


def test_worlds_differ_in_what_the_seat_does_not_know_and_repeat_with_their_seed():
    view = midgame("harpoon/6", 1)
    enemy = view.setup.enemy[view.seat]
    worlds = [searoom.imagine(view, seed).truth().state.fleets[enemy] for seed in (*range(8), 0)]
    assert len({tuple(fleet.forces.values()) for fleet in worlds}) > 2
    assert worlds[0] == worlds[-1]


@pytest.mark.rule("fog.search-private")
def test_the_imagined_enemy_has_heard_the_open_news_and_none_of_this_seats_searches():
    t = table({"TF 1": "Spruance at 1813 speed 1", "TF A": "Kara at 1811"})
    t.step("1812")
    assert t.log(Searched, seat=NATO)
    heard = {type(event) for event in searoom.imagine(t.game.view(NATO), 1).view(SOVIET).log}
    assert Moved in heard
    assert Searched not in heard


@pytest.mark.rule("fog.contents")
def test_a_detected_force_is_imagined_as_it_is_and_the_others_hold_the_rest():
    units = {
        "TF 1": "Spruance at 1813 sees TF A",
        "TF A": "Kara, Krivak at 1812",
        "TF B": "Udaloy at 1806",
        "TF C": "dummy at 1807",
    }
    view = table(units).game.view(NATO)
    dealt = [searoom.imagine(view, n).truth().state.fleets[SOVIET].forces for n in range(12)]
    assert {forces["TF A"] for forces in dealt} == {("Kara", "Krivak")}
    assert {forces["TF B"] for forces in dealt} == {("Udaloy",), ()}


def two_counters(**details):
    units = {
        "TF A": "Kirov at 1810",
        "TF B": "Rogov at 1806",
        "TF 1": "Knox at 1813",
        "Patrol A": "Bear D from Severomorsk at 1816 sees TF 1",
    }
    return table(units, **details)


def test_a_counter_at_full_speed_cannot_hold_a_slow_ship():
    t = two_counters(phase="declare")
    assert beliefs.whereabouts(t.game.view(NATO))["Rogov"] == {"TF A": 0.5, "TF B": 0.5}
    t.declare(3)
    assert beliefs.whereabouts(t.game.view(NATO))["Rogov"] == {"TF B": 1.0}


def test_a_salvo_points_to_the_ship_that_fired_it_and_empties_her_magazine():
    t = two_counters()
    t.fire("TF A", "TF 1")
    t.answer("done")
    view = t.game.view(NATO)
    assert beliefs.whereabouts(view)["Kirov"]["TF A"] > 0.9
    assert evidence(view).magazines["Kirov"] == (0, 0)


def test_no_surface_ships_leaves_only_boats_and_dummies():
    units = {
        "TF 1": "Iowa at 1813 speed 1 radar",
        "TF A": "Akula at 1812",
        "TF B": "Kara at 1806",
    }
    t = table(units)
    t.step("1812")
    odds = beliefs.whereabouts(t.game.view(NATO))
    assert (set(odds["Kara"]), set(odds["Akula"])) == ({"TF B"}, {"TF A", "TF B"})

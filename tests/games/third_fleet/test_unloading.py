"""21.0: unloading at an objective."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.scenario import Deliver
from tests.games.third_fleet.kit import ALLIED, base, table

CONVOY = (Deliver(ALLIED, ("AA", "FC"), ("1011",), ("1009",)),)
IDLE = {"Idle": "Knox at 3828"}


def arriving(ships, aircraft=None, soviet=None, to="1011", **details):
    units = ships | (aircraft or {}) | IDLE
    t = table(units, soviet or {}, victory=CONVOY, segment="allied surface", **details)
    t.activate(*ships)
    t.go(to)
    return t


@pytest.mark.rule("21.0.unload")
@pytest.mark.parametrize(("place", "points"), [("1011", 10), ("1009", 5)])
def test_a_listed_ship_scores_and_leaves_the_game_even_at_a_wrecked_port(place, points):
    details = {"bases": {"Adak": base(place)}, "state": {"damage": {"Adak port": 4}}}
    t = arriving({"Fast": "FC at 1010"}, to=place, **details)
    t.answer("unload")
    assert t.log(e.Unloaded) == [e.Unloaded("Fast", place, points)]
    assert (list(t.board.vessels), t.board.points) == (["Idle"], {ALLIED: points, "soviet": 0})


@pytest.mark.rule("21.0.unload")
def test_unloading_is_voluntary_and_only_for_listed_ships_at_their_objectives():
    assert "unload" not in arriving({"Slow": "SC at 1010"}).options
    assert "unload" not in arriving({"Fast": "FC at 1010"}, to="1110").options
    t = arriving({"Fast": "FC at 1010"})
    t.answer("finish")
    assert (t.board.vessels["Fast"].hex, t.board.points[ALLIED]) == ("1011", 0)


@pytest.mark.rule("21.0.unload")
def test_some_ships_unload_in_passing_an_occupied_objective_and_the_rest_sail_on():
    ships = dict.fromkeys("AB", "FC at 1010") | {"Cnole": "Knox at 1010"}
    t = arriving(ships, soviet={"Albts": "Kilo at 1011"})
    assert t.options == ["unload", "pause"]
    t.answer("unload", "A", "done")
    assert t.options == ["unload", "move"]
    t.go("1012")
    t.answer("finish")
    assert t.last(e.Moved).units == ("B", "Cnole")


@pytest.mark.rule("21.0.mined")
@pytest.mark.parametrize(("flag", "die", "points"), [("", 9, 10), ("", 0, 5), (" damaged", 0, 0)])
def test_mines_strike_before_a_ship_unloads(flag, die, points):
    t = arriving({"Fast": f"FC at 1010{flag}"}, state={"mines": {"1011": 1}})
    t.answer("unload", dice=[die])
    assert t.board.points[ALLIED] == points


@pytest.mark.rule("21.0.av8")
@pytest.mark.parametrize("flag", ["", " cap"])
def test_a_harrier_leaves_with_its_ship_and_scores_for_nobody(flag):
    t = arriving({"Krsge": "Wasp at 1010"}, {"Harrier": f"AV-8 on Krsge{flag}"})
    t.answer("unload")
    t.play_to(2)
    assert (t.board.squadrons, t.board.lost) == ({}, {})
    assert t.board.points == {ALLIED: 20, "soviet": 0}

"""19.0: deep mode."""

import pytest

from searoom.games.third_fleet import events as e
from tests.games.third_fleet.fighting import LOGISTICS, attacks, fight, offers, ready, scene

DEEP = ("deep_mode",)
HULK = {"Hulk": "FC SU at 1010 local"}


def diving(allied, soviet=None, **details):
    return scene(allied, soviet or {}, phase="diving", options=DEEP, **details)


def divers(t):
    return t.options[1:] if t.asking[1] == "change_depth" else []


@pytest.mark.rule("19.1.enter")
def test_boats_with_a_movement_of_two_change_depth_soviets_first():
    soviet = {"Alfa": "Alfa at 2010", "Kilo": "Kilo at 2010", "Slow": "Oscar at 2010 damaged"}
    t = diving({"Phila": "Los Angeles at 1010", "Down": "Sturgeon at 1010 deep damaged"}, soviet)
    assert (t.asking[0], divers(t)) == ("soviet", ["Alfa"])
    t.answer("Alfa")
    assert (t.asking[0], divers(t)) == ("allied", ["Phila", "Down"])
    t.answer("Down", "done")
    assert [name for name, boat in t.board.vessels.items() if boat.deep] == ["Alfa"]


@pytest.mark.rule("19.1.enter")
def test_the_choice_comes_only_in_the_morning_and_holds_until_it_is_changed():
    t = diving({"Phila": "Los Angeles at 1010"})
    t.answer("Phila")
    t.until("change_depth")
    assert (t.board.turn, t.board.vessels["Phila"].deep) == (4, True)
    assert scene({"Phila": "Los Angeles at 1010"}, {}, phase="end", turn=3).asking[1] == "activate"


@pytest.mark.rule("19.1.terrain")
@pytest.mark.parametrize(
    ("water", "allowed"),
    [("coastal", True), ("shallow", False), ("restricted", False), ("fjord", False)],
)
def test_a_boat_needs_deep_water(water, allowed):
    t = diving(
        {"Out": "Sturgeon at 1010", "In": "Sturgeon at Adak docked"}, terrain={"1010": water}
    )
    assert divers(t) == ["Out"] * allowed


@pytest.mark.rule("19.2.move")
def test_a_deep_boat_creeps_one_hex_in_deep_water_and_never_docks():
    terrain = {"1007": "shallow", "1105": "restricted", "1106": "fjord", "1005": "coastal"}
    t = ready({"Boat": "Los Angeles at 1006 deep"}, {}, "Boat", terrain=terrain, options=DEEP)
    assert t.options == ["finish", "move"]
    t.answer("move")
    assert sorted(t.options) == ["0905", "0906", "1005"]
    t.answer("1005")
    assert t.options == ["finish"]


@pytest.mark.rule("19.2.asw")
def test_a_deep_boat_is_harder_to_hit():
    allied = {"Knox": "Knox at 1009", "Orion": "P-3 on Adak"}
    t = ready(allied, {"Alfa": "Alfa at 1010 local deep"}, "Knox", watching={"Orion": "Alfa"})
    assert fight(t, "asw", "Alfa").modifiers() == {"coordination": 2, "deep": -1}


@pytest.mark.rule("19.2.weapons")
def test_a_deep_boat_has_no_missiles_half_its_torpedoes_and_all_its_asw():
    soviet = HULK | {"Kilo": "Kilo at 1008 local"}
    allied = {"Boat": "Improved LA at 1009 deep damaged"}
    t = ready(allied, soviet, "Boat", options=DEEP + LOGISTICS)
    assert attacks(t) == [("asw", "Kilo"), ("torpedo", "1010")]
    assert list(offers(t, "torpedo", "1010").values()) == [7, 10, 14]
    assert fight(t, "asw", "Kilo").shots == {"Boat": 7}


@pytest.mark.rule("19.2.detection")
@pytest.mark.parametrize(("die", "found"), [(0, True), (1, False)])
def test_a_deep_boat_is_harder_to_find(die, found):
    allied, soviet = {"Ship": "Spruance at 1009"}, {"Zimin": "Akula at 1010 deep"}
    search = scene(allied, soviet, phase="local_detection", dice=[die, ...]).log(e.Searched)[0]
    assert (search.modifiers, search.found) == ((("deep", 2),), found)

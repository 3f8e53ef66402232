"""10.7 and 20.6: attacks on submarines."""

import pytest

from tests.games.third_fleet.fighting import (
    LOGISTICS,
    activate,
    attacks,
    fate,
    fight,
    fly_home,
    ready,
    ships,
    used,
)

ALBTS = {"Albts": "Kilo at 1010 local"}
PHILA = {"Phila": "Los Angeles at 1009"}
MISS = [0, ...]


def hunter(arm, soviet, place="1010", **details):
    """It is beside the hex, or over it."""
    beside = f"{int(place) - 1}"
    unit = {"sub": f"Los Angeles at {beside}", "ship": f"Knox at {beside}", "air": "P-3 on Adak"}
    return ready({"Hunter": unit[arm]}, soviet, "Hunter", to=place * (arm == "air"), **details)


def able(soviet, place="1010", **details):
    arms = ("sub", "ship", "air")
    return [arm for arm in arms if attacks(hunter(arm, soviet, place, **details), "asw")]


@pytest.mark.rule("10.7.coordination", "10.7.numbers")
def test_example_phila_sinks_albts():
    t = ready(PHILA | {"Orion": "P-3 on Adak"}, ALBTS, "Phila", watching={"Orion": "Albts"})
    shot = fight(t, "asw", "Albts", [9])
    assert (shot.shield, shot.rolls(), fate(t, "Albts")) == (None, {"Albts": (11, 6)}, "lost")


@pytest.mark.rule("10.7.coordination")
def test_coordination_is_for_one_boat_of_a_hex():
    soviet = ALBTS | {"Other": "Kilo at 1010 local"}
    t = ready(PHILA | {"Orion": "P-3 on Adak"}, soviet, "Phila", watching={"Orion": "Other"})
    assert fight(t, "asw", "Albts").modifiers() == {}


@pytest.mark.rule("10.7.legal")
def test_vessels_attack_next_door_across_water_and_aircraft_from_overhead():
    assert able(ALBTS) == ["sub", "ship", "air"]
    assert able(ALBTS, blocked=[("1009", "1010")]) == ["air"]
    assert able(ALBTS, "1009") == []
    assert able({"Albts": "Kilo at 1010"}) == []


@pytest.mark.rule("10.7.legal")
def test_each_marked_boat_is_a_target_by_itself():
    soviet = ALBTS | {"Marked": "Kilo at 1010 strategic", "Hidden": "Kilo at 1010"}
    t = hunter("ship", soviet)
    assert attacks(t) == [("asw", "Albts"), ("asw", "Marked")]
    assert list(fight(t, "asw", "Marked").targets) == ["Marked"]


@pytest.mark.rule("10.7.numbers")
def test_three_ships_or_four_aircraft_add_up():
    stack = ships("Knox", 5, "at 1009")
    shot = fight(ready(stack, ALBTS, *stack), "asw", "Albts", shots={"Knox 2": "hold"})
    assert (list(shot.shots), shot.aims) == (["Knox 1", "Knox 3", "Knox 4"], {"Albts": 12})
    flight = ships("P-3", 5, "on Adak")
    assert fight(ready(flight, ALBTS, *flight, to="1010"), "asw", "Albts").aims == {"Albts": 20}


@pytest.mark.rule("10.7.docked")
@pytest.mark.parametrize(
    ("damage", "arms"),
    [
        ({}, ["sub"]),
        ({"Petro airfield": 2}, ["sub"]),
        ({"Petro port": 1}, ["sub", "air"]),
        ({"Petro port": 4}, ["sub", "air"]),
    ],
)
def test_a_pen_keeps_off_ships_and_until_it_is_hit_aircraft(damage, arms):
    assert able({"Albts": "Kilo at Petro docked local"}, "1015", state={"damage": damage}) == arms


@pytest.mark.rule("10.7.cover")
def test_a_ship_with_sams_covers_a_boat_from_all_but_submarines():
    escorted = ALBTS | {"Escort": "Kresta at 1010"}
    assert able(escorted) == ["sub"]
    assert len(able(ALBTS | {"Escort": "Udaloy at 1010"})) == 3
    assert len(able(ALBTS | {"Escort": "Kresta at 1011"})) == 3
    assert len(able(escorted, options=LOGISTICS, used={"Escort": {"area": 5}})) == 3


@pytest.mark.rule("10.7.once")
@pytest.mark.parametrize(("kind", "again"), [("Knox", False), ("Sturgeon", True)])
def test_only_submarines_attack_a_boat_twice_in_a_segment(kind, again):
    t = ready(ships(kind, 2, "at 1009"), ALBTS, f"{kind} 1")
    fight(t, "asw", "Albts", MISS)
    t.answer("finish")
    activate(t, f"{kind} 2")
    assert bool(attacks(t, "asw")) == again


@pytest.mark.rule("10.7.once")
def test_aircraft_attack_a_boat_once_and_ships_may_follow():
    allied = ships("P-3", 2, "on Adak") | {"Knox": "Knox at 1009"}
    past = {"segments": (("soviet", "submarine"),)}
    t = ready(allied, ALBTS, "P-3 1", to="1010", state=past)
    fight(t, "asw", "Albts", MISS)
    fly_home(t)
    activate(t, "P-3 2", to="1010")
    assert not attacks(t)
    t.answer("pause")
    fly_home(t)
    activate(t, "Knox")
    assert attacks(t) == [("asw", "Albts")]


@pytest.mark.rule("10.7.exposed")
@pytest.mark.parametrize(
    ("boat", "water", "bonus"),
    [
        ("Kilo at Petro", "restricted", 3),
        ("Kilo at Petro", "fjord", 3),
        ("Kilo at Petro", "shallow", 0),
        ("Akula at Petro", "shallow", 3),
        ("Delta at Petro", "shallow", 3),
        ("Akula at Petro", "coastal", 0),
        ("Kilo at Petro docked", "coastal", 3),
        ("Akula at Petro docked", "restricted", 3),
    ],
)
def test_a_boat_with_no_room_gives_three_once(boat, water, bonus):
    t = hunter("sub", {"Boat": f"{boat} local"}, "1015", terrain={"1015": water})
    assert sum(fight(t, "asw", "Boat").modifiers().values()) == bonus


def lancer(unit="Improved LA at 1008", options=("stand_off",), **details):
    return ready({"Lancer": unit}, ALBTS, "Lancer", options=options, **details)


@pytest.mark.rule("20.6.stand-off")
@pytest.mark.parametrize(
    ("unit", "value"),
    [
        ("Improved LA at 1009", 10),
        ("Improved LA at 1008", 6),
        ("Improved LA at 1007 damaged", 4),
        ("Improved LA at 1006", None),
        ("Los Angeles at 1008", None),
    ],
)
def test_the_best_boats_reach_two_or_three_hexes(unit, value):
    t = lancer(unit)
    assert (fight(t, "asw", "Albts").shots["Lancer"] if attacks(t, "asw") else None) == value


@pytest.mark.rule("20.6.stand-off")
def test_the_stand_off_shot_is_an_option_for_one_use_and_takes_a_torpedo():
    assert not attacks(lancer(options=()), "asw")
    counted = ("stand_off", *LOGISTICS)
    fight(t := lancer(options=counted), "asw", "Albts")
    assert used(t, "Lancer") == {"torpedo": 1, "stand_off": 1}
    assert not attacks(lancer(used={"Lancer": {"stand_off": 1}}), "asw")
    assert not attacks(lancer(options=counted, used={"Lancer": {"torpedo": 6}}), "asw")

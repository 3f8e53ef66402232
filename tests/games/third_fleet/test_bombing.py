"""10.6: bombing, and the flak that meets it."""

import pytest

from searoom.games.third_fleet import events as e
from tests.games.third_fleet.fighting import (
    attacks,
    battery,
    far_field,
    fate,
    fight,
    ready,
    ships,
)

A6 = {"A-6": "A-6 on Adak"}
HULK = {"Hulk": "FC SU at 1010 local"}
KRIVAK = {"Krivak": "Krivak at 1010 local"}
PAIR = {"Tmshk": "Kresta at 1010 local group 1", "Gremy": "Sovremenny at 1010 local group 1"}
HARBOUR = {"Moored": "Krivak at Petro docked local", "Afloat": "Kresta at Petro local"}
NO_FLAK = [0, ...]


def bomb(soviet, target="1010", flight=A6, dice=NO_FLAK, aims=None, **details):
    t = ready(flight, soviet, *flight, to="1010" if target == "1010" else "1015", **details)
    return fight(t, "bombs", target, dice, aims=aims)


def over_flak(shield, flight=A6, **details):
    """The flight is overhead, and a defence die of 9 gives this result."""
    cards = {"Krivak": {"close": ({3: 7, 4: 10, 6: 32, 7: 53}[shield], 0)}}
    return ready(flight, KRIVAK, *flight, to="1010", cards=cards, **details)


@pytest.mark.rule("10.6.area", "10.6.beneath", "10.6.flak", "10.6.resplit")
def test_example_a_damaged_intruder_sinks_gremy():
    t = ready(A6, PAIR, "A-6", to="1010")
    raid = fight(t, "bombs", "1010", [6, 0, 7], aims={"Gremy": 90})
    assert (raid.parts, raid.shield) == ({"area": 9, "close": 6, "beneath": 6}, 5)
    assert (raid.aims, raid.rolls()) == ({"Gremy": 45}, {"Gremy": (2, 4)})
    assert (fate(t, "A-6"), fate(t, "Gremy")) == ("damaged", "lost")


@pytest.mark.rule("10.6.legal")
@pytest.mark.parametrize(
    ("soviet", "details", "targets"),
    [
        (HULK, {}, ["1010"]),
        ({"Hulk": "FC SU at 1010"}, {}, []),
        ({"Hulk": "FC SU at 1011 local"}, {}, []),
        ({"Boat": "Kilo at 1010 local"}, {}, []),
        ({}, {"coastal_defences": battery("1010")}, ["Cape battery"]),
        ({}, {"coastal_defences": battery("1010", "US")}, []),
        ({}, {"off_map": far_field("1010", 2)}, []),
    ],
)
def test_aircraft_bomb_what_is_under_them(soviet, details, targets):
    t = ready(A6, soviet, "A-6", to="1010", **details)
    assert [target for _, target in attacks(t, "bombs")] == targets


@pytest.mark.rule("10.6.bmb")
def test_heavy_bombers_bomb_only_bases():
    heavy = {"Buff": "B-52G on Adak"}
    t = ready(heavy, HARBOUR, "Buff", to="1015")
    assert attacks(t, "bombs") == [("bombs", "Petro port"), ("bombs", "Petro airfield")]
    assert bomb(HULK, flight=heavy | A6).shots == {"A-6": 90}


@pytest.mark.rule("10.6.one-kind")
@pytest.mark.parametrize("target", ["1015", "Petro port", "Petro airfield"])
def test_one_attack_is_on_ships_or_a_port_or_an_airfield(target):
    t = ready(A6, HARBOUR, "A-6", to="1015")
    assert len(attacks(t, "bombs")) == 3
    raid = fight(t, "bombs", target, NO_FLAK)
    assert list(raid.targets) == (list(HARBOUR) if target == "1015" else [target])
    assert not attacks(t)


@pytest.mark.rule("10.6.split", "10.6.docked")
def test_docked_and_undocked_ships_share_a_raid_but_not_the_bonus():
    aims = {"Afloat": 50, "Moored": 39, "Tug": 1}
    soviet = HARBOUR | {"Tug": "MS SU at Petro local"}
    raid = bomb(soviet, "1015", aims=aims, terrain={"1015": "restricted"})
    assert {name: each.points for name, each in raid.struck.items()} == aims
    assert (raid.modifiers("Moored"), raid.modifiers("Afloat")) == ({"docked": 6}, {"water": 4})


@pytest.mark.rule("10.6.area", "10.6.confined")
@pytest.mark.parametrize(
    ("water", "area", "bonus"), [("coastal", 9, 0), ("restricted", 0, 4), ("fjord", 0, 4)]
)
def test_confined_water_silences_sams_and_helps_the_bombs(water, area, bonus):
    raid = bomb(PAIR, terrain={"1010": water})
    assert (raid.parts.get("area", 0), raid.modifiers().get("water", 0)) == (area, bonus)


@pytest.mark.rule("10.6.area", "10.6.close", "10.6.group", "10.6.confined")
def test_a_base_has_only_its_own_guns_and_no_modifiers():
    fleet = ships("Slava", 4, "at Petro local group 1")
    raid = bomb(fleet, "Petro airfield", terrain={"1015": "restricted"})
    assert (raid.parts, raid.defence_modifiers, raid.modifiers()) == ({"close": 16}, {}, {})


@pytest.mark.rule("10.6.close", "10.6.beneath")
def test_a_ship_adds_its_guns_once():
    raid = bomb(PAIR, aims={"Tmshk": 45, "Gremy": 45})
    assert raid.parts == {"area": 9, "close": 12}


@pytest.mark.rule("10.6.beneath")
def test_a_ship_is_beneath_only_those_of_its_own_ring():
    assert "beneath" not in bomb(KRIVAK | PAIR, aims={"Krivak": 90}).parts
    assert "beneath" not in bomb(HARBOUR, "1015", aims={"Moored": 90}).parts
    soviet = HARBOUR | {"Next": "Udaloy at Petro docked local"}
    assert bomb(soviet, "1015", aims={"Next": 90}).parts["beneath"] == 4


@pytest.mark.rule("10.6.port")
@pytest.mark.parametrize(
    ("aims", "damage", "port"),
    [
        ({"Moored": 1, "Afloat": 89}, {}, 16),
        ({"Afloat": 90}, {}, 0),
        ({"Moored": 90}, {"Petro port": 1}, 8),
        ({"Moored": 90}, {"Petro airfield": 3}, 16),
    ],
)
def test_the_port_fires_for_docked_targets(aims, damage, port):
    raid = bomb(HARBOUR, "1015", aims=aims, state={"damage": damage})
    assert raid.parts.get("port", 0) == port


@pytest.mark.rule("10.6.route")
@pytest.mark.parametrize(
    ("picket", "route"),
    [("Kresta at 1008", 4), ("Kresta at 1108", 0), ("Slava at 1208", 9), ("Slava at 1308", 0)],
)
@pytest.mark.parametrize("target", ["1010", "Petro port"])
def test_sams_along_the_way_fire_once(target, picket, route):
    assert bomb(KRIVAK | {"Picket": picket}, target).parts.get("route", 0) == route


@pytest.mark.rule("10.6.route")
def test_a_flight_from_off_the_map_crosses_the_hex_where_it_enters():
    soviet = HULK | {"Picket": "Kresta at 1001"}
    raid = bomb(soviet, flight={"A-6": "A-6 on Far"}, off_map=far_field("1001", 2, "US"))
    assert raid.parts == {"route": 4}


@pytest.mark.rule("10.6.group")
@pytest.mark.parametrize(
    ("fleet", "modifiers"),
    [
        (ships("Krivak", 4, "at Petro docked local group 1"), {"task_force": 2}),
        (ships("Krivak", 2, "at Petro local group 1"), {}),
        (ships("Krivak", 4, "at Petro local"), {"alone": -4}),
    ],
)
def test_the_targets_formation_modifies_the_defence(fleet, modifiers):
    assert bomb(fleet, "1015").defence_modifiers == modifiers


@pytest.mark.rule("10.6.ew")
def test_a_jammer_hinders_the_defence():
    assert bomb(PAIR, flight=A6 | {"Raven": "EF-111 on Adak"}).defence_modifiers == {"ew": -2}


@pytest.mark.rule("10.6.stealth")
def test_a_lone_nighthawk_is_stealthy_and_bombs_only_bases():
    alone = {"Hawk": "F-117 on Adak"}
    assert bomb({}, "Petro port", alone).defence_modifiers == {"stealth": -3}
    assert bomb({}, "Petro port", alone, stealth=False).defence_modifiers == {}
    assert bomb({}, "Petro port", alone | A6).defence_modifiers == {}
    assert not attacks(ready(alone, HULK, "Hawk", to="1010"))
    assert attacks(ready(alone, HULK, "Hawk", to="1010", stealth=False))


@pytest.mark.rule("10.6.flak")
@pytest.mark.parametrize(
    ("shield", "flak", "outcome"),
    [
        (3, [], "whole"),
        (4, [1], "whole"),
        (4, [0], "damaged"),
        (6, [8], "damaged"),
        (7, [3, 5], "whole"),
        (7, [3, 2], "damaged"),
        (7, [4, 2], "lost"),
    ],
)
def test_a_strong_defence_rolls_one_die_of_flak_or_two(shield, flak, outcome):
    t = over_flak(shield)
    raid = fight(t, "bombs", "1010", [9, *flak, ...])
    assert (raid.shield, list(raid.flak.dice) if raid.flak else []) == (shield, flak)
    points = {"whole": [90], "damaged": [45], "lost": []}[outcome]
    assert (fate(t, "A-6"), [each.points for each in raid.struck.values()]) == (outcome, points)


@pytest.mark.rule("10.6.flak-choice")
def test_the_defender_picks_among_the_bombers_and_may_pick_one_twice():
    flight = A6 | {"Loaded": "F-16 on Adak", "Escort": "F-16 on Adak", "Buff": "B-52G on Adak"}
    t = over_flak(7, flight | {"Orion": "P-3 on Adak"}, roles={"Escort": "fighter"})
    t.answer(("bombs", "1010"), ("bombs", "normal"), ("bombs", "normal"), dice=[9, 0, 0])
    assert (t.asking, t.options) == (("soviet", "flak_victim"), ["A-6", "Loaded", "Buff"])
    t.answer("A-6", "A-6")
    assert (fate(t, "A-6"), t.last(e.Struck).points) == ("lost", 40)


@pytest.mark.rule("10.6.resplit")
def test_flak_on_a_unit_that_holds_its_bombs_leaves_the_aim_alone():
    t = over_flak(4, A6 | {"Idle": "A-6 on Adak"})
    raid = fight(t, "bombs", "1010", [9, 0, ...], shots={"Idle": "hold"}, victims=["Idle"])
    assert (raid.aims, fate(t, "Idle")) == ({"Krivak": 90}, "damaged")


@pytest.mark.rule("10.6.resplit")
def test_a_scout_that_a_pack_gives_bombs_keeps_them_through_flak():
    flight = A6 | {"Orion": "P-3 on Adak"}
    cards = {"Orion": {"bomb": (10, 5)}, "Krivak": {"close": (10, 0)}}
    t = ready(flight, KRIVAK, *flight, to="1010", cards=cards)
    assert fight(t, "bombs", "1010", [9, 0, ...], victims=["A-6"]).aims == {"Krivak": 55}


@pytest.mark.rule("10.6.resplit")
def test_what_is_left_goes_to_the_same_targets():
    t = ready(A6, PAIR | KRIVAK, "A-6", to="1010")
    t.answer(("bombs", "1010"), "Tmshk", "Gremy", 80, "Tmshk", 10, dice=[6, 0])
    assert (t.about.target, sorted(t.options)) == ("Gremy", list(range(1, 45)))
    t.answer(5)
    assert t.last(e.Aimed).points == {"Gremy": 5, "Tmshk": 40}


@pytest.mark.rule("10.6.coordination")
@pytest.mark.parametrize(("target", "bonus"), [("1015", 2), ("Petro port", 0)])
def test_coordination_helps_against_ships(target, bonus):
    allied = A6 | {"Orion": "P-3 on Adak"}
    t = ready(allied, HARBOUR, "A-6", to="1015", watching={"Orion": "1015"})
    assert fight(t, "bombs", target, NO_FLAK).modifiers().get("coordination", 0) == bonus


@pytest.mark.rule("10.6.pc")
@pytest.mark.parametrize(
    ("unit", "modifiers"),
    [
        ("Osa at Petro local", {"small": -3}),
        ("Osa at Petro docked local", {"small": -3, "docked": 6}),
        ("MS SU at Petro local", {}),
    ],
)
def test_patrol_boats_are_hard_to_hit(unit, modifiers):
    assert bomb({"Small": unit}, "1015").modifiers() == modifiers


@pytest.mark.rule("10.6.route")
def test_friendly_sams_and_the_take_off_hex_are_no_part_of_the_route():
    allied = A6 | {"Friend": "Ticonderoga at 1008"}
    t = ready(allied, HULK | {"Behind": "Slava at 1003"}, "A-6", to="1010")
    assert fight(t, "bombs", "1010").parts is None

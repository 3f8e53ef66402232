"""10.4: surface-to-surface missiles."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.counters import Missile
from tests.games.third_fleet.fighting import (
    LOGISTICS,
    attacks,
    fate,
    fight,
    ready,
    ships,
    used,
)

PAIR = {"Tmshk": "Kresta at 1010 local group 1", "Gremy": "Sovremenny at 1010 local group 1"}
HULK = {"Hulk": "FC SU at 1010 local"}
TICO = {"Prctn": "Ticonderoga at 1010 local"}


def firer(soviet, at="1009", allied=None, skimmer=False, fast=False, cards=None, **details):
    """One ship with 20 points and a range of 5 is active."""
    missile = {"Firer": {"ssm": Missile((20, 10), 5, skimmer, fast)}}
    units = {"Firer": f"Perry at {at}"} | (allied or {})
    return ready(units, soviet, "Firer", cards=missile | (cards or {}), **details)


def salvo(soviet, aims=None, **details):
    return fight(firer(soviet, **details), "ssm", "1010", aims=aims)


def raid(allied, to="1011", kind="Tu-16G", escort=None, **details):
    soviet = {"Badger": f"{kind} on Petro"} | (escort or {})
    return fight(ready(allied, soviet, *soviet, to=to, **details), "ssm", "1010")


def numbered(*groups):
    """Ships "A", "B" and so on, with close values of 1, 2, 4 and so on."""
    names = "ABCDEF"[: len(groups)]
    units = {n: f"Krivak at 1010 local group {g}" for n, g in zip(names, groups, strict=True)}
    return units, {name: {"close": (2**n, 0)} for n, name in enumerate(names)}


@pytest.mark.rule("10.4.sea-skimmer", "10.4.range", "10.4.beneath")
def test_example_three_frigates_sink_gremy():
    frigates = ships("Perry", 3, "at 1008")
    t = ready(frigates, PAIR, *frigates)
    shot = fight(t, "ssm", "1010", [1, 0, 9])
    assert (shot.half, shot.aims) == (("Gremy",), {"Gremy": 24})
    assert (shot.parts, shot.shield) == ({"area": 4, "close": 6, "beneath": 6}, 2)
    assert shot.rolls() == {"Gremy": (5, 4)}
    assert (fate(t, "Gremy"), fate(t, "Tmshk")) == ("lost", "whole")


@pytest.mark.rule("10.4.legal")
@pytest.mark.parametrize(
    ("target", "legal"),
    [
        ("Krivak at 1012 local", True),
        ("Krivak at 1013 local", False),
        ("Krivak at 1012", False),
        ("Kilo at 1012 local", False),
    ],
)
def test_the_target_is_a_marked_ship_in_range(target, legal):
    t = ready({"Tdale": "Perry at 1010"}, {"Target": target}, "Tdale")
    assert attacks(t, "ssm") == [("ssm", "1012")] * legal


@pytest.mark.rule("10.4.legal")
def test_bases_and_docked_ships_are_out_of_it():
    moored = {"Moored": "Krivak at Petro docked local"}
    assert not attacks(firer(moored, "1014"))
    t = firer(moored | {"Afloat": "Krivak at Petro local"}, "1014")
    assert list(fight(t, "ssm", "1015").targets) == ["Afloat"]
    assert not attacks(firer({"Near": "Krivak at 1006 local"}, "Adak docked"))


@pytest.mark.rule("10.4.legal")
def test_only_the_units_that_reach_and_wish_to_take_part():
    stack = ships("Perry", 2, "at 1008") | {"Short": "Euro frigate at 1008"}
    t = ready(stack, HULK, *stack)
    assert fight(t, "ssm", "1010", shots={"Perry 1": "hold"}).shots == {"Perry 2": 8}


@pytest.mark.rule("10.4.legal")
def test_aircraft_cannot_fire_from_overhead():
    t = ready(TICO, {"Badger": "Tu-16G on Petro"}, "Badger", to="1010")
    assert not attacks(t, "ssm")


@pytest.mark.rule("10.4.path")
@pytest.mark.parametrize(
    ("details", "legal"),
    [
        ({"terrain": {"1011": "land"}}, False),
        ({"terrain": {"1011": "restricted"}}, False),
        ({"terrain": {"1011": "fjord"}}, False),
        ({"blocked": [("1011", "1010")]}, False),
        ({"blocked": [("1012", "1011")]}, False),
        ({"terrain": {"1011": "coastal"}}, True),
        ({"terrain": {"1010": "restricted", "1012": "restricted"}}, True),
    ],
)
def test_land_and_narrows_stop_the_missiles_of_vessels_only(details, legal):
    for kind in ("Slava", "Oscar"):
        t = ready(TICO, {"Firer": f"{kind} at 1012"}, "Firer", **details)
        assert bool(attacks(t, "ssm")) == legal
    assert attacks(ready(TICO, {"Jet": "Tu-26 on Petro"}, "Jet", to="1012", **details), "ssm")


@pytest.mark.rule("10.4.path", "10.4.route")
def test_the_attacker_picks_among_the_shortest_paths():
    soviet = HULK | {"Picket": "Kresta at 1109"}
    t = firer(soviet, "1210")
    t.answer(("ssm", "1010"))
    assert sorted(t.options) == [("1109", "1010"), ("1110", "1010")]
    assert fight(firer(soviet, "1210"), "ssm", "1010", path=("1110", "1010")).parts is None
    shot = fight(firer(soviet, "1210", terrain={"1110": "land"}), "ssm", "1010")
    assert (shot.attack.path, shot.parts) == (("1109", "1010"), {"route": 4})


@pytest.mark.rule("10.4.majority")
@pytest.mark.parametrize(("modern", "parts"), [(1, (12, 7)), (2, (6, 3))])
def test_a_kind_of_missile_needs_more_than_half_the_firers(modern, parts):
    stack = ships("Sovremenny", modern, "at 1011") | {"Old": "Nanuchka at 1011"}
    shot = fight(ready(TICO, stack, *stack), "ssm", "1010")
    assert (shot.parts["area"], shot.parts["close"]) == parts


@pytest.mark.rule("10.4.reorder")
def test_the_defender_stacks_his_ships_before_the_die_with_groups_together():
    units, cards = numbered(1, 0, 1, 0)
    t = firer(units, cards=cards)
    t.answer(("ssm", "1010"), dice=[])
    assert (t.asking, t.options) == (("soviet", "stack_ship"), ["A", "B", "C", "D"])
    t.answer("C", dice=[])
    assert t.options == ["B", "D"]
    t.answer("D", dice=[1])
    assert t.last(e.Arranged).ships == ("C", "A", "D", "B")
    assert (t.asking, t.options) == (("allied", "aim_target"), ["D", "B"])


@pytest.mark.rule("10.4.halves")
@pytest.mark.parametrize("die", range(1, 9))
def test_even_picks_the_top_with_the_middle_ship_and_odd_the_bottom(die):
    units, _ = numbered(0, 0, 0)
    assert fight(firer(units), "ssm", "1010", [die, ...]).half == (("A", "B"), ("C",))[die % 2]
    assert fight(firer(HULK), "ssm", "1010", [die, ...]).half == ("Hulk",)


@pytest.mark.rule("10.4.abort")
@pytest.mark.parametrize("die", [0, 9])
def test_zero_or_nine_wastes_the_missiles(die):
    t = firer({"Gremy": "Sovremenny at 1010 local"}, options=LOGISTICS)
    shot = fight(t, "ssm", "1010", [die])
    assert (shot.half, shot.shield, shot.struck) == ((), None, {})
    assert (used(t, "Firer"), used(t, "Gremy")) == ({"ssm": 1}, {})
    assert not attacks(t, "ssm")
    assert t.last(e.Marked).units == ("Firer",)


@pytest.mark.rule("10.4.split")
def test_points_are_shared_among_any_ships_of_the_half():
    units, _ = numbered(0, 0, 0, 0, 0, 0)
    t = firer(units)
    shot = fight(t, "ssm", "1010", aims={"C": 4, "A": 1, "B": 15})
    assert [(each.target, each.points) for each in t.log(e.Struck)] == list(shot.aims.items())
    assert shot.aims == {"C": 4, "A": 1, "B": 15}


@pytest.mark.rule("10.4.area")
@pytest.mark.parametrize(
    ("water", "area"), [("sea", 9), ("coastal", 9), ("restricted", 0), ("fjord", 0)]
)
def test_all_area_values_in_the_hex_defend_it_in_open_water(water, area):
    shot = salvo({"Aim": "Krivak at 1010 local"} | PAIR, terrain={"1010": water})
    assert (list(shot.aims), shot.parts.get("area", 0)) == (["Aim"], area)


@pytest.mark.rule("10.4.long-range", "10.4.sea-skimmer")
@pytest.mark.parametrize(
    ("to", "skimmer", "area"), [("1011", False, 75), ("1011", True, 37), ("1012", False, 15)]
)
def test_long_range_sams_count_sixfold_against_aircraft_next_door(to, skimmer, area):
    cards = {"Badger": {"ssm": Missile((36, 18), 3, skimmer)}}
    assert raid(TICO | {"Tdale": "Perry at 1010 local"}, to, cards=cards).parts["area"] == area


@pytest.mark.rule("10.4.long-range")
def test_long_range_sams_count_once_against_a_ship_next_door():
    assert salvo({"Slava": "Slava at 1010 local"}).parts["area"] == 9


@pytest.mark.rule("10.4.close", "10.4.beneath")
@pytest.mark.parametrize(
    ("groups", "die", "aims", "close", "beneath"),
    [
        ((0, 0, 0, 0), 2, "A", 1, 2),
        ((0, 0, 0, 0), 2, "AB", 3, 4),
        ((0, 0, 0, 0), 1, "D", 8, 1),
        ((0, 0, 0, 0, 0), 2, "AC", 5, 10),
        ((1, 1, 2, 2), 2, "B", 2, 1),
        ((1, 1, 2, 2), 2, "AB", 3, 0),
        ((1, 1, 0), 1, "C", 4, 0),
    ],
)
def test_each_target_has_its_own_guns_and_those_beneath(groups, die, aims, close, beneath):
    units, cards = numbered(*groups)
    shares = dict.fromkeys(aims, 20 // len(aims))
    parts = fight(firer(units, cards=cards), "ssm", "1010", [die, ...], aims=shares).parts
    assert (parts["close"], parts.get("beneath", 0)) == (close, beneath)


@pytest.mark.rule("10.4.fast")
def test_fast_missiles_halve_each_close_total_by_itself():
    cards = {"Tmshk": {"close": (5, 1)}, "Gremy": {"close": (7, 1)}}
    assert salvo(PAIR, fast=True, cards=cards).parts == {"area": 9, "close": 2, "beneath": 3}


@pytest.mark.rule("10.4.route")
@pytest.mark.parametrize(
    ("picket", "at", "route"),
    [
        ("Kresta at 1008", "1006", 4),
        ("Kresta at 1108", "1006", 0),
        ("Slava at 1208", "1006", 9),
        ("Slava at 1308", "1006", 0),
        ("Slava at 1012", "1008", 9),
        ("Slava at 0807", "1008", 0),
        ("Slava at 1011", "1009", 0),
        ("Slava at 1010 local", "1008", 0),
    ],
)
def test_sams_along_the_path_fire_once_and_in_full(picket, at, route):
    soviet = {"Aim": "Krivak at 1010 local", "Picket": picket}
    shot = salvo(soviet, at=at, skimmer=True, terrain={"1010": "restricted"})
    assert (shot.parts.get("route", 0), "area" in shot.parts) == (route, False)


@pytest.mark.rule("10.4.no-defence")
def test_ships_without_anti_air_have_no_defence_roll():
    shot = fight(firer(HULK), "ssm", "1010", [2, 3])
    assert (shot.shield, shot.rolls()) == (None, {"Hulk": (3, 3)})


@pytest.mark.rule("10.4.group")
@pytest.mark.parametrize(
    ("groups", "modifiers"),
    [((1, 1, 1, 1), {"task_force": 2}), ((1, 1, 1), {}), ((0, 1, 1, 1, 1), {"alone": -4})],
)
def test_the_targets_formation_modifies_the_defence(groups, modifiers):
    assert salvo(numbered(*groups)[0]).defence_modifiers == modifiers


@pytest.mark.rule("10.4.f14", "10.4.aew")
@pytest.mark.parametrize(
    ("patrol", "skimmer", "modifiers"),
    [
        (["F-14A"], False, {"fighters": 1}),
        (["F-14A", "F-14D"], False, {"fighters": 1}),
        (["F-14D"], True, {}),
        (["F-18C"], False, {}),
        (["E-2"], True, {"aew": 2}),
        (["F-14D", "E-2"], False, {"fighters": 1, "aew": 2}),
    ],
)
def test_tomcats_and_aew_overhead_help_the_defence(patrol, skimmer, modifiers):
    allied = {"Gwash": "Nimitz at 1010 local", "Parked": "E-2 on Gwash"}
    allied |= {kind: f"{kind} on Gwash cap" for kind in patrol}
    cards = {"Badger": {"ssm": Missile((36, 18), 3, skimmer)}}
    assert raid(allied, cards=cards).defence_modifiers == {"alone": -4} | modifiers


@pytest.mark.rule("10.4.ew")
def test_jammers_with_the_raid_hinder_the_defence():
    jammers = {"One": "Tu-16E on Petro", "Two": "Tu-16E on Petro"}
    assert raid(TICO, escort=jammers).defence_modifiers == {"alone": -4, "ew": -2}


@pytest.mark.rule("10.4.coordination")
def test_coordination_adds_two():
    shot = salvo(HULK, allied={"Orion": "P-3 on Adak"}, watching={"Orion": "1010"})
    assert shot.modifiers() == {"coordination": 2}


@pytest.mark.rule("10.4.terrain")
@pytest.mark.parametrize(
    ("water", "penalty"), [("restricted", -4), ("fjord", -4), ("coastal", -2), ("shallow", 0)]
)
def test_land_near_the_target_spoils_the_aim(water, penalty):
    assert salvo(HULK, terrain={"1010": water}).modifiers().get("water", 0) == penalty


@pytest.mark.rule("10.4.range")
@pytest.mark.parametrize(
    ("spotter", "penalty"),
    [("Knox at 1011", 0), ("Sturgeon at 1110", 0), ("FC at 1011", -4), ("Knox at 1012", -4)],
)
def test_a_warship_or_boat_beside_the_target_cancels_the_range(spotter, penalty):
    shot = salvo(HULK, at="1006", allied={"Spotter": spotter})
    assert shot.modifiers().get("range", 0) == penalty


@pytest.mark.rule("10.4.range")
@pytest.mark.parametrize(("to", "modifiers"), [("1011", {}), ("1013", {"range": -3})])
def test_aircraft_suffer_for_range_beyond_one_hex(to, modifiers):
    assert raid(TICO, to).modifiers() == modifiers


@pytest.mark.rule("10.4.range")
def test_the_enemys_own_ships_spot_for_nobody():
    assert salvo(HULK | {"Beside": "Krivak at 1011"}, at="1008").modifiers() == {"range": -2}

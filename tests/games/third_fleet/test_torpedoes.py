"""10.0, 10.1 and 10.3: the combat table, and torpedo attacks."""

import pytest

from searoom.games.third_fleet import events as e
from tests.games.third_fleet.fighting import attacks, fate, fight, ready, scene, ships

ZIMIN = {"Zimin": "Akula at 1011"}
CNOLE = {"Cnole": "Knox at 1010 local"}
HULK = {"Hulk": "FC at 1010 local"}


def torpedo(allied, soviet=ZIMIN, aims=None, dice=None, **details):
    t = ready(allied, soviet, "Zimin", **details)
    return fight(t, "torpedo", "1010", dice, aims=aims)


@pytest.mark.rule("10.3.attack", "10.3.decoys")
def test_example_zimin_misses_a_frigate_and_a_carrier():
    stack = {"Gwash": "Nimitz at 1010 local", "Ptsrn": "Knox, early at 1010 local"} | CNOLE
    t = ready(stack, {"Zimin": "Akula at 1011 local"}, "Zimin")
    shot = fight(t, "torpedo", "1010", [4, 0, 4], aims={"Cnole": 3, "Gwash": 19})
    assert (shot.parts, shot.shield) == ({"asw": 15}, 3)
    assert shot.defence_modifiers == {"alone": -4, "detected": 2}
    assert shot.rolls() == {"Cnole": (-4, 0), "Gwash": (1, 2)}
    assert (shot.modifiers("Cnole"), shot.modifiers("Gwash")) == ({"decoys": -1}, {})
    assert not t.log(e.Damaged, e.Lost)


@pytest.mark.rule("10.0.crt")
@pytest.mark.parametrize(
    ("points", "result"),
    [(6, 2), (7, 3), (9, 3), (13, 3), (14, 4), (24, 4), (25, 5), (52, 6), (89, 7), (200, 8)],
)
def test_a_column_begins_at_its_lowest_value(points, result):
    shot = torpedo(HULK, dice=[5, ...], cards={"Zimin": {"torpedo": (points, 1)}})
    assert shot.rolls() == {"Hulk": (5, result)}


@pytest.mark.rule("10.0.crt")
@pytest.mark.parametrize(("die", "shield"), [(3, 1), (4, 2), (5, 2), (6, 3)])
def test_a_defence_roll_reads_as_an_attack_roll_one_higher(die, shield):
    shot = torpedo(CNOLE, dice=[die, ...], cards={"Cnole": {"asw": (14, 1)}})
    assert (shot.defence_modifiers, shot.shield) == ({"alone": -4}, shield)


@pytest.mark.rule("10.0.crt")
def test_a_roll_beyond_the_table_reads_its_end():
    escorts = ships("Spruance", 4, "at 1010 local group 1")
    cards = {"Zimin": {"torpedo": (90, 1)}, "Spruance 1": {"asw": (76, 1)}}
    boat = {"Zimin": "Akula at 1011 local"}
    shot = torpedo(escorts, boat, dice=[9, 0], cards=cards, terrain={"1011": "shallow"})
    assert shot.shield == 11
    assert shot.rolls() == {"Spruance 1": (-12, 1)}


@pytest.mark.rule("10.1.active-only")
def test_only_the_active_force_fires():
    t = ready({"Tdale": "Perry at 1010 local"}, ZIMIN | {"Other": "Akula at 1011"}, "Zimin")
    assert fight(t, "torpedo", "1010").shots == {"Zimin": 22}
    assert [began.attack.seat for began in t.log(e.AttackBegan)] == ["soviet"]
    stack = ships("Perry", 2, "at 1010")
    t = ready(stack, {"Gremy": "Sovremenny at 1011 local"}, "Perry 1")
    assert fight(t, "ssm", "1011").shots == {"Perry 1": 8}


@pytest.mark.rule("10.3.legal")
@pytest.mark.parametrize(
    ("target", "details", "legal"),
    [
        ("at 1010 local", {}, True),
        ("at 1010 strategic", {}, True),
        ("at 1010", {}, False),
        ("at 1009 local", {}, False),
        ("at 1010 local", {"blocked": [("1010", "1011")]}, False),
    ],
)
def test_the_target_is_marked_and_next_door(target, details, legal):
    t = ready({"Cnole": f"Knox {target}"}, ZIMIN, "Zimin", **details)
    assert bool(attacks(t, "torpedo")) == legal


@pytest.mark.rule("10.3.legal")
def test_nothing_docked_fires_or_is_fired_at():
    moored, boat = {"Cnole": "Knox at Adak docked local"}, {"Zimin": "Akula at 1006"}
    assert not attacks(ready(moored, boat, "Zimin"), "torpedo")
    t = ready(moored | {"Hulk": "FC at Adak local"}, boat, "Zimin")
    assert list(fight(t, "torpedo", "1005").targets) == ["Hulk"]
    t = ready({"Cnole": "Knox at 1014 local"}, {"Zimin": "Akula at Petro docked"}, "Zimin")
    assert not attacks(t)


@pytest.mark.rule("10.3.legal")
def test_a_boat_between_two_hexes_attacks_one():
    t = ready(HULK | {"Other": "FC at 1012 local"}, ZIMIN, "Zimin")
    assert attacks(t, "torpedo") == [("torpedo", "1010"), ("torpedo", "1012")]
    assert list(fight(t, "torpedo", "1010").targets) == ["Hulk"]
    assert not attacks(t)


@pytest.mark.rule("10.3.split")
def test_a_second_target_takes_all_that_is_left():
    t = ready(ships("FC", 3, "at 1010 local"), ZIMIN, "Zimin")
    t.answer(("torpedo", "1010"), "FC 2")
    assert sorted(t.options) == list(range(1, 23))
    t.answer(5)
    assert t.options == ["FC 1", "FC 3"]
    t.answer("FC 3")
    assert t.last(e.Aimed).points == {"FC 2": 5, "FC 3": 17}


@pytest.mark.rule("10.3.defenders")
@pytest.mark.parametrize(("frigates", "asw"), [(1, 13), (2, 17), (7, 17), (8, 21)])
def test_the_best_three_units_listen_or_four_among_eight_warships(frigates, asw):
    stack = ships("Knox", frigates, "at 1010 local") | HULK | {"Phila": "Los Angeles at 1010"}
    beside = {"Beside": "Spruance at 1009"}
    assert torpedo(stack | beside).parts == {"asw": asw}


@pytest.mark.rule("10.3.group")
@pytest.mark.parametrize(
    ("grouped", "aims", "modifiers"),
    [
        (4, {"Hulk": 21, "Knox 1": 1}, {"task_force": 2}),
        (3, {"Hulk": 21, "Knox 1": 1}, {}),
        (4, {"Hulk": 22}, {"alone": -4}),
    ],
)
def test_the_best_formation_among_the_targets_counts(grouped, aims, modifiers):
    stack = ships("Knox", grouped, "at 1010 local group 1") | HULK
    assert torpedo(stack, aims=aims).defence_modifiers == modifiers


@pytest.mark.rule("10.3.water")
@pytest.mark.parametrize(
    ("boat", "terrain", "bonus"),
    [
        ("Kilo", {"1011": "restricted"}, 2),
        ("Akula", {"1011": "fjord"}, 2),
        ("Akula", {"1011": "shallow"}, 2),
        ("Delta", {"1011": "shallow"}, 2),
        ("Kilo", {"1011": "shallow"}, 0),
        ("Akula", {"1011": "coastal"}, 0),
        ("Akula", {"1010": "restricted"}, 0),
    ],
)
def test_cramped_water_around_the_boat_helps_the_defence(boat, terrain, bonus):
    shot = torpedo(CNOLE, {"Zimin": f"{boat} at 1011"}, terrain=terrain)
    assert shot.defence_modifiers.get("water", 0) == bonus


@pytest.mark.rule("10.3.detected")
@pytest.mark.parametrize(("marker", "bonus"), [("", 0), (" local", 2), (" strategic", 2)])
def test_a_marked_boat_helps_the_defence(marker, bonus):
    shot = torpedo(CNOLE, {"Zimin": f"Akula at 1011{marker}"})
    assert shot.defence_modifiers.get("detected", 0) == bonus


@pytest.mark.rule("10.3.no-asw")
def test_ships_without_asw_have_no_defence_roll():
    t = ready(HULK, {"Zimin": "Akula at 1011 local"}, "Zimin")
    shot = fight(t, "torpedo", "1010", [4])
    assert (shot.shield, shot.rolls(), fate(t, "Hulk")) == (None, {"Hulk": (4, 4)}, "lost")


@pytest.mark.rule("10.3.coordination")
@pytest.mark.parametrize(("watched", "modifiers"), [("1010", {"coordination": 2}), ("1012", {})])
def test_coordination_over_the_target_adds_two(watched, modifiers):
    soviet = ZIMIN | {"Bear": "Tu-142 on Petro"}
    allied = HULK | {"Other": "FC at 1012"}
    assert torpedo(allied, soviet, watching={"Bear": watched}).modifiers() == modifiers


@pytest.mark.rule("10.3.small")
@pytest.mark.parametrize(("kind", "penalty"), [("Western boats", -3), ("MS", -3), ("Corvette", 0)])
def test_small_craft_are_hard_to_hit(kind, penalty):
    assert torpedo({"Small": f"{kind} at 1010 local"}).modifiers().get("small", 0) == penalty


@pytest.mark.rule("10.3.legal")
def test_a_boat_fires_from_where_its_move_ends():
    t = scene(HULK, {"Zimin": "Akula at 1013"}, acting="Zimin")
    t.answer("Zimin")
    assert not attacks(t, "torpedo")
    t.go("1012", "1011")
    assert fight(t, "torpedo", "1010").attack.origin == "1011"


@pytest.mark.rule("10.3.legal")
def test_only_a_submarine_has_torpedoes():
    t = ready(HULK, {"Ship": "Krivak at 1011"}, "Ship", cards={"Ship": {"torpedo": (9, 6)}})
    assert not attacks(t)

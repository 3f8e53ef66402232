"""20.3: close combat."""

import pytest

from searoom.games.third_fleet import events as e
from tests.games.third_fleet.fighting import (
    LOGISTICS,
    activate,
    attacks,
    battery,
    far_field,
    fate,
    fight,
    ready,
    reports,
    ships,
    used,
)

CLOSE = ("close_combat",)
MISPI = {"Mispi": "Virginia at 1009"}
SLAVA = {"Slava": "Slava at 1010 local"}
HULK = {"Hulk": "FC SU at 1010 local"}
ACTIVE_ONLY, REPLY_ONLY = [0, ...], [9, ...]


def brawl(allied=MISPI, soviet=SLAVA, options=(), **details):
    return ready(allied, soviet, *allied, options=(*CLOSE, *options), **details)


@pytest.mark.rule("20.3.legal")
def test_it_is_an_option_for_ships_next_to_marked_ships_across_water():
    assert attacks(brawl(), "close") == [("close", "1010")]
    for t in (
        ready(MISPI, SLAVA, "Mispi"),
        brawl({"Mispi": "Virginia at 1008"}),
        brawl({"Boat": "Los Angeles at 1009"}, cards={"Boat": {"close_combat": (9, 9)}}),
        brawl({"Hulk": "FC at 1009"}),
        brawl(soviet={"Slava": "Slava at 1010"}),
        brawl(blocked=[("1009", "1010")]),
    ):
        assert not attacks(t, "close")


@pytest.mark.rule("20.3.legal")
@pytest.mark.parametrize(("kind", "dice"), [("ssm", [0]), ("close", [9])])
def test_it_takes_the_place_of_the_ssm_attack_even_if_nobody_fires(kind, dice):
    t = brawl(soviet=HULK)
    fight(t, kind, "1010", dice)
    assert (attacks(t, "ssm", "close"), len(attacks(t, "cruise"))) == ([], 2)


@pytest.mark.rule("20.3.order")
@pytest.mark.parametrize("die", range(10))
def test_a_die_says_who_fires_and_in_what_order(die):
    t = brawl(cards={name: {"defence": 12, "close_combat": (1, 1)} for name in MISPI | SLAVA})
    fight(t, "close", "1010", [die, ...])
    order = ["A", *["AS"] * 5, *["SA"] * 3, "S"][die]
    assert "".join(each.attack.seat[0].upper() for each in reports(t)) == order


@pytest.mark.rule("20.3.resolve")
@pytest.mark.parametrize("water", ["coastal", "restricted", "sea"])
def test_any_ship_may_be_hit_and_only_close_guns_defend_it(water):
    soviet = {"Svdsk": "Tbilisi at 1010 local", "Radar": "AEW helicopter on Svdsk cap"} | SLAVA
    t = brawl(soviet=soviet, terrain={"1010": water})
    shot = fight(t, "close", "1010", [0, 5, 5], aims={"Slava": 17})
    assert (shot.half, shot.parts) == (None, {"close": 7, "beneath": 12})
    assert (shot.defence_modifiers, shot.modifiers()) == ({"alone": -4}, {})


@pytest.mark.rule("20.3.resolve")
def test_groups_coordination_and_fast_missiles_still_count():
    allied = ships("Perry", 4, "at 1009 local group 1")
    soviet = SLAVA | {"Bear": "Tu-142 on Petro"}
    t = ready(allied, soviet, "Slava", options=CLOSE, watching={"Bear": "1009"})
    shot = fight(t, "close", "1009", ACTIVE_ONLY)
    assert (shot.parts, shot.defence_modifiers) == ({"close": 1, "beneath": 1}, {"task_force": 2})
    assert shot.modifiers() == {"coordination": 2}


@pytest.mark.rule("20.3.reply")
def test_the_second_side_fires_with_its_damage_or_not_at_all_if_sunk():
    fight(t := brawl(), "close", "1010", [1, 0, 3, ...])
    assert (fate(t, "Slava"), reports(t)[1].shots) == ("damaged", {"Slava": 19})
    fight(t := brawl(), "close", "1010", [1, 0, 9])
    assert (fate(t, "Slava"), len(reports(t))) == ("lost", 1)
    fight(t := brawl(), "close", "1010", [6, 0, 1, ...])
    assert (t.log(e.Damaged)[0].unit, reports(t)[1].shots) == ("Mispi", {"Mispi": 11})
    fight(t := brawl({"Knox": "Knox at 1009"}), "close", "1010", [6, 0, 9])
    assert (fate(t, "Knox"), len(reports(t))) == ("lost", 1)


@pytest.mark.rule("20.3.legal", "20.3.reply")
def test_docked_ships_are_targets_and_reply_even_while_replenishing():
    allied, soviet = {"Mispi": "Virginia at 1014"}, {"Slava": "Slava at Petro docked local"}
    t = brawl(allied, soviet, state={"replenishing": {"Slava": "Petro port"}})
    fight(t, "close", "1015", [1, 9, 0, ...])
    assert [list(each.shots) for each in reports(t)] == [["Mispi"], ["Slava"]]
    assert reports(t)[0].parts == {"close": 7}


@pytest.mark.rule("20.3.reply")
def test_a_reply_is_at_the_active_ships_and_does_not_use_up_an_activation():
    allied = MISPI | {"Idle": "Knox at 1009"}
    t = ready(allied, SLAVA, "Mispi", options=CLOSE)
    assert list(fight(t, "close", "1010", [9, 9, 0]).targets) == ["Mispi"]
    t.answer("finish", "done")
    activate(t, "Slava")
    assert attacks(t) == [("ssm", "1009"), ("close", "1009")]


@pytest.mark.rule("20.3.reply", "20.3.ammunition")
def test_a_reply_may_be_withheld_and_otherwise_costs_missiles():
    t = brawl(options=LOGISTICS)
    assert fight(t, "close", "1010", [9], shots={"Slava": "hold"}) is None
    fight(t := brawl(options=LOGISTICS), "close", "1010", REPLY_ONLY)
    assert t.board.used == {"Slava": {"ssm": 1}}


@pytest.mark.rule("20.3.ammunition")
@pytest.mark.parametrize(
    ("kind", "before", "salvo", "value", "after"),
    [
        ("Iowa", 0, "normal", 42, 1),
        ("Iowa", 0, "intensive", 48, 2),
        ("Iowa", 0, "maximum", 54, 3),
        ("Iowa", 3, "normal", 30, 3),
        ("Euro frigate", 0, "intensive", 12, 2),
        ("Type 42", 0, "normal", 3, 0),
        ("Western boats", 0, "normal", 15, 0),
    ],
)
def test_missiles_are_part_of_the_value_and_cost_boxes(kind, before, salvo, value, after):
    t = brawl({"Ship": f"{kind} at 1009"}, HULK, LOGISTICS, used={"Ship": {"ssm": before}})
    shot = fight(t, "close", "1010", ACTIVE_ONLY, shots={"Ship": ("close", salvo)})
    assert (shot.shots, used(t, "Ship").get("ssm", 0)) == ({"Ship": value}, after)


@pytest.mark.rule("20.3.base")
def test_a_base_is_shelled_with_guns_alone_and_does_not_answer():
    soviet = {"Slava": "Slava at Petro docked local"}
    t = brawl({"NJrsy": "Iowa at 1014"}, soviet, LOGISTICS, terrain={"1015": "restricted"})
    shot = fight(t, "close", "Petro airfield", [9])
    assert (shot.shots, shot.rolls()) == ({"NJrsy": 30}, {"Petro airfield": (6, 5)})
    assert (t.board.damage, t.board.used, len(reports(t))) == ({"Petro airfield": 1}, {}, 1)
    assert not attacks(t, "ssm", "close")


@pytest.mark.rule("20.3.base")
def test_the_base_is_next_door_with_no_land_between():
    def sites(at, **details):
        t = brawl({"Knox": f"Knox at {at}"}, {}, **details)
        return [site for _, site in attacks(t)]

    assert sites("1014") == ["Petro port", "Petro airfield"]
    assert sites("1014", blocked=[("1014", "1015")]) == sites("1013") == []
    assert sites("1009", off_map=far_field("1010", 1)) == []
    assert sites("1009", coastal_defences=battery("1010")) == ["Cape battery"]

"""10.5: cruise missiles."""

import pytest

from searoom.games.third_fleet import events as e
from tests.games.third_fleet.fighting import (
    BASES,
    LOGISTICS,
    attacks,
    battery,
    far_field,
    fight,
    ready,
    used,
)
from tests.games.third_fleet.kit import base

NJRSY = {"NJrsy": "Iowa at 1008"}
SITES = [("cruise", "Petro port"), ("cruise", "Petro airfield")]


@pytest.mark.rule("10.5.values", "10.5.cap")
def test_example_a_battleship_and_a_cruiser_miss_havana():
    stack = {"NJrsy": "Iowa at 1001", "Prctn": "Ticonderoga at 1001"}
    t = ready(stack, {}, *stack, bases={"Havana": base("1025", "CU", 16)})
    shot = fight(t, "cruise", "Havana port", [0])
    assert (shot.shots, shot.shield) == ({"NJrsy": 12, "Prctn": 6}, None)
    assert shot.rolls() == {"Havana port": (0, 1)}
    assert not t.log(e.SiteHit)


@pytest.mark.rule("10.5.legal")
def test_the_targets_are_the_enemys_ports_airfields_and_coastal_defences():
    t = ready(
        NJRSY,
        {"Gremy": "Sovremenny at 1020 local"},
        "NJrsy",
        bases=BASES | {"Neutral": base("2010", "BR")},
        coastal_defences=battery("1212"),
        off_map=far_field("0110", 3),
    )
    assert attacks(t) == [*SITES, ("cruise", "Far airfield"), ("cruise", "Cape battery")]
    fight(t, "cruise", "Far airfield", [9])
    assert (t.board.damage, attacks(t)) == ({"Far airfield": 1}, [])
    assert not attacks(ready({"Tdale": "Perry at 1008"}, {}, "Tdale"))


@pytest.mark.rule("10.5.range")
@pytest.mark.parametrize(
    ("kind", "reach", "enemy"), [("Improved LA", 25, "SU"), ("Akula", 18, "US")]
)
def test_range_goes_by_nation_over_any_ground_and_off_the_map(kind, reach, enemy):
    boat = {"Boat": f"{kind} at 1001"}
    sides = (boat, {}) if enemy == "SU" else ({}, boat)
    for beyond in (0, 1):
        t = ready(
            *sides,
            "Boat",
            terrain={"1002": "land", "1003": "restricted"},
            bases={"Field": base(f"10{1 + reach + beyond}", enemy, port=False)},
            off_map=far_field("1011", reach - 10 + beyond, enemy),
        )
        assert len(attacks(t)) == 2 * (not beyond)


@pytest.mark.rule("10.5.values")
@pytest.mark.parametrize(
    ("unit", "values"),
    [
        ("Iowa at 1008", (12, 9)),
        ("Virginia at 1008", (6, 4)),
        ("Improved LA at 1008", (6, 4)),
        ("B-52G on Adak", (18, 12)),
        ("Akula at 1012", (9, 6)),
        ("Yankee Notch at 1012", (9, 6)),
        ("Tu-95H on Petro", (12, 9)),
        ("Tu-160 on Petro", (12, 9)),
    ],
)
def test_each_unit_has_a_value_for_each_side_of_its_counter(unit, values):
    allied = unit.endswith(("1008", "Adak"))
    for damage, value in zip(("", " damaged"), values, strict=True):
        force = {"Firer": unit + damage}
        t = ready(*((force, {}) if allied else ({}, force)), "Firer")
        assert fight(t, "cruise", "Petro port" if allied else "Adak port").shots == {"Firer": value}


@pytest.mark.rule("10.5.cap")
@pytest.mark.parametrize(("anti_air", "penalty"), [(8, 0), (9, -1), (17, -1), (18, -2)])
@pytest.mark.parametrize("field", ["Petro", "Far"])
def test_cap_over_the_target_spoils_the_roll(field, anti_air, penalty):
    soviet = dict.fromkeys(("One", "Two"), f"Su-27 on {field} cap")
    t = ready(
        NJRSY,
        soviet | {"Parked": f"Su-27 on {field}"},
        "NJrsy",
        cards={"One": {"anti_air": (anti_air - 4, 1)}, "Two": {"anti_air": (4, 1)}},
        off_map=far_field("0110", 3),
    )
    shot = fight(t, "cruise", f"{field} airfield", [5])
    assert shot.rolls()[f"{field} airfield"][0] == 5 + penalty


@pytest.mark.rule("10.5.ammunition")
@pytest.mark.parametrize("options", [(), LOGISTICS])
def test_every_game_counts_cruise_missiles(options):
    stack = NJRSY | {"Mispi": "Virginia at 1008", "Prctn": "Ticonderoga at 1008"}
    t = ready(stack, {}, *stack, used={"Mispi": {"cruise": 1}}, options=options)
    assert fight(t, "cruise", "Petro port", shots={"NJrsy": "hold"}).shots == {"Prctn": 6}
    assert [used(t, name) for name in stack] == [{}, {"cruise": 1}, {"cruise": 1}]
    bomber = {"Buff": "B-52G on Adak"}
    assert not attacks(ready(bomber, {}, "Buff", used={"Buff": {"cruise": 2}}, options=options))

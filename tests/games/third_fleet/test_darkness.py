"""15.1: darkness."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data import load, options
from tests.games.third_fleet.fighting import fight, ready

NIGHT = {"advanced": True, "turn": 3}
HULK = {"Hulk": "FC SU at 1010 local"}
HARRIER = {"Harrier": "AV-8 on Adak"}


def penalty(flight, target="1010", shots=None, **details):
    t = ready(flight, HULK, *flight, to="1010" if target == "1010" else "1015", **details)
    return fight(t, "bombs", target, [0, ...], shots=shots).modifiers().get("night", 0)


def defends_with(unit, **details):
    allied, soviet = {"Ours": unit}, {"Guard": "Su-27 on Petro cap"}
    t = ready(allied, soviet, "Ours", to="1011", roles={"Ours": "fighter"}, **details)
    t.answer("pause", ("1015", 4))
    return t.last(e.AirCombat).values[1]


@pytest.mark.rule("15.1.night-bombing")
@pytest.mark.parametrize(
    ("kind", "modifier"), [("A-6", 0), ("F-16 US", 0), ("F-16 NO", -3), ("F-18C", -3)]
)
def test_bombing_in_the_dark_needs_the_right_aircraft(kind, modifier):
    assert penalty({"Jet": f"{kind} on Adak"}, **NIGHT) == modifier


@pytest.mark.rule("15.1.night-bombing")
def test_one_night_bomber_that_takes_part_guides_the_rest():
    flight = {"A-6": "A-6 on Adak", "Hornet": "F-18C on Adak"}
    assert penalty(flight, **NIGHT) == 0
    assert penalty(flight, shots={"A-6": "hold"}, **NIGHT) == -3
    assert penalty({"Hawk": "F-117 on Adak"}, "Petro port", **NIGHT) == -3


@pytest.mark.rule("15.1.night-bombing")
def test_a_night_bomber_lost_to_flak_has_still_shown_the_way():
    flight = {"A-6": "A-6 on Adak damaged", "Hornet": "F-18C on Adak"}
    t = ready(flight, HULK, *flight, to="1010", cards={"Hulk": {"close": (10, 0)}}, **NIGHT)
    raid = fight(t, "bombs", "1010", [9, 0, ...], victims=["A-6"])
    assert (raid.aims, raid.modifiers()) == ({"Hulk": 45}, {})


@pytest.mark.rule("15.1.night-air")
@pytest.mark.parametrize(
    ("unit", "value"),
    [
        ("F-15C on Adak", 9),
        ("Tornado F3 on Adak", 7),
        ("F-16 NO on Adak", 7),
        ("F-16 US on Adak", 5),
        ("F-16 US on Adak damaged", 1),
        ("F-111F on Adak", 1),
        ("P-3 on Adak", 0),
    ],
)
def test_day_fighters_lose_two_in_the_dark(unit, value):
    assert defends_with(unit, **NIGHT) == value


@pytest.mark.rule("15.1.night-air")
def test_cap_loses_two_for_each_unit():
    soviet = {"One": "MiG-23 on Petro cap", "Two": "MiG-29 CU on Petro cap"}
    t = ready({"Eagle": "F-15C on Adak"}, soviet, "Eagle", to="1011", **NIGHT)
    t.answer("pause", ("1015", 4))
    assert t.last(e.AirCombat).values == (8, 9)


@pytest.mark.rule("15.1.season")
@pytest.mark.parametrize(
    ("season", "advanced", "dark"),
    [
        ("equinox", True, [6]),
        ("winter", True, [5, 6]),
        ("summer", True, []),
        ("equinox", False, []),
    ],
)
def test_the_season_says_which_turns_are_dark(season, advanced, dark):
    details = {"season": season, "advanced": advanced}
    assert [turn for turn in (4, 5, 6) if penalty(HARRIER, turn=turn, **details)] == dark


@pytest.mark.rule("15.1.season")
def test_only_advanced_scenarios_outside_the_caribbean_offer_a_season():
    for scenario in load.scenarios().values():
        offered = options.SEASON in options.settings(scenario)
        assert offered == (scenario.advanced and scenario.map != "caribbean")

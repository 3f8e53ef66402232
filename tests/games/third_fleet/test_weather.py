"""15.2: squalls, storms and williwaws."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data import load
from searoom.games.third_fleet.rules import RULES
from searoom.games.third_fleet.setup import Setup
from tests.games.third_fleet.kit import ALLIED, Table, base, line, sky, table

SOUTH = line("1010", "1020")
WILLIWAW, SQUALL, STORM, OVER_Z1 = 5, 6, 8, 2
IDLE = {"Idle": "Knox at 3828"}


def forecast(allied, dice, soviet=None, **details):
    return table(allied, soviet or {}, dice, phase="weather", weather=True, **details)


def under_way(unit, weather, soviet=None, **details):
    arm = "submarine" if unit.startswith("Los Angeles") else "surface"
    state = sky(weather, "Z1")
    t = table({"V": unit} | IDLE, soviet or {}, segment=f"allied {arm}", state=state, **details)
    t.activate("V")
    return t


def attacks(t):
    return [option for option in t.options if not isinstance(option, str) and option[0] != "land"]


def watched(allied, soviet, weather, dice=None):
    return table(allied, soviet, dice, phase="local_detection", state=sky(weather, "Z1"))


@pytest.mark.rule("15.2.roll")
def test_the_mornings_weather_holds_for_three_turns():
    t, hexes = forecast({"V": "Knox at 1010"}, [SQUALL, OVER_Z1]), []
    assert t.last(e.WeatherRolled) == e.WeatherRolled((6, 2), "squall", ("Z1",))
    for turn in range(1, 5):
        t.play_to(turn, dice=[0] * (turn == 4))
        t.answer("V")
        start = t.about.force.hex
        hexes.append(t.headway(line(start, "1030")))
    assert hexes == [2, 2, 2, 4]


@pytest.mark.rule("15.2.squall-move", "15.2.storm-move")
@pytest.mark.parametrize(
    ("kind", "weather", "hexes"),
    [("Adams", "squall", 2), ("Knox", "squall", 2), ("Adams", "storm", 1), ("SC", "storm", 1)],
)
def test_bad_weather_slows_ships_but_never_stops_them(kind, weather, hexes):
    assert under_way(f"{kind} at 1010", weather).headway(SOUTH) == hexes


@pytest.mark.rule("15.2.squall-move", "15.2.storm-move")
def test_a_ship_pays_for_the_hex_that_it_enters_and_only_the_largest_cost():
    west = [f"{column:02}10" for column in range(9, 0, -1)]
    assert under_way("Adams at 1010", "storm").headway(west) == 5
    assert under_way("Adams at 0810", "storm").headway(["0910", "1010"]) == 2
    assert under_way("Knox at 0810", "storm").headway(["0910", "1010"]) == 1
    assert under_way("Knox at 1010", "squall", ice=SOUTH, options=["drift_ice"]).headway(SOUTH) == 2


@pytest.mark.rule("15.2.subs-unaffected")
@pytest.mark.parametrize("weather", ["squall", "storm"])
def test_weather_never_slows_a_boat(weather):
    assert under_way("Los Angeles at 1010", weather).headway(SOUTH) == 3


@pytest.mark.rule("15.2.squall-zones")
def test_a_ship_in_a_squall_sees_one_hex_but_can_be_seen_from_two():
    foe = {"Near": "Koni at 1011", "Far": "Koni at 0810"}
    t = watched({"In": "Knox at 1010"}, foe, "squall")
    assert t.markers("Near", "Far") == ["local", ""]
    assert watched({"In": "Knox at 1010"}, {"Far": foe["Far"]}, "squall").markers("In") == ["local"]


def air_offers(weather):
    """Who may fly a mission, fly CAP and be activated, from a carrier and an airfield in Z1."""
    t = table(
        {"Gwash": "Nimitz at 1010", "Tomcat": "F-14A on Gwash", "Eagle": "F-15C on Adak"}
        | {"Clear": "F-15C on Nome"},
        {},
        bases={"Adak": base("1005"), "Nome": base("0505")},
        state=sky(weather, "Z1"),
        phase="allocation",
    )
    found = [t.options[1:]]
    t.answer("done")
    found.append(t.options[1:])
    t.answer("done", "air")
    return [*found, t.options[1:]]


@pytest.mark.rule("15.2.squall-air")
def test_a_squall_stops_only_the_activation_of_carrier_aircraft():
    everyone = ["Tomcat", "Eagle", "Clear"]
    assert air_offers("squall") == [everyone, everyone, ["Eagle", "Clear"]]


@pytest.mark.rule("15.2.storm-air")
def test_nothing_takes_off_in_a_storm():
    assert air_offers("storm") == [["Clear"]] * 3


@pytest.mark.rule("15.2.storm-air", "15.2.storm-attacks")
def test_aircraft_fly_through_a_storm_but_cannot_attack_from_it():
    t = table(
        {"Buff": "B-52G on Nome"},
        {},
        bases={"Nome": base("0910"), "Anadyr": base("1010", "SU", airfield=False)},
        state=sky("storm", "Z1"),
        segment="allied air",
    )
    t.answer("Buff")
    assert attacks(t) == [("cruise", "Anadyr port")]
    t.go("1010")
    t.answer("pause")
    assert (attacks(t), t.about.force.left) == ([], 119)


@pytest.mark.rule("15.2.storm-markers")
def test_a_storm_takes_the_markers_from_ships_and_not_from_boats():
    units = {"In": "Knox at 1010 strategic", "Out": "Knox at 2010 strategic"}
    t = forecast(units | {"Boat": "Sturgeon at 1010 strategic"}, [STORM, OVER_Z1])
    assert t.markers("In", "Out", "Boat") == ["", "strategic", "strategic"]


@pytest.mark.rule("15.2.storm-markers")
def test_a_ship_that_enters_a_storm_is_lost_even_to_the_shore():
    t = under_way("Knox at 0910 strategic", "storm", bases={"Anadyr": base("1011", "SU")})
    t.go("1010")
    t.answer("finish")
    assert t.markers("V") == [""]


@pytest.mark.rule("15.2.storm-attacks")
def test_from_a_storm_only_a_boat_attacks_and_only_another_boat():
    foe = {"Koni": "Koni at 0910 local", "Albts": "Kilo at 1011 local"}
    assert attacks(under_way("Los Angeles at 1010", "storm", foe)) == [("asw", "Albts")]
    assert attacks(under_way("Perry at 1010", "storm", foe)) == []
    assert len(attacks(under_way("Perry at 1010", "squall", foe))) == 2


@pytest.mark.rule("15.2.storm-zones")
@pytest.mark.parametrize(
    ("allied", "soviet", "found"),
    [
        ("Spruance at 1010", "Udaloy at 0910", False),
        ("Spruance at 1010", "Akula at 0910", False),
        ("Sturgeon at 1010", "Udaloy at 0910", False),
        ("Sturgeon at 1010", "Udaloy at 1011", False),
        ("Sturgeon at 1010", "Akula at 1011", True),
        ("Sturgeon at 1010", "Akula at 0910", True),
    ],
)
def test_in_a_storm_only_boats_find_each_other(allied, soviet, found):
    t = watched({"A": allied}, {"S": soviet}, "storm", [0, 0, ...] if found else None)
    assert t.markers("A", "S") == ["local" * found] * 2
    assert bool(t.log(e.Searched)) == found


def williwaw(allied, *dice, soviet=None, bases=None):
    bases = {"Adak": base("1010")} | (bases or {})
    return forecast(allied | IDLE, [WILLIWAW, OVER_Z1, *dice], soviet, bases=bases)


def harmed(t):
    return [(type(event).__name__, event.unit) for event in t.log(e.Damaged, e.Lost)]


ASHORE = {"Cnole": "Knox at 1010 docked", "Hoel": "Adams at 1010 damaged", "Orion": "P-3 on Adak"}


@pytest.mark.rule("15.2.williwaw")
def test_a_williwaw_hits_one_unit_on_an_odd_die_two_on_an_even_and_all_on_zero():
    t = williwaw(ASHORE, 9)
    assert (t.asking, t.options) == ((ALLIED, "gust_victim"), list(ASHORE))
    t.answer("Hoel")
    assert harmed(t) == [("Lost", "Hoel")]
    t = williwaw(ASHORE, 4)
    t.answer("Orion")
    assert t.options == ["Cnole", "Hoel"]
    t.answer("Cnole")
    assert harmed(t) == [("Damaged", "Orion"), ("Damaged", "Cnole")]
    assert list(williwaw(ASHORE, 0).board.lost) == list(ASHORE)


@pytest.mark.rule("15.2.williwaw")
@pytest.mark.parametrize(("die", "fate"), [(1, "Damaged"), (2, "Lost")])
def test_a_lone_unit_takes_every_hit_of_a_williwaw(die, fate):
    assert harmed(williwaw({"Orion": "P-3 on Adak"}, die)) == [(fate, "Orion")]


@pytest.mark.rule("15.2.williwaw")
def test_a_williwaw_strikes_both_sides_bases_in_the_first_zone_listed_and_is_then_over():
    t = table(
        {"A": "P-3 on Shemya", "B": "P-3 on Adak", "C": "P-3 on Kodiak"},
        {"S": "Osa at Nikolskoye", "T": "Il-38 on Anadyr"},
        [WILLIWAW, 2, 1],
        map="north-pacific",
        phase="weather",
        weather=True,
    )
    assert t.last(e.WeatherRolled).zones == ("KA",)
    assert (t.setup.sites["Anadyr port"].zone, harmed(t)) == ("BE", [("Damaged", "S")])
    assert t.board.weather == "clear"


@pytest.mark.rule("15.2.williwaw-exempt")
def test_boats_big_ships_and_ships_at_sea_ride_out_a_williwaw():
    safe = {"Boat": "Type 209 at 1010", "Big": "Virginia at 1010", "Away": "Knox at 1011"}
    safe |= {"Gwash": "Nimitz at 1010", "A-6": "A-6 on Gwash"}
    assert harmed(williwaw(safe)) == []
    assert harmed(williwaw(safe | {"Small": "Leahy at 1010"}, 0)) == [("Lost", "Small")]


@pytest.mark.rule("15.2.caribbean")
@pytest.mark.parametrize(("number", "rolls"), [("a1", 1), ("a2", 0), ("a3", 1)])
def test_the_caribbean_scenario_has_no_weather(number, rolls):
    setup = Setup(load.load(number, {}))
    t = Table(setup, RULES.start(setup))
    t.play_to(1, "allocation")
    assert len(t.log(e.WeatherRolled)) == rolls

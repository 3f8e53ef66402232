"""5.4, 5.5, 6.0 and 20.5: where aircraft may fly and land, and whom they collect on the way."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.maps import OffMap
from tests.games.third_fleet.kit import base, line, table

ADAK = {"Adak": base("1001")}
PAIR = ADAK | {"Shemya": base("1005")}
SOUTH = line("1001", "1030")


def airborne(allied, *units, soviet=None, bases=ADAK, **details):
    t = table(allied, soviet or {}, bases=bases, segment="allied air", **details)
    t.activate(*units or list(allied)[:1])
    return t


def landings(t):
    return [option[1] for option in t.options if option[0] == "land"]


@pytest.mark.rule("5.4.air-terrain")
def test_aircraft_cross_land_blocked_hexsides_and_foreign_bases():
    t = airborne(
        {"Orion": "P-3 on Adak"},
        bases=ADAK | {"Anadyr": base("1004", "SU"), "Cork": base("1005", "neutral")},
        terrain={"1002": "land", "1003": "shoal", "1006": "fjord"},
        blocked=[("1006", "1007")],
    )
    assert t.headway(line("1001", "1008")) == 7


@pytest.mark.rule("5.4.air-landing")
def test_a_flight_is_refused_any_hex_from_which_it_could_not_land():
    t = airborne({"Hornet": "F-18C on Adak"})
    assert t.headway(SOUTH) == 10
    assert t.options == ["halt", "1010"]
    t.answer("halt")
    assert t.options == ["pause"]


@pytest.mark.rule("5.4.air-landing")
@pytest.mark.parametrize(("level", "hexes"), [(0, 18), (3, 18), (4, 10)])
def test_another_standing_airfield_lengthens_the_way_out(level, hexes):
    bases, state = ADAK | {"Shemya": base("1017")}, {"damage": {"Shemya airfield": level}}
    assert airborne({"Hornet": "F-18C on Adak"}, bases=bases, state=state).headway(SOUTH) == hexes


@pytest.mark.rule("5.1.slowest")
def test_an_air_stack_has_the_allowance_of_its_shortest_legged_unit():
    t = airborne({"Orion": "P-3 on Adak", "Hornet": "F-18C on Adak"}, "Orion", "Hornet")
    assert t.headway(SOUTH) == 10


@pytest.mark.rule("5.4.air-nation", "5.5.bases")
@pytest.mark.parametrize(
    ("unit", "host", "lands"),
    [
        ("US", "UK", True),
        ("NO", "NO", True),
        ("NO", "UK", False),
        ("NO", "US", False),
        ("US", "SU", False),
        ("US", "neutral", False),
    ],
)
def test_only_the_superpowers_use_the_airfields_of_their_allies(unit, host, lands):
    bases = {"Home": base("1001", unit), "Away": base("1002", host)}
    t = airborne({"Orion": f"P-3 {unit} on Home"}, bases=bases)
    t.go("1002")
    assert landings(t) == ["Away airfield"] * lands


@pytest.mark.rule("5.4.air-nation")
@pytest.mark.parametrize(("nation", "lands"), [("SU", True), ("CU", False)])
def test_soviet_aircraft_use_any_airfield_of_their_side(nation, lands):
    bases = {"Home": base("1001", nation), "Away": base("1002", "NI")}
    t = table({}, {"MiG": f"MiG-23 {nation} on Home"}, bases=bases, segment="soviet air")
    t.activate("MiG")
    t.go("1002")
    assert landings(t) == ["Away airfield"] * lands


@pytest.mark.rule("5.4.rebase")
def test_a_unit_that_changes_airfield_is_idle_for_eight_turns():
    t = airborne({"Eagle": "F-15C on Adak", "Cnole": "Knox at 2020"}, bases=PAIR)
    t.go(*line("1001", "1005"))
    t.answer(("land", "Shemya airfield"))
    assert t.board.squadrons["Eagle"].base == "Shemya airfield"
    while "Eagle" not in t.options:
        t.answer(t.options[0])
    assert (t.game.turn, t.asking[1]) == (10, "allocate")


@pytest.mark.rule("5.4.carrier-bound")
def test_carrier_aircraft_land_only_on_their_own_ship_and_others_never_embark():
    units = {"Gwash": "Nimitz at 1002", "Amrca": "Kitty Hawk at 1003"}
    units |= {"A": "A-6 on Gwash", "B": "A-6 on Adak"}
    for unit, path, found in (
        ("A", ["1001"], []),
        ("A", ["1003"], []),
        ("A", ["1003", "1002"], ["Gwash"]),
        ("B", ["1002"], []),
    ):
        t = airborne(units, unit)
        t.go(*path)
        assert landings(t) == found


@pytest.mark.rule("5.4.off-map", "5.0.map-edge")
def test_the_distance_to_an_airfield_off_the_map_is_paid_each_way():
    t = airborne(
        {"A-6": "A-6 on Lajes"}, bases={}, off_map={"Lajes": OffMap("US", "Z1", "1001", 12)}
    )
    assert t.headway(SOUTH) == (32 - 2 * 12) // 2
    t.answer(*line("1005", "1001"))
    assert t.options == [("land", "Lajes airfield")]


@pytest.mark.rule("5.4.off-map")
def test_a_unit_that_could_not_come_back_from_the_map_stays_off_it():
    units = {"Hornet": "F-18C on Lajes", "Orion": "P-3 on Lajes"}
    t = table(units, {}, off_map={"Lajes": OffMap("US", "Z1", "1001", 12)}, segment="allied air")
    assert t.options == ["done", "Orion"]


@pytest.mark.rule("5.5.bases")
def test_a_base_is_a_port_an_airfield_or_both_and_has_its_own_guns():
    bases = ADAK | {
        "Both": base("1002", "SU", close=7),
        "Port": base("1003", "SU", airfield=False),
        "Field": base("1004", "SU", port=False),
        "Cork": base("1005", "neutral"),
    }
    found = []
    for end in line("1001", "1005"):
        t = airborne({"A-6": "A-6 on Adak"}, bases=bases)
        t.go(*line("1001", end))
        found.append([option[1] for option in t.options if option[0] == "bombs"])
    assert found == [["Both port", "Both airfield"], ["Port port"], ["Field airfield"], []]
    t = airborne({"A-6": "A-6 on Adak"}, bases=bases)
    t.go("1002")
    t.answer(("bombs", "Both port"))
    assert t.last(e.Defended).parts == (("close", 7),)


@pytest.mark.rule("6.0.airfield-limit")
@pytest.mark.parametrize(
    ("visitor", "last", "lands"), [("A-6", "P-3", 1), ("A-6", "F-15C", 0), ("P-3", "F-15C", 1)]
)
def test_an_airfield_holds_four_warplanes_counting_those_that_are_away(visitor, last, lands):
    t = airborne(
        {"V": f"{visitor} on Adak", "A": "F-15C on Shemya cap", "B": "B-52G on Shemya"}
        | {"C": "A-6 on Shemya", "D": f"{last} on Shemya"},
        bases=PAIR,
        duties={"B": ("returned", "Z1")},
    )
    t.go(*line("1001", "1005"))
    assert landings(t) == ["Shemya airfield"] * lands


@pytest.mark.rule("6.0.airfield-limit")
def test_two_warplanes_cannot_share_the_last_place_at_an_airfield():
    hosts = dict.fromkeys("XYZ", "F-15C on Shemya")
    t = airborne(dict.fromkeys("AB", "A-6 on Adak") | hosts, "A", "B", bases=PAIR)
    t.go(*line("1001", "1005"))
    assert t.options == ["pause"]


def strike(allied, **details):
    """A bomber from Adak, over Shemya."""
    details = {"bases": PAIR, "options": ["coordinated_strikes"]} | details
    t = airborne({"Buff": "B-52G on Adak"} | allied, **details)
    t.go(*line("1001", "1005"))
    return t


def joiners(t):
    return [option[1] for option in t.options if option[0] == "join"]


@pytest.mark.rule("20.5.join")
def test_a_strike_collects_idle_aircraft_up_to_four_warplanes():
    hosts = dict.fromkeys("ABCD", "A-6 on Shemya") | {"Raven": "EF-111 on Shemya"}
    assert joiners(strike(hosts, options=[])) == []
    t = strike(hosts | {"Hawk": "E-3 on Shemya cap"})
    assert joiners(t) == [*"ABCD", "Raven"]
    t.answer(("join", "A"), ("join", "B"), ("join", "C"))
    assert joiners(t) == ["Raven"]
    assert set(t.board.acted) == {"Buff", *"ABC"}


@pytest.mark.rule("20.5.join")
@pytest.mark.parametrize(("move", "left"), [(120, 32), (30, 26)])
def test_the_joined_strike_has_the_lower_of_the_two_movements(move, left):
    t = strike({"Gwash": "Nimitz at 1005", "A-6": "A-6 on Gwash"}, cards={"Buff": {"move": move}})
    t.answer(("join", "A-6"))
    assert (t.about.force.units, t.about.force.left) == (("Buff", "A-6"), left)


@pytest.mark.rule("20.5.join")
def test_a_unit_that_needs_more_range_to_see_the_strike_home_joins_only_with_it():
    t = strike(
        {"Ark": "Invincible at 1005", "Jet": "Sea Harrier on Ark"},
        bases=ADAK,
        cards={"Jet": {"move": 3}},
        options=["coordinated_strikes", "range_options"],
    )
    t.answer(("join", "Jet"), "fighter")
    assert t.about.force.loads["Jet"].profile == ("extended", "high")


@pytest.mark.rule("20.5.join")
@pytest.mark.parametrize(("stealthy", "found"), [(True, []), (False, ["A-6"])])
def test_a_stealthy_f_117_stays_alone(stealthy, found):
    units = {"Nighthawk": "F-117 on Adak", "A-6": "A-6 on Shemya"}
    t = airborne(units, bases=PAIR, options=["coordinated_strikes"])
    t.answer(stealthy)
    t.go(*line("1001", "1005"))
    assert joiners(t) == found


@pytest.mark.rule("20.5.off-map")
def test_aircraft_from_off_the_map_never_combine_with_those_on_it():
    off_map = {"Lajes": OffMap("US", "Z1", "1005", 2)}
    assert joiners(strike({"Far": "A-6 on Lajes"}, off_map=off_map)) == []
    units = {"Far": "A-6 on Lajes", "Near": "A-6 on Adak"}
    t = airborne(units, off_map=off_map, options=["coordinated_strikes"])
    t.go(*line("1005", "1001"))
    assert joiners(t) == []


@pytest.mark.rule("20.5.drop-off")
def test_a_strike_drops_its_units_at_their_own_fields_on_the_way_home():
    t = strike({"A-6": "A-6 on Shemya", "Orion": "P-3 on Adak"})
    t.answer(("join", "A-6"))
    t.go("1006", "1005")
    t.answer(("drop", "Shemya airfield"))
    t.go(*line("1005", "1001"))
    t.answer(("land", "Adak airfield"))
    assert t.log(e.Landed) == [
        e.Landed(("A-6",), "Shemya airfield"),
        e.Landed(("Buff",), "Adak airfield"),
    ]
    assert t.options == ["done", "Orion"]


@pytest.mark.rule("20.5.drop-off")
def test_a_unit_left_at_a_strange_field_is_delayed():
    t = strike({"A-6": "A-6 on Shemya"})
    t.answer(("join", "A-6"), ("land", "Shemya airfield"))
    assert t.log(e.Landed)[:2] == [
        e.Landed(("A-6",), "Shemya airfield"),
        e.Landed(("Buff",), "Shemya airfield", 10),
    ]

"""9.0: detection zones, and how markers are placed and removed."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.maps import CoastalDefence
from searoom.games.third_fleet.state import LOCAL
from tests.games.third_fleet.kit import base, line, table

ADAK = {"Adak": base("0505")}
HUNTER = {"Fostr": "Spruance at 1010"}
IDLE = {"Idle": "Koni at 3828"}
IDLE_BOAT = {"Idle": "Kilo at 3828"}
SHORE = {
    "base": {"bases": {"Adak": base("1010", port=False)}},
    "battery": {"coastal_defences": {"Adak": CoastalDefence("1010", "US")}},
}
RUINS = {"damage": {"Adak airfield": 4, "Adak battery": 4}}


def local_phase(allied, soviet, dice=None, **details):
    return table(allied, soviet, dice, phase="local_detection", **details)


def asw(value, *names):
    return {name: {"asw": (value, value)} for name in names}


def modifiers(t):
    return dict(t.last(e.Searched).modifiers)


def moved(allied, unit, path, dice=(), verb="move", others=None, **details):
    """The Soviet vessel "V" has made this move, with exactly these dice."""
    boat = unit.split(" at")[0] in ("Akula", "Kilo")
    soviet = {"V": unit} | (others or {}) | (IDLE_BOAT if boat else IDLE)
    t = table(allied, soviet, segment=f"soviet {'submarine' if boat else 'surface'}", **details)
    t.activate("V")
    t.go(*path, verb=verb)
    t.answer("finish", dice=dice)
    return t


def scouting(soviet, scouts=None, **details):
    scouts = scouts or {"Orion": "P-3"}
    return table(
        {name: f"{kind} on Adak" for name, kind in scouts.items()},
        soviet,
        duties=dict.fromkeys(scouts, ("reconnaissance", "Z1")) | details.pop("duties", {}),
        phase="scouting",
        bases=ADAK | {"Anadyr": base("1505", "SU")},
        **details,
    )


def sightings(t):
    return t.options[1:] if t.asking[1] == "scout_target" else []


@pytest.mark.rule("9.1.zones", "9.2.local-surface")
@pytest.mark.parametrize(
    ("watcher", "marked"),
    [("Knox at 1010", 2), ("Sturgeon at 1010", 1), ("Knox at 1010 docked", 2), ("P-3 on Adak", 0)],
)
def test_ships_watch_two_hexes_boats_one_and_aircraft_and_bases_none(watcher, marked):
    foe = {"A": "Koni at 1011", "B": "Koni at 1008", "C": "Koni at 1013"}
    t = local_phase({"W": watcher}, foe, bases={"Adak": base("1010")}, terrain={"1009": "land"})
    assert t.markers(*"ABC") == ["local"] * marked + [""] * (3 - marked)


@pytest.mark.rule("9.2.one-marker")
def test_a_marker_travels_with_its_ship_and_strategic_replaces_local():
    assert moved({}, "Koni at 1015 local", ["1014"]).markers("V") == ["local"]
    t = moved({}, "Koni at 1012 local", ["1011"], **SHORE["base"])
    assert t.markers("V") == ["strategic"]
    t = local_phase(HUNTER, {"V": "Koni at 1011 strategic", "B": "Kilo at 1009 strategic"})
    assert (t.markers("V", "B"), t.log(e.Searched)) == (["strategic"] * 2, [])


@pytest.mark.rule("9.2.recon-surface")
def test_a_scout_marks_one_stack_in_its_zone_without_a_die():
    foe = dict.fromkeys("AB", "Koni at 1520 local") | {"C": "Koni at 1525", "D": "Koni at 2020"}
    t = scouting(foe | {"Known": "Koni at 1530 strategic"}, {"Orion": "P-3", "Spare": "P-3"})
    assert sightings(t) == ["1520", "1525"]
    t.answer("1520", "Orion", dice=[])
    assert t.markers(*"ABCD") == ["strategic", "strategic", "", ""]


@pytest.mark.rule("9.2.recon-surface")
def test_the_soviet_side_scouts_first():
    t = table(
        HUNTER | {"Orion": "P-3 on Adak"},
        {"Koni": "Koni at 1520", "May": "Il-38 on Anadyr"},
        bases=ADAK | {"Anadyr": base("2505", "SU")},
        duties=dict.fromkeys(("Orion", "May"), ("reconnaissance", "Z1")),
        phase="scouting",
    )
    assert t.asking == ("soviet", "scout_target")


@pytest.mark.rule("9.2.recon-surface-cover")
@pytest.mark.parametrize(
    ("scout", "details", "covered"),
    [
        ("P-3", {}, True),
        ("E-3", {}, True),
        ("ATL", {}, False),
        ("E-2", {}, False),
        ("Tu-95D US", {}, False),
        ("P-3", {"state": {"damage": {"Anadyr airfield": 1}}}, False),
        ("P-3", {"duties": {"Flanker": ("returned", "Z1")}}, False),
    ],
)
def test_fighters_at_an_airfield_hide_the_ships_beside_it_from_most_scouts(scout, details, covered):
    foe = {place: f"Koni at {place[1:]}" for place in ("a1505", "b1506", "c1507")}
    t = scouting(foe | {"Flanker": "Su-27 on Anadyr"}, {"Scout": scout}, **details)
    assert sightings(t) == (["1507"] if covered else ["1505", "1506", "1507"])


@pytest.mark.rule("9.2.recon-sub")
@pytest.mark.parametrize(("die", "marker"), [(5, "strategic"), (6, "")])
def test_scouts_with_asw_pool_for_the_one_search_that_a_boat_allows(die, marker):
    scouts = dict.fromkeys("ABC", "P-3") | {"Hawk": "E-3"}
    t = scouting({"Zimin": "Akula at 1520", "Albts": "Kilo at 1525"}, scouts)
    t.answer("Zimin")
    assert t.options == ["A", "B", "C"]
    t.answer("A", "B", "done", dice=[die])
    assert (t.markers("Zimin"), sightings(t)) == ([marker], ["Albts"])


@pytest.mark.rule("9.2.recon-sub-cover")
def test_fighters_keep_every_search_for_a_boat_four_hexes_off():
    foe = {"Near": "Kilo at 1509", "Far": "Kilo at 1510", "Flanker": "Su-27 on Anadyr"}
    assert sightings(scouting(foe, {"Scout": "ATL"})) == ["Far"]


@pytest.mark.rule("9.2.mod-air")
@pytest.mark.parametrize(
    ("value", "modifier"), [(3, 0), (4, -1), (5, -1), (6, -2), (7, -2), (8, -3)]
)
def test_more_asw_helps_a_search_from_the_air(value, modifier):
    t = scouting({"Zimin": "Akula at 1520"}, cards=asw(value, "Orion"))
    t.answer("Zimin")
    assert modifiers(t).get("searchers", 0) == modifier


@pytest.mark.rule("9.2.local-sub")
@pytest.mark.parametrize(("second", "searches"), [("1012", 1), ("1013", 0)])
def test_a_boat_is_rolled_for_once_when_the_limited_zones_on_it_total_six(second, searches):
    t = local_phase(
        {"A": "Knox at 1010", "B": f"Knox at {second}"},
        {"Zimin": "Akula at 1011"},
        [2, ...],
        cards=asw(3, "A", "B"),
    )
    assert (len(t.log(e.Searched)), t.markers("Zimin")) == (searches, ["local" * searches])


@pytest.mark.rule("9.2.baltic")
@pytest.mark.parametrize(("place", "marker"), [("3513", "local"), ("2916", "local"), ("2313", "")])
def test_a_boat_in_the_baltics_inshore_water_is_found_without_a_search(place, marker):
    t = local_phase({"U": f"Type 209 DE at {place}"}, {}, [], map="north-atlantic")
    assert t.setup.sea.terrain[place] in ("shallow", "restricted")
    assert t.markers("U") == [marker]


@pytest.mark.rule("9.2.surface-after-attack")
@pytest.mark.parametrize(("place", "marker"), [("1011", "local"), ("1012", "")])
def test_ships_that_attack_from_a_limited_zone_are_marked(place, marker):
    foe = {"V": f"Sovremenny at {place}", "Mate": f"Koni at {place}"}
    t = table({"Cnole": "Knox at 1010 local"}, foe, segment="soviet surface")
    t.activate("V")
    t.answer(("ssm", "1010"), dice=[0])
    assert t.markers("V", "Mate") == [marker] * 2


def attacked(boat, attack, dice, **details):
    """A Soviet boat has fired from beside a frigate and an enemy boat."""
    allied = {"Cnole": "Knox at 1010 local"} | details.pop("allied", {})
    t = table(allied, {"V": boat}, segment="soviet submarine", bases=ADAK, **details)
    t.answer("V")
    t.until("command", after=[attack], dice=dice)
    return t


@pytest.mark.rule("9.2.sub-after-attack")
def test_a_boat_that_attacks_is_rolled_for_by_any_survivor_beside_it():
    t = attacked("Foxtrot at 1011", ("torpedo", "1010"), [9, 0, 5])
    assert (t.last(e.Searched).occasion, t.markers("V")) == ("attack", ["local"])
    t = attacked("Akula at 1011", ("torpedo", "1010"), [0, 9])
    assert ("Cnole" in t.board.lost, t.log(e.Searched)) == (True, [])
    assert not attacked("Oscar at 1012", ("ssm", "1010"), [0]).log(e.Searched)


@pytest.mark.rule("9.2.noisy")
def test_a_noisy_boat_that_fires_ssms_from_a_limited_zone_is_found_without_a_die():
    assert attacked("Echo II at 1011", ("ssm", "1010"), [0]).markers("V") == ["local"]
    assert attacked("Echo II at 1012", ("ssm", "1010"), [0]).markers("V") == [""]
    assert attacked("Yankee Notch at 1011", ("cruise", "Adak port"), [0, 9]).markers("V") == [""]


@pytest.mark.rule("9.2.mod-attack")
@pytest.mark.parametrize(
    ("kind", "attack", "dice", "modifier"),
    [
        ("Kilo", ("torpedo", "1010"), [9, 0], -4),
        ("Kilo", ("asw", "U"), [0], -4),
        ("Victor III", ("torpedo", "1010"), [9, 0], -2),
        ("Delta", ("asw", "U"), [0], -2),
        ("Oscar", ("ssm", "1010"), [0], -4),
        ("Akula", ("cruise", "Adak port"), [0], -4),
    ],
)
def test_one_modifier_applies_for_the_attack_just_made(kind, attack, dice, modifier):
    t = attacked(f"{kind} at 1011", attack, [*dice, 9], allied={"U": "Type 209 at 1012 local"})
    assert modifiers(t) == {"fired": modifier}


@pytest.mark.rule("9.2.surface-move")
@pytest.mark.parametrize(
    ("start", "path", "marker"),
    [
        ("1013", ["1012"], ""),
        ("1012", ["1013"], ""),
        ("1012", ["1011"], "local"),
        ("1013", ["1012", "1111", "1112"], "local"),
    ],
)
def test_ships_are_marked_on_moving_from_one_hex_of_a_zone_to_another(start, path, marker):
    assert moved(HUNTER, f"Koni at {start}", path).markers("V") == [marker]


@pytest.mark.rule("9.2.surface-move")
def test_moving_from_one_enemys_zone_into_anothers_is_safe():
    t = moved(HUNTER | {"Cnole": "Knox at 1015"}, "Koni at 1012", ["1013"])
    assert t.markers("V") == [""]


@pytest.mark.rule("9.2.sub-move")
def test_a_boat_moving_within_a_strong_zone_is_rolled_for_once():
    t = moved(HUNTER, "Akula at 1011", ["1110", "1109", "1009"], [9])
    assert [search.hex for search in t.log(e.Searched)] == ["1110"]
    assert not moved(HUNTER, "Akula at 1012", ["1011", "1012"]).log(e.Searched)
    assert not moved(HUNTER, "Akula at 1011", ["1110"], cards=asw(5, "Fostr")).log(e.Searched)


@pytest.mark.rule("9.2.sub-move")
def test_only_those_covering_both_hexes_allow_the_roll_but_all_on_the_new_one_help_it():
    pair = HUNTER | {"Far": "Spruance at 1210"}
    assert modifiers(moved(pair, "Akula at 1011", ["1110"], [9])) == {"searchers": -1}
    assert not moved(pair, "Akula at 1011", ["1110"], cards=asw(5, "Fostr")).log(e.Searched)


@pytest.mark.rule("9.2.sub-move")
def test_a_boat_that_is_found_on_the_move_stops_for_new_orders():
    t = moved(HUNTER, "Akula at 1011", ["1110", "1109", "1009"], [0])
    assert (t.markers("V"), t.about.force.hex, t.about.force.left) == (["local"], "1110", 2)


@pytest.mark.rule("9.2.full-speed")
@pytest.mark.parametrize("listener", ["SC at 1010", "Type 209 at 1010"])
@pytest.mark.parametrize(
    ("start", "path", "marker"),
    [
        ("1015", ["1016"], "strategic"),
        ("1016", ["1015", "1016"], "strategic"),
        ("1017", ["1016"], ""),
    ],
)
def test_full_speed_within_five_hexes_of_the_enemy_gives_a_boat_away(listener, start, path, marker):
    t = moved({"W": listener}, f"Akula at {start}", path, verb="full_speed")
    assert t.markers("V") == [marker]


@pytest.mark.rule("9.2.coast")
@pytest.mark.parametrize("shore", SHORE.values(), ids=SHORE)
def test_ships_that_come_next_to_an_enemy_shore_post_are_marked(shore):
    assert moved({}, "Koni at 1012", ["1011", "1012"], **shore).markers("V") == ["strategic"]
    assert moved({}, "Koni at 1013", ["1012"], **shore).markers("V") == [""]
    assert moved({}, "Akula at 1012", ["1011"], **shore).markers("V") == [""]
    assert moved({}, "Koni at 1012", ["1011"], state=RUINS, **shore).markers("V") == [""]


@pytest.mark.rule("9.2.table")
@pytest.mark.parametrize(
    ("seat", "kind", "most"),
    [
        *[("allied", *boat) for boat in (("Type 209", 1), ("Sturgeon", 0), ("Western SB", 0))],
        *[("soviet", *boat) for boat in (("Kilo", 1), ("Akula", 2), ("Delta", 2))],
        *[("soviet", *boat) for boat in (("Echo II", 4), ("Alfa", 1))],
    ],
)
def test_each_kind_of_boat_has_its_own_highest_roll(seat, kind, most):
    sides = [{"V": f"{kind} at 1011"}, {"W": "Udaloy at 1010"}][:: 1 if seat == "allied" else -1]
    found = [local_phase(*sides, [die, ...]).markers("V") for die in (most, most + 1)]
    assert found == [["local"], [""]]


@pytest.mark.rule("9.2.mod-water")
@pytest.mark.parametrize(
    ("kind", "water", "modifier"),
    [
        ("Kilo", "restricted", -3),
        ("Kilo", "fjord", -3),
        ("Kilo", "shallow", 0),
        ("Akula", "shallow", -3),
        ("Akula", "restricted", -3),
        ("Akula", "coastal", 0),
    ],
)
def test_cramped_water_helps_a_search(kind, water, modifier):
    t = local_phase(HUNTER, {"V": f"{kind} at 1011"}, [4, ...], terrain={"1011": water})
    assert sum(modifiers(t).values()) == modifier
    assert t.markers("V") == ["local" if modifier else ""]


@pytest.mark.rule("9.2.mod-asw")
@pytest.mark.parametrize(
    ("value", "modifier"), [(9, 0), (10, -1), (17, -1), (18, -2), (25, -2), (26, -3)]
)
def test_more_asw_helps_a_search_at_sea(value, modifier):
    t = local_phase(HUNTER, {"V": "Akula at 1011"}, cards=asw(value, "Fostr"))
    assert sum(modifiers(t).values()) == modifier


@pytest.mark.rule("9.3.subs-single")
def test_boats_are_found_one_by_one_and_apart_from_the_ships_in_their_hex():
    foe = dict.fromkeys("XY", "Akula at 1011") | {"Koni": "Koni at 1011"}
    assert local_phase(HUNTER, foe, [0, 9, ...]).markers("X", "Y", "Koni") == ["local", "", "local"]
    t = moved({}, "Koni at 1012", ["1011"], others={"X": "Akula at 1011 strategic"})
    t.answer("done")
    assert t.markers("V", "X") == ["", "strategic"]


@pytest.mark.rule("9.3.surface-hex")
@pytest.mark.parametrize(
    ("mover", "host", "shared"),
    [("", " local", "local"), (" local", "", "local"), (" local", " strategic", "strategic")],
)
def test_ships_that_end_a_segment_together_share_the_best_marker(mover, host, shared):
    allied = {"Cnole": "Knox at 3001"}
    t = moved(allied, f"Koni at 1012{mover}", ["1011"], others={"Host": f"Koni at 1011{host}"})
    assert t.markers("V", "Host") == [mover.strip(), host.strip()]
    t.answer("done")
    assert t.markers("V", "Host") == [shared] * 2


@pytest.mark.rule("9.3.surface-hex")
def test_a_new_marker_falls_at_once_on_every_ship_in_the_hex():
    host = {"Host": "Koni at 1011"}
    t = moved(HUNTER, "Koni at 1012", ["1011", "1012"], others=host)
    assert t.markers("V", "Host") == ["local"] * 2
    t = moved({}, "Koni at 1012", ["1011", "1012"], others=host, **SHORE["base"])
    assert t.markers("V", "Host") == ["strategic"] * 2


@pytest.mark.rule("9.3.split")
def test_every_part_of_a_stack_keeps_the_marker():
    t = moved({}, "Koni at 1012 local", ["1013"], others={"Mate": "Koni at 1012 local"})
    assert t.markers("V", "Mate") == ["local"] * 2


@pytest.mark.rule("9.4.needed")
@pytest.mark.parametrize(
    ("flag", "vessels"),
    [("", []), (" local", [("asw", "X"), ("bombs", "1010")])],
)
def test_only_marked_vessels_can_be_attacked_but_a_base_always_can(flag, vessels):
    t = table(
        {"A-6": "A-6 on Adak", "Orion": "P-3 on Adak"},
        {"Koni": f"Koni at 1010 docked{flag}", "X": f"Kilo at 1010{flag}", "Y": "Kilo at 1010"},
        bases={"Adak": base("1011"), "Anadyr": base("1010", "SU", airfield=False)},
        segment="allied air",
    )
    t.activate("A-6", "Orion")
    t.go("1010")
    assert t.options == [*vessels, ("bombs", "Anadyr port"), "pause"]


@pytest.mark.rule("9.4.open-map")
def test_both_sides_see_where_an_undetected_boat_is():
    t = moved(HUNTER, "Akula at 2020", ["2021"])
    assert t.known("allied").board == t.known("soviet").board
    assert t.log(e.Moved, seat="allied") == [e.Moved(("V",), "2020", "2021")]


def after_removal(allied, unit, marker, turn=3, **details):
    """What is left of a marker when the turn ends, before anything is detected again."""
    allied = allied | {"Eagle": "F-15C on Nome"}
    details["bases"] = {"Nome": base("3030")} | details.get("bases", {})
    t = table(allied, {"V": f"{unit} {marker}"}, [], phase="landing", turn=turn, **details)
    assert t.game.turn == turn + 1
    return t.markers("V")[0]


@pytest.mark.rule("9.5.strategic-off")
@pytest.mark.parametrize("unit", ["Koni at 1013", "Kilo at 1012"])
def test_strategic_markers_come_off_only_at_night(unit):
    found = [after_removal(HUNTER, unit, "strategic", turn) for turn in (1, 2, 3)]
    assert found == ["strategic", "strategic", ""]


@pytest.mark.rule("9.5.strategic-flip", "9.5.local-off")
@pytest.mark.parametrize(("marker", "turn"), [("strategic", 3), ("local", 1), ("local", 2)])
@pytest.mark.parametrize(
    ("unit", "value", "left"),
    [
        ("Koni at 1012", 0, "local"),
        ("Koni at 1013", 6, ""),
        ("Kilo at 1011", 6, "local"),
        ("Kilo at 1011", 5, ""),
        ("Kilo at 1012", 6, ""),
    ],
)
def test_contact_is_kept_locally_only_under_an_enemy_zone(marker, turn, unit, value, left):
    assert after_removal(HUNTER, unit, marker, turn, cards=asw(value, "Fostr")) == left


@pytest.mark.rule("9.5.strategic-flip")
def test_the_log_tells_of_a_marker_that_turns_local():
    t = table(HUNTER, {"V": "Kilo at 1011 strategic"}, phase="night", turn=3)
    assert t.log(e.Marked)[0] == e.Marked(("V",), "1011", LOCAL, "zone")


@pytest.mark.rule("9.5.coast-keeps")
@pytest.mark.parametrize("shore", SHORE.values(), ids=SHORE)
@pytest.mark.parametrize("marker", ["local", "strategic"])
def test_a_shore_post_keeps_the_marker_on_ships_within_three_hexes(shore, marker):
    assert after_removal({}, "Koni at 1013", marker, **shore) == marker
    assert after_removal({"W": "Knox at 1015"}, "Koni at 1013", marker, **shore) == marker
    assert after_removal({}, "Koni at 1014", marker, **shore) == ""
    assert after_removal({}, "Kilo at 1011", marker, **shore) == ""
    assert after_removal({}, "Koni at 1013", marker, state=RUINS, **shore) == ""


@pytest.mark.rule("9.2.local-surface", "9.2.local-sub", "9.2.full-speed", "9.2.sub-after-attack")
def test_the_books_example_of_detection():
    t = local_phase(
        {"A": "Knox at 1010 strategic"},
        {"B": "Koni at 1012", "E": "Koni at 1007", "D": "Akula at 1016", "F": "Foxtrot at 1110"},
        [1],
    )
    assert t.markers(*"BEDF") == ["local", "", "", ""]
    t.answer("surface", "E")
    t.go("1008", "1108")
    t.answer("finish", "done", dice=[1])
    t.answer("D")
    t.go(*line("1016", "1014"), verb="full_speed")
    t.answer("finish", "F", ("torpedo", "1010"), dice=[9, 0, 5])
    assert t.markers(*"BEDF") == ["local", "local", "strategic", "local"]

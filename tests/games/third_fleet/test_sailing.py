"""5.0 to 5.3, 6.0, 20.2 and 20.8: where ships and submarines may go, and at what cost."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data import load
from searoom.games.third_fleet.data.maps import CoastalDefence
from tests.games.third_fleet.kit import base, line, table

SOUTH = line("1010", "1020")
ADAK = {"Adak": base("1010")}


def under_orders(unit, soviet=None, friends=None, **details):
    """One vessel, "V", that has just been activated."""
    boat = any(kind in unit for kind in ("Los Angeles", "Sturgeon", "Type 209"))
    segment = "allied submarine" if boat else "allied surface"
    t = table({"V": unit} | (friends or {}), soviet or {}, segment=segment, **details)
    t.activate("V")
    return t


@pytest.mark.rule("5.0.terrain")
@pytest.mark.parametrize("name", ["north-pacific", "caribbean", "north-atlantic"])
def test_each_hex_has_one_type(name):
    hexes = [cell.hex for cell in load.cells(name)]
    assert len(hexes) == len(set(hexes))


@pytest.mark.rule("5.0.terrain")
@pytest.mark.parametrize("water", ["restricted", "fjord"])
def test_a_fjord_counts_as_restricted_water(water):
    foe = {"Albts": "Kilo at 1011 local"}
    t = under_orders("Knox at 1010", foe, terrain={"1011": water})
    t.answer(("asw", "Albts"))
    assert t.last(e.Struck).modifiers == (("exposed", 3),)


@pytest.mark.rule("5.0.map-edge")
def test_nothing_leaves_the_map():
    t = under_orders("Knox at 0101")
    t.answer("move")
    assert sorted(t.options) == ["0102", "0201", "0202"]
    t = table({"Orion": "P-3 on Adak"}, {}, bases={"Adak": base("0101")}, segment="allied air")
    t.answer("Orion", "move")
    assert sorted(t.options) == ["0102", "0201", "0202"]


@pytest.mark.rule("5.1.allowance")
def test_a_ship_moves_hex_by_hex_as_far_as_its_allowance():
    t = under_orders("Knox at 1010")
    t.answer("move")
    assert sorted(t.options) == ["0909", "0910", "1009", "1011", "1109", "1110"]
    assert under_orders("Knox at 1010").headway(SOUTH) == 4


@pytest.mark.rule("5.1.allowance")
def test_the_legs_of_a_move_share_one_allowance():
    t = under_orders("Knox at 1010")
    t.go("1011")
    t.answer("pause")
    assert t.headway(SOUTH[1:]) == 3


@pytest.mark.rule("5.1.slowest")
def test_a_stack_goes_at_the_pace_of_its_slowest_ship():
    t = table({"Hoel": "Adams at 1010", "Tramp": "SC at 1010"}, {}, segment="allied surface")
    t.activate("Hoel", "Tramp")
    assert t.headway(SOUTH) == 2


@pytest.mark.rule("5.2.land", "5.3.sub-terrain")
@pytest.mark.parametrize("unit", ["Knox at 1010", "Los Angeles at 1010"])
def test_vessels_keep_off_land_and_blocked_hexsides(unit):
    terrain = {"1009": "land", "1109": "coastal", "1110": "shallow", "0909": "restricted"}
    t = under_orders(unit, terrain=terrain, blocked=[("1010", "1011")])
    t.answer("move")
    assert sorted(t.options) == ["0909", "0910", "1109", "1110"]
    t.answer("1110")
    assert "1011" in t.options


@pytest.mark.rule("5.2.enemy-hex")
@pytest.mark.parametrize("unit", ["Knox at 1010 damaged", "Los Angeles at 1010"])
@pytest.mark.parametrize(
    "obstacle",
    [
        lambda place: {"soviet": {"Koni": f"Koni at {place}"}},
        lambda place: {"soviet": {"Albts": f"Kilo at {place}"}},
        lambda place: {"bases": {"Cork": base(place, "neutral")}},
        lambda place: {
            "bases": {"Anadyr": base(place, "SU", airfield=False)},
            "state": {"damage": {"Anadyr port": 4}},
        },
    ],
    ids=["ship", "hidden boat", "neutral base", "destroyed base"],
)
def test_vessels_pass_through_the_enemy_but_never_stop_with_him(unit, obstacle):
    t = under_orders(unit, **obstacle("1011"))
    t.answer("move", "1011")
    assert "halt" not in t.options
    t.answer("1012")
    assert "halt" in t.options
    assert under_orders(unit, **obstacle("1013")).headway(SOUTH) == 2


@pytest.mark.rule("5.2.coastal-defence-stop")
def test_ships_may_stop_at_an_enemy_coastal_defence():
    t = under_orders("Knox at 1010", coastal_defences={"Rugen": CoastalDefence("1011", "SU")})
    t.go("1011")
    t.answer("finish")
    assert t.board.vessels["V"].hex == "1011"


@pytest.mark.rule("5.2.shoal", "5.3.sub-terrain")
@pytest.mark.parametrize(
    ("kind", "enters"),
    [("Corvette", 1), ("Western boats", 1), ("Knox", 0), ("MS", 0), ("Type 209", 0)],
)
def test_only_corvettes_and_patrol_boats_enter_shoals(kind, enters):
    assert under_orders(f"{kind} at 1010", terrain={"1011": "shoal"}).headway(["1011"]) == enters


@pytest.mark.rule("5.2.shoal")
def test_one_frigate_keeps_a_stack_out_of_the_shoals():
    ships = {"Lynx": "Corvette at 1010", "Cnole": "Knox at 1010"}
    t = table(ships, {}, terrain={"1011": "shoal"}, segment="allied surface")
    t.activate("Lynx", "Cnole")
    assert t.headway(SOUTH) == 0


@pytest.mark.rule("5.2.dock")
@pytest.mark.parametrize("damage", [0, 2, 4])
def test_docking_costs_two_and_ends_the_move_even_in_a_wrecked_port(damage):
    details = {"bases": ADAK, "state": {"damage": {"Adak port": damage}}}
    t = under_orders("Knox at 1013", **details)
    t.go(*line("1013", "1010"))
    assert "dock" not in t.options
    t = under_orders("Adams at 1013", friends={"Mate": "Knox at 2020"}, **details)
    t.go(*line("1013", "1010"))
    t.answer("dock")
    assert t.board.vessels["V"].docked
    assert t.options == ["done", "Mate"]


@pytest.mark.rule("5.2.dock")
def test_a_ship_in_port_is_not_docked_until_it_pays_and_an_airfield_is_no_port():
    t = under_orders("Knox at 1011", bases=ADAK)
    t.go("1010")
    t.answer("finish")
    assert not t.board.vessels["V"].docked
    assert (
        "dock" not in under_orders("Knox at 1010", bases={"Nome": base("1010", port=False)}).options
    )


@pytest.mark.rule("5.2.undock")
def test_casting_off_is_free_and_the_ship_may_sail_with_others():
    ships = {"Cnole": "Knox at 1010 docked", "Tdale": "Perry at 1010"}
    t = table(ships, {}, bases=ADAK, segment="allied surface")
    t.activate("Cnole", "Tdale")
    assert t.headway(SOUTH) == 4
    t.answer("finish")
    assert not t.board.vessels["Cnole"].docked


@pytest.mark.rule("5.2.docked-no-attack")
@pytest.mark.parametrize("kind", ["Ticonderoga", "Los Angeles"])
def test_a_docked_vessel_attacks_only_once_it_has_cast_off(kind):
    foe = {"Koni": "Koni at 1011 local", "Albts": "Kilo at 1009 local"}
    t = under_orders(f"{kind} at 1010 docked", foe, bases=ADAK | {"Anadyr": base("2010", "SU")})
    assert all(isinstance(option, str) for option in t.options)
    t.go()
    assert {("ssm", "1011"), ("asw", "Albts")} < set(t.options)


@pytest.mark.rule("5.2.docked-no-attack")
def test_a_ship_that_has_just_docked_cannot_attack():
    foe, mate = {"Koni": "Koni at 1011 local"}, {"Mate": "Knox at 2020"}
    t = under_orders("Perry at 1010", foe, mate, bases=ADAK)
    t.answer("dock")
    assert t.options == ["done", "Mate"]


@pytest.mark.rule("5.2.fjord-stop")
@pytest.mark.parametrize("unit", ["Adams at 1009", "Los Angeles at 1009"])
def test_entering_a_fjord_ends_the_move(unit):
    t = under_orders(unit, terrain={"1010": "fjord"}, bases=ADAK)
    assert t.headway(line("1009", "1015")) == 1
    assert t.options == ["finish"]


@pytest.mark.rule("5.2.fjord-start")
@pytest.mark.parametrize(("kind", "hexes"), [("Adams", 3), ("Knox", 2), ("Type 209", 1)])
def test_starting_in_a_fjord_halves_the_allowance_rounded_up(kind, hexes):
    assert under_orders(f"{kind} at 1010", terrain={"1010": "fjord"}).headway(SOUTH) == hexes


@pytest.mark.rule("5.3.sub-dock")
@pytest.mark.parametrize(
    ("unit", "start", "docks"),
    [
        ("Type 209 at {}", "1011", True),
        ("Sturgeon at {}", "1011", True),
        ("Sturgeon at {}", "1012", False),
        ("Los Angeles at {}", "1011", True),
        ("Los Angeles at {}", "1012", False),
        ("Sturgeon at {} damaged", "1011", True),
    ],
)
def test_a_slow_boat_docks_for_less(unit, start, docks):
    t = under_orders(unit.format(start), bases=ADAK)
    t.go(*line(start, "1010"))
    assert ("dock" in t.options) == docks


@pytest.mark.rule("5.3.full-speed")
def test_full_speed_gives_a_boat_one_more_hex():
    assert under_orders("Los Angeles at 1010").headway(SOUTH) == 3
    assert under_orders("Los Angeles at 1010").headway(SOUTH, "full_speed") == 4
    assert "full_speed" not in under_orders("Knox at 1010").options


@pytest.mark.rule("5.3.full-speed")
def test_full_speed_cannot_be_declared_in_the_middle_of_a_move():
    t = under_orders("Los Angeles at 1010")
    t.go("1011")
    t.answer("pause")
    assert t.options == ["finish", "move"]


@pytest.mark.rule("5.3.full-speed-terrain")
@pytest.mark.parametrize("water", ["shallow", "restricted", "fjord"])
def test_no_boat_runs_at_full_speed_from_or_into_inshore_water(water):
    assert "full_speed" not in under_orders("Los Angeles at 1010", terrain={"1010": water}).options
    t = under_orders("Los Angeles at 1010", terrain={"1011": "coastal", "1012": water})
    t.go("1011", verb="full_speed")
    t.answer("pause")
    assert t.headway(SOUTH[1:]) == 0


def crowd(number, kind="Knox"):
    return {f"{kind} {n}": f"{kind} at 1011" for n in range(number)}


@pytest.mark.rule("6.0.surface-limit")
@pytest.mark.parametrize(
    ("kind", "friends", "options", "stops"),
    [
        ("Knox", crowd(11) | crowd(3, "SC"), [], True),
        ("Knox", crowd(12), [], False),
        ("SC", crowd(12), [], True),
        ("Knox", crowd(12), ["logistics", "nuclear"], True),
    ],
)
def test_twelve_warships_may_end_in_a_hex_and_more_may_pass(kind, friends, options, stops):
    t = under_orders(f"{kind} at 1010", friends=friends, options=options)
    t.answer("move", "1011")
    assert ("halt" in t.options) == stops
    assert "1012" in t.options


@pytest.mark.rule("6.0.sub-stacking")
def test_submarines_stack_freely_and_take_no_room_from_ships():
    for unit, ships in (("Sturgeon at 1010", 12), ("Knox at 1010", 11)):
        t = under_orders(unit, friends=crowd(ships) | crowd(13, "Los Angeles"))
        t.go("1011")
        t.answer("finish")
        assert t.board.vessels["V"].hex == "1011"


def at_high_speed(kind, **details):
    options = ["logistics", "high_speed"]
    t = table({"V": f"{kind} at 1010"}, {}, phase="high_speed", options=options, **details)
    t.answer("V")
    return t


@pytest.mark.rule("20.2.high-speed")
@pytest.mark.parametrize(("kind", "hexes"), [("Knox", 5), ("Corvette", 5), ("Adams", 7)])
def test_a_box_of_fuel_buys_high_speed_for_the_day(kind, hexes):
    t, speeds = at_high_speed(kind), []
    assert t.board.used["V"] == {"fuel": 1}
    for turn in range(1, 5):
        t.play_to(turn, "action")
        t.answer("V")
        speeds.append(t.about.force.allowance)
    assert speeds == [hexes] * 3 + [t.setup.vessels["V"].move[0]]
    assert t.board.used["V"] == {"fuel": 2}


@pytest.mark.rule("20.2.high-speed")
def test_high_speed_is_for_warships_with_fuel_other_than_patrol_boats():
    kinds = "Western boats", "FC", "Los Angeles", "Knox", "Perry", "Nimitz"
    t = table(
        {kind: f"{kind} at 1010" for kind in kinds},
        {},
        phase="high_speed",
        options=["logistics", "high_speed"],
        state={"used": {"Knox": {"fuel": 5}}},
    )
    assert t.options == ["done", "Perry", "Nimitz"]


@pytest.mark.rule("20.2.restricted")
def test_restricted_water_costs_two_at_high_speed():
    terrain = dict.fromkeys(SOUTH, "restricted")
    t = at_high_speed("Adams", terrain=terrain)
    t.answer("V")
    assert t.headway(SOUTH) == 3
    assert under_orders("Adams at 1010", terrain=terrain).headway(SOUTH) == 5


@pytest.mark.rule("20.8.ice-ships")
@pytest.mark.parametrize(
    ("unit", "ice", "options", "hexes"),
    [
        ("Adams at 1010", SOUTH, ["drift_ice"], 2),
        ("Adams at 1010", ["1010"], ["drift_ice"], 5),
        ("SC at 1010 damaged", SOUTH, ["drift_ice"], 1),
        ("Adams at 1010", SOUTH, [], 5),
    ],
)
def test_a_ship_pays_two_to_enter_ice_but_can_always_move_one_hex(unit, ice, options, hexes):
    assert under_orders(unit, ice=ice, options=options).headway(SOUTH) == hexes


@pytest.mark.rule("20.8.ice-subs")
def test_ice_denies_a_boat_nothing_but_full_speed():
    def boat(*ice):
        return under_orders("Los Angeles at 1010", ice=ice, options=["drift_ice"])

    assert boat(*SOUTH).headway(SOUTH) == 3
    assert boat("1012").headway(SOUTH, "full_speed") == 1
    assert "full_speed" not in boat("1010").options

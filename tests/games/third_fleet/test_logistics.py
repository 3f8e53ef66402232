"""16.1 to 16.5, 16.7 and 20.7: ammunition and fuel."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules.ammunition import exhausted
from tests.games.third_fleet import fighting
from tests.games.third_fleet.fighting import (
    BASES,
    LOGISTICS,
    attacks,
    fight,
    offers,
    scene,
    ships,
    used,
)
from tests.games.third_fleet.kit import base

HULK = {"Hulk": "FC SU at 1010 local"}
ALBTS = {"Albts": "Kilo at 1010 local"}
ZIMIN = {"Zimin": "Akula at 1011 local"}
BADGER = {"Badger": "Tu-16G on Petro"}
GWASH = {"Gwash": "Nimitz at 1008"}
NORMAL, INTENSIVE, MAXIMUM = (("ssm", salvo) for salvo in ("normal", "intensive", "maximum"))


def ready(*units, options=(), **details):
    return fighting.ready(*units, options=(*LOGISTICS, *options), **details)


def alone(unit, soviet=HULK, spent=None, **details):
    return ready({"Unit": unit}, soviet, "Unit", used={"Unit": spent or {}}, **details)


def night(allied, turn=3, options=LOGISTICS, **details):
    return scene(
        allied, {"Far": "Kirov at 3020"}, phase="landing", turn=turn, options=options, **details
    )


@pytest.mark.rule("16.1.rosters")
def test_rosters_are_open_and_an_empty_row_leaves_the_others():
    soviet = HULK | {"Albts": "Kilo at 1008 local"}
    t = alone("Knox at 1009", soviet, {"ssm": 1})
    assert attacks(t) == [("asw", "Albts")]
    fight(t, "asw", "Albts")
    assert t.known("soviet").board.used == {"Unit": {"ssm": 1, "asw": 1}}


@pytest.mark.rule("16.1.rosters")
def test_a_weapon_with_no_row_cannot_be_used():
    cards = {"Unit": {"boxes": {"fuel": 5}}}
    assert not attacks(alone("Knox at 1009", cards=cards))


@pytest.mark.rule("16.1.rosters")
def test_nothing_is_counted_without_a_roster_or_without_logistics():
    allied = {"Krsge": "Wasp at 1008", "Harrier": "AV-8 on Krsge"}
    fight(t := ready(allied, HULK, "Harrier", to="1010"), "bombs", "1010")
    assert not t.board.used
    t = fighting.ready({"Prctn": "Ticonderoga at 1009"}, HULK, "Prctn")
    assert offers(t, "ssm", "1010") == {NORMAL: 12}
    fight(t, "ssm", "1010")
    assert not t.board.used


@pytest.mark.rule("16.2.ssm-box", "16.2.salvo")
def test_each_ship_picks_its_salvo_and_pays_for_it():
    stack = ships("Kiev", 4, "at 1011 damaged")
    t = ready({"Hulk": "FC at 1010 local"}, stack, *stack)
    shots = dict(zip(stack, (NORMAL, INTENSIVE, MAXIMUM, "hold"), strict=True))
    assert list(fight(t, "ssm", "1010", shots=shots).shots.values()) == [9, 13, 18]
    assert [used(t, name).get("ssm", 0) for name in stack] == [1, 2, 3, 0]


@pytest.mark.rule("16.2.salvo")
def test_a_salvo_needs_all_its_boxes():
    assert offers(alone("Perry at 1009"), "ssm", "1010") == {NORMAL: 8, INTENSIVE: 12}
    assert offers(alone("Perry at 1009", spent={"ssm": 1}), "ssm", "1010") == {NORMAL: 8}


@pytest.mark.rule("16.2.salvo", "16.2.pc")
def test_a_patrol_boat_fires_freely_but_never_a_salvo():
    t = alone("Western boats at 1009")
    assert offers(t, "ssm", "1010") == {NORMAL: 12}
    fight(t, "ssm", "1010")
    assert used(t, "Unit") == {}


@pytest.mark.rule("16.2.second-ssm")
def test_a_ship_with_two_kinds_of_missile_fires_one():
    harpoon = ("second_ssm", "normal")
    assert harpoon not in offers(alone("Iowa at 1007"), "ssm", "1010")
    t = alone("Iowa at 1008")
    assert offers(t, "ssm", "1010")[NORMAL] == 12
    assert fight(t, "ssm", "1010", shots={"Unit": harpoon}).shots == {"Unit": 16}
    assert (used(t, "Unit"), attacks(t, "ssm")) == ({"second_ssm": 1}, [])
    assert not attacks(alone("Iowa at 1007", spent={"ssm": 3}), "ssm")


@pytest.mark.rule("16.2.asw-box", "16.3.torpedo-box")
@pytest.mark.parametrize(("kind", "row", "boxes"), [("Knox", "asw", 4), ("Sturgeon", "torpedo", 6)])
def test_hunting_takes_a_box_and_defence_only_needs_one(kind, row, boxes):
    fight(t := alone(f"{kind} at 1009", ALBTS), "asw", "Albts")
    assert used(t, "Unit") == {row: 1}
    assert not attacks(alone(f"{kind} at 1009", ALBTS, {row: boxes}))
    for spent in (boxes - 1, boxes):
        allied = {"Hulk": "FC at 1010 local", "Unit": f"{kind} at 1010"}
        t = ready(allied, ZIMIN, "Zimin", used={"Unit": {row: spent}})
        assert (fight(t, "torpedo", "1010").parts is None) == (spent == boxes)
        assert used(t, "Unit") == {row: spent}


@pytest.mark.rule("16.2.asw-box", "16.3.torpedo-box")
@pytest.mark.parametrize(
    ("kind", "spent"), [("Spruance", {"asw": 5}), ("Sturgeon", {"torpedo": 6})]
)
def test_listening_needs_no_ammunition(kind, spent):
    t = scene(
        {"Unit": f"{kind} at 1009"},
        {"Albts": "Kilo at 1010"},
        phase="local_detection",
        options=LOGISTICS,
        used={"Unit": spent},
    )
    assert t.last(e.Searched).boat == "Albts"


@pytest.mark.rule("16.2.aaa-box")
def test_sams_cost_a_box_and_may_be_held():
    allied = ships("Perry", 3, "at 1010 local") | {"Picket": "Adams at 1011"}
    t = ready(allied, BADGER, "Badger", to="1012", used={"Perry 3": {"area": 3}})
    parts = fight(t, "ssm", "1010", fire={"Perry 2": "hold"}).parts
    assert (parts["area"], parts["route"]) == (3, 3)
    assert [used(t, name).get("area", 0) for name in allied] == [1, 0, 3, 1]


@pytest.mark.rule("16.2.aaa-box")
@pytest.mark.parametrize(("water", "spent"), [("sea", {"area": 1}), ("restricted", {})])
def test_sams_that_cannot_fire_at_bombers_cost_nothing(water, spent):
    soviet = {"Kirov": "Kirov at 1010 local"}
    t = alone("A-6 on Adak", soviet, to="1010", terrain={"1010": water})
    fight(t, "bombs", "1010")
    assert used(t, "Kirov") == spent


@pytest.mark.rule("16.2.sam-as-ssm")
def test_a_us_ship_may_fire_a_sam_as_a_fast_ssm():
    sam, on = ("sam", "normal"), {"options": ["sam_as_ssm"]}
    t = alone("Perry at 1009", {"Krivak": "Krivak at 1010 local"}, **on)
    shot = fight(t, "ssm", "1010", shots={"Unit": sam})
    assert (shot.shots, shot.parts, used(t, "Unit")) == ({"Unit": 5}, {"close": 2}, {"area": 1})
    for t in (
        alone("Perry at 1009"),
        alone("Perry at 1008", **on),
        alone("Perry ES at 1009", **on),
        alone("Knox at 1009", **on),
        alone("Perry at 1009", spent={"area": 3}, **on),
    ):
        assert sam not in offers(t, "ssm", "1010")


@pytest.mark.rule("16.2.pc")
@pytest.mark.parametrize(
    ("turn", "options", "sunk"),
    [(6, LOGISTICS, True), (12, LOGISTICS, True), (9, LOGISTICS, False), (6, (), False)],
)
def test_a_patrol_boat_must_be_in_a_home_port_every_second_night(turn, options, sunk):
    boats = {at: f"Western boats NO at {at}" for at in ("Bergen", "Adak", "1010")}
    t = night(boats, turn, options, bases=BASES | {"Bergen": base("2005", "NO")})
    assert (list(t.board.lost), t.board.points["soviet"]) == (["Adak", "1010"] * sunk, 4 * sunk)


@pytest.mark.rule("16.3.torpedo-box", "16.3.salvo")
@pytest.mark.parametrize(
    ("kind", "salvo", "value", "boxes"),
    [
        ("torpedo", "normal", 18, 1),
        ("torpedo", "intensive", 27, 2),
        ("torpedo", "maximum", 36, 3),
        ("ssm", "normal", 32, 1),
        ("ssm", "intensive", 48, 2),
        ("ssm", "maximum", 64, 3),
    ],
)
def test_a_boat_fires_salvos_of_torpedoes_or_missiles(kind, salvo, value, boxes):
    t = ready({"Hulk": "FC at 1010 local"}, {"Oscar": "Oscar at 1011"}, "Oscar")
    assert fight(t, kind, "1010", shots={"Oscar": (kind, salvo)}).shots == {"Oscar": value}
    assert used(t, "Oscar") == {kind: boxes}


@pytest.mark.rule("16.4.bomb-box")
@pytest.mark.parametrize(("spent", "bombers"), [(0, 3), (10, 2), (12, 0)])
def test_each_unit_that_bombs_takes_one_of_the_carriers_boxes(spent, bombers):
    flight = ships("A-6", 3, "on Gwash")
    t = ready(GWASH | flight, HULK, *flight, to="1010", used={"Gwash": {"bomb": spent}})
    assert (len(fight(t, "bombs", "1010").shots) if attacks(t) else 0) == bombers
    assert used(t, "Gwash") == {"bomb": spent + bombers}


@pytest.mark.rule("16.4.free")
def test_land_aircraft_and_air_asw_take_no_boxes():
    fight(t := alone("A-6 on Adak", to="1010"), "bombs", "1010")
    assert used(t, "Unit") == {}
    t = ready(GWASH | {"Viking": "S-3 on Gwash"}, ALBTS, "Viking", to="1010")
    fight(t, "asw", "Albts")
    assert not t.board.used


@pytest.mark.rule("16.4.free")
def test_an_empty_carrier_still_flies_missions_and_cap_and_fights():
    empty = {"Gwash": {"asw": 6, "bomb": 12, "air_ssm": 6}}
    allied = GWASH | {"Hornet": "F-18C on Gwash"}
    t = scene(allied, BADGER, phase="allocation", options=LOGISTICS, used=empty)
    assert "Hornet" in t.game.questions["allied"].options
    t = scene(allied, BADGER, phase="cap", options=LOGISTICS, used=empty)
    t.until("assign_cap")
    t.answer("Hornet")
    t.until("activate", "soviet")
    fighting.activate(t, "Badger", to="1009")
    t.answer("pause", ("1008", 1))
    assert (t.last(e.AirCombat).values[0], t.board.used) == (7, empty)


@pytest.mark.rule("16.4.air-ssm")
@pytest.mark.parametrize(
    ("carrier", "kind", "reach", "values", "boxes"),
    [
        ("Nimitz", "F-18C", 2, (20, 10), 1),
        ("Nimitz", "S-3", 2, (20, 10), 1),
        ("Nimitz", "A-6", 2, (60, 40), 2),
        ("Clemenceau", "Super Etendard", 1, (30, 18), 1),
        ("Invincible", "Sea Harrier", 2, (9, 4), 1),
        ("Tbilisi", "MiG-29B", 2, (18, 9), 1),
    ],
)
def test_carrier_aircraft_fire_the_listed_sea_skimmers(carrier, kind, reach, values, boxes):
    def launch(far, damage=""):
        allied = {"Ship": f"{carrier} at {1010 - far}", "Jet": f"{kind} on Ship{damage}"}
        return ready(allied, HULK, "Jet")

    assert not attacks(launch(reach + 1))
    assert offers(launch(reach, " damaged"), "ssm", "1010") == {NORMAL: values[1]}
    (shot,) = fight(t := launch(reach), "ssm", "1010").attack.shots
    assert (shot.value, shot.skimmer, used(t, "Ship")) == (values[0], True, {"air_ssm": boxes})


@pytest.mark.rule("16.4.air-ssm")
def test_an_intruder_cannot_fire_on_one_box():
    flight = {"A-6": "A-6 on Gwash", "Viking": "S-3 on Gwash"}
    t = ready(GWASH | flight, HULK, *flight, used={"Gwash": {"air_ssm": 5}})
    assert fight(t, "ssm", "1010").shots == {"Viking": 20}


@pytest.mark.rule("16.5.fuel")
def test_ships_with_a_fuel_row_burn_a_box_each_night():
    allied = {"Knox": "Knox at Adak docked", "Dry": "Knox at 1010", "Boat": "Sturgeon at 1010"}
    allied |= GWASH | {"Mispi": "Virginia at 1010", "Oiler": "OL at 2020", "Hulk": "FC at 1010"}
    dry = {"Dry": {"fuel": 5}}
    assert night(allied, used=dry).board.used == dry | {"Knox": {"fuel": 1}}
    assert not night(allied, 2).board.used
    assert not night(allied, options=()).board.used


@pytest.mark.rule("16.5.fuel-option")
@pytest.mark.parametrize(("to", "burnt"), [("1010", {}), ("1011", {"fuel": 1})])
def test_a_ship_that_keeps_to_two_hexes_a_turn_may_burn_nothing(to, burnt):
    t = alone("Knox at 1008", {}, to=to, options=["economical_fuel"])
    t.answer("finish")
    for turn in (4, 7):
        while t.board.turn < turn:
            t.answer("done")
        assert used(t, "Unit") == burnt


@pytest.mark.rule("16.5.out-of-fuel")
def test_a_dry_ship_crawls_and_docks_for_free():
    t = alone("Knox at 1006", spent={"fuel": 5})
    assert t.about.force.allowance == 1
    t.go("1005")
    t.answer("dock")
    assert t.last(e.Docked).units == ("Unit",)


@pytest.mark.rule("16.5.out-of-fuel")
@pytest.mark.parametrize(("printed", "fuel", "defence"), [(3, 4, 3), (3, 5, 2), (1, 5, 1)])
def test_a_dry_ship_has_one_less_defence(printed, fuel, defence):
    details = {"used": {"Knox": {"fuel": fuel}}, "cards": {"Knox": {"defence": printed}}}
    t = ready({"Knox": "Knox at 1010 local"}, ZIMIN, "Zimin", **details)
    assert fight(t, "torpedo", "1010").targets["Knox"].defence == defence


@pytest.mark.rule("16.7.markers")
def test_a_unit_shows_what_has_run_out_until_it_is_refilled():
    t = alone("Knox at 1009", spent={"fuel": 4, "asw": 3}, turn=3)
    assert exhausted(t.setup, t.board, "Unit") == []
    fight(t, "ssm", "1010", [0])
    assert exhausted(t.setup, t.board, "Unit") == ["ssm"]
    while t.board.turn < 4:
        t.answer(t.options[0])
    assert t.last(e.RanDry).ships == ("Unit",)
    assert exhausted(t.setup, t.board, "Unit") == ["ssm", "fuel"]
    allied = {"Unit": "Knox at Adak docked"}
    t = scene(allied, {}, phase="replenishment", options=LOGISTICS, used=t.board.used)
    t.answer(("refit", "Unit", "Adak port"))
    assert exhausted(t.setup, t.board, "Unit") == []


@pytest.mark.rule("20.7.foster")
@pytest.mark.parametrize(
    ("foster", "mate", "options", "area"),
    [
        (" group 1", "Perry at 1010 local group 1", ["foster"], 3 + 3),
        (" damaged group 1", "Perry at 1010 local group 1", ["foster"], 2 + 3),
        (" group 1", "Perry at 1010 local group 1", [], 3),
        ("", "Perry at 1010 local", ["foster"], 3),
        (" group 1", "Perry ES at 1010 local group 1", ["foster"], 3),
        (" group 1", "Knox at 1010 local group 1", ["foster"], 0),
    ],
)
def test_foster_has_sams_in_a_group_that_can_guide_them(foster, mate, options, area):
    allied = {"Fostr": f"Spruance VLS at 1010 local{foster}", "Mate": mate}
    t = ready(allied, BADGER, "Badger", to="1011", options=options)
    assert fight(t, "ssm", "1010").parts.get("area", 0) == area
    assert ("area" in used(t, "Fostr")) == (area > 3)

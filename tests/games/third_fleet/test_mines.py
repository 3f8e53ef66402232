"""12.0: laying mines, and meeting them."""

import pytest

from searoom.games.third_fleet import events as e
from tests.games.third_fleet.kit import ALLIED, base, line, table

BASES = {"Adak": base("0505"), "Anadyr": base("2505", "SU")}
WATERS = dict(
    zip(
        line("1009", "1015"),
        ("coastal", "shallow", "shoal", "restricted", "fjord", "land"),
        strict=True,
    )
)
IDLE = {"Idle": "Knox at 3828"}


def mining(allied=(), soviet=(), boats=None, **details):
    """The Mine Segment, with these aircraft over Z1."""
    return table(
        dict.fromkeys(allied, "P-3 on Adak") | IDLE,
        dict.fromkeys(soviet, "Il-38 on Anadyr") | (boats or {}),
        bases=BASES,
        terrain=WATERS | {"2010": "coastal"},
        duties=dict.fromkeys((*allied, *soviet), ("mining", "Z1")),
        phase="mining",
        **details,
    )


def leaving(ships, dice, markers=1, others=None, path=("1011",), **details):
    """These ships have been ordered out of a mined hex, and exactly these dice are rolled."""
    state = {"mines": {"1010": markers}} | details.pop("state", {})
    t = table(ships | (others or {}) | IDLE, {}, segment="allied surface", state=state, **details)
    t.activate(*ships)
    t.go(*path)
    t.answer("finish", dice=dice)
    return t


def frigates(names):
    return dict.fromkeys(names, "Knox at 1010")


def harmed(t):
    return [(type(event).__name__, event.unit) for event in t.log(e.Damaged, e.Lost)]


@pytest.mark.rule("12.1.air-lay")
def test_aircraft_mine_the_inshore_water_of_their_zone_and_the_soviets_go_first():
    t = mining(["Orion"], ["May"])
    assert t.asking == ("soviet", "choose_minelayer")
    t.answer("May")
    assert t.options == line("1009", "1014")
    t.answer("1010", "Orion", "1010")
    assert t.board.mines == {"1010": 2}


@pytest.mark.rule("12.1.sub-lay")
def test_a_soviet_boat_mines_a_neighbouring_hex_for_three_torpedo_boxes():
    boats = dict.fromkeys(("Zimin", "Spent"), "Akula at 1110") | {"Cuban": "Foxtrot CU at 1110"}
    t = mining(boats=boats, options=["logistics"], state={"used": {"Spent": {"torpedo": 5}}})
    assert t.options == ["done", "Zimin"]
    t.answer("Zimin")
    assert sorted(t.options) == ["1010", "1011"]
    t.answer("1011")
    assert (t.board.mines, t.board.used["Zimin"]) == ({"1011": 1}, {"torpedo": 3})
    assert t.board.phase == mining(boats=boats).board.phase == "action"


@pytest.mark.rule("12.1.limits")
def test_each_side_has_only_so_many_markers_and_a_hex_holds_four():
    state = {"laid": {ALLIED: 8, "soviet": 14}, "mines": {"1010": 3}}
    t = mining("AB", "XY", state=state)
    t.answer("X", "1010")
    assert t.asking == (ALLIED, "choose_minelayer")
    t.answer("A")
    assert "1010" not in t.options
    t.answer("1011")
    assert t.board.phase == "action"


@pytest.mark.rule("12.2.neutral")
def test_mines_strike_the_side_that_laid_them_and_stay():
    t = mining(soviet=["May"], boats={"Koni": "Koni at 1010"})
    t.answer("May", "1010", dice=[1])
    t.answer("surface", "Koni")
    t.go("1009")
    t.answer("finish", dice=[0])
    assert harmed(t) == [("Damaged", "Koni")]
    t.play_to(5)
    assert t.board.mines == {"1010": 1}


@pytest.mark.rule("12.2.leave")
def test_every_mined_hex_that_is_left_takes_a_roll_and_one_that_is_entered_none():
    mines = {"mines": dict.fromkeys(("1010", "1011", "1013"), 1)}
    t = leaving(frigates("A"), [9, 9], path=line("1010", "1013"), state=mines)
    assert [met.hex for met in t.log(e.MinesMet)] == ["1010", "1011"]
    assert t.board.vessels["A"].hex == "1013"


@pytest.mark.rule("12.2.leave", "12.2.chooser")
def test_a_mine_can_sink_a_boat_however_strong():
    units = {"Phila": "Los Angeles at 1010 damaged"} | IDLE
    t = table(units, {}, segment="allied submarine", state={"mines": {"1010": 1}})
    t.answer("Phila")
    t.go("1011")
    t.answer("finish", dice=[0])
    assert t.board.lost == {"Phila": "1010"}


@pytest.mark.rule("12.2.port")
@pytest.mark.parametrize(("port", "rolls"), [(True, [9]), (False, [])])
@pytest.mark.parametrize("docks", [True, False])
def test_ending_an_activation_in_a_mined_port_takes_a_roll(port, rolls, docks):
    t = table(
        {"A": "Knox at 1011", "Moored": "Knox at 1010"},
        {},
        bases={"Adak": base("1010", port=port)},
        state={"mines": {"1010": 1}},
        segment="allied surface",
    )
    t.answer("A")
    t.go("1010")
    t.answer("dock" if docks and port else "finish", dice=rolls)
    t.play_to(2)
    assert [met.units for met in t.log(e.MinesMet)] == [("A",)] * port


@pytest.mark.rule("12.2.table")
@pytest.mark.parametrize(
    ("markers", "hits"),
    [(1, "1111100000"), (2, "2111110000"), (3, "2221111100"), (4, "3322211110")],
)
def test_the_markers_and_the_die_give_the_number_of_ships_hit(markers, hits):
    found = [
        leaving(frigates("ABC"), [die, ...], markers).last(e.MinesMet).hits for die in range(10)
    ]
    assert found == [int(each) for each in hits]


@pytest.mark.rule("12.2.chooser")
@pytest.mark.parametrize(("die", "seat"), [(0, ALLIED), (1, "soviet")])
def test_a_die_says_who_places_the_hits_and_no_ship_takes_two(die, seat):
    t = leaving(frigates("ABC"), [0, die], 2)
    assert t.asking == (seat, "mine_victim")
    t.answer("B")
    assert (t.asking[0], t.options) == (seat, ["A", "C"])
    assert harmed(leaving(frigates("A"), [0], 4)) == [("Damaged", "A")]


@pytest.mark.rule("12.2.big-ships")
def test_a_big_warship_can_be_damaged_by_a_mine_but_not_sunk():
    kinds = "Virginia", "Leahy", "MP"
    ships = {kind: f"{kind} at 1010 damaged" for kind in kinds} | {"Iowa": "Iowa at 1010"}
    assert leaving(ships, [0, 0]).options == ["Leahy", "MP", "Iowa"]
    assert harmed(leaving({"Iowa": "Iowa at 1010 damaged"}, [0])) == []


@pytest.mark.rule("12.2.speed-later")
def test_a_mined_ship_keeps_its_speed_until_the_next_turn():
    t = leaving(frigates("A"), [0], path=line("1010", "1014"))
    t.go(*line("1011", "1014"))
    t.answer("finish")
    t.play_to(2)
    t.answer("A")
    assert t.headway(line("1014", "1020")) == 3


@pytest.mark.rule("12.2.sweep")
@pytest.mark.parametrize(
    ("along", "there", "sweep"),
    [
        ("MS at 1010", [], 2),
        ("SC at 1010", ["MS at 1010 damaged"], 1),
        ("SC at 1010", ["MS at 1011"], 0),
        ("MS at 1010", ["MS at 1010"] * 2, 4),
    ],
)
def test_minesweepers_in_the_hex_add_up_to_four_to_the_roll(along, there, sweep):
    others = {f"Sweeper {n}": unit for n, unit in enumerate(there)}
    for die, hits in ((4 - sweep, 1), (5 - sweep, 0)):
        met = leaving({"A": along}, [die], others=others).last(e.MinesMet)
        assert (met.sweep, met.hits) == (sweep, hits)


@pytest.mark.rule("12.2.rh53")
@pytest.mark.parametrize(("field", "sweeps"), [("1012", [2, 0, 2]), ("1013", [0, 0, 0])])
def test_a_helicopter_within_two_hexes_sweeps_once_a_turn(field, sweeps):
    others = frigates("BC") | {"Dragon": "RH-53 on Adak"}
    t = leaving(frigates("A"), [9], others=others, bases={"Adak": base(field)})
    for ship in "BC":
        t.until("activate")
        t.activate(ship)
        t.go("1009")
        t.answer("finish", dice=[9])
        t.play_to(2)
    assert [met.sweep for met in t.log(e.MinesMet)] == sweeps


@pytest.mark.rule("12.2.rh53", "12.2.sweep")
def test_a_helicopter_adds_to_the_minesweepers():
    others = {"Lsd": "Landing ship at 1012", "Dragon": "RH-53 on Lsd"}
    assert leaving({"A": "MS at 1010 damaged"}, [9], others=others).last(e.MinesMet).sweep == 3


@pytest.mark.rule("12.2.rh53")
def test_a_helicopter_that_has_gone_down_with_its_ship_sweeps_no_more():
    others = {"B": "Knox at 1010", "Dragon": "RH-53 on Lsd"}
    t = leaving({"Lsd": "Landing ship at 1010 damaged"}, [0], others=others)
    t.play_to(2)
    t.until("activate", after=["surface"])
    t.activate("B")
    t.go("1009")
    t.answer("finish", dice=[9])
    assert (list(t.board.lost), t.last(e.MinesMet).sweep) == (["Lsd", "Dragon"], 0)

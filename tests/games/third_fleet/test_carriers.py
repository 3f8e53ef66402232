"""13.0: aircraft carriers."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data import load
from searoom.games.third_fleet.setup import Setup
from tests.games.third_fleet.kit import base, table

WING = dict.fromkeys("AB", "F-14A on Ship") | {"Hawk": "E-2 on Ship", "Viking": "S-3 on Ship"}
CRIPPLE = {"Ship": "Nimitz at 1010 damaged"} | WING


@pytest.mark.rule("13.0.damaged-carrier")
def test_a_damaged_carrier_puts_one_fighter_on_cap():
    t = table(CRIPPLE, {}, phase="cap")
    t.answer("A")
    assert t.options == ["done", "Hawk"]


@pytest.mark.rule("13.0.damaged-carrier")
def test_a_damaged_carrier_flies_one_strategic_mission():
    t = table(CRIPPLE, {}, phase="allocation")
    t.answer("Hawk", "Z1")
    assert t.options == ["done"]


@pytest.mark.rule("13.0.damaged-carrier")
@pytest.mark.parametrize("stacks", [[("A", "Viking")], [("Hawk",), ("B",)]])
def test_a_damaged_carrier_activates_two_units_together_or_apart(stacks):
    t = table(
        CRIPPLE | {"Orion": "P-3 on Adak"}, {}, bases={"Adak": base("0505")}, segment="allied air"
    )
    for stack in stacks:
        t.activate(*stack)
        t.answer(("land", "Ship"))
    assert t.options == ["done", "Orion"]


@pytest.mark.rule("13.0.sunk-carrier")
def test_aircraft_aboard_sink_with_the_ship_and_its_cap_is_lost_on_landing():
    t = table(
        {"Ship": "Nimitz at 1010 damaged local", "A-6": "A-6 on Ship", "A": "F-14A on Ship cap"},
        {"Zimin": "Akula at 1011 local"},
        segment="soviet submarine",
    )
    t.answer("Zimin", ("torpedo", "1010"), dice=[0, 9])
    assert list(t.board.lost) == ["Ship", "A-6"]
    t.play_to(2)
    assert list(t.board.lost) == ["Ship", "A-6", "A"]


@pytest.mark.rule("13.0.fjord")
@pytest.mark.parametrize(
    ("ship", "plane", "launches"),
    [("Nimitz", "F-14A", False), ("Wasp", "AV-8", False), ("Invincible", "Sea Harrier", True)],
)
def test_a_us_carrier_in_a_fjord_flies_only_cap_and_missions(ship, plane, launches):
    units = {"Ship": f"{ship} at 1010", "U": f"{plane} on Ship", "Hawk": "E-2 on Ship"}
    t = table(units, {}, terrain={"1010": "fjord"}, phase="allocation")
    assert "Hawk" in t.options
    t.answer("done")
    assert "U" in t.options
    t.answer("done", "air")
    assert ("U" in t.options) == launches


@pytest.mark.rule("13.0.fjord")
def test_the_fjord_ban_binds_soviet_carriers_too():
    for terrain, launches in (("fjord", False), ("restricted", True)):
        units = {"Ship": "Kiev at 1010", "Yak": "Yak-38 on Ship"}
        t = table({}, units, terrain={"1010": terrain}, segment="soviet air")
        assert ("Yak" in t.options) == launches


@pytest.mark.rule("13.0.av8")
def test_an_assault_ship_comes_with_one_harrier():
    setup = Setup(load.load("b5", {}))
    aboard = [setup.recruits[name].kind for name, home in setup.homes.items() if home == "Krsge"]
    assert aboard == ["AV-8"]


@pytest.mark.rule("13.0.av8")
@pytest.mark.parametrize(("unit", "home"), [("Afloat", "Krsge"), ("Ashore", "Adak airfield")])
def test_a_harrier_never_changes_its_ship_or_comes_aboard(unit, home):
    t = table(
        {"Krsge": "Wasp at 1010", "Peliu": "Wasp at 1011"}
        | {"Afloat": "AV-8 on Krsge", "Ashore": "AV-8 on Adak"},
        {},
        bases={"Adak": base("1012")},
        segment="allied air",
    )
    t.activate(unit)
    found = set()
    for place in ("1011", "1010", "1011", "1012"):
        t.go(place)
        found |= {option[1] for option in t.options if option != "pause"}
        t.answer("pause")
    assert found == {home}
    assert not t.log(e.Landed)

"""4.2 to 4.4: which units are activated together, and what each activation may hold."""

import pytest

from searoom.games.third_fleet import events as e
from tests.games.third_fleet.kit import base, line, table

BASES = {"Adak": base("1005"), "Anadyr": base("2010", "SU")}
MISS = [0, ...]


def attacks(t):
    return sorted(option[0] for option in t.options if not isinstance(option, str))


def surface_action():
    """A cruiser with a boat, ships and a base in reach, both here and one hex north."""
    t = table(
        {"Prctn": "Ticonderoga at 1010", "Tdale": "Perry at 1010"},
        {"Alfa": "Alfa at 1109 strategic", "Kirov": "Kirov at 1008 strategic"},
        bases={"Anadyr": base("2010", "SU", airfield=False)},
        segment="allied surface",
    )
    t.activate("Prctn")
    return t


@pytest.mark.rule("4.2.once")
def test_only_the_named_type_acts_one_unit_at_a_time_and_each_once():
    t = table(
        {"Cnole": "Knox at 1010", "Tdale": "Perry at 1015", "Phila": "Los Angeles at 1010"}
        | {"Orion": "P-3 on Adak"},
        {},
        bases=BASES,
        segment="allied surface",
    )
    assert t.options == ["done", "Cnole", "Tdale"]
    t.answer("Cnole")
    t.go("1011")
    t.answer("pause")
    assert t.options == ["finish", "move"]
    t.answer("finish")
    assert t.options == ["done", "Tdale"]


@pytest.mark.rule("4.2.once")
def test_an_air_unit_flies_once_in_a_segment():
    t = table({"A": "P-3 on Adak", "B": "P-3 on Adak"}, {}, bases=BASES, segment="allied air")
    t.activate("A")
    t.answer(("land", "Adak airfield"))
    assert t.options == ["done", "B"]


@pytest.mark.rule("4.2.carrier-hex")
def test_a_carriers_aircraft_take_off_from_wherever_it_has_sailed():
    t = table({"Gwash": "Nimitz at 1010", "A-6": "A-6 on Gwash"}, {}, segment="allied surface")
    t.answer("Gwash")
    t.go("1011", "1012")
    t.answer("finish", "A-6")
    t.go("1013")
    t.answer("pause")
    assert t.last(e.Flew) == e.Flew(("A-6",), "1012", ("1013",))


@pytest.mark.rule("4.3.same-hex")
def test_any_of_the_ships_in_one_hex_may_sail_together_whatever_their_nations():
    t = table(
        {"Cnole": "Knox at 1010", "Brave": "Euro frigate UK at 1010", "Tdale": "Perry at 1010"}
        | {"Grove": "Perry at 1011"},
        {},
        segment="allied surface",
    )
    t.answer("Cnole")
    assert t.options == ["done", "Brave", "Tdale"]
    t.answer("Brave", "done")
    t.go("1009")
    t.answer("finish")
    assert t.log(e.Moved) == [e.Moved(("Cnole", "Brave"), "1010", "1009")]
    assert {"Tdale", "Grove"} < set(t.options)


@pytest.mark.rule("4.3.sub-alone")
def test_submarines_in_one_hex_are_activated_singly():
    boats = {"Phila": "Los Angeles at 1010", "Pargo": "Sturgeon at 1010"}
    t = table(boats, {}, segment="allied submarine")
    t.answer("Phila")
    assert t.about.force.units == ("Phila",)
    t.answer("finish")
    assert t.options == ["done", "Pargo"]


@pytest.mark.rule("4.3.air-four")
def test_a_stack_has_four_warplanes_and_any_number_of_others():
    wing = dict.fromkeys("AB", "A-6 on Gwash") | dict.fromkeys("CDE", "F-14A on Gwash")
    wing |= {"Viking": "S-3 on Gwash", "Hawk": "E-2 on Gwash", "Prowler": "EA-6 on Gwash"}
    t = table({"Gwash": "Nimitz at 1010", **wing}, {}, segment="allied air")
    t.answer(*"ABCD")
    assert t.options == ["done", "Viking", "Hawk", "Prowler"]
    t.answer("Viking", "Hawk", "Prowler")
    assert len(t.about.force.units) == 7


@pytest.mark.rule("4.3.joint-carriers")
def test_carriers_in_one_hex_launch_one_stack_and_each_takes_back_its_own():
    t = table(
        {"Gwash": "Nimitz at 1010", "Amrca": "Kitty Hawk at 1010", "Ark": "Invincible at 1011"}
        | {"A": "A-6 on Gwash", "B": "A-6 on Amrca", "C": "Sea Harrier on Ark"},
        {},
        segment="allied air",
    )
    t.answer("A")
    assert t.options == ["done", "B"]
    t.answer("B")
    t.go("1009", "1010")
    t.answer(("land", "Gwash"))
    assert [unit.base for unit in t.board.squadrons.values()] == ["Gwash", "Amrca", "Ark"]
    assert t.options == ["done", "C"]


@pytest.mark.rule("4.4.stack-as-one")
def test_a_ship_may_hold_its_fire_but_shares_the_stacks_attacks_and_its_move():
    t = table(
        {"Tdale": "Perry at 1010", "Grove": "Perry at 1010"},
        {"Kirov": "Kirov at 1008 strategic"},
        segment="allied surface",
    )
    t.activate("Tdale", "Grove")
    t.answer(("ssm", "1008"), "hold", dice=[0])
    assert [shot.unit for shot in t.last(e.AttackBegan).attack.shots] == ["Grove"]
    assert t.options == ["finish", "move"]
    t.go("1011")
    t.answer("finish")
    assert t.last(e.Moved).units == ("Tdale", "Grove")


@pytest.mark.rule("4.4.stack-as-one")
def test_a_flight_that_has_begun_to_land_does_nothing_else():
    t = table(
        {"Gwash": "Nimitz at 1005", "A-6": "A-6 on Gwash", "Orion": "P-3 on Adak"},
        {"Kirov": "Kirov at 1007 strategic"},
        bases=BASES,
        segment="allied air",
    )
    t.activate("A-6", "Orion")
    t.answer(("land", "Gwash"))
    assert t.options == [("land", "Adak airfield")]


@pytest.mark.rule("4.4.surface-attacks")
def test_the_books_example_of_an_attack_a_move_and_another_attack():
    t = surface_action()
    assert attacks(t) == ["asw", "cruise", "ssm"]
    t.answer(("asw", "Alfa"), dice=MISS)
    t.go("1009")
    assert attacks(t) == ["cruise", "ssm"]
    t.answer(("cruise", "Anadyr port"))
    assert t.asking[1] == "activate"


@pytest.mark.rule("4.4.surface-attacks")
def test_two_attacks_may_come_before_the_move_but_not_a_third_after_it():
    t = surface_action()
    t.answer(("ssm", "1008"), ("asw", "Alfa"), dice=[0, 0])
    assert t.options == ["finish", "move"]
    t.go("1009")
    assert attacks(t) == []


@pytest.mark.rule("4.4.surface-attacks")
def test_ships_that_stop_to_attack_cannot_move_on():
    t = surface_action()
    t.go("1009")
    t.answer(("ssm", "1008"), dice=[0])
    assert "move" not in t.options
    assert attacks(t) == ["asw", "cruise"]


@pytest.mark.rule("4.4.sub-attack")
def test_a_submarine_attacks_once_before_its_move_or_after_it():
    def boat():
        foe = {"Kirov": "Kirov at 1109 strategic"}
        t = table({"Phila": "Los Angeles at 1010 strategic"}, foe, segment="allied submarine")
        t.answer("Phila")
        return t

    t = boat()
    t.answer(("ssm", "1109"), dice=[0])
    t.go("1009")
    assert t.options == ["finish", "pause"]
    t = boat()
    t.go("1009")
    assert attacks(t) == ["ssm", "torpedo"]
    t.answer(("ssm", "1109"), dice=MISS)
    assert t.asking == ("soviet", "activate")


@pytest.mark.rule("4.4.air-attack")
def test_aircraft_attack_once_at_any_point_and_fly_on():
    t = table(
        {"Orion": "P-3 on Adak"},
        {"Kirov": "Kirov at 1009 strategic", "Alfa": "Alfa at 1008 strategic"},
        bases=BASES,
        segment="allied air",
    )
    t.answer("Orion")
    t.go(*line("1005", "1007"))
    t.answer(("ssm", "1009"), ("ssm", "normal"), dice=[0])
    t.go("1008")
    assert t.options == ["pause"]

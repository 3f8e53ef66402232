"""9.0: malfunctions and their repair."""

import pytest

from searoom.games.attack_sub import events as e
from tests.games.attack_sub.kit import (
    AKULA,
    ALFA,
    BALTIMORE,
    FORCE,
    LA,
    MOSKVA,
    RODGERS,
    SIMPSON,
    TRANSPORT,
    VICTOR,
    helo,
    table,
)


@pytest.mark.rule("9.1a")
def test_an_x_fails_even_a_certain_attack():
    t = table(hand="WL6/4", contacts={(LA, VICTOR): 4})
    t.play("WL6/4", LA, draws=["X"])
    assert (t.needed, t.faults(LA), t.contacts()) == (0, (0, 1), {(LA, VICTOR): 4})
    assert not t.last(e.Drew).success


@pytest.mark.rule("9.1a")
def test_an_x_fails_even_a_certain_search():
    t = table("Seawolf", MOSKVA, hand="AS")
    t.play("AS", "Seawolf", draws=["X"])
    assert (t.needed, t.faults("Seawolf"), t.log(e.ContactMoved)) == (0, (1, 0), [])


@pytest.mark.rule("9.1b")
@pytest.mark.parametrize("fault", [1, 2])
def test_a_malfunction_adds_to_damage(fault):
    worn = {"sensor_hits": 1, "attack_hits": 1, "sensor_fault": fault, "attack_fault": 3 - fault}
    t = table(hand="PS WL2/1 BS", contacts={(LA, VICTOR): 1}, state_of={LA: worn})
    t.play("PS", LA, draws=[0])
    assert t.needed == 7 - (2 - fault)
    t.play("WL2/1", LA, draws=[0])
    assert t.needed == 8 - 2 - (1 - (3 - fault))


@pytest.mark.rule("9.1c")
@pytest.mark.parametrize(
    ("card", "targets", "draws", "contact"),
    [("PS", [LA, BALTIMORE, "Valiant"], [7, "X"], 2), ("WL1/1", [LA], ["X"], 1)],
)
def test_an_x_costs_a_helicopter_only_itself(card, targets, draws, contact):
    them = [LA, BALTIMORE, "Valiant"]
    t = table(MOSKVA, them, hand=card, aloft=[MOSKVA] * 2, contacts={(FORCE, LA): 1})
    t.play(card, helo(MOSKVA), *targets, draws=draws)
    assert (t.aloft, t.board.bad_weather) == ([helo(MOSKVA, 2)], 0)
    assert (t.contacts(), t.faults(MOSKVA)) == ({(FORCE, LA): contact}, (0, 0))


@pytest.mark.rule("9.2a", "9.2b")
def test_a_sensor_malfunction_ends_the_search_and_lowers_every_contact_held():
    them = [VICTOR, AKULA, ALFA, "Grif"]
    kept = {(VICTOR, LA): 2, (BALTIMORE, AKULA): 2}
    contacts = {(LA, VICTOR): 1, (LA, AKULA): 2, (LA, ALFA): 3, (LA, "Grif"): 0, **kept}
    t = table([LA, BALTIMORE], them, hand="PS", contacts=contacts)
    t.play("PS", LA, VICTOR, AKULA, ALFA, draws=[7, "X"])
    assert t.contacts() == {(LA, VICTOR): 1, (LA, AKULA): 1, (LA, ALFA): 2, **kept}


@pytest.mark.rule("9.2c", "9.3a", "9.3b")
@pytest.mark.parametrize(
    ("consort", "state", "after_first", "after_down"),
    [
        (SIMPSON, {}, 3, 3),
        (SIMPSON, {"sensor_hits": 1, "attack_fault": 3}, 3, 3),
        (SIMPSON, {"sensor_fault": 1}, 2, 2),
        (SIMPSON, {"sensor_fault": 3}, 2, -1),
        ("Kennedy", {}, 2, -1),
        (TRANSPORT, {}, 2, -1),
        (LA, {}, 2, -1),
    ],
)
def test_a_force_keeps_its_contacts_while_another_ship_can_hold_them(
    consort, state, after_first, after_down
):
    for fault, after in (0, after_first), (1, after_first), (2, after_down):
        t = table(
            [RODGERS, consort],
            hand="PS",
            aloft=[RODGERS],
            contacts={(FORCE, VICTOR): 3},
            state_of={RODGERS: {"sensor_fault": fault}, consort: state},
        )
        t.play("PS", RODGERS, draws=["X"])
        assert t.contact(FORCE, VICTOR) == after


@pytest.mark.rule("9.3a", "9.3b")
def test_three_malfunctions_put_sensors_down_and_clear_only_the_contacts_held():
    t = table(hand="PS PS PS", contacts={(LA, VICTOR): 3, (VICTOR, LA): 2})
    for fault, contact in (1, 2), (2, 1), (3, -1):
        t.play("PS", LA, draws=["X"])
        assert (t.faults(LA), t.contact(LA, VICTOR)) == ((fault, 0), contact)
        t.next_turn()
    t.end()
    assert t.contact(VICTOR, LA) == 2


@pytest.mark.rule("9.3b")
def test_a_range_play_still_moves_the_marker_of_a_boat_with_sensors_down():
    t = table(hand="COR", contacts={(LA, VICTOR): 0}, state_of={VICTOR: {"sensor_fault": 3}})
    t.play("COR", LA, ("close", VICTOR))
    assert t.contact(VICTOR, LA) == 0


@pytest.mark.rule("9.3c")
@pytest.mark.parametrize(("system", "searches"), [("sensor_fault", False), ("attack_fault", True)])
def test_a_ship_with_a_system_down_cannot_attack_but_still_flies(system, searches):
    position = {
        "aloft": ["Kiev"],
        "contacts": {(FORCE, LA): 1},
        "state_of": {"Kiev": {system: 3}},
    }
    listeners = {helo("Kiev"), *["Kiev"] * searches}
    t = table("Kiev", LA, hand="PS WL1/1 HE", **position)
    assert (t.who("PS"), t.who("WL1/1"), t.who("HE")) == (listeners, {helo("Kiev")}, {"Kiev"})
    t = table(LA, "Kiev", hand="AS", red="PS", **position)
    t.declare("AS", LA)
    assert {unit for unit, _ in t.reds} == listeners


@pytest.mark.rule("9.4a")
@pytest.mark.parametrize("fault", [1, 2, 3])
@pytest.mark.parametrize(("number", "steps"), [(3, 0), (4, 1)])
def test_a_repair_draw_of_four_mends_one_step_and_restores_no_contact(fault, number, steps):
    t = table([LA, BALTIMORE], state_of={LA: {"sensor_fault": fault, "attack_fault": 1}})
    assert t.who("repair") == {LA}
    t.play("repair", LA, "sensor", draws=[number])
    assert (t.faults(LA), t.contacts(), t.options) == ((fault - steps, 1), {}, ["end"])


@pytest.mark.rule("9.4b")
def test_a_technician_mends_one_step_with_no_draw():
    t = table(hand="T", state_of={LA: {"attack_fault": 3}})
    assert t.ways("T", LA) == {("repair", "attack")}
    t.play("T", LA)
    assert t.faults(LA) == (0, 2)


@pytest.mark.rule("9.4c")
@pytest.mark.parametrize(
    ("system", "fault", "faults", "contact"),
    [("sensor", 1, (3, 0), -1), ("sensor", 3, (3, 0), 4), ("attack", 1, (0, 3), 4)],
)
def test_an_x_on_a_repair_puts_the_system_down(system, fault, faults, contact):
    t = table(contacts={(LA, VICTOR): 4}, state_of={LA: {f"{system}_fault": fault}})
    t.play("repair", LA, draws=["X"])
    assert (t.faults(LA), t.contact(LA, VICTOR)) == (faults, contact)


@pytest.mark.rule("9.5")
def test_an_x_on_a_reduction_is_only_a_zero():
    t = table(hand="silent_running", contacts={(VICTOR, LA): 1, (LA, VICTOR): 1})
    t.play("silent_running", LA, draws=["X"])
    assert [type(event) for event in t.log()] == [e.Acted, e.Drew]


@pytest.mark.rule("9.2c")
def test_a_ship_that_has_not_arrived_holds_no_contact_for_the_force():
    t = table(RODGERS, hand="PS", waiting=[SIMPSON], contacts={(FORCE, VICTOR): 3})
    t.play("PS", RODGERS, draws=["X"])
    assert t.contact(FORCE, VICTOR) == 2

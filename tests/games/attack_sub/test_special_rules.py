"""13.1 to 13.5: carriers, Seawolf, the Alfa, and leaving the battle."""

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
    THEM,
    TRANSPORT,
    UDALOY,
    VICTOR,
    helo,
    staged,
    table,
)


@pytest.mark.rule("13.1")
def test_kennedy_neither_searches_nor_listens_but_takes_sensor_damage():
    assert table(["Kennedy", SIMPSON], hand="AS").who("AS") == {SIMPSON}
    t = table(
        VICTOR, ["Kennedy", SIMPSON], hand="WL1/1", red="PS", contacts={(VICTOR, "Kennedy"): 1}
    )
    t.declare("WL1/1", VICTOR)
    assert t.reds == {(SIMPSON, "PS")}
    t.react(draws=[7, "SS"])
    assert t.hits("Kennedy") == (2, 0)


@pytest.mark.rule("13.2a")
@pytest.mark.parametrize("carrier", ["Kennedy", MOSKVA, "Invincible"])
def test_a_carrier_attacks_only_through_its_helicopters(carrier):
    t = table(carrier, hand="WL1/1", aloft=[carrier], contacts={(FORCE, VICTOR): 4})
    assert t.who("WL1/1") == {helo(carrier)}


@pytest.mark.rule("13.2b")
def test_an_attack_value_of_zero_still_attacks():
    state = {SIMPSON: {"attack_hits": 1}}
    t = table(SIMPSON, hand="WL1/1", contacts={(FORCE, VICTOR): 1}, state_of=state)
    t.play("WL1/1", SIMPSON, draws=[7, "sunk"])
    assert (t.needed, t.board.sunk) == (7, (VICTOR,))


@pytest.mark.rule("13.3")
@pytest.mark.parametrize(
    ("card", "reds"), [("WL1/1", {(VICTOR, "decoy")}), ("AS", {(VICTOR, "PS"), (AKULA, "PS")})]
)
def test_seawolfs_ping_can_be_heard_but_not_her_attack(card, reds):
    t = table(
        "Seawolf", [VICTOR, AKULA], hand=card, red="PS decoy", contacts={("Seawolf", VICTOR): 1}
    )
    t.declare(card, "Seawolf", VICTOR)
    assert t.reds == reds


@pytest.mark.rule("13.4", "9.5")
@pytest.mark.parametrize(("number", "contact"), [("X", 2), (3, 2), (4, 1)])
def test_cancelling_an_alfa_takes_a_four_and_the_card_is_spent_anyway(number, contact):
    t = table(ALFA, LA, hand="COR", red="COR", contacts={(ALFA, LA): 1, (LA, ALFA): 1})
    t.play("COR", ALFA, ("close", LA), red=[(LA, "COR")], draws=[number])
    assert t.contacts() == {(ALFA, LA): contact, (LA, ALFA): contact}
    assert (t.hand(THEM), t.last(e.Drew).seat, t.faults(LA)) == ([], THEM, (0, 0))


@pytest.mark.rule("13.4", "8.5c")
def test_a_failed_cancel_is_the_forces_one_cancel():
    contacts = {pair: 1 for boat in (ALFA, VICTOR) for pair in [(boat, RODGERS), (FORCE, boat)]}
    t = table([ALFA, VICTOR], RODGERS, hand="COR COR", red="COR COR", contacts=contacts)
    t.play("COR", ALFA, ("close", FORCE), red=[(FORCE, "COR")], draws=[0])
    t.play("COR", VICTOR, ("close", FORCE))
    assert len(t.log(e.Reacted)) == 1


@pytest.mark.rule("13.4")
def test_an_alfas_own_cancel_needs_no_draw():
    contacts = {(ALFA, LA): 1, (LA, ALFA): 1}
    t = table(LA, ALFA, hand="COR", red="COR", contacts=contacts)
    t.play("COR", LA, ("open", ALFA), red=[(ALFA, "COR")])
    assert t.contacts() == contacts


@pytest.mark.rule("13.5a", "13A")
def test_the_last_sinking_wins_whatever_has_been_lost():
    t = staged("13a", "soviet", hand="WL1/1", sunk=[LA, VICTOR], contacts={(AKULA, BALTIMORE): 1})
    t.play("WL1/1", AKULA, draws=[7, "sunk"])
    assert (t.ending, t.game.result.scores) == (("soviet", "no_ships"), {"nato": 1, "soviet": 2})


@pytest.mark.rule("13.5b", "13A")
def test_one_sinking_no_loss_and_a_full_exit_wins():
    t = staged("13a", "nato", hand="COR COR", sunk=[VICTOR])
    t.play("COR", LA, ("exit", LA))
    assert (t.ending, list(t.board.ships)) == (None, [BALTIMORE, AKULA])
    t.play("COR", BALTIMORE, ("exit", BALTIMORE))
    assert t.ending == ("nato", "withdrawal")


@pytest.mark.rule("13.5b", "11.3")
def test_a_withdrawal_fails_if_the_last_ship_is_sunk():
    t = staged(
        "13a", "soviet", hand="WL1/1", sunk=[VICTOR], exited=[LA], contacts={(AKULA, BALTIMORE): 1}
    )
    t.play("WL1/1", AKULA, draws=[7, "sunk"])
    assert t.ending == ("soviet", "no_ships")


@pytest.mark.rule("13.5c")
def test_a_ship_with_no_marker_on_it_exits_unopposed_whatever_it_holds():
    contacts = {(LA, AKULA): 3, (AKULA, BALTIMORE): 0}
    t = staged("13a", "nato", hand="COR", red="COR", sunk=[VICTOR], contacts=contacts)
    assert t.who("COR") == {LA}
    t.play("COR", LA, ("exit", LA))
    assert (t.board.exited, t.log(e.Reacted)) == ((LA,), [])


@pytest.mark.rule("13.5b", "13.5c", "13B")
def test_surface_ships_exit_one_a_turn_by_the_forces_card():
    t = staged("13b", "nato", hand="PS COR COR", sunk=["Molniya"], contacts={(FORCE, VICTOR): 2})
    t.play("COR", FORCE, ("exit", "Virginia"))
    assert (t.options, t.contacts()) == (["end"], {(FORCE, VICTOR): 2})
    t.next_turn()
    t.play("COR", FORCE, ("exit", SIMPSON))
    assert t.ending == ("nato", "withdrawal")


@pytest.mark.rule("13.5d")
@pytest.mark.parametrize(
    ("number", "seat", "sunk"),
    [
        ("13a", "nato", []),
        ("13a", "nato", [VICTOR, LA]),
        ("13c", "nato", [VICTOR]),
        ("13e", "renegade", ["Simferopol"]),
        ("13g", "nato", ["Sikra"]),
        ("13g", "soviet", [TRANSPORT]),
        ("13h", "nato", [AKULA]),
        ("13i", "nato", [UDALOY]),
        ("13j", "soviet", ["Seawolf"]),
        ("13k", "soviet", [SIMPSON]),
        ("13l", "soviet", [TRANSPORT]),
        ("13m", "nato", [VICTOR]),
    ],
)
def test_no_ship_exits_where_it_would_serve_nothing(number, seat, sunk):
    t = staged(number, seat, hand="COR", sunk=sunk, deck=3)
    assert "exit" not in {order.deed for order in t.orders("COR")}

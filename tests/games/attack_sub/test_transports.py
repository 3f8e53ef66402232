"""12.0: transports."""

import pytest

from searoom.games.attack_sub import events as e
from tests.games.attack_sub.kit import (
    FORCE,
    RODGERS,
    THEM,
    TRANSPORT,
    VICTOR,
    table,
)

CONVOY = [RODGERS, TRANSPORT]


@pytest.mark.rule("12.1")
@pytest.mark.parametrize(
    ("result", "boxes"),
    [("dud", 0), ("S", 1), ("A", 1), ("SA", 2), ("AA", 2), ("SSA", None), ("sunk", None)],
)
def test_a_transport_takes_both_kinds_of_hit_on_one_track_of_three(result, boxes):
    t = table(VICTOR, CONVOY, hand="WL1/1", contacts={(VICTOR, TRANSPORT): 1})
    t.play("WL1/1", VICTOR, draws=[5, result])
    assert (sum(t.hits(TRANSPORT)) if TRANSPORT in t.board.ships else None) == boxes


@pytest.mark.rule("12.1")
def test_a_damaged_transport_is_easier_to_find_and_to_hit():
    t = table(VICTOR, CONVOY, hand="PS WL1/1 WL1/1 BS", contacts={(VICTOR, TRANSPORT): 1})
    t.play("WL1/1", VICTOR, draws=[5, "AA"])
    t.play("PS", VICTOR, TRANSPORT, draws=[0])
    t.next_turn()
    t.play("WL1/1", VICTOR, draws=[4, "S"])
    assert [draw.needs for draw in t.log(e.Drew)] == [8 - 3, 3 - 3, 7 - 3]
    assert t.board.sunk == (TRANSPORT,)


@pytest.mark.rule("12.2", "12.3a")
def test_a_force_of_transports_stays_in_play_with_three_cards_and_no_markers():
    contacts = {(VICTOR, RODGERS): 1, (VICTOR, TRANSPORT): 1, (FORCE, VICTOR): 3}
    t = table(VICTOR, CONVOY, hand="WL1/1 COR", red="PS COR", contacts=contacts)
    t.play("WL1/1", VICTOR, RODGERS, draws=[7, "sunk"])
    assert t.board.contacts == {VICTOR: {TRANSPORT: 1}}
    t.end()
    assert t.options == ["end"]
    t.end()
    t.play("COR", VICTOR, ("close", FORCE))
    assert (len(t.hand(THEM)), t.contact(VICTOR, TRANSPORT), len(t.log(e.Reacted))) == (3, 2, 1)


@pytest.mark.rule("12.3a")
def test_no_black_card_is_played_for_a_transport():
    state = {TRANSPORT: {"sensor_hits": 1}}
    t = table(CONVOY, hand="turn_away DC BS", contacts={(VICTOR, TRANSPORT): 2}, state_of=state)
    assert t.options == ["end"]


@pytest.mark.rule("12.3a")
@pytest.mark.parametrize("card", ["AS", "WL1/1"])
def test_no_red_card_is_played_for_a_transport(card):
    red = "PS turn_away noisemaker BS"
    t = table(VICTOR, CONVOY, hand=card, red=red, contacts={(VICTOR, TRANSPORT): 1})
    t.declare(card, VICTOR, TRANSPORT)
    assert t.reds == {(RODGERS, "PS")}


@pytest.mark.rule("12.3b")
@pytest.mark.parametrize(("deed", "contact"), [("close", 2), ("open", 0)])
def test_an_escorts_cancel_does_not_shield_the_transport(deed, contact):
    contacts = {(VICTOR, RODGERS): 1, (VICTOR, TRANSPORT): 1, (FORCE, VICTOR): 1}
    t = table(VICTOR, CONVOY, hand="COR", red="COR", contacts=contacts)
    t.play("COR", VICTOR, (deed, FORCE), red=[(FORCE, "COR")])
    assert t.contacts() == {**contacts, (VICTOR, TRANSPORT): contact}

"""11.0: reinforcements."""

import pytest

from searoom.games.attack_sub import events as e
from tests.games.attack_sub.kit import (
    BALTIMORE,
    FORCE,
    LA,
    RODGERS,
    SIMPSON,
    VICTOR,
    staged,
    table,
)


@pytest.mark.rule("11.1a")
def test_a_waiting_ship_neither_acts_nor_is_searched_for():
    t = table(hand="PS", red="PS", waiting=[BALTIMORE])
    assert t.who("PS") == {LA}
    t.end()
    assert (len(t.hand()), t.ways("PS", VICTOR)) == (4, {("listen", LA)})


@pytest.mark.rule("11.1b", "9.5")
@pytest.mark.parametrize(
    ("deck", "number", "enters"),
    [(1, 4, False), (1, 5, True), (3, 2, False), (3, 3, True), (5, "X", False), (6, "X", True)],
)
def test_a_ship_enters_if_the_draw_and_the_deck_number_make_six(deck, number, enters):
    t = table(hand="COR", waiting=[BALTIMORE], deck=deck)
    t.play("COR", BALTIMORE, draws=[number])
    assert (BALTIMORE in t.board.ships) == enters


@pytest.mark.rule("11.1b", "2.3d")
def test_an_entry_draw_that_ends_a_deck_counts_the_old_number():
    t = table(hand="COR", waiting=[BALTIMORE], pile=[4])
    t.play("COR", BALTIMORE, draws=[4])
    assert (t.board.deck, t.board.waiting) == (2, (BALTIMORE,))


@pytest.mark.rule("11.1c")
def test_ships_enter_in_order_with_one_attempt_each_a_turn():
    t = table(hand="COR COR COR COR BS", waiting=[BALTIMORE, "Valiant", "Seawolf"])
    assert t.who("COR") == {BALTIMORE}
    t.play("COR", BALTIMORE, draws=[5])
    assert t.who("COR") == {"Valiant"}
    t.play("COR", "Valiant", draws=[4])
    assert t.who("COR") == set()
    t.next_turn()
    assert t.who("COR") == {"Valiant"}


@pytest.mark.rule("11.1d", "11.1e")
def test_an_entry_cannot_be_cancelled_and_uses_only_the_newcomers_action():
    contacts = {(VICTOR, RODGERS): 3}
    t = table(RODGERS, hand="PS COR", red="COR", waiting=[SIMPSON], contacts=contacts)
    t.play("COR", SIMPSON, draws=[5])
    assert (t.log(e.Reacted), t.who("PS")) == ([], {RODGERS})


@pytest.mark.rule("11.1e", "11.2")
def test_a_new_surface_ship_shares_the_forces_contact_and_may_fire_by_battle_stations():
    contacts = {(FORCE, VICTOR): 2, (VICTOR, RODGERS): 3}
    t = table(RODGERS, hand="WL2/2 COR BS", waiting=[SIMPSON], contacts=contacts)
    t.play("COR", SIMPSON, draws=[5])
    assert (t.contacts(), t.contact(VICTOR, SIMPSON)) == (contacts, -1)
    t.play("WL2/2", SIMPSON, draws=[0])
    assert t.hand() == []


@pytest.mark.rule("11.2")
def test_a_new_submarine_starts_at_no_contact_both_ways_and_counts_for_the_refill():
    contacts = {(LA, VICTOR): 2, (VICTOR, LA): 3}
    t = table(hand="COR", waiting=[BALTIMORE], contacts=contacts)
    t.play("COR", BALTIMORE, draws=[5])
    assert t.board.contacts == {
        LA: {VICTOR: 2},
        BALTIMORE: {VICTOR: -1},
        VICTOR: {LA: 3, BALTIMORE: -1},
    }
    t.end()
    assert len(t.hand()) == 5


@pytest.mark.rule("11.3", "13D")
def test_a_side_with_no_ship_in_play_loses_though_another_is_waiting():
    t = staged("13d", "british", hand="WL1/1", contacts={("Swiftsure", "Salta"): 1})
    t.play("WL1/1", "Swiftsure", draws=[7, "sunk"])
    assert (t.board.waiting, t.ending) == (("San Luis",), ("british", "no_ships"))


@pytest.mark.rule("11.1d", "8.2a")
def test_an_entry_may_be_tried_after_the_force_has_moved():
    t = table(RODGERS, hand="COR COR", waiting=[SIMPSON], contacts={(FORCE, VICTOR): 1})
    t.play("COR", FORCE, ("close", VICTOR))
    assert t.who("COR") == {SIMPSON}

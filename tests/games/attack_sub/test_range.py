"""8.0: closing and opening the range."""

import pytest

from searoom.games.attack_sub import events as e
from tests.games.attack_sub.kit import (
    AKULA,
    BALTIMORE,
    FORCE,
    LA,
    RODGERS,
    SIMPSON,
    THEM,
    TRANSPORT,
    UDALOY,
    US,
    VICTOR,
    helo,
    table,
)

CONVOY = [RODGERS, SIMPSON, TRANSPORT]
SHADOWED = {
    (FORCE, VICTOR): 2,
    (FORCE, AKULA): 1,
    (VICTOR, RODGERS): 4,
    (VICTOR, TRANSPORT): 1,
    (AKULA, RODGERS): 1,
}
UNMOVED = {(FORCE, AKULA): 1, (AKULA, RODGERS): 1}


@pytest.mark.rule("8.1")
def test_a_range_play_needs_no_attack_on_its_target():
    t = table(LA, [VICTOR, AKULA], hand="COR", contacts={(LA, VICTOR): 0, (AKULA, LA): 3})
    assert t.ways("COR", LA) == {("close", VICTOR), ("open", VICTOR)}


@pytest.mark.rule("8.1")
def test_contact_on_a_transport_is_enough_against_the_force():
    t = table(VICTOR, CONVOY, hand="COR", contacts={(VICTOR, TRANSPORT): 0})
    assert t.ways("COR", VICTOR) == {("close", FORCE), ("open", FORCE)}


def fleet(hand, **position):
    contacts = {(FORCE, VICTOR): 1}
    return table([RODGERS, SIMPSON, LA], hand=hand, aloft=[RODGERS], contacts=contacts, **position)


@pytest.mark.rule("8.2a")
def test_the_forces_play_takes_the_action_of_every_ship_and_helicopter():
    t = fleet("COR PS")
    assert t.who("COR") == {FORCE}
    t.play("COR", FORCE, ("close", VICTOR))
    assert t.who("PS") == {LA}


@pytest.mark.rule("8.2a")
def test_after_the_forces_play_a_unit_acts_by_battle_stations_but_not_with_another():
    t = fleet("COR COR PS BS BS BS")
    t.play("COR", FORCE, ("close", VICTOR))
    assert (t.who("PS"), t.who("COR")) == ({RODGERS, SIMPSON, helo(RODGERS), LA}, set())
    t.play("PS", SIMPSON, draws=[0])
    assert t.hand() == ["COR", "BS", "BS"]


@pytest.mark.rule("8.2a")
def test_each_unit_that_has_acted_pays_battle_stations_for_the_forces_play():
    for stations, movers in ("BS", set()), ("BS BS BS", {FORCE}):
        t = fleet(f"PS PS COR {stations}")
        t.play("PS", SIMPSON, draws=[0])
        t.play("PS", helo(RODGERS), draws=[0, 7])
        assert t.who("COR") == movers
    t.play("COR", FORCE, ("close", VICTOR))
    assert t.hand() == ["BS"]


@pytest.mark.rule("8.2a")
def test_a_unit_that_has_acted_twice_holds_the_force_back():
    t = fleet("PS WL1/1 COR BS BS BS")
    t.play("PS", SIMPSON, draws=[0])
    t.play("WL1/1", SIMPSON, draws=[0])
    assert t.who("COR") == set()


@pytest.mark.rule("8.2a", "11.1d")
def test_a_new_ship_or_helicopter_pays_nothing_for_the_forces_play():
    t = table(SIMPSON, hand="COR COR HE BS BS", waiting=[RODGERS], contacts={(FORCE, VICTOR): 1})
    t.play("COR", RODGERS, draws=[5])
    t.play("HE", SIMPSON)
    t.play("COR", FORCE, ("close", VICTOR))
    assert t.hand() == ["BS"]


@pytest.mark.rule("8.2b")
@pytest.mark.parametrize(("deed", "boxes"), [("close", 1), ("open", -1)])
def test_between_submarines_only_their_two_markers_move(deed, boxes):
    others = {(LA, AKULA): 1, (AKULA, LA): 1, (BALTIMORE, VICTOR): 1, (VICTOR, BALTIMORE): 1}
    contacts = {(LA, VICTOR): 1, (VICTOR, LA): 3, **others}
    t = table([LA, BALTIMORE], [VICTOR, AKULA], hand="COR", contacts=contacts)
    t.play("COR", LA, (deed, VICTOR))
    assert t.contacts() == {(LA, VICTOR): 1 + boxes, (VICTOR, LA): 3 + boxes, **others}


@pytest.mark.rule("8.3a", "8.4", "4.3a")
@pytest.mark.parametrize(("deed", "after"), [("open", [1, 3, -1, 0]), ("close", [3, 4, 0, 2])])
def test_a_submarine_moves_its_marker_on_every_surface_ship_and_the_forces_on_it(deed, after):
    t = table([VICTOR, AKULA], CONVOY, hand="COR", contacts=SHADOWED)
    t.play("COR", VICTOR, (deed, FORCE))
    assert [t.contact(FORCE, VICTOR), *(t.contact(VICTOR, ship) for ship in CONVOY)] == after
    assert {pair: n for pair, n in t.contacts().items() if VICTOR not in pair} == UNMOVED


@pytest.mark.rule("8.3b", "8.4")
@pytest.mark.parametrize(("deed", "after"), [("open", [1, 3, -1, 1]), ("close", [3, 4, 0, 1])])
def test_the_force_moves_on_one_submarine_and_leaves_its_transports_behind(deed, after):
    t = table(CONVOY, [VICTOR, AKULA], hand="COR", contacts=SHADOWED)
    t.play("COR", FORCE, (deed, VICTOR))
    assert [t.contact(FORCE, VICTOR), *(t.contact(VICTOR, ship) for ship in CONVOY)] == after
    assert {pair: n for pair, n in t.contacts().items() if VICTOR not in pair} == UNMOVED


@pytest.mark.rule("8.5a", "8.5b")
def test_the_named_boat_cancels_and_the_movers_card_and_action_are_spent():
    contacts = {(LA, VICTOR): 1, (VICTOR, LA): 0, (AKULA, LA): 3}
    t = table(LA, [VICTOR, AKULA], hand="PS COR COR", red="COR COR BS", contacts=contacts)
    t.declare("COR", LA, ("close", VICTOR))
    assert t.reds == {(VICTOR, "COR")}
    t.answer((VICTOR, "COR"))
    assert (t.contacts(), t.asking, t.options) == (contacts, (US, "choose_play"), ["end"])
    assert (t.hand(), t.hand(THEM)) == (["PS", "COR"], ["COR", "BS"])


@pytest.mark.rule("8.5a")
@pytest.mark.parametrize(("held", "window"), [(TRANSPORT, False), (SIMPSON, True)])
def test_a_cancel_needs_contact_on_a_moving_warship(held, window):
    t = table(CONVOY, hand="COR", red="COR", contacts={(FORCE, VICTOR): 0, (VICTOR, held): 0})
    t.play("COR", FORCE, ("close", VICTOR))
    assert bool(t.log(e.Reacted)) == window


@pytest.mark.rule("8.5c")
@pytest.mark.parametrize(
    ("defender", "target", "cancels"), [(UDALOY, FORCE, 1), (VICTOR, VICTOR, 2)]
)
def test_a_force_cancels_once_a_turn_and_a_submarine_every_time(defender, target, cancels):
    contacts = {pair: 1 for boat in (LA, BALTIMORE) for pair in [(boat, defender), (target, boat)]}
    t = table([LA, BALTIMORE], defender, hand="COR COR", red="COR COR BS", contacts=contacts)
    t.play("COR", LA, ("close", target), red=[(target, "COR")])
    t.play("COR", BALTIMORE, ("close", target), red=[(target, "COR")] * (cancels - 1))
    assert len(t.log(e.Reacted)) == cancels
    assert t.contact(BALTIMORE, defender) == 3 - cancels
    t.end()
    assert t.asking == (THEM, "choose_play")


@pytest.mark.rule("8.5c")
def test_a_force_that_cancelled_may_still_move_in_its_own_turn():
    t = table(LA, UDALOY, hand="COR", red="COR COR", contacts={(LA, UDALOY): 1, (FORCE, LA): 1})
    t.play("COR", LA, ("open", FORCE), red=[(FORCE, "COR")])
    t.end()
    assert t.who("COR") == {FORCE}


@pytest.mark.rule("8.5d")
@pytest.mark.parametrize("card", ["AS", "PS", "WL1/1"])
def test_a_range_card_answers_nothing_else(card):
    t = table(hand=card, red="COR", contacts={(LA, VICTOR): 1, (VICTOR, LA): 1})
    t.declare(card, LA)
    assert t.options == ["done"]

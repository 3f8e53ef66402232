"""4.0: searches and passive sonar."""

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
    UDALOY,
    VICTOR,
    helo,
    table,
)


@pytest.mark.rule("4.1a", "4.22a")
@pytest.mark.parametrize(("number", "contact"), [(3, -1), (4, 0), (7, 0)])
def test_a_search_that_reaches_the_detection_value_gains_one_box(number, contact):
    t = table(hand="PS")
    t.play("PS", LA, draws=[number])
    assert t.contact(LA, VICTOR) == contact


@pytest.mark.rule("4.1a")
def test_a_search_uses_the_current_sensor_and_detection_values():
    t = table(hand="PS", state_of={LA: {"sensor_hits": 2}, VICTOR: {"damaged": True}})
    t.play("PS", LA, draws=[5])
    assert (t.needed, t.contact(LA, VICTOR)) == (6 - 1, 0)


@pytest.mark.rule("4.1b")
def test_one_card_draws_for_each_named_ship_in_order():
    t = table(LA, [VICTOR, AKULA, ALFA], hand="PS")
    assert len(t.ways("PS", LA)) == 3 + 6 + 6
    t.play("PS", LA, AKULA, VICTOR, draws=[4, 4])
    assert [(d.subject, d.needs) for d in t.log(e.Drew)] == [(AKULA, 5), (VICTOR, 4)]
    assert t.contacts() == {(LA, VICTOR): 0}


@pytest.mark.rule("4.2a", "4.21a")
@pytest.mark.parametrize(
    ("card", "mode", "needed"),
    [("AS", "ping", 3), ("APS", "ping", 3), ("APS", "listen", 4), ("PS", "listen", 4)],
)
def test_active_sonar_adds_one(card, mode, needed):
    t = table(hand=card)
    assert len(t.ways(card, LA)) == (2 if card == "APS" else 1)
    t.play(card, LA, mode, draws=[3])
    assert (t.needed, t.contact(LA, VICTOR)) == (needed, 0 if mode == "ping" else -1)


@pytest.mark.rule("4.2a", "4.21a")
def test_in_the_enemys_turn_a_two_way_card_is_passive_and_an_active_one_useless():
    t = table(hand="AS", red="AS APS")
    t.declare("AS", LA)
    assert t.reds == {(VICTOR, "APS")}
    t.react((VICTOR, "APS"), draws=[0])
    assert t.contacts() == {(VICTOR, LA): 0}


@pytest.mark.rule("4.2b")
@pytest.mark.parametrize(("card", "answer"), [("AS", "turn_away"), ("WL1/1", "noisemaker")])
def test_no_sonar_answers_a_helicopter(card, answer):
    red = "PS APS turn_away noisemaker"
    t = table(UDALOY, LA, hand=card, red=red, aloft=[UDALOY], contacts={(FORCE, LA): 1})
    t.declare(card, helo(UDALOY))
    assert t.reds == {(LA, answer)}


@pytest.mark.rule("4.21b", "3.2b")
def test_any_enemy_unit_may_answer_a_ping_but_only_a_target_may_hide():
    t = table(LA, [UDALOY, MOSKVA, VICTOR], hand="AS", red="PS turn_away", aloft=[MOSKVA])
    t.declare("AS", LA, UDALOY)
    listeners = {(unit, "PS") for unit in (UDALOY, MOSKVA, VICTOR, helo(MOSKVA))}
    assert t.reds == {(UDALOY, "turn_away"), *listeners}


@pytest.mark.rule("4.22a")
@pytest.mark.parametrize("card", ["PS", "APS"])
def test_no_sonar_answers_a_passive_search(card):
    t = table(hand=card, red="PS APS turn_away")
    t.declare(card, LA, "listen")
    assert t.reds == {(VICTOR, "turn_away")}


@pytest.mark.rule("4.22b")
def test_a_red_sonar_gains_a_box_on_that_searcher_alone_whatever_is_drawn():
    t = table([RODGERS, SIMPSON], hand="AS AS", red="PS DC")
    t.play("AS", RODGERS, red=[(VICTOR, "PS")], draws=["X"])
    assert t.contacts() == {(VICTOR, RODGERS): 0}
    t.declare("AS", SIMPSON)
    assert t.reds == set()


@pytest.mark.rule("4.22c", "4.3a")
def test_a_forces_sonars_stack_as_far_as_contact_four():
    t = table(
        LA, [UDALOY, MOSKVA], hand="AS", red="PS PS PS", aloft=[MOSKVA], contacts={(FORCE, LA): 2}
    )
    t.declare("AS", LA, UDALOY)
    t.answer((UDALOY, "PS"), (helo(MOSKVA), "PS"), draws=[0])
    assert (t.contact(FORCE, LA), t.hand(THEM), t.aloft) == (4, ["PS"], [helo(MOSKVA)])


@pytest.mark.rule("4.3a")
def test_a_ship_at_contact_four_cannot_be_searched_for():
    t = table(LA, [VICTOR, AKULA], hand="PS", contacts={(LA, VICTOR): 4, (LA, AKULA): 3})
    assert t.ways("PS", LA) == {("listen", AKULA)}


@pytest.mark.rule("4.3b")
def test_a_card_with_no_function_cannot_be_played():
    hand = "AS PS turn_away noisemaker DC T HE BS"
    assert table(hand=hand, contacts={(LA, VICTOR): 4}).options == ["end"]
    t = table(hand="COR", contacts={(LA, VICTOR): 4, (VICTOR, LA): 4})
    assert t.ways("COR", LA) == {("open", VICTOR)}


@pytest.mark.rule("4.3b")
def test_a_hopeless_search_is_legal_and_a_value_may_fall_below_zero():
    t = table(hand="PS", state_of={LA: {"sensor_hits": 2, "sensor_fault": 2}})
    t.play("PS", LA, draws=[7])
    assert (t.needed, t.contacts()) == (7 + 1, {})


@pytest.mark.rule("4.4a")
def test_a_submarine_shares_no_contact_with_boats_or_ships():
    t = table([LA, BALTIMORE, RODGERS], hand="PS WL1/1", contacts={(LA, VICTOR): 0})
    t.play("PS", LA, draws=[7])
    assert (t.contacts(), t.who("WL1/1")) == ({(LA, VICTOR): 1}, set())


@pytest.mark.rule("4.4b", "10.2a")
def test_a_gain_by_a_helicopter_serves_every_surface_ship():
    t = table(
        [RODGERS, SIMPSON, LA], hand="PS WL1/1", aloft=[SIMPSON], contacts={(FORCE, VICTOR): 0}
    )
    t.play("PS", helo(SIMPSON), draws=[5, 7])
    assert (t.contacts(), t.who("WL1/1")) == ({(FORCE, VICTOR): 1}, {RODGERS, SIMPSON})


@pytest.mark.rule("4.22c", "3.2b")
def test_other_red_cards_leave_the_force_free_to_gain_its_last_box():
    contacts = {(FORCE, LA): 3, (VICTOR, LA): 3}
    t = table(LA, [UDALOY, MOSKVA, VICTOR], hand="AS", red="PS PS turn_away", contacts=contacts)
    t.declare("AS", LA, UDALOY)
    t.pick((UDALOY, "turn_away"), (VICTOR, "PS"))
    assert t.reds == {(MOSKVA, "PS")}

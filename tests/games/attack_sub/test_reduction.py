"""5.0: contact reduction and playing dead."""

import pytest

from searoom.games.attack_sub import events as e
from tests.games.attack_sub.kit import (
    AKULA,
    BALTIMORE,
    FORCE,
    LA,
    THEM,
    UDALOY,
    US,
    VICTOR,
    helo,
    label,
    table,
)

DEAD = {"playing_dead": True}


@pytest.mark.rule("5.1", "5.2", "4.3a")
@pytest.mark.parametrize(
    ("card", "need"),
    [("surface_noise", 4), ("turn_away", 3), ("thermal_layer", 3), ("silent_running", 2)],
)
def test_a_draw_of_the_cards_number_lowers_every_marker_on_the_ship(card, need):
    others = {(LA, VICTOR): 2, (VICTOR, BALTIMORE): 2}
    contacts = {(VICTOR, LA): 3, (FORCE, LA): 0, **others}
    for number, after in (need - 1, contacts), (need, {(VICTOR, LA): 2, **others}):
        t = table([LA, BALTIMORE], [VICTOR, AKULA, UDALOY], hand=card, contacts=contacts)
        t.play(card, LA, draws=[number])
        assert (t.contacts(), t.contact(AKULA, LA)) == (after, -1)


@pytest.mark.rule("5.1", "5.3a")
@pytest.mark.parametrize(
    ("card", "penalty"),
    [("surface_noise", 1), ("turn_away", 1), ("thermal_layer", 2), ("silent_running", 3)],
)
def test_a_red_card_shields_one_ship_for_the_rest_of_the_turn(card, penalty):
    t = table([LA, BALTIMORE], [VICTOR, AKULA], hand="PS PS PS", red=card)
    t.play("PS", LA, VICTOR, AKULA, red=[(VICTOR, card)], draws=[0, 0])
    t.play("PS", BALTIMORE, VICTOR, draws=[0])
    t.next_turn()
    t.play("PS", LA, VICTOR, draws=[0])
    assert [draw.needs for draw in t.log(e.Drew)] == [4 + penalty, 5, 4 + penalty, 4]


@pytest.mark.rule("5.3b")
def test_a_ship_plays_one_red_reduction_a_turn_even_with_battle_stations():
    t = table([LA, BALTIMORE], [VICTOR, AKULA], hand="PS PS", red="turn_away thermal_layer BS")
    t.declare("PS", LA, VICTOR, AKULA)
    t.pick((VICTOR, "turn_away"))
    assert t.reds == {(AKULA, "thermal_layer")}
    t.react(draws=[0, 0])
    t.declare("PS", BALTIMORE, VICTOR, AKULA)
    assert t.reds == {(AKULA, "thermal_layer")}


@pytest.mark.rule("5.4")
def test_a_surface_ship_cannot_use_a_submarines_reduction():
    cards = "surface_noise turn_away thermal_layer silent_running"
    t = table(UDALOY, LA, hand=cards, contacts={(LA, UDALOY): 1})
    assert list(map(label, t.options)) == ["end", "surface_noise", "turn_away"]
    t = table(LA, UDALOY, hand="PS", red=cards)
    t.declare("PS", LA)
    assert t.reds == {(UDALOY, "surface_noise"), (UDALOY, "turn_away")}


@pytest.mark.rule("5.5a", "5.5b")
@pytest.mark.parametrize("result", ["dud", "S"])
@pytest.mark.parametrize("dead", [False, True])
def test_a_boat_that_survives_a_hit_may_play_dead_and_drop_every_marker_on_it(result, dead):
    contacts = {(LA, VICTOR): 2, (BALTIMORE, VICTOR): 1, (VICTOR, LA): 3}
    t = table([LA, BALTIMORE], hand="WL1/1", contacts=contacts)
    t.play("WL1/1", LA, draws=[7, result])
    assert t.asking == (THEM, "play_dead")
    t.answer(dead)
    assert t.ship(VICTOR).playing_dead == dead
    assert t.contacts() == {(LA, VICTOR): 2 - dead, (BALTIMORE, VICTOR): 1 - dead, (VICTOR, LA): 3}


@pytest.mark.rule("5.5a", "5.5b")
@pytest.mark.parametrize(
    ("target", "state", "draws"),
    [(VICTOR, {}, [0]), (VICTOR, DEAD, [7, "S"]), (UDALOY, {}, [7, "S"])],
)
def test_playing_dead_is_not_offered_after_a_miss_or_twice_or_to_a_ship(target, state, draws):
    t = table(LA, target, hand="WL1/1", contacts={(LA, target): 2}, state_of={target: state})
    t.play("WL1/1", LA, draws=draws)
    assert (t.asking, t.contact(LA, target)) == ((US, "choose_play"), 2)


@pytest.mark.rule("5.5a")
def test_the_choice_to_play_dead_comes_before_the_helicopters_check():
    t = table(UDALOY, LA, hand="WL1/1", aloft=[UDALOY], contacts={(FORCE, LA): 1})
    t.play("WL1/1", helo(UDALOY), draws=[7, "dud"])
    t.answer(True, draws=[0])
    assert t.aloft == []


@pytest.mark.rule("5.5c", "3.6a")
def test_a_boat_playing_dead_takes_no_action():
    t = table(
        hand="PS WL1/1 turn_away COR DC T BS",
        contacts={(LA, VICTOR): 2, (VICTOR, LA): 2},
        state_of={LA: {**DEAD, "sensor_hits": 1, "attack_fault": 1}},
    )
    assert t.options == ["end", "wake", "lie_still"]


@pytest.mark.rule("5.5c")
def test_a_boat_playing_dead_adds_nothing_to_the_hand():
    t = table([LA, BALTIMORE], state_of={LA: DEAD})
    t.end()
    assert len(t.hand()) == 4


@pytest.mark.rule("5.5d")
def test_a_boat_playing_dead_has_only_its_quiet_red_cards():
    red = "PS APS surface_noise turn_away thermal_layer silent_running noisemaker COR"
    position = {
        "hand": "AS WL1/1 COR",
        "red": red,
        "contacts": {(LA, VICTOR): 1, (VICTOR, LA): 1},
        "state_of": {VICTOR: DEAD},
    }
    t = table(**position)
    t.declare("AS", LA)
    assert {card for _, card in t.reds} == {"PS", "APS", "surface_noise", "thermal_layer"}
    t = table(**position)
    t.declare("WL1/1", LA)
    assert {card for _, card in t.reds} == {"PS", "APS"}
    t = table(**position)
    t.play("COR", LA, ("close", VICTOR))
    assert t.log(e.Reacted) == []


@pytest.mark.rule("5.5e", "9.5")
@pytest.mark.parametrize(("number", "fall"), [("X", 0), (3, 0), (4, 1)])
def test_one_free_draw_a_turn_lowers_the_markers_and_leaves_the_discard(number, fall):
    contacts = {(VICTOR, LA): 3, (AKULA, LA): 1}
    t = table(LA, [VICTOR, AKULA], hand="DC", contacts=contacts, state_of={LA: DEAD})
    t.play("lie_still", LA, draws=[number])
    assert t.contacts() == {(VICTOR, LA): 3 - fall, (AKULA, LA): 1 - fall}
    assert (t.options, t.faults(LA)) == (["end"], (0, 0))
    t.next_turn()
    assert label(t.log(e.Discarded)[0].top) == "DC"
    assert t.options == ["end", "wake", "lie_still"]


@pytest.mark.rule("5.5e")
def test_a_boat_that_nobody_holds_has_nothing_to_draw_for():
    assert table(state_of={LA: DEAD}).options == ["end", "wake"]


@pytest.mark.rule("5.5f")
def test_a_boat_may_wake_instead_and_act_at_once():
    t = table(hand="WL1/1", contacts={(LA, VICTOR): 1, (VICTOR, LA): 1}, state_of={LA: DEAD})
    t.play("wake", LA)
    assert list(map(label, t.options)) == ["end", "WL1/1"]
    t.play("WL1/1", LA, draws=[0])
    t.end()
    assert len(t.hand()) == 4


@pytest.mark.rule("5.5f", "3.4a")
def test_waking_is_no_action():
    t = table(hand="DC", state_of={LA: DEAD})
    t.play("wake", LA)
    t.answer("end")
    assert t.asking == (US, "discard")

"""3.2 and 3.6: the reaction window, and how many red cards it allows."""

import pytest

from searoom.games.attack_sub import events as e
from tests.games.attack_sub.kit import (
    AKULA,
    ALFA,
    BALTIMORE,
    LA,
    THEM,
    UDALOY,
    US,
    VICTOR,
    helo,
    table,
)


def attacked(red, lock_ons=("WL1/1",), them=VICTOR, **position):
    t = table(LA, them, hand=" ".join(lock_ons), red=red, contacts={(LA, VICTOR): 2}, **position)
    t.declare(lock_ons[0], LA, *lock_ons[1:])
    return t


@pytest.mark.rule("3.2a")
@pytest.mark.parametrize(("card", "kept"), [("PS", "turn_away"), ("turn_away", "PS")])
def test_a_pinged_ship_plays_one_card_of_the_two_kinds(card, kept):
    t = table(hand="AS", red="PS turn_away")
    t.declare("AS", LA)
    assert t.reds == {(VICTOR, "PS"), (VICTOR, "turn_away")}
    t.answer((VICTOR, card), draws=[0])
    assert (t.asking, t.hand(THEM)) == ((US, "choose_play"), [kept])


@pytest.mark.rule("3.2b", "6.8a")
def test_each_bystander_plays_one_passive_sonar_however_many_lock_ons_there_are():
    t = attacked("PS PS PS noisemaker BS", ["WL1/1", "WL2/1"], [VICTOR, AKULA, ALFA])
    assert t.reds == {(VICTOR, "noisemaker"), (VICTOR, "PS"), (AKULA, "PS"), (ALFA, "PS")}
    t.pick((AKULA, "PS"))
    assert t.reds == {(VICTOR, "noisemaker"), (VICTOR, "PS"), (ALFA, "PS")}
    t.react((ALFA, "PS"), draws=[0])
    assert t.contacts() == {(LA, VICTOR): 2, (AKULA, LA): 0, (ALFA, LA): 0}


@pytest.mark.rule("3.2c")
def test_one_window_follows_the_whole_declaration_and_is_not_itself_answered():
    t = table(LA, [VICTOR, AKULA], hand="APS PS turn_away", red="PS turn_away turn_away")
    t.declare("APS", LA, "ping", AKULA, VICTOR)
    assert (t.about.action.deed, t.about.action.targets) == ("ping", (AKULA, VICTOR))
    assert t.log(e.Drew) == []
    t.react((AKULA, "PS"), draws=[0, 0])
    assert [type(event) for event in t.log()] == [e.Acted, e.Reacted, e.ContactMoved] + [e.Drew] * 2
    assert t.asking == (US, "choose_play")


@pytest.mark.rule("3.6d")
def test_battle_stations_adds_one_evasion_of_another_name():
    t = attacked("noisemaker noisemaker high_speed_turn decoy BS BS")
    t.pick((VICTOR, "noisemaker"))
    assert t.reds == {(VICTOR, "high_speed_turn"), (VICTOR, "decoy")}
    t.answer((VICTOR, "high_speed_turn"), draws=[7])
    assert (t.needed, t.hand(THEM)) == (8 - 1 - 2 + 2 + 1, ["noisemaker", "decoy", "BS"])


@pytest.mark.rule("3.6d", "7.1")
def test_two_matching_evasions_against_two_lock_ons_need_no_battle_stations():
    t = attacked("noisemaker noisemaker noisemaker decoy BS", ["WL1/1", "WL2/1"])
    t.pick((VICTOR, "noisemaker"), (VICTOR, "noisemaker"))
    assert t.reds == {(VICTOR, "decoy")}
    t.react(draws=[0])
    assert (t.needed, t.hand(THEM)) == (8 - 3 - 2 + 4, ["noisemaker", "decoy", "BS"])


@pytest.mark.rule("3.6d")
def test_battle_stations_allows_both_answers_to_a_ping_but_not_two_sonars():
    t = table(hand="AS", red="PS APS turn_away BS")
    t.declare("AS", LA)
    t.pick((VICTOR, "PS"))
    assert t.reds == {(VICTOR, "turn_away")}
    t.react((VICTOR, "turn_away"), draws=[0])
    assert (t.needed, t.contact(VICTOR, LA), t.hand(THEM)) == (7 - 3 - 1 + 1, 0, ["APS"])


@pytest.mark.rule("3.6a", "3.6d")
def test_a_defender_uses_battle_stations_once_a_turn():
    t = table(
        [LA, BALTIMORE],
        hand="WL1/1 WL1/1",
        red="noisemaker noisemaker decoy decoy BS BS",
        contacts={(LA, VICTOR): 1, (BALTIMORE, VICTOR): 1},
    )
    t.play("WL1/1", LA, red=[(VICTOR, "noisemaker"), (VICTOR, "decoy")], draws=[0])
    t.declare("WL1/1", BALTIMORE)
    t.answer((VICTOR, "noisemaker"), draws=[0])
    assert (t.asking, t.hand(THEM)) == ((US, "choose_play"), ["decoy", "BS"])


@pytest.mark.rule("3.6d", "5.5d")
def test_a_boat_playing_dead_cannot_use_battle_stations():
    t = table(hand="AS", red="PS surface_noise BS", state_of={VICTOR: {"playing_dead": True}})
    t.declare("AS", LA)
    t.answer((VICTOR, "PS"), draws=[0])
    assert (t.asking, t.hand(THEM)) == ((US, "choose_play"), ["surface_noise", "BS"])


@pytest.mark.rule("3.2b", "3.6d")
def test_battle_stations_gives_a_listening_helicopter_no_second_card():
    t = table(LA, UDALOY, hand="AS", red="PS APS BS", aloft=[UDALOY])
    t.declare("AS", LA)
    t.pick((helo(UDALOY), "PS"))
    assert t.reds == {(UDALOY, "APS")}

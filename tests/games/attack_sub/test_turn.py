"""3.0: the turn, discards, refills and Battle Stations in one's own turn."""

import pytest

from searoom.games.attack_sub import events as e
from tests.games.attack_sub.kit import (
    AKULA,
    BALTIMORE,
    FORCE,
    LA,
    MOSKVA,
    THEM,
    UDALOY,
    US,
    VICTOR,
    helo,
    label,
    table,
)


@pytest.mark.rule("3.1a")
def test_each_unit_acts_once_in_any_order_and_then_the_turn_passes():
    t = table([LA, BALTIMORE], hand="PS PS PS")
    assert t.who("PS") == {LA, BALTIMORE}
    t.play("PS", BALTIMORE, draws=[4])
    assert (t.contact(BALTIMORE, VICTOR), t.who("PS")) == (0, {LA})
    t.play("PS", LA, draws=[0])
    assert t.options == ["end"]
    t.end()
    assert t.asking == (THEM, "choose_play")
    t.end()
    assert t.who("PS") == {LA, BALTIMORE}


@pytest.mark.rule("3.1b")
def test_a_helicopter_only_searches_and_attacks():
    hand = "PS WL1/1 turn_away DC T HE COR"
    t = table(
        MOSKVA,
        LA,
        hand=hand,
        aloft=[MOSKVA],
        contacts={(FORCE, LA): 1, (LA, MOSKVA): 1},
        state_of={MOSKVA: {"sensor_hits": 1, "sensor_fault": 1}},
    )
    usable = [card for card in [*hand.split(), "repair"] if helo(MOSKVA) in t.who(card)]
    assert usable == ["PS", "WL1/1"]


@pytest.mark.rule("3.1c")
def test_the_discard_comes_before_the_checks_and_they_before_the_refill():
    t = table(UDALOY, LA, hand="DC", aloft=[UDALOY])
    t.game.answer("end")
    t.answer("DC")
    assert [type(event) for event in t.log()] == [e.Discarded, e.Refilled, e.TurnBegan]
    t = table(UDALOY, LA, hand="PS", aloft=[UDALOY])
    t.play("PS", UDALOY, draws=["HE2"])
    t.end(draws=[2])
    ending = [e.Drew, e.HelicopterLost, e.Refilled, e.TurnBegan]
    assert [type(event) for event in t.log()[-4:]] == ending
    assert len(t.hand()) == 4


@pytest.mark.rule("3.1c")
def test_the_weather_draw_comes_between_the_discard_and_the_refill():
    t = table(UDALOY, LA, hand="PS", aloft=[UDALOY])
    t.play("PS", helo(UDALOY), draws=[0, "X"])
    t.next_turn()
    t.end(draws=[0])
    assert [type(event) for event in t.log()[-4:]] == [e.Discarded, e.Drew, e.Refilled, e.TurnBegan]


@pytest.mark.rule("3.1d", "13.5a")
def test_victory_stops_play_before_even_a_helicopter_check():
    t = table(UDALOY, LA, hand="WL2/1 PS", aloft=[UDALOY], contacts={(FORCE, LA): 1})
    t.play("WL2/1", helo(UDALOY), draws=[4, "sunk"])
    assert (t.ending, t.game.question, t.hand()) == ((US, "no_ships"), None, ["PS"])


@pytest.mark.rule("3.1e")
def test_time_runs_out_at_the_end_of_the_turn_in_which_deck_eleven_begins():
    t = table([LA, BALTIMORE], hand="PS PS", deck=10, pile=[0])
    t.play("PS", LA, draws=[0])
    assert (t.board.deck, t.who("PS")) == (11, {BALTIMORE})
    t.end()
    assert t.ending == (None, "time")
    t = table(deck=9, pile=[0])
    t.end()
    assert (t.board.deck, t.ending) == (10, None)


@pytest.mark.rule("3.4a")
def test_an_idle_side_discards_from_one_card_to_all():
    t = table(hand="PS DC T")
    t.answer("end")
    assert list(map(label, t.options)) == ["PS", "DC", "T"]
    t.answer("DC")
    assert list(map(label, t.options)) == ["done", "PS", "T"]
    t.answer("T", "PS")
    assert (t.last(e.Discarded).count, t.hand()) == (3, ["AS"] * 4)


@pytest.mark.rule("3.4a")
def test_an_empty_hand_discards_nothing():
    t = table()
    t.answer("end")
    assert (t.asking, t.log(e.Discarded)) == ((THEM, "choose_play"), [])


@pytest.mark.rule("3.4a")
def test_a_red_card_is_no_action():
    t = table(hand="AS", red="PS DC")
    t.play("AS", LA, red=[(VICTOR, "PS")], draws=[0])
    t.end()
    t.answer("end")
    assert t.asking == (THEM, "discard")


@pytest.mark.rule("3.4b", "3.6e")
@pytest.mark.parametrize("play", [("PS", LA), ("repair", LA), ("COR", BALTIMORE)])
def test_any_action_bars_discarding_even_with_battle_stations_in_hand(play):
    t = table(hand="PS COR BS DC", waiting=[BALTIMORE], state_of={LA: {"attack_fault": 1}})
    t.play(*play, draws=[0])
    t.answer("end")
    assert (t.asking, t.log(e.Discarded)) == ((THEM, "choose_play"), [])


@pytest.mark.rule("3.5a")
def test_a_hand_is_refilled_only_at_the_end_of_its_own_turn():
    t = table(hand="AS DC", red="PS T T T")
    t.play("AS", LA, red=[(VICTOR, "PS")], draws=[0])
    assert t.known(None).hand_sizes == (1, 3)
    t.end()
    assert t.known(None).hand_sizes == (4, 3)
    t.end()
    assert t.known(None).hand_sizes == (4, 4)


@pytest.mark.rule("3.5b")
def test_an_oversized_hand_is_kept_and_draws_nothing():
    t = table(hand="PS DC DC DC T T T")
    t.play("PS", LA, draws=[0])
    t.end()
    assert t.hand() == ["DC"] * 3 + ["T"] * 3


@pytest.mark.rule("3.6a")
def test_battle_stations_is_spent_with_a_second_action_and_buys_no_third():
    t = table(hand="PS WL1/1 COR BS BS", contacts={(LA, VICTOR): 0})
    assert t.who("BS") == set()
    t.play("COR", LA, ("close", VICTOR))
    assert t.hand() == ["PS", "WL1/1", "BS", "BS"]
    t.play("WL1/1", LA, draws=[0])
    assert (t.hand(), t.options) == (["PS", "BS"], ["end"])
    assert list(map(label, t.last(e.Acted).stations)) == ["BS"]


@pytest.mark.rule("3.6a")
def test_without_battle_stations_there_is_no_second_action():
    t = table(hand="PS WL1/1", contacts={(LA, VICTOR): 1})
    t.play("PS", LA, draws=[0])
    assert t.options == ["end"]


@pytest.mark.rule("3.6a")
def test_a_helicopter_may_use_battle_stations():
    t = table(MOSKVA, LA, hand="PS WL1/1 BS", aloft=[MOSKVA], contacts={(FORCE, LA): 0})
    t.play("PS", helo(MOSKVA), draws=[6, 3])
    t.play("WL1/1", helo(MOSKVA), draws=[0, 3])
    assert t.hand() == []


@pytest.mark.rule("3.6b", "6.3")
@pytest.mark.parametrize(
    ("first", "choices", "draws", "second"),
    [
        ("AS", [VICTOR], [0], "PS"),
        ("turn_away", [], [0], "surface_noise"),
        ("WL1/1", [VICTOR], [0], "WL2/1"),
        ("COR", [("close", VICTOR)], [], "COR"),
        ("DC", [], [], "DC"),
    ],
)
def test_the_second_action_must_be_of_another_kind(first, choices, draws, second):
    t = table(
        LA,
        [VICTOR, AKULA],
        hand=f"{first} {second} BS T",
        contacts={(LA, VICTOR): 1, (LA, AKULA): 1, (VICTOR, LA): 1},
        state_of={LA: {"sensor_hits": 2, "attack_fault": 1}},
    )
    assert t.who(second) == {LA}
    t.play(first, LA, *choices, draws=draws)
    assert (t.who(second), t.who("T")) == (set(), {LA})


@pytest.mark.rule("3.6b")
def test_battle_stations_does_not_launch_two_helicopters():
    t = table(MOSKVA, LA, hand="HE HE BS")
    t.play("HE", MOSKVA)
    assert t.options == ["end"]


@pytest.mark.rule("3.6c")
@pytest.mark.parametrize(("first", "other", "draws"), [("repair", "T", [0]), ("T", "repair", [])])
def test_a_second_repair_is_to_the_other_system_or_by_the_other_method(first, other, draws):
    t = table(hand="T T BS", state_of={LA: {"sensor_fault": 2, "attack_fault": 2}})
    t.play(first, LA, "sensor", draws=draws)
    assert t.ways(first, LA) == {("repair", "attack")}
    assert t.ways(other, LA) == {("repair", "attack"), ("repair", "sensor")}

"""10.0: helicopters and the weather."""

import pytest

from searoom.games.attack_sub import events as e
from tests.games.attack_sub.kit import (
    AKULA,
    BALTIMORE,
    FORCE,
    LA,
    MOSKVA,
    RODGERS,
    SIMPSON,
    THEM,
    UDALOY,
    US,
    VICTOR,
    helo,
    label,
    staged,
    table,
)

FIRST, SECOND, THIRD = (helo(MOSKVA, number) for number in (1, 2, 3))


def checked(t):
    return [draw.subject for draw in t.log(e.Drew) if draw.purpose == "check"]


@pytest.mark.rule("10.1a", "10.1b", "10.2b")
def test_a_launch_is_the_ships_action_and_the_helicopter_acts_from_the_next_turn():
    t = table([RODGERS, "Virginia", LA], hand="PS HE")
    assert t.who("HE") == {RODGERS}
    t.play("HE", RODGERS)
    assert (t.aloft, t.who("PS"), t.known(None).discards) == ([helo(RODGERS)], {"Virginia", LA}, 0)
    t.end()
    assert len(t.hand()) == 3 + 3 + 1
    t.end()
    assert helo(RODGERS) in t.who("PS")


@pytest.mark.rule("10.1b")
def test_battle_stations_does_not_hurry_a_new_helicopter():
    t = table(RODGERS, hand="PS HE BS")
    t.play("HE", RODGERS)
    assert t.who("PS") == {RODGERS}


@pytest.mark.rule("10.2a", "13.2a")
@pytest.mark.parametrize(("card", "needed"), [("PS", 6), ("AS", 5), ("WL1/1", 5)])
def test_a_helicopter_has_values_of_two_whatever_the_state_of_its_ship(card, needed):
    worn = {MOSKVA: {"sensor_hits": 3, "attack_hits": 2, "sensor_fault": 2}}
    t = table(MOSKVA, LA, hand=card, aloft=[MOSKVA], contacts={(FORCE, LA): 1}, state_of=worn)
    t.play(card, FIRST, draws=[0, 7])
    assert t.log(e.Drew)[0].needs == needed


@pytest.mark.rule("10.2b")
def test_a_new_helicopter_may_listen_in_the_enemys_turn_with_no_check():
    t = table(RODGERS, hand="PS HE", red="AS")
    t.play("HE", RODGERS)
    t.end()
    t.play("AS", VICTOR, red=[(helo(RODGERS), "PS")], draws=[0])
    t.end()
    assert (t.contacts(), checked(t)) == ({(FORCE, VICTOR): 0}, [])


@pytest.mark.rule("10.3a")
@pytest.mark.parametrize(("parent", "duration"), [(RODGERS, 2), (UDALOY, 3), ("Tallin", 4)])
def test_one_check_follows_a_search_and_the_duration_number_passes_it(parent, duration):
    for number, aloft in (duration - 1, []), (duration, [helo(parent)]):
        t = table(parent, [VICTOR, AKULA], hand="PS", aloft=[parent])
        t.play("PS", helo(parent), VICTOR, AKULA, draws=[0, 0, number])
        assert t.aloft == aloft


@pytest.mark.rule("10.3b")
def test_udaloy_replaces_a_helicopter_that_fails_its_check():
    t = table(UDALOY, LA, hand="PS PS HE", aloft=[UDALOY])
    assert t.who("HE") == set()
    t.play("PS", helo(UDALOY), draws=[0, 1])
    assert t.aloft == []
    t.play("HE", UDALOY)
    assert (t.aloft, t.options) == ([helo(UDALOY)], ["end"])


@pytest.mark.rule("3.3", "10.31a")
@pytest.mark.parametrize(
    ("unit", "draws"), [(MOSKVA, ["HE5"]), (FIRST, [0, "HE5"]), (VICTOR, ["HE5"])]
)
def test_a_helicopter_card_as_any_random_number_brings_checks_at_the_end(unit, draws):
    t = table([MOSKVA, VICTOR], LA, hand="PS", aloft=[MOSKVA] * 2)
    t.play("PS", unit, draws=draws)
    t.end(draws=[2, 3])
    assert t.aloft == [SECOND]


@pytest.mark.rule("3.3")
def test_the_enemys_helicopter_card_brings_no_checks():
    t = table(LA, MOSKVA, hand="PS", aloft=[MOSKVA])
    t.play("PS", LA, draws=["HE5"])
    t.next_turn()
    assert checked(t) == []


@pytest.mark.rule("10.31a")
def test_a_helicopter_card_as_a_hit_result_brings_no_checks():
    t = table(UDALOY, LA, hand="WL1/1", aloft=[UDALOY], contacts={(FORCE, LA): 1})
    t.play("WL1/1", UDALOY, draws=[7, "AA"])
    assert label(t.last(e.WasHit).card) == "HE"
    t.answer(False)
    t.end()
    assert checked(t) == []


@pytest.mark.rule("10.31a")
def test_a_helicopter_card_drawn_with_none_aloft_brings_no_checks():
    t = table([MOSKVA, UDALOY], LA, hand="PS HE")
    t.play("PS", UDALOY, draws=["HE5"])
    t.play("HE", MOSKVA)
    t.end()
    assert checked(t) == []


@pytest.mark.rule("10.31b")
@pytest.mark.parametrize("red", [[], [(LA, "COR")]])
def test_the_forces_range_play_brings_checks_even_if_cancelled(red):
    contacts = {(FORCE, LA): 1, (LA, MOSKVA): 1}
    t = table(MOSKVA, LA, hand="COR", red="COR", aloft=[MOSKVA], contacts=contacts)
    t.play("COR", FORCE, ("close", LA), red=red)
    t.end(draws=[2])
    assert t.aloft == []


@pytest.mark.rule("10.31b")
def test_the_forces_cancel_brings_checks_at_the_end_of_the_enemys_turn():
    contacts = {(FORCE, LA): 1, (LA, MOSKVA): 1}
    t = table(LA, MOSKVA, hand="COR", red="COR", aloft=[MOSKVA], contacts=contacts)
    t.play("COR", LA, ("close", FORCE), red=[(FORCE, "COR")])
    t.end(draws=[3])
    t.end()
    assert (checked(t), t.last(e.Drew).seat) == ([FIRST], THEM)


@pytest.mark.rule("10.31b")
def test_a_submarines_or_a_reinforcements_range_card_brings_no_checks():
    contacts = {(VICTOR, LA): 1}
    t = table(
        [MOSKVA, VICTOR], LA, hand="COR COR", waiting=[UDALOY], aloft=[MOSKVA], contacts=contacts
    )
    t.play("COR", VICTOR, ("close", LA))
    t.play("COR", UDALOY, draws=[7])
    t.end()
    assert checked(t) == []


@pytest.mark.rule("10.31c")
def test_each_helicopter_checks_once_at_the_end_the_newest_last():
    t = table([MOSKVA, UDALOY], [LA, BALTIMORE], hand="PS HE", aloft=[MOSKVA] * 2)
    t.play("PS", UDALOY, LA, BALTIMORE, draws=["HE4", "HE5"])
    t.play("HE", MOSKVA)
    t.end(draws=["HE6", 7, 7])
    t.next_turn()
    assert checked(t) == t.aloft == [FIRST, SECOND, THIRD]


@pytest.mark.rule("10.32a")
def test_an_x_on_a_check_grounds_every_helicopter_and_bars_launching():
    t = table([MOSKVA, UDALOY], LA, hand="PS HE", aloft=[MOSKVA, UDALOY])
    assert t.who("HE") == {MOSKVA}
    t.play("PS", FIRST, draws=[0, "X"])
    assert (t.aloft, t.who("HE")) == ([], set())


@pytest.mark.rule("10.32a")
def test_bad_weather_ends_the_checks():
    t = table(MOSKVA, LA, hand="PS", aloft=[MOSKVA] * 3)
    t.play("PS", MOSKVA, draws=["HE5"])
    t.end(draws=[7, "X"])
    assert (t.aloft, len(t.hand())) == ([], 4)


@pytest.mark.rule("10.32b", "9.5")
def test_the_weather_clears_on_a_four_at_the_end_of_a_later_own_turn():
    t = table(UDALOY, LA, hand="PS HE", aloft=[UDALOY])
    t.play("PS", helo(UDALOY), draws=[0, "X"])
    t.next_turn()
    for number in "X", 3, 4:
        assert t.who("HE") == set()
        t.end(draws=[number])
        assert t.last(e.Discarded).seat == US
        t.end()
    assert t.who("HE") == {UDALOY}


@pytest.mark.rule("10.32b")
def test_weather_that_breaks_in_the_enemys_turn_is_drawn_for_in_the_next():
    contacts = {(FORCE, LA): 1, (LA, MOSKVA): 1}
    t = table(LA, MOSKVA, hand="COR", red="COR", aloft=[MOSKVA], contacts=contacts)
    t.play("COR", LA, ("close", FORCE), red=[(FORCE, "COR")])
    t.end(draws=["X"])
    t.end(draws=[4])
    assert [event.bad for event in t.log(e.WeatherChanged)] == [True, False]


@pytest.mark.rule("10.32b")
def test_a_side_with_no_surface_warship_left_does_not_draw_for_the_weather():
    t = table(
        [UDALOY, VICTOR], LA, hand="PS", red="WL1/1", aloft=[UDALOY], contacts={(LA, UDALOY): 1}
    )
    t.play("PS", helo(UDALOY), draws=[0, "X"])
    t.end()
    t.play("WL1/1", LA, draws=[7, "sunk"])
    t.next_turn()
    assert [draw.purpose for draw in t.log(e.Drew)] == ["search", "check", "attack"]


@pytest.mark.rule("10.4a", "4.2b")
def test_a_helicopter_cannot_be_targeted_and_goes_down_with_its_ship():
    t = table(
        LA, [MOSKVA, UDALOY], hand="PS WL1/1", aloft=[MOSKVA, UDALOY], contacts={(LA, MOSKVA): 1}
    )
    assert {ship for way in t.ways("PS", LA) for ship in way[1:]} == {MOSKVA, UDALOY}
    assert t.ways("WL1/1", LA) == {("attack", MOSKVA)}
    t.play("WL1/1", LA, draws=[7, "sunk"])
    assert t.aloft == [helo(UDALOY)]


@pytest.mark.rule("10.4a", "13.5c")
def test_a_helicopter_leaves_with_its_ship():
    t = staged("13b", "nato", hand="COR", aloft=[SIMPSON], sunk=["Molniya"])
    t.play("COR", FORCE, ("exit", SIMPSON))
    assert (t.aloft, t.board.exited) == ([], (SIMPSON,))


@pytest.mark.rule("10.4b")
@pytest.mark.parametrize(("result", "left"), [("SS", 3), ("A", 2), ("AA", 1)])
def test_helicopters_above_a_reduced_capacity_go_newest_first(result, left):
    t = table(LA, MOSKVA, hand="WL1/1", aloft=[MOSKVA] * 3, contacts={(LA, MOSKVA): 1})
    t.play("WL1/1", LA, draws=[7, result])
    assert t.aloft == [FIRST, SECOND, THIRD][:left]


@pytest.mark.rule("10.5")
def test_among_submarines_a_helicopter_card_can_only_be_discarded():
    t = staged("13a", "nato", hand="HE")
    assert sum(label(card) == "HE" for card in t.game.truth().state.pile) == 8
    assert t.options == ["end"]
    t.end()
    assert label(t.last(e.Discarded).top) == "HE"

"""21.0: random events."""

import pytest

from searoom.games.task_force.events import Claim, Emissions, Reported, TurnBegan
from tests.games.task_force.kit import SOVIET, US, ship, subron, table, tf

DESTROYER = ship("Caron", sonar=True, helicopters=2, asw=2, gun="2B", ssm="A8")


def destinations(group, squalls):
    t = table(group, squalls=squalls)
    t.answer("move")
    return set(t.options)


@pytest.mark.rule("21.0")
@pytest.mark.parametrize(
    ("dice", "squalls", "control_loss"),
    [
        *[((even,), 0, None) for even in (2, 4, 6)],
        ((1, 1, 3, 4), 7, None),
        ((3, 2, 6, 6), 12, None),
        ((5, 3), 0, US),
        ((1, 4), 0, US),
        ((3, 5), 0, SOVIET),
        ((5, 6), 0, SOVIET),
    ],
)
def test_an_odd_die_brings_the_event_that_a_second_die_picks(dice, squalls, control_loss):
    t = table(tf("Caron"), phase="events", dice=dice)
    assert t.log() == [TurnBegan(1, dice, squalls, control_loss)]


@pytest.mark.rule("21.0")
def test_an_event_lasts_one_turn():
    t = table(tf(DESTROYER), squalls=7, control_loss=US)
    t.next_sequence(die=6)
    assert (t.left, "active" in t.actions) == (6, True)


@pytest.mark.rule("21.11", "21.12a")
def test_megahexes_divisible_by_the_two_dice_are_closed_to_helicopters():
    t = table(tf(DESTROYER), phase="events", dice=[1, 2, 3, 4])
    t.answer("done", "done", "TF 1", "helicopter", dice=[6])
    assert t.options == [13, 15, 20, 22, 23, 26, 27, 29, 30, 33, 34, 36, 41, 43]


@pytest.mark.rule("21.12a")
@pytest.mark.parametrize("group", [tf(DESTROYER), subron("Ray")])
def test_a_squall_stops_the_active_searches_of_a_group_in_it_and_nothing_else(group):
    assert table(group).actions - table(group, squalls=7).actions == {"active", "active_asw"}


def test_missiles_may_be_fired_into_a_squall():
    t = table(tf(DESTROYER), tf("Skory", at="27D"), squalls=9)
    t.answer("missiles", "27D", 1)
    assert t.asking == (SOVIET, "place_ship")


@pytest.mark.rule("21.12b")
def test_a_task_force_moves_one_hex_within_a_squall():
    assert destinations(tf("Caron"), squalls=4) == {f"28{letter}" for letter in "ABCDEFG"}


@pytest.mark.rule("21.12b")
def test_a_task_force_enters_a_squall_only_as_a_move_of_one_hex():
    assert destinations(tf("Caron"), 0) - destinations(tf("Caron"), 9) == {"27D", "27E"}
    beside_it = destinations(tf("Caron", at="28G"), 9)
    assert {place for place in beside_it if place.startswith("27")} == {"27D", "27E"}


@pytest.mark.rule("21.12b")
def test_a_task_force_that_leaves_a_squall_with_its_first_hex_may_take_a_second():
    reached = destinations(tf("Caron", at="28G"), 4)
    assert {"27A", "21A"} <= reached
    assert not {"28C", "28D", "28E", "34E", "22B"} & reached


@pytest.mark.rule("21.12b")
def test_squalls_do_not_slow_a_subron():
    assert destinations(subron("Ray"), 4) == destinations(subron("Ray"), 0)


@pytest.mark.rule("21.13")
@pytest.mark.parametrize(
    ("group", "search"), [(tf("Caron"), "task_force_passive"), (subron("Ray"), "subron_passive")]
)
def test_passive_searches_and_emission_detection_ignore_squalls(group, search):
    t = table(group, [subron("Letya", at="35B"), tf("Skory", at="42A")], squalls=7)
    t.answer(search, 35)
    assert t.last(Reported).claims == (Claim(True, 35, "35B"),)
    t.next_turn()
    assert t.last(Emissions) == Emissions(SOVIET, (42,))


@pytest.mark.rule("21.2")
@pytest.mark.parametrize(
    ("loser", "die", "leader", "actions"),
    [(US, 1, 0, 0), (US, 1, 2, 2), (US, 5, 1, 3), (US, 6, 2, 5), (SOVIET, 5, 1, 6)],
)
def test_control_loss_halves_one_sides_die_before_the_command_value(loser, die, leader, actions):
    t = table(tf("Caron", leader=leader), actions=None, control_loss=loser)
    t.answer("TF 1", dice=[die])
    assert t.left == actions

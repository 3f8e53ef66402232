"""7.0: Movement actions."""

import pytest

from searoom.games.task_force.events import Attacked, Claim, Moved, Movement, Reported
from tests.games.task_force.kit import SOVIET, US, ship, subron, table, tf

ONE_HEX = {f"28{letter}" for letter in "ABCDEFG"}
TWO_HEXES = ONE_HEX | {
    *("21C", "21D", "22B", "22C", "27D", "27E"),
    *("29B", "29G", "34E", "34F", "35F", "35G"),
}


def destinations(group, **position):
    t = table(group, **position)
    t.answer("move")
    return set(t.options)


@pytest.mark.rule("7.11")
@pytest.mark.parametrize("group", [tf("Caron"), tf("Caron", mode="emcon"), subron("Ray")])
def test_a_move_is_of_up_to_two_hexes(group):
    assert destinations(group) == TWO_HEXES


@pytest.mark.rule("7.11")
def test_a_move_of_no_hexes_is_still_a_movement_action():
    t = table(tf("Caron"))
    t.answer("move", "28A")
    assert t.log(seat=US) == [Movement(US), Moved("TF 1", "28A", "28A")]
    assert (t.left, "move" in t.actions) == (5, False)


@pytest.mark.rule("7.12")
def test_a_group_enters_a_coastal_hex_but_not_land():
    reached = destinations(tf("Caron", at="6B"))
    assert {"5C", "5D", "6F"} <= reached
    assert not {"5A", "5E", "6G"} & reached


@pytest.mark.rule("7.12")
def test_a_group_south_of_the_karpas_peninsula_cannot_step_to_its_north():
    cyprus = {"soviet": tf("Idlib", at="181D"), "map": "c"}
    one_hex = destinations(tf(ship("Crippled", fv=3, flotation_hits=2), at="176A"), **cyprus)
    assert one_hex == {"176A", "176C", "176D", "176E", "176F"}
    two_hexes = destinations(tf("Eilat", at="176A"), **cyprus)
    assert two_hexes & {"176B", "176G", "175D", "180F"} == {"176B"}, "round the cape, by 176C"


@pytest.mark.rule("7.13a")
def test_a_deep_subron_moves_one_hex():
    assert destinations(subron("Ray", mode="deep")) == ONE_HEX


@pytest.mark.rule("7.13b")
def test_only_a_shallow_subron_enters_shallow_water():
    deep = destinations(subron("Ray", at="36A", mode="deep"))
    assert deep == {"36A", "36B", "36C", "36D", "36F", "36G"}
    assert {"36E", "30B"} <= destinations(subron("Ray", at="36A"))


@pytest.mark.rule("7.13b")
def test_a_subron_cannot_go_deep_in_shallow_water():
    t = table(subron("Ray", at="30B"), phase="groups")
    t.answer("Subron 1")
    assert t.options == ["keep", "scuttle"]


@pytest.mark.rule("7.2")
def test_groups_of_both_sides_share_a_hex_and_none_blocks_or_notices_a_move():
    fleet = [tf("Caron"), tf("Deyo", at="27D"), subron("Ray", at="27D")]
    screen = [tf(f"Picket {letter}", at=f"28{letter}") for letter in "BCDEFG"]
    t = table(fleet, [*screen, tf("Drozd", at="27D"), subron("Letya", at="27D")])
    t.answer("move")
    assert set(t.options) == TWO_HEXES
    t.answer("27D")
    assert [group.hex for group in t.groups().values()] == ["27D"] * 3
    assert t.log(seat=SOVIET) == [Movement(US)]


@pytest.mark.rule("7.12")
def test_a_group_keeps_to_the_coast_by_which_it_entered_a_divided_hex():
    t = table(
        tf(ship("Crippled", fv=3, flotation_hits=2), at="176G"), tf("Idlib", at="181D"), map="c"
    )
    assert "176A" not in t.offered("move")
    t.answer("move", "176A*")
    assert (t.group("Crippled").hex, t.group("Crippled").second_coast) == ("176A", True)
    t.next_sequence()
    assert set(t.offered("move")) == {"176A*", "176B", "176G"}
    t.answer("move", "176B")
    assert t.group("Crippled").berth == "176B"


@pytest.mark.rule("7.12")
@pytest.mark.parametrize("same", [True, False])
def test_merging_guns_torpedoes_and_asw_need_the_same_coast_but_missiles_and_reports_do_not(same):
    north, other = {"at": "176A", "second_coast": True}, {"at": "176A", "second_coast": same}
    fleet = [tf(ship("Eilat", gun="1D", asw=1, ssm="F1"), **north), subron("Ray", **north)]
    enemy = [tf("Idlib", **other), subron("Letya", **other)]
    found = []
    for acting, *answers in [(0, "guns"), (1, "torpedoes"), (0, "asw"), (0, "missiles", "176A", 1)]:
        t = table(fleet[acting], enemy, map="c")
        t.answer(*answers, dice=[6] * (same and answers == ["asw"]))
        found.append(t.last(Attacked).found)
    assert found == [same, same, same, True]
    t = table(fleet[1], enemy[0], map="c")
    t.answer("subron_passive", 176)
    assert t.last(Reported).claims == (Claim(False, 176, "176A"),)
    t = table([fleet[0], tf("Haifa", **other)], enemy, map="c", phase="groups")
    assert ("merge" in t.offered("TF 1")) == same

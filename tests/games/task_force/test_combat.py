"""14.0, 14.1 and 14.3: declaring a combat."""

import pytest

from searoom.games.task_force.events import Attacked, GroupsShown, LaidOut
from tests.games.task_force.kit import SOVIET, US, ship, sub, subron, table, tf

DESTROYER = tf(ship("Caron", asw=2, gun="2B", ssm="A8"))


@pytest.mark.rule("14.0a", "15.0", "16.0", "17.0", "18.0")
@pytest.mark.parametrize(
    ("attacker", "answers", "vulnerable"),
    [
        (DESTROYER, ["guns"], tf),
        (DESTROYER, ["missiles", "28A", 1], tf),
        (subron(sub("Ray", ssm="A4")), ["missiles", "28A", 1], tf),
        (subron("Ray"), ["torpedoes"], tf),
        (DESTROYER, ["asw"], subron),
        (subron(sub("Ray", asw=3)), ["asw"], subron),
    ],
)
@pytest.mark.parametrize(
    ("kind", "at"), [(tf, "28A"), (subron, "28A"), (tf, "28B"), (subron, "28B")]
)
def test_the_enemy_says_truly_whether_a_vulnerable_group_is_in_the_hex(
    attacker, answers, vulnerable, kind, at
):
    found = kind is vulnerable and at == "28A"
    t = table(attacker, kind("Target", at=at))
    t.answer(*answers, dice=[6] if found and kind is subron else [])
    declared = t.last(Attacked)
    assert (declared.combat, declared.hex, declared.found) == (answers[0], "28A", found)


@pytest.mark.rule("14.0b")
def test_missiles_fired_at_an_empty_hex_are_spent_with_the_action():
    t = table(DESTROYER)
    t.answer("missiles", "27D", 5)
    assert t.log() == [Attacked(US, "missiles", "27D", (("A", 5),), found=False)]
    assert (t.ship("Caron").missiles, t.left) == (3, 5)


@pytest.mark.rule("14.0b")
def test_a_torpedo_action_on_an_empty_hex_spends_the_action_but_no_torpedoes():
    t = table(subron(sub("Ray", multiplier=3)))
    t.answer("torpedoes")
    assert (t.ship("Ray").torpedoes, t.left) == (3, 5)


@pytest.mark.parametrize(
    ("group", "combats"),
    [
        (tf("Unarmed"), set()),
        (tf(ship("Wrecked", asw=2, gun="2B", systems_hits=2)), set()),
        (tf(ship("Tubes left", gun="1B*", systems_hits=1)), {"guns"}),
        (tf(ship("Empty", ssm="A8", missiles=0)), set()),
        (subron(sub("Spent", asw=1, torpedoes=0)), {"asw"}),
        (subron("Armed", sub("Spent", torpedoes=0)), {"torpedoes"}),
    ],
)
def test_a_combat_action_needs_one_usable_weapon(group, combats):
    assert table(group).actions & {"guns", "missiles", "asw", "torpedoes"} == combats


@pytest.mark.rule("14.11")
def test_one_sequence_may_hold_one_combat_of_each_type():
    t = table(DESTROYER)
    t.answer("guns", "asw", "missiles", "28A", 1)
    assert [attack.combat for attack in t.log(Attacked)] == ["guns", "asw", "missiles"]
    assert not t.actions & {"guns", "asw", "missiles"}


@pytest.mark.rule("14.12")
def test_the_attacker_picks_one_of_several_groups_by_their_ship_types():
    convoy = tf("Skory", ship("Insar", "freighter"), ship("Viksm", "freighter"))
    t = table(DESTROYER, [convoy, subron("Letya"), tf(ship("Kerch", "CG"))])
    t.answer("missiles", "28A", 1)
    shown = ((("CG", 1),), (("DD", 1), ("freighter", 2)))
    assert t.last(GroupsShown) == GroupsShown(SOVIET, shown)
    assert (t.asking, t.options) == ((US, "target_group"), [0, 1])
    t.answer(0, "1", dice=[1])
    assert t.last(LaidOut).arcs == (("1", "Kerch"),)
    assert [group.tracked for group in t.groups(SOVIET).values()] == [False] * 3


@pytest.mark.rule("14.12")
@pytest.mark.parametrize("place", [0, 1])
def test_a_place_in_the_list_does_not_tell_apart_groups_that_look_alike(place):
    met = set()
    for lot in (1, 2):
        t = table(DESTROYER, [tf("Skory"), tf("Bravy"), tf(ship("Orel", "FF"))])
        t.answer("missiles", "28A", 1, place, "1", dice=[lot, 1])
        met.add(t.last(LaidOut).arcs[0][1])
    assert met == {"Skory", "Bravy"}


@pytest.mark.rule("14.3")
def test_a_leader_goes_down_with_his_whole_group():
    soviet = [tf(ship("Bodry", gun="5A*"))]
    t = table([tf(ship("Acco", fv=1, gun="1D"), leader=2), tf("Caron", "Deyo", at="35A")], soviet)
    t.answer("guns", "4.1", "4.1", "Acco", "hold", "Acco", dice=[1, 1, 6, 1])
    assert (list(t.groups()), t.known(US).fleet.spare_leaders) == (["TF 2"], ())
    t.next_turn()
    t.answer("TF 2")
    assert "transfer" not in t.options

"""6.0: the Action Sequence."""

import pytest

from searoom.games.task_force import events
from searoom.games.task_force.events import Activated, NoGroupsLeft, SequenceBegan, SequenceEnded
from tests.games.task_force.kit import SOVIET, US, ship, sub, subron, table, tf

DESTROYER = ship("Caron", sonar=True, helicopters=6, asw=2, gun="2B", ssm="A8")
BOAT = sub("Ray", asw=3, ssm="A4")
FLIGHTS = {"helicopter", "intensive_helicopter", "helicopter_asw", "intensive_helicopter_asw"}


@pytest.mark.rule("6.0", "6.32", "6.33")
def test_sides_alternate_until_one_has_no_groups_left_and_the_other_then_finishes():
    t = table([tf("A"), tf("B"), tf("C"), tf("D")], [tf("X"), tf("Y")], actions=None)
    t.next_turn()
    order = [(type(e), e.seat) for e in t.log(SequenceBegan, NoGroupsLeft)]
    assert order == [
        *[(SequenceBegan, US), (SequenceBegan, SOVIET)] * 2,
        (SequenceBegan, US),
        (NoGroupsLeft, SOVIET),
        (SequenceBegan, US),
        (NoGroupsLeft, US),
    ]


@pytest.mark.rule("6.0")
def test_the_first_player_opens_every_turn_whoever_acted_last():
    t = table(tf("A"), [tf("X"), tf("Y"), tf("Z")], actions=None)
    t.next_turn()
    t.answer("done", "done")
    assert t.asking == (US, "choose_group")


@pytest.mark.rule("6.11", "6.31")
def test_the_group_is_chosen_before_the_die_from_those_that_have_not_acted():
    t = table([tf("A"), tf("B"), subron("C")], actions=None)
    assert (t.options, t.log()) == (["TF 1", "TF 2", "Subron 1", "scuttle"], [])
    t.answer("TF 2", "done", "TF 1", "done", dice=[1, 1])
    assert t.options == ["TF 1", "Subron 1", "scuttle"]


@pytest.mark.rule("6.12")
def test_actions_are_an_open_die_plus_a_secret_command_value():
    admiral, captain = (table(tf("Caron", leader=value), actions=None) for value in (2, 0))
    for t in (admiral, captain):
        t.answer("TF 1", dice=[3])
    assert admiral.last(Activated, US) == Activated("TF 1", leader=2, actions=5)
    assert (admiral.left, captain.left) == (5, 3)
    assert admiral.log(seat=SOVIET) == [SequenceBegan(US, 3)]
    assert admiral.seen(SOVIET) == captain.seen(SOVIET)


@pytest.mark.rule("6.21", "6.24", "10.12")
def test_task_forces_and_subrons_divide_the_eleven_actions():
    surface, submerged = table(tf(DESTROYER)).actions, table(subron(BOAT)).actions
    assert surface & submerged == {"move", "active", "active_asw", "missiles", "asw"}
    assert surface - submerged == {"guns", "task_force_passive", *FLIGHTS}
    assert submerged - surface == {"torpedoes", "subron_passive"}


@pytest.mark.rule("6.22", "14.11")
@pytest.mark.parametrize(
    ("group", "answers"),
    [
        (tf(DESTROYER), ["move", "28B"]),
        (tf(DESTROYER), ["guns"]),
        (tf(ship("King", ssm="A4", multiplier=2, gun="1B")), ["missiles", "28B", 1]),
        (tf(DESTROYER), ["asw"]),
        (subron(BOAT), ["torpedoes"]),
    ],
)
def test_movement_and_each_combat_come_once_a_sequence(group, answers):
    t = table(group)
    before = t.actions
    t.answer(*answers)
    assert t.actions == before - {answers[0]}
    t.next_sequence(next(iter(t.groups())))
    assert t.actions == before


@pytest.mark.rule("6.22")
def test_searches_may_repeat():
    t = table(tf(DESTROYER))
    t.answer("active", "active", "task_force_passive", 28, "task_force_passive", 28, dice=[1, 1])
    assert len(t.log(events.Searched)) == 4
    assert {"active", "task_force_passive"} <= t.actions


@pytest.mark.rule("6.25", "14.13")
def test_a_deep_subron_cannot_use_torpedoes_missiles_or_active_search():
    assert table(subron(BOAT, mode="deep")).actions == {
        "move",
        "active_asw",
        "subron_passive",
        "asw",
    }


@pytest.mark.rule("6.26")
def test_an_emcon_task_force_makes_neither_active_search():
    radiating, silent = (table(tf(DESTROYER, mode=mode)).actions for mode in ("normal", "emcon"))
    assert radiating - silent == {"active", "active_asw"}


@pytest.mark.rule("6.27")
def test_each_action_is_announced_but_not_where_a_move_goes():
    t = table(tf(DESTROYER))
    t.answer("move", "27D", "task_force_passive", 27, "guns")
    assert t.log(seat=SOVIET) == [
        events.Movement(US),
        events.Searched(US, "task_force_passive", 27),
        events.Reported(US, ()),
        events.Attacked(US, "guns", "27D", (), found=False),
    ]


@pytest.mark.rule("6.31", "6.4")
def test_at_zero_actions_the_player_must_still_say_that_the_sequence_is_complete():
    t = table(tf(DESTROYER), actions=2)
    t.answer("move", "28B")
    assert t.left == 1
    t.answer("active", dice=[1])
    assert (t.left, t.actions, t.log(SequenceEnded)) == (0, set(), [])
    t.answer("done")
    assert t.log()[-1] == SequenceEnded(US)


@pytest.mark.rule("6.31")
def test_another_group_in_the_hex_lends_nothing_to_the_sequence():
    t = table([tf("Hull"), tf(DESTROYER)])
    assert t.actions == {"move", "active", "task_force_passive"}
    t.answer("move", "28B")
    assert t.group("Caron").hex == "28A"


@pytest.mark.rule("6.32")
def test_a_group_destroyed_before_it_acts_gets_no_sequence():
    t = table([tf(DESTROYER), tf("Hull")], subron(sub("Chirok", fv=1)))
    t.answer("asw", dice=[1])
    assert t.log(NoGroupsLeft) == []
    t.answer("done")
    assert (t.log()[-1], t.asking) == (NoGroupsLeft(SOVIET), (US, "choose_group"))


@pytest.mark.rule("6.32")
def test_a_group_destroyed_while_acting_ends_its_sequence():
    t = table(subron(sub("Onyx", fv=1)), tf(ship("Bodry", asw="2*"), "Kerch", "Azov", "Orel"))
    t.answer("torpedoes", "3.1", "1", "2.1", "2.2", "4.1", False, "Onyx", dice=[1])
    assert (t.log()[-1], t.asking) == (SequenceEnded(US), (SOVIET, "choose_group"))


@pytest.mark.rule("6.33")
def test_a_group_cannot_be_passed_over_but_may_do_nothing():
    t = table(tf(DESTROYER), actions=None)
    assert t.options == ["TF 1", "scuttle"]
    t.answer("TF 1", "done", dice=[6])
    assert t.log() == [SequenceBegan(US, 6), SequenceEnded(US)]


def test_undo_takes_back_a_plan_but_never_a_die_or_an_answer_from_the_enemy():
    t = table(tf(DESTROYER), actions=None)
    t.answer("TF 1", dice=[6])
    assert t.game.undoable(US) == 0
    t.answer("missiles", "28B")
    assert t.game.undoable(US) == 2
    t.answer(1)
    assert t.game.undoable(US) == 0
    t.answer("task_force_passive", 28)
    assert t.game.undoable(US) == 0

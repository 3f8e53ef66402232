"""13.0: tracking."""

import pytest

from searoom.games.task_force.events import Movement, Tracked
from tests.games.task_force.kit import SOVIET, US, subron, table, tf


@pytest.mark.rule("13.0a", "13.0b")
def test_a_tracked_task_force_announces_the_megahex_where_its_move_ends():
    t = table(tf("Caron", at="27G", tracked=True))
    t.answer("move", "26A")
    assert t.log(seat=SOVIET) == [Movement(US), Tracked(US, submarine=False, megahex=26)]
    t.next_sequence()
    t.answer("move", "26B")
    assert len(t.log(Tracked)) == 1


@pytest.mark.rule("13.0a")
def test_the_marker_waits_for_the_next_move_however_late_and_however_short():
    t = table(subron("Ray", tracked=True))
    t.answer("subron_passive", 28)
    t.next_sequence("Subron 1")
    t.next_sequence("Subron 1")
    assert t.log(Tracked) == []
    t.answer("move", "28A")
    assert t.log(Tracked) == [Tracked(US, submarine=True, megahex=28)]
    assert not t.group("Ray").tracked


@pytest.mark.rule("13.0b")
def test_markers_never_stack_but_a_group_can_be_tracked_again():
    t = table(tf("Caron"), tf("Skory", mode="emcon"), turns=4)
    announced = []
    for searches in (2, 0, 1):
        t.answer(*["active"] * searches, dice=[1] * searches)
        t.answer("done", "TF 1", "move", "28B", dice=[1])
        announced.append(len(t.log(Tracked)))
        t.next_sequence()
    assert announced == [1, 1, 2]


@pytest.mark.rule("13.0c")
@pytest.mark.parametrize(
    ("answers", "tracked"),
    [
        (["TF 1", "merge", "TF 2"], [True]),
        (["TF 2", "merge", "TF 1"], [True]),
        (["TF 1", "transfer", "B", "new"], [True, False, True]),
        (["TF 1", "transfer", "B", "TF 2"], [True, True]),
        (["TF 2", "transfer", "D", "TF 1"], [True, False]),
    ],
)
def test_the_marker_passes_to_every_group_that_receives_a_tracked_ship(answers, tracked):
    t = table([tf("A", "B", tracked=True), tf("C", "D")], phase="groups", spare=(0,))
    t.answer(*answers, "done", "done")
    assert [group.tracked for group in t.groups().values()] == tracked


def test_the_enemy_cannot_see_a_track_marker():
    marked, free = (table(tf("Caron", tracked=tracked)) for tracked in (True, False))
    assert marked.seen(SOVIET) == free.seen(SOVIET)

"""5.0: Groups, leaders, composition and modes."""

import pytest

from searoom import IllegalAnswer
from searoom.games.task_force.events import Activated
from tests.games.task_force.kit import SOVIET, US, scenario, several, ship, sub, subron, table, tf


def sheet(*groups, spare=()):
    """The Group Status Phase. Two answers of "done" end it."""
    return table(list(groups), phase="groups", spare=spare)


def spare_leaders(t, seat=US):
    return t.known(seat).fleet.spare_leaders


@pytest.mark.rule("5.0", "5.41")
def test_only_groups_of_one_kind_in_one_hex_may_combine():
    t = sheet(tf("Caron", "Hull"), subron("Ray"), tf("Deyo", at="28B"), tf("King"))
    t.answer("TF 1", "transfer", "Hull")
    assert t.options == ["TF 3"]
    t.answer("TF 3", "TF 1", "merge")
    assert t.options == ["TF 3"]
    t.answer("TF 3", "Subron 1")
    assert "merge" not in t.options


@pytest.mark.rule("5.22")
@pytest.mark.parametrize(("joining", "allowed"), [(2, True), (3, False)])
def test_a_merger_may_not_pass_22_ships(joining, allowed):
    t = sheet(tf(*several(20)), tf(*several(joining, "Late")))
    t.answer("TF 1")
    assert ("merge" in t.options) == allowed


@pytest.mark.rule("5.22")
def test_a_full_group_receives_no_ship_and_a_lone_ship_cannot_leave_its_group_empty():
    t = sheet(tf("Caron", "Deyo"), tf(*several(22)), tf("King"), spare=(0,))
    t.answer("TF 1", "transfer", "Deyo")
    assert t.options == ["TF 3", "new"]
    t.answer("new", "TF 1")
    assert "transfer" not in t.options


@pytest.mark.rule("5.23")
def test_the_enemy_sees_nothing_of_regrouping():
    still, busy = (sheet(tf("Caron", "Deyo", "King"), spare=(0,)) for _ in range(2))
    still.answer("done", "done")
    busy.answer("TF 1", "transfer", "Deyo", "new", "TF 1", "first", "King", "TF 2", "mode")
    busy.answer("done", "done")
    assert len(busy.groups()) == 2
    assert busy.seen(SOVIET) == still.seen(SOVIET)


@pytest.mark.rule("5.24")
def test_boxes_close_up_after_a_transfer_and_after_a_loss():
    t = sheet(tf("A", "B", "C", "D"), tf("E"))
    t.answer("TF 1", "transfer", "B", "TF 2", "TF 1", "scuttle", "A", "done", "done")
    assert [group.ships for group in t.groups().values()] == [("C", "D"), ("E", "B")]


@pytest.mark.rule("5.24")
def test_a_group_of_thirteen_is_still_one_ordered_list():
    t = sheet(tf(*several(11)), tf("Twelfth", "Thirteenth"))
    t.answer("TF 1", "merge", "TF 2", "done", "done")
    assert t.groups()["TF 1"].ships[9:] == ("Ship 10", "Ship 11", "Twelfth", "Thirteenth")


@pytest.mark.rule("5.32", "5.33")
def test_each_starting_group_has_one_listed_leader_and_the_rest_are_spare():
    t = scenario("33.22")
    t.answer("38A", "23A", "TF 1", "leader")
    assert t.options == [1, 0]
    t.answer(0, "done", "50A", "44A", "done", dice=[2])
    assert [group.leader for group in t.groups("nato").values()] == [0, 0]
    assert (spare_leaders(t, "nato"), spare_leaders(t, SOVIET)) == ((1,), ())


@pytest.mark.rule("5.34")
def test_a_spare_leader_cannot_simply_relieve_a_groups_leader():
    t = sheet(tf("Caron"), spare=(2,))
    t.answer("TF 1")
    assert t.options == ["keep", "mode", "scuttle"]


@pytest.mark.rule("5.35")
def test_a_rear_admiral_adds_two_a_commodore_one_and_a_captain_nothing():
    t = scenario("33.32")
    for name in ("TF 1", "TF 2", "Subron 1"):
        t.play_until(lambda: t.asking == (SOVIET, "choose_group"))
        t.answer(name, dice=[3])
    assert [event.actions for event in t.log(Activated, seat=SOVIET)] == [5, 4, 3]


@pytest.mark.rule("5.33", "5.34", "5.41")
@pytest.mark.parametrize(("kept", "spare"), [(2, (1,)), (1, (2,))])
def test_a_merged_group_keeps_one_of_its_leaders_and_the_other_is_spare(kept, spare):
    t = sheet(tf("Caron", leader=1), tf("Deyo", leader=2))
    t.answer("TF 2", "merge", "TF 1")
    assert t.options == [2, 1]
    t.answer(kept, "done", "done")
    assert [(g.name, g.ships, g.leader) for g in t.groups().values()] == [
        ("TF 2", ("Deyo", "Caron"), kept)
    ]
    assert spare_leaders(t) == spare


@pytest.mark.rule("5.42")
def test_a_new_group_takes_a_spare_leader_and_its_parents_hex_and_mode():
    t = sheet(subron("Ray", "Gato", at="35C", mode="deep"), spare=(0, 1))
    t.answer("Subron 1", "transfer", "Gato", "new", 1, "done", "done")
    new = t.group("Gato")
    assert (new.name, new.hex, new.mode, new.leader) == ("Subron 2", "35C", "deep", 1)
    assert spare_leaders(t) == (0,)


@pytest.mark.rule("5.42")
def test_there_is_no_split_without_a_spare_leader():
    t = sheet(tf("Caron", "Deyo"))
    t.answer("TF 1")
    assert t.options == ["keep", "mode", "first", "scuttle"]


@pytest.mark.rule("5.42")
@pytest.mark.parametrize(("kind", "name", "markers"), [(tf, "TF", 10), (subron, "Subron", 9)])
def test_a_side_has_ten_task_force_markers_and_nine_subron_markers(kind, name, markers):
    others = [kind(f"Other {n}", at="35A") for n in range(markers - 2)]
    t = sheet(kind("A", "B", "C"), *others, spare=(0, 0))
    t.answer(f"{name} 1", "transfer", "C", "new", f"{name} 1", "transfer", "B")
    assert t.options == [f"{name} {markers}"]


@pytest.mark.rule("5.41", "5.42")
def test_a_leader_freed_by_a_merger_may_lead_a_new_group_at_once():
    t = sheet(tf("Caron", leader=1), tf("Deyo"), subron("Ray", "Gato", at="35A"))
    t.answer("TF 1", "merge", "TF 2", 0, "Subron 1", "transfer", "Gato", "new", "done", "done")
    assert (t.group("Gato").leader, spare_leaders(t)) == (1, ())


def test_both_sides_regroup_at_once_and_either_may_finish_first():
    t = sheet(tf("Caron"))
    t.answer("TF 1", "mode", "done", seat=SOVIET)
    assert t.game.view(US).waiting == (US,)
    t.answer("done")
    assert t.group("Bystander").mode == "normal"


@pytest.mark.rule("5.43")
def test_box_order_changes_in_the_group_composition_segment_and_not_afterwards():
    t = sheet(subron("A", "B", "C"))
    t.answer("Subron 1", "first", "B", "Subron 1", "first", "C", "done", "done")
    assert t.group("A").ships == ("C", "B", "A")
    t.answer("Subron 1", dice=[6])
    assert t.actions == {"move", "active", "active_asw", "subron_passive", "torpedoes"}


@pytest.mark.rule("5.5")
def test_modes_are_chosen_once_a_turn():
    t = sheet(tf("Caron"), subron("Ray"))
    t.answer("TF 1", "mode", "Subron 1", "mode", "done", "done", "TF 1", dice=[6])
    assert [group.mode for group in t.groups().values()] == ["emcon", "deep"]
    with pytest.raises(IllegalAnswer):
        t.answer("mode")
    t.next_turn()
    t.answer("TF 1", "mode", "Subron 1", "mode", "done", "done")
    assert [group.mode for group in t.groups().values()] == ["normal", "shallow"]


@pytest.mark.rule("19.15")
def test_a_deep_subron_that_takes_in_a_damaged_boat_comes_up():
    t = sheet(subron("Ray", mode="deep"), subron(sub("Gato", flotation_hits=1)))
    t.answer("Subron 1", "merge", "Subron 2", "done", "done")
    assert t.group("Ray").mode == "shallow"


@pytest.mark.rule("19.16")
def test_a_task_force_regains_its_speed_by_splitting_off_a_crippled_ship():
    t = sheet(tf("Caron", ship("Texas", fv=3, flotation_hits=2)), spare=(0,))
    t.answer("TF 1", "transfer", "Texas", "new", "done", "done", "TF 1", "move", dice=[1])
    assert len(t.options) == 19


@pytest.mark.rule("5.22")
def test_a_group_of_21_may_receive_one_more_ship():
    t = sheet(tf("Caron", "Deyo"), tf(*several(21)))
    t.answer("TF 1", "transfer", "Deyo", "TF 2", "done", "done")
    assert len(t.group("Deyo").ships) == 22


@pytest.mark.rule("5.5")
def test_a_task_force_changes_mode_in_shallow_water_and_when_damaged():
    t = sheet(tf(ship("Caron", flotation_hits=1), at="30A"))
    t.answer("TF 1", "mode", "done", "done")
    assert t.group("Caron").mode == "emcon"

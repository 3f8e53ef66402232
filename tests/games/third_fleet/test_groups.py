"""6.1 and 6.2: task groups and task forces, and the order of a stack."""

import pytest

from searoom.games.third_fleet import events as e
from tests.games.third_fleet.kit import base, table

ADAK = {"Adak": base("1010")}
ANADYR = {"Anadyr": base("1009", "SU")}
RAIDER = {"Fencer": "Su-24 on Anadyr"}


def frigates(names, flags=""):
    return dict.fromkeys(names, f"Knox at 1010 {flags}".strip())


def groups(t):
    found = {}
    for name, vessel in t.board.vessels.items():
        if vessel.group:
            found.setdefault(vessel.group, []).append(name)
    return sorted("".join(ships) for ships in found.values())


def regroup(t, *ships):
    t.answer("regroup", *ships, "done")


def bombed(allied, target, **details):
    """Every point falls on one ship. The ships are stacked as they are listed."""
    bases = ANADYR | details.pop("bases", {})
    t = table(allied, RAIDER, bases=bases, segment="soviet air", **details)
    t.activate("Fencer", role="bomber")
    t.go("1010")
    t.answer(("bombs", "1010"))
    t.until("aim_target")
    t.answer(target, 60)
    return t


@pytest.mark.rule("6.1.order-locked")
def test_the_defender_orders_his_stack_once_before_the_targeting_die():
    foe = {"Gremy": "Sovremenny at 1012"}
    t = table(frigates("ABC", "local"), foe, segment="soviet surface")
    t.answer("Gremy", ("ssm", "1010"), dice=[])
    assert t.asking == ("allied", "stack_ship")
    t.answer("C", "A", dice=[2])
    assert (t.asking, t.options) == (("soviet", "aim_target"), ["C", "A"])
    t.answer("C", 14, dice=[0, 0])
    assert t.log(e.Arranged) == [e.Arranged(("C", "A", "B"))]
    assert t.asking == ("soviet", "command")


@pytest.mark.rule("6.1.group-support")
def test_area_fire_covers_the_hex_but_the_ship_beneath_is_of_the_same_group():
    ships = {
        "Perry": "Perry at 1010 local group 1",
        "Knox": "Knox at 1010 local group 1",
        "Leahy": "Leahy at 1010 local group 2",
        "Iowa": "Iowa at 1010 local group 2",
    }
    t = bombed(ships, "Knox")
    assert dict(t.last(e.Defended).parts) == {"area": 3 + 8, "close": 2, "beneath": 3}


@pytest.mark.rule("6.2.group-size", "6.2.tf-bonus", "6.2.non-combat")
@pytest.mark.parametrize(
    ("warships", "merchants", "modifiers"),
    [("AB", "", {}), ("ABC", "XYZ", {}), ("ABCD", "", {"task_force": 2})],
)
def test_four_warships_make_a_task_force_and_merchants_do_not_count(warships, merchants, modifiers):
    ships = frigates(warships, "local group 1")
    ships |= dict.fromkeys(merchants, "SC at 1010 local group 1")
    assert dict(bombed(ships, "A").last(e.Defended).modifiers) == modifiers


@pytest.mark.rule("6.2.tf-bonus")
def test_a_docked_task_force_keeps_its_bonus():
    t = bombed(frigates("ABCD", "local docked group 1"), "A", bases=ADAK)
    assert t.last(e.Defended).modifiers == (("task_force", 2),)


@pytest.mark.rule("6.2.group-size", "6.2.non-combat")
def test_a_group_needs_two_warships_and_may_take_any_number_of_merchants():
    t = table(frigates("AB") | dict.fromkeys("XYZ", "SC at 1010"), {}, segment="allied surface")
    regroup(t, *"AXYZ")
    assert groups(t) == []
    regroup(t, *"ABXYZ")
    assert groups(t) == ["ABXYZ"]


@pytest.mark.rule("6.2.group-timing")
def test_groups_form_grow_merge_and_break_up_as_the_segment_opens():
    t = table(frigates("ABCDE"), {}, segment="allied surface")
    regroup(t, *"AB")
    regroup(t, *"CD")
    assert groups(t) == ["AB", "CD"]
    regroup(t, *"CDE")
    assert groups(t) == ["AB", "CDE"]
    regroup(t, *"ABCDE")
    assert groups(t) == ["ABCDE"]
    t.answer("regroup", "A", "disband")
    assert groups(t) == []
    assert t.options == ["done", *"ABCDE", "regroup"]


@pytest.mark.rule("6.2.group-timing")
def test_regrouping_after_an_activation_closes_the_segment():
    t = table(frigates("AB") | {"C": "Knox at 1011"}, {}, segment="allied surface")
    t.answer("C")
    t.go("1010")
    t.answer("finish")
    regroup(t, *"AC")
    assert (groups(t), t.options) == (["AC"], ["done", "regroup"])


@pytest.mark.rule("6.2.group-timing")
def test_ships_regroup_before_play_but_not_in_another_arms_segment():
    units = frigates("AB") | {"Phila": "Los Angeles at 1010"}
    assert table(units, {}, segment="allied submarine").options == ["done", "Phila"]
    t = table(units, {}, phase="setup", turn=0)
    regroup(t, *"AB")
    t.answer("done")
    assert (groups(t), t.game.turn) == (["AB"], 1)


@pytest.mark.rule("6.2.group-docked")
def test_docked_and_undocked_ships_never_share_a_group():
    t = table(frigates("AB", "docked") | frigates("CD"), {}, bases=ADAK, segment="allied surface")
    t.answer("regroup", "A")
    assert t.options == ["done", "B"]
    t.answer("B", "done")
    assert groups(t) == ["AB"]


@pytest.mark.rule("6.2.group-activation")
def test_a_group_is_activated_whole_and_by_itself():
    ships = frigates("AB", "group 1") | frigates("CD", "group 2") | frigates("EF")
    t = table(ships, {}, segment="allied surface")
    assert t.options == ["done", "A", "C", "E", "F", "regroup"]
    t.answer("A")
    assert t.about.force.units == ("A", "B")
    t.answer("finish", "E")
    assert t.options == ["done", "F"]


@pytest.mark.rule("6.2.regroup-ban")
def test_ships_that_set_out_apart_from_one_hex_cannot_be_grouped_that_segment():
    t = table(frigates("ABC") | {"D": "Knox at 1012"}, {}, segment="allied surface")
    for stack in ("AB", "C", "D"):
        t.activate(*stack)
        t.go("1011")
        t.answer("finish")
    t.answer("regroup", "A")
    assert t.options == ["done", "B", "D"]
    t.answer("D")
    assert t.options == ["done", "B"]
    t.answer("done")
    t.play_to(2)
    regroup(t, *"ABCD")
    assert groups(t) == ["ABCD"]


@pytest.mark.rule("6.2.regroup-ban")
def test_ships_that_stayed_idle_may_be_grouped_but_not_with_one_that_acted():
    t = table(frigates("ABC"), {}, segment="allied surface")
    t.activate("C")
    t.answer("finish", "regroup", "A")
    assert t.options == ["done", "B"]


@pytest.mark.rule("6.2.group-losses")
@pytest.mark.parametrize(("ships", "after"), [("ABCD", {}), ("AB", {"alone": -4})])
def test_a_loss_shrinks_or_dissolves_a_group_at_once(ships, after):
    raiders = dict.fromkeys(("First", "Second"), "Sovremenny at 1011")
    t = table(frigates(ships, "local group 1"), raiders, segment="soviet surface")
    for raider in raiders:
        t.activate(raider)
        t.until("command", dice=[2, 0, 9], after=[("ssm", "1010")])
        t.answer("finish")
    assert list(t.board.lost) == ["A", "B"]
    assert dict(t.last(e.Defended).modifiers) == after

"""Splitting and combining task forces."""

import pytest

from searoom.games.harpoon.state import Marker
from tests.games.harpoon.kit import NATO, SOVIET, table

DETACH_KNOX = ["split", "TF 1", "Knox", "done"]


@pytest.mark.rule("force.split")
def test_a_split_makes_a_counter_in_the_same_hex_with_a_chit_of_its_own():
    t = table({"TF 1": "Spruance, Knox at 1813"}, phase="orders")
    t.orders(DETACH_KNOX, then="TF 2")
    assert t.fleet(NATO).forces == {"TF 1": ("Spruance",), "TF 2": ("Knox",)}
    assert (t.board.hexes["TF 2"], t.board.cup) == ("1813", ("TF 1",))


@pytest.mark.rule("force.split")
def test_a_force_cannot_split_once_a_chit_is_drawn():
    t = table({"TF 1": "Spruance, Knox at 1813", "TF A": "Kara at 1812"}, phase="declare")
    t.end_turn()
    assert not any("split" in question.options for question in t.asked)
    assert "split" in t.options


@pytest.mark.rule("force.split")
def test_with_no_dummy_card_each_part_of_a_split_needs_a_ship():
    t = table({"TF 1": "Spruance, Knox at 1813"}, phase="orders", rules="detection")
    t.answer("split", "TF 1")
    assert t.options == ["Spruance", "Knox"]
    t.answer("Knox")
    assert t.options == ["done"]


@pytest.mark.rule("force.split-inherit")
def test_a_new_force_inherits_markers_and_contacts_both_ways():
    t = table(
        {
            "TF 1": "Spruance, Knox at 1813 speed 2 radar sees TF A",
            "TF A": "Kara, Krivak at 1814 sees TF 1",
        },
        phase="orders",
    )
    t.orders(DETACH_KNOX, ["split", "TF A", "Krivak", "done"])
    assert t.board.markers["TF 2"] == Marker(2, True)
    assert t.contacts(NATO) == {"TF A": {"TF 1", "TF 2"}, "TF B": {"TF 1", "TF 2"}}
    assert t.contacts(SOVIET) == {"TF 1": {"TF A", "TF B"}, "TF 2": {"TF A", "TF B"}}
    assert t.fleet(SOVIET).reports["TF 2"].ships == ("Knox",)


@pytest.mark.rule("force.split-inherit", "sonar.previous")
def test_a_new_force_inherits_the_sonar_bonus_against_it():
    t = table(
        {"TF 1": "Spruance, Knox at 1813", "TF A": "Kara at 1815"},
        cards={"Kara": {"sonar": 3}},
        phase="orders",
        turn=2,
        heard={"TF 1": 1},
    )
    t.orders(DETACH_KNOX, then="TF 2")
    t.declare(1)
    t.step("1814")
    assert t.rolls("TF A", "TF 2")["sonar"].needs == 3 - 2 + 1 + 1


@pytest.mark.rule("force.limit")
@pytest.mark.parametrize(("counters", "may_split"), [(13, True), (14, False)])
def test_a_side_has_fourteen_counters(counters, may_split):
    t = table({f"TF {n + 1}": "Knox, Knox at 1813" for n in range(counters)}, phase="orders")
    assert ("split" in t.options) == may_split


def meeting(**details):
    units = {
        "TF 1": "Knox at 1812 speed 3",
        "TF 2": "Spruance at 1813 speed 1",
        "TF A": "Kara at 1822",
    }
    t = table(units, phase="helm", **details)
    t.step("1813")
    return t


@pytest.mark.rule("force.join", "force.join-speed")
@pytest.mark.parametrize("label", ["TF 1", "TF 2"])
def test_a_join_happens_on_the_partners_chit_and_costs_its_move(label):
    t = meeting()
    t.answer(("join", "TF 2"), then="TF 2")
    assert t.options == ["TF 1", "TF 2"]
    t.answer(label, False)
    assert t.fleet(NATO).forces == {label: ("Knox", "Spruance")}
    assert (t.board.markers[label].speed, t.options, t.board.cup) == (3, ["end"], ("TF A",))


@pytest.mark.rule("force.join")
@pytest.mark.parametrize("label", ["TF 1", "TF 2"])
def test_a_partner_that_has_moved_joins_next_turn_and_the_spare_chit_goes(label):
    t = meeting(cup=["TF A"])
    t.answer(("join", "TF 2"))
    t.next_turn(then="TF 2")
    t.answer(label, False)
    assert (list(t.fleet(NATO).forces), t.board.cup) == ([label], ("TF A",))


@pytest.mark.rule("force.join")
def test_a_join_is_off_if_the_force_sails_away_first():
    t = meeting(cup=["TF A"])
    t.answer(("join", "TF 2"))
    t.next_turn(then="TF 1")
    t.declare(1)
    t.step("1814")
    t.end(then="TF 2")
    assert t.asking == (NATO, "set_speed")


@pytest.mark.rule("force.join")
def test_sharing_a_hex_is_no_join_until_one_is_declared():
    t = meeting()
    t.end(then="TF 2")
    assert t.asking == (NATO, "set_speed")


@pytest.mark.rule("force.join")
@pytest.mark.parametrize("label", ["TF 1", "TF 2"])
def test_a_join_with_a_force_that_joins_another_stands_whichever_label_is_kept(label):
    units = {"TF 1": "Knox at 1813", "TF 2": "Spruance at 1813", "TF 3": "Perry at 1813"}
    t = table(units, phase="helm")
    t.answer(("join", "TF 2"), then="TF 3")
    t.declare(0)
    t.answer(("join", "TF 1"), then="TF 2")
    t.answer(label, False)
    t.next_turn(then=label)
    t.answer("TF 3", False)
    assert t.fleet(NATO).forces == {"TF 3": ("Knox", "Spruance", "Perry")}


@pytest.mark.rule("force.join")
@pytest.mark.parametrize("label", ["TF 1", "TF 2"])
def test_a_join_that_the_partner_declared_stands_whichever_label_is_kept(label):
    units = {"TF 2": "Spruance at 1813", "TF 1": "Knox at 1813", "TF 3": "Perry at 1813"}
    t = table(units, phase="helm", cup=["TF 1"])
    t.answer(("join", "TF 3"), then="TF 1")
    t.declare(0)
    t.answer(("join", "TF 2"))
    t.orders(then="TF 2")
    t.answer(label, False)
    t.end(then="TF 3")
    t.answer("TF 3", False)
    assert t.fleet(NATO).forces == {"TF 3": ("Spruance", "Knox", "Perry")}


@pytest.mark.rule("force.join-speed")
@pytest.mark.parametrize("label", ["TF 1", "TF 2"])
def test_a_joined_force_keeps_every_contact_by_it_and_on_it(label):
    t = table(
        {
            "TF 1": "Knox at 1813 sees TF A",
            "TF 2": "Spruance at 1813 speed 2 sees TF B",
            "TF A": "Kara at 1815 sees TF 1",
            "TF B": "Krivak at 1811",
        },
        phase="helm",
    )
    t.answer(("join", "TF 2"), then="TF 2")
    t.answer(label, False)
    assert t.board.markers[label].speed == 2
    assert t.contacts(NATO) == {"TF A": {label}, "TF B": {label}}
    assert t.contacts(SOVIET) == {label: {"TF A"}}
    assert t.fleet(SOVIET).reports[label].ships == ("Knox", "Spruance")

"""18.0: torpedo combat. A round asks for each boat's arc, aborts, ASW fire, then targets."""

import pytest

from searoom.games.task_force.events import (
    Aborted,
    AswFired,
    BoatsMoved,
    CombatEnded,
    Damaged,
    Sunk,
    TorpedoFired,
)
from searoom.games.task_force.rules.display import RINGS
from tests.games.task_force.kit import SOVIET, US, several, ship, sub, subron, table, tf

STAY = False
CORE = {"1": "Insar", "2.2": "Viksm", "3.4": "Shilka"}
"""Unarmed ships that make any layout legal."""


def ambush(layout, *boats):
    """Every boat joins an attack on a Task Force, given as a map from arc to ship."""
    t = table(subron(*boats or ["Ray"]), tf(*layout.values()))
    t.answer("torpedoes", *layout, *[True] * len(boats) * (len(boats) > 1))
    return t


@pytest.mark.rule("18.11")
def test_after_the_layout_the_attacker_picks_among_the_boats_with_torpedoes_left():
    t = table(subron("A", sub("B", torpedoes=0), "C", "D"), tf("Insar"))
    t.answer("torpedoes")
    assert t.asking == (SOVIET, "place_ship")
    t.answer("1")
    asked = []
    for joins in (True, False, True):
        asked.append(t.about.ship)
        t.answer(joins)
    t.answer("4.1", "4.2")
    assert asked == ["A", "C", "D"]
    assert t.last(BoatsMoved, SOVIET) == BoatsMoved(1, (("4.1", "A"), ("4.2", "D")))


@pytest.mark.rule("18.11")
def test_at_least_one_boat_takes_part():
    t = table(subron("A", "B"), tf("Insar"))
    t.answer("torpedoes", "1", False)
    assert (t.asking, t.about.ship) == ((US, "boat_arc"), "B")


@pytest.mark.rule("18.12", "18.18")
def test_there_are_four_rounds_of_movement_asw_and_torpedoes():
    t = ambush({**CORE, "4.1": ship("Bodry", asw=1)})
    asked = []
    for answer in ["4.1", STAY, "hold", "hold"] * 4:
        asked.append((t.about.round, t.asking[1]))
        t.answer(answer)
    steps = ("boat_arc", "abort_attack", "asw_target", "torpedo_target")
    assert asked == [(number, step) for number in (1, 2, 3, 4) for step in steps]
    assert (t.log()[-1], t.ship("Ray").torpedoes) == (CombatEnded(), 3)


@pytest.mark.rule("18.13", "18.14")
def test_boats_enter_any_ring_four_arc_that_holds_no_other_boat():
    t = ambush({**CORE, "4.1": "Orel"}, "Gato", "Ray")
    assert t.options == [f"4.{arc}" for arc in range(1, 13)]
    t.answer("4.1")
    assert t.options == [f"4.{arc}" for arc in range(2, 13)]


@pytest.mark.rule("18.13", "18.14")
def test_no_more_boats_take_part_than_ring_four_holds():
    t = table(subron(*several(13, make=sub)), tf("Insar"))
    t.answer("torpedoes", "1", *[True] * 12, *RINGS[4])
    assert len(t.last(BoatsMoved).arcs) == 12


@pytest.mark.rule("18.15")
def test_in_later_rounds_a_boat_stays_or_moves_to_an_adjacent_arc():
    t = ambush(CORE)
    t.answer("4.2", STAY, "hold")
    assert set(t.options) == {"4.2", "4.1", "4.3", "3.1", "3.2"}


@pytest.mark.rule("18.14", "18.15")
def test_boats_move_one_at_a_time_and_may_take_an_arc_just_left():
    t = ambush(CORE, "Gato", "Ray")
    t.answer("4.1", "4.2", STAY, STAY, "hold", "hold")
    assert "4.2" not in t.options
    t.answer("3.1")
    assert set(t.options) == {"4.2", "4.1", "4.3", "3.2"}


@pytest.mark.rule("18.16", "19.11")
@pytest.mark.parametrize(("die", "hits"), [(1, 1), (4, 1), (5, 0)])
def test_a_ship_attacks_a_boat_in_its_arc_for_exactly_one_flotation_hit(die, hits):
    t = ambush({**CORE, "4.1": ship("Bodry", asw=4), "4.2": ship("Orel", asw=4)})
    t.answer("4.1", STAY, "Ray", dice=[die])
    assert (t.hits("Ray"), t.asking) == ((hits, 0), (US, "torpedo_target"))


@pytest.mark.rule("18.16", "19.24a")
def test_an_escort_attacks_with_its_current_value():
    t = ambush({**CORE, "4.1": ship("Bodry", asw=2, systems_hits=1)})
    t.answer("4.1", STAY, "Ray", dice=[2])
    assert t.last(AswFired) == AswFired("Bodry", "Ray", die=2, needs=1, hits=0)


@pytest.mark.rule("18.12", "18.16")
def test_a_boat_sunk_by_the_escorts_never_fires():
    t = ambush({**CORE, "4.1": ship("Bodry", asw=2)}, sub("Onyx", fv=1))
    t.answer("4.1", STAY, "Onyx", dice=[2])
    assert (t.log(Sunk), t.log(TorpedoFired), t.groups()) == ([Sunk("Onyx")], [], {})


@pytest.mark.rule("18.17a", "19.11")
@pytest.mark.parametrize(("die", "hits"), [(1, 4), (3, 2), (4, 1), (5, 1), (6, 0)])
def test_a_torpedo_gives_the_difference_in_flotation_hits_and_one_if_equal(die, hits):
    t = ambush({**CORE, "4.1": ship("Kiev", fv=5)}, sub("Ray", torpedo=5))
    t.answer("4.1", STAY)
    assert t.options == ["Insar", "Viksm", "Shilka", "Kiev", "hold"]
    t.answer("Kiev", dice=[die])
    assert t.hits("Kiev") == (hits, 0)


@pytest.mark.rule("18.17b")
@pytest.mark.parametrize(
    ("arc", "hits"), [("4.2", 4), ("4.3", 3), ("3.2", 3), ("4.4", 2), ("2.1", 2)]
)
def test_the_die_has_one_added_for_an_adjacent_arc_and_two_for_any_other(arc, hits):
    t = ambush({**CORE, arc: ship("Kiev", fv=5)}, sub("Ray", torpedo=5))
    t.answer("4.2", STAY, "Kiev", dice=[1])
    assert t.hits("Kiev") == (hits, 0)


@pytest.mark.rule("18.17b")
@pytest.mark.parametrize(("die", "hits"), [(2, 1), (3, 0)])
def test_the_modifier_can_turn_a_hit_into_a_miss(die, hits):
    t = ambush({"1": "Insar"}, sub("Ray", torpedo=4))
    t.answer("4.1", STAY, "Insar", dice=[die])
    assert t.log(Damaged) == [Damaged("Insar", 1, 0)] * hits


@pytest.mark.rule("18.18")
def test_a_boat_that_fired_spends_one_attack_and_leaves():
    t = ambush(CORE, "Gato", "Ray")
    t.answer("4.1", "4.2", STAY, STAY, "Insar", "hold", "4.1", dice=[6])
    assert t.last(BoatsMoved) == BoatsMoved(2, (("4.1", "Ray"),))
    assert (t.ship("Gato").torpedoes, t.ship("Ray").torpedoes) == (2, 3)


def test_the_action_ends_when_the_last_ship_sinks():
    t = ambush({"1": ship("Grad", fv=1)}, "Gato", "Ray")
    t.answer("4.1", "4.2", STAY, STAY, "Grad", dice=[1])
    assert (t.log()[-2:], t.ship("Ray").torpedoes) == ([Sunk("Grad"), CombatEnded()], 3)


@pytest.mark.rule("18.19")
def test_a_boat_may_abort_after_moving_and_before_the_escorts_fire():
    t = ambush({**CORE, "4.1": ship("Bodry", asw=4)})
    t.answer("4.1", True)
    assert t.log()[-2:] == [Aborted("Ray"), CombatEnded()]
    assert (t.ship("Ray").torpedoes, t.group("Ray").hex) == (3, "28A")


@pytest.mark.rule("18.21")
def test_area_asw_has_one_attack_a_phase_on_its_own_or_an_adjacent_arc():
    t = ambush({**CORE, "4.2": ship("Bodry", asw="2*")}, "A", "B", "C", "D")
    t.answer("4.1", "4.2", "4.3", "4.4", *[STAY] * 4)
    assert t.options == ["A", "B", "C", "hold"]
    t.answer("C", dice=[1])
    assert (t.hits("C"), t.asking) == ((1, 0), (US, "torpedo_target"))


@pytest.mark.rule("18.22")
def test_two_escorts_attack_one_boat_separately():
    t = ambush({**CORE, "4.1": ship("Bodry", asw="2*"), "4.2": ship("Rezvy", asw="2*")})
    t.answer("4.1", STAY, "Ray", "Ray", dice=[3, 3])
    assert t.log(AswFired) == [
        AswFired("Bodry", "Ray", die=3, needs=2, hits=0),
        AswFired("Rezvy", "Ray", die=3, needs=2, hits=0),
    ]


@pytest.mark.rule("33.0c")
def test_a_submarines_multiplier_is_its_torpedo_attacks_for_the_game():
    t = table(subron(sub("Ray", multiplier=2)), tf("Insar"))
    for _ in range(2):
        t.answer("torpedoes", "1", "4.1", STAY, "Insar", dice=[6])
        t.next_sequence("Subron 1")
    assert "torpedoes" not in t.actions

"""19.0: damage."""

import pytest

from searoom.games.task_force.events import (
    AntiAirFired,
    GameEnded,
    Jammed,
    Score,
    Scuttled,
    SequenceEnded,
    Sunk,
)
from tests.games.task_force.kit import SOVIET, US, ship, sub, subron, table, tf

FLOTATION, SYSTEMS = 1, 6


def struck(target, *kind_die, missile="A"):
    """One missile hits a lone ship."""
    t = table(tf(ship("Caron", ssm=f"{missile}1")), tf(target))
    t.answer("missiles", "28A", 1, "1", "4.1", dice=[1, 1, *kind_die])
    return t


@pytest.mark.rule("19.12")
@pytest.mark.parametrize(("die", "hits"), [(1, (1, 0)), (2, (1, 0)), (3, (0, 1)), (6, (0, 1))])
def test_an_ordinary_missile_hit_is_flotation_on_one_or_two(die, hits):
    assert struck("Skory", die).hits("Skory") == hits


@pytest.mark.rule("19.13")
def test_an_ssn_14_hit_is_always_flotation():
    assert struck("Skory", missile="L").hits("Skory") == (1, 0)


@pytest.mark.rule("19.14")
@pytest.mark.parametrize("missile", "BCHK")
def test_a_hit_with_starred_accuracy_is_always_systems(missile):
    assert struck("Skory", missile=missile).hits("Skory") == (0, 1)


@pytest.mark.rule("19.15")
def test_one_damaged_boat_brings_its_subron_up_at_once_and_for_good():
    t = table(tf(ship("Caron", asw=2)), subron("Letya", "Frunze", mode="deep"))
    t.answer("asw", dice=[2])
    assert t.group("Frunze").mode == "shallow"
    t.next_turn()
    t.answer("done", "Subron 1")
    assert t.options == ["keep", "first", "scuttle"]


@pytest.mark.rule("19.15")
def test_a_subron_whose_only_hit_boat_sank_stays_deep():
    t = table(tf(ship("Caron", asw=2)), subron(sub("Chirok", fv=1), "Frunze", mode="deep"))
    t.answer("asw", dice=[2])
    assert t.group("Frunze").mode == "deep"


@pytest.mark.rule("19.16")
@pytest.mark.parametrize(
    ("fv", "hits", "hexes"), [(2, 1, 19), (3, 1, 19), (3, 2, 7), (4, 2, 19), (4, 3, 7), (5, 3, 7)]
)
def test_flotation_hits_above_half_hold_the_whole_task_force_to_one_hex(fv, hits, hexes):
    t = table(tf("Van", ship("Texas", fv=fv, flotation_hits=hits, systems_hits=3), "Rear"))
    t.answer("move")
    assert len(t.options) == hexes


@pytest.mark.rule("19.17")
@pytest.mark.parametrize(("old_hits", "sinks"), [(1, False), (2, True)])
def test_flotation_hits_equal_to_the_flotation_value_sink_a_ship(old_hits, sinks):
    t = struck(ship("Kerch", fv=3, flotation_hits=old_hits), FLOTATION)
    assert t.log(Sunk) == [Sunk("Kerch")] * sinks
    assert len(t.groups(SOVIET)) == 1 - sinks


@pytest.mark.rule("19.25")
@pytest.mark.parametrize(("old_hits", "sinks"), [(4, False), (5, True)])
def test_systems_hits_of_twice_the_flotation_value_sink_a_ship_and_tallies_never_mix(
    old_hits, sinks
):
    t = struck(ship("Kerch", fv=3, flotation_hits=2, systems_hits=old_hits), SYSTEMS)
    assert t.log(Sunk) == [Sunk("Kerch")] * sinks


@pytest.mark.rule("19.24a")
def test_values_stop_at_zero_and_the_enemy_learns_that_only_from_the_roll():
    t = table(tf(ship("Caron", ssm="A1")), tf(ship("Skory", aa=1, jamming=2, systems_hits=3)))
    t.answer("missiles", "28A", 1, "1", "4.1", True, True, dice=[1, 1, 1, 1, 6])
    assert [(event.needs, event.kills) for event in t.log(AntiAirFired, Jammed)] == [(0, 0)] * 3


@pytest.mark.rule("19.18")
@pytest.mark.parametrize(
    ("position", "answers"),
    [
        ({}, ["scuttle", "Deyo"]),
        ({"actions": None}, ["scuttle", "Deyo"]),
        ({"phase": "groups"}, ["TF 1", "scuttle", "Deyo"]),
    ],
)
def test_a_ship_is_scuttled_in_secret_and_the_enemy_scores_it_at_the_end(position, answers):
    t, untouched = (table(tf("Caron", "Deyo"), turns=2, **position) for _ in range(2))
    t.answer(*answers)
    t.next_turn()
    untouched.next_turn()
    assert (t.group("Caron").ships, t.last(Scuttled, US)) == (("Caron",), Scuttled("Deyo"))
    assert t.seen(SOVIET) == untouched.seen(SOVIET)
    t.finish()
    assert t.last(GameEnded).scores == (Score(SOVIET, "Deyo", "scuttled", 3),)


@pytest.mark.rule("19.18")
def test_scuttling_costs_no_action_and_may_be_of_any_groups_ship():
    t = table([tf("Caron"), subron("Ray", at="44A")], actions=0)
    t.answer("scuttle", "Ray")
    assert (list(t.groups()), t.left) == (["TF 1"], 0)
    t.answer("scuttle", "Caron")
    assert t.log() == [SequenceEnded(US)]

"""12.0: Emission Detection."""

import pytest

from searoom.games.task_force.events import Emissions
from tests.games.task_force.kit import SOVIET, US, subron, table, tf


@pytest.mark.rule("12.0")
def test_both_sides_give_the_megahex_of_each_normal_task_force_first_player_first():
    us = [tf("A", at="35A"), tf("B", at="28C"), tf("C", at="35F"), tf("D", at="20A", mode="emcon")]
    t = table(us, [tf("Skory", at="44B"), subron("Letya")], phase="emissions", dice=[2])
    assert t.log(Emissions) == [Emissions(US, (28, 35, 35)), Emissions(SOVIET, (44,))]


@pytest.mark.rule("12.0")
def test_emissions_are_heard_every_turn_after_movement_and_track_nothing():
    t = table(tf("Caron"))
    t.answer("move", "27D")
    t.next_turn()
    t.next_turn()
    assert [event.megahexes for event in t.log(Emissions) if event.seat == US] == [(27,), (27,)]
    assert not t.group("Caron").tracked

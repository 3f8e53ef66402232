"""17.0: ASW combat."""

import pytest

from searoom.games.task_force.events import AswRolled, Attacked, CombatEnded, Sunk
from tests.games.task_force.kit import US, several, ship, sub, subron, table, tf


def hunter(asw):
    return tf(ship("Caron", asw=asw))


@pytest.mark.rule("17.0a")
@pytest.mark.parametrize(
    ("others", "strength"),
    [
        (several(4, asw=1), 3),
        (several(5, asw=1), 4),
        (several(12, asw=3), 4),
        ([*several(4, asw=1), ship("Deaf")], 3),
        ([*several(4, asw=1), ship("Insar", "freighter", asw=1)], 3),
        ([*several(4, asw=1), ship("Worn", asw=1, systems_hits=1)], 3),
    ],
)
def test_strength_is_the_best_value_and_one_more_with_six_working_warships(others, strength):
    t = table(tf(*others, ship("Best", asw=3)), subron("Letya"))
    t.answer("asw", dice=[6])
    assert t.last(AswRolled).strength == strength


@pytest.mark.rule("17.0a", "19.24a")
def test_the_best_value_is_the_best_after_damage():
    t = table(tf(ship("Moskva", asw=3, systems_hits=2), ship("Bodry", asw=2)), subron("Letya"))
    t.answer("asw", dice=[3])
    assert t.last(AswRolled) == AswRolled(strength=2, die=3, hits=0)


@pytest.mark.rule("17.0b", "19.11")
@pytest.mark.parametrize("mode", ["shallow", "deep"])
@pytest.mark.parametrize(("die", "hits"), [(1, 3), (2, 2), (3, 1), (4, 1), (5, 0)])
def test_the_die_gives_the_difference_in_flotation_hits_and_one_if_equal(die, hits, mode):
    t = table(hunter(4), subron(sub("Letya", fv=5), mode=mode))
    t.answer("asw", dice=[die])
    assert t.hits("Letya") == (hits, 0)


@pytest.mark.rule("17.0")
def test_a_subron_hunts_without_spending_torpedoes():
    t = table(subron(sub("Ray", asw=3, multiplier=2), mode="deep"), subron("Letya"))
    t.answer("asw", dice=[1])
    assert (t.log(Sunk), t.ship("Ray").torpedoes) == ([Sunk("Letya")], 2)


@pytest.mark.rule("17.0c", "5.24")
def test_hits_fall_on_box_one_and_run_on_through_the_boxes():
    boats = [sub("First", flotation_hits=1), sub("Second"), sub("Third"), sub("Fourth")]
    t = table(hunter(5), subron(*boats))
    t.answer("asw", dice=[1])
    assert t.log(Sunk) == [Sunk("First"), Sunk("Second")]
    assert (t.hits("Third"), t.hits("Fourth")) == ((1, 0), (0, 0))
    assert t.group("Third").ships == ("Third", "Fourth")


@pytest.mark.rule("17.0c")
def test_the_hunter_learns_of_sinkings_and_nothing_of_the_survivors():
    t = table(hunter(3), subron(sub("Chirok", fv=1), "Letya"))
    t.answer("asw", dice=[1])
    assert t.log(seat=US) == [
        Attacked(US, "asw", "28A", (), found=True),
        AswRolled(strength=3, die=1, hits=2),
        Sunk("Chirok"),
        CombatEnded(),
    ]
    assert b"Letya" not in t.seen(US)

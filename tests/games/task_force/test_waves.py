"""16.23 to 16.29: a wave of SSMs on the Display. Harpoon (A) has Accuracy 4."""

import pytest

from searoom.games.task_force.events import (
    AntiAirFired,
    CombatEnded,
    Damaged,
    Jammed,
    MissilesAttacked,
    MissilesCommitted,
    Sunk,
    WaveAdvanced,
    WaveEntered,
)
from tests.games.task_force.kit import SOVIET, US, ship, table, tf

MISS = 6


def raid(layout, *waves, missile="A", entry_die=1):
    """Launch waves of these sizes at a Task Force, given as a map from arc to ship."""
    t = table(tf(ship("Caron", ssm=f"{missile}{sum(waves)}")), tf(*layout.values()))
    sizes = waves[:-1] if waves[-1] == 1 else waves
    t.answer("missiles", "28A", sum(waves), *layout, *sizes, dice=[entry_die])
    return t


def shots_offered(t, entry, fire):
    """Fly a wave to the centre, and give the arc and ship of each AA shot offered on the way."""
    asked = []
    t.answer(entry)
    while t.about.kind != "fire_anti_air" or t.about.shot != "close":
        if t.asking == (US, "commit_missiles"):
            t.answer(0)
            continue
        asked.append((t.about.arc, t.about.ship))
        t.answer(fire, dice=[MISS] * fire)
    return asked


@pytest.mark.rule("16.23")
def test_in_each_arc_come_aa_then_the_declaration_jamming_close_defence_and_impact():
    t = raid({"1": "Insar", "2.1": ship("Kerch", fv=3, aa=3, jamming=2)}, 8)
    t.answer("4.1", True, 5, True, dice=[1, 2, 1, 3, 4, 5, 1, 2, 6, MISS])
    assert t.log()[3:] == [
        WaveEntered("A", 8, die=1, arc="4.1"),
        WaveAdvanced("3.1"),
        WaveAdvanced("2.1"),
        AntiAirFired("Kerch", "own_arc", die=1, needs=3, kills=2),
        MissilesCommitted("Kerch", 5),
        Jammed("Kerch", (2, 1), needs=2, kills=1),
        AntiAirFired("Kerch", "close", die=3, needs=3, kills=1),
        MissilesAttacked("Kerch", (4, 5, 1), needs=4, hits=2),
        Damaged("Kerch", flotation=1, systems=1, dice=(2, 6)),
        WaveAdvanced("1"),
        MissilesCommitted("Insar", 1),
        MissilesAttacked("Insar", (MISS,), needs=4, hits=0),
        CombatEnded(),
    ]


@pytest.mark.rule("16.24", "16.26a")
@pytest.mark.parametrize(
    ("missile", "die", "areas"), [("L", 1, 3), ("L", 2, 4), ("A", 1, 5), ("A", 2, 6), ("A", 6, 6)]
)
def test_a_wave_may_use_either_arc_of_any_entry_area_up_to_a_die_plus_accuracy(missile, die, areas):
    t = raid({"1": "Skory"}, 1, missile=missile, entry_die=die)
    assert t.options == [f"4.{arc}" for arc in range(1, 2 * areas + 1)]


@pytest.mark.rule("16.24")
def test_each_wave_rolls_its_own_entry_die():
    t = raid({"1": "Skory"}, 1, 1, entry_die=2)
    t.answer("4.12", dice=[MISS, 1])
    assert t.options[-1] == "4.10"


@pytest.mark.rule("16.26a", "16.28")
@pytest.mark.parametrize("entry", ["4.11", "4.12"])
def test_a_wave_from_entry_area_six_flies_straight_in_and_all_of_it_attacks_the_centre(entry):
    t = raid({"1": "Skory", "2.1": ship("Kerch", aa=4), "3.5": "Orel"}, 3, entry_die=2)
    t.answer(entry, dice=[MISS] * 3)
    assert [event.arc for event in t.log(WaveEntered, WaveAdvanced)] == [entry, "3.6", "2.3", "1"]
    assert t.log(MissilesCommitted) == [MissilesCommitted("Skory", 3)]


@pytest.mark.rule("16.26b")
@pytest.mark.parametrize(("die", "kills"), [(1, 3), (2, 2), (3, 1), (4, 1), (5, 0)])
def test_aa_kills_the_difference_from_its_value_and_one_if_equal(die, kills):
    t = raid({"1": "Insar", "2.1": ship("Kerch", aa=4)}, 6)
    t.answer("4.1", True, dice=[die])
    assert t.options == list(range(6 - kills + 1))


@pytest.mark.rule("16.26b")
def test_surplus_kills_are_lost_and_the_ship_fires_again_at_the_next_wave():
    t = raid({"1": "Insar", "2.1": ship("Kerch", aa=4)}, 1, 5)
    t.answer("4.1", True, "4.1", dice=[1, 1])
    assert t.last(AntiAirFired).kills == 1
    assert (t.asking, t.about.missiles) == ((SOVIET, "fire_anti_air"), 5)


@pytest.mark.rule("16.26b")
def test_a_ship_without_area_weapons_fires_only_at_its_own_arc():
    arcs = ("1", "2.1", "2.2", "3.1", "3.2", "4.1", "4.2")
    t = raid({arc: ship(arc, aa=2) for arc in arcs}, 2)
    path = ["4.1", "3.1", "2.1", "1"]
    assert shots_offered(t, "4.1", fire=True) == [(arc, arc) for arc in path]


@pytest.mark.rule("16.27", "16.27d")
def test_any_part_of_the_wave_attacks_the_ship_in_its_arc_and_the_rest_flies_on():
    t = raid({"1": "Insar", "2.1": "Kerch", "3.1": "Skory", "4.1": "Orel"}, 5)
    t.answer("4.1")
    assert (t.asking, t.options) == ((US, "commit_missiles"), [0, 1, 2, 3, 4, 5])
    t.answer(2, 0, 1, dice=[MISS] * 5)
    assert [(event.ship, len(event.dice)) for event in t.log(MissilesAttacked)] == [
        ("Orel", 2),
        ("Kerch", 1),
        ("Insar", 2),
    ]


@pytest.mark.rule("16.27a")
@pytest.mark.parametrize(
    ("committed", "dice", "left"),
    [(8, [4], 8), (8, [3, 1], 7), (8, [1, 5], 3), (8, [1, 6], 0), (2, [1, 5], 0)],
)
def test_jamming_kills_a_second_die_of_the_attacking_missiles_and_all_on_a_six(
    committed, dice, left
):
    t = raid({"1": "Insar", "2.1": ship("Kerch", jamming=3)}, 10)
    t.answer("4.1", committed, dice=dice + [MISS] * (left + 10 - committed))
    assert t.last(Jammed).kills == committed - left
    assert t.last(MissilesCommitted) == MissilesCommitted("Insar", 10 - committed)


@pytest.mark.rule("16.27b")
@pytest.mark.parametrize(("die", "kills"), [(1, 2), (4, 1), (5, 0)])
def test_close_defence_is_a_second_aa_shot_at_the_attacking_missiles_only(die, kills):
    t = raid({"1": "Insar", "2.1": ship("Kerch", aa=4)}, 6)
    t.answer("4.1", True, 2, True, dice=[MISS, die] + [MISS] * (6 - kills))
    assert t.last(AntiAirFired) == AntiAirFired("Kerch", "close", die, needs=4, kills=kills)
    assert t.last(MissilesCommitted) == MissilesCommitted("Insar", 4)


@pytest.mark.rule("16.27c")
@pytest.mark.parametrize(("fv", "hits"), [(3, 4), (4, 5), (5, 5)])
def test_a_missile_hits_on_its_accuracy_or_one_more_against_a_very_large_ship(fv, hits):
    t = raid({"1": ship("Target", fv=fv, flotation_hits=1)}, 6)
    t.answer("4.1", dice=[1, 2, 3, 4, 5, 6] + [6] * hits)
    assert t.hits("Target") == (1, hits)


@pytest.mark.rule("16.27c")
def test_every_committed_missile_is_spent_even_if_the_first_sinks_the_ship():
    t = raid({"1": "Insar", "2.1": ship("Grad", fv=1)}, 4)
    t.answer("4.1", 3, dice=[1, 1, 1, 1, 1, 1, MISS])
    assert t.log(Sunk) == [Sunk("Grad")]
    assert t.last(MissilesCommitted) == MissilesCommitted("Insar", 1)


@pytest.mark.rule("16.28", "14.23")
def test_a_sunk_ship_leaves_an_empty_arc_and_missiles_that_reach_an_empty_centre_are_lost():
    t = raid({"1": ship("Grad", fv=1), "2.2": "Skory"}, 1, 3)
    t.answer("4.1", "4.1", dice=[1, 1, 1])
    assert t.log()[-2:] == [WaveAdvanced("1"), CombatEnded()]
    assert (t.hits("Skory"), t.ship("Caron").missiles) == ((0, 0), 0)


def test_later_waves_do_not_switch_to_another_task_force():
    t = table(tf(ship("Caron", ssm="A4")), [tf(ship("Kerch", "CG", fv=1)), tf("Skory")])
    t.answer("missiles", "28A", 4, 0, "1", 1, 3, "4.1", dice=[1, 1, 1])
    assert t.log()[-2:] == [Sunk("Kerch"), CombatEnded()]


@pytest.mark.rule("19.24a")
def test_later_waves_meet_the_weakened_aa_and_jamming():
    t = raid({"1": ship("Kerch", aa=3, jamming=3)}, 1, 1)
    t.answer("4.1", False, False, dice=[MISS, 1, 3, 1])
    t.answer("4.1", True, True, dice=[3, 3, 3, MISS])
    assert [(e.needs, e.kills) for e in t.log(AntiAirFired, Jammed)] == [(3, 0), *[(2, 0)] * 3]


@pytest.mark.rule("16.29")
@pytest.mark.parametrize(
    ("entry", "arcs"),
    [
        ("4.1", ["3.1", "2.1", "1"]),
        ("4.3", ["3.2", "2.1", "1"]),
        ("4.5", ["3.3", "2.2", "1"]),
        ("4.7", ["2.2", "1"]),
        ("4.9", ["2.3", "1"]),
        ("4.11", ["3.6", "2.3", "1"]),
    ],
)
def test_an_area_ship_in_ring_two_may_save_its_shot_for_any_adjacent_arc(entry, arcs):
    t = raid({"1": ship("Insar", aa=1), "2.1": ship("Kerch", aa="4*")}, 2, entry_die=2)
    offered = shots_offered(t, entry, fire=False)
    assert [arc for arc, name in offered if name == "Kerch"] == arcs


@pytest.mark.rule("16.29")
def test_an_area_ship_has_one_shot_outside_its_arc_and_one_inside_in_every_wave():
    t = raid({"1": ship("Insar", aa=1), "2.1": ship("Kerch", aa="4*")}, 1, 1)
    expected = [("3.1", "Kerch"), ("2.1", "Kerch"), ("1", "Insar")]
    assert shots_offered(t, "4.1", fire=True) == expected
    t.answer(False, dice=[MISS, 1])
    assert shots_offered(t, "4.1", fire=True) == expected


@pytest.mark.rule("16.29")
def test_area_ships_fire_before_the_others():
    layout = {"1": ship("Insar", aa=1), "2.1": ship("Orel", aa=2), "3.3": ship("Kerch", aa="4*")}
    offered = shots_offered(raid(layout, 2), "4.1", fire=True)
    assert offered == [("2.1", "Kerch"), ("2.1", "Orel"), ("1", "Insar")]


def test_no_ship_spends_a_shot_on_a_wave_that_is_already_destroyed():
    t = raid({"1": ship("Kerch", aa="4*"), "2.1": ship("Orel", aa=2)}, 3)
    t.answer("4.1", True, dice=[1])
    assert t.log()[-2:] == [AntiAirFired("Kerch", "area", 1, needs=4, kills=3), CombatEnded()]


@pytest.mark.rule("16.29")
def test_the_shot_at_its_own_arc_leaves_an_area_ship_its_other_shot():
    layout = {"1": ship("Insar", aa=1), "2.2": "Orel", "3.1": ship("Kerch", aa="4*")}
    t = raid(layout, 2)
    t.answer("4.1", False, True, 0, dice=[MISS])
    assert (t.about.arc, t.about.ship, t.about.shot) == ("2.1", "Kerch", "area")

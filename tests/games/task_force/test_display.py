"""14.2: the Tactical Display."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from searoom.games.task_force.events import AntiAirFired, LaidOut
from searoom.games.task_force.rules.display import ADJACENT, ARCS, INWARD, RINGS
from tests.games.task_force.kit import SOVIET, US, several, ship, sub, subron, table, tf

RAIDER = subron(sub("Ray", ssm="A4"))


def rings(arcs):
    return [int(arc[0]) for arc in arcs]


def is_legal(used: list[int]) -> bool:
    """14.24, on the ring of each ship."""
    return 1 in used and (len(used) < 2 or 2 in used) and (4 not in used or 3 in used)


@pytest.mark.rule("14.21")
def test_the_rings_have_one_three_six_and_twelve_arcs():
    assert {ring: len(arcs) for ring, arcs in RINGS.items()} == {1: 1, 2: 3, 3: 6, 4: 12}


@pytest.mark.rule("14.21")
@pytest.mark.parametrize(
    ("entries", "middle", "inner"),
    [
        (("4.1", "4.2"), "3.1", "2.1"),
        (("4.3", "4.4"), "3.2", "2.1"),
        (("4.5", "4.6"), "3.3", "2.2"),
        (("4.7", "4.8"), "3.4", "2.2"),
        (("4.9", "4.10"), "3.5", "2.3"),
        (("4.11", "4.12"), "3.6", "2.3"),
    ],
)
def test_each_of_the_six_entry_areas_has_one_path_inward(entries, middle, inner):
    assert [INWARD[arc] for arc in (*entries, middle, inner)] == [middle, middle, inner, "1"]


@pytest.mark.rule("14.21")
@pytest.mark.parametrize(
    ("arc", "neighbours"),
    [
        ("1", "2.1 2.2 2.3"),
        ("2.1", "1 2.2 2.3 3.6 3.1 3.2 3.3"),
        ("3.1", "2.3 2.1 3.6 3.2 4.12 4.1 4.2 4.3"),
        ("3.2", "2.1 2.2 3.1 3.3 4.2 4.3 4.4 4.5"),
        ("4.2", "3.1 3.2 4.1 4.3"),
        ("4.12", "3.6 3.1 4.11 4.1"),
    ],
)
def test_arcs_that_touch_even_at_a_corner_are_adjacent(arc, neighbours):
    assert set(ADJACENT[arc]) == set(neighbours.split())


def test_there_are_sixty_adjacent_pairs_and_each_runs_both_ways():
    pairs = {(a, b) for a in ARCS for b in ADJACENT[a]}
    assert len(pairs) == 2 * 60
    assert pairs == {(b, a) for a, b in pairs if a != b}


@pytest.mark.rule("14.22")
def test_the_display_shows_each_ship_by_name_but_its_damage_only_when_it_fires():
    fresh, worn = (
        table(RAIDER, tf(ship("Kerch", aa=4, systems_hits=hits), "Skory")) for hits in (0, 1)
    )
    for t in (fresh, worn):
        t.answer("missiles", "28A", 1, "2.1", "1", "4.1", dice=[1])
    assert worn.last(LaidOut, US) == LaidOut(SOVIET, (("1", "Skory"), ("2.1", "Kerch")))
    assert worn.game.view(US).setup.counters["Kerch"].aa == 4
    assert worn.seen(US) == fresh.seen(US)
    worn.answer(True, dice=[3])
    assert worn.last(AntiAirFired, US).needs == 3


@pytest.mark.rule("14.23")
def test_a_layout_holds_for_every_wave_and_is_made_afresh_for_the_next_action():
    t = table(RAIDER, tf("Kerch", "Skory"))
    t.answer("missiles", "28A", 2, "1", "2.2", 1, "4.1", dice=[1, 6, 1])
    assert t.about.layout == (("1", "Kerch"), ("2.2", "Skory"))
    t.answer("4.1", "torpedoes", "2.3", "1", dice=[6])
    assert [event.arcs for event in t.log(LaidOut)] == [
        (("1", "Kerch"), ("2.2", "Skory")),
        (("1", "Skory"), ("2.3", "Kerch")),
    ]


@pytest.mark.rule("14.24")
@pytest.mark.parametrize("action", [["missiles", "28A", 1], ["torpedoes"]])
@pytest.mark.parametrize("ships", [1, 2, 3, 4])
def test_every_legal_layout_can_be_made_and_no_other(action, ships):
    t = table(RAIDER, tf(*several(ships)))
    t.answer(*action)
    view, made = t.game.view(SOVIET), set()

    def extend(placed):
        if len(placed) == ships:
            made.add(tuple(rings(placed)))
            return
        for arc in {arc[0]: arc for arc in view.rehearse(placed).options}.values():
            extend([*placed, arc])

    extend([])
    room = [1] + [2] * 3 + [3] * 3 + [4] * 3
    assert made == {used for used in permutations(room, ships) if is_legal(used)}


@pytest.mark.rule("14.24")
@settings(derandomize=True, max_examples=20, deadline=None, database=None)
@given(picks=st.lists(st.integers(0, 21), min_size=1, max_size=22))
def test_any_run_of_offered_arcs_ends_in_a_legal_layout_with_one_ship_an_arc(picks):
    t = table(RAIDER, tf(*several(len(picks))))
    t.answer("torpedoes")
    for pick in picks:
        t.answer(t.options[pick % len(t.options)])
    layout = dict(t.last(LaidOut).arcs)
    assert len(set(layout.values())) == len(picks)
    assert is_legal(rings(layout))


@pytest.mark.rule("14.24", "5.22")
def test_the_largest_group_fills_the_display():
    t = table(RAIDER, tf(*several(22)))
    t.answer("torpedoes", *reversed(ARCS))
    assert len(t.last(LaidOut).arcs) == 22


@pytest.mark.rule("14.25")
def test_a_gunnery_layout_is_free_with_one_ship_an_arc():
    t = table(tf(ship("Caron", gun="2B"), "Deyo"), tf("Skory"))
    t.answer("guns")
    assert t.options == list(ARCS)
    t.answer("4.7")
    assert set(ARCS) - set(t.options) == {"4.7"}

"""5.1: hexes and megahexes."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from searoom.games.task_force.data import load
from searoom.games.task_force.sea import Sea
from searoom.hexes import steps_from
from tests.games.task_force.kit import SOVIET, US, subron, table, tf

SEAS = {letter: Sea(load.cells(letter)) for letter in "abc"}
AROUND = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


@pytest.mark.rule("5.13")
def test_a_is_the_centre_b_the_top_and_the_rest_run_clockwise():
    sea = SEAS["a"]
    x, y = sea.position("36A")
    offsets = {
        letter: tuple(
            round(a - b) for a, b in zip(sea.position(f"36{letter}"), (x, y), strict=True)
        )
        for letter in "BCDEFG"
    }
    # Nautical miles to the right and downwards; half a hex is 12.5.
    assert offsets == {
        "B": (0, -25),
        "C": (22, -12),
        "D": (22, 12),
        "E": (0, 25),
        "F": (-22, 12),
        "G": (-22, -12),
    }


@pytest.mark.rule("5.14")
def test_a_megahex_whose_centre_is_off_the_map_can_be_entered_and_searched():
    t = table(subron("Ray", at="46D"), tf("Drozd", at="47C"))
    assert "47A" not in t.game.setup.sea.cells
    t.answer("subron_passive", 47)
    assert [claim.hex for claim in t.log()[-1].claims] == ["47C"]
    t.answer("move", "47G")
    assert t.group("Ray").hex == "47G"


@pytest.mark.rule("5.14")
@pytest.mark.parametrize(
    ("letter", "megahexes", "hexes"), [("a", 64, 365), ("b", 78, 446), ("c", 184, 1129)]
)
def test_every_partial_megahex_has_its_number(letter, megahexes, hexes):
    assert sorted(SEAS[letter].waters) == list(range(1, megahexes + 1))
    assert len(SEAS[letter].cells) == hexes


@pytest.mark.rule("5.15")
@pytest.mark.parametrize(
    ("letter", "deep", "shallow"), [("a", 283, 77), ("b", 374, 51), ("c", 741, 203)]
)
def test_every_sea_hex_is_either_deep_or_shallow(letter, deep, shallow):
    sea = SEAS[letter]
    assert (len(sea.deep), len(sea.exits.keys() - sea.deep)) == (deep, shallow)


@pytest.mark.rule("5.15")
def test_a_hex_on_the_edge_of_a_bank_is_shallow():
    t = table([subron("Ray", at="36E"), subron("Gato", at="36A")], phase="groups")
    may_dive = ["mode" in t.game.view(US).rehearse([name]).options for name in t.groups()]
    assert may_dive == [False, True]


@pytest.mark.rule("5.16")
def test_a_side_sees_its_own_groups_and_nothing_of_the_enemys():
    near = table(tf("Caron"), tf("Drozd", at="28A"))
    far = table(tf("Caron"), tf("Drozd", at="44A", mode="emcon", leader=2))
    assert near.seen(US) == far.seen(US)
    assert near.seen(None) == far.seen(None)
    assert [group.hex for group in far.groups(SOVIET).values()] == ["44A"]


@pytest.mark.parametrize("letter", "abc")
def test_hexsides_open_both_ways_and_the_whole_sea_is_connected(letter):
    exits = SEAS[letter].exits
    assert [(a, b) for a in exits for b in exits[a] if a not in exits[b]] == []
    assert steps_from([next(iter(exits))], exits.__getitem__).keys() == exits.keys()


@cache
def touching(letter: str) -> dict[int, set[int]]:
    """The megahexes that share a hexside, land included."""
    number = {(cell.q, cell.r): cell.megahex for cell in load.cells(letter)}
    touches = {megahex: set() for megahex in number.values()}
    for (q, r), megahex in number.items():
        touches[megahex] |= {number.get((q + dq, r + dr), megahex) for dq, dr in AROUND}
    return touches


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(letter=st.sampled_from("abc"), data=st.data())
def test_megahex_distance_counts_steps_over_land_too(letter, data):
    sea = SEAS[letter]
    whole = [m for m in sea.waters if all(f"{m}{place}" in sea.cells for place in "ABCDEFG")]
    start = data.draw(st.sampled_from(whole))
    steps = steps_from([start], touching(letter).__getitem__)
    assert [sea.megahex_distance(start, m) for m in whole] == [steps[m] for m in whole]
    assert set(sea.megahexes_within(start, 1)) == touching(letter)[start]


@pytest.mark.parametrize("letter", "abc")
def test_a_second_coast_opens_both_ways_and_never_joins_the_first(letter):
    passages = Sea(load.cells(letter), load.maps()[letter].second_coasts).passages
    assert [(a, b) for a in passages for b in passages[a] if a not in passages[b]] == []
    for second in (berth for berth in passages if berth.endswith("*")):
        assert not set(passages[second]) & {second[:-1], *passages[second[:-1]]}


def test_every_airfield_is_where_the_scenarios_need_it():
    assert {letter: chart.airfields for letter, chart in load.maps().items()} == {
        "a": {"Neskaupstadur": "5D", "Sumburgh": "47C"},
        "b": {"Guantanamo": "19G", "Santiago": "13B", "Kingston": "21C"},
        "c": {"Malta": "26F", "Benghazi": "42A", "Suda Bay": "99G", "Konya": "174A"},
    }

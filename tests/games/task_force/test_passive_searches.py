"""11.0: passive searches."""

import pytest

from searoom.games.task_force.events import Claim, Reported, Searched
from tests.games.task_force.kit import US, several, subron, table, tf

SURFACE, SUBMERGED = (tf("Caron"), "task_force_passive"), (subron("Ray"), "subron_passive")


def heard(listener, soviet):
    """The report on megahex 35. It touches 28, 29, 34, 36, 42 and 43."""
    t = table(listener[0], soviet)
    t.answer(listener[1], 35)
    return t.last(Reported).claims


@pytest.mark.rule("11.0")
@pytest.mark.parametrize("listener", [SURFACE, SUBMERGED])
def test_a_passive_search_is_of_the_own_or_an_adjacent_megahex_and_rolls_no_die(listener):
    t = table(listener[0])
    t.answer(listener[1])
    assert t.options == [21, 22, 27, 28, 29, 34, 35]
    t.answer(21, dice=[])
    assert (t.last(Searched), t.left) == (Searched(US, listener[1], 21), 5)


@pytest.mark.rule("11.11", "11.21")
@pytest.mark.parametrize("listener", [SURFACE, SUBMERGED])
def test_a_shallow_subron_in_the_megahex_gives_its_hex(listener):
    assert heard(listener, subron("Letya", at="35C")) == (Claim(True, 35, "35C"),)


@pytest.mark.rule("11.11")
def test_a_task_force_never_hears_a_task_force():
    assert heard(SURFACE, [tf(*several(8), at="35C"), tf(*several(8, "Next"), at="36A")]) == ()


@pytest.mark.rule("11.12", "11.22")
@pytest.mark.parametrize("listener", [SURFACE, SUBMERGED])
def test_deep_subrons_in_it_and_shallow_ones_next_to_it_give_their_own_megahex(listener):
    soviet = [
        subron("Deep inside", at="35C", mode="deep"),
        subron("Shallow next door", at="43A"),
        subron("Deep next door", at="36A", mode="deep"),
        subron("Shallow beyond", at="44A"),
    ]
    assert heard(listener, soviet) == (Claim(True, 35), Claim(True, 43))


@pytest.mark.rule("11.13", "11.24")
@pytest.mark.parametrize("listener", [SURFACE, SUBMERGED])
def test_an_empty_megahex_is_reported_empty_whatever_is_heard_next_to_it(listener):
    assert heard(listener, subron("Letya", at="44A")) == ()
    assert heard(listener, subron("Letya", at="43A")) == (Claim(True, 43),)


@pytest.mark.rule("11.21")
@pytest.mark.parametrize("mode", ["normal", "emcon"])
def test_a_subron_hears_the_hex_of_any_task_force_in_the_megahex(mode):
    assert heard(SUBMERGED, tf("Skory", at="35E", mode=mode)) == (Claim(False, 35, "35E"),)


@pytest.mark.rule("11.23")
def test_a_subron_hears_a_task_force_of_four_ships_next_to_the_megahex():
    soviet = [
        tf(*several(4, "Four"), at="42A", mode="emcon"),
        tf(*several(3, "Three"), at="43A"),
        tf(*several(9, "Beyond"), at="44A"),
    ]
    assert heard(SUBMERGED, soviet) == (Claim(False, 42),)


@pytest.mark.rule("11.3")
@pytest.mark.parametrize("surveillance", ["very_high", "low"])
def test_a_passive_report_is_never_precise_and_offers_no_lie(surveillance):
    t = table(subron("Ray"), tf(*several(12), at="28B"), surveillance=surveillance)
    t.answer("subron_passive", 28)
    assert t.last(Reported).claims == (Claim(False, 28, "28B"),)
    assert t.asking == (US, "choose_action")


@pytest.mark.rule("9.39")
def test_an_accurate_passive_report_tracks_and_an_approximate_one_does_not():
    t = table(tf("Caron"), [subron("Letya"), subron("Frunze", mode="deep")])
    t.answer("task_force_passive", 28)
    assert (t.group("Letya").tracked, t.group("Frunze").tracked) == (True, False)

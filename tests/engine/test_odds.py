from fractions import Fraction
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Struct

from searoom.engine.odds import odds


class Total(Struct):
    value: int = 0


async def add_a_die(c, total):
    total.value += c.dice.roll()


def value(total):
    return total.value


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.integers(0, 3), min_size=6, max_size=6), st.integers(0, 3), st.integers(0, 7))
def test_odds_equal_a_count_of_every_way_the_dice_can_fall(column, count, needs):
    async def stage(c, total):
        total.value = c.dice.pool(count, column) if c.dice.at_most(needs) else -1

    falls = [
        sum(column[face] for face in faces) if first < needs else -1
        for first, *faces in product(range(6), repeat=count + 1)
    ]
    expected = {total: Fraction(falls.count(total), len(falls)) for total in set(falls)}
    assert odds(None, Total(), [stage], value).outcomes == expected


def test_a_draw_weighs_equal_cards_together():
    async def stage(c, total):
        total.value = c.dice.draw([1, 1, 1, 2, 5])

    fifth = Fraction(1, 5)
    assert odds(None, Total(), [stage], value).outcomes == {1: 3 * fifth, 2: fifth, 5: fifth}


def test_equal_records_merge_between_stages():
    found = odds(None, Total(), [add_a_die] * 30, value, budget=20_000)
    assert (found.samples, found.outcomes[30]) == (0, Fraction(1, 6**30))


def test_past_its_budget_it_samples_and_says_so():
    found = odds(None, Total(), [add_a_die] * 30, value, budget=50, samples=300)
    assert found.samples == 300
    assert abs(sum(total * p for total, p in found.outcomes.items()) - 105) < 2


def test_a_tally_branches_once_for_each_meaning():
    async def stage(c, total):
        total.value = c.dice.tally(20, [0, 0, 0, 0, 0, 1], lambda hits: min(hits, 1))

    found, misses = odds(None, Total(), [stage], value, budget=2), Fraction(5, 6) ** 20
    assert (found.samples, found.outcomes) == (0, {0: misses, 1: 1 - misses})


def test_a_stage_that_asks_for_it_is_played_again_in_exact_and_in_sampled_odds():
    async def until_three(c, total):
        total.value += c.dice.read([1, 2])
        return total.value < 3

    exact = odds(None, Total(), [until_three], value).outcomes
    assert exact == {3: Fraction(5, 8), 4: Fraction(3, 8)}
    assert odds(None, Total(), [until_three], value, budget=0).outcomes.keys() == {3, 4}

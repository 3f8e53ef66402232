from itertools import product

import pytest

import searoom
from searoom.catalog import title_of
from tests.conformance.harness import LARGE, SCENARIOS, checkpoints, secrets_of
from tests.conformance.twins import compare

ENOUGH = 150


def share(scenario, trials):
    """A game's large scenarios are slow to look at, so they divide the trials among them."""
    large = [each for each in LARGE if title_of(each) is title_of(scenario)]
    shares = min(len(large), len(trials) // 3)
    return trials[large.index(scenario) % shares :: shares] if scenario in large else trials


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_secret_shows_nowhere_until_the_rules_disclose_it(scenario):
    seats, compared = searoom.new_game(scenario).seats, 0
    makers = checkpoints(scenario, seed=1, count=7)
    trials = list(product(enumerate(secrets_of(scenario)), enumerate(seats)))
    for shift in range(len(makers)):  # A scenario with few secrets tries each at more checkpoints.
        for (index, secret), (turn, owner) in share(scenario, trials):
            make = makers[(index + 3 * turn + shift) % len(makers)]
            compared += compare(make, secret, owner, index)
        if compared > ENOUGH:
            break
    assert compared > ENOUGH


@pytest.mark.parametrize("game", sorted({scenario.partition("/")[0] for scenario in SCENARIOS}))
def test_every_secret_is_really_put_to_the_test(game):
    scenarios = [scenario for scenario in SCENARIOS if scenario.startswith(f"{game}/")]
    for secret in secrets_of(game):
        assert any(
            compare(make, secret, owner, 0) >= 10
            for scenario in reversed(scenarios)
            for make in checkpoints(scenario, seed=1, count=7)
            for owner in searoom.new_game(scenario).seats
        ), secret.name

from itertools import product

import pytest

import searoom
from tests.conformance.harness import LARGE, SCENARIOS, checkpoints, secrets_of
from tests.conformance.twins import compare


def share(scenario, trials):
    """The large scenarios are slow to look at, so they divide the trials among them."""
    return trials[LARGE.index(scenario) :: len(LARGE)] if scenario in LARGE else trials


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_secret_shows_nowhere_until_the_rules_disclose_it(scenario):
    seats, compared = searoom.new_game(scenario).seats, 0
    makers = checkpoints(scenario, seed=1, count=7)
    trials = list(product(enumerate(secrets_of(scenario)), enumerate(seats)))
    for (index, secret), (turn, owner) in share(scenario, trials):
        compared += compare(makers[(index + 3 * turn) % len(makers)], secret, owner, index)
    assert compared > 150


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

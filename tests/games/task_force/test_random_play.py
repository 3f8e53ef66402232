"""Any legal answers bring every scenario and drill to its end, with the invariants holding."""

from random import Random

import pytest

import searoom
from searoom.games.task_force import events as e
from searoom.games.task_force.data import load
from searoom.games.task_force.data.options import OPTIONS

with_and_without_options = pytest.mark.parametrize("optional", [False, True], ids=["plain", "all"])


def played(number, seed, optional, **options):
    options |= dict.fromkeys(OPTIONS, optional)
    game, rng = searoom.new_game(f"task-force/{number}", seed, options), Random(seed)
    while game.result is None:
        seat = rng.choice(list(game.questions))
        offered = game.questions[seat].options
        # Scuttling at every chance would leave nothing to fight with.
        harmless = [option for option in offered if option != "scuttle" or rng.random() < 0.01]
        game.answer(rng.choice(harmless), seat)
    for step in game.settle():
        game.rules.check(game.setup, step.state)
    return game


@with_and_without_options
@pytest.mark.parametrize("number", load.scenarios())
def test_random_play_ends_every_scenario(number, optional):
    game = played(number, 1, optional)
    lines = game.view(None).log[-1].scores
    totals = {seat: sum(line.points for line in lines if line.seat == seat) for seat in game.seats}
    assert game.result.scores == totals


@with_and_without_options
@pytest.mark.parametrize(
    ("combat", "attackers"),
    [
        ("missiles", ["US Caron", "US Texas", "UK Bristol"]),
        ("torpedoes", ["US Ray", "UK Onyx"]),
        ("guns", ["US Caron", "IT Audace"]),
        ("air", []),
    ],
)
def test_random_play_ends_every_drill_after_at_most_one_attack(combat, attackers, optional):
    forces = {"attackers": attackers, "squadrons": ["A6", "F4", "A7", "EW"], "cap": ["Y36", "AEW"]}
    games = [played("33.6", seed, optional, combat=combat, **forces) for seed in range(8)]
    attacks = [sum(isinstance(event, e.Attacked) for event in g.view(None).log) for g in games]
    assert max(attacks) <= 1
    assert combat == "air" or any(attacks)

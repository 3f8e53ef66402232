"""What the conformance tests share: every scenario, and games played part of the way."""

from functools import cache
from importlib import import_module

import searoom
from searoom.engine import Game, Saved
from searoom.engine.game import new_key
from searoom.engine.records import DICE

SCENARIOS = [scenario.id for scenario in searoom.scenarios()]
LARGE = [scenario.id for scenario in searoom.scenarios() if scenario.level == "Tournament"]


def switched(listed, on):
    """Options that set every switch of a scenario."""
    return {option.name: on for option in listed.options if option.choices is None}


EXTREMES = [
    (listed.id, switched(listed, on))
    for listed in searoom.scenarios()
    if any(option.on for option in listed.options)
    for on in (True, False)
]
"""Each scenario that comes with some switches on: with all of them on, and with all off."""


def secrets_of(scenario):
    """Each game lists its secrets in tests/games/<game>/secrets.py."""
    package = scenario.partition("/")[0].replace("-", "_")
    return import_module(f"tests.games.{package}.secrets").SECRETS


def moves(game, names=("captain", "random"), seed=0):
    """Plays a game to its end, yielding the seat that is about to answer and its answer."""
    players = {seat: searoom.player(n, seed) for seat, n in zip(game.seats, names, strict=True)}
    while game.result is None:
        seat = game.question.seat
        option = players[seat].choose(game.view(seat))
        yield seat, option
        game.answer(option)


def finish(game, names=("captain", "random"), seed=0):
    for _ in moves(game, names, seed):
        pass
    return game


@cache
def _played(scenario, seed):
    game = finish(searoom.new_game(scenario, seed), ("captain", "captain"), seed)
    return game, game.settle()


def checkpoints(scenario, seed, count):
    """Makers of games that stand at checkpoints spread over a hard-fought game.

    Every other one is just before a step in which both seats answered and dice were rolled.
    Each takes a function that may change the state first, and rules to use instead.
    """
    game, steps = _played(scenario, seed)

    def maker(number):
        def make(change=lambda state: None, rules=game.rules):
            change(state := rules.copy(steps[number].state))
            record = [event for step in steps[: number + 1] for event in step.events]
            ids = dict.fromkeys(game.seats, 1)
            saved = Saved(state, len(record), [], ids, new_key(number), 0)
            return Game(rules, game.setup, saved, record)

        return make

    def is_clash(step):
        return {who for who, _, _ in step.tape} == {DICE, *game.seats}

    clashes = [number for number, step in enumerate(steps[1:]) if is_clash(step)]
    pools = [range(len(steps) - 1), clashes or range(len(steps) - 1)]
    return [maker(pools[i % 2][i * len(pools[i % 2]) // count]) for i in range(count)]

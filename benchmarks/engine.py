"""Random play, beside Catanatron 3.2.1 in the same run. Rates are for a second of CPU time."""

import statistics
from collections.abc import Callable
from itertools import count
from random import Random

import catanatron

import searoom
from benchmarks.timing import rate

ROUNDS = 5
SCENARIOS = (
    *(f"task-force/{number}" for number in ("33.12", "33.22", "33.32", "33.43")),
    *(f"attack-sub/{number}" for number in ("13a", "13b", "13l")),
    *(f"harpoon/{number}" for number in (5, 10, 15)),
    *(f"third-fleet/{number}" for number in ("b3", "b9", "a3")),
)


def catanatron_play() -> Callable[[], int]:
    """Every decision of a random four-player game counts, forced ones too."""
    seeds = count(1)

    def batch() -> int:
        players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
        game = catanatron.Game(players, seed=next(seeds))
        game.play()
        return len(game.state.actions)

    return batch


def random_play(scenario: str, with_views: bool) -> Callable[[], int]:
    """Only decisions with two or more options count, scuttling aside. Events are recorded."""
    seeds, rng = count(1), Random(1)

    def batch() -> int:
        game, unforced = searoom.new_game(scenario, seed := next(seeds)), 0
        player = searoom.player("random", seed)
        while question := game.question:
            options = question.options
            choices = len(options) - (options[-1] == "scuttle")
            unforced += choices > 1
            if with_views:
                game.answer(player.choose(game.view(question.seat)))
            else:
                game.answer(options[rng.randrange(choices)])
        return unforced

    return batch


def main() -> None:
    peer = catanatron_play()
    for scenario in SCENARIOS:
        for with_views, how in ((False, "options only"), (True, "a view and a player")):
            ours = random_play(scenario, with_views)
            pairs = [(rate(ours, 0.4), rate(peer, 0.4)) for _ in range(ROUNDS)]
            mine, theirs = map(statistics.median, zip(*pairs, strict=True))
            label = f"{scenario}, {how}"
            print(f"  {label:44}{mine:8,.0f} against {theirs:7,.0f}: {mine / theirs:.2f}x")

"""How often the captain beats a random player, and how long it thinks.

    python -m benchmarks.strength task-force/33.4 attack-sub --games 800 --seed 1

Each set's games are shared evenly among its scenarios and their seats. A draw counts half.
With `--balance`, two captains share the games among the scenarios, to show how even each is.
"""

import argparse
from collections import Counter, defaultdict
from itertools import cycle, islice
from math import sqrt
from statistics import NormalDist, fmean, quantiles
from time import thread_time

import searoom
from searoom.catalog import ScenarioInfo, titles
from searoom.games.harpoon.events import Declared

ATTACKS = {"harpoon": Declared}
"""For a title, the event that shows that the sides have met."""


def play(scenario: str, seat: str, seed: int, thinking: list[float], turns: list[float]) -> float:
    """The captain's share of one game. Adds the CPU seconds of each decision and each turn."""
    game = searoom.new_game(scenario, seed=seed)
    captain, opponent = searoom.player("captain", seed=seed), searoom.player("random", seed=seed)
    by_turn: dict[int, float] = defaultdict(float)
    while (question := game.question) is not None:
        view = game.view(question.seat)
        if question.seat == seat:
            began = thread_time()
            option = captain.choose(view)
            thinking.append(thread_time() - began)
            by_turn[game.turn] += thinking[-1]
        else:
            option = opponent.choose(view)
        game.answer(option)
    assert game.result is not None
    turns += by_turn.values()
    return 0.5 if game.result.winner is None else float(game.result.winner == seat)


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval. Draws only narrow the true one."""
    z = NormalDist().inv_cdf(0.975)
    centre = share + z * z / (2 * games)
    spread = z * sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return (centre - spread) / scale, (centre + spread) / scale


def chosen(prefix: str) -> list[ScenarioInfo]:
    return [each for each in searoom.scenarios() if each.id.startswith(prefix)]


def report(prefix: str, games: int, first_seed: int) -> None:
    seats = [(scenario.id, seat) for scenario in chosen(prefix) for seat in scenario.sides]
    shares: dict[tuple[str, str], list[float]] = defaultdict(list)
    thinking: list[float] = []
    turns: list[float] = []
    for seed, (scenario, seat) in enumerate(islice(cycle(seats), games), first_seed):
        shares[scenario, seat].append(play(scenario, seat, seed, thinking, turns))

    print(f"{'scenario':<18}{'captain':<10}{'won':>5}{'drawn':>7}{'lost':>6}{'score':>8}")
    for (scenario, seat), own in shares.items():
        won, drawn, lost = map(own.count, (1, 0.5, 0))
        print(f"{scenario:<18}{seat:<10}{won:>5}{drawn:>7}{lost:>6}{fmean(own):>8.1%}")
    total = fmean(share for own in shares.values() for share in own)
    low, high = interval(total, games)
    print(f"\n{prefix}: {total:.1%} over {games} games (95% interval {low:.1%} to {high:.1%})")
    print(
        f"{len(thinking)} decisions, in ms of CPU: mean {1000 * fmean(thinking):.2f}, "
        f"99.9% under {1000 * quantiles(thinking, n=1000, method='inclusive')[-1]:.1f}, "
        f"longest {1000 * max(thinking):.1f}; longest turn {1000 * max(turns):.0f}"
    )


def balance(prefix: str, games: int, first_seed: int) -> None:
    wins: dict[str, Counter[str | None]] = defaultdict(Counter)
    meetings: Counter[str] = Counter()
    for seed, scenario in enumerate(islice(cycle(chosen(prefix)), games), first_seed):
        game = searoom.new_game(scenario.id, seed=seed)
        captains = {seat: searoom.player("captain", seed=seed) for seat in scenario.sides}
        while (question := game.question) is not None:
            game.answer(captains[question.seat].choose(game.view(question.seat)))
        assert game.result is not None
        wins[scenario.id][game.result.winner] += 1
        if attack := ATTACKS.get(scenario.id.partition("/")[0]):
            meetings[scenario.id] += any(isinstance(e, attack) for e in game.view(None).log)

    for scenario in chosen(prefix)[:games]:
        counts = {seat: wins[scenario.id][seat] for seat in scenario.sides}
        counts["drawn"] = wins[scenario.id][None]
        if scenario.id in meetings:
            counts["met"] = meetings[scenario.id]
        played = wins[scenario.id].total()
        shares = "".join(f"{name:>9}{count / played:>7.1%}" for name, count in counts.items())
        print(f"{scenario.id:<18}{played:>5} games{shares}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sets", nargs="*", default=titles(), help="the start of scenario ids")
    parser.add_argument("--games", type=int, default=320, help="of each (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--balance", action="store_true", help="play captain against captain")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    for prefix in arguments.sets:
        if not chosen(prefix):
            parser.error(f"no scenario's id starts with {prefix!r}")
        (balance if arguments.balance else report)(prefix, arguments.games, arguments.seed)
        print()


if __name__ == "__main__":
    main()

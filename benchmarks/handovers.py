"""How often play passes between two people, for each turn of a game, under each preset.

python -m benchmarks.handovers
"""

from itertools import groupby

import searoom
from searoom.catalog import title_of
from searoom.table.chair import HUMAN, Chair
from searoom.table.deputy import Deputy
from searoom.table.standing import presets
from searoom.table.stored import Stored

GAMES = 2


def sittings(scenario: str, asks: list[str], seed: int) -> tuple[int, int]:
    """Each person plays on for as long as they have a question. Gives hand-overs and turns."""
    game, captain = searoom.new_game(scenario, seed), searoom.player("captain", seed)
    stored = Stored("", game, {seat: Chair(HUMAN, seed, asks=asks) for seat in game.seats})
    deputy, asked = Deputy(title_of(scenario), stored), [game.seats[0]]
    deputy.play_on()
    while questions := game.questions:
        asked.append(seat := asked[-1] if asked[-1] in questions else next(iter(questions)))
        deputy.give(seat, captain.choose(game.view(seat)))
        deputy.play_on()
    return len(list(groupby(asked[1:]))) - 1, game.turn


def main() -> None:
    print("| Scenario | Ask everything | Key decisions | Correspondence |\n|---|---|---|---|")
    for scenario in searoom.scenarios():
        rates = []
        for asks in presets(title_of(scenario.id).staff().topics).values():
            games = [sittings(scenario.id, asks, seed) for seed in range(GAMES)]
            passes, turns = map(sum, zip(*games, strict=True))
            rates.append(f"{passes / turns:.1f}")
        print(f"| {scenario.id} | {' | '.join(rates)} |", flush=True)


if __name__ == "__main__":
    main()

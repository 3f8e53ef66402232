"""18.15 to 18.17: a submarine's run across the Display, and the escorts' reply."""

from collections.abc import Sequence
from functools import lru_cache

from searoom.engine.dice import FACES
from searoom.games.task_force.rules.combat import HOLD, margin
from searoom.games.task_force.rules.display import ADJACENT, ARCS, Arc
from searoom.games.task_force.rules.torpedoes import ROUNDS, Approach, range_modifier
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.staff.targets import Seen, Target, chance, harm, target
from searoom.games.task_force.state import ShipId


class _Run:
    """What each arc is worth to one boat in each round, worked back from the last."""

    def __init__(self, ships: tuple[tuple[Arc, Target], ...], boat: Target, torpedo: int) -> None:
        self.shots = {arc: _best_shot(ships, torpedo, arc) for arc in ARCS}
        dangers = {arc: _danger(ships, boat, arc) for arc in ARCS}
        self.entering: dict[int, dict[Arc, float]] = {ROUNDS + 1: dict.fromkeys(ARCS, 0.0)}
        for number in range(ROUNDS, 0, -1):
            self.entering[number] = {
                arc: (1 - lost) * max(self.shots[arc][0], self.holding(number, arc))
                - lost * boat.worth
                for arc, lost in dangers.items()
            }

    def holding(self, number: int, arc: Arc) -> float:
        later = self.entering[number + 1]
        return max([later[onward] for onward in (arc, *ADJACENT[arc])])


_cached_run = lru_cache(maxsize=1 << 5)(_Run)


def steer(setup: Setup, about: Approach, arcs: Sequence[Arc], seen: Seen) -> Arc:
    return max(arcs, key=_run(setup, about, seen).entering[about.round].__getitem__)


def aim(setup: Setup, about: Approach, seen: Seen) -> ShipId:
    """Fire, unless closing further promises more."""
    run = _run(setup, about, seen)
    arc = next(arc for arc, boat in about.boats if boat == about.ship)
    promise, there = run.shots[arc]
    return dict(about.layout)[there] if promise >= run.holding(about.round, arc) else HOLD


def nearest_sinking(setup: Setup, boats: Sequence[ShipId], seen: Seen) -> ShipId:
    return min(boats, key=lambda boat: target(setup, boat, seen).flotation)


def _run(setup: Setup, about: Approach, seen: Seen) -> _Run:
    ships = tuple([(arc, target(setup, name, seen)) for arc, name in about.layout])
    return _cached_run(ships, target(setup, about.ship, seen), setup.counters[about.ship].torpedo)


def _best_shot(ships: tuple[tuple[Arc, Target], ...], torpedo: int, arc: Arc) -> tuple[float, Arc]:
    return max([(_shot(ship, torpedo, range_modifier(arc, at)), at) for at, ship in ships])


@lru_cache(maxsize=1 << 10)
def _shot(ship: Target, torpedo: int, modifier: int) -> float:
    return sum([harm(ship, hits, 0) for hits in margin(torpedo, modifier)]) / len(FACES)


def _danger(ships: tuple[tuple[Arc, Target], ...], boat: Target, arc: Arc) -> float:
    """The share of the boat that one ASW Phase in this arc is likely to cost."""
    missed = 1.0
    for there, ship in ships:
        if there == arc or (ship.area_asw and there in ADJACENT[arc]):
            missed *= 1 - chance(ship.asw) / boat.flotation
    return 1 - missed

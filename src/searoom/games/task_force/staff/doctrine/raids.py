"""16.24, 16.27: steering one wave along the path that promises the most points."""

from collections.abc import Sequence
from functools import lru_cache

from searoom.engine.dice import FACES
from searoom.games.task_force.data.counters import Missile
from searoom.games.task_force.rules.combat import margin
from searoom.games.task_force.rules.display import ADJACENT, INWARD, Arc
from searoom.games.task_force.rules.waves import CommitMissiles, EntryArc, Wave
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.staff.targets import Seen, Target, missile_harm, target

type Path = tuple[tuple[tuple[int, ...], Target | None], ...]
"""For each arc on the way in: the AA Values that fire there, and the ship in it."""


def entry(setup: Setup, wave: EntryArc, arcs: Sequence[Arc], seen: Seen) -> Arc:
    missile, ships = setup.missiles[wave.missile], _ships(setup, wave, seen)
    return max(arcs, key=lambda arc: _promise(missile, _path(ships, arc), wave.missiles))


def commit(setup: Setup, wave: CommitMissiles, seen: Seen) -> int:
    (_, ship), *onward = _path(_ships(setup, wave, seen), wave.arc)
    return _best_split(setup.missiles[wave.missile], ship, tuple(onward), wave.missiles)[1]


def _ships(setup: Setup, wave: Wave, seen: Seen) -> dict[Arc, Target]:
    return {arc: target(setup, name, seen) for arc, name in wave.layout}


def _path(ships: dict[Arc, Target], arc: Arc) -> Path:
    """16.29: an area ship takes its one outside shot at the first chance."""
    waiting = [there for there, ship in ships.items() if ship.area_aa and ship.aa]
    path = []
    while arc:
        firing = [there for there in waiting if there in ADJACENT[arc]]
        waiting = [there for there in waiting if there not in firing]
        shots = [ships[there].aa for there in (*firing, arc) if there in ships]
        path.append((tuple(sorted(shots)), ships.get(arc)))
        arc = INWARD.get(arc, "")
    return tuple(path)


@lru_cache(maxsize=1 << 12)
def _promise(missile: Missile, path: Path, missiles: int) -> float:
    """The expected points of a wave that is about to meet the fire of the first arc."""
    if missiles <= 0 or not path:
        return 0.0
    (shots, ship), onward = path[0], path[1:]
    if not shots:
        return _best_split(missile, ship, onward, missiles)[0]
    later, kills = ((shots[1:], ship), *onward), margin(shots[0])
    return sum(
        kills.count(lost) * _promise(missile, later, missiles - lost) for lost in sorted(set(kills))
    ) / len(FACES)


def _best_split(
    missile: Missile, ship: Target | None, onward: Path, missiles: int
) -> tuple[float, int]:
    """The expected points, and how many missiles attack `ship` to get them."""
    if ship is None:
        return _promise(missile, onward, missiles), 0
    return max(
        (
            missile_harm(ship, missile.accuracy, missile.warhead, count)
            + _promise(missile, onward, missiles - count),
            count,
        )
        for count in range(missiles + 1)
    )

"""24.52, 24.53: the fire that squadrons meet on the Display, and the ways through it."""

from collections.abc import Collection
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from searoom.games.task_force.rules.display import ADJACENT, RING, Arc
from searoom.games.task_force.staff.targets import Target, mean_margin

DELAY = 0.01
"""What a Movement Phase costs, in Air Damage Points, so that the shorter of two ways wins."""

type Battery = tuple[Arc, int, bool]
"""A ship's arc, its AA Value, and whether it still has its shot at an adjacent arc."""


class Route(NamedTuple):
    damage: float
    arcs: tuple[Arc, ...]
    phases: tuple[float, ...]
    """The Air Damage Points to expect in each of the arcs."""


HERE = Route(0.0, (), ())


def batteries(ships: dict[Arc, Target], spent: Collection[Arc]) -> tuple[Battery, ...]:
    return tuple(
        [
            (arc, ship.aa, ship.area_aa and arc not in spent)
            for arc, ship in ships.items()
            if ship.aa
        ]
    )


def fire(guns: tuple[Battery, ...], arc: Arc) -> tuple[float, tuple[Battery, ...]]:
    """The damage to expect from one AA Phase in this arc, and the batteries after it."""
    damage, after = 0.0, []
    for there, value, area in guns:
        reaches = area and arc in ADJACENT[there]
        if reaches or there == arc:
            damage += mean_margin(value)
        after.append((there, value, area and not reaches))
    return damage, tuple(after)


@lru_cache(maxsize=1 << 10)
def routes(guns: tuple[Battery, ...], firsts: tuple[Arc, ...]) -> dict[Arc, Route]:
    """The least-covered way to each arc that begins with a move to one of `firsts`."""
    found: dict[Arc, Route] = {}
    waiting = [(HERE, guns)]
    while waiting:
        route, left = heappop(waiting)
        if route.arcs and found.setdefault(route.arcs[-1], route) is not route:
            continue
        for arc in ADJACENT[route.arcs[-1]] if route.arcs else firsts:
            if arc not in found:
                damage, after = fire(left, arc)
                total = route.damage + damage + DELAY
                heappush(
                    waiting, (Route(total, (*route.arcs, arc), (*route.phases, damage)), after)
                )
    return found


def way_out(guns: tuple[Battery, ...], arcs: Collection[Arc]) -> Arc:
    """Of these arcs, the least covered in the outermost ring."""
    return min(arcs, key=lambda arc: (-RING[arc], fire(guns, arc)[0]))

"""Flat-topped hexes in axial coordinates: q counts columns rightwards, r counts downwards."""

from collections.abc import Iterator
from functools import cache
from math import dist, sqrt

type Axial = tuple[int, int]

DIRECTIONS: tuple[Axial, ...] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
"""Clockwise from the top."""


def distance(a: Axial, b: Axial) -> int:
    dq, dr = a[0] - b[0], a[1] - b[1]
    return max(abs(dq), abs(dr), abs(dq + dr))


def within(origin: Axial, radius: int) -> Iterator[Axial]:
    """Every hex at most `radius` from `origin`, itself included."""
    for dq in range(-radius, radius + 1):
        for dr in range(max(-radius, -dq - radius), min(radius, radius - dq) + 1):
            yield origin[0] + dq, origin[1] + dr


@cache
def line(dq: int, dr: int) -> tuple[Axial, ...]:
    """The straightest of the shortest ways from (0, 0) to (dq, dr), without its start."""
    steps, way = distance((0, 0), (dq, dr)), [(0, 0)]
    for taken in range(1, steps + 1):
        x, y = dq * taken / steps, dr * taken / steps
        onward = [(way[-1][0] + q, way[-1][1] + r) for q, r in DIRECTIONS]
        nearer = [place for place in onward if distance(place, (dq, dr)) == steps - taken]
        way.append(min(nearer, key=lambda place: dist(centre(place, 1), centre((x, y), 1))))
    return tuple(way[1:])


def centre(place: tuple[float, float], across: float) -> tuple[float, float]:
    """Where to draw a hex that is `across` from side to side. y points down."""
    q, r = place
    return across * sqrt(3) / 2 * q, across * (r + q / 2)

"""Flat-topped hexes in axial coordinates: q counts columns rightwards, r counts downwards."""

from collections.abc import Iterator
from functools import cache
from math import sqrt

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
    steps = distance((0, 0), (dq, dr))
    nearer = [step for step in DIRECTIONS if distance(step, (dq, dr)) < steps] or [(0, 0)]
    (q, r), (other_q, other_r) = nearer[0], nearer[-1]
    others = distance((q * steps, r * steps), (dq, dr))
    turned = [(2 * taken * others + steps - 1) // (2 * steps) for taken in range(1, steps + 1)]
    return tuple(
        [
            (q * (taken - n) + other_q * n, r * (taken - n) + other_r * n)
            for taken, n in enumerate(turned, 1)
        ]
    )


def centre(place: tuple[float, float], across: float) -> tuple[float, float]:
    """Where to draw a hex that is `across` from side to side. y points down."""
    q, r = place
    return across * sqrt(3) / 2 * q, across * (r + q / 2)

"""Distances over a map whose hexsides may be closed."""

from collections.abc import Callable, Hashable, Iterable


def steps_from[H: Hashable](
    starts: Iterable[H], exits: Callable[[H], Iterable[H]], limit: int | None = None
) -> dict[H, int]:
    """The fewest steps from any start to each place in reach, nearest first."""
    steps = dict.fromkeys(starts, 0)
    edge, taken = list(steps), 0
    while edge and taken != limit:
        taken += 1
        reached = []
        for place in edge:
            for onward in exits(place):
                if onward not in steps:
                    steps[onward] = taken
                    reached.append(onward)
        edge = reached
    return steps

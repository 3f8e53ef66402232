"""Sailing distances, round the land and the ice."""

from functools import lru_cache
from heapq import heappop, heappush

from searoom.games.harpoon.sea import Hex, Sea
from searoom.games.harpoon.setup import Setup

NO_WAY = 99
ICE_STEPS = 3
"""Entering seasonal ice takes a surface force's whole move."""


class Distances(dict[Hex, int]):
    def __missing__(self, place: Hex) -> int:
        return NO_WAY


def steps_to(setup: Setup, ends: tuple[Hex, ...], surface: bool) -> Distances:
    """From every hex to the nearest of `ends`."""
    if surface:
        return _steps_to(setup.sea, ends, setup.shelf, setup.ice)
    return _steps_to(setup.sea, ends, frozenset(), frozenset())


@lru_cache(maxsize=1024)
def _steps_to(
    sea: Sea, ends: tuple[Hex, ...], shelf: frozenset[Hex], ice: frozenset[Hex]
) -> Distances:
    found, edge = Distances(), [(0, end) for end in sorted(ends)]
    while edge:
        steps, place = heappop(edge)
        if place not in found:
            found[place] = steps
            steps += ICE_STEPS if place in ice else 1
            for beyond in sea.exits.get(place, ()):
                if beyond not in found and beyond not in shelf:
                    heappush(edge, (steps, beyond))
    return found


def track(setup: Setup, start: Hex, far: Distances) -> list[Hex]:
    """The middle one of the shortest ways to where `far` is 0, with its start."""
    way = [start]
    while 0 < far[way[-1]] < NO_WAY:
        least = min([far[place] for place in setup.sea.exits[way[-1]]])
        nearer = [place for place in setup.sea.exits[way[-1]] if far[place] == least]
        way.append(nearer[len(way) % len(nearer)])
    return way

"""Distances by sea."""

from functools import lru_cache

from searoom.games.third_fleet.sea import Hex, Path, Sea

type Goals = tuple[Hex, ...]

FAR = 999
FJORD = 2
"""The hexes of movement that passing through a fjord is reckoned to waste."""


@lru_cache(maxsize=256)
def steps(sea: Sea, goals: Goals, limit: int = FAR) -> dict[Hex, int]:
    """The movement that it takes to reach the nearest goal, clear of shoals."""
    exits, terrain, found = sea.exits(("shoal",)), sea.terrain, dict.fromkeys(goals, 0)
    edges, far = {0: list(goals)}, 0
    while edges and far < limit:
        for place in edges.pop(far, ()):
            for beyond in exits[place]:
                if beyond not in found:
                    found[beyond] = far + 1
                    delay = FJORD if terrain[beyond] == "fjord" else 0
                    edges.setdefault(far + 1 + delay, []).append(beyond)
        far += 1
    return found


@lru_cache(maxsize=512)
def route(sea: Sea, start: Hex, goals: Goals) -> Path:
    """It begins with `start`."""
    left, path = steps(sea, goals), [start]
    while left.get(path[-1]):
        path.append(min(sea.channels[path[-1]], key=lambda place: left.get(place, FAR)))
    return tuple(path)

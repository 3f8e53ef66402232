"""The map: hexes, ranges, and the ways that ships and aircraft may go."""

from collections.abc import Iterable
from functools import cache, lru_cache

from searoom import hexes
from searoom.games.harpoon.data.load import Cell

type Hex = str
"""Its column and its row, such as "1813"."""

type Path = tuple[Hex, ...]
"""The hexes entered, without the one that it starts from."""

NM_ACROSS = 60
FARTHEST = 3
"""No sensor or missile reaches beyond this."""


class Sea:
    """Ranges ignore land; `exits` does not."""

    def __init__(self, cells: tuple[Cell, ...]) -> None:
        self.cells = {cell.hex: cell for cell in cells}
        self.axial = {h: (int(h[:2]), int(h[2:]) - int(h[:2]) // 2) for h in self.cells}
        self.named = {place: name for name, place in self.axial.items()}
        self.neighbours = {name: self._beyond(name, "") for name in self.cells}
        self.exits = {c.hex: self._beyond(c.hex, c.blocked) for c in cells if c.terrain == "sea"}
        self.sky = Airspace(self, self.cells)
        """Where missiles may fly."""
        self.open_air = Airspace(self, (cell.hex for cell in cells if not cell.neutral))
        self.around = cache(self._around)
        self.airspaces = lru_cache(maxsize=1024)(self._airspaces)

    def distance(self, a: Hex, b: Hex) -> int:
        return hexes.distance(self.axial[a], self.axial[b])

    def position(self, place: Hex) -> tuple[float, float]:
        return hexes.centre(self.axial[place], NM_ACROSS)

    def within(self, origin: Hex, radius: int) -> list[Hex]:
        places = hexes.within(self.axial[origin], radius)
        return [self.named[place] for place in places if place in self.named]

    def _beyond(self, name: Hex, blocked: str) -> tuple[Hex, ...]:
        q, r = self.axial[name]
        sides = (step for side, step in enumerate(hexes.DIRECTIONS) if str(side) not in blocked)
        return tuple(filter(None, (self.named.get((q + dq, r + dr)) for dq, dr in sides)))

    def _around(self, origin: Hex) -> dict[Hex, int]:
        """The range to every hex that a sensor or a missile could reach."""
        return {place: self.distance(origin, place) for place in self.within(origin, FARTHEST)}

    def _airspaces(self, bases: tuple[Hex, ...], radius: int) -> list[Airspace]:
        """The open air within `radius` of any base, in its unconnected parts."""
        left = self.open_air.hexes & {h for base in bases for h in self.within(base, radius)}
        parts = []
        while left:
            part = hexes.steps_from([min(left)], lambda h: left.intersection(self.neighbours[h]))  # noqa: B023
            parts.append(Airspace(self, part))
            left -= parts[-1].hexes
        return parts


class Airspace:
    """Hexes that something may fly through."""

    def __init__(self, sea: Sea, places: Iterable[Hex]) -> None:
        self._sea = sea
        self.listed = tuple(sorted(places))
        self.hexes = frozenset(self.listed)
        self.distances = lru_cache(maxsize=128)(self._distances)

    def onward(self, place: Hex) -> list[Hex]:
        return [beyond for beyond in self._sea.neighbours[place] if beyond in self.hexes]

    def leg(self, start: Hex, end: Hex) -> Path:
        """A shortest way, and a straight one if it can be."""
        sea = self._sea
        (q, r), (end_q, end_r), named = sea.axial[start], sea.axial[end], sea.named
        way = [named.get((q + dq, r + dr), "") for dq, dr in hexes.line(end_q - q, end_r - r)]
        if not self.hexes.issuperset(way):
            far, way = self.distances(start), [end]
            for left in range(far[end] - 1, 0, -1):
                way.append(next(h for h in sea.neighbours[way[-1]] if far.get(h) == left))
            way.reverse()
        return tuple(way)

    def _distances(self, start: Hex, limit: int | None = None) -> dict[Hex, int]:
        return hexes.steps_from([start], self.onward, limit)


sea_of = lru_cache(maxsize=4)(Sea)

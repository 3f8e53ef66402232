"""The map: hexes, ranges, and the ways that ships and aircraft may go."""

from functools import cache, lru_cache
from itertools import pairwise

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
        self.bits = bits = hexes.Bitmap(self.axial)
        self.sky = Airspace(self, bits.mask(self.cells))
        """Where missiles may fly."""
        self.open_air = Airspace(self, bits.mask(cell.hex for cell in cells if not cell.neutral))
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
        return self.sky.distances(origin, FARTHEST)

    def _airspaces(self, bases: tuple[Hex, ...], radius: int) -> list[Airspace]:
        """The open air within `radius` of any base, in its unconnected parts."""
        bits, parts = self.bits, []
        left = self.open_air.mask & bits.discs(bits.mask(bases), self.sky.mask, radius)[-1]
        while left:
            parts.append(Airspace(self, bits.discs(left & -left, left)[-1]))
            left ^= parts[-1].mask
        return parts


class Airspace:
    """Hexes that something may fly through."""

    def __init__(self, sea: Sea, mask: int) -> None:
        self._sea, self.mask = sea, mask
        self.listed = sea.bits.places(mask)
        self.hexes = frozenset(self.listed)
        self.distances = lru_cache(maxsize=128)(self._distances)

    def leg(self, start: Hex, end: Hex) -> Path:
        """A shortest way, and a straight one if it can be."""
        sea = self._sea
        if not self.hexes.issuperset(way := sea.bits.line(start, end)):
            bit, way = sea.bits.bit, [end]
            for disc in sea.bits.discs(bit[start], self.mask, goal=bit[end])[-2:0:-1]:
                for before in sea.neighbours[way[-1]]:
                    if bit[before] & disc:
                        way.append(before)
                        break
            way.reverse()
        return tuple(way)

    def between(self, start: Hex, end: Hex, most: int) -> tuple[Hex, ...]:
        """The other hexes that lie on some way of at most this length."""
        bits, found = self._sea.bits, 0
        out, back = (bits.discs(bits.bit[place], self.mask, most) for place in (start, end))
        for gone, disc in enumerate(out):
            found |= disc & back[min(most - gone, len(back) - 1)]
        return bits.places(found & ~(out[0] | back[0]))

    def _distances(self, start: Hex, limit: int = -1) -> dict[Hex, int]:
        bits = self._sea.bits
        discs = [0, *bits.discs(bits.bit[start], self.mask, limit)]
        rings = (bits.places(outer ^ inner) for inner, outer in pairwise(discs))
        return {place: steps for steps, ring in enumerate(rings) for place in ring}


sea_of = lru_cache(maxsize=4)(Sea)

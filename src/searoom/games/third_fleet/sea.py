"""The map: hexes, zones, ranges, and the ways that vessels, aircraft and missiles may go."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

from searoom import hexes
from searoom.games.third_fleet.data.maps import Cell, Terrain

type Hex = str
"""Its column and its row, such as "1813"."""
type Path = tuple[Hex, ...]
"""The hexes entered, without the one that it starts from."""

NM_ACROSS = 50
NEAR = 5
"""No zone or cover reaches beyond this."""
CONFINED: tuple[Terrain, ...] = ("restricted", "fjord")
INSHORE: tuple[Terrain, ...] = ("shallow", *CONFINED)

_AROUND = [(*at, hexes.distance((0, 0), at)) for at in hexes.within((0, 0), NEAR)]


class Sea:
    """Ranges ignore land."""

    def __init__(self, cells: tuple[Cell, ...]) -> None:
        self.terrain: dict[Hex, Terrain] = {cell.hex: cell.terrain for cell in cells}
        self.zone = {cell.hex: cell.zone for cell in cells}
        self.ice = frozenset(cell.hex for cell in cells if cell.ice)
        self.axial = {h: (int(h[:2]), int(h[2:]) - int(h[:2]) // 2) for h in self.terrain}
        self._named = named = {place: name for name, place in self.axial.items()}
        self.neighbours = {
            name: tuple(filter(None, (named.get((q + dq, r + dr)) for dq, dr in hexes.DIRECTIONS)))
            for name, (q, r) in self.axial.items()
        }
        self.channels = {
            cell.hex: tuple(
                beyond
                for beyond in self.neighbours[cell.hex]
                if "land" not in (cell.terrain, self.terrain[beyond]) and beyond not in cell.blocked
            )
            for cell in cells
        }
        """The neighbours that open water leads to."""
        self.bits = hexes.Bitmap(self.axial)
        self.sky = self.bits.mask(self.terrain)
        self.around = cache(self._around)
        self.exits = cache(self._exits)
        self.minable = cache(self._minable)
        self.discs = lru_cache(maxsize=512)(self._discs)
        self.salvo_paths = lru_cache(maxsize=4096)(self._salvo_paths)

    def distance(self, a: Hex, b: Hex) -> int:
        return hexes.distance(self.axial[a], self.axial[b])

    def position(self, place: Hex) -> tuple[float, float]:
        return hexes.centre(self.axial[place], NM_ACROSS)

    def flight(self, start: Hex, ends: tuple[tuple[Hex, int], ...]) -> int:
        """The fewest hexes flown to any of these ends, each with a distance still to go."""
        bit = self.bits.bit[start]
        return next((n for n, disc in enumerate(self.discs(ends)) if disc & bit), 999)

    def within(self, places: Iterable[Hex], radius: int) -> int:
        """As a bitmap."""
        return self.bits.discs(self.bits.mask(places), self.sky, radius)[-1]

    def _around(self, origin: Hex) -> dict[Hex, int]:
        """The range to every hex that is near."""
        (q, r), named = self.axial[origin], self._named
        return {h: far for dq, dr, far in _AROUND if (h := named.get((q + dq, r + dr)))}

    def _exits(self, barred: tuple[Terrain, ...], ice: bool = False) -> dict[Hex, tuple[Hex, ...]]:
        """The channels, for a vessel that cannot enter this terrain or perhaps the ice."""
        closed = {
            h for h, kind in self.terrain.items() if kind in barred or (ice and h in self.ice)
        }
        return {h: tuple([b for b in to if b not in closed]) for h, to in self.channels.items()}

    def _minable(self, zone: str) -> tuple[Hex, ...]:
        inside = (h for h, code in self.zone.items() if code == zone)
        return tuple([h for h in inside if self.terrain[h] not in ("land", "sea")])

    def _discs(self, ends: tuple[tuple[Hex, int], ...]) -> list[int]:
        """Bitmaps of the hexes from which an end can be reached with 0 hexes left, 1, and so on."""
        bits, discs, disc = self.bits, list[int](), 0
        farthest = max([extra for _, extra in ends], default=0)
        while len(discs) < farthest:
            arriving = bits.mask(place for place, extra in ends if extra == len(discs))
            discs.append(disc | arriving)
            disc = bits.spread(discs[-1]) & self.sky
        last = bits.mask(place for place, extra in ends if extra == farthest)
        return discs + bits.discs(disc | last, self.sky)

    def _salvo_paths(self, origin: Hex, target: Hex, low: bool) -> tuple[Path, ...]:
        """Every shortest way. One that is `low` needs open water, and none of it confined."""
        paths: list[Path] = [(origin,)]
        for left in range(self.distance(origin, target) - 1, -1, -1):
            paths = [
                (*path, beyond)
                for path in paths
                for beyond in self.neighbours[path[-1]]
                if self.distance(beyond, target) == left
            ]
        return tuple([path[1:] for path in paths if not low or self._is_open(path)])

    def _is_open(self, path: Path) -> bool:
        confined = any(self.terrain[place] in CONFINED for place in path[1:-1])
        return not confined and all(b in self.channels[a] for a, b in pairwise(path))


sea_of = lru_cache(maxsize=4)(Sea)

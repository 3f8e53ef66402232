"""The map: hexes, megahexes, terrain and what lies within reach of what (5.1)."""

from collections.abc import Mapping
from functools import cache

from searoom import hexes
from searoom.games.task_force.data.load import Cell

type Hex = str
"""Its megahex and its letter, such as "36G" (5.13)."""

type Berth = str
"""A hex; or, with a "*" after it, the second coast of a hex that land cuts in two (7.12)."""

NM_ACROSS = 25
_STEP = {"A": (0, 0), **dict(zip("BCDEFG", hexes.DIRECTIONS, strict=True))}


class Sea:
    """One map. Ranges ignore land; `exits` does not."""

    def __init__(self, cells: tuple[Cell, ...], second_coasts: Mapping[Hex, str] = {}) -> None:
        cells = tuple(sorted(cells, key=lambda cell: (cell.megahex, cell.letter)))
        self.cells = {f"{cell.megahex}{cell.letter}": cell for cell in cells}
        self.axial = {name: (cell.q, cell.r) for name, cell in self.cells.items()}
        self.megahex = {name: cell.megahex for name, cell in self.cells.items()}
        self._named = {place: name for name, place in self.axial.items()}
        self.exits = {
            name: self._exits(cell) for name, cell in self.cells.items() if cell.terrain != "land"
        }
        """For each sea hex, the hexes that a Group can step to from its main coast."""
        self.passages = self._passages(second_coasts)
        """For each berth, the berths that a Group can step to (7.12)."""
        self.deep = frozenset(name for name, cell in self.cells.items() if cell.terrain == "deep")
        self.waters: dict[int, tuple[Hex, ...]] = dict.fromkeys(self.megahex.values(), ())
        """The sea hexes of each megahex. It may have none (5.14)."""
        for name in self.exits:
            self.waters[self.megahex[name]] += (name,)
        self._lattice = _lattice(cells)
        self._numbered = {place: number for number, place in self._lattice.items()}
        self.hexes_within = cache(self._hexes_within)
        self.megahexes_within = cache(self._megahexes_within)

    def distance(self, a: Hex, b: Hex) -> int:
        return hexes.distance(self.axial[a], self.axial[b])

    def megahex_distance(self, a: int, b: int) -> int:
        return hexes.distance(self._lattice[a], self._lattice[b])

    def position(self, place: Hex) -> tuple[float, float]:
        """In nautical miles from the map's top left hex."""
        return hexes.centre(self.axial[place], NM_ACROSS)

    def hexes_in(self, megahexes: tuple[int, ...]) -> tuple[Hex, ...]:
        return tuple(place for number in megahexes for place in self.waters[number])

    def edge(self, side: str) -> list[Hex]:
        """The sea hexes along the map's "left", "right", "top" or "bottom"."""
        across = side in ("left", "right")
        depth = {name: q if across else q + 2 * r for name, (q, r) in self.axial.items()}
        end = (min if side in ("left", "top") else max)(depth.values())
        return [place for place in self.exits if abs(depth[place] - end) <= (not across)]

    def _passages(self, second_coasts: Mapping[Hex, str]) -> dict[Berth, tuple[Berth, ...]]:
        passages = dict(self.exits)
        for place, sides in second_coasts.items():
            q, r = self.axial[place]
            passages.setdefault(berth := f"{place}*", ())
            for side in sides:
                beyond = self._named.get((q + _STEP[side][0], r + _STEP[side][1]), "")
                if "EFGBCD"["BCDEFG".index(side)] in second_coasts.get(beyond, ""):
                    passages[berth] += (f"{beyond}*",)
                elif beyond in self.exits:
                    passages[berth] += (beyond,)
                    passages[beyond] += (berth,)
        return passages

    def _exits(self, cell: Cell) -> tuple[Hex, ...]:
        steps = (_STEP[side] for side in "BCDEFG" if side not in cell.blocked)
        beyond = ((cell.q + dq, cell.r + dr) for dq, dr in steps)
        return tuple(self._named[place] for place in beyond if place in self._named)

    def _hexes_within(self, origin: Hex, radius: int) -> tuple[Hex, ...]:
        """Sea hexes only."""
        names = (self._named.get(place) for place in hexes.within(self.axial[origin], radius))
        return tuple(name for name in names if name in self.exits)

    def _megahexes_within(self, origin: int, radius: int) -> tuple[int, ...]:
        places = hexes.within(self._lattice[origin], radius)
        return tuple(sorted(self._numbered[place] for place in places if place in self._numbered))


def hex_of(berth: Berth) -> Hex:
    return berth.rstrip("*")


def _lattice(cells: tuple[Cell, ...]) -> dict[int, hexes.Axial]:
    """Megahexes form a hex grid of their own. This gives each one's place in it."""
    centres = {c.megahex: (c.q - _STEP[c.letter][0], c.r - _STEP[c.letter][1]) for c in cells}
    q0, r0 = next(iter(centres.values()), (0, 0))
    return {
        number: ((2 * (q - q0) + 3 * (r - r0)) // 7, ((q - q0) - 2 * (r - r0)) // 7)
        for number, (q, r) in centres.items()
    }

"""Sets of hexes as the bits of one integer, so that a whole ring spreads in a few shifts."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import compress

from searoom.hexes.geometry import Axial, line

_AS_BYTES = bytes.maketrans(b"01", b"\0\1")


class Bitmap:
    """Numbers a map's hexes column by column, with a gap between the columns."""

    def __init__(self, axial: Mapping[str, Axial]) -> None:
        left, top = map(min, zip(*axial.values(), strict=True))
        self._height: int = max(r for _, r in axial.values()) - top + 2
        numbers = {(q - left) * self._height + r - top: name for name, (q, r) in axial.items()}
        self._names = [numbers.get(number, "") for number in range(max(numbers) + 1)]
        self.bit = {name: 1 << number for number, name in numbers.items()}
        self._at = {name: (number, *axial[name]) for number, name in numbers.items()}
        self._offsets = cache(lambda dq, dr: [q * self._height + r for q, r in line(dq, dr)])

    def line(self, start: str, end: str) -> list[str]:
        """The straightest way, without its start. A hex off the map has an empty name."""
        (number, q, r), (_, end_q, end_r), names = self._at[start], self._at[end], self._names
        return [names[number + offset] for offset in self._offsets(end_q - q, end_r - r)]

    def mask(self, places: Iterable[str]) -> int:
        return sum(map(self.bit.__getitem__, set(places)))

    def places(self, mask: int) -> tuple[str, ...]:
        """Column by column, from the top."""
        return tuple(compress(self._names, f"{mask:b}".encode().translate(_AS_BYTES)[::-1]))

    def spread(self, mask: int) -> int:
        """The hexes and their neighbours. Some bits may lie off the map."""
        above, below = mask | mask >> 1, mask | mask << 1
        return above | below | above << self._height | below >> self._height

    def discs(self, start: int, through: int, limit: int = -1, goal: int = 0) -> list[int]:
        """What is in reach after no step, one step and so on, until the limit or the goal."""
        discs, spread = [start], self.spread
        while limit and not start & goal and start != (start := spread(start) & through | start):
            discs.append(start)
            limit -= 1
        return discs

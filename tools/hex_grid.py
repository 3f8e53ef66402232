"""A map's flat-topped hexes, in map nautical miles with y pointing down."""

import math
from collections.abc import Iterator
from typing import Any

from shapely import Polygon

Hex = tuple[int, int]  # Column and row.

SIDES = range(6)  # Clockwise from the top.
# For each layout: how far odd columns lie below even ones, in hexes, and how many hexes they lack.
ODD_COLUMNS = {"low": (0.5, 0), "high": (-0.5, 0), "inset": (0.5, 1)}


def hex_name(place: Hex) -> str:
    return f"{place[0]:02}{place[1]:02}"


class Grid:
    def __init__(self, spec: dict[str, Any]) -> None:
        self.across: float = spec["hex"]
        self._radius = self.across / math.sqrt(3)
        self._drop, lacking = ODD_COLUMNS[spec["odd_columns"]]
        (left, top), (columns, rows) = spec["first"], spec["size"]
        self.hexes: list[Hex] = [
            (column, row)
            for column in range(left, left + columns)
            for row in range(top, top + rows - lacking * (column % 2))
        ]

    def centre(self, place: Hex) -> tuple[float, float]:
        column, row = place
        return column * 1.5 * self._radius, (row + self._drop * (column % 2)) * self.across

    def bounds(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*map(self.centre, self.hexes), strict=True)
        half = self.across / 2
        return min(xs) - self._radius, min(ys) - half, max(xs) + self._radius, max(ys) + half

    def outline(self, place: Hex) -> Polygon:
        return Polygon([self._out_from(place, 60 * side - 30, self._radius) for side in SIDES])

    def neighbours(self, place: Hex) -> Iterator[Hex]:
        """The hex beyond each side in turn, on the map or not."""
        for side in SIDES:
            x, y = self._out_from(place, 60 * side, self.across)
            column = round(x / (1.5 * self._radius))
            yield column, round(y / self.across - self._drop * (column % 2))

    def _out_from(self, place: Hex, bearing: float, distance: float) -> tuple[float, float]:
        x, y = self.centre(place)
        turn = math.radians(bearing)
        return x + distance * math.sin(turn), y - distance * math.cos(turn)

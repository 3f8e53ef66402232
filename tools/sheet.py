"""Where a map lies on the earth, and how far its chart reaches beyond the grid."""

import math
from typing import Any

import numpy as np
import shapely
from geography import Points, polygons_in
from hex_grid import Grid
from pyproj import Proj
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

# Distances are multiplied by the sheet's scale.
NEAR_NM = 60.0  # Full detail reaches this far beyond the grid.
BLEED_NM = 5.0  # Paths overrun the bounds, so that no outline is stroked along the cut.
EDGE_DEGREES = 0.25  # Longer edges are cut before projecting, so that they bend.


class Sheet:
    def __init__(self, spec: dict[str, Any]) -> None:
        self._projection = Proj(spec["projection"])
        self._origin = np.array(spec["origin"], dtype=float)
        turn = math.radians(spec["rotation"])
        # A turn and a flip of y together make a reflection, which is its own inverse.
        self._reflection = np.array(
            [[math.cos(turn), -math.sin(turn)], [-math.sin(turn), -math.cos(turn)]]
        )
        self.scale: float = spec["scale"]
        self.grid = Grid(spec)
        x0, y0, x1, y1 = self.grid.bounds()
        across, down = spec["margin"]
        self.field = shapely.box(x0, y0, x1, y1)
        self.bounds = [round(v) for v in (x0 - across, y0 - down, x1 + across, y1 + down)]
        self.near = self.field.buffer(NEAR_NM * self.scale, join_style="mitre")
        self.frame = shapely.box(*self.bounds).buffer(BLEED_NM * self.scale, join_style="mitre")
        rim = shapely.transform(self.frame.segmentize(self.grid.across), self.to_earth)
        self.window = rim.envelope.buffer(1, join_style="mitre")

    def to_map(self, lon_lat: Points) -> Points:
        projected = np.column_stack(self._projection(*lon_lat.T))
        return np.asarray((projected - self._origin) @ self._reflection)

    def to_earth(self, points: Points) -> Points:
        eastings, northings = (points @ self._reflection + self._origin).T
        return np.column_stack(self._projection(eastings, northings, inverse=True))

    def project(self, geometry: BaseGeometry) -> BaseGeometry:
        return shapely.transform(geometry.segmentize(EDGE_DEGREES), self.to_map)

    def area(self, polygons: list[Polygon]) -> BaseGeometry:
        """The part of the sheet that polygons in longitude and latitude cover."""
        pieces = [
            shapely.make_valid(self.project(piece))
            for polygon in polygons
            if polygon.envelope.intersects(self.window)
            for piece in polygons_in(shapely.make_valid(polygon) & self.window)
        ]
        return shapely.union_all(pieces) & self.frame

    def north(self) -> float:
        centre = shapely.get_coordinates(self.field.centroid)
        dx, dy = (self.to_map(self.to_earth(centre) + np.array([0, 0.01])) - centre)[0]
        return round(math.degrees(math.atan2(dx, -dy)), 1) + 0.0  # Never minus zero.

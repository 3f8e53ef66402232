"""Where a map lies on the earth, and how far its chart reaches beyond the grid."""

import math
from typing import Any

import numpy as np
import shapely
from geography import Points, polygons_in
from hex_grid import Grid
from pyproj import Proj
from shapely import Point, Polygon, affinity
from shapely.geometry.base import BaseGeometry

# Distances are multiplied by the sheet's scale.
NEAR_NM = 60.0  # Full detail reaches this far beyond the grid.
BLEED_NM = 5.0  # Paths overrun the bounds, so that no outline is stroked along the cut.
EDGE_DEGREES = 0.25  # Longer edges are cut before projecting, so that they bend.


class Sheet:
    def __init__(self, spec: dict[str, Any]) -> None:
        self._projection = Proj(spec["projection"])
        self._meridian: float = self._projection(0, 0, inverse=True)[0]
        self._origin = np.array(spec["origin"], dtype=float)
        turn = math.radians(spec["rotation"])
        # A turn and a flip of y together make a reflection, which is its own inverse.
        self._reflection = np.array(
            [[math.cos(turn), -math.sin(turn)], [-math.sin(turn), -math.cos(turn)]]
        )
        self.scale: float = spec["scale"]
        self.grid = Grid(spec)
        self.extent = self.project(shapely.box(*spec["extent"])) if "extent" in spec else None
        if self.extent is not None:
            self.grid.hexes = [
                place
                for place in self.grid.hexes
                if self.extent.contains(Point(self.grid.centre(place)))
            ]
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
        """Longitudes run on past 180°, so that a sheet across the date line is in one piece."""
        eastings, northings = (points @ self._reflection + self._origin).T
        lon, lat = self._projection(eastings, northings, inverse=True)
        return np.column_stack([lon + 360 * np.rint((self._meridian - lon) / 360), lat])

    def project(self, geometry: BaseGeometry) -> BaseGeometry:
        return shapely.transform(geometry.segmentize(EDGE_DEGREES), self.to_map)

    def area(self, polygons: list[Polygon]) -> BaseGeometry:
        """The part of the sheet that polygons in longitude and latitude cover."""
        windows = {turn: affinity.translate(self.window, -turn) for turn in (-360, 0, 360)}
        pieces = [
            affinity.translate(piece, turn)
            for turn, window in windows.items()
            for polygon in polygons
            if polygon.envelope.intersects(window)
            for piece in polygons_in(shapely.make_valid(polygon) & window)
        ]
        # Pieces that were cut along a meridian would project with a hairline between them.
        joined = list(polygons_in(shapely.union_all(pieces)))
        projected = [shapely.make_valid(self.project(p)) for p in min(pieces, joined, key=len)]
        return shapely.union_all(projected) & self.frame

    def north(self) -> float:
        centre = shapely.get_coordinates(self.field.centroid)
        dx, dy = (self.to_map(self.to_earth(centre) + np.array([0, 0.01])) - centre)[0]
        return round(math.degrees(math.atan2(dx, -dy)), 1) + 0.0  # Never minus zero.

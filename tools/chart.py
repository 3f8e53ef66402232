"""Draw a sheet's sea chart as SVG paths and labels.

credit     the source of the geography
bounds     [x0, y0, x1, y1]: the hex grid and its margin
north      degrees clockwise from screen-up, at the grid's centre
land       even-odd path
shelf      even-odd path of all that is not deeper than 200 m; land is drawn over it
shore      even-odd paths of the land grown by increasing distances, for a coastal glow
graticule  open path of meridians and parallels
labels     text, x, y, kind, size (of the font) and angle (clockwise). x, y is the dot for kind
           "place", and the middle of the text for "sea", "land" and "degree".
"""

import json
import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import groupby, pairwise
from typing import Any

import numpy as np
import shapely
from geography import Earth, Points, polygons_in
from numpy.typing import NDArray
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry
from sheet import Sheet

CREDIT = "Coastlines and depths from Natural Earth, public domain. Not for navigation."

# Distances are multiplied by the sheet's scale.
SHORE_NM = (2.5, 6.0, 11.0)
DEGREE_GAP_NM = 11.0  # From the grid to the middle of a degree label.
FONT_NM = {"sea": 11.0, "land": 7.0, "place": 8.0, "degree": 6.5}
LETTER_EMS = {"sea": 1.1, "land": 0.95, "place": 0.5, "degree": 0.7}  # With letter spacing.


@dataclass(frozen=True)
class Label:
    text: str
    x: float
    y: float
    kind: str
    size: float
    angle: float = 0

    def footprint(self) -> BaseGeometry:
        """Roughly the room that the text takes."""
        width = len(self.text) * self.size * LETTER_EMS[self.kind]
        left = self.x if self.kind == "place" else self.x - width / 2
        half = 0.6 * self.size
        room = shapely.box(left, self.y - half, left + width, self.y + half)
        return affinity.rotate(room, self.angle, origin=(self.x, self.y))


def subpath(points: Points) -> str:
    """Relative SVG commands. Points are rounded before subtraction, so errors do not add up."""
    tenths = np.rint(points * 10).astype(int)
    steps = np.diff(tenths, axis=0)
    steps = steps[steps.any(axis=1)]
    if not len(steps):
        return ""

    def numbers(values: NDArray[np.int_]) -> str:
        text = "".join(f" {value / 10:g}" for value in values.flat)
        return text.replace(" 0.", " .").replace("-0.", "-.").replace(" -", "-").lstrip()

    return f"M{numbers(tenths[0])}l{numbers(steps)}"


def thin(points: Points, near: Polygon, fine: float, coarse: float) -> Points:
    """Simplify a ring with the fine tolerance inside `near` and the coarse one outside it."""
    inside = shapely.contains_xy(near, *points.T)
    kept = []
    start = 0
    for is_near, edges in groupby(a or b for a, b in pairwise(inside)):
        end = start + len(list(edges))
        run = LineString(points[start : end + 1]).simplify(fine if is_near else coarse)
        kept.append(shapely.get_coordinates(run)[:-1])
        start = end
    return np.concatenate(kept)


def area_path(area: BaseGeometry, near: Polygon, fine: float, coarse: float) -> str:
    """An even-odd path, without the specks far from the grid."""
    rings = [
        ring
        for polygon in polygons_in(area)
        for ring in shapely.get_rings(polygon)
        if near.intersects(ring) or Polygon(ring).area > 4 * coarse**2
    ]
    paths = (subpath(thin(shapely.get_coordinates(ring), near, fine, coarse)) for ring in rings)
    return "".join(f"{path}z" for path in paths if path)


def shore_paths(sheet: Sheet, land: BaseGeometry, coarse: float) -> list[str]:
    # A rock would get a halo many times its own size.
    islands = [
        polygon.simplify(0.4 * sheet.scale)
        for polygon in polygons_in(land)
        if polygon.area > 2 * sheet.scale**2
    ]
    return [
        area_path(
            shapely.union_all(shapely.buffer(islands, distance * sheet.scale)) & sheet.frame,
            sheet.near,
            fine=(0.15 + distance / 100) * sheet.scale,
            coarse=1.5 * coarse,
        )
        for distance in SHORE_NM
    ]


def graticule(sheet: Sheet, lon_step: int, lat_step: int) -> dict[str, BaseGeometry]:
    """Meridians and parallels by name."""

    def multiples(step: int, low: float, high: float) -> range:
        return range(math.ceil(low / step) * step, math.floor(high) + 1, step)

    def name(degrees: int, positive: str, negative: str) -> str:
        degrees = (degrees + 180) % 360 - 180
        hemisphere = "" if degrees % 180 == 0 else positive if degrees > 0 else negative
        return f"{abs(degrees)}°{hemisphere}"

    west, south, east, north = sheet.window.bounds
    lines = {
        name(lon, "E", "W"): LineString([(lon, south), (lon, north)])
        for lon in multiples(lon_step, west, east)
    } | {
        name(lat, "N", "S"): LineString([(west, lat), (east, lat)])
        for lat in multiples(lat_step, south, north)
    }
    return {text: sheet.project(line) & sheet.frame for text, line in lines.items()}


def font_size(sheet: Sheet, kind: str) -> float:
    return round(FONT_NM[kind] * sheet.scale, 1)


def name_labels(sheet: Sheet, spec: dict[str, Any]) -> Iterator[Label]:
    for kind in ("sea", "land", "place"):
        for entry in spec[kind]:
            if "at" in entry:
                x, y = entry["at"]
            else:
                x, y = sheet.to_map(np.array([[entry["lon"], entry["lat"]]]))[0]
            size = entry.get("size", font_size(sheet, kind))
            yield Label(entry["text"], round(x, 1), round(y, 1), kind, size, entry.get("angle", 0))


def degree_labels(
    sheet: Sheet, lines: dict[str, BaseGeometry], names: list[Label], coast: BaseGeometry
) -> list[Label]:
    """Label each line where it leaves the grid, unless a coast or another label is in the way."""
    x0, y0, x1, y1 = sheet.field.bounds
    down = DEGREE_GAP_NM * sheet.scale
    across = 1.4 * down  # The text is wider than it is tall.
    rim = shapely.box(x0 - across, y0 - down, x1 + across, y1 + down).exterior
    if sheet.extent is not None:
        rim = sheet.extent.buffer(across + sheet.grid.across / 2).exterior
    obstacles = [coast, *(name.footprint() for name in names)]
    placed = []
    for text, line in lines.items():
        for x, y in shapely.get_coordinates(line & rim).round(1):
            label = Label(text, x, y, "degree", font_size(sheet, "degree"))
            if not shapely.intersects(label.footprint(), obstacles).any():
                placed.append(label)
                obstacles.append(label.footprint().buffer(sheet.grid.across))
    return placed


def chart_json(sheet: Sheet, spec: dict[str, Any], earth: Earth) -> str:
    land = sheet.area(earth.land)
    fine, coarse = spec["tolerance"]
    lines = graticule(sheet, *spec["graticule"])
    names = list(name_labels(sheet, spec))
    degrees = degree_labels(sheet, lines, names, land.boundary)
    chart = {
        "credit": CREDIT,
        "bounds": sheet.bounds,
        "north": sheet.north(),
        "land": area_path(land, sheet.near, fine, coarse),
        "shelf": area_path(sheet.frame - sheet.area(earth.deeps), sheet.near, fine, coarse),
        "shore": shore_paths(sheet, land, coarse),
        "graticule": "".join(
            subpath(shapely.get_coordinates(part.simplify(fine)))
            for line in lines.values()
            for part in shapely.get_parts(line)
            if not part.is_empty
        ),
        "labels": [asdict(label) for label in names + degrees],
    }
    return json.dumps(chart, ensure_ascii=False, indent=1) + "\n"

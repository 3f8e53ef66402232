"""Draw the sea charts that lie under the Task Force hex maps.

    pip install -e '.[charts]'
    npm pack world-atlas@2.0.2 && tar xf world-atlas-2.0.2.tgz package/land-10m.json
    python tools/build_charts.py package/land-10m.json

Each map in charts.toml becomes one JSON file of SVG paths and labels. Coordinates are map nautical
miles with y pointing down: hex (q, r) has its centre at x = 25 (√3 / 2) q, y = 25 (r + q / 2).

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

import argparse
import json
import math
import tomllib
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import Proj
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

TOOLS = Path(__file__).resolve().parent
OUTPUT = TOOLS.parent / "src/searoom/games/task_force/data/charts"
CREDIT = "Coastlines and depths from Natural Earth, public domain. Not for navigation."

HEX_NM = 25.0
NEAR_NM = 60.0  # Full detail reaches this far beyond the grid.
BLEED_NM = 5.0  # Paths overrun the bounds, so that no outline is stroked along the cut.
SHORE_NM = (2.5, 6.0, 11.0)
DEGREE_GAP_NM = 11.0  # From the grid to the middle of a degree label.
EDGE_DEGREES = 0.25  # Longer edges are cut before projecting, so that they bend.
FONT_NM = {"sea": 11.0, "land": 7.0, "place": 8.0, "degree": 6.5}
LETTER_EMS = {"sea": 1.1, "land": 0.95, "place": 0.5, "degree": 0.7}  # With letter spacing.

Points = NDArray[np.float64]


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


class Sheet:
    """One map's place on the earth."""

    def __init__(self, spec: dict[str, Any]) -> None:
        self._projection = Proj(spec["projection"])
        self._origin = np.array(spec["origin"], dtype=float)
        turn = math.radians(spec["rotation"])
        # A turn and a flip of y together make a reflection, which is its own inverse.
        self._reflection = np.array(
            [[math.cos(turn), -math.sin(turn)], [-math.sin(turn), -math.cos(turn)]]
        )
        columns, rows = spec["size"]
        corner = HEX_NM / math.sqrt(3)
        x0, x1 = -corner, (columns - 1) * 1.5 * corner + corner
        y0, y1 = -HEX_NM / 2, (rows - 0.5) * HEX_NM
        across, down = spec["margin"]
        self.grid = shapely.box(x0, y0, x1, y1)
        self.bounds = [round(v) for v in (x0 - across, y0 - down, x1 + across, y1 + down)]
        self.near = self.grid.buffer(NEAR_NM, join_style="mitre")
        self.frame = shapely.box(*self.bounds).buffer(BLEED_NM, join_style="mitre")
        rim = shapely.transform(self.frame.segmentize(HEX_NM), self.to_earth)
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
        centre = shapely.get_coordinates(self.grid.centroid)
        dx, dy = (self.to_map(self.to_earth(centre) + np.array([0, 0.01])) - centre)[0]
        return round(math.degrees(math.atan2(dx, -dy)), 1)


def polygons_in(geometry: BaseGeometry) -> Iterator[Polygon]:
    if hasattr(geometry, "geoms"):
        for part in geometry.geoms:
            yield from polygons_in(part)
    elif isinstance(geometry, Polygon) and not geometry.is_empty:
        yield geometry


def read_land(path: Path) -> list[Polygon]:
    """Decode world-atlas's quantised TopoJSON."""
    topology = json.loads(path.read_text(encoding="utf-8"))
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]

    def ring(indices: list[int]) -> Points:
        points = np.concatenate([arcs[i] if i >= 0 else arcs[~i][::-1] for i in indices])
        # Eurasia crosses 180°. Unwrap each ring and keep the bulk of it where it was.
        unwrapped = np.unwrap(points[:, 0], period=360)
        points[:, 0] = unwrapped - np.median(unwrapped - points[:, 0])
        return points

    return [
        Polygon(ring(shell), [ring(hole) for hole in holes])
        for geometry in topology["objects"]["land"]["geometries"]
        for shell, *holes in geometry["arcs"]
    ]


def read_deeps(path: Path) -> list[Polygon]:
    return list(polygons_in(shapely.from_geojson(path.read_text(encoding="utf-8"))))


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
    islands = [polygon.simplify(0.4) for polygon in polygons_in(land) if polygon.area > 2]
    return [
        area_path(
            shapely.union_all(shapely.buffer(islands, distance)) & sheet.frame,
            sheet.near,
            fine=0.15 + distance / 100,
            coarse=1.5 * coarse,
        )
        for distance in SHORE_NM
    ]


def graticule(sheet: Sheet, lon_step: int, lat_step: int) -> dict[str, BaseGeometry]:
    """Meridians and parallels by name."""

    def multiples(step: int, low: float, high: float) -> range:
        return range(math.ceil(low / step) * step, math.floor(high) + 1, step)

    def name(degrees: int, positive: str, negative: str) -> str:
        return f"{abs(degrees)}°{positive if degrees > 0 else negative if degrees else ''}"

    west, south, east, north = sheet.window.bounds
    lines = {
        name(lon, "E", "W"): LineString([(lon, south), (lon, north)])
        for lon in multiples(lon_step, west, east)
    } | {
        name(lat, "N", "S"): LineString([(west, lat), (east, lat)])
        for lat in multiples(lat_step, south, north)
    }
    return {text: sheet.project(line) & sheet.frame for text, line in lines.items()}


def name_labels(sheet: Sheet, spec: dict[str, Any]) -> Iterator[Label]:
    for kind in ("sea", "land", "place"):
        for entry in spec[kind]:
            if "at" in entry:
                x, y = entry["at"]
            else:
                x, y = sheet.to_map(np.array([[entry["lon"], entry["lat"]]]))[0]
            size = entry.get("size", FONT_NM[kind])
            yield Label(entry["text"], round(x, 1), round(y, 1), kind, size, entry.get("angle", 0))


def degree_labels(
    sheet: Sheet, lines: dict[str, BaseGeometry], names: list[Label], coast: BaseGeometry
) -> list[Label]:
    """Label each line where it leaves the grid, unless a coast or another label is in the way."""
    x0, y0, x1, y1 = sheet.grid.bounds
    across, down = 1.4 * DEGREE_GAP_NM, DEGREE_GAP_NM  # The text is wider than it is tall.
    rim = shapely.box(x0 - across, y0 - down, x1 + across, y1 + down).exterior
    obstacles = [coast, *(name.footprint() for name in names)]
    placed = []
    for text, line in lines.items():
        for x, y in shapely.get_coordinates(line & rim).round(1):
            label = Label(text, x, y, "degree", FONT_NM["degree"])
            if not shapely.intersects(label.footprint(), obstacles).any():
                placed.append(label)
                obstacles.append(label.footprint().buffer(HEX_NM))
    return placed


def build(spec: dict[str, Any], lands: list[Polygon], deeps: list[Polygon]) -> dict[str, Any]:
    sheet = Sheet(spec)
    land = sheet.area(lands)
    fine, coarse = spec["tolerance"]
    lines = graticule(sheet, *spec["graticule"])
    names = list(name_labels(sheet, spec))
    degrees = degree_labels(sheet, lines, names, land.boundary)
    return {
        "credit": CREDIT,
        "bounds": sheet.bounds,
        "north": sheet.north(),
        "land": area_path(land, sheet.near, fine, coarse),
        "shelf": area_path(sheet.frame - sheet.area(deeps), sheet.near, fine, coarse),
        "shore": shore_paths(sheet, land, coarse),
        "graticule": "".join(
            subpath(shapely.get_coordinates(part.simplify(fine)))
            for line in lines.values()
            for part in shapely.get_parts(line)
            if not part.is_empty
        ),
        "labels": [asdict(label) for label in names + degrees],
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("land", type=Path, help="land-10m.json from world-atlas 2.0.2")
    parser.add_argument("--output", type=Path, default=OUTPUT, help="directory for the charts")
    arguments = parser.parse_args()
    try:
        lands = read_land(arguments.land)
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"cannot read {arguments.land} as world-atlas land: {error!r}")
    deeps = read_deeps(TOOLS / "geodata/deeper-than-200m.geojson")
    specs = tomllib.loads((TOOLS / "charts.toml").read_text(encoding="utf-8"))
    arguments.output.mkdir(parents=True, exist_ok=True)
    for name, spec in specs.items():
        path = arguments.output / f"{name}.json"
        text = json.dumps(build(spec, lands, deeps), ensure_ascii=False, indent=1)
        path.write_text(text + "\n", encoding="utf-8")
        print(f"{path}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()

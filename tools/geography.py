"""Read Natural Earth's layers as polygons in longitude and latitude."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

DEEPS = Path(__file__).resolve().parent / "geodata/deeper-than-200m.geojson"

Points = NDArray[np.float64]


@dataclass(frozen=True)
class Earth:
    land: list[Polygon]
    deeps: list[Polygon]
    countries: dict[str, list[Polygon]]


def read_earth(atlas: Path) -> Earth:
    """`atlas` is the folder of the unpacked world-atlas package."""
    return Earth(
        land=read_atlas(atlas, "land")["land"],
        deeps=list(polygons_in(shapely.from_geojson(DEEPS.read_text(encoding="utf-8")))),
        countries=read_atlas(atlas, "countries"),
    )


def polygons_in(geometry: BaseGeometry) -> Iterator[Polygon]:
    if hasattr(geometry, "geoms"):
        for part in geometry.geoms:
            yield from polygons_in(part)
    elif isinstance(geometry, Polygon) and not geometry.is_empty:
        yield geometry


def read_atlas(atlas: Path, layer: str) -> dict[str, list[Polygon]]:
    """Decode a layer of quantised TopoJSON by feature name. Nameless features take the layer's."""
    topology = json.loads((atlas / f"{layer}-10m.json").read_text(encoding="utf-8"))
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]

    def ring(indices: list[int]) -> Points:
        points = np.concatenate([arcs[i] if i >= 0 else arcs[~i][::-1] for i in indices])
        # Quantising leaves the smallest countries with too few points for a ring.
        points = np.pad(points, [(0, max(0, 4 - len(points))), (0, 0)], mode="edge")
        # Eurasia crosses 180°. Unwrap each ring and keep the bulk of it where it was.
        unwrapped = np.unwrap(points[:, 0], period=360)
        points[:, 0] = unwrapped - np.median(unwrapped - points[:, 0])
        return points

    features: dict[str, list[Polygon]] = {}
    for geometry in topology["objects"][layer]["geometries"]:
        parts = geometry["arcs"] if geometry["type"] == "MultiPolygon" else [geometry["arcs"]]
        features.setdefault(geometry.get("properties", {}).get("name", layer), []).extend(
            Polygon(ring(shell), [ring(hole) for hole in holes]) for shell, *holes in parts
        )
    return features

"""Lay a 3rd Fleet theatre on its sheet: where ships can go, its zones, and its sites' hexes."""

import re
from typing import Any

import numpy as np
import shapely
from geography import Earth, polygons_in
from hex_grid import Hex
from shapely import Point
from sheet import Sheet
from terrain import main_waters, offshore, passages

CHANNEL_NM = 1.0  # The narrowest water that ships can pass.
LEAST_WATER = 40.0  # Square miles. A hex with less is land.
LEAST_LAND = 0.5  # Square miles. A hex with less is open water.


def lon_lat(position: str) -> tuple[float, float]:
    """Read a position such as "53.0N 158.7E"."""
    match = re.fullmatch(r"([\d.]+)N ([\d.]+)([EW])", position)
    if not match:
        raise ValueError(f"{position!r} is not a position like '53.0N 158.7E'")
    return float(match[2]) * (1 if match[3] == "E" else -1), float(match[1])


class Theatre:
    def __init__(self, sheet: Sheet, spec: dict[str, Any], earth: Earth) -> None:
        self.sheet, self.spec = sheet, spec
        self.deeps = sheet.area(earth.deeps)
        land = sheet.area(earth.land)
        outlines = {place: sheet.grid.outline(place) for place in sheet.grid.hexes}
        self.with_land = {
            place for place, outline in outlines.items() if (land & outline).area > LEAST_LAND
        }
        # Other seas go first, so that a hex on an isthmus keeps the coast that is in play.
        on_map = shapely.union_all(shapely.buffer(list(outlines.values()), 0.01, quad_segs=1))
        seas = polygons_in(offshore(sheet, land, CHANNEL_NM) & on_map)
        waters = main_waters(sheet, max(seas, key=lambda sea: sea.area))
        self.exits = passages(
            sheet, {place: water for place, water in waters.items() if water.area > LEAST_WATER}
        )
        self.waters = {place: waters[place] for place in self.exits}
        self.sites = self._settle()
        self.zones = self._divide()

    def point(self, position: str) -> Point:
        return Point(self.sheet.to_map(np.array([lon_lat(position)]))[0])

    def nearest(self, position: str, among: list[Hex]) -> Hex:
        point = self.point(position)
        return min(among, key=lambda place: point.distance(Point(self.sheet.grid.centre(place))))

    def nearest_water(self, position: str, among: list[Hex]) -> Hex:
        point = self.point(position)
        return min(among, key=lambda place: point.distance(self.waters[place]))

    def _divide(self) -> dict[Hex, str]:
        """Give each hex to the zone with the nearest seed."""
        grid = self.sheet.grid
        seeds = {
            self.point(seed): code
            for code, zone in self.spec["zones"].items()
            for seed in zone["seeds"]
        }
        return {
            place: seeds[min(seeds, key=Point(grid.centre(place)).distance)] for place in grid.hexes
        }

    def _settle(self) -> dict[str, Hex]:
        """Give each base, coastal defence and objective a hex of its own, in that order.

        All but airfields go by the nearest water, which puts them on the right coast.
        """
        sites: dict[str, Hex] = {}
        for kind in ("bases", "coastal_defences", "objectives"):
            for name, site in self.spec[kind].items():
                free = [place for place in self.sheet.grid.hexes if place not in sites.values()]
                if kind == "bases" and not site.get("port"):
                    sites[name] = self.nearest(site["at"], free)
                else:
                    afloat = [place for place in free if place in self.waters]
                    sites[name] = self.nearest_water(site["at"], afloat)
        return sites

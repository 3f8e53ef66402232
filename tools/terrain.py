"""Work out where ships can go on a sheet, as CSV with a row for each hex.

    hex      column and row, two digits each
    terrain  "sea" if a ship can be there, and otherwise "land"
    ice      the first kind of ice that covers the centre of a sea hex, or "none"
    neutral  "true" if the centre is in a neutral country, and otherwise "false"
    blocked  the sides of a sea hex that ships cannot cross, as digits clockwise from 0 at the top;
             sides on the map's edge are left out

A ship is always in its hex's main water, the largest connected body there, and a side is open only
where two main waters meet. So a hex that holds two coasts gives no way from one to the other.
"""

from typing import Any

import numpy as np
import shapely
from geography import Earth, polygons_in
from hex_grid import Hex, hex_name
from shapely import Point, Polygon
from shapely.geometry.base import BaseGeometry
from sheet import Sheet

TOUCHING_NM = 1e-6  # Allows for rounding along a side that two hexes share.


def offshore(sheet: Sheet, land: BaseGeometry, channel: float) -> BaseGeometry:
    """The water that lies at least half a channel's width from land."""
    coasts = [polygon for polygon in polygons_in(land) if sheet.near.intersects(polygon)]
    return sheet.near - shapely.union_all(shapely.buffer(coasts, channel / 2, quad_segs=4))


def main_waters(sheet: Sheet, water: BaseGeometry) -> dict[Hex, Polygon]:
    """Each hex's largest body of water."""
    return {
        place: max(bodies, key=lambda body: body.area)
        for place in sheet.grid.hexes
        if (bodies := list(polygons_in(water & sheet.grid.outline(place))))
    }


def passages(sheet: Sheet, waters: dict[Hex, Polygon]) -> dict[Hex, list[Hex]]:
    """The neighbours that a ship can sail to from each hex, for the largest connected sea."""
    exits = {
        place: [
            beyond
            for beyond in sheet.grid.neighbours(place)
            if beyond in waters and water.dwithin(waters[beyond], TOUCHING_NM)
        ]
        for place, water in waters.items()
    }
    seas = []
    unvisited = dict(exits)
    while unvisited:
        sea = [next(iter(unvisited))]
        for place in sea:
            sea.extend(beyond for beyond in unvisited.pop(place) if beyond not in sea)
        seas.append(sea)
    return {place: exits[place] for place in max(seas, key=len)}


def ice_at(sheet: Sheet, point: Point, limits: dict[str, list[list[float]]]) -> str:
    lon, lat = sheet.to_earth(shapely.get_coordinates(point))[0]
    for kind, limit in limits.items():
        if lat > np.interp(lon, *np.transpose(limit)):
            return kind
    return "none"


def terrain_csv(sheet: Sheet, spec: dict[str, Any], earth: Earth) -> str:
    closed = sheet.area([Polygon(ring) for ring in spec.get("closed", {}).values()])
    neutral = sheet.area(
        [polygon for name in spec.get("neutral", []) for polygon in earth.countries[name]]
    )
    waters = main_waters(sheet, offshore(sheet, sheet.area(earth.land), spec["channel"]))
    exits = passages(
        sheet,
        {place: water for place, water in waters.items() if (water & closed).area < water.area / 2},
    )
    on_map = set(sheet.grid.hexes)
    rows = ["hex,terrain,ice,neutral,blocked"]
    for place in sheet.grid.hexes:
        centre = Point(sheet.grid.centre(place))
        terrain, ice, blocked = "land", "none", ""
        if place in exits:
            terrain, ice = "sea", ice_at(sheet, centre, spec.get("ice", {}))
            blocked = "".join(
                str(side)
                for side, beyond in enumerate(sheet.grid.neighbours(place))
                if beyond in on_map and beyond not in exits[place]
            )
        is_neutral = "true" if neutral.contains(centre) else "false"
        rows.append(f"{hex_name(place)},{terrain},{ice},{is_neutral},{blocked}")
    return "\n".join(rows) + "\n"

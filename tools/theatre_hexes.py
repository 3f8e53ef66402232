"""A theatre's hexes, as CSV with a row for each.

hex      column and row, two digits each
terrain  land, sea, coastal, shallow, shoal, fjord or restricted; seas out of play are land
zone     the code of the zone with the nearest seed
ice      "drift", or nothing
blocked  the neighbours, other than land, that ships cannot sail to, with spaces between them
"""

from typing import Any

import numpy as np
import shapely
from hex_grid import Hex, hex_name
from shapely import Polygon
from theatre import Theatre, lon_lat


def covered(theatre: Theatre, regions: dict[str, Any], shelf_only: bool = False) -> set[Hex]:
    """The hexes that regions name by a position, or whose water is mostly inside their rings."""
    waters = theatre.waters
    named = set()
    rings = []
    for region in regions.values():
        named |= {theatre.nearest_water(at, list(waters)) for at in region.get("at", [])}
        if "ring" in region:
            corners = np.array([lon_lat(corner) for corner in region["ring"]])
            rings.append(theatre.sheet.project(Polygon(np.unwrap(corners, period=360, axis=0))))
    area = shapely.union_all(rings)
    if shelf_only:
        area -= theatre.deeps
    return named | {
        place for place, water in waters.items() if (water & area).area > water.area / 2
    }


def terrain_of(theatre: Theatre) -> dict[Hex, str]:
    spec, sites = theatre.spec, set(theatre.sites.values())
    # Natural Earth lacks the smallest islands, but a site is always on some land.
    coastal = (theatre.with_land | sites) & set(theatre.waters)
    layers = {  # Each overrides those before it.
        "land": set(theatre.sheet.grid.hexes),
        "sea": set(theatre.waters),
        "coastal": coastal,
        "shallow": covered(theatre, spec["shallow"], shelf_only=True),
        "shoal": covered(theatre, spec["shoal"], shelf_only=True),
        "fjord": covered(theatre, spec.get("fjord", {})) & coastal,
        "restricted": covered(theatre, spec["restricted"]),
    }
    return {place: terrain for terrain, places in layers.items() for place in places}


def hexes_csv(theatre: Theatre) -> str:
    grid, exits = theatre.sheet.grid, theatre.exits
    terrain = terrain_of(theatre)
    drift = covered(theatre, theatre.spec.get("drift_ice", {}))
    rows = ["hex,terrain,zone,ice,blocked"]
    for place in grid.hexes:
        blocked = sorted(
            hex_name(beyond)
            for beyond in grid.neighbours(place)
            if place in exits and beyond in exits and beyond not in exits[place]
        )
        zone, ice = theatre.zones[place], "drift" if place in drift else ""
        rows.append(",".join([hex_name(place), terrain[place], zone, ice, " ".join(blocked)]))
    return "\n".join(rows) + "\n"

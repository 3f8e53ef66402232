"""The paths of patrols, strikes and missiles: straight legs between waypoints."""

from searoom.engine import About
from searoom.games.harpoon.sea import Airspace, Hex, Path
from searoom.games.harpoon.view import Pen

MOST_WAYPOINTS = 12


class Route(About, frozen=True):
    """Whether to fly "direct" from here, or "via" a waypoint."""

    origin: Hex
    path: Path
    """So far."""
    end: Hex
    left: int | None
    """How many more hexes it may enter."""


class Waypoint(About, frozen=True):
    route: Route


async def plot(
    pen: Pen, airspace: Airspace, origin: Hex, end: Hex, most: int | None = None
) -> Path:
    path: Path = ()
    here = origin
    for _ in range(MOST_WAYPOINTS):
        left = None if most is None else most - len(path)
        choices = airspace.listed if left is None else airspace.between(here, end, left)
        route = Route(origin, path, end, left)
        if not choices or await pen.ask(route, ("direct", "via")) == "direct":
            break
        waypoint = await pen.ask(Waypoint(route), choices)
        path, here = path + airspace.leg(here, waypoint), waypoint
    return path + airspace.leg(here, end)


async def plot_missiles(pen: Pen, origin: Hex, end: Hex) -> Path:
    """Any shortest path. One that goes nowhere is the hex itself."""
    sea = pen.known.setup.sea
    if "patrols" not in pen.known.setup.chapters:
        return sea.sky.leg(origin, end) or (end,)
    return await plot(pen, sea.sky, origin, end, sea.distance(origin, end)) or (end,)

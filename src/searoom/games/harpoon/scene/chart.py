"""The chart's static layers, and the limits and objectives drawn over them."""

from functools import lru_cache

import msgspec

from searoom.engine import Seat
from searoom.games.harpoon.data.load import FOLDER
from searoom.games.harpoon.data.scenario import Arrive, Hold
from searoom.games.harpoon.sea import NM_ACROSS
from searoom.games.harpoon.setup import Setup
from searoom.scene import Area, Chart, Side, Standpoint


@lru_cache(maxsize=16)
def chart(setup: Setup) -> Chart:
    sea = setup.sea
    drawn = msgspec.json.decode((FOLDER / "chart.json").read_bytes(), type=Chart)
    drawn.across = NM_ACROSS
    drawn.cells = {place: sea.position(place) for place in sea.cells}
    drawn.ice, drawn.solid_ice = sorted(setup.ice), sorted(setup.shelf)
    drawn.barriers = [
        (place, beyond)
        for place, exits in sea.exits.items()
        for beyond in sea.neighbours[place]
        if place < beyond and beyond in sea.exits and beyond not in exits
    ]
    areas = landmarks(setup, setup.seats[0])
    areas += [area for seat in setup.seats for area in starts(setup, seat, "", "neutral")]
    cells = {near for area in areas for place in area.cells for near in sea.within(place, 1)}
    drawn.home = sorted(cells or sea.cells)
    return drawn


def landmarks(setup: Setup, seat: Seat | None) -> list[Area]:
    """The scenario's limits and objectives."""
    standpoint, areas = Standpoint(setup, seat), []
    for term in (*setup.terms(Arrive), *setup.terms(Hold)):
        side, whose = standpoint.side(term.seat), standpoint.call(term.seat, "Our", "Their")
        places = [term.at] if isinstance(term, Hold) else term.at
        areas += [Area(setup.area(at), "goal", f"{whose} objective", side=side) for at in places]
    if setup.station:
        areas.append(Area(setup.station, "goal", "The station", side="unknown"))
    for owner, terms in setup.sides.items():
        if terms.zone:
            side, whose = standpoint.side(owner), standpoint.call(owner, "Our", "Their")
            areas.append(Area(setup.area(terms.zone), "range", f"{whose} limit", side=side))
    return areas


def starts(setup: Setup, seat: Seat, label: str, side: Side) -> list[Area]:
    areas = dict.fromkeys(area for _, area in setup.groups[seat])
    return [Area(setup.area(area), "range", label, side=side) for area in areas]


def neutral_air(setup: Setup) -> Area:
    closed = sorted(setup.sea.cells.keys() - setup.sea.open_air.hexes)
    return Area(closed, "closed", "Neutral airspace")

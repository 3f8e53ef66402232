"""5.5: the ports, airfields and coastal defences of one scenario, and whose they are."""

from typing import Literal

from searoom.engine import Record, Seat
from searoom.games.third_fleet.data.counters import ALLIES, PACT
from searoom.games.third_fleet.data.load import Data
from searoom.games.third_fleet.sea import Hex, Sea
from searoom.games.third_fleet.state import ALLIED, SOVIET, SiteId


class Site(Record, frozen=True, gc=False):
    place: str
    kind: Literal["port", "airfield", "battery"]
    hex: Hex
    zone: str
    seat: Seat | None
    """A neutral one has none."""
    nation: str
    close: int = 0
    distance: int = 0
    """How far off the map it is."""


def allegiances(data: Data) -> dict[str, Seat]:
    """The seat of each nation that is at war."""
    seats: dict[str, Seat] = dict.fromkeys(ALLIES, ALLIED) | dict.fromkeys(PACT, SOVIET)
    seats |= {nation: side.seat for side in data.scenario.sides for nation in side.nations}
    return {nation: seat for nation, seat in seats.items() if nation not in data.scenario.neutral}


def sites_of(data: Data, sea: Sea) -> dict[SiteId, Site]:
    places, seat, sites = data.places, allegiances(data).get, []
    for name, base in places.bases.items():
        where = base.hex, sea.zone[base.hex], seat(base.nation), base.nation, base.close
        sites += [Site(name, "port", *where)] * base.port
        sites += [Site(name, "airfield", *where)] * base.airfield
    for name, far in places.off_map.items():
        owner = seat(far.nation)
        sites.append(Site(name, "airfield", far.hex, far.zone, owner, far.nation, 0, far.distance))
    for name, guns in places.coastal_defences.items():
        where = guns.hex, sea.zone[guns.hex], seat(guns.nation), guns.nation, guns.close
        sites.append(Site(name, "battery", *where))
    return {f"{site.place} {site.kind}": site for site in sites}


def hexes_of(data: Data, sea: Sea) -> dict[str, tuple[Hex, ...]]:
    """Everything that a scenario may call a place."""
    return {place: (place,) for place in sea.terrain} | dict(data.places.named())

"""A map: its hexes, zones, bases and named places."""

from typing import Annotated, Literal

from msgspec import Meta, field

from searoom.engine import Record
from searoom.games.third_fleet.data.counters import Nation, Value

type MapName = Literal["north-pacific", "caribbean", "north-atlantic"]
type Terrain = Literal["land", "sea", "shallow", "shoal", "coastal", "restricted", "fjord"]


class Cell(Record, frozen=True, array_like=True):
    hex: str
    terrain: Terrain
    zone: str
    ice: Literal["", "drift"] = ""
    blocked: str = ""
    """The neighbours that have land between, separated by spaces."""


class Zone(Record, frozen=True):
    name: str
    neighbours: tuple[str, ...]
    label: str
    """The hex that bears its name."""


class Base(Record, frozen=True):
    hex: str
    nation: Nation | Literal["neutral"]
    close: Value
    port: bool = False
    airfield: bool = False


class OffMap(Record, frozen=True):
    nation: Nation
    zone: str
    hex: str
    """Where its aircraft enter."""
    distance: Annotated[int, Meta(ge=1, le=60)]


class CoastalDefence(Record, frozen=True):
    hex: str
    nation: Nation
    close: Value = 6


class Places(Record, frozen=True):
    name: str
    zones: dict[str, Zone]
    bases: dict[str, Base] = field(default_factory=dict)
    off_map: dict[str, OffMap] = field(default_factory=dict)
    coastal_defences: dict[str, CoastalDefence] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    starts: dict[str, str] = field(default_factory=dict)
    """The hex of each position at sea that a scenario names."""
    areas: dict[str, Annotated[tuple[str, ...], Meta(min_length=1)]] = field(default_factory=dict)

    def named(self) -> list[tuple[str, tuple[str, ...]]]:
        """Each name with its hexes. A name may come twice."""
        sites = (self.coastal_defences, self.off_map, self.bases)
        spots = [(name, each.hex) for table in sites for name, each in table.items()]
        spots += [*self.starts.items(), *self.places.items()]
        return [*self.areas.items(), *((name, (place,)) for name, place in spots)]

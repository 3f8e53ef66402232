"""The charts and tables. A row of ten is read with the die, from 0 to 9."""

from typing import Annotated, Literal

from msgspec import Meta

from searoom.engine import Record
from searoom.games.third_fleet.data.counters import AircraftType
from searoom.packs import Source

type Navy = Literal["allied", "soviet"]
type Mission = Literal["interception", "reconnaissance", "coordination", "mining"]
type Weather = Literal["clear", "williwaw", "squall", "storm"]
type Happening = Literal["raid", "failure", "replacement", "allied", "soviet"]
"""The last two are a replacement for that side alone."""

_TEN = Meta(min_length=10, max_length=10)
type Small = Annotated[int, Meta(ge=0, le=11)]
type AirResults = Annotated[tuple[Annotated[str, Meta(pattern=r"^\dr?/\dr?\Z")], ...], _TEN]
type Ratio = Literal["1-5", "1-4", "1-3", "1-2", "1-1", "2-1", "3-1", "4-1"]
type Needed = Annotated[int, Meta(ge=-9, le=9)]
type Stock = Annotated[int, Meta(ge=0, le=99)]
type Zones = Annotated[tuple[str, ...], Meta(min_length=1)]
type Divisor = Annotated[int, Meta(ge=1, le=16)]


class Column(Record, frozen=True):
    least: Annotated[int, Meta(ge=1, le=200)]
    """The lowest combat value that uses it."""
    results: Annotated[tuple[Small, ...], Meta(min_length=21, max_length=21)]
    """For attack rolls from -7 to 13."""


class Charts(Record, frozen=True):
    combat: Annotated[tuple[Column, ...], Meta(min_length=1)]
    interception: Annotated[dict[Ratio, AirResults], Meta(min_length=8)]
    cap: Annotated[dict[Ratio, AirResults], Meta(min_length=8)]
    bounce: AirResults
    stealth: AirResults
    detection: dict[Navy, dict[Literal["SS", "SN", "SB", "noisy", "deep_diving"], Needed]]
    """The highest roll that finds a boat, by its owner and its type."""
    mines: Annotated[tuple[Annotated[tuple[Small, ...], _TEN], ...], Meta(min_length=4)]
    """Units hit, for one marker, then two, and so on."""
    mine_markers: dict[Navy, Stock]
    carrier_cap: dict[Literal["us", "other", "none"], tuple[Divisor, Divisor, Divisor, Divisor]]
    """What a carrier's CAP is divided by at one to four hexes, by its AEW."""
    missions: dict[AircraftType, tuple[Mission, ...]]
    weather: dict[str, Annotated[tuple[Weather, ...], _TEN]]
    zones: dict[str, Annotated[tuple[Zones, ...], _TEN]]
    """These two are by map."""
    events: Annotated[tuple[Happening, ...], _TEN]
    raid: Annotated[tuple[Small, ...], _TEN]
    """Levels of damage from a commando raid. Four destroy an airfield."""
    air_nuclear: dict[Navy, dict[Literal["ssm", "bomb", "asw"], Stock]]
    sources: dict[str, Source]
    """For each chart."""

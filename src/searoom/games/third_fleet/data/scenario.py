"""A scenario file. A place is a base, a named place or area, a position or a hex."""

from typing import Annotated

from msgspec import Meta, field

from searoom.engine import Record
from searoom.games.third_fleet.data.charts import Navy
from searoom.games.third_fleet.data.counters import Nation, Value, VesselType
from searoom.games.third_fleet.data.maps import MapName
from searoom.packs import Name, Piece, Source

_SOME = Meta(min_length=1)


class Force(Record, frozen=True):
    at: Name
    """Vessels placed at a friendly port start docked."""
    units: Annotated[tuple[Name, ...], Meta(max_length=40)]
    """Each is a class, with a number before it and a nation after it if need be: "2 Osa PL"."""
    aboard: dict[Name, Name] = field(default_factory=dict)
    """An extra aircraft for the first ship of a class."""


class Side(Record, frozen=True):
    seat: Navy
    name: Name
    mission: str = ""
    forces: Annotated[tuple[Force, ...], Meta(max_length=40)] = ()
    nations: tuple[Nation, ...] = ()
    """The Latin American nations that have joined it."""
    mines: dict[Name, Annotated[int, Meta(ge=1, le=4)]] = field(default_factory=dict)


class Deliver(Piece, frozen=True):
    """14.0: ships of these types score by unloading at an objective."""

    seat: Navy
    types: Annotated[tuple[VesselType, ...], _SOME]
    primary: Annotated[tuple[Name, ...], _SOME]
    secondary: tuple[Name, ...] = ()
    silence_first: bool = False
    """Whether a primary counts as secondary while its enemy coastal defence is undamaged."""


class Infiltrate(Piece, frozen=True):
    """Points, once for each place, for a submarine that ends a turn there undetected."""

    seat: Navy
    at: Annotated[tuple[Name, ...], _SOME]
    points: Value


class Prize(Piece, frozen=True):
    """Sinking a vessel of this class scores these points instead."""

    vessel: Name
    points: Value


class Raid(Piece, frozen=True):
    """Points for each level of damage to an enemy port or airfield, up to `most` for each."""

    points: Value = 2
    most: Value = 8


class Scenario(Record, frozen=True):
    title: Name
    map: MapName
    turns: Annotated[int, Meta(ge=1, le=36)]
    sides: tuple[Side, Side]
    par: Annotated[int, Meta(ge=-999, le=999)] = 0
    """The Allied side wins if its lead in points is greater, and loses if it is less."""
    victory: Annotated[tuple[Deliver | Infiltrate | Prize | Raid, ...], Meta(max_length=12)] = ()
    advanced: bool = False
    """Whether it has darkness and random events, and offers the optional rules."""
    weather: bool = False
    seasons: bool = False
    """Whether it may be played in winter or summer."""
    winter_ice: bool = False
    """Whether drift ice is in force in winter."""
    strategic_air_only: bool = False
    neutral: tuple[Nation, ...] = ()
    """Nations that stay out, beside the Latin American ones that no side names."""
    level: str = ""
    story: str = ""
    borrowed: str = ""
    """What in it comes from a published scenario."""
    source: Source = "mine"

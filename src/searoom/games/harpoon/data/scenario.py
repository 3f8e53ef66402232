"""The shape of a scenario file. Victory terms are named pieces."""

from typing import Annotated, Literal

from msgspec import Meta, field

from searoom.engine import Record
from searoom.packs import Name, Piece, Source

type Chapter = Literal[
    "missiles", "guns", "detection", "dummies", "submarines", "patrols", "strikes", "fighters"
]
"""In the order that the rulebook teaches them."""

type Navy = Literal["nato", "soviet"]
type Area = Annotated[str, Meta(max_length=80)]
"""A place or a hex, or a line "A to B"; then "+n" for all within n hexes of it."""
type Classes = Annotated[tuple[str, ...], Meta(min_length=1, max_length=20)]
type Count = Annotated[int, Meta(ge=1, le=20)]


class Group(Record, frozen=True):
    ships: Classes
    area: Area


class Side(Record, frozen=True):
    seat: Navy
    name: Name
    mission: str = ""
    groups: Annotated[tuple[Group, ...], Meta(max_length=6)] = ()
    air: dict[str, dict[str, Count]] = field(default_factory=dict)
    """For each base or carrier, its full flights or patrol units by type."""
    zone: Area = ""
    """If given, none of the side's counters may leave it."""


class Arrive(Piece, frozen=True):
    """The side wins once `count` such ships have left play, uncrippled, at any of these areas."""

    seat: Navy
    ships: Classes
    at: Annotated[tuple[Area, ...], Meta(min_length=1, max_length=6)]
    count: Count = 1
    sound: bool = False
    """Whether they must also be below half damage."""
    or_sunk: tuple[str, ...] = ()
    """Enemy classes whose sinking counts too, once one ship has arrived."""


class Sink(Piece, frozen=True):
    """The side wins by sinking `count` such ships."""

    seat: Navy
    ships: Classes
    count: Count = 1
    losses: Annotated[int, Meta(ge=0)] = 0
    """If not 0, every so many ships of its own that sink take one off."""


class Hold(Piece, frozen=True):
    """The side wins if such a ship ends the last turn in the area, below half damage."""

    seat: Navy
    ship: str
    at: Area


class Hits(Piece, frozen=True):
    """A measure: hull boxes marked on such enemy ships."""

    ships: Classes


class Station(Piece, frozen=True):
    """A measure: turns ended with an uncrippled surface ship in the area."""

    at: Area


class Points(Piece, frozen=True):
    """A measure: damage, sinkings and aircraft, and `worth` for each turn on station."""

    station: Area
    worth: Count = 1


type Goal = Arrive | Sink | Hold
type Measure = Hits | Station | Points


class Scenario(Record, frozen=True):
    title: Name
    turns: Annotated[int, Meta(ge=1, le=30)]
    sides: tuple[Side, Side]
    rules: Chapter = "fighters"
    """The last chapter in force."""
    victory: Annotated[tuple[Goal | Measure, ...], Meta(max_length=8)] = ()
    """A goal that is met wins. Failing that, the first measure that is not tied decides."""
    otherwise: Navy | None = None
    """Who wins if nothing else decides. With nobody, it is a draw."""
    winter: bool = False
    ssms: bool = True
    asm_loads: Count | None = None
    """How often each tactical aircraft may carry missiles, if there is a limit."""
    level: str = ""
    story: str = ""
    borrowed: str = ""
    """What in it comes from a published scenario."""
    source: Source = "mine"

"""The shape of a scenario file. Special rules and victory terms are named pieces."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from searoom.engine import Record, Seat
from searoom.packs import Name, Piece, SeatName, Source

Rank: TypeAlias = Literal["captain", "commodore", "rear_admiral"]
Surveillance: TypeAlias = Literal["very_high", "high", "average", "low"]
Megahexes: TypeAlias = Annotated[tuple[int, ...], Meta(min_length=1)]


class Listed(Record, frozen=True):
    """A ship in an order of battle. It may borrow another ship's counter."""

    counter: str
    name: str = ""
    multiplier: Annotated[int, Meta(ge=1, le=20)] = 1
    """Loads of missiles; for a submarine, torpedo attacks (33.0)."""
    ssm: str = ""
    """Replaces the counter's SSM value."""

    @property
    def id(self) -> str:
        return self.name or self.counter.split(" ", 1)[-1]


class Force(Record, frozen=True):
    name: Name
    leaders: Annotated[tuple[Rank, ...], Meta(min_length=1)]
    area: Megahexes
    ships: Annotated[tuple[Listed, ...], Meta(min_length=1, max_length=22)]


class Side(Record, frozen=True):
    seat: SeatName
    name: Name
    surveillance: Surveillance
    forces: Annotated[tuple[Force, ...], Meta(min_length=1)]
    mission: str = ""


class Bounded(Piece, frozen=True):
    """No Task Force enters a megahex numbered above `highest`."""

    highest: int


class Alone(Piece, frozen=True):
    """This ship never shares a Group."""

    ship: str


class Stormy(Piece, frozen=True):
    """Turns divisible by `every` have squalls, and a rolled squall then covers the map."""

    every: Annotated[int, Meta(ge=1)]


class Arrival(Piece, frozen=True):
    """Points for each of a side's freighters in these megahexes when the game ends."""

    seat: Seat
    megahexes: Megahexes
    points: int
    ends_game: bool = False
    """Whether the first freighter to enter one ends the game."""


class Scenario(Record, frozen=True):
    title: Name
    map: str
    turns: Annotated[int, Meta(ge=1, le=100)]
    sides: tuple[Side, Side]
    """The First Player first."""
    night: tuple[int, ...] = ()
    special: tuple[Bounded | Alone | Stormy, ...] = ()
    victory: tuple[Arrival, ...] = ()
    level: str = ""
    story: str = ""
    start_hour: int = 6
    source: Source = "mine"

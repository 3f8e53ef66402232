"""The shape of a scenario file. Victory terms are named pieces."""

from typing import Annotated, Literal

from msgspec import Meta, field

from searoom.engine import Record, Seat
from searoom.packs import Name, Piece, SeatName, Source

Ships = Annotated[tuple[str, ...], Meta(max_length=8)]


class Side(Record, frozen=True):
    seat: SeatName
    name: Name
    ships: Annotated[tuple[str, ...], Meta(min_length=1, max_length=8)]
    transports: Annotated[int, Meta(ge=0, le=4)] = 0
    """They are called "Transport 1" and so on."""
    reinforcements: Ships = ()
    """In their order of entry."""
    mission: str = ""


class Withdrawal(Piece, frozen=True):
    """13.5: either side wins by sinking a ship and then leaving with none lost."""


class Sink(Piece, frozen=True):
    """The side wins by sinking `count` of these ships."""

    seat: Seat
    ships: Ships
    count: Annotated[int, Meta(ge=1)] = 1


class Tally(Piece, frozen=True):
    """The side wins the moment that its score reaches `target`."""

    seat: Seat
    target: Annotated[int, Meta(ge=1)]
    worth: dict[str, int] = field(default_factory=dict)
    """What sinking a ship scores, if not 1."""
    loss: int = 0
    """What each of its own ships lost takes off."""
    exit: Literal["never", "after_contact", "after_a_deck"] = "never"
    """When its ships may leave, for 1 each."""


class Escape(Piece, frozen=True):
    """From deck 2, this submarine's or the Force's Open Range earns a draw that may win."""

    seat: Seat
    mover: str
    even_if_cancelled: bool = False


class Getaway(Piece, frozen=True):
    """From deck 2 this ship may leave, ending the game: a win unless its side has lost more."""

    seat: Seat
    ship: str


class Scenario(Record, frozen=True):
    title: Name
    sides: tuple[Side, Side]
    victory: tuple[Withdrawal | Sink | Tally | Escape | Getaway, ...] = ()
    time_limit: Seat | None = None
    """Who wins if time runs out. With nobody, it is a draw."""
    level: str = ""
    story: str = ""
    estimated: str = ""
    """What in it is not certainly as published."""
    source: Source = "mine"

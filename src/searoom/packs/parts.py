"""What every game's data files have in common."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from searoom.engine import BadInput, Record, Seat, unknown

type Source = Literal["rulebook", "public", "estimated", "mine"]
"""Where a value comes from."""

type Name = Annotated[str, Meta(min_length=1, max_length=60)]
type SeatName = Annotated[str, Meta(pattern=r"^[a-z][a-z-]{0,19}\Z")]


class Piece(Record, frozen=True, tag_field="rule", tag=str.lower):
    """A scenario's special rule or victory term, with its parameters."""


class Summary(Record, frozen=True):
    """One rulebook case in our own words, with our ruling where the book is unclear."""

    title: str
    text: str
    ruling: str = ""


def require(what: str, names: Iterable[str], valid: Iterable[str], where: str) -> None:
    """Check that a file refers only to things that exist."""
    valid = list(valid)
    for name in names:
        if name not in valid:
            raise BadInput(f"{where}: {unknown(what, name, valid)}")


def opponents(seats: tuple[Seat, ...], where: str) -> dict[Seat, Seat]:
    """Each seat's enemy, from a scenario's distinct seats."""
    if len(seats) != 2:
        raise BadInput(f"{where}: the two sides need different seats.")
    return dict(zip(seats, reversed(seats), strict=True))


class Setting(Record, frozen=True):
    """An option that a game may be started with."""

    name: str
    label: str
    choices: dict[str, str] | None = None
    """Its values and what each is called, the default first. With none it is a switch."""
    help: str = ""
    picks: tuple[str, ...] | None = None
    """If given, its value is a list of choices, which may repeat, and this is the default."""
    on: bool = False
    """A switch's default."""

    @property
    def default(self) -> object:
        return self.picks if self.picks is not None else next(iter(self.choices or [self.on]))

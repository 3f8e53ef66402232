"""What has passed at a table besides play. Everyone there may know all of it."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct, field

from searoom.engine import BadInput, Record, Seat

MOST_REMARKS = 500
LONGEST_REMARK = 300


class Remark(Record, frozen=True):
    seat: Seat | None
    """With none, it is the umpire's."""
    turn: int
    text: str


class Rewind(Record, frozen=True):
    """A request to go back further than undo allows."""

    seat: Seat
    turn: int | None
    """To the start of this turn, or else to before the seat's last order."""


class Throw(Record, frozen=True):
    """Where a run of consecutive dice begins."""

    step: int
    given: int
    """How much of that step's tape came before."""
    rolled: int
    """How many dice the key had rolled."""


class Minutes(Struct, forbid_unknown_fields=True):
    remarks: list[Remark] = field(default_factory=list)
    resigned: Seat | None = None
    rewind: Rewind | None = None
    branch: str = ""
    """How the game came about, if it did not begin here at its scenario's start."""
    throws: Annotated[list[Throw], Meta(min_length=1)] = field(
        default_factory=lambda: [Throw(1, 0, 0)]
    )
    """A rewind begins a new run, so that no die is used twice."""
    rewinds: int = 0
    hours: int | None = None
    """How long a person may keep the other waiting."""
    due: dict[Seat, int] = field(default_factory=dict)
    """When each awaited seat's time is up, in Unix time."""

    def wind_clocks(self, awaited: Iterable[Seat], now: float) -> None:
        """A seat's time runs from when play passed to it."""
        if self.hours:
            self.due = {seat: self.due.get(seat, int(now) + 3600 * self.hours) for seat in awaited}

    def add(self, remark: Remark) -> None:
        """Chat stops at its limit, with room for as many again of the umpire's remarks."""
        if remark.seat and sum(bool(each.seat) for each in self.remarks) >= MOST_REMARKS:
            raise BadInput(f"This game's chat is full: it holds {MOST_REMARKS} messages.")
        if len(remark.text) > LONGEST_REMARK:
            raise BadInput(f"A message has at most {LONGEST_REMARK} characters.")
        if remark.seat or sum(not each.seat for each in self.remarks) < MOST_REMARKS:
            self.remarks.append(remark)

"""The parts that every layer of a scene uses."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol

from msgspec import Struct

from searoom.engine import Seat

type Side = Literal["own", "hostile", "unknown", "neutral"]
type Pips = tuple[int, int]
"""How many are left, and out of how many."""


class _Named(Protocol):
    @property
    def name(self) -> str: ...


class _Contest(Protocol):
    @property
    def seats(self) -> Sequence[Seat]: ...
    @property
    def sides(self) -> Mapping[Seat, _Named]: ...


class Standpoint:
    """Whom a screen is drawn for. A spectator's has the first seat's colours, and no "we"."""

    def __init__(self, setup: _Contest, seat: Seat | None) -> None:
        self._sides, self._seat = setup.sides, seat
        self.is_spectator = seat is None
        self.own = seat or setup.seats[0]
        """The side that is drawn as own."""
        self.others = [other for other in setup.seats if other != seat]
        """The sides that are seen from outside."""
        self.title = " against ".join(map(self.name, [seat] if seat else setup.seats))

    def name(self, seat: Seat) -> str:
        return self._sides[seat].name

    def side(self, seat: Seat) -> Side:
        return "own" if seat == self.own else "hostile"

    def call(self, seat: Seat, ours: str, theirs: str, named: str = "{}") -> str:
        """Words for a side: as it, its enemy or a spectator says them. Its name goes in "{}"."""
        if self.is_spectator:
            return named.format(self.name(seat))
        return ours if seat == self._seat else theirs


class Act(Struct, frozen=True):
    """What a click does. Answers start from the open question."""

    pick: tuple[Any, ...] = ()
    """Answers to hold, unconfirmed. They replace those held before."""
    send: tuple[Any, ...] = ()
    """Answers to give now."""
    focus: str = ""
    """What is selected afterwards."""
    note: tuple[str, str] | None = None
    """A private note to keep, as its key and text."""


class Button(Struct):
    """With no `act` it is dimmed, and `reason` and `rule` say why."""

    label: str
    act: Act | None = None
    icon: str = ""
    on: bool = False
    reason: str = ""
    rule: str = ""
    final: bool = False
    """Whether it goes past the point where undo stops."""


class Stepper(Struct, tag="stepper"):
    label: str
    value: int
    most: int
    less: Act | None
    more: Act | None


class Chance(Struct):
    """One segment of an odds bar, the best outcome first."""

    label: str
    chance: float
    tone: Literal["best", "good", "fair", "none"]

"""The parts that every layer of a scene uses."""

from typing import Any, Literal

from msgspec import Struct

type Side = Literal["own", "hostile", "unknown", "neutral"]
type Pips = tuple[int, int]
"""How many are left, and out of how many."""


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

"""A tray: a combat drawn on a board of its own, as frames that the browser plays in turn."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field

from searoom.scene.basics import Act, Side
from searoom.scene.chart import Trail

Point = tuple[float, float]


class Spot(Struct):
    """One space of the board."""

    id: str
    path: str
    name: str
    picked: bool = False
    act: Act | None = None


class Caption(Struct):
    text: str
    at: Point
    ringed: bool = False


class Piece(Struct):
    id: str
    at: Point
    silhouette: str
    side: Side
    label: str = ""
    note: str = ""
    state: Literal["", "active", "damaged", "hidden", "sunk"] = ""
    count: int = 0
    """If not 0, this many small ones fly in formation, pointing along `heading`."""
    heading: float = 0
    small: bool = False
    """Drawn as a tag, so that many fit in one spot."""
    picked: bool = False
    act: Act | None = None
    drops: dict[str, Act] = field(default_factory=dict)
    """What dragging it onto each other piece does."""


class Effect(Struct):
    kind: Literal["shot", "burst", "veer"]
    origin: Point
    target: Point
    side: Side = "neutral"


class Tally(Struct):
    """One stage of a shrinking raid. Its count is `None` until it is known."""

    label: str
    count: int | None
    left: int = 0
    of: int = 0


class Working(Struct):
    """One line of the umpire's working. A new `heading` begins a stage."""

    heading: str
    rule: str
    text: str
    dice: Sequence[int] = ()
    result: str = ""
    side: Side = "neutral"


class Frame(Struct):
    chapter: int
    pieces: Sequence[Piece]
    working: Working
    tallies: Sequence[Tally] = ()
    effects: Sequence[Effect] = ()
    lit: Sequence[str] = ()


class Tray(Struct):
    id: int
    caption: str
    title: str
    cell: str
    """Where on the chart it takes place."""
    size: Point
    """The board's width and height, about the point (0, 0)."""
    rims: Sequence[tuple[float, float, float]]
    """Graduated circles, each as x, y and radius."""
    spots: Sequence[Spot]
    captions: Sequence[Caption]
    trails: Sequence[Trail] = ()
    chapters: list[tuple[str, str]] = field(default_factory=list)
    """Each one's title, and how it came out."""
    frames: list[Frame] = field(default_factory=list)
    summary: str = ""
    """How the combat came out; "" while it goes on."""
    numerals: bool = False
    """Whether its dice show numbers instead of spots."""

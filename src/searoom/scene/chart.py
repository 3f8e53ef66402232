"""The chart: its static layers, and the marks that a scene puts on it."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field

from searoom.scene.basics import Act, Pips, Side


class Label(Struct):
    text: str
    x: float
    y: float
    kind: Literal["sea", "land", "place", "degree", "region"]
    size: float
    angle: float = 0


class Chart(Struct):
    """Fetched once. Lengths are nautical miles, y points down, and shapes are SVG path data."""

    credit: str
    bounds: tuple[float, float, float, float]
    north: float
    land: str
    shelf: str
    shore: list[str]
    graticule: str
    labels: list[Label]
    across: float = 0
    """The width of a hex from side to side."""
    cells: dict[str, tuple[float, float]] = field(default_factory=dict)
    regions: list[Sequence[str]] = field(default_factory=list)
    """Sets of cells with a firmer outline."""
    shallows: Sequence[str] = ()
    """The cells that count as shallow, whatever the drawn shelf suggests."""
    ice: Sequence[str] = ()
    solid_ice: Sequence[str] = ()
    tints: dict[Literal["shoal", "restricted", "fjord"], Sequence[str]] = field(
        default_factory=dict
    )
    """Further kinds of water."""
    zones: Sequence[Sequence[str]] = ()
    """Large sets of cells with a dashed border."""
    barriers: Sequence[tuple[str, str]] = ()
    """Neighbouring cells of water that have land between them."""
    home: Sequence[str] = ()
    """The cells to bring into view first."""


class Area(Struct):
    """A set of cells. "lit" ones can be chosen now, and a "name" draws only its label."""

    cells: Sequence[str]
    style: Literal[
        "lit",
        "picked",
        "contact",
        "empty",
        "squall",
        "reach",
        "goal",
        "closed",
        "range",
        "target",
        "name",
    ]
    label: str = ""
    detail: str = ""
    side: Side = "neutral"
    stale: bool = False
    name: str = ""
    """What a screen reader calls it."""
    act: Act | None = None


class Member(Struct):
    """One counter of a stack."""

    name: str
    silhouette: str
    damaged: bool = False
    selected: bool = False
    act: Act | None = None


class Token(Struct):
    id: str
    cell: str
    symbol: str
    side: Side
    text: str = ""
    label: str = ""
    detail: str = ""
    silhouette: str = ""
    """Drawn beside it when the chart is close up."""
    badges: Sequence[str] = ()
    stale: bool = False
    selected: bool = False
    pips: Pips | None = None
    act: Act | None = None
    quiet: bool = False
    """Whether its label is drawn only while it is selected."""
    members: Sequence[Member] = ()
    """Fanned out around it."""


class Trail(Struct):
    cells: Sequence[str]
    style: Literal["wake", "track", "course", "flight", "salvo"]
    side: Side = "own"

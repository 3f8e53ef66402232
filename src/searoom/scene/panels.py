"""What stands beside the chart: forces, the inspector, the log, the briefing and the result."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from searoom.scene.basics import Act, Button, Pips, Side, Stepper
from searoom.scene.cards import Beat
from searoom.scene.chart import Area


class Unit(Struct):
    name: str
    type: str
    silhouette: str
    hull: Pips
    ammunition: Pips | None = None
    damage: str = ""
    """Damage that the hull does not show."""
    selected: bool = False
    act: Act | None = None


class Squad(Struct):
    name: str
    symbol: str
    units: Sequence[Unit]
    mode: Button
    status: str = ""
    ready: bool = False
    pips: Pips | None = None
    selected: bool = False
    act: Act | None = None


class Flight(Struct):
    name: str
    type: str
    strength: Pips
    selected: bool = False
    act: Act | None = None


class Airbase(Struct):
    name: str
    symbol: str
    detail: str
    boxes: Sequence[tuple[str, Sequence[Flight]]]
    """Its aircraft, by their state."""


class Fact(Struct, tag="fact"):
    label: str
    value: str = ""
    rule: str = ""


class Note(Struct, tag="note"):
    text: str
    rule: str = ""
    warning: bool = False


class Choices(Struct, tag="choices"):
    buttons: Sequence[Button]
    label: str = ""
    inline: bool = False
    """Whether the label shares the buttons' row."""


class Gauge(Struct, tag="gauge"):
    chance: float
    label: str
    side: Side
    was: float | None = None


class Scale(Struct, tag="scale"):
    """Every possible draw. Each is "on" if it succeeds, and "lost" if it would have before."""

    label: str
    steps: Sequence[tuple[str, Literal["", "on", "lost"]]]
    side: Side


class Jotter(Struct, tag="jotter"):
    """A line on which a person writes one private note."""

    label: str
    key: str
    text: str


class Figures(Struct, tag="figures"):
    """The face of a data card. Each is a label, a value, and the printed value if that differs."""

    figures: Sequence[tuple[str, str, str]]


class Faces(Struct, tag="faces"):
    """Both sides of a counter. Each value has a label, its front and its back."""

    silhouette: str
    side: Side
    values: Sequence[tuple[str, str, str]]
    flipped: bool


class Meters(Struct, tag="meters"):
    """Stores that run down."""

    meters: Sequence[tuple[str, Pips]]


type Block = Fact | Figures | Faces | Meters | Note | Choices | Stepper | Gauge | Scale | Jotter


class Panel(Struct):
    caption: str
    title: str
    blocks: Sequence[Block]
    silhouette: str = ""


class Line(Struct):
    """A sentence in the log or in the list of contacts."""

    heading: str
    strong: str
    text: str = ""
    icon: str = ""
    side: Side = "neutral"
    rule: str = ""
    cells: Sequence[str] = ()
    """Where on the chart it happened."""
    topic: str = ""
    """The filter that shows it."""
    tray: int | None = None
    """The combat that it belongs to."""
    news: bool = False
    beat: Beat | None = None
    act: Act | None = None


class Column(Struct):
    title: str
    side: Side
    facts: Sequence[Fact]
    total: str = ""
    units: Sequence[Unit] = ()


class Outcome(Struct):
    title: str
    text: str
    columns: Sequence[Column]


class Briefing(Struct):
    title: str
    side: str
    story: str
    mission: str
    terms: Sequence[Fact]
    """How to win, how long there is, and any special rules."""
    columns: Sequence[Column]
    areas: Sequence[Area]
    """Where each side starts, and its objectives."""
    note: str
    options: str = ""
    """Those in force."""

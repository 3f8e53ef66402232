"""A card table: two rows of units, a hand, grids of markers and a deck."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from searoom.scene.basics import Act, Button, Side


class Card(Struct):
    """With an `act` it rises and shows its `effect`. With a `reason` it is dimmed."""

    id: int
    title: str
    subtitle: str
    art: str
    icon: str
    band: str
    """When it may be played, in words."""
    colour: Literal["black", "red", "both"]
    value: str = ""
    effect: str = ""
    reason: str = ""
    rule: str = ""
    picked: bool = False
    act: Act | None = None


class Track(Struct):
    label: str
    boxes: Sequence[str]
    at: int
    penalty: str = ""


class Placard(Struct):
    """A unit's own card."""

    id: str
    subtitle: str
    backdrop: str
    silhouette: str
    submerged: bool
    side: Side
    tracks: Sequence[Track]
    figures: Sequence[tuple[str, int]]
    chip: str = ""
    away: bool = False
    """Not in play: it is drawn small."""
    escorts: Sequence[Button] = ()
    """Small units that belong to it."""
    picked: bool = False
    act: Act | None = None


class Marker(Struct):
    id: str
    text: str
    level: int
    of: int
    lit: bool = False


class Grid(Struct):
    title: str
    side: Side
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Marker]]]


class Deck(Struct):
    caption: str
    title: str
    text: str
    back: str
    their_hand: int
    progress: float
    """How far the game has run, out of `length`."""
    length: int
    note: str


class Arrow(Struct):
    origin: str
    targets: Sequence[str]
    side: Side


class Draw(Struct):
    """A card turned up for what is printed on its edge."""

    face: str
    text: str
    success: bool
    side: Side


class Beat(Struct):
    """One moment of play, shown on the table before the scene that follows it."""

    opens: bool = False
    """Whether it clears the table for a new action."""
    arrow: Arrow | None = None
    cards: Sequence[Card] = ()
    draw: Draw | None = None
    marker: Marker | None = None
    pause: bool = True


class CardTable(Struct):
    theirs: list[Placard]
    ours: list[Placard]
    hand: list[Card]
    grids: list[Grid]
    deck: Deck
    arrow: Arrow | None = None
    played: Sequence[Card] = ()

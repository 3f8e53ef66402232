"""Action cards and ship cards (1.1, 1.2)."""

from typing import Annotated, Literal

from msgspec import Meta, field

from searoom.engine import BadInput, Record
from searoom.packs import Source

type CardType = Literal["AS", "PS", "APS", "WL", "CR", "EA", "COR", "BS", "DC", "T", "HE"]
type Hit = Literal["dud", "sunk", "S", "A", "SA", "SS", "AA", "SSA", "SAA"]
"""Each S is one box of the sensor track, and each A one of the attack track."""
type Track = tuple[int | None, ...]

SUBMARINES = ("SS", "SSN", "SSGN", "SSBN")


class Card(Record, frozen=True, array_like=True):
    """A row of `deck.csv`. Each use of a card reads only its function, its `rn` or its `hit`."""

    id: int
    type: CardType
    name: str
    modifier: int
    """A sonar's active bonus, a lock-on's fire, or a red card's penalty (below 0)."""
    contact: int | None
    need: int | None
    sub_only: bool
    rn: int | Literal["X"]
    hit: Hit

    @property
    def number(self) -> int:
        """9.5: X counts as 0."""
        return 0 if self.rn == "X" else self.rn


class ShipEntry(Record, frozen=True):
    """A line in `ships.toml`."""

    ship_class: str = field(name="class")
    type: str
    detection: int
    sensor: str = ""
    attack: str = ""
    surface: str = ""
    helicopters: str = ""
    duration: int = 0
    boxes: Annotated[int, Meta(ge=0, le=9)] = 0
    defence: int = 8
    silent_weapons: bool = False
    """13.3: no passive sonar answers its attacks."""
    fast: bool = False
    """13.4: cancelling its range play takes a draw."""
    source: Source = "mine"


class ShipCard(Record, frozen=True):
    """A ship's printed values. A transport's one track is its `sensor` track, with no values."""

    entry: ShipEntry
    submarine: bool
    transport: bool
    sensor: Track
    attack: Track
    surface: Track
    helicopters: Track


def parse_ship(name: str, entry: ShipEntry) -> ShipCard:
    submarine, transport = entry.type.upper() in SUBMARINES, entry.type.lower() == "transport"
    sensor, attack, surface, helicopters = (
        _track(name, text)
        for text in (entry.sensor, entry.attack, entry.surface, entry.helicopters)
    )
    if transport:
        sensor = attack = (None,) * entry.boxes
    if not (sensor and attack):
        raise BadInput(f"{name}: give it {'boxes' if transport else 'sensor and attack tracks'}.")
    third = surface if submarine else helicopters or (0,) * len(attack)
    if len(third) != len(attack):
        what = "surface" if submarine else "helicopters"
        raise BadInput(f"{name}: its {what} track must have {len(attack)} boxes, like its attack.")
    none = (0,) * len(attack)
    return ShipCard(
        entry, submarine, transport, sensor, attack, surface, none if submarine else third
    )


def _track(name: str, text: str) -> Track:
    boxes = text.replace(",", " ").split()
    if len(boxes) > 9 or any(box not in ("-", *"0123456789") for box in boxes):
        raise BadInput(f"{name}: cannot read the track {text!r}; write it like '3 2 1'.")
    return tuple(None if box == "-" else int(box) for box in boxes)

"""The data cards of ships and aircraft."""

from typing import Annotated, Literal

from msgspec import Meta, field

from searoom.engine import BadInput, Record
from searoom.packs import Name, Source, require

type ShipType = Literal[
    "CVN", "CV", "BB", "BCGN", "CG", "DDG", "DD", "FFG", "FF", "SSN", "SSGN", "SS",
    "amphibious", "merchant", "tanker",
]  # fmt: skip
SUBMARINES = ("SSN", "SSGN", "SS")
FULL_FLIGHT = 4

type Factor = Annotated[int, Meta(ge=0, le=20)]
type Range = Annotated[int, Meta(ge=0, le=3)]


class Ship(Record, frozen=True):
    """A class of ship. Every one has a surface search radar that covers its own hex."""

    name: Name
    type: ShipType
    hull: Annotated[int, Meta(ge=1, le=12)]
    speed: Annotated[int, Meta(ge=1, le=3)] = 3
    cards: Annotated[int, Meta(ge=1)] = 1
    """How many ships of the class the box holds."""
    asr: Range = 0
    short_sam: Factor = 0
    long_sam: Factor = 0
    point_defence: Factor = 0
    short_ssm: Factor = 0
    long_ssm: Factor = 0
    gun: Factor = 0
    torpedo: Factor = 0
    sonar: Factor = 0
    asw: Factor = 0
    esm: bool = True
    flights: Factor = 0
    """How many flights and patrol units a carrier holds."""
    source: Source = "mine"
    sources: dict[str, Source] = field(default_factory=dict)


class Aircraft(Record, frozen=True):
    """A type of aircraft. Every patrol aircraft has ESM."""

    name: Name
    kind: Literal["fighter", "strike", "patrol"]
    radius: Annotated[int, Meta(ge=1, le=60)]
    carrier: bool = False
    flight: Annotated[int, Meta(ge=1, le=FULL_FLIGHT)] = FULL_FLIGHT
    asr: Range = 0
    ssr: Range = 0
    attack: Factor = 0
    defence: Factor = 0
    short_asm: Factor = 0
    long_asm: Factor = 0
    bomb: Factor = 0
    sonar: Factor = 0
    asw: Factor = 0
    source: Source = "mine"
    sources: dict[str, Source] = field(default_factory=dict)


_UNUSABLE = {
    "surface ship": ("torpedo",),
    "submarine": ("asr", "short_sam", "long_sam", "point_defence", "gun", "flights"),
    "fighter": ("sonar", "asw"),
    "strike aircraft": ("attack", "sonar", "asw"),
    "patrol aircraft": ("attack", "bomb"),
}


def check_card(card: Ship | Aircraft, where: str) -> None:
    """Refuses a value that the rules have no use for on such a card."""
    if isinstance(card, Ship):
        kind = "submarine" if card.type in SUBMARINES else "surface ship"
    else:
        kind = card.kind if card.kind == "fighter" else f"{card.kind} aircraft"
    for value in _UNUSABLE[kind]:
        if getattr(card, value):
            raise BadInput(f"{where}: a {kind} cannot have a value for {value}.")
    require("value in sources", card.sources, card.__struct_fields__, where)

"""What can happen. Events are told to everyone unless they say otherwise.

The rulebook has no case numbers, so a rule is named by its subject.
"""

from typing import ClassVar, Literal

from searoom.engine import Event, Record, Seat
from searoom.games.harpoon.sea import Hex, Path
from searoom.games.harpoon.state import (
    Alert,
    Attack,
    Base,
    Declaration,
    Groups,
    Hits,
    Label,
    ShipId,
    Ships,
)

type Sensor = Literal["radar", "lookout", "visual", "esm", "sonar"]
type Finding = Literal["detected", "exposed", "empty", "none"]
type Fate = Literal["none", "abort", "down"]
type Combat = Literal["raid", "torpedoes", "guns"]
type Fire = Literal[
    "fighters", "long_sam", "short_sam", "point_defence", "missiles", "bombs", "guns",
    "torpedoes", "asw",
]  # fmt: skip
type Role = Literal["missiles", "loaded", "long", "short", "bomb", "escort", "cap", "dli"]
"""A flight is "loaded" until it shows its weapon."""


class Roll(Record, frozen=True):
    """One sensor's try. Radar and a base's lookout need no die."""

    sensor: Sensor
    success: bool = True
    needs: int = 0
    die: int = 0


class Element(Record, frozen=True, array_like=True):
    """A missile counter or a flight, of either side, in a raid."""

    role: Role
    count: int
    """Factors, or aircraft still in the fight. CAP is one aircraft."""
    type: str = ""
    origin: int = 0
    """Which of the raid's declarations it came with; for CAP and DLI, which alert."""
    aim: ShipId = ""
    hits: int = 0
    """Those that wait for their damage dice."""
    lost: int = 0
    """Aircraft shot down."""
    free: int = 0
    """Interceptors that may still fire."""
    done: bool = False
    """Whether the flight has turned for home."""


class TurnBegan(Event, frozen=True):
    rule: ClassVar = "Turn"
    turn: int


class Deployed(Event, frozen=True):
    rule: ClassVar = "Task forces"
    seat: Seat
    hexes: dict[Label, Hex]


class Organised(Event, frozen=True):
    """The open part of a side's orders for the turn."""

    rule: ClassVar = "Splitting"
    seat: Seat
    splits: dict[Label, Label]
    """Each new counter, and the one that it came from."""
    withdrawn: tuple[Label, ...]
    alerts: tuple[Alert, ...]


class Formed(Event, frozen=True):
    """Told to the owner: the forces whose ships have changed."""

    rule: ClassVar = "Task forces"
    forces: dict[Label, Ships]


class ChitDrawn(Event, frozen=True):
    rule: ClassVar = "Turn"
    label: Label


class MarkersSet(Event, frozen=True):
    rule: ClassVar = "Movement"
    label: Label
    speed: int
    radar: bool


class Moved(Event, frozen=True):
    rule: ClassVar = "Movement"
    label: Label
    hex: Hex


class Stayed(Event, frozen=True):
    """Told to the owner: a step spent in place."""

    rule: ClassVar = "Movement"
    label: Label


class JoinDeclared(Event, frozen=True):
    """Told to the owner."""

    rule: ClassVar = "Combining"
    label: Label
    partner: Label


class Joined(Event, frozen=True):
    rule: ClassVar = "Combining"
    label: Label
    absorbed: tuple[Label, ...]


class Arrived(Event, frozen=True):
    rule: ClassVar = "Victory"
    label: Label
    hex: Hex
    ships: Ships


class Searched(Event, frozen=True):
    """Told to the searcher."""

    rule: ClassVar = "Detection"
    observer: Label
    target: Label
    rolls: tuple[Roll, ...]
    finding: Finding


class Detected(Event, frozen=True):
    """Told to the observer: a force newly detected, or one whose ships have changed."""

    rule: ClassVar = "Detection"
    label: Label
    ships: Ships


class ContactLost(Event, frozen=True):
    """Told to the observer."""

    rule: ClassVar = "Detection"
    label: Label


class Exposed(Event, frozen=True):
    rule: ClassVar = "Dummies"
    label: Label
    hex: Hex


class Plotted(Event, frozen=True):
    """Told to the owner: a patrol's path."""

    rule: ClassVar = "Patrols"
    label: Label
    origin: Hex
    path: Path


class Flew(Event, frozen=True):
    rule: ClassVar = "Patrols"
    label: Label
    hex: Hex


class Identified(Event, frozen=True):
    """Told to the observer: an enemy patrol's type."""

    rule: ClassVar = "Air search"
    label: Label
    type: str


class Tracked(Event, frozen=True):
    """Told to the observer: the hexes of a path that lie under its air search radars."""

    rule: ClassVar = "Air search"
    what: Label | Literal["missiles", "strike"]
    hexes: tuple[Hex, ...]


class Declared(Event, frozen=True):
    rule: ClassVar = "Combat"
    attack: Declaration


class Committed(Event, frozen=True):
    """Told to the owner: the whole of the attack just declared."""

    rule: ClassVar = "Combat"
    attack: Attack


class Recognised(Event, frozen=True):
    """Told to a side that detects the attacker: where the attack just declared comes from."""

    rule: ClassVar = "Combat"
    label: Label
    ships: Ships


class CombatBegan(Event, frozen=True):
    """It lasts until `CombatEnded`."""

    rule: ClassVar = "Combat"
    combat: Combat
    attacker: Seat
    target: Label
    hex: Hex


class FormedUp(Event, frozen=True):
    rule: ClassVar = "Formation"
    label: Label
    groups: Groups
    hits: Hits


class RaidStands(Event, frozen=True):
    """The raid, after anything has changed it."""

    rule: ClassVar = "Missile defence"
    elements: tuple[Element, ...]


class Launched(Event, frozen=True):
    """Strikes have reached these launch hexes, and show their weapons."""

    rule: ClassVar = "ASMs"
    hexes: tuple[Hex, ...]


class Volley(Event, frozen=True):
    """One pool of combat dice."""

    rule: ClassVar = "Combat"
    seat: Seat
    fire: Fire
    firer: str
    """A ship, a unit's label or a type of aircraft. It is "" for a whole formation or raid."""
    target: str | int
    """A ship, a patrol, "missiles", "aircraft", or the number of an element in the raid."""
    dice: tuple[int, ...]
    hits: int
    """Against missiles and ships, only as many as can take effect."""
    modifier: int = 0


class TorpedoesAimed(Event, frozen=True):
    """One boat's dice, by ship."""

    rule: ClassVar = "Torpedoes"
    label: Label
    dice: dict[ShipId, int]


class AircraftHit(Event, frozen=True):
    """The damage dice for a patrol, or for a flight in a raid."""

    rule: ClassVar = "Aircraft damage"
    owner: Seat
    target: Label | int
    dice: tuple[int, ...]
    down: int
    aborted: int


class Damaged(Event, frozen=True):
    rule: ClassVar = "Ship damage"
    ship: ShipId
    hits: int
    total: int


class Evaded(Event, frozen=True):
    """A force declined a gun action. There is a die only at equal speed."""

    rule: ClassVar = "Gunfire"
    label: Label
    escaped: bool
    die: int = 0


class RoundBegan(Event, frozen=True):
    rule: ClassVar = "Gunfire"
    number: int


class TieSettled(Event, frozen=True):
    rule: ClassVar = "Gunfire"
    die: int
    first: ShipId


class BrokeOff(Event, frozen=True):
    """The sides that wished to end a gun action, and whether it ends."""

    rule: ClassVar = "Breaking off"
    seats: tuple[Seat, ...]
    ends: bool
    needs: int = 0
    die: int = 0


class CombatEnded(Event, frozen=True):
    rule: ClassVar = "Combat"


class ForceLost(Event, frozen=True):
    rule: ClassVar = "Ship damage"
    label: Label


class Diverted(Event, frozen=True):
    """Told to the owner: aircraft of a sunk carrier land at a base, or with none are lost."""

    rule: ClassVar = "Tactical aircraft"
    type: str
    count: int
    base: Base


class OnStation(Event, frozen=True):
    """Told to the owner."""

    rule: ClassVar = "Victory"
    turns: int


class GameEnded(Event, frozen=True):
    """Everything is shown."""

    rule: ClassVar = "Victory"
    forces: dict[Label, Ships]
    station: dict[Seat, int]


def is_news(event: Event, seat: Seat) -> bool:
    """Whether it gives this side reason to think again."""
    if isinstance(event, Declared):
        return event.attack.seat != seat
    return isinstance(event, Detected | Exposed)


EVENT_TYPES = Event.defined_in(globals())

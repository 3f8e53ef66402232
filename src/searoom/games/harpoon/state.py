"""The state of a game. No container in it is ever changed in place, so a copy is shallow."""

from typing import Literal, Self

from msgspec import Struct, field

from searoom.engine import Record, Result, Seat
from searoom.games.harpoon.sea import Hex, Path

type Label = str
"""Of a force ("TF 1", "TF A"), a patrol ("Patrol 1", "Patrol A") or a land base (its name)."""
type ShipId = str
type Ships = tuple[ShipId, ...]
type Base = str
"""A land base, or a carrier."""
type Hits = dict[ShipId, int]
"""Hull boxes marked. An unhurt ship is left out."""
type Groups = tuple[Ships, ...]
"""A formation. The first ship of each group is on top, and screens the others."""

type Phase = Literal[
    "setup", "orders", "draw", "declare", "fly", "engage", "react", "counterattack", "helm"
]
type Weapon = Literal["missiles", "strike", "sam", "cap", "torpedoes", "asw", "guns"]
type Load = Literal["long", "short", "bomb", "escort"]


class Marker(Record, frozen=True):
    speed: int = 0
    radar: bool = False


class Alert(Record, frozen=True):
    """A flight on CAP, or standing by as deck-launched interceptors."""

    base: Base
    type: str
    count: int
    cap: bool


class Sortie(Record, frozen=True):
    """A flight in a strike."""

    type: str
    count: int
    load: Load


class Attack(Record, frozen=True):
    """An attack as its own side knows it, with its dice locked."""

    weapon: Weapon
    source: Label | Base
    target: Label
    firers: tuple[str, ...] = ()
    """Ships; or for a patrol its label, and for CAP each flight's type."""
    dice: tuple[int, ...] = ()
    """For each firer. Missiles count in factors."""
    long: tuple[int, ...] = ()
    """How many of each ship's missiles are long-range ones."""
    boat: ShipId = ""
    """What ASW is aimed at."""
    sorties: tuple[Sortie, ...] = ()
    path: Path = ()
    """To the target, or for a strike to its launch hex."""
    launch: Hex = ""
    onward: Path = ()
    """From the launch hex to the target."""


class Declaration(Record, frozen=True):
    """An attack as both sides know it."""

    seat: Seat
    weapon: Weapon
    source: Label
    """It is "" for a strike."""
    target: Label
    dice: tuple[int, ...] = ()
    aircraft: tuple[tuple[str, int], ...] = ()
    escorts: tuple[tuple[str, int], ...] = ()


class Report(Record, frozen=True):
    """An enemy force's ships, as of the last turn in which it was detected. A dummy has none."""

    turn: int
    ships: Ships


class Patrol(Record, frozen=True):
    type: str
    base: Base
    """It is "" once the unit has gone down with its carrier."""


class Wing(Record, frozen=True):
    """A base's tactical aircraft of one type. Each is the number of ASM loads left to it."""

    base: Base
    type: str
    ready: tuple[int, ...]
    flown: tuple[int, ...] = ()
    """Those that have had their mission this turn, alerts included."""


class _Copied(Struct, forbid_unknown_fields=True):
    def copy(self) -> Self:
        return self.__copy__()  # type: ignore[attr-defined,no-any-return]


class Board(_Copied):
    """What both sides know."""

    turn: int = 0
    hexes: dict[Label, Hex] = field(default_factory=dict)
    """Of every base, every force, and every patrol that is on the map."""
    markers: dict[Label, Marker] = field(default_factory=dict)
    """One for each force."""
    cup: tuple[Label, ...] = ()
    mover: Label = ""
    """Whose chit is drawn. It is "" during set-up and the orders that begin a turn."""
    hits: Hits = field(default_factory=dict)
    left: dict[ShipId, Hex] = field(default_factory=dict)
    """The ships that have left play, and where."""
    patrol_losses: dict[Label, int] = field(default_factory=dict)
    downed: dict[Seat, int] = field(default_factory=dict)
    """How many of each side's aircraft have been shot down."""
    alerts: tuple[Alert, ...] = ()
    declared: tuple[Declaration, ...] = ()
    """In the window that is open."""


class Fleet(_Copied):
    """What only one side knows."""

    forces: dict[Label, Ships] = field(default_factory=dict)
    """A dummy has no ships."""
    magazines: dict[ShipId, tuple[int, int]] = field(default_factory=dict)
    """Short and long SSMs left."""
    patrols: dict[Label, Patrol] = field(default_factory=dict)
    wings: tuple[Wing, ...] = ()
    joins: dict[Label, Label] = field(default_factory=dict)
    """Each force that has declared a join, and its partner."""
    station: int = 0
    """Turns ended on station."""

    contacts: dict[Label, tuple[Label, ...]] = field(default_factory=dict)
    """Each detected enemy force, and the units that hold a contact on it."""
    reports: dict[Label, Report] = field(default_factory=dict)
    heard: dict[Label, int] = field(default_factory=dict)
    """The last turn of a contact on each enemy force, or on one that it came from."""
    empties: dict[Label, int] = field(default_factory=dict)
    """The last turn in which a search found no surface ships there."""
    identified: dict[Label, str] = field(default_factory=dict)
    """The types of enemy patrols."""

    steps: int = 0
    """Left to this side's moving force."""
    spent: int = 0
    last_step: Literal["", "entered", "stayed"] = ""
    fresh: bool = False
    """Whether the searches before this window gave a contact on the enemy's mover."""
    attacks: tuple[Attack, ...] = ()
    """Declared in this window."""
    shots: tuple[tuple[Weapon, Label, Label], ...] = ()
    """Taken at patrols in this activation: the weapon, the firer and the patrol."""
    struck: tuple[Label, ...] = ()
    """The patrols that have made this turn's attack."""


class State(Struct, forbid_unknown_fields=True):
    board: Board
    fleets: dict[Seat, Fleet]
    phase: Phase = "setup"
    """The next step. It is secret, since it would show a step spent in place."""
    result: Result | None = None

    def copy(self) -> State:
        fleets = {seat: fleet.copy() for seat, fleet in self.fleets.items()}
        return State(self.board.copy(), fleets, self.phase, self.result)


def without[V](entries: dict[str, V], *keys: str) -> dict[str, V]:
    return {key: value for key, value in entries.items() if key not in keys}

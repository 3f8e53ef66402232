"""The state of a game. The `Board` is open to both sides; hands and piles are not."""

from typing import Literal

from msgspec import Struct, field

from searoom.engine import Record, Result, Seat

type CardId = int
type ShipId = str
type Unit = str
"""A warship or an airborne helicopter."""
type Observer = str
"""A submarine, or `FORCE`."""
type System = Literal["sensor", "attack"]

FORCE = "Surface Force"
NO_CONTACT, NO_ATTACK, BEST_CONTACT = -1, 0, 4
DOWN = 3
"""The third malfunction of one system."""
LAST_DECK = 11


class Ship(Record, frozen=True, gc=False):
    """What can change about a ship in play."""

    sensor_hits: int = 0
    attack_hits: int = 0
    sensor_fault: int = 0
    attack_fault: int = 0
    damaged: bool = False
    """6.6: it has been damaged at some time, so its detection and defence are 1 lower."""
    playing_dead: bool = False
    entered: int = 0
    """The deck during which it came as a reinforcement."""
    made_contact: bool = False
    """Whether it has ever held contact 1."""


class Helicopter(Record, frozen=True, gc=False):
    parent: ShipId
    card: CardId
    launched: int
    """The turn."""


class Board(Struct, forbid_unknown_fields=True):
    """Everything that lies face up. The rows of `contacts` are replaced, never changed."""

    seat: Seat
    """Whose turn it is."""
    ships: dict[ShipId, Ship]
    contacts: dict[Observer, dict[ShipId, int]]
    """Each observer's marker on each enemy ship in play."""
    waiting: tuple[ShipId, ...]
    turn: int = 0
    """Each side's turn counts as one. It is 0 before the deal."""
    deck: int = 1
    helicopters: dict[Unit, Helicopter] = field(default_factory=dict)
    """Oldest first."""
    sunk: tuple[ShipId, ...] = ()
    exited: tuple[ShipId, ...] = ()
    bad_weather: int = 0
    """The turn in which it broke; 0 if it is fair."""
    table: tuple[CardId, ...] = ()
    """The cards of the unfinished action."""

    # These last for one turn.
    acted: dict[Unit, tuple[str, ...]] = field(default_factory=dict)
    shields: dict[ShipId, CardId] = field(default_factory=dict)
    """Red contact reduction cards (5.3)."""
    spent: tuple[str, ...] = ()
    """Who has used a once-a-turn right that is no action: a defender its Battle Stations, a
    boat playing dead its draw, or the Force its range play or cancel."""
    checks_due: bool = False

    def copy(self) -> Board:
        return Board(
            self.seat,
            self.ships.copy(),
            self.contacts.copy(),
            self.waiting,
            self.turn,
            self.deck,
            self.helicopters.copy(),
            self.sunk,
            self.exited,
            self.bad_weather,
            self.table,
            self.acted.copy(),
            self.shields.copy(),
            self.spent,
            self.checks_due,
        )


class State(Struct, forbid_unknown_fields=True):
    board: Board
    hands: dict[Seat, tuple[CardId, ...]]
    """Each in the order drawn, which only its owner knows."""
    pile: list[CardId]
    """Unordered: a draw picks at random, so nothing foresees it."""
    discards: list[CardId]
    result: Result | None = None

    def copy(self) -> State:
        return State(
            self.board.copy(), self.hands.copy(), self.pile[:], self.discards[:], self.result
        )

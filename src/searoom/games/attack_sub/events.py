"""Everything that the umpire tells. Only `Dealt` and `Covered` are private."""

from typing import ClassVar, Literal

from searoom.engine import Event, Seat
from searoom.games.attack_sub.state import CardId, Observer, ShipId, System, Unit

type Deed = Literal[
    "listen",
    "ping",
    "reduce",
    "attack",
    "damage_control",
    "close",
    "open",
    "run",
    "exit",
    "reinforce",
    "repair",
    "launch",
    "wake",
    "lie_still",
]
type Purpose = Literal[
    "cut",
    "search",
    "reduce",
    "lie_still",
    "attack",
    "repair",
    "check",
    "weather",
    "reinforce",
    "escape",
    "cancel",
]
type Ending = Literal["no_ships", "sink", "tally", "withdrawal", "escape", "getaway", "time"]


class TurnBegan(Event, frozen=True):
    rule: ClassVar = "3.1"
    seat: Seat
    turn: int


class Acted(Event, frozen=True):
    """A play in one's own turn, as declared. It is the record of that order too."""

    rule: ClassVar = "3.1"
    seat: Seat
    deed: Deed
    unit: Unit
    cards: tuple[CardId, ...] = ()
    targets: tuple[str, ...] = ()
    """Enemy ships; for a range play, an observer; for a repair, a system."""
    stations: tuple[CardId, ...] = ()
    """The Battle Stations cards that it costs."""


class Reacted(Event, frozen=True):
    """The answer to a reaction window. Every kind of pass looks the same."""

    rule: ClassVar = "3.2"
    seat: Seat
    plays: tuple[tuple[Unit, CardId], ...] = ()
    """Each card with the unit that plays it, Battle Stations included."""


class Drew(Event, frozen=True):
    """A random number. `needs` is the least that succeeds; for an escape, the least that fails."""

    rule: ClassVar = "1.2"
    seat: Seat
    card: CardId
    purpose: Purpose
    subject: str
    needs: int
    success: bool


class ContactMoved(Event, frozen=True):
    rule: ClassVar = "2.2"
    observer: Observer
    ship: ShipId
    was: int
    now: int


class WasHit(Event, frozen=True):
    """The card that gives the hit result."""

    rule: ClassVar = "6.5"
    ship: ShipId
    card: CardId


class Sunk(Event, frozen=True):
    rule: ClassVar = "6.5"
    ship: ShipId


class PlayedDead(Event, frozen=True):
    rule: ClassVar = "5.5"
    ship: ShipId


class FaultChanged(Event, frozen=True):
    rule: ClassVar = "9.1"
    ship: ShipId
    system: System
    was: int
    now: int


class HelicopterLost(Event, frozen=True):
    rule: ClassVar = "10.3"
    helicopter: Unit


class WeatherChanged(Event, frozen=True):
    rule: ClassVar = "10.32"
    bad: bool


class Discarded(Event, frozen=True):
    rule: ClassVar = "3.4"
    seat: Seat
    count: int
    top: CardId


class Covered(Event, frozen=True):
    """Told to the discarder: the cards under the top one."""

    rule: ClassVar = "2.3"
    cards: tuple[CardId, ...]


class Refilled(Event, frozen=True):
    rule: ClassVar = "3.5"
    seat: Seat
    count: int


class Dealt(Event, frozen=True):
    """Told to the owner: the cards of a refill."""

    rule: ClassVar = "3.5"
    cards: tuple[CardId, ...]


class Reshuffled(Event, frozen=True):
    rule: ClassVar = "2.3"
    deck: int
    face_up: tuple[CardId, ...]
    """The cards on the table, which stay out of the new pile."""


class GameEnded(Event, frozen=True):
    rule: ClassVar = "13.5"
    winner: Seat | None
    ending: Ending


def is_news(event: Event, seat: Seat) -> bool:
    """Whether it gives this side reason to think again: any card turned up, or played at it."""
    return isinstance(event, Drew | Dealt | Acted) or (
        isinstance(event, Reacted) and bool(event.plays)
    )


EVENT_TYPES = Event.defined_in(globals())

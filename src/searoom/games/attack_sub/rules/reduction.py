"""5.0: contact reduction in one's own turn, and playing dead."""

from msgspec.structs import replace

from searoom.engine import About
from searoom.games.attack_sub.events import Acted, PlayedDead
from searoom.games.attack_sub.rules import contact, deck
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import NO_CONTACT, Board, ShipId
from searoom.games.attack_sub.view import Umpire

LIE_STILL_NEEDS = 4


class PlayDead(About, frozen=True):
    """Whether a submarine that has just been hit plays dead."""

    ship: ShipId


def reduce(c: Umpire, action: Acted) -> None:
    """5.2."""
    if deck.draw(c, action.seat, "reduce", action.unit, c.setup.cards[action.cards[0]].need or 0):
        contact.lower_on(c, action.unit)


async def offer_playing_dead(c: Umpire, boat: ShipId) -> None:
    if not c.state.board.ships[boat].playing_dead and await c.ask(
        c.setup.owner[boat], PlayDead(boat), (False, True)
    ):
        play_dead(c, boat)


def play_dead(c: Umpire, boat: ShipId) -> None:
    ships = c.state.board.ships
    ships[boat] = replace(ships[boat], playing_dead=True)
    c.announce(PlayedDead(boat))
    contact.lower_on(c, boat)


def may_wake(setup: Setup, board: Board) -> list[ShipId]:
    """5.5: each turn a boat playing dead draws, wakes or waits."""
    ships = board.ships
    return [
        boat
        for boat in setup.warships[board.seat]
        if boat in ships and ships[boat].playing_dead and boat not in board.spent
    ]


def may_lie_still(setup: Setup, board: Board) -> list[ShipId]:
    return [boat for boat in may_wake(setup, board) if contact.best_on(board, boat) > NO_CONTACT]


def wake(c: Umpire, action: Acted) -> None:
    ships = c.state.board.ships
    ships[action.unit] = replace(ships[action.unit], playing_dead=False)


def lie_still(c: Umpire, action: Acted) -> None:
    c.state.board.spent += (action.unit,)
    if deck.draw(c, action.seat, "lie_still", action.unit, LIE_STILL_NEEDS):
        contact.lower_on(c, action.unit)

"""8.0, 11.1 and 13.5: closing and opening the range, reinforcing and leaving."""

from collections.abc import Iterator

from searoom.engine import About
from searoom.games.attack_sub.data.cards import Card
from searoom.games.attack_sub.events import Acted, Deed
from searoom.games.attack_sub.rules import contact, deck, ships, victory
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import (
    BEST_CONTACT,
    FORCE,
    NO_ATTACK,
    NO_CONTACT,
    Board,
    Observer,
    ShipId,
)
from searoom.games.attack_sub.view import Pen, Umpire

type Way = tuple[Deed, str]
"""A deed with the observer that it is played against, or the ship that exits, or ""."""

ENTRY_TOTAL = 6
CATCH_NEEDS = 4


class RangeWay(About, frozen=True):
    """What the range card does, as (deed, subject)."""

    mover: Observer


def members(setup: Setup, board: Board, observer: Observer) -> list[ShipId]:
    """The ships that an observer stands for."""
    return [s for s in setup.surface_ships if s in board.ships] if observer == FORCE else [observer]


def markers(
    setup: Setup, board: Board, mover: Observer, target: Observer
) -> list[tuple[Observer, ShipId]]:
    """8.2 to 8.4: those that a range play moves. The Force's own leaves its transports behind."""
    pairs = [(mover, ship) for ship in members(setup, board, target)]
    if target in board.contacts:
        moving = members(setup, board, mover)
        pairs += [(target, ship) for ship in moving if not setup.ships[ship].transport]
    return pairs


def ways(setup: Setup, board: Board, mover: Observer) -> Iterator[Way]:
    if mover in board.waiting:
        yield "reinforce", ""
        return
    held = board.contacts[mover]
    for target in dict.fromkeys([setup.observer[s] for s in held if held[s] >= NO_ATTACK]):  # 8.1
        for observer, ship in markers(setup, board, mover, target):
            if board.contacts[observer][ship] < BEST_CONTACT:
                yield "close", target
                break
        yield "open", target
    if victory.may_leave(setup, board):
        own = members(setup, board, mover)
        unseen = [ship for ship in own if contact.best_on(board, ship) == NO_CONTACT]
        yield from [("exit", ship) for ship in unseen if victory.may_exit(setup, board, ship)]
        if unseen == own and victory.may_escape(setup, board, mover):
            yield "run", ""


async def plan(pen: Pen, mover: Observer, card: Card) -> Acted:
    options = tuple(ways(pen.known.setup, pen.known.board, mover))
    deed, subject = await pen.ask(RangeWay(mover), options, skip_forced=True)
    return Acted(pen.seat, deed, mover, (card.id,), (subject,) if subject else ())


def note_force_play(board: Board) -> None:
    """8.5, 10.31: the Force plays one range card a turn, and its helicopters must then check."""
    board.spent += (FORCE,)
    board.checks_due |= bool(board.helicopters)


def is_cancelled(c: Umpire, action: Acted) -> bool:
    """8.5, 13.4: after the enemy has answered with a range card of his own."""
    if action.targets == (FORCE,):
        note_force_play(c.state.board)
    if action.unit != FORCE and c.setup.ships[action.unit].entry.fast:
        return bool(deck.draw(c, c.setup.enemy[action.seat], "cancel", action.unit, CATCH_NEEDS))
    return True


def change_range(c: Umpire, action: Acted, cancelled: bool) -> None:
    """12.3: an escort's cancel does not shield the transports."""
    setup = c.setup
    for observer, ship in markers(setup, c.state.board, action.unit, action.targets[0]):
        if not cancelled or setup.ships[ship].transport:
            contact.move(c, observer, ship, 1 if action.deed == "close" else -1)
    if action.deed == "open":
        victory.try_to_escape(c, action, cancelled)


def entry_needs(board: Board) -> int:
    return ENTRY_TOTAL - board.deck


def reinforce(c: Umpire, action: Acted) -> None:
    """A ship that enters on a deck's last card is in play for the whole of the next."""
    board = c.state.board
    during = board.deck
    if deck.draw(c, action.seat, "reinforce", action.unit, entry_needs(board)):
        board.waiting = tuple([ship for ship in board.waiting if ship != action.unit])
        ships.enter(c.setup, board, action.unit, during)


def exit_ship(c: Umpire, action: Acted) -> None:
    c.state.board.exited += action.targets
    ships.remove(c, action.targets[0])
    victory.judge(c)

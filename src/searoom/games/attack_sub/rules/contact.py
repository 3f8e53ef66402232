"""2.2, 4.3 and 4.4: contact markers. A marker is held by an observer, and lies on a ship."""

from msgspec.structs import replace

from searoom.games.attack_sub.events import ContactMoved
from searoom.games.attack_sub.state import BEST_CONTACT, FORCE, NO_CONTACT, Board, Observer, ShipId
from searoom.games.attack_sub.view import Umpire


def move(c: Umpire, observer: Observer, ship: ShipId, boxes: int) -> None:
    board = c.state.board
    row = board.contacts[observer]
    was = row[ship]
    now = max(NO_CONTACT, min(BEST_CONTACT, was + boxes))
    if now != was:
        board.contacts[observer] = {**row, ship: now}
        c.announce(ContactMoved(observer, ship, was, now))
        if now >= 1 and observer != FORCE and not board.ships[observer].made_contact:
            board.ships[observer] = replace(board.ships[observer], made_contact=True)


def best_on(board: Board, ship: ShipId) -> int:
    """The highest enemy marker on a ship."""
    best = NO_CONTACT
    for row in board.contacts.values():
        if row.get(ship, NO_CONTACT) > best:
            best = row[ship]
    return best


def lower_on(c: Umpire, ship: ShipId) -> None:
    for observer, row in c.state.board.contacts.items():
        if ship in row:
            move(c, observer, ship, -1)


def lower_held(c: Umpire, observer: Observer, boxes: int) -> None:
    for ship in c.state.board.contacts[observer]:
        move(c, observer, ship, -boxes)

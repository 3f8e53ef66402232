"""10.0: helicopters and the weather."""

from itertools import count

from searoom.games.attack_sub.events import Acted, HelicopterLost, WeatherChanged
from searoom.games.attack_sub.rules import deck
from searoom.games.attack_sub.setup import Setup, helicopter_name
from searoom.games.attack_sub.state import FORCE, Board, Helicopter, ShipId, Unit
from searoom.games.attack_sub.view import Umpire

CLEARING_NEEDS = 4


def capacity(setup: Setup, board: Board, ship: ShipId) -> int:
    """6.2: it falls with damage to the attack track."""
    return setup.ships[ship].helicopters[board.ships[ship].attack_hits] or 0


def aloft(board: Board, ship: ShipId) -> list[Unit]:
    return [name for name, helicopter in board.helicopters.items() if helicopter.parent == ship]


def may_launch(setup: Setup, board: Board, ship: ShipId) -> bool:
    room = capacity(setup, board, ship)
    return room > 0 and not board.bad_weather and len(aloft(board, ship)) < room


def launch(c: Umpire, action: Acted) -> None:
    """10.1: the card stays on the table."""
    board, (card,) = c.state.board, action.cards
    names = (helicopter_name(action.unit, number) for number in count(1))
    name = next(name for name in names if name not in board.helicopters)
    board.helicopters[name] = Helicopter(action.unit, card, board.turn)
    deck.keep_out(board, card)


def lose(c: Umpire, name: Unit) -> None:
    c.state.discards.append(c.state.board.helicopters.pop(name).card)
    c.announce(HelicopterLost(name))


def drop_surplus(c: Umpire, ship: ShipId, room: int) -> None:
    """10.4: the newest go first."""
    for name in reversed(aloft(c.state.board, ship)[room:]):
        lose(c, name)


def after_action(c: Umpire, unit: Unit) -> None:
    """10.3: a helicopter checks after each search or attack."""
    if unit in c.state.board.helicopters:
        _check(c, unit)


def end_of_turn(c: Umpire) -> None:
    """10.31, then 10.32. These draws set off no further checks."""
    board = c.state.board
    for name in list(board.helicopters) if board.checks_due else ():
        if name in board.helicopters:
            _check(c, name)
    board.checks_due = False
    flies = board.seat == c.setup.force_seat and FORCE in board.contacts
    grounded = flies and 0 < board.bad_weather < board.turn
    if grounded and deck.draw(c, board.seat, "weather", "", CLEARING_NEEDS):
        board.bad_weather = 0
        c.announce(WeatherChanged(bad=False))


def _check(c: Umpire, name: Unit) -> None:
    board = c.state.board
    duration = c.setup.ships[board.helicopters[name].parent].entry.duration
    stays = deck.draw(c, c.setup.owner[name], "check", name, duration)
    if stays is None:
        board.bad_weather = board.turn
        c.announce(WeatherChanged(bad=True))
        for other in list(board.helicopters):
            lose(c, other)
    elif not stays:
        lose(c, name)

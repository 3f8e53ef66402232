"""What a scenario's victory terms make of each ship."""

from searoom.games.attack_sub.data.scenario import Escape, Getaway, Sink, Tally
from searoom.games.attack_sub.rules import victory
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import Board, Observer, ShipId


def is_key(setup: Setup, ship: ShipId) -> bool:
    """Whether the victory terms name it."""
    seat = setup.owner[ship]
    sink, tally = setup.term(Sink, setup.enemy[seat]), setup.term(Tally, setup.enemy[seat])
    escape, getaway = setup.term(Escape, seat), setup.term(Getaway, seat)
    return bool(
        (sink and ship in sink.ships)
        or (tally and ship in tally.worth)
        or (escape and escape.mover == ship)
        or (getaway and getaway.ship == ship)
    )


def can_be_stopped(setup: Setup, board: Board, mover: Observer) -> bool:
    """Whether its Open Range earns an escape draw now, which a cancel would prevent."""
    term = setup.term(Escape, setup.owner[mover])
    return bool(term and not term.even_if_cancelled and victory.may_escape(setup, board, mover))

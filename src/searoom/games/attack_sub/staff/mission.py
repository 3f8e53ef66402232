"""What a scenario's victory terms make of each ship. Winning the game is worth 1."""

from searoom.engine import Seat
from searoom.games.attack_sub.data.scenario import Escape, Getaway, Sink, Tally
from searoom.games.attack_sub.rules import ships, victory
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import Board, Observer, ShipId

_FIGHTING_WORTH = 0.6
"""Of a side's warships together, for the harm that they can do."""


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


def worths(setup: Setup, board: Board, seat: Seat) -> dict[ShipId, float]:
    """What it would cost the side to lose each of its ships."""
    fleet, enemy = ships.in_play(setup, board, seat), setup.enemy[seat]
    sink, tally = setup.term(Sink, enemy), setup.term(Tally, enemy)
    warships = [ship for ship in fleet if not setup.ships[ship].transport]
    found = {}
    for ship in fleet:
        share = 1 / len(fleet)
        if sink and ship in sink.ships:
            share = max(share, 1 / max(1, sink.count - sum(s in board.sunk for s in sink.ships)))
        elif sink:
            share *= share
        if tally:
            share = max(share, tally.worth.get(ship, 1) / _shortfall(setup, board, tally))
        if ship in warships:
            share += (1 - share) * _FIGHTING_WORTH / len(warships)
        found[ship] = min(1.0, share)
    return found


def _shortfall(setup: Setup, board: Board, tally: Tally) -> int:
    return max(1, tally.target - victory.score(setup, board, tally.seat))


def exit_worth(setup: Setup, board: Board, ship: ShipId) -> float:
    """What its side would gain if it left now; 0 if it may not, or would do better to stay."""
    if not victory.may_exit(setup, board, ship):
        return 0
    seat = setup.owner[ship]
    enemy, fleet = setup.enemy[seat], ships.in_play(setup, board, seat)
    if (getaway := setup.term(Getaway, seat)) and getaway.ship == ship:
        if len(victory.losses(setup, board, seat)) <= len(victory.losses(setup, board, enemy)):
            return 1
        return 0.5 * (len(fleet) <= len(ships.in_play(setup, board, enemy)))  # A draw.
    if (tally := setup.term(Tally, seat)) and tally.exit != "never":
        short = _shortfall(setup, board, tally)
        return 1 / short if short == 1 or short < len(fleet) else 0
    return float(len(fleet) == 1)


def must_make_contact(setup: Setup, board: Board, observer: Observer) -> bool:
    """Whether it has yet to earn its exit by finding an enemy."""
    tally, ship = setup.term(Tally, setup.owner[observer]), board.ships.get(observer)
    return bool(tally and tally.exit == "after_contact" and ship and not ship.made_contact)


def can_be_stopped(setup: Setup, board: Board, mover: Observer) -> bool:
    """Whether its Open Range earns an escape draw now, which a cancel would prevent."""
    term = setup.term(Escape, setup.owner[mover])
    return bool(term and not term.even_if_cancelled and victory.may_escape(setup, board, mover))

"""11.3 and 13.0: how a game ends, and who may leave it."""

from searoom.engine import Result, Seat
from searoom.games.attack_sub.data.scenario import Escape, Getaway, Sink, Tally, Withdrawal
from searoom.games.attack_sub.events import Acted, Ending, GameEnded
from searoom.games.attack_sub.rules import deck
from searoom.games.attack_sub.rules.ships import in_play
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import Board, Observer, ShipId
from searoom.games.attack_sub.view import Umpire

FIRST_DECK_TO_FLEE = 2


def losses(setup: Setup, board: Board, seat: Seat) -> list[ShipId]:
    return [ship for ship in board.sunk if setup.owner[ship] == seat]


def score(setup: Setup, board: Board, seat: Seat) -> int:
    """The side's tally, or else the ships that it has sunk."""
    sunk = losses(setup, board, setup.enemy[seat])
    if (term := setup.term(Tally, seat)) is None:
        return len(sunk)
    exits = sum(setup.owner[ship] == seat for ship in board.exited)
    lost = term.loss * len(losses(setup, board, seat))
    return sum(term.worth.get(ship, 1) for ship in sunk) + exits - lost


def may_leave(setup: Setup, board: Board) -> bool:
    """A quick test: whether anything has happened that could allow an exit or an escape."""
    return board.deck > 1 or bool(board.sunk) or setup.term(Tally, board.seat) is not None


def may_exit(setup: Setup, board: Board, name: ShipId) -> bool:
    """13.5: only where it serves a victory term. A side's last ship leaves only to end it."""
    seat, ship = setup.owner[name], board.ships[name]
    if setup.ships[name].transport:
        return False
    if (getaway := setup.term(Getaway, seat)) and getaway.ship == name:
        return board.deck >= FIRST_DECK_TO_FLEE
    if (tally := setup.term(Tally, seat)) and tally.exit != "never":
        earned = (
            ship.made_contact if tally.exit == "after_contact" else board.deck >= ship.entered + 2
        )
        wins = score(setup, board, seat) + 1 >= tally.target
        return earned and (wins or len(in_play(setup, board, seat)) > 1)
    return _may_withdraw(setup, board, seat)


def _may_withdraw(setup: Setup, board: Board, seat: Seat) -> bool:
    clean = bool(board.sunk) and not losses(setup, board, seat)
    return clean and setup.term(Withdrawal, seat) is not None


def may_escape(setup: Setup, board: Board, mover: Observer) -> bool:
    term = setup.term(Escape, setup.owner[mover])
    return term is not None and term.mover == mover and board.deck >= FIRST_DECK_TO_FLEE


def try_to_escape(c: Umpire, action: Acted, cancelled: bool = False) -> None:
    """13E, 13H, 13J: after an Open Range, a draw below the deck number wins."""
    board, term = c.state.board, c.setup.term(Escape, action.seat)
    allowed = (
        term
        and may_escape(c.setup, board, action.unit)
        and (term.even_if_cancelled or not cancelled)
    )
    if allowed and deck.draw(c, action.seat, "escape", action.unit, board.deck):
        end_game(c, action.seat, "escape")


def judge(c: Umpire) -> None:
    """After each sinking and exit. A side's own terms come before its having no ship left."""
    setup, board = c.setup, c.state.board
    for seat in setup.seats:
        if ending := _achievement(setup, board, seat):
            lost_more = len(losses(setup, board, seat)) > len(
                losses(setup, board, setup.enemy[seat])
            )
            end_game(c, None if ending == "getaway" and lost_more else seat, ending)
            return
    for seat in setup.seats:
        if not in_play(setup, board, seat):
            end_game(c, setup.enemy[seat], "no_ships")


def _achievement(setup: Setup, board: Board, seat: Seat) -> Ending | None:
    if (sink := setup.term(Sink, seat)) and sum(s in board.sunk for s in sink.ships) >= sink.count:
        return "sink"
    if (tally := setup.term(Tally, seat)) and score(setup, board, seat) >= tally.target:
        return "tally"
    unopposed = not in_play(setup, board, setup.enemy[seat])
    if (getaway := setup.term(Getaway, seat)) and (unopposed or getaway.ship in board.exited):
        return "getaway"
    if _may_withdraw(setup, board, seat) and not in_play(setup, board, seat):
        return "withdrawal"
    return None


def end_game(c: Umpire, winner: Seat | None, ending: Ending) -> None:
    scores = {seat: score(c.setup, c.state.board, seat) for seat in c.setup.seats}
    c.state.result = Result(winner, scores)
    c.disclose(GameEnded(winner, ending))

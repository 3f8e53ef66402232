"""What one side knows beyond its log."""

from msgspec import Struct

from searoom import engine
from searoom.engine import Seat
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import Board, CardId, State


class Known(Struct, frozen=True):
    """The board, the side's own hand, and how many cards lie where."""

    setup: Setup
    board: Board
    hand: tuple[CardId, ...]
    """In the order drawn."""
    hand_sizes: tuple[int, ...]
    """In seat order."""
    pile: int
    discards: int


def know(setup: Setup, state: State, seat: Seat | None) -> Known:
    hands = state.hands
    first, second = hands.values()
    return Known(
        setup,
        state.board.copy(),
        () if seat is None else hands[seat],
        (len(first), len(second)),
        len(state.pile),
        len(state.discards),
    )


type View = engine.View[Known]
type Pen = engine.Pen[Known]
type Umpire = engine.Umpire[Setup, State, Known]

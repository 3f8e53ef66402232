"""What one side knows beyond its log."""

from msgspec import Struct

from searoom import engine
from searoom.engine import Seat
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Board, Fleet, State


class Known(Struct, frozen=True, gc=False):
    """The open board, and the side's own fleet with its contacts."""

    setup: Setup
    board: Board
    fleet: Fleet


def know(setup: Setup, state: State, seat: Seat | None) -> Known:
    return Known(setup, state.board.copy(), Fleet() if seat is None else state.fleets[seat].copy())


type View = engine.View[Known]
type Pen = engine.Pen[Known]
type Umpire = engine.Umpire[Setup, State, Known]

"""What one side knows beyond its log."""

from msgspec import Struct

from searoom import engine
from searoom.engine import Seat
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Fleet, State, Turn


class Known(Struct, frozen=True):
    """The open turn record and the side's own fleet. The rest is in its log, lies included."""

    setup: Setup
    turn: Turn
    fleet: Fleet


def know(setup: Setup, state: State, seat: Seat | None) -> Known:
    return Known(setup, state.turn, Fleet({}, {}) if seat is None else state.fleets[seat].copy())


type View = engine.View[Known]
type Pen = engine.Pen[Known]
type Umpire = engine.Umpire[Setup, State, Known]

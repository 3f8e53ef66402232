"""What a side knows. Only a sealed order is secret, and that is in no state."""

from msgspec import Struct

from searoom import engine
from searoom.engine import Seat
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import State


class Known(Struct, frozen=True, gc=False):
    setup: Setup
    board: State


def know(setup: Setup, state: State, _: Seat | None) -> Known:
    return Known(setup, state.copy())


type View = engine.View[Known]
type Pen = engine.Pen[Known]
type Umpire = engine.Umpire[Setup, State, Known]

"""The state that fits a view. Nothing in it is hidden, so there is only one."""

from random import Random

from searoom.engine.records import EVERYONE, Told
from searoom.games.third_fleet.state import State
from searoom.games.third_fleet.view import View


def imagine(view: View, _: Random) -> tuple[State, list[Told]]:
    return view.known.board.copy(), [(EVERYONE, event) for event in view.log]

"""The turn: secret orders, then chits from the cup until it is empty."""

from collections.abc import Callable, Coroutine
from typing import Any

from searoom.games.harpoon.events import ChitDrawn, TurnBegan
from searoom.games.harpoon.rules import (
    air_search,
    aircraft,
    contacts,
    movement,
    patrol_moves,
    patrols,
    task_forces,
    victory,
    windows,
)
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Board, Fleet, State
from searoom.games.harpoon.view import Umpire


def start(setup: Setup) -> State:
    fleets = {}
    for seat in setup.seats:
        cards = ((ship, setup.ships[ship]) for ship in setup.rosters[seat])
        magazines = {
            s: (c.short_ssm, c.long_ssm) if setup.scenario.ssms else (0, 0) for s, c in cards
        }
        fleets[seat] = Fleet({}, magazines, *aircraft.at_start(setup, seat))
    return State(Board(hexes=setup.bases), fleets)


async def step(c: Umpire) -> None:
    state = c.state
    await _STEPS[state.phase](c)
    if state.phase == "draw" and state.result is None:
        _draw(c)


async def _set_up(c: Umpire) -> None:
    await task_forces.deploy(c)
    _begin_turn(c)


def _begin_turn(c: Umpire) -> None:
    board = c.state.board
    board.turn, board.mover, board.alerts = board.turn + 1, "", ()
    for fleet in c.state.fleets.values():
        aircraft.make_ready(fleet)
        contacts.carry_over(fleet, board.turn)
    c.announce(TurnBegan(board.turn))
    c.state.phase = "orders"


async def _orders(c: Umpire) -> None:
    setup, board = c.setup, c.state.board
    await task_forces.organise(c)
    for seat in setup.seats:
        board.cup += (
            *filter(board.markers.__contains__, setup.labels[seat]),
            *patrols.in_play(setup, board, seat),
        )
        if board.alerts:
            air_search.scan(c, seat)
    c.state.phase = "draw"


def _draw(c: Umpire) -> None:
    state, board = c.state, c.state.board
    for fleet in state.fleets.values():
        fleet.shots, fleet.steps, fleet.spent, fleet.last_step = (), 0, 0, ""
    if cup := board.cup:
        place = c.dice.draw(range(len(cup)))
        board.mover, board.cup = cup[place], cup[:place] + cup[place + 1 :]
        c.announce(ChitDrawn(board.mover))
        state.phase = "declare" if board.mover in board.markers else "fly"
        return
    victory.end_turn(c)
    if state.result is None:
        _begin_turn(c)


_STEPS: dict[str, Callable[[Umpire], Coroutine[Any, Any, None]]] = {
    "setup": _set_up,
    "orders": _orders,
    "declare": movement.declare,
    "fly": patrol_moves.fly,
    "engage": windows.engage,
    "react": windows.react,
    "counterattack": windows.counterattack,
    "helm": movement.helm,
}

"""4.0: the Game-Turn, one step at a time."""

from collections.abc import Coroutine
from typing import Any

from msgspec.structs import replace

from searoom.games.task_force.rules import actions, emissions, groups, random_events, victory
from searoom.games.task_force.rules.damage import fresh_ship
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Fleet, State, Turn
from searoom.games.task_force.view import Umpire


def start(setup: Setup) -> State:
    fleets = {
        seat: Fleet({}, {ship: fresh_ship(setup, ship) for ship in setup.ships_of(seat)})
        for seat in setup.seats
    }
    return State(Turn(1, "setup", setup.seats[0]), fleets)


def step(c: Umpire) -> Coroutine[Any, Any, None]:
    turn = c.state.turn
    if turn.phase == "actions":
        if c.state.fleets[turn.acting].sequence is None:
            return actions.begin_sequence(c)
        return actions.take_action(c)
    return _PHASES[turn.phase](c)


async def _set_up(c: Umpire) -> None:
    await groups.organise(c, groups.plan_deployment)
    c.state.turn = replace(c.state.turn, phase="events")


async def _random_events_phase(c: Umpire) -> None:
    random_events.roll(c)
    c.state.turn = replace(c.state.turn, phase="groups")


async def _group_status_phase(c: Umpire) -> None:
    """Composition and modes are both secret and simultaneous, so one sheet serves both."""
    await groups.organise(c, groups.plan_group_status)
    c.state.turn = replace(c.state.turn, phase="actions")


async def _end_of_turn(c: Umpire) -> None:
    emissions.detect(c)
    turn = c.state.turn
    if turn.number == c.setup.scenario.turns:
        victory.end_game(c)
        return
    for fleet in c.state.fleets.values():
        for name, group in fleet.groups.items():
            fleet.groups[name] = replace(group, acted=False)
    c.state.turn = Turn(turn.number + 1, "events", c.setup.seats[0], sunk=turn.sunk)


_PHASES = {
    "setup": _set_up,
    "events": _random_events_phase,
    "groups": _group_status_phase,
    "emissions": _end_of_turn,
}

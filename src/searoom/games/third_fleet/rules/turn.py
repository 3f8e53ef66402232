"""3.0: the sequence of play."""

from collections.abc import Callable, Coroutine
from functools import lru_cache
from typing import Any

from searoom.engine import Seat
from searoom.games.third_fleet.events import TurnBegan
from searoom.games.third_fleet.rules import (
    action,
    cap,
    coordination,
    damage,
    detection,
    groups,
    mines,
    modes,
    random_events,
    replenishment,
    scouting,
    strategic_air,
    victory,
    weather,
)
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import (
    ALLIED,
    LOCAL,
    SEATS,
    SOVIET,
    STRATEGIC,
    Afloat,
    Phase,
    Squadron,
    State,
)
from searoom.games.third_fleet.view import Umpire

type Play = Callable[[Umpire], Coroutine[Any, Any, bool | None]]
"""Plays a phase, or one order of it. It gives `True` if the phase goes on."""

AM, PM, NIGHT = 1, 2, 0


def start(setup: Setup) -> State:
    vessels, mined = {}, dict[str, int]()
    for name in setup.vessels:
        seat, at = setup.owner[name], setup.recruits[name].at
        place, boat = setup.places[at][0], name in setup.rosters[seat]["submarine"]
        vessels[name] = Afloat(
            seat, boat, place, docked=setup.ports[seat].get(place) == f"{at} port"
        )
    squadrons = {name: Squadron(base) for name, base in setup.homes.items()}
    state = State(vessels, squadrons, dict.fromkeys(SEATS, 0), mines=mined)
    for seat, side in setup.sides.items():
        state.laid |= {seat: sum(side.mines.values())}
        for at, markers in side.mines.items():
            mined[place] = mined.get(place := setup.places[at][0], 0) + markers
    return state


def _in_turn(
    act: Callable[[Umpire, Seat], Coroutine[Any, Any, bool]],
    order: Callable[[Umpire], tuple[Seat, ...]] = lambda _: (SOVIET, ALLIED),
) -> Play:
    """Each side acts until it has done."""

    async def play(c: Umpire) -> bool:
        state = c.state
        state.seats = state.seats or order(c)
        if state.seats and not await act(c, state.seats[0]):
            state.seats = state.seats[1:]
        return bool(state.seats)

    return play


async def _detect(c: Umpire) -> None:
    detection.local_phase(c)


async def _land(c: Umpire) -> None:
    state = c.state
    state.segments, state.replenishing, state.given, state.swept = (), {}, {}, ()
    detection.remove_markers(c, LOCAL)
    cap.land(c)
    coordination.land(c)


async def _night(c: Umpire) -> None:
    state = c.state
    c.leave_checkpoint()
    if c.setup.logistics:
        replenishment.burn_fuel(c)
        hurried = [name for name, v in state.vessels.items() if v.high_speed or v.steamed]
        state.alter(hurried, high_speed=False, steamed=False)
    damage.repair(c)
    await strategic_air.terminate(c)
    detection.remove_markers(c, STRATEGIC)
    state.failures = {}


async def _end(c: Umpire) -> None:
    victory.end_turn(c)


_PLAYS: dict[Phase, Play] = {
    "setup": _in_turn(groups.deploy),
    "events": random_events.roll,
    "weather": weather.roll,
    "diving": _in_turn(modes.set_depths),
    "allocation": strategic_air.allocate,
    "interception": strategic_air.intercept,
    "mining": _in_turn(mines.lay),
    "scouting": _in_turn(scouting.scout),
    "cap": _in_turn(cap.declare, cap.first_to_declare),
    "replenishment": _in_turn(replenishment.replenish),
    "local_detection": _detect,
    "coordination": _in_turn(coordination.assign),
    "high_speed": _in_turn(modes.set_speeds),
    "action": action.play,
    "landing": _land,
    "night": _night,
    "end": _end,
}


@lru_cache(maxsize=256)
def phases(setup: Setup, turn: int) -> tuple[Phase, ...]:
    """Those of one turn, in order."""
    morning, scenario, options = turn % 3 == AM, setup.scenario, setup.options
    only_if: dict[Phase, bool] = {
        "setup": False,
        "events": morning and scenario.advanced and turn > 1,
        "weather": morning and scenario.weather,
        "diving": morning and "deep_mode" in options,
        "allocation": morning,
        "interception": morning,
        "mining": morning,
        "scouting": morning,
        "replenishment": setup.logistics,
        "high_speed": morning and "high_speed" in options,
        "night": turn % 3 == NIGHT,
    }
    return tuple([phase for phase in _PLAYS if only_if.get(phase, True)])


async def step(c: Umpire) -> None:
    """Plays on through the phases until one has needed an answer or a die."""
    setup, state, before = c.setup, c.state, c.latest
    while c.latest is before and not state.result:
        c.opened = False
        if await _PLAYS[state.phase](c) or state.result:
            continue
        if state.phase in ("setup", "end"):
            state.turn += 1
            state.phase = phases(setup, state.turn)[0]
            c.announce(TurnBegan(state.turn))
        else:
            order = phases(setup, state.turn)
            state.phase = order[order.index(state.phase) + 1]

"""4.0: the Game-Turn, one step at a time."""

from collections.abc import Callable, Coroutine
from typing import Any

from msgspec.structs import replace

from searoom.games.task_force.rules import (
    actions,
    cap,
    drills,
    emissions,
    groups,
    long_range_patrol,
    patrols,
    random_events,
    squadrons,
    strikes,
    victory,
)
from searoom.games.task_force.rules.damage import fresh_ship
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Fleet, Phase, Squadron, State, Turn
from searoom.games.task_force.view import Umpire

Mission = Callable[[Umpire], Coroutine[Any, Any, bool]]
"""Gives the acting side one mission. Says whether it may have another."""


def start(setup: Setup) -> State:
    fleets = {
        seat: Fleet(
            {},
            {ship: fresh_ship(setup, ship) for ship in setup.ships_of(seat)},
            squadrons={name: Squadron(base.name) for base in side.bases for name in base.squadrons},
        )
        for seat, side in setup.sides.items()
    }
    return State(Turn(1, "setup", setup.seats[0]), fleets)


def step(c: Umpire) -> Coroutine[Any, Any, None]:
    turn = c.state.turn
    if turn.phase == "actions":
        if c.state.fleets[turn.acting].sequence is None:
            return actions.begin_sequence(c)
        return actions.take_action(c)
    return _PHASES[turn.phase](c) if turn.phase in _PHASES else _missions(c)


def _go_to(c: Umpire, phase: Phase) -> None:
    c.state.turn = replace(c.state.turn, phase=phase, acting=c.setup.seats[0], missions=0)


async def _set_up(c: Umpire) -> None:
    if c.setup.drill:
        drills.set_up(c)
        return
    await groups.organise(c, groups.plan_deployment)
    _go_to(c, "events")


async def _random_events_phase(c: Umpire) -> None:
    """4.2: only the Advanced Game has the three phases that follow."""
    random_events.roll(c)
    advanced = any(side.bases or side.patrols or side.sosus for side in c.setup.scenario.sides)
    _go_to(c, "long_range" if advanced else "groups")


_MISSIONS: dict[Phase, tuple[Mission, Phase]] = {
    "long_range": (long_range_patrol.fly, "cap"),
    "strikes": (strikes.fly, "patrols"),
    "patrols": (patrols.fly, "sosus"),
    "sosus": (patrols.listen, "groups"),
}
"""Each segment that the sides take in turn, with the one that follows it."""


async def _missions(c: Umpire) -> None:
    mission, following = _MISSIONS[c.state.turn.phase]
    more = await mission(c)
    if c.setup.drill:
        victory.end_game(c)
    elif not more and c.state.turn.acting == c.setup.seats[0]:
        c.state.turn = replace(c.state.turn, acting=c.setup.seats[1], missions=0)
    elif not more:
        _go_to(c, following)
        for fleet in c.state.fleets.values() if following == "cap" else ():
            squadrons.advance_status(fleet)  # The Air Status Segment.


async def _cap_segment(c: Umpire) -> None:
    await cap.launch(c)
    _go_to(c, "strikes")


async def _group_status_phase(c: Umpire) -> None:
    """Composition and modes are both secret and simultaneous, so one sheet serves both."""
    await groups.organise(c, groups.plan_group_status)
    _go_to(c, "actions")


async def _emission_detection_phase(c: Umpire) -> None:
    emissions.detect(c)
    _go_to(c, "terminal")


async def _terminal_phase(c: Umpire) -> None:
    turn = c.state.turn
    if turn.number < c.setup.scenario.turns:
        await cap.land(c)
    victory.score_cruise(c)
    if turn.number == c.setup.scenario.turns:
        victory.end_game(c)
        return
    for fleet in c.state.fleets.values():
        for name, group in fleet.groups.items():
            fleet.groups[name] = replace(
                group, acted=False, attacked_by_air=False, changed_megahex=False
            )
    c.state.turn = replace(turn, number=turn.number + 1, squalls=0, control_loss=None, finished=())
    _go_to(c, "events")


_PHASES = {
    "setup": _set_up,
    "events": _random_events_phase,
    "cap": _cap_segment,
    "groups": _group_status_phase,
    "emissions": _emission_detection_phase,
    "terminal": _terminal_phase,
}

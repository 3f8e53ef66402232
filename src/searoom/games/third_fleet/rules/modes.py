"""19.1 and 20.2: deep mode and high speed, which are set for a whole day."""

from collections.abc import Callable

from searoom.engine import About, Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import ammunition, values
from searoom.games.third_fleet.sea import INSHORE
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import State, UnitId, Units
from searoom.games.third_fleet.view import Pen, Umpire

DONE = "done"


class ChangeDepth(About, frozen=True):
    """One more boat that goes deep or comes up, or "done"."""

    units: Units


class RaiseSpeed(About, frozen=True):
    """One more ship for high speed, or "done"."""

    units: Units


def can_change_depth(setup: Setup, state: State, name: UnitId) -> bool:
    boat = state.vessels[name]
    room = not boat.docked and setup.sea.terrain[boat.hex] not in INSHORE
    return boat.deep or (room and values.movement(setup, state, name) >= 2)


def can_raise_speed(setup: Setup, state: State, name: UnitId) -> bool:
    able = name in setup.warships and setup.vessels[name].type != "PC"
    fuelled = ammunition.left(setup, state, name, "fuel") > 0
    return able and fuelled and state.vessels[name].crippled is None


async def _pick(pen: Pen, about: Callable[[Units], About], free: Units) -> Units:
    chosen: Units = ()
    while free and (name := await pen.ask(about(chosen), (DONE, *free))) != DONE:
        chosen, free = (*chosen, name), tuple([other for other in free if other != name])
    return chosen


async def _depths(pen: Pen) -> Units:
    setup, state = pen.known.setup, pen.known.board
    boats = [name for name in setup.rosters[pen.seat]["submarine"] if name in state.vessels]
    return await _pick(
        pen, ChangeDepth, tuple([n for n in boats if can_change_depth(setup, state, n)])
    )


async def _speeds(pen: Pen) -> Units:
    setup, state = pen.known.setup, pen.known.board
    ships = [name for name in setup.rosters[pen.seat]["surface"] if name in state.vessels]
    return await _pick(
        pen, RaiseSpeed, tuple([n for n in ships if can_raise_speed(setup, state, n)])
    )


async def set_depths(c: Umpire, seat: Seat) -> bool:
    for name in await c.order(seat, _depths):
        c.state.alter([name], deep=not c.state.vessels[name].deep)
        c.announce(e.DepthChanged(name, c.state.vessels[name].deep))
    return False


async def set_speeds(c: Umpire, seat: Seat) -> bool:
    if ships := await c.order(seat, _speeds):
        c.state.alter(ships, high_speed=True)
        c.announce(e.SpeedRaised(ships))
    for name in ships:
        ammunition.spend(c.setup, c.state, name, "fuel")
    return False

"""4.0: the Action Phase: its segments, and the activations in each."""

from msgspec.structs import replace

from searoom.engine import About, Record, Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import (
    combat,
    commands,
    detection,
    dice,
    flying,
    groups,
    launching,
    sailing,
)
from searoom.games.third_fleet.rules.commands import Plan
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import Arm, Force, State, UnitId, Units
from searoom.games.third_fleet.view import Pen, Umpire

DONE, REGROUP = groups.DONE, groups.REGROUP


class ChooseSegment(About, frozen=True):
    """Which of "surface", "submarine" and "air" acts now."""


class Activate(About, frozen=True):
    """A unit, or the first ship of a group; "regroup"; or "done".

    Regrouping after an activation ends the segment's activations.
    """

    arm: Arm


class AddShip(About, frozen=True):
    """One more ungrouped ship for the stack, or "done"."""

    ships: Units


class Activation(Record, frozen=True):
    force: Force
    tankers: Units
    plan: Plan


def unused(setup: Setup, state: State, seat: Seat) -> list[Arm]:
    return [arm for arm in setup.arms[seat] if (seat, arm) not in state.segments]


async def play(c: Umpire) -> bool:
    """One order. Gives whether the phase goes on."""
    setup, state = c.setup, c.state
    if force := state.active:
        await _carry_out(c, await c.order(force.seat, commands.plan, force))
    elif state.arm:
        await _activate(c)
    elif state.seats:
        seat, arms = state.seats[0], unused(setup, state, state.seats[0])
        state.arm = arm = await c.ask(seat, ChooseSegment(), arms) if arms[1:] else arms[0]
        state.segments += ((seat, arm),)
        c.announce(e.SegmentBegan(seat, arm))
    else:
        state.seats = tuple([seat for seat in setup.seats if unused(setup, state, seat)])
        if len(state.seats) > 1:
            die, seat = dice.side(c)
            state.seats = (seat,)
            c.announce(e.SegmentRolled(seat, die))
        return bool(state.seats)
    return True


def idle_vessels(setup: Setup, state: State, seat: Seat, arm: Arm) -> list[UnitId]:
    """Those that could be activated. A group's first ship stands for it."""
    held = (state.vessels.get(name) for name in state.replenishing)
    found, seen = [], {vessel.group for vessel in held if vessel and vessel.seat == seat}
    for name in setup.rosters[seat][arm]:
        vessel = state.vessels.get(name)
        busy = name in state.acted or name in state.replenishing
        if vessel and not busy and not (vessel.group and vessel.group in seen):
            found.append(name)
            seen.add(vessel.group)
    return found


async def _plan(pen: Pen, arm: Arm) -> Activation | tuple[Units, bool] | None:
    setup, state, seat = pen.known.setup, pen.known.board, pen.seat
    hangar = launching.Hangar(setup, state, seat) if arm == "air" else None
    if hangar:
        free = hangar.free({})
    else:
        free = [] if state.closing else idle_vessels(setup, state, seat, arm)
    ships = groups.candidates(setup, state, seat) if arm == "surface" else []
    options = DONE, *free, *[REGROUP] * bool(ships)
    if (first := await pen.ask(Activate(arm), options, skip_forced=True)) == DONE:
        return None
    if first == REGROUP:
        return await groups.plan(pen, ships)
    if hangar:
        force, tankers = await hangar.launch(pen, first)
    else:
        force, tankers = sailing.muster(setup, state, await _stack(pen, first, free)), ()
    return Activation(force, tankers, await commands.plan(pen, force))


async def _stack(pen: Pen, first: UnitId, free: list[UnitId]) -> Units:
    state, ships = pen.known.board, tuple[UnitId, ...]([first])
    vessel = state.vessels[first]
    if vessel.group or vessel.boat:
        return groups.members(state, pen.seat, vessel.group) if vessel.group else ships
    free = [n for n in free if (state.vessels[n].hex, state.vessels[n].group) == (vessel.hex, 0)]
    while free := [name for name in free if name not in ships]:
        if (ship := await pen.ask(AddShip(ships), (DONE, *free))) == DONE:
            break
        ships += (ship,)
    return ships


async def _activate(c: Umpire) -> None:
    state, seat = c.state, c.state.seats[0]
    assert state.arm
    order = await c.order(seat, _plan, state.arm)
    if isinstance(order, Activation):
        state.active = force = order.force
        _spend(state, force.units + order.tankers, force)
        if force.loads:
            c.announce(e.TookOff(force.loads, force.hex))
        await _carry_out(c, order.plan)
    elif order:
        state.closing = bool(state.acted)
        groups.regroup(c, *order)
    else:
        if state.arm == "surface":
            detection.share_markers(c, seat)
        state.arm, state.seats, state.acted, state.hunted, state.closing = None, (), {}, (), False


def _spend(state: State, units: Units, force: Force) -> None:
    state.acted = state.acted | dict.fromkeys(units, (force.hex, len(state.acted) + 1))


async def _carry_out(c: Umpire, plan: Plan) -> None:
    state, force = c.state, c.state.active
    assert force
    if force.arm == "air":
        on_course = await flying.fly(c, plan.path or ())
    else:
        if plan.full_speed:
            state.active = sailing.at_full_speed(c.setup, state, force)
        on_course = plan.path is None or await sailing.sail(c, plan.path)
    if on_course:
        await _end_leg(c, plan)
    if state.active and not state.active.units:
        state.active = None


async def _end_leg(c: Umpire, plan: Plan) -> None:
    state, force = c.state, c.state.active
    assert force
    if plan.attack:
        await combat.attack(c, plan.attack)
    elif plan.base:
        flying.land(c, plan.units, plan.base)
    elif plan.verb == commands.JOIN:
        (name,) = plan.units
        state.active = launching.Hangar(c.setup, state, force.seat).joined(force, name, plan.load)
        _spend(state, plan.units + plan.tankers, force)
        c.announce(e.TookOff({name: plan.load}, force.hex))
    elif plan.verb == commands.UNLOAD:
        await sailing.unload(c, plan.units)
    elif plan.verb == commands.DOCK:
        sailing.dock(c)
    elif plan.verb == commands.FINISH:
        await sailing.finish(c)
        state.active = replace(force, units=())

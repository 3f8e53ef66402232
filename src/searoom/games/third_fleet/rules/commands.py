"""4.4: an active force's next order: a leg of its move, and what it does at the end of that."""

from typing import Any

from msgspec.structs import replace

from searoom.engine import About, Record
from searoom.games.third_fleet.events import Attack
from searoom.games.third_fleet.rules import flying, sailing, targets
from searoom.games.third_fleet.rules.launching import Hangar
from searoom.games.third_fleet.sea import Path
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import Base, Force, Load, State, UnitId, Units
from searoom.games.third_fleet.view import Pen

FINISH, MOVE, FULL_SPEED, PAUSE, DOCK, UNLOAD = (
    "finish", "move", "full_speed", "pause", "dock", "unload",
)  # fmt: skip
HALT, DONE, JOIN = "halt", "done", "join"


class Command(About, frozen=True):
    """A word, or a pair: an attack and its target, "land" or "drop" and a base, "join" and a unit.

    After a leg, the force is as it will be there, and "pause" runs the leg and asks again.
    """

    force: Force
    path: Path | None = None


class Course(About, frozen=True):
    """The next hex, or "halt"."""

    force: Force
    path: Path
    left: int


class UnloadShip(About, frozen=True):
    """One more ship, or "done"."""

    ships: Units


class Plan(Record, frozen=True):
    verb: str
    path: Path | None = None
    full_speed: bool = False
    attack: Attack | None = None
    units: Units = ()
    """Those that unload, land or join."""
    base: Base = ""
    load: Load = Load()
    tankers: Units = ()


async def plan(pen: Pen, force: Force) -> Plan:
    return await (_for_aircraft(pen, force) if force.arm == "air" else _for_vessels(pen, force))


def _options(setup: Setup, state: State, force: Force, helm: sailing.Helm, leg: bool) -> list[Any]:
    stops, options = helm.can_stop(force.hex), list[Any]()
    onward = not force.halted and bool(helm.onward(force.hex, force.left, not force.track))
    if stops:
        options += [FINISH, *[DOCK] * sailing.can_dock(setup, state, force)]
        options += targets.choices(setup, state, force)
    options += [UNLOAD] * bool(sailing.unloadable(setup, force, force.hex))
    if leg:
        return options + [PAUSE] * (onward or len(options) > 1)
    moored = not (force.under_way or force.halted) and any(
        state.vessels[n].docked for n in force.units
    )
    options += [MOVE] * (onward or (moored and force.left > 0))
    if not force.halted and (dash := sailing.at_full_speed(setup, state, force)):
        options += [FULL_SPEED] * bool(sailing.Helm(setup, state, dash).onward(dash.hex, dash.left))
    return options


async def _for_vessels(pen: Pen, force: Force) -> Plan:
    setup, state = pen.known.setup, pen.known.board
    helm, path = sailing.Helm(setup, state, force), None
    options = _options(setup, state, force, helm, leg=False)
    verb = await pen.ask(Command(force), options, skip_forced=not pen.draft)
    if full_speed := verb == FULL_SPEED:
        force = sailing.at_full_speed(setup, state, force) or force
        helm = sailing.Helm(setup, state, force)
    if verb in (MOVE, FULL_SPEED):
        force, path = await _sail(pen, force, helm)
        verb = await pen.ask(Command(force, path), _options(setup, state, force, helm, leg=True))
    if verb == UNLOAD:
        return Plan(verb, path, full_speed, units=await _cargo(pen, force, helm))
    if isinstance(verb, str):
        return Plan(verb, path, full_speed)
    return Plan(verb[0], path, full_speed, await targets.declare(pen, force, *verb))


async def _sail(pen: Pen, force: Force, helm: sailing.Helm) -> tuple[Force, Path]:
    vessels, path = pen.known.board.vessels, tuple[str, ...]()
    moored = not force.under_way and any(vessels[name].docked for name in force.units)
    force = replace(force, under_way=True)
    while onward := helm.onward(force.hex, force.left, not force.track):
        options = [HALT] * bool((path or moored) and helm.can_halt(force.hex)) + onward
        if (place := await pen.ask(Course(force, path, force.left), options)) == HALT:
            break
        force, path = helm.after(force, place), (*path, place)
    return force, path


async def _cargo(pen: Pen, force: Force, helm: sailing.Helm) -> Units:
    """All must unload, if the force could neither stay nor go on."""
    ships, chosen = sailing.unloadable(pen.known.setup, force, force.hex), tuple[UnitId, ...]()
    if not helm.can_stop(force.hex) and not helm.onward(force.hex, force.left):
        return tuple(ships)
    while ships:
        options = [DONE] * bool(chosen) + ships
        if (ship := await pen.ask(UnloadShip(chosen), options, skip_forced=True)) == DONE:
            break
        chosen, ships = (*chosen, ship), [other for other in ships if other != ship]
    return chosen


async def _for_aircraft(pen: Pen, force: Force) -> Plan:
    setup, state = pen.known.setup, pen.known.board
    pilot, path = flying.Pilot(setup, state, force), None
    hangar = Hangar(setup, state, force.seat) if "coordinated_strikes" in setup.options else None
    while True:
        landings, joiners = pilot.landings(force), hangar.joiners(force) if hangar else {}
        options: list[Any] = [*landings]
        options += [] if force.halted else targets.choices(setup, state, force)
        options += [(JOIN, name) for name in joiners]
        if pilot.onward(force.hex, force.left, len(force.track)):
            options.append(MOVE if path is None else PAUSE)
        if (verb := await pen.ask(Command(force, path), options)) != MOVE:
            break
        path = await _fly(pen, force, pilot)
        force = flying.flown(force, path)
    if verb == PAUSE:
        return Plan(verb, path)
    if verb in landings:
        return Plan(verb[0], path, units=landings[verb], base=verb[1])
    if hangar and verb[0] == JOIN:
        load = await hangar.load(pen, name := verb[1], {}, joiners[verb[1]])
        tankers = tuple(hangar.tankers({name: load}).values())
        return Plan(JOIN, path, units=(name,), load=load, tankers=tankers)
    return Plan(verb[0], path, attack=await targets.declare(pen, force, *verb))


async def _fly(pen: Pen, force: Force, pilot: flying.Pilot) -> Path:
    here, left, flown, path = force.hex, force.left, len(force.track), tuple[str, ...]()
    while onward := pilot.onward(here, left, flown + len(path)):
        here = await pen.ask(Course(force, path, left), [HALT, *onward] if path else onward)
        if here == HALT:
            break
        left, path = left - 1, (*path, here)
    return path

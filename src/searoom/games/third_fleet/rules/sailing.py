"""5.2, 5.3 and 21.0: the movement of ships and submarines."""

from msgspec.structs import replace

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.counters import SHALLOW_DRAUGHT
from searoom.games.third_fleet.data.maps import Terrain
from searoom.games.third_fleet.rules import (
    ammunition,
    coordination,
    damage,
    detection,
    mines,
    values,
    victory,
)
from searoom.games.third_fleet.sea import INSHORE, Hex, Path
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import STRATEGIC, Force, State, Units
from searoom.games.third_fleet.view import Umpire

STACKING = 12
DOCKING = 2
ECONOMICAL = 2
_WEATHER = {"squall": 2, "storm": 4}


def muster(setup: Setup, state: State, units: Units) -> Force:
    first = state.vessels[units[0]]
    allowance = min([values.movement(setup, state, name) for name in units])
    left = (allowance + 1) // 2 if setup.sea.terrain[first.hex] == "fjord" else allowance
    return Force(
        first.seat, "submarine" if first.boat else "surface", units, first.hex, allowance, left
    )


def at_full_speed(setup: Setup, state: State, force: Force) -> Force | None:
    """`None` if it cannot."""
    if force.arm != "submarine" or force.under_way or state.vessels[force.units[0]].deep:
        return None
    icy = "drift_ice" in setup.options and force.hex in setup.sea.ice
    if icy or setup.sea.terrain[force.hex] in INSHORE:
        return None
    return replace(force, left=force.left + 1, full_speed=True)


def unloadable(setup: Setup, force: Force, place: Hex) -> list[str]:
    return [name for name in force.units if place in setup.objectives[name]]


def can_dock(setup: Setup, state: State, force: Force) -> bool:
    if force.halted or force.hex not in setup.ports[force.seat]:
        return False
    vessels = [state.vessels[name] for name in force.units]
    if vessels[0].deep or not (force.under_way or any(not v.docked for v in vessels)):
        return False
    if force.arm == "submarine":
        return force.left >= min(DOCKING, force.allowance - 1)
    dry = all(ammunition.is_dry(setup, state, name) for name in force.units)
    return force.allowance > 0 and force.left >= DOCKING * (not dry)


class Helm:
    """Where one force may go. It never enters a hex from which its move could not end."""

    def __init__(self, setup: Setup, state: State, force: Force) -> None:
        self._setup, self._state, self._force = setup, state, force
        seat, vessels, sea = force.seat, state.vessels, setup.sea
        barred: tuple[Terrain, ...] = ("shoal",)
        icy = "drift_ice" in setup.options
        if force.full_speed or vessels[force.units[0]].deep:
            barred += INSHORE
        elif all(setup.vessels[name].type in SHALLOW_DRAUGHT for name in force.units):
            barred = ()
        self._exits = sea.exits(barred, icy and force.full_speed)
        self._closed = {v.hex for v in vessels.values() if v.seat != seat} | setup.foreign[seat]
        self._hurries = any(vessels[name].high_speed for name in force.units)
        self._slowed = force.arm == "surface" and (
            icy or self._hurries or bool(state.weather_zones)
        )
        if force.arm == "surface" and len(setup.rosters[seat]["surface"]) > STACKING:
            self._close_crowds()

    def _close_crowds(self) -> None:
        setup, force, crowds = self._setup, self._force, dict[Hex, int]()
        room = STACKING - len(setup.warships.intersection(force.units))
        for name, vessel in self._state.vessels.items():
            if vessel.seat == force.seat and name in setup.warships and name not in force.units:
                crowds[vessel.hex] = crowds.get(vessel.hex, 0) + 1
        if "nuclear" not in setup.options:
            self._closed.update([place for place, crowd in crowds.items() if crowd > room])

    def can_stop(self, place: Hex) -> bool:
        return place not in self._closed

    def can_halt(self, place: Hex) -> bool:
        """To stop, or to unload while passing through."""
        return place not in self._closed or bool(unloadable(self._setup, self._force, place))

    def left_after(self, place: Hex, left: int, first: bool) -> int:
        """It is negative if the hex costs too much. A first hex never does."""
        setup, cost = self._setup, 1
        terrain = setup.sea.terrain[place]
        if self._slowed:
            icy = "drift_ice" in setup.options and place in setup.sea.ice
            cost += icy or (self._hurries and terrain in ("restricted", "fjord"))
            cost = max(cost, _WEATHER.get(values.weather(setup, self._state, place), 0))
        left = max(left - cost, 0) if first and left else left - cost
        return min(left, 0) if terrain == "fjord" else left

    def onward(self, here: Hex, left: int, first: bool = False) -> list[Hex]:
        if left <= 0:
            return []
        if not self._slowed and self._closed.isdisjoint(exits := self._exits[here]):
            return list(exits)
        return [
            place
            for place in self._exits[here]
            if (after := self.left_after(place, left, first)) >= 0 and self._can_end(place, after)
        ]

    def _can_end(self, place: Hex, left: int) -> bool:
        force = self._force
        if self.can_stop(place) or len(unloadable(self._setup, force, place)) == len(force.units):
            return True
        return bool(self.onward(place, left))

    def after(self, force: Force, place: Hex) -> Force:
        return replace(
            force,
            hex=place,
            left=self.left_after(place, force.left, not force.track),
            track=(*force.track, place),
            halted=self._setup.sea.terrain[place] == "fjord",
        )


async def sail(c: Umpire, path: Path) -> bool:
    """Gives whether it went all the way. It halts, where it may, after a mine hit or a search."""
    setup, state, force = c.setup, c.state, c.state.active
    assert force
    helm, surprised = Helm(setup, state, force), False
    state.active = replace(force, under_way=True)
    if any(state.vessels[name].docked for name in force.units):
        state.alter(force.units, docked=False)
    if force.full_speed and detection.is_overheard(setup, state, force.seat, force.hex):
        detection.mark(c, force.units, STRATEGIC, "full_speed")
    if path and force.arm == "surface" and not force.track:
        state.active = replace(state.active, followers=await coordination.followers(c, force))
    followers = state.active.followers
    for place in path:
        if surprised and helm.can_stop(state.active.hex):
            break
        surprised |= await mines.encounter(c, state.active.units, state.active.hex)
        if not state.active.units:
            state.assign(followers, duty="returned", target="")
            return False
        surprised |= _enter(c, helm.after(state.active, place))
        if followers:
            state.assign(followers, target=place)
    return not surprised


def _enter(c: Umpire, force: Force) -> bool:
    """Gives whether a search found it."""
    setup, state, units = c.setup, c.state, force.units
    origin, state.active = state.vessels[units[0]].hex, force
    state.alter(units, hex=force.hex)
    c.announce(e.Moved(units, origin, force.hex))
    if force.arm == "surface":
        if len(force.track) == ECONOMICAL + 1 and "economical_fuel" in setup.options:
            state.alter(units, steamed=True)
        detection.ships_moved(c, units, origin)
    elif force.full_speed and detection.is_overheard(setup, state, force.seat, force.hex):
        detection.mark(c, units, STRATEGIC, "full_speed")
    elif not force.listened and detection.boat_moved(c, units[0], origin):
        state.active = replace(force, listened=True)
        return bool(state.vessels[units[0]].marker)
    return False


def dock(c: Umpire) -> None:
    state, force = c.state, c.state.active
    assert force
    state.alter(force.units, docked=True)
    state.active = replace(force, under_way=False, halted=True, left=0)
    c.announce(e.Docked(force.units, c.setup.ports[force.seat][force.hex]))


async def unload(c: Umpire, ships: Units) -> None:
    """Aircraft leave with their ship."""
    setup, state, place = c.setup, c.state, c.state.vessels[ships[0]].hex
    await mines.encounter(c, ships, place)
    for ship in ships:
        if ship in state.vessels:
            points = victory.cargo(setup, state, ship, place)
            victory.score(state, setup.owner[ship], points)
            c.announce(e.Unloaded(ship, place, points))
            for name in (*(n for n, unit in state.squadrons.items() if unit.base == ship), ship):
                state.unloaded = state.unloaded | {name: points * (name == ship)}
                damage.remove(c, name)


async def finish(c: Umpire) -> None:
    force = c.state.active
    assert force
    if force.units and force.hex in c.setup.ports[force.seat]:
        await mines.encounter(c, force.units, force.hex)

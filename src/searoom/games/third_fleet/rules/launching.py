"""4.3, 10.2, 13.0 and 20.1: the air units that may be activated, and how each is flown."""

from itertools import combinations
from typing import Any

from msgspec.structs import replace

from searoom.engine import About, Seat
from searoom.games.third_fleet.data.counters import WARPLANES
from searoom.games.third_fleet.rules import airfields, values
from searoom.games.third_fleet.rules.flying import REFUELLING, Pilot, under_fighters
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import Base, Force, Load, Role, State, UnitId, Units
from searoom.games.third_fleet.view import Pen

DONE = "done"
MOST_WARPLANES = 4
FROM_A_DAMAGED_CARRIER = 2
ROLES: tuple[Role, ...] = ("fighter", "bomber", "fighter-bomber")
_PERCENT = {"extended": 25, "high": 25, "refuelled": 50, "reduced": -50}
_PROFILES: tuple[Any, ...] = tuple(
    profile
    for size in range(4)
    for profile in combinations(_PERCENT, size)
    if "reduced" not in profile or not {"extended", "high"} & set(profile)
)


class AddAircraft(About, frozen=True):
    """One more unit for the stack, or "done"."""

    loads: dict[UnitId, Load]


class ChooseRole(About, frozen=True):
    unit: UnitId


class ChooseProfile(About, frozen=True):
    """Any of "extended", "high", "refuelled" and "reduced", as a tuple."""

    unit: UnitId
    role: Role


class FlyStealthily(About, frozen=True):
    unit: UnitId


def allowance(setup: Setup, name: UnitId, load: Load) -> int:
    return setup.aircraft[name].move * (100 + sum([_PERCENT[each] for each in load.profile])) // 100


def _can_launch(setup: Setup, state: State, seat: Seat, base: Base) -> bool:
    if carrier := state.vessels.get(base):
        hemmed = (
            setup.sea.terrain[carrier.hex] == "fjord"
            and setup.nation[base] in airfields.SUPERPOWERS
        )
        if (
            hemmed
            or base in state.replenishing
            or values.weather(setup, state, carrier.hex) == "squall"
        ):
            return False
    return airfields.has_orders(setup, state, seat, base)


class Hangar:
    """One side's units that have yet to be activated in this segment."""

    def __init__(self, setup: Setup, state: State, seat: Seat) -> None:
        self._setup, self._state, self._seat = setup, state, seat
        ready = airfields.ready(setup, state, seat).items()
        self._ready = {b: units for b, units in ready if _can_launch(setup, state, seat, b)}

    def free(self, loads: dict[UnitId, Load], at: tuple[Hex, Base] | None = None) -> list[UnitId]:
        """Those that could be added to these. `at` is a hex, and an airfield if off the map."""
        setup, state, found = self._setup, self._state, list[UnitId]()
        full = airfields.warplanes(setup, loads) >= MOST_WARPLANES
        for base, units in self._ready.items():
            if (not at or at == self.place_of(base)) and self._has_deck_room(base, loads):
                found += [
                    name
                    for name in units
                    if name not in loads
                    and setup.aircraft[name].move
                    and not (full and setup.aircraft[name].type in WARPLANES)
                    and (
                        not airfields.distance_of(setup, state.squadrons[name].base)
                        or self.profiles(name, loads)
                    )
                ]
        return found

    def place_of(self, base: Base) -> tuple[Hex, Base]:
        off_map = airfields.distance_of(self._setup, base) > 0
        return airfields.hex_of(self._setup, self._state, base), base * off_map

    def _has_deck_room(self, base: Base, loads: dict[UnitId, Load]) -> bool:
        state = self._state
        if not airfields.is_damaged_carrier(state, base):
            return True
        flown = [n for n in (*state.acted, *loads) if self._setup.homes[n] == base]
        flown = [name for name in dict.fromkeys(flown) if self._setup.aircraft[name].move]
        return len(flown) < FROM_A_DAMAGED_CARRIER

    def tankers(self, loads: dict[UnitId, Load]) -> dict[UnitId, UnitId]:
        """The tanker of each refuelled unit that can have one."""
        setup, found = self._setup, dict[UnitId, UnitId]()
        for name, load in loads.items():
            if "refuelled" not in load.profile:
                continue
            for other in self._ready[self._state.squadrons[name].base]:
                kind = setup.aircraft[other].type, setup.nation[other]
                if kind == ("AR", setup.nation[name]) and other not in found.values():
                    found.setdefault(name, other)
        return found

    def profiles(self, name: UnitId, loads: dict[UnitId, Load]) -> list[Any]:
        """Those that it may fly beside these units. From off the map, it must be able to return."""
        setup, state = self._setup, self._state
        kind, base = setup.aircraft[name].type, state.squadrons[name].base
        profiles: list[Any] = [()]
        if "range_options" in setup.options and kind in (*WARPLANES, "EW"):
            profiles = [(), ("high",)] if kind == "EW" else list(_PROFILES)
            tanked = name in self.tankers(loads | {name: Load("", ("refuelled",))})
            if not tanked or self._is_threatened(base):
                profiles = [profile for profile in profiles if "refuelled" not in profile]
        if airfields.distance_of(setup, base):
            return [p for p in profiles if self._returns(loads | {name: Load("", p)})]
        return profiles

    def _is_threatened(self, base: Base) -> bool:
        """Whether a stack from here would still be refuelling in a first hex near enemy INT."""
        setup = self._setup
        near = airfields.distance_of(setup, base) <= REFUELLING
        return near and self.place_of(base)[0] in under_fighters(setup, self._state, self._seat)

    def _returns(self, loads: dict[UnitId, Load]) -> bool:
        force = self.stack(loads)
        home = 2 * force.spent <= force.allowance
        return home or Pilot(self._setup, self._state, force).can_return(force)

    def stack(self, loads: dict[UnitId, Load]) -> Force:
        setup, base = self._setup, self._state.squadrons[next(iter(loads))].base
        most = min([allowance(setup, name, load) for name, load in loads.items()])
        place, spent = self.place_of(base)[0], airfields.distance_of(setup, base)
        refuelled = any("refuelled" in load.profile for load in loads.values())
        return Force(
            self._seat,
            "air",
            tuple(loads),
            place,
            most,
            most - spent,
            loads=loads,
            spent=spent,
            refuelling=max(REFUELLING - spent, 0) * refuelled,
        )

    async def load(self, pen: Pen, name: UnitId, loads: dict[UnitId, Load], need: int = 0) -> Load:
        """`need` is the least allowance that will do."""
        setup, card = self._setup, self._setup.aircraft[name]
        role: Role = "fighter" if card.type == "INT" else ""
        if role and (card.bomb[0] or card.ssm):
            role = await pen.ask(ChooseRole(name), ROLES)
        profiles = [
            p for p in self.profiles(name, loads) if allowance(setup, name, Load("", p)) >= need
        ]
        return Load(role, await pen.ask(ChooseProfile(name, role), profiles, skip_forced=True))

    async def launch(self, pen: Pen, first: UnitId) -> tuple[Force, Units]:
        """Gives the stack, and the tankers that it uses."""
        loads, name = dict[UnitId, Load](), first
        at = self.place_of(self._state.squadrons[first].base)
        while name != DONE:
            loads = loads | {name: await self.load(pen, name, loads)}
            name = await pen.ask(
                AddAircraft(loads), (DONE, *self.free(loads, at)), skip_forced=True
            )
        force = self.stack(loads)
        if len(loads) == 1 and self._setup.aircraft[first].stealth:
            force = replace(force, stealth=await pen.ask(FlyStealthily(first), (True, False)))
        return force, tuple(self.tankers(loads).values())

    def joined(self, force: Force, name: UnitId, load: Load) -> Force:
        """20.5."""
        left = min(force.left, allowance(self._setup, name, load))
        refuelled = "refuelled" in load.profile
        return replace(
            force,
            units=(*force.units, name),
            loads=force.loads | {name: load},
            left=left,
            allowance=force.spent + left,
            refuelling=len(force.track) + REFUELLING if refuelled else force.refuelling,
        )

    def joiners(self, force: Force) -> dict[UnitId, int]:
        """20.5: the units that could join a stack, with the allowance that each needs."""
        setup, state, found = self._setup, self._state, {}
        bases = [state.squadrons[name].base for name in force.units]
        aloof = force.stealth or any(airfields.distance_of(setup, base) for base in bases)
        if force.track and not aloof:
            for name in self.free(force.loads, (force.hex, "")):
                need = Pilot(setup, state, self.joined(force, name, Load())).way_home(force.hex)
                most = max([allowance(setup, name, Load("", p)) for p in self.profiles(name, {})])
                if need <= min(most, force.left):
                    found[name] = need
        return found

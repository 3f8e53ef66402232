"""Makes up the stacks that a base could send: bombers, their escorts and EW."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from searoom.games.third_fleet.rules import airfields, launching, values
from searoom.games.third_fleet.rules.weapons import Armoury
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.staff.air.raids import Mark, Raid, Raids
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import Base, Force, Load, Role, UnitId

type Place = tuple[Hex, Base]
type Loads = dict[UnitId, Load]

WORTH_FLYING = 0.1
ENOUGH = 100
"""The points beyond which the combat table has no more columns, with some to spare for flak."""


class Strike(NamedTuple):
    force: Force
    raid: Raid


class Strikes:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self.raids = outlook, Raids(outlook)
        self._hangar = launching.Hangar(outlook.setup, outlook.state, outlook.seat)
        self._ranked: dict[Place, list[Strike]] = {}

    def place_of(self, name: UnitId) -> Place:
        return self._hangar.place_of(self._outlook.state.squadrons[name].base)

    @cached_property
    def _free(self) -> dict[Place, list[UnitId]]:
        found: dict[Place, list[UnitId]] = {}
        for name in self._hangar.free({}):
            found.setdefault(self.place_of(name), []).append(name)
        return found

    def from_place(self, place: Place) -> list[Strike]:
        """Those that are worth flying, the best first."""
        if place not in self._ranked:
            strikes = [each for each in self._strikes(place) if each.raid.worth > WORTH_FLYING]
            strikes.sort(key=lambda strike: -strike.raid.worth)
            while strikes and not self.raids.is_legal(*strikes[0]):
                del strikes[0]
            self._ranked[place] = strikes
        return self._ranked[place]

    def including(self, *units: UnitId) -> Strike | None:
        """The best that has all of these."""
        strikes = self.from_place(self.place_of(units[0]))
        return next((s for s in strikes if all(name in s.force.loads for name in units)), None)

    def _strikes(self, place: Place) -> Iterator[Strike]:
        setup, units = self._outlook.setup, self._free.get(place, [])
        out = airfields.distance_of(setup, place[1])
        stretch = 2 if "range_options" in setup.options else 1
        radii = {name: setup.aircraft[name].move * (1 + stretch) // 4 - out for name in units}
        for mark in self.raids.shortlist(place[0], radii):
            far = out + self._outlook.sea.distance(place[0], mark.hex) + mark.beyond
            if armed := self._armed(units, mark, far):
                yield from self._packages(place, mark, far, armed)

    def _load(self, name: UnitId, role: Role, radius: int) -> Load | None:
        """With the least costly range options that it needs. `None` if it cannot get there."""
        setup = self._outlook.setup
        role = role if airfields.is_fighter(setup, name) else ""
        if setup.aircraft[name].move >= 2 * radius:
            return Load(role)
        profiles = sorted(self._hangar.profiles(name, {}), key=lambda p: ("extended" in p, len(p)))
        loads = (Load(role, profile) for profile in profiles)
        return next((e for e in loads if launching.allowance(setup, name, e) >= 2 * radius), None)

    def _armed(self, units: list[UnitId], mark: Mark, far: int) -> dict[UnitId, tuple[Load, int]]:
        """Those that could attack it, with their points, the strongest first."""
        outlook, found = self._outlook, {}
        for name in units:
            reach = self.raids.weapon_range(name, mark.choice[0])
            if reach is not None and (load := self._load(name, "bomber", far - reach)):
                over = Force(outlook.seat, "air", (name,), mark.hex, 0, 0, loads={name: load})
                if shots := Armoury(outlook.setup, outlook.state, over, *mark.choice).shots(name):
                    found[name] = load, shots[0].value
        return dict(sorted(found.items(), key=lambda item: -item[1][1]))

    def _packages(
        self, place: Place, mark: Mark, far: int, armed: dict[UnitId, tuple[Load, int]]
    ) -> Iterator[Strike]:
        setup, state, (kind, target) = self._outlook.setup, self._outlook.state, mark.choice
        bombers, points = dict[UnitId, Load](), 0
        for name, (load, value) in armed.items():
            if setup.aircraft[name].stealth and target in setup.sites:
                yield from self._flown(place, mark, {name: load}, {}, stealth=True)
            elif points < (1 if kind == "cruise" else ENOUGH):
                bombers[name], points = load, points + value
        if not bombers:
            return
        radius = far - min([self.raids.weapon_range(name, kind) or 0 for name in bombers])
        others = {name: self._load(name, "fighter", radius) for name in self._free[place]}
        support = {name: load for name, load in others.items() if load}
        jammers = [name for name in support if setup.aircraft[name].type == "EW"]
        jamming = {name: support[name] for name in jammers[: kind in ("ssm", "bombs")]}
        alone = list(self._flown(place, mark, bombers, jamming))
        yield from alone
        if any(self.raids.skies.gauntlet(force, raid.path)[0] < 1 for force, raid in alone):
            fighters = [n for n in support if airfields.is_fighter(setup, n)]
            fighters = [name for name in fighters if name != next(iter(bombers))]
            fighters.sort(key=lambda name: -values.anti_air(setup, state, name))
            for number in range(1, min(len(fighters), launching.MOST_WARPLANES - 1) + 1):
                escort = {name: support[name] for name in fighters[:number]}
                rest = [name for name in bombers if name not in escort]
                loaded = {n: bombers[n] for n in rest[: launching.MOST_WARPLANES - number]}
                yield from self._flown(place, mark, loaded, escort | jamming)

    def _flown(
        self, place: Place, mark: Mark, bombers: Loads, support: Loads, stealth: bool = False
    ) -> Iterator[Strike]:
        """With as many of them as may fly together."""
        hangar, loads = self._hangar, dict[UnitId, Load]()
        for name, load in (bombers | support).items():
            allowed = not load.profile or load.profile in hangar.profiles(name, loads)
            if allowed and (not loads or name in hangar.free(loads, place)):
                loads[name] = load
        if armed := tuple([name for name in bombers if name in loads]):
            force = replace(hangar.stack(loads), stealth=stealth)
            if raid := self.raids.raid(force, mark, armed):
                yield Strike(force, raid)

"""The orders for aircraft: the launch, the flight out, the attack and the way home."""

from collections.abc import Sequence
from typing import Any

from searoom.engine import Option
from searoom.games.third_fleet.rules import action, commands, flying, launching
from searoom.games.third_fleet.rules.commands import HALT, MOVE, PAUSE
from searoom.games.third_fleet.sea import Path
from searoom.games.third_fleet.staff import gunnery
from searoom.games.third_fleet.staff.air.raids import Raid
from searoom.games.third_fleet.staff.air.strikes import Strikes
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import Force, Load, UnitId


class Cockpit:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self.strikes = outlook, Strikes(outlook)
        self._legs: dict[object, tuple[Path, Raid | None]] = {}

    def activate(self, options: Sequence[str]) -> str:
        """Goes once down the list of bases."""
        setup, state = self._outlook.setup, self._outlook.state
        roster = setup.rosters[self._outlook.seat]["air"]
        bases = list(dict.fromkeys([setup.homes[name] for name in roster]))
        passed = bases.index(setup.homes[next(reversed(state.acted))]) if state.acted else 0
        for name in roster:
            ahead = name in options and bases.index(setup.homes[name]) >= passed
            if ahead and (strikes := self.strikes.from_place(self.strikes.place_of(name))):
                return strikes[0].force.units[0]
        return action.DONE

    def add(self, loads: dict[UnitId, Load], options: Sequence[str]) -> str:
        strike = self.strikes.including(*loads)
        wanted = strike.force.units if strike else ()
        return next(filter(options.__contains__, wanted), launching.DONE)

    def load(self, name: UnitId) -> Load:
        strike = self.strikes.including(name)
        return strike.force.loads[name] if strike else Load("bomber")

    def is_stealthy(self, name: UnitId) -> bool:
        strike = self.strikes.including(name)
        return strike is None or strike.force.stealth

    def _leg(self, force: Force) -> tuple[Path, Raid | None]:
        """To the best target, or else home."""
        key = tuple(force.loads.items()), force.stealth, force.track
        if key not in self._legs:
            raid = None if force.attacks else self._raid(force)
            self._legs[key] = raid.path if raid else self._way_home(force), raid
        return self._legs[key]

    def _raid(self, force: Force) -> Raid | None:
        if not (self._outlook.state.active or force.track):
            strike = self.strikes.including(*force.units)
            if strike and strike.force == force and self.strikes.raids.is_legal(*strike):
                return strike.raid
        return self.strikes.raids.best(force)

    def _way_home(self, force: Force) -> Path:
        """To another airfield only if its own is out of reach."""
        outlook, skies = self._outlook, self.strikes.raids.skies
        homes = skies.homes(force)

        def cost(end: tuple[str, int]) -> tuple[bool, int]:
            own = end in homes or (homes[1:] and any(end[0] == place for place, _ in homes))
            return not own, outlook.sea.distance(force.hex, end[0]) + end[1]

        for place, beyond in sorted(
            flying.Pilot(outlook.setup, outlook.state, force).ends, key=cost
        ):
            if (path := skies.route(force.hex, place, force.left - beyond)) is not None:
                return path
        return ()

    def command(self, about: commands.Command, options: Sequence[Any]) -> Option:
        force, squadrons = about.force, self._outlook.state.squadrons
        if about.path is not None and (volley := gunnery.best(self._outlook, force, options)):
            return volley.choice
        path, raid = self._leg(force)
        if raid and not path and raid.choice in options:
            return raid.choice
        onward = [verb for verb in (MOVE, PAUSE) if verb in options]
        landings = [each for each in options if each[0] in ("land", "drop")]
        homes = [squadrons[name].base for name in force.units]
        landings.sort(key=lambda landing: (landing[1] not in homes, landing[0] != "drop"))
        wish: Option = (*(onward if path else ()), *landings, *onward, *options)[0]
        return wish

    def course(self, about: commands.Course, options: Sequence[str]) -> str:
        """Follows the planned leg. A stack that has left that is planned for afresh."""
        path, done = self._leg(about.force)[0], len(about.path)
        if path[:done] != about.path:
            path, done = self._leg(flying.flown(about.force, about.path))[0], 0
        if (wish := (*path, HALT)[done]) in options:
            return wish
        places, end = [each for each in options if each != HALT], (about.force.hex, *path)[-1]
        return min(places, key=lambda place: self._outlook.sea.distance(place, end))

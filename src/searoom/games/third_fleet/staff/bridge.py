"""The orders for ships and submarines."""

from collections.abc import Sequence
from functools import cached_property

from searoom.engine import Option
from searoom.games.third_fleet.rules import action, commands, groups, sailing, targets, victory
from searoom.games.third_fleet.rules.commands import DOCK, FINISH, FULL_SPEED, HALT, MOVE, UNLOAD
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.staff import gunnery, parties
from searoom.games.third_fleet.staff.navigation import Leg, Navigator
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import Force, UnitId, Units

SOONER = 0.85
"""An attack before moving is preferred if it is worth this share of the one after."""


class Bridge:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._plans: dict[tuple[Units, Hex, int, bool, bool], tuple[Navigator, Leg]] = {}

    @cached_property
    def misgrouped(self) -> Units:
        return parties.misgrouped(self._outlook)

    def group_ship(self, chosen: Units, options: Sequence[str]) -> str:
        party = parties.party_of(self._outlook, chosen[0]) if chosen else self.misgrouped
        return next(filter(options.__contains__, party), options[0])

    def activate(self, options: Sequence[str]) -> str:
        """Goes once down the list, convoys first so that their escorts can come to them."""
        outlook, acted = self._outlook, self._outlook.state.acted
        regroups = action.REGROUP in options
        if regroups and not acted and self.misgrouped:
            return action.REGROUP
        latest = max([number for _, number in acted.values()], default=0)
        last = tuple([name for name, (_, number) in acted.items() if number == latest])
        forces = [self._stack(name, options) for name in options if name in outlook.state.vessels]
        passed = self._rank(last) if last else (False, -1)
        for units in sorted(dict.fromkeys(forces), key=self._rank):
            if self._rank(units) > passed and self._has_work(units):
                return units[0]
        return action.REGROUP if regroups and self.misgrouped else action.DONE

    def _rank(self, units: Units) -> tuple[bool, int]:
        setup = self._outlook.setup
        roster = setup.rosters[self._outlook.seat][self._outlook.state.arm or "surface"]
        return not any(map(setup.objectives.get, units)), min(map(roster.index, units))

    def _stack(self, first: UnitId, free: Sequence[str]) -> Units:
        outlook, vessels = self._outlook, self._outlook.state.vessels
        if group := vessels[first].group:
            return groups.members(outlook.state, outlook.seat, group)
        party = (first,) if vessels[first].boat else parties.party_of(outlook, first)
        return tuple([name for name in party if name in free and not vessels[name].group])

    def _has_work(self, units: Units) -> bool:
        setup, state = self._outlook.setup, self._outlook.state
        force = sailing.muster(setup, state, units)
        return bool(
            self._plan(force)[1].path
            or self.unloading(force)
            or (self._docks(force) and sailing.can_dock(setup, state, force))
            or gunnery.best(self._outlook, force, targets.choices(setup, state, force))
        )

    def _plan(self, force: Force) -> tuple[Navigator, Leg]:
        key = force.units, force.hex, force.left, force.under_way, force.full_speed
        if key not in self._plans:
            navigator = Navigator(self._outlook, force)
            self._plans[key] = navigator, navigator.leg()
        return self._plans[key]

    def _at_the_start(self, force: Force) -> Force:
        """The force as it was before the leg that is being plotted."""
        setup, state = self._outlook.setup, self._outlook.state
        return state.active or sailing.muster(setup, state, force.units)

    def _docks(self, force: Force) -> bool:
        errand = self._plan(self._at_the_start(force))[0].errand
        return bool(errand and errand.docks and force.hex in errand.goals)

    def unloading(self, force: Force) -> list[UnitId]:
        """Ships wait off a beach whose guns have yet to be silenced, until the last turn."""
        outlook, setup, state = self._outlook, self._outlook.setup, self._outlook.state
        found = []
        for ship in sailing.unloadable(setup, force, force.hex):
            primary = setup.objectives[ship][force.hex][1]
            full = setup.vessels[ship].cargo[state.vessels[ship].side]
            if primary:
                ready = victory.cargo(setup, state, ship, force.hex) == full or outlook.turns == 1
            else:
                goals = outlook.destination(ship)
                ready = force.hex in goals or not goals or outlook.turns == 1
            found += [ship] * ready
        return found

    def command(self, about: commands.Command, options: Sequence[Option]) -> Option:
        force = about.force
        if UNLOAD in options and (self.unloading(force) or options == [UNLOAD]):
            return UNLOAD
        volley = gunnery.best(self._outlook, force, options)
        if about.path is None:
            leg = self._plan(force)[1]
            verb = FULL_SPEED if leg.full_speed else MOVE
            if leg.path and verb in options and not (volley and _fires_first(force, volley, leg)):
                return verb
        if volley:
            return volley.choice
        if DOCK in options and self._docks(force):
            return DOCK
        return next(filter(options.__contains__, (FINISH, MOVE, commands.PAUSE)), options[0])

    def course(self, about: commands.Course, options: Sequence[str]) -> str:
        """Follows the planned leg. A force that has left that is planned for afresh."""
        path, done = self._plan(self._at_the_start(about.force))[1].path, len(about.path)
        ahead = path[done:] if path[:done] == about.path else None
        if ahead is None or (*ahead, HALT)[0] not in options:
            ahead = self._plan(about.force)[1].path
        return next(filter(options.__contains__, (*ahead[:1], HALT)), options[0])


def _fires_first(force: Force, volley: gunnery.Volley, leg: Leg) -> bool:
    if force.under_way:
        return False
    if leg.volley is None:
        return True
    both = force.arm == "surface" and not force.attacks and volley.choice[0] != leg.volley.choice[0]
    return both or volley.gain >= SOONER * leg.volley.gain

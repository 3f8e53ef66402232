"""24.4 and 24.5: flying a strike across the Display, and shooting at one."""

from collections.abc import Sequence

from searoom.engine import Option
from searoom.games.task_force.rules.air_attacks import FREE_ROUNDS, LEAVE, DeclareAttack, Sky
from searoom.games.task_force.rules.combat import HOLD
from searoom.games.task_force.rules.display import ADJACENT, Arc
from searoom.games.task_force.rules.dogfights import ShareAirDamage
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.staff.doctrine import flak
from searoom.games.task_force.staff.doctrine.runs import (
    FRESH,
    IN_THE_ARC,
    Flight,
    Flown,
    Run,
    punch,
)
from searoom.games.task_force.staff.targets import Seen, target
from searoom.games.task_force.state import SquadronId

USUAL_FLIGHT = 3
"""The first squadron to enter is taken to lead this many, since the rest are not yet placed."""
HOPELESS = 0.3
"""A flight turns back if it can expect less than this share of what the attack would cost."""


class Pilot:
    """The choices of a strike in one phase. The armed squadrons keep together."""

    def __init__(self, setup: Setup, sky: Sky, seen: Seen, flown: Flown) -> None:
        self._setup, self._sky, self._seen, self._flown = setup, sky, seen, flown
        self._layout = dict(sky.layout)
        self._arcs = {name: arc for arc, name in sky.squadrons}
        self._armed = [name for name in self._arcs if name not in sky.expended]
        ships = {arc: target(setup, name, seen) for arc, name in sky.layout}
        self._guns = flak.batteries(ships, [a for a, ship in sky.layout if ship in sky.area_spent])

    def steer(self, options: Sequence[Arc]) -> Arc:
        """Follow the squadron ahead, or lead the way to the best target, or leave."""
        name, arcs = self._sky.ship, tuple([arc for arc in options if arc != LEAVE])
        if name not in self._sky.expended:
            ahead = self._armed[: self._armed.index(name)] if name in self._arcs else self._armed
            if ahead and self._arcs[ahead[-1]] in arcs:
                return self._arcs[ahead[-1]]
            names = self._beside(name) if name in self._arcs else [name] * USUAL_FLIGHT
            if run := self._onward(names, arcs, self._sky.round):
                return run.route.arcs[0]
        return LEAVE if LEAVE in options else flak.way_out(self._guns, arcs)

    def jams(self) -> bool:
        """24.54: when no later phase of the way in promises heavier fire than this one."""
        names = self._armed or list(self._arcs)
        arc = self._arcs[names[0]]
        now, later = flak.fire(self._guns, arc)
        now += len(self._sky.cap) / 2 * (self._sky.round == 1)
        if not now or not self._armed:
            return now > 0
        routes = {**flak.routes(later, ADJACENT[arc]), arc: flak.HERE}
        run = self._flight(names).best_run(self._layout, self._seen, routes)
        return run is None or now >= max(run.route.phases, default=0)

    def declare(self, about: DeclareAttack, options: Sequence[Option]) -> Option:
        """Attack here, or from afar, unless flying on promises more."""
        name, seen = about.ship, self._seen
        arc, declared = self._arcs[name], [run[0] for run in about.declared]
        waiting = [other for other in self._beside(name) if other not in declared]
        choices = []
        if ship := self._layout.get(arc):
            joined = [run[0] for run in about.declared if run[2] == ship]
            run = self._flight(joined + waiting).run(ship, seen, IN_THE_ARC)
            together = min(len(joined + waiting), max(run.together, len(joined) + 1))
            own = self._flight([name]).run(ship, seen, IN_THE_ARC, together=together)
            if joined and (len(joined) < run.together or len(waiting) == 1):
                return own.ordnance, ship
            if not joined and self._is_worthwhile(run):
                choices.append(run._replace(ordnance=own.ordnance))
        alone, aircraft = self._flight([name]), self._setup.aircraft
        volley = sum([aircraft[other].long_range_asm for other in self._beside(name)])
        for far in self._layout.values():
            if ("long_range_asm", far) in options:
                choices.append(alone.run(far, seen, ("long_range_asm",), together=volley))
        best = max([run for run in choices if run.gain], key=lambda r: r.profit, default=None)
        if best is None:
            return HOLD
        onward = self._onward(waiting, ADJACENT[arc], about.round + 1)
        return HOLD if onward and onward.profit > best.profit else (best.ordnance, best.ship)

    def _onward(self, names: list[SquadronId], firsts: tuple[Arc, ...], number: int) -> Run | None:
        """The best attack that is worth making, from a move in round `number` onwards."""
        routes = {
            arc: route
            for arc, route in flak.routes(self._guns, firsts).items()
            if number + len(route.arcs) - 1 <= FREE_ROUNDS
        }
        run = self._flight(names).best_run(self._layout, self._seen, routes)
        return run if run and self._is_worthwhile(run) else None

    def _is_worthwhile(self, run: Run) -> bool:
        return bool(self._setup.drill) or run.gain > HOPELESS * run.cost

    def _beside(self, name: SquadronId) -> list[SquadronId]:
        return [other for other in self._armed if self._arcs[other] == self._arcs[name]]

    def _flight(self, names: list[SquadronId]) -> Flight:
        return Flight(self._setup, names, [*self._arcs, *names], self._flown, self._sky.night)


def flak_target(setup: Setup, sky: Sky, near: Sequence[SquadronId], flown: Flown) -> SquadronId:
    """The most dangerous of the armed squadrons; or else the one nearest elimination."""
    if armed := [name for name in near if name not in sky.expended]:
        return deadliest(setup, armed, flown)
    return min(near, key=lambda name: _strength_left(setup, name, flown))


def deadliest(setup: Setup, names: Sequence[SquadronId], flown: Flown) -> SquadronId:
    return max(names, key=lambda name: punch(setup, name, flown))


def share_damage(
    setup: Setup, about: ShareAirDamage, names: Sequence[SquadronId], flown: Flown
) -> SquadronId:
    """26.11: an odd point is only temporary. An even one goes where most strength is left."""

    def pain(name: SquadronId) -> tuple[int, int, int]:
        taken = about.shared.count(name)
        return taken % 2, taken // 2 - _strength_left(setup, name, flown), taken

    return min(names, key=pain)


def _strength_left(setup: Setup, name: SquadronId, flown: Flown) -> int:
    return setup.aircraft[name].strength - flown.get(name, FRESH).permanent

"""One side's reading of the board: the forces on it, where they are bound and what they can do."""

from functools import cache, cached_property
from typing import Literal, NamedTuple

from searoom.engine import Seat
from searoom.games.third_fleet.data.scenario import Infiltrate
from searoom.games.third_fleet.events import Target
from searoom.games.third_fleet.rules import airfields, ammunition, detection, dice, groups, values
from searoom.games.third_fleet.rules import battle as procedure
from searoom.games.third_fleet.rules.targets import MOST_HUNTERS
from searoom.games.third_fleet.sea import Hex, Path
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.staff import forecasts, passages
from searoom.games.third_fleet.staff.passages import FAR, Goals
from searoom.games.third_fleet.staff.stakes import Stakes
from searoom.games.third_fleet.state import State, UnitId, Units

MISSILES_ARRIVE = 0.6
"""Allows for the targeting die."""


class Body(NamedTuple):
    """A boat or a stack of ships, summed up for rough estimates."""

    units: Units
    hex: Hex
    boat: bool
    marked: bool
    docked: bool
    speed: int
    stake: float
    softest: Target
    formation: int
    """The modifier to its defence rolls."""
    anti_air: int
    asw: int
    torpedo: int
    missiles: int
    range: int

    @property
    def name(self) -> str:
        """As a target."""
        return self.units[0] if self.boat else self.hex


class Blow(NamedTuple):
    gain: float
    reach: int


class Outlook(Stakes):
    def __init__(self, setup: Setup, state: State, seat: Seat) -> None:
        super().__init__(setup, state)
        self.seat, self.enemy, self.sea = seat, setup.enemy[seat], setup.sea
        self._bodies: dict[Units, Body] = {}
        self._destinations: dict[UnitId, Goals] = {}
        self._landfalls: dict[Seat, dict[UnitId, Goals]] = {}

    @cached_property
    def forces(self) -> dict[Seat, list[Units]]:
        """Each boat, and the ships of each hex: those docked apart from those at sea."""
        found: dict[Seat, dict[object, Units]] = {seat: {} for seat in self.setup.seats}
        for name, vessel in self.state.vessels.items():
            key, own = name if vessel.boat else (vessel.hex, vessel.docked), found[vessel.seat]
            own[key] = (*own.get(key, ()), name)
        return {seat: list(own.values()) for seat, own in found.items()}

    @cached_property
    def enemies(self) -> list[Body]:
        return [self.body(units) for units in self.forces[self.enemy]]

    @cached_property
    def friends(self) -> list[Body]:
        return [self.body(units) for units in self.forces[self.seat]]

    def speed(self, name: UnitId) -> int:
        return values.movement(self.setup, self.state, name)

    def has(self, name: UnitId, row: str) -> bool:
        return ammunition.left(self.setup, self.state, name, row) > 0

    def body(self, units: Units) -> Body:
        if (body := self._bodies.get(units)) is None:
            body = self._bodies[units] = self._sum_up(units)
        return body

    def _sum_up(self, units: Units) -> Body:
        setup, state, first = self.setup, self.state, self.state.vessels[units[0]]
        area, close, torpedo, asw, missiles = 0, 0, 0, [], []
        for name in units:
            card, side = setup.vessels[name], state.vessels[name].side
            area, close = area + values.area(setup, state, name), max(close, card.close[side])
            if self.has(name, values.asw_row(state, name)):
                asw.append(card.asw[side])
                torpedo += card.torpedo[side]
            if card.ssm and self.has(name, "ssm"):
                missiles.append((card.ssm.value[side], card.ssm.range))
        prey = max(units, key=lambda name: self.of(name) / setup.vessels[name].defence ** 2)
        formation, damaged = groups.formation(setup, units), state.vessels[prey].damaged
        return Body(
            units,
            first.hex,
            first.boat,
            bool(first.marker),
            first.docked,
            min(map(self.speed, units)),
            sum(map(self.of, units)),
            Target(prey, setup.vessels[prey].defence, damaged),
            _grouping(formation),
            area + close * min(len(units), 2),
            sum(sorted(asw)[-MOST_HUNTERS["surface"] :]),
            torpedo,
            sum([points for points, _ in missiles]),
            max(missiles, default=(0, 0))[1],
        )

    def blow(self, by: Body, at: Body) -> Blow:
        """Roughly, the best attack that one force has on another once it is in reach."""
        if at.docked or not (by.asw if at.boat else by.torpedo or by.missiles):
            return Blow(0, 1)
        if at.boat:
            return Blow(self._harm(at, by.asw, 0), 1)
        salvo = MISSILES_ARRIVE * self._harm(at, by.missiles, at.anti_air)
        return max(Blow(self._harm(at, by.torpedo, at.asw), 1), Blow(salvo, by.range))

    def _harm(self, body: Body, points: int, defence: int) -> float:
        shield = forecasts.shields(self.setup, defence, body.formation)
        return points and forecasts.harm(self, body.softest, points, 0, shield)

    @staticmethod
    def sighting(one: Body, other: Body) -> int:
        """The range at which either can find the other."""
        return detection.LIMITED if one.boat or other.boat else detection.EXTENDED

    def is_under_bombers(self, body: Body) -> bool:
        """Whether it is detected, and enemy aircraft that can bomb ships are in range."""
        return (
            body.marked
            and not body.boat
            and any(self.sea.distance(base, body.hex) <= far for base, far in self._bomber_bases)
        )

    @cached_property
    def _bomber_bases(self) -> list[tuple[Hex, int]]:
        setup, state = self.setup, self.state
        return [
            (
                airfields.hex_of(setup, state, base),
                card.move // 2 - airfields.distance_of(setup, base),
            )
            for base, units in airfields.ready(setup, state, self.enemy).items()
            for card in map(setup.aircraft.__getitem__, units)
            if card.bomb[0] and card.type != "BMB" and not setup.scenario.strategic_air_only
        ]

    def moves(self, name: UnitId) -> int:
        """How many more times a vessel can move, with a move that is under way."""
        state, vessel = self.state, self.state.vessels[name]
        segment = vessel.seat, "submarine" if vessel.boat else "surface"
        if state.arm and segment == state.segments[-1]:
            return self.turns - (name in state.acted and not state.active)
        return self.turns - (segment in state.segments)

    def can_reach(self, name: UnitId, goals: Goals) -> bool:
        far = passages.steps(self.sea, goals).get(self.state.vessels[name].hex, FAR)
        return far <= self.speed(name) * self.moves(name)

    def destination(self, name: UnitId) -> Goals:
        """Of either side's vessel: the best objectives that it can reach in time."""
        if (goals := self._destinations.get(name)) is None:
            goals = self._destinations[name] = self._destination(name)
        return goals

    def _destination(self, name: UnitId) -> Goals:
        vessel, objectives = self.state.vessels[name], self.setup.objectives[name]
        if vessel.boat and not objectives:
            if vessel.seat not in self._landfalls:
                self._landfalls[vessel.seat] = self._share_landfalls(vessel.seat)
            return self._landfalls[vessel.seat].get(name, ())
        for wanted in (True, False) * bool(objectives):
            goals = tuple([place for place, (_, best) in objectives.items() if best == wanted])
            if goals and self.can_reach(name, goals):
                return goals
        return ()

    def landfalls(self, seat: Seat) -> dict[Goals, int]:
        """The places where a side's boats can still score, with the points."""
        return {
            self.setup.places[place]: term.points
            for term in self.setup.terms(Infiltrate)
            for place in term.at
            if term.seat == seat and place not in self.state.awards
        }

    def _share_landfalls(self, seat: Seat) -> dict[UnitId, Goals]:
        """The quickest passages first. A place that the enemy is sitting in comes last."""
        vessels, found = self.state.vessels, dict[UnitId, Goals]()
        trips = [
            (
                any(v.seat != seat and v.hex in goals for v in vessels.values()),
                passages.steps(self.sea, goals)[boat.hex] / self.speed(name),
                name,
                goals,
            )
            for goals in self.landfalls(seat)
            for name, boat in vessels.items()
            if boat.boat and boat.seat == seat and self.can_reach(name, goals)
        ]
        for *_, name, goals in sorted(trips):
            if name not in found and goals not in found.values():
                found[name] = goals
        return found

    def bound_for(self, units: Units) -> Goals:
        """Where the most valuable of them that has an objective is going."""
        bound = [name for name in units if self.destination(name)]
        return self.destination(max(bound, key=self.of)) if bound else ()

    def voyage(self, body: Body) -> Path:
        """Its own hex, and then the way to its objective if it has one."""
        goals = self.bound_for(body.units)
        return passages.route(self.sea, body.hex, goals) if goals else (body.hex,)


@cache
def _grouping(formation: Literal["", "group", "force"]) -> int:
    battle = procedure.Battle("ssm", "", 0, (Target("", 1, formation=formation),))
    return dice.total(procedure.defence_modifiers(battle, {"": 1}))

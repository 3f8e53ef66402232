"""Where an active force could go, by which way, and what it could attack from there."""

from collections.abc import Iterable
from functools import cached_property
from heapq import heappop, heappush
from math import dist

from msgspec.structs import replace

from searoom.games.third_fleet.events import Attack
from searoom.games.third_fleet.rules import (
    assessment,
    cap,
    flying,
    sailing,
    targets,
    values,
    weapons,
)
from searoom.games.third_fleet.rules.targets import Choice
from searoom.games.third_fleet.sea import Hex, Path
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.staff import forecasts
from searoom.games.third_fleet.staff.stakes import Stakes
from searoom.games.third_fleet.state import Force, State

DETOUR = 4
"""The extra hexes that it is worth flying to avoid one under CAP or SAMs."""


class Reach:
    def __init__(self, setup: Setup, state: State, force: Force) -> None:
        self._setup, self._state, self.force = setup, state, force
        self.flies = force.arm == "air"

    @cached_property
    def pilot(self) -> flying.Pilot:
        return flying.Pilot(self._setup, self._state, self.force)

    @cached_property
    def _helm(self) -> sailing.Helm:
        return sailing.Helm(self._setup, self._state, self.force)

    @cached_property
    def steps(self) -> dict[Hex, int]:
        """The hexes in which a leg could end, with how far away each is. The nearest are first."""
        force, sea = self.force, self._setup.sea
        if not self.flies:
            ways = self._voyages(force).items()
            ends = {h: len(f.track) - len(force.track) for h, f in ways if self._helm.can_halt(h)}
            return dict(sorted(ends.items(), key=lambda end: end[1]))
        home, found, before = sea.discs(self.pilot.ends), dict[Hex, int](), 0
        for flown, disc in enumerate(sea.discs(((force.hex, 0),))[: force.left + 1]):
            ring = disc & ~before & home[min(force.left - flown, len(home) - 1)]
            found |= dict.fromkeys(sea.bits.places(ring), flown)
            before = disc
        return found

    def _voyages(self, start: Force) -> dict[Hex, Force]:
        """The force as it would be in each hex, having left the fewest mined hexes."""
        heap: list[tuple[tuple[int, int], Path, Force]] = [((0, 0), (), start)]
        found, seen = dict[Hex, Force](), set()
        while heap:
            (mined, _), _, force = heappop(heap)
            if (force.hex, force.left) in seen:
                continue
            seen.add((force.hex, force.left))
            found.setdefault(force.hex, force)
            risk = mined + (force.hex in self._state.mines)
            for place in (
                () if force.halted else self._helm.onward(force.hex, force.left, not force.track)
            ):
                after = self._helm.after(force, place)
                heappush(heap, ((risk, -after.left), after.track, after))
        return found

    def path(self, waypoints: Iterable[Hex]) -> Path | None:
        """`None` if that is too far."""
        waypoints = list(waypoints)
        if self.flies:
            ways = (self._flight(waypoints, careful) for careful in (True, False))
            return next(
                (way for way in ways if self.pilot.can_return(flying.flown(self.force, way))), None
            )
        force: Force | None = self.force
        for place in waypoints:
            force = force and self._voyages(force).get(place)
        return (
            force.track[len(self.force.track) :]
            if force and self._helm.can_halt(force.hex)
            else None
        )

    @cached_property
    def _dangers(self) -> set[Hex]:
        setup, state, force, sea = self._setup, self._state, self.force, self._setup.sea
        zones = sea.within(cap.interceptors(setup, state, force), cap.RANGE)
        for name, ship in state.vessels.items() if not force.attacks else ():
            if ship.seat != force.seat and values.area(setup, state, name):
                zones |= sea.within(
                    [ship.hex], assessment.LONG_RANGE * setup.vessels[name].long_range
                )
        return set(sea.bits.places(zones))

    def _flight(self, waypoints: list[Hex], careful: bool) -> Path:
        sea, path, here = self._setup.sea, tuple[Hex, ...](), self.force.hex
        dangers = self._dangers if careful else set()
        for goal in waypoints:
            ideal, end, seen = sea.bits.line(here, goal), sea.position(goal), set()
            heap = [(0.0, 0.0, tuple[Hex, ...]())]
            if all(ideal) and dangers.isdisjoint(ideal):
                heap = [(0.0, 0.0, tuple(ideal))]
            while (place := ((leg := (best := heappop(heap))[2]) or (here,))[-1]) != goal:
                for beyond in () if place in seen else sea.neighbours[place]:
                    cost = (
                        best[1]
                        + 1
                        + DETOUR * (beyond in dangers)
                        + dist(sea.position(beyond), end) / 1e6
                    )
                    heappush(heap, (cost + sea.distance(beyond, goal), cost, (*leg, beyond)))
                seen.add(place)
            path, here = path + leg, goal
        return path

    def _at(self, place: Hex) -> Force:
        return (
            self.force
            if place == self.force.hex
            else replace(self.force, hex=place, under_way=True)
        )

    @cached_property
    def approaches(self) -> dict[Choice, list[Hex]]:
        """Every attack that this leg could end in, with its hexes, the nearest first."""
        setup, state, found = self._setup, self._state, dict[Choice, list[Hex]]()
        posts = self._posts()
        for place in self.steps:
            if place in posts and (self.flies or self._helm.can_stop(place)):
                for choice in targets.choices(setup, state, self._at(place)):
                    found.setdefault(choice, []).append(place)
        return found

    def _posts(self) -> set[Hex]:
        """For aircraft, the nearest hex at each range from each target will do."""
        setup, state, force, sea = self._setup, self._state, self.force, self._setup.sea
        if not self.flies:
            return set(self.steps)
        enemy, posts = setup.enemy[force.seat], {force.hex}
        for place in {v.hex for v in state.vessels.values() if v.seat == enemy and v.marker}:
            around = [
                (self.steps[h], far, h) for h, far in sea.around(place).items() if h in self.steps
            ]
            posts.update({far: h for _, far, h in sorted(around, reverse=True)}.values())
        cruisers = [
            weapons.cruise_range(setup, name) for name in force.units if name in setup.cruisers
        ]
        for site in setup.sites_of[enemy].values():
            posts.add(site.hex)
            for most in cruisers[:1]:
                near = (h for h in self.steps if sea.distance(h, site.hex) + site.distance <= most)
                posts.add(next(near, force.hex))
        return posts

    def launch_hex(self, choice: Choice) -> Hex:
        """The nearest of those that promise the most."""
        setup, state, (kind, target) = self._setup, self._state, choice
        stakes, places = Stakes(setup, state), self.approaches[choice]
        if kind != "ssm":
            return places[0]

        def promise(place: Hex) -> float:
            force = self._at(place)
            armoury = weapons.Armoury(setup, state, force, kind, target)
            shots = tuple([shots[0] for name in armoury.firers() if (shots := armoury.shots(name))])
            path = setup.sea.salvo_paths(place, target, not self.flies)[0]
            attack = Attack(kind, force.seat, place, target, target, shots, path)
            return forecasts.expected(stakes, assessment.assess(setup, state, force, attack))

        nearest = {setup.sea.distance(place, target): place for place in reversed(places)}
        return max(sorted(nearest.values(), key=places.index), key=promise)

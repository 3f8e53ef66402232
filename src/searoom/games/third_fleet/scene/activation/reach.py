"""Where an active force could go, by which way, and what it could attack from there."""

from collections.abc import Iterable
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise

from msgspec.structs import replace

from searoom.games.third_fleet.rules import (
    flying,
    sailing,
    targets,
    weapons,
)
from searoom.games.third_fleet.rules.targets import Choice
from searoom.games.third_fleet.sea import Hex, Path
from searoom.games.third_fleet.staff import gunnery
from searoom.games.third_fleet.staff.air.skies import Skies
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import Force


class Reach:
    def __init__(self, outlook: Outlook, force: Force) -> None:
        self._outlook, self._setup, self._state = outlook, outlook.setup, outlook.state
        self.force, self.flies, self.skies = force, force.arm == "air", Skies(outlook)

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
            return self._flight(waypoints)
        force: Force | None = self.force
        for place in waypoints:
            force = force and self._voyages(force).get(place)
        return (
            force.track[len(self.force.track) :]
            if force and self._helm.can_halt(force.hex)
            else None
        )

    def _flight(self, waypoints: list[Hex]) -> Path | None:
        """Each leg takes what range the later ones can spare, to go round CAP and SAMs."""
        sea, force, path = self._setup.sea, self.force, tuple[Hex, ...]()
        legs = list(pairwise([force.hex, *waypoints]))
        least = [sea.flight(start, ((end, 0),)) for start, end in legs]
        spare = force.left - sum(least) - self.pilot.way_home([force.hex, *waypoints][-1])
        for (start, end), steps in zip(legs, least, strict=True):
            if spare < 0 or (leg := self.skies.route(start, end, steps + spare)) is None:
                return None
            path, spare = path + leg, spare + steps - len(leg)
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

    def best(self, choices: Iterable[Choice]) -> tuple[Choice, Hex] | None:
        """The attack that promises the most, and the nearest such hex to make it from."""
        sea, tried = self._setup.sea, []
        for choice in choices:
            target = weapons.hex_of(self._setup, self._state, choice[1])
            places = self.approaches[choice][: None if choice[0] == "ssm" else 1]
            nearest = {sea.distance(place, target): place for place in reversed(places)}
            tried += [(choice, place) for place in places if place in nearest.values()]
        return max(
            tried,
            key=lambda each: gunnery.appraise(self._outlook, self._at(each[1]), each[0]),
            default=None,
        )

"""Flight paths that keep clear of SAMs and CAP."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from math import prod

from searoom.games.harpoon.rules.air_search import Picket
from searoom.games.harpoon.rules.flight_paths import Route
from searoom.games.harpoon.sea import FARTHEST, Hex, Path
from searoom.games.harpoon.staff.chances import rolled
from searoom.games.harpoon.staff.outlook import Outlook

CAP_MISSES = 0.1
WORTH_A_DETOUR = 0.05
DETOUR = 100
"""How many hexes are flown to avoid a certain hit."""


def peril(watcher: Picket, distance: int) -> float:
    """The chance that a picket hits an aircraft at this range."""
    sams = rolled("long_sam", watcher.battery(distance))[0]
    return 1 - sams * CAP_MISSES ** len(watcher.fighters(distance))


class Skies:
    def __init__(self, outlook: Outlook) -> None:
        self._sea = sea = outlook.setup.sea
        self._perils: dict[Hex, list[tuple[int, float]]] = {}
        for number, (watcher, chance) in enumerate(outlook.pickets):
            perils = [chance * peril(watcher, distance) for distance in range(FARTHEST + 1)]
            for place, distance in sea.around(watcher.hex).items():
                if perils[distance]:
                    self._perils.setdefault(place, []).append((number, perils[distance]))
        self.risks = {
            place: 1 - prod([1 - chance for _, chance in perils])
            for place, perils in self._perils.items()
        }
        """The chance of being hit, in each hex that has one."""

    def danger(self, path: Iterable[Hex]) -> float:
        """Each picket fires once, where it does best."""
        worst: dict[int, float] = {}
        for place in path:
            for number, chance in self._perils.get(place, ()):
                worst[number] = max(chance, worst.get(number, 0.0))
        return sum(worst.values())

    def approach(self, start: Hex, end: Hex) -> float:
        """The least chance of being hit before reaching a hex."""
        if self._sea.distance(start, end) < 2:
            return 0.0
        ways = self._sea.neighbours[start], self._sea.neighbours[end]
        return max([min([self.risks.get(place, 0.0) for place in way]) for way in ways])

    def launch_hex(self, start: Hex, options: Sequence[Hex]) -> Hex:
        air = self._sea.open_air
        return min(options, key=lambda place: round(self.danger(air.leg(start, place)), 1))

    def threatens(self, route: Route) -> bool:
        """Whether going direct from here is worth a second thought."""
        direct = self._sea.sky.leg(_head(route), route.end)
        return self.danger(direct[:-1]) > WORTH_A_DETOUR

    def waypoint(self, route: Route, options: Sequence[Hex]) -> Hex | None:
        """The farthest turn that can be made on the safest way, if that beats going direct."""
        here, leg = _head(route), self._sea.sky.leg
        way = self._safest(here, route.end, frozenset(options), route.left)[:-1]
        direct, detour = (self.danger(route.path + w) for w in (leg(here, route.end)[:-1], way))
        if not way or detour > direct - WORTH_A_DETOUR:
            return None
        turns = (
            h for n, h in enumerate(way, 1) if self.danger(leg(here, h)) <= self.danger(way[:n])
        )
        return [*turns][-1]

    def least_detour(self, route: Route, options: Sequence[Hex]) -> Hex:
        here, distance = _head(route), self._sea.distance
        return min(options, key=lambda place: distance(here, place) + distance(place, route.end))

    def _safest(self, start: Hex, end: Hex, allowed: frozenset[Hex], most: int | None) -> Path:
        """By A*. It is empty if no way is found within `most` hexes."""
        sea, seen = self._sea, {start}
        edge: list[tuple[float, int, float, Hex, Path]] = [(0.0, 0, 0.0, start, ())]
        while edge:
            _, _, cost, place, path = heappop(edge)
            if end in sea.neighbours[place]:
                return (*path, end)
            for onward in sea.neighbours[place]:
                if onward in allowed and onward not in seen:
                    left = sea.distance(onward, end)
                    if most is None or len(path) + left < most:
                        seen.add(onward)
                        paid = cost + 1 + DETOUR * self.risks.get(onward, 0.0)
                        heappush(edge, (paid + left, left, paid, onward, (*path, onward)))
        return ()


def _head(route: Route) -> Hex:
    return route.path[-1] if route.path else route.origin

"""Flight paths that keep clear of SAMs and CAP."""

from collections.abc import Iterable, Sequence

from searoom.games.harpoon.rules.air_search import Picket
from searoom.games.harpoon.rules.flight_paths import Route
from searoom.games.harpoon.sea import FARTHEST, Hex
from searoom.games.harpoon.staff.chances import rolled
from searoom.games.harpoon.staff.outlook import Outlook

CAP_MISSES = 0.1
WORTH_A_DETOUR = 0.05
WAYPOINTS_TRIED = 24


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

    def danger(self, path: Iterable[Hex]) -> float:
        """Each picket fires once, where it does best."""
        worst: dict[int, float] = {}
        for place in path:
            for number, chance in self._perils.get(place, ()):
                worst[number] = max(chance, worst.get(number, 0.0))
        return sum(worst.values())

    def launch_hex(self, start: Hex, options: Sequence[Hex]) -> Hex:
        air = self._sea.open_air
        return min(options, key=lambda place: round(self.danger(air.leg(start, place)), 1))

    def waypoint(self, route: Route, options: Sequence[Hex]) -> Hex | None:
        """One that makes the flight safer than going direct."""
        sea, here = self._sea, (route.origin, *route.path)[-1]
        if not (direct := self.threatens(route)):
            return None
        berth = FARTHEST + 2
        wide = [place for place in options if sea.distance(place, route.end) == berth] or options

        def danger(place: Hex) -> float:
            return self._flown(route, sea.sky.leg(here, place) + sea.sky.leg(place, route.end))

        best = min(wide[:: 1 + len(wide) // (2 * WAYPOINTS_TRIED)], key=danger)
        return best if danger(best) < direct - WORTH_A_DETOUR else None

    def threatens(self, route: Route) -> float:
        """The danger of going direct, if it is worth a thought."""
        here = (route.origin, *route.path)[-1]
        danger = self._flown(route, self._sea.sky.leg(here, route.end))
        return danger if danger > WORTH_A_DETOUR and not route.path else 0.0

    def _flown(self, route: Route, onward: tuple[Hex, ...]) -> float:
        return self.danger((route.path + onward)[:-1])

"""Routes by air, round the enemy's CAP and SAMs, and the risk of those that cannot be avoided."""

from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from searoom.games.third_fleet.rules import airfields, cap, values
from searoom.games.third_fleet.rules.assessment import LONG_RANGE
from searoom.games.third_fleet.sea import Hex, Path
from searoom.games.third_fleet.staff import forecasts
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import Force, Units, without


class Meeting(NamedTuple):
    loss: float
    """What the stack is expected to lose, less what the CAP does."""
    stopped: float
    """The chance that the stack goes no farther."""
    missions: tuple[Hex, ...]


class Skies:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._sea = outlook, outlook.sea

    @cached_property
    def patrols(self) -> dict[Hex, Units]:
        """The enemy's CAP that has fighters."""
        outlook = self._outlook
        nobody = Force(outlook.seat, "air", (), "", 0, 0)
        return cap.interceptors(outlook.setup, outlook.state, nobody)

    @cached_property
    def _fighters(self) -> list[int]:
        return [self._sea.within([place], cap.RANGE) for place in self.patrols]

    @cached_property
    def _batteries(self) -> list[int]:
        setup, state = self._outlook.setup, self._outlook.state
        covers = dict.fromkeys(
            (ship.hex, LONG_RANGE * setup.vessels[name].long_range)
            for name, ship in state.vessels.items()
            if ship.seat == self._outlook.enemy and values.area(setup, state, name)
        )
        return [self._sea.within([place], radius) for place, radius in covers]

    def route(self, start: Hex, end: Hex, most: int) -> Path | None:
        """The safest way of at most so many hexes. Cover that lies over either end is ignored."""
        bits, sea = self._sea.bits, self._sea
        if sea.distance(start, end) > most:
            return None
        ends, line = bits.bit[start] | bits.bit[end], bits.line(start, end)
        for hazards in (self._fighters + self._batteries, self._fighters, []):
            shunned = 0
            for hazard in hazards:
                shunned |= 0 if hazard & ends else hazard
            if all(line) and not bits.mask(line) & shunned:
                return tuple(line)
            discs = bits.discs(bits.bit[end], sea.sky & ~shunned, most, bits.bit[start])
            if discs[-1] & bits.bit[start]:
                path = [start]
                for disc in reversed(discs[:-1]):
                    path.append(next(h for h in sea.neighbours[path[-1]] if bits.bit[h] & disc))
                return tuple(path[1:])
        return None

    def gauntlet(self, force: Force, path: Path) -> tuple[float, float]:
        """The chance of getting past the CAP on this way, and the loss to be expected."""
        through, loss = 1.0, 0.0
        waiting = {at: units for at, units in self.patrols.items() if at not in force.engaged_by}
        while meetings := _meetings(self._outlook, force, (force.hex, *path), waiting):
            worst = max(meetings, key=lambda each: each.loss + each.stopped)
            loss, through = loss + through * max(worst.loss, 0), through * (1 - worst.stopped)
            waiting = without(waiting, *worst.missions)
        return through, loss

    def homes(self, force: Force) -> tuple[tuple[Hex, int], ...]:
        """Each base of its units, with how far off the map it is."""
        setup, state = self._outlook.setup, self._outlook.state
        bases = dict.fromkeys([state.squadrons[name].base for name in force.units])
        return tuple(
            [(airfields.hex_of(setup, state, b), airfields.distance_of(setup, b)) for b in bases]
        )


def _meetings(
    outlook: Outlook, force: Force, route: Path, missions: dict[Hex, Units]
) -> list[Meeting]:
    """Where the route comes nearest to each mission."""
    places = []
    for around in map(outlook.sea.around, missions):
        near = [place for place in route if 0 < around.get(place, 0) <= cap.RANGE]
        places += sorted(near, key=around.__getitem__)[:1]
    return [meet(outlook, force, place, missions) for place in dict.fromkeys(places)]


def meet(outlook: Outlook, force: Force, place: Hex, missions: dict[Hex, Units]) -> Meeting:
    """All those of the missions that are in range attack a stack in this hex."""
    setup, around = outlook.setup, outlook.sea.around(place)
    near = {at: units for at, units in missions.items() if 0 < around.get(at, 0) <= cap.RANGE}
    fight = cap.dogfight(setup, outlook.state, replace(force, hex=place), near, {})
    (taken, given), (_, stopped) = forecasts.dogfight(setup, fight)
    stack, patrol = (max(map(outlook.of, side)) / 2 for side in (fight.defenders, fight.attackers))
    return Meeting(given * max(stack, 1) - taken * patrol, stopped, tuple(near))

"""Routes by air, round the enemy's CAP and SAMs, and the risk of those that cannot be avoided."""

from functools import cached_property

from msgspec.structs import replace

from searoom.games.third_fleet.rules import airfields, cap, values
from searoom.games.third_fleet.rules.assessment import LONG_RANGE
from searoom.games.third_fleet.sea import Hex, Path
from searoom.games.third_fleet.staff import forecasts
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import Force, Units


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
        outlook, through, loss = self._outlook, 1.0, 0.0
        for mission, units in self.patrols.items():
            around = self._sea.around(mission)
            near = [h for h in (force.hex, *path) if 0 < around.get(h, 0) <= cap.RANGE]
            if near and mission not in force.engaged_by:
                there = replace(force, hex=min(near, key=around.__getitem__))
                cost, sent_home = exchange(outlook, there, {mission: units})
                loss, through = loss + through * max(cost, 0), through * (1 - sent_home)
        return through, loss

    def homes(self, force: Force) -> tuple[tuple[Hex, int], ...]:
        """Each base of its units, with how far off the map it is."""
        setup, state = self._outlook.setup, self._outlook.state
        bases = dict.fromkeys([state.squadrons[name].base for name in force.units])
        return tuple(
            [(airfields.hex_of(setup, state, b), airfields.distance_of(setup, b)) for b in bases]
        )


def exchange(outlook: Outlook, force: Force, missions: dict[Hex, Units]) -> tuple[float, float]:
    """What a stack is expected to lose to CAP on balance, and its chance of being stopped."""
    fight = cap.dogfight(outlook.setup, outlook.state, force, missions, {})
    (lost, killed), (_, sent_home) = forecasts.dogfight(outlook.setup, fight)
    theirs, ours = (max(map(outlook.of, units)) / 2 for units in (fight.defenders, fight.attackers))
    return killed * max(theirs, 1) - lost * ours, sent_home

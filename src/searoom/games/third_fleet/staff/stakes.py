"""What harm to a unit or a site is worth, in victory points now and to come."""

from searoom.games.third_fleet.data.counters import WARPLANES
from searoom.games.third_fleet.rules import victory
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import DESTROYED, SiteId, State, UnitId

FIGHTING = 0.5
"""What a warship with a long war ahead of it is worth beyond its points, as a share of them."""
WOUND = 0.35
"""The share of a unit's points that its first damage is expected to lead to."""
GROUNDING = 0.5
"""For each aircraft that a damaged airfield keeps down."""
LONG_WAR = 6


class Stakes:
    def __init__(self, setup: Setup, state: State) -> None:
        self.setup, self.state = setup, state
        self.turns = setup.scenario.turns - max(state.turn, 1) + 1
        """Those left, with this one."""
        self.future = min(self.turns - 1, LONG_WAR) / LONG_WAR
        """How much is still to be fought for, from 1 down to 0 in the last turn."""
        self._gains: dict[str, tuple[float, ...]] = {}

    def gains(self, name: str) -> tuple[float, ...]:
        """For each effect that an attack can have on a vessel or a site, from none."""
        if (gains := self._gains.get(name)) is None:
            of = self._of_site if name in self.setup.sites else self._of_vessel
            gains = self._gains[name] = of(name)
        return gains

    def of(self, name: UnitId) -> float:
        """Of a unit's loss."""
        if name in self.setup.vessels:
            return self.gains(name)[-1]
        return victory.worth(self.setup, name) + 1.5 * self.future

    def step(self, name: UnitId) -> float:
        """Of one more step of damage to a unit."""
        if name in self.setup.vessels:
            return self.gains(name)[1 + self.state.vessels[name].damaged]
        return self.of(name) * (1 if self.state.squadrons[name].side else WOUND)

    def based(self, base: str) -> list[UnitId]:
        return [name for name, unit in self.state.squadrons.items() if unit.base == base]

    def _of_vessel(self, name: UnitId) -> tuple[float, ...]:
        setup, vessel = self.setup, self.state.vessels[name]
        card, points = setup.vessels[name], float(victory.worth(setup, name))
        if vessel.boat or name in setup.warships:
            points *= 1 + FIGHTING * self.future
        if card.wings:
            points += sum(map(self.of, self.based(name)))
        cargo = card.cargo if setup.objectives[name] else (0, 0)
        wound = (WOUND * (points + cargo[1])) * (0.2 + 0.8 * self.future) + cargo[0] - cargo[1]
        return 0, wound, points + cargo[vessel.side]

    def _of_site(self, name: SiteId) -> tuple[float, ...]:
        setup, state = self.setup, self.state
        level, kind = state.damage.get(name, 0), setup.sites[name].kind
        based = self.based(name) if kind == "airfield" else []
        silenced = self._beachhead(name) if kind == "battery" else 0.0
        silenced += GROUNDING * self.future * sum([1 + self._is_armed(n) for n in based]) / 2
        razed = sum([self.of(n) for n in based if not state.squadrons[n].duty])
        return 0, *[
            victory.raid_points(setup, state, name, min(levels, DESTROYED - level))
            + silenced / (1 + 3 * level)
            + razed * (1 if level + levels >= DESTROYED else 0.1 * levels * self.future)
            for levels in range(1, DESTROYED + 1)
        ]

    def _is_armed(self, name: UnitId) -> bool:
        return self.setup.aircraft[name].type in WARPLANES

    def _beachhead(self, battery: SiteId) -> float:
        """The cargo points that depend on silencing it."""
        setup, site, points = self.setup, self.setup.sites[battery], 0.0
        for name, ship in self.state.vessels.items():
            term, primary = setup.objectives[name].get(site.hex, (None, False))
            if term and primary and term.silence_first and ship.seat != site.seat:
                wait = setup.sea.distance(ship.hex, site.hex) // setup.vessels[name].move[ship.side]
                points += setup.vessels[name].cargo[ship.side] / 2 / (1 + wait) ** 2
        return points

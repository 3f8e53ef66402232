"""24.55 to 24.6: which ship a flight of squadrons should attack, and with what."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from searoom.engine.dice import FACES
from searoom.games.task_force.events import Ordnance
from searoom.games.task_force.rules.air_attacks import ACCURACY, BOMBS, Strike, modifiers
from searoom.games.task_force.rules.combat import margin
from searoom.games.task_force.rules.display import Arc, Layout
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.staff.doctrine.flak import HERE, Route
from searoom.games.task_force.staff.targets import Seen, Target, chance, hit_harm, target
from searoom.games.task_force.state import ShipId, Squadron, SquadronId

type Flown = Mapping[SquadronId, Squadron]
"""What is known of squadrons' damage. One that is not here counts as fresh."""

FRESH = Squadron("")
ALL_FRESH: Flown = frozendict()
IN_THE_ARC: tuple[Ordnance, ...] = ("asm", "bomb", "diffusion")
LOADS = "LMH"
"""Strike Values, from the lightest."""
WEAR = 0.7
"""What a permanent Air Damage Point costs, in victory points."""
LASTING = 0.3
"""The share of the damage from AA fire that is permanent."""
MOST_TOGETHER = 5


class Run(NamedTuple):
    gain: float
    """The points that each squadron can expect to score."""
    cost: float
    """What its damage is expected to cost."""
    ship: ShipId
    ordnance: Ordnance
    together: int
    """How many squadrons should make it at once."""
    route: Route

    @property
    def profit(self) -> float:
        return self.gain - self.cost


class Flight:
    """Armed squadrons that keep together. `company` is every strike squadron on the Display."""

    def __init__(
        self,
        setup: Setup,
        names: Sequence[SquadronId],
        company: Sequence[SquadronId],
        flown: Flown,
        night: bool,
    ) -> None:
        self._setup, self._names = setup, names
        squadrons = {name: flown.get(name, FRESH) for name in names}
        self._strike = Strike("", {}, {}, squadrons, dict.fromkeys(company, ""), {}, 0, night)

    def best_run(self, layout: Layout, seen: Seen, routes: Mapping[Arc, Route]) -> Run | None:
        """The most profitable attack on a ship at the end of one of these routes."""
        runs = [
            self.run(ship, seen, IN_THE_ARC, routes[arc])
            for arc, ship in layout.items()
            if arc in routes
        ]
        return max(runs, key=lambda run: run.profit, default=None)

    def run(
        self,
        name: ShipId,
        seen: Seen,
        loads: Sequence[Ordnance],
        route: Route = HERE,
        together: int = 0,
    ) -> Run:
        """The best attack on one ship, by as many squadrons as is best unless told how many."""
        ship, size = target(self._setup, name, seen), len(self._names)
        typical = sorted(self._names, key=lambda n: self._needs(n, "asm", name, True))[size // 2]
        lost, part = divmod(route.damage / size, 1)
        wear = WEAR * LASTING * route.damage / size
        runs = []
        for ordnance in loads:
            cost = wear + WEAR * _close_defence(ship.aa) * (ordnance in BOMBS)
            needs = {
                combined: self._needs(typical, ordnance, name, combined) - int(lost)
                for combined in (False, True)
            }
            for count in [together] if together else range(1, min(size, MOST_TOGETHER) + 1):
                gain = (1 - part) * _worth(ship, ordnance, needs[count > 1], count)
                gain += part * _worth(ship, ordnance, needs[count > 1] - 1, count)
                runs.append(Run(gain / count, cost, name, ordnance, count, route))
        return max(runs, key=lambda run: (run.gain > 0, run.profit))

    def _needs(self, name: SquadronId, ordnance: Ordnance, ship: ShipId, combined: bool) -> int:
        added = modifiers(self._setup, self._strike, name, ordnance, ship, combined)
        return ACCURACY[ordnance] - sum(added.values())


def punch(setup: Setup, name: SquadronId, flown: Flown) -> int:
    """Ranks squadrons as attackers: the heaviest load, less its damage."""
    squadron = flown.get(name, FRESH)
    return LOADS.index(setup.aircraft[name].strike) - squadron.temporary - squadron.permanent


@cache
def _close_defence(aa: int) -> float:
    """24.57a, 26.11: the permanent points that a bomber can expect."""
    return sum([points // 2 for points in margin(aa + 1)]) / len(FACES)


@lru_cache(maxsize=1 << 13)
def _worth(ship: Target, ordnance: Ordnance, needs: int, squadrons: int) -> float:
    warhead = "systems" if ordnance == "diffusion" else "normal"
    bombs = ordnance in BOMBS
    odds = _hits(needs, bombs, ship.aa if bombs else ship.jamming, squadrons)
    return sum([each * hit_harm(ship, warhead, hits) for hits, each in enumerate(odds) if each])


@cache
def _hits(needs: int, bombs: bool, defence: int, squadrons: int) -> tuple[float, ...]:
    """The chance of each total of hits, through close defence or jamming."""
    if squadrons > 1:
        one, rest = (_hits(needs, bombs, defence, count) for count in (1, squadrons - 1))
        return tuple(np.convolve(one, rest).tolist())
    penalties = [(1, chance(defence)), (0, 1 - chance(defence))]
    if bombs:
        penalties = [(points, 1 / len(FACES)) for points in margin(defence + 1)]
    odds = [0.0] * (max(margin(needs)) + 1)
    for penalty, share in penalties:
        for hits in margin(needs, penalty):
            odds[hits] += share / len(FACES)
    return tuple(odds)

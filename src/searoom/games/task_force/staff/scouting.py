"""Which search tells a Group the most."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from searoom.engine.dice import FACES
from searoom.games.task_force.events import Search
from searoom.games.task_force.rules import searches
from searoom.games.task_force.staff import evidence
from searoom.games.task_force.staff.outlook import SPEED
from searoom.games.task_force.staff.sights import Sights
from searoom.games.task_force.staff.waters import Field

OUT_OF_REACH = 0.5
"""The weight of news from water that the Group cannot strike this turn."""
SUBMARINES = 0.6
"""The weight of news of a submarine to a Task Force, which can do little about it."""
NEXT_DOOR = 0.25
"""The weight of a passive search's word on the megahexes round the one searched."""
GRADE_WORTH = {"precise": 1.0, "accurate": 1.0, "approximate": 0.4, "false": 0.0}


class Sweep(NamedTuple):
    worth: float
    action: str
    megahex: int


NO_SWEEP = Sweep(0.0, "", 0)


class Scout:
    def __init__(self, sights: Sights, suspect: int | None = None) -> None:
        """`suspect` is a megahex worth another look however sure the plot is of it."""
        self._outlook = outlook = sights.outlook
        self._group = group = sights.group
        self._sonar = sights.own.able.sonar
        sequence = outlook.known.fleet.sequence
        self._long_flights = searches.flights_left(sights.own.able, sequence)[1] if sequence else 0
        chart, where = outlook.chart, outlook.where
        in_reach = chart.ranges(group.hex) <= sights.reach + SPEED
        weights = OUT_OF_REACH + (1 - OUT_OF_REACH) * in_reach
        self._doubt: Field = chart.by_megahex(where * (1 - where) * weights)
        """For each foe and megahex, how much there is to learn."""
        if suspect is not None:
            self._doubt[:, chart.slot[suspect]] += outlook.of_kind(False)

    def best(self, actions: Iterable[str], left: int) -> Sweep:
        """An intensive search is made only if it leaves an action to use the answer."""
        sweeps = [
            self.aim(action)
            for action in actions
            if action in searches.SEARCHES and (left > 2 or not searches.SEARCHES[action][1])
        ]
        return max(sweeps, default=NO_SWEEP)

    def aim(self, action: str) -> Sweep:
        outlook, group = self._outlook, self._group
        search, intensive = searches.SEARCHES[action]
        yields = [self._yield(search, intensive, foe.submarine, foe.ships) for foe in outlook.foes]
        megahexes = searches.targets(outlook.known, group, search, self._long_flights > intensive)
        if not any(yields):
            return Sweep(0.0, action, megahexes[0])
        worths = yields @ self._doubt / (1 + 0.6 * intensive)
        repeats = []
        if search in searches.PASSIVE:
            worths = worths + NEXT_DOOR * (outlook.chart.neighbours @ worths)
            repeats = [done.megahex for done in outlook.searched if done.search == search]
        listed, slot = worths.tolist(), outlook.chart.slot
        worth, megahex = max(
            [(listed[slot[m]] if m in slot and m not in repeats else 0.0, m) for m in megahexes]
        )
        return Sweep(worth, action, megahex)

    def _yield(self, search: Search, intensive: bool, submarine: bool, ships: int) -> float:
        group = self._group
        if submarine not in evidence.kinds_sought(search):
            return 0.0
        weight = SUBMARINES if submarine and not group.submarine else 1.0
        if search in searches.PASSIVE:
            return weight
        value = searches.search_value(search, intensive, group.submarine, self._sonar)
        level = self._outlook.setup.surveillance[self._outlook.seat]
        return weight * _success(search, value, searches.SURVEILLANCE[level], submarine, ships)


@cache
def _success(search: Search, value: int, surveillance: int, submarine: bool, ships: int) -> float:
    return sum(
        share * GRADE_WORTH[searches.grade(value, face + surveillance + secret)]
        for mode, share in evidence.MODES[submarine].items()
        for secret in [searches.modifier(search, mode, ships, coastal=False)]
        for face in FACES
    ) / len(FACES)

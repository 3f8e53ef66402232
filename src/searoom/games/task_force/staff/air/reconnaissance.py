"""25.0 and 29.0: where patrols look."""

from collections.abc import Sequence

import numpy as np

from searoom.games.task_force.rules import long_range_patrol, patrols
from searoom.games.task_force.staff.outlook import SPEED, Outlook
from searoom.games.task_force.staff.ratings import Rating
from searoom.games.task_force.staff.targets import chance
from searoom.games.task_force.staff.waters import Field
from searoom.games.task_force.state import SquadronId

FALL_OFF = {False: 16.0, True: 5.0}
"""The hexes from the nearest friend at which news is worth half: of ships, and of submarines."""
NEWS = 0.1
"""What finding a Group is worth, as a share of the Group."""
TRACK = 0.3
"""What a Track marker on a Group already placed is worth, as a share of finding it."""


def interest(outlook: Outlook, submarine: bool) -> Field:
    """For each of the chart's megahexes, the points that a true report on it is worth."""
    chart, where = outlook.chart, outlook.where
    ranges = [chart.ranges(group.hex) for group in outlook.known.fleet.groups.values()]
    apart = np.maximum(np.min(ranges, axis=0) - SPEED, 0) if ranges else 0
    doubt = where * (1 - where + TRACK * (1 - outlook.tracked[:, None]))
    stakes = outlook.of_kind(submarine) * [NEWS * _stake(foe) for foe in outlook.foes]
    return chart.by_megahex(stakes @ doubt / (1 + (apart / FALL_OFF[submarine]) ** 2))


def patrol(outlook: Outlook) -> str:
    """The squadron with the most to find, if any has anything."""
    worths = {
        name: outlook.chart.best(_interest_to(outlook, name), near)[0]
        for name, (_, _, near) in patrols.scouts(outlook.known).items()
    }
    return max(
        [name for name in worths if worths[name] > 0], key=worths.__getitem__, default="done"
    )


def call(outlook: Outlook, name: SquadronId, free: Sequence[int]) -> int:
    """0 if there is no megahex left to call."""
    return outlook.chart.best(_interest_to(outlook, name), free)[1] if free else 0


def long_range_mission(outlook: Outlook) -> str:
    megahexes = long_range_patrol.megahexes(outlook.known)
    if not megahexes or not outlook.foes:
        return "done"
    ships, submarines = (long_range_call(outlook, kind, megahexes)[0] for kind in (False, True))
    return "ships" if ships >= submarines else "submarines"


def long_range_call(
    outlook: Outlook, submarine: bool, megahexes: Sequence[int]
) -> tuple[float, int]:
    """The best megahex for news, and for an attack on what is found; with its worth first."""
    worths = interest(outlook, submarine)
    if not submarine:
        gains = [_attack_gain(foe) for foe in outlook.foes]
        worths = worths + outlook.chart.by_megahex(gains @ outlook.where)
    return outlook.chart.best(worths, megahexes)


def _interest_to(outlook: Outlook, name: SquadronId) -> Field:
    return interest(outlook, outlook.setup.aircraft[name].role == "asw")


def _stake(foe: Rating) -> float:
    """An armed submarine matters for what it may sink, far more than for its own points."""
    return foe.worth * (3 if foe.submarine and foe.is_armed else 1)


def _attack_gain(foe: Rating) -> float:
    """29.22: the hits are spread where they hurt least, so they count for half."""
    if foe.submarine:
        return 0.0
    value = long_range_patrol.ATTACK_VALUE - foe.jamming - foe.carrier
    hits = chance(value) * float(np.mean(long_range_patrol.HALF_A_DIE))
    return hits * foe.worth / foe.toughness / 2

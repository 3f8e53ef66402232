"""22.12 and 30.1: where land squadrons are based, and where the SOSUS sites lie."""

from collections.abc import Sequence
from random import Random

import numpy as np

from searoom.games.task_force.rules.groups import Sheet
from searoom.games.task_force.staff.outlook import Outlook

GUARDED = 2
"""The sites are shared among this many of the most valuable Task Forces."""
LEEWAY = 3.0
"""The hexes that a site may stray from the best line, so as not to be predictable."""


def airfield(outlook: Outlook, sheet: Sheet, airfields: Sequence[str]) -> str:
    """The nearest to a Task Force, since CAP reaches only the next megahex (23.11)."""
    setup = outlook.setup
    fleets = [group.hex for group in sheet.groups if not group.submarine]

    def distance(name: str) -> int:
        place = setup.data.map.airfields[name]
        return min([setup.sea.distance(place, other) for other in fleets], default=0)

    return min(airfields, key=distance)


def sosus_site(outlook: Outlook, sheet: Sheet, free: Sequence[int], rng: Random) -> int:
    """On the way from the enemy's submarines to a Task Force, and nearer the Task Force."""
    setup, chart = outlook.setup, outlook.chart
    forces = setup.sides[setup.enemy[outlook.seat]].forces
    lairs = tuple([m for force in forces if setup.is_submarine_force(force) for m in force.area])
    fleets = [group for group in sheet.groups if not group.submarine] or sheet.groups
    if not lairs or not fleets:
        return rng.choice(free)
    precious = sorted(fleets, key=lambda group: -outlook.rate(group).worth)[:GUARDED]
    guarded = precious[len(sheet.sosus) % len(precious)]
    his, mine = chart.steps(lairs), chart.steps((guarded.hex,))
    detour = his + mine + 0.3 * np.abs(his - 2 * mine)
    costs = chart.by_megahex(detour) / chart.by_megahex(np.ones(len(detour)))
    return min(free, key=lambda number: costs[chart.slot[number]] + LEEWAY * rng.random())

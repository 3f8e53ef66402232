"""33.0: the hex where each Group starts."""

from collections.abc import Sequence
from random import Random

import numpy as np

from searoom.games.task_force.rules.groups import Sheet
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.staff import cruising
from searoom.games.task_force.staff.objectives import destination, goal
from searoom.games.task_force.staff.outlook import SPEED, STRIKE_RANGE, Outlook
from searoom.games.task_force.staff.waters import Field
from searoom.games.task_force.state import Group

OPENING_RANGE = 3
"""Nothing is gained by starting nearer than this to the enemy's deployment area."""
HUNTER_LEEWAY = 5.0
"""The hexes that a Group with no convoy will give up so as not to be predictable."""


def station(outlook: Outlook, sheet: Sheet, group: Group, area: Sequence[Hex], rng: Random) -> Hex:
    """A convoy starts near its goal, and the rest near the enemy's path, give or take."""
    setup, chart = outlook.setup, outlook.chart
    others = [other for other in sheet.groups if other.name != group.name]
    taken = [other.hex for other in others if other.force == group.force]
    free = [place for place in area if place not in taken] or list(area)
    leeway = HUNTER_LEEWAY
    if bound := destination(setup, group.ships):
        costs = chart.steps(bound)
        spare = SPEED * setup.scenario.turns - min([costs[chart.index[place]] for place in free])
        leeway = float(np.clip(spare / 4, 0.5, 3))
    elif outlook.is_raider(group):
        costs = -cruising.prospects(chart)
    else:
        if not group.submarine and group.ships[0] not in setup.loners:
            for other in others:
                if other.hex in free and destination(setup, other.ships):
                    return other.hex
        costs = _hunting_costs(outlook, group, others)
    crowded = [setup.sea.megahex[place] for place in taken]

    def cost(place: Hex) -> float:
        crowding = 2 * crowded.count(setup.sea.megahex[place])
        return float(costs[chart.index[place]]) + crowding + leeway * rng.random()

    return min(free, key=cost)


def _hunting_costs(outlook: Outlook, group: Group, others: list[Group]) -> Field:
    """In hexes. An enemy force that may start almost anywhere says nothing of where to wait."""
    setup, chart = outlook.setup, outlook.chart
    enemy = setup.enemy[outlook.seat]
    forces = setup.sides[enemy].forces
    areas = [force.area for force in forces if not chart.is_wide(force.area)]
    if not areas:
        return _blind_costs(outlook, group, others)
    steps = np.min([chart.steps(area) for area in areas], axis=0)
    costs: Field = np.maximum(steps, OPENING_RANGE)
    if outlook.is_carrier(group):
        costs = np.abs(steps - STRIKE_RANGE / 2)
    if his_goal := goal(setup, enemy):
        return costs + chart.steps(his_goal)
    return costs


def _blind_costs(outlook: Outlook, group: Group, others: list[Group]) -> Field:
    """Submarines guard the Task Forces. Those cover as much of the likely water as they can."""
    chart = outlook.chart
    fleets = [other.hex for other in others if not other.submarine]
    if group.submarine and fleets:
        guards = sum([other.submarine for other in others])
        apart: Field = chart.ranges(fleets[guards % len(fleets)]).astype(np.float64) - OPENING_RANGE
        return np.abs(apart)
    unwatched = outlook.presence[False].copy()
    for place in fleets:
        unwatched[chart.ranges(place) <= STRIKE_RANGE] = 0
    centres = [chart.sea.waters[number][0] for number in chart.megahexes]
    covered = np.array([unwatched[chart.ranges(place) <= STRIKE_RANGE].sum() for place in centres])
    shares = covered[np.searchsorted(chart.megahexes, chart.megahex)] / (covered.max() or 1)
    costs: Field = -4 * HUNTER_LEEWAY * shares
    return costs

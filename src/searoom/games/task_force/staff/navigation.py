"""Where a Group should sail. Every hex that it can reach is scored in points."""

from random import Random
from typing import NamedTuple

import numpy as np

from searoom.games.task_force.rules import movement
from searoom.games.task_force.sea import Berth, Hex, hex_of
from searoom.games.task_force.staff import cruising
from searoom.games.task_force.staff.objectives import goal
from searoom.games.task_force.staff.outlook import SPEED, STRIKE_RANGE
from searoom.games.task_force.staff.sights import HORIZON, Sights
from searoom.games.task_force.staff.waters import Field, Indices, Places

FAINT = 0.001
"""A hex less likely than this to hold the enemy is treated as empty."""
FIX = 0.6
"""The chance that searching a megahex finds the hex of a Group in it."""
PURSUIT = 0.12
"""What each hex nearer the quarry is worth, as a share of the prize."""
PROGRESS = 0.04
"""The least that each hex nearer its goal is worth to a convoy, as a share of its own worth."""
CAUTION = 0.6
BOLDNESS = 0.2
GUNS_ONLY = 0.05
"""The weight of danger: when ahead, when not, and when level with only guns left to win with."""
CARRIER_CAUTION = 4.0
"""The same for a carrier, on whom an attack will fall far harder than on her escorts."""
WHIM = 0.02
AIR_PRIZE = 0.3
"""The share of a Task Force that a carrier counts on winning by keeping it in range."""
EVASION = 0.3
"""What each hex away from a carrier that can reach it is worth to each ship of a raider."""


class Course(NamedTuple):
    berth: Berth
    strike: float
    """The points that the Group could attack for there, without searching first."""
    hunt: float
    """The points that it could expect by searching there and then attacking."""
    hunt_here: float


def plot_course(sights: Sights, left: int, can_look_afar: bool, rng: Random) -> Course:
    """The best move for a Group with `left` actions, the move included."""
    outlook, group = sights.outlook, sights.group
    chart = outlook.chart
    berths = movement.destinations(outlook.known, group, sights.own.able)
    berths = tuple([berth for berth in berths if berth in chart.index]) or berths  # Main coasts.
    hexes = [hex_of(berth) for berth in berths]
    ends = np.array([chart.index[place] for place in hexes])
    scores = _purpose(sights, ends) + [WHIM * rng.random() for _ in hexes]
    scores[0] -= 4 * WHIM * group.tracked
    strike = hunt = np.zeros(len(ends))
    present = outlook.presence[False] + outlook.presence[True] > FAINT
    near = np.flatnonzero(present & (chart.ranges(group.hex) <= HORIZON))
    if len(near):
        ranges = np.array([chart.ranges(place) for place in hexes])[:, near].astype(np.intp)
        possible, likely = sights.prospects(near, ranges)
        megahexes, firsts = np.unique(chart.megahex[near], return_index=True)
        by_megahex = np.add.reduceat(possible, firsts, axis=1)
        if not can_look_afar:
            by_megahex *= (chart.megahex[ends][:, None] == megahexes) * (group.mode == "normal")
        strike, hunt = likely.max(axis=1), FIX * by_megahex.max(axis=1)
        scores += np.maximum(strike * (left > 1), hunt * (1.0 if left > 2 else 0.15))
        scores -= _caution(sights) * sights.danger(near, ranges)
    best = scores.argmax()
    return Course(berths[best], strike[best], hunt[best], hunt[0])


def _caution(sights: Sights) -> float:
    """A side that is not winning takes more risks as time runs out."""
    outlook = sights.outlook
    group = sights.group
    if outlook.is_carrier(group):
        return CARRIER_CAUTION
    if outlook.lead > 0 or outlook.is_convoy(group) or outlook.is_raider(group):
        return CAUTION
    boldness = BOLDNESS if sights.own.is_armed else GUNS_ONLY * (outlook.lead == 0)
    return boldness * outlook.turns_after / outlook.setup.scenario.turns


def _purpose(sights: Sights, ends: Indices) -> Field:
    """What each hex does for the Group's mission."""
    outlook, group = sights.outlook, sights.group
    if outlook.is_convoy(group):
        return _deliver(sights, ends)
    if outlook.is_escort(group):
        ranges = outlook.chart.ranges(group.hex)
        convoy = min(outlook.convoys, key=lambda other: ranges[outlook.chart.index[other.hex]])
        return -_distance(sights, ends, convoy.hex, goal(outlook.setup, outlook.seat))
    if outlook.is_raider(group):
        return _cruise(sights, ends)
    if outlook.is_carrier(group):
        prizes = outlook.of_kind(False) * [AIR_PRIZE * foe.worth for foe in outlook.foes]
        return _pursue(sights, ends, prizes, STRIKE_RANGE)
    if outlook.is_hunter(group):
        sees_far = sights.own.able.flights or group.submarine
        return _pursue(sights, ends, sights.appeal, sights.reach if sees_far else 0)
    return np.zeros(len(ends))


def _cruise(sights: Sights, ends: Indices) -> Field:
    """33.45: this turn's score and the prospects after it, edging away from carriers."""
    outlook, chart = sights.outlook, sights.outlook.chart
    scores = cruising.scores(chart, chart.index[sights.group.hex], ends)
    scores = scores + cruising.prospects(chart)[ends] * bool(outlook.turns_after)
    carriers = np.array([foe.carrier for foe in outlook.foes], np.float64) @ outlook.where
    ranges = np.array([chart.ranges(chart.hexes[end]) for end in ends])
    scores += EVASION * (np.minimum(ranges, 1.5 * STRIKE_RANGE) @ carriers)
    return scores * sights.own.ships


def _deliver(sights: Sights, ends: Indices) -> Field:
    """The less time a convoy has to spare, the less it turns aside."""
    outlook, cargo = sights.outlook, sights.own.cargo
    chart, finish = outlook.chart, outlook.setup.finish[outlook.seat]
    steps = chart.steps(goal(outlook.setup, outlook.seat))[ends]
    spare = outlook.slack(sights.group) - SPEED - 0.15 * steps[0]
    scores: Field = -steps * max(cargo / (1 + 2 * max(0.0, spare)), PROGRESS * sights.own.worth)
    if finish:  # Arriving ends the game, which is good only for the side that is ahead.
        wins = outlook.lead_in_combat + cargo > 0 or not outlook.turns_after
        scores += chart.mask(finish)[ends] * sights.own.worth * (1 if wins else -1)
    return scores


def _pursue(sights: Sights, ends: Indices, prizes: Field, stand_off: int) -> Field:
    """Make for the megahex that promises the most for the distance.

    A side that is well behind passes over a prize too small to save it.
    """
    outlook = sights.outlook
    chart = outlook.chart
    if not prizes.any():
        return np.zeros(len(ends))
    enough = [min(1.0, foe.worth / max(1.0, -outlook.lead)) ** 2 for foe in outlook.foes]
    promise = (prizes * enough)[:, None] * outlook.where / (chart.ranges(sights.group.hex) + 6)
    by_megahex = chart.by_megahex(promise)
    total = by_megahex.sum(axis=0)
    slot = (total + 0.3 * (chart.neighbours @ total) * (total > 0)).argmax()
    foe = by_megahex[:, slot].argmax()
    quarry = chart.hexes[((promise[foe] + 1e-12) * chart.around(chart.megahexes[slot], 0)).argmax()]
    bound = (
        goal(outlook.setup, outlook.setup.enemy[outlook.seat]) if outlook.foes[foe].cargo else ()
    )
    distance = _distance(sights, ends, quarry, bound)
    scores: Field = -PURSUIT * prizes[foe] * np.maximum(distance, stand_off)
    return scores


def _distance(sights: Sights, ends: Indices, other: Hex, bound: Places) -> Field:
    """Hexes from each end to another Group; or, if it is a far-off convoy, to where to meet it."""
    chart, here = sights.outlook.chart, sights.group.hex
    megahex = chart.sea.megahex
    if bound and chart.sea.distance(here, other) > 2 * SPEED:
        his, mine = chart.steps((megahex[other],)), chart.steps((megahex[here],))
        onward = chart.steps(bound)
        on_route = his + onward <= onward[chart.index[other]]
        if (in_time := on_route & (mine <= his)).any():
            other = chart.hexes[np.where(in_time, his + 0.1 * mine, np.inf).argmin()]
    steps = chart.steps((megahex[other],))[ends]
    distance: Field = np.maximum(steps, chart.ranges(other)[ends]) + 0.1 * steps
    return distance

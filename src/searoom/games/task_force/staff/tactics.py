"""6.0: which Group acts, and what it does with each action."""

from collections.abc import Sequence as Listing
from functools import cached_property
from random import Random

from searoom.games.task_force.rules.actions import DONE
from searoom.games.task_force.staff.navigation import Course, plot_course
from searoom.games.task_force.staff.outlook import SPEED, Outlook
from searoom.games.task_force.staff.scouting import Scout, Sweep
from searoom.games.task_force.staff.sights import Sights
from searoom.games.task_force.state import Group, Sequence

SURE = 0.85
"""With these odds on a hex, another search is not worth the action."""
WORTH_A_TRY = 0.25
"""The odds at which an attack that costs nothing on an empty hex comes before a search."""
WORTH_A_LOOK = {True: 0.01, False: 0.08}
"""The least that a search must promise, by whether the Group is hunting or would rather hide."""
NEARLY = 0.75
"""An attack or a search from here is made if it is worth this much of one after a move."""


def next_group(outlook: Outlook, idle: Listing[Group]) -> Group:
    """One with a target in reach, before it slips away; else the scouts; escorts follow convoys."""

    def urgency(group: Group) -> tuple[float, bool, int]:
        sights = Sights(outlook, group)
        in_reach = outlook.chart.ranges(group.hex) <= sights.reach + SPEED
        odds = outlook.where[:, in_reach].max(axis=1, initial=0)
        strike = (odds * (odds > 0.5)) @ sights.appeal if (odds > 0.5).any() else 0.0
        eyes = sights.own.able.flights + 3 * group.submarine
        return float(strike), not outlook.is_escort(group), eyes

    return max(idle, key=urgency)


class Tactics:
    """The acting Group's thinking about one action."""

    def __init__(self, outlook: Outlook, sequence: Sequence, seed: int) -> None:
        self._outlook = outlook
        self._sequence = sequence
        self._group = outlook.known.fleet.groups[sequence.group]
        self._seed = seed
        self.sights = Sights(outlook, self._group, sequence.used)

    @cached_property
    def scout(self) -> Scout:
        return Scout(self.sights)

    @cached_property
    def course(self) -> Course:
        outlook, sequence = self._outlook, self._sequence
        by_day = outlook.known.turn.number not in outlook.setup.scenario.night
        flies = by_day and self.sights.own.able.flights > sequence.flights
        listens = self._group.submarine or all(foe.submarine for foe in outlook.foes)
        return plot_course(self.sights, sequence.left, flies or listens, Random(self._seed))

    def action(self, legal: Listing[str]) -> str:
        """Strike if sure; else move to strike; else search and move, in the better order."""
        left = self._sequence.left
        attack, odds, promise = self._best_attack(legal)
        needed = self.sights.odds_needed if attack == "missiles" else WORTH_A_TRY
        ready = promise > 0 and odds >= needed
        moves = "move" in legal and self.course.hex != self._group.hex
        if moves and left == 1 and self._must_sail():
            return "move"
        if moves and left > 1 and self.course.strike * NEARLY > promise * ready:
            strike_first = self.course.strike * NEARLY > max(
                self.course.hunt_here, self.course.hunt
            )
            if strike_first or left == 2 or ready:
                return "move"
        if ready and (odds >= SURE or left == 1):
            return attack
        sweep = self._best_sweep(legal, left - moves)
        if moves and not ready and (sweep is None or self._looks_better_there()):
            return "move"
        if sweep is not None and (not ready or sweep.worth > WORTH_A_LOOK[False]):
            return sweep.action
        if ready:
            return attack
        return self._probe(legal)

    def _best_attack(self, legal: Listing[str]) -> tuple[str, float, float]:
        """Its action, the chance of a target, and the points that it promises."""
        attacks = self._close_attacks(legal)
        if "missiles" in legal and self._is_near(self.sights.reach):
            _, odds, promise = self.sights.best_shot()
            if odds >= self.sights.odds_needed:
                attacks.append(("missiles", odds, promise))
        return max(attacks, key=lambda attack: attack[2], default=("", 0.0, 0.0))

    def _close_attacks(self, legal: Listing[str]) -> list[tuple[str, float, float]]:
        presence, here = self._outlook.presence, self._outlook.chart.index[self._group.hex]
        return [
            (action, odds, self.sights.close_gain(action))
            for action in ("torpedoes", "guns", "asw")
            if action in legal and (odds := presence[action == "asw"][here]) > WORTH_A_TRY / 3
        ]

    def _is_near(self, reach: int) -> bool:
        in_range = self._outlook.chart.ranges(self._group.hex) <= reach
        return bool(self._outlook.presence[False][in_range].max() > WORTH_A_TRY / 3)

    def _best_sweep(self, legal: Listing[str], left: int) -> Sweep | None:
        if left < 1 or not self._outlook.foes:
            return None
        sweep = self.scout.best(legal, left)
        return sweep if sweep.worth > WORTH_A_LOOK[self._outlook.is_hunter(self._group)] else None

    def _looks_better_there(self) -> bool:
        """Searching first keeps the move for closing on what is found, or for slipping away."""
        course, left = self.course, self._sequence.left
        if left > 3 and self.sights.own.able.flights + self._group.submarine:
            return not course.hunt
        return course.hunt_here <= NEARLY * course.hunt

    def _must_sail(self) -> bool:
        outlook = self._outlook
        return self._group in outlook.convoys and outlook.slack(self._group) < 2 * SPEED

    def _probe(self, legal: Listing[str]) -> str:
        """With actions over, an attack on the Group's own hex is a free look into it."""
        return next((action for action, _, gain in self._close_attacks(legal) if gain > 0), DONE)

"""6.0: which Group acts, and what it does with each action."""

from collections.abc import Sequence as Listing
from functools import cached_property
from random import Random
from typing import NamedTuple

from searoom.games.task_force.rules.actions import DONE
from searoom.games.task_force.staff.navigation import Course, plot_course
from searoom.games.task_force.staff.outlook import SPEED, Outlook
from searoom.games.task_force.staff.scouting import NO_SWEEP, Scout
from searoom.games.task_force.staff.sights import LAST_ODDS, Shot, Sights
from searoom.games.task_force.state import Group, Sequence

SURE = 0.85
"""With these odds on a hex, another search is not worth the action."""
WORTH_A_TRY = 0.25
"""The odds at which an attack that costs nothing on an empty hex comes before a search."""
WORTH_A_LOOK = {True: 0.025, False: 0.08}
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


class Attack(NamedTuple):
    promise: float
    odds: float
    """That there is a target."""
    action: str


class Tactics:
    """The acting Group's thinking about one action."""

    def __init__(self, outlook: Outlook, sequence: Sequence, seed: int) -> None:
        self._outlook = outlook
        self._sequence = sequence
        self._group = outlook.known.fleet.groups[sequence.group]
        self._seed = seed
        self.sights = Sights(outlook, self._group, sequence.used)

    def action(self, legal: Listing[str]) -> str:
        """Strike if sure of a target; else move to strike; else search and move."""
        left = self._sequence.left
        attacks = self._attacks(legal)
        likely = [a for a in attacks if a.odds >= WORTH_A_TRY or a.action == "missiles"]
        attack = max(likely, default=None)
        moves = "move" in legal and self.course.berth != self._group.berth
        if moves and self._moves_first(attack):
            return "move"
        if attack is not None:
            stale = attack.action == "missiles" and self._suspect is not None
            unsure = stale or attack.odds < SURE
            sweep = self.scout.best(legal, left) if unsure and left > 1 else NO_SWEEP
            return sweep.action if sweep.worth > WORTH_A_LOOK[False] else attack.action
        sweep = self.scout.best(legal, left - moves) if left > moves else NO_SWEEP
        looks = sweep.worth > WORTH_A_LOOK[self._outlook.is_hunter(self._group)]
        if moves and (not looks or self._looks_better_there()):
            return "move"
        if looks:
            return sweep.action
        return max(attacks).action if attacks else DONE  # A spare action costs nothing to try.

    @cached_property
    def scout(self) -> Scout:
        return Scout(self.sights, self._suspect)

    @cached_property
    def course(self) -> Course:
        outlook, sequence = self._outlook, self._sequence
        flies = outlook.is_day and self.sights.own.able.flights > sequence.flights
        listens = self._group.submarine or all(foe.submarine for foe in outlook.foes)
        return plot_course(self.sights, sequence.left, flies or listens, Random(self._seed))

    @cached_property
    def _shot(self) -> Shot | None:
        """A salvo at good enough odds, if the Group still has one to fire."""
        sights = self.sights
        if not sights.can_fire or not sights.has_anything_in_range():
            return None
        shot = sights.best_shot()
        return shot if shot.odds >= sights.odds_needed and shot.promise > 0 else None

    @cached_property
    def _suspect(self) -> int | None:
        """The megahex of the salvo's target, if there is cause and time to look at it again."""
        if self._shot is None or self._sequence.left <= 2:
            return None
        megahex = self._outlook.setup.sea.megahex[self._shot.hex]
        return megahex if self._outlook.is_stale(megahex) else None

    def _attacks(self, legal: Listing[str]) -> list[Attack]:
        presence, here = self._outlook.presence, self._outlook.chart.index[self._group.hex]
        attacks = [
            Attack(gain, odds, action)
            for action in ("torpedoes", "guns", "asw")
            if action in legal
            and (odds := presence[action == "asw"][here]) >= LAST_ODDS
            and (gain := self.sights.close_gain(action)) > 0
        ]
        if "missiles" in legal and self._shot is not None:
            attacks.append(Attack(self._shot.promise, self._shot.odds, "missiles"))
        return attacks

    def _moves_first(self, attack: Attack | None) -> bool:
        """A raider or a convoy short of time sails; any Group moves to a much better attack."""
        outlook, course, left = self._outlook, self.course, self._sequence.left
        if outlook.is_convoy(self._group) and left == 1:
            return attack is None or outlook.slack(self._group) < 2 * SPEED
        if outlook.is_raider(self._group) and left == 1:
            return True
        if left == 1:
            return False
        if attack is not None:
            return NEARLY * course.strike > attack.promise
        return NEARLY * course.strike > (max(course.hunt_here, course.hunt) if left > 2 else 0)

    def _looks_better_there(self) -> bool:
        """Searching first keeps the move for closing on what is found, or for slipping away."""
        course, left = self.course, self._sequence.left
        if left > 3 and self.sights.own.able.flights + self._group.submarine:
            return not course.hunt
        return course.hunt_here <= NEARLY * course.hunt

"""What one Group stands to win and to lose in each hex that it might fight from."""

from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from searoom.games.task_force.events import Salvo
from searoom.games.task_force.rules import missiles as missile_rules
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.staff.outlook import SPEED, Outlook
from searoom.games.task_force.staff.ratings import close_gains, missile_gain, size_salvo
from searoom.games.task_force.staff.waters import Field, Indices
from searoom.games.task_force.state import Group

GOOD_ODDS = 0.55
FAIR_ODDS = 0.3
"""Enough for a Group with missiles to spare, or little time left to use them."""
LAST_ODDS = 0.1
"""Enough on the last turn."""
HORIZON = 12
"""No hex further off than this has a bearing on a Group's next move."""


class Shot(NamedTuple):
    hex: Hex
    odds: float
    """That a Task Force is there."""
    promise: float


class Sights:
    def __init__(self, outlook: Outlook, group: Group, used: tuple[str, ...] = ()) -> None:
        self.outlook = outlook
        self.group = group
        self.own = outlook.rate(group)
        self.reach = self.own.reach(outlook.setup)
        self._used = (*used, "missiles", "torpedoes") if group.mode == "deep" else used
        self.can_fire = bool(self.own.able.missiles) and "missiles" not in self._used

    @cached_property
    def missile_gains(self) -> Field:
        """By range and foe, the points that a salvo promises."""
        setup, foes = self.outlook.setup, self.outlook.foes
        salvos = [self.own.salvo(setup, distance) for distance in range(self.reach + 2)]
        return np.array([[missile_gain(setup, salvo, foe) for foe in foes] for salvo in salvos])

    @cached_property
    def close_gains(self) -> list[dict[str, float]]:
        """For each foe. Return fire counts for less when the side must take risks to win."""
        gains = [close_gains(self.own, foe) for foe in self.outlook.foes]
        for gain, foe in zip(gains, self.outlook.foes, strict=True):
            if given := gain.get("guns"):
                taken = close_gains(foe, self.own)["guns"]
                ahead = self.outlook.lead > 0
                gain["guns"] = given - 1.5 * taken if ahead else max(given - taken, 0.2 * given)
        return gains

    @cached_property
    def appeal(self) -> Field:
        """What it would be worth to catch each foe with every weapon in hand."""
        close = [max(0.0, *gains.values()) for gains in self.close_gains]
        appeal: Field = self.missile_gains[0] + close
        return appeal

    @cached_property
    def odds_needed(self) -> float:
        """How sure of a hex the Group must be before it spends missiles on it."""
        outlook = self.outlook
        if not outlook.turns_after:
            return LAST_ODDS
        most = self.own.salvo(outlook.setup, 0)
        salvos = [size_salvo(outlook.setup, most, foe) for foe in outlook.foes if not foe.submarine]
        spare = self.own.stock >= 2 * sum([count for salvo in salvos for _, count in salvo])
        return FAIR_ODDS if spare or outlook.turns_after == 1 else GOOD_ODDS

    def close_gain(self, action: str) -> float:
        """The expected points of a gunnery, torpedo or ASW action where the Group is."""
        here = self.outlook.where[:, self.outlook.chart.index[self.group.hex]]
        return float(here @ [gains.get(action, 0.0) for gains in self.close_gains])

    @cached_property
    def _salvos(self) -> dict[int, Salvo]:
        """By each hex's index, the most that can be fired at it, with any guidance to hand."""
        known, index = self.outlook.known, self.outlook.chart.index
        salvos: dict[int, Salvo] = {}
        for letter, count in self.own.able.missiles.items():
            for place in missile_rules.reach(known, self.group, letter):
                salvos[index[place]] = (*salvos.get(index[place], ()), (letter, count))
        return salvos

    def has_anything_in_range(self) -> bool:
        return bool(self.outlook.presence[False][list(self._salvos)].max(initial=0) >= LAST_ODDS)

    def best_shot(self) -> Shot:
        """The hex that promises most to missiles, among those at good enough odds if any are."""
        outlook = self.outlook
        near = sorted(self._salvos)
        gains = {
            salvo: [missile_gain(outlook.setup, salvo, foe) for foe in outlook.foes]
            for salvo in dict.fromkeys(self._salvos.values())
        }
        by_hex = np.array([gains[self._salvos[index]] for index in near])
        promise = (by_hex * outlook.where[:, near].T).sum(axis=1)
        chances = outlook.presence[False][near]
        best = (promise + 1e-9 * chances).argmax()
        if (likely := chances >= self.odds_needed).any():
            best = (promise * likely).argmax()
        return Shot(outlook.chart.hexes[near[best]], chances[best], promise[best])

    def salvo(self, place: Hex) -> Salvo:
        """Sized for the toughest Group that may well be there."""
        outlook, setup = self.outlook, self.outlook.setup
        most = self._salvos[outlook.chart.index[place]]
        chances = outlook.where[:, outlook.chart.index[place]] * outlook.of_kind(False)
        likely = [
            foe
            for foe, odds in zip(outlook.foes, chances, strict=True)
            if odds >= chances.max() / 2 and not foe.submarine
        ]
        return size_salvo(setup, most, max(likely, key=lambda f: f.toughness)) if likely else ()

    def prospects(self, near: Indices, ranges: Indices) -> tuple[Field, Field]:
        """From each vantage to each `near` hex: the points to be had, and those to be had now.

        `ranges` runs over vantages and hexes. The second leaves out hexes too doubtful to fire at.
        """
        outlook = self.outlook
        where, columns = outlook.where[:, near], np.arange(len(near))
        missiles = self.missile_gains @ where * self.can_fire
        likely = missiles * (outlook.presence[False][near] >= self.odds_needed)
        unused = [
            max([0.0, *[gain for action, gain in gains.items() if action not in self._used]])
            for gains in self.close_gains
        ]
        close = unused @ where
        missiles[0] += close
        likely[0] += close
        bands = np.minimum(ranges, self.reach + 1)
        return missiles[bands, columns], likely[bands, columns]

    def danger(self, near: Indices, ranges: Indices) -> Field:
        """For each vantage, the points that the enemy may take from a Group that stops there."""
        outlook, setup = self.outlook, self.outlook.setup
        danger = np.zeros(len(ranges))
        for foe, where in zip(outlook.foes, outlook.where[:, near], strict=True):
            salvo = missile_gain(setup, foe.salvo(setup, 0), self.own)
            if threat := salvo + sum(close_gains(foe, self.own).values()):
                danger += threat * (_exposure(foe.reach(setup) if salvo else 0)[ranges] @ where)
        return danger


@cache
def _exposure(reach: int) -> Field:
    """By range, the chance that an enemy who can fire this far does so before the next move."""
    beyond = np.arange(HORIZON + SPEED + 1) - reach
    return np.interp(beyond, [0, SPEED, SPEED + 1, HORIZON], [0.7, 0.5, 0.15, 0.0])

"""Which attacks to declare in a window, and with how much."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from searoom.games.harpoon.rules import contacts, declaring, strikes
from searoom.games.harpoon.rules.eligibility import LONG_RANGE, Choice, Eligibility
from searoom.games.harpoon.staff import forecasts, magazines
from searoom.games.harpoon.staff.air import packages
from searoom.games.harpoon.staff.forecasts import Body
from searoom.games.harpoon.staff.navigation import Navigator
from searoom.games.harpoon.staff.outlook import Outlook
from searoom.games.harpoon.state import Base, Label, Sortie

FREE = ("sam", "cap", "torpedoes", "asw")
"""Weapons that never run out, and risk nothing."""
UNDER_ATTACK = 0.4
"""What missiles are still worth to a force that may not live to fire them."""
SECOND_BEST = 0.35
"""The share of its best strike that a base will settle for. Each aircraft flies once a turn."""
LEAST_GAIN = 0.02


class Plan(NamedTuple):
    """All that should still be declared at one force."""

    gain: float
    firers: dict[str, Label]
    """Each ship or patrol that fires all that it has in range, and its unit."""
    strikes: dict[Base, tuple[Sortie, ...]]


class Targeting:
    """It starts from the attacks that the order already holds, whoever chose them."""

    def __init__(self, outlook: Outlook, about: declaring.Declare) -> None:
        self._outlook, self._setup = outlook, outlook.setup
        self._fleet = fleet = outlook.fleet.copy()
        for attack in about.attacks:
            declaring.commit(fleet, attack)
        self._stage = about.opening.stage
        self._rules = Eligibility(outlook.setup, outlook.board, fleet, outlook.seat, about.opening)
        self._plans: dict[Label, Plan] = {}

    @cached_property
    def _choices(self) -> list[Choice]:
        return self._rules.choices()

    def next_attack(self, choices: Sequence[Choice]) -> Choice | None:
        if free := [choice for choice in choices if choice[0] in FREE]:
            return max(free, key=self._at_stake)
        targets = dict.fromkeys(target for weapon, _, target in choices if weapon != "guns")
        for target in sorted(targets, key=lambda target: -self.plan(target).gain):
            plan = self.plan(target)
            for source in plan.firers.values():
                return "missiles", source, target
            for base in plan.strikes:
                return "strike", base, target
        for weapon, source, target in choices:
            if weapon == "guns":
                own = self._outlook.body(source, self._fleet.forces[source])
                if forecasts.wants_guns(self._setup, own, self.body(target)):
                    return weapon, source, target
        return None

    def _at_stake(self, choice: Choice) -> float:
        target = choice[2]
        return self._outlook.worth(self.body(target).ships) if target in self._fleet.contacts else 0

    def body(self, target: Label) -> Body:
        ships = contacts.shown(self._setup, self._fleet, target, self._outlook.board.hits)
        return self._outlook.body(target, ships)

    def fires(self, source: Label, target: Label, ship: str) -> bool:
        """If the plan has no salvo from this force, someone else wants one: every ship fires."""
        firers = self.plan(target).firers
        return ship in firers or source not in firers.values()

    def sorties(self, base: Base, target: Label) -> tuple[Sortie, ...]:
        return self.plan(target).strikes.get(base, ())

    def plan(self, target: Label) -> Plan:
        if target not in self._plans:
            self._plans[target] = self._plan(target)
        return self._plans[target]

    def _plan(self, target: Label) -> Plan:
        """The largest counters are added for as long as the whole raid repays them."""
        fleet, offered = self._fleet, []
        for weapon, source, at in self._choices:
            if (weapon, at) == ("missiles", target) and not self._closes_first(source, target):
                held = self._rules.missiles(source, target)
                price = self._price(source, target)
                offered += [(sum(held[firer]), price, firer, source) for firer in held]
        offered.sort(key=lambda offer: (offer[3] not in fleet.patrols, -offer[0]))
        declared = [attack for attack in fleet.attacks if attack.target == target]
        fired = [n for attack in declared if attack.weapon == "missiles" for n in attack.dice]
        flying = tuple([sortie for attack in declared for sortie in attack.sorties])
        body, plans = self.body(target), []
        everything = _ranked(fired + [offer[0] for offer in offered])
        free = sum([offer[3] in fleet.patrols for offer in offered])
        flights = self._strikes(target, everything, flying)
        for count in range(free, len(offered) + 1):
            counters = _ranked(fired + [offer[0] for offer in offered[:count]])
            flown = self._strikes(target, counters, flying) if count == free else flights
            sorties = flying + tuple([sortie for each in flown.values() for sortie in each])
            harm, downed = forecasts.raid(self._setup, body, counters, sorties)
            cost = sum([factors * price for factors, price, *_ in offered[:count]])
            gain = harm - cost - self._outlook.stakes.aircraft * downed
            plans.append(Plan(gain, {firer: unit for *_, firer, unit in offered[:count]}, flown))
        return max(plans, key=lambda plan: plan.gain)

    def _strikes(
        self, target: Label, counters: tuple[int, ...], flying: tuple[Sortie, ...]
    ) -> dict[Base, tuple[Sortie, ...]]:
        outlook, found = self._outlook, {}
        for weapon, base, at in self._choices:
            if (weapon, at) == ("strike", target):
                ends = strikes.origin(outlook.board, self._fleet, base), outlook.board.hexes[target]
                wings = packages.ready(outlook, self._fleet, base)
                gain, sorties = packages.best(
                    self._setup, wings, *ends, self.body(target), counters, flying
                )
                if gain > LEAST_GAIN and (flying or gain >= self._least_strike(base, target)):
                    found[base] = sorties
                    flying += sorties
        return found

    def _least_strike(self, base: Base, target: Label) -> float:
        others = [each for each in self._outlook.suspects if each.label != target]
        gains = [each.chance * packages.value(self._outlook, base, each) for each in others]
        return SECOND_BEST * max(gains, default=0.0)

    def _price(self, source: Label, target: Label) -> float:
        outlook = self._outlook
        if source in self._fleet.patrols:
            return 0.0
        price = magazines.price(outlook, source, self._fleet.forces[source], target)
        attacked = any(attack.target == source for attack in outlook.board.declared)
        return price * (UNDER_ATTACK if attacked else 1) + 1e-4

    def _closes_first(self, source: Label, target: Label) -> bool:
        """Whether the mover is about to step to where it has a better shot."""
        outlook, fleet = self._outlook, self._fleet
        if self._stage != "engage" or source not in fleet.forces or not fleet.steps:
            return False
        ships, now = fleet.forces[source], self._rules.distance(source, target)
        if (
            fleet.attacks
            or len({outlook.counters(ships, fleet.magazines, d) for d in (0, now)}) < 2
        ):
            return False
        then = self._setup.sea.distance(
            Navigator(outlook).under_way().end, outlook.board.hexes[target]
        )
        salvos = [outlook.counters(ships, fleet.magazines, distance) for distance in (now, then)]
        return then <= LONG_RANGE and sum(salvos[1]) > sum(salvos[0])


def _ranked(counters: list[int]) -> tuple[int, ...]:
    return tuple(sorted(counters, reverse=True))

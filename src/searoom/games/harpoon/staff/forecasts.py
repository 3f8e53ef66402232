"""The harm that an attack on a force can be expected to do, in the units of `stakes`."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from searoom.games.harpoon.events import Combat
from searoom.games.harpoon.rules.gunfire import SCREENED
from searoom.games.harpoon.rules.strikes import factors
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.staff.chances import STOPS_AIRCRAFT, Threat, harm, mean, rolled
from searoom.games.harpoon.staff.doctrine import aiming, formation, guns
from searoom.games.harpoon.staff.doctrine.defence import DICE_AN_AIRCRAFT, is_worth_a_fighter
from searoom.games.harpoon.state import Alert, Groups, Hits, Ships, Sortie

GUN_ROUNDS = 3
DOWNED = 0.6
"""The share of the aircraft stopped that are shot down."""
ESCORT_LOSSES = 0.35
"""For each interceptor that an escort meets."""


class Body(NamedTuple):
    """A force's ships as they are now, in a form that can be remembered."""

    ships: Ships
    damage: tuple[int, ...]
    alerts: tuple[Alert, ...] = ()

    @property
    def hits(self) -> Hits:
        return dict(zip(self.ships, self.damage, strict=True))


class Outcome(NamedTuple):
    harm: float
    downed: float = 0.0
    """The attacker's aircraft."""


@lru_cache(maxsize=1024)
def formed(setup: Setup, body: Body, combat: Combat) -> Groups:
    return formation(setup, body.ships, body.hits, combat)


@lru_cache(maxsize=4096)
def raid(
    setup: Setup, target: Body, counters: tuple[int, ...], sorties: tuple[Sortie, ...] = ()
) -> Outcome:
    """The mean of three raids, in which the outer defences do badly, as usual and well."""
    hits = target.hits
    sams = sum([setup.now(ship, hits).long_sam for ship in target.ships])
    dice = sams + sum([1 if alert.cap else alert.count for alert in target.alerts])
    swing = min(1.0, (0.9 if target.alerts else 1.35) / sqrt(dice)) if dice else 0.0
    runs = [
        _Run(setup, target, counters, sorties, luck).outcome(sams)
        for luck in dict.fromkeys((1 - swing, 1.0, 1 + swing))
    ]
    return Outcome(*(sum(each) / len(runs) for each in zip(*runs, strict=True)))


class _Run:
    """One raid, with every volley of the outer defences scoring `luck` times its mean."""

    def __init__(
        self,
        setup: Setup,
        target: Body,
        counters: tuple[int, ...],
        sorties: tuple[Sortie, ...],
        luck: float,
    ) -> None:
        self._setup, self._target, self._luck = setup, target, luck
        self._counters = [float(count) for count in counters]
        self._flights = [sortie for sortie in sorties if sortie.load != "escort"]
        self._escorts = sum([sortie.count for sortie in sorties if sortie.load == "escort"])
        self._left = [float(sortie.count) for sortie in self._flights]
        self._downed = 0.0

    def outcome(self, sams: int) -> Outcome:
        setup, target = self._setup, self._target
        closing = [n for n, flight in enumerate(self._flights) if flight.load != "long"]
        kills = self._fighters(closing)
        at_aircraft = min(sams, DICE_AN_AIRCRAFT * sum([self._left[n] for n in closing]))
        self._stop(closing, at_aircraft * mean("long_sam"))
        kills += (sams - at_aircraft) * mean("long_sam")
        counters = sorted(self._counters + self._launched("long"))
        _take(counters, range(len(counters)), kills * self._luck)
        threats: list[Threat] = [(round(n), 0) for n in counters + self._launched("short")]
        for flight, left in zip(self._flights, self._left, strict=True):
            if flight.load == "bomb":
                threats.append((round(left), setup.aircraft[flight.type].bomb))
                self._downed += left * DOWNED * min(1.0, 3 / sum(self._left or [1]) if left else 0)
        through = tuple(sorted([threat for threat in threats if threat[0]], reverse=True))
        return Outcome(_inner(setup, target._replace(alerts=()), through), self._downed)

    def _fighters(self, closing: list[int]) -> float:
        """Gives the hits that they keep for the missiles."""
        cards, escorts, kills = self._setup.aircraft, self._escorts, 0.0
        for alert in self._target.alerts:
            attack, free = cards[alert.type].attack, 1 if alert.cap else alert.count
            if alert.cap or closing:
                busy = min(escorts, free)
                escorts, free = escorts - busy, free - busy
                self._downed += busy * ESCORT_LOSSES
            reached = [
                n for n in (range(len(self._left)) if alert.cap else closing) if self._left[n]
            ]
            if kills < sum(self._counters + self._launched("long")):
                reached = [n for n in reached if self._draws_fire(self._flights[n], attack)]
            if reached:
                defence = cards[self._flights[reached[0]].type].defence
                self._stop(reached, free * mean("fighters", attack - defence))
            else:
                kills += free * mean("fighters", attack)
        return kills

    def _draws_fire(self, flight: Sortie, attack: int) -> bool:
        card = self._setup.aircraft[flight.type]
        return is_worth_a_fighter(attack, card.defence, factors(card, flight.load))

    def _stop(self, flights: list[int], hits: float) -> None:
        self._downed += DOWNED * _take(self._left, flights, hits * STOPS_AIRCRAFT * self._luck)

    def _launched(self, load: str) -> list[float]:
        return [
            left * factors(self._setup.aircraft[flight.type], flight.load)
            for flight, left in zip(self._flights, self._left, strict=True)
            if flight.load == load
        ]


def _take(counts: list[float], places: range | list[int], losses: float) -> float:
    """Takes losses from each place in turn. Gives how many there was room for."""
    taken = 0.0
    for place in places:
        lost = min(counts[place], losses - taken)
        counts[place] -= lost
        taken += lost
    return taken


@lru_cache(maxsize=4096)
def _inner(setup: Setup, target: Body, threats: tuple[Threat, ...]) -> float:
    return aiming.aim_raid(setup, formed(setup, target, "raid"), target.hits, threats)[1]


@lru_cache(maxsize=4096)
def depth_charges(setup: Setup, target: Body, dice: tuple[int, ...]) -> float:
    """One attacker for each boat, the best at the one with the most to lose."""
    hits, boats, total = target.hits, list(target.ships), 0.0
    for count in sorted(dice, reverse=True)[: len(boats)]:
        done, boat = max([(harm(setup, b, hits, rolled("asw", count)), b) for b in boats])
        boats.remove(boat)
        total += done
    return total


@lru_cache(maxsize=4096)
def undersea(setup: Setup, own: Body, target: Body) -> float:
    """One window's torpedoes or ASW, in the same hex."""
    cards = [setup.now(ship, own.hits) for ship in own.ships]
    if not setup.is_surface(target.ships):
        return depth_charges(setup, target, tuple([card.asw for card in cards]))
    groups, dice = formed(setup, target, "torpedoes"), sum([card.torpedo for card in cards])
    return aiming.aim_torpedoes(setup, groups, target.hits, dice)[1] if dice else 0.0


@lru_cache(maxsize=4096)
def gunfire(setup: Setup, own: Body, target: Body) -> float:
    """A whole gun action, in which the stronger side keeps more of its guns for longer."""
    if "guns" not in setup.chapters or not all(map(setup.is_surface, (own.ships, target.ships))):
        return 0.0
    hits = own.hits | target.hits
    ours, theirs = formed(setup, own, "guns"), formed(setup, target, "guns")
    if not (strength := guns.strength(setup, ours, hits)):
        return 0.0
    share = strength / (strength + guns.strength(setup, theirs, hits))
    dice = round(GUN_ROUNDS * share * sum([setup.now(group[0], hits).gun for group in ours]))
    return aiming.spread(
        theirs,
        dice,
        lambda ship, top, n: harm(setup, ship, hits, rolled("guns", n, 0 if top else SCREENED)),
    )[1]


@lru_cache(maxsize=4096)
def wants_guns(setup: Setup, own: Body, target: Body) -> bool:
    ours, theirs = formed(setup, own, "guns"), formed(setup, target, "guns")
    return guns.fights(setup, ours, theirs, own.hits | target.hits)

"""A ship as something to shoot at: what it is worth, and what it takes to sink it."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import comb

from searoom.engine import Record
from searoom.engine.dice import FACES
from searoom.games.task_force.events import Types
from searoom.games.task_force.rules.combat import margin
from searoom.games.task_force.rules.damage import current, is_grounded
from searoom.games.task_force.rules.waves import FLOTATION_HIT
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Ship, ShipId

type Seen = Mapping[ShipId, Ship]
"""What is known of ships' damage. A ship that is not here counts as unharmed."""

UNHARMED = Ship()
CREDIT_FOR_DAMAGE = 0.5
"""A ship that is all but sunk counts for this share of its worth."""
FLIGHT_DECK = 0.4
"""A carrier that can no longer fly counts for this share."""
RAIDER = 30
"""What a ship on a cruise is taken to have still to score (33.45)."""


class Target(Record, frozen=True, gc=False):
    """Current values. `flotation` and `systems` are the hits of each kind that would sink it."""

    worth: float
    flotation: int
    systems: int
    large: bool
    jamming: int
    aa: int
    area_aa: bool
    asw: int
    area_asw: bool
    gun: int
    flight_deck: float
    """The part of its worth that grounding it gives; 0 if it has no flying to stop."""
    state: Ship


def target(setup: Setup, name: ShipId, seen: Seen) -> Target:
    return _target(setup, name, seen.get(name, UNHARMED))


@lru_cache(maxsize=1 << 12)
def _target(setup: Setup, name: ShipId, ship: Ship) -> Target:
    counter = setup.counters[name]
    deck = FLIGHT_DECK * setup.points(name) if name in setup.bases else 0
    grounded = is_grounded(ship)
    return Target(
        worth(setup, name) - deck * grounded,
        counter.flotation - ship.flotation_hits,
        2 * counter.flotation - ship.systems_hits,
        counter.flotation >= 4,
        current(counter.jamming, ship),
        current(counter.aa, ship),
        counter.area_aa,
        current(counter.asw, ship),
        counter.area_asw,
        current(counter.gun, ship),
        0 if grounded else deck,
        Ship(flotation_hits=ship.flotation_hits, systems_hits=ship.systems_hits),
    )


def worth(setup: Setup, name: ShipId) -> int:
    """The points that its sinking gives, and those that it would have earned by staying afloat."""
    return setup.points(name) + arrival_points(setup, name) + RAIDER * is_raider(setup, name)


def is_raider(setup: Setup, name: ShipId) -> bool:
    """33.45: whether it scores by cruising."""
    cruise = setup.cruise
    return bool(cruise and cruise.seat == setup.owner[name] and not setup.counters[name].submarine)


def richest(setup: Setup, groups: Sequence[Types]) -> int:
    """The place in this list of the Group that is worth the most points."""
    points = setup.data.points
    worths = [sum([points[kind] * count for kind, count in types]) for types in groups]
    return worths.index(max(worths))


def arrival_points(setup: Setup, name: ShipId) -> int:
    if setup.counters[name].type != "freighter":
        return sum([term.points for term in setup.edges if term.ship == name])
    terms = [term.points for term in setup.arrivals if term.seat == setup.owner[name]]
    return max([0, *terms])


def harm(ship: Target, flotation: int, systems: int) -> float:
    """What these new hits are worth."""
    share = max(flotation / ship.flotation, systems / ship.systems)
    if share >= 1:
        return ship.worth
    deck = 0.0
    if ship.flight_deck:
        floods, wrecks = ship.state.flotation_hits + flotation, ship.state.systems_hits + systems
        deck = ship.flight_deck * is_grounded(Ship(flotation_hits=floods, systems_hits=wrecks))
    return deck + (ship.worth - deck) * share * CREDIT_FOR_DAMAGE


@cache
def mean_margin(value: int, modifier: int = 0) -> float:
    """The average kills of one AA shot, or hits of one torpedo or ASW attack."""
    return sum(margin(value, modifier)) / len(FACES)


def chance(value: int) -> float:
    """That one die shows `value` or less."""
    return min(max(value, 0), len(FACES)) / len(FACES)


@lru_cache(maxsize=1 << 12)
def missile_harm(ship: Target, accuracy: int, warhead: str, missiles: int) -> float:
    """16.27: what committing this many missiles is worth, through jamming and close defence."""
    jammed = chance(ship.jamming)
    unjammed = [(missiles, 1 - jammed)]
    unjammed += [(missiles - face, jammed / len(FACES)) for face in FACES[:-1]]
    return sum(
        odds * _strike(ship, accuracy + ship.large, warhead, left - kills) / len(FACES)
        for left, odds in unjammed
        for kills in margin(ship.aa)
        if left > kills
    )


@lru_cache(maxsize=1 << 12)
def _strike(ship: Target, needs: int, warhead: str, missiles: int) -> float:
    return sum(
        odds * hit_harm(ship, warhead, hits)
        for hits, odds in enumerate(_binomial(missiles, chance(needs)))
    )


@lru_cache(maxsize=1 << 12)
def hit_harm(ship: Target, warhead: str, hits: int) -> float:
    """19.12: what this many hits are worth before their kinds are rolled."""
    floods = {"normal": chance(sum(FLOTATION_HIT)), "flotation": 1.0, "systems": 0.0}[warhead]
    return sum(
        odds * harm(ship, flotation, hits - flotation)
        for flotation, odds in enumerate(_binomial(hits, floods))
    )


@lru_cache(maxsize=1 << 8)
def _binomial(dice: int, each: float) -> tuple[float, ...]:
    return tuple(comb(dice, n) * each**n * (1 - each) ** (dice - n) for n in range(dice + 1))

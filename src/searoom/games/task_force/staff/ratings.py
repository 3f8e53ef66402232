"""Rough figures for a whole Group, quick enough to weigh every move with."""

from functools import lru_cache
from typing import NamedTuple

from searoom.games.task_force.data.counters import Missile
from searoom.games.task_force.events import Salvo
from searoom.games.task_force.rules.abilities import TOMAHAWK, Abilities, abilities
from searoom.games.task_force.rules.missiles import LARGEST_WAVE
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.staff.objectives import cargo
from searoom.games.task_force.staff.targets import Seen, chance, mean_margin, target
from searoom.games.task_force.state import Fleet, Group, Ship, ShipId

POTENCY = {"normal": 1.0, "systems": 0.85, "flotation": 1.8}
"""What a hit by each warhead does towards a sinking."""
JAMMING_KILLS = 3.5
OVERKILL = 1.7
"""A salvo is sized for this many times the hits needed, since hits fall unevenly."""
LEAKAGE = 0.15
"""The share of even the smallest wave that gets through."""
GUN_ROUNDS = 1.5
SPOTTING = 3
"""The hexes at which a Task Force can usually spot for its own Tomahawks (32.82)."""


class Rating(NamedTuple):
    submarine: bool
    ships: int
    able: Abilities
    worth: float
    cargo: int
    hulls: int
    """The flotation hits that would sink every ship."""
    toughness: float
    """The missile hits that would."""
    screen: float
    """The missiles that each wave loses on its way in."""
    gunfire: float
    """Hits in a round."""
    torpedo_hits: float
    stock: int
    """All its missiles."""
    names: tuple[ShipId, ...]
    jamming: int
    """The best."""
    carrier: bool
    """Whether it has a carrier that can fly."""

    @property
    def is_armed(self) -> bool:
        """Whether it has more than guns and ASW weapons left."""
        return bool(self.able.missiles) or self.able.torpedoes

    def salvo(self, setup: Setup, distance: int) -> Salvo:
        """The most that it can fire this far."""
        ready = self.able.missiles.items()
        return tuple([(m, count) for m, count in ready if self._range(setup, m) >= distance])

    def reach(self, setup: Setup) -> int:
        return max([self._range(setup, letter) for letter in self.able.missiles], default=0)

    def _range(self, setup: Setup, letter: str) -> int:
        """Without help from another Group."""
        if letter == TOMAHAWK:
            return 0 if self.submarine else SPOTTING
        return setup.missiles[letter].range


def rate(setup: Setup, names: tuple[ShipId, ...], seen: Seen) -> Rating:
    return _rate(setup, names, tuple([seen[name] for name in names]))


@lru_cache(maxsize=1 << 12)
def _rate(setup: Setup, names: tuple[ShipId, ...], states: tuple[Ship, ...]) -> Rating:
    seen, counters = dict(zip(names, states, strict=True)), setup.counters
    ships = [target(setup, name, seen) for name in names]
    submarine = counters[names[0]].submarine
    own = [2 * mean_margin(ship.aa) + JAMMING_KILLS * chance(ship.jamming) for ship in ships]
    area = sorted([mean_margin(ship.aa) for ship in ships if ship.area_aa])[-4:]
    tubes = sum([counters[name].surface_torpedoes for name in names])
    return Rating(
        submarine,
        len(names),
        abilities(setup, Fleet({}, seen), Group("", submarine, "", names, 0, "normal")),
        sum([ship.worth for ship in ships]),
        cargo(setup, names),
        sum([ship.flotation for ship in ships]),
        sum([min(ship.systems, 2.3 * ship.flotation - 0.6) for ship in ships]),
        sum(own) / len(own) + sum(area),
        sum([chance(ship.gun) for ship in ships]) + tubes * chance(1) * POTENCY["flotation"],
        sum([mean_margin(counters[name].torpedo, 1) for name in names if seen[name].torpedoes]),
        sum([ship.missiles + ship.alternates + ship.tomahawks for ship in states]),
        names,
        max([ship.jamming for ship in ships]),
        any(ship.flight_deck for ship in ships),
    )


def missile_gain(setup: Setup, salvo: Salvo, foe: Rating) -> float:
    if foe.submarine:
        return 0.0
    hits = sum([_hits(setup.missiles[letter], count, foe) for letter, count in salvo])
    return foe.worth * min(1.0, hits / foe.toughness)


def close_gains(own: Rating, foe: Rating) -> dict[str, float]:
    """What each action against a Group in the same hex promises, before any return fire."""
    if foe.submarine:
        return {"asw": foe.worth * min(1.0, mean_margin(own.able.asw) / foe.hulls)}
    if own.submarine:
        return {"torpedoes": foe.worth * min(1.0, 0.7 * own.torpedo_hits / foe.hulls)}
    return {"guns": foe.worth * min(1.0, GUN_ROUNDS * own.gunfire / foe.toughness)}


def size_salvo(setup: Setup, most: Salvo, foe: Rating) -> Salvo:
    """Enough to sink the whole Group. Those of the longest range are kept back if any are."""
    wanted, salvo = OVERKILL * foe.toughness, []
    for letter, ready in sorted(most, key=lambda part: setup.missiles[part[0]].range):
        missile = setup.missiles[letter]
        if wanted > 0:
            count = next((n for n in range(1, ready) if _hits(missile, n, foe) >= wanted), ready)
            salvo.append((letter, count))
            wanted -= _hits(missile, count, foe)
    return tuple(salvo)


def _hits(missile: Missile, count: int, foe: Rating) -> float:
    through = max(LEAKAGE * count, count - foe.screen * -(-count // LARGEST_WAVE))
    return through * chance(missile.accuracy) * POTENCY[missile.warhead]

"""Quick estimates of the tables. Each tuple gives the chance of 0, 1, 2 and so on."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import zip_longest

from searoom.engine.dice import Dice
from searoom.games.harpoon.events import Fire
from searoom.games.harpoon.rules import detection
from searoom.games.harpoon.rules.tables import column
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.staff.stakes import stakes
from searoom.games.harpoon.state import Hits, Marker, ShipId

type Spread = tuple[float, ...]
type Threat = tuple[int, int]
"""A counter, as its factors and 0; or a flight, as its aircraft and the bomb dice of each."""

STOPS_AIRCRAFT = 5 / 6
"""The chance that a hit downs an aircraft or turns it back."""


@cache
def mean(fire: Fire, modifier: int = 0) -> float:
    """The hits of one die."""
    return sum(column(fire, modifier)) / 6


@cache
def rolled(fire: Fire, dice: int, modifier: int = 0) -> Spread:
    if dice <= 0:
        return (1.0,)
    faces = column(fire, modifier)
    one = tuple([faces.count(hits) / 6 for hits in range(max(faces) + 1)])
    return added(rolled(fire, dice - 1, modifier), one)


def added(first: Spread, second: Spread) -> Spread:
    total = [0.0] * (len(first) + len(second) - 1)
    for a, p in enumerate(first):
        for b, q in enumerate(second):
            total[a + b] += p * q
    return tuple(total)


def _less(before: Spread, kills: Spread) -> Spread:
    left = [0.0] * len(before)
    for a, p in enumerate(before):
        for b, q in enumerate(kills):
            left[max(0, a - b)] += p * q
    return tuple(left)


@lru_cache(maxsize=1 << 14)
def impact(threats: tuple[Threat, ...], sams: tuple[int, ...], point_defence: int) -> Spread:
    """The hits on one ship. Each short SAM battery, the best first, takes the next threat."""
    missiles: Spread = (1.0,)
    bombs: Spread = (1.0,)
    for place, (count, each) in enumerate(threats):
        kills = rolled("short_sam", sum(sams[place :: len(threats)]))
        left = _less((0.0,) * count + (1.0,), kills)
        if each:
            bombs = added(bombs, tuple([x for p in left for x in (p, *[0.0] * (each - 1))]))
        else:
            missiles = added(missiles, left)
    dice = added(_less(missiles, rolled("point_defence", point_defence)), bombs)
    parts = [[p * q for q in rolled("missiles", n)] for n, p in enumerate(dice) if p > 1e-4]
    return tuple([sum(each) for each in zip_longest(*parts, fillvalue=0.0)])


def harm(setup: Setup, ship: ShipId, hits: Hits, scored: Spread) -> float:
    """What the ship's side can expect to lose."""
    loss = stakes(setup).loss[ship][hits.get(ship, 0) :]
    short = scored[: len(loss) - 1]
    return sum([p * x for p, x in zip(short, loss, strict=False)]) + (
        (1 - sum(short)) * loss[-1] - loss[0]
    )


class _Lucky(Dice):
    """Every die shows 1, so a search lists each sensor that could succeed."""

    faces = (1,)

    def read[T](self, column: Sequence[T], call: str = "read") -> T:
        return column[0]

    def pool(self, count: int, column: Sequence[int]) -> int:
        return count * column[0]


@lru_cache(maxsize=1 << 14)
def finds(
    own: detection.Sensors,
    distance: int,
    target: Marker,
    nature: detection.Nature,
    previously: bool,
    night: bool,
) -> float:
    """The chance that one search detects a force, or exposes a dummy."""
    misses = 1.0
    for roll in detection.sweep(_Lucky(), own, distance, target, previously, night):
        if detection.finding((roll,), nature) in ("detected", "exposed"):
            misses *= 0 if roll.sensor == "radar" else max(0, 1 - roll.needs / 6)
    return 1 - misses

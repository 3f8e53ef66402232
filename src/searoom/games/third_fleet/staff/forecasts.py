"""What an attack or a dogfight is expected to bring, by the rules' own tables."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from searoom.games.third_fleet.events import Target
from searoom.games.third_fleet.rules import air_combat, damage, dice
from searoom.games.third_fleet.rules import battle as procedure
from searoom.games.third_fleet.rules.battle import Battle
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.staff.stakes import Stakes

type Aims = dict[str, int]
type Chances = tuple[tuple[int, float], ...]

HALF_PICKED = 0.4
MOST_AIMS = 4


class Dogfight(NamedTuple):
    """Each pair has the attacker first."""

    steps: tuple[float, float]
    returns: tuple[float, float]


@lru_cache(maxsize=4096)
def shields(setup: Setup, defence: int, modifier: int) -> Chances:
    """The results of a defence roll."""
    results = Counter(setup.results(defence, modifier + 1))
    return tuple([(shield, faces / 10) for shield, faces in results.items()])


@lru_cache(maxsize=65536)
def effects(
    setup: Setup, points: int, modifier: int, shield: Chances, defence: int, damaged: bool
) -> Chances:
    """Those that do harm."""
    target, found = Target("", defence, damaged), dict[int, float]()
    for against, chance in shield:
        for result in setup.results(points, modifier - against):
            if effect := damage.effect(result, target):
                found[effect] = found.get(effect, 0) + chance / 10
    return tuple(found.items())


def harm(stakes: Stakes, target: Target, points: int, modifier: int, shield: Chances) -> float:
    chances = effects(stakes.setup, points, modifier, shield, target.defence, target.damaged)
    gains = stakes.gains(target.name)
    return sum([gains[effect] * chance for effect, chance in chances])


def _shield(setup: Setup, battle: Battle, aims: Aims) -> Chances:
    if battle.fire or battle.flak:
        return ((battle.shield, 1.0),)
    defence = dice.total(procedure.defence_parts(battle, aims, {}))
    return shields(setup, defence, dice.total(procedure.defence_modifiers(battle, aims)))


def gain(stakes: Stakes, battle: Battle, aims: Aims) -> float:
    """Less what flak is expected to cost."""
    shield, modifier = _shield(stakes.setup, battle, aims), dice.total(battle.modifiers)
    total = sum(
        [
            harm(stakes, t, aims[t.name], modifier + dice.total(t.modifiers), shield)
            for t in battle.stack
            if t.name in aims
        ]
    )
    if battle.bombers and not battle.flak:
        steps = sum([procedure.flak_dice(result) * chance / 2 for result, chance in shield])
        total *= max(0, 1 - steps / (3 * len(battle.bombers)))
        total -= steps * max(map(stakes.step, battle.bombers))
    return total


def _shares(points: int, names: list[str], uneven: bool) -> Iterator[Aims]:
    weights = [[1] * len(names)]
    if uneven:
        weights += [[1 + (n == heavy) for n in range(len(names))] for heavy in range(len(names))]
    for each in weights:
        shares = [points * weight // sum(each) for weight in each]
        shares[0] += points - sum(shares)
        if all(shares):
            yield dict(zip(names, shares, strict=True))


def best_aims(
    stakes: Stakes, battle: Battle, names: list[str], points: int, most: int, thorough: bool = True
) -> tuple[float, Aims]:
    """Ties go to the more valuable ship."""
    if len(names) > 1:
        names = sorted(names, key=stakes.of, reverse=True)
    if not thorough and len(names) > 3:
        defences = {target.name: target.defence for target in battle.stack}
        names = sorted(names, key=lambda name: -stakes.of(name) / defences[name] ** 2)[:3]
    tried = [(gain(stakes, battle, {name: points}), {name: points}) for name in names]
    tried.sort(key=lambda each: -each[0])
    ranked = [next(iter(aims)) for _, aims in tried]
    for number in range(2, min(most, len(names), MOST_AIMS) + 1):
        splits = _shares(points, ranked[:number], thorough)
        tried += [(gain(stakes, battle, aims), aims) for aims in splits]
    return max(tried, key=lambda each: each[0])


def most_targets(battle: Battle) -> int:
    return procedure.MOST_TORPEDO_TARGETS if battle.kind == "torpedo" else len(battle.stack)


def expected(stakes: Stakes, battle: Battle) -> float:
    """Of an attack that has yet to be declared."""
    names, chance = [target.name for target in battle.stack], 1.0
    parts = [names]
    if battle.kind == "ssm":
        chance = HALF_PICKED * (1 if names[1:] else 2)
        names.sort(key=stakes.of, reverse=True)
        parts = [half for half in (names[::2], names[1::2]) if half]
    most = min(most_targets(battle), 2)
    return chance * sum(
        [best_aims(stakes, battle, part, battle.points, most, False)[0] for part in parts]
    )


def dogfight(setup: Setup, fight: air_combat.Fight) -> Dogfight:
    if not fight.values[1] and fight.kind == "cap":
        return Dogfight((0, 2 * len(fight.defenders)), (0, 1))
    _, cells, modifiers = air_combat.table(setup, fight)
    return _average(tuple(cells), dice.total(modifiers))


@lru_cache(maxsize=256)
def _average(cells: tuple[str, ...], modifier: int) -> Dogfight:
    rolls = [air_combat.outcome(cell) for cell in dice.shifted(cells, modifier)]
    own, other, own_home, other_home = (
        sum([roll[part][side] for roll in rolls]) / 10 for part in (0, 1) for side in (0, 1)
    )
    return Dogfight((own, other), (own_home, other_home))

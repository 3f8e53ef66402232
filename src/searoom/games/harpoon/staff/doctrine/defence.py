"""How SAMs and fighters share out their fire."""

from collections.abc import Callable, Sequence

from searoom.games.harpoon.rules.air_combat import TieUp
from searoom.games.harpoon.rules.missile_defence import DivideSams, ShortSamTarget
from searoom.games.harpoon.rules.raids import (
    AIRCRAFT,
    CLOSING,
    LOADED,
    MISSILES,
    AssignHits,
    KillMissiles,
    Raid,
    Share,
)
from searoom.games.harpoon.rules.strikes import factors
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.staff.chances import mean
from searoom.games.harpoon.staff.doctrine.aiming import threat, weight
from searoom.games.harpoon.staff.stakes import stakes

DICE_AN_AIRCRAFT = 2


def share(setup: Setup, about: Share, options: Sequence[int]) -> int:
    wanted = _shares(setup, about).get(about.targets[len(about.given)], 0)
    return min(max(wanted, options[0]), options[-1])


def _shares(setup: Setup, about: Share) -> dict[int, int]:
    raid, total, targets = about.raid, about.total, about.targets
    elements = raid.elements

    def count(number: int) -> int:
        return raid.strength("missiles", "long") if number == MISSILES else elements[number].count

    match about:
        case KillMissiles():
            return _fill(total, sorted(targets, key=count), count)
        case AssignHits():
            return _fill(total, sorted(targets, key=lambda n: -_load(setup, raid, n)), count)
        case TieUp():
            weakest = sorted(targets, key=lambda n: setup.aircraft[elements[n].type].attack)
            return _fill(total, weakest, count)
        case DivideSams():
            dice = min(total, DICE_AN_AIRCRAFT * raid.strength(*CLOSING))
            return {AIRCRAFT: dice, MISSILES: total - dice}
    loaded = [n for n in targets if n != MISSILES and elements[n].role in LOADED]
    if loaded:
        loaded.sort(key=lambda n: -_load(setup, raid, n))
        return _fill(total, loaded + [MISSILES] * (MISSILES in targets), count)
    if MISSILES in targets:
        return {MISSILES: total}
    softest = sorted(targets, key=lambda n: setup.aircraft[elements[n].type].defence)
    return _fill(total, softest, count)


def _fill(total: int, targets: list[int], room: Callable[[int], int]) -> dict[int, int]:
    """Each in turn takes what it has room for, and so round again."""
    places = [target for target in targets for _ in range(room(target))] or targets
    given = dict.fromkeys(targets, 0)
    for number in range(total):
        given[places[number % len(places)]] += 1
    return given


def _load(setup: Setup, raid: Raid, number: int) -> int:
    """The dice that each aircraft of a flight carries, or at most could."""
    flight = raid.elements[number]
    card = setup.aircraft[flight.type]
    match flight.role:
        case "long" | "short" | "bomb" as load:
            return factors(card, load)
    return max(card.long_asm, card.short_asm, card.bomb)


def short_sam_target(setup: Setup, about: ShortSamTarget, options: Sequence[int]) -> int:
    """The threat of which it can stop the most that matters, after its mates have fired."""
    raid = about.raid
    kills = [setup.now(ship, raid.hits).short_sam * mean("short_sam") for ship in about.ships]

    def merit(number: int) -> tuple[float, float]:
        element = raid.elements[number]
        taken = sum([k for k, n in zip(kills, about.targets, strict=False) if n == number])
        left = max(element.count - taken, element.count / (4 + taken))
        each = weight(threat(setup, element)) / element.count
        worth = stakes(setup).worth(element.aim, raid.hits.get(element.aim, 0))
        return worth * each * min(left, 2 * kills[len(about.targets)]), left

    return max(options, key=merit)


def scrambles(setup: Setup, raid: Raid) -> bool:
    """DLI fights only once a turn, so it sits out a raid that the SAMs will stop."""
    if raid.present(*CLOSING):
        return True
    sams = sum([setup.now(ship, raid.hits).long_sam for group in raid.groups for ship in group])
    carried = sum([raid.elements[n].count * _load(setup, raid, n) for n in raid.present("long")])
    return raid.strength("missiles") + carried > sams * mean("long_sam") / 2

"""How SAMs and fighters share out their fire."""

from collections.abc import Callable, Sequence
from math import ceil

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
from searoom.games.harpoon.staff.chances import STOPS_AIRCRAFT, mean
from searoom.games.harpoon.staff.doctrine.aiming import threat, weight
from searoom.games.harpoon.staff.stakes import stakes

DICE_AN_AIRCRAFT = 2
FOR_GOOD = 0.3
"""What it adds, in missile factors, that an aircraft stopped may never fly again."""


def share(setup: Setup, about: Share, options: Sequence[int]) -> int:
    wanted = _shares(setup, about).get(about.targets[len(about.given)], 0)
    return min(max(wanted, options[0]), options[-1])


def _shares(setup: Setup, about: Share) -> dict[int, int]:
    raid, total, targets = about.raid, about.total, about.targets
    elements = raid.elements

    def count(number: int) -> int:
        return elements[number].count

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
    return _fighters(setup, about)


def _fighters(setup: Setup, about: Share) -> dict[int, int]:
    """Each flight goes on where the one before it left off, so that they do not all gang up."""
    assert about.firer is not None
    raid, targets, elements = about.raid, about.targets, about.raid.elements
    attack = setup.aircraft[elements[about.firer].type].attack
    before = [n for n in raid.present(elements[about.firer].role) if n < about.firer]

    def defence(number: int) -> int:
        return setup.aircraft[elements[number].type].defence

    def room(number: int) -> int:
        if number != MISSILES:
            return elements[number].count
        return ceil(_missiles(setup, raid) / mean("fighters", attack))

    flights = [number for number in targets if number != MISSILES]
    loaded = [number for number in flights if elements[number].role in LOADED]
    loaded.sort(key=lambda number: -_load(setup, raid, number))
    first = [n for n in loaded if is_worth_a_fighter(attack, defence(n), _load(setup, raid, n))]
    order = first + [MISSILES] * (MISSILES in targets) + [n for n in loaded if n not in first]
    taken = sum([elements[number].count for number in before])
    return _fill(about.total, order or sorted(flights, key=defence), room, taken)


def is_worth_a_fighter(attack: int, defence: int, load: int) -> bool:
    """Whether a shot at a loaded aircraft does more than one at missiles."""
    stopped = mean("fighters", attack - defence) * STOPS_AIRCRAFT
    return stopped * (load + FOR_GOOD) >= mean("fighters", attack)


def _fill(
    total: int, targets: list[int], room: Callable[[int], int], taken: int = 0
) -> dict[int, int]:
    """Each in turn takes what it has room for, and so round again. `taken` places are full."""
    places = [target for target in targets for _ in range(room(target))] or targets
    given = dict.fromkeys(targets, 0)
    for number in range(taken, taken + total):
        given[places[number % len(places)]] += 1
    return given


def _missiles(setup: Setup, raid: Raid) -> int:
    """The factors that are flying, or that will be launched from beyond the SAMs."""
    carried = sum([raid.elements[n].count * _load(setup, raid, n) for n in raid.present("long")])
    return raid.strength("missiles") + carried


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
    return _missiles(setup, raid) > sams * mean("long_sam") / 2

"""Where missiles, bombs, torpedoes and ASW go."""

from collections.abc import Callable, Sequence

from searoom.games.harpoon.events import Element
from searoom.games.harpoon.rules.damage import boxes_left
from searoom.games.harpoon.rules.missile_defence import AimRaid
from searoom.games.harpoon.rules.undersea import AimTorpedoes
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.staff.chances import Threat, harm, impact, rolled
from searoom.games.harpoon.state import Groups, Hits, ShipId

PAST_THE_REPLY = 0.8
"""The share of torpedoes at a screened ship that the ASW reply leaves to be fired."""


def threat(setup: Setup, element: Element) -> Threat:
    return element.count, setup.aircraft[element.type].bomb if element.role == "bomb" else 0


def weight(each: Threat) -> int:
    return each[0] * (each[1] or 1)


def aim_raid(
    setup: Setup, groups: Groups, hits: Hits, threats: Sequence[Threat]
) -> tuple[list[ShipId], float]:
    """A ship for each threat, and the harm expected.

    Time after time, as many of the largest threats as do the most for their size go at one ship.
    """
    waiting = sorted(range(len(threats)), key=lambda n: -weight(threats[n]))
    cards = {ship: setup.now(ship, hits) for group in groups for ship in group}
    sams = {
        ship: tuple(sorted([cards[mate].short_sam for mate in group], reverse=True))
        for group in groups
        for ship in group
    }
    aimed: dict[ShipId, tuple[Threat, ...]] = dict.fromkeys(cards, ())
    done, aims = dict.fromkeys(cards, 0.0), [""] * len(threats)
    while waiting:
        best = -1.0, "", 0, 0.0
        for ship, card in cards.items():
            wave, size, last = aimed[ship], 0, 0.0
            for count, number in enumerate(waiting, 1):
                wave, size = (*wave, threats[number]), size + weight(threats[number])
                total = harm(setup, ship, hits, impact(wave, sams[ship], card.point_defence))
                if (rate := (total - done[ship]) / size) < last - 1e-9:
                    break
                last = rate
                if rate > best[0]:
                    best = rate, ship, count, total
        _, ship, count, done[ship] = best
        for number in waiting[:count]:
            aims[number], aimed[ship] = ship, (*aimed[ship], threats[number])
        waiting = waiting[count:]
    return aims, sum(done.values())


def next_aim(setup: Setup, about: AimRaid) -> ShipId:
    raid = about.raid
    threats = [threat(setup, raid.elements[number]) for number in about.elements]
    return aim_raid(setup, raid.groups, raid.hits, threats)[0][len(about.aims)]


def spread(
    groups: Groups, dice: int, done: Callable[[ShipId, bool, int], float]
) -> tuple[dict[ShipId, int], float]:
    """Each die in turn goes where it adds the most. Gives the harm expected too.

    `done` gives the harm to a ship, on top or not, from so many dice.
    """
    on_top = {ship: ship == group[0] for group in groups for ship in group}
    aims, total = dict.fromkeys(on_top, 0), 0.0
    adds = {ship: done(ship, top, 1) for ship, top in on_top.items()}
    for _ in range(dice):
        ship = max(adds, key=adds.__getitem__)
        aims[ship], total = aims[ship] + 1, total + adds[ship]
        adds[ship] = done(ship, on_top[ship], aims[ship] + 1) - done(ship, on_top[ship], aims[ship])
    return aims, total


def aim_torpedoes(
    setup: Setup, groups: Groups, hits: Hits, dice: int
) -> tuple[dict[ShipId, int], float]:
    def done(ship: ShipId, on_top: bool, count: int) -> float:
        share = 1 if on_top else PAST_THE_REPLY
        return share * harm(setup, ship, hits, rolled("torpedoes", count))

    return spread(groups, dice, done)


def next_torpedoes(setup: Setup, about: AimTorpedoes) -> int:
    aims, _ = aim_torpedoes(setup, about.groups, about.hits, about.total)
    return min([*aims.values()][len(about.given)], about.total - sum(about.given))


def best_asw(setup: Setup, hits: Hits, pairs: Sequence[tuple[str, ShipId]]) -> tuple[str, ShipId]:
    """The best attacker, at the boat that it can harm the most."""

    def merit(pair: tuple[str, ShipId]) -> tuple[float, ...]:
        firer, boat = pair
        dice = setup.now(firer, hits).asw if firer in setup.ships else 3
        return dice, harm(setup, boat, hits, rolled("asw", dice)), -boxes_left(setup, boat, hits)

    return max(pairs, key=merit)

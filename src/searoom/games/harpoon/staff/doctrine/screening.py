"""Formations."""

from searoom.games.harpoon.events import Combat
from searoom.games.harpoon.rules.damage import boxes_left
from searoom.games.harpoon.rules.formation import ALONE, OddShip, PairShips
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.staff.stakes import stakes
from searoom.games.harpoon.state import Groups, Hits, ShipId, Ships


def formation(setup: Setup, ships: Ships, hits: Hits, combat: Combat) -> Groups:
    """The most valuable half is screened. In a gun action the best guns go on top.

    Against torpedoes the stoutest ships do, since only one that is still afloat can answer.
    """
    at_stake = stakes(setup)

    def shelter(ship: ShipId) -> tuple[float, ...]:
        worth = at_stake.worth(ship, hits.get(ship, 0))
        if combat == "guns":
            return -setup.now(ship, hits).gun, worth
        frailty = -boxes_left(setup, ship, hits) if combat == "torpedoes" else 0
        return ship in at_stake.vital, frailty, worth

    def cover(ship: ShipId) -> int:
        card = setup.now(ship, hits)
        return {"raid": card.short_sam, "torpedoes": card.asw, "guns": card.gun}[combat]

    ranked, pairs = sorted(ships, key=shelter, reverse=True), len(ships) // 2
    tops = sorted(ranked[pairs:], key=cover, reverse=True)
    groups: Groups = tuple(zip(tops, ranked[:pairs], strict=False))
    if len(tops) == pairs:
        return groups
    odd = tops[-1]
    if groups and (not cover(odd) or combat == "raid"):  # In a raid all three cover each other.
        return ((*groups[0], odd), *groups[1:])
    return (*groups, (odd,))


def next_ship(setup: Setup, about: PairShips, hits: Hits) -> ShipId:
    groups = formation(setup, about.ships, hits, about.combat)
    order = [ship for group in groups for ship in group[:2]] + list(groups[0][2:])
    return next(ship for ship in order if ship not in about.placed)


def odd_ship(setup: Setup, about: OddShip, hits: Hits) -> str:
    pairing = about.pairing
    in_trio = formation(setup, pairing.ships, hits, pairing.combat)[0][2:]
    return pairing.placed[0] if in_trio else ALONE

"""Gun actions."""

from collections.abc import Sequence

from searoom.games.harpoon.rules.damage import boxes_left
from searoom.games.harpoon.rules.gunfire import SCREENED, Duel
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.staff.chances import harm, rolled
from searoom.games.harpoon.staff.stakes import stakes
from searoom.games.harpoon.state import Groups, Hits, ShipId

SILENCING = 1.0
"""What it is worth to put one gun factor out of the action."""
EVEN = 0.8
"""The least share of the enemy's strength at which a force stays to fight."""


def target(setup: Setup, duel: Duel, ship: ShipId) -> ShipId:
    dice, tops = setup.now(ship, duel.hits).gun, duel.tops()

    def merit(other: ShipId) -> float:
        scored = rolled("guns", dice, 0 if other in tops else SCREENED)
        sinks = sum(scored[boxes_left(setup, other, duel.hits) :])
        guns = setup.now(other, duel.hits).gun * ((other in tops) + (other in duel.waiting))
        return harm(setup, other, duel.hits, scored) + SILENCING * sinks * guns

    return max(duel.ships(setup.enemy[setup.owner[ship]]), key=merit)


def steps_up(setup: Setup, duel: Duel, ships: Sequence[ShipId]) -> ShipId:
    return max(ships, key=lambda ship: setup.now(ship, duel.hits).gun)


def strength(setup: Setup, groups: Groups, hits: Hits) -> int:
    """The guns that bear, times the hull boxes behind them."""
    armed = [ship for group in groups for ship in group if setup.now(ship, hits).gun]
    guns = sum([setup.now(group[0], hits).gun for group in groups])
    return guns * sum([boxes_left(setup, ship, hits) for ship in armed])


def fights(setup: Setup, own: Groups, enemy: Groups, hits: Hits) -> bool:
    """A force that guards a vital ship stays away. One that can get at such a ship presses on."""
    ours, theirs = strength(setup, own, hits), strength(setup, enemy, hits)
    if not (ours and theirs):
        return ours > 0
    guarding, hunting = (_has_prize(setup, groups, hits) for groups in (own, enemy))
    return hunting if guarding != hunting else ours >= EVEN * theirs


def _has_prize(setup: Setup, groups: Groups, hits: Hits) -> bool:
    vital = stakes(setup).vital
    return any(s in vital and setup.condition(s, hits) != "crippled" for g in groups for s in g)

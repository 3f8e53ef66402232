"""Ship Damage: marking hull boxes."""

from searoom.games.harpoon.events import Damaged, Fire
from searoom.games.harpoon.rules.tables import volley
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Hits, ShipId, Ships
from searoom.games.harpoon.view import Umpire


def boxes_left(setup: Setup, ship: ShipId, hits: Hits) -> int:
    return setup.ships[ship].hull - hits.get(ship, 0)


def top_speed(setup: Setup, ships: Ships, hits: Hits) -> int:
    """That of the slowest ship. A dummy passes for the fastest."""
    speed = 3
    for ship in ships:
        speed = min(speed, setup.now(ship, hits).speed)
    return speed


def shoot(
    c: Umpire, hits: Hits, fire: Fire, firer: str, ship: ShipId, dice: int, modifier: int = 0
) -> Hits:
    """One volley at a ship, if it is still afloat. Gives the hits as they then stand."""
    enemy = c.setup.enemy[c.setup.owner[ship]]
    if not (dice and (left := boxes_left(c.setup, ship, hits))):
        return hits
    if not (scored := volley(c, enemy, fire, firer, ship, dice, left, modifier)):
        return hits
    c.announce(Damaged(ship, scored, total := hits.get(ship, 0) + scored))
    return hits | {ship: total}

"""17.0: ASW combat, one die against a Subron in the same hex."""

from msgspec import Struct

from searoom.engine import Seat
from searoom.games.task_force.events import AswRolled, Damaged
from searoom.games.task_force.rules import combat, damage
from searoom.games.task_force.rules.abilities import abilities
from searoom.games.task_force.state import Group, Ship, ShipId
from searoom.games.task_force.view import Umpire


class Hunt(Struct):
    strength: int
    boxes: tuple[ShipId, ...]
    ships: dict[ShipId, Ship]
    hits: int = 0


async def attack(c: Umpire, seat: Seat, hunter: Group) -> None:
    if target := await combat.declare(c, seat, "asw", hunter.berth):
        strength = abilities(c.setup, c.state.fleets[seat], hunter).asw
        await prosecute(c, Hunt(strength, target.ships, c.state.fleets[c.setup.enemy[seat]].ships))
        combat.conclude(c, target)


async def prosecute(c: Umpire, hunt: Hunt) -> None:
    """Hits fall on Box 1 and run on through the boxes. Only sinkings are announced."""
    hits = hunt.hits = c.dice.read(combat.margin(hunt.strength), "asw")
    c.announce(AswRolled(hunt.strength, c.dice.faces[0], hits))
    for boat in hunt.boxes:
        taken = min(hits, c.setup.counters[boat].flotation - hunt.ships[boat].flotation_hits)
        if taken:
            damage.hit(c, hunt.ships, Damaged(boat, taken, 0), seen=False)
            hits -= taken

"""15.24, 15.41: where the guns aim, and when to fight on."""

from collections.abc import Sequence

from searoom.engine import Seat
from searoom.games.task_force.rules.gunnery import TUBES, AnotherRound, GunTarget
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.staff.targets import Seen, target
from searoom.games.task_force.state import ShipId


def aim(setup: Setup, about: GunTarget, exposed: Sequence[ShipId], seen: Seen) -> ShipId:
    """A ship one hit from sinking, else the most points and guns for each hit needed."""

    def appeal(name: ShipId) -> tuple[bool, float]:
        ship = target(setup, name, seen)
        needed = ship.flotation if about.weapon == TUBES else ship.systems
        return needed == 1, (ship.worth + ship.gun) / needed

    return max(exposed, key=appeal)


def fights_on(setup: Setup, seat: Seat, about: AnotherRound, seen: Seen) -> bool:
    """Whether its Gunnery Strength is the greater. Torpedo tubes count as one more."""
    lead = 0
    for name in about.afloat:
        strength = target(setup, name, seen).gun + setup.counters[name].surface_torpedoes
        lead += strength if setup.owner[name] == seat else -strength
    return lead > 0

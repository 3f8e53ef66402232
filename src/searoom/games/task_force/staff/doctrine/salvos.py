"""16.22, 16.31: which ships supply a salvo, and how it is cut into waves."""

from collections.abc import Sequence

from searoom.games.task_force.events import Salvo
from searoom.games.task_force.rules.abilities import TOMAHAWK, ready_missiles
from searoom.games.task_force.rules.missiles import LARGEST_WAVE, SupplyMissiles
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import ShipId
from searoom.games.task_force.view import Known


def wave_plan(setup: Setup, salvo: Salvo) -> Salvo:
    """The fewest waves, as even as possible. Systems hits come first, to blunt the defence."""
    waves = []
    for letter, count in sorted(salvo, key=lambda s: setup.missiles[s[0]].warhead != "systems"):
        number = -(-count // LARGEST_WAVE)
        waves += [(letter, (count + later) // number) for later in reversed(range(number))]
    return tuple(waves)


def supply(known: Known, about: SupplyMissiles, counts: Sequence[int]) -> int:
    """The most damaged ships fire first, then those with the most left."""
    ships = known.fleet.ships

    def urgency(name: ShipId) -> tuple[int, int]:
        ship = ships[name]
        return ship.flotation_hits + ship.systems_hits, ship.missiles or ship.alternates

    def ready(name: ShipId) -> int:
        if about.missile == TOMAHAWK:
            return ships[name].tomahawks
        return ready_missiles(known.setup, name, ships[name])[1]

    sooner = sum([ready(name) for name in about.others if urgency(name) > urgency(about.ship)])
    return min(counts, key=lambda count: abs(about.wanted - sooner - count))

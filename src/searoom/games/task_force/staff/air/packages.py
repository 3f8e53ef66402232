"""24.2: the squadrons to send against one Task Force, and what they can expect to do to it."""

from typing import NamedTuple

from searoom.games.task_force.rules.display import RINGS
from searoom.games.task_force.rules.strikes import Duty
from searoom.games.task_force.staff.air.cover import is_fighter
from searoom.games.task_force.staff.doctrine import flak, layout
from searoom.games.task_force.staff.doctrine.runs import LASTING, WEAR, Flight
from searoom.games.task_force.staff.outlook import Outlook
from searoom.games.task_force.staff.ratings import Rating
from searoom.games.task_force.staff.targets import mean_margin, target
from searoom.games.task_force.state import SquadronId

SUPERIORITY = 1.5
"""Escorts go only with this many times the AA of the CAP that they expect."""
JAMMED = 0.6
"""The share of the AA fire that is left when an EW squadron goes along."""
LAST_SORTIE = 0.5
"""The weight of damage to squadrons that have no time to fly again."""


class Package(NamedTuple):
    profit: float
    duties: dict[SquadronId, Duty]


NO_PACKAGE = Package(0.0, {})


def package(
    outlook: Outlook, foe: Rating, combat: list[SquadronId], jammers: list[SquadronId]
) -> Package:
    """The enemy is taken to lay his ships out by doctrine."""
    setup, patrol = outlook.setup, outlook.cap_over(foe)
    escorts = _escorts(outlook, combat, sum(patrol))
    strikers = [name for name in combat if name not in escorts]
    ships = layout(setup, "air", foe.names)
    targets = {arc: target(setup, name, outlook.seen) for arc, name in ships.items()}
    share = JAMMED if jammers else 1.0
    met = 0.0 if escorts else sum(map(mean_margin, patrol))
    routes = {
        arc: route._replace(damage=share * (route.damage + met))
        for arc, route in flak.routes(flak.batteries(targets, ()), RINGS[4]).items()
    }
    flight = Flight(setup, strikers, strikers, outlook.known.fleet.squadrons, not outlook.is_day)
    run = flight.best_run(ships, outlook.seen, routes)
    assert run is not None
    gain = min(foe.worth, run.gain * len(strikers))
    cost = run.cost * len(strikers) + WEAR * LASTING * len(escorts)
    duties: dict[SquadronId, Duty] = dict.fromkeys(strikers, "strike")
    duties |= dict.fromkeys(escorts, "escort")
    duties |= dict.fromkeys(jammers, "support")
    return Package(gain - cost * (1.0 if outlook.turns_after > 1 else LAST_SORTIE), duties)


def _escorts(outlook: Outlook, combat: list[SquadronId], patrol: int) -> list[SquadronId]:
    """The fewest fighters that should beat the CAP, with a squadron left to strike; or none."""
    fighters = [name for name in combat if is_fighter(outlook.setup.aircraft[name])]
    fighters = sorted(fighters, key=outlook.air_to_air, reverse=True)[: len(combat) - 1]
    for count in range(1, len(fighters) + 1) if patrol else ():
        if sum(map(outlook.air_to_air, fighters[:count])) >= SUPERIORITY * patrol:
            return fighters[:count]
    return []

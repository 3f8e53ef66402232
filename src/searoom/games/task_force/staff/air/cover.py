"""23.0: which squadrons fly CAP, and over whom."""

from collections.abc import Sequence

from searoom.games.task_force.data.aircraft import Aircraft
from searoom.games.task_force.rules import cap
from searoom.games.task_force.staff.doctrine.runs import LOADS
from searoom.games.task_force.staff.outlook import SPEED, Outlook
from searoom.games.task_force.state import Group, SquadronId

ALARM = 0.25
"""The chance of missiles coming within range that calls up a Task Force's second squadron."""


def launch(outlook: Outlook, about: cap.LaunchCap) -> str:
    """The best fighter that some Task Force needs, then early warning to go with it."""
    taken = dict(about.assigned)
    needed = [
        name
        for name, groups in cap.stations(outlook.known).items()
        if name not in taken and any(_need(outlook, about, name, group) for group in groups)
    ]
    return max(needed, key=outlook.air_to_air, default="done")


def station(outlook: Outlook, about: cap.CapOver, groups: Sequence[str]) -> str:
    return max(groups, key=lambda group: _need(outlook, about, about.squadron, group))


def is_fighter(aircraft: Aircraft) -> bool:
    """Whether it is of more use against aircraft than against ships."""
    return aircraft.aa > LOADS.index(aircraft.strike)


def _need(outlook: Outlook, about: cap.LaunchCap, name: SquadronId, over: str) -> float:
    """The worth of the Task Force for each squadron over it; 0 if this one is not wanted."""
    aircraft, group = outlook.setup.aircraft, outlook.known.fleet.groups[over]
    aloft = [*group.cap, *[other for other, there in about.assigned if there == over]]
    alike = sum([aircraft[other].role == aircraft[name].role for other in aloft])
    if aircraft[name].role == "aew":
        wanted = 1
    elif is_fighter(aircraft[name]) and outlook.air_to_air(name):
        most = 2 if aircraft[name].strike == "L" else 1  # A good striker is not spared for more.
        wanted = min(most, _fighters_wanted(outlook, group))
    else:
        return 0.0
    return outlook.rate(group).worth / (1 + 2 * alike) * (alike < wanted)


def _fighters_wanted(outlook: Outlook, group: Group) -> int:
    """One while the enemy has missiles or aircraft, and two once his missiles may be near."""
    setup, ranges = outlook.setup, outlook.chart.ranges(group.hex)
    near = [
        where[ranges <= foe.reach(setup) + 2 * SPEED].sum()
        for foe, where in zip(outlook.foes, outlook.where, strict=True)
        if foe.able.missiles
    ]
    enemy = setup.sides[setup.enemy[outlook.seat]]
    return bool(near or enemy.bases or enemy.patrols) + int(sum(near) >= ALARM)

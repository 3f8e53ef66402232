"""5.0 and 33.0: deploying, regrouping and setting modes.

The next change is always read off the sheet as it stands, so any draft can be finished.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from searoom.engine import Option, Question
from searoom.games.task_force.rules import groups
from searoom.games.task_force.rules.damage import is_crippled
from searoom.games.task_force.rules.groups import NEW, Editing, Sheet
from searoom.games.task_force.staff import deployment
from searoom.games.task_force.staff.air import installations
from searoom.games.task_force.staff.objectives import destination
from searoom.games.task_force.staff.outlook import SPEED, Outlook
from searoom.games.task_force.staff.targets import worth
from searoom.games.task_force.state import Group, Mode, ShipId

SMALLEST_FLOTILLA = 5
RADAR_ODDS = 0.3
BLIND_RADAR_ODDS = 0.06
"""The chance of an enemy close by at which radars go on: with helicopters, and without."""


class Change(NamedTuple):
    group: str
    change: str
    ship: ShipId = ""
    companion: str = ""


def answer(outlook: Outlook, question: Question, rng: Random) -> Option:
    about, options = question.about, question.options
    if isinstance(about, Sheet):
        listed = [group for group in about.groups if group.name in options]
        return next((c.group for g in listed for c in _changes(outlook, about, g)), "done")
    if isinstance(about, groups.ChooseAirfield):
        return installations.airfield(outlook, about.sheet, options)
    if isinstance(about, groups.PlaceSosus):
        return installations.sosus_site(outlook, about.sheet, options, rng)
    if isinstance(about, groups.LiftSosus):  # Only if someone else began the change.
        return int(options[-1])
    assert isinstance(about, Editing)
    if isinstance(about, groups.PlaceGroup):
        return deployment.station(outlook, about.sheet, about.group, options, rng)
    if isinstance(about, groups.ChooseLeader):
        return int(max(options))
    wanted = next(_changes(outlook, about.sheet, about.group), Change("", ""))
    if isinstance(about, groups.GroupChange):
        return wanted.change if wanted.change in options else "keep"
    if isinstance(about, groups.ChooseShip):
        cheapest: ShipId = min(options, key=lambda ship: worth(outlook.setup, ship))
        return wanted.ship if about.change == wanted.change and wanted.ship in options else cheapest
    return wanted.companion if wanted.companion in options else str(options[0])


def _changes(outlook: Outlook, sheet: Sheet, group: Group) -> Iterator[Change]:
    if outlook.known.turn.phase == "setup":
        return _deployment(outlook, sheet, group)
    return _status(outlook, sheet, group)


def _deployment(outlook: Outlook, sheet: Sheet, group: Group) -> Iterator[Change]:
    """Submarines patrol singly, and a large force of warships divides if it has the leaders.

    Where there are aircraft it stays whole, for the sake of its AA fire and its CAP.
    """
    known, setup = outlook.known, outlook.setup
    force = setup.sides[outlook.seat].forces[group.force]
    ships = tuple([ship.id for ship in force.ships])
    parts = len(ships) if group.submarine else max(1, len(ships) // SMALLEST_FLOTILLA)
    massed = not group.submarine and bool(setup.air_sides)
    parts = 1 if massed or destination(setup, ships) else min(parts, len(force.leaders))
    share = -(-len(ships) // parts)
    siblings = [g for g in sheet.groups if g.force == group.force and g.name != group.name]
    if len(group.ships) > share:
        short = [other.name for other in siblings if len(other.ships) < share]
        receivers = groups.receivers(known, sheet, group)
        for name in [name for name in (*short, NEW) if name in receivers]:
            yield Change(group.name, "transfer", group.ships[-1], name)
    has_room = len(groups.deployment_area(known, outlook.seat, sheet, group)) > len(siblings)
    earlier = sheet.groups[: sheet.groups.index(group)]
    if has_room and any(other.hex == group.hex and other in earlier for other in siblings):
        yield Change(group.name, "place")


def _status(outlook: Outlook, sheet: Sheet, group: Group) -> Iterator[Change]:
    """Leave a cripple behind, take in an escort, shield the best boat, and set the mode."""
    known, setup = outlook.known, outlook.setup
    if destination(setup, group.ships) and outlook.rate(group).able.crippled:
        yield from _shed_cripple(outlook, sheet, group)
    elif outlook.is_convoy(group):
        companions = groups.companions(known, sheet, group, len(group.ships))
        for other in sheet.groups:
            if other.name in companions and outlook.is_escort(other):
                yield Change(group.name, "merge", companion=other.name)
    if group.submarine and (cheapest := min(group.ships, key=setup.points)) != group.ships[0]:
        yield Change(group.name, "first", cheapest)
    if group.mode != _mode(outlook, group):
        yield Change(group.name, "mode")


def _shed_cripple(outlook: Outlook, sheet: Sheet, group: Group) -> Iterator[Change]:
    known = outlook.known
    if len(group.ships) > 1 and NEW in groups.receivers(known, sheet, group):
        for ship in group.ships:
            escapes = any(term.ship == ship for term in known.setup.edges)
            if is_crippled(known.setup.counters[ship], known.fleet.ships[ship]) and not escapes:
                yield Change(group.name, "transfer", ship, NEW)


def _mode(outlook: Outlook, group: Group) -> Mode:
    """Stay silent, or Deep, unless there is something to find or to attack."""
    able = outlook.rate(group).able
    if group.submarine:
        hides = not outlook.foes or not outlook.is_hunter(group)
        return "deep" if hides and groups.can_dive(outlook.known, group) else "shallow"
    if outlook.is_raider(group) or not (able.missiles or outlook.is_hunter(group)):
        return "emcon"
    blind = outlook.is_hunter(group) and not (able.flights and outlook.is_day)
    close = outlook.chart.ranges(group.hex) <= SPEED + 1 + SPEED * blind
    odds = outlook.presence[False][close].sum()
    return "normal" if odds >= (BLIND_RADAR_ODDS if blind else RADAR_ODDS) else "emcon"

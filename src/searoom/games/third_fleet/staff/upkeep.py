"""Doctrine between the battles: modes, replenishment, landing fields and random events."""

from collections.abc import Sequence

from searoom.games.third_fleet.rules import airfields, ammunition, replenishment
from searoom.games.third_fleet.rules.replenishment import Transfer
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import Base, SiteId, UnitId

SAFE_DISTANCE = 5


def changes_depth(outlook: Outlook, name: UnitId) -> bool:
    boat = outlook.state.vessels[name]
    hides = boat.damaged or outlook.setup.vessels[name].type == "SB"
    return boat.deep != (hides and not outlook.destination(name))


def raises_speed(outlook: Outlook, name: UnitId) -> bool:
    """Only if it could not otherwise see the convoy in its hex to the objective."""
    goals = outlook.bound_for(outlook.state.ships_at(outlook.state.vessels[name].hex, outlook.seat))
    return bool(goals) and not outlook.can_reach(name, goals)


def transfer(outlook: Outlook, made: Sequence[Transfer], offers: list[Transfer]) -> Transfer | None:
    """Fuel comes first, and carriers next."""
    wanted = [offer for offer in offers if _is_wanted(outlook, offer, made)]
    vessels = outlook.setup.vessels
    return min(wanted, key=lambda t: (t[0] != "fuel", vessels[t[1]].type != "CV"), default=None)


def _is_wanted(outlook: Outlook, offer: Transfer, made: Sequence[Transfer]) -> bool:
    setup, state, (service, name, giver) = outlook.setup, outlook.state, offer
    place = state.vessels[name].hex
    if outlook.turns <= 2 or outlook.bound_for(state.ships_at(place, outlook.seat)):
        return False
    if giver not in setup.sites:
        enemies = [other.hex for other in outlook.enemies]
        if service in ("ap", "fp") or airfields.is_within(setup, place, SAFE_DISTANCE, enemies):
            return False
    stopped = any(state.vessels[other].hex == place for _, other, _ in made)
    return stopped or any(
        ammunition.left(setup, state, name, row) <= (row == "fuel")
        for row in replenishment.rows(setup, state, service, name)
    )


def landing_field(outlook: Outlook, name: UnitId, bases: Sequence[Base]) -> Base:
    setup, state = outlook.setup, outlook.state
    home = state.squadrons[name].base
    start = state.active.hex if state.active else airfields.hex_of(setup, state, home)

    def far(base: Base) -> int:
        place = airfields.hex_of(setup, state, base)
        return outlook.sea.distance(start, place) + airfields.distance_of(setup, base)

    return home if home in bases else min(bases, key=far)


def replacement(outlook: Outlook, units: Sequence[UnitId]) -> UnitId:
    return max(units, key=lambda name: outlook.setup.aircraft[name].anti_air[0])


def commando_target(outlook: Outlook, fields: Sequence[SiteId]) -> SiteId:
    return max(fields, key=lambda field: len(outlook.based(field)))

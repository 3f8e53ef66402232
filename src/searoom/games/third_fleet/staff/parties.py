"""Which ships sail together, and the groups that this calls for."""

from itertools import combinations

from searoom.games.third_fleet.rules import groups
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import UnitId, Units


def is_tethered(outlook: Outlook, name: UnitId) -> bool:
    """Whether it must be home every second night."""
    return outlook.setup.logistics and outlook.setup.vessels[name].type == "PC"


def parties(outlook: Outlook, stack: Units) -> list[Units]:
    """Each ship with no objective escorts the best convoy in its stack, if it can keep up."""
    if len(stack) == 1:
        return [stack]
    setup, convoy, found = outlook.setup, outlook.bound_for(stack), dict[object, Units]()
    for name in stack:
        errand: object = "fight"
        if setup.objectives[name]:
            errand = outlook.destination(name)
        elif is_tethered(outlook, name):
            errand = setup.nation[name]
        elif convoy and outlook.can_reach(name, convoy) and not _lags(outlook, name, stack):
            errand = convoy
        elif setup.vessels[name].type == "MS" or outlook.speed(name) < 2:
            errand = "slow"
        found[errand] = (*found.get(errand, ()), name)
    return list(found.values())


def _lags(outlook: Outlook, name: UnitId, stack: Units) -> bool:
    """A sweeper is worth waiting for only where there are mines."""
    if outlook.setup.vessels[name].sweep[0] and outlook.state.mines:
        return False
    return outlook.speed(name) < min([outlook.speed(n) for n in stack if outlook.destination(n)])


def party_of(outlook: Outlook, name: UnitId) -> Units:
    stack = next(units for units in outlook.forces[outlook.seat] if name in units)
    return next(party for party in parties(outlook, stack) if name in party)


def misgrouped(outlook: Outlook) -> Units:
    """The first party whose grouping is wrong and can be put right."""
    setup, state = outlook.setup, outlook.state
    for stack in outlook.forces[outlook.seat]:
        for party in parties(outlook, stack) if groups.formation(setup, stack) else ():
            numbers = {state.vessels[name].group for name in party}
            if groups.formation(setup, party):
                right = 0 not in numbers and party == groups.members(
                    state, outlook.seat, max(numbers)
                )
            else:
                right = numbers == {0}
            if not right and all(groups.may_join(state, *two) for two in combinations(party, 2)):
                return party
    return ()

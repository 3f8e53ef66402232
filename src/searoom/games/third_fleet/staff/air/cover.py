"""Doctrine for CAP: what goes up, when it attacks and whom it helps."""

from collections.abc import Sequence

from searoom.engine import Option
from searoom.games.third_fleet.rules import action, airfields, cap, values
from searoom.games.third_fleet.sea import Hex, Path
from searoom.games.third_fleet.staff.air.skies import meet
from searoom.games.third_fleet.staff.air.strikes import Strikes
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import UnitId

WORTH_A_FIGHTER = 0.6
"""What a strike must promise to keep a unit off CAP."""
FOILING = 3.0
"""What it is worth to turn back a stack before it attacks."""


def next_for_cap(outlook: Outlook, strikes: Strikes, free: Sequence[UnitId]) -> UnitId | None:
    """The best fighters first. A carrier always keeps one."""
    setup, state = outlook.setup, outlook.state

    def strength(name: UnitId) -> int:
        return values.anti_air(setup, state, name)

    for name in sorted(free, key=strength, reverse=True):
        base = state.squadrons[name].base
        if base in setup.vessels:
            wing = [n for n in cap.eligible(setup, state, outlook.seat) if n in outlook.based(base)]
            if name == max(wing, key=strength) and airfields.is_fighter(setup, name):
                return name
        if setup.aircraft[name].type == "AEW":
            return name
        planned = strikes.from_place(strikes.place_of(name))
        if not any(
            strike.raid.worth > WORTH_A_FIGHTER
            and name in strike.force.loads
            and (strike is planned[0] or strike.force.loads[name].role == "bomber")
            for strike in planned
        ):
            return name
    return None


def engage(outlook: Outlook, route: Path) -> Option:
    """Where all the missions in range have the best of it, and as early as that allows."""
    setup, state, force = outlook.setup, outlook.state, outlook.state.active
    assert force
    missions, best = cap.interceptors(setup, state, force), 0.0
    wish: Option = cap.PASS
    offered = cap.chances(setup, state, force, route)
    for option, number in sorted(offered.items(), key=lambda item: item[1]):
        gain, stopped, _ = meet(outlook, force, route[number], missions)
        if (worth := gain + FOILING * stopped * (not force.attacks)) > best:
            best, wish = worth, option
    return wish


def supports(outlook: Outlook, mission: Hex) -> bool:
    setup, state = outlook.setup, outlook.state
    units = cap.over_hex(setup, state, outlook.seat, mission)
    afloat = any(state.squadrons[name].base in setup.vessels for name in units)
    return not (afloat and "air" in action.unused(setup, state, outlook.enemy))

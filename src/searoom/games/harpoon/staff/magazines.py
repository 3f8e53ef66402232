"""What a missile is worth while it is still unfired. There are no reloads."""

from searoom.games.harpoon.staff import forecasts
from searoom.games.harpoon.staff.outlook import Outlook, Suspect
from searoom.games.harpoon.state import Label, Ships

PATIENCE = 0.6
"""The share of its best prospect that a force holds out for."""
FLOOR = 0.06
PROSPECT_RANGE = 8


def price(outlook: Outlook, force: Label, ships: Ships, target: Label) -> float:
    """For each factor fired at the target. It is 0 when this may be the last chance."""
    setup, hexes = outlook.setup, outlook.board.hexes
    salvo = outlook.counters(ships, outlook.fleet.magazines, 0)
    if not salvo or not outlook.turns_left:
        return 0.0
    best = 0.0
    for each in outlook.suspects:
        if (
            each.nature == "surface"
            and setup.sea.distance(each.hex, hexes[force]) <= PROSPECT_RANGE
        ):
            if each.label == target and _is_nearly_home(outlook, each):
                return 0.0
            harm = forecasts.raid(setup, each.body, salvo).harm
            best = max(best, harm * min(1.0, 2 * each.chance))
    return max(FLOOR, PATIENCE * best / sum(salvo))


def _is_nearly_home(outlook: Outlook, suspect: Suspect) -> bool:
    ships = suspect.body.ships
    if (errand := outlook.errand(ships)) and errand.leaves:
        return errand.steps(outlook.setup)[suspect.hex] <= outlook.speed(ships)
    return False

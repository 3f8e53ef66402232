"""Where each enemy ship is likely to be now, and what his aircraft have left."""

from collections import Counter

from searoom.games.harpoon.rules import aircraft, contacts
from searoom.games.harpoon.staff.evidence import evidence
from searoom.games.harpoon.state import Label, ShipId, Wing
from searoom.games.harpoon.view import View

type Whereabouts = dict[ShipId, dict[Label, float]]
"""For each ship in play, the chance of each counter that could hold it."""


def whereabouts(view: View) -> Whereabouts:
    assert view.seat is not None
    setup, board, fleet = view.known.setup, view.known.board, view.known.fleet
    enemy, weights = setup.enemy[view.seat], evidence(view).weights
    seen = {
        ship: label
        for label in fleet.contacts
        for ship in contacts.shown(setup, fleet, label, board.hits)
    }
    unseen = [label for label in weights if label in board.markers and label not in fleet.contacts]
    found: Whereabouts = {}
    for ship in setup.afloat(setup.rosters[enemy], board.hits):
        if ship in seen:
            found[ship] = {seen[ship]: 1.0}
        elif ship not in board.left:
            barred = () if ship in setup.submarines else setup.shelf
            free = [label for label in unseen if board.hexes[label] not in barred]
            odds = {label: weights[label][ship] for label in free if ship in weights[label]}
            total = sum((odds := odds or dict.fromkeys(free, 1.0)).values())
            found[ship] = {label: weight / total for label, weight in odds.items()}
    return found


def wings(view: View) -> tuple[Wing, ...]:
    """His tactical aircraft, as if none had flown this turn."""
    assert view.seat is not None
    setup, board, told = view.known.setup, view.known.board, evidence(view)
    downed, asms, found = Counter(told.downed), Counter(told.asms), []
    for wing in aircraft.at_start(setup, setup.enemy[view.seat])[1]:
        loads = list(wing.ready)
        while setup.scenario.asm_loads and asms[wing.type] and any(loads):
            loads[loads.index(max(loads))] -= 1
            asms[wing.type] -= 1
        lost = min(len(loads), downed[wing.type])
        downed[wing.type] -= lost
        if wing.base in setup.bases or setup.afloat([wing.base], board.hits):
            found.append(Wing(wing.base, wing.type, tuple(sorted(loads)[lost:])))
    return tuple(found)

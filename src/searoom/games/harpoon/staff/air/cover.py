"""Which fighters go on CAP, and which stand by as interceptors."""

from collections.abc import Sequence

from searoom.games.harpoon.data.cards import FULL_FLIGHT
from searoom.games.harpoon.rules import aircraft, strikes
from searoom.games.harpoon.rules.interception import Chance, Intercept
from searoom.games.harpoon.rules.raids import MISSILES
from searoom.games.harpoon.sea import FARTHEST
from searoom.games.harpoon.staff.air import packages
from searoom.games.harpoon.staff.outlook import Outlook
from searoom.games.harpoon.state import Alert, Base, Wing

WORTH_A_STRIKE = 1.0
NEAR_A_BASE = 2 * FARTHEST


def alerts(outlook: Outlook) -> list[Alert]:
    """One CAP drives off shadowers. The rest stand by, as four then fire where CAP is one."""
    wanted = []
    for base in dict.fromkeys(wing.base for wing in outlook.fleet.wings):
        cards = outlook.setup.aircraft
        ready = packages.ready(outlook, outlook.fleet, base)
        fighters = [wing for wing in ready if cards[wing.type].kind == "fighter"]
        fighters.sort(key=lambda wing: (-cards[wing.type].asr, -cards[wing.type].attack))
        distance = _nearest_friend(outlook, base)
        cap = bool(outlook.setup.sides[outlook.enemy].air) and distance <= NEAR_A_BASE
        for wing in fighters:
            left, size = len(wing.ready), cards[wing.type].flight
            if cap and min(left, size) == FULL_FLIGHT:
                wanted.append(Alert(base, wing.type, FULL_FLIGHT, True))
                cap, left = False, left - FULL_FLIGHT
            if distance <= FARTHEST and not _is_needed_to_strike(outlook, wing):
                wanted += [
                    Alert(base, wing.type, min(n, size), False) for n in range(left, 0, -size)
                ]
    return wanted


def _nearest_friend(outlook: Outlook, base: Base) -> int:
    setup, board, fleet = outlook.setup, outlook.board, outlook.fleet
    if base not in setup.bases:
        return 0
    places = [
        board.hexes[label] for label, ships in fleet.forces.items() if setup.is_surface(ships)
    ]
    ranges = [setup.sea.distance(place, setup.bases[base]) for place in places]
    return min(ranges, default=NEAR_A_BASE + 1)


def _is_needed_to_strike(outlook: Outlook, wing: Wing) -> bool:
    """Whether it would add enough, loaded, to a strike on a force that it can soon reach."""
    setup, fleet = outlook.setup, outlook.fleet
    card = setup.aircraft[wing.type]
    if not any(strikes.factors(card, load) for load in strikes.REACH):
        return False
    start = strikes.origin(outlook.board, fleet, wing.base)
    ships = fleet.forces.get(aircraft.unit_of(fleet, wing.base))
    reach = card.radius + (outlook.speed(ships) if ships else 0)
    wings = packages.ready(outlook, fleet, wing.base)
    others = tuple([other for other in wings if other != wing])
    for each in outlook.suspects:
        if each.nature == "surface" and setup.sea.distance(start, each.hex) <= reach:
            gains = [
                packages.best(setup, w, each.hex, each.hex, each.body) for w in (wings, others)
            ]
            if each.chance * (gains[0].gain - gains[1].gain) > WORTH_A_STRIKE:
                return True
    return False


def interception(about: Intercept, options: Sequence[Chance]) -> Chance | None:
    """SAMs always, and at aircraft before missiles. CAP unless there are escorts to meet it."""
    escorted = {n for n, attack in enumerate(about.raid) if sum(n for _, n in attack.escorts) > 1}
    shots = [shot for shot in options if shot[1] == "sam" or shot[2] not in escorted]
    return min(shots, key=lambda shot: shot[2] == MISSILES, default=None)

"""Where a patrol goes: to find, to call in attacks, and to make its own."""

from collections import defaultdict
from collections.abc import Sequence

from searoom.games.harpoon.rules import aircraft, contacts, detection, patrols
from searoom.games.harpoon.rules.eligibility import LONG_RANGE, SHORT_RANGE
from searoom.games.harpoon.sea import FARTHEST, Hex
from searoom.games.harpoon.staff import forecasts
from searoom.games.harpoon.staff.air import packages
from searoom.games.harpoon.staff.air.routes import Skies
from searoom.games.harpoon.staff.chances import finds
from searoom.games.harpoon.staff.outlook import Outlook, Suspect
from searoom.games.harpoon.state import Label

KNOWING = 0.04
"""The share of a force's worth that it is worth to find it."""
CUEING = 0.5
"""The share of another unit's attack that a contact earns."""
LOSS = 0.5
"""For being hit, with every box left. It grows as they go."""
MENACE = 2.0
"""How much more a boat matters when it is near a friend."""
MENACE_RANGE = 6
REFUGE = 4
"""How far a patrol with nothing to do looks for a safer hex."""


def station(outlook: Outlook, skies: Skies, patrol: Label, options: Sequence[Hex]) -> Hex:
    """It searches before it can be fired on in its last hex, but not in those on the way."""
    setup, board, sea = outlook.setup, outlook.board, outlook.setup.sea
    start = patrols.origin(setup, board, outlook.fleet, patrol)
    boxes = patrols.BOXES - board.patrol_losses.get(patrol, 0)
    loss = (LOSS * patrols.BOXES / boxes if outlook.turns_left else 0) + outlook.stakes.aircraft
    gains: dict[Hex, float] = defaultdict(float)
    for suspect in outlook.suspects:
        values = _values(outlook, patrol, suspect)
        for place, distance in sea.around(suspect.hex).items():
            now, later = values[place in setup.shelf][distance]
            gains[place] += now + later * (1 - skies.risks.get(place, 0.0))

    def merit(place: Hex) -> float:
        stopped = skies.approach(start, place) if skies.risks else 0.0
        risk = max(stopped, skies.risks.get(place, 0.0))
        return gains.get(place, 0.0) * (1 - stopped) - loss * risk

    allowed = set(options)
    useful = {h: merit(h) for h, gain in gains.items() if gain > 0 and h in allowed}
    if max(useful.values(), default=0.0) <= 0:
        if patrols.HOLD in allowed:
            return patrols.HOLD
        refuges = [place for place in sea.within(start, REFUGE) if place in allowed] or options
        useful |= {place: merit(place) for place in refuges}
    return max(useful, key=lambda place: useful[place] - 1e-4 * sea.distance(start, place))


def _values(outlook: Outlook, patrol: Label, suspect: Suspect) -> list[list[tuple[float, float]]]:
    """Over open water and over the shelf, by range: the gain at once, and that of staying."""
    setup, fleet, label = outlook.setup, outlook.fleet, suspect.label
    card = setup.aircraft[fleet.patrols[patrol].type]
    held = any(observer != patrol for observer in fleet.contacts.get(label, ()))
    heard = contacts.was_detected(fleet, label, outlook.board.turn)
    bases = aircraft.land_bases(setup, outlook.seat)
    strike = sum([packages.value(outlook, base, suspect) for base in bases])
    doubt = 1 - suspect.chance / 2
    knowing = 0.0 if held else KNOWING * doubt * outlook.worth(suspect.body.ships)
    cueing = 0.0 if held else CUEING * _cued(outlook, suspect)
    own = [_attack(outlook, patrol, suspect, distance) for distance in range(FARTHEST + 1)]
    tables = []
    for over_shelf in (False, True):
        sensors, table = detection.of_patrol(card, over_shelf), []
        for distance, attack in enumerate(own):
            found = finds(sensors, distance, suspect.marker, suspect.nature, heard, outlook.night)
            now = found * (strike + knowing) + (1 if held else found) * attack
            keeps = 1 - 0.05 * distance  # From nearer, it has the force in range for longer.
            table.append((suspect.chance * now, suspect.chance * found * cueing * keeps))
        tables.append(table)
    return tables


def _attack(outlook: Outlook, patrol: Label, suspect: Suspect, distance: int) -> float:
    setup, fleet = outlook.setup, outlook.fleet
    card = setup.aircraft[fleet.patrols[patrol].type]
    if patrol in fleet.struck:
        return 0.0
    if suspect.nature == "surface":
        factors = card.long_asm + card.short_asm * (distance <= SHORT_RANGE)
        return forecasts.raid(setup, suspect.body, (factors,)).harm if factors else 0.0
    if distance:
        return 0.0
    friends = [outlook.board.hexes[label] for label, ships in fleet.forces.items() if ships]
    near = any(setup.sea.distance(place, suspect.hex) <= MENACE_RANGE for place in friends)
    return forecasts.depth_charges(setup, suspect.body, (card.asw,)) * (MENACE if near else 1)


def _cued(outlook: Outlook, suspect: Suspect) -> float:
    """The best attack that a force could make on its next chit, given a contact."""
    setup, fleet, best = outlook.setup, outlook.fleet, 0.0
    for label, ships in fleet.forces.items():
        left = setup.sea.distance(outlook.board.hexes[label], suspect.hex) - outlook.speed(ships)
        carriers = [ship for ship in setup.carriers[outlook.seat] if ship in ships]
        gain = sum([packages.value(outlook, carrier, suspect) for carrier in carriers])
        if ships and left <= 0:
            gain += forecasts.undersea(setup, outlook.body(label, ships), suspect.body) / 2
        if left <= LONG_RANGE and suspect.nature == "surface":
            counters = outlook.counters(ships, fleet.magazines, left)
            gain += forecasts.raid(setup, suspect.body, counters).harm
        best = max(best, gain * (1 if label in outlook.board.cup else 0.6))
    return best

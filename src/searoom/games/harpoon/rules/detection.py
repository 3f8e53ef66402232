"""Detection: radar, ESM, visual search and sonar."""

from typing import Literal

from searoom.engine import Record, Seat
from searoom.engine.dice import Dice
from searoom.games.harpoon.data.cards import Aircraft
from searoom.games.harpoon.events import Exposed, Finding, Roll, Searched
from searoom.games.harpoon.rules import contacts
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Board, Fleet, Hits, Label, Marker, Ships
from searoom.games.harpoon.view import Umpire

type Nature = Literal["surface", "submarine", "dummy"]
type Occasion = Literal["entered", "stayed", "switched_on"]

ESM = 5
SHIP_ESM_RANGE, PATROL_ESM_RANGE = 1, 3
SHIP_EYES, PATROL_EYES = 2, 5
SONAR_BY_RANGE = (0, -2, -3)
NO_RADAR = -1


class Sensors(Record, frozen=True, gc=False):
    """What a unit can search with now. A dummy has nothing."""

    radar: int = NO_RADAR
    """The range of its surface search radar, if that is on."""
    eyes: int = 0
    esm: bool = False
    sonar: int | None = None
    """With the modifiers for several sonars and for its own speed."""
    aloft: bool = False


def of_force(setup: Setup, ships: Ships, hits: Hits, marker: Marker) -> Sensors:
    if not ships:
        return Sensors()
    cards = [setup.now(ship, hits) for ship in ships]
    sonars = [card.sonar for card in cards if card.sonar]
    sonar = max(sonars) + (len(sonars) > 1) - marker.speed if sonars else None
    esm = any(card.esm for card in cards)
    return Sensors(0, 0, esm, sonar) if marker.radar else Sensors(NO_RADAR, SHIP_EYES, esm, sonar)


def of_patrol(card: Aircraft, over_shelf: bool) -> Sensors:
    sonar = card.sonar if card.sonar and not over_shelf else None
    return Sensors(card.ssr or NO_RADAR, PATROL_EYES, True, sonar, aloft=True)


def sensors(setup: Setup, board: Board, fleet: Fleet, unit: Label) -> Sensors:
    """Of a force or a patrol."""
    if unit in fleet.forces:
        return of_force(setup, fleet.forces[unit], board.hits, board.markers[unit])
    return of_patrol(setup.aircraft[fleet.patrols[unit].type], board.hexes[unit] in setup.shelf)


def sonar_value(own: Sensors, distance: int, target: Marker, previously: bool) -> int | None:
    if own.sonar is None or distance >= len(SONAR_BY_RANGE):
        return None
    return own.sonar + SONAR_BY_RANGE[distance] + target.speed + previously


def sweep(
    dice: Dice, own: Sensors, distance: int, target: Marker, previously: bool, night: bool
) -> tuple[Roll, ...]:
    """One unit's search for one force, with every sensor.

    A die is thrown wherever an onlooker would expect one, whatever the searcher really has.
    """
    rolls = _radar(own, distance)
    if distance == 0 and not night:
        rolls += _try(dice, "visual", own.eyes or None)
    rolls += _esm(dice, own, distance, target)
    if distance < len(SONAR_BY_RANGE):
        rolls += _try(dice, "sonar", sonar_value(own, distance, target, previously))
    return rolls


def _radar(own: Sensors, distance: int) -> tuple[Roll, ...]:
    return (Roll("radar"),) if distance <= own.radar else ()


def _esm(dice: Dice, own: Sensors, distance: int, target: Marker) -> tuple[Roll, ...]:
    if target.radar and distance <= (PATROL_ESM_RANGE if own.aloft else SHIP_ESM_RANGE):
        return _try(dice, "esm", ESM if own.esm else None)
    return ()


def _try(
    dice: Dice, sensor: Literal["visual", "esm", "sonar"], needs: int | None
) -> tuple[Roll, ...]:
    success = dice.at_most(needs or 0)
    return () if needs is None else (Roll(sensor, success, needs, dice.faces[0]),)


def finding(rolls: tuple[Roll, ...], nature: Nature) -> Finding:
    """Radar and eyes find only surface ships. ESM and sonar find anything."""
    found: Finding = "none"
    for roll in rolls:
        if roll.success:
            if nature == "surface" or roll.sensor in ("esm", "sonar"):
                return "exposed" if nature == "dummy" else "detected"
            found = "empty"
    return found


def nature_of(setup: Setup, ships: Ships) -> Nature:
    return "surface" if setup.is_surface(ships) else "submarine" if ships else "dummy"


def near(setup: Setup, board: Board, unit: Label) -> list[Label]:
    """The enemy forces, patrols and bases that are close enough to matter to a unit."""
    around, owner = setup.sea.around(board.hexes[unit]), setup.owner
    seat = owner[unit]
    return [other for other, at in board.hexes.items() if at in around and owner[other] != seat]


def search(c: Umpire, others: list[Label], occasion: Occasion) -> None:
    """The mover and the enemy units near it look for each other."""
    setup, board, mover = c.setup, c.state.board, c.state.board.mover
    if "detection" not in setup.chapters:
        return
    seat = setup.owner[mover]
    enemy, own = setup.enemy[seat], c.state.fleets[seat]
    if occasion == "entered":
        contacts.loosen(own, mover)
        contacts.loosen(c.state.fleets[enemy], mover)
    targets = [other for other in others if other in board.markers]
    made = [_search(c, seat, mover, target, occasion) for target in targets]
    if occasion == "stayed" and mover in board.markers:
        # Thrown all the same, so that later dice do not depend on the contacts held.
        made = [each for each in made if not contacts.holds(own, mover, each.target)]
    elif mover in board.markers:
        made += [_search(c, enemy, other, mover, occasion) for other in others]
    _apply(c, [each for each in made if each.rolls])
    contacts.settle(c, seat)
    contacts.settle(c, enemy)


def _search(c: Umpire, seat: Seat, observer: Label, target: Label, occasion: Occasion) -> Searched:
    setup, board, fleet = c.setup, c.state.board, c.state.fleets[seat]
    distance, marker = (
        setup.sea.around(board.hexes[observer])[board.hexes[target]],
        board.markers[target],
    )
    rolls: tuple[Roll, ...]
    if observer in setup.bases:
        rolls = (Roll("lookout"),) * (distance == 0 and occasion == "entered")
    elif distance >= len(SONAR_BY_RANGE) and observer in board.markers:
        rolls = ()
    elif occasion == "switched_on":
        own = sensors(setup, board, fleet, observer)
        rolls = (
            _radar(own, distance)
            if observer == board.mover
            else _esm(c.dice, own, distance, marker)
        )
    else:
        previously = contacts.was_detected(fleet, target, board.turn)
        own, night = sensors(setup, board, fleet, observer), setup.is_night(board.turn)
        rolls = sweep(c.dice, own, distance, marker, previously, night)
    nature = nature_of(setup, c.state.fleets[setup.enemy[seat]].forces[target])
    return Searched(observer, target, rolls, finding(rolls, nature))


def _apply(c: Umpire, made: list[Searched]) -> None:
    """Only once all have rolled, so that searches made together do not help each other."""
    board = c.state.board
    for each in made:
        seat = c.setup.owner[each.observer]
        fleet = c.state.fleets[seat]
        c.tell(seat, each)
        if each.finding == "detected":
            contacts.gain(c, seat, (each.observer,), each.target)
            fleet.fresh |= each.target == board.mover
        elif each.finding == "empty":
            fleet.empties = fleet.empties | {each.target: board.turn}
    for dummy in dict.fromkeys([each.target for each in made if each.finding == "exposed"]):
        c.disclose(Exposed(dummy, board.hexes[dummy]))
        contacts.remove(c, dummy)

"""A ship's current values, and coming into and out of play."""

from searoom.engine import Seat
from searoom.games.attack_sub.rules import helicopters
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import DOWN, FORCE, NO_CONTACT, Board, Ship, ShipId, Unit
from searoom.games.attack_sub.view import Umpire

HELICOPTER_SENSOR = HELICOPTER_ATTACK = 2


def sensor_value(setup: Setup, board: Board, unit: Unit) -> int | None:
    """After damage and malfunctions; `None` if it has none that works (9.3, 13.1)."""
    ship = board.ships.get(unit)
    if ship is None:
        return HELICOPTER_SENSOR
    value = setup.ships[unit].sensor[ship.sensor_hits]
    return None if value is None or ship.sensor_fault == DOWN else value - ship.sensor_fault


def attack_value(setup: Setup, board: Board, unit: Unit, target: ShipId) -> int | None:
    """6.2. `None` if it cannot attack: it has no value (13.2), or either system is Down (9.3)."""
    ship = board.ships.get(unit)
    if ship is None:
        return HELICOPTER_ATTACK
    card = setup.ships[unit]
    value = (card.attack if setup.ships[target].submarine else card.surface)[ship.attack_hits]
    if value is None or DOWN in (ship.sensor_fault, ship.attack_fault):
        return None
    return value - ship.attack_fault


def detection(setup: Setup, board: Board, ship: ShipId) -> int:
    return setup.ships[ship].entry.detection - board.ships[ship].damaged


def defence(setup: Setup, board: Board, ship: ShipId) -> int:
    return setup.ships[ship].entry.defence - board.ships[ship].damaged


def in_play(setup: Setup, board: Board, seat: Seat) -> list[ShipId]:
    return [ship for ship in setup.rosters[seat] if ship in board.ships]


def units(setup: Setup, board: Board, seat: Seat) -> list[Unit]:
    found = [ship for ship in setup.warships[seat] if ship in board.ships]
    return [*found, *board.helicopters] if seat == setup.force_seat else found


def enter(setup: Setup, board: Board, name: ShipId, deck: int = 0) -> None:
    """2.2, 11.2: new markers start at No Contact. A surface ship shares its Force's."""
    seat = setup.owner[name]
    board.ships[name] = Ship(entered=deck)
    for observer, row in board.contacts.items():
        if setup.owner[observer] != seat:
            board.contacts[observer] = {**row, name: NO_CONTACT}
    if not setup.ships[name].transport:
        enemies = in_play(setup, board, setup.enemy[seat])
        board.contacts.setdefault(setup.observer[name], dict.fromkeys(enemies, NO_CONTACT))


def remove(c: Umpire, name: ShipId) -> None:
    """Its helicopters and markers go with it, and the Force's with its last warship."""
    board = c.state.board
    del board.ships[name]
    helicopters.drop_surplus(c, name, 0)
    board.contacts.pop(name, None)
    if not any(escort in board.ships for escort in c.setup.escorts):
        board.contacts.pop(FORCE, None)
    for observer, row in board.contacts.items():
        board.contacts[observer] = {ship: level for ship, level in row.items() if ship != name}

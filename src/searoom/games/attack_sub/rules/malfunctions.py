"""9.0: malfunctions and their repair."""

from msgspec.structs import replace

from searoom.engine import About
from searoom.games.attack_sub.events import Acted, FaultChanged
from searoom.games.attack_sub.rules import contact, deck, helicopters, ships
from searoom.games.attack_sub.state import (
    BEST_CONTACT,
    DOWN,
    FORCE,
    NO_CONTACT,
    Ship,
    ShipId,
    System,
    Unit,
)
from searoom.games.attack_sub.view import Umpire

REPAIR_NEEDS = 4
SYSTEMS: tuple[System, ...] = ("sensor", "attack")


class RepairSystem(About, frozen=True):
    ship: ShipId


def fault(ship: Ship, system: str) -> int:
    return ship.sensor_fault if system == "sensor" else ship.attack_fault


def occur(c: Umpire, unit: Unit, system: System) -> None:
    """9.1: an X on a search or an attack. A helicopter is lost instead."""
    if unit in c.state.board.helicopters:
        helicopters.lose(c, unit)
    else:
        _set(c, unit, system, fault(c.state.board.ships[unit], system) + 1)


def repair(c: Umpire, action: Acted) -> None:
    """9.4: one step, by a Technician or a draw. An X sends the system Down."""
    system: System = "sensor" if action.targets == ("sensor",) else "attack"
    mended = bool(action.cards) or deck.draw(c, action.seat, "repair", action.unit, REPAIR_NEEDS)
    if mended is None:
        _set(c, action.unit, system, DOWN)
    elif mended:
        _set(c, action.unit, system, fault(c.state.board.ships[action.unit], system) - 1)


def _set(c: Umpire, name: ShipId, system: System, level: int) -> None:
    ship = c.state.board.ships[name]
    if level != (was := fault(ship, system)):
        c.state.board.ships[name] = replace(ship, **{f"{system}_fault": level})
        c.announce(FaultChanged(name, system, was, level))
    if system == "sensor" and level > was:
        _lose_contacts(c, name, down=level == DOWN)


def _lose_contacts(c: Umpire, name: ShipId, down: bool) -> None:
    """9.2, 9.3: those that it holds, unless another surface ship with sound sensors keeps them."""
    setup, board = c.setup, c.state.board
    observer = setup.observer[name]
    consorts = [
        board.ships[ship]
        for ship in (setup.escorts if observer == FORCE else ())
        if ship != name
        and ship in board.ships
        and ships.sensor_value(setup, board, ship) is not None
    ]
    if all(ship.sensor_fault for ship in consorts):
        contact.lower_held(c, observer, BEST_CONTACT - NO_CONTACT if down and not consorts else 1)

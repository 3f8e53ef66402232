"""Who has a contact on whom, and what becomes of contacts as forces come and go."""

from searoom.engine import Seat
from searoom.games.harpoon.events import ContactLost, Detected
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Fleet, Hits, Label, Report, Ships, without
from searoom.games.harpoon.view import Umpire

EVERYONE = ("*",)
"""The observers of every force, before the rules of detection are taught."""


def holds(fleet: Fleet, observer: Label, target: Label) -> bool:
    """Whether this unit has a contact of its own."""
    observers = fleet.contacts.get(target, ())
    return observer in observers or observers == EVERYONE


def was_detected(fleet: Fleet, target: Label, turn: int) -> bool:
    return fleet.heard.get(target, -2) >= turn - 1


def gain(c: Umpire, seat: Seat, observers: tuple[Label, ...], target: Label) -> None:
    """The side learns the force's ships, and hears of it if that is news."""
    fleet, turn = c.state.fleets[seat], c.state.board.turn
    hits = c.state.board.hits
    ships = c.setup.afloat(c.state.fleets[c.setup.enemy[seat]].forces[target], hits)
    held, report = fleet.contacts.get(target), fleet.reports.get(target)
    if held is None or report is None or c.setup.afloat(report.ships, hits) != ships:
        c.tell(seat, Detected(target, ships))
    fleet.contacts = fleet.contacts | {target: tuple(dict.fromkeys((*(held or ()), *observers)))}
    fleet.reports = fleet.reports | {target: Report(turn, ships)}
    fleet.heard = fleet.heard | {target: turn}


def loosen(fleet: Fleet, unit: Label) -> None:
    """Drops every contact by or on a unit. `settle` must follow."""
    if fleet.contacts:
        fleet.contacts = {
            target: () if target == unit else tuple([o for o in observers if o != unit])
            for target, observers in fleet.contacts.items()
        }


def settle(c: Umpire, seat: Seat) -> None:
    """A force that nobody holds a contact on is no longer detected."""
    fleet = c.state.fleets[seat]
    if () in fleet.contacts.values():
        lost = [target for target, observers in fleet.contacts.items() if not observers]
        fleet.contacts = without(fleet.contacts, *lost)
        for target in lost:
            c.tell(seat, ContactLost(target))


def carry_over(fleet: Fleet, turn: int) -> None:
    """Contacts last into a new turn."""
    if fleet.contacts:
        fleet.heard = fleet.heard | dict.fromkeys(fleet.contacts, turn)
        fleet.reports = fleet.reports | {
            target: Report(turn, fleet.reports[target].ships) for target in fleet.contacts
        }


def hand_on(fleet: Fleet, heirs: dict[Label, Label]) -> None:
    """Each heir holds the contacts that its source does. A dummy holds none. `settle` follows."""
    if not fleet.contacts:
        return
    dummies = [label for label, ships in fleet.forces.items() if not ships]
    fleet.contacts = {
        target: tuple(
            o
            for o in dict.fromkeys((*observers, *(h for h in heirs if heirs[h] in observers)))
            if o not in dummies
        )
        for target, observers in fleet.contacts.items()
    }


def follow(c: Umpire, seat: Seat, source: Label, heir: Label) -> None:
    """An enemy force has taken ships from another, and is tracked as that one was."""
    fleet = c.state.fleets[seat]
    if source in fleet.heard:
        fleet.heard = fleet.heard | {heir: max(fleet.heard[source], fleet.heard.get(heir, 0))}
    if observers := fleet.contacts.get(source):
        gain(c, seat, observers, heir)


def remove(c: Umpire, unit: Label) -> None:
    """Takes a force or a patrol off the map, with its chit and the contacts by it and on it."""
    board, seat = c.state.board, c.setup.owner[unit]
    own, enemy = c.state.fleets[seat], c.state.fleets[c.setup.enemy[seat]]
    board.hexes, board.markers = without(board.hexes, unit), without(board.markers, unit)
    board.cup = tuple([label for label in board.cup if label != unit])
    own.forces = without(own.forces, unit)
    own.joins = {label: to for label, to in own.joins.items() if unit not in (label, to)}
    enemy.contacts, enemy.reports = without(enemy.contacts, unit), without(enemy.reports, unit)
    enemy.heard, enemy.empties = without(enemy.heard, unit), without(enemy.empties, unit)
    loosen(own, unit)
    settle(c, seat)


def shown(setup: Setup, fleet: Fleet, target: Label, hits: Hits) -> Ships:
    """The ships of a detected force."""
    return setup.afloat(fleet.reports[target].ships, hits)

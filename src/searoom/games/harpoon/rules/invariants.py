"""What must be true of the state at every checkpoint."""

from searoom.engine import Seat
from searoom.games.harpoon.rules import aircraft, contacts, task_forces
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import State


def check(setup: Setup, state: State) -> None:
    board = state.board
    forces = [label for fleet in state.fleets.values() for label in fleet.forces]
    assert sorted(forces) == sorted(board.markers), "counters and forces differ"
    assert all(label in board.hexes for label in forces), "a force is off the map"
    assert len({*board.cup, board.mover}) == len(board.cup) + 1, "a chit is in two places"
    assert all(0 < n <= setup.ships[s].hull for s, n in board.hits.items()), "too many hits"
    assert all(aircraft.can_launch(setup, board, a.base) for a in board.alerts), "a stray alert"
    for seat in setup.seats:
        _check_forces(setup, state, seat)
        _check_contacts(setup, state, seat)


def _check_forces(setup: Setup, state: State, seat: Seat) -> None:
    board, fleet, zone = state.board, state.fleets[seat], setup.sides[seat].zone
    sailing = [ship for ships in fleet.forces.values() for ship in ships]
    afloat = [s for s in setup.afloat(setup.rosters[seat], board.hits) if s not in board.left]
    assert not board.turn or sorted(sailing) == sorted(afloat), "a ship is missing or in two places"
    assert task_forces.spare_dummies(setup, seat, fleet.forces) >= 0, "too many dummies"
    assert all(min(left) >= 0 for left in fleet.magazines.values()), "a magazine is overdrawn"
    for label, ships in fleet.forces.items():
        place = board.hexes[label]
        assert len({ship in setup.submarines for ship in ships}) < 2, "submarines sail with ships"
        assert place in (setup.area(zone) if zone else setup.sea.exits), "a force is out of bounds"
        if place in setup.shelf:
            assert not setup.is_surface(ships), "a ship is in the ice shelf"
            assert not board.markers[label].radar, "a radar is on under the ice shelf"


def _check_contacts(setup: Setup, state: State, seat: Seat) -> None:
    board, fleet, enemy = state.board, state.fleets[seat], state.fleets[setup.enemy[seat]]
    assert {*fleet.reports, *fleet.heard, *fleet.empties} <= set(enemy.forces), (
        "a report of nothing"
    )
    for target, observers in fleet.contacts.items():
        assert contacts.shown(setup, fleet, target, board.hits) == enemy.forces[target], (
            "a wrong report"
        )
        assert observers, "a contact has no observer"
        for observer in () if observers == contacts.EVERYONE else observers:
            assert fleet.forces.get(observer) != (), "a dummy holds a contact"
            assert board.hexes[target] in setup.sea.around(board.hexes[observer]), (
                "a contact is too far"
            )

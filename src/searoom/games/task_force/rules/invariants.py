"""What must be true of the state at every checkpoint."""

from searoom.engine import Seat
from searoom.games.task_force.rules.damage import is_sunk
from searoom.games.task_force.rules.groups import COMMANDER, can_dive
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import LARGEST_GROUP, MARKERS, Group, State
from searoom.games.task_force.view import Known, know


def check(setup: Setup, state: State) -> None:
    for seat, fleet in state.fleets.items():
        known, afloat = know(setup, state, seat), fleet.afloat
        assert len(set(afloat)) == len(afloat), "a ship is in two Groups"
        leaders = sum(len(force.leaders) for force in setup.sides[seat].forces)
        led = sum(group.leader != COMMANDER for group in fleet.groups.values())
        assert led + len(fleet.spare_leaders) <= leaders, "a leader was created"
        covering = [name for group in fleet.groups.values() for name in group.cap]
        assert len(set(covering)) == len(covering), "a squadron covers two Task Forces"
        assert all(fleet.squadrons[name].status == "cap" for name in covering), "CAP is on deck"
        assert not set(fleet.squadrons) & set(state.turn.downed), "a lost squadron is in play"
        for name, group in fleet.groups.items():
            assert name == group.name and name in MARKERS[group.submarine], "no such marker"
            _check_group(known, seat, group)
        for name, ship in fleet.ships.items():
            assert min(ship.missiles, ship.alternates, ship.torpedoes, ship.tomahawks) >= 0
            sunk = is_sunk(setup.counters[name], ship)
            assert sunk or name not in state.turn.sunk, "a ship afloat was announced sunk"
            assert not (sunk and name in afloat), "a sunk ship is in a Group"
        if fleet.sequence:
            assert seat == state.turn.acting, "the wrong side is acting"
            assert fleet.groups[fleet.sequence.group].acted, "the acting Group could act again"
            assert fleet.sequence.left >= 0, "too many actions were taken"


def _check_group(known: Known, seat: Seat, group: Group) -> None:
    setup = known.setup
    assert 1 <= len(group.ships) <= LARGEST_GROUP, "a Group is the wrong size"
    assert group.berth in setup.sea.passages, "a Group is aground"
    assert group.submarine or group.hex not in setup.out_of_bounds, "a Group is out of bounds"
    assert (group.mode in ("shallow", "deep")) == group.submarine, "a Group has the wrong mode"
    assert group.mode != "deep" or can_dive(known, group), "a Subron should be Shallow"
    assert len(group.ships) == 1 or setup.loners.isdisjoint(group.ships), "a loner has company"
    for ship in group.ships:
        assert setup.owner[ship] == seat, "a ship changed sides"
        assert setup.counters[ship].submarine == group.submarine, "a Group is mixed"

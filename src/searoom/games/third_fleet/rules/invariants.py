"""What holds at every checkpoint."""

from collections import Counter

from searoom.games.third_fleet.rules import airfields, ammunition, groups, mines, sailing
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import State


def check(setup: Setup, state: State) -> None:
    everyone = [*state.vessels, *state.squadrons, *state.lost, *state.unloaded]
    assert sorted(everyone) == sorted(setup.owner), "a unit is missing, or is in two states"
    _check_vessels(setup, state)
    _check_aircraft(setup, state)
    for holder, used in state.used.items():
        assert all(boxes >= 0 for boxes in used.values()), f"{holder} has too many boxes"
        assert all(ammunition.left(setup, state, holder, row) >= 0 for row in used), (
            f"{holder} overspent"
        )
    assert all(markers <= mines.MOST_IN_A_HEX for markers in state.mines.values()), "too many mines"
    assert all(mines.markers_left(setup, state, seat) >= 0 for seat in setup.seats)


def _check_vessels(setup: Setup, state: State) -> None:
    moving = state.active.units if state.active else ()
    still = {name: vessel for name, vessel in state.vessels.items() if name not in moving}
    holders = {vessel.hex: vessel.seat for vessel in still.values()}
    for name, vessel in still.items():
        assert setup.sea.terrain[vessel.hex] != "land", f"{name} is on land"
        assert holders[vessel.hex] == vessel.seat, f"{name} shares a hex with the enemy"
        assert vessel.hex not in setup.foreign[vessel.seat], f"{name} is in a foreign base"
        assert not vessel.docked or vessel.hex in setup.ports[vessel.seat], (
            f"{name} is docked at sea"
        )
        if vessel.group:
            ships = groups.members(state, vessel.seat, vessel.group)
            assert groups.formation(setup, ships), f"the group of {name} is too small"
            places = {(state.vessels[ship].hex, state.vessels[ship].docked) for ship in ships}
            assert len(places) == 1, f"the group of {name} is scattered"
    crowds = Counter(vessel.hex for name, vessel in still.items() if name in setup.warships)
    assert "nuclear" in setup.options or max(crowds.values(), default=0) <= sailing.STACKING


def _check_aircraft(setup: Setup, state: State) -> None:
    for name, unit in state.squadrons.items():
        assert unit.duty or airfields.exists(setup, state, unit.base), f"{name} has no base"
        assert unit.base == setup.homes[name] or unit.base in setup.airfields[setup.owner[name]]
    for base in {unit.base for unit in state.squadrons.values()} & setup.sites.keys():
        based = [name for name, unit in state.squadrons.items() if unit.base == base]
        assert airfields.warplanes(setup, based) <= airfields.ROOM, f"{base} is overstacked"

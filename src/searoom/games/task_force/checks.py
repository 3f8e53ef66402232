"""Refuses a scenario that could not be played, naming the cause."""

from collections import Counter as Tally

from searoom import hexes
from searoom.engine import BadInput
from searoom.games.task_force.state import MARKERS, ShipId
from searoom.packs import require
lazy from searoom.games.task_force.setup import Setup


def check(setup: Setup) -> None:
    sides = setup.scenario.sides
    _check_ships(setup, Tally(ship.id for s in sides for f in s.forces for ship in f.ships))
    _check_air(
        setup, Tally([*setup.listed, *(n for s in sides for b in s.bases for n in b.squadrons)])
    )
    _check_room(setup)
    if setup.drill:
        _check_drill(setup)


def _check_room(setup: Setup) -> None:
    """Forces that start apart must each have a place left, wherever the earlier ones went."""
    for seat, apart in setup.apart.items():
        barred = len(list(hexes.within((0, 0), apart - 1)))
        surface = [f for f in setup.sides[seat].forces if not setup.is_submarine_force(f)]
        for index, force in enumerate(surface):
            near = [
                {m for number in other.area for m in setup.sea.megahexes_within(number, apart - 1)}
                for other in surface[:index]
            ]
            if sum(min(barred, len(zone & {*force.area})) for zone in near) >= len({*force.area}):
                raise BadInput(
                    f"{setup.scenario_id}: {force.name} may find no room {apart} megahexes from "
                    "the others; widen its `area`."
                )


def _check_air(setup: Setup, names: Tally[str]) -> None:
    where, special = setup.scenario_id, [*setup.intercepted, *setup.apart]
    if repeated := [name for name, count in names.items() if count > 1]:
        raise BadInput(f"{where}: {repeated[0]!r} is listed twice; renumber one squadron.")
    require("seat", special, setup.seats, where)
    for term in setup.edges:
        require("own ship", [term.ship], setup.ships_of(term.seat), where)
    if len(setup.bases) < sum(len(side.bases) for side in setup.scenario.sides):
        raise BadInput(f"{where}: two bases have the same name.")
    for side in setup.scenario.sides:
        if not side.forces and not side.bases:
            raise BadInput(f"{where}: {side.name} has no forces.")
        for base in side.bases:
            require("airfield", base.airfields, setup.data.map.airfields, where)
            if not base.airfields:
                require("carrier", [base.name], setup.ships_of(side.seat), where)
            elif base.name in setup.listed:
                raise BadInput(f"{where}: the land base {base.name!r} has a ship's name.")


def _check_drill(setup: Setup) -> None:
    attackers, defenders = (side.forces for side in setup.scenario.sides)
    if len(attackers) > 1 or len(defenders) != 1 or setup.is_submarine_force(defenders[0]):
        raise BadInput(
            f"{setup.scenario_id}: a drill has one force a side, and surface ships defend."
        )


def _check_ships(setup: Setup, names: Tally[ShipId]) -> None:
    where = setup.scenario_id
    if repeated := [name for name, count in names.items() if count > 1]:
        raise BadInput(f"{where}: two ships are called {repeated[0]!r}; give one another `name`.")
    letters = [counter.missile for counter in setup.counters.values()]
    letters += [missile.alternate for missile in setup.missiles.values()]
    require("missile letter", filter(None, letters), setup.missiles, where)
    require("ship", sorted(setup.loners), setup.counters, where)
    require("seat", (term.seat for term in setup.scenario.victory), setup.seats, where)
    forces = [force for side in setup.scenario.sides for force in side.forces]
    areas = [f.area for f in forces] + [term.megahexes for term in setup.arrivals]
    wet = [str(number) for number, waters in setup.sea.waters.items() if waters]
    require("sea megahex", (str(number) for area in areas for number in area), wet, where)
    for force in forces:
        ships = [ship.id for ship in force.ships]
        if len({setup.counters[ship].submarine for ship in ships}) > 1:
            raise BadInput(f"{where}: {force.name} mixes submarines and surface ships (5.0).")
        if not (start := setup.start_hexes(force)):
            raise BadInput(f"{where}: {force.name} has nowhere to start.")
        if not setup.is_submarine_force(force) and setup.out_of_bounds.intersection(start):
            raise BadInput(f"{where}: {force.name} starts out of bounds.")
        if len(ships) > 1 and setup.loners.intersection(ships):
            raise BadInput(f"{where}: {force.name} holds a ship that must be a force of its own.")
    for side in setup.scenario.sides:
        for submarine, count in Tally(map(setup.is_submarine_force, side.forces)).items():
            if count > len(MARKERS[submarine]):
                raise BadInput(f"{where}: {side.name} has more forces than Group markers (2.23).")

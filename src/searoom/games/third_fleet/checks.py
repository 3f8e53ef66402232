"""Refuses a scenario that does not hang together, so that no fault shows only in play."""

from collections import Counter
from collections.abc import Iterable

from searoom import hexes
from searoom.engine import BadInput, Seat
from searoom.games.third_fleet.data.counters import ALLIES, PACT, SHALLOW_DRAUGHT, SUBMARINES
from searoom.games.third_fleet.data.entries import entry
from searoom.games.third_fleet.data.load import Data, file_of
from searoom.games.third_fleet.data.maps import Terrain
from searoom.games.third_fleet.data.scenario import Deliver, Force, Infiltrate, Prize, Raid, Side
from searoom.games.third_fleet.muster import roll_call
from searoom.games.third_fleet.rules import airfields, mines, sailing
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.sites import allegiances
from searoom.games.third_fleet.state import SEATS, UnitId
from searoom.packs import opponents

MOST_UNITS = 150
RESERVED = (
    "done", "regroup", "disband", "halt", "hold", "pass", "finish", "move", "full_speed", "pause",
    "dock", "unload", "join", "land", "drop", "fire", "nuclear", *SEATS,
)  # fmt: skip
"""Words that stand beside the names of units in options and records."""


def check(data: Data) -> None:
    opponents(tuple({side.seat for side in data.scenario.sides}), file_of(data.number))
    _check_nations(data)
    for side in data.scenario.sides:
        for force in side.forces:
            _check_force(data, side.seat, force)
    _check_roll(data)
    setup = Setup(data)
    _check_names(setup)
    _check_airfields(setup)
    _check_vessels(setup)
    _check_mines(setup)
    _check_victory(setup)


def _refuse(data: Data, why: str) -> BadInput:
    return BadInput(f"{file_of(data.number)}: {why}.")


def _check_nations(data: Data) -> None:
    joined = [nation for side in data.scenario.sides for nation in set(side.nations)]
    for nation in joined:
        if nation in ALLIES + PACT:
            raise _refuse(data, f"{nation} has a side already, so it cannot be in nations")
        if nation in data.scenario.neutral or joined.count(nation) > 1:
            raise _refuse(data, f"{nation} can be on only one side, or neutral")


def _check_force(data: Data, seat: Seat, force: Force) -> None:
    seats, entries = allegiances(data), list(map(entry, force.units))
    for _, kind, named in entries:
        nations = (data.vessels.get(kind) or data.aircraft[kind]).nations
        if named and named not in nations:
            raise _refuse(data, f"{named} has no {kind}; its nations are {', '.join(nations)}")
        if seats.get(nation := named or nations[0]) != seat:
            own = [f"; write {f'{kind} {n}'!r}" for n in nations if seats.get(n) == seat]
            side = f"the {seats[nation]} side" if nation in seats else "no side"
            raise _refuse(data, f"the {seat} {kind} is {nation}, which is on {side}{[*own, ''][0]}")
    for ship in force.aboard:
        if all(each.kind != ship for each in entries) or data.vessels[ship].type in SUBMARINES:
            raise _refuse(data, f"aboard names {ship}, which is no surface ship at {force.at}")


def _check_roll(data: Data) -> None:
    for side in data.scenario.sides:
        listed = sum(entry(text).number for force in side.forces for text in force.units)
        if not 0 < listed <= MOST_UNITS:
            raise _refuse(data, f"{side.seat} must have 1 to {MOST_UNITS} units in its forces")
    for name, count in Counter(name for name, _ in roll_call(data)).items():
        if count > 1:
            raise _refuse(data, f"two units are called {name!r}")


def _check_names(setup: Setup) -> None:
    for name in setup.owner:
        if name.casefold() in RESERVED:
            raise _refuse(setup.data, f"no unit can be called {name!r}: the rules use that word")
        if name in setup.sea.terrain or name in setup.sites:
            raise _refuse(setup.data, f"a unit and a place are both called {name!r}")


def _check_airfields(setup: Setup) -> None:
    based: dict[str, list[UnitId]] = {}
    for name, home in setup.homes.items():
        if (recruit := setup.recruits[name]).carrier is None:
            if home not in setup.airfields[recruit.seat]:
                why = f"{name} cannot start at {recruit.at}, which has no {recruit.seat} airfield"
                raise _refuse(setup.data, why)
            based.setdefault(home, []).append(name)
    for home, units in based.items():
        if (number := airfields.warplanes(setup, units)) > airfields.ROOM:
            why = f"{home} has {number} INT, ATK and BMB units, and holds {airfields.ROOM}"
            raise _refuse(setup.data, why)


def _one_hex(setup: Setup, at: str, what: str) -> Hex:
    if at in setup.data.places.off_map:
        raise _refuse(setup.data, f"{what} cannot start at {at}, which is off the map")
    if len(setup.places[at]) > 1:
        raise _refuse(setup.data, f"{what} must start in one hex, and {at} has several")
    return setup.places[at][0]


def _barred(setup: Setup, name: UnitId) -> tuple[Terrain, ...]:
    return ("land",) if setup.vessels[name].type in SHALLOW_DRAUGHT else ("land", "shoal")


def _check_vessels(setup: Setup) -> None:
    holders, warships = dict[Hex, Seat](), Counter[Hex]()
    for name in setup.vessels:
        seat, at = setup.owner[name], setup.recruits[name].at
        place, cannot = _one_hex(setup, at, name), f"{name} cannot start at {at}"
        warships[place] += name in setup.warships
        if (terrain := setup.sea.terrain[place]) in _barred(setup, name):
            raise _refuse(setup.data, f"{cannot}, which is {terrain}")
        if place in setup.foreign[seat]:
            raise _refuse(setup.data, f"{cannot}, which has an enemy or neutral base")
        if holders.setdefault(place, seat) != seat:
            raise _refuse(setup.data, f"{cannot}, in one hex with the enemy")
        if warships[place] > sailing.STACKING:
            raise _refuse(setup.data, f"{cannot}: a hex holds {sailing.STACKING} warships")


def _check_mines(setup: Setup) -> None:
    markers = Counter[Hex]()
    for side in setup.scenario.sides:
        _check_markers(setup, side)
        for at, number in side.mines.items():
            place = _one_hex(setup, at, "mines")
            markers[place] += number
            if place not in setup.sea.minable(setup.sea.zone[place]):
                raise _refuse(setup.data, f"mines cannot be at {at}, which is land or deep water")
            if markers[place] > mines.MOST_IN_A_HEX:
                raise _refuse(setup.data, f"{at} has more than {mines.MOST_IN_A_HEX} mines")


def _check_markers(setup: Setup, side: Side) -> None:
    if sum(side.mines.values()) > (most := setup.charts.mine_markers[side.seat]):
        raise _refuse(setup.data, f"{side.seat} has only {most} mine markers")


def _check_victory(setup: Setup) -> None:
    data = setup.data
    if len(setup.terms(Raid)) > 1:
        raise _refuse(data, 'there may be only one "raid" term')
    for prize in setup.terms(Prize):
        if prize.vessel not in data.vessels:
            raise _refuse(data, f"the prize is a {prize.vessel}, which neither side has")
    for landing in setup.terms(Infiltrate):
        boats = setup.rosters[landing.seat]["submarine"]
        _check_routes(setup, boats, landing.at, f"{landing.seat} submarine")
    for term in setup.terms(Deliver):
        own = [name for name in setup.vessels if setup.owner[name] == term.seat]
        ships = [name for name in own if setup.vessels[name].type in term.types]
        for ship in ships:
            if not setup.vessels[ship].cargo[0]:
                raise _refuse(data, f"{ship} has an objective, but its class has no cargo")
        what = f"{term.seat} {' or '.join(term.types)}"
        _check_routes(setup, ships, term.primary + term.secondary, what)


def _check_routes(setup: Setup, vessels: Iterable[UnitId], goals: Iterable[str], what: str) -> None:
    """One of these vessels must be able to sail to each goal."""
    starts = {(setup.recruits[name].at, _barred(setup, name)) for name in vessels}
    if not starts:
        raise _refuse(setup.data, f"there is no {what} for its victory term")
    reached: set[Hex] = set()
    for at, barred in starts:
        reached.update(hexes.steps_from(setup.places[at], setup.sea.exits(barred).__getitem__))
    for goal in goals:
        if goal in setup.data.places.off_map or reached.isdisjoint(setup.places[goal]):
            raise _refuse(setup.data, f"no {what} can sail to {goal}")

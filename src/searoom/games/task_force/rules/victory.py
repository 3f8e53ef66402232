"""33.0: victory points."""

from collections.abc import Iterator

from msgspec.structs import replace

from searoom.engine import Result, Seat
from searoom.games.task_force.data.scenario import Edge
from searoom.games.task_force.events import Cruised, GameEnded, Score
from searoom.games.task_force.rules.damage import is_grounded, is_sunk
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Group, ShipId, SquadronId, State, Turn
from searoom.games.task_force.view import Umpire


def end_game(c: Umpire) -> None:
    lines = tuple(line for seat in c.setup.seats for line in reckon(c.setup, c.state, seat))
    scores = {seat: sum(s.points for s in lines if s.seat == seat) for seat in c.setup.seats}
    leaders = [seat for seat, score in scores.items() if score == max(scores.values())]
    if cruise := c.setup.cruise:
        leaders = [
            cruise.seat if scores[cruise.seat] > cruise.above else c.setup.enemy[cruise.seat]
        ]
    c.state.result = Result(leaders[0] if len(leaders) == 1 else None, scores)
    c.state.turn = replace(c.state.turn, phase="over")
    c.disclose(GameEnded(lines))


def freighters(setup: Setup, group: Group) -> list[ShipId]:
    return [ship for ship in group.ships if setup.counters[ship].type == "freighter"]


def cruise_points(setup: Setup, group: Group, place: Hex) -> int:
    """33.45: its ships times the last digit of the megahex, 0 counting as 10."""
    return len(group.ships) * (setup.sea.megahex[place] % 10 or 10)


def score_cruise(c: Umpire) -> None:
    if cruise := c.setup.cruise:
        fleet = c.state.fleets[cruise.seat]
        for group in fleet.groups.values():
            if group.changed_megahex and not group.submarine:
                fleet.cruise_points += (points := cruise_points(c.setup, group, group.hex))
                c.tell(cruise.seat, Cruised(group.name, points))


def reckon(setup: Setup, state: State, seat: Seat) -> Iterator[Score]:
    if setup.cruise and setup.cruise.seat != seat:
        return
    fleet, enemy, points = state.fleets[seat], state.fleets[setup.enemy[seat]], setup.data.points
    afloat = enemy.afloat
    for name, ship in enemy.ships.items():
        if name not in afloat:
            sunk = is_sunk(setup.counters[name], ship)
            yield Score(seat, name, "sunk" if sunk else "scuttled", setup.points(name))
        elif setup.is_us_carrier(name) and is_grounded(ship) and not setup.cruise:
            yield Score(seat, name, "grounded", points["US CV grounded"])
    if setup.cruise:
        yield Score(seat, "", "cruise", fleet.cruise_points)
        return
    for name in destroyed(setup, state.turn, seat):
        yield Score(seat, name, "destroyed", points["squadron"])
    for group in fleet.groups.values():
        for term in setup.arrivals:
            if term.seat == seat and setup.sea.megahex[group.hex] in term.megahexes:
                for name in freighters(setup, group):
                    yield Score(seat, name, "arrived", term.points)
        for edge in setup.edges:
            if edge.ship in group.ships and group.hex in edge_hexes(setup, edge):
                yield Score(seat, edge.ship, "escaped", edge.points)


def destroyed(setup: Setup, turn: Turn, seat: Seat) -> list[SquadronId]:
    """The enemy combat squadrons that this side has eliminated."""
    downed = [name for name in turn.downed if setup.air_owner[name] != seat]
    return [name for name in downed if setup.aircraft[name].role == "combat"]


def edge_hexes(setup: Setup, term: Edge) -> list[Hex]:
    return list(dict.fromkeys(place for side in term.edges for place in setup.sea.edge(side)))

"""33.0: victory points."""

from collections.abc import Iterator

from msgspec.structs import replace

from searoom.engine import Result, Seat
from searoom.games.task_force.events import GameEnded, Score
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Group, ShipId, State
from searoom.games.task_force.view import Umpire


def end_game(c: Umpire) -> None:
    lines = tuple(line for seat in c.setup.seats for line in _reckon(c.setup, c.state, seat))
    scores = {seat: sum(s.points for s in lines if s.seat == seat) for seat in c.setup.seats}
    leaders = [seat for seat, score in scores.items() if score == max(scores.values())]
    c.state.result = Result(leaders[0] if len(leaders) == 1 else None, scores)
    c.state.turn = replace(c.state.turn, phase="over")
    c.disclose(GameEnded(lines))


def freighters(setup: Setup, group: Group) -> list[ShipId]:
    return [ship for ship in group.ships if setup.counters[ship].type == "freighter"]


def _reckon(setup: Setup, state: State, seat: Seat) -> Iterator[Score]:
    enemy = state.fleets[setup.enemy[seat]]
    afloat = enemy.afloat
    for ship in enemy.ships:
        if ship not in afloat:
            seen = ship in state.turn.sunk
            yield Score(seat, ship, "sunk" if seen else "scuttled", setup.points(ship))
    for term in setup.scenario.victory:
        for group in state.fleets[seat].groups.values():
            if term.seat == seat and setup.sea.megahex[group.hex] in term.megahexes:
                for ship in freighters(setup, group):
                    yield Score(seat, ship, "arrived", term.points)

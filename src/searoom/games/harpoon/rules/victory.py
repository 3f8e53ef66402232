"""Victory. A game ends early only on what both sides know, so going on gives nothing away."""

from collections.abc import Iterable

from searoom.engine import Result, Seat
from searoom.games.harpoon.data.scenario import (
    Arrive,
    Goal,
    Hits,
    Hold,
    Measure,
    Points,
    Sink,
    Station,
)
from searoom.games.harpoon.events import GameEnded, OnStation
from searoom.games.harpoon.rules import aircraft, patrols
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Board, ShipId, State
from searoom.games.harpoon.view import Umpire

AIRCRAFT_A_POINT = 2
FIT = ("full", "half")


def of_classes(setup: Setup, seat: Seat, classes: Iterable[str]) -> list[ShipId]:
    return [ship for ship in setup.rosters[seat] if setup.classes[ship] in classes]


def _sunk(setup: Setup, board: Board, ships: Iterable[ShipId]) -> int:
    return sum([setup.condition(ship, board.hits) == "sunk" for ship in ships])


def _in_play(setup: Setup, board: Board, ships: Iterable[ShipId]) -> list[ShipId]:
    return [ship for ship in setup.afloat(ships, board.hits) if ship not in board.left]


def can_harm(setup: Setup, board: Board, seat: Seat) -> bool:
    """Aircraft may outlive their carrier, and nobody else knows whether any did."""
    ashore = any(base in setup.bases for base in setup.sides[seat].air)
    flies = ashore or setup.carriers[seat] or patrols.in_play(setup, board, seat)
    return bool(flies or _in_play(setup, board, setup.rosters[seat]))


def progress(setup: Setup, board: Board, goal: Arrive | Sink) -> tuple[int, int, int]:
    """The count toward a goal: the least that it can end as, what it is, and the most."""
    seat, enemy = goal.seat, setup.enemy[goal.seat]
    prey = of_classes(setup, enemy, goal.ships if isinstance(goal, Sink) else goal.or_sunk)
    sunk, more = (
        _sunk(setup, board, prey),
        len(_in_play(setup, board, prey)) * can_harm(setup, board, seat),
    )
    if isinstance(goal, Sink):
        lost = _sunk(setup, board, setup.rosters[seat])
        worst = lost + len(_in_play(setup, board, setup.rosters[seat])) * can_harm(
            setup, board, enemy
        )
        least, now = (sunk - (n // goal.losses if goal.losses else 0) for n in (worst, lost))
        return least, now, now + more
    fit = [
        s
        for s in of_classes(setup, seat, goal.ships)
        if setup.condition(s, board.hits) in FIT[: 2 - goal.sound]
    ]
    arrived = sum([board.left[ship] in setup.areas(goal.at) for ship in fit if ship in board.left])
    could = arrived + len(_in_play(setup, board, fit))
    now = arrived and arrived + sunk
    return now, now, could and could + sunk + more


def _holders(setup: Setup, board: Board, goal: Hold) -> list[ShipId]:
    ships = _in_play(setup, board, of_classes(setup, goal.seat, [goal.ship]))
    return [ship for ship in ships if setup.condition(ship, board.hits) == "full"]


def _is_met(setup: Setup, state: State, goal: Goal) -> bool:
    board = state.board
    if isinstance(goal, Hold):
        forces = [
            aircraft.unit_of(state.fleets[goal.seat], s) for s in _holders(setup, board, goal)
        ]
        return any(board.hexes[force] in setup.area(goal.at) for force in forces)
    return progress(setup, board, goal)[1] >= goal.count


def measure(setup: Setup, board: Board, seat: Seat, term: Measure, station: int = 0) -> int:
    """With no `station`, it counts only what both sides have seen."""
    enemy = setup.enemy[seat]
    match term:
        case Hits():
            return sum([board.hits.get(ship, 0) for ship in of_classes(setup, enemy, term.ships)])
        case Station():
            return station
    ships = setup.rosters[enemy]
    boxes = sum([board.hits.get(ship, 0) for ship in ships])
    hulls = sum([setup.ships[s].hull for s in ships if setup.condition(s, board.hits) == "sunk"])
    return boxes + hulls + board.downed.get(enemy, 0) // AIRCRAFT_A_POINT + term.worth * station


def measures(setup: Setup) -> list[Measure]:
    return [term for term in setup.scenario.victory if isinstance(term, Hits | Station | Points)]


def goals(setup: Setup) -> list[Goal]:
    return [term for term in setup.scenario.victory if isinstance(term, Arrive | Sink | Hold)]


def _most(setup: Setup, board: Board, seat: Seat, term: Measure) -> int:
    """What a side could reach if all went its way."""
    best, enemy = board.copy(), setup.enemy[seat]
    if can_harm(setup, board, seat):
        best.hits = board.hits | {
            s: setup.ships[s].hull for s in _in_play(setup, board, setup.rosters[enemy])
        }
        best.downed = board.downed | {enemy: 1000} if setup.sides[enemy].air else board.downed
    ships = _in_play(setup, board, setup.rosters[seat])
    keeps = any(s not in setup.submarines and setup.condition(s, board.hits) in FIT for s in ships)
    return measure(setup, best, seat, term, setup.scenario.turns if keeps else board.turn - 1)


def _is_certain(setup: Setup, board: Board, goal: Goal) -> bool:
    """Whether it is met for good. Any other goal counts only when time is up."""
    return not isinstance(goal, Hold) and progress(setup, board, goal)[0] >= goal.count


def _is_fixed(setup: Setup, board: Board) -> bool:
    undecided = False
    for goal in goals(setup):
        if _is_certain(setup, board, goal):
            return True
        if isinstance(goal, Hold):
            undecided |= bool(_holders(setup, board, goal))
        else:
            undecided |= progress(setup, board, goal)[2] >= goal.count
    for term in () if undecided else measures(setup):
        (a, most_a), (b, most_b) = (
            (measure(setup, board, s, term), _most(setup, board, s, term)) for s in setup.seats
        )
        if not a == most_a == b == most_b:
            return a > most_b or b > most_a
    return bool(setup.scenario.victory) and not undecided


def end_if_fixed(c: Umpire) -> None:
    if _is_fixed(c.setup, c.state.board):
        _end(c)


def end_turn(c: Umpire) -> None:
    setup, board = c.setup, c.state.board
    for seat, fleet in c.state.fleets.items() if setup.station else ():
        there = [
            ships for force, ships in fleet.forces.items() if board.hexes[force] in setup.station
        ]
        if any(
            setup.condition(s, board.hits) in FIT
            for ships in there
            if setup.is_surface(ships)
            for s in ships
        ):
            fleet.station += 1
            c.tell(seat, OnStation(fleet.station))
    if board.turn == setup.scenario.turns:
        _end(c)


def _end(c: Umpire) -> None:
    """The scores are those of the measure that decides; for a goal, 1 and 0."""
    setup, state = c.setup, c.state
    met = [goal for goal in goals(setup) if _is_met(setup, state, goal)]
    certain = [goal for goal in met if _is_certain(setup, state.board, goal)]
    winner: Seat | None = next((goal.seat for goal in certain or met), None)
    scores: dict[Seat, int] = {}
    for term in () if winner else measures(setup):
        scores = {
            s: measure(setup, state.board, s, term, f.station) for s, f in state.fleets.items()
        }
        if len(set(scores.values())) > 1:
            winner = max(scores, key=scores.__getitem__)
            break
    winner = winner or setup.scenario.otherwise
    state.result = Result(winner, scores or {seat: int(seat == winner) for seat in setup.seats})
    forces = {
        label: ships for fleet in state.fleets.values() for label, ships in fleet.forces.items()
    }
    c.disclose(GameEnded(forces, {seat: fleet.station for seat, fleet in state.fleets.items()}))

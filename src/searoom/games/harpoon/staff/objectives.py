"""What the victory terms ask of a force, and how much a side should risk."""

from typing import NamedTuple

from searoom.engine import Seat
from searoom.games.harpoon.data.scenario import Arrive, Hold, Sink
from searoom.games.harpoon.rules import victory
from searoom.games.harpoon.sea import Hex
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.staff.waters import Distances, steps_to
from searoom.games.harpoon.state import Board, Hits, Ships

DESPERATE, HUNTING, BOLD, WARY, SATED = 0.1, 0.35, 0.5, 1.2, 4.0
LAST_TURNS = 3


class Errand(NamedTuple):
    """Ships that have to get somewhere."""

    ships: Ships
    areas: tuple[tuple[Hex, ...], ...]
    """Any one of them will do."""
    leaves: bool
    """Whether they leave play there, or else must be there at the end."""

    def steps(self, setup: Setup) -> Distances:
        places = tuple([place for area in self.areas for place in area])
        return steps_to(setup, places, setup.is_surface(self.ships))

    def ends_at(self, place: Hex) -> bool:
        """Whether the ships would leave play on entering this hex."""
        return self.leaves and any(place in area for area in self.areas)


def errand(setup: Setup, ships: Ships, hits: Hits) -> Errand | None:
    """That of the first term for which any of these ships still counts."""
    for term in setup.scenario.victory if ships else ():
        if isinstance(term, Arrive):
            classes, areas, fit = term.ships, term.at, victory.FIT[: 2 - term.sound]
        elif isinstance(term, Hold):
            classes, areas, fit = (term.ship,), (term.at,), victory.FIT[:1]
        else:
            continue
        named = victory.of_classes(setup, term.seat, classes)
        if bound := tuple([s for s in ships if s in named and setup.condition(s, hits) in fit]):
            return Errand(bound, tuple(map(setup.area, areas)), isinstance(term, Arrive))
    return None


def caution(setup: Setup, board: Board, seat: Seat, stations: dict[Seat, int]) -> float:
    """What a side's own losses weigh against the enemy's. One that must force a fight is bold.

    `stations` are the turns that each side is thought to have ended on station.
    """
    enemy, goals = setup.enemy[seat], victory.goals(setup)
    for goal in goals:
        if isinstance(goal, Sink) and victory.progress(setup, board, goal)[1] >= goal.count:
            return SATED if goal.seat == seat else DESPERATE  # Only losses can undo it.
    own = [goal for goal in goals if goal.seat == seat]
    if own and setup.scenario.otherwise != seat and all(isinstance(goal, Sink) for goal in own):
        return HUNTING
    for term in () if goals else victory.measures(setup):
        ours, his = (victory.measure(setup, board, s, term, stations[s]) for s in (seat, enemy))
        if ours > his:
            return WARY
        if ours < his:
            return DESPERATE if setup.scenario.turns - board.turn < LAST_TURNS else BOLD
    return 1.0

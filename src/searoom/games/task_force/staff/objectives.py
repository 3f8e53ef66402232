"""What the scenario's victory terms ask of each side."""

from collections.abc import Iterable
from functools import lru_cache

from searoom.engine import Seat
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.staff.targets import arrival_points
from searoom.games.task_force.state import ShipId
from searoom.games.task_force.view import View


def goal(setup: Setup, seat: Seat) -> tuple[int, ...]:
    """The megahexes where this side's freighters score the most, if they score anywhere."""
    terms = [term for term in setup.arrivals if term.seat == seat and term.points > 0]
    best = max([term.points for term in terms], default=0)
    return tuple([number for term in terms if term.points == best for number in term.megahexes])


@lru_cache(maxsize=1 << 12)
def destination(setup: Setup, ships: tuple[ShipId, ...]) -> tuple[int, ...]:
    """Where a Group of these ships is bound; nowhere, unless it is a convoy."""
    return goal(setup, setup.owner[ships[0]]) if cargo(setup, ships) else ()


def cargo(setup: Setup, ships: Iterable[ShipId]) -> int:
    """What these ships would score by arriving."""
    return sum([arrival_points(setup, ship) for ship in ships])


def is_settled(view: View) -> bool:
    """Whether all this side's ships were seen to sink, or all the enemy's and it has no goal."""
    setup, sunk = view.known.setup, view.known.turn.sunk
    if view.seat is None or not sunk:
        return False
    afloat = {owner for ship, owner in setup.owner.items() if ship not in sunk}
    return view.seat not in afloat or (len(afloat) == 1 and not goal(setup, view.seat))

"""What the scenario's victory terms ask of each side."""

from collections.abc import Iterable
from functools import lru_cache

from searoom.engine import Seat
from searoom.games.task_force.rules import victory
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.staff.targets import arrival_points
from searoom.games.task_force.staff.waters import Places
from searoom.games.task_force.state import ShipId, Turn
from searoom.games.task_force.view import View


@lru_cache(maxsize=1 << 6)
def goal(setup: Setup, seat: Seat) -> Places:
    """Where this side's freighters score the most; or else the edge that it has to reach."""
    terms = [term for term in setup.arrivals if term.seat == seat and term.points > 0]
    if not terms:
        edges = [term for term in setup.edges if term.seat == seat and term.points > 0]
        return tuple([place for term in edges for place in victory.edge_hexes(setup, term)])
    best = max([term.points for term in terms], default=0)
    return tuple([number for term in terms if term.points == best for number in term.megahexes])


@lru_cache(maxsize=1 << 12)
def destination(setup: Setup, ships: tuple[ShipId, ...]) -> Places:
    """Where a Group of these ships is bound; nowhere, unless it is a convoy."""
    return goal(setup, setup.owner[ships[0]]) if cargo(setup, ships) else ()


def cargo(setup: Setup, ships: Iterable[ShipId]) -> int:
    """What these ships would score by arriving."""
    return sum([arrival_points(setup, ship) for ship in ships])


def is_settled(view: View) -> bool:
    """Whether what both sides have seen leaves this one nothing to gain or to lose.

    That is so when it has nothing left to fight with, or the enemy has not and it has no
    goal to reach and no cruise to make.
    """
    setup, turn, seat = view.known.setup, view.known.turn, view.seat
    if seat is None or not turn.sunk:
        return False
    afloat = {owner for ship, owner in setup.owner.items() if ship not in turn.sunk}
    if seat not in afloat:
        return not afloat or not _flies_from_land(setup, turn, seat)
    cruises = setup.cruise is not None and setup.cruise.seat == seat
    opposed = len(afloat) > 1 or _flies_from_land(setup, turn, setup.enemy[seat])
    return not (opposed or cruises or goal(setup, seat))


def _flies_from_land(setup: Setup, turn: Turn, seat: Seat) -> bool:
    side = setup.sides[seat]
    ashore = [name for base in side.bases if base.airfields for name in base.squadrons]
    lost = sum([who == seat for who, _ in turn.patrols_lost])
    return side.patrols > lost or any(
        setup.aircraft[name].role == "combat" and name not in turn.downed for name in ashore
    )

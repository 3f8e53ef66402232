"""6.2: Task Groups and Task Forces."""

from itertools import count
from typing import Literal

from searoom.engine import About, Seat
from searoom.games.third_fleet.events import Regrouped
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import State, UnitId, Units
from searoom.games.third_fleet.view import Pen, Umpire

DONE, REGROUP, DISBAND = "done", "regroup", "disband"


class GroupShip(About, frozen=True):
    """One more ship for a new group, or "done". Too few warships leave them all ungrouped."""

    ships: Units


class Deploy(About, frozen=True):
    """Before play: "regroup", or "done"."""


def members(state: State, seat: Seat, group: int) -> Units:
    return tuple([n for n, v in state.vessels.items() if v.group == group and v.seat == seat])


def formation(setup: Setup, ships: Units) -> Literal["", "group", "force"]:
    warships = len(setup.warships.intersection(ships))
    return "force" if warships >= 4 else "group" if warships >= 2 else ""


def may_join(state: State, one: UnitId, other: UnitId) -> bool:
    """Not if they began this segment together and were activated apart."""
    a, b = state.vessels[one], state.vessels[other]
    if (a.hex, a.docked, a.seat, a.boat) != (b.hex, b.docked, b.seat, b.boat):
        return False
    (start, when), (other_start, other_when) = (
        state.acted.get(name, (a.hex, 0)) for name in (one, other)
    )
    return start != other_start or when == other_when


def candidates(setup: Setup, state: State, seat: Seat) -> list[UnitId]:
    """The ships of every stack that has warships enough for a group."""
    stacks: dict[tuple[str, bool], list[UnitId]] = {}
    for name, vessel in state.vessels.items():
        if vessel.seat == seat and not vessel.boat:
            stacks.setdefault((vessel.hex, vessel.docked), []).append(name)
    warships = setup.warships
    return [n for ships in stacks.values() if len(warships.intersection(ships)) > 1 for n in ships]


async def plan(pen: Pen, ships: list[UnitId]) -> tuple[Units, bool]:
    """Gives the ships, and whether they are to be one group."""
    state = pen.known.board
    chosen: Units = (await pen.ask(GroupShip(()), ships),)
    group = state.vessels[chosen[0]].group
    while True:
        ships = [ship for ship in ships if ship not in chosen and may_join(state, ship, chosen[-1])]
        options = (DONE, *ships, *[DISBAND] * bool(group and len(chosen) == 1))
        ship = await pen.ask(GroupShip(chosen), options)
        if ship == DISBAND:
            return members(state, pen.seat, group), False
        if ship == DONE:
            return chosen, bool(formation(pen.known.setup, chosen))
        chosen += (ship,)


def form(setup: Setup, state: State, ships: Units, together: bool) -> int:
    """Gives the group's number, which is the lowest that is free."""
    seat, old = setup.owner[ships[0]], [state.vessels[ship].group for ship in ships]
    state.alter(ships, group=0)
    for group in dict.fromkeys(old):
        review(setup, state, seat, group)
    taken = {vessel.group for vessel in state.vessels.values() if vessel.seat == seat}
    group = next(number for number in count(1) if number not in taken) * together
    state.alter(ships, group=group)
    return group


def regroup(c: Umpire, ships: Units, together: bool) -> None:
    group = form(c.setup, c.state, ships, together)
    c.announce(Regrouped(ships, c.state.vessels[ships[0]].hex, group))


def review(setup: Setup, state: State, seat: Seat, group: int) -> None:
    """Dissolves a group that has too few warships left."""
    if group and not formation(setup, ships := members(state, seat, group)):
        state.alter(ships, group=0)


async def _deployment(pen: Pen) -> tuple[Units, bool] | None:
    ships = candidates(pen.known.setup, pen.known.board, pen.seat)
    if ships and await pen.ask(Deploy(), (DONE, REGROUP)) == REGROUP:
        return await plan(pen, ships)
    return None


async def deploy(c: Umpire, seat: Seat) -> bool:
    if change := await c.order(seat, _deployment):
        regroup(c, *change)
    return bool(change)

"""7.3 and 9.2: the Strategic Detection Segment."""

from searoom.engine import About, Seat
from searoom.games.third_fleet.rules import airfields, detection
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import STRATEGIC, State, UnitId, Units
from searoom.games.third_fleet.view import Pen, Umpire

DONE = "done"
COVER = 4


class ScoutTarget(About, frozen=True):
    """A boat or a hex of ships; or "done"."""


class ScoutWith(About, frozen=True):
    """An aircraft. More may join the search for a boat, until "done"."""

    target: str
    units: Units


def scouts(setup: Setup, state: State, seat: Seat) -> list[UnitId]:
    units = state.squadrons.items()
    return [n for n, unit in units if unit.duty == "reconnaissance" and setup.owner[n] == seat]


def choices(setup: Setup, state: State, seat: Seat) -> dict[str, list[UnitId]]:
    """Each target, with the aircraft that could look for it."""
    enemy, found = setup.enemy[seat], {}
    if not (own := scouts(setup, state, seat)):
        return {}
    cover = airfields.fighter_cover(setup, state, enemy)
    for name, vessel in state.vessels.items():
        if vessel.seat != enemy or vessel.marker == STRATEGIC or name in state.hunted:
            continue
        zone = setup.sea.zone[vessel.hex]
        if not (able := [scout for scout in own if state.squadrons[scout].zone == zone]):
            continue
        covered = airfields.is_within(setup, vessel.hex, COVER if vessel.boat else 1, cover)
        if vessel.boat:
            found[name] = [s for s in able if setup.aircraft[s].asw[0] and not covered]
        else:
            found[vessel.hex] = [
                s for s in able if setup.aircraft[s].stand_off_radar or not covered
            ]
    return {target: able for target, able in found.items() if able}


async def _plan(pen: Pen) -> tuple[str, Units] | None:
    state = pen.known.board
    offered = choices(pen.known.setup, state, pen.seat)
    if (target := await pen.ask(ScoutTarget(), (DONE, *offered), skip_forced=True)) == DONE:
        return None
    units: Units = (await pen.ask(ScoutWith(target, ()), offered[target], skip_forced=True),)
    while target in state.vessels:
        options = DONE, *(name for name in offered[target] if name not in units)
        if (name := await pen.ask(ScoutWith(target, units), options, skip_forced=True)) == DONE:
            break
        units += (name,)
    return target, units


def combined_asw(setup: Setup, state: State, units: Units) -> int:
    return sum([setup.aircraft[name].asw[state.squadrons[name].side] for name in units])


async def scout(c: Umpire, seat: Seat) -> bool:
    setup, state = c.setup, c.state
    if not (search := await c.order(seat, _plan)):
        state.assign(scouts(setup, state, seat), duty="returned")
        state.hunted = ()
        return False
    target, units = search
    state.assign(units, duty="returned")
    if target in state.vessels:
        state.hunted += (target,)
        detection.search(c, target, combined_asw(setup, state, units), "air")
    else:
        detection.mark(c, state.ships_at(target, setup.enemy[seat]), STRATEGIC, "air")
    return True

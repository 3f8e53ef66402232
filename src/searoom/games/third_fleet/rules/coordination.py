"""7.4: Tactical Coordination."""

from searoom.engine import About, Seat
from searoom.games.third_fleet.events import Coordinated
from searoom.games.third_fleet.rules import airfields, values
from searoom.games.third_fleet.rules.weapons import hex_of
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import Force, State, UnitId, Units
from searoom.games.third_fleet.view import Pen, Umpire

DONE = "done"
COVER = 4


class Coordinate(About, frozen=True):
    """An aircraft, and a boat or a hex of ships; or "done"."""


class FollowStack(About, frozen=True):
    """Whether an aircraft goes with the ships that leave its hex."""

    unit: UnitId
    leaving: Units


def choices(setup: Setup, state: State, seat: Seat) -> list[tuple[UnitId, str]]:
    own = [(n, u) for n, u in state.squadrons.items() if u.duty == "coordination"]
    own = [(name, unit) for name, unit in own if setup.owner[name] == seat]
    if all(unit.target for _, unit in own):
        return []
    taken, enemy = {unit.target for _, unit in own}, setup.enemy[seat]
    cover = airfields.fighter_cover(setup, state, enemy)
    found = [
        (name, target)
        for name, unit in own
        if not unit.target
        for other, vessel in state.vessels.items()
        if vessel.seat == enemy and setup.sea.zone[vessel.hex] == unit.zone
        if (target := other if vessel.boat else vessel.hex) not in taken
        if not vessel.boat or setup.aircraft[name].asw[unit.side]
        if not airfields.is_within(setup, vessel.hex, COVER, cover)
    ]
    return list(dict.fromkeys(found))


async def _plan(pen: Pen) -> str | tuple[UnitId, str]:
    options: list[str | tuple[UnitId, str]] = [DONE]
    options += choices(pen.known.setup, pen.known.board, pen.seat)
    return await pen.ask(Coordinate(), options, skip_forced=True)


async def assign(c: Umpire, seat: Seat) -> bool:
    if isinstance(chosen := await c.order(seat, _plan), str):
        return False
    name, target = chosen
    c.state.assign([name], target=target)
    c.announce(Coordinated(name, target, hex_of(c.setup, c.state, target)))
    return True


def helps(setup: Setup, state: State, seat: Seat, target: str) -> bool:
    marked = any(u.target == target and setup.owner[n] == seat for n, u in state.squadrons.items())
    return marked and values.weather(setup, state, hex_of(setup, state, target)) != "storm"


async def followers(c: Umpire, force: Force) -> Units:
    """The enemy aircraft that go with these ships."""
    setup, state = c.setup, c.state
    over = [n for n, unit in state.squadrons.items() if unit.target == force.hex]
    over = [name for name in over if setup.owner[name] != force.seat]
    if not over or len(state.ships_at(force.hex, force.seat)) == len(force.units):
        return tuple(over)
    enemy, either = setup.enemy[force.seat], (True, False)
    return tuple([n for n in over if await c.ask(enemy, FollowStack(n, force.units), either)])


def land(c: Umpire) -> None:
    if spent := [name for name, unit in c.state.squadrons.items() if unit.target]:
        c.state.assign(spent, duty="returned", target="")

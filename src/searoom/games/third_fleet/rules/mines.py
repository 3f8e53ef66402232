"""12.0: laying mines, and meeting them."""

from searoom.engine import About, Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import airfields, ammunition, damage, dice
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import State, UnitId, Units
from searoom.games.third_fleet.view import Pen, Umpire

DONE = "done"
MOST_IN_A_HEX = 4
MOST_SWEEP = 4
TORPEDO_BOXES = 3
TOO_BIG = 5


class ChooseMinelayer(About, frozen=True):
    """An aircraft on a mining mission or a Soviet submarine; or "done"."""


class MineHex(About, frozen=True):
    unit: UnitId


class MineVictim(About, frozen=True):
    """The unit that takes the next hit."""

    hex: Hex


def markers_left(setup: Setup, state: State, seat: Seat) -> int:
    most = next(most for side, most in setup.charts.mine_markers.items() if side == seat)
    return most - state.laid.get(seat, 0)


def layers(setup: Setup, state: State, seat: Seat) -> dict[UnitId, list[Hex]]:
    """Each unit that could lay a marker, and where."""
    sea, found = setup.sea, dict[UnitId, tuple[Hex, ...]]()
    for name, unit in state.squadrons.items():
        if unit.duty == "mining" and setup.owner[name] == seat:
            found[name] = sea.minable(unit.zone)
    for name in setup.rosters[seat]["submarine"] * setup.logistics:
        if name in state.vessels and setup.nation[name] == "SU" and name not in state.hunted:
            beside = sea.neighbours[state.vessels[name].hex]
            if ammunition.left(setup, state, name, "torpedo") >= TORPEDO_BOXES:
                found[name] = tuple([h for h in beside if sea.terrain[h] not in ("land", "sea")])
    full = {place for place, markers in state.mines.items() if markers >= MOST_IN_A_HEX}
    free = {name: [h for h in places if h not in full] for name, places in found.items()}
    return {name: places for name, places in free.items() if places}


async def _plan(pen: Pen) -> tuple[UnitId, Hex] | None:
    setup, state = pen.known.setup, pen.known.board
    able = layers(setup, state, pen.seat) if markers_left(setup, state, pen.seat) > 0 else {}
    name = await pen.ask(ChooseMinelayer(), (DONE, *able), skip_forced=True)
    return None if name == DONE else (name, await pen.ask(MineHex(name), able[name]))


async def lay(c: Umpire, seat: Seat) -> bool:
    state = c.state
    if not (laying := await c.order(seat, _plan)):
        units = state.squadrons.items()
        idle = [n for n, unit in units if unit.duty == "mining" and c.setup.owner[n] == seat]
        state.assign(idle, duty="returned")
        state.hunted = ()
        return False
    name, place = laying
    if name in state.vessels:
        ammunition.spend(c.setup, state, name, "torpedo", TORPEDO_BOXES)
        state.hunted += (name,)
    else:
        state.assign([name], duty="returned")
    state.mines = state.mines | {place: state.mines.get(place, 0) + 1}
    state.laid = state.laid | {seat: state.laid.get(seat, 0) + 1}
    c.announce(e.MineLaid(name, place))
    return True


def sweeping(setup: Setup, state: State, seat: Seat, place: Hex) -> tuple[int, Units]:
    """What is added to the roll, and the helicopter that this uses, if any."""
    sweepers = state.ships_at(place, seat)
    sweep = sum([setup.vessels[ship].sweep[state.vessels[ship].side] for ship in sweepers])
    for name in setup.rosters[seat]["air"] * (sweep < MOST_SWEEP):
        if setup.aircraft[name].type == "MSW" and name in state.squadrons:
            base = airfields.hex_of(setup, state, state.squadrons[name].base)
            if name not in state.swept and airfields.is_within(setup, place, 2, [base]):
                return min(sweep + 2, MOST_SWEEP), (name,)
    return min(sweep, MOST_SWEEP), ()


def exposed(setup: Setup, state: State, units: Units) -> list[UnitId]:
    """A mine cannot sink a big warship."""
    big = [n for n in units if n in setup.warships and setup.vessels[n].defence >= TOO_BIG]
    return [name for name in units if not (name in big and state.vessels[name].damaged)]


async def encounter(c: Umpire, units: Units, place: Hex) -> bool:
    """Gives whether any unit was hit."""
    setup, state = c.setup, c.state
    if not (markers := state.mines.get(place)):
        return False
    seat = setup.owner[units[0]]
    sweep, helicopters = sweeping(setup, state, seat, place)
    state.swept += helicopters
    die, hits = dice.roll(c, dice.shifted(setup.charts.mines[markers - 1], sweep))
    left = exposed(setup, state, units)
    hits, rolled, chooser = min(hits, len(left)), [die], seat
    if 0 < hits < len(left):
        die, own = dice.even(c)
        rolled, chooser = [*rolled, die], seat if own else setup.enemy[seat]
    c.announce(e.MinesMet(units, place, markers, tuple(rolled), sweep, hits))
    for to_place in range(hits, 0, -1):
        free = to_place < len(left)
        victim = await c.ask(chooser, MineVictim(place), tuple(left)) if free else left[0]
        left.remove(victim)
        damage.harm(c, victim, "mine")
    return bool(hits)

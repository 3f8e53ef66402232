"""7.1, 7.2 and 7.6: allocating strategic missions, interception, and the return at night."""

from typing import NamedTuple

from searoom.engine import About, Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.charts import Mission
from searoom.games.third_fleet.rules import air_combat, airfields, damage, dice, values
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import SOVIET, Base, State, UnitId, Units
from searoom.games.third_fleet.view import Pen, Umpire

type Missions = dict[UnitId, tuple[Mission, str]]

DONE = "done"
THREAT = 4
CHANNEL, BEYOND_THE_CHANNEL = "EC", ("NO", "BA")
_RANGES = (11, 26, 51, 71)
"""The least movement for each range in zones, from 0."""


class Limit(NamedTuple):
    """The solitaire dice's."""

    most: int = 999
    at_home: bool = False


class Allocate(About, frozen=True):
    """One more aircraft for a mission, or "done"."""

    missions: Missions


class ChooseMission(About, frozen=True):
    missions: Missions
    unit: UnitId


class MissionZone(About, frozen=True):
    missions: Missions
    unit: UnitId
    mission: Mission


def kinds(setup: Setup, name: UnitId) -> list[Mission]:
    card = setup.aircraft[name]
    allowed = setup.charts.missions.get(card.type, ())
    return [kind for kind in allowed if (kind, card.type, card.asw[0]) != ("mining", "RCN", 0)]


def zones(setup: Setup, state: State, name: UnitId, at_home: bool = False) -> list[str]:
    seat, base = setup.owner[name], state.squadrons[name].base
    home, off_map = airfields.zone_of(setup, state, base), airfields.distance_of(setup, base)
    reach = sum([setup.aircraft[name].move >= least for least in _RANGES]) - 1
    reach = min(reach, 0 if at_home else reach) - (off_map > 0) - (off_map > 15)
    barred = CHANNEL if seat == SOVIET and home in BEYOND_THE_CHANNEL else ""
    closed = state.failures.get(seat, ()) + state.weather_zones * (state.weather == "storm")
    steps = setup.zone_steps(home, barred).items()
    return [zone for zone, far in steps if far <= reach and zone not in closed]


def _is_pinned(setup: Setup, state: State, base: Base, own: list[str], enemy: list[str]) -> bool:
    """By enemy INT nearby, with none of its own."""
    place = airfields.hex_of(setup, state, base)
    return (
        not airfields.distance_of(setup, base)
        and airfields.is_within(setup, place, THREAT, enemy)
        and not airfields.is_within(setup, place, THREAT, own)
    )


def eligible(
    setup: Setup, state: State, seat: Seat, at_home: bool = False
) -> dict[UnitId, list[str]]:
    """Each unit that could fly a mission, with the zones in its reach."""
    own = [airfields.hex_of(setup, state, b) for b in airfields.fighter_bases(setup, state, seat)]
    enemy = [
        airfields.hex_of(setup, state, base)
        for base in airfields.fighter_bases(setup, state, setup.enemy[seat])
        if not (state.damage.get(base) or airfields.is_damaged_carrier(state, base))
    ]
    return {
        name: reach
        for base, units in airfields.ready(setup, state, seat).items()
        if airfields.has_orders(setup, state, seat, base)
        and not _is_pinned(setup, state, base, own, enemy)
        for name in units
        if kinds(setup, name) and (reach := zones(setup, state, name, at_home))
    }


async def plan(pen: Pen, limit: Limit) -> Missions:
    setup, state = pen.known.setup, pen.known.board
    free = eligible(setup, state, pen.seat, limit.at_home)
    missions: Missions = {}
    while free and len(missions) < limit.most:
        if (name := await pen.ask(Allocate(missions), (DONE, *free))) == DONE:
            return missions
        kind = await pen.ask(ChooseMission(missions, name), kinds(setup, name), skip_forced=True)
        zone = await pen.ask(MissionZone(missions, name, kind), free.pop(name), skip_forced=True)
        missions = missions | {name: (kind, zone)}
        if airfields.is_damaged_carrier(state, base := state.squadrons[name].base):
            free = {n: reach for n, reach in free.items() if state.squadrons[n].base != base}
    if missions:
        await pen.ask(Allocate(missions), (DONE,))
    return missions


async def allocate(c: Umpire) -> None:
    orders = await (_by_dice(c) if "solitaire" in c.setup.options else c.sealed(plan, Limit()))
    for seat, missions in orders.items():
        for name, (kind, zone) in missions.items():
            c.state.assign([name], duty=kind, zone=zone)
        c.disclose(e.Allocated(seat, missions))


async def _by_dice(c: Umpire) -> dict[Seat, Missions]:
    c.leave_checkpoint()
    first_die, first = dice.side(c)
    orders = {first: await c.order(first, plan, Limit())}
    die, _ = dice.roll(c, dice.FACES)
    limit, second = Limit(die // 2, die % 2 == 1), c.setup.enemy[first]
    c.announce(e.MissionsLimited((first_die, die), second, *limit))
    return orders | {second: await c.order(second, plan, limit)}


def _flying(c: Umpire, seat: Seat, zone: str, *duties: Mission) -> Units:
    units, owner = c.state.squadrons.items(), c.setup.owner
    return tuple([n for n, u in units if u.duty in duties and (u.zone, owner[n]) == (zone, seat)])


def _send_home(c: Umpire, units: Units) -> None:
    c.state.assign([name for name in units if name in c.state.squadrons], duty="returned")


async def intercept(c: Umpire) -> None:
    """The Interception and Bounce Segments."""
    setup = c.setup
    hunters = tuple([n for n, unit in c.state.squadrons.items() if unit.duty == "interception"])
    contested = dict.fromkeys([c.state.squadrons[name].zone for name in hunters])
    c.leave_checkpoint()
    for zone in contested:
        await _fight_for(c, zone)
    for zone in contested:
        for seat in reversed(setup.seats):
            own = _flying(c, seat, zone, "interception")
            prey = _flying(c, setup.enemy[seat], zone, "reconnaissance", "coordination", "mining")
            if prey and any(airfields.is_fighter(setup, name) for name in own):
                fight = air_combat.Fight("bounce", zone, seat, own, prey)
                _send_home(c, prey * (await air_combat.resolve(c, fight, {}))[1])
    _send_home(c, hunters)


async def _fight_for(c: Umpire, zone: str) -> None:
    setup = c.setup
    sides = {seat: _flying(c, seat, zone, "interception") for seat in setup.seats}
    strength = {s: sum([values.anti_air(setup, c.state, n) for n in sides[s]]) for s in sides}
    if all(sides.values()) and any(strength.values()):
        die, seat = dice.side(c)
        enemy = setup.enemy[seat]
        odds = strength[seat], strength[enemy]
        fight = air_combat.Fight("interception", zone, seat, sides[seat], sides[enemy], odds)
        returns = await air_combat.resolve(c, fight, {}, (die,))
        _send_home(c, sides[seat] * returns[0] + sides[enemy] * returns[1])


async def terminate(c: Umpire) -> None:
    """A unit from an airfield may land at another in the same zone."""
    setup, state = c.setup, c.state
    for name, unit in state.squadrons.items():
        if not unit.duty:
            continue
        bases = [unit.base] * airfields.exists(setup, state, unit.base)
        if (home := setup.sites.get(unit.base)) and not (bases and home.distance):
            landings = airfields.Landings(setup, state, setup.owner[name])
            near = [(base, setup.sites[base]) for base in landings.open_to(name)]
            bases = [base for base, site in near if site.zone == home.zone and not site.distance]
        state.assign([name], duty="", zone="")
        if not bases:
            damage.lose(c, name, "base")
        elif bases != [unit.base]:
            about = airfields.LandingField(name)
            base = await c.ask(setup.owner[name], about, bases) if bases[1:] else bases[0]
            if base != unit.base:
                airfields.land(c, (name,), base)

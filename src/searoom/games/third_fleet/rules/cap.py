"""8.0: Combat Air Patrol. All that is on CAP in one hex is one mission."""

from collections import Counter

from msgspec.structs import replace

from searoom.engine import About, Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import air_combat, airfields, damage, dice, values
from searoom.games.third_fleet.sea import Hex, Path
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import Force, SiteId, State, UnitId, Units
from searoom.games.third_fleet.view import Pen, Umpire

DONE, PASS = "done", "pass"
RANGE = 4
MOST_FIGHTERS = 4


class AssignCap(About, frozen=True):
    """One more unit for CAP, or "done"."""

    units: Units


class Engage(About, frozen=True):
    """A mission's hex, and the range at which it attacks a stack on this route; or "pass"."""

    route: Path


class JoinCap(About, frozen=True):
    """Whether another mission adds itself to the attack."""

    mission: Hex
    hex: Hex


class SupportStrike(About, frozen=True):
    """Whether a mission helps the stack that enemy CAP is attacking."""

    mission: Hex
    hex: Hex


def eligible(setup: Setup, state: State, seat: Seat) -> list[UnitId]:
    if setup.scenario.strategic_air_only:
        return []
    ready = airfields.ready(setup, state, seat).values()
    return [n for units in ready for n in units if setup.aircraft[n].type in ("INT", "AEW", "EW")]


def first_to_declare(c: Umpire) -> tuple[Seat, ...]:
    seats = tuple([seat for seat in c.setup.seats if eligible(c.setup, c.state, seat)])
    if len(seats) < 2:
        return seats
    die, first = dice.side(c)
    c.announce(e.CapOrderRolled(die))
    return first, c.setup.enemy[first]


async def _plan(pen: Pen) -> Units:
    setup, state = pen.known.setup, pen.known.board
    free, chosen, fighters = eligible(setup, state, pen.seat), tuple[UnitId, ...](), Counter[str]()
    while (name := await pen.ask(AssignCap(chosen), (DONE, *free), skip_forced=True)) != DONE:
        chosen, base = (*chosen, name), state.squadrons[name].base
        free.remove(name)
        fighters[base] += airfields.is_fighter(setup, name)
        if fighters[base] >= (1 if airfields.is_damaged_carrier(state, base) else MOST_FIGHTERS):
            free = [
                n
                for n in free
                if state.squadrons[n].base != base or not airfields.is_fighter(setup, n)
            ]
    return chosen


async def declare(c: Umpire, seat: Seat) -> bool:
    if units := await c.order(seat, _plan):
        c.state.assign(units, duty="cap")
        c.announce(e.CapFlown(seat, units))
    return False


def missions(setup: Setup, state: State, seat: Seat) -> dict[Hex, Units]:
    """Those on the map that are still at work."""
    found: dict[Hex, Units] = {}
    for name, unit in state.squadrons.items():
        if unit.duty == "cap" and setup.owner[name] == seat:
            place = airfields.hex_of(setup, state, unit.base)
            if not airfields.distance_of(setup, unit.base):
                found[place] = (*found.get(place, ()), name)
    return {h: units for h, units in found.items() if values.weather(setup, state, h) != "storm"}


def over_hex(setup: Setup, state: State, seat: Seat, place: Hex) -> Units:
    return missions(setup, state, seat).get(place, ())


def over_site(setup: Setup, state: State, name: SiteId) -> Units:
    site = setup.sites[name]
    if site.distance:
        return tuple([n for n, u in state.squadrons.items() if (u.duty, u.base) == ("cap", name)])
    return over_hex(setup, state, site.seat or "", site.hex)


def anti_air(setup: Setup, state: State, mission: Units, distance: int = 1) -> int:
    """A carrier's mission weakens with the range."""
    total = sum([values.anti_air(setup, state, name) for name in mission])
    if not total or any(state.squadrons[name].base in setup.sites for name in mission):
        return total
    radars = [setup.nation[name] for name in mission if setup.aircraft[name].type == "AEW"]
    divisors = setup.charts.carrier_cap["us" if "US" in radars else "other" if radars else "none"]
    return max(1, total // divisors[max(distance, 1) - 1])


def interceptors(setup: Setup, state: State, force: Force) -> dict[Hex, Units]:
    """The enemy missions that could still attack a stack."""
    return {
        place: units
        for place, units in missions(setup, state, setup.enemy[force.seat]).items()
        if place not in force.engaged_by and any(airfields.is_fighter(setup, n) for n in units)
    }


def chances(setup: Setup, state: State, force: Force, route: Path) -> dict[tuple[Hex, int], int]:
    """Each mission and range that a route offers, with the first place on it that does."""
    found: dict[tuple[Hex, int], int] = {}
    for mission in interceptors(setup, state, force):
        around = setup.sea.around(mission)
        for number, place in enumerate(route):
            far = around.get(place, 0)
            near = 0 < far <= RANGE and place not in force.engaged_at
            if near and values.weather(setup, state, place) != "storm":
                found.setdefault((mission, far), number)
    return found


async def challenge(c: Umpire, force: Force, route: Path) -> tuple[Hex, int] | None:
    """The mission that attacks first, and where on the route."""
    if not (offered := chances(c.setup, c.state, force, route)):
        return None
    options: list[str | tuple[Hex, int]] = [PASS, *offered]
    chosen = await c.ask(c.setup.enemy[force.seat], Engage(route), options)
    return None if isinstance(chosen, str) else (chosen[0], offered[chosen])


def supporters(setup: Setup, state: State, force: Force) -> dict[Hex, Units]:
    around = setup.sea.around(force.hex)
    return {
        place: units
        for place, units in missions(setup, state, force.seat).items()
        if around.get(place, 9) <= RANGE and not force.stealth
        if not any(state.squadrons[name].attacks for name in units)
        if airfields.has_orders(setup, state, force.seat, state.squadrons[units[0]].base)
    }


def dogfight(
    setup: Setup, state: State, force: Force, attacking: dict[Hex, Units], helping: dict[Hex, Units]
) -> air_combat.Fight:
    around = setup.sea.around(force.hex)
    attack, help_given = (
        sum([anti_air(setup, state, units, around[place]) for place, units in side.items()])
        for side in (attacking, helping)
    )
    own = sum([values.anti_air(setup, state, name, load) for name, load in force.loads.items()])
    attackers = sum(attacking.values(), ())
    return air_combat.Fight(
        "stealth" if force.stealth else "cap",
        force.hex,
        setup.enemy[force.seat],
        attackers,
        sum(helping.values(), force.units),
        (attack, own + help_given),
        max([state.squadrons[name].attacks for name in attackers]),
    )


async def engage(c: Umpire, first: Hex) -> bool:
    """CAP attacks the active stack in its hex. Gives whether the stack must go home."""
    setup, state, force = c.setup, c.state, c.state.active
    assert force
    around, enemy = setup.sea.around(force.hex), setup.enemy[force.seat]
    attacking, helping = {}, {}
    for place, units in interceptors(setup, state, force).items():
        near, about = 0 < around.get(place, 0) <= RANGE, JoinCap(place, force.hex)
        if near and (place == first or await c.ask(enemy, about, (True, False))):
            attacking[place] = units
    for place, units in supporters(setup, state, force).items():
        if await c.ask(force.seat, SupportStrike(place, force.hex), (True, False)):
            helping[place] = units
    fight = dogfight(setup, state, force, attacking, helping)
    state.active = replace(
        force, engaged_by=(*force.engaged_by, *attacking), engaged_at=(*force.engaged_at, force.hex)
    )
    for units in (*attacking.values(), *helping.values()):
        state.assign(units, attacks=1 + max([state.squadrons[name].attacks for name in units]))
    if not fight.values[1] and not force.stealth:
        air_combat.destroy(c, fight, force.units)
        return False
    returns = await air_combat.resolve(c, fight, force.loads)
    for side, goes_home in zip((attacking, helping), returns, strict=True):
        beaten = [n for units in side.values() for n in units if n in state.squadrons]
        state.assign(beaten * goes_home, duty="cap_returned")
    return returns[1]


def land(c: Umpire) -> None:
    state = c.state
    if aloft := [n for n, unit in state.squadrons.items() if unit.duty in ("cap", "cap_returned")]:
        state.assign(aloft, duty="", attacks=0)
    for name in aloft:
        if not airfields.exists(c.setup, state, state.squadrons[name].base):
            damage.lose(c, name, "base")

"""16.1, 16.22 and 16.3: launching SSMs, ammunition and the Wave Plan."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from searoom.engine import About, Record, Seat
from searoom.engine.odds import fight
from searoom.games.task_force.events import AircraftShown, Coordinated, Salvo, WavesPlanned
from searoom.games.task_force.rules import cap, combat, display, waves
from searoom.games.task_force.rules.abilities import TOMAHAWK, Abilities, launchers, ready_missiles
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.state import Group, ShipId
from searoom.games.task_force.view import Known, Pen, Umpire

LARGEST_WAVE = 10

type Supply = list[tuple[ShipId, str, int]]
"""How many missiles of which type each ship fires."""


class TargetHex(About, frozen=True):
    """Any hex in range may be fired at; no contact is needed."""

    group: str


class MissileCount(About, frozen=True):
    """How many missiles of one type to fire."""

    hex: Hex
    missile: str
    salvo: Salvo
    """Those chosen so far."""


class SupplyMissiles(About, frozen=True):
    """How many of the `wanted` missiles come from `ship`. The rest come from `others`."""

    missile: str
    wanted: int
    ship: ShipId
    others: tuple[ShipId, ...]


class Planning(About, frozen=True):
    unplanned: Salvo
    waves: Salvo


class WaveMissile(Planning, frozen=True):
    """The type of the next wave."""


class WaveSize(Planning, frozen=True):
    missile: str


class Fire(Record, frozen=True):
    hex: Hex
    salvo: Salvo


class _Rack(NamedTuple):
    """What one ship can launch in this action. Tomahawks share its launchers (32.81)."""

    letter: str
    missiles: int
    tomahawks: int
    launchers: int


def reach(known: Known, group: Group, letter: str) -> Sequence[Hex]:
    """16.11, 32.22, 32.82: the hexes that one type can be fired at."""
    setup, missile = known.setup, known.setup.missiles[letter]
    sea, direct = setup.sea, setup.sea.hexes_within(group.hex, missile.range)
    if letter != TOMAHAWK and not (missile.guided and "mid_course_guidance" in setup.options):
        return direct
    fleets = [other for other in known.fleet.groups.values() if not other.submarine]
    if letter == TOMAHAWK:
        spotters = [sea.megahex[g.hex] for g in fleets if setup.american.intersection(g.ships)]
        seen = {near for number in spotters for near in sea.megahexes_within(number, 1)}
        return [place for place in direct if sea.megahex[place] in seen]
    guides = [other.hex for other in fleets if sea.distance(other.hex, group.hex) <= 2]
    guided = (place for guide in guides for place in sea.hexes_within(guide, missile.range))
    return list(dict.fromkeys([*direct, *guided]))


def can_fire(known: Known, group: Group, able: Abilities) -> bool:
    """Only a Tomahawk can be ready and have nowhere to go."""
    if len(able.missiles) == 1 and TOMAHAWK in able.missiles:
        return bool(reach(known, group, TOMAHAWK))
    return bool(able.missiles)


def _racks(known: Known, group: Group) -> dict[ShipId, _Rack]:
    setup, ships = known.setup, known.fleet.ships
    return {
        name: _Rack(*ready_missiles(setup, name, ships[name]), ships[name].tomahawks, tubes)
        for name in group.ships
        if (tubes := launchers(setup.counters[name], ships[name]))
    }


def _most(racks: Collection[_Rack], letter: str, salvo: Salvo) -> int:
    """How many of one type can be fired, beside the others in `salvo`."""
    if letter != TOMAHAWK:
        return sum([rack.missiles for rack in racks if rack.letter == letter])
    most = 0
    for other in dict.fromkeys([rack.letter for rack in racks]):
        alike = [rack for rack in racks if rack.letter == other]
        free = sum([min(r.launchers, r.missiles + r.tomahawks) for r in alike]) - dict(salvo).get(
            other, 0
        )
        most += min(free, sum([min(r.launchers, r.tomahawks) for r in alike]))
    return most


async def plan(pen: Pen, group: Group) -> Fire:
    """16.14: the hex, then the number of each type that reaches it. Tomahawks come last."""
    racks = _racks(pen.known, group).values()
    loaded = [*sorted({rack.letter for rack in racks}), TOMAHAWK]
    reaches = {m: reach(pen.known, group, m) for m in loaded if _most(racks, m, ())}
    targets = tuple(dict.fromkeys([place for places in reaches.values() for place in places]))
    place = await pen.ask(TargetHex(group.name), targets)
    letters = [letter for letter, places in reaches.items() if place in places]
    salvo: Salvo = ()
    for letter in letters:
        counts = range(letter == letters[-1] and not salvo, _most(racks, letter, salvo) + 1)
        if count := await pen.ask(MissileCount(place, letter, salvo), counts):
            salvo += ((letter, count),)
    return Fire(place, salvo)


async def plan_supply(pen: Pen, group: Group, fire: Fire) -> Supply:
    """Which ships the missiles come from. No answer leaves the rest of the salvo short."""
    racks, owed = _racks(pen.known, group), dict(fire.salvo)
    supply: Supply = []

    def after(name: ShipId, letter: str, count: int) -> dict[ShipId, _Rack]:
        rack = racks[name]._replace(launchers=racks[name].launchers - count)
        done = rack._replace(tomahawks=0) if letter == TOMAHAWK else rack._replace(missiles=0)
        return racks | {name: done}

    def leaves_enough(name: ShipId, letter: str, count: int) -> bool:
        left, rest = after(name, letter, count).values(), {**owed, letter: owed[letter] - count}
        return all(
            wanted <= _most(left, kind, tuple(rest.items())) for kind, wanted in rest.items()
        )

    for letter, _ in fire.salvo:
        holders = [name for name, rack in racks.items() if _most([rack], letter, ())]
        for index, name in enumerate(holders):
            most = min(owed[letter], _most([racks[name]], letter, ()))
            counts = [count for count in range(most + 1) if leaves_enough(name, letter, count)]
            about = SupplyMissiles(letter, owed[letter], name, tuple(holders[index + 1 :]))
            count = await pen.ask(about, counts, skip_forced=True)
            racks, owed[letter] = after(name, letter, count), owed[letter] - count
            supply.append((name, letter, count))
    return supply


async def attack(c: Umpire, seat: Seat, fire: Fire, supply: Supply) -> None:
    """The missiles are spent before the enemy says whether anything is there."""
    ships, enemy = c.state.fleets[seat].ships, c.state.fleets[c.setup.enemy[seat]]
    for name, letter, count in supply:
        ship = ships[name]
        stock = "tomahawks" if letter == TOMAHAWK else "missiles" if ship.missiles else "alternates"
        ships[name] = replace(ship, **{stock: getattr(ship, stock) - count})
    target = await combat.declare(c, seat, "missiles", fire.hex, fire.salvo)
    if target is None:
        return
    coordinated = False
    if target.attacked_by_air and "tactical_coordination" in c.setup.options:  # 32.43
        coordinated = c.dice.at_most(needs := c.setup.sides[seat].coordination)
        c.announce(Coordinated(c.dice.faces[0], needs))
    layout = await display.lay_out(c, "missiles", target.ships)
    if target.cap:
        c.announce(AircraftShown(tuple(sorted(target.cap))))
    planned = await c.order(seat, plan_waves, fire.salvo)
    c.announce(WavesPlanned(planned))
    fighters = cap.fighters(c.setup, enemy, c.state.turn, target)
    raid = waves.Raid(seat, layout, enemy.ships, planned, fighters, coordinated)
    await fight(c, raid, waves.STAGES * len(planned))
    combat.conclude(c, target)


async def plan_waves(pen: Pen, salvo: Salvo) -> Salvo:
    """16.22: one type to a wave, and at most ten missiles."""
    left = dict(salvo)
    planned: Salvo = ()
    while left:
        unplanned = tuple(left.items())
        letter = await pen.ask(WaveMissile(unplanned, planned), tuple(left), skip_forced=True)
        sizes = range(1, min(left[letter], LARGEST_WAVE) + 1)
        size = await pen.ask(WaveSize(unplanned, planned, letter), sizes, skip_forced=True)
        planned += ((letter, size),)
        left[letter] -= size
        if not left[letter]:
            del left[letter]
    return planned

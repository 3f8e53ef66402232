"""16.1, 16.22 and 16.3: launching SSMs, ammunition and the Wave Plan."""

from msgspec.structs import replace

from searoom.engine import About, Record, Seat
from searoom.engine.odds import fight
from searoom.games.task_force.events import Salvo, WavesPlanned
from searoom.games.task_force.rules import combat, display, waves
from searoom.games.task_force.rules.abilities import Abilities, ready_missiles
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.state import Group, ShipId
from searoom.games.task_force.view import Pen, Umpire

LARGEST_WAVE = 10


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


async def plan(pen: Pen, group: Group, able: Abilities) -> Fire:
    """16.11, 16.14: the hex, then the number of each type that reaches it."""
    setup = pen.known.setup
    longest = max([setup.missiles[letter].range for letter in able.missiles])
    place = await pen.ask(TargetHex(group.name), setup.sea.hexes_within(group.hex, longest))
    distance = setup.sea.distance(group.hex, place)
    letters = [m for m in sorted(able.missiles) if setup.missiles[m].range >= distance]
    salvo: Salvo = ()
    for letter in letters:
        least = int(letter == letters[-1] and not salvo)
        counts = range(least, able.missiles[letter] + 1)
        if count := await pen.ask(MissileCount(place, letter, salvo), counts):
            salvo += ((letter, count),)
    return Fire(place, salvo)


async def plan_supply(pen: Pen, group: Group, fire: Fire) -> dict[ShipId, int]:
    """Which ships the missiles come from."""
    setup, ships = pen.known.setup, pen.known.fleet.ships
    loaded = [(name, *ready_missiles(setup, name, ships[name])) for name in group.ships]
    supply = {}
    for letter, wanted in fire.salvo:
        ready = {name: count for name, kind, count in loaded if kind == letter and count}
        for name in list(ready):
            most = min(wanted, ready.pop(name))
            counts = range(max(0, wanted - sum(ready.values())), most + 1)
            about = SupplyMissiles(letter, wanted, name, tuple(ready))
            supply[name] = await pen.ask(about, counts, skip_forced=True)
            wanted -= supply[name]
    return supply


async def attack(c: Umpire, seat: Seat, fire: Fire, supply: dict[ShipId, int]) -> None:
    """The missiles are spent before the enemy says whether anything is there."""
    ships = c.state.fleets[seat].ships
    for name, count in supply.items():
        ship = ships[name]
        if ship.missiles:
            ships[name] = replace(ship, missiles=ship.missiles - count)
        else:
            ships[name] = replace(ship, alternates=ship.alternates - count)
    target = await combat.declare(c, seat, "missiles", fire.hex, fire.salvo)
    if target is None:
        return
    layout = await display.lay_out(c, "missiles", target.ships)
    planned = await c.order(seat, plan_waves, fire.salvo)
    c.announce(WavesPlanned(planned))
    raid = waves.Raid(seat, layout, c.state.fleets[c.setup.enemy[seat]].ships, planned)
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

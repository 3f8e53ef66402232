"""18.0: submarines attack across the Tactical Display, as stages over an `Ambush`."""

from msgspec import Struct
from msgspec.structs import replace

from searoom.engine import About, Seat
from searoom.engine.odds import fight
from searoom.games.task_force.events import Aborted, AswFired, BoatsMoved, Damaged, TorpedoFired
from searoom.games.task_force.rules import combat, damage, display
from searoom.games.task_force.rules.display import ADJACENT, RINGS, Arc, Layout, arc_of
from searoom.games.task_force.state import Group, Ship, ShipId
from searoom.games.task_force.view import Pen, Umpire

ROUNDS = 4


class Ambush(Struct):
    attacker: Seat
    layout: Layout
    ships: dict[ShipId, Ship]
    boats: dict[ShipId, Arc]
    """The submarines taking part. Their arcs are "" until they enter."""
    crews: dict[ShipId, Ship]
    """The attacker's ships."""
    round: int = 0


class Approach(About, frozen=True):
    """What both sides can see of the action, and whose decision this is."""

    round: int
    layout: tuple[tuple[Arc, ShipId], ...]
    boats: tuple[tuple[Arc, ShipId], ...]
    ship: ShipId


class JoinAttack(Approach, frozen=True):
    """Whether this boat takes part."""


class BoatArc(Approach, frozen=True):
    """Where it enters or moves. It may stay."""


class AbortAttack(Approach, frozen=True):
    """Whether it leaves the Display now."""


class AswTarget(Approach, frozen=True):
    """The submarine that this escort attacks, or "hold"."""


class TorpedoTarget(Approach, frozen=True):
    """The ship that this boat fires at, or "hold" to close further."""


async def attack(c: Umpire, seat: Seat, group: Group) -> None:
    target = await combat.declare(c, seat, "torpedoes", group.berth)
    if target is None:
        return
    layout = await display.lay_out(c, "torpedoes", target.ships)
    boats = await c.order(seat, _plan_boats, group, tuple(layout.items()))
    fleets = c.state.fleets
    ships, crews = fleets[c.setup.enemy[seat]].ships, fleets[seat].ships
    await fight(c, Ambush(seat, layout, ships, dict.fromkeys(boats, ""), crews), STAGES)
    combat.conclude(c, group, target)


async def _plan_boats(
    pen: Pen, group: Group, layout: tuple[tuple[Arc, ShipId], ...]
) -> list[ShipId]:
    """18.11: at least one boat with torpedoes left. They act in name order, not box order."""
    armed = sorted(boat for boat in group.ships if pen.known.fleet.ships[boat].torpedoes)
    boats: list[ShipId] = []
    for boat in armed:
        options = (True,) if boat == armed[-1] and not boats else (True, False)
        about = JoinAttack(0, layout, (), boat)
        if len(boats) < len(RINGS[4]) and await pen.ask(about, options, skip_forced=True):
            boats.append(boat)
    return boats


async def move(c: Umpire, ambush: Ambush) -> None:
    """18.13 to 18.15, 18.19: one boat to an arc, moving one at a time. Then any may abort."""
    if not (ambush.boats and ambush.layout):
        return
    ambush.round += 1
    for boat, arc in ambush.boats.items():
        taken = ambush.boats.values()
        free = [a for a in (ADJACENT[arc] if arc else RINGS[4]) if a not in taken]
        options = [arc, *free] if arc else free
        ambush.boats[boat] = await c.ask(ambush.attacker, BoatArc(*_seen(ambush), boat), options)
    c.announce(BoatsMoved(ambush.round, _seen(ambush)[2]))
    for boat in list(ambush.boats):
        if await c.ask(ambush.attacker, AbortAttack(*_seen(ambush), boat), (False, True)):
            del ambush.boats[boat]
            c.announce(Aborted(boat))


async def hunt(c: Umpire, ambush: Ambush) -> None:
    """18.16, 18.2: each escort has one attack, for one flotation hit."""
    for arc, ship in ambush.layout.items():
        counter = c.setup.counters[ship]
        reach = (arc, *ADJACENT[arc]) if counter.area_asw else (arc,)
        near = [boat for boat, there in ambush.boats.items() if there in reach]
        if not near or not counter.asw:
            continue
        about = AswTarget(*_seen(ambush), ship)
        boat = await c.ask(c.setup.enemy[ambush.attacker], about, (*near, combat.HOLD))
        if boat == combat.HOLD:
            continue
        needs = damage.current(counter.asw, ambush.ships[ship])
        hits = int(c.dice.at_most(needs))
        c.announce(AswFired(ship, boat, c.dice.faces[0], needs, hits))
        if hits and damage.hit(c, ambush.crews, Damaged(boat, 1, 0)):
            del ambush.boats[boat]


async def shoot(c: Umpire, ambush: Ambush) -> None:
    """18.17, 18.18: any ship may be the target. A boat that fires spends an attack and leaves."""
    for boat, arc in list(ambush.boats.items()):
        if not ambush.layout:
            return
        options = (*ambush.layout.values(), combat.HOLD)
        ship = await c.ask(ambush.attacker, TorpedoTarget(*_seen(ambush), boat), options)
        if ship == combat.HOLD:
            continue
        crew = ambush.crews[boat]
        ambush.crews[boat] = replace(crew, torpedoes=crew.torpedoes - 1)
        del ambush.boats[boat]
        there = arc_of(ambush.layout, ship)
        value, modifier = c.setup.counters[boat].torpedo, range_modifier(arc, there)
        hits = c.dice.read(combat.margin(value, modifier), "torpedo")
        c.announce(TorpedoFired(boat, ship, c.dice.faces[0], value - modifier, hits, modifier))
        if hits and damage.hit(c, ambush.ships, Damaged(ship, hits, 0)):
            del ambush.layout[there]


STAGES = (move, hunt, shoot) * ROUNDS


def range_modifier(boat: Arc, ship: Arc) -> int:
    return 0 if boat == ship else 1 if ship in ADJACENT[boat] else 2


def _seen(
    ambush: Ambush,
) -> tuple[int, tuple[tuple[Arc, ShipId], ...], tuple[tuple[Arc, ShipId], ...]]:
    boats = tuple([(arc, boat) for boat, arc in ambush.boats.items() if arc])
    return ambush.round, tuple(ambush.layout.items()), boats

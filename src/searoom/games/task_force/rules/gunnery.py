"""15.0: gunnery between two Task Forces in one hex, as stages over a `Duel`."""

from functools import partial

from msgspec import Struct

from searoom.engine import About, Seat
from searoom.engine.dice import FACES
from searoom.engine.odds import Stage, fight
from searoom.engine.orders import one_question
from searoom.games.task_force.events import (
    Damaged,
    GunFired,
    LaidOut,
    RoundCalled,
    Screened,
    TubesFired,
)
from searoom.games.task_force.rules import combat, damage
from searoom.games.task_force.rules.display import RING, Layout, arc_of, plan_layout
from searoom.games.task_force.state import Group, Ship, ShipId
from searoom.games.task_force.view import Umpire

ROUNDS = 4
TUBES = "torpedoes"


class Duel(Struct):
    layouts: dict[Seat, Layout]
    """The side that began the action first."""
    ships: dict[Seat, dict[ShipId, Ship]]
    exposed: dict[Seat, tuple[ShipId, ...]]
    """Those afloat and not screened this round."""
    round: int = 0
    over: bool = False


class GunTarget(About, frozen=True):
    """The target for one ship's guns or torpedoes, or "hold"."""

    ship: ShipId
    weapon: str
    """A gun's range letter, or "torpedoes"."""


class AnotherRound(About, frozen=True):
    """Whether to fight on. It takes both sides."""

    round: int
    afloat: tuple[ShipId, ...]


async def attack(c: Umpire, seat: Seat, group: Group) -> None:
    target = await combat.declare(c, seat, "guns", group.berth)
    if target is None:
        return
    groups = {seat: group, c.setup.enemy[seat]: target}
    chosen = await c.sealed_each(plan_layout, {s: ("guns", g.ships) for s, g in groups.items()})
    duel = Duel(
        {side: chosen[side] for side in groups},
        {side: c.state.fleets[side].ships for side in groups},
        {},
    )
    for side, layout in duel.layouts.items():
        c.disclose(LaidOut(side, tuple(layout.items())))
    await fight(c, duel, STAGES)
    combat.conclude(c, group, target)


async def screen(c: Umpire, duel: Duel) -> None:
    """15.11, 15.13: a die of a ship's ring plus 3 or more hides it."""
    if duel.over:
        return
    duel.round += 1
    for seat, layout in duel.layouts.items():
        column = [tuple([s for arc, s in layout.items() if face < RING[arc] + 3]) for face in FACES]
        exposed = duel.exposed[seat] = c.dice.read(column, "screening")
        hidden = tuple([ship for ship in layout.values() if ship not in exposed])
        c.announce(Screened(seat, duel.round, c.dice.faces[0], hidden))
    duel.over = not all(duel.exposed.values())


async def volley(weapon: str, side: int, c: Umpire, duel: Duel) -> None:
    """15.23, 15.24, 15.3: one side's ships of one range fire, and each hit counts at once."""
    if duel.over:
        return
    seat = list(duel.layouts)[side]
    enemy = c.setup.enemy[seat]
    for ship in duel.exposed[seat]:
        counter = c.setup.counters[ship]
        armed = counter.surface_torpedoes if weapon == TUBES else counter.gun_range == weapon
        if not armed or not duel.exposed[enemy]:
            continue
        target = await c.ask(seat, GunTarget(ship, weapon), (*duel.exposed[enemy], combat.HOLD))
        if target == combat.HOLD:
            continue
        needs = 1 if weapon == TUBES else damage.current(counter.gun, duel.ships[seat][ship])
        hits = int(c.dice.at_most(needs))
        shot = TubesFired if weapon == TUBES else GunFired
        c.announce(shot(ship, target, c.dice.faces[0], needs, hits))
        taken = Damaged(target, 1, 0) if weapon == TUBES else Damaged(target, 0, 1)
        if hits and damage.hit(c, duel.ships[enemy], taken):
            del duel.layouts[enemy][arc_of(duel.layouts[enemy], target)]
            duel.exposed[enemy] = tuple([s for s in duel.exposed[enemy] if s != target])


async def call_round(c: Umpire, duel: Duel) -> None:
    """15.41: both answers are given in secret and shown together."""
    duel.over = duel.over or not all(duel.layouts.values())
    if not duel.over:
        afloat = tuple([ship for layout in duel.layouts.values() for ship in layout.values()])
        answers = await c.sealed(one_question, AnotherRound(duel.round + 1, afloat), (True, False))
        c.disclose(RoundCalled(tuple([seat for seat, willing in answers.items() if willing])))
        duel.over = not all(answers.values())


ROUND: tuple[Stage[Duel], ...] = (
    screen,
    *(partial(volley, weapon, side) for weapon in (*"ABCD", TUBES) for side in (0, 1)),
)


def stages(rounds: int) -> tuple[Stage[Duel], ...]:
    return ROUND + (call_round, *ROUND) * (rounds - 1)


STAGES = stages(ROUNDS)

"""10.3 to 10.7: the procedure of an attack, over a record that holds all that it needs."""

from copy import copy

from msgspec import Struct, field

from searoom.engine import About, Record, Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import damage, dice, nuclear
from searoom.games.third_fleet.state import Kind, UnitId, Units
from searoom.games.third_fleet.view import Pen, Umpire

FIRE, HOLD, NUCLEAR = "fire", "hold", "nuclear"
MOST_TORPEDO_TARGETS = 2
_HALVES = ("", *("bottom", "top") * 4, "")


class Battery(Record, frozen=True):
    """A ship whose area anti-air can reach the attack."""

    ship: UnitId
    value: int
    at_target: bool
    options: tuple[str, ...] = (FIRE,)


class Battle(Struct, forbid_unknown_fields=True):
    """No container in it is changed in place."""

    kind: Kind
    seat: Seat
    points: int
    stack: tuple[e.Target, ...]
    """From the top."""
    modifiers: e.Terms = ()
    """To every attack roll."""
    defence_modifiers: e.Terms = ()
    asw: int = 0
    port: int = 0
    """The close anti-air that protects docked ships."""
    batteries: tuple[Battery, ...] = ()
    skimmer: bool = False
    fast: bool = False
    bombers: dict[UnitId, tuple[int, ...]] = field(default_factory=dict)
    """What flak can hit. Each has its points now, and then after each step that it can survive."""

    open: Units | None = None
    """The half of the stack that the targeting die has picked."""
    aims: dict[str, int] = field(default_factory=dict)
    fire: dict[UnitId, str] = field(default_factory=dict)
    """What each battery did."""
    shield: int = 0
    """The defence modifier."""
    flak: Units = ()
    effects: dict[str, int] = field(default_factory=dict)


class StackShip(About, frozen=True):
    """The next ship from the top."""

    battle: Battle
    placed: Units


class AimTarget(About, frozen=True):
    battle: Battle
    aims: dict[str, int]


class AimPoints(About, frozen=True):
    battle: Battle
    aims: dict[str, int]
    target: str


class AreaFire(About, frozen=True):
    """Whether a ship spends a box: "fire", "hold" or "nuclear"."""

    battle: Battle
    ship: UnitId
    fire: dict[UnitId, str]


class FlakVictim(About, frozen=True):
    battle: Battle


async def _stack(pen: Pen, battle: Battle) -> Units:
    """The ships of a ring stay together."""
    left, placed = {target.name: target.ring for target in battle.stack}, tuple[UnitId, ...]()
    options = list(left)
    while left:
        ring = left.pop(ship := await pen.ask(StackShip(battle, placed), options, skip_forced=True))
        placed += (ship,)
        options = [name for name, other in left.items() if other == ring] or list(left)
    return placed


async def arrange(c: Umpire, battle: Battle) -> None:
    if len(battle.stack) > 1 and battle.kind != "torpedo":
        order = await c.order(c.setup.enemy[battle.seat], _stack, copy(battle))
        battle.stack = tuple(sorted(battle.stack, key=lambda target: order.index(target.name)))
        c.announce(e.Arranged(order))


def halves(stack: tuple[e.Target, ...]) -> dict[str, Units]:
    names, middle = tuple([target.name for target in stack]), (len(stack) + 1) // 2
    return {"top": names[:middle], "bottom": names[middle:] or names, "": ()}


async def pick_half(c: Umpire, battle: Battle) -> None:
    if battle.kind == "ssm":
        by_half = halves(battle.stack)
        die, battle.open = dice.roll(c, [by_half[half] for half in _HALVES])
        c.announce(e.HalfPicked(die, battle.open))


async def _aim(pen: Pen, battle: Battle) -> dict[str, int]:
    names = [t.name for t in battle.stack] if battle.open is None else list(battle.open)
    most = MOST_TORPEDO_TARGETS if battle.kind == "torpedo" else len(names)
    aims, left = dict[str, int](), battle.points
    while left:
        names.remove(target := await pen.ask(AimTarget(battle, aims), names[:], skip_forced=True))
        shares = range(left, 0 if names and len(aims) + 1 < most else left - 1, -1)
        points = await pen.ask(AimPoints(battle, aims, target), shares, skip_forced=True)
        aims, left = aims | {target: points}, left - points
    return aims


async def aim(c: Umpire, battle: Battle) -> None:
    if battle.open != ():
        battle.aims = await c.order(battle.seat, _aim, copy(battle))
        c.announce(e.Aimed(battle.aims))


def defence_parts(battle: Battle, aims: dict[str, int], fire: dict[UnitId, str]) -> e.Terms:
    """What the defender adds up."""
    if battle.kind in ("torpedo", "asw", "cruise"):
        return dice.terms(asw=battle.asw)
    area = [0, 0]
    for battery in battle.batteries:
        times = {FIRE: 1, HOLD: 0, NUCLEAR: nuclear.MULTIPLIER}[fire.get(battery.ship, FIRE)]
        area[battery.at_target] += battery.value * times
    aimed = [target for target in battle.stack if target.name in aims]
    beneath = {}
    for target in aimed:
        ring = [other for other in battle.stack if other.ring == target.ring]
        if (below := ring[(ring.index(target) + 1) % len(ring)]).name not in aims:
            beneath[below.name] = below.close
    return dice.terms(
        area=area[True] // (1 + battle.skimmer),
        close=sum([target.close for target in aimed]) // (1 + battle.fast),
        beneath=sum(beneath.values()) // (1 + battle.fast),
        port=battle.port * any(target.ring[0] for target in aimed),
        route=area[False],
    )


def defence_modifiers(battle: Battle, aims: dict[str, int]) -> e.Terms:
    formations = {t.formation for t in battle.stack if t.name in aims and t.defence}
    grouping = dice.terms(task_force=2 * ("force" in formations), alone=-4 * (formations == {""}))
    return grouping + battle.defence_modifiers


async def _area_fire(pen: Pen, battle: Battle) -> dict[UnitId, str]:
    fire: dict[UnitId, str] = {}
    for battery in battle.batteries:
        about = AreaFire(battle, battery.ship, fire)
        fire = fire | {battery.ship: await pen.ask(about, battery.options, skip_forced=True)}
    return fire


async def defend(c: Umpire, battle: Battle) -> None:
    if not battle.aims:
        return
    if battle.batteries:
        battle.fire = await c.order(c.setup.enemy[battle.seat], _area_fire, copy(battle))
    if parts := defence_parts(battle, battle.aims, battle.fire):
        modifiers = defence_modifiers(battle, battle.aims)
        results = c.setup.results(dice.total(parts), dice.total(modifiers) + 1)
        die, battle.shield = dice.roll(c, results)
        c.announce(e.Defended(parts, die, modifiers, battle.shield))


def flak_dice(shield: int) -> int:
    return (shield >= 4) + (shield >= 7)


async def _aim_again(pen: Pen, battle: Battle) -> dict[str, int]:
    """At the same targets, each with a point while they last."""
    aims, left = dict[str, int](), battle.points
    for after, target in zip(reversed(range(len(battle.aims))), battle.aims, strict=True):
        shares = range(
            max(left - after, min(left, 1)), (left > after) - 1 if after else left - 1, -1
        )
        points = await pen.ask(AimPoints(battle, aims, target), shares, skip_forced=True)
        aims, left = aims | {target: points}, left - points
    return {target: points for target, points in aims.items() if points}


async def flak(c: Umpire, battle: Battle) -> None:
    if not battle.bombers or not (number := flak_dice(battle.shield)):
        return
    rolls = [dice.even(c) for _ in range(number)]
    for _, hit in rolls:
        if hit and (flying := [name for name, steps in battle.bombers.items() if steps]):
            about, enemy = FlakVictim(copy(battle)), c.setup.enemy[battle.seat]
            victim = await c.ask(enemy, about, flying) if flying[1:] else flying[0]
            battle.bombers = battle.bombers | {victim: battle.bombers[victim][1:]}
            battle.flak += (victim,)
    c.announce(e.FlakRolled(tuple([die for die, _ in rolls]), battle.flak))
    if battle.points != (points := sum([steps[0] for steps in battle.bombers.values() if steps])):
        battle.points = points
        battle.aims = await c.order(battle.seat, _aim_again, copy(battle))
        c.announce(e.Aimed(battle.aims))


async def strike(c: Umpire, battle: Battle) -> bool:
    """At the next target."""
    if not (waiting := [name for name in battle.aims if name not in battle.effects]):
        return False
    target = next(target for target in battle.stack if target.name == waiting[0])
    points = battle.aims[target.name]
    modifiers = dice.terms(defence=-battle.shield) + battle.modifiers + target.modifiers
    results = c.setup.results(points, dice.total(modifiers))
    die, effect = dice.roll(c, [damage.effect(result, target) for result in results])
    battle.effects = battle.effects | {target.name: effect}
    c.announce(e.Struck(target.name, points, die, modifiers, results[die], effect))
    return len(waiting) > 1


AFTER_AIMING = (defend, flak, strike)
STAGES = (arrange, pick_half, aim, *AFTER_AIMING)

"""29.0: long-range patrol."""

from msgspec.structs import replace

from searoom.engine import About, Seat
from searoom.games.task_force.events import Claim, Damaged, PatrolAttacked, Sunk
from searoom.games.task_force.rules import combat, damage, patrols
from searoom.games.task_force.rules.reports import true_claim
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Group, Ship, ShipId, Turn
from searoom.games.task_force.view import Known, Pen, Umpire

ATTACK_VALUE = 5
HALF_A_DIE = (0, 1, 1, 2, 2, 3)


class ChooseLongRangePatrol(About, frozen=True):
    """Whether the next mission looks for "ships" or "submarines", or "done"."""

    left: int


class LongRangeMegahex(About, frozen=True):
    submarine: bool


class PatrolTarget(About, frozen=True):
    """Which of the Task Forces found to attack, by its place in this list, or "hold"."""

    claims: tuple[Claim, ...]


class ShareHit(About, frozen=True):
    """The ship that takes the next systems hit. The enemy is not told."""

    ships: tuple[ShipId, ...]
    shared: tuple[ShipId, ...]
    hits: int


def allowance(setup: Setup, turn: Turn, seat: Seat) -> int:
    """29.41: less the patrols lost in earlier turns, and then halved for night."""
    lost = sum(who == seat and when < turn.number for who, when in turn.patrols_lost)
    value = max(0, setup.sides[seat].patrols - lost)
    return value // 2 if setup.is_night(turn.number) else value


def megahexes(known: Known) -> list[int]:
    """29.12, 29.42: any but a squall."""
    waters = known.setup.sea.waters
    return [number for number in waters if waters[number] and not known.turn.is_squall(number)]


async def fly(c: Umpire) -> bool:
    turn = c.state.turn
    left = allowance(c.setup, turn, seat := turn.acting) - turn.missions
    if left <= 0 or (mission := await c.order(seat, _plan, left)) is None:
        return False
    submarine, megahex = mission
    c.state.turn = replace(turn, missions=turn.missions + 1)
    found = patrols.scout(c, seat, "long_range", submarine, (megahex,))
    if found and not submarine:
        claims = tuple(sorted(true_claim(c.setup, group, "precise") for group in found))
        chosen = await c.ask(seat, PatrolTarget(claims), (*range(len(claims)), combat.HOLD))
        if isinstance(chosen, int):
            await _attack(c, seat, combat.group_claimed(c, found, claims[chosen]), claims[chosen])
    return True


async def _plan(pen: Pen, left: int) -> tuple[bool, int] | None:
    targets = megahexes(pen.known)
    kinds = ("done", "ships", "submarines") if targets else ("done",)
    if (kind := await pen.ask(ChooseLongRangePatrol(left), kinds)) == "done":
        return None
    submarine = kind == "submarines"
    return submarine, await pen.ask(LongRangeMegahex(submarine), targets)


def roll_attack(
    c: Umpire, seat: Seat, target: Claim, jamming: int, covered: bool, intercepted: bool
) -> PatrolAttacked:
    """29.22, 29.23: CAP adds 1 to the best Jamming, and in some scenarios may shoot it down."""
    interception = 0
    if covered and intercepted:
        shot_down = c.dice.at_most(1)
        interception = 1 if shot_down else c.dice.faces[0]
        if shot_down:
            return PatrolAttacked(seat, target, interception)
    value = ATTACK_VALUE - jamming - covered
    if not c.dice.at_most(value):
        return PatrolAttacked(seat, target, interception, value, c.dice.faces)
    dice, hits = c.dice.faces, c.dice.read(HALF_A_DIE, "patrol")
    return PatrolAttacked(seat, target, interception, value, dice + c.dice.faces, hits)


async def _attack(c: Umpire, seat: Seat, group: Group, target: Claim) -> None:
    setup, enemy = c.setup, c.setup.enemy[seat]
    fleet = c.state.fleets[enemy]
    jamming = max(damage.current(setup.counters[s].jamming, fleet.ships[s]) for s in group.ships)
    attack = roll_attack(c, seat, target, jamming, bool(group.cap), seat in setup.intercepted)
    c.announce(attack)
    if attack.interception == 1:
        turn = c.state.turn
        c.state.turn = replace(turn, patrols_lost=(*turn.patrols_lost, (seat, turn.number)))
        return
    fleet.groups[group.name] = replace(group, attacked_by_air=True)
    for name in (
        await c.order(enemy, _plan_sharing, group.ships, attack.hits) if attack.hits else ()
    ):
        fleet.ships[name] = _struck(fleet.ships[name], 1)
        c.tell(enemy, Damaged(name, 0, 1))
        if damage.is_sunk(setup.counters[name], fleet.ships[name]):
            c.tell(enemy, Sunk(name))
            damage.remove(fleet, (name,))


async def _plan_sharing(pen: Pen, ships: tuple[ShipId, ...], hits: int) -> tuple[ShipId, ...]:
    counters, states = pen.known.setup.counters, pen.known.fleet.ships
    shared: tuple[ShipId, ...] = ()
    for _ in range(hits):
        afloat = [
            s for s in ships if not damage.is_sunk(counters[s], _struck(states[s], shared.count(s)))
        ]
        if afloat:
            shared += (await pen.ask(ShareHit(ships, shared, hits), afloat),)
    return shared


def _struck(ship: Ship, hits: int) -> Ship:
    return replace(ship, systems_hits=ship.systems_hits + hits)

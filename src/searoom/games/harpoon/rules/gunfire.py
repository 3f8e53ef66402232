"""Naval Gunfire: catching a force, rounds of fire, and breaking off."""

from copy import copy

from msgspec import Struct

from searoom.engine import About, Seat
from searoom.engine.odds import fight
from searoom.games.harpoon import events as e
from searoom.games.harpoon.rules import contacts, damage, formation
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Attack, Groups, Hits, Label, ShipId, Ships
from searoom.games.harpoon.view import Pen, Umpire

HOLD_FIRE = "hold fire"
SCREENED = -1
CATCHES = MOVER_FIRST = 3
BREAKS_OFF_LEVEL, BREAKS_OFF_SLOWER = 2, 1


class Duel(Struct):
    """A gun action. It holds nothing secret."""

    groups: dict[Seat, Groups]
    """The mover's first, with only the ships afloat."""
    hits: Hits
    waiting: Ships = ()
    """The top ships that have yet to fire in this round."""

    def ships(self, seat: Seat) -> Ships:
        return tuple([ship for group in self.groups[seat] for ship in group])

    def tops(self) -> Ships:
        return tuple([group[0] for groups in self.groups.values() for group in groups])


class AcceptGuns(About, frozen=True):
    force: Label
    attacker: Label


class GunTarget(About, frozen=True):
    duel: Duel
    ship: ShipId


class StepUp(About, frozen=True):
    """Which of two screened ships takes the place of their sunk screen."""

    duel: Duel


class BreakOff(About, frozen=True):
    duel: Duel


async def begin_round(c: Umpire, duel: Duel) -> None:
    duel.waiting = duel.tops()


async def next_shot(c: Umpire, duel: Duel) -> bool:
    """The heaviest guns that have not fired, as they are now."""
    setup = c.setup
    guns = {ship: setup.now(ship, duel.hits).gun for ship in duel.waiting}
    if not (heaviest := max(guns.values(), default=0)) or not all(duel.groups.values()):
        duel.waiting = ()
        return False
    firsts: dict[Seat, ShipId] = {}
    for ship, factor in guns.items():
        if factor == heaviest:
            firsts.setdefault(setup.owner[ship], ship)
    ship, *rival = firsts.values()
    if rival:
        ship = ship if c.dice.at_most(MOVER_FIRST) else rival[0]
        c.announce(e.TieSettled(c.dice.faces[0], ship))
    duel.waiting = tuple([other for other in duel.waiting if other != ship])
    seat = setup.owner[ship]
    target = await c.ask(
        seat, GunTarget(copy(duel), ship), (*duel.ships(setup.enemy[seat]), HOLD_FIRE)
    )
    if target != HOLD_FIRE:
        await shoot(c, duel, ship, target)
    return True


async def shoot(c: Umpire, duel: Duel, ship: ShipId, target: ShipId) -> None:
    setup, seat, on_top = c.setup, c.setup.owner[target], target in duel.tops()
    dice = setup.now(ship, duel.hits).gun
    duel.hits = damage.shoot(c, duel.hits, "guns", ship, target, dice, 0 if on_top else SCREENED)
    if setup.afloat([target], duel.hits):
        return
    groups = []
    for group in duel.groups[seat]:
        left = setup.afloat(group, duel.hits)
        if group[0] == target and len(left) > 1:
            top = await c.ask(seat, StepUp(copy(duel)), left)
            left = (top, *(other for other in left if other != top))
        groups += [left] * bool(left)
    duel.groups = duel.groups | {seat: tuple(groups)}


ROUND = (begin_round, next_shot)


def _speed(setup: Setup, duel: Duel, seat: Seat) -> int:
    return damage.top_speed(setup, duel.ships(seat), duel.hits)


async def _wishes_to_end(pen: Pen, duel: Duel) -> bool:
    return await pen.ask(BreakOff(duel), (False, True))


async def _breaks_off(c: Umpire, duel: Duel) -> bool:
    wishes = await c.sealed(_wishes_to_end, copy(duel))
    seats = tuple([seat for seat, wish in wishes.items() if wish])
    if len(seats) == 1:
        own, other = (_speed(c.setup, duel, s) for s in (seats[0], c.setup.enemy[seats[0]]))
        if own <= other:
            ends = c.dice.at_most(needs := BREAKS_OFF_LEVEL if own == other else BREAKS_OFF_SLOWER)
            c.announce(e.BrokeOff(seats, ends, needs, c.dice.faces[0]))
            return ends
    c.disclose(e.BrokeOff(seats, bool(seats)))
    return bool(seats)


async def _is_caught(c: Umpire, attack: Attack, ships: list[Ships]) -> bool:
    target = attack.target
    if await c.ask(c.setup.owner[target], AcceptGuns(target, attack.source), (True, False)):
        return True
    hunter, quarry = (damage.top_speed(c.setup, each, c.state.board.hits) for each in ships)
    caught = c.dice.at_most(CATCHES) if hunter == quarry else hunter > quarry
    c.disclose(e.Evaded(target, not caught, c.dice.faces[0] if hunter == quarry else 0))
    return caught


async def resolve(c: Umpire, attack: Attack, formed: dict[Label, Groups]) -> None:
    setup, board = c.setup, c.state.board
    forces = {setup.owner[force]: force for force in (attack.source, attack.target)}
    ships = [
        setup.afloat(c.state.fleets[seat].forces[force], board.hits)
        for seat, force in forces.items()
    ]
    if not all(ships) or not await _is_caught(c, attack, ships):
        return
    c.announce(
        e.CombatBegan("guns", setup.owner[attack.source], attack.target, board.hexes[attack.target])
    )
    for seat, force in forces.items():
        if "detection" in setup.chapters:
            contacts.gain(c, seat, (force,), forces[setup.enemy[seat]])
    groups = {
        seat: await formation.form(c, formed, force, "guns") for seat, force in forces.items()
    }
    duel, rounds = Duel(groups, board.hits), 0
    while _can_fight(setup, duel) and not (rounds and await _breaks_off(c, duel)):
        c.announce(e.RoundBegan(rounds := rounds + 1))
        await fight(c, duel, ROUND)
        board.hits = duel.hits
    c.announce(e.CombatEnded())


def _can_fight(setup: Setup, duel: Duel) -> bool:
    return all(duel.groups.values()) and any(setup.now(s, duel.hits).gun for s in duel.tops())

"""Combat: a window's three declarations, and the order in which its attacks are resolved."""

from searoom.engine import Seat
from searoom.games.harpoon import events as e
from searoom.games.harpoon.rules import (
    aircraft,
    contacts,
    damage,
    declaring,
    detection,
    gunfire,
    patrols,
    undersea,
    victory,
)
from searoom.games.harpoon.rules.eligibility import Opening
from searoom.games.harpoon.rules.raiding import Raiding
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Attack, Base, Board, Groups, Hits, Label, State
from searoom.games.harpoon.view import Umpire

_ENGAGE, _REACT = Opening("engage"), Opening("react")


def is_prompted(setup: Setup, board: Board, near: list[Label]) -> bool:
    """Whether the mover is asked for attacks. It follows from what both sides know."""
    if near:
        return True
    carriers = setup.carriers[setup.owner[board.mover]]
    return (
        bool(carriers)
        and board.mover in board.markers
        and any(aircraft.can_launch(setup, board, c) for c in carriers)
    )


def open_window(c: Umpire, near: list[Label]) -> None:
    """After the searches, if any. `near` are the enemy units that were within three hexes."""
    board = c.state.board
    if board.mover in board.hexes and is_prompted(c.setup, board, near):
        c.floor = len(c.tape)  # The mover may have learnt something, even with no die.
        c.state.phase = "engage"
    else:
        _close(c)


def _close(c: Umpire) -> None:
    state = c.state
    state.phase = "helm" if state.board.mover in state.board.markers else "draw"
    for fleet in state.fleets.values():
        fleet.fresh = False


async def engage(c: Umpire) -> None:
    board = c.state.board
    seat = c.setup.owner[board.mover]
    _declare(c, seat, await c.order(seat, declaring.plan, _ENGAGE))
    stayed = c.state.fleets[seat].last_step == "stayed"
    if board.declared or (not stayed and detection.near(c.setup, board, board.mover)):
        c.state.phase = "react"
    else:
        _close(c)


async def react(c: Umpire) -> None:
    board = c.state.board
    seat = c.setup.enemy[c.setup.owner[board.mover]]
    attacks = await c.order(seat, declaring.plan, opening(c.setup, c.state, seat))
    _declare(c, seat, attacks)
    if attacks:
        c.state.phase = "counterattack"
    else:
        await _resolve(c)


async def counterattack(c: Umpire) -> None:
    seat = c.setup.owner[c.state.board.mover]
    _declare(c, seat, await c.order(seat, declaring.plan, opening(c.setup, c.state, seat)))
    await _resolve(c)


def opening(setup: Setup, state: State, seat: Seat) -> Opening:
    """What a side knows of the attacks on it, when it reacts or counterattacks."""
    mover, own, enemy = state.board.mover, state.fleets[seat], state.fleets[setup.enemy[seat]]
    if not enemy.attacks:
        return _REACT
    attacks = [(aircraft.unit_of(enemy, attack.source), attack) for attack in enemy.attacks]
    known = [(unit, a) for unit, a in attacks if unit in own.contacts or unit in enemy.patrols]
    boats = tuple([(b, a.target) for _, a in known if a.weapon == "torpedoes" for b in a.firers])
    if setup.owner[mover] == seat:
        return Opening(
            "counterattack", tuple(dict.fromkeys(unit for unit, _ in known)), False, boats
        )
    targets = dict.fromkeys(attack.target for unit, attack in known if unit == mover)
    # With no unit near, a side could only answer in any case, and need not hear of the step.
    stayed = enemy.last_step == "stayed" and bool(detection.near(setup, state.board, mover))
    return Opening("react", tuple(targets), stayed, boats)


def _declare(c: Umpire, seat: Seat, attacks: tuple[Attack, ...]) -> None:
    fleet, enemy = c.state.fleets[seat], c.setup.enemy[seat]
    for attack in attacks:
        declaring.commit(fleet, attack)
        c.state.board.declared += (declared := declaring.declaration(seat, attack),)
        c.disclose(e.Declared(declared))
        c.tell(seat, e.Committed(attack))
        if (unit := aircraft.unit_of(fleet, attack.source)) in c.state.fleets[enemy].contacts:
            ships = [name for name in (attack.source, *attack.firers) if name in c.setup.ships]
            c.tell(enemy, e.Recognised(unit, tuple(ships)))


async def _resolve(c: Umpire) -> None:
    if c.state.board.declared:
        await _fight(c)
        victory.end_if_fixed(c)
    _close(c)


async def _fight(c: Umpire) -> None:
    """Raids and shots at aircraft, then ASW and torpedoes, then guns."""
    setup, board = c.setup, c.state.board
    seat, before = setup.owner[board.mover], board.hits
    own, other = c.state.fleets[seat], c.state.fleets[setup.enemy[seat]]
    attacks = [*own.attacks, *other.attacks]
    formed: dict[Label, Groups] = {}
    aloft: list[tuple[Base, str, int]] = []
    for raid in _by_target(attacks, "missiles", "strike"):
        aloft += await Raiding(c, raid, before).play(formed)
    driven_off = [
        shots[0].target for shots in _by_target(attacks, "sam", "cap") if patrols.suffers(c, shots)
    ]
    await undersea.resolve(c, attacks, formed)
    for attack in own.attacks:
        if attack.weapon == "guns":
            await gunfire.resolve(c, attack, formed)
    own.attacks = other.attacks = board.declared = ()
    for patrol in driven_off:
        contacts.remove(c, patrol)
    _take_stock(c, before, aloft)
    if ships := own.forces.get(board.mover):
        own.steps = min(own.steps, max(0, damage.top_speed(setup, ships, board.hits) - own.spent))


def _by_target(attacks: list[Attack], *weapons: str) -> list[list[Attack]]:
    found: dict[Label, list[Attack]] = {}
    for attack in attacks:
        if attack.weapon in weapons:
            found.setdefault(attack.target, []).append(attack)
    return list(found.values())


def _take_stock(c: Umpire, before: Hits, aloft: list[tuple[Base, str, int]]) -> None:
    """Damage takes its full effect at the end of the window."""
    setup, board = c.setup, c.state.board
    for force in board.markers:
        fleet = c.state.fleets[setup.owner[force]]
        ships = fleet.forces[force]
        for ship in ships:
            struck = board.hits.get(ship) != before.get(ship)
            if struck and setup.ships[ship].flights and not aircraft.can_launch(setup, board, ship):
                flying = [(kind, count) for base, kind, count in aloft if base == ship]
                aircraft.ground(c, ship, board.hexes[force], flying)
        if (left := setup.afloat(ships, board.hits)) != ships:
            fleet.forces = fleet.forces | {force: left}
            if not left:
                c.announce(e.ForceLost(force))
                contacts.remove(c, force)

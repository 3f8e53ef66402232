"""6.0 and 7.0: attacks, evasion, damage and damage control."""

from collections.abc import Iterable

from msgspec.structs import replace

from searoom.engine import About
from searoom.games.attack_sub.data.cards import Card, Hit, ShipCard
from searoom.games.attack_sub.events import Acted, Sunk, WasHit
from searoom.games.attack_sub.rules import (
    deck,
    helicopters,
    malfunctions,
    reduction,
    ships,
    victory,
)
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import Board, CardId, Ship, ShipId, System, Unit
from searoom.games.attack_sub.view import Pen, Umpire


class AttackTarget(About, frozen=True):
    unit: Unit
    card: CardId


class AddLockOn(About, frozen=True):
    """Another lock-on to combine with these, or "done"."""

    unit: Unit
    target: ShipId
    cards: tuple[CardId, ...]


class MendTrack(About, frozen=True):
    """Which track damage control moves back."""

    ship: ShipId


def targets(setup: Setup, board: Board, unit: Unit, card: Card) -> list[ShipId]:
    """6.1."""
    found, needed = [], card.contact or 1
    for ship, level in board.contacts[setup.observer[unit]].items():
        if level >= needed and ships.attack_value(setup, board, unit, ship) is not None:
            found.append(ship)
    return found


async def plan(pen: Pen, unit: Unit, card: Card) -> Acted:
    """6.4: lock-ons combine while their contact numbers add up to no more than the contact."""
    setup, board = pen.known.setup, pen.known.board
    options = targets(setup, board, unit, card)
    target = await pen.ask(AttackTarget(unit, card.id), options, skip_forced=True)
    cards: tuple[CardId, ...] = ()
    spare, lock_ons = (
        board.contacts[setup.observer[unit]][target],
        deck.of_type(setup, pen.known.hand, "WL"),
    )
    chosen: CardId | str = card.id
    while not isinstance(chosen, str):
        cards += (chosen,)
        spare -= setup.cards[chosen].contact or 1
        more = [n for n in lock_ons if n not in cards and (setup.cards[n].contact or 1) <= spare]
        chosen = await pen.ask(AddLockOn(unit, target, cards), ("done", *more), skip_forced=True)
    return Acted(pen.seat, "attack", unit, cards, (target,))


def needs(setup: Setup, board: Board, attack: Acted, red_cards: Iterable[CardId] = ()) -> int:
    """6.5, 7.1: the least random number that hits."""
    (target,) = attack.targets
    modifiers = (*attack.cards, *deck.of_type(setup, red_cards, "EA"))
    strength = sum([setup.cards[card].modifier for card in modifiers])
    value = ships.attack_value(setup, board, attack.unit, target) or 0
    return ships.defence(setup, board, target) - strength - value


async def resolve(c: Umpire, attack: Acted) -> None:
    board, (target,) = c.state.board, attack.targets
    hit = deck.draw(c, attack.seat, "attack", target, needs(c.setup, board, attack, board.table))
    if hit is None:
        malfunctions.occur(c, attack.unit, "attack")
        return
    if hit:
        _take_hit(c, target)
        if target in board.ships and c.setup.ships[target].submarine:
            await reduction.offer_playing_dead(c, target)
    if not c.state.result:
        helicopters.after_action(c, attack.unit)


def after_hit(card: ShipCard, ship: Ship, result: Hit) -> Ship | None:
    """6.5, 6.6, 12.1: the ship as a hit result leaves it; `None` if it sinks."""
    if result == "sunk":
        return None
    if result == "dud":
        return ship
    sensor, attack = (len(result), 0) if card.transport else (result.count("S"), result.count("A"))
    sensor, attack = ship.sensor_hits + sensor, ship.attack_hits + attack
    if sensor >= len(card.sensor) or attack >= len(card.attack):
        return None
    return replace(ship, sensor_hits=sensor, attack_hits=attack, damaged=True)


def _take_hit(c: Umpire, name: ShipId) -> None:
    board, card = c.state.board, deck.turn_up(c)
    c.announce(WasHit(name, card.id))
    if ship := after_hit(c.setup.ships[name], board.ships[name], card.hit):
        board.ships[name] = ship
        helicopters.drop_surplus(c, name, helicopters.capacity(c.setup, board, name))
    else:
        c.announce(Sunk(name))
        board.sunk += (name,)
        ships.remove(c, name)
        victory.judge(c)


def damaged_tracks(ship: Ship) -> list[System]:
    hits: dict[System, int] = {"sensor": ship.sensor_hits, "attack": ship.attack_hits}
    return [track for track, boxes in hits.items() if boxes]


async def plan_damage_control(pen: Pen, unit: Unit, card: Card) -> Acted:
    tracks = damaged_tracks(pen.known.board.ships[unit])
    track = await pen.ask(MendTrack(unit), tracks, skip_forced=True)
    return Acted(pen.seat, "damage_control", unit, (card.id,), (track,))


def damage_control(c: Umpire, action: Acted) -> None:
    """6.7: one box back. Detection and defence stay lowered."""
    ship, field = c.state.board.ships[action.unit], f"{action.targets[0]}_hits"
    c.state.board.ships[action.unit] = replace(ship, **{field: getattr(ship, field) - 1})

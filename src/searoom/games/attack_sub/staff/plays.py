"""The plays that a side could make now, each with what it can be expected to gain."""

from collections.abc import Iterator
from typing import NamedTuple

from searoom.games.attack_sub.data.cards import Card
from searoom.games.attack_sub.events import Acted, Deed
from searoom.games.attack_sub.rules import (
    actions,
    attacks,
    contact,
    malfunctions,
    range_plays,
    searching,
    ships,
    victory,
)
from searoom.games.attack_sub.staff import mission
from searoom.games.attack_sub.staff.outlook import Outlook
from searoom.games.attack_sub.state import DOWN, FORCE, NO_CONTACT, CardId, Unit

_FAULT = 0.08
"""One step of malfunction or one box of damage, as a share of the ship's worth."""
_HELICOPTER = 0.08
_NEWCOMER = 1.0
"""A reinforcement is worth this, shared among the ships that the side would then have."""
_EVASION = 2
"""The strength to expect of an evasion card."""


class Play(NamedTuple):
    gain: float
    action: Acted


def weigh(
    outlook: Outlook, choices: actions.Choices, play: CardId | str, unit: Unit
) -> Iterator[Play]:
    """The ways worth considering for a unit to play a card, or to make a play that needs none."""
    if play in (actions.WAKE, actions.LIE_STILL):
        yield Play(0, Acted(outlook.seat, "wake" if play == actions.WAKE else "lie_still", unit))
    elif isinstance(play, str):
        yield from _repairs(outlook, choices, unit, ())
    elif (card := outlook.setup.cards[play]).type == "T":
        yield from _repairs(outlook, choices, unit, (play,))
    else:
        yield from _BY_KIND[actions.KINDS[card.type]](outlook, unit, card)


def _searches(outlook: Outlook, unit: Unit, card: Card) -> Iterator[Play]:
    """The best targets first, and only those worth the risk of drawing an X."""
    setup, board = outlook.setup, outlook.board
    observer, risk = setup.observer[unit], _malfunction_risk(outlook, unit)
    targets = searching.targets(setup, board, unit)
    for deed in searching.MODES[card.type]:
        search = Acted(outlook.seat, deed, unit, (card.id,))
        gains = {
            ship: outlook.chance("search", searching.needs(setup, board, search, ship))
            * outlook.gain(observer, ship, 1)
            - risk
            for ship in targets
        }
        ranked = sorted(gains, key=gains.__getitem__, reverse=True)
        named = tuple([ship for ship in ranked if gains[ship] > 0] or ranked[:1])
        gain = sum([gains[ship] for ship in named]) - (deed == "ping" and outlook.giveaway(unit))
        yield Play(gain, Acted(outlook.seat, deed, unit, (card.id,), named))


def _malfunction_risk(outlook: Outlook, unit: Unit) -> float:
    """What each search draw costs, for the chance of an X."""
    loss = _FAULT * outlook.own[unit] if unit in outlook.own else _HELICOPTER / 2
    if unit in outlook.board.contacts:
        loss -= sum([outlook.gain(unit, ship, -1) for ship in outlook.hostile])
    return loss * _chance_of_x(outlook)


def _chance_of_x(outlook: Outlook) -> float:
    return 1 - outlook.chance("search", 0)


def _attacks(outlook: Outlook, unit: Unit, card: Card) -> Iterator[Play]:
    setup, board = outlook.setup, outlook.board
    held = board.contacts[setup.observer[unit]]
    for target in attacks.targets(setup, board, unit, card):
        heard = unit not in outlook.own or not setup.ships[unit].entry.silent_weapons
        helpless = setup.ships[target].transport or board.ships[target].playing_dead
        evades = 0 if helpless else outlook.enemy_holds("EA")
        for needed, _, cards in outlook.salvos:
            if needed <= held[target] and card.id in cards:
                attack = Acted(outlook.seat, "attack", unit, cards, (target,))
                needs = attacks.needs(setup, board, attack)
                hit = (1 - evades) * outlook.chance("attack", needs)
                hit += evades * outlook.chance("attack", needs + _EVASION)
                yield Play(hit * outlook.harm(target) - (heard and outlook.giveaway(unit)), attack)


def _reductions(outlook: Outlook, unit: Unit, card: Card) -> Iterator[Play]:
    gain = outlook.chance("reduce", card.need or 0) * outlook.gain_on(unit, -1)
    yield Play(gain, Acted(outlook.seat, "reduce", unit, (card.id,)))


def _damage_control(outlook: Outlook, unit: Unit, card: Card) -> Iterator[Play]:
    """The worse track first."""
    ship = outlook.board.ships[unit]
    for track in attacks.damaged_tracks(ship):
        boxes = ship.sensor_hits if track == "sensor" else ship.attack_hits
        action = Acted(outlook.seat, "damage_control", unit, (card.id,), (track,))
        yield Play(_FAULT * outlook.own[unit] * (1 + boxes / 2), action)


def _repairs(
    outlook: Outlook, choices: actions.Choices, unit: Unit, cards: tuple[CardId, ...]
) -> Iterator[Play]:
    """A draw may send the system Down, which stops the ship attacking at all."""
    for system in choices.repairs(unit, technician=bool(cards)):
        level = malfunctions.fault(outlook.board.ships[unit], system)
        steps = 3.0 if level == DOWN else 1.0
        if not cards:
            steps *= outlook.chance("repair", malfunctions.REPAIR_NEEDS)
            steps -= _chance_of_x(outlook) * (DOWN - level + 2) * (level < DOWN)
        action = Acted(outlook.seat, "repair", unit, cards, (system,))
        yield Play(_FAULT * outlook.own[unit] * steps, action)


def _launches(outlook: Outlook, unit: Unit, card: Card) -> Iterator[Play]:
    endurance = outlook.chance("check", outlook.setup.ships[unit].entry.duration)
    yield Play(_HELICOPTER * (0.4 + endurance), Acted(outlook.seat, "launch", unit, (card.id,)))


def _range_plays(outlook: Outlook, mover: Unit, card: Card) -> Iterator[Play]:
    for deed, subject in range_plays.ways(outlook.setup, outlook.board, mover):
        action = Acted(outlook.seat, deed, mover, (card.id,), (subject,) if subject else ())
        yield Play(_range_gain(outlook, mover, deed, subject), action)


def _range_gain(outlook: Outlook, mover: Unit, deed: Deed, subject: str) -> float:
    setup, board = outlook.setup, outlook.board
    if deed == "reinforce":
        entry = outlook.chance("reinforce", range_plays.entry_needs(board))
        return entry * _NEWCOMER / (len(outlook.own) + 1)
    if deed == "exit":
        return outlook.exits[subject] or (1 if _all_can_leave(outlook) else -1)
    escape = outlook.chance("escape", board.deck) * victory.may_escape(setup, board, mover)
    if deed == "run":
        return escape
    boxes = 1 if deed == "close" else -1
    pairs = range_plays.markers(setup, board, mover, subject)
    gain = sum([outlook.gain(observer, ship, boxes) for observer, ship in pairs])
    if deed == "open":
        stoppable = mission.can_be_stopped(setup, board, mover)
        gain += escape * (1 - stoppable * outlook.enemy_holds("COR") / 2)
    return gain


def _all_can_leave(outlook: Outlook) -> bool:
    """Whether the whole side can withdraw in this turn, so that none is left to fight alone."""
    setup, board = outlook.setup, outlook.board
    fleet = ships.in_play(setup, board, outlook.seat)
    return sum(card.type == "COR" for card in outlook.hand) >= len(fleet) and all(
        setup.observer[other] != FORCE
        and other not in board.acted
        and not board.ships[other].playing_dead
        and contact.best_on(board, other) == NO_CONTACT
        and victory.may_exit(setup, board, other)
        for other in fleet
    )


_BY_KIND = {
    "search": _searches,
    "attack": _attacks,
    "reduce": _reductions,
    "damage_control": _damage_control,
    "launch": _launches,
    actions.RANGE: _range_plays,
}

"""Standing orders for the choices that fall in the enemy's turn."""

from collections.abc import Iterator

from searoom.engine import Option
from searoom.games.attack_sub.data.cards import Card
from searoom.games.attack_sub.events import Acted
from searoom.games.attack_sub.rules import (
    attacks,
    contact,
    deck,
    range_plays,
    reactions,
    searching,
    ships,
    victory,
)
from searoom.games.attack_sub.rules.reactions import Play, Window
from searoom.games.attack_sub.rules.reduction import PlayDead
from searoom.games.attack_sub.staff import mission
from searoom.games.attack_sub.staff.counting import chance
from searoom.games.attack_sub.state import NO_ATTACK, NO_CONTACT, ShipId, Unit
from searoom.games.attack_sub.view import Known, View

_DANGEROUS_CONTACT = 2


def answer(view: View) -> Option:
    """The next red card of a reaction window, or "done"; or whether to play dead."""
    assert view.question is not None
    about = view.question.about
    if isinstance(about, PlayDead):
        return _plays_dead(view.known, about.ship)
    assert isinstance(about, Window)
    plays: list[Play] = [option for option in view.question.options if option != "done"]
    if not plays:
        return "done"
    if isinstance(about, reactions.ReactToRange):
        return plays[0] if _cancels(view.known, about.action) else "done"
    defend = _evasion if isinstance(about, reactions.ReactToAttack) else _concealment
    return defend(view, about, plays) or _sonar(view.known, about, plays) or "done"


def _offered(known: Known, plays: list[Play], *kinds: str) -> Iterator[tuple[Unit, Card]]:
    cards = known.setup.cards
    return ((unit, cards[card]) for unit, card in plays if cards[card].type in kinds)


def _takes_stations(known: Known, window: Window, unit: Unit, card: Card) -> bool:
    return bool(reactions.bar(known.setup, known.board, window.action, window.plays, unit, card))


def _evasion(view: View, window: Window, plays: list[Play]) -> Play | None:
    """The strongest card that helps. Battle Stations is spent only on an even chance or worse."""
    known, played = view.known, [card for _, card in window.plays]
    needs = attacks.needs(known.setup, known.board, window.action, played)
    danger = chance(view, "attack", needs)
    for unit, card in sorted(_offered(known, plays, "EA"), key=lambda play: play[1].modifier):
        helps = chance(view, "attack", needs - card.modifier) < danger
        if helps and (danger >= 0.5 or not _takes_stations(known, window, unit, card)):
            return unit, card.id
    return None


def _concealment(view: View, window: Window, plays: list[Play]) -> Play | None:
    """The strongest card that helps, for key ships first and then for the best known."""
    known, search = view.known, window.action
    setup, board = known.setup, known.board
    held = board.contacts[setup.observer[search.unit]]
    for ship, card in sorted(
        _offered(known, plays, "CR"),
        key=lambda play: (not mission.is_key(setup, play[0]), -held[play[0]], play[1].modifier),
    ):
        needs = searching.needs(setup, board, search, ship)
        helps = chance(view, "search", needs - card.modifier) < chance(view, "search", needs)
        matters = held[ship] >= NO_ATTACK or mission.is_key(setup, ship)
        if helps and matters and not _takes_stations(known, window, ship, card):
            return ship, card.id
    return None


def _sonar(known: Known, window: Window, plays: list[Play]) -> Play | None:
    """A free box of contact, for whoever has the best already. Cards that can ping go last."""
    setup, board = known.setup, known.board
    free = [
        (unit, card)
        for unit, card in _offered(known, plays, *reactions.SONARS)
        if not _takes_stations(known, window, unit, card)
    ]
    if not free:
        return None
    unit, card = min(
        free,
        key=lambda play: (
            -board.contacts[setup.observer[play[0]]][window.action.unit],
            play[1].type == "APS",
        ),
    )
    return unit, card.id


def _cancels(known: Known, action: Acted) -> bool:
    setup, board = known.setup, known.board
    mover, (target,) = action.unit, action.targets
    pairs = range_plays.markers(setup, board, mover, target)
    ours = {ship: board.contacts[target][ship] for who, ship in pairs if who == target}
    if action.deed == "close":
        theirs = max(
            board.contacts[mover][ship]
            for who, ship in pairs
            if who == mover and not setup.ships[ship].transport
        )
        return theirs + 1 >= _DANGEROUS_CONTACT and theirs >= max(ours.values())
    if mission.can_be_stopped(setup, board, mover):
        return True
    lock_ons = [setup.cards[card].contact for card in deck.of_type(setup, known.hand, "WL")]
    for ship, level in ours.items():
        others = (row.get(ship, NO_CONTACT) for who, row in board.contacts.items() if who != target)
        vanishes = level == NO_ATTACK and max(others, default=NO_CONTACT) == NO_CONTACT
        if level in lock_ons or (vanishes and victory.may_exit(setup, board, ship)):
            return True
    return False


def _plays_dead(known: Known, boat: ShipId) -> bool:
    """It can wake in its own turn at no cost, so it gives up only this turn's evasion."""
    setup, board = known.setup, known.board
    if not deck.of_type(setup, known.hand, "EA"):
        return contact.best_on(board, boat) > NO_CONTACT
    return not any(
        unit not in board.acted and board.contacts[setup.observer[unit]][boat] >= _DANGEROUS_CONTACT
        for unit in ships.units(setup, board, board.seat)
    )

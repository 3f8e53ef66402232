"""Whole states that fit what one seat knows. No true state is read.

The enemy's hand is traced backwards through the log, a deck at a time, with a blank for each card
that he never showed. A blank that he held at a reshuffle can only be a card unseen at that time.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from searoom.engine import Seat
from searoom.engine.records import EVERYONE, Told
from searoom.games.attack_sub import events
from searoom.games.attack_sub.rules import deck
from searoom.games.attack_sub.staff import counting
from searoom.games.attack_sub.state import CardId, State
from searoom.games.attack_sub.view import View


@dataclass(eq=False)
class _Held:
    """A card in the enemy's hand."""

    card: CardId | None = None


@dataclass
class _Deck:
    """What the enemy did during one deck, by place in the log."""

    drew: dict[int, int] = field(default_factory=dict)
    covered: dict[int, int] = field(default_factory=dict)
    showed: dict[int, list[CardId]] = field(default_factory=dict)
    hidden: set[CardId] = field(default_factory=set)
    """The cards still unseen at its end."""


def imagine(view: View, rng: Random) -> tuple[State, list[Told]]:
    """A state at the checkpoint that opened the view's order, and the events so far."""
    assert view.seat is not None
    known, setup = view.known, view.known.setup
    enemy = setup.enemy[view.seat]
    decks = _decks(view, enemy)
    hand = [_Held() for _ in range(known.hand_sizes[setup.seats.index(enemy)])]
    secrets = _trace(decks, hand[:], rng)
    held = tuple(_faces(hand))
    covered = [card for place in decks[-1].covered for card in _faces(secrets[place])]
    pile = sorted(decks[-1].hidden.difference(held, covered))
    elsewhere = {*pile, *held, *known.hand, *deck.face_up(known.board)}
    hands = {seat: held if seat == enemy else known.hand for seat in setup.seats}
    discards = [card for card in setup.cards if card not in elsewhere]
    state = State(known.board.copy(), hands, pile, discards)
    return state, list(_record(view, view.seat, enemy, secrets))


def _faces(cards: list[_Held]) -> tuple[CardId, ...]:
    return tuple(held.card for held in cards if held.card is not None)


def _decks(view: View, enemy: Seat) -> list[_Deck]:
    """A reshuffle is told just before the draw or refill that took the old deck's last cards."""
    count, decks = counting.Count(view), [_Deck()]
    in_hand = last_cards = 0
    for place, event in enumerate(view.log):
        now = decks[-1]
        if isinstance(event, events.Reshuffled):
            now.hidden = set(count.unseen)
            last_cards = len(now.hidden) - in_hand - sum(now.covered.values())
            decks.append(_Deck())
        elif last_cards and (cards := counting.taken(event)):
            decks[-2].hidden.difference_update(cards[:last_cards])
            last_cards = 0
        elif isinstance(event, events.Refilled) and event.seat == enemy:
            if last_cards:
                decks[-2].drew[place] = last_cards
            now.drew[place], last_cards = event.count - last_cards, 0
            in_hand += event.count
        elif getattr(event, "seat", None) == enemy and (cards := counting.shown(event)):
            now.showed[place] = list(cards)
            if isinstance(event, events.Discarded) and event.count > 1:
                now.covered[place] = event.count - 1
            in_hand -= len(cards) + now.covered.get(place, 0)
        count.read(event)
    decks[-1].hidden = set(count.unseen)
    return decks


def _trace(decks: list[_Deck], hand: list[_Held], rng: Random) -> dict[int, list[_Held]]:
    """Fills every blank. Gives the cards that he drew or covered at each place in the log."""
    secrets: dict[int, list[_Held]] = defaultdict(list)
    for now, before in reversed(list(zip(decks, [_Deck(), *decks], strict=False))):
        free = sorted(now.hidden.difference(_faces(hand)))
        rng.shuffle(free)
        drawn: list[_Held] = []
        for place in sorted({*now.drew, *now.showed}, reverse=True):
            secrets[place] += [_Held() for _ in range(now.covered.get(place, 0))]
            if place in now.showed:
                hand += [*secrets[place], *map(_Held, now.showed[place])]
                continue
            rng.shuffle(hand)
            hand.sort(key=lambda held: _seniority(held, before.hidden))
            newest, hand = hand[: now.drew[place]], hand[now.drew[place] :]
            secrets[place][:0] = newest
            drawn += newest
        for held in hand:
            if held.card is None:
                held.card = next((card for card in free if card in before.hidden), free[0])
                free.remove(held.card)
        rng.shuffle(free)
        for held in drawn:
            if held.card is None:
                held.card = free.pop()
    return secrets


def _seniority(held: _Held, carried_over: set[CardId]) -> int:
    """Lowest for a card that he must have drawn in this deck, highest if he need not have."""
    return 1 if held.card is None else 2 * (held.card in carried_over)


def _record(view: View, seat: Seat, enemy: Seat, secrets: dict[int, list[_Held]]) -> Iterator[Told]:
    for place, event in enumerate(view.log):
        yield seat if isinstance(event, events.Dealt | events.Covered) else EVERYONE, event
        if cards := _faces(secrets.get(place, [])):
            kind = events.Dealt if isinstance(event, events.Refilled) else events.Covered
            yield enemy, kind(cards)

"""Counting cards: what a seat has not seen since the last reshuffle, and the odds in it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from searoom.engine import Event, Fold
from searoom.games.attack_sub import events
from searoom.games.attack_sub.data.cards import Card
from searoom.games.attack_sub.rules import deck
from searoom.games.attack_sub.state import CardId
from searoom.games.attack_sub.view import View


def shown(event: Event) -> Sequence[CardId]:
    """The cards that an event shows leaving a hand."""
    match event:
        case events.Acted():
            return event.cards + event.stations
        case events.Reacted():
            return [card for _, card in event.plays]
        case events.Discarded():
            return (event.top,)
        case events.Covered():
            return event.cards
    return ()


def taken(event: Event) -> Sequence[CardId]:
    """The cards that an event shows leaving the pile. Those of the cut go back."""
    match event:
        case events.Drew(purpose="cut"):
            return ()
        case events.Drew() | events.WasHit():
            return (event.card,)
        case events.Dealt():
            return event.cards
    return ()


def function(card: Card) -> object:
    """Equal for cards that do the same when played."""
    return card.type, card.modifier, card.contact, card.need, card.sub_only


class Count:
    """One seat's tally of the deck, as far as it has read its log."""

    def __init__(self, view: View) -> None:
        self._deck = view.known.setup.cards
        self._by_number = {card.rn: card for card in self._deck.values()}
        first: dict[object, CardId] = {}
        self._face = {n: first.setdefault(function(card), n) for n, card in self._deck.items()}
        self._hand: set[CardId] = set()
        self._shuffle(())

    def _shuffle(self, face_up: Iterable[CardId]) -> None:
        out = self._hand.union(face_up)
        self.unseen = {number: card for number, card in self._deck.items() if number not in out}
        self.faces = Counter(self._face[number] for number in self.unseen)
        """How many are unseen of each kind, by the id of the deck's first card of that kind."""
        self.hits = Counter(card.hit for card in self.unseen.values())
        self._numbers = Counter(card.rn for card in self.unseen.values())

    def read(self, event: Event) -> None:
        if isinstance(event, events.Reshuffled):
            self._shuffle(event.face_up)
        elif isinstance(event, events.Dealt):
            self._hand.update(event.cards)
        spent = shown(event)
        self._hand.difference_update(spent)
        for number in spent or taken(event):
            if card := self.unseen.pop(number, None):
                self.faces[self._face[number]] -= 1
                self.hits[card.hit] -= 1
                self._numbers[card.rn] -= 1

    def chance(self, purpose: events.Purpose, needs: int) -> float:
        cards = self._by_number
        good = [n for rn, n in self._numbers.items() if deck.succeeds(cards[rn], purpose, needs)]
        return sum(good) / len(self.unseen)

    def share(self, *kinds: str) -> float:
        """The share of the unseen cards that are of these types."""
        found = [n for face, n in self.faces.items() if self._deck[face].type in kinds]
        return sum(found) / len(self.unseen)


count = Fold(Count)


def unseen(view: View) -> Sequence[Card]:
    """The draw pile, the enemy's hand and his covered discards, as one pool in deck order."""
    return tuple(count(view).unseen.values())


def chance(view: View, purpose: events.Purpose, needs: int) -> float:
    """The share of the unseen cards on which this draw succeeds."""
    return count(view).chance(purpose, needs)

"""Whole games and small positions for the staff's tests."""

from random import Random

from msgspec.structs import replace

import searoom
from searoom.engine import Game
from searoom.engine.records import EVERYONE
from searoom.games.attack_sub.events import Acted, Covered, Reshuffled
from searoom.games.attack_sub.staff import STAFF
from searoom.games.attack_sub.state import Ship

SCENARIOS = [s.id for s in searoom.scenarios() if s.id.startswith("attack-sub/")]


def captain(seed=1):
    return STAFF.players["captain"](seed)


def views(game, seed=1, meddling=0.0):
    """Plays the game out between captains, and gives each view before it is answered.

    A `meddling` share of the answers are picked at random instead.
    """
    player, rng = captain(seed), Random(seed)
    while game.result is None:
        view = game.view(game.question.seat)
        yield view
        option = player.choose(view)
        assert option in view.question.options
        game.answer(rng.choice(view.question.options) if rng.random() < meddling else option)


def hidden_from(game, seat):
    """The pile, and the hands and covered discards of the others."""
    truth, cards = game.truth(), []
    for audience, event in reversed(truth.events):
        if isinstance(event, Reshuffled):
            break
        if isinstance(event, Covered) and audience != seat:
            cards += event.cards
    hands = [card for other in game.seats if other != seat for card in truth.state.hands[other]]
    return sorted(cards + hands + truth.state.pile)


def _label(card):
    return f"WL {card.modifier}/{card.contact}" if card.type == "WL" else card.name


class Position:
    """The start of the first seat's turn in `hands`.

    A card is given by its type, its name, or a lock-on's fire and contact: "WL 2/1".
    """

    def __init__(self, number, hands, contacts=(), ships=(), sunk=(), deck=1, seed=1):
        fresh = searoom.new_game(f"attack-sub/{number}", seed=seed)
        self.setup = setup = fresh.setup
        state = fresh.rules.start(setup)
        board = state.board
        board.seat, board.turn, board.deck, board.sunk = next(iter(hands)), 1, deck, sunk
        for seat, names in hands.items():
            for name in names:
                card = self._find(name, state.pile)
                state.pile.remove(card)
                state.hands[seat] = tuple(sorted((*state.hands[seat], card)))
        for (observer, ship), level in dict(contacts).items():
            board.contacts[observer][ship] = level
        for ship, changes in dict(ships).items():
            board.ships[ship] = replace(Ship(), **changes)
        for ship in sunk:
            del board.ships[ship]
            board.contacts.pop(ship, None)
            for row in board.contacts.values():
                row.pop(ship, None)
        self.game = Game.begin(fresh.rules, setup, seed, state)

    def _find(self, name, among):
        cards = self.setup.cards
        return next(n for n in among if name in (cards[n].type, _label(cards[n])))

    def names(self, cards):
        return [_label(self.setup.cards[card]) for card in cards]

    def events(self, kind):
        told = self.game.truth().events
        return [e for audience, e in told if audience == EVERYONE and isinstance(e, kind)]

    def play(self, name, *details):
        """Plays a card for the side to move. Of the details, only those asked for are given."""
        view = self.game.view(self.game.question.seat)
        self.game.answer(self._find(name, view.known.hand))
        for detail in details:
            if self.game.question.seat == view.seat and detail in self.game.question.options:
                self.game.answer(detail)
        return self

    def step(self):
        self.game.answer(captain().choose(self.game.view(self.game.question.seat)))

    def next_action(self):
        """The captain's next play, or `None` if it ends the turn instead."""
        before, turn = len(self.events(Acted)), self.game.turn
        while self.game.question and self.game.turn == turn:
            self.step()
            if actions := self.events(Acted)[before:]:
                return actions[0]
        return None

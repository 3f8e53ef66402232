"""1.2, 2.3, 3.4 and 3.5: the deck, random numbers, hands and discards."""

from collections.abc import Iterable

from searoom.engine import Seat
from searoom.games.attack_sub.data.cards import Card
from searoom.games.attack_sub.events import (
    Covered,
    Dealt,
    Discarded,
    Drew,
    Purpose,
    Refilled,
    Reshuffled,
)
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import Board, CardId
from searoom.games.attack_sub.view import Umpire

SPOILT_BY_X = ("search", "attack", "repair", "check")
"""9.1, 9.4, 10.32: the draws that an X fails, whatever the total."""


def take(c: Umpire) -> CardId:
    """The discards become the next deck the moment that the last card is taken."""
    state = c.state
    card = c.dice.draw(state.pile)
    state.pile.remove(card)
    if not state.pile:
        state.pile, state.discards = state.discards, []
        state.board.deck += 1
        c.announce(Reshuffled(state.board.deck, face_up(state.board)))
    return card


def face_up(board: Board) -> tuple[CardId, ...]:
    flying = [helicopter.card for helicopter in board.helicopters.values()]
    return (*board.table, *board.shields.values(), *flying)


def turn_up(c: Umpire) -> Card:
    card = take(c)
    c.state.discards.append(card)
    return c.setup.cards[card]


def succeeds(card: Card, purpose: Purpose, needs: int) -> bool:
    if purpose == "escape":
        return card.number < needs
    return card.number >= needs and not (card.rn == "X" and purpose in SPOILT_BY_X)


def draw(c: Umpire, seat: Seat, purpose: Purpose, subject: str, needs: int) -> bool | None:
    """Draw a random number. Gives whether it succeeds, or `None` if an X spoils it."""
    card, board = turn_up(c), c.state.board
    if card.type == "HE" and board.helicopters and seat == c.setup.force_seat:  # 10.31
        board.checks_due = True
    success = succeeds(card, purpose, needs)
    c.announce(Drew(seat, card.id, purpose, subject, needs, success))
    return None if card.rn == "X" and purpose in SPOILT_BY_X else success


def play(c: Umpire, seat: Seat, cards: tuple[CardId, ...]) -> None:
    """From the hand to the table."""
    _give_up(c, seat, cards)
    c.state.board.table += cards


def keep_out(board: Board, card: CardId) -> None:
    """A card on the table that outlasts its action."""
    board.table = tuple([other for other in board.table if other != card])


def clear_table(c: Umpire) -> None:
    c.state.discards += c.state.board.table
    c.state.board.table = ()


def discard(c: Umpire, seat: Seat, cards: tuple[CardId, ...]) -> None:
    """2.3: the enemy sees how many, and only the first, which lies on top."""
    _give_up(c, seat, cards)
    c.state.discards += cards
    c.announce(Discarded(seat, len(cards), cards[0]))
    if len(cards) > 1:
        c.tell(seat, Covered(cards[1:]))


def hand_size(setup: Setup, board: Board, seat: Seat) -> int:
    size, ships = 3, board.ships
    for ship in setup.warships[seat]:
        size += ship in ships and not ships[ship].playing_dead
    return size + len(board.helicopters) * (seat == setup.force_seat)


def refill(c: Umpire, seat: Seat) -> None:
    hands = c.state.hands
    if (wanted := hand_size(c.setup, c.state.board, seat) - len(hands[seat])) > 0:
        cards = tuple([take(c) for _ in range(wanted)])
        hands[seat] += cards
        c.announce(Refilled(seat, wanted))
        c.tell(seat, Dealt(cards))


def of_type(setup: Setup, cards: Iterable[CardId], kind: str) -> tuple[CardId, ...]:
    """From a hand, the longest held first: spending that one shows nothing about the others."""
    return tuple([card for card in cards if setup.cards[card].type == kind])


def _give_up(c: Umpire, seat: Seat, cards: tuple[CardId, ...]) -> None:
    c.state.hands[seat] = tuple([card for card in c.state.hands[seat] if card not in cards])

"""Small Attack Sub positions, played through the real `Game` with scripted draws.

A card is written by its type ("PS", "COR"), by its name if the type has several ("noisemaker"),
or as "WL2/1" for fire 2 at contact 1. A draw is written as a random number (4, "X"), as "HE4"
for a Helicopter card with that number, or as a hit result ("SA", "dud").

                 sensor  against subs  against ships  detection  helicopters  duration
    LA             3          2             3             8
    BALTIMORE      3          2             3             8
    AKULA          3          2             3             8
    VICTOR         3          2             2             7
    RODGERS        3          2                           6           1          2
    SIMPSON        2          1                           6           1          2
    UDALOY         2          2                           6           1          3
    MOSKVA         2          -                           5           3          3
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import chain, repeat
from typing import Any

from msgspec.structs import replace

from searoom.catalog import prepare
from searoom.engine import Game, Question
from searoom.games.attack_sub.data import load
from searoom.games.attack_sub.data.cards import Card, ShipEntry
from searoom.games.attack_sub.data.scenario import Scenario, Side
from searoom.games.attack_sub.events import Acted, Drew, GameEnded, WasHit
from searoom.games.attack_sub.rules import RULES, ships
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import Board, Helicopter, Ship, State
from searoom.packs import Folders
from tests.games.scripting import Onlooker, scripted

US, THEM = "us", "them"
LA, BALTIMORE, AKULA, VICTOR = "Los Angeles", "Baltimore", "Ivan Rogov", "Skvortsov"
RODGERS, SIMPSON, UDALOY, MOSKVA = "John Rodgers", "Simpson", "Udaloy", "Moskva"
ALFA, FORCE, TRANSPORT = "Dekabrist", "Surface Force", "Transport 1"
CARDS = {card.id: card for card in load.deck()}
Names = str | list[str]


def label(card: int | str) -> str:
    if isinstance(card, str):
        return card
    face = CARDS[card]
    if face.type == "WL":
        return f"WL{face.modifier}/{face.contact}"
    return face.name if face.type in ("CR", "EA") else face.type


def helo(parent: str, number: int = 1) -> str:
    return f"{parent}'s helicopter" + f" {number}" * (number > 1)


def table(
    us: Names = LA, them: Names = VICTOR, *, waiting: Iterable[str] = (), **position: Any
) -> Table:
    """Our turn in a made-up scenario, won only by sinking every ship. `waiting` ships are ours."""
    sides = _side(US, us, tuple(waiting)), _side(THEM, them)
    setup = Setup(load.Data("drill", Scenario("Drill", sides), ship_entries(), load.deck()))
    return Table(setup, _position(setup, US, **position))


def staged(number: str, seat: str, **position: Any) -> Table:
    """That seat's turn in a published scenario."""
    setup = prepare(f"attack-sub/{number}")
    return Table(setup, _position(setup, seat, **position))


def _position(
    setup: Setup,
    seat: str,
    hand: str = "",
    red: str = "",
    contacts: dict[tuple[str, str], int] | None = None,
    state_of: dict[str, dict[str, int]] | None = None,
    aloft: Iterable[str] = (),
    entered: Iterable[str] = (),
    sunk: Iterable[str] = (),
    exited: Iterable[str] = (),
    deck: int = 1,
    pile: Iterable[int | str] = (),
) -> State:
    """`red` is the enemy's hand, and `aloft` names each helicopter's ship.

    With `pile`, only those draws are left in it, and the other cards have been discarded.
    """
    state = RULES.start(setup)
    board = state.board
    board.seat, board.turn, board.deck = seat, 1, deck
    board.sunk, board.exited = tuple(sunk), tuple(exited)
    gone = board.sunk + board.exited
    for name in entered:
        ships.enter(setup, board, name, deck)
    board.ships = {name: ship for name, ship in board.ships.items() if name not in gone}
    board.waiting = tuple(name for name in board.waiting if name not in (*board.ships, *gone))
    observers = {setup.observer[s] for s in board.ships if not setup.ships[s].transport}
    board.contacts = {
        observer: {ship: level for ship, level in row.items() if ship not in gone}
        for observer, row in board.contacts.items()
        if observer in observers
    }
    for (observer, ship), level in (contacts or {}).items():
        board.contacts[observer][ship] = level
    for name, changes in (state_of or {}).items():
        board.ships[name] = replace(board.ships[name], **changes)

    def take(wanted: str) -> int:
        state.pile.remove(card := _find(state.pile, wanted))
        return card

    for who, cards in (seat, hand), (setup.enemy[seat], red):
        state.hands[who] = tuple(sorted(map(take, cards.split())))
    for parent in aloft:
        number = sum(each.parent == parent for each in board.helicopters.values()) + 1
        board.helicopters[helo(parent, number)] = Helicopter(parent, take("HE"), 0)
    if pile:
        state.pile, state.discards = [], state.pile
        for draw in pile:
            state.pile.append(state.discards.pop(_place(state.discards, draw)))
    RULES.check(setup, state)
    return state


class Table(Onlooker):
    """A game of Attack Sub. Refills are not scripted: they bring Active Sonar cards first."""

    def __init__(self, setup: Setup, state: State) -> None:
        self.game = Game.begin(RULES, setup, 1, state)

    def play(self, card: str, unit: str, *choices: str | tuple, red=(), draws=()) -> None:
        """A whole action. The enemy answers with the (unit, card) pairs in `red`, or passes."""
        with self._drawing(draws):
            self._declare(card, unit, choices)
            if red or self.in_window:
                self._react(red)

    def declare(self, card: str, unit: str, *choices: str | tuple) -> None:
        """An action, as far as its reaction window."""
        with self._drawing(()):
            self._declare(card, unit, choices)
        assert self.in_window, f"asking {self.asking}"

    def react(self, *red: tuple[str, str], draws=()) -> None:
        with self._drawing(draws):
            self._react(red)

    def pick(self, *red: tuple[str, str]) -> None:
        """Add red cards, leaving the window open."""
        with self._drawing(()):
            for play in red:
                self._answer(play)
        assert self.in_window, f"asking {self.asking}"

    def answer(self, *options: object, draws=()) -> None:
        with self._drawing(draws):
            for option in options:
                self._answer(option)

    def end(self, draws=()) -> None:
        """End the turn. If a discard is due, it is the card with the lowest id."""
        with self._drawing(draws):
            self.game.answer("end")
            while self.game.question and self.game.question.kind == "discard":
                self.game.answer("done" if "done" in self.options else min(self.options))

    def next_turn(self) -> None:
        """End this turn and let the enemy's go by."""
        self.end()
        self.end()

    def orders(self, card: str) -> list[Acted]:
        """Every play that could be made with a card, or with "repair", "wake" or "lie_still"."""
        view = self.game.view(self.game.question.seat)
        assert view.question.kind == "choose_play", f"asking {self.asking}"
        if card not in ("repair", "wake", "lie_still"):
            assert card in self.hand(view.seat), f"the hand has no {card}"

        def completions(answers: tuple) -> Iterator[Acted]:
            if isinstance(reached := view.rehearse(answers), Question):
                for option in reached.options:
                    yield from completions((*answers, option))
            else:
                yield reached

        return [order for o in self.options if label(o) == card for order in completions((o,))]

    def who(self, card: str) -> set[str]:
        """Those who could play a card now."""
        return {order.unit for order in self.orders(card)}

    def ways(self, card: str, unit: str) -> set[tuple[str, ...]]:
        """What a unit could do with a card, as (deed, *targets)."""
        return {(o.deed, *o.targets) for o in self.orders(card) if o.unit == unit}

    @property
    def in_window(self) -> bool:
        return self.game.question is not None and self.game.question.kind.startswith("react")

    @property
    def reds(self) -> set[tuple[str, str]]:
        """The (unit, card) pairs that the open window offers."""
        assert self.in_window, f"asking {self.asking}"
        return {_worded(option) for option in self.options if option != "done"}

    @property
    def board(self) -> Board:
        return self.known(None).board

    @property
    def aloft(self) -> list[str]:
        return list(self.board.helicopters)

    @property
    def needed(self) -> int:
        """What the last random number had to reach."""
        return self.last(Drew).needs

    @property
    def ending(self) -> tuple[str | None, str] | None:
        """The winner and the way, once the game is over."""
        result = self.game.result
        return result and (result.winner, self.last(GameEnded).ending)

    def contact(self, observer: str, on: str) -> int:
        return self.board.contacts[observer][on]

    def contacts(self) -> dict[tuple[str, str], int]:
        """Every marker above No Contact."""
        rows = self.board.contacts.items()
        return {(who, ship): n for who, row in rows for ship, n in row.items() if n > -1}

    def ship(self, name: str) -> Ship:
        return self.board.ships[name]

    def hits(self, name: str) -> tuple[int, int]:
        return self.ship(name).sensor_hits, self.ship(name).attack_hits

    def faults(self, name: str) -> tuple[int, int]:
        return self.ship(name).sensor_fault, self.ship(name).attack_fault

    def hand(self, seat: str = US) -> list[str]:
        return [label(card) for card in self.known(seat).hand]

    def _answer(self, wanted: object) -> None:
        option = next((o for o in self.options if _worded(o) == wanted), None)
        assert option is not None, f"{wanted} is not among {list(map(_worded, self.options))}"
        self.game.answer(option)

    def _declare(self, card: str, unit: str, choices: tuple) -> None:
        """A question with one option is not asked, so the play is checked once it is made."""
        seat, left = self.game.question.seat, [unit, *choices]
        made = len(self.log(Acted))
        self._answer(card)
        while len(self.log(Acted)) == made:
            offered = list(map(_worded, self.options))
            choice = next((choice for choice in left if choice in offered), "done")
            self._answer(choice)
            if choice != "done":
                left.remove(choice)
        action = self.last(Acted)
        assert (action.seat, action.unit) == (seat, unit)
        forced = {unit, action.deed, *action.targets, (action.deed, *(action.targets or [""]))}
        assert forced.issuperset(left), f"{left} could not be chosen for {action}"

    def _react(self, red: Iterable[tuple[str, str]]) -> None:
        for play in red:
            assert self.in_window, f"there is no window for {play}"
            self._answer(play)
        if self.in_window:
            self.game.answer("done")

    @contextmanager
    def _drawing(self, draws: Iterable[int | str]) -> Iterator[None]:
        """Exactly these random numbers and hit cards must be turned up."""
        draws, before = list(draws), len(self.log(Drew, WasHit))
        faces = (_place(self.game.truth().state.pile, draw) + 1 for draw in draws)
        with scripted(chain(faces, repeat(1)), exactly=False):
            yield
        turned_up = self.log(Drew, WasHit)[before:]
        assert len(turned_up) == len(draws), f"scripted {draws}, but turned up {turned_up}"
        for event, draw in zip(turned_up, draws, strict=True):
            is_hit_result = isinstance(draw, str) and draw != "X" and not draw.startswith("HE")
            assert isinstance(event, WasHit) == is_hit_result, f"{draw} was used for {event}"
        if self.game.result or self.game.question.kind == "choose_play":
            RULES.check(self.game.setup, self.game.truth().state)


def _worded(option: object) -> object:
    if isinstance(option, tuple):
        return tuple(map(_worded, option))
    return label(option) if type(option) is int else option


def _find(cards: Iterable[int], wanted: str) -> int:
    return next(card for card in cards if label(card) == wanted)


def _place(pile: list[int], draw: int | str) -> int:
    """The last card of a pile that reads as wanted. A plain number is never a Helicopter card."""

    def reads(card: Card) -> bool:
        return draw in (card.hit, f"HE{card.rn}" if card.type == "HE" else card.rn)

    places = [place for place, card in enumerate(pile) if reads(CARDS[card])]
    assert places, f"the pile has no {draw}"
    return places[-1]


def _side(seat: str, names: Names, waiting: tuple[str, ...] = ()) -> Side:
    names = [names] if isinstance(names, str) else names
    warships = tuple(name for name in names if not name.startswith("Transport"))
    return Side(seat, seat, warships, len(names) - len(warships), waiting)


@cache
def ship_entries() -> dict[str, ShipEntry]:
    return Folders(load.FOLDER, load.GAME).table("ships", ShipEntry)

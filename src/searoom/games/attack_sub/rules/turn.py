"""2.1 and 3.0: setting up, and a turn, one play at a time."""

from collections.abc import Callable, Coroutine
from typing import Any

from searoom.engine import Seat
from searoom.games.attack_sub.events import Acted, Drew, TurnBegan
from searoom.games.attack_sub.rules import (
    actions,
    attacks,
    deck,
    helicopters,
    malfunctions,
    range_plays,
    reactions,
    reduction,
    searching,
    ships,
    victory,
)
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import FORCE, LAST_DECK, Board, State
from searoom.games.attack_sub.view import Umpire


def start(setup: Setup) -> State:
    waiting = tuple(ship for side in setup.scenario.sides for ship in side.reinforcements)
    board = Board(setup.seats[0], {}, {}, waiting)
    for ship in setup.ships:
        if ship not in waiting:
            ships.enter(setup, board, ship)
    return State(board, dict.fromkeys(setup.seats, ()), list(setup.cards), [])


def step(c: Umpire) -> Coroutine[Any, Any, None]:
    return _play(c) if c.state.board.turn else _deal(c)


async def _deal(c: Umpire) -> None:
    first = c.setup.data.first or _cut(c)
    for seat in c.setup.seats:
        deck.refill(c, seat)
    _begin_turn(c, first)


def _cut(c: Umpire) -> Seat:
    """2.1: the lower card moves first. A tie is cut again, and the cards go back."""
    while True:
        pile, numbers = c.state.pile[:], {}
        for seat in c.setup.seats:
            pile.remove(card := c.dice.draw(pile))
            numbers[seat] = c.setup.cards[card].number
            c.announce(Drew(seat, card, "cut", "", 0, True))
        if len(set(numbers.values())) > 1:
            return min(numbers, key=numbers.__getitem__)


async def _play(c: Umpire) -> None:
    setup, board = c.setup, c.state.board
    action = await c.order(board.seat, actions.plan)
    if isinstance(action, actions.EndTurn):
        _end_turn(c, action)
        return
    for unit in actions.actors(setup, board, action):
        board.acted[unit] = (*board.acted.get(unit, ()), actions.kind_of(setup, action))
    if action.unit == FORCE:
        range_plays.note_force_play(board)
    deck.play(c, action.seat, action.cards + action.stations)
    c.announce(action)
    if action.deed in reactions.ANSWERS:
        await _contest(c, action)
    else:
        _UNOPPOSED[action.deed](c, action)
    deck.clear_table(c)


async def _contest(c: Umpire, action: Acted) -> None:
    plays = await reactions.offer(c, action)
    if action.deed == "attack":
        await attacks.resolve(c, action)
    elif action.deed in ("listen", "ping"):
        searching.resolve(c, action)
    else:
        range_plays.change_range(c, action, bool(plays) and range_plays.is_cancelled(c, action))


_UNOPPOSED: dict[str, Callable[[Umpire, Acted], None]] = {
    "reduce": reduction.reduce,
    "wake": reduction.wake,
    "lie_still": reduction.lie_still,
    "damage_control": attacks.damage_control,
    "repair": malfunctions.repair,
    "launch": helicopters.launch,
    "reinforce": range_plays.reinforce,
    "exit": range_plays.exit_ship,
    "run": victory.try_to_escape,
}


def _end_turn(c: Umpire, order: actions.EndTurn) -> None:
    """The discard, helicopter checks, the weather, and then the refill that they bear on."""
    board = c.state.board
    if order.discards:
        deck.discard(c, board.seat, order.discards)
    helicopters.end_of_turn(c)
    deck.refill(c, board.seat)
    c.state.discards += board.shields.values()
    board.acted, board.shields, board.spent = {}, {}, ()
    if board.deck >= LAST_DECK:
        victory.end_game(c, c.setup.scenario.time_limit, "time")
    else:
        _begin_turn(c, c.setup.enemy[board.seat])


def _begin_turn(c: Umpire, seat: Seat) -> None:
    board = c.state.board
    board.seat, board.turn = seat, board.turn + 1
    c.announce(TurnBegan(seat, board.turn))

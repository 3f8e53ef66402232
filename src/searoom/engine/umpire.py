"""What a game's rules must supply, and the umpire that they are handed."""

from collections.abc import Awaitable, Callable, Coroutine, Generator, Sequence
from dataclasses import dataclass
from types import coroutine
from typing import Any, Concatenate, Protocol

from searoom.engine.dice import Dice
from searoom.engine.orders import Pen, one_question
from searoom.engine.records import EVERYONE, About, Entry, Event, Result, Seat, Told


class Setup(Protocol):
    """The immutable facts of one game, shared by every copy of it and known to all."""

    @property
    def scenario_id(self) -> str: ...

    @property
    def seats(self) -> tuple[Seat, ...]: ...

    @property
    def data(self) -> object:
        """Everything it was prepared from, as `Rules.data_type`."""


@dataclass(frozen=True)
class Rules[D: Setup, S, K]:
    """One game's rules, over its set-up `D`, its state `S` and a seat's knowledge `K`."""

    data_type: type
    state_type: type[S]
    event_types: tuple[type[Event], ...]
    prepare: Callable[[Any], D]
    start: Callable[[D], S]
    step: Callable[[Umpire[D, S, K]], Coroutine[Any, Any, None]]
    """Plays from one checkpoint to the next."""
    result: Callable[[S], Result | None]
    turn: Callable[[S], int]
    copy: Callable[[S], S]
    know: Callable[[D, S, Seat | None], K]
    """A snapshot of what one seat may know; for `None`, of what every seat knows."""
    check: Callable[[D, S], None]
    """Raises `AssertionError` if a checkpoint breaks one of the game's invariants."""


class Umpire[D: Setup, S, K]:
    """The rules' only way to reach the seats, the dice and the log."""

    __slots__ = ("_know", "dice", "floor", "opened", "record", "setup", "state", "tape")

    def __init__(
        self,
        know: Callable[[D, S, Seat | None], K],
        setup: D,
        state: S,
        dice: Dice,
        tape: list[Entry],
        record: list[Told],
    ) -> None:
        self._know = know
        self.setup = setup
        self.state = state
        self.dice = dice
        self.tape = tape
        self.record = record
        self.floor = 0
        """No answer before this place on the tape can be taken back."""
        self.opened = True
        """Whether this step has begun an order yet."""

    def announce(self, event: Event) -> None:
        """Tell everyone."""
        self.record.append((EVERYONE, event))

    def tell(self, seat: Seat, event: Event) -> None:
        """Tell one seat."""
        self.record.append((seat, event))

    def disclose(self, event: Event) -> None:
        """Tell everyone something that was secret, so that undo stops here."""
        self.floor = len(self.tape)
        self.record.append((EVERYONE, event))

    @property
    def latest(self) -> Entry | None:
        """The last answer or die. Compare it by identity: the tape's length may shrink."""
        return self.tape[-1] if self.tape else None

    def leave_checkpoint(self) -> None:
        """From here on in this step, the state alone no longer says how to go on."""
        self.opened = True

    def order[T, **P](
        self,
        seat: Seat,
        plan: Callable[Concatenate[Pen[K], P], Coroutine[Any, Any, T]],
        /,
        *facts: P.args,
        **_: P.kwargs,
    ) -> Coroutine[Any, Any, T]:
        """Take one order from `seat`."""
        pen = Pen(seat, self._know(self.setup, self.state, seat), plan, facts, not self.opened)
        self.opened = True
        return pen.plan(pen, *facts)

    def ask[T](self, seat: Seat, about: About, options: Sequence[T]) -> Coroutine[Any, Any, T]:
        """Ask one question, even if it has one option."""
        return self.order(seat, one_question, about, options)

    def sealed[T, **P](
        self,
        plan: Callable[Concatenate[Pen[K], P], Coroutine[Any, Any, T]],
        /,
        *facts: P.args,
        **_: P.kwargs,
    ) -> Awaitable[dict[Seat, T]]:
        """Take the same order from every seat at once. Gives the records in seat order."""
        return self.sealed_each(plan, dict.fromkeys(self.setup.seats, facts))

    @coroutine
    def sealed_each[T](
        self, plan: Callable[..., Coroutine[Any, Any, T]], facts: dict[Seat, tuple[Any, ...]]
    ) -> Generator[list[Pen[K]], dict[Seat, T], dict[Seat, T]]:
        """A sealed order for just these seats, each with facts of its own."""
        seats = [seat for seat in self.setup.seats if seat in facts]
        setup, state, opens = self.setup, self.state, not self.opened
        self.opened = True
        records = yield [
            Pen(seat, self._know(setup, state, seat), plan, facts[seat], opens) for seat in seats
        ]
        return {seat: records[seat] for seat in seats}

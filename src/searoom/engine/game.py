"""The kernel: drives a game's rule coroutines and checks every answer."""

from bisect import bisect_right
from collections import deque
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from secrets import token_bytes
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from searoom.engine.dice import LiveDice, OutOfDice, TapeMismatch, key_from
from searoom.engine.errors import IllegalAnswer, unknown
from searoom.engine.orders import Asking, Pen
from searoom.engine.records import DICE, EVERYONE, Entry, Question, Result, Seat, Told
from searoom.engine.umpire import Rules, Setup, Umpire
from searoom.engine.view import Log, View, encode


class Saved[S](Struct, frozen=True, forbid_unknown_fields=True):
    """A game as a checkpoint and the short tape that follows it."""

    state: S
    told: int
    """How many events came before the checkpoint."""
    tape: list[Entry]
    ids: dict[Seat, int]
    """Each seat's open or next question id."""
    key: bytes
    rolled: int


class Step(NamedTuple):
    """One finished step: its tape, its events and the checkpoint that it reached."""

    tape: list[Entry]
    events: list[Told]
    state: Any


class Truth(Struct, frozen=True):
    """The umpire's view: the whole state, and every event with its audience."""

    state: Any
    events: list[Told]

    def to_json(self) -> bytes:
        return encode(self)


def new_key(seed: int | None) -> bytes:
    """The dice key for a seed. With no seed it is secret and random."""
    return token_bytes(32) if seed is None else key_from(seed)


class Game:
    """A game in progress. It waits at its open questions until they are answered."""

    question: Question | None
    """The first open question; `None` once there is a result."""
    result: Result | None

    def __init__(
        self, rules: Rules[Any, Any, Any], setup: Setup, saved: Saved[Any], record: list[Told]
    ) -> None:
        """Go on from `saved`. `record` holds at least the events before its checkpoint."""
        self.rules = rules
        self.setup = setup
        self.seats = setup.seats
        self._resume(saved, record)

    @classmethod
    def begin(
        cls,
        rules: Rules[Any, Any, Any],
        setup: Setup,
        seed: int | None = None,
        state: object = None,
    ) -> Game:
        """A new game, or one that starts at the checkpoint `state`."""
        state = rules.start(setup) if state is None else state
        ids = dict.fromkeys(setup.seats, 1)
        return cls(rules, setup, Saved(state, 0, [], ids, new_key(seed), 0), [])

    @classmethod
    def retell(cls, rules: Rules[Any, Any, Any], setup: Setup, saved: Saved[Any]) -> list[Told]:
        """The events that a saved tape brings about, up to the first roll that it lacks."""
        game = cls.__new__(cls)
        with suppress(OutOfDice):
            cls.__init__(game, rules, setup, replace(saved, key=b""), [])
        return game._record

    # Playing

    @property
    def questions(self) -> dict[Seat, Question]:
        """The open questions by seat. There are two only during a sealed order."""
        return {seat: question for seat, (question, _) in self._open.items()}

    def answer(self, option: object, seat: Seat | None = None) -> None:
        """Answer the first open question, or that of `seat`."""
        question = self.question if seat is None else self.questions.get(seat)
        if question is None:
            raise IllegalAnswer(
                "The game is over." if self.result else f"Seat {seat!r} has no open question."
            )
        for legal in question.options:
            if legal is option:
                break
        else:
            option = question.match(option)
        self._ids[question.seat] += 1
        self._accept(question, option)

    def view(self, seat: Seat | None) -> View[Any]:
        """What `seat` knows; for `None`, what every seat knows."""
        log, waiting = self._log(seat), tuple(self._open)
        if seat in self._open:
            question, pen = self._open[seat]
            order = pen.plan, pen.facts
            return View(
                seat,
                self.setup,
                pen.known,
                log,
                waiting,
                None,
                question,
                pen.draft,
                order,
                pen.opens_step,
            )
        known = self.rules.know(self.setup, self._umpire.state, seat)
        return View(seat, self.setup, known, log, waiting, self.result)

    def truth(self) -> Truth:
        """Everything, secrets included."""
        return Truth(self.rules.copy(self._umpire.state), self._record[:])

    @property
    def dice_key(self) -> bytes:
        """The secret from which every roll follows."""
        return self._dice.key

    @property
    def turn(self) -> int:
        return self.rules.turn(self._umpire.state)

    def _log(self, seat: Seat | None) -> Log:
        log, logged = self._logs.get(seat) or self._first_log(seat)
        if logged < len(record := self._record):
            events, audiences = log.shared, (EVERYONE, seat)
            for audience, event in record[logged:]:
                if audience in audiences:
                    events.append(event)
            log = Log(events, len(events))
            self._logs[seat] = log, len(record)
        return log

    def _first_log(self, seat: Seat | None) -> tuple[Log, int]:
        if seat is not None and seat not in self.seats:
            raise unknown("seat", seat, self.seats)
        return self._logs.setdefault(seat, (Log([], 0), 0))

    # Driving the rules

    def _resume(self, saved: Saved[Any], record: list[Told]) -> None:
        self._base, self._base_told = saved.state, saved.told
        self._ids = dict(saved.ids)
        self._record = record[: saved.told]
        self._logs: dict[Seat | None, tuple[Log, int]] = {}  # With how much record each has read.
        self._tape: list[Entry] = []
        self._checkpoints: list[int] = []  # Their places on the tape, the base's first.
        self._open: dict[Seat, tuple[Question, Pen[Any]]] = {}
        self._sealed: dict[Seat, Coroutine[Any, Any, Any]] = {}
        self._orders: dict[Seat, object] = {}
        self.question = self.result = None
        replay = deque(saved.tape)
        self._dice = LiveDice(saved.key, saved.rolled, self._tape, replay)
        self._umpire = self._umpire_at_base(self._dice, self._tape, self._record)
        self._rule: Coroutine[Any, Any, Any]
        self._rule = _play(self.rules, self._umpire, self._checkpoints)
        self._run(None)
        self._replay(replay)

    def _umpire_at_base(
        self, dice: LiveDice, tape: list[Entry], record: list[Told]
    ) -> Umpire[Any, Any, Any]:
        return Umpire(self.rules.know, self.setup, self.rules.copy(self._base), dice, tape, record)

    def _replay(self, tape: deque[Entry]) -> None:
        while tape:
            seat, kind, option = tape.popleft()
            question = self.questions.get(seat)
            if question is None or question.kind != kind:
                raise TapeMismatch(f"the tape has {kind!r} where the rules do not")
            try:
                option = question.match(option)
            except IllegalAnswer as error:
                raise TapeMismatch(str(error)) from None
            self._accept(question, option)

    def _accept(self, question: Question, option: object) -> None:
        self._tape.append((question.seat, question.kind, option))
        if self._sealed:
            self._run_sealed(question.seat, option)
        else:
            self._run(option)

    def _run(self, sent: object) -> None:
        try:
            asking = self._rule.send(sent)
        except StopIteration as finished:
            self.question, self.result, self._open = None, finished.value, {}
            self._umpire.floor = len(self._tape)
            return
        if type(asking) is list:
            self._umpire.floor = len(self._tape)
            self._open, self._orders = {}, {}
            self._sealed = {pen.seat: pen.plan(pen, *pen.facts) for pen in asking}
            for pen in asking:
                self._run_sealed(pen.seat, None)
            return
        pen, about, options = asking
        seat = pen.seat
        if seat not in self._open:  # Play has passed to another seat.
            self._umpire.floor = len(self._tape)
        self.question = question = Question(self._ids[seat], seat, about.kind, about, options)
        self._open = {seat: (question, pen)}

    def _run_sealed(self, seat: Seat, sent: object) -> None:
        try:
            asking: Asking = self._sealed[seat].send(sent)
        except StopIteration as finished:
            self._orders[seat] = finished.value
            self._open.pop(seat, None)
            del self._sealed[seat]
            if not self._sealed:
                self._run(self._orders)
                return
        else:
            pen, about, options = asking
            self._open[seat] = Question(self._ids[seat], seat, about.kind, about, options), pen
        for self.question, _ in self._open.values():  # noqa: B020
            break

    # Undo

    def undoable(self, seat: Seat) -> int:
        """How many of its answers `seat` may take back.

        Undo stops at a roll, a disclosure, and wherever play passed to another seat.
        """
        return sum(who == seat for who, _, _ in self._tape[self._floor() :])

    def undo(self, seat: Seat, answers: int = 1) -> None:
        """Take back the last `answers` of `seat`."""
        if not 0 < answers <= self.undoable(seat):
            raise IllegalAnswer(
                "Nothing to take back: undo stops at a roll, a report or an enemy decision."
            )
        own = [i for i, (who, _, _) in enumerate(self._tape) if who == seat][-answers:]
        tape = [entry for i, entry in enumerate(self._tape) if i not in own]
        self._ids[seat] += 1
        self._resume(self._saved(tape), self._record)

    def _floor(self) -> int:
        place = len(self._tape)
        while place > self._umpire.floor and self._tape[place - 1][0] != DICE:
            place -= 1
        return place

    # Checkpoints

    @property
    def checkpoint(self) -> Step:
        """The state that the tape starts from, with every event that led to it."""
        return Step([], self._record[: self._base_told], self._base)

    def settle(self) -> list[Step]:
        """Move the checkpoint past every step that undo cannot reach, and give those steps.

        Checkpoints are taken only here, by replay, so play that never forks never copies.
        """
        count = bisect_right(self._checkpoints, self._floor()) - 1
        if count <= 0:
            return []
        end = self._checkpoints[count]
        steps = list(self._steps(count, deque(self._tape[:end])))
        self._base = steps[-1].state
        self._base_told += sum(len(step.events) for step in steps)
        self._checkpoints[:] = [place - end for place in self._checkpoints[count:]]
        self._umpire.floor = max(0, self._umpire.floor - end)
        del self._tape[:end]
        return steps

    def _steps(self, count: int, replay: deque[Entry]) -> Iterable[Step]:
        double = Game.__new__(Game)
        double._tape, double._open, double._sealed, double._ids = [], {}, {}, self._ids
        record: list[Told] = []
        dice = LiveDice(b"", 0, double._tape, replay)
        double._umpire = umpire = self._umpire_at_base(dice, double._tape, record)
        steps: list[Step] = []

        async def retrace() -> None:
            for _ in range(count):
                taped, told = len(double._tape), len(record)
                await self.rules.step(umpire)
                state = self.rules.copy(umpire.state)
                steps.append(Step(double._tape[taped:], record[told:], state))

        double._rule = retrace()
        double._run(None)
        double._replay(replay)
        return steps

    def save(self) -> Saved[Any]:
        """The latest checkpoint that undo allows, and the tape since."""
        self.settle()
        return self._saved(self._tape[:])

    def _saved(self, tape: list[Entry]) -> Saved[Any]:
        dice = self._dice
        return Saved(self._base, self._base_told, tape, dict(self._ids), dice.key, dice.rolled)

    def fork(self, seed: int | None = None) -> Game:
        """An independent copy with its own dice."""
        saved = replace(self.save(), key=new_key(seed), rolled=0)
        return Game(self.rules, self.setup, saved, self._record)

    def __deepcopy__(self, memo: object) -> Game:
        return self.__copy__()

    def __copy__(self) -> Game:
        return Game(self.rules, self.setup, self.save(), self._record)

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.rules, self.setup, self.save(), self._record)


async def _play(
    rules: Rules[Any, Any, Any], umpire: Umpire[Any, Any, Any], checkpoints: list[int]
) -> Result:
    step, result_of, state, tape = rules.step, rules.result, umpire.state, umpire.tape
    while True:
        checkpoints.append(len(tape))
        if (result := result_of(state)) is not None:
            return result
        umpire.opened = False
        await step(umpire)

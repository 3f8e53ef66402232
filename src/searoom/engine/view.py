"""A view: everything that one seat may know, and nothing else."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, overload

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from searoom.engine.errors import IllegalAnswer
from searoom.engine.orders import Pen, Plan, rehearse
from searoom.engine.records import Event, Option, Question, Result, Seat
from searoom.engine.umpire import Setup


class Log(Sequence[Event]):
    """A seat's events so far: a shared, append-only list and a length.

    Logs with the same `shared` list are prefixes of one another, which lets a fold be cached.
    """

    __slots__ = ("_length", "shared")

    def __init__(self, shared: list[Event], length: int) -> None:
        self.shared = shared
        self._length = length

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Event]:
        return islice(self.shared, self._length)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log) and self[:] == other[:]

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        if isinstance(index, slice):
            return [self.shared[i] for i in range(self._length)[index]]
        return self.shared[range(self._length)[index]]


class View[K](Struct, frozen=True):
    """What `seat` knows at one moment. A spectator's seat is `None`."""

    seat: Seat | None
    setup: Setup
    known: K
    log: Log
    waiting: tuple[Seat, ...]
    """The seats that have an open question."""
    result: Result | None
    question: Question | None = None
    draft: tuple[Option, ...] = ()
    """The answers given so far to the open order."""
    order: tuple[Plan, tuple[Any, ...]] | None = None
    can_imagine: bool = False

    @property
    def scenario(self) -> str:
        return self.setup.scenario_id

    def rehearse(
        self,
        answers: Iterable[object],
        answered: list[Question] | None = None,
        decide: Callable[[Question], object] = lambda _: None,
    ) -> Any:
        """Run the open order from its start, on this view alone, with these answers.

        Gives the next `Question`, or the order's record if they complete it. The questions that
        they answer are added to `answered`. After them, `decide` answers until it gives `None`.
        """
        if self.order is None or self.question is None:
            raise IllegalAnswer("This seat has no open question.")
        pen = Pen(self.question.seat, self.known, *self.order)
        return rehearse(pen, answers, self.question.id - len(self.draft), answered, decide)

    def after(self, answer: Option) -> View[K] | None:
        """This view with one more answer in its draft; `None` if that completes the order."""
        draft = (*self.draft, answer)
        question = self.rehearse(draft)
        if not isinstance(question, Question):
            return None
        return replace(self, question=question, draft=draft)

    def at_rest(self) -> View[K]:
        """The same knowledge, with nobody awaited."""
        return View(self.seat, self.setup, self.known, self.log, (), self.result)

    def to_json(self) -> bytes:
        """The same knowledge gives the same bytes."""
        return encode(
            {
                "scenario": self.scenario,
                "seat": self.seat,
                "waiting": self.waiting,
                "question": self.question,
                "draft": self.draft,
                "result": self.result,
                "known": self.known,
                "log": self.log,
            }
        )


def _plain(value: Any) -> object:
    return list(value) if isinstance(value, Sequence) else value.scenario_id


encode = msgspec.json.Encoder(enc_hook=_plain).encode
"""JSON for views and their parts. Ranges and logs become lists, and a set-up its scenario id."""

"""Orders: coroutines that ask one seat small questions and return a record."""

from collections.abc import Callable, Coroutine, Generator, Iterable, Sequence
from types import coroutine
from typing import Any

from searoom.engine.errors import IllegalAnswer
from searoom.engine.records import About, Question, Seat

type Plan = Callable[..., Coroutine[Any, Any, Any]]
"""The code of an order: `plan(pen, *facts)`. The facts are immutable and known to the seat."""

type Asking = tuple["Pen[Any]", About, Sequence[Any]]


class Pen[K]:
    """All that an order can reach: one seat's knowledge, and that seat to ask.

    It cannot write, roll or tell, so its answers so far (the draft) are free to take back.
    """

    __slots__ = ("draft", "facts", "known", "opens_step", "plan", "seat")

    def __init__(
        self, seat: Seat, known: K, plan: Plan, facts: tuple[Any, ...], opens_step: bool = False
    ) -> None:
        self.seat = seat
        self.known = known
        self.plan = plan
        self.facts = facts
        self.opens_step = opens_step
        self.draft: tuple[Any, ...] = ()

    @coroutine
    def ask[T](
        self, about: About, options: Sequence[T], skip_forced: bool = False
    ) -> Generator[Asking, T, T]:
        """Ask for one of `options`.

        Waiting is information: pass `skip_forced` only if this seat was also asked just before,
        or both sides know that there is one option.
        """
        if skip_forced and len(options) == 1:
            return options[0]
        answer = yield self, about, options
        self.draft += (answer,)
        return answer


async def one_question[T](pen: Pen[Any], about: About, options: Sequence[T]) -> T:
    """The plan of an order that is a single question."""
    return await pen.ask(about, options)


def rehearse(
    pen: Pen[Any],
    answers: Iterable[object],
    first_id: int,
    answered: list[Question] | None = None,
    decide: Callable[[Question], object] = lambda _: None,
) -> Any:
    """Run an order on its own. Gives its next `Question`, or its record once it is complete.

    When the answers run out, `decide` gives further ones, until it gives `None`.
    """
    order = pen.plan(pen, *pen.facts)
    waiting = iter(answers)
    try:
        answer = None
        while True:
            _, about, options = order.send(answer)
            question = Question(first_id + len(pen.draft), pen.seat, about.kind, about, options)
            if (given := next(waiting, waiting)) is waiting and (given := decide(question)) is None:
                return question
            answer = question.match(given)
            if answered is not None:
                answered.append(question)
    except StopIteration as finished:
        if next(waiting, waiting) is not waiting:
            raise IllegalAnswer("There are more answers than the order has questions.") from None
        return finished.value
    finally:
        order.close()

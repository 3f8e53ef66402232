"""The order that a person is putting together on the screen, before Confirm."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from searoom.engine import IllegalAnswer, Question, View
from searoom.scene.basics import Act, Button, Stepper


class Desk[K]:
    """Rehearses picked answers on a view, and makes the clicks that change them.

    Answers are counted from the start of the order. Those in the draft are already given, so
    a click that would change one of them is not offered.
    """

    def __init__(self, view: View[K], picks: Sequence[object], focus: str) -> None:
        self.view = view
        self.focus = focus
        self.answers: tuple[Any, ...] = view.draft
        self.next: Any = view.question
        """The order's next question, or its record once the answers complete it."""
        self.answered: list[Question] = []
        """The question of each answer."""
        self.onward: tuple[Any, ...] = ()
        """Picks for the orders that will follow, which the game's scene checks itself."""
        if picks or view.draft:
            self.hold(*view.draft, *picks)

    def hold(self, *answers: object, propose: Callable[[View[K]], object] | None = None) -> None:
        """After these answers, `propose` gives more, until the order ends or it gives `None`."""
        answered: list[Question] = []
        given = list(answers)

        def decide(question: Question) -> object:
            if propose is None:
                return None
            draft = tuple(map(Question.match, answered, given, strict=True))
            if (answer := propose(replace(self.view, question=question, draft=draft))) is not None:
                given.append(answer)
            return answer

        self.next = self.view.rehearse(answers, answered, decide)
        self.answered = answered
        self.answers = tuple(map(Question.match, answered, given, strict=True))

    def fill(
        self, propose: Callable[[View[K]], object], until: Callable[[Question], bool] | None = None
    ) -> None:
        """Holds a proposal for each further question, up to the order's end or a stopping point."""

        def onward(view: View[K]) -> object:
            return None if until and view.question and until(view.question) else propose(view)

        if self.asking:
            self.hold(*self.answers, propose=onward)

    def leave_open(self, closing: object) -> None:
        """Lets go of a last pick that only closes the order, where Confirm gives that answer."""
        if self.picks[-1:] == (closing,):
            self.hold(*self.answers[:-1])

    def allows(self, answers: Sequence[object]) -> bool:
        try:
            self.view.rehearse(answers)
        except IllegalAnswer:
            return False
        return True

    @property
    def picks(self) -> tuple[Any, ...]:
        return self.answers[len(self.view.draft) :] + self.onward

    @property
    def asking(self) -> Question | None:
        return self.next if isinstance(self.next, Question) else None

    def pick(self, *answers: object, focus: str = "") -> Act | None:
        draft = self.view.draft
        return Act(answers[len(draft) :], (), focus) if answers[: len(draft)] == draft else None

    def focused(self, kind: str) -> str:
        """What follows "KIND:" in the focus, or ""."""
        selected, _, name = self.focus.partition(":")
        return name if selected == kind else ""

    def inspect(self, kind: str, name: str) -> Act:
        """Select something, or let go of it, keeping the order that is being put together."""
        return Act(self.picks, focus="" if self.focused(kind) == name else f"{kind}:{name}")

    def confirm(self, label: str, *, final: bool = True) -> Button:
        return Button(label, Act(send=self.picks), final=final)

    def stepper(self, label: str, place: int, most: int) -> Stepper:
        """Changes the number that is answer `place`, as far as the rest of the order allows."""
        value = self.answers[place]
        changed = ((*self.answers[:place], value + n, *self.answers[place + 1 :]) for n in (-1, 1))
        less, more = (self.pick(*answers) if self.allows(answers) else None for answers in changed)
        return Stepper(label, value, most, less, more)

"""Standing orders: a person's answer to a recurring question, kept for the next time."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from searoom.catalog import Topic
from searoom.engine import IllegalAnswer, Record, View
from searoom.scene import Scene, words

type Lasting = Literal["phase", "turn", "always"]
type Preset = Literal["everything", "key", "correspondence"]

LASTING = {"phase": "this phase", "turn": "this turn", "always": "until changed"}


class Span(Record, frozen=True):
    """How long an instruction holds. It ends only on what both sides know."""

    lasting: Lasting
    turn: int
    phase: str


class StandingOrder(Record, frozen=True):
    answers: tuple[Any, ...]
    """From the start of the order. Doctrine gives any that are left."""
    span: Span
    wording: str

    def next_answer(self, view: View[Any]) -> Sequence[Any]:
        """It gives none if the order cannot be carried out here."""
        rest = self.answers[len(view.draft) :]
        try:
            view.rehearse(self.answers)
            view.rehearse((*view.draft, *rest))
        except IllegalAnswer:
            return ()
        return rest[:1]


def presets(topics: Sequence[Topic]) -> dict[Preset, list[str]]:
    """The topics that a person answers under each."""
    return {
        "everything": [topic.name for topic in topics],
        "key": [topic.name for topic in topics if topic.asked],
        "correspondence": [topic.name for topic in topics if topic.asked and not topic.interrupts],
    }


def opening_kind(view: View[Any]) -> str:
    """That of the first question of the view's open order."""
    kind: str = (view.rehearse(()) if view.draft else view.question).kind  # type: ignore[union-attr]
    return kind


def worded(answers: Sequence[object], scenes: Iterator[Scene]) -> str:
    """As the first button on these scenes that gives the answers puts it."""
    for scene in scenes:
        for button in (*scene.prompt.verbs, scene.prompt.confirm):
            if button and button.act and list(button.act.send) == list(answers):
                return button.label
    return words.capital(words.listing(map(_plainly, answers)))


def _plainly(answer: object) -> str:
    if isinstance(answer, tuple | list):
        return " ".join(map(_plainly, answer))
    if isinstance(answer, bool | None):
        return "yes" if answer else "no"
    return str(answer).replace("_", " ")

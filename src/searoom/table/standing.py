"""Standing orders: a person's answer to a recurring question, kept for the next time."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from searoom.catalog import Title, Topic
from searoom.engine import IllegalAnswer, Record, View
from searoom.engine.view import encode
from searoom.scene import words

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
    label: str
    """The button that gave the answers or, if there are none, one of the staff's policies."""

    def next_answer(self, view: View[Any], title: Title) -> Sequence[Any]:
        """It gives none if the order cannot be carried out here."""
        if not self.answers:
            return (title.staff().policies[self.label](view),)
        given, rest = self.answers[: len(view.draft)], self.answers[len(view.draft) :]
        try:
            view.rehearse(self.answers)
        except IllegalAnswer:
            return ()
        if encode(given) != encode(view.draft):
            return ()
        numbered = any(type(answer) is int for answer in rest)  # A number may now mean another.
        if numbered and not given and worded(view, rest, title) != self.label:
            return ()
        return rest[:1]


class Recurring(NamedTuple):
    """An open order that a standing order could answer."""

    topic: Topic
    kind: str
    """That of its first question."""
    unit: str | None

    def key(self, for_unit: bool) -> str:
        return f"{self.kind}:{self.unit}" if for_unit else self.kind

    def answered_by(self, orders: Mapping[str, StandingOrder]) -> str | None:
        """The key of the order that applies. One for the unit comes before one for the side."""
        return next((key for key in map(self.key, (True, False)) if key in orders), None)


def recurring(view: View[Any], topics: Sequence[Topic]) -> Recurring | None:
    first: Any = view.rehearse(()) if view.draft else view.question
    for topic in topics if first else ():
        if first.kind in topic.kinds:
            named = topic.unit and first.kind == topic.kinds[0]
            unit = _plainly(attrgetter(topic.unit)(first.about)) if named else None
            return Recurring(topic, first.kind, unit)
    return None


def presets(topics: Sequence[Topic]) -> dict[Preset, list[str]]:
    """The topics that a person answers under each."""
    return {
        "everything": [topic.name for topic in topics],
        "key": [topic.name for topic in topics if topic.asked],
        "correspondence": [topic.name for topic in topics if topic.asked and not topic.interrupts],
    }


def sentence(topic: Topic, label: str, lasting: Lasting, unit: str | None = None) -> str:
    return f"{topic.label}{f', for {unit}' * bool(unit)}: “{label}”, {LASTING[lasting]}."


def worded(view: View[Any], answers: Sequence[object], title: Title) -> str:
    """As the button that gives these answers puts it."""
    for picks in ((), answers):
        prompt = title.presenter().scene(view, picks, "", {}).prompt
        for button in (*prompt.verbs, prompt.confirm):
            if button and button.act and encode(button.act.send) == encode(answers):
                return button.label
    return words.capital(words.listing(map(_plainly, answers)))


def _plainly(answer: object) -> str:
    if isinstance(answer, tuple | list):
        return " ".join(map(_plainly, answer))
    if isinstance(answer, bool | None):
        return "yes" if answer else "no"
    return str(answer).replace("_", " ")

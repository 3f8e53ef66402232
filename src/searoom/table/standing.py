"""Standing orders: a person's answer to a recurring question, kept for the next time."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from searoom.catalog import Staff, Topic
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
    policy: str = ""
    """A ready-made order has this in place of answers."""

    def next_answer(self, view: View[Any], staff: Staff) -> Sequence[Any]:
        """It gives none if the order cannot be carried out here."""
        try:
            view.rehearse(self.answers)
            policy = staff.policies.get(self.policy)
            rest = (policy(view),) if policy else self.answers[len(view.draft) :]
            view.rehearse((*view.draft, *rest))
        except IllegalAnswer:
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

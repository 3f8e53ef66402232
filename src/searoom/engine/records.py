"""The plain records that pass between the umpire, the rules and the seats."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Final

from msgspec import Struct

from searoom.engine.errors import IllegalAnswer

type Seat = str
type Option = str | int | bool | tuple["Option", ...] | None

EVERYONE: Final = "*"
"""The audience of a public event. Any other audience is one seat."""

DICE: Final = ""
"""Stands in a tape entry where an answer has its seat."""

type Entry = tuple[str, str, Any]
"""On a tape: (seat, question kind, option) or (`DICE`, dice call, face)."""


def _snake_case(name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in name).lstrip("_")


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable stored value."""


class Event(Record, frozen=True, tag_field="event", tag=_snake_case):
    """Something that happened. It carries the faces of the dice that decided it."""

    rule: ClassVar[str]

    @staticmethod
    def defined_in(namespace: Mapping[str, object]) -> tuple[type[Event], ...]:
        """A module's kinds of event, leaving out those that only share fields."""
        kinds = (kind for kind in namespace.values() if isinstance(kind, type))
        return tuple(kind for kind in kinds if issubclass(kind, Event) and hasattr(kind, "rule"))


type Told = tuple[str, Event]
"""An event with its audience."""


class About(Record, frozen=True):
    """The subject of a question. Its class name, in snake case, is the question's kind."""

    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.kind = _snake_case(cls.__name__)


class Question(Struct, frozen=True, gc=False):
    """A decision that one seat must make. Ids count per seat and are never reused."""

    id: int
    seat: Seat
    kind: str
    about: About
    options: Sequence[Any]

    def match(self, answer: object) -> Any:
        """The option that `answer` stands for: `True` is not `1`, and a list is a tuple."""
        for option in self.options:
            if _same(option, answer):
                return option
        listed = ", ".join(map(repr, self.options[:12])) + (", ..." * (len(self.options) > 12))
        raise IllegalAnswer(
            f"{repr(answer)[:80]} does not answer the {self.kind!r} question; "
            f"the options are {listed}."
        )


def _same(option: object, answer: object) -> bool:
    if isinstance(option, tuple):
        return (
            isinstance(answer, tuple | list)
            and len(option) == len(answer)
            and all(map(_same, option, answer, strict=False))
        )
    return (
        isinstance(answer, type(option))
        and isinstance(answer, bool) == isinstance(option, bool)
        and answer == option
    )


class Result(Record, frozen=True):
    """How a game ended. A draw has no winner."""

    winner: Seat | None
    scores: dict[Seat, int]

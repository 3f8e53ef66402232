"""What searoom raises when it is asked for something it cannot do."""

from collections.abc import Iterable
lazy from difflib import SequenceMatcher


class SearoomError(Exception):
    """A refusal whose message is fit to show to a user."""


class BadInput(SearoomError, ValueError):
    """A name, parameter or data file is wrong."""


class IllegalAnswer(SearoomError, ValueError):
    """An answer or an undo is not allowed. The game has not changed."""


class MidStep(SearoomError):
    """A world can be imagined only at the order that opens a step."""


def unknown(what: str, name: object, valid: Iterable[str]) -> BadInput:
    """The error for a wrong name: one line that gives it and the nearest valid one."""
    shown = str(name)[:80]

    def likeness(choice: str) -> tuple[float, int]:
        matcher = SequenceMatcher(None, shown.lower(), choice.lower())
        return matcher.ratio(), matcher.find_longest_match().size

    nearest = max(valid, key=likeness, default=None)
    hint = "there are none" if nearest is None else f"the nearest is {nearest!r}"
    return BadInput(f"Unknown {what} {shown!r}; {hint}.")

"""What searoom raises when it is asked for something it cannot do."""

from collections.abc import Iterable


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
    from difflib import get_close_matches

    shown = str(name)[:80]
    names = {choice.lower(): choice for choice in valid}
    nearest = get_close_matches(shown.lower(), names, n=1, cutoff=0)
    hint = f"the nearest is {names[nearest[0]]!r}" if nearest else "there are none"
    return BadInput(f"Unknown {what} {shown!r}; {hint}.")

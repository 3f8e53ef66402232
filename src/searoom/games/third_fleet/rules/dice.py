"""2.1: the ten-sided die, which shows 0 to 9."""

from collections.abc import Sequence

from searoom.engine import Seat
from searoom.games.third_fleet.events import Terms
from searoom.games.third_fleet.state import ALLIED, SOVIET
from searoom.games.third_fleet.view import Umpire

FACES = range(10)
_SIDES = (ALLIED, SOVIET) * 5
_EVEN = (True, False) * 5


def roll[T](c: Umpire, row: Sequence[T]) -> tuple[int, T]:
    """The die, and what the row of ten has for it."""
    result = c.dice.read(row)
    return c.dice.faces[0] - 1, result


def even(c: Umpire) -> tuple[int, bool]:
    return roll(c, _EVEN)


def side(c: Umpire) -> tuple[int, Seat]:
    """An even die names the Allied side."""
    return roll(c, _SIDES)


def shifted[T](row: Sequence[T], modifier: int) -> list[T]:
    """A row for a modified roll, which stops at either end."""
    return [row[max(0, min(die + modifier, 9))] for die in FACES]


def terms(**named: int) -> Terms:
    """Those that are not 0. A stored `True` could not be read back as a number."""
    return tuple([(name, int(number)) for name, number in named.items() if number])


def total(parts: Terms) -> int:
    return sum([number for _, number in parts])

"""Dice as the rules see them, and the live dice that roll for a real game."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from hashlib import blake2b

from searoom.engine.records import DICE, Entry

FACES = (1, 2, 3, 4, 5, 6)


class TapeMismatch(Exception):
    """A tape does not fit the rules that are replaying it."""


class OutOfDice(Exception):
    """Dice with no key were asked for a roll that is not on their tape."""


class Dice(ABC):
    """Calls say what a roll means, so that exact odds branch once for each distinct result.

    A *column* lists the result of each face from 1 up. After a call, `faces` holds what was
    rolled, for the event that reports the roll to its audience.
    """

    faces: tuple[int, ...] = ()

    @abstractmethod
    def read[T](self, column: Sequence[T], call: str = "read") -> T:
        """Roll one die and look it up."""

    @abstractmethod
    def pool(self, count: int, column: Sequence[int]) -> int:
        """Roll `count` dice, look each up and add the results."""

    def tally[T](self, count: int, column: Sequence[int], meaning: Callable[[int], T]) -> T:
        """What a pool's total means, where many totals mean the same."""
        return meaning(self.pool(count, column))

    def roll(self) -> int:
        """Roll one die for its face."""
        return self.read(FACES, "roll")

    def at_most(self, value: int) -> bool:
        """Whether one die shows `value` or less."""
        return self.read([face <= value for face in FACES], "at_most")

    def draw[T](self, pile: Sequence[T]) -> T:
        """Pick one item of an unordered pile. The caller removes it."""
        return self.read(pile, "draw")


def key_from(*seed: object) -> bytes:
    """A dice key that is the same for the same seed in every process."""
    return blake2b(repr(seed).encode(), digest_size=32).digest()


class LiveDice(Dice):
    """Rolls from a keyed hash of a counter, and writes every face on the tape.

    While `replay` holds entries, the faces come from there instead.
    """

    def __init__(
        self, key: bytes, rolled: int, tape: list[Entry], replay: deque[Entry] | None = None
    ) -> None:
        self.key = key
        self.rolled = rolled
        self._tape = tape
        self._replay = replay

    def read[T](self, column: Sequence[T], call: str = "read") -> T:
        face = self._face(len(column), call)
        self.faces = (face,)
        return column[face - 1]

    def pool(self, count: int, column: Sequence[int]) -> int:
        self.faces = tuple([self._face(len(column), "pool") for _ in range(count)])
        return sum([column[face - 1] for face in self.faces])

    def _face(self, sides: int, call: str) -> int:
        face: int
        if self._replay:
            who, name, face = self._replay.popleft()
            if (who, name) != (DICE, call) or not 1 <= face <= sides:
                raise TapeMismatch(f"the rules roll {call!r} where the tape has {name!r}")
        elif not self.key:
            raise OutOfDice
        else:
            self.rolled += 1
            digest = blake2b(self.rolled.to_bytes(8), key=self.key, digest_size=8).digest()
            face = int.from_bytes(digest) % sides + 1
        self._tape.append((DICE, call, face))
        return face

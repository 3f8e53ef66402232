"""What every game's test kit needs: scripted dice, and a game seen through its views."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from searoom.engine import Event, Game
from searoom.engine.dice import LiveDice
from searoom.engine.records import DICE


@contextmanager
def scripted(faces: Iterable[int], exactly: bool = True, then_free: bool = False) -> Iterator[None]:
    """Live dice show these faces, and no others unless `then_free`.

    With `exactly`, all of them must be rolled.
    """
    script, live = iter(faces), LiveDice._face

    def scripted_face(dice: LiveDice, sides: int, call: str) -> int:
        if dice._replay:
            return live(dice, sides, call)
        face = next(script, None)
        if face is None and then_free:
            return live(dice, sides, call)
        assert face is not None, f"a die beyond the script was rolled, for {call!r}"
        assert 1 <= face <= sides, f"{call!r} has no face {face}"
        dice._tape.append((DICE, call, face))
        return face

    LiveDice._face = scripted_face
    try:
        yield
    finally:
        LiveDice._face = live
    unused = list(script) if exactly else []
    assert not unused, f"the scripted dice {unused} were not rolled"


class Onlooker:
    """A game, seen only through its seats' views."""

    game: Game

    @property
    def asking(self) -> tuple[str, str]:
        """The seat and the kind of the first open question."""
        return self.game.question.seat, self.game.question.kind

    @property
    def about(self) -> Any:
        return self.game.question.about

    @property
    def options(self) -> list[Any]:
        return list(self.game.question.options)

    def known(self, seat: str | None) -> Any:
        return self.game.view(seat).known

    def seen(self, seat: str | None) -> bytes:
        """All that a seat is shown."""
        return self.game.view(seat).to_json()

    def log(self, *kinds: type[Event], seat: str | None = None) -> list[Any]:
        """The events of these kinds that `seat` was told; by default, those told to everyone."""
        return [event for event in self.game.view(seat).log if isinstance(event, kinds or Event)]

    def last(self, kind: type[Event], seat: str | None = None) -> Any:
        return self.log(kind, seat=seat)[-1]

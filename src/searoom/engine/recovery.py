"""Goes on with a saved game whose unfinished step may have been played under other rules."""

from typing import Any

from msgspec.structs import replace

from searoom.engine.dice import TapeMismatch
from searoom.engine.game import Game, Saved
from searoom.engine.records import Told
from searoom.engine.umpire import Rules, Setup


def recover(
    rules: Rules[Any, Any, Any], setup: Setup, saved: Saved[Any], record: list[Told]
) -> tuple[Game, bool]:
    """The game, and whether it is exactly as it was.

    The tape is kept for as long as it gives the stored events. After the first difference,
    play goes on with dice that have not been used, and with new question ids.
    """
    try:
        game = Game(rules, setup, saved, record)
        if game.truth().events == record:
            return game, True
    except TapeMismatch:
        pass
    saved = replace(saved, ids={seat: number + 1 for seat, number in saved.ids.items()})
    kept = len(saved.tape)
    while kept and not _agrees(rules, setup, replace(saved, tape=saved.tape[:kept]), record):
        kept -= 1
    return Game(rules, setup, replace(saved, tape=saved.tape[:kept]), record), False


def _agrees(
    rules: Rules[Any, Any, Any], setup: Setup, saved: Saved[Any], record: list[Told]
) -> bool:
    """Whether all that the tape alone brings about is in the record."""
    try:
        events = Game.retell(rules, setup, saved)
    except TapeMismatch:
        return False
    return events == record[saved.told :][: len(events)]

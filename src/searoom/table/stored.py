"""A game with its chairs and minutes, as the table holds it between reading and writing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from typing import Any

from msgspec.json import decode

from searoom.catalog import title_of
from searoom.engine import Game, Question, Record, Result, Rules, Saved, Seat
from searoom.engine.recovery import recover
from searoom.engine.umpire import Setup
from searoom.table.chair import HUMAN, Chair
from searoom.table.history import event_reader
from searoom.table.minutes import Minutes


class Summary(Record, frozen=True):
    """What every seat knows about a game."""

    id: str
    scenario: str
    players: dict[Seat, str]
    turn: int
    waiting: tuple[Seat, ...]
    result: Result | None
    branch: str = ""


@dataclass
class Stored:
    id: str
    game: Game
    chairs: dict[Seat, Chair]
    minutes: Minutes = field(default_factory=Minutes)
    revision: int = 0
    steps: int = 0
    """How many of its steps the database holds."""

    @property
    def questions(self) -> dict[Seat, Question]:
        return {} if self.minutes.resigned else self.game.questions

    @property
    def result(self) -> Result | None:
        """A resigned game is not scored."""
        if not (loser := self.minutes.resigned):
            return self.game.result
        winner = next(seat for seat in self.chairs if seat != loser)
        return Result(winner, dict.fromkeys(self.chairs, 0))

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, chair in self.chairs.items() if chair.player == HUMAN]

    @property
    def summary(self) -> Summary:
        players = {seat: chair.player for seat, chair in self.chairs.items()}
        scenario, turn, waiting = self.game.setup.scenario_id, self.game.turn, (*self.questions,)
        return Summary(self.id, scenario, players, turn, waiting, self.result, self.minutes.branch)


def fingerprint_of(game: Game) -> str:
    """Commits the umpire to the dice without giving them away."""
    return sha256(game.dice_key).hexdigest()[:32]


def revive(scenario: str, data: bytes, saved: bytes, events: Sequence[bytes]) -> tuple[Game, bool]:
    """A game from its JSON, and whether it is exactly as it was. Only `saved` is replayed."""
    rules = title_of(scenario).rules
    record = [event for some in events for event in event_reader(rules).decode(some)]
    last = decode(saved, type=Saved[rules.state_type])  # type: ignore[name-defined]
    return recover(rules, _prepared(rules, data), last, record)


@lru_cache(maxsize=64)
def _prepared(rules: Rules[Any, Any, Any], data: bytes) -> Setup:
    setup: Setup = rules.prepare(decode(data, type=rules.data_type))
    return setup

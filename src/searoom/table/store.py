"""Stored games. Each write is one transaction, on disk before it returns."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from hashlib import sha256
from operator import or_
from pathlib import Path
from typing import Any

import msgspec
from msgspec.json import decode, encode
from sqlalchemy import Connection, func, insert, select, update
from sqlalchemy.dialects.sqlite import insert as upsert

from searoom.catalog import title_of
from searoom.engine import Game, Record, Result, Rules, Saved, Seat
from searoom.engine.game import Step
from searoom.engine.records import Told
from searoom.engine.recovery import recover
from searoom.engine.umpire import Setup
from searoom.table.chair import Chair
from searoom.table.database import open_database
from searoom.table.differences import changed, differences
from searoom.table.errors import NoSuchGame, Stale, Unreadable
from searoom.table.schema import components, games, steps

FORMAT = 1
RULES_CHANGED = (
    "The rules have been corrected since this game was saved, "
    "so the unfinished step goes on from the last point that they agree on."
)


class Summary(Record, frozen=True):
    """What every seat knows about a game."""

    id: str
    scenario: str
    players: dict[Seat, str]
    turn: int
    waiting: tuple[Seat, ...]
    result: Result | None


@dataclass
class Stored:
    """A game, its chairs, and how much of it the database holds."""

    id: str
    game: Game
    chairs: dict[Seat, Chair]
    revision: int = 0
    steps: int = 0


class Store:
    def __init__(self, folder: Path) -> None:
        self._engine = open_database(folder)

    def close(self) -> None:
        self._engine.dispose()

    def write(self, stored: Stored) -> None:
        game = stored.game
        start = game.checkpoint
        finished = [start] * (not stored.revision) + game.settle()
        saved = game.save()
        players = {seat: chair.player for seat, chair in stored.chairs.items()}
        scenario, waiting = game.setup.scenario_id, tuple(game.questions)
        head = {
            "revision": stored.revision + 1,
            "updated": time.time(),
            "summary": encode(
                Summary(stored.id, scenario, players, game.turn, waiting, game.result)
            ),
            "chairs": encode(stored.chairs),
            "saved": encode(saved),
            "events": encode(game.truth().events[saved.told :]),
        }
        with self._engine.begin() as db:
            if stored.revision:
                this = (games.c.id == stored.id) & (games.c.revision == stored.revision)
                if not db.execute(update(games).where(this), head).rowcount:
                    raise Stale("Another searoom process has changed this game; look again.")
            else:
                new = {"id": stored.id, "format": FORMAT, "scenario": scenario}
                db.execute(insert(games), {**new, **head, "components": _keep(db, game.setup)})
            if finished:
                db.execute(insert(steps), list(_step_rows(stored, start.state, finished)))
        stored.revision += 1
        stored.steps += len(finished)

    def read(self, game_id: str) -> Stored:
        """Go on from the last checkpoint. Only the unfinished step is replayed."""
        with self._engine.begin() as db:
            query = select(games, components.c.json).join(components).where(games.c.id == game_id)
            row = db.execute(query).first()
            past = select(steps.c.events).where(steps.c.game == game_id).order_by(steps.c.number)
            told = db.scalars(past).all()
        if row is None:
            raise NoSuchGame("There is no such game on this server.")
        if row.format > FORMAT:
            raise Unreadable("This game was stored by a newer searoom; upgrade to open it.")
        rules = title_of(row.scenario).rules
        try:
            setup = _prepared(rules, row.json)
            saved = decode(row.saved, type=Saved[rules.state_type])  # type: ignore[name-defined]
            read_events = _event_reader(rules).decode
            record = [event for events in (*told, row.events) for event in read_events(events)]
            chairs = decode(row.chairs, type=dict[Seat, Chair])
        except msgspec.DecodeError as error:
            raise Unreadable(f"This stored game is damaged: {error}") from None
        game, exact = recover(rules, setup, saved, record)
        if not exact:
            for chair in chairs.values():
                chair.notice, chair.marks, chair.queue = RULES_CHANGED, [], []
        return Stored(game_id, game, chairs, row.revision, len(told))

    def summaries(self, limit: int) -> list[Summary]:
        """The games played most recently."""
        query = select(games.c.summary).order_by(games.c.updated.desc()).limit(limit)
        with self._engine.begin() as db:
            return [decode(summary, type=Summary) for summary in db.scalars(query)]

    def state(self, game_id: str, number: int) -> Any:
        """The state after a finished step, as plain JSON values."""
        so_far = (steps.c.game == game_id) & (steps.c.number <= number)
        whole = select(func.max(steps.c.number)).where(so_far, steps.c.whole).scalar_subquery()
        query = select(steps.c.state).where(so_far, steps.c.number >= whole)
        with self._engine.begin() as db:
            return reduce(changed, map(decode, db.scalars(query.order_by(steps.c.number))))


def _step_rows(stored: Stored, before: Any, finished: list[Step]) -> Iterator[dict[str, object]]:
    """A whole state at the start of each turn, and otherwise what the step changed."""
    turn = stored.game.rules.turn
    plain_before = msgspec.to_builtins(before)
    for number, step in enumerate(finished, stored.steps):
        plain = msgspec.to_builtins(step.state)
        whole = number == 0 or turn(step.state) != turn(before)
        yield {
            "game": stored.id,
            "number": number,
            "tape": encode(step.tape),
            "events": encode(step.events),
            "whole": whole,
            "state": encode(plain if whole else list(differences(plain_before, plain))),
        }
        before, plain_before = step.state, plain


def _keep(db: Connection, setup: Setup) -> str:
    data = encode(setup.data)
    digest = sha256(data).hexdigest()
    db.execute(upsert(components).on_conflict_do_nothing(), {"digest": digest, "json": data})
    return digest


@lru_cache(maxsize=32)
def _prepared(rules: Rules[Any, Any, Any], data: bytes) -> Setup:
    setup: Setup = rules.prepare(decode(data, type=rules.data_type))
    return setup


@cache
def _event_reader(rules: Rules[Any, Any, Any]) -> msgspec.json.Decoder[list[Told]]:
    event: Any = reduce(or_, rules.event_types)
    return msgspec.json.Decoder(list[tuple[str, event]])

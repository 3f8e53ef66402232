"""Stored games. Each write is one transaction, on disk before it returns."""

import time
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from threading import Lock

import msgspec
from msgspec.json import decode, encode
from sqlalchemy import Connection, String, cast, delete, func, insert, select, update
from sqlalchemy.dialects.sqlite import insert as upsert

from searoom.engine import Seat
from searoom.engine.umpire import Setup
from searoom.table.chair import Chair
from searoom.table.database import open_database
from searoom.table.errors import NoSuchGame, Stale, Unreadable
from searoom.table.history import History, Packed, pack
from searoom.table.minutes import Minutes
from searoom.table.schema import components, games, steps
from searoom.table.stored import Stored, Summary, revive

FORMAT = 1
RULES_CHANGED = (
    "The rules have been corrected since this game was saved, "
    "so the unfinished step goes on from the last point that they agree on."
)


class Store:
    def __init__(self, folder: Path) -> None:
        self._engine = open_database(folder)
        self._writing = Lock()
        """SQLite's own wait for a writer sleeps far longer than a write takes."""

    def close(self) -> None:
        self._engine.dispose()

    def write(self, stored: Stored, past: Sequence[Packed] = ()) -> None:
        """`past` is the steps that led to a new game's checkpoint, if it is not at its start."""
        game = stored.game
        start = game.checkpoint
        if not (stored.revision or past):
            past = list(pack(game.rules, None, [start]))
        finished = [*past, *pack(game.rules, start.state, game.settle())]
        saved = game.save()
        head = {
            "revision": stored.revision + 1,
            "updated": time.time(),
            "summary": encode(stored.summary),
            "chairs": encode(stored.chairs),
            "minutes": encode(stored.minutes),
            "saved": encode(saved),
            "events": encode(game.truth().events[saved.told :]),
        }
        rows = [
            {"game": stored.id, "number": number, **step._asdict()}
            for number, step in enumerate(finished, stored.steps)
        ]
        with self._writing, self._engine.begin() as db:
            if stored.revision:
                this = (games.c.id == stored.id) & (games.c.revision == stored.revision)
                if not db.execute(update(games).where(this), head).rowcount:
                    raise Stale("Another searoom process has changed this game; look again.")
            else:
                new = {"id": stored.id, "format": FORMAT, "scenario": game.setup.scenario_id}
                db.execute(insert(games), {**new, **head, "components": _keep(db, game.setup)})
            if stored.minutes.throws[-1].step == stored.steps:  # It may have been rewound.
                undone = (steps.c.game == stored.id) & (steps.c.number >= stored.steps)
                db.execute(delete(steps).where(undone))
            if rows:
                db.execute(insert(steps), rows)
        stored.revision += 1
        stored.steps += len(rows)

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
        try:
            game, exact = revive(row.scenario, row.json, row.saved, [*told, row.events])
            chairs = decode(row.chairs, type=dict[Seat, Chair])
            minutes = decode(row.minutes, type=Minutes)
        except msgspec.DecodeError as error:
            raise Unreadable(f"This stored game is damaged: {error}") from None
        if not exact:
            for chair in chairs.values():
                chair.start_afresh(RULES_CHANGED)
        return Stored(game_id, game, chairs, minutes, row.revision, len(told))

    def history(self, stored: Stored) -> History:
        query = select(*steps.c[Packed._fields]).where(steps.c.game == stored.id)
        with self._engine.begin() as db:
            rows = [Packed(*row) for row in db.execute(query.order_by(steps.c.number))]
        return History(stored.game.rules, stored.game.setup, rows)

    def summaries(self, limit: int) -> list[Summary]:
        """The games played most recently."""
        query = select(games.c.summary).order_by(games.c.updated.desc()).limit(limit)
        with self._engine.begin() as db:
            return [decode(summary, type=Summary) for summary in db.scalars(query)]

    def summaries_for(self, tokens: Mapping[str, str]) -> list[Summary]:
        """Those of these games in which the token holds a seat, the latest first."""
        query = select(games.c.id, games.c.summary, games.c.chairs).where(games.c.id.in_(tokens))
        with self._engine.begin() as db:
            rows = db.execute(query.order_by(games.c.updated.desc())).all()
        return [
            decode(summary, type=Summary)
            for game_id, summary, chairs in rows
            for chair in decode(chairs, type=dict[Seat, Chair]).values()
            if chair.accepts(tokens[game_id])
        ]

    def unfinished(self) -> int:
        result = func.json_extract(cast(games.c.summary, String), "$.result")
        with self._engine.begin() as db:
            return db.execute(select(func.count()).where(result.is_(None))).scalar_one()


def _keep(db: Connection, setup: Setup) -> str:
    data = encode(setup.data)
    digest = sha256(data).hexdigest()
    db.execute(upsert(components).on_conflict_do_nothing(), {"digest": digest, "json": data})
    return digest

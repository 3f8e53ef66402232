"""Games stored by every format version open whole, and play on to a result."""

import gzip
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from searoom.catalog import title_of, titles
from searoom.table import Lobby, database, stored
from searoom.table.store import FORMAT, RULES_CHANGED
from tests.conformance.harness import finish

SAVES = sorted((Path(__file__).parent / "saves").glob("*.sql.gz"))


def restored(path, folder):
    """Opening it migrates its tables."""
    with closing(sqlite3.connect(folder / database.FILE)) as db:
        db.executescript(gzip.decompress(path.read_bytes()).decode())
    return Lobby(folder)


def test_every_game_has_a_save_in_the_current_format():
    assert {f"{name}-format-{FORMAT}.sql.gz" for name in titles()} <= {path.name for path in SAVES}


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_a_kept_save_opens_exactly_as_it_was_left(path, tmp_path):
    lobby, opening = restored(path, tmp_path), set()
    for summary in lobby.summaries():
        kept = lobby.store.read(summary.id)
        game = kept.game
        assert (game.turn, tuple(game.questions)) == (summary.turn, summary.waiting)
        assert not any(chair.notice for chair in kept.chairs.values())
        opening.add(game.view(game.question.seat).can_imagine)
        assert finish(game).result
    assert opening == {True, False}


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_a_kept_save_survives_a_rule_that_now_rolls_one_more_die(path, tmp_path, monkeypatch):
    lobby = restored(path, tmp_path)
    title = title_of(lobby.summaries()[0].scenario)

    async def step(umpire):
        umpire.dice.read((1, 2), "a new roll")
        await title.rules.step(umpire)

    corrected = replace(title, rules=replace(title.rules, step=step))
    before = {summary.id: lobby.store.read(summary.id).game for summary in lobby.summaries()}
    monkeypatch.setattr(stored, "title_of", lambda _: corrected)
    notices = set()
    for game_id, old in before.items():
        table = lobby.table(game_id)
        past = old.checkpoint.events
        assert table.stored.game.truth().events[: len(past)] == past
        notices |= {chair.notice for chair in table.chairs.values()}
        assert table.stored.questions and Lobby(tmp_path).table(game_id).stored.questions
    assert RULES_CHANGED in notices

"""Games stored by every format version open whole, and play on to a result."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from searoom.catalog import titles
from searoom.table import Lobby, database
from searoom.table.store import FORMAT
from tests.conformance.harness import finish

SAVES = sorted((Path(__file__).parent / "saves").glob("*.sql.gz"))


def test_every_game_has_a_save_in_the_current_format():
    assert {f"{name}-format-{FORMAT}.sql.gz" for name in titles()} <= {path.name for path in SAVES}


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_a_kept_save_opens_exactly_as_it_was_left(path, tmp_path):
    with closing(sqlite3.connect(tmp_path / database.FILE)) as db:
        db.executescript(gzip.decompress(path.read_bytes()).decode())
    lobby, opening = Lobby(tmp_path), set()
    for summary in lobby.summaries():
        stored = lobby.store.read(summary.id)
        game = stored.game
        assert (game.turn, tuple(game.questions)) == (summary.turn, summary.waiting)
        assert not any(chair.notice for chair in stored.chairs.values())
        opening.add(game.view(game.question.seat).can_imagine)
        assert finish(game).result
    assert opening == {True, False}

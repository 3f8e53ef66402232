"""Stores unfinished games as a test fixture. Run it once for each new format version:

python -m tools.keep_saves
"""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import searoom
from searoom.catalog import titles
from searoom.table import Lobby, database
from searoom.table.store import FORMAT

SAVES = Path(__file__).parent.parent / "tests" / "table" / "saves"
ANSWERS = 60


def store_games(lobby: Lobby, scenario: str) -> None:
    """One game left between steps, and one in the middle of a step."""
    for between_steps in (True, False):
        game_id, (seat,) = lobby.create(scenario, ["human", "captain"], seed=1)
        table, captain, given = lobby.table(game_id), searoom.player("captain", 1), 0
        table.ask_about(seat, [topic.name for topic in table.staff.topics])
        while question := (view := table.view(seat)).question:
            if given >= ANSWERS and view.can_imagine == between_steps:
                break
            table.answer(seat, question.id, [captain.choose(view)])
            given += 1


def main() -> None:
    for title in titles().values():
        path = SAVES / f"{title.name}-format-{FORMAT}.sql.gz"
        if path.exists():
            continue
        with TemporaryDirectory() as folder:
            lobby = Lobby(Path(folder))
            store_games(lobby, title.scenarios(None)[-1].id)
            lobby.store.close()
            with closing(sqlite3.connect(Path(folder, database.FILE))) as db:
                path.write_bytes(gzip.compress("\n".join(db.iterdump()).encode(), mtime=0))


if __name__ == "__main__":
    main()

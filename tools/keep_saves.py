"""Stores unfinished games as a test fixture. Run it once for each new format version:

python -m tools.keep_saves
"""

import gzip
import sqlite3
from contextlib import closing
from functools import partial
from itertools import product
from operator import attrgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import searoom
from searoom.catalog import titles
from searoom.table import Lobby, Table, company, database
from searoom.table.store import FORMAT
from tests.table.kit import play, play_to_turn, sit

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


def store_duels(lobby: Lobby, scenario: str) -> None:
    """Two games between people, with some chat: one left between steps, and one in a combat."""
    for fighting in (False, True):
        table = sit(lobby, scenario)
        for seat in table.chairs:
            table.ask_about(seat, [topic.name for topic in table.staff.topics])
            company.say(table, seat, "Good hunting.")
        play_to_turn(table, 2)
        view = play(table, partial(is_in_combat, table) if fighting else attrgetter("can_imagine"))
        assert view.question


def is_in_combat(table: Table, view: searoom.View[Any]) -> bool:
    scene = table.scene(view.seat)
    reacting = scene.table and view.question and view.question.kind.endswith("attack")
    return bool(reacting or (scene.tray and not view.can_imagine))


def main() -> None:
    kinds = {"": store_games, "-people": store_duels}
    for title, (suffix, store) in product(titles().values(), kinds.items()):
        path = SAVES / f"{title.name}-format-{FORMAT}{suffix}.sql.gz"
        if path.exists():
            continue
        with TemporaryDirectory() as folder:
            lobby = Lobby(Path(folder))
            store(lobby, title.scenarios(None)[-1].id)
            lobby.store.close()
            with closing(sqlite3.connect(Path(folder, database.FILE))) as db:
                path.write_bytes(gzip.compress("\n".join(db.iterdump()).encode(), mtime=0))


if __name__ == "__main__":
    main()

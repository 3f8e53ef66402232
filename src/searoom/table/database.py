"""The SQLite file in a data folder: opening it, bringing it up to date and copying it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DatabaseError

from searoom.table.errors import Unreadable

FILE = "searoom.sqlite3"


def open_database(folder: Path) -> Engine:
    path = folder / FILE
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds every secret.
    except OSError as error:
        raise Unreadable(f"Cannot keep games in {folder}: {error.strerror}.") from None
    engine = create_engine(URL.create("sqlite", database=str(path)))
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    config = Config()
    config.set_main_option("script_location", "searoom.table:migrations")
    try:
        with engine.begin() as config.attributes["connection"]:
            command.upgrade(config, "head")
    except DatabaseError as error:
        raise Unreadable(f"Cannot open {path}: {error.orig}.") from None
    except CommandError:
        raise Unreadable(f"{path} was written by a newer searoom; upgrade to open it.") from None
    return engine


def _configure(connection: Any, _: object) -> None:
    connection.isolation_level = None  # So that `_begin` covers reads and migrations too.
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def back_up(folder: Path, copy: Path) -> None:
    """The copy holds one moment, whatever is being written."""
    if not (path := folder / FILE).is_file():
        raise Unreadable(f"There are no stored games in {folder}.")
    try:
        copy.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise Unreadable(f"Cannot make {copy}: {error.strerror}.") from None
    try:
        with closing(sqlite3.connect(path)) as db:
            db.execute("VACUUM INTO ?", [str(copy)])
    except sqlite3.Error as error:
        copy.unlink()
        raise Unreadable(f"Cannot copy {path}: {error}.") from None

"""The database's tables. A change here needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
)

metadata = MetaData()

components = Table(
    "components",  # The data that games were started with, as JSON, kept once for each version.
    metadata,
    Column("digest", String, primary_key=True),
    Column("json", LargeBinary, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", String, primary_key=True),
    Column("format", Integer, nullable=False),
    Column("scenario", String, nullable=False),
    Column("components", String, ForeignKey("components.digest"), nullable=False),
    Column("revision", Integer, nullable=False),
    Column("updated", Float, nullable=False, index=True),
    Column("summary", LargeBinary, nullable=False),  # Open facts, for the list of games.
    Column("chairs", LargeBinary, nullable=False),
    Column("saved", LargeBinary, nullable=False),  # The last checkpoint and the tape since.
    Column("events", LargeBinary, nullable=False),  # Those since the last checkpoint.
    Column("minutes", LargeBinary, nullable=False),
)

steps = Table(
    "steps",
    metadata,
    Column("game", String, ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("tape", LargeBinary, nullable=False),
    Column("events", LargeBinary, nullable=False),
    Column("whole", Boolean, nullable=False),  # Whether `state` is whole or a list of changes.
    Column("state", LargeBinary, nullable=False),
)

"""A game with people at it: seats, standing orders, undo and storage."""

from searoom.table.errors import Forbidden, Full, NoSuchGame, Stale, Unreadable
from searoom.table.lobby import Lobby
from searoom.table.table import Table

__all__ = ["Forbidden", "Full", "Lobby", "NoSuchGame", "Stale", "Table", "Unreadable"]

"""Component data: loading, checking, and a user's pack laid over the built-in files."""

from searoom.packs.folders import Folders
from searoom.packs.parts import Name, Piece, SeatName, Setting, Source, Summary, opponents, require

__all__ = [
    "Folders",
    "Name",
    "Piece",
    "SeatName",
    "Setting",
    "Source",
    "Summary",
    "opponents",
    "require",
]

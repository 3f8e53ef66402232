"""Component data: loading, checking, and a user's pack laid over the built-in files."""

from searoom.packs.folders import Folders, Source, Summary

__all__ = ["Folders", "Source", "Summary"]

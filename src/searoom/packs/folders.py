"""Reads a game's data files, letting a pack's files overlay them. Nothing is executed."""

from functools import lru_cache
from pathlib import Path
from typing import Literal, TypeAlias, TypeVar

import msgspec

from searoom.engine import BadInput, Record

T = TypeVar("T")

Source: TypeAlias = Literal["rulebook", "public", "estimated", "mine"]
"""Where a value comes from."""

LARGEST_FILE = 1_000_000


class Summary(Record, frozen=True):
    """One rulebook case in our own words, with our ruling where the book is unclear."""

    title: str
    text: str
    ruling: str = ""


class Folders:
    """A game's built-in data folder, under the folder of the same game in a pack."""

    def __init__(self, built_in: Path, game: str, pack: Path | None = None) -> None:
        self._folders = [built_in] if pack is None else [built_in, pack / game]

    def table(self, name: str, row: type[T]) -> dict[str, T]:
        """The entries of a file by key. A pack's entries replace or add to the built-in ones."""
        rows: dict[str, T] = {}
        for folder in self._folders:
            if (path := folder / f"{name}.toml").is_file():
                for key, entry in _read(path).items():
                    rows[key] = _checked(entry, row, f"{path}, {key!r}")
        return rows

    def documents(self, name: str) -> dict[str, Path]:
        """The files of a subfolder by lower-case stem. A pack's replace the built-in ones."""
        paths = (path for folder in self._folders for path in sorted(folder.glob(f"{name}/*")))
        return {path.stem.lower(): path for path in paths if path.suffix.lower() == ".toml"}

    def document(self, path: Path, kind: type[T]) -> T:
        return _checked(_read(path), kind, str(path))


def _read(path: Path) -> dict[str, object]:
    if path.stat().st_size > LARGEST_FILE:
        raise BadInput(f"{path} is larger than the limit of {LARGEST_FILE:,} bytes.")
    try:
        return _parse(path.read_text(encoding="utf-8-sig"))
    except (UnicodeDecodeError, msgspec.DecodeError) as error:
        raise BadInput(f"{path} is not TOML in UTF-8: {error}") from None


@lru_cache(maxsize=64)
def _parse(text: str) -> dict[str, object]:
    return msgspec.toml.decode(text, type=dict[str, object])


def _checked(entry: object, kind: type[T], where: str) -> T:
    try:
        return msgspec.convert(entry, kind)
    except msgspec.ValidationError as error:
        raise BadInput(f"{where}: {error}") from None

"""Reads a game's data files, letting a pack's files overlay them. Nothing is executed."""

import csv
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import get_args
from unicodedata import normalize

import msgspec
from msgspec.structs import fields

from searoom.engine import BadInput, unknown
from searoom.packs.spelling import respelt

LARGEST_FILE = 1_000_000


class Folders:
    """A game's built-in data folder, under the folder of the same game in a pack."""

    def __init__(self, built_in: Path, game: str, pack: Path | None = None) -> None:
        self._game = game
        self._folders = [built_in] if pack is None else [built_in, pack / game]

    def table[T](self, name: str, row: type[T]) -> dict[str, T]:
        """The entries of a file by key. A pack's entries replace or add to the built-in ones."""
        rows: dict[str, T] = {}
        for folder in self._folders:
            if (path := folder / f"{name}.toml").is_file():
                for key, entry in _read(path).items():
                    rows[key] = _checked(entry, row, f"{path}, {key!r}")
        return rows

    def whole[T](self, name: str, kind: type[T]) -> T:
        """A file as one record. A pack's fields replace the built-in ones."""
        paths = [path for folder in self._folders if (path := folder / f"{name}.toml").is_file()]
        merged = {key: value for path in paths for key, value in _read(path).items()}
        return _checked(merged, kind, str(paths[-1]))

    def rows[T](self, name: str, row: type[T]) -> tuple[T, ...]:
        """A built-in CSV file, as array-like records. An empty cell is `None` or ""."""
        with (self._folders[0] / f"{name}.csv").open(encoding="utf-8", newline="") as file:
            _, *rows = csv.reader(file)
        nullable = [type(None) in get_args(field.type) for field in fields(row)]  # type: ignore[arg-type]
        cells = [
            [None if n and not c else c for c, n in zip(r, nullable, strict=True)] for r in rows
        ]
        return tuple(msgspec.convert(each, row, strict=False) for each in cells)

    def scenarios[T](self, kind: type[T]) -> dict[str, T]:
        """By number. A pack's replace the built-in ones of the same name."""
        return {number: self.scenario(number, kind) for number in self._scenario_files}

    def scenario[T](self, number: str, kind: type[T]) -> T:
        if (path := self._scenario_files.get(number)) is None:
            ids = (f"{self._game}/{known}" for known in self._scenario_files)
            raise unknown("scenario", f"{self._game}/{number}", ids)
        return _checked(_read(path), kind, str(path))

    @cached_property
    def _scenario_files(self) -> dict[str, Path]:
        folders = (sorted(folder.glob("scenarios/*"), key=_in_order) for folder in self._folders)
        paths = (path for folder in folders for path in folder)
        return {path.stem.lower(): path for path in paths if path.suffix.lower() == ".toml"}


def _in_order(path: Path) -> str:
    """Puts 2 before 10."""
    return path.stem.zfill(9) if path.stem.isdecimal() else path.name


def _read(path: Path) -> dict[str, object]:
    if path.stat().st_size > LARGEST_FILE:
        raise BadInput(f"{path} is larger than the limit of {LARGEST_FILE:,} bytes.")
    try:
        return _parse(path.read_text(encoding="utf-8-sig"))
    except (UnicodeDecodeError, msgspec.DecodeError) as error:
        raise BadInput(f"{path} is not TOML in UTF-8: {error}") from None


@lru_cache(maxsize=64)
def _parse(text: str) -> dict[str, object]:
    return msgspec.toml.decode(normalize("NFC", text), type=dict[str, object])


def _checked[T](entry: object, kind: type[T], where: str) -> T:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(entry, kind)
    try:
        return msgspec.convert(respelt(entry, msgspec.inspect.type_info(kind)), kind)
    except msgspec.ValidationError as error:
        raise BadInput(f"{where}: {error}") from None

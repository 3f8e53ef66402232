"""Gathers the data that one scenario uses, so that a stored game can keep its own copy."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from searoom.engine import BadInput, Record
from searoom.games.harpoon.data.cards import Aircraft, Ship, check_card
from searoom.games.harpoon.data.scenario import Navy, Scenario
from searoom.packs import Folders, Summary, require

GAME = "harpoon"
FOLDER = Path(__file__).parent
LONGEST_NAME = 60
RESERVED = ("done", "alone", "hold fire", "missiles", "aircraft", "*")
"""Words that stand beside names in options and events."""


class Cell(Record, frozen=True, array_like=True):
    hex: str
    terrain: Literal["sea", "land"]
    ice: Literal["none", "seasonal", "shelf"]
    neutral: bool
    blocked: str
    """Its land hexsides, numbered clockwise from 0 at the top."""


class Place(Record, frozen=True):
    hex: str
    base: Navy | None = None
    """Whose air base it is."""


class Data(Record, frozen=True):
    """Every card, hex and rule piece that one game uses."""

    number: str
    scenario: Scenario
    ships: dict[str, Ship]
    aircraft: dict[str, Aircraft]
    places: dict[str, Place]
    cells: tuple[Cell, ...]


def scenarios(pack: Path | None = None) -> dict[str, Scenario]:
    return Folders(FOLDER, GAME, pack).scenarios(Scenario)


def file_of(number: str) -> str:
    """A scenario's file, as errors name it."""
    return f"{GAME}/scenarios/{number}.toml"


def load(number: str, options: Mapping[str, Any], pack: Path | None = None) -> Data:
    folders, where = Folders(FOLDER, GAME, pack), file_of(number)
    scenario = folders.scenario(number, Scenario)
    for side in scenario.sides:
        if not side.groups and not any(side.air.values()):
            raise BadInput(f"{where}: {side.seat} has no groups and no aircraft.")
    classes = [name for side in scenario.sides for group in side.groups for name in group.ships]
    types = [name for side in scenario.sides for based in side.air.values() for name in based]
    ships, aircraft = _cards(folders, "ships", Ship), _cards(folders, "aircraft", Aircraft)
    require("ship", classes, ships, where)
    require("aircraft", types, aircraft, where)
    return Data(
        number,
        scenario,
        {name: ships[name] for name in classes},
        {name: aircraft[name] for name in types},
        _places(folders),
        cells(),
    )


def _entries[T](folders: Folders, table: str, kind: type[T]) -> Iterator[tuple[str, T, str]]:
    """Each with its name, and where it is."""
    for name, entry in folders.table(table, kind).items():
        where = f"{GAME}/{table}.toml, {name[:LONGEST_NAME]!r}"
        if not name.strip() or len(name) > LONGEST_NAME:
            raise BadInput(f"{where}: a name must have 1 to {LONGEST_NAME} characters.")
        if name in RESERVED:
            raise BadInput(f"{where}: the rules use that word, so choose another name.")
        yield name, entry, where


def _cards[T: Ship | Aircraft](folders: Folders, table: str, kind: type[T]) -> dict[str, T]:
    cards = {}
    for name, card, where in _entries(folders, table, kind):
        check_card(card, where)
        cards[name] = card
    return cards


def _places(folders: Folders) -> dict[str, Place]:
    places, spelt, neutral = {}, dict[str, str](), {cell.hex: cell.neutral for cell in cells()}
    for name, place, where in _entries(folders, "places", Place):
        if place.hex not in neutral:
            first, last = min(neutral), max(neutral)
            raise BadInput(f"{where}: {place.hex[:20]!r} is not a hex from {first} to {last}.")
        if place.base and neutral[place.hex]:
            raise BadInput(f"{where}: a base cannot be in neutral airspace.")
        if name in neutral or "+" in name or "to" in name.casefold().split():
            raise BadInput(f'{where}: a name cannot be a hex, or hold "+" or the word "to".')
        if (other := spelt.setdefault(name.casefold(), name)) != name:
            raise BadInput(f"{where}: to replace {other!r}, spell it the same way.")
        places[name] = place
    return places


@cache
def cells() -> tuple[Cell, ...]:
    return Folders(FOLDER, GAME).rows("map", Cell)


@cache
def summaries() -> dict[str, Summary]:
    return Folders(FOLDER, GAME).table("summaries", Summary)

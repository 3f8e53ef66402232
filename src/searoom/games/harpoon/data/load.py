"""Gathers the data that one scenario uses, so that a stored game can keep its own copy."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from searoom.engine import Record
from searoom.games.harpoon.data.cards import Aircraft, Ship
from searoom.games.harpoon.data.scenario import Navy, Scenario
from searoom.packs import Folders, Summary, require

GAME = "harpoon"
FOLDER = Path(__file__).parent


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


def load(number: str, options: Mapping[str, Any], pack: Path | None = None) -> Data:
    folders = Folders(FOLDER, GAME, pack)
    return gather(number, folders.scenario(number, Scenario), folders)


def gather(number: str, scenario: Scenario, folders: Folders) -> Data:
    ships, aircraft = folders.table("ships", Ship), folders.table("aircraft", Aircraft)
    classes = [name for side in scenario.sides for group in side.groups for name in group.ships]
    types = [name for side in scenario.sides for based in side.air.values() for name in based]
    require("ship", classes, ships, f"{GAME}/{number}")
    require("aircraft", types, aircraft, f"{GAME}/{number}")
    return Data(
        number,
        scenario,
        {name: ships[name] for name in classes},
        {name: aircraft[name] for name in types},
        folders.table("places", Place),
        cells(),
    )


@cache
def cells() -> tuple[Cell, ...]:
    return Folders(FOLDER, GAME).rows("map", Cell)


@cache
def summaries() -> dict[str, Summary]:
    return Folders(FOLDER, GAME).table("summaries", Summary)

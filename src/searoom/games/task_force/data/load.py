"""Gathers the data that one scenario uses, so that a stored game can keep its own copy."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from searoom.engine import Record
from searoom.games.task_force.data.counters import CounterEntry, MissileEntry
from searoom.games.task_force.data.scenario import Scenario
from searoom.packs import Folders, Source, Summary, require

GAME = "task-force"
FOLDER = Path(__file__).parent


class Cell(Record, frozen=True, array_like=True):
    """One hex of a map."""

    q: int
    r: int
    megahex: int
    letter: Literal["A", "B", "C", "D", "E", "F", "G"]
    terrain: Literal["deep", "shallow", "land"]
    coast: bool
    blocked: str
    """The directions, B to G, in which land closes its sides."""


class MapEntry(Record, frozen=True):
    name: str
    source: Source


class Data(Record, frozen=True):
    """Every printed value, chart and rule piece that one game uses."""

    number: str
    scenario: Scenario
    counters: dict[str, CounterEntry]
    missiles: dict[str, MissileEntry]
    points: dict[str, int]
    cells: tuple[Cell, ...]


def scenarios(pack: Path | None = None) -> dict[str, Scenario]:
    return Folders(FOLDER, GAME, pack).scenarios(Scenario)


def load(number: str, options: Mapping[str, Any] = {}, pack: Path | None = None) -> Data:
    folders = Folders(FOLDER, GAME, pack)
    scenario, counters = folders.scenario(number, Scenario), folders.table("counters", CounterEntry)
    used = [ship.counter for side in scenario.sides for f in side.forces for ship in f.ships]
    require("counter", used, counters, f"{GAME}/{number}")
    require("map", [scenario.map], maps(), f"{GAME}/{number}")
    return Data(
        number,
        scenario,
        {name: counters[name] for name in used},
        folders.table("missiles", MissileEntry),
        folders.table("points", int),
        cells(scenario.map),
    )


@cache
def maps() -> dict[str, MapEntry]:
    return Folders(FOLDER, GAME).table("maps", MapEntry)


@cache
def cells(letter: str) -> tuple[Cell, ...]:
    return Folders(FOLDER, GAME).rows(f"maps/{letter}", Cell)


@cache
def summaries() -> dict[str, Summary]:
    return Folders(FOLDER, GAME).table("summaries", Summary)

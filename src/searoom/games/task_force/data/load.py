"""Gathers the data that one scenario uses, so that a stored game can keep its own copy."""

import csv
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from searoom.engine import BadInput, Record, unknown
from searoom.games.task_force.data.counters import CounterEntry, MissileEntry
from searoom.games.task_force.data.scenario import Scenario
from searoom.packs import Folders, Source, Summary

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
    folders = Folders(FOLDER, GAME, pack)
    return {
        number: folders.document(path, Scenario)
        for number, path in folders.documents("scenarios").items()
    }


def load(number: str, pack: Path | None = None) -> Data:
    folders = Folders(FOLDER, GAME, pack)
    paths = folders.documents("scenarios")
    if number not in paths:
        raise unknown("scenario", f"{GAME}/{number}", (f"{GAME}/{known}" for known in paths))
    scenario = folders.document(paths[number], Scenario)
    counters = folders.table("counters", CounterEntry)
    used = [ship.counter for side in scenario.sides for f in side.forces for ship in f.ships]
    for what, names, valid in (("counter", used, counters), ("map", [scenario.map], maps())):
        for name in names:
            if name not in valid:
                raise BadInput(f"{paths[number]}: {unknown(what, name, valid)}")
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
    with (FOLDER / "maps" / f"{letter}.csv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return msgspec.convert(rows, tuple[Cell, ...], strict=False)


@cache
def summaries() -> dict[str, Summary]:
    return Folders(FOLDER, GAME).table("summaries", Summary)

"""Gathers the data that one scenario uses, so that a stored game can keep its own copy."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from msgspec.structs import replace

from searoom.engine import Record
from searoom.games.task_force.data import drill
from searoom.games.task_force.data.aircraft import AircraftEntry
from searoom.games.task_force.data.counters import CounterEntry, MissileEntry
from searoom.games.task_force.data.options import OPTIONS
from searoom.games.task_force.data.scenario import Force, Listed, Scenario
from searoom.packs import Folders, Setting, Source, Summary, require

GAME = "task-force"
FOLDER = Path(__file__).parent
AEGIS = ("US Sims", "US Cone")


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
    airfields: dict[str, str]
    second_coasts: dict[str, str]


class Data(Record, frozen=True):
    """Every printed value, chart and rule piece that one game uses."""

    number: str
    scenario: Scenario
    counters: dict[str, CounterEntry]
    missiles: dict[str, MissileEntry]
    points: dict[str, int]
    cells: tuple[Cell, ...]
    map: MapEntry
    aircraft: dict[str, AircraftEntry]
    options: tuple[str, ...] = ()
    """The optional rules in play."""


def scenarios(pack: Path | None = None) -> dict[str, Scenario]:
    return Folders(FOLDER, GAME, pack).scenarios(Scenario)


def drill_settings(pack: Path | None = None) -> tuple[Setting, ...]:
    folders = Folders(FOLDER, GAME, pack)
    counters = folders.table("counters", CounterEntry)
    return drill.settings(counters, folders.table("aircraft", AircraftEntry))


def load(number: str, options: Mapping[str, Any] = {}, pack: Path | None = None) -> Data:
    folders, where = Folders(FOLDER, GAME, pack), f"{GAME}/{number}"
    counters = folders.table("counters", CounterEntry)
    aircraft = folders.table("aircraft", AircraftEntry)
    if number == drill.NUMBER:
        defaults = {setting.name: setting.default for setting in drill_settings(pack)}
        scenario = drill.scenario({**defaults, **options}, counters, aircraft)
    else:
        scenario = folders.scenario(number, Scenario)
    require("counter", (ship.counter for ship in _ships(scenario)), counters, where)
    require("map", [scenario.map], maps(), where)
    chart, hexes = maps()[scenario.map], cells(scenario.map)
    if scenario.open_sea:
        chart = replace(chart, name="Open ocean", second_coasts={})
        hexes = tuple(replace(cell, terrain="deep", coast=False, blocked="") for cell in hexes)
    scenario = _filled_in(scenario, hexes, counters, aegis=bool(options.get("aegis")))
    return Data(
        number,
        scenario,
        {ship.counter: counters[ship.counter] for ship in _ships(scenario)},
        folders.table("missiles", MissileEntry),
        folders.table("points", int),
        hexes,
        chart,
        aircraft,
        tuple(name for name in OPTIONS if options.get(name)),
    )


def _ships(scenario: Scenario) -> list[Listed]:
    return [ship for side in scenario.sides for force in side.forces for ship in force.ships]


def _filled_in(
    scenario: Scenario, hexes: tuple[Cell, ...], counters: dict[str, CounterEntry], aegis: bool
) -> Scenario:
    """Gives every force its megahexes. 32.5: Aegis cruisers replace the first two US ones."""
    listed = _ships(scenario)
    cruisers = [
        s for s in listed if s.counter.startswith("US ") and counters[s.counter].type == "CG"
    ]
    spare = [key for key in AEGIS if aegis and all(ship.counter != key for ship in listed)]
    cruisers = [ship for ship in cruisers if ship.counter not in AEGIS]
    swaps = {s: Listed(key, "", s.multiplier) for s, key in zip(cruisers, spare, strict=False)}

    def filled(force: Force) -> Force:
        barred = ("land", "shallow") if force.deep else ("land",)
        wet = sorted({cell.megahex for cell in hexes if cell.terrain not in barred})
        area = tuple(number for number in force.area or wet if number not in force.avoid)
        return replace(force, area=area, ships=tuple(swaps.get(s, s) for s in force.ships))

    sides = (replace(side, forces=tuple(map(filled, side.forces))) for side in scenario.sides)
    return replace(scenario, sides=tuple(sides))


@cache
def maps() -> dict[str, MapEntry]:
    return Folders(FOLDER, GAME).table("maps", MapEntry)


@cache
def cells(letter: str) -> tuple[Cell, ...]:
    return Folders(FOLDER, GAME).rows(f"maps/{letter}", Cell)


@cache
def summaries() -> dict[str, Summary]:
    return Folders(FOLDER, GAME).table("summaries", Summary)

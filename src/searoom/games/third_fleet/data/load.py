"""Gathers the data that one scenario uses, so that a stored game can keep its own copy."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from msgspec.structs import asdict, replace

from searoom.engine import BadInput, Record
from searoom.games.third_fleet.data import options as optional
from searoom.games.third_fleet.data import soundness
from searoom.games.third_fleet.data.charts import Charts
from searoom.games.third_fleet.data.counters import Aircraft, Vessel
from searoom.games.third_fleet.data.entries import Proofreader, entry, with_wings_spelt
from searoom.games.third_fleet.data.maps import Cell, Places
from searoom.games.third_fleet.data.scenario import Scenario
from searoom.packs import Folders, Summary

GAME = "third-fleet"
FOLDER = Path(__file__).parent


class Data(Record, frozen=True):
    """Every counter, chart, hex and rule piece that one game uses."""

    number: str
    scenario: Scenario
    vessels: dict[str, Vessel]
    aircraft: dict[str, Aircraft]
    charts: Charts
    places: Places
    cells: tuple[Cell, ...]
    options: tuple[str, ...] = ()
    season: Literal["equinox", "winter", "summer"] = "equinox"


def scenarios(pack: Path | None = None) -> dict[str, Scenario]:
    """The basic game's come first."""
    found = Folders(FOLDER, GAME, pack).scenarios(Scenario)
    return dict(sorted(found.items(), key=lambda item: item[1].advanced))


def file_of(number: str) -> str:
    """A scenario's file, as errors name it."""
    return f"{GAME}/scenarios/{number}.toml"


def load(number: str, options: Mapping[str, Any], pack: Path | None = None) -> Data:
    """Every name in it is known and properly spelt."""
    folders = Folders(FOLDER, GAME, pack)
    scenario = folders.scenario(number, Scenario)
    vessels, aircraft = _counters(folders)
    charts, places = folders.whole("charts", Charts), _places(folders, scenario.map)
    soundness.check_charts(charts, scenario.map, places.zones, f"{GAME}/charts.toml")
    spots = [*dict(places.named()), *(cell.hex for cell in cells(scenario.map))]
    scenario = Proofreader(vessels, aircraft, spots, file_of(number)).read(scenario)
    forces = [force for side in scenario.sides for force in side.forces]
    kinds = [entry(text).kind for force in forces for text in force.units]
    vessels = {kind: vessels[kind] for kind in kinds if kind in vessels}
    flown = [kind for kind in kinds if kind not in vessels]
    flown += [kind for force in forces for kind in force.aboard.values()]
    flown += [kind for card in vessels.values() for wing in card.wings.values() for kind in wing]
    aircraft = {kind: aircraft[kind] for kind in flown}
    chosen = _chosen(scenario, options)
    return Data(number, scenario, vessels, aircraft, charts, places, cells(scenario.map), *chosen)


def _counters(folders: Folders) -> tuple[dict[str, Vessel], dict[str, Aircraft]]:
    vessels, aircraft = folders.table("vessels", Vessel), folders.table("aircraft", Aircraft)
    soundness.check_counters(vessels, aircraft, GAME)
    for kind, card in vessels.items():
        vessels[kind] = with_wings_spelt(card, aircraft, f"{GAME}/vessels.toml, {kind!r}")
    return vessels, aircraft


def _places(folders: Folders, name: str) -> Places:
    """A pack's entries replace or add to the built-in ones."""
    file = f"maps/{name}/places"
    built_in, packed = Folders(FOLDER, GAME).whole(file, Places), folders.whole(file, Places)
    tables = {key: table for key, table in asdict(built_in).items() if isinstance(table, dict)}
    places = replace(packed, **{key: table | getattr(packed, key) for key, table in tables.items()})
    soundness.check_places(places, cells(name), f"{GAME}/{file}.toml")
    return places


def _chosen(scenario: Scenario, options: Mapping[str, Any]) -> tuple[tuple[str, ...], Any]:
    """The switches that are on, and the season."""
    settings = optional.settings(scenario)
    chosen = {each.name: options.get(each.name, each.default) for each in settings}
    switches = tuple([name for name in optional.SWITCHES if chosen.get(name)])
    for name in switches:
        if name in optional.NEED_LOGISTICS and "logistics" not in switches:
            raise BadInput(f"The option {name!r} needs 'logistics', which is off.")
    return switches, chosen.get("season", "equinox")


@cache
def cells(name: str) -> tuple[Cell, ...]:
    return Folders(FOLDER, GAME).rows(f"maps/{name}/map", Cell)


@cache
def summaries() -> dict[str, Summary]:
    return Folders(FOLDER, GAME).table("summaries", Summary)

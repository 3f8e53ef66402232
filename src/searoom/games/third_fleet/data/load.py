"""Gathers the data that one scenario uses, so that a stored game can keep its own copy."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from searoom.engine import BadInput, Record
from searoom.games.third_fleet.data import options as optional
from searoom.games.third_fleet.data.charts import Charts
from searoom.games.third_fleet.data.counters import Aircraft, Nation, Vessel
from searoom.games.third_fleet.data.maps import Cell, Places
from searoom.games.third_fleet.data.scenario import Scenario
from searoom.packs import Folders, Summary, require

GAME = "third-fleet"
FOLDER = Path(__file__).parent
_ENTRY = re.compile(rf"(?:(\d{{1,2}}) )?(.+?)(?: ({'|'.join(get_args(Nation.__value__))}))?", re.S)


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


class Entry(NamedTuple):
    """One item of a scenario's force."""

    number: int
    kind: str
    nation: str
    """It is "" for the class's first."""


def entry(text: str) -> Entry:
    match = _ENTRY.fullmatch(text)
    assert match
    return Entry(int(match[1] or 1), match[2], match[3] or "")


def scenarios(pack: Path | None = None) -> dict[str, Scenario]:
    """The basic game's come first."""
    found = Folders(FOLDER, GAME, pack).scenarios(Scenario)
    return dict(sorted(found.items(), key=lambda item: item[1].advanced))


def file_of(number: str) -> str:
    """A scenario's file, as errors name it."""
    return f"{GAME}/scenarios/{number}.toml"


def load(number: str, options: Mapping[str, Any], pack: Path | None = None) -> Data:
    folders, where = Folders(FOLDER, GAME, pack), file_of(number)
    scenario = folders.scenario(number, Scenario)
    vessels, aircraft = folders.table("vessels", Vessel), folders.table("aircraft", Aircraft)
    forces = [force for side in scenario.sides for force in side.forces]
    kinds = [entry(text).kind for force in forces for text in force.units]
    require("class", kinds, [*vessels, *aircraft], where)
    vessels = {kind: vessels[kind] for kind in kinds if kind in vessels}
    flown = [kind for kind in kinds if kind not in vessels]
    flown += [kind for force in forces for kind in force.aboard.values()]
    flown += [kind for card in vessels.values() for wing in card.wings.values() for kind in wing]
    require("aircraft", flown, aircraft, where)
    chosen = {
        each.name: options.get(each.name, each.default) for each in optional.settings(scenario)
    }
    switches = tuple([name for name in optional.SWITCHES if chosen.get(name)])
    for name in switches:
        if name in optional.NEED_LOGISTICS and "logistics" not in switches:
            raise BadInput(f"The option {name!r} needs 'logistics', which is off.")
    return Data(
        number,
        scenario,
        vessels,
        {kind: aircraft[kind] for kind in flown},
        folders.whole("charts", Charts),
        folders.whole(f"maps/{scenario.map}/places", Places),
        cells(scenario.map),
        switches,
        chosen.get("season", "equinox"),
    )


@cache
def cells(name: str) -> tuple[Cell, ...]:
    return Folders(FOLDER, GAME).rows(f"maps/{name}/map", Cell)


@cache
def summaries() -> dict[str, Summary]:
    return Folders(FOLDER, GAME).table("summaries", Summary)

"""Gathers the data that one scenario uses, so that a stored game can keep its own copy."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from searoom.engine import Record, Seat
from searoom.games.attack_sub.data.cards import Card, ShipEntry
from searoom.games.attack_sub.data.scenario import Scenario
from searoom.packs import Folders, Summary, require

GAME = "attack-sub"
FOLDER = Path(__file__).parent
TRANSPORT = "Transport"
CUT = "cut"


class Data(Record, frozen=True):
    """Every card and rule piece that one game uses."""

    number: str
    scenario: Scenario
    ships: dict[str, ShipEntry]
    deck: tuple[Card, ...]
    first: Seat | None = None
    """Who moves first, if it is not left to the cut."""


def scenarios(pack: Path | None = None) -> dict[str, Scenario]:
    return Folders(FOLDER, GAME, pack).scenarios(Scenario)


def load(number: str, options: Mapping[str, Any], pack: Path | None = None) -> Data:
    folders = Folders(FOLDER, GAME, pack)
    scenario, ships = folders.scenario(number, Scenario), folders.table("ships", ShipEntry)
    used = [ship for side in scenario.sides for ship in side.ships + side.reinforcements]
    used += [TRANSPORT for side in scenario.sides if side.transports]
    require("ship", used, ships, f"{GAME}/{number}")
    first = options.get("first", CUT)
    return Data(
        number, scenario, {n: ships[n] for n in used}, deck(), None if first == CUT else first
    )


@cache
def deck() -> tuple[Card, ...]:
    """The whole deck is model-estimated: no list of the printed cards is known."""
    return Folders(FOLDER, GAME).rows("deck", Card)


@cache
def summaries() -> dict[str, Summary]:
    return Folders(FOLDER, GAME).table("summaries", Summary)

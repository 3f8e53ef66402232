"""Task Force (SPI, 1981): the Basic Game."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from searoom.catalog import Presenter, ScenarioInfo, Staff, Title
from searoom.engine import unknown
from searoom.games.task_force.data import load
from searoom.games.task_force.events import is_news
from searoom.games.task_force.rules import RULES
from searoom.games.task_force.rules.actions import SCUTTLE

if TYPE_CHECKING:
    from searoom.catalog.procedures import Procedure


def _scenarios(pack: Path | None) -> list[ScenarioInfo]:
    return [
        ScenarioInfo(
            f"{load.GAME}/{number}",
            scenario.title,
            scenario.level,
            scenario.turns,
            scenario.story,
            {side.seat: side.name for side in scenario.sides},
        )
        for number, scenario in load.scenarios(pack).items()
    ]


def _load(number: str, options: Mapping[str, object], pack: Path | None) -> load.Data:
    for name in options:
        raise unknown("option", name, ())
    return load.load(number, pack)


def _staff() -> Staff:
    from searoom.games.task_force.staff import STAFF

    return STAFF


def _presenter() -> Presenter:
    from searoom.games.task_force.scene import PRESENTER

    return PRESENTER


def _procedures() -> Mapping[str, type[Procedure]]:
    from searoom.games.task_force.odds import PROCEDURES

    return PROCEDURES


TITLE = Title(
    name=load.GAME,
    label="Task Force",
    blurb="Hidden fleets, searches and false reports.",
    length="20–120 min",
    difficulty="Moderate",
    cover=load.FOLDER / "cover.svg",
    rules=RULES,
    scenarios=_scenarios,
    load=_load,
    self_harm=SCUTTLE,
    is_news=is_news,
    staff=_staff,
    presenter=_presenter,
    procedures=_procedures,
)

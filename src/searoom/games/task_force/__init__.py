"""Task Force (SPI, 1981)."""

from pathlib import Path

from searoom.catalog import ScenarioInfo, Title, lazily
from searoom.games.task_force.data import drill, load, options
from searoom.games.task_force.events import is_news
from searoom.games.task_force.rules import RULES
from searoom.games.task_force.rules.actions import SCUTTLE


def _scenarios(pack: Path | None) -> list[ScenarioInfo]:
    return [
        ScenarioInfo(
            f"{load.GAME}/{number}",
            scenario.title,
            scenario.level,
            f"{scenario.turns} turns",
            scenario.story,
            {side.seat: side.name for side in scenario.sides},
            options.SETTINGS,
        )
        for number, scenario in load.scenarios(pack).items()
    ]


def _drills(pack: Path | None) -> list[ScenarioInfo]:
    number, settings = f"{load.GAME}/{drill.NUMBER}", load.drill_settings(pack) + options.SETTINGS
    return [
        ScenarioInfo(number, drill.TITLE, "Drill", "one attack", drill.STORY, drill.SIDES, settings)
    ]


TITLE = Title(
    name=load.GAME,
    label="Task Force",
    year=1981,
    blurb="Hidden fleets, searches and false reports.",
    length="20–120 min",
    difficulty="Moderate",
    first_scenario=f"{load.GAME}/33.12",
    art=load.FOLDER / "art",
    rules=RULES,
    scenarios=_scenarios,
    load=load.load,
    is_news=is_news,
    staff=lazily(f"{__name__}.staff:STAFF"),
    presenter=lazily(f"{__name__}.scene:PRESENTER"),
    procedures=lazily(f"{__name__}.odds:PROCEDURES"),
    drills=_drills,
    self_harm=SCUTTLE,
)

"""Harpoon: Captain's Edition (GDW, 1990)."""

from pathlib import Path

from searoom.catalog import ScenarioInfo, Title, lazily
from searoom.games.harpoon.data import load
from searoom.games.harpoon.events import is_news
from searoom.games.harpoon.rules import RULES


def _scenarios(pack: Path | None) -> list[ScenarioInfo]:
    return [
        ScenarioInfo(
            f"{load.GAME}/{number}",
            scenario.title,
            scenario.level,
            f"{scenario.turns} turns",
            scenario.story,
            {side.seat: side.name for side in scenario.sides},
        )
        for number, scenario in load.scenarios(pack).items()
    ]


TITLE = Title(
    name=load.GAME,
    label="Harpoon",
    year=1990,
    blurb="Radar, dummies and missile raids.",
    length="10–90 min",
    difficulty="Easy",
    first_scenario=f"{load.GAME}/1",
    art=load.FOLDER / "art",
    rules=RULES,
    scenarios=_scenarios,
    load=load.load,
    is_news=is_news,
    staff=lazily(f"{__name__}.staff:STAFF"),
    presenter=lazily(f"{__name__}.scene:PRESENTER"),
    procedures=lazily(f"{__name__}.odds:PROCEDURES"),
)

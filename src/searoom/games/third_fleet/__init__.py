"""3rd Fleet (Victory Games, 1990)."""

from collections.abc import Mapping
from pathlib import Path

from searoom.catalog import ScenarioInfo, Title, lazily
from searoom.games.third_fleet import checks
from searoom.games.third_fleet.data import load, options
from searoom.games.third_fleet.events import is_news
from searoom.games.third_fleet.rules import RULES


def _scenarios(pack: Path | None) -> list[ScenarioInfo]:
    return [
        ScenarioInfo(
            f"{load.GAME}/{number}",
            scenario.title,
            scenario.level,
            f"{scenario.turns} turns",
            scenario.story,
            {side.seat: side.name for side in sorted(scenario.sides, key=lambda side: side.seat)},
            options.settings(scenario),
        )
        for number, scenario in load.scenarios(pack).items()
    ]


def _load(number: str, chosen: Mapping[str, object], pack: Path | None) -> load.Data:
    data = load.load(number, chosen, pack)
    checks.check(data)
    return data


TITLE = Title(
    name=load.GAME,
    label="3rd Fleet",
    year=1990,
    blurb="Carriers and convoys in three oceans.",
    length="20 min–6 h",
    difficulty="Demanding",
    first_scenario=f"{load.GAME}/b1",
    art=load.FOLDER / "art",
    rules=RULES,
    scenarios=_scenarios,
    load=_load,
    is_news=is_news,
    staff=lazily(f"{__name__}.staff:STAFF"),
    presenter=lazily(f"{__name__}.scene:PRESENTER"),
    procedures=lazily(f"{__name__}.odds:PROCEDURES"),
)

"""Attack Sub (Avalon Hill, 1991)."""

from pathlib import Path

from searoom.catalog import ScenarioInfo, Title, lazily
from searoom.games.attack_sub.data import load
from searoom.games.attack_sub.events import is_news
from searoom.games.attack_sub.rules import RULES
from searoom.packs import Setting


def _scenarios(pack: Path | None) -> list[ScenarioInfo]:
    listed = []
    for number, scenario in load.scenarios(pack).items():
        sides = {side.seat: side.name for side in scenario.sides}
        ships = (len(s.ships) + s.transports + len(s.reinforcements) for s in scenario.sides)
        first = Setting("first", "First move", {load.CUT: "By the cut", **sides})
        size = "{} ships v {}".format(*ships).replace("1 ships", "1 ship")
        listed.append(
            ScenarioInfo(
                f"{load.GAME}/{number}",
                scenario.title,
                scenario.level,
                size,
                scenario.story,
                sides,
                (first,),
            )
        )
    return listed


TITLE = Title(
    name=load.GAME,
    label="Attack Sub",
    year=1991,
    blurb="A card duel of sonar and nerve.",
    length="15–40 min",
    difficulty="Easy",
    first_scenario=f"{load.GAME}/13a",
    art=load.FOLDER / "art",
    rules=RULES,
    scenarios=_scenarios,
    load=load.load,
    is_news=is_news,
    staff=lazily(f"{__name__}.staff:STAFF"),
    presenter=lazily(f"{__name__}.scene:PRESENTER"),
    procedures=lazily(f"{__name__}.odds:PROCEDURES"),
)

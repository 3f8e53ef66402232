"""A position made to order, on a map that is one column of hexes."""

from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from searoom.engine import Event, Question, Seat, Umpire
from searoom.engine.odds import Odds, odds
from searoom.games.third_fleet import view
from searoom.games.third_fleet.data import load
from searoom.games.third_fleet.data.charts import Charts
from searoom.games.third_fleet.data.counters import Aircraft, Nation, Vessel
from searoom.games.third_fleet.data.maps import Base, Cell, Places, Terrain
from searoom.games.third_fleet.data.scenario import Force, Scenario, Side
from searoom.games.third_fleet.rules import turn
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import ALLIED, SOVIET, State, UnitId, Units
from searoom.packs import Folders

type Outcome = int | str
type Play = Callable[[view.Umpire], Coroutine[Any, Any, Outcome]]

ROWS = 60
ZONE = "Zone"
FLAGS: dict[Seat, Nation] = {ALLIED: "US", SOVIET: "SU"}


def away(hexes: int) -> Hex:
    """From the place where things happen."""
    return f"01{2 + hexes:02}"


HERE, BEHIND, BESIDE, AFAR = away(0), away(-1), away(1), away(ROWS - 2)


def first(question: Question) -> object:
    return question.options[0]


def told[E: Event](c: view.Umpire, kind: type[E]) -> list[E]:
    return [event for _, event in c.record if isinstance(event, kind)]


def fate(state: State, ship: UnitId, was_damaged: bool = False) -> str:
    if ship in state.lost:
        return "sunk"
    return "damaged" if state.vessels[ship].damaged and not was_damaged else "none"


@cache
def _charts() -> Charts:
    return Folders(load.FOLDER, load.GAME).whole("charts", Charts)


class _Answer(Struct):
    value: Outcome = ""


class Drill:
    """Each unit is a class of its own. `water` is that of the hex `HERE`."""

    def __init__(self, water: Terrain = "sea", *options: str, zone: str = ZONE) -> None:
        self._water, self._options, self._zone = water, options, zone
        self._vessels: dict[UnitId, Vessel] = {}
        self._aircraft: dict[UnitId, Aircraft] = {}
        self._bases: dict[str, Base] = {}
        self._forces: dict[Seat, list[Force]] = {ALLIED: [], SOVIET: []}

    def vessel(self, name: UnitId, seat: Seat, place: Hex, kind: Any = "DD", **values: Any) -> None:
        self._vessels[name] = replace(Vessel(kind, (FLAGS[seat],), (5, 4), 1), **values)
        self._forces[seat].append(Force(place, (name,)))

    def vessels(self, name: str, number: int, seat: Seat, place: Hex, **values: Any) -> Units:
        """Several that are alike."""
        names = tuple([f"{name} {index}" for index in range(number)])
        for each in names:
            self.vessel(each, seat, place, **values)
        return names

    def base(self, name: str, seat: Seat, place: Hex, close: int = 0) -> None:
        """With a port and an airfield."""
        self._bases[name] = Base(place, FLAGS[seat], close, port=True, airfield=True)

    def aircraft(self, name: UnitId, seat: Seat, home: str, kind: Any, **values: Any) -> None:
        """Its home is a base, or a ship whose flag it takes."""
        self._aircraft[name] = replace(Aircraft(kind, (FLAGS[seat],), 2 * ROWS), **values)
        if ship := self._vessels.get(home):
            wing = (*ship.wings.get(flag := ship.nations[0], ()), name)
            self._vessels[home] = replace(ship, wings={flag: wing})
        else:
            self._forces[seat].append(Force(home, (name,)))

    def begin(self) -> tuple[Setup, State]:
        """On the first morning, with nuclear weapons released."""
        sides = (
            Side("allied", ALLIED, forces=tuple(self._forces[ALLIED])),
            Side("soviet", SOVIET, forces=tuple(self._forces[SOVIET])),
        )
        scenario = Scenario("Drill", "north-atlantic", 3, sides, advanced=True)
        column = (away(row - 1) for row in range(ROWS))
        cells = tuple([Cell(h, self._water if h == HERE else "sea", self._zone) for h in column])
        counters, places = (self._vessels, self._aircraft), Places("Drill", {}, self._bases)
        setup = Setup(
            load.Data("drill", scenario, *counters, _charts(), places, cells, self._options)
        )
        state = turn.start(setup)
        state.turn, state.first_nuclear = turn.AM, SOVIET
        return setup, state


def play_out(
    setup: Setup, state: State, play: Play, policy: Callable[[Question], object] = first
) -> Odds:
    """Plays from this position once for every way that the dice can fall."""

    async def stage(c: view.Umpire, answer: _Answer) -> None:
        answer.value = await play(Umpire(view.know, setup, state.copy(), c.dice, [], []))

    return odds(setup, _Answer(), [stage], lambda answer: answer.value, lambda q, _: policy(q))

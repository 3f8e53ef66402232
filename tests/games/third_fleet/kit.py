"""Small positions of 3rd Fleet, played through the real `Game` with scripted dice.

    t = table(
        {"Gwash": "Nimitz at 1010", "A-6": "A-6 on Gwash", "Orion": "P-3 NO on Bergen"},
        {"Gremy": "Sovremenny at 1012 local damaged", "Zimin": "Akula at 1111 deep"},
        bases={"Bergen": base("1005", "NO")},
        segment="allied air",
    )
    t.answer("A-6")
    t.go("1011", "1012")
    t.answer(("bombs", "1012"), dice=[6, 7])  # The defence roll, and the attack roll.

Each unit is named by its key, and a carrier has only the aircraft that are put on it. Unless a real
`map` is named, the map is open sea from 0101 to 4030, and each ten columns are a zone: "Z0" to
"Z4", each next to the last. Within a column the range is the difference of the rows.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from msgspec.structs import replace

from searoom.engine import Game
from searoom.games.third_fleet.data import load
from searoom.games.third_fleet.data.charts import Charts
from searoom.games.third_fleet.data.counters import Aircraft, Vessel
from searoom.games.third_fleet.data.maps import Base, Cell, Places, Zone
from searoom.games.third_fleet.data.scenario import Force, Scenario, Side
from searoom.games.third_fleet.rules import RULES
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import ALLIED, LOCAL, SEATS, STRATEGIC, State
from searoom.packs import Folders
from tests.games.scripting import Onlooker, scripted

_UNIT = re.compile(
    r"(?P<kind>.+?) (?:at (?P<at>\S+)|on (?P<on>.+?))"
    r"(?P<flags>(?: (?:docked|damaged|local|strategic|deep|cap|group \d+))*)"
)
ZONES = {
    f"Z{n}": Zone(
        f"Zone {n}",
        tuple(f"Z{m}" for m in (n - 1, n + 1) if 0 <= m < 5),
        f"{n}115" if n < 4 else "4015",
    )
    for n in range(5)
}


@cache
def box() -> tuple[dict[str, Vessel], dict[str, Aircraft], Charts]:
    """The game's own classes and charts."""
    folders = Folders(load.FOLDER, load.GAME)
    return (
        folders.table("vessels", Vessel),
        folders.table("aircraft", Aircraft),
        folders.whole("charts", Charts),
    )


def base(place: str, nation: str = "US", close: int = 8, port=True, airfield=True) -> Base:
    return Base(place, nation, close, port, airfield)


def line(start: str, end: str) -> list[str]:
    """The hexes entered on the way along one column."""
    first, last = int(start[2:]), int(end[2:])
    step = 1 if last > first else -1
    return [f"{start[:2]}{row:02}" for row in range(first + step, last + step, step)]


def sky(weather: str, *zones: str) -> dict[str, Any]:
    """The `state` of a day's weather."""
    return {"weather": weather, "weather_zones": zones}


@cache
def _open_sea(terrain: tuple, blocked: tuple, ice: tuple) -> tuple[Cell, ...]:
    def cell(column: int, row: int) -> Cell:
        name = f"{column:02}{row:02}"
        walls = " ".join(b for pair in blocked if name in pair for b in pair if b != name)
        return Cell(
            name, dict(terrain).get(name, "sea"), f"Z{column // 10}", "drift" * (name in ice), walls
        )

    return tuple(cell(column, row) for column in range(1, 41) for row in range(1, 31))


def drill(
    allied: Mapping[str, str],
    soviet: Mapping[str, str],
    *,
    cards: Mapping[str, dict[str, Any]] | None = None,
    map: str = "",
    terrain: Mapping[str, str] | None = None,
    blocked: Iterable[tuple[str, str]] = (),
    ice: Iterable[str] = (),
    bases: Mapping[str, Base] | None = None,
    off_map: Mapping | None = None,
    coastal_defences: Mapping | None = None,
    options: Iterable[str] = (),
    season: str = "equinox",
    turns: int = 18,
    **terms: Any,
) -> Setup:
    """`cards` changes the values of units, by name. `terms` are `Scenario` fields."""
    classes, types, charts = box()
    vessels, aircraft, sides = {}, {}, []
    for seat, units in zip(SEATS, (allied, soviet), strict=True):
        forces = []
        words = {name: _UNIT.fullmatch(text) for name, text in units.items()}
        for name, unit in words.items():
            _, kind, nation = load.entry(unit["kind"])
            card = (classes | types)[kind]
            card = replace(
                card, nations=(nation or card.nations[0],), **(cards or {}).get(name, {})
            )
            if isinstance(card, Vessel):
                wing = tuple(other for other, each in words.items() if each["on"] == name)
                vessels[name] = replace(card, names=(), wings={card.nations[0]: wing})
            else:
                aircraft[name] = card
            if unit["on"] not in units:
                forces.append(Force(unit["at"] or unit["on"], (name,)))
        sides.append(Side(seat, seat.title(), "", tuple(forces)))
    if map:
        places = Folders(load.FOLDER, load.GAME).whole(f"maps/{map}/places", Places)
        cells = load.cells(map)
    else:
        places = Places("Open sea", ZONES, bases or {}, off_map or {}, coastal_defences or {})
        cells = _open_sea(tuple((terrain or {}).items()), tuple(blocked), tuple(ice))
        rolled = tuple((f"Z{die // 2}",) for die in range(10))
        charts = replace(charts, zones=dict.fromkeys(charts.zones, rolled))
    scenario = Scenario("Drill", map or "north-pacific", turns, tuple(sides), **terms)
    data = load.Data(
        "drill", scenario, vessels, aircraft, charts, places, cells, (*options,), season
    )
    return Setup(data)


def position(
    allied: Mapping[str, str],
    soviet: Mapping[str, str],
    *,
    segment: str = "",
    phase: str = "action",
    turn: int = 1,
    state: Mapping[str, Any] | None = None,
    duties: Mapping[str, tuple[str, str]] | None = None,
    **details: Any,
) -> tuple[Setup, State]:
    """`segment` is a seat and an arm. `state` sets fields, and `duties` a mission and a zone."""
    setup = drill(allied, soviet, **details)
    board = RULES.start(setup)
    board.turn, board.phase = turn, phase
    for name, text in {**allied, **soviet}.items():
        flags = _UNIT.fullmatch(text)["flags"].split()
        if name in board.squadrons:
            board.assign([name], side=int("damaged" in flags), duty="cap" * ("cap" in flags))
        else:
            board.alter(
                [name],
                docked="docked" in flags,
                damaged="damaged" in flags,
                side=int("damaged" in flags),
                marker=LOCAL * ("local" in flags) + STRATEGIC * ("strategic" in flags),
                deep="deep" in flags,
                group=int(flags[flags.index("group") + 1]) if "group" in flags else 0,
            )
    for name, (duty, zone) in (duties or {}).items():
        board.assign([name], duty=duty, zone=zone)
    if segment:
        seat, board.arm = segment.split()
        board.seats, board.segments = (seat,), ((seat, board.arm),)
    for field, value in (state or {}).items():
        setattr(board, field, value)
    RULES.check(setup, board)
    return setup, board


def table(allied: Mapping[str, str], soviet: Mapping[str, str], dice=None, **details: Any) -> Table:
    return Table(*position(allied, soviet, **details), dice)


class Table(Onlooker):
    """A game of 3rd Fleet. `dice` are from 0 to 9, and are all that may be rolled.

    With no list they are not scripted. A list that ends in `...` leaves the later dice free.
    """

    def __init__(self, setup: Setup, state: State, dice=None) -> None:
        self.setup = setup
        with _rolling(dice):
            self.game = Game.begin(RULES, setup, 1, state)

    def answer(self, *options: object, seat: str | None = None, dice=None) -> None:
        with _rolling(dice):
            for option in options:
                self.game.answer(option, seat)

    def go(self, *path: str, verb: str = "move") -> None:
        """Plots a leg. The next answer is what the force does at its end."""
        self.answer(verb, *path)
        if self.asking[1] == "course":
            self.answer("halt")

    def activate(self, *units: str, role: str = "fighter", profile: tuple = ()) -> None:
        """As one stack. Each that has the choice takes this role and this profile."""
        for unit in units:
            self.answer(unit)
            for kind, option in (("choose_role", role), ("choose_profile", profile)):
                if self.asking[1] == kind:
                    self.answer(option)
        if self.asking[1] in ("add_ship", "add_aircraft"):
            self.answer("done")

    def headway(self, path: Iterable[str], verb: str = "move") -> int:
        """Plots as much of a path as is allowed, and gives how many hexes that is."""
        if verb not in self.options:
            return 0
        self.answer(verb)
        hexes = 0
        for place in path:
            if self.asking[1] != "course" or place not in self.options:
                break
            self.answer(place)
            hexes += 1
        return hexes

    def play_to(self, turn: int, phase: str = "", dice=None) -> None:
        """Gives every question its first option, until one is asked in this turn and phase."""
        with _rolling(dice):
            while self.game.turn < turn or self.board.phase != (phase or self.board.phase):
                self.game.answer(self.options[0])
        assert self.game.turn == turn

    def markers(self, *vessels: str) -> list[str]:
        return [("", "local", "strategic")[self.board.vessels[name].marker] for name in vessels]

    def until(self, kind: str, seat: str | None = None, dice=None, after: Iterable = ()) -> None:
        """Gives the answers `after`, and then every other question its first option."""
        with _rolling(dice):
            for option in after:
                self.game.answer(option)
            while self.asking[1] != kind or self.asking[0] != (seat or self.asking[0]):
                self.game.answer(self.options[0])

    @property
    def board(self) -> State:
        return self.known(ALLIED).board


def _rolling(dice):
    faces = [die + 1 for die in dice or () if die is not ...]
    return scripted(faces, then_free=dice is None or ... in dice)

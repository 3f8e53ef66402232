"""Small Harpoon positions, played through the real `Game` with scripted dice.

    t = table({
        "TF 1": "Spruance, Merchant at 1813 speed 2 radar sees TF A",
        "TF 2": "dummy at 1815",
        "TF A": "Krivak, Krivak at 1812",        # "Krivak 1" and "Krivak 2"
        "Patrol A": "Bear D from Severomorsk at 1810",
    })
    t.fire("TF 1", "TF A", {"Spruance": (0, 2)})
    t.resolve(dice=[1, 1, 1, 1, 1, 6, 6], aim_raid="Krivak 2")

Numbered labels are NATO's. Column 18 is open water from 1806 to 1826, so there the range is the
difference of the rows. Every verb that can roll takes `dice`, the exact combat dice; `search`, one
face for every search die or the exact list of them; and `then`, the chit to draw next.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any
from unittest.mock import patch

from msgspec.structs import replace

from searoom.engine import Game, Question
from searoom.engine.dice import LiveDice
from searoom.engine.records import EVERYONE
from searoom.games.harpoon import events as e
from searoom.games.harpoon.data import load
from searoom.games.harpoon.data.cards import Aircraft, Ship
from searoom.games.harpoon.data.scenario import Group, Scenario, Side
from searoom.games.harpoon.rules import RULES, aircraft, contacts
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Alert, Board, Fleet, Marker, Patrol, Report, State
from searoom.packs import Folders
from tests.games.scripting import Onlooker, scripted

NATO, SOVIET = SEATS = "nato", "soviet"
Cards = Mapping[str, Ship | Aircraft | dict[str, Any]]
"""Whole cards, or changes to the game's own."""
Air = Mapping[str, dict[str, int]]

_UNIT = re.compile(
    r"(?P<what>.+?)(?: from (?P<base>.+?))?(?: at (?P<hex>\d{4}))?(?: speed (?P<speed>\d))?"
    r"(?P<radar> radar)?(?: sees (?P<sees>.+))?"
)
_BETWEEN_WINDOWS = ("helm", "set_speed", "keep_label", "patrol_station", "organise")
_USUAL = {"break_off": True}


def ship(hull: int = 6, type: str = "DD", **values: Any) -> Ship:
    """A card with nothing on it but speed 3 and these values."""
    return Ship("Blank", type, hull, **{"esm": False} | values)


def boat(hull: int = 6, **values: Any) -> Ship:
    return ship(hull, "SSN", **values)


def plane(kind: str = "strike", radius: int = 30, **values: Any) -> Aircraft:
    return Aircraft("Blank", kind, radius, **values)


def cap(base: str, type: str) -> Alert:
    return Alert(base, type, 4, True)


def dli(base: str, type: str, count: int = 4) -> Alert:
    return Alert(base, type, count, False)


def seat_of(label: str) -> str:
    if label in box()[2]:
        return box()[2][label].base
    return NATO if label[-1].isdigit() else SOVIET


@cache
def box() -> tuple[dict[str, Ship], dict[str, Aircraft], dict[str, load.Place]]:
    """The game's own ships, aircraft and places."""
    folders = Folders(load.FOLDER, load.GAME)
    kinds = ("ships", Ship), ("aircraft", Aircraft), ("places", load.Place)
    return tuple(folders.table(name, kind) for name, kind in kinds)


def drill(
    nato: Mapping[str, str],
    soviet: Mapping[str, str],
    *,
    air: Air | None = None,
    cards: Cards | None = None,
    zones: Mapping[str, str] | None = None,
    turns: int = 12,
    **terms: Any,
) -> Setup:
    """A made-up scenario. Each side is {area: "Class, Class"}; `terms` are `Scenario` fields."""
    ships, planes, places = box()
    ships, planes = dict(ships), dict(planes)
    for name, card in (cards or {}).items():
        card = replace((ships | planes)[name], **card) if isinstance(card, dict) else card
        (ships if isinstance(card, Ship) else planes)[name] = card
    sides = []
    for seat, areas in zip(SEATS, (nato, soviet), strict=True):
        groups = [Group(tuple(_names(names)), area) for area, names in areas.items() if names]
        own = [name for group in groups for name in group.ships]
        based = {
            base: flights
            for base, flights in (air or {}).items()
            if base in own or (base in places and places[base].base == seat)
        }
        sides.append(Side(seat, seat, "", tuple(groups), based, (zones or {}).get(seat, "")))
    scenario = Scenario("Drill", turns, tuple(sides), **terms)
    return Setup(load.Data("drill", scenario, ships, planes, places, load.cells()))


def unplaced(nato: Mapping[str, str], soviet: Mapping[str, str], **terms: Any) -> Table:
    """A made-up scenario, before set-up."""
    setup = drill(nato, soviet, **terms)
    return Table(setup, RULES.start(setup))


def table(units: Mapping[str, str], **details: Any) -> Table:
    return Table(*position(units, **details))


def position(
    units: Mapping[str, str],
    *,
    mover: str | None = None,
    phase: str | None = None,
    steps: int | None = None,
    last_step: str = "",
    cup: Iterable[str] | None = None,
    turn: int = 1,
    hits: Mapping[str, int] | None = None,
    magazines: Mapping[str, tuple[int, int]] | None = None,
    heard: Mapping[str, int] | None = None,
    patrol_losses: Mapping[str, int] | None = None,
    alerts: Iterable[Alert] = (),
    air: Air | None = None,
    **terms: Any,
) -> tuple[Setup, State]:
    """The first unit is the mover, and the other chits are in the cup.

    A force starts in its opening window ("engage") with as many steps as its speed, and a patrol
    is about to "fly". Other phases are "orders", "declare" and "helm". `air` holds the tactical
    flights of each base, and `heard` the last turn of a lost contact on a force.
    """
    words = {label: _UNIT.fullmatch(text) for label, text in units.items()}
    based = {base: dict(flights) for base, flights in (air or {}).items()}
    classes: dict[str, list[str]] = {NATO: [], SOVIET: []}
    for label, unit in words.items():
        if label.startswith("Patrol"):
            flights = based.setdefault(unit["base"], {})
            flights[unit["what"]] = flights.get(unit["what"], 0) + 1
        elif unit["what"] != "dummy":
            classes[seat_of(label)].append(unit["what"])
    setup = drill(*({"Basin": ", ".join(classes[s])} for s in SEATS), air=based, **terms)
    state = RULES.start(setup)
    board = state.board
    board.turn, board.hits = turn, dict(hits or {})
    board.patrol_losses = dict(patrol_losses or {})
    _place(setup, state, words)
    _acquaint(setup, state, words)
    for label, last in (heard or {}).items():
        state.fleets[setup.enemy[seat_of(label)]].heard |= {label: last}
    for name, left in (magazines or {}).items():
        state.fleets[setup.owner[name]].magazines |= {name: left}
    board.alerts = tuple(alerts)
    for alert in board.alerts:
        aircraft.send(state.fleets[setup.owner[alert.base]], alert.base, alert.type, alert.count)
    if phase != "orders":
        board.mover = mover = mover or next(iter(units))
        board.cup = tuple(label for label in units if label != mover) if cup is None else (*cup,)
        fleet = state.fleets[seat_of(mover)]
        fleet.steps = board.markers.get(mover, Marker()).speed if steps is None else steps
        fleet.last_step, fleet.spent = last_step, int(bool(last_step))
    state.phase = phase or ("engage" if board.mover in board.markers else "fly")
    RULES.check(setup, state)
    return setup, state


def _names(text: str | None) -> list[str]:
    return text.split(", ") if text and text != "dummy" else []


def _place(setup: Setup, state: State, words: dict[str, re.Match]) -> None:
    board, rosters = state.board, {seat: iter(setup.rosters[seat]) for seat in SEATS}
    for label, unit in words.items():
        fleet = state.fleets[seat := seat_of(label)]
        if unit["hex"]:
            board.hexes = board.hexes | {label: unit["hex"]}
        if label.startswith("Patrol"):
            fleet.patrols |= {label: Patrol(unit["what"], unit["base"])}
        else:
            ships = [next(rosters[seat]) for _ in _names(unit["what"])]
            fleet.forces |= {label: setup.afloat(ships, board.hits)}
            board.markers |= {label: Marker(int(unit["speed"] or 0), bool(unit["radar"]))}


def _acquaint(setup: Setup, state: State, words: dict[str, re.Match]) -> None:
    turn = state.board.turn
    for target in state.board.markers:
        fleet = state.fleets[setup.enemy[seat_of(target)]]
        observers = tuple(label for label, unit in words.items() if target in _names(unit["sees"]))
        if observers := observers if "detection" in setup.chapters else contacts.EVERYONE:
            fleet.contacts |= {target: observers}
            fleet.reports |= {target: Report(turn, state.fleets[seat_of(target)].forces[target])}
            fleet.heard |= {target: turn}


class Table(Onlooker):
    """A game of Harpoon. Unless told otherwise, search dice show 6 and the first chit is drawn."""

    def __init__(self, setup: Setup, state: State) -> None:
        self.setup = setup
        self.game = Game.begin(RULES, setup, 1, state)
        self.asked: list[Question] = []

    # Answering

    def answer(self, *options: object, seat: str | None = None, **script: Any) -> None:
        with self._rolling(**script):
            for option in options:
                self._answer(option, seat)

    def resolve(self, dice: Iterable[int] = (), then: str | None = None, **answers: Any) -> None:
        """Play out the window. `answers` has one answer, or a list of them, by question kind.

        Any other question gets its first option, which declares nothing; gun actions break off.
        """
        with self._rolling(dice, then=then):
            self._play_on(answers, _BETWEEN_WINDOWS)

    def until(self, kind: str, dice: Iterable[int] = (), **answers: Any) -> None:
        """Play on as `resolve` does, as far as a question of this kind."""
        with self._rolling(dice):
            self._play_on(answers, (kind, *_BETWEEN_WINDOWS))
        assert self.asking[1] == kind, f"asking {self.asking}"

    def declare(self, speed: int, radar: bool = False, **script: Any) -> None:
        with self._rolling(**script):
            self._answer(speed, kind="set_speed")
            if radar or self.asking[1] == "set_radar":
                self._answer(radar, kind="set_radar")

    def step(self, *courses: object, **script: Any) -> None:
        """Let any open window pass before each course. The last window is left open."""
        with self._rolling(**script):
            for course in courses:
                self._play_on({}, _BETWEEN_WINDOWS)
                self._answer(course, kind="helm")

    def end(self, then: str | None = None) -> None:
        """Let the mover do nothing more. One that has not begun keeps its radar, at speed 0."""
        drawn = len(self.log(e.ChitDrawn, e.TurnBegan))
        with self._rolling(then=then):
            while self.game.question and len(self.log(e.ChitDrawn, e.TurnBegan)) == drawn:
                board = self.board
                idle = {
                    "patrol_station": board.hexes.get(board.mover, "hold"),
                    "set_radar": board.markers.get(board.mover, Marker()).radar,
                }
                self._answer(idle.get(self.asking[1], self.options[0]))

    def end_turn(self) -> None:
        while self.game.question and self.asking[1] != "organise":
            self.end()

    def orders(self, nato: Iterable = (), soviet: Iterable = (), then: str | None = None) -> None:
        """Each side's answers at set-up or at the start of a turn, without the last "done"."""
        with self._rolling(then=then):
            for seat, options in (NATO, nato), (SOVIET, soviet):
                for option in (*options, "done"):
                    self._answer(option, seat)

    def next_turn(self, then: str | None = None) -> None:
        self.end_turn()
        self.orders(then=then)

    def fly(self, end: str, via: Iterable[str] = (), shots: Iterable = (), **script: Any) -> None:
        """Move a patrol. `shots` are the enemy's (picket, "sam" or "cap") along its path."""
        with self._rolling(**script):
            self._answer(end, kind="patrol_station")
            self._route(via)
            for shot in shots:
                self._answer((*shot, 0), kind="intercept")
            self._answer("done", kind="intercept")

    def attack(self, weapon: str, source: str, target: str, *details: object) -> None:
        """Declare an attack, once the other side has passed if it is being asked."""
        while self.asking[0] != self.setup.owner[source]:
            self.answer("done")
        self.answer((weapon, source, target), *details)

    def fire(
        self, source: str, target: str, salvos: Mapping | None = None, via: Iterable[str] = ()
    ) -> None:
        """Declare missiles: each ship's (short, long) factors, or else all that are in range."""
        self.attack("missiles", source, target)
        while self.asking[1] == "salvo":
            about, most = self.about, self.options[-1]
            self.answer(most if salvos is None else salvos.get(about.ship, (0, 0))[about.long])
        self._route(via)

    def strike(
        self, base: str, target: str, *flights: tuple, launch: str = "", via: Iterable[str] = ()
    ) -> None:
        """Declare flights of (type, load, count), to the nearest launch hex unless one is given."""
        self.attack("strike", base, target)
        for kind, weapon, count in flights:
            self.answer((kind, weapon), count)
        self.answer("done")
        self.answer(launch or self.options[0])
        self._route(via)

    # Looking

    @property
    def board(self) -> Board:
        return self.known(None).board

    def fleet(self, seat: str) -> Fleet:
        return self.known(seat).fleet

    def contacts(self, seat: str) -> dict[str, set[str]]:
        """Each force that a side detects, with the units that hold it."""
        return {target: set(units) for target, units in self.fleet(seat).contacts.items()}

    def attacks(self, seat: str | None = None) -> set[tuple[str, str, str]]:
        """What could be declared now; or by `seat`, once the other side has passed."""
        while seat and self.asking[0] != seat:
            self.answer("done")
        assert self.asking[1] in ("engage", "react", "counterattack"), f"asking {self.asking}"
        return set(self.options) - {"done"}

    def offered(self, kind: str) -> list[list]:
        """The options of each question of this kind that has been answered."""
        return [list(question.options) for question in self.asked if question.kind == kind]

    def rolls(self, observer: str, target: str) -> dict[str, e.Roll]:
        """The latest search of one unit for another, by sensor."""
        searches = self.log(e.Searched, seat=self.setup.owner[observer])
        made = [s.rolls for s in searches if (s.observer, s.target) == (observer, target)]
        return {roll.sensor: roll for roll in made[-1]} if made else {}

    def volleys(self) -> list[tuple[str, int, int]]:
        """Every pool of combat dice, as its kind of fire, how many dice, and its hits."""
        return [(volley.fire, len(volley.dice), volley.hits) for volley in self.log(e.Volley)]

    def ready(self, base: str, type: str) -> int:
        """How many tactical aircraft could still fly this turn."""
        wings = self.fleet(self.setup.owner[base]).wings
        return sum(len(wing.ready) for wing in wings if (wing.base, wing.type) == (base, type))

    def _answer(self, option: object, seat: str | None = None, kind: str = "") -> None:
        question = self.game.questions[seat] if seat else self.game.question
        assert not kind or question.kind == kind, f"asking {self.asking}, not {kind}"
        self.game.answer(option, seat)
        self.asked.append(question)

    def _route(self, via: Iterable[str]) -> None:
        for waypoint in via:
            self._answer("via", kind="route")
            self._answer(waypoint)
        while self.asking[1] == "route":
            self._answer("direct")

    def _play_on(self, answers: dict[str, Any], stops: tuple[str, ...]) -> None:
        left = {kind: [*a] if isinstance(a, list) else [a] for kind, a in answers.items()}
        while self.game.question and (kind := self.asking[1]) not in stops:
            usual = _USUAL.get(kind, self.options[0])
            self._answer(left[kind].pop(0) if left.get(kind) else usual)
        assert not any(left.values()), f"nobody asked for {left}"

    @contextmanager
    def _rolling(
        self, dice: Iterable[int] = (), search: int | Iterable[int] = 6, then: str | None = None
    ) -> Iterator[None]:
        """The `dice` are scripted; searches and draws have faces of their own."""
        searches = None if isinstance(search, int) else list(search)
        drawn = len(self.log(e.ChitDrawn))

        def face(live: LiveDice, sides: int, call: str) -> int:
            board = self.game.truth().state.board
            if live._replay or call == "pool" or (call != "draw" and board.declared):
                return combat(live, sides, call)
            if call == "draw":
                shown = board.cup.index(then) + 1 if then in board.cup else 1
            else:
                assert searches != [], "a search die beyond the script was rolled"
                shown = searches.pop(0) if searches else search
            with scripted([shown]):
                return LiveDice._face(live, sides, call)

        with scripted(dice):
            combat = LiveDice._face
            with patch.object(LiveDice, "_face", face):
                yield
        assert not searches, f"the search dice {searches} were not rolled"
        assert not then or e.ChitDrawn(then) in self.log(e.ChitDrawn)[drawn:], f"{then} not drawn"
        if self.game.question and self.asking[1] in _BETWEEN_WINDOWS:
            RULES.check(self.setup, self.game.truth().state)


def on_screen(units: Mapping[str, str], **details: Any) -> Table:
    """A position whose log begins as a real game's does, which the chart and the narrator need."""
    t = table(units, **details)
    board, saved = t.board, t.game.save()
    opening = [
        e.Deployed(seat, {f: board.hexes[f] for f in board.markers if seat_of(f) == seat})
        for seat in SEATS
    ]
    opening += [e.Flew(label, board.hexes[label]) for label in units if _flies(label, board)]
    opening += [e.TurnBegan(board.turn)] + [e.ChitDrawn(board.mover)] * bool(board.mover)
    record = [(EVERYONE, event) for event in opening]
    t.game = Game(RULES, t.setup, replace(saved, told=len(record)), record)
    return t


def _flies(label: str, board: Board) -> bool:
    return label in board.hexes and label not in board.markers

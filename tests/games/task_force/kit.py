"""Small Task Force positions, played through the real `Game` with scripted dice.

Most positions lie round hex 28A of the Norwegian Sea, which is open, deep water:

    hexes from 28A      1: 28B to 28G    2: 27D, 34F    3: 27A, 34A, 35A
    megahexes from 28   1: 21, 22, 27, 29, 34, 35    2: 20, 30, 36, 42    3: 19, 44

Megahex 30 is shallow, and 30A is on a coast.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import repeat
from typing import Any, NamedTuple

from msgspec.structs import replace

from searoom.catalog import prepare
from searoom.engine import Game
from searoom.games.task_force.data import load
from searoom.games.task_force.data.counters import CounterEntry
from searoom.games.task_force.data.scenario import Force, Listed, Scenario, Side
from searoom.games.task_force.rules import RULES
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import MARKERS, Group, Sequence, Ship, State
from tests.games.scripting import Onlooker, scripted

US, SOVIET = "us", "soviet"
RANKS = ("captain", "commodore", "rear_admiral")


class Hull(NamedTuple):
    listed: Listed
    entry: CounterEntry
    changes: dict[str, int]
    """Its old damage and spent ammunition, as fields of `Ship`."""


class Placed(NamedTuple):
    hulls: list[Hull]
    group: Group


def ship(
    name: str,
    type: str = "DD",
    *,
    fv: int = 2,
    sonar: bool = False,
    helicopters: int = 0,
    asw: int | str = 0,
    aa: int | str = 0,
    gun: int | str = "-",
    jamming: int = 0,
    ssm: str = "-",
    multiplier: int = 1,
    **changes: int,
) -> Hull:
    """A ship with only the values given, written as on a counter."""
    front = "S " * sonar + str(fv) + (f" {helicopters}H" if helicopters else "")
    entry = CounterEntry(name, type, front, f"{asw} {aa} {gun} {jamming} {ssm}")
    return Hull(Listed(name, name, multiplier), entry, changes)


def sub(name: str, type: str = "SSN", *, torpedo: int = 4, multiplier: int = 3, **values) -> Hull:
    return ship(name, type, gun=torpedo, multiplier=multiplier, **{"sonar": True, **values})


def several(count: int, name: str = "Ship", make: Callable[..., Hull] = ship, **values):
    """Sister ships called "Ship 1", "Ship 2" and so on."""
    return [make(f"{name} {number + 1}", **values) for number in range(count)]


def tf(*ships: Hull | str, at: str = "28A", mode: str = "normal", leader: int = 0, **flags):
    hulls = [ship(hull) if isinstance(hull, str) else hull for hull in ships]
    names = tuple(hull.listed.id for hull in hulls)
    return Placed(hulls, Group("", mode in ("shallow", "deep"), at, names, leader, mode, **flags))


def subron(*boats: Hull | str, mode: str = "shallow", **details) -> Placed:
    return tf(*[sub(b) if isinstance(b, str) else b for b in boats], mode=mode, **details)


def table(
    us: Placed | list[Placed],
    soviet: Placed | list[Placed] | None = None,
    *,
    actions: int | None = 6,
    phase: str = "actions",
    spare: tuple[int, ...] = (),
    surveillance: str = "average",
    night: tuple[int, ...] = (),
    turns: int = 3,
    map: str = "a",
    dice: Iterable[int] = (),
    **turn: Any,
) -> "Table":
    """Turn 1 of a made-up scenario, in which the US is the First Player.

    The first US Group is acting, with `actions` left; with `None`, no Sequence has begun.
    `spare` and `surveillance` are the US side's. Groups take their markers in the order given.
    """
    if soviet is None:
        soviet = tf("Bystander", at="19A", mode="emcon")
    fleets = {s: g if isinstance(g, list) else [g] for s, g in ((US, us), (SOVIET, soviet))}
    hulls = {seat: [h for p in placed for h in p.hulls] for seat, placed in fleets.items()}
    sides = (_side(US, fleets[US], surveillance, spare), _side(SOVIET, fleets[SOVIET]))
    data = replace(
        _data(),
        number="drill",
        scenario=Scenario("Drill", map, turns, sides, night),
        counters={hull.listed.id: hull.entry for hull in hulls[US] + hulls[SOVIET]},
        cells=load.cells(map),
    )
    setup = Setup(data)
    state = RULES.start(setup)
    state.turn = replace(state.turn, phase=phase, **turn)
    state.fleets[US].spare_leaders = spare
    for seat, fleet in state.fleets.items():
        for hull in hulls[seat]:
            fleet.ships[hull.listed.id] = replace(fleet.ships[hull.listed.id], **hull.changes)
        for _, group in fleets[seat]:
            name = next(m for m in MARKERS[group.submarine] if m not in fleet.groups)
            fleet.groups[name] = replace(group, name=name)
    if phase == "actions" and actions is not None:
        _activate(state, US, next(iter(state.fleets[US].groups)), actions)
    RULES.check(setup, state)
    return Table(setup, state, dice)


def scenario(number: str) -> "Table":
    """A published scenario, at set-up."""
    return Table(prepare(f"task-force/{number}"))


def staged(
    number: str,
    at: dict[str, str] | None = None,
    *,
    acting: str | None = None,
    dice: Iterable[int] = (),
    turn: int = 1,
    phase: str = "actions",
) -> "Table":
    """A published scenario under way, with each force in one Group.

    `at` moves the Group that holds each named ship. The Group of the ship `acting` has 6 actions.
    """
    start = scenario(number)
    start.play_until(lambda: start.known(None).turn.phase == "groups")
    setup, state = start.game.setup, start.game.truth().state
    state.turn = replace(state.turn, number=turn, phase=phase, squalls=0)
    for seat, fleet in state.fleets.items():
        for name, group in fleet.groups.items():
            for member in set(group.ships).intersection(at or {}):
                fleet.groups[name] = replace(group, hex=at[member])
            if acting in group.ships:
                _activate(state, seat, name, 6)
    RULES.check(setup, state)
    return Table(setup, state, dice)


class Table(Onlooker):
    """A game of Task Force."""

    def __init__(self, setup: Setup, state: State | None = None, dice: Iterable[int] = ()) -> None:
        with scripted(dice):
            self.game = Game.begin(RULES, setup, 1, state)

    def answer(self, *options: object, dice: Iterable[int] = (), seat: str | None = None) -> None:
        """Answer the next questions in turn. Exactly these dice must be rolled on the way."""
        with scripted(dice):
            for option in options:
                self.game.answer(option, seat)
        if self.game.question and self.game.question.kind in ("choose_group", "choose_action"):
            RULES.check(self.game.setup, self.game.truth().state)

    def play_until(self, reached: Callable[[], bool]) -> None:
        """Everyone gives the first answer, which is to do nothing. Every die is a 2."""
        with scripted(repeat(2), exactly=False):
            while not reached():
                self.game.answer(self.options[0])

    def next_turn(self) -> None:
        """Do nothing until the next Group Status Phase."""
        number = self.known(None).turn.number
        self.play_until(lambda: self.known(None).turn.number > number)

    def next_sequence(self, group: str = "TF 1", die: int = 6) -> None:
        """Do nothing until the next turn's first Action Sequence, and begin it."""
        self.next_turn()
        self.answer("done", "done", group, dice=[die])

    def finish(self) -> None:
        """Do nothing until the game ends."""
        self.play_until(lambda: self.game.result is not None)

    @property
    def actions(self) -> set[str]:
        """What the acting Group may do."""
        assert self.game.question.kind == "choose_action", f"asking {self.asking}"
        return set(self.options) - {"done", "scuttle"}

    @property
    def left(self) -> int:
        """The actions left in the US Sequence."""
        return self.known(US).fleet.sequence.left

    def groups(self, seat: str = US) -> dict[str, Group]:
        return self.known(seat).fleet.groups

    def group(self, member: str) -> Group:
        """The Group that holds a ship, as its owner sees it."""
        groups = self.groups(self.game.setup.owner[member]).values()
        return next(group for group in groups if member in group.ships)

    def ship(self, name: str) -> Ship:
        """A ship's ammunition and damage, as its owner sees them."""
        return self.known(self.game.setup.owner[name]).fleet.ships[name]

    def hits(self, name: str) -> tuple[int, int]:
        """A ship's flotation hits and systems hits."""
        return self.ship(name).flotation_hits, self.ship(name).systems_hits


def _side(seat: str, fleet: list[Placed], surveillance: str = "average", spare: tuple = ()) -> Side:
    forces = [
        Force(
            f"Force {index + 1}",
            tuple(RANKS[leader] for leader in (group.leader, *(() if index else spare))),
            (int(group.hex[:-1]),),
            tuple(hull.listed for hull in hulls),
        )
        for index, (hulls, group) in enumerate(fleet)
    ]
    return Side(seat, seat, surveillance, tuple(forces))


def _activate(state: State, seat: str, name: str, actions: int) -> None:
    fleet = state.fleets[seat]
    fleet.groups[name] = replace(fleet.groups[name], acted=True)
    fleet.sequence = Sequence(name, actions, actions)
    state.turn = replace(state.turn, acting=seat)


@cache
def _data() -> load.Data:
    return load.load("33.12")

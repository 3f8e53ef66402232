"""Small Task Force positions, played through the real `Game` with scripted dice.

Most positions lie round hex 28A of the Norwegian Sea, which is open, deep water:

    hexes from 28A      1: 28B to 28G    2: 27D, 34F    3: 27A, 34A, 35A
    megahexes from 28   1: 21, 22, 27, 29, 34, 35    2: 20, 30, 36, 42    3: 19, 44
                        4: 18    5: 17    6: 47

Megahex 30 is shallow, and 30A is on a coast.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import repeat
from typing import Any, NamedTuple

from msgspec.structs import replace

import searoom
from searoom.engine import Game
from searoom.games.task_force.data import load
from searoom.games.task_force.data.counters import CounterEntry
from searoom.games.task_force.data.scenario import Base, Force, Listed, Scenario, Side
from searoom.games.task_force.rules import RULES
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import MARKERS, Group, Sequence, Ship, Squadron, State
from tests.games.scripting import Onlooker, scripted

US, SOVIET = "us", "soviet"
AT_SEA = [number for number in range(1, 65) if number != 2]
"""The megahexes of the Norwegian Sea that are not all land."""
RANKS = ("captain", "commodore", "rear_admiral")


class Hull(NamedTuple):
    listed: Listed
    entry: CounterEntry
    changes: dict[str, int]
    """Its old damage and spent ammunition, as fields of `Ship`."""
    squadrons: tuple[str, ...] = ()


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
    long_range: bool = False,
    asw: int | str = 0,
    aa: int | str = 0,
    gun: int | str = "-",
    jamming: int = 0,
    ssm: str = "-",
    multiplier: int = 1,
    american: bool = False,
    **changes: int,
) -> Hull:
    """A ship with only the values given, written as on a counter."""
    front = "S " * sonar + str(fv) + f" {helicopters}H{'*' * long_range}" * (helicopters > 0)
    entry = CounterEntry(name, type, front, f"{asw} {aa} {gun} {jamming} {ssm}")
    return Hull(Listed("US " * american + name, name, multiplier), entry, changes)


def carrier(name: str, *squadrons: str, **values) -> Hull:
    return ship(name, "CV", **{"fv": 5, **values})._replace(squadrons=squadrons)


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
    options: tuple[str, ...] = (),
    special: tuple = (),
    airfield: tuple[str, ...] = (),
    worn: dict[str, dict] | None = None,
    patrols: tuple[int, int] = (0, 0),
    sosus: tuple[tuple[int, ...], tuple[int, ...]] = ((), ()),
    coordination: int = 0,
    **turn: Any,
) -> Table:
    """Turn 1 of a made-up scenario, in which the US is the First Player.

    The first US Group is acting, with `actions` left; with `None`, no Sequence has begun.
    `spare`, `surveillance` and `coordination` are the US side's, as are the squadrons of
    `airfield`, which is in hex 5D. `worn` changes squadrons' fields. `patrols` and `sosus` have
    a value for each side. Groups take their markers in the order given.
    """
    if soviet is None:
        soviet = tf("Bystander", at="19A", mode="emcon")
    fleets = {s: g if isinstance(g, list) else [g] for s, g in ((US, us), (SOVIET, soviet))}
    hulls = {seat: [h for p in placed for h in p.hulls] for seat, placed in fleets.items()}
    ours, theirs = _side(US, fleets[US], surveillance, spare), _side(SOVIET, fleets[SOVIET])
    ashore = (Base("Iceland", airfield, ("Neskaupstadur",)),) if airfield else ()
    ours = replace(ours, bases=ours.bases + ashore, coordination=coordination)
    sides = tuple(
        replace(side, patrols=value, sosus=len(sites))
        for side, value, sites in zip((ours, theirs), patrols, sosus, strict=True)
    )
    data = replace(
        _data(),
        number="drill",
        scenario=Scenario("Drill", map, turns, sides, night, special),
        counters={hull.listed.counter: hull.entry for hull in hulls[US] + hulls[SOVIET]},
        cells=load.cells(map),
        map=load.maps()[map],
        options=options,
    )
    setup = Setup(data)
    state = RULES.start(setup)
    state.turn = replace(state.turn, phase=phase, **turn)
    state.fleets[US].spare_leaders = spare
    state.fleets[US].airfields = tuple((base.name, *base.airfields) for base in ashore)
    for (seat, fleet), sites in zip(state.fleets.items(), sosus, strict=True):
        fleet.sosus = sites
        aloft = [name for _, group in fleets[seat] for name in group.cap]
        for name, squadron in fleet.squadrons.items():
            fields = {"status": "cap" if name in aloft else "ready", **(worn or {}).get(name, {})}
            fleet.squadrons[name] = replace(squadron, **fields)
        for hull in hulls[seat]:
            fleet.ships[hull.listed.id] = replace(fleet.ships[hull.listed.id], **hull.changes)
        for _, group in fleets[seat]:
            name = next(m for m in MARKERS[group.submarine] if m not in fleet.groups)
            fleet.groups[name] = replace(group, name=name)
    if phase == "actions" and actions is not None:
        _activate(state, US, next(iter(state.fleets[US].groups)), actions)
    RULES.check(setup, state)
    return Table(setup, state, dice)


def scenario(number: str, **options: Any) -> Table:
    """A published scenario or a drill, at set-up."""
    return Table(searoom.new_game(f"task-force/{number}", options=options).setup)


def staged(
    number: str,
    at: dict[str, str] | None = None,
    *,
    acting: str | None = None,
    dice: Iterable[int] = (),
    turn: int = 1,
    phase: str = "actions",
    options: tuple[str, ...] = (),
) -> Table:
    """A published scenario under way, with each force in one Group.

    `at` moves the Group that holds each named ship. The Group of the ship `acting` has 6 actions.
    """
    start = scenario(number, **dict.fromkeys(options, True))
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

    def skip_to(self, kind: str, seat: str = US, turn: int = 0) -> None:
        """Do nothing until this question comes first, in this turn or a later one."""
        self.play_until(lambda: self.asking == (seat, kind) and self.game.turn >= turn)

    def next_turn(self) -> None:
        """Do nothing until the next turn's first question."""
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

    def squadron(self, name: str) -> Squadron | None:
        """A squadron as its owner sees it, if it is still in play."""
        return self.known(self.game.setup.air_owner[name]).fleet.squadrons.get(name)

    def offered(self, *answers: object) -> list[Any]:
        """The options that would follow these answers within one order."""
        view = self.game.view(self.asking[0])
        return list(view.rehearse([*view.draft, *answers]).options)

    def hits(self, name: str) -> tuple[int, int]:
        """A ship's flotation hits and systems hits."""
        return self.ship(name).flotation_hits, self.ship(name).systems_hits


def _side(seat: str, fleet: list[Placed], surveillance: str = "average", spare: tuple = ()) -> Side:
    forces = [
        Force(
            f"Force {index + 1}",
            tuple(RANKS[max(0, leader)] for leader in (group.leader, *(() if index else spare))),
            tuple(hull.listed for hull in hulls),
            (int(group.hex[:-1]),),
        )
        for index, (hulls, group) in enumerate(fleet)
    ]
    decks = [Base(h.listed.id, h.squadrons) for hulls, _ in fleet for h in hulls if h.squadrons]
    return Side(seat, seat, surveillance, tuple(forces), bases=tuple(decks))


def _activate(state: State, seat: str, name: str, actions: int) -> None:
    fleet = state.fleets[seat]
    fleet.groups[name] = replace(fleet.groups[name], acted=True)
    fleet.sequence = Sequence(name, actions, actions)
    state.turn = replace(state.turn, acting=seat)


@cache
def _data() -> load.Data:
    return load.load("33.12")

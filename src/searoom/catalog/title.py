"""What a game provides, through the entry point group `searoom.games`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import Any, Protocol

from searoom.engine import Event, Option, Record, Rules, Seat, View
from searoom.engine.records import Told
from searoom.packs import Setting, Summary
lazy from searoom.catalog.procedures import Procedure
lazy from searoom.scene import Briefing, Chart, Line, Scene, Tray


class ScenarioInfo(Record, frozen=True):
    id: str
    title: str
    level: str
    size: str
    story: str
    sides: dict[Seat, str]
    """Each seat's name, in seat order."""
    options: tuple[Setting, ...] = ()


class Player(Protocol):
    def choose(self, view: View[Any]) -> Option:
        """Answer the view's question. The view is all that a player gets."""


class Topic(Record, frozen=True):
    """A family of minor questions, which doctrine answers unless the player asks for them."""

    name: str
    label: str
    doctrine: str
    """What doctrine does, in one sentence."""
    rule: str
    kinds: tuple[str, ...]
    asked: bool = False
    """Whether a person answers it until choosing otherwise."""
    interrupts: bool = False
    """Whether asking would stop the enemy's move too often for play by correspondence."""
    recurs: bool = True
    """Whether an answer to it may be made a standing order."""
    policies: tuple[str, ...] = ()
    """The staff's ready-made standing orders for its first kind."""
    unit: str = ""
    """The path, in its first kind's `about`, to the unit asked about. Both sides must know it."""


@dataclass(frozen=True)
class Staff:
    """A game's computer help. Everything here works from a view alone."""

    topics: Sequence[Topic]
    players: Mapping[str, Callable[[int], Player]]
    """By name, each made from a seed. There is always a "captain", who follows doctrine."""
    imagine: Callable[[View[Any], Random], tuple[object, list[Told]]]
    """A state and its events that give the view's seat the same view."""
    is_settled: Callable[[View[Any]], bool] = lambda _: False
    """Whether facts known to both sides leave this seat nothing that matters to decide."""
    is_suggested: Callable[[View[Any], Option], bool] = lambda *_: False
    """Whether the captain's answer is entered for a person, as a suggestion that can be edited."""
    is_idle: Callable[[View[Any]], bool] = lambda _: False
    """Whether this seat can only pass, and is asked so that its silence gives nothing away."""
    policies: Mapping[str, Callable[[View[Any]], Option]] = field(default_factory=dict)
    """By the wording in a topic, the answer to each question of an order."""


class Roll(Record, frozen=True):
    """A die that both sides saw."""

    seat: Seat
    """On whose behalf it was rolled."""
    sides: int
    face: int
    """From 1 to `sides`, even where the die is printed from 0."""
    high: bool
    """Whether a high face is good for that seat."""


@dataclass(frozen=True)
class Presenter:
    """Turns views into what the browser draws."""

    scene: Callable[[View[Any], Sequence[object], str, Mapping[str, str]], Scene]
    """From a view, the answers picked but not confirmed, what is selected, and private notes."""
    lines: Callable[[View[Any]], Sequence[Line]]
    briefing: Callable[[Any, Seat], Briefing]
    """From a set-up."""
    summaries: Callable[[], Mapping[str, Summary]]
    rolls: Callable[[View[Any]], Sequence[Roll]]
    """The dice in a spectator's log that were good or bad for one side."""
    chart: Callable[[Any], Chart | None] = lambda _: None
    """From a set-up. A game with no chart is drawn as a card table."""
    tray: Callable[[View[Any], int], Tray] | None = None


@dataclass(frozen=True)
class Title:
    """One game. The parts given as functions are imported only when they are needed."""

    name: str
    label: str
    year: int
    """Of publication. Games are listed in this order."""
    blurb: str
    length: str
    difficulty: str
    first_scenario: str
    """The one for a newcomer."""
    art: Path
    """A folder of SVG files that scenes name, and "cover.svg"."""
    rules: Rules[Any, Any, Any]
    scenarios: Callable[[Path | None], Sequence[ScenarioInfo]]
    load: Callable[[str, Mapping[str, object], Path | None], object]
    """A scenario's data, from its number, the options and a pack."""
    is_news: Callable[[Event, Seat], bool]
    """Whether an event should halt the answers that this seat has queued."""
    staff: Callable[[], Staff]
    presenter: Callable[[], Presenter]
    procedures: Callable[[], Mapping[str, type[Procedure]]]
    drills: Callable[[Path | None], Sequence[ScenarioInfo]] = lambda _: ()
    """Exercises that start like scenarios, but are made to order by their options."""
    computers: Sequence[str] = ("captain",)
    """The names of the staff's players, which can be listed without importing them."""
    self_harm: Option = None
    """An answer that only throws the game away. It is listed last, and `random` passes it by."""


def lazily(name: str) -> Callable[[], Any]:
    """Imports "package.module:NAME" when it is first wanted."""
    return cache(partial(resolve_name, name))

"""The odds procedures. Each sets up a small position and runs the real rule code on it."""

from collections.abc import Callable, Hashable
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from searoom.catalog.procedures import Procedure
from searoom.engine import BadInput
from searoom.engine.odds import Odds, Stage, odds
from searoom.games.attack_sub.data.cards import Card, CardType, ShipEntry
from searoom.games.attack_sub.data.load import Data, deck
from searoom.games.attack_sub.data.scenario import Escape as EscapeTerm
from searoom.games.attack_sub.data.scenario import Scenario, Side
from searoom.games.attack_sub.events import Acted, Deed
from searoom.games.attack_sub.rules import (
    attacks,
    helicopters,
    malfunctions,
    range_plays,
    reduction,
    searching,
    turn,
    victory,
)
from searoom.games.attack_sub.setup import Setup, helicopter_name
from searoom.games.attack_sub.state import NO_CONTACT, Helicopter, State
from searoom.games.attack_sub.view import Umpire

Value = Annotated[int, Meta(ge=0, le=9)]
Threshold = Annotated[int, Meta(ge=1, le=12)]
Penalty = Annotated[int, Meta(ge=0, le=2)]
Boxes = Annotated[int, Meta(ge=1, le=5)]
OneOrTwo = Annotated[int, Meta(ge=1, le=2)]
Deck = Annotated[int, Meta(ge=1, le=10)]

US, THEM = "us", "them"
PLAYED, RED = 1001, 1002
"""The ids of the cards said to be played. They do not come from the pile."""


def _entry(kind: str = "SSN", **values: Any) -> ShipEntry:
    plain = ShipEntry("", kind, 7, "3", "2", "2" if kind == "SSN" else "")
    return replace(plain, **values)


def _card(number: int, kind: CardType, modifier: int = 0, need: int | None = None) -> Card:
    return Card(number, kind, "", modifier, None, need, False, 0, "dud")


class _Drill:
    """Our ships are A and B, and theirs X and Y. All 128 cards are in the pile."""

    def __init__(
        self,
        ours: list[ShipEntry],
        theirs: list[ShipEntry],
        *cards: Card,
        hits_matter: bool = False,
        **terms: Any,
    ) -> None:
        own, other = dict(zip("AB", ours, strict=False)), dict(zip("XY", theirs, strict=False))
        scenario = Scenario(
            "Drill", (Side(US, US, tuple(own)), Side(THEM, THEM, tuple(other))), **terms
        )
        self.setup = Setup(Data("drill", scenario, own | other, deck() + cards))
        self.state = turn.start(self.setup)
        self.board = self.state.board
        self.board.turn = 1
        alike: dict[Hashable, int] = {}  # Cards that read alike become one weighted branch.
        self.state.pile = sorted(
            alike.setdefault((card.rn, card.hit if hits_matter else card.type == "HE"), card.id)
            for card in deck()
        )

    def change(self, ship: str, **changes: Any) -> None:
        self.board.ships[ship] = replace(self.board.ships[ship], **changes)

    def odds(
        self, steps: list[Callable[[Umpire], Any]], outcome: Callable[[State], Hashable]
    ) -> Odds:
        def stage_of(step: Callable[[Umpire], Any]) -> Stage[State]:
            async def stage(c: Umpire, state: State) -> None:
                c.state = state
                if (unfinished := step(c)) is not None:
                    await unfinished

            return stage

        stages = list(map(stage_of, steps))
        return odds(self.setup, self.state, stages, outcome, lambda question, _: False)


def _action(
    deed: Deed, *targets: str, unit: str = "A", cards: tuple[int, ...] = (PLAYED,)
) -> Acted:
    return Acted(US, deed, unit, cards, targets)


class Sensor(Procedure, frozen=True):
    """One search for identical ships: the final contact on the first."""

    sensor: Value = 3
    detection: Threshold = 7
    active: bool = False
    malfunction: Penalty = 0
    reduction: Annotated[int, Meta(ge=0, le=3)] = 0
    contact: Annotated[int, Meta(ge=-1, le=3)] = 0
    targets: OneOrTwo = 1
    covered: bool = False

    def odds(self) -> Odds:
        searcher = _entry("DD" if self.covered else "SSN", sensor=str(self.sensor))
        drill = _Drill(
            [searcher] * (1 + self.covered),
            [_entry(detection=self.detection)] * self.targets,
            _card(PLAYED, "APS", 1),
            _card(RED, "CR", -self.reduction),
        )
        observer, targets = drill.setup.observer["A"], "XY"[: self.targets]
        drill.change("A", sensor_fault=self.malfunction)
        drill.board.contacts[observer] = dict.fromkeys(targets, self.contact)
        drill.board.shields = dict.fromkeys(targets, RED)
        search = _action("ping" if self.active else "listen", *targets)
        return drill.odds(
            [lambda c: searching.resolve(c, search)], lambda s: s.board.contacts[observer]["X"]
        )


class Attack(Procedure, frozen=True):
    """One attack: a malfunction, a miss, a dud, or the target damaged or sunk."""

    attack: Value = 2
    fire: Threshold = 2
    evasion: Value = 0
    malfunction: Penalty = 0
    defence: Threshold = 8
    sensor_boxes: Boxes = 3
    attack_boxes: Boxes = 3
    transport_boxes: Annotated[int, Meta(ge=0, le=5)] = 0

    def odds(self) -> Odds:
        target = _entry(
            "transport" if self.transport_boxes else "DD",
            sensor="0 " * self.sensor_boxes,
            attack="0 " * self.attack_boxes,
            boxes=self.transport_boxes,
            defence=self.defence,
        )
        cards = _card(PLAYED, "WL", self.fire), _card(RED, "EA", -self.evasion)
        drill = _Drill([_entry(surface=str(self.attack))], [target], *cards, hits_matter=True)
        drill.change("A", attack_fault=self.malfunction)
        drill.board.table = (PLAYED, RED)

        def outcome(state: State) -> str:
            ships = state.board.ships
            if len(state.discards) == 1:  # No hit card was turned up.
                return "malfunction" if ships["A"].attack_fault > self.malfunction else "miss"
            return "sunk" if "X" not in ships else "damaged" if ships["X"].damaged else "dud"

        return drill.odds([lambda c: attacks.resolve(c, _action("attack", "X"))], outcome)


class Reduce(Procedure, frozen=True):
    """A submarine reduces one marker on it, by cards or by playing dead: the final contact."""

    contact: Annotated[int, Meta(ge=0, le=4)] = 2
    need: Annotated[int, Meta(ge=1, le=7)] = 4
    attempts: OneOrTwo = 1
    dead: bool = False

    def odds(self) -> Odds:
        drill = _Drill([_entry()], [_entry()], _card(PLAYED, "CR", need=self.need))
        drill.board.contacts["X"] = {"A": self.contact}

        def attempt(c: Umpire) -> None:
            if c.state.board.contacts["X"]["A"] > NO_CONTACT:
                (reduction.lie_still if self.dead else reduction.reduce)(c, _action("reduce"))

        steps: list[Callable[[Umpire], Any]] = [lambda c: reduction.play_dead(c, "A")] * self.dead
        return drill.odds(steps + [attempt] * self.attempts, lambda s: s.board.contacts["X"]["A"])


class Repair(Procedure, frozen=True):
    """Repairs to one system, at level 3 if it is Down: its final level."""

    level: Annotated[int, Meta(ge=1, le=3)] = 1
    attempts: OneOrTwo = 1
    technician: bool = False

    def odds(self) -> Odds:
        drill = _Drill([_entry()], [_entry()])
        drill.change("A", attack_fault=self.level)

        def attempt(cards: tuple[int, ...]) -> Callable[[Umpire], None]:
            def step(c: Umpire) -> None:
                if c.state.board.ships["A"].attack_fault:
                    malfunctions.repair(c, _action("repair", "attack", cards=cards))

            return step

        steps = [attempt((PLAYED,))] * self.technician + [attempt(())] * self.attempts
        return drill.odds(steps, lambda state: state.board.ships["A"].attack_fault)


class Helicopters(Procedure, frozen=True):
    """An end-of-turn check, or one search and all its checks: how many stay up, or "weather"."""

    duration: Annotated[int, Meta(ge=0, le=7)] = 3
    count: OneOrTwo = 1
    search: bool = False

    def odds(self) -> Odds:
        if self.search and self.count > 1:
            raise BadInput("count must be 1 with search=true.")
        parent = _entry("DD", helicopters="2", duration=self.duration)
        drill = _Drill([parent], [_entry()], _card(PLAYED, "PS"))
        names = [helicopter_name("A", number + 1) for number in range(self.count)]
        drill.board.helicopters = dict.fromkeys(names, Helicopter("A", PLAYED, 0))
        drill.board.checks_due = not self.search
        search = _action("listen", "X", unit=names[0])
        steps: list[Callable[[Umpire], Any]] = [
            lambda c: searching.resolve(c, search)
        ] * self.search
        return drill.odds(
            [*steps, helicopters.end_of_turn],
            lambda state: "weather" if state.board.bad_weather else len(state.board.helicopters),
        )


class Reinforce(Procedure, frozen=True):
    """Entry attempts for one ship: it "enters" or "waits"."""

    deck: Deck = 1
    attempts: OneOrTwo = 1

    def odds(self) -> Odds:
        drill = _Drill([_entry()] * 2, [_entry()])
        del drill.board.ships["B"]
        drill.board.deck, drill.board.waiting = self.deck, ("B",)

        def attempt(c: Umpire) -> None:
            if c.state.board.waiting:
                range_plays.reinforce(c, _action("reinforce", unit="B"))

        steps: list[Callable[[Umpire], Any]] = [attempt] * self.attempts
        return drill.odds(steps, lambda state: "waits" if state.board.waiting else "enters")


class Escape(Procedure, frozen=True):
    """A boomer's uncancelled Open Range plays: it "escapes" or "stays"."""

    deck: Deck = 2
    attempts: OneOrTwo = 1

    def odds(self) -> Odds:
        drill = _Drill([_entry()], [_entry()], victory=(EscapeTerm(US, "A"),))
        drill.board.deck = self.deck

        def attempt(c: Umpire) -> None:
            if not c.state.result:
                victory.try_to_escape(c, _action("open", "X"))

        steps: list[Callable[[Umpire], Any]] = [attempt] * self.attempts
        return drill.odds(steps, lambda state: "escapes" if state.result else "stays")


PROCEDURES: dict[str, type[Procedure]] = {
    "sensor": Sensor,
    "attack": Attack,
    "reduce": Reduce,
    "repair": Repair,
    "helicopter": Helicopters,
    "reinforce": Reinforce,
    "escape": Escape,
}

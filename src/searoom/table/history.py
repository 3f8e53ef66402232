"""A game's finished steps: any checkpoint as it was, as a seat saw it, or to play on from."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, reduce
from itertools import accumulate, chain
from operator import or_
from typing import Any, NamedTuple

import msgspec
from msgspec.json import decode, encode

from searoom.engine import BadInput, Game, Result, Rules, Saved, Seat, View
from searoom.engine.game import Step
from searoom.engine.records import EVERYONE, Entry, Told
from searoom.engine.umpire import Setup
from searoom.engine.view import Log
from searoom.table.differences import changed, differences


class Packed(NamedTuple):
    """One step as it is stored, in JSON."""

    tape: bytes
    events: bytes
    whole: bool
    """Whether `state` is whole, as at the start of each turn, or a list of changes."""
    state: bytes


def pack(rules: Rules[Any, Any, Any], before: Any, finished: Sequence[Step]) -> Iterator[Packed]:
    """`before` is the state that the first step started from, if there was one."""
    plain_before = msgspec.to_builtins(before) if finished else None
    for step in finished:
        plain = msgspec.to_builtins(step.state)
        whole = before is None or rules.turn(step.state) != rules.turn(before)
        state = plain if whole else list(differences(plain_before, plain))
        yield Packed(encode(step.tape), encode(step.events), whole, encode(state))
        before, plain_before = step.state, plain


@cache
def event_reader(rules: Rules[Any, Any, Any]) -> msgspec.json.Decoder[list[Told]]:
    event: Any = reduce(or_, rules.event_types)
    return msgspec.json.Decoder(list[tuple[str, event]])


class History:
    """Checkpoint 0 is the start, and checkpoint n is where step n ended. It holds every secret."""

    def __init__(self, rules: Rules[Any, Any, Any], setup: Setup, steps: Sequence[Packed]) -> None:
        self.rules, self.setup, self.steps = rules, setup, steps
        self.events = [event_reader(rules).decode(step.events) for step in steps]
        """Those of each step."""
        self._logs: dict[Seat | None, tuple[list[Any], list[int]]] = {}

    def check(self, number: int) -> None:
        """Refuses a number that is no checkpoint's."""
        if not 0 <= number < len(self.steps):
            raise BadInput(f"The moments run from 0 to {len(self.steps) - 1}.")

    def tape(self, number: int) -> list[Entry]:
        return decode(self.steps[number].tape, type=list[Entry])

    def record(self, number: int) -> list[Told]:
        """Every event up to a checkpoint."""
        return list(chain.from_iterable(self.events[: number + 1]))

    def state(self, number: int) -> Any:
        first = next(n for n in range(number, -1, -1) if self.steps[n].whole)
        plain = reduce(changed, [decode(step.state) for step in self.steps[first : number + 1]])
        return decode(encode(plain), type=self.rules.state_type)

    @cached_property
    def turns(self) -> dict[int, int]:
        """The first checkpoint of each turn."""
        starts = [n for n, step in enumerate(self.steps) if step.whole]
        return {self.rules.turn(self.state(n)): n for n in starts}

    def view(self, number: int, seat: Seat | None, result: Result | None = None) -> View[Any]:
        """What a seat knew at a checkpoint. It has no question."""
        if seat not in self._logs:
            heard = [[e for who, e in told if who in (EVERYONE, seat)] for told in self.events]
            self._logs[seat] = list(chain.from_iterable(heard)), list(accumulate(map(len, heard)))
        events, lengths = self._logs[seat]
        known = self.rules.know(self.setup, self.state(number), seat)
        return View(seat, self.setup, known, Log(events, lengths[number]), (), result)

    def game(
        self, number: int, ids: dict[Seat, int], key: bytes, rolled: int, tape: Sequence[Entry] = ()
    ) -> Game:
        """A game that goes on from a checkpoint and a tape, with these question ids and dice."""
        record = self.record(number)
        saved = Saved(self.state(number), len(record), list(tape), ids, key, rolled)
        return Game(self.rules, self.setup, saved, record)

"""Exact odds: the real rule code, run once for every way the dice can fall."""

from collections import Counter, defaultdict
from collections.abc import Callable, Coroutine, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

import msgspec

from searoom.engine.dice import Dice, LiveDice, key_from
from searoom.engine.records import Question
from searoom.engine.umpire import Umpire

type Stage[R] = Callable[[Umpire[Any, Any, Any], R], Coroutine[Any, Any, bool | None]]
"""One part of a combat. It changes only the combat's record, so equal records can be merged.

A stage that gives `True` is played again.
"""

type Policy = Callable[[Question, Any], object]
"""Answers a question that a stage asks, given the record. It must not use chance."""


class Odds(NamedTuple):
    """The chance of each outcome. `samples` is 0 if they are exact."""

    outcomes: dict[Any, Fraction]
    samples: int = 0


async def fight[R](c: Umpire[Any, Any, Any], record: R, stages: Iterable[Stage[R]]) -> None:
    """Play a combat's stages for real."""
    for stage in stages:
        while await stage(c, record):
            pass


def odds[R](
    setup: object,
    record: R,
    stages: Sequence[Stage[R]],
    outcome: Callable[[R], Hashable],
    policy: Policy | None = None,
    budget: float = float("inf"),
    samples: int = 400,
) -> Odds:
    """The odds of a combat. Past `budget` runs of a stage, it is sampled instead.

    `record` is a Struct. No game is involved, so this touches no game's dice or secrets.
    """
    freeze = msgspec.msgpack.Encoder().encode
    thaw = msgspec.msgpack.Decoder(type(record)).decode
    start = freeze(record)
    dice = _EveryRoll()
    c = _lone_umpire(setup, dice)
    chances = {start: Fraction(1)}
    for stage in stages:
        merged: dict[bytes, Fraction] = defaultdict(Fraction)
        while chances:
            unfinished: dict[bytes, Fraction] = defaultdict(Fraction)
            for frozen, chance in chances.items():
                ways: Counter[tuple[object, bytes, int]] = Counter()
                for _ in dice.every_way():
                    again = _run(stage, c, working := thaw(frozen), policy)
                    ways[again, freeze(working), dice.out_of] += dice.ways
                    budget -= 1
                for (again, reached, out_of), count in ways.items():
                    (unfinished if again else merged)[reached] += chance * Fraction(count, out_of)
                if budget < 0:
                    records = (thaw(start) for _ in range(samples))
                    return _sample(setup, records, stages, outcome, policy)
            chances = unfinished
        chances = merged
    outcomes: dict[Any, Fraction] = defaultdict(Fraction)
    for frozen, chance in chances.items():
        outcomes[outcome(thaw(frozen))] += chance
    return Odds(dict(outcomes))


def _sample[R](
    setup: object,
    records: Iterable[R],
    stages: Sequence[Stage[R]],
    outcome: Callable[[R], Hashable],
    policy: Policy | None,
) -> Odds:
    c = _lone_umpire(setup, LiveDice(key_from("odds"), 0, []))
    seen: Counter[Hashable] = Counter()
    for record in records:
        _run(lambda c, record: fight(c, record, stages), c, record, policy)
        seen[outcome(record)] += 1
    return Odds({key: Fraction(n, seen.total()) for key, n in seen.items()}, seen.total())


def _lone_umpire(setup: Any, dice: Dice) -> Umpire[Any, Any, Any]:
    return Umpire(lambda *_: None, setup, None, dice, [], [])


def _run[R](stage: Stage[R], c: Umpire[Any, Any, Any], record: R, policy: Policy | None) -> object:
    def answer(asking: Any) -> object:
        if type(asking) is list:  # A sealed order.
            return {pen.seat: finish(pen.plan(pen, *pen.facts)) for pen in asking}
        pen, about, options = asking
        assert policy is not None, "a stage that asks needs a policy"
        return policy(Question(0, pen.seat, about.kind, about, options), record)

    def finish(rule: Coroutine[Any, Any, Any]) -> object:
        try:
            asking = rule.send(None)
            while True:
                asking = rule.send(answer(asking))
        except StopIteration as finished:
            return finished.value

    again = finish(stage(c, record))
    c.record.clear()
    return again


class _EveryRoll(Dice):
    """Takes each branch in turn: one for every distinct result of every call."""

    def __init__(self) -> None:
        self.faces = (0,)
        self.ways = self.out_of = 1
        self._path: list[list[Any]] = []  # For each call: the branch taken, and all there are.
        self._calls = 0

    def every_way(self) -> Iterator[None]:
        path = self._path = []
        while True:
            self._calls, self.ways, self.out_of = 0, 1, 1
            yield
            while path and path[-1][0] == len(path[-1][1]) - 1:
                path.pop()
            if not path:
                return
            path[-1][0] += 1

    def read[T](self, column: Sequence[T], call: str = "read") -> T:
        result: T = self._branch(lambda: Counter(column).items(), len(column))
        return result

    def pool(self, count: int, column: Sequence[int]) -> int:
        total: int = self._branch(lambda: _totals(count, tuple(column)), len(column) ** count)
        return total

    def tally[T](self, count: int, column: Sequence[int], meaning: Callable[[int], T]) -> T:
        def meanings() -> Iterable[tuple[T, int]]:
            merged: Counter[T] = Counter()
            for total, ways in _totals(count, tuple(column)):
                merged[meaning(total)] += ways
            return merged.items()

        result: T = self._branch(meanings, len(column) ** count)
        return result

    def _branch(self, results: Callable[[], Iterable[tuple[Any, int]]], out_of: int) -> Any:
        if self._calls == len(self._path):
            self._path.append([0, tuple(results())])
        taken, branches = self._path[self._calls]
        result, ways = branches[taken]
        self._calls += 1
        self.ways *= ways
        self.out_of *= out_of
        return result


@cache
def _totals(count: int, column: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    if count == 0:
        return ((0, 1),)
    totals: Counter[int] = Counter()
    for total, ways in _totals(count - 1, column):
        for result in column:
            totals[total + result] += ways
    return tuple(totals.items())

"""Fire along a flight path, from radiating forces and CAP that are not its target."""

from collections.abc import Callable, Sequence
from typing import Literal

from searoom.engine import About, Seat
from searoom.games.harpoon.rules import air_search
from searoom.games.harpoon.rules.air_search import Picket
from searoom.games.harpoon.sea import Path
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Declaration, Label
from searoom.games.harpoon.view import Pen, Umpire

type Means = Literal["sam", "cap"]
type Chance = tuple[Label, Means, int]
"""A picket, what it fires, and at which of `Intercept.raid`; at -1, the missiles."""

MEANS: tuple[Means, ...] = ("sam", "cap")


class Intercept(About, frozen=True):
    """One more shot along the path, or "done". A picket fires its SAMs once, and its CAP once."""

    subject: Label
    """The patrol that is moving, or the force that a raid is bound for."""
    raid: tuple[Declaration, ...]
    chosen: tuple[Chance, ...] = ()


async def _choose(
    pen: Pen, subject: Label, raid: tuple[Declaration, ...], chances: tuple[Chance, ...]
) -> tuple[Chance, ...]:
    chosen: tuple[Chance, ...] = ()
    while True:
        options: list[str | Chance] = ["done", *chances]
        if isinstance(chance := await pen.ask(Intercept(subject, raid, chosen), options), str):
            return chosen
        chosen += (chance,)
        chances = tuple([other for other in chances if other[:2] != chance[:2]])


async def choose(
    c: Umpire, seat: Seat, subject: Label, raid: tuple[Declaration, ...], chances: Sequence[Chance]
) -> tuple[Chance, ...]:
    """The side is asked exactly once, even if it has no shot."""
    return await c.order(seat, _choose, subject, raid, tuple(chances))


def best_place(
    setup: Setup, watcher: Picket, path: Path, dice: Callable[[int], int]
) -> tuple[int, int] | None:
    """Where along a path a picket first has its most dice, and the range there."""
    ranges = air_search.ranges(setup, watcher, path)
    strengths = {distance: dice(distance) for distance in dict.fromkeys(ranges.values())}
    if not any(strengths.values()):
        return None
    place = max(ranges, key=lambda place: strengths[ranges[place]])
    return path.index(place), ranges[place]


def at_aircraft(
    setup: Setup, watchers: Sequence[Picket], path: Path, number: int = 0
) -> dict[Chance, tuple[int, int]]:
    """The shots that could be taken at aircraft on this path, each with its place and range."""
    return {
        (watcher.label, means, number): found
        for watcher in watchers
        for means, dice in zip(MEANS, (watcher.battery, _flights(watcher)), strict=True)
        if (found := best_place(setup, watcher, path, dice))
    }


def _flights(watcher: Picket) -> Callable[[int], int]:
    return lambda distance: len(watcher.fighters(distance))

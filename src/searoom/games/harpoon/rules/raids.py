"""A raid's record, and the stages that all of its layers share: firing and taking losses.

A stage changes only the record, so the same code gives exact odds.
"""

from collections.abc import Sequence
from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from searoom.engine import About, Record, Seat
from searoom.games.harpoon.events import AircraftHit, Element, Fire, RaidStands
from searoom.games.harpoon.rules import tables
from searoom.games.harpoon.state import Groups, Hits
from searoom.games.harpoon.view import Pen, Umpire

MISSILES, AIRCRAFT = -1, -2
"""Targets that are not one element: all the missiles, or all the aircraft that SAMs can reach."""

LOADED = ("loaded", "long", "short", "bomb")
CLOSING = ("short", "bomb")


class Shot(Record, frozen=True, array_like=True):
    """Dice whose target is named."""

    seat: Seat
    fire: Fire
    firer: str
    target: int
    dice: int
    modifier: int = 0


class Raid(Struct, array_like=True):
    """It holds nothing secret."""

    attacker: Seat
    defender: Seat
    groups: Groups
    hits: Hits
    elements: tuple[Element, ...]
    shots: tuple[Shot, ...] = ()
    only: tuple[int, ...] = ()
    """While a third party fires, the origins of the elements that it can reach."""

    def present(self, *roles: str) -> list[int]:
        """The numbers of such elements that are still in the fight."""
        return [
            number
            for number, element in enumerate(self.elements)
            if element.count and element.role in roles and not element.done
            if not self.only or element.origin in self.only or element.role == "cap"
        ]

    def strength(self, *roles: str) -> int:
        return sum([self.elements[number].count for number in self.present(*roles)])

    def change(self, number: int, **changes: object) -> None:
        elements = self.elements
        self.elements = (
            *elements[:number],
            replace(elements[number], **changes),
            *elements[number + 1 :],
        )


class Share(About, frozen=True):
    """How many of `total` go to `targets[len(given)]`. The rest go to those after it."""

    raid: Raid
    total: int
    targets: tuple[int, ...]
    given: tuple[int, ...]
    firer: int | None = None
    """The element whose aircraft these are."""


class KillMissiles(Share, frozen=True):
    """The defender takes factors off counters."""


class AssignHits(Share, frozen=True):
    """The firer puts SAM hits on flights."""


async def _share(pen: Pen, about: Share, limits: tuple[int, ...]) -> tuple[int, ...]:
    given: tuple[int, ...] = ()
    for place, most in enumerate(limits):
        left = about.total - sum(given)
        options = range(max(0, left - sum(limits[place + 1 :])), min(most, left) + 1)
        given += (await pen.ask(replace(about, given=given), options, skip_forced=True),)
    return given


async def share(
    c: Umpire,
    seat: Seat,
    kind: type[Share],
    raid: Raid,
    total: int,
    targets: Sequence[int],
    firer: int | None = None,
    capped: bool = False,
) -> list[tuple[int, int]]:
    """Divides a number among targets. With `capped`, none gets more than its own count."""
    if not total or len(targets) < 2:
        return [(target, total) for target in targets if total]
    limits = tuple([raid.elements[target].count if capped else total for target in targets])
    given = await c.order(seat, _share, kind(copy(raid), total, tuple(targets), (), firer), limits)
    return [pair for pair in zip(targets, given, strict=True) if pair[1]]


def show(c: Umpire, raid: Raid) -> None:
    c.announce(RaidStands(raid.elements))


async def fire(c: Umpire, raid: Raid) -> bool:
    """Rolls the next shot that has been named."""
    if not raid.shots:
        return False
    shot, raid.shots = raid.shots[0], raid.shots[1:]

    def roll(target: str | int, most: int = tables.NO_LIMIT) -> int:
        return tables.volley(
            c, shot.seat, shot.fire, shot.firer, target, shot.dice, most, shot.modifier
        )

    if shot.target == AIRCRAFT:
        flights = raid.present(*(LOADED if raid.only else CLOSING))
        for number, hits in await share(c, shot.seat, AssignHits, raid, roll("aircraft"), flights):
            raid.change(number, hits=raid.elements[number].hits + hits)
    elif shot.target != MISSILES and raid.elements[shot.target].role != "missiles":
        raid.change(shot.target, hits=raid.elements[shot.target].hits + roll(shot.target))
    else:
        counters = raid.present("missiles") if shot.target == MISSILES else [shot.target]
        if most := sum([raid.elements[number].count for number in counters]):
            kills = roll("missiles" if shot.target == MISSILES else shot.target, most)
            for number, killed in await share(
                c, shot.seat, KillMissiles, raid, kills, counters, capped=True
            ):
                raid.change(number, count=raid.elements[number].count - killed)
            show(c, raid)
    return bool(raid.shots)


async def take_losses(c: Umpire, raid: Raid) -> bool:
    """Rolls the damage dice of the next flight that has been hit."""
    for number, flight in enumerate(raid.elements):
        if flight.hits:
            down, aborted = tables.aircraft_damage(c.dice, flight.hits, flight.count)
            owner = raid.defender if flight.role in ("cap", "dli") else raid.attacker
            c.announce(AircraftHit(owner, number, c.dice.faces, down, aborted))
            raid.change(
                number, hits=0, count=flight.count - down - aborted, lost=flight.lost + down
            )
            show(c, raid)
            return any(element.hits for element in raid.elements)
    return False


VOLLEY = (fire, take_losses)

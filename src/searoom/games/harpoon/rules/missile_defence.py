"""Missile Attack Procedure: long SAMs, short SAMs, point defence and impact, for bombs too."""

from copy import copy

from searoom.engine import About
from searoom.games.harpoon.events import Element
from searoom.games.harpoon.rules import air_combat, damage
from searoom.games.harpoon.rules.raids import (
    AIRCRAFT,
    CLOSING,
    MISSILES,
    VOLLEY,
    Raid,
    Share,
    Shot,
    fire,
    share,
    show,
)
from searoom.games.harpoon.state import ShipId
from searoom.games.harpoon.view import Pen, Umpire


class DivideSams(Share, frozen=True):
    """Long SAM dice, between the closing aircraft (-2) and the missiles (-1)."""


class AimRaid(About, frozen=True):
    """The ship that the next of these counters and bombing flights goes for."""

    raid: Raid
    elements: tuple[int, ...]
    aims: tuple[ShipId, ...]


class ShortSamTarget(About, frozen=True):
    """The counter or flight that the next of these ships fires at."""

    raid: Raid
    ships: tuple[ShipId, ...]
    targets: tuple[int, ...]


def _launch(c: Umpire, raid: Raid, role: str) -> None:
    """A flight's ASMs become one counter."""
    for number in (flights := raid.present(role)):
        flight = raid.elements[number]
        card = c.setup.aircraft[flight.type]
        factors = flight.count * (card.long_asm if role == "long" else card.short_asm)
        raid.change(number, done=True)
        raid.elements += (Element("missiles", factors, origin=flight.origin),)
    if flights:
        show(c, raid)


async def launch_long(c: Umpire, raid: Raid) -> None:
    _launch(c, raid, "long")


async def launch_short(c: Umpire, raid: Raid) -> None:
    _launch(c, raid, "short")


async def long_sams(c: Umpire, raid: Raid) -> None:
    dice = sum([c.setup.now(ship, raid.hits).long_sam for group in raid.groups for ship in group])
    targets = [AIRCRAFT] * bool(raid.present(*CLOSING)) + [MISSILES] * bool(
        raid.present("missiles")
    )
    shares = await share(c, raid.defender, DivideSams, raid, dice, targets)
    raid.shots += tuple([Shot(raid.defender, "long_sam", "", *each) for each in shares])


async def _aims(pen: Pen, raid: Raid, elements: tuple[int, ...]) -> tuple[ShipId, ...]:
    aims: tuple[ShipId, ...] = ()
    ships = [ship for group in raid.groups for ship in group]
    for _ in elements:
        aims += (await pen.ask(AimRaid(raid, elements, aims), ships, skip_forced=True),)
    return aims


async def aim(c: Umpire, raid: Raid) -> None:
    if elements := tuple(raid.present("missiles", "bomb")):
        aims = await c.order(raid.attacker, _aims, copy(raid), elements)
        for number, ship in zip(elements, aims, strict=True):
            raid.change(number, aim=ship)
        show(c, raid)


def threats(raid: Raid, ship: ShipId) -> list[int]:
    """The counters and flights that are aimed at a ship's group."""
    group = next(group for group in raid.groups if ship in group)
    return [n for n in raid.present("missiles", "bomb") if raid.elements[n].aim in group]


async def _targets(pen: Pen, raid: Raid, ships: tuple[ShipId, ...]) -> tuple[int, ...]:
    targets: tuple[int, ...] = ()
    for ship in ships:
        about = ShortSamTarget(raid, ships, targets)
        targets += (await pen.ask(about, threats(raid, ship), skip_forced=True),)
    return targets


async def short_sams(c: Umpire, raid: Raid) -> None:
    """Every ship names its target before any rolls."""
    dice = {s: c.setup.now(s, raid.hits).short_sam for group in raid.groups for s in group}
    if ships := tuple([ship for ship in dice if dice[ship] and threats(raid, ship)]):
        targets = await c.order(raid.defender, _targets, copy(raid), ships)
        raid.shots = tuple(
            Shot(raid.defender, "short_sam", ship, target, dice[ship])
            for ship, target in zip(ships, targets, strict=True)
        )


async def close_in(c: Umpire, raid: Raid) -> None:
    """From here on, all the missiles aimed at a ship are one."""
    totals: dict[ShipId, int] = {ship: 0 for group in raid.groups for ship in group}
    for number in (counters := raid.present("missiles")):
        totals[raid.elements[number].aim] += raid.elements[number].count
    flights = [element for element in raid.elements if element.role != "missiles"]
    raid.elements = (
        *flights,
        *(Element("missiles", n, aim=ship) for ship, n in totals.items() if n),
    )
    if counters or raid.present("bomb"):
        show(c, raid)
    values = ((n, raid.elements[n].aim) for n in raid.present("missiles"))
    raid.shots = tuple(
        Shot(raid.defender, "point_defence", ship, number, dice)
        for number, ship in values
        if (dice := c.setup.now(ship, raid.hits).point_defence)
    )


async def impact(c: Umpire, raid: Raid) -> bool:
    """The next counter or flight that has come through."""
    if not (left := raid.present("missiles", "bomb")):
        return False
    element = raid.elements[left[0]]
    if element.role == "missiles":
        raid.hits = damage.shoot(c, raid.hits, "missiles", "", element.aim, element.count)
        raid.change(left[0], count=0)
    else:
        dice = element.count * c.setup.aircraft[element.type].bomb
        raid.hits = damage.shoot(c, raid.hits, "bombs", element.type, element.aim, dice)
        raid.change(left[0], done=True)
    return len(left) > 1


APPROACH = (*air_combat.INTERCEPTION, launch_long)
DEFENCE = (
    air_combat.cap_at_missiles, fire,
    air_combat.dli, long_sams, *VOLLEY,
    launch_short, aim, short_sams, *VOLLEY,
    close_in, fire, impact,
)  # fmt: skip
STAGES = (*APPROACH, *DEFENCE)

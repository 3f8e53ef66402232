"""16.23 to 16.29: one wave of SSMs crosses the Tactical Display, as stages over a `Raid`."""

from functools import cache
from typing import Literal

from msgspec import Struct, field

from searoom.engine import About, Seat
from searoom.engine.dice import FACES
from searoom.games.task_force.events import (
    AntiAirFired,
    Damaged,
    Jammed,
    MissilesAttacked,
    MissilesCommitted,
    Salvo,
    WaveAdvanced,
    WaveEntered,
)
from searoom.games.task_force.rules import damage
from searoom.games.task_force.rules.combat import margin
from searoom.games.task_force.rules.display import ADJACENT, CENTRE, INWARD, RINGS, Arc, Layout
from searoom.games.task_force.state import Ship, ShipId, SquadronId
from searoom.games.task_force.view import Umpire

type AntiAir = Literal["own_arc", "area", "close", "cap"]

ENTRY_AREAS = 6
FLOTATION_HIT = (1, 1, 0, 0, 0, 0)
"""19.12."""


class Raid(Struct):
    attacker: Seat
    layout: Layout
    ships: dict[ShipId, Ship]
    """The defender's. Damage counts at once, so later waves meet weaker values."""
    waves: Salvo
    """Those still to come."""
    cap: dict[SquadronId, int] = field(default_factory=dict)
    """The defender's fighters, with their AA Values."""
    coordinated: bool = False
    """32.44: whether the ships' Jamming and AA are 1 lower."""
    missile: str = ""
    arc: Arc = ""
    flying: int = 0
    """Missiles in the wave, apart from those `attacking`."""
    attacking: int = 0
    area_spent: tuple[ShipId, ...] = ()


class Wave(About, frozen=True):
    """What both sides can see of a raid."""

    layout: tuple[tuple[Arc, ShipId], ...]
    missile: str
    missiles: int


class EntryArc(Wave, frozen=True):
    """Where the wave enters Ring 4."""


class FireAntiAir(Wave, frozen=True):
    """Whether `ship` takes this shot at the missiles in `arc`."""

    arc: Arc
    ship: ShipId
    shot: AntiAir


class CommitMissiles(Wave, frozen=True):
    """How many missiles attack the ship in `arc`. The rest fly on."""

    arc: Arc


async def enter(c: Umpire, raid: Raid) -> None:
    """16.24: any Entry Area up to a die plus Accuracy. No wave follows the last sinking."""
    (raid.missile, missiles), raid.waves = raid.waves[0], raid.waves[1:]
    raid.arc, raid.flying, raid.area_spent = "", 0, ()
    if raid.layout:
        areas = c.dice.read(_entry_column(c.setup.missiles[raid.missile].accuracy), "entry")
        die = c.dice.faces[0]
        about = EntryArc(tuple(raid.layout.items()), raid.missile, missiles)
        raid.arc, raid.flying = await c.ask(raid.attacker, about, RINGS[4][: 2 * areas]), missiles
        c.announce(WaveEntered(raid.missile, missiles, die, raid.arc))


async def intercept(c: Umpire, raid: Raid) -> None:
    """23.21: each CAP squadron fires at every wave as it enters, before the ships."""
    for squadron in raid.cap:
        raid.flying -= await _fire(c, raid, squadron, "cap", raid.flying) or 0


async def advance(c: Umpire, raid: Raid) -> None:
    """16.26a."""
    if raid.flying:
        raid.arc = INWARD[raid.arc]
        c.announce(WaveAdvanced(raid.arc))


async def anti_air(c: Umpire, raid: Raid) -> None:
    """16.26b, 16.29: area ships first. Each has one shot a wave outside its own arc."""
    if not raid.flying:
        return
    counters, near = c.setup.counters, ADJACENT[raid.arc]
    own = raid.layout.get(raid.arc)
    area = [
        ship
        for arc, ship in raid.layout.items()
        if counters[ship].area_aa and (ship == own or (arc in near and ship not in raid.area_spent))
    ]
    for ship in area if own is None or own in area else [*area, own]:
        kills = await _fire(c, raid, ship, "own_arc" if ship == own else "area", raid.flying)
        raid.flying -= kills or 0
        if kills is not None and ship != own:
            raid.area_spent += (ship,)


async def commit(c: Umpire, raid: Raid) -> None:
    """16.27, 16.28: any part of the wave may attack; at the centre all of it must."""
    if not raid.flying:
        return
    if ship := raid.layout.get(raid.arc):
        raid.attacking = raid.flying
        if raid.arc != CENTRE:
            about = CommitMissiles(tuple(raid.layout.items()), raid.missile, raid.flying, raid.arc)
            raid.attacking = await c.ask(raid.attacker, about, range(raid.flying + 1))
        raid.flying -= raid.attacking
        if raid.attacking:
            c.announce(MissilesCommitted(ship, raid.attacking))


async def jam(c: Umpire, raid: Raid) -> None:
    """16.27a: success kills a second die of the attacking missiles, or all on a 6."""
    if not raid.attacking or not c.setup.counters[ship := raid.layout[raid.arc]].jamming:
        return
    needs = _weakened(c.setup.counters[ship].jamming, raid, ship)
    jammed, kills = c.dice.at_most(needs), 0
    dice = c.dice.faces
    if jammed:
        column = [raid.attacking if face == 6 else min(face, raid.attacking) for face in FACES]
        kills = c.dice.read(column, "jamming")
        dice += c.dice.faces
    raid.attacking -= kills
    c.announce(Jammed(ship, dice, needs, kills))


async def close_defence(c: Umpire, raid: Raid) -> None:
    """16.27b: an extra AA shot, at the attacking missiles only."""
    if raid.attacking:
        raid.attacking -= await _fire(c, raid, raid.layout[raid.arc], "close", raid.attacking) or 0


async def strike(c: Umpire, raid: Raid) -> None:
    """16.27c, 19.12: every missile is rolled and spent, even if the first sinks the ship."""
    if not raid.attacking:
        return
    ship, missile = raid.layout[raid.arc], c.setup.missiles[raid.missile]
    needs = missile.accuracy + (c.setup.counters[ship].flotation >= 4)
    hits = c.dice.pool(raid.attacking, [int(face <= needs) for face in FACES])
    raid.attacking = 0
    c.announce(MissilesAttacked(ship, c.dice.faces, needs, hits))
    if not hits:
        return
    if missile.warhead == "normal":
        flotation = c.dice.pool(hits, FLOTATION_HIT)
        taken = Damaged(ship, flotation, hits - flotation, c.dice.faces)
    else:
        taken = Damaged(ship, hits, 0) if missile.warhead == "flotation" else Damaged(ship, 0, hits)
    if damage.hit(c, raid.ships, taken):
        del raid.layout[raid.arc]


_IN_AN_ARC = (anti_air, commit, jam, close_defence, strike)
STAGES = (enter, intercept, *_IN_AN_ARC, *(advance, *_IN_AN_ARC) * 3)
"""One wave, from Ring 4 to the centre (16.23)."""


async def _fire(c: Umpire, raid: Raid, ship: ShipId, shot: AntiAir, missiles: int) -> int | None:
    """The missiles shot down, or `None` if the ship does not fire.

    Its printed value decides whether it is asked: the current one is secret until it rolls.
    """
    printed = c.setup.aircraft[ship].aa if shot == "cap" else c.setup.counters[ship].aa
    if not missiles or not printed:
        return None
    about = FireAntiAir(tuple(raid.layout.items()), raid.missile, missiles, raid.arc, ship, shot)
    if not await c.ask(c.setup.enemy[raid.attacker], about, (True, False)):
        return None
    needs = raid.cap[ship] if shot == "cap" else _weakened(printed, raid, ship)
    kills = min(missiles, c.dice.read(margin(needs), "anti_air"))
    c.announce(AntiAirFired(ship, shot, c.dice.faces[0], needs, kills))
    return kills


def _weakened(printed: int, raid: Raid, ship: ShipId) -> int:
    return damage.current(printed - raid.coordinated, raid.ships[ship])


@cache
def _entry_column(accuracy: int) -> tuple[int, ...]:
    return tuple(min(face + accuracy, ENTRY_AREAS) for face in FACES)

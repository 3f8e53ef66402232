"""24.5 to 24.7: strike squadrons fly the Tactical Display, as stages over a `Strike`."""

from msgspec import Struct
from msgspec.structs import replace

from searoom.engine import About, Seat
from searoom.games.task_force.events import (
    AirAttacked,
    Damaged,
    FireJammed,
    FlakFired,
    Ordnance,
    SquadronsMoved,
)
from searoom.games.task_force.rules import damage, squadrons
from searoom.games.task_force.rules.combat import HOLD, margin
from searoom.games.task_force.rules.display import ADJACENT, RING, RINGS, Arc, Layout, arc_of
from searoom.games.task_force.rules.waves import FLOTATION_HIT
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Ship, ShipId, Squadron, SquadronId
from searoom.games.task_force.view import Umpire

LEAVE = "leave"
FREE_ROUNDS = 8
"""To the centre and back takes this many. After it, each squadron must move outwards."""
ACCURACY = {"asm": 2, "long_range_asm": 2, "bomb": 3, "diffusion": 3}
BOMBS = ("bomb", "diffusion")

type Run = tuple[SquadronId, Ordnance, ShipId, bool]
"""A declared attack, and whether it is combined with another on the same ship."""


class Strike(Struct):
    attacker: Seat
    layout: Layout
    ships: dict[ShipId, Ship]
    squadrons: dict[SquadronId, Squadron]
    """The attacker's. One that is eliminated leaves this at once."""
    arcs: dict[SquadronId, Arc]
    """The strike squadrons on the Display. Their arcs are "" until they enter."""
    cap: dict[SquadronId, int]
    """The CAP squadrons that may still fire, with their AA Values."""
    jammers: int
    """The EW strength, until it is used."""
    night: bool
    round: int = 0
    jamming: int = 0
    """What is added to every AA die this round."""
    expended: tuple[SquadronId, ...] = ()
    area_spent: tuple[ShipId, ...] = ()
    runs: tuple[Run, ...] = ()
    rolled: bool = False
    """Whether any attack die has been rolled."""


class Sky(About, frozen=True):
    """What both sides can see of a strike, and whose decision this is."""

    round: int
    layout: tuple[tuple[Arc, ShipId], ...]
    squadrons: tuple[tuple[Arc, SquadronId], ...]
    expended: tuple[SquadronId, ...]
    area_spent: tuple[ShipId, ...]
    cap: tuple[SquadronId, ...]
    night: bool
    ship: str
    """The squadron or ship concerned; "" if there is none."""


class SquadronArc(Sky, frozen=True):
    """Where it enters or moves. From Ring 4 it may "leave"."""


class JamFire(Sky, frozen=True):
    """Whether the EW squadrons use their one jamming in this AA Phase."""


class FlakTarget(Sky, frozen=True):
    """The squadron that this ship or CAP squadron fires at, or "hold"."""


class DeclareAttack(Sky, frozen=True):
    """An attack as (ordnance, ship), or "hold"."""

    declared: tuple[tuple[SquadronId, Ordnance, ShipId], ...]


class NextAttack(Sky, frozen=True):
    """Which squadron's declared attack is rolled next."""


async def move(c: Umpire, strike: Strike) -> None:
    """24.52, 24.71, 24.72: every squadron must move, and any number may share an arc."""
    if not strike.layout:
        strike.arcs.clear()
    if not strike.arcs:
        return
    strike.round += 1
    for name, arc in list(strike.arcs.items()):
        options = list(ADJACENT[arc] if arc else RINGS[4])
        if strike.round > FREE_ROUNDS:
            options = [onward for onward in options if RING[onward] > RING[arc]]
        options += [LEAVE] * (RING.get(arc) == 4)
        strike.arcs[name] = await c.ask(strike.attacker, SquadronArc(*_seen(strike), name), options)
        if strike.arcs[name] == LEAVE:
            del strike.arcs[name]
    c.announce(SquadronsMoved(strike.round, _seen(strike)[2]))


async def jam(c: Umpire, strike: Strike) -> None:
    """24.54."""
    strike.jamming = 0
    if not (strike.arcs and strike.jammers):
        return
    if await c.ask(strike.attacker, JamFire(*_seen(strike), ""), (False, True)):
        strike.jamming, strike.jammers = strike.jammers, 0
        c.announce(FireJammed(strike.jamming))


async def cap_fires(c: Umpire, strike: Strike) -> None:
    """24.53b: once a strike, at Ring 4, before the ships."""
    for name, value in list(strike.cap.items()):
        near = [squadron for squadron, arc in strike.arcs.items() if RING[arc] == 4]
        if c.setup.aircraft[name].aa and (target := await _aim(c, strike, name, near)):
            del strike.cap[name]
            flak(c, strike, name, target, value)


async def ships_fire(c: Umpire, strike: Strike) -> None:
    """24.53a, 16.29: once a round at its own arc.

    Area ships fire first, and each may reach an adjacent arc once a strike.
    """
    if not strike.arcs:
        return
    counters = c.setup.counters
    for arc, ship in sorted(strike.layout.items(), key=lambda at: not counters[at[1]].area_aa):
        counter = counters[ship]
        reach = (
            (arc, *ADJACENT[arc]) if counter.area_aa and ship not in strike.area_spent else (arc,)
        )
        near = [squadron for squadron, there in strike.arcs.items() if there in reach]
        if counter.aa and (target := await _aim(c, strike, ship, near)):
            strike.area_spent += (ship,) * (strike.arcs[target] != arc)
            flak(c, strike, ship, target, damage.current(counter.aa, strike.ships[ship]))


async def declare(c: Umpire, strike: Strike) -> None:
    """24.55, 24.59, 32.3."""
    declared: tuple[tuple[SquadronId, Ordnance, ShipId], ...] = ()
    for name, arc in strike.arcs.items():
        options: list[tuple[Ordnance, ShipId]] = []
        if ship := strike.layout.get(arc):
            options += ("asm", ship), ("bomb", ship), ("diffusion", ship)
        stand_off = "long_range_asm" in c.setup.options and c.setup.aircraft[name].long_range_asm
        if stand_off and not strike.squadrons[name].long_range_spent:
            options += [("long_range_asm", far) for far in strike.layout.values() if far != ship]
        if options and name not in strike.expended:
            about = DeclareAttack(*_seen(strike), name, declared)
            choices: list[tuple[Ordnance, ShipId] | str] = [*options, HOLD]
            if not isinstance(run := await c.ask(strike.attacker, about, choices), str):
                declared += ((name, *run),)
    targets = [ship for _, _, ship in declared]
    strike.runs = tuple((*run, targets.count(run[2]) > 1) for run in declared)


async def close_defence(c: Umpire, strike: Strike) -> None:
    """24.57a: at each bomber, before any attack. Jamming does not reach it."""
    for name, ordnance, ship, _ in strike.runs:
        if ordnance in BOMBS:
            value = damage.current(c.setup.counters[ship].aa, strike.ships[ship]) + 1
            flak(c, strike, ship, name, value, close=True)


async def attack(c: Umpire, strike: Strike) -> None:
    """In the striker's order. An attack on a ship already sunk still spends the ordnance."""
    runs = {run[0]: run for run in strike.runs if run[0] in strike.arcs}
    strike.runs = ()
    while runs:
        name = next(iter(runs))
        if len(runs) > 1:
            name = await c.ask(strike.attacker, NextAttack(*_seen(strike), ""), tuple(runs))
        _, ordnance, ship, combined = runs.pop(name)
        strike.expended += (name,)
        if ordnance == "long_range_asm":
            strike.squadrons[name] = replace(strike.squadrons[name], long_range_spent=True)
        if ship in strike.layout.values():
            _resolve(c, strike, name, ordnance, ship, combined)


ROUND = (move, jam, cap_fires, ships_fire, declare, close_defence, attack)
STAGES = ROUND * (FREE_ROUNDS + len(RINGS))


def flak(
    c: Umpire, strike: Strike, shooter: str, target: SquadronId, value: int, close: bool = False
) -> None:
    added = 0 if close else strike.jamming
    points = c.dice.read(margin(value, added), "flak")
    c.announce(FlakFired(shooter, target, c.dice.faces[0], value - added, points, close))
    if points and squadrons.hit(c, strike.squadrons, target, points):
        del strike.arcs[target]


def modifiers(
    setup: Setup, strike: Strike, name: SquadronId, ordnance: Ordnance, ship: ShipId, combined: bool
) -> dict[str, int]:
    """24.6: all but the target's jamming."""
    aircraft, squadron = setup.aircraft[name], strike.squadrons[name]
    guided = any(setup.aircraft[other].all_weather for other in strike.arcs)
    size = {1: 1, 2: 0, 3: -1}.get(setup.counters[ship].flotation, -2)
    return {
        "load": {"L": 1, "M": 0, "H": -1}[aircraft.strike],
        "damage": squadron.temporary + squadron.permanent,
        "night": strike.night * (1 if aircraft.all_weather else 2 if guided else 3),
        "combined": -combined,
        "diffusion": -(ordnance == "diffusion"),
        "size": size * (ordnance in BOMBS),
    }


def _resolve(
    c: Umpire, strike: Strike, name: SquadronId, ordnance: Ordnance, ship: ShipId, combined: bool
) -> None:
    """24.56 to 24.58."""
    counter, added = (
        c.setup.counters[ship],
        modifiers(c.setup, strike, name, ordnance, ship, combined),
    )
    jamming: tuple[int, ...] = ()
    if ordnance not in BOMBS and counter.jamming:
        needs = damage.current(counter.jamming, strike.ships[ship])
        added["jammed"] = int(c.dice.at_most(needs))
        jamming = (c.dice.faces[0], needs)
    accuracy, total = ACCURACY[ordnance], sum(added.values())
    hits = c.dice.read(margin(accuracy, total), "air_attack")
    strike.rolled = True
    working = tuple((why, number) for why, number in added.items() if number)
    c.announce(
        AirAttacked(name, ship, c.dice.faces[0], accuracy - total, hits, ordnance, working, jamming)
    )
    if not hits:
        return
    taken = Damaged(ship, 0, hits)
    if ordnance != "diffusion":
        flotation = c.dice.pool(hits, FLOTATION_HIT)
        taken = Damaged(ship, flotation, hits - flotation, c.dice.faces)
    if damage.hit(c, strike.ships, taken):
        del strike.layout[arc_of(strike.layout, ship)]


async def _aim(
    c: Umpire, strike: Strike, shooter: str, near: list[SquadronId]
) -> SquadronId | None:
    if not near:
        return None
    about = FlakTarget(*_seen(strike), shooter)
    target = await c.ask(c.setup.enemy[strike.attacker], about, (*near, HOLD))
    return None if target == HOLD else target


def _seen(
    strike: Strike,
) -> tuple[
    int,
    tuple[tuple[Arc, ShipId], ...],
    tuple[tuple[Arc, SquadronId], ...],
    tuple[SquadronId, ...],
    tuple[ShipId, ...],
    tuple[SquadronId, ...],
    bool,
]:
    flying = tuple([(arc, name) for name, arc in strike.arcs.items() if arc])
    return (
        strike.round,
        tuple(strike.layout.items()),
        flying,
        strike.expended,
        strike.area_spent,
        tuple(strike.cap),
        strike.night,
    )

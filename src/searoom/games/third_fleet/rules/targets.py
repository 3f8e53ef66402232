"""10.1 to 10.7: what an active force may attack, and how it declares that."""

from collections.abc import Iterator

from searoom.engine import About
from searoom.games.third_fleet.data.counters import LONGEST_SSM
from searoom.games.third_fleet.events import Attack, Shot
from searoom.games.third_fleet.rules import values
from searoom.games.third_fleet.rules.weapons import STAND_OFF, Armoury
from searoom.games.third_fleet.sea import Path
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import Force, Kind, State, UnitId
from searoom.games.third_fleet.view import Pen

type Choice = tuple[Kind, str]
"""A kind of attack, and its target: a hex of ships, a boat or a site."""

HOLD = "hold"
MOST_HUNTERS = {"surface": 3, "submarine": 1, "air": 4}


class ChooseShot(About, frozen=True):
    """A unit's weapon and salvo, or "hold"."""

    attack: Attack
    unit: UnitId
    shots: tuple[Shot, ...]


class MissilePath(About, frozen=True):
    attack: Attack


def may_attack(force: Force, kind: Kind) -> bool:
    """4.4. Close combat takes the place of an SSM attack."""
    made = ["ssm" if each == "close" else each for each in (*force.attacks, kind)]
    return len(made) == len(set(made)) <= (2 if force.arm == "surface" else 1)


def choices(setup: Setup, state: State, force: Force) -> list[Choice]:
    if force.attacks and (force.arm != "surface" or len(force.attacks) > 1):
        return []
    stormy = values.weather(setup, state, force.hex) == "storm"
    return [
        (kind, target)
        for kind, target in _in_reach(setup, state, force)
        if may_attack(force, kind)
        and (not stormy or (kind, force.arm) == ("asw", "submarine"))
        and (not force.stealth or target in setup.sites)
        and Armoury(setup, state, force, kind, target).can_fire()
    ]


def _in_reach(setup: Setup, state: State, force: Force) -> Iterator[Choice]:
    sea, enemy, here, arm = setup.sea, setup.enemy[force.seat], force.hex, force.arm
    stacks: dict[str, bool] = {}
    for name, vessel in state.vessels.items():
        if vessel.marker and vessel.seat == enemy:
            if not vessel.boat:
                stacks[vessel.hex] = stacks.get(vessel.hex, False) or not vessel.docked
            elif _can_hunt(setup, state, force, name):
                yield "asw", name
    brawls = arm == "surface" and "close_combat" in setup.options
    for place, afloat in stacks.items():
        far, beside = sea.distance(here, place), place in sea.channels[here]
        if afloat and arm == "submarine" and beside:
            yield "torpedo", place
        if afloat and 0 < far <= LONGEST_SSM and sea.salvo_paths(here, place, arm != "air"):
            yield "ssm", place
        if arm == "air" and not far:
            yield "bombs", place
        if brawls and beside:
            yield "close", place
    cruisers = not setup.cruisers.isdisjoint(force.units)
    if cruisers or brawls or (arm == "air" and here in setup.site_hexes):
        for name, site in setup.sites_of[enemy].items():
            if values.stands(state, name):
                if cruisers:
                    yield "cruise", name
                if arm == "air" and site.hex == here and not site.distance:
                    yield "bombs", name
                if brawls and not site.distance and _faces(setup, here, site.hex):
                    yield "close", name


def _faces(setup: Setup, here: str, place: str) -> bool:
    """Whether a site is next to a hex, with no land between. Its own hex may be dry."""
    sea = setup.sea
    return place in (sea.neighbours if sea.terrain[place] == "land" else sea.channels)[here]


def _can_hunt(setup: Setup, state: State, force: Force, name: UnitId) -> bool:
    """10.7."""
    sea, boat = setup.sea, state.vessels[name]
    beside = boat.hex in sea.channels[force.hex]
    if force.arm == "submarine":
        return beside or sea.around(force.hex).get(boat.hex) in STAND_OFF
    if name in state.hunted or not (boat.hex == force.hex if force.arm == "air" else beside):
        return False
    if boat.docked and not (
        force.arm == "air" and state.damage.get(setup.ports[boat.seat][boat.hex])
    ):
        return False
    return not any(values.area(setup, state, ship) for ship in state.ships_at(boat.hex, boat.seat))


async def declare(pen: Pen, force: Force, kind: Kind, target: str) -> Attack:
    """The shots of a close combat at ships wait for its die."""
    setup, state = pen.known.setup, pen.known.board
    armoury = Armoury(setup, state, force, kind, target)
    attack = Attack(kind, force.seat, force.hex, target, armoury.hex)
    if kind == "close" and target not in setup.sites:
        return attack
    shots = await choose_shots(pen, force, attack, armoury.firers(), must=True)
    path: Path = ()
    if kind == "ssm":
        paths = setup.sea.salvo_paths(force.hex, target, force.arm != "air")
        declared = Attack(kind, force.seat, force.hex, target, target, shots)
        path = await pen.ask(MissilePath(declared), paths, skip_forced=True)
    return Attack(kind, force.seat, force.hex, target, armoury.hex, shots, path)


async def choose_shots(
    pen: Pen, force: Force, attack: Attack, firers: list[UnitId], must: bool
) -> tuple[Shot, ...]:
    armoury = Armoury(pen.known.setup, pen.known.board, force, attack.kind, attack.target)
    able = [name for name in firers if armoury.shots(name)]
    most = MOST_HUNTERS[force.arm] if attack.kind == "asw" else len(able)
    taken: tuple[Shot, ...] = ()
    for name in able:
        if len(taken) < most and (offers := armoury.shots(name, taken)):
            options: list[str | tuple[str, str]] = [(shot.weapon, shot.salvo) for shot in offers]
            options += [HOLD] * bool(taken or not must or name != able[-1])
            about = ChooseShot(attack, name, tuple(offers))
            if (chosen := await pen.ask(about, options, skip_forced=True)) != HOLD:
                taken += (offers[options.index(chosen)],)
    return taken

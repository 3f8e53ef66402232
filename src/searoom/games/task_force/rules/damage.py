"""19.0: hits, what they do to a ship's values, sinking and scuttling."""

from collections.abc import Collection

from msgspec.structs import replace

from searoom.engine import About, Record, Seat
from searoom.games.task_force.data.counters import Counter
from searoom.games.task_force.events import Damaged, Scuttled, Sunk
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Fleet, Ship, ShipId
from searoom.games.task_force.view import Pen, Umpire


class ScuttleShip(About, frozen=True):
    """Which ship to scuttle."""


class Scuttle(Record, frozen=True):
    ship: ShipId


def fresh_ship(setup: Setup, name: ShipId) -> Ship:
    """33.0: the multiplier counts a ship's loads of missiles, or a submarine's attacks."""
    counter, multiplier = setup.counters[name], setup.listed[name].multiplier
    harpoons = counter.missile == "A" and counter.type != "PC" and name in setup.american
    tomahawks = 4 * (harpoons and "tomahawk" in setup.options)  # 32.81
    if counter.submarine:
        return Ship(missiles=counter.launchers, torpedoes=multiplier, tomahawks=tomahawks)
    alternates = counter.alternate_missiles and setup.missiles[counter.missile].alternate
    return Ship(
        counter.launchers * multiplier, counter.launchers if alternates else 0, tomahawks=tomahawks
    )


def current(printed: int, ship: Ship) -> int:
    """19.24a: each systems hit lowers gun strength, Jamming, ASW and AA."""
    return printed - ship.systems_hits if printed > ship.systems_hits else 0


def is_disabled(ship: Ship) -> bool:
    """19.24b: it has lost its helicopters and half its launchers."""
    return ship.systems_hits >= 2


def is_crippled(counter: Counter, ship: Ship) -> bool:
    """19.16: it holds its Task Force to one hex."""
    return ship.flotation_hits * 2 > counter.flotation


def is_grounded(ship: Ship) -> bool:
    """31.0: a carrier so damaged flies no missions."""
    return ship.flotation_hits >= 2 or ship.systems_hits >= 3


def is_sunk(counter: Counter, ship: Ship) -> bool:
    """19.17, 19.25: the two tallies never mix."""
    return ship.flotation_hits >= counter.flotation or ship.systems_hits >= 2 * counter.flotation


def hit(c: Umpire, ships: dict[ShipId, Ship], damage: Damaged, *, seen: bool = True) -> bool:
    """Add new hits and say whether the ship sank. A sinking is always announced."""
    name = damage.ship
    ship = ships[name]
    ship = ships[name] = replace(
        ship,
        flotation_hits=ship.flotation_hits + damage.flotation,
        systems_hits=ship.systems_hits + damage.systems,
    )
    if seen:
        c.announce(damage)
    else:
        c.tell(c.setup.owner[name], damage)
    if sank := is_sunk(c.setup.counters[name], ship):
        c.announce(Sunk(name))
    return sank


def count_losses(c: Umpire, seat: Seat, name: str) -> None:
    """After a combat: a damaged submarine goes Shallow (19.15), and the sunk leave their Group."""
    fleet, counters = c.state.fleets[seat], c.setup.counters
    group = fleet.groups[name]
    if sunk := [ship for ship in group.ships if is_sunk(counters[ship], fleet.ships[ship])]:
        c.state.turn = replace(c.state.turn, sunk=tuple(sorted([*c.state.turn.sunk, *sunk])))
    if group.mode == "deep" and any(
        fleet.ships[ship].flotation_hits for ship in group.ships if ship not in sunk
    ):
        fleet.groups[name] = replace(group, mode="shallow")
    if sunk:
        remove(fleet, sunk)


def remove(fleet: Fleet, lost: Collection[ShipId]) -> None:
    """5.24, 14.3: the boxes close up, and a Group with no ships is gone with its leader.

    A carrier's squadrons go with her, except those on CAP until the turn ends.
    """
    for name, squadron in list(fleet.squadrons.items()):
        if squadron.base in lost and squadron.status != "cap":
            del fleet.squadrons[name]
    for name, group in list(fleet.groups.items()):
        if left := tuple([ship for ship in group.ships if ship not in lost]):
            fleet.groups[name] = replace(group, ships=left)
        else:
            del fleet.groups[name]


async def plan_scuttle(pen: Pen) -> Scuttle:
    return Scuttle(await pen.ask(ScuttleShip(), pen.known.fleet.afloat))


def scuttle(c: Umpire, seat: Seat, ship: ShipId) -> None:
    """19.18: the enemy is not told, and scores the ship when the game ends."""
    remove(c.state.fleets[seat], (ship,))
    c.tell(seat, Scuttled(ship))

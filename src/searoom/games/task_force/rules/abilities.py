"""What a Group's ships, as damaged and as armed, are able to do together."""

from msgspec import Struct

from searoom.games.task_force.data.counters import Counter
from searoom.games.task_force.rules.damage import current, is_crippled, is_disabled
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Fleet, Group, Ship, ShipId

TOMAHAWK = "T"


class Abilities(Struct, frozen=True):
    flights: int
    """The helicopter allowance (6.23)."""
    long_flights: int
    """The part of it that long-range helicopters give (32.12)."""
    sonar: int
    asw: int
    guns: bool
    torpedoes: bool
    missiles: dict[str, int]
    """The most of each type that one action can fire (16.12)."""
    crippled: bool


def abilities(setup: Setup, fleet: Fleet, group: Group) -> Abilities:
    helicopters = long_range = tomahawks = sonars = best_asw = hunters = 0
    guns = torpedoes = crippled = False
    missiles: dict[str, int] = {}
    for name in group.ships:
        counter, ship = setup.counters[name], fleet.ships[name]
        sonars += counter.sonar
        if not is_disabled(ship):
            helicopters += counter.helicopters
            long_range += counter.helicopters * counter.long_range_helicopters
        if asw := current(counter.asw, ship):
            hunters += counter.type != "freighter"
            best_asw = max(best_asw, asw)
        guns = guns or counter.surface_torpedoes or current(counter.gun, ship) > 0
        torpedoes = torpedoes or ship.torpedoes > 0
        crippled = crippled or (not counter.submarine and is_crippled(counter, ship))
        letter, ready = ready_missiles(setup, name, ship)
        if ready:
            missiles[letter] = missiles.get(letter, 0) + ready
        if ship.tomahawks:
            tomahawks += min(ship.tomahawks, launchers(counter, ship))
    if tomahawks:
        missiles[TOMAHAWK] = tomahawks
    return Abilities(
        (helicopters - long_range + 1) // 2 + (long_range + 1) // 2,
        (long_range + 1) // 2,
        sonar_value(sonars),
        asw_strength(best_asw, hunters),
        guns,
        torpedoes,
        missiles,
        crippled,
    )


def sonar_value(sonar_ships: int) -> int:
    """9.21: half the ships with sonar, rounded up, and at most 5."""
    return min((sonar_ships + 1) // 2, 5)


def asw_strength(best: int, hunters: int) -> int:
    """17.0: the best current ASW Value, and 1 more if six warships have any."""
    return best + (hunters >= 6)


def launchers(counter: Counter, ship: Ship) -> int:
    """19.24b."""
    return counter.launchers // 2 if is_disabled(ship) else counter.launchers


def ready_missiles(setup: Setup, name: ShipId, ship: Ship) -> tuple[str, int]:
    """16.12, 16.32: the type that a ship fires now, and how many it can launch at once."""
    counter = setup.counters[name]
    most = launchers(counter, ship)
    if ship.missiles or not ship.alternates:
        return counter.missile, min(most, ship.missiles)
    return setup.missiles[counter.missile].alternate, min(most, ship.alternates)

"""5.4, 6.0 and 13.0: where aircraft are based, which of them can fly, and where they may land."""

from collections import Counter
from collections.abc import Iterable

from searoom.engine import About, Seat
from searoom.games.third_fleet.data.counters import WARPLANES
from searoom.games.third_fleet.events import Landed
from searoom.games.third_fleet.rules import values
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import Base, State, UnitId, Units
from searoom.games.third_fleet.view import Umpire

ROOM = 4
SETTLING = 9
"""The turns until a unit that changes its airfield may fly again."""
SUPERPOWERS = ("US", "SU")
AT_HAND = ("", "cap", "cap_returned")
"""The duties of a unit that is at its base or over it."""


class LandingField(About, frozen=True):
    unit: UnitId


def hex_of(setup: Setup, state: State, base: Base) -> Hex:
    """For an airfield off the map, where its aircraft enter."""
    if site := setup.sites.get(base):
        return site.hex
    return state.vessels[base].hex if base in state.vessels else state.lost[base]


def distance_of(setup: Setup, base: Base) -> int:
    """How far off the map it is."""
    return setup.sites[base].distance if base in setup.sites else 0


def zone_of(setup: Setup, state: State, base: Base) -> str:
    site = setup.sites.get(base)
    return site.zone if site else setup.sea.zone[hex_of(setup, state, base)]


def exists(setup: Setup, state: State, base: Base) -> bool:
    return values.stands(state, base) if base in setup.sites else base in state.vessels


def is_damaged_carrier(state: State, base: Base) -> bool:
    return base in state.vessels and state.vessels[base].damaged


def can_fly(setup: Setup, state: State, base: Base) -> bool:
    """Whether anything at all may take off."""
    if state.damage.get(base):
        return False
    stormy = state.weather == "storm" and not distance_of(setup, base)
    return not stormy or zone_of(setup, state, base) not in state.weather_zones


def has_orders(setup: Setup, state: State, seat: Seat, base: Base) -> bool:
    """17.0: whether it has escaped a command failure."""
    return seat not in state.failures or zone_of(setup, state, base) not in state.failures[seat]


def ready(setup: Setup, state: State, seat: Seat) -> dict[Base, list[UnitId]]:
    """The units that are free to fly, at bases that can launch them."""
    found: dict[Base, list[UnitId]] = {}
    squadrons, turn = state.squadrons, state.turn
    for name in setup.rosters[seat]["air"]:
        unit = squadrons.get(name)
        if unit and not unit.duty and unit.ready_in <= turn and name not in state.acted:
            found.setdefault(unit.base, []).append(name)
    return {base: units for base, units in found.items() if can_fly(setup, state, base)}


def fighter_bases(setup: Setup, state: State, seat: Seat) -> list[Base]:
    """Those on the map that have INT at hand."""
    units = (state.squadrons.get(n) for n in setup.rosters[seat]["air"] if is_fighter(setup, n))
    bases = dict.fromkeys(unit.base for unit in units if unit and unit.duty in AT_HAND)
    return [base for base in bases if not distance_of(setup, base)]


def is_fighter(setup: Setup, name: UnitId) -> bool:
    return setup.aircraft[name].type == "INT"


def fighter_cover(setup: Setup, state: State, seat: Seat) -> list[Hex]:
    """7.4 and 9.2: the undamaged airfields whose INT hinder scouts."""
    bases = fighter_bases(setup, state, seat)
    return [setup.sites[b].hex for b in bases if b in setup.sites and not state.damage.get(b)]


def is_within(setup: Setup, place: Hex, radius: int, others: Iterable[Hex]) -> bool:
    around = setup.sea.around(place)
    return any(around.get(other, radius + 1) <= radius for other in others)


def warplanes(setup: Setup, units: Iterable[UnitId]) -> int:
    return sum([setup.aircraft[name].type in WARPLANES for name in units])


class Landings:
    """Where one side's aircraft may land."""

    def __init__(self, setup: Setup, state: State, seat: Seat) -> None:
        self._setup, self._state = setup, state
        fields = setup.airfields[seat]
        self.fields = {n: s for n, s in fields.items() if values.stands(state, n)}
        squadrons, aircraft = state.squadrons, setup.aircraft
        self._based = Counter(
            [
                squadrons[name].base
                for name in setup.rosters[seat]["air"]
                if name in squadrons and aircraft[name].type in WARPLANES
            ]
        )

    def landers(self, units: Units, base: Base) -> Units:
        """Those that may. At a carrier, they are all whose own carriers are in its hex."""
        setup, state = self._setup, self._state
        squadrons, site = state.squadrons, self.fields.get(base)
        if site is None:
            afloat = [(name, state.vessels.get(squadrons[name].base)) for name in units]
            return tuple([n for n, ship in afloat if ship and ship.hex == state.vessels[base].hex])
        room, found = ROOM - self._based[base], []
        for name in units:
            home, nation = squadrons[name].base, setup.nation[name]
            welcome = nation in SUPERPOWERS or nation == site.nation or setup.homes[name] == base
            bulky = setup.aircraft[name].type in WARPLANES
            if home == base:
                found.append(name)
            elif welcome and home in setup.sites and room >= bulky:
                found.append(name)
                room -= bulky
        return tuple(found)

    def bases(self, units: Units) -> list[Base]:
        homes = dict.fromkeys([self._state.squadrons[name].base for name in units])
        carriers = [base for base in homes if base in self._state.vessels]
        return carriers if len(carriers) == len(homes) else [*carriers, *self.fields]

    def open_to(self, name: UnitId) -> list[Base]:
        """Its own base is first."""
        home = self._state.squadrons[name].base
        bases = [base for base in self.bases((name,)) if self.landers((name,), base)]
        return sorted(bases, key=lambda base: base != home)


def land(c: Umpire, units: Units, base: Base) -> None:
    state = c.state
    moved = tuple([n for n in units if base in c.setup.sites and state.squadrons[n].base != base])
    if home := tuple([name for name in units if name not in moved]):
        c.announce(Landed(home, base))
    if moved:
        state.assign(moved, base=base, ready_in=state.turn + SETTLING)
        c.announce(Landed(moved, base, state.turn + SETTLING))

"""A scenario made ready for play: printed values by ship, the map, and the special rules."""

from typing import Any, get_args

from msgspec.structs import replace

from searoom.engine import Seat
from searoom.games.task_force.checks import check
from searoom.games.task_force.data.aircraft import parse_aircraft
from searoom.games.task_force.data.counters import Counter, parse_counter, parse_missile
from searoom.games.task_force.data.load import GAME, Data
from searoom.games.task_force.data.scenario import (
    Alone,
    Apart,
    Arrival,
    Bounded,
    Cruise,
    Drill,
    Edge,
    Force,
    Intercepted,
    Listed,
    Stormy,
    Surveillance,
)
from searoom.games.task_force.sea import Hex, Sea
from searoom.games.task_force.state import ShipId
from searoom.packs import opponents, require


class Setup:
    """The immutable facts of one game. Both sides know all of them."""

    def __init__(self, data: Data) -> None:
        self.data = data
        self.scenario = scenario = data.scenario
        self.scenario_id = f"{GAME}/{data.number}"
        self.sides = {side.seat: side for side in scenario.sides}
        self.seats: tuple[Seat, ...] = tuple(self.sides)
        self.enemy = opponents(self.seats, self.scenario_id)
        self.sea = Sea(data.cells, data.map.second_coasts)
        self.options = frozenset(data.options)
        self.missiles = {letter: parse_missile(entry) for letter, entry in data.missiles.items()}
        listed = [(s.seat, ship) for s in scenario.sides for f in s.forces for ship in f.ships]
        self.listed = {ship.id: ship for _, ship in listed}
        self.owner = {ship.id: seat for seat, ship in listed}
        self.american = frozenset(s.id for _, s in listed if s.counter.startswith("US "))
        """The US warships, for the optional rules."""
        self.counters = {ship.id: self._counter(ship) for _, ship in listed}
        self.dpews = self.american if "dpews" in self.options else frozenset()
        self.surveillance = {seat: self._surveillance(seat) for seat in self.seats}

        self.bases = {base.name: base for side in scenario.sides for base in side.bases}
        based = [
            (side.seat, name) for side in scenario.sides for b in side.bases for name in b.squadrons
        ]
        kinds = {name: name[name.index("(") + 1 : -1] for _, name in based}
        require("aircraft type", kinds.values(), data.aircraft, self.scenario_id)
        self.aircraft_entries = {name: data.aircraft[kind] for name, kind in kinds.items()}
        self.aircraft = {name: parse_aircraft(e) for name, e in self.aircraft_entries.items()}
        self.air_owner = {name: seat for seat, name in based}
        self.air_sides = tuple(seat for seat, side in self.sides.items() if side.bases)

        special, victory = scenario.special, scenario.victory
        self.arrivals = tuple(term for term in victory if isinstance(term, Arrival))
        self.edges = tuple(term for term in victory if isinstance(term, Edge))
        self.cruise = next((term for term in victory if isinstance(term, Cruise)), None)
        self.intercepted = tuple(piece.seat for piece in special if isinstance(piece, Intercepted))
        self.apart = {piece.seat: piece.megahexes for piece in special if isinstance(piece, Apart)}
        self.drill = next((piece.combat for piece in special if isinstance(piece, Drill)), None)
        self.loners = frozenset(piece.ship for piece in special if isinstance(piece, Alone))
        self.storm_periods = tuple(piece.every for piece in special if isinstance(piece, Stormy))
        bounds = [piece.highest for piece in special if isinstance(piece, Bounded)]
        self.out_of_bounds = frozenset(
            place for place, number in self.sea.megahex.items() if bounds and number > min(bounds)
        )
        """Hexes that no Task Force may enter."""
        check(self)
        self.finish: dict[Seat, frozenset[Hex]] = {
            seat: frozenset(
                place
                for term in self.arrivals
                if term.seat == seat and term.ends_game
                for place in self.sea.hexes_in(term.megahexes)
            )
            for seat in self.seats
        }
        """Hexes where a side's first freighter ends the game."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.data,)

    def is_night(self, turn: int) -> bool:
        return turn in self.scenario.night

    def points(self, ship: ShipId) -> int:
        """What the enemy scores for sinking it (33.0)."""
        return self.data.points["US CV" if self.is_us_carrier(ship) else self.counters[ship].type]

    def is_us_carrier(self, ship: ShipId) -> bool:
        return ship in self.american and self.counters[ship].type == "CV"

    def start_hexes(self, force: Force) -> tuple[Hex, ...]:
        area = self.sea.hexes_in(force.area)
        return tuple(place for place in area if place in self.sea.deep) if force.deep else area

    def ships_of(self, seat: Seat) -> list[ShipId]:
        return [ship for ship, owner in self.owner.items() if owner == seat]

    def is_submarine_force(self, force: Force) -> bool:
        return self.counters[force.ships[0].id].submarine

    def _counter(self, ship: Listed) -> Counter:
        entry = self.data.counters[ship.counter]
        if ship.ssm:
            entry = replace(entry, back=" ".join([*entry.back.split()[:-1], ship.ssm]))
        counter = parse_counter(ship.counter, entry)
        if ship.id in self.american:
            if "dpews" in self.options and counter.type in ("DD", "CG", "CV"):  # 32.6a
                counter = replace(counter, jamming=4)
            if "rap" in self.options and counter.gun and counter.type in ("FF", "DD", "CG", "CL"):
                counter = replace(counter, gun=counter.gun + 1, gun_range="A")  # 32.7
        if "long_range_helicopters" not in self.options:
            counter = replace(counter, long_range_helicopters=False)
        return counter

    def _surveillance(self, seat: Seat) -> Surveillance:
        """32.6c: DPEWS raises it one step."""
        levels: tuple[Surveillance, ...] = get_args(Surveillance.__value__)
        raised = any(self.owner[ship] == seat for ship in self.dpews)
        return levels[max(0, levels.index(self.sides[seat].surveillance) - raised)]

"""A scenario made ready for play: ships by name, labels, areas and the rules in force."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from string import ascii_uppercase
from typing import Any, get_args

from searoom.engine import BadInput, Seat
from searoom.games.harpoon.checks import check
from searoom.games.harpoon.condition import Condition, condition, present
from searoom.games.harpoon.data.cards import SUBMARINES, Ship
from searoom.games.harpoon.data.load import GAME, Data, file_of
from searoom.games.harpoon.data.scenario import Arrive, Chapter, Points, Station
from searoom.games.harpoon.sea import Hex, sea_of
from searoom.games.harpoon.state import Base, Hits, Label, ShipId, Ships
from searoom.packs import opponents, require

COUNTERS = 14
DUMMY_CARDS = {"nato": 5, "soviet": 3}
NIGHT_EVERY = 3
WIDEST_AREA = 9
_SIGNS = {"nato": [str(n + 1) for n in range(26)], "soviet": list(ascii_uppercase)}
_AREA = re.compile(r"\s*(.+?)(?:\s+to\s+(.+?))?\s*(?:\+\s*(\d+))?\s*", re.ASCII | re.IGNORECASE)


class Setup:
    """The immutable facts of one game. Both sides know all of them."""

    def __init__(self, data: Data) -> None:
        self.data = data
        self.scenario = scenario = data.scenario
        self.scenario_id = f"{GAME}/{data.number}"
        self.file = file_of(data.number)
        self.sides = {str(side.seat): side for side in scenario.sides}
        self.seats: tuple[Seat, ...] = tuple(self.sides)
        self.enemy = opponents(self.seats, self.file)
        chapters = get_args(Chapter.__value__)
        self.chapters: frozenset[Chapter] = frozenset(
            chapters[: chapters.index(scenario.rules) + 1]
        )
        self.dummies = {s: DUMMY_CARDS[s] * ("dummies" in self.chapters) for s in self.seats}
        self.aircraft = data.aircraft
        self.sea = sea = sea_of(data.cells)
        solid = ("shelf", "seasonal") if scenario.winter else ("shelf",)
        self.shelf = frozenset(h for h, cell in sea.cells.items() if cell.ice in solid)
        self.ice = frozenset(h for h, cell in sea.cells.items() if cell.ice != "none") - self.shelf
        self.area = cache(self._area)
        self.exits = cache(self._exits)
        self.owner: dict[Label | ShipId, Seat] = {}
        self._name_ships()
        self._name_units()
        check(self)
        self.goals = {
            seat: frozenset(h for term in self.terms(Arrive, seat) for h in self.areas(term.at))
            for seat in self.seats
        }
        """Where each side's forces may leave play."""
        stations = [term.at for term in self.terms(Station)]
        self.station = self.areas(stations + [term.station for term in self.terms(Points)])

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.data,)

    def _name_ships(self) -> None:
        groups = [(seat, group) for seat, side in self.sides.items() for group in side.groups]
        listed = Counter(name for _, group in groups for name in group.ships)
        self.classes: dict[ShipId, str] = {}
        self.groups: dict[Seat, list[tuple[Ships, str]]] = {seat: [] for seat in self.seats}
        """Each side's ships, with the areas that they start in."""
        for seat, group in groups:
            for name in group.ships:
                number = [*self.classes.values()].count(name) + 1
                ship = f"{name} {number}" if listed[name] > 1 else name
                self._own(seat, [ship])
                self.classes[ship] = name
            self.groups[seat].append((tuple(self.classes)[-len(group.ships) :], group.area))
        self.ships = {ship: self.data.ships[name] for ship, name in self.classes.items()}
        self.rosters = {s: tuple(n for n in self.ships if self.owner[n] == s) for s in self.seats}
        self.submarines = frozenset(s for s, card in self.ships.items() if card.type in SUBMARINES)
        self._values = {
            ship: [present(card, hits) for hits in range(card.hull + 1)]
            for ship, card in self.ships.items()
        }

    def _name_units(self) -> None:
        places = self.data.places.items()
        self.bases = {name: place.hex for name, place in places if place.base}
        self.labels: dict[Seat, tuple[Label, ...]] = {}
        """Of each side's force counters."""
        self.patrols: dict[Seat, tuple[Label, ...]] = {}
        self.carriers: dict[Seat, tuple[Base, ...]] = {}
        """Those that have tactical aircraft."""
        for seat, side in self.sides.items():
            based = [
                (b, self.aircraft[t], n) for b, air in side.air.items() for t, n in air.items()
            ]
            units = sum(count for _, card, count in based if card.kind == "patrol")
            tactical = dict.fromkeys(base for base, card, _ in based if card.kind != "patrol")
            self.labels[seat] = tuple(f"TF {sign}" for sign in _SIGNS[seat][:COUNTERS])
            self.patrols[seat] = tuple(f"Patrol {sign}" for sign in _SIGNS[seat][:units])
            self.carriers[seat] = tuple(base for base in tactical if base in self.ships)
            self._own(seat, [name for name, place in places if place.base == seat])
            self._own(seat, self.labels[seat] + self.patrols[seat])

    def _own(self, seat: Seat, names: Iterable[str]) -> None:
        for name in names:
            if name in self.owner:
                raise BadInput(f"{self.file}: two things are called {name!r}.")
            self.owner[name] = seat

    def terms(self, kind: type[Any], seat: Seat | None = None) -> list[Any]:
        """The victory terms of one kind; with `seat`, that side's."""
        terms = [term for term in self.scenario.victory if isinstance(term, kind)]
        return [term for term in terms if seat is None or term.seat == seat]

    def is_night(self, turn: int) -> bool:
        return turn > 0 and turn % NIGHT_EVERY == 0

    def now(self, ship: ShipId, hits: Hits) -> Ship:
        """A ship's present values."""
        return self._values[ship][hits.get(ship, 0)]

    def condition(self, ship: ShipId, hits: Hits) -> Condition:
        return condition(self.ships[ship].hull, hits.get(ship, 0))

    def afloat(self, ships: Iterable[ShipId], hits: Hits) -> Ships:
        return tuple([ship for ship in ships if hits.get(ship, 0) < self.ships[ship].hull])

    def is_surface(self, ships: Ships) -> bool:
        """Whether a force of these ships is neither submarines nor a dummy."""
        return bool(ships) and ships[0] not in self.submarines

    def areas(self, areas: Iterable[str]) -> tuple[Hex, ...]:
        return tuple(sorted({place for area in areas for place in self.area(area)}))

    def _area(self, text: str) -> tuple[Hex, ...]:
        """Its sea hexes, the middle ones first."""
        sea, match = self.sea, _AREA.fullmatch(text)
        first, last, radius = match.groups() if match else (text, None, None)
        if int(radius or 0) > WIDEST_AREA:
            raise BadInput(f"{self.file}: {text!r} is too wide; the most is +{WIDEST_AREA}.")
        start, end = (self._place(name) for name in (first, last or first))
        line = [start, *sea.sky.leg(start, end)]
        near = {h for place in line for h in sea.within(place, int(radius or 0)) if h in sea.exits}
        if not near:
            raise BadInput(f"{self.file}: there is no sea in {text!r}.")
        return tuple(sorted(near, key=lambda h: (sea.distance(h, line[len(line) // 2]), h)))

    def _place(self, name: str) -> Hex:
        named = {known.casefold(): place.hex for known, place in self.data.places.items()}
        if name not in self.sea.cells and name.casefold() not in named:
            require("place", [name], self.data.places, self.file)
        return named.get(name.casefold(), name)

    def _exits(self, seat: Seat, place: Hex, surface: bool, first_step: bool) -> tuple[Hex, ...]:
        """The hexes that a force may enter next."""
        onward, zone = self.sea.exits[place], self.sides[seat].zone
        if zone:
            onward = tuple(h for h in onward if h in self.area(zone))
        if surface:
            onward = tuple(h for h in onward if h not in self.shelf)
        return (
            onward if first_step or not surface else tuple(h for h in onward if h not in self.ice)
        )

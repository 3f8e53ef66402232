"""The facts of one game that never change."""

from functools import cache

from searoom import hexes
from searoom.engine import Seat
from searoom.games.third_fleet.data.counters import (
    SUBMARINES,
    SUPPLY_SHIPS,
    WARSHIPS,
    WEAPON_ROWS,
    Aircraft,
    Vessel,
)
from searoom.games.third_fleet.data.load import GAME, Data
from searoom.games.third_fleet.data.scenario import Deliver, Prize
from searoom.games.third_fleet.muster import muster
from searoom.games.third_fleet.sea import Hex, sea_of
from searoom.games.third_fleet.sites import hexes_of, sites_of
from searoom.games.third_fleet.state import ALLIED, SEATS, SOVIET, Arm, Base, SiteId, UnitId, Units

NUCLEAR_POWERS = ("US", "UK", "FR", "SU")
LIMITED_SHOTS = 2


class Setup:
    seats: tuple[Seat, ...] = SEATS

    def __init__(self, data: Data) -> None:
        self.data, self.scenario, self.charts = data, data.scenario, data.charts
        self.scenario_id = f"{GAME}/{data.number}"
        self.enemy = {ALLIED: SOVIET, SOVIET: ALLIED}
        self.sea, self.zones = sea_of(data.cells), data.places.zones
        self.sides = {str(side.seat): side for side in self.scenario.sides}
        icy = self.scenario.winter_ice and data.season == "winter"
        self.options = frozenset([*data.options, *["drift_ice"] * icy])
        self.logistics = "logistics" in self.options
        self.places = hexes_of(data, self.sea)
        self._chart_sites()
        self._enrol()
        self.boxes = self._rosters()
        """The boxes of each row that is tracked, for each unit and for each seat."""
        self.objectives = {name: self._objectives(name) for name in self.vessels}
        """For each ship, its objective hexes with their terms, and whether each is a primary."""
        self.prizes = {term.vessel: term.points for term in self.terms(Prize)}
        self.results = cache(self._results)
        self.zone_steps = cache(self._zone_steps)

    def __reduce__(self) -> tuple[type[Setup], tuple[Data]]:
        return Setup, (self.data,)

    def terms[T](self, kind: type[T]) -> list[T]:
        return [term for term in self.scenario.victory if isinstance(term, kind)]

    def is_dark(self, turn: int) -> bool:
        """15.1."""
        dark = {"equinox": (0,), "winter": (2, 0), "summer": ()}[self.data.season]
        return self.scenario.advanced and turn > 0 and turn % 3 in dark

    def _chart_sites(self) -> None:
        self.sites = sites = sites_of(self.data, self.sea)
        self.sites_of = {
            seat: {name: site for name, site in sites.items() if site.seat == seat}
            for seat in SEATS
        }
        self.airfields = {
            seat: {name: site for name, site in own.items() if site.kind == "airfield"}
            for seat, own in self.sites_of.items()
        }
        self.ports = {
            seat: {site.hex: name for name, site in own.items() if site.kind == "port"}
            for seat, own in self.sites_of.items()
        }
        bases = [site for site in sites.values() if site.kind != "battery" and not site.distance]
        self.base_hexes = frozenset(site.hex for site in bases)
        self.site_hexes = frozenset(site.hex for site in sites.values())
        self.foreign = {
            seat: frozenset(site.hex for site in bases if site.seat != seat) for seat in SEATS
        }
        """The bases in which a seat's vessels cannot stop."""
        self.lookouts: dict[Seat, dict[Hex, list[tuple[SiteId, int]]]] = {s: {} for s in SEATS}
        """For each seat and hex, the enemy sites within three hexes, with their ranges."""
        for name, site in sites.items():
            if site.seat and not site.distance:
                for place, far in self.sea.around(site.hex).items():
                    if far <= 3:
                        watched = self.lookouts[self.enemy[site.seat]]
                        watched.setdefault(place, []).append((name, far))

    def _enrol(self) -> None:
        data = self.data
        self.recruits = recruits = muster(data)
        names = list(recruits)
        self.owner = {name: each.seat for name, each in recruits.items()}
        self.nation = {name: each.nation for name, each in recruits.items()}
        self.vessels = {
            n: data.vessels[r.kind] for n, r in recruits.items() if r.kind in data.vessels
        }
        self.aircraft = {
            n: data.aircraft[r.kind] for n, r in recruits.items() if n not in self.vessels
        }
        self.homes: dict[UnitId, Base] = {
            name: f"{each.at} airfield" if each.carrier is None else names[each.carrier]
            for name, each in recruits.items()
            if name in self.aircraft
        }
        self.warships = frozenset(n for n, card in self.vessels.items() if card.type in WARSHIPS)
        cards: dict[UnitId, Vessel | Aircraft] = {**self.vessels, **self.aircraft}
        self.cruisers = frozenset(name for name, card in cards.items() if card.cruise[0])
        """The units that carry cruise missiles."""
        arms: dict[UnitId, Arm] = dict.fromkeys(self.aircraft, "air")
        for name, card in self.vessels.items():
            arms[name] = "submarine" if card.type in SUBMARINES else "surface"
        order: tuple[Arm, ...] = ("surface", "submarine", "air")
        self.rosters: dict[Seat, dict[Arm, Units]] = {
            seat: {
                arm: tuple([n for n in names if (self.owner[n], arms[n]) == (seat, arm)])
                for arm in order
            }
            for seat in SEATS
        }
        grounded = "air" * self.scenario.strategic_air_only
        self.arms = {
            seat: tuple([arm for arm, units in roster.items() if units and arm != grounded])
            for seat, roster in self.rosters.items()
        }
        """4.1: the segments that each side has."""

    def _rosters(self) -> dict[str, dict[str, int]]:
        boxes = {name: self._rows(name, card) for name, card in self.vessels.items()}
        for name, plane in self.aircraft.items():
            boxes[name] = {"cruise": plane.cruise_shots, "shots": LIMITED_SHOTS}
        for side in self.scenario.sides:
            pool = self.charts.air_nuclear.get(side.seat, {}) if "nuclear" in self.options else {}
            boxes[side.seat] = {f"nuclear_{row}": number for row, number in pool.items()}
        return boxes

    def _rows(self, name: UnitId, card: Vessel) -> dict[str, int]:
        printed = {str(row): number for row, number in card.boxes.items()}
        rows = {"cruise": printed.get("cruise", 0), "shots": LIMITED_SHOTS, "stand_off": 1}
        if self.logistics and printed:
            rows |= dict.fromkeys(WEAPON_ROWS, 0) | printed
        if card.type not in SUPPLY_SHIPS and "oilers" not in self.options:
            rows.pop("fp", None)
        if "nuclear" in self.options and self.nation[name] in NUCLEAR_POWERS:
            rows |= {f"nuclear_{row}": 1 for row in card.nuclear}
        return rows

    def _objectives(self, name: UnitId) -> dict[Hex, tuple[Deliver, bool]]:
        return {
            place: (term, primary)
            for term in self.terms(Deliver)
            if term.seat == self.owner[name] and self.vessels[name].type in term.types
            for primary, names in ((False, term.secondary), (True, term.primary))
            for each in names
            for place in self.places[each]
        }

    def _results(self, value: int, modifier: int) -> tuple[int, ...]:
        """10.0: the combat result for each face of the die."""
        columns = [column for column in self.charts.combat if column.least <= value]
        if not columns:
            return (0,) * 10
        results = max(columns, key=lambda column: column.least).results
        return tuple([results[max(0, min(die + modifier + 7, 20))] for die in range(10)])

    def _zone_steps(self, start: str, barred: str) -> dict[str, int]:
        return hexes.steps_from(
            [start], lambda zone: [z for z in self.zones[zone].neighbours if z != barred]
        )

"""The situation as one side sees it: its own forces, and what each enemy counter may be."""

from functools import cached_property
from typing import NamedTuple

from searoom.games.harpoon.rules import air_search, detection, patrols, raiding
from searoom.games.harpoon.rules.air_search import Picket
from searoom.games.harpoon.rules.damage import top_speed
from searoom.games.harpoon.rules.eligibility import SHORT_RANGE
from searoom.games.harpoon.sea import Hex
from searoom.games.harpoon.staff import beliefs, objectives
from searoom.games.harpoon.staff.evidence import evidence
from searoom.games.harpoon.staff.forecasts import Body
from searoom.games.harpoon.staff.stakes import stakes
from searoom.games.harpoon.state import Fleet, Label, Marker, ShipId, Ships
from searoom.games.harpoon.view import View

FAINT = 0.03
"""The least chance that is worth a thought."""
TOO_LATE = 0.1
"""How much less likely a ship with an errand is to be where it could no longer finish it."""
MAY_RADIATE = 0.3


class Suspect(NamedTuple):
    """What an enemy counter may be. It can have two of these: ships, and submarines."""

    label: Label
    hex: Hex
    marker: Marker
    chance: float
    body: Body
    nature: detection.Nature


class Outlook:
    def __init__(self, view: View, seed: int) -> None:
        assert view.seat is not None
        self.view, self.seed, self.seat = view, seed, view.seat
        self.setup, self.board, self.fleet = view.known.setup, view.known.board, view.known.fleet
        self.enemy = self.setup.enemy[self.seat]
        self.stakes = stakes(self.setup)
        self.turns_left = self.setup.scenario.turns - self.board.turn
        """After this one."""
        self.night = self.setup.is_night(self.board.turn)

    @cached_property
    def caution(self) -> float:
        his = round(sum(evidence(self.view).stations))
        stations = {self.seat: self.fleet.station, self.enemy: his}
        return objectives.caution(self.setup, self.board, self.seat, stations)

    def body(self, label: Label, ships: Ships) -> Body:
        board = self.board
        alerts = raiding.guards(self.setup, board, ships, label) if board.alerts else ()
        return Body(ships, tuple([board.hits.get(ship, 0) for ship in ships]), tuple(alerts))

    def speed(self, ships: Ships) -> int:
        return top_speed(self.setup, ships, self.board.hits)

    def worth(self, ships: Ships) -> float:
        return sum([self.stakes.worth(ship, self.board.hits.get(ship, 0)) for ship in ships])

    def errand(self, ships: Ships) -> objectives.Errand | None:
        return objectives.errand(self.setup, ships, self.board.hits)

    def moves_left(self, label: Label) -> int:
        """Counting one that has begun."""
        board = self.board
        return self.turns_left + (label in board.cup or board.mover in (label, ""))

    def counters(
        self, ships: Ships, magazines: dict[ShipId, tuple[int, int]], distance: int
    ) -> tuple[int, ...]:
        """The missiles that these ships could fire at this range, the largest counter first."""
        held = []
        for ship in ships:
            (short, long), card = magazines[ship], self.setup.now(ship, self.board.hits)
            near = min(short, card.short_ssm) * (distance <= SHORT_RANGE)
            held.append(near + min(long, card.long_ssm))
        return tuple(sorted(filter(None, held), reverse=True))

    @cached_property
    def enemy_magazines(self) -> dict[ShipId, tuple[int, int]]:
        return evidence(self.view).magazines

    @cached_property
    def enemy_patrols(self) -> list[str]:
        """The types of those that are left, as far as it is known."""
        setup, air = self.setup, self.setup.sides[self.enemy].air
        kinds = [kind for based in air.values() for kind, n in based.items() for _ in range(n)]
        kinds = [kind for kind in kinds if setup.aircraft[kind].kind == "patrol"]
        flying = patrols.in_play(setup, self.board, self.enemy)
        for label, kind in self.fleet.identified.items():
            if label not in flying:
                kinds.remove(kind)
        return kinds[: len(flying)]

    @cached_property
    def suspects(self) -> list[Suspect]:
        setup, board = self.setup, self.board
        odds = {
            ship: self._in_time(ship, places)
            for ship, places in beliefs.whereabouts(self.view).items()
        }
        real, found = evidence(self.view).real, []
        for label in setup.labels[self.enemy]:
            here = {ship: places[label] for ship, places in odds.items() if label in places}
            boats = {ship: p for ship, p in here.items() if ship in setup.submarines}
            ships = {ship: p for ship, p in here.items() if ship not in boats}
            guesses = [self._as_surface(ships, odds)] if ships else []
            guesses += [self._as_boats(boats)] if boats else []
            total = sum([chance for chance, _ in guesses])
            for chance, held in guesses:
                chance /= total if label in real or total > 1 else 1
                if chance >= FAINT:
                    at, marker = board.hexes[label], board.markers[label]
                    nature = detection.nature_of(setup, held)
                    found.append(Suspect(label, at, marker, chance, self.body(label, held), nature))
        return found

    def _in_time(self, ship: ShipId, places: dict[Label, float]) -> dict[Label, float]:
        if len(places) < 2 or not (errand := self.errand((ship,))):
            return places
        far, speed = errand.steps(self.setup), self.speed((ship,))
        odds = {
            label: p
            * (TOO_LATE if far[self.board.hexes[label]] > speed * self.moves_left(label) else 1)
            for label, p in places.items()
        }
        total = sum(odds.values())
        return {label: p / total for label, p in odds.items()}

    def _as_surface(
        self, here: dict[ShipId, float], odds: beliefs.Whereabouts
    ) -> tuple[float, Ships]:
        """Ships keep company, so it holds all those for which it is one of the likely places."""
        ships = tuple([ship for ship, p in here.items() if 2 * p >= max(odds[ship].values())])
        ships = ships or tuple([ship for ship, p in here.items() if 2 * p >= max(here.values())])
        return sum([here[ship] * self.worth((ship,)) for ship in ships]) / self.worth(ships), ships

    def _as_boats(self, here: dict[ShipId, float]) -> tuple[float, Ships]:
        expected = sum(here.values())
        likeliest = sorted(here, key=lambda boat: -here[boat] * self.worth((boat,)))
        boats = likeliest[: max(1, round(expected))]
        return min(1.0, expected / len(boats)), tuple([boat for boat in here if boat in boats])

    @cached_property
    def pickets(self) -> list[tuple[Picket, float]]:
        """What may fire at aircraft, each with its chance."""
        setup, board = self.setup, self.board.copy()
        board.markers = dict.fromkeys(board.markers, Marker(radar=True))
        found = [
            (air_search.picket(setup, board, Fleet(), base), 1.0)
            for base in setup.bases
            if setup.owner[base] == self.enemy
        ]
        for each in self.suspects:
            watcher = air_search.picket(
                setup, board, Fleet({each.label: each.body.ships}), each.label
            )
            found.append((watcher, each.chance * (1 if each.marker.radar else MAY_RADIATE)))
        return [(watcher, chance) for watcher, chance in found if watcher]

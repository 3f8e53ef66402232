"""What damage to each ship is worth, from the victory terms. The unit is about one point."""

from functools import lru_cache

from searoom.games.harpoon.data.cards import Ship
from searoom.games.harpoon.data.scenario import Arrive, Hits, Hold, Points, Sink, Station
from searoom.games.harpoon.rules.victory import AIRCRAFT_A_POINT, FIT, of_classes
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import ShipId

PRIZE = 16.0
"""For putting out of the game a ship that a goal names."""
ON_THE_WAY = 0.7
"""The share of it that the hits before the last one earn."""
FIRST_MEASURE = 8.0
"""For a hit, where hits decide. Each later measure is worth a quarter as much."""
AIRCRAFT = 0.4
"""For one shot down, apart from any points."""


class Stakes:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.vital: list[ShipId] = []
        """The ships that the victory terms ask a side to keep safe."""
        self.loss = {
            ship: [
                0.2 * hits + _power(card) - _power(setup.now(ship, {ship: hits}))
                for hits in range(card.hull + 1)
            ]
            for ship, card in setup.ships.items()
        }
        """By ship and by hits: what its side has lost."""
        self.station = 0.0
        """For a turn ended on station."""
        self.aircraft = AIRCRAFT
        for place, term in enumerate(setup.scenario.victory):
            self._count(term, place)

    def worth(self, ship: ShipId, hits: int = 0) -> float:
        """What is left to lose."""
        return self.loss[ship][-1] - self.loss[ship][hits]

    def _count(self, term: object, place: int) -> None:
        setup = self._setup
        match term:
            case Arrive():
                for ship in of_classes(setup, term.seat, term.ships):
                    self._prize(ship, FIT[: 2 - term.sound], PRIZE)
                    self.vital.append(ship)
                for ship in of_classes(setup, setup.enemy[term.seat], term.or_sunk):
                    self._prize(ship, (*FIT, "crippled"), PRIZE)
            case Hold():
                for ship in of_classes(setup, term.seat, [term.ship]):
                    self._prize(ship, FIT[:1], 2 * PRIZE)
                    self.vital.append(ship)
            case Sink():
                for ship in of_classes(setup, setup.enemy[term.seat], term.ships):
                    self._prize(ship, (*FIT, "crippled"), PRIZE)
                    self.vital.append(ship)
                for ship in setup.rosters[term.seat] if term.losses else ():
                    self._prize(ship, (*FIT, "crippled"), PRIZE / term.losses)
            case Hits():
                ships = [ship for ship, name in setup.classes.items() if name in term.ships]
                self.vital += ships * (place == 0)
                for ship in ships:
                    self._add(ship, FIRST_MEASURE / 4**place, 0)
            case Station():
                self.station = FIRST_MEASURE / 4 ** min(place, 1)  # Ties on hits are common.
            case Points():
                self.station = term.worth
                self.aircraft += 1 / AIRCRAFT_A_POINT
                for ship, card in setup.ships.items():
                    self._add(ship, 1, card.hull)

    def _add(self, ship: ShipId, each: float, sunk: float) -> None:
        self.loss[ship] = [loss + each * hits for hits, loss in enumerate(self.loss[ship])]
        self.loss[ship][-1] += sunk

    def _prize(self, ship: ShipId, counts: tuple[str, ...], prize: float) -> None:
        """The prize is won once the ship is in none of the conditions `counts`."""
        losses = self.loss[ship]
        needed = sum(self._setup.condition(ship, {ship: n}) in counts for n in range(len(losses)))
        for hits in range(len(losses)):
            losses[hits] += prize * (1 if hits >= needed else ON_THE_WAY * hits / needed)


def _power(card: Ship) -> float:
    """As a fighting unit."""
    defence = card.long_sam + (card.short_sam + card.point_defence) / 2
    attack = card.gun + card.torpedo + card.asw / 2 + (card.long_ssm + card.short_ssm) / 4
    return 0.15 * (defence + attack) + 0.5 * card.flights


stakes = lru_cache(maxsize=16)(Stakes)

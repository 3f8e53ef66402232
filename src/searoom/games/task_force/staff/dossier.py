"""The enemy's ships, as far as the log shows their damage and their ammunition."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from searoom.engine import Event, Seat
from searoom.games.task_force.events import Damaged, LaidOut, Salvo, Sunk, TorpedoFired
from searoom.games.task_force.rules.abilities import TOMAHAWK, ready_missiles
from searoom.games.task_force.rules.damage import fresh_ship, is_sunk
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.staff.targets import target, worth
from searoom.games.task_force.state import ShipId


class Dossier:
    def __init__(self, setup: Setup, enemy: Seat) -> None:
        self._setup = setup
        self.ships = {ship: fresh_ship(setup, ship) for ship in setup.ships_of(enemy)}
        self.suspected = Counter[ShipId]()
        """The systems hits from long-range patrols that each ship is guessed to have taken."""
        self.presumed_sunk: set[ShipId] = set()
        """Those that the guessed hits would have sunk, and that have not been seen since."""

    def read(self, event: Event) -> None:
        if isinstance(event, LaidOut):
            self.presumed_sunk -= {ship for _, ship in event.arcs}
        if not isinstance(event, Damaged | Sunk | TorpedoFired) or event.ship not in self.ships:
            return
        ship, counter = self.ships[event.ship], self._setup.counters[event.ship]
        if isinstance(event, Damaged):
            flotation = ship.flotation_hits + event.flotation
            systems = ship.systems_hits + event.systems
            ship = replace(ship, flotation_hits=flotation, systems_hits=systems)
        elif isinstance(event, TorpedoFired):
            ship = replace(ship, torpedoes=ship.torpedoes - 1)
        elif not is_sunk(counter, ship):  # The hits of an ASW action are not shown.
            ship = replace(ship, flotation_hits=counter.flotation)
        self.ships[event.ship] = ship

    def spend(self, salvo: Salvo, suspects: Sequence[ShipId]) -> None:
        """Nobody says which ships fired, so charge the salvo to the likeliest first."""
        owed = dict(salvo)
        for name in suspects:
            ship = self.ships[name]
            if count := min(ship.tomahawks, owed.get(TOMAHAWK, 0)):
                owed[TOMAHAWK] -= count
                ship = self.ships[name] = replace(ship, tomahawks=ship.tomahawks - count)
            letter, ready = ready_missiles(self._setup, name, ship)
            if count := min(ready, owed.get(letter, 0)):
                owed[letter] -= count
                stock = "missiles" if ship.missiles else "alternates"
                self.ships[name] = replace(ship, **{stock: getattr(ship, stock) - count})

    def share(self, hits: int, ships: Sequence[ShipId]) -> None:
        """29.22: guess that a patrol's hits were spread so as to sink as little as they could."""

        def ease(name: ShipId) -> tuple[bool, int, int]:
            return self._endurance(name) > 1, -self.suspected[name], -worth(self._setup, name)

        for _ in range(hits):
            if afloat := [name for name in ships if name not in self.presumed_sunk]:
                self.suspected[name := max(afloat, key=ease)] += 1
                if self._endurance(name) <= 0:
                    self.presumed_sunk.add(name)

    def _endurance(self, name: ShipId) -> int:
        return target(self._setup, name, self.ships).systems - self.suspected[name]

    def carries(self, ships: Sequence[ShipId], letter: str) -> bool:
        """Whether any of these ships was built to fire this missile."""
        if letter == TOMAHAWK:
            return any(fresh_ship(self._setup, ship).tomahawks for ship in ships)
        letters = [self._setup.counters[ship].missile for ship in ships]
        return any(letter in (own, self._setup.missiles[own].alternate) for own in letters if own)

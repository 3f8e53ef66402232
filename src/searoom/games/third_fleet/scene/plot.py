"""What the chart shows of the past, worked out from the log."""

from searoom.engine import Event, Fold, Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.state import UnitId
from searoom.games.third_fleet.view import View

WAKE = 6


class Plot:
    def __init__(self, view: View) -> None:
        self._owner = view.known.setup.owner
        self._number = -1
        self.wakes: dict[UnitId, list[Hex]] = {}
        self.flights: dict[Seat, list[list[Hex]]] = {}
        """The routes of each side's latest air segment."""
        self.attack: int | None = None
        """The event that began the attack that is going on."""

    def read(self, event: Event) -> None:
        self._number += 1
        match event:
            case e.Moved():
                for name in event.units:
                    self.wakes[name] = [*self.wakes.get(name, [event.origin])[-WAKE:], event.hex]
            case e.TurnBegan():
                self.flights = {}
            case e.Flew():
                seat = self._owner[event.units[0]]
                self.flights.setdefault(seat, []).append([event.origin, *event.path])
            case e.AttackBegan():
                self.attack = self._number
            case e.AttackEnded():
                self.attack = None


plot_of = Fold(Plot)

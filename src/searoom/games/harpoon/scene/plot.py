"""What the chart shows of the past, worked out from a seat's log."""

from searoom.engine import Event, Fold
from searoom.games.harpoon import events as e
from searoom.games.harpoon.sea import Hex
from searoom.games.harpoon.state import Alert, Label, Report, without
from searoom.games.harpoon.view import View

WAKE = 6


class Plot:
    def __init__(self, view: View) -> None:
        self._seat = view.seat
        self._number, self._turn = -1, 0
        self.wakes: dict[Label, list[Hex]] = {}
        self.drawn: list[Label] = []
        """This turn's chits."""
        self.tracks: list[tuple[Hex, ...]] = []
        """The enemy flight paths that radar has seen this turn."""
        self.alerts: tuple[Alert, ...] | None = None
        """The side's own, as it last set them."""
        self.shown: dict[Label, Report] = {}
        """The ships that each force last showed to everyone, until it splits or joins."""
        self.combat: int | None = None
        """The event that began the combat that is going on."""

    def read(self, event: Event) -> None:
        self._number += 1
        match event:
            case e.Deployed():
                self.wakes |= {label: [place] for label, place in event.hexes.items()}
            case e.TurnBegan():
                self._turn, self.drawn, self.tracks = event.turn, [], []
            case e.Organised():
                self.wakes |= {new: self.wakes[old][-1:] for new, old in event.splits.items()}
                self.shown = without(self.shown, *event.splits, *event.splits.values())
                if event.seat == self._seat:
                    self.alerts = event.alerts
            case e.ChitDrawn():
                self.drawn.append(event.label)
            case e.Joined():
                self.drawn[-1] = event.label
                self.shown = without(self.shown, event.label)
            case e.Moved():
                self.wakes[event.label] = [*self.wakes[event.label][-WAKE:], event.hex]
            case e.Tracked():
                self.tracks.append(event.hexes)
            case e.CombatBegan():
                self.combat = self._number
            case e.FormedUp():
                self.shown[event.label] = Report(self._turn, sum(event.groups, ()))
            case e.CombatEnded():
                self.combat = None
            case e.GameEnded():
                self.shown = {
                    label: Report(self._turn, ships) for label, ships in event.forces.items()
                }


plot_of = Fold(Plot)

"""A scene under construction, with what every part of it draws on."""

from collections.abc import Sequence

from searoom.engine import Option
from searoom.games.harpoon.rules import victory
from searoom.games.harpoon.scene.plot import plot_of
from searoom.games.harpoon.staff.captain import Captain
from searoom.games.harpoon.state import Label
from searoom.games.harpoon.view import View
from searoom.games.harpoon.words import names
from searoom.scene import Act, Chit, Clock, Cup, Desk, Prompt, Scene, Side, Standpoint


def proposal(view: View) -> Option:
    return Captain(0).choose(view)


class Screen:
    def __init__(self, view: View, picks: Sequence[object], focus: str) -> None:
        self.standpoint = Standpoint(view.known.setup, view.seat)
        self.view, self.seat, self.known = view, self.standpoint.own, view.known
        self.setup, self.board, self.fleet = view.known.setup, view.known.board, view.known.fleet
        self.sea, self.enemy = self.setup.sea, self.setup.enemy[self.seat]
        self.desk = Desk(view, picks, focus)
        self.focused, self.inspect = self.desk.focused, self.desk.inspect
        self.plot = plot_of(view)
        self.forces, self.hexes, self.alerts = (
            self.fleet.forces,
            self.board.hexes,
            self.board.alerts,
        )
        """These three are as the sheet has them, while there is one."""
        self.selected: Label = self.board.mover if view.question else ""
        self.flights: dict[tuple[str, str], Act | None] = {}
        """What clicking a base's aircraft of one type does, instead of inspecting them."""
        subtitle = f"{self.setup.scenario.title} · {self.standpoint.title}"
        self.scene = Scene("Harpoon", subtitle, self._clock(), self._score(), Prompt(""))
        if self.board.mover and not view.result:
            drawn, left = ([*map(self._chit, each)] for each in (self.plot.drawn, self.board.cup))
            self.scene.cup = Cup(drawn, left)

    def side(self, unit: str) -> Side:
        return self.standpoint.side(self.setup.owner[unit])

    def colour(self, unit: str, known: bool) -> Side:
        """A spectator is shown whose it is, even when what it is remains unknown."""
        return self.side(unit) if known or self.standpoint.is_spectator else "unknown"

    def is_foreign(self, unit: str) -> bool:
        return self.setup.owner[unit] in self.standpoint.others

    def _chit(self, label: Label) -> Chit:
        side, flies = self.side(label), label in self.setup.patrols[self.setup.owner[label]]
        return Chit(label, f"{side}-{'air' if flies else 'ship'}", names.sign(label), side)

    def _clock(self) -> Clock:
        turn, night = self.board.turn, self.setup.is_night(self.board.turn)
        step = "Chits" if self.board.mover else "Orders" if turn else "Set-up"
        return Clock(
            f"Turn {max(turn, 1)}",
            f"of {self.setup.scenario.turns} · {'night' if night else 'day'}",
            "ui-night" if night else "ui-day",
            night,
            ["Set-up"] * (not turn) + ["Orders", "Chits"],
            step,
        )

    def _score(self) -> list[tuple[Side, int]]:
        """By the first measure, if there is one. The enemy's turns on station are secret."""
        if not (measures := victory.measures(self.setup)):
            return []
        if result := self.view.result:
            return [("own", result.scores[self.seat]), ("hostile", result.scores[self.enemy])]
        ours = victory.measure(self.setup, self.board, self.seat, measures[0], self.fleet.station)
        theirs = victory.measure(self.setup, self.board, self.enemy, measures[0])
        return [("own", ours), ("hostile", theirs)]

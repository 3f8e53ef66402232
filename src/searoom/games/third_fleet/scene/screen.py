"""A scene under construction, with what every part of it draws on."""

from collections.abc import Sequence
from functools import cached_property

from searoom.engine import Option, Seat
from searoom.games.third_fleet.rules import action
from searoom.games.third_fleet.scene.plot import plot_of
from searoom.games.third_fleet.staff.captain import Captain
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import Arm, Phase, UnitId
from searoom.games.third_fleet.view import View
from searoom.games.third_fleet.words import names
from searoom.scene import Act, Chit, Clock, Cup, Desk, Prompt, Scene, Side, Standpoint

DONE = "done"
_STEPS: dict[Phase, str] = {
    "setup": "Set-up",
    "events": "Dawn",
    "weather": "Dawn",
    "diving": "Dawn",
    "allocation": "Missions",
    "interception": "Missions",
    "mining": "Missions",
    "scouting": "Missions",
    "cap": "CAP",
    "night": "Dusk",
}
"""Every other phase is shown as part of the action."""


class Screen:
    def __init__(self, view: View, picks: Sequence[object], focus: str) -> None:
        self.setup, self.board = view.known.setup, view.known.board
        self.standpoint = Standpoint(self.setup, view.seat)
        self.view, self.seat = view, self.standpoint.own
        self.rostered = (view.seat,) if view.seat else self.setup.seats
        """The sides whose units are listed in full."""
        self.sea, self.enemy = self.setup.sea, self.setup.enemy[self.seat]
        self.desk = Desk(view, picks, focus)
        self.focused, self.inspect = self.desk.focused, self.desk.inspect
        self.plot = plot_of(view)
        self._captain = Captain(0)
        self.selected: tuple[UnitId, ...] = ()
        self.acts: dict[str, Act | None] = {}
        """What clicking a unit or a base does, instead of inspecting it."""
        self.duties: dict[UnitId, str] = {}
        """The boxes of the air board that the order being drafted puts units in."""
        self.shows_air = False
        subtitle = f"{self.setup.scenario.title} · {self.standpoint.title}"
        score = [(self.side(seat), self.board.points[seat]) for seat in (self.seat, self.enemy)]
        self.scene = Scene("3rd Fleet", subtitle, self._clock(), score, Prompt(""))
        if self.board.segments and not view.result:
            self.scene.cup = self._segments()

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.setup, self.board, self.seat)

    def proposal(self, view: View) -> Option:
        return self._captain.choose(view)

    def side(self, seat: Seat | None) -> Side:
        return "neutral" if seat is None else self.standpoint.side(seat)

    def _clock(self) -> Clock:
        setup, turn = self.setup, max(self.board.turn, 1)
        dark = setup.is_dark(turn)
        steps = ["Dawn"] * (turn % 3 == 1 and setup.scenario.advanced)
        steps += ["Missions"] * (turn % 3 == 1) + ["CAP", "Action"] + ["Dusk"] * (turn % 3 == 0)
        return Clock(
            f"Turn {turn}",
            f"of {setup.scenario.turns} · {names.TIMES[turn % 3]}",
            "ui-night" if dark else "ui-day",
            dark,
            ["Set-up"] * (not self.board.turn) + steps,
            _STEPS.get(self.board.phase, "Action"),
        )

    def _segments(self) -> Cup:
        """4.5: the Action Segment Track."""

        def chit(seat: Seat, arm: Arm) -> Chit:
            side, name = self.side(seat), f"{self.setup.sides[seat].name} {arm}"
            return Chit(name, f"{side}-{names.ARMS[arm][1]}", "", side)

        seats = self.seat, self.enemy
        left = [chit(s, arm) for s in seats for arm in action.unused(self.setup, self.board, s)]
        return Cup([chit(*segment) for segment in self.board.segments], left, "ui-next")

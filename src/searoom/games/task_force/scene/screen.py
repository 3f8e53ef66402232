"""A scene under construction, with what every part of it draws on."""

from collections.abc import Callable, Iterable, Sequence

from searoom.games.task_force.rules.groups import Sheet
from searoom.games.task_force.rules.victory import reckon
from searoom.games.task_force.scene.plot import counterplot_of, plot_of
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.state import Fleet, Ship, State
from searoom.games.task_force.view import View
from searoom.scene import Act, Area, Clock, Desk, Prompt, Scene, Side, Standpoint

STEPS = {"groups": "Groups", "actions": "Actions", "emissions": "Emissions"}
AIR_STEPS = {
    "long_range": "Air: long range",
    "cap": "Air: CAP",
    "strikes": "Air: strikes",
    "patrols": "Air: patrols",
    "sosus": "SOSUS",
}
HOURS_A_TURN = 2
AT_THE_END = ("arrived", "escaped")


class Screen:
    def __init__(self, view: View, picks: Sequence[object], focus: str) -> None:
        self.standpoint = Standpoint(view.known.setup, view.seat)
        self.view, self.seat, self.known = view, self.standpoint.own, view.known
        self.setup, self.turn, self.fleet = view.known.setup, view.known.turn, view.known.fleet
        self.sea = self.setup.sea
        self.desk = Desk(view, picks, focus)
        self.focused, self.inspect = self.desk.focused, self.desk.inspect
        self.plot = plot_of(view)
        self.plots = [self.plot] if view.seat else [counterplot_of(view), self.plot]
        """One of each side that is seen from outside."""
        about = view.question.about if view.question else None
        about = getattr(about, "sheet", about)
        self.sheet = about if isinstance(about, Sheet) else None
        self.groups = {g.name: g for g in self.sheet.groups} if self.sheet else self.fleet.groups
        """As the sheet has them, while there is one."""
        self.selected = self.fleet.sequence.group if self.fleet.sequence else ""
        self.choices: dict[str, Act | None] = {}
        """What clicking a Group does, where that is more than inspecting it."""
        self.flights: dict[str, tuple[Act | None, bool]] = {}
        """What clicking a squadron does instead of inspecting it, and whether it is chosen."""
        self.mode_switches: dict[str, Act] = {}
        self.scene = Scene("Task Force", self._subtitle(), self._clock(), self._score(), Prompt(""))

    def light_megahexes(self, numbers: Iterable[int], act: Callable[[int], Act | None]) -> None:
        self.scene.areas += [
            Area(cells, "lit", str(number), name=f"Megahex {number}", act=act(number))
            for number in numbers
            if (cells := self.cells(number))
        ]

    def cells(self, megahex: int) -> list[Hex]:
        """Land too."""
        return [cell for letter in "ABCDEFG" if (cell := f"{megahex}{letter}") in self.sea.cells]

    def _subtitle(self) -> str:
        return f"{self.setup.scenario.title} · {self.standpoint.title}"

    def _clock(self) -> Clock:
        scenario, turn = self.setup.scenario, self.turn
        hour = (scenario.start_hour + HOURS_A_TURN * (turn.number - 1)) % 24
        steps = {"setup": "Set-up"} if turn.phase == "setup" else {}
        steps["events"] = "Events"
        if turn.phase in AIR_STEPS:
            steps[turn.phase] = AIR_STEPS[turn.phase]
        elif self.setup.air_sides:
            steps["air"] = "Air"
        steps |= STEPS
        night = self.setup.is_night(turn.number)
        return Clock(
            f"Turn {turn.number}",
            f"of {scenario.turns} · {hour:02}:00{' · night' * night}",
            "ui-night" if night else "ui-day",
            night,
            list(steps.values()),
            steps.get(turn.phase, ""),
        )

    def _score(self) -> list[tuple[Side, int]]:
        """Only what this side has seen scored, until the game ends."""
        seat, enemy = self.seat, self.setup.enemy[self.seat]
        if result := self.view.result:
            return [("own", result.scores[seat]), ("hostile", result.scores[enemy])]
        if self.turn.phase == "setup":
            return [("own", 0), ("hostile", 0)]
        seen = State(self.turn, {seat: self.fleet})
        for other in self.standpoint.others:
            sunk = {ship: Ship() for ship in self.turn.sunk if self.setup.owner[ship] == other}
            seen.fleets[other] = Fleet({}, sunk)
        ours, theirs = (
            sum(s.points for s in reckon(self.setup, seen, side) if s.reason not in AT_THE_END)
            for side in (seat, enemy)
        )
        return [("own", ours), ("hostile", theirs)]

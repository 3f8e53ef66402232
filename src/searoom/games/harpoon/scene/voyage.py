"""A force's chit: its speed, its radar and its whole path, which the table then runs."""

from collections.abc import Sequence
from typing import Any

from searoom.engine import IllegalAnswer, Question
from searoom.games.harpoon.data.scenario import Arrive
from searoom.games.harpoon.rules import movement, victory
from searoom.games.harpoon.rules.movement import END, LEAVE, STAY, Course
from searoom.games.harpoon.rules.task_forces import together
from searoom.games.harpoon.scene import cards, forces
from searoom.games.harpoon.scene.screen import Screen
from searoom.games.harpoon.sea import Hex
from searoom.games.harpoon.state import Board, Fleet, Marker, without
from searoom.scene import Act, Area, Block, Button, Choices, Note, Panel, Prompt, Trail, words

KINDS = ("keep_label", "set_speed", "set_radar", "helm")


def bound(screen: Screen) -> str:
    """The focus that remembers where the moving force was going, in case news halts it."""
    return screen.desk.focus if screen.focused(f"bound {screen.board.mover}") else ""


class Voyage:
    """The picks are the markers that are still to be set, then steps, and then an ending."""

    def __init__(self, screen: Screen, picks: Sequence[object]) -> None:
        self._screen, self._setup, self._force = screen, screen.setup, screen.board.mover
        self._ships = screen.fleet.forces[self._force]
        self._speeds: Sequence[int] = ()
        """Those that may still be chosen."""
        onward = list(picks)
        self._marker = screen.board.markers[self._force]
        self._joining: list[str] = []
        assert screen.view.question is not None
        if screen.view.question.kind != "helm":
            self._set_markers(onward)
        self._steps: list[str] = []
        self._ending: Course | None = None
        if not picks and (goal := screen.focused(f"bound {self._force}")):
            onward = [*self._ways().get(goal, ())]
        for pick in onward:
            if self._ending:
                raise IllegalAnswer("There are answers after the end of the move.")
            course = Question(0, screen.seat, "helm", self._helm(), self._courses()).match(pick)
            if course in (END, LEAVE) or not isinstance(course, str):
                self._ending = course
            else:
                self._steps.append(course)
        screen.desk.onward = (*self._steps, *filter(None, [self._ending]))

    def _helm(self) -> movement.Helm:
        return movement.Helm(self._force, self._marker.speed)

    def _set_markers(self, picks: list[object]) -> None:
        """Takes the markers off the front of the picks."""
        screen, desk = self._screen, self._screen.desk
        was = self._marker
        while question := desk.asking:
            usual = {"set_speed": 0, "set_radar": was.radar}.get(question.kind, self._force)
            desk.hold(*desk.answers, picks.pop(0) if picks else usual)
        self._marker = Marker(*desk.next[1:])
        if (first := desk.answered[0]).kind == "keep_label":
            self._joining = list(first.options)
            parts = (screen.fleet.forces[label] for label in self._joining)
            self._ships = together(self._setup, *parts)
        elif not screen.view.draft:
            self._speeds = first.options

    def _after(self, steps: Sequence[str], speed: int) -> tuple[Board, Fleet]:
        """The force's own position after these steps, if nothing happens on the way."""
        screen = self._screen
        board, fleet = screen.board.copy(), screen.fleet.copy()
        if screen.desk.answers:
            fleet.steps, fleet.spent, fleet.last_step = 0 if self._joining else speed, 0, ""
            fleet.forces = without(fleet.forces, *self._joining) | {self._force: self._ships}
        for step in steps:
            movement.take_step(self._setup, board, fleet, step)
        return board, fleet

    def _courses(self, steps: Sequence[str] | None = None, speed: int = 0) -> tuple[Course, ...]:
        after = self._after(self._steps if steps is None else steps, speed or self._marker.speed)
        return movement.courses(self._setup, *after)

    def _ways(self) -> dict[Hex, tuple[str, ...]]:
        """A way to each hex in reach: on from the path's end if it can be, or else afresh."""
        top = max(self._speeds, default=self._marker.speed)
        ways: dict[Hex, tuple[str, ...]] = {}
        for start in (tuple(self._steps), ()):
            edge, seen = [start], {self._place(start)}
            for path in edge:
                onward = [c for c in self._courses(path, top) if c in self._screen.sea.cells]
                for place in map(str, onward):
                    if place not in seen:
                        seen.add(place)
                        ways.setdefault(place, (*path, place))
                        edge.append((*path, place))
        for number, place in enumerate(self._steps):
            if place != STAY:
                ways[place] = tuple(self._steps[: number + 1])
        return ways | {self._place(()): ()}

    def _place(self, steps: Sequence[str]) -> Hex:
        entered = [step for step in steps if step != STAY]
        return entered[-1] if entered else self._screen.board.hexes[self._force]

    def _pick(self, steps: Sequence[Any], markers: Sequence[Any] | None = None) -> Act | None:
        """Speed that was only as much as the path needed follows the path."""
        desk = self._screen.desk
        if markers is None:
            markers = desk.answers
            if self._speeds:
                spare = self._marker.speed * (self._marker.speed > len(self._steps))
                taken = [
                    step for step in steps if isinstance(step, str) and step not in (END, LEAVE)
                ]
                markers = (max(spare, len(taken)), *markers[1:])
        return desk.pick(*markers, *steps or [END] * (not markers))

    def draw(self) -> None:
        screen, force, steps = self._screen, self._force, self._steps
        ways, place, speed = self._ways(), self._place(steps), self._marker.speed
        if len(ways) > 1:
            screen.scene.light(ways, lambda goal: self._pick(ways[goal]))
        if path := [step for step in steps if step != STAY]:
            screen.scene.trails.append(Trail([screen.board.hexes[force], *path], "course"))
            screen.scene.areas.append(Area([place], "picked"))
        ending = self._ending or (LEAVE if self._should_leave(place) else END)
        send = (*screen.desk.answers[len(screen.view.draft) :], *steps, ending)
        left = self._after((), speed)[1].steps
        screen.scene.prompt = Prompt(
            f"{force}'s chit"
            if screen.desk.answers
            else f"{force}: {words.count(left, 'step')} left",
            "Click a lit hex to draw its path." if len(ways) > 1 else "",
            verbs=self._verbs(ending),
            confirm=Button(
                self._effect(place, ending),
                Act(send=send, focus=f"bound {force}:{place}"),
                final=True,
            ),
        )
        screen.scene.inspector = Panel(forces.caption(screen, force), force, self._blocks())
        cards.force_rings(screen, self._ships, place, self._marker, "own")

    def _should_leave(self, place: Hex) -> bool:
        setup, seat = self._setup, self._screen.seat
        return LEAVE in self._courses() and any(
            ship in self._ships
            for term in setup.terms(Arrive, seat)
            if place in setup.areas(term.at)
            for ship in victory.of_classes(setup, seat, term.ships)
        )

    def _effect(self, place: Hex, ending: Course) -> str:
        if ending == LEAVE:
            return f"Leave play at {place}"
        if ending != END:
            return f"Join {ending[1]} at {place}"
        if self._joining:
            return f"Combine as {self._screen.desk.answers[0]}"
        if not self._steps:
            return f"Stay at {place}"
        return f"{'Steam to' if set(self._steps) != {STAY} else 'Search at'} {place}"

    def _verbs(self, ending: Course) -> list[Button]:
        screen, steps, answers = self._screen, self._steps, self._screen.desk.answers
        verbs = []
        if any(question.kind == "set_radar" for question in screen.desk.answered):
            on = self._marker.radar
            act = self._pick(screen.desk.onward, (*answers[:-1], not on))
            icon = "badge-radiating" if on else "badge-silent"
            verbs.append(Button(f"Radar {'on' if on else 'off'}", act, icon, on))
        if "guns" in self._setup.chapters:
            stay = Button("Step in place", icon="ui-search", rule="Movement")
            if STAY in self._courses(speed=max(self._speeds, default=0)):
                stay.act = self._pick((*steps, STAY))
            else:
                stay.reason = "It has no step left."
            verbs.append(stay)
        for course in self._courses():
            if course == LEAVE or not isinstance(course, str):
                label = "Leave play" if course == LEAVE else f"Join {course[1]}"
                act = self._pick((*steps, END if course == ending else course))
                verbs.append(Button(label, act, "ui-next", course == ending))
        if steps:
            verbs.append(Button("Clear path", self._pick(()), "ui-undo"))
        return verbs

    def _blocks(self) -> list[Block]:
        screen, answers = self._screen, self._screen.desk.answers
        blocks: list[Block] = []
        if self._joining:
            labels = [
                Button(label, self._pick((), (label, *answers[1:])), on=label == answers[0])
                for label in self._joining
            ]
            blocks += [
                Choices(labels, "Keep the counter"),
                Note("Joining ends the move.", "Combining"),
            ]
        if self._speeds:
            speeds = [
                Button(str(n), self._pick(self._steps[:n], (n, *answers[1:])), on=n == answers[0])
                for n in self._speeds
            ]
            blocks.append(Choices(speeds, "Speed", inline=True))
        blocks += forces.facts(screen, self._force, self._marker)
        if stays := self._steps.count(STAY):
            blocks.append(Note(f"{words.count(stays, 'step')} in place.", "Movement"))
        if self._marker.radar:
            blocks.append(Note("With radar on, enemy ESM can find it.", "ESM"))
        return blocks

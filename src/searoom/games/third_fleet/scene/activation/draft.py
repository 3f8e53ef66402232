"""Turns what a person has clicked into the answers of an activation.

A click carries only its wish, in the focus, and the route is worked out when it is previewed:
"plan:WAYPOINTS|VERB|ARGUMENT|FAST" says where to go and what to do there.
"edit:WHAT|UNIT|VALUE" changes the stack while keeping its goal.
"""

from typing import Any, NamedTuple

from msgspec.structs import replace

from searoom.engine import Question
from searoom.games.third_fleet.rules import action, airfields, commands, launching, sailing, weapons
from searoom.games.third_fleet.rules.commands import FINISH, FULL_SPEED, HALT, MOVE, PAUSE, UNLOAD
from searoom.games.third_fleet.scene.activation.reach import Reach
from searoom.games.third_fleet.scene.screen import DONE, Screen
from searoom.games.third_fleet.sea import Hex, Path
from searoom.games.third_fleet.state import Force, Load, UnitId
from searoom.games.third_fleet.view import View
from searoom.games.third_fleet.words import names

UNDOCK = "undock"
ANY = "attack"
"""With a hex, it wishes for the best attack on whatever is there."""


class Wish(NamedTuple):
    waypoints: tuple[Hex, ...] = ()
    """With none, an attack is made from the best hex in reach."""
    ending: Any = None
    fast: bool = False

    def focus(self, mode: str = "plan") -> str:
        verb, argument = self.ending if isinstance(self.ending, tuple) else (self.ending or "", "")
        return f"{mode}:{','.join(self.waypoints)}|{verb}|{argument}|{'1' * self.fast}"

    @property
    def attack(self) -> Any:
        return (
            self.ending
            if isinstance(self.ending, tuple) and self.ending[0] in names.ATTACKS
            else None
        )


def _wish(screen: Screen) -> Wish | None:
    if (text := screen.focused("plan") or screen.focused("bend")).count("|") < 3:
        return None
    places, verb, *argument, fast = text.split("|")
    waypoints = tuple([place for place in places.split(",") if place in screen.sea.terrain])
    return Wish(
        waypoints, (verb, "|".join(argument)) if any(argument) else verb or None, bool(fast)
    )


class Draft:
    """Holds the answers on the screen's desk."""

    def __init__(self, screen: Screen) -> None:
        self._screen, desk = screen, screen.desk
        self.loads: dict[UnitId, Load] = {}
        self.resumed = bool(screen.board.active or screen.view.draft)
        """Whether the force is already chosen for good."""
        self._stealth = True
        self._everyone = screen.focused("edit") == "all"
        self._route: Path | None = None
        self.reach: Reach | None = None
        self.wish = self._read()
        given = desk.answers
        if wish := _wish(screen):
            self.wish, given = wish, self._stack_answers()
        elif self._edit(*screen.focused("edit").split("|")):
            given = screen.view.draft
        desk.hold(*given, propose=self._decide)
        self.wish = self._read()._replace(fast=self.wish.fast)

    def _stack_answers(self) -> tuple[Any, ...]:
        desk = self._screen.desk
        kinds = [question.kind for question in desk.answered] + [commands.Command.kind]
        return desk.answers[: max(kinds.index(commands.Command.kind), len(self._screen.view.draft))]

    def _read(self) -> Wish:
        """Takes the stack from the answers that are held, and gives their wish."""
        desk, wish = self._screen.desk, Wish()
        self.loads = {}
        for question, answer in zip(desk.answered, desk.answers, strict=True):
            match about := question.about:
                case action.Activate() | action.AddShip() | launching.AddAircraft() if (
                    answer != DONE
                ):
                    self.loads[answer] = Load()
                case launching.ChooseRole() if not wish.ending:
                    self.loads[about.unit] = Load(answer)
                case launching.ChooseProfile() if not wish.ending:
                    self.loads[about.unit] = Load(about.role, answer)
                case launching.FlyStealthily():
                    self._stealth = answer
                case commands.Command() if answer in (MOVE, FULL_SPEED):
                    wish = Wish(fast=answer == FULL_SPEED)
                case commands.Command():
                    wish = wish._replace(waypoints=(about.path or ())[-1:], ending=answer)
        return wish

    def _edit(self, what: str, unit: str = "", value: Any = "", *_: str) -> bool:
        load = self.loads.get(unit)
        if what == "tick" and load is None and unit in self._screen.setup.owner:
            self.loads[unit] = Load()
        elif what == "tick":
            self.loads.pop(unit, None)
        elif what == "role" and load is not None:
            self.loads[unit] = replace(load, role=value)
        elif what == "profile" and load is not None:
            self.loads[unit] = replace(load, profile=tuple(filter(None, value.split("+"))))
        elif what == "stealth":
            self._stealth = not self._stealth
        else:
            return False
        if self.wish.attack:
            self.wish = self.wish._replace(waypoints=())
        return True

    def _decide(self, view: View) -> object:
        question = view.question
        assert question
        options, wanted = (
            question.options,
            [name for name in self.loads if name in question.options],
        )
        match about := question.about:
            case action.Activate():
                return next(iter(wanted), None)
            case action.AddShip() | launching.AddAircraft():
                return next(iter(wanted), options[-1] if self._everyone else DONE)
            case launching.ChooseRole():
                role = self.loads.get(about.unit, Load()).role
                return role if role in options else "bomber"
            case launching.ChooseProfile():
                profile = self.loads.get(about.unit, Load()).profile
                return profile if profile in options else options[0]
            case launching.FlyStealthily():
                return self._stealth
            case commands.Command():
                return (
                    self._set_out(question, about.force)
                    if about.path is None
                    else self._end(options)
                )
            case commands.Course():
                onward = (self._route or ())[len(about.path) :]
                return (
                    onward[0]
                    if onward and onward[0] in options
                    else HALT
                    if HALT in options
                    else options[0]
                )
            case commands.UnloadShip():
                return options[-1]
        return self._screen.proposal(view)

    def reach_of(self, force: Force) -> Reach:
        screen = self._screen
        if self.reach is None:
            dash = self.wish.fast and sailing.at_full_speed(screen.setup, screen.board, force)
            self.reach = Reach(screen.outlook, dash or force)
        return self.reach

    def _set_out(self, question: Question, force: Force) -> object:
        options, reach, wish = question.options, self.reach_of(force), self.wish
        if wish.ending and wish.ending[0] in (ANY, *names.ATTACKS) and not wish.waypoints:
            at_hex = wish.ending[0] == ANY
            meant = (
                c
                for c in reach.approaches
                if wish.ending == ((ANY, self.target_hex(c)) if at_hex else c)
            )
            best = reach.best(meant)
            wish = Wish((best[1],), best[0], wish.fast) if best else Wish(fast=wish.fast)
        if self.resumed and reach.flies and not (wish.waypoints or wish.ending):
            wish = self._homeward(reach)
        self.wish, self._route = wish, reach.path(wish.waypoints)
        verb = FULL_SPEED if reach.force.full_speed and not force.full_speed else MOVE
        if verb in options and (self._route or wish.ending == UNDOCK):
            return verb
        if wish.ending in options:
            return wish.ending
        return self._end(options) if self.resumed else None

    def _homeward(self, reach: Reach) -> Wish:
        """To the first unit's own base if it can be, and else to the nearest."""
        setup, board, force = self._screen.setup, self._screen.board, reach.force
        home = airfields.hex_of(setup, board, board.squadrons[force.units[0]].base)
        ends = [
            (place, extra + setup.sea.flight(force.hex, ((place, 0),)))
            for place, extra in reach.pilot.ends
        ]
        near = [(place != home, far, place) for place, far in ends if far <= force.left]
        return Wish(tuple([place for *_, place in sorted(near)[:1]]))

    def _end(self, options: Any) -> object:
        if self.wish.ending in options:
            return self.wish.ending
        board = self._screen.board
        homes = [
            board.squadrons[n].base
            for n in (self.reach.force.units if self.reach else ())
            if n in board.squadrons
        ]
        landings = [option for option in options if option[0] in ("drop", "land")]
        landings.sort(key=lambda option: (option[1] not in homes, option[0]))
        return next((o for o in (*landings, UNLOAD, FINISH, PAUSE) if o in options), None)

    def target_hex(self, choice: Any) -> Hex:
        return weapons.hex_of(self._screen.setup, self._screen.board, choice[1])

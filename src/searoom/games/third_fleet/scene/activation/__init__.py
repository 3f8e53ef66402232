"""A segment on the screen: choosing a force, and its route, its attack and its way home."""

from typing import Any

from searoom.games.third_fleet.rules import airfields, commands, sailing, targets, victory
from searoom.games.third_fleet.rules.commands import DOCK, FINISH, FULL_SPEED, JOIN, PAUSE, UNLOAD
from searoom.games.third_fleet.scene import air_bases, fleets, forecast, regrouping
from searoom.games.third_fleet.scene.activation import stack
from searoom.games.third_fleet.scene.activation.draft import ANY, UNDOCK, Draft, Wish
from searoom.games.third_fleet.scene.activation.reach import Reach
from searoom.games.third_fleet.scene.screen import DONE, Screen
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.words import names, questions
from searoom.scene import Act, Area, Block, Button, Choices, Fact, Note, Panel, Prompt, Trail, words


def draw(screen: Screen) -> None:
    desk, question = screen.desk, screen.view.question
    assert question
    if desk.answers[:1] == (regrouping.REGROUP,):
        regrouping.draw(screen)
        return
    if desk.answers[:1] == (DONE,):
        desk.hold()
    draft = Draft(screen)
    if not screen.board.active:
        _offer_forces(screen)
    if asked := [q for q in (*desk.answered, desk.asking) if q and q.kind == commands.Command.kind]:
        _Order(screen, draft, asked).draw()
    if screen.board.arm == "air":
        screen.shows_air = True
        air_bases.draw_cap_zones(screen, screen.enemy)
    else:
        fleets.draw_zones(screen, screen.enemy, boat=screen.board.arm == "submarine")


def _offer_forces(screen: Screen) -> None:
    board, scene, options = screen.board, screen.scene, screen.view.rehearse(()).options
    assert board.arm
    free = [name for name in options if name in screen.setup.owner]
    scene.prompt = Prompt(f"Your {board.arm} segment")
    if screen.view.draft:
        return
    screen.acts = {name: Act((name,), focus="edit:all" * (board.arm == "surface")) for name in free}
    decks: dict[str, list[Button]] = {}
    for name in free * (board.arm == "air"):
        base = board.squadrons[name].base
        screen.acts[base] = Act(focus=f"deck:{base}")
        decks.setdefault(base, []).append(Button(name, screen.acts[name]))
    if (base := screen.focused("deck")) in decks:
        scene.inspector = Panel("Launch from", base, [Choices(decks[base], "Aircraft")])
    what = {"surface": "a force", "submarine": "a boat", "air": "a base or an aircraft"}[board.arm]
    scene.prompt.hint = f"Click {what}." if free else "Every unit has acted."
    scene.prompt.confirm = Button(
        "Hold the rest" if free else "End the segment", Act(send=(DONE,)), final=True
    )
    if regrouping.REGROUP in options:
        scene.prompt.verbs = [
            Button("Regroup", Act((regrouping.REGROUP,)), "ui-layers", rule="6.2")
        ]


class _Order:
    def __init__(self, screen: Screen, draft: Draft, asked: list[Any]) -> None:
        self._screen, self._draft, desk = screen, draft, screen.desk
        self._first, self._last = asked[0], asked[-1]
        self._force, self._path = self._first.about.force, self._last.about.path or ()
        self._reach, self._wish = draft.reach_of(self._force), draft.wish
        head = (
            desk.answered.index(self._first) if self._first in desk.answered else len(desk.answers)
        )
        self._stack = desk.answers[len(screen.view.draft) : head]
        self._fixed = head < len(screen.view.draft)
        """Whether a program has already given part of the route."""
        bent = (screen.focused("plan") or screen.focused("bend")).partition("|")[0].split(",")
        self._waypoints = (*[place for place in bent[:-1] if place in self._path], *self._path[-1:])

    def _act(self, wish: Wish, mode: str = "plan") -> Act | None:
        return None if self._fixed else Act(self._stack, focus=wish.focus(mode))

    def _then(self, ending: Any) -> Act | None:
        """At the end of the same route."""
        return self._act(Wish(self._waypoints, ending, self._wish.fast))

    def _attack(self, choice: Any) -> Act | None:
        there = self._path and not self._wish.attack and choice in self._last.options
        return self._then(choice) if there else self._act(Wish((), choice, self._wish.fast))

    def draw(self) -> None:
        screen, force, desk = self._screen, self._last.about.force, self._screen.desk
        setup, scene, ending = screen.setup, screen.scene, self._wish.ending
        screen.selected, title = force.units, names.force(setup, screen.board, force.units)
        self._light()
        scene.prompt = prompt = Prompt(
            f"{title}: {words.count(force.left, 'hex')} left" if not force.halted else title,
            self._hint(),
            verbs=self._verbs(),
        )
        if not desk.asking:
            goal = Wish(self._path[-1:] * (not self._wish.attack), self._wish.attack)
            act = Act(send=desk.picks, focus=goal.focus() * (ending != PAUSE))
            prompt.confirm = Button(self._effect(), act, final=True)
        blocks = [*stack.controls(screen), *self._details()]
        scene.inspector = Panel(f"{names.ARMS[force.arm][0]} · {force.hex}", title, blocks)
        self._draw_route()

    def _hint(self) -> str:
        if self._screen.focused("bend"):
            return "Click a hex to go by it."
        if self._wish.attack or len(self._reach.steps) < 2:
            return ""
        return "Click a lit hex or a target." if self._reach.approaches else "Click a lit hex."

    def _light(self) -> None:
        screen, wish, steps = self._screen, self._wish, self._reach.steps
        if self._fixed:
            return
        if screen.focused("bend"):
            *before, end = self._waypoints or (self._force.hex,)
            screen.scene.light(
                steps, lambda h: self._act(wish._replace(waypoints=(*before[-12:], h, end)))
            )
            return
        aimed = dict.fromkeys(map(self._draft.target_hex, self._reach.approaches))
        chosen = [o for o in self._last.options if o in self._reach.approaches and self._path]
        there = {self._draft.target_hex(o): o for o in reversed(chosen) if not wish.attack}
        screen.scene.areas += [Area([place], "target", side="hostile") for place in aimed]
        screen.scene.light(aimed, lambda place: self._attack(there.get(place, (ANY, place))))
        if len(steps) > 1:
            free = [place for place in steps if place not in aimed]
            screen.scene.light(free, lambda place: self._act(Wish((place,), None, wish.fast)))

    def _draw_route(self) -> None:
        screen, force, scene = self._screen, self._last.about.force, self._screen.scene
        if self._path:
            scene.trails.append(Trail([self._force.hex, *self._path], "course"))
            scene.areas.append(Area([force.hex], "picked"))
        if self._wish.attack and (target := self._draft.target_hex(self._wish.attack)) != force.hex:
            scene.trails.append(Trail([force.hex, target], "salvo"))
        if force.arm == "air" and self._path and self._wish.ending[0] not in ("land", "drop"):
            home = airfields.hex_of(
                screen.setup, screen.board, screen.board.squadrons[force.units[0]].base
            )
            if back := Reach(screen.outlook, force).path([home]):
                scene.trails.append(Trail([force.hex, *back], "track"))

    def _effect(self) -> str:
        ending, place = self._wish.ending, self._last.about.force.hex
        if self._wish.attack:
            return f"{names.ATTACKS[ending[0]][0]} at {ending[1]}"
        if isinstance(ending, tuple):
            site = self._screen.setup.sites.get(ending[1])
            return (
                f"Pick up {ending[1]}"
                if ending[0] == JOIN
                else f"Land at {site.place if site else ending[1]}"
            )
        if ending in (DOCK, UNLOAD):
            return f"{words.capital(ending)} at {place}"
        if self._path:
            return f"{'Fly' if self._reach.flies else 'Move'} to {place}"
        return "Finish" if self._last is self._first else "Cast off"

    def _verbs(self) -> list[Button]:
        screen, wish, verbs = self._screen, self._wish, list[Button]()
        at = self._draft.target_hex(wish.attack) if wish.attack else self._last.about.force.hex
        nearest = sorted(
            self._reach.approaches, key=lambda c: screen.sea.distance(at, self._draft.target_hex(c))
        )
        for kind, (label, icon, _) in names.ATTACKS.items():
            if wish.attack and wish.attack[0] == kind:
                verbs.append(Button(label, self._then(None), icon, on=True))
            elif choice := next((choice for choice in nearest if choice[0] == kind), None):
                verbs.append(Button(label, self._attack(choice), icon))
        if not verbs and not self._force.attacks:
            reason = "It has no weapon that can reach a detected enemy or a base."
            verbs.append(Button("Attack", None, "ui-missile", reason=reason, rule="10.1"))
        if FULL_SPEED in self._first.options:
            act = self._act(Wish(self._waypoints, wish.ending, not wish.fast))
            verbs.append(Button("Full speed", act, "ui-move", wish.fast))
        for ending, label, icon in (
            (DOCK, "Dock", "port"),
            (UNLOAD, "Unload", "badge-finished"),
            (PAUSE, "Then wait", "ui-clock"),
        ):
            if ending in self._last.options and not (ending == PAUSE and self._reach.flies):
                on = wish.ending == ending
                verbs.append(Button(label, self._then(FINISH if on else ending), icon, on))
        moored = any(v.docked for n in self._force.units if (v := screen.board.vessels.get(n)))
        if moored and not self._path and commands.MOVE in self._first.options:
            verbs.append(
                Button("Cast off", self._then(UNDOCK), "port", self._last is not self._first)
            )
        if self._path:
            bending = bool(screen.focused("bend"))
            act = self._act(wish._replace(waypoints=self._waypoints), "plan" if bending else "bend")
            verbs.append(Button("Waypoint", act, "ui-plus", bending))
        if not self._draft.resumed:
            verbs.append(Button("Cancel", Act(), "ui-undo"))
        return verbs

    def _details(self) -> list[Block]:
        screen, desk, wish, force = (
            self._screen,
            self._screen.desk,
            self._wish,
            self._last.about.force,
        )
        blocks: list[Block] = []
        others = [
            o for o in self._last.options if isinstance(o, tuple) and o[0] not in names.ATTACKS
        ]
        if len(others) > (wish.ending in others) and (self._path or screen.board.active):
            buttons = [
                Button(f"{words.capital(o[0])}: {o[1]}", self._then(o), on=o == wish.ending)
                for o in others
            ]
            blocks.append(Choices(buttons, "Here"))
        if wish.attack:
            blocks += self._targets()
        for place, question in enumerate(desk.answered):
            if isinstance(about := question.about, targets.ChooseShot | targets.MissilePath):
                blocks.append(self._shot(place, about))
        plan = getattr(desk.next, "plan", desk.next)
        if wish.attack and plan.attack:
            blocks += forecast.before(screen, force, plan.attack)
        elif force.arm != "air":
            blocks += fleets.facts(screen, force.units)
        if (
            self._reach.flies
            and (through := self._reach.skies.gauntlet(self._force, self._path)[0]) < 1
        ):
            blocks.append(Fact("Chance to get past the CAP", f"{through:.0%}", "8.2"))
        if wish.ending == UNLOAD:
            blocks += self._cargo(plan.units)
        return blocks + self._warnings(plan)

    def _targets(self) -> list[Block]:
        here = self._draft.target_hex(kind_and_target := self._wish.attack)
        alike = [
            c
            for c in self._reach.approaches
            if c[0] == kind_and_target[0] and self._draft.target_hex(c) == here
        ]
        buttons = [Button(c[1], self._attack(c), on=c == kind_and_target) for c in alike]
        return [Choices(buttons, "Target")] if alike[1:] else []

    def _shot(self, place: int, about: targets.ChooseShot | targets.MissilePath) -> Block:
        desk = self._screen.desk
        head, answer, tail = desk.answers[:place], desk.answers[place], desk.answers[place + 1 :]

        def button(option: Any) -> Button:
            label = (
                questions.shot_label(about, option)
                if isinstance(about, targets.ChooseShot)
                else "·".join(option[:-1])
            )
            kept = tail if option == answer or desk.allows((*head, option, *tail)) else ()
            return Button(label, desk.pick(*head, option, *kept), on=option == answer)

        title = about.unit if isinstance(about, targets.ChooseShot) else "Missiles pass over"
        buttons = list(map(button, desk.answered[place].options))
        return Choices(buttons, title, inline=len(buttons) < 3 and len(title) < 11)

    def _cargo(self, chosen: tuple[str, ...]) -> list[Block]:
        screen, desk, force = self._screen, self._screen.desk, self._last.about.force
        ships, buttons = sailing.unloadable(screen.setup, force, force.hex), []
        head = desk.answers[: desk.answered.index(self._last) + 1]
        for ship in ships:
            others = [other for other in ships if (other in chosen) != (other == ship)]
            tries = (
                (*head, *others[:cut], *end) for cut, end in ((None, (DONE,)), (None, ()), (0, ()))
            )
            fits = (answers for answers in tries if others and desk.allows(answers))
            act = next((desk.pick(*answers) for answers in fits), None)
            buttons.append(Button(ship, act, on=ship in chosen))
        points = sum(victory.cargo(screen.setup, screen.board, ship, force.hex) for ship in chosen)
        return [Choices(buttons, "Unload"), Fact("Points", str(points), "21.0")]

    def _warnings(self, plan: Any) -> list[Block]:
        screen, force, board = self._screen, self._force, self._screen.board
        notes: list[tuple[str, str]] = []
        left: tuple[Hex, ...] = (force.hex, *self._path)[:-1]
        if force.arm != "air" and (mined := [place for place in left if place in board.mines]):
            notes.append((f"It leaves the mines at {words.listing(mined)}.", "12.2"))
        if self._wish.fast:
            notes.append(
                ("At full speed it is detected within five hexes of any enemy vessel.", "9.2")
            )
        base = getattr(plan, "base", "")
        if base in screen.setup.sites and any(board.squadrons[n].base != base for n in plan.units):
            notes.append((f"A new airfield idles it for {airfields.SETTLING - 1} turns.", "5.4"))
        shots = plan.attack.shots if self._wish.attack else ()
        if board.first_nuclear is None and any(shot.salvo == "nuclear" for shot in shots):
            notes.append((f"First use gives the enemy {victory.FIRST_USE} points.", "18.3"))
        return [Note(text, rule, warning=True) for text, rule in notes]

"""Declaring attacks. The last one picked is open to change, and the earlier ones are listed."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from searoom.engine import Question
from searoom.games.harpoon.rules import aircraft, declaring
from searoom.games.harpoon.rules.declaring import DONE, Declare
from searoom.games.harpoon.rules.eligibility import Choice
from searoom.games.harpoon.scene import forces, forecast, routes, striking, voyage
from searoom.games.harpoon.scene.screen import Screen, proposal
from searoom.games.harpoon.state import Attack, Weapon
from searoom.games.harpoon.view import View
from searoom.games.harpoon.words import names
from searoom.scene import Act, Area, Block, Button, Choices, Note, Panel, Prompt, Trail, words

ALWAYS_SHOWN: dict[Weapon, tuple[str, str]] = {
    "missiles": ("missiles", "It needs SSMs in range of a detected surface force."),
    "guns": ("guns", "Only a surface force that has just stepped into or in the enemy's hex."),
    "strike": ("strikes", "It needs ready aircraft in range of a surface force just detected."),
}
"""The chapter that teaches each, and why it may be dimmed."""
RESOLVED_TOGETHER: dict[Weapon, Weapon] = {"strike": "missiles"}


def _is_declaring(question: Question) -> bool:
    return isinstance(question.about, Declare)


def _proposal(view: View) -> object:
    """The captain's, but never an empty attack where a person has asked for one."""
    question, answer = view.question, proposal(view)
    assert question is not None
    if question.kind == "fire_torpedoes":
        return True
    if question.kind == "salvo":
        return question.options[-1]
    if question.kind == "add_flight" and not question.about.sorties:  # type: ignore[attr-defined]
        return question.options[1] if answer == DONE else answer
    return answer


def draw(screen: Screen) -> None:
    desk, scene, mover = screen.desk, screen.scene, screen.board.mover
    if not desk.asking:
        desk.leave_open(DONE)
    scene.prompt = prompt = Prompt("")
    if routes.wants_waypoint(screen):
        return
    desk.fill(_proposal, until=_is_declaring)
    about: Declare = desk.next.about
    choices: list[Choice] = list(desk.next.options[1:])
    starts = [place for place, question in enumerate(desk.answered) if _is_declaring(question)]
    prompt.text = _situation(screen, about)
    prompt.verbs = _verbs(screen, choices, starts)
    act = Act(send=(*desk.picks, DONE), focus=voyage.bound(screen))
    prompt.confirm = Button(_effect(screen, about.attacks), act, final=True)
    for attack in about.attacks:
        _draw_path(screen, attack)
    if starts:
        _draw_last(screen, starts, about.attacks)
        return
    prompt.hint = "Choose a weapon, or click a lit hex." if choices else "Nothing is in reach."
    _light_targets(screen, choices, ())
    if mover in screen.forces:
        scene.inspector = forces.inspect(screen, mover)


def _situation(screen: Screen, about: Declare) -> str:
    mover = screen.board.mover
    if incoming := [each for each in screen.board.declared if each.seat != screen.seat]:
        targets = words.listing(dict.fromkeys(each.target for each in incoming))
        return f"{targets} under attack: fire back?"
    if about.opening.stage == "react":
        return f"{mover} is at {screen.board.hexes[mover]}: fire?"
    return f"{mover} may attack"


def _verbs(screen: Screen, choices: Sequence[Choice], starts: list[int]) -> list[Button]:
    """Each adds an attack with its weapon, or takes the last such attack back."""
    desk, verbs = screen.desk, []
    in_use = {desk.answers[start][0]: act for start, act in _removals(screen, starts).items()}
    for weapon, (label, icon, rule) in names.WEAPONS.items():
        chapter, reason = ALWAYS_SHOWN.get(weapon, ("", ""))
        if weapon in in_use:
            verbs.append(Button(label, in_use[weapon], icon, on=True))
        elif choice := next((choice for choice in choices if choice[0] == weapon), None):
            verbs.append(Button(label, desk.pick(*desk.answers, choice), icon))
        elif chapter in screen.setup.chapters and not desk.answers:
            verbs.append(Button(label, None, icon, reason=reason, rule=rule))
    return verbs


def _effect(screen: Screen, attacks: Sequence[Attack]) -> str:
    if len(attacks) != 1:
        return f"Make {len(attacks)} attacks" if attacks else "Hold fire"
    (attack,) = attacks
    if attack.weapon == "strike":
        return f"Strike {attack.target} with {sum(s.count for s in attack.sorties)} aircraft"
    if attack.weapon in ("asw", "cap"):
        return f"Attack {attack.boat or attack.target}"
    return f"Fire {names.attack(declaring.declaration(screen.seat, attack))} at {attack.target}"


def _light_targets(screen: Screen, choices: Sequence[Choice], before: tuple[Any, ...]) -> None:
    places = {screen.board.hexes[choice[2]]: choice for choice in reversed(choices)}
    screen.scene.light(places, lambda place: screen.desk.pick(*before, places[place]))


def _draw_path(screen: Screen, attack: Attack) -> None:
    hexes, trails = screen.board.hexes, screen.scene.trails
    start = hexes[aircraft.unit_of(screen.fleet, attack.source)]
    screen.scene.areas.append(Area([hexes[attack.target]], "target", side="hostile"))
    if attack.weapon == "strike":
        trails.append(Trail([start, *attack.path], "course"))
        trails.append(Trail([attack.launch, *attack.onward], "track"))
    elif attack.path:
        trails.append(Trail([start, *attack.path], "course"))


def _draw_last(screen: Screen, starts: list[int], attacks: tuple[Attack, ...]) -> None:
    desk, start = screen.desk, starts[-1]
    before, choice = desk.answers[:start], desk.answers[start]
    weapon, source, target = choice
    asked = desk.answered[start]
    assert isinstance(asked.about, Declare)
    attack = attacks[-1] if len(attacks) > len(asked.about.attacks) else None
    alike = [option for option in asked.options[1:] if option[0] == weapon]
    blocks: list[Block] = []
    for label, part, other in (("From", 1, 2), ("Target", 2, 1)):
        nearest_last = sorted(alike, key=lambda option: option[other] == choice[other])
        if len(options := {option[part]: option for option in nearest_last}) > 1:
            buttons = [
                Button(name, desk.pick(*before, options[name]), on=name == choice[part])
                for name in sorted(options)
            ]
            blocks.append(Choices(buttons, label))
    if weapon == "strike":
        blocks += striking.controls(screen, start)
    else:
        _light_targets(screen, [option for option in alike if option[1] == source], before)
        blocks += _controls(screen, start)
    blocks += routes.controls(screen, start)
    if attack:
        kind = RESOLVED_TOGETHER.get(weapon, weapon)
        together = [
            other
            for other in (*screen.fleet.attacks, *attacks)
            if (RESOLVED_TOGETHER.get(other.weapon, other.weapon), other.target) == (kind, target)
        ]
        blocks += forecast.draw(screen, together)
        if weapon in ("missiles", "torpedoes") and "detection" in screen.setup.chapters:
            blocks.append(Note(f"The enemy learns that {source} has fired.", "Combat"))
    blocks += _other_attacks(screen, starts)
    screen.scene.inspector = Panel(f"{names.WEAPONS[weapon][0]} from {source}", target, blocks)


def _controls(screen: Screen, start: int) -> list[Block]:
    desk = screen.desk
    blocks: list[Block] = []
    boats = []
    for place, question in enumerate(desk.answered[start:], start):
        head, answer, tail = desk.answers[:place], desk.answers[place], desk.answers[place + 1 :]
        match about := question.about:
            case declaring.Salvo():
                label = f"{about.ship}, {'long' if about.long else 'short'}"
                blocks.append(desk.stepper(label, place, question.options[-1]))
            case declaring.FireTorpedoes():
                boats.append(Button(about.boat, desk.pick(*head, not answer, *tail), on=answer))
            case declaring.AswAttack():
                pairs = [
                    Button(f"{pair[0]} at {pair[1]}", desk.pick(*head, pair), on=pair == answer)
                    for pair in question.options
                ]
                blocks.append(Choices(pairs, "Attacker"))
    return blocks + [Choices(boats, "Boats that fire")] * bool(boats)


def _removals(screen: Screen, starts: list[int]) -> dict[int, Act | None]:
    """What cancels the attack that begins at each. Later attacks that rest on it go with it."""
    desk, acts = screen.desk, {}
    for start, end in pairwise([*starts, len(desk.answers)]):
        rest = (*desk.answers[:start], *desk.answers[end:])
        acts[start] = desk.pick(*rest if desk.allows(rest) else desk.answers[:start])
    return acts


def _other_attacks(screen: Screen, starts: list[int]) -> list[Block]:
    """Those that a weapon in use could still make, and those that are declared."""
    desk = screen.desk

    def named(choice: Choice, act: Act | None, icon: str) -> Button:
        return Button(f"{names.WEAPONS[choice[0]][0]}: {choice[1]} at {choice[2]}", act, icon)

    weapons = {desk.answers[start][0] for start in starts}
    further = {choice[:2]: choice for choice in desk.next.options[:0:-1] if choice[0] in weapons}
    additions = [named(c, desk.pick(*desk.answers, c), "ui-plus") for c in sorted(further.values())]
    declared = [
        named(desk.answers[start], act, "ui-minus")
        for start, act in _removals(screen, starts).items()
    ]
    blocks: list[Block] = [Choices(additions, "Add another")] * bool(additions)
    return blocks + [Choices(declared, "Cancel one")] * (len(declared) > 1)

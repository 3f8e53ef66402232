"""The controls that make up a stack: its units, and each aircraft's role and profile."""

from typing import Any

from searoom.games.third_fleet.rules import action, launching
from searoom.games.third_fleet.scene.screen import DONE, Screen
from searoom.scene import Act, Block, Button, Choices, words

ROLES = {"fighter": "Fight", "bomber": "Bomb", "fighter-bomber": "Both"}
PROFILES = {"extended": "Extended", "high": "High", "refuelled": "Refuel", "reduced": "Reduced"}


def controls(screen: Screen) -> list[Block]:
    """It also makes the units on the air board tick themselves."""
    desk, blocks = screen.desk, list[Block]()

    def edit(*words: str) -> Act | None:
        return None if screen.view.draft else Act(desk.picks, focus=f"edit:{'|'.join(words)}")

    chosen, free = list[str](), list[str]()
    for question, answer in zip(desk.answered, desk.answers, strict=True):
        match about := question.about:
            case action.Activate() | action.AddShip() | launching.AddAircraft():
                chosen += [answer] * (answer != DONE)
                free = list(question.options[1:]) * (answer == DONE)
            case launching.ChooseRole():
                buttons = [
                    Button(
                        label,
                        edit("role", about.unit, role)
                        if about.unit in chosen
                        else _again(screen, question, role),
                        on=role == answer,
                    )
                    for role, label in ROLES.items()
                ]
                blocks.append(Choices(buttons, about.unit, inline=True))
            case launching.ChooseProfile():
                buttons = []
                for name, label in PROFILES.items():
                    if (profile := _toggled(question.options, answer, name)) is not None:
                        act = (
                            edit("profile", about.unit, "+".join(profile))
                            if about.unit in chosen
                            else _again(screen, question, profile)
                        )
                        buttons.append(Button(label, act, on=name in answer))
                blocks.append(Choices(buttons, f"{about.unit}: range"))
            case launching.FlyStealthily():
                blocks.append(Choices([Button("Stealth attack", edit("stealth"), on=answer)]))
    if len(chosen) + len(free) < 2:
        return blocks
    order = list(screen.setup.owner)
    ticks = [
        Button(n, edit("tick", n), on=n in chosen) for n in sorted(chosen + free, key=order.index)
    ]
    flies = chosen[0] in screen.setup.aircraft
    screen.acts |= {tick.label: tick.act for tick in ticks if flies}
    return [Choices(ticks, words.count(len(chosen), "unit")), *blocks]


def _again(screen: Screen, question: Any, answer: object) -> Act | None:
    """For a unit that joins on the way."""
    desk = screen.desk
    return desk.pick(*desk.answers[: desk.answered.index(question)], answer)


def _toggled(options: Any, profile: tuple[str, ...], name: str) -> Any:
    """The nearest profile with this one part changed, or `None`."""
    changed = [other for other in options if (name in other) != (name in profile)]
    return min(changed, key=lambda other: len(set(other) ^ set(profile)), default=None)

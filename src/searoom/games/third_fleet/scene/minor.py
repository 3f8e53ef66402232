"""The choice of a segment, and the minor questions. Each opens on doctrine's answer."""

from typing import Any

from msgspec.structs import replace

from searoom.engine import Question
from searoom.games.third_fleet.scene.replay import Replay
from searoom.games.third_fleet.scene.screen import Screen
from searoom.games.third_fleet.words import names, questions
from searoom.scene import Button, Choices, Panel, Prompt

MOST_VERBS = 5


def _picked(screen: Screen) -> Any:
    desk = screen.desk
    desk.hold(*screen.view.draft, desk.picks[0] if desk.picks else screen.proposal(screen.view))
    return desk.answers[-1]


def draw_segment(screen: Screen) -> None:
    desk, picked = screen.desk, _picked(screen)
    verbs = []
    for arm in screen.setup.arms[screen.seat]:
        label, shape = names.ARMS[arm]
        act = desk.pick(arm) if arm in desk.answered[0].options else None
        reason = "It has had its segment in this turn." * (not act)
        verbs.append(Button(label, act, f"own-{shape}", arm == picked, reason, "4.1"))
    confirm = desk.confirm(f"Begin {picked} segment", final=False)
    screen.scene.prompt = Prompt(
        "You have the initiative", "Which arm acts now?", verbs=verbs, confirm=confirm
    )


def draw(screen: Screen, question: Question, replay: Replay | None) -> None:
    """Its options lie on the tray's board, in the order bar or in the inspector."""
    desk, picked = screen.desk, _picked(screen)
    text, label = questions.wording(question.about)
    screen.scene.prompt = prompt = Prompt(text, confirm=desk.confirm(label(picked)))
    buttons = []
    for option in question.options:
        act = desk.pick(*screen.view.draft, option)
        if replay and option in replay.pieces:
            replay.pieces[option] = replace(replay.pieces[option], act=act, picked=option == picked)
            prompt.hint = "Click to choose another."
        else:
            buttons.append(Button(label(option), act, on=option == picked))
    if replay:
        replay.tray.frames[-1].pieces = list(replay.pieces.values())
    if replay or len(buttons) <= MOST_VERBS:
        prompt.verbs = buttons
    else:
        screen.scene.inspector = Panel("Orders", "Choose one", [Choices(buttons)])

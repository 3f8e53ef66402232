"""The minor questions, one at a time. Each opens on doctrine's answer."""

from typing import Any

from msgspec.structs import replace

from searoom.engine import Question
from searoom.games.harpoon.rules.raids import Share
from searoom.games.harpoon.scene.replay import Replay
from searoom.games.harpoon.scene.screen import Screen, proposal
from searoom.games.harpoon.words import questions
from searoom.scene import Button, Prompt


def draw(screen: Screen, question: Question, replay: Replay | None) -> None:
    """Its options lie on the tray's board, or in the order bar."""
    desk, draft = screen.desk, screen.view.draft
    picked: Any = desk.picks[0] if desk.picks else proposal(screen.view)
    desk.hold(*draft, picked)
    text, label = questions.wording(question.about)
    screen.scene.prompt = prompt = Prompt(text, confirm=desk.confirm(label(picked)))
    pieces = replay.pieces if replay else {}
    if isinstance(about := question.about, Share):
        prompt.stepper = desk.stepper("", len(draft), question.options[-1])
        if (key := Replay.key(about.targets[len(about.given)])) in pieces:
            pieces[key] = replace(pieces[key], state="active")
    else:
        prompt.verbs = verbs = []
        for option in question.options:
            act, key = desk.pick(*draft, option), Replay.key(option)
            if key in pieces:
                pieces[key] = replace(pieces[key], act=act, picked=option == picked)
                prompt.hint = "Click to choose another."
            else:
                verbs.append(Button(label(option), act, on=option == picked))
    if replay:
        replay.tray.frames[-1].pieces = list(pieces.values())

"""The minor questions, and their answers, in words."""

from collections.abc import Callable
from typing import Any

from searoom.engine import About
from searoom.games.third_fleet.rules import (
    air_combat,
    airfields,
    battle,
    cap,
    coordination,
    mines,
    random_events,
    targets,
    weather,
)
from searoom.games.third_fleet.words import names
from searoom.scene import words

type Wording = tuple[str, Callable[[Any], str]]
"""The question, and what each answer is called."""


def _either(yes: str, no: str) -> Callable[[Any], str]:
    return lambda answer: yes if answer else no


def shot_label(about: targets.ChooseShot, option: Any) -> str:
    offered = {(shot.weapon, shot.salvo): names.shot(shot) for shot in about.shots}
    return offered.get(option, "Hold")


def wording(about: About) -> Wording:
    match about:
        case cap.JoinCap():
            return f"Does the CAP over {about.mission} join in?", _either("Join", "Hold back")
        case cap.SupportStrike():
            return f"Does the CAP over {about.mission} help?", _either("Support", "Hold back")
        case coordination.FollowStack():
            text = f"{words.listing(about.leaving)} moving: does {about.unit} follow?"
            return text, _either("Follow", "Stay")
        case targets.ChooseShot():
            return f"What does {about.unit} fire?", lambda option: shot_label(about, option)
        case battle.AreaFire():
            return f"Does {about.ship} use its area anti-air?", words.capital
        case battle.FlakVictim():
            return "Which aircraft does the flak hit?", str
        case air_combat.AirVictim():
            return f"Which enemy unit loses a step? {about.steps} to place", str
        case mines.MineVictim():
            return f"Which unit strikes a mine at {about.hex}?", str
        case weather.GustVictim():
            return f"What does the williwaw damage at {about.place}?", str
        case airfields.LandingField():
            return f"Where does {about.unit} land?", str
        case random_events.ReplaceAircraft():
            return "Which unit gets the replacements?", str
        case random_events.RaidAirfield():
            return "Where do the commandos strike?", str
    raise AssertionError(f"No words for {about.kind}.")

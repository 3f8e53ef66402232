"""What a game must provide, and the registry of games."""

from searoom.catalog.registry import new_game, prepare, scenarios, title, title_of, titles
from searoom.catalog.title import (
    Player,
    Presenter,
    Roll,
    ScenarioInfo,
    Staff,
    Title,
    Topic,
    lazily,
)

__all__ = [
    "Player",
    "Presenter",
    "Roll",
    "ScenarioInfo",
    "Staff",
    "Title",
    "Topic",
    "lazily",
    "new_game",
    "prepare",
    "scenarios",
    "title",
    "title_of",
    "titles",
]

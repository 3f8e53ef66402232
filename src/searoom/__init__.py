"""searoom: modern naval board wargames with a computer umpire and true fog of war."""

from searoom.catalog import new_game, scenarios
from searoom.engine import (
    BadInput,
    Game,
    IllegalAnswer,
    MidStep,
    Question,
    Result,
    SearoomError,
    View,
)
from searoom.players import imagine, player

__all__ = [
    "BadInput",
    "Game",
    "IllegalAnswer",
    "MidStep",
    "Question",
    "Result",
    "SearoomError",
    "View",
    "imagine",
    "new_game",
    "player",
    "scenarios",
]

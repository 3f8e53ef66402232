"""The drawing vocabulary. Games describe a screen with these; the browser knows nothing else."""

from searoom.scene.basics import Act, Button, Chance, Pips, Side, Stepper
from searoom.scene.chart import Area, Chart, Label, Token, Trail
from searoom.scene.desk import Desk
from searoom.scene.panels import (
    Block,
    Briefing,
    Choices,
    Column,
    Fact,
    Line,
    Note,
    Outcome,
    Panel,
    Squad,
    Unit,
)
from searoom.scene.screen import Clock, Prompt, Scene
from searoom.scene.tray import Caption, Effect, Frame, Piece, Spot, Tally, Tray, Working

__all__ = [
    "Act",
    "Area",
    "Block",
    "Briefing",
    "Button",
    "Caption",
    "Chance",
    "Chart",
    "Choices",
    "Clock",
    "Column",
    "Desk",
    "Effect",
    "Fact",
    "Frame",
    "Label",
    "Line",
    "Note",
    "Outcome",
    "Panel",
    "Piece",
    "Pips",
    "Prompt",
    "Scene",
    "Side",
    "Spot",
    "Squad",
    "Stepper",
    "Tally",
    "Token",
    "Trail",
    "Tray",
    "Unit",
    "Working",
]

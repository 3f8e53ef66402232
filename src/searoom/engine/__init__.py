"""The umpire: game driver, questions, orders, dice, events and exact odds."""

from searoom.engine.errors import BadInput, IllegalAnswer, MidStep, SearoomError, unknown
from searoom.engine.fold import Fold
from searoom.engine.game import Game, Saved
from searoom.engine.orders import Pen
from searoom.engine.records import About, Event, Option, Question, Record, Result, Seat
from searoom.engine.umpire import Rules, Umpire
from searoom.engine.view import View

__all__ = [
    "About",
    "BadInput",
    "Event",
    "Fold",
    "Game",
    "IllegalAnswer",
    "MidStep",
    "Option",
    "Pen",
    "Question",
    "Record",
    "Result",
    "Rules",
    "Saved",
    "SearoomError",
    "Seat",
    "Umpire",
    "View",
    "unknown",
]

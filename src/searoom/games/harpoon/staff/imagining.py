"""Whole states that fit what one seat knows. No true state is read."""

from random import Random

from searoom.engine import MidStep
from searoom.engine.records import Told
from searoom.games.harpoon.state import State
from searoom.games.harpoon.view import View


def imagine(view: View, rng: Random) -> tuple[State, list[Told]]:
    raise MidStep("A world cannot be imagined here.")

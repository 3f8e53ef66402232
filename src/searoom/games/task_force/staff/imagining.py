"""Whole states that fit what one seat knows."""

from random import Random

from searoom.engine.records import Told
from searoom.games.task_force.state import State
from searoom.games.task_force.view import View


def imagine(view: View, rng: Random) -> tuple[State, list[Told]]:
    raise NotImplementedError("Task Force cannot imagine a world yet.")

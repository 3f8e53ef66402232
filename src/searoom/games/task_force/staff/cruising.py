"""33.45: the water where a cruise scores best."""

from functools import lru_cache

import numpy as np

from searoom.games.task_force.rules.victory import cruise_points
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.staff.waters import Field, Indices, Waters
from searoom.games.task_force.state import Group

TURNS_AHEAD = 8
PATIENCE = 0.8
"""What a point is worth for each turn that it has to be waited for."""
NEARLY_BEST = 0.93

_ONE_SHIP = Group("", False, "", ("",), 0, "emcon")


@lru_cache(maxsize=1 << 3)
def prospects(chart: Waters) -> Field:
    """What one ship that stops in each hex can go on to score."""
    origins, ends = chart.moves(False, 0)
    scored = scores(chart, origins, ends)
    values = np.zeros(len(chart.hexes))
    for _ in range(TURNS_AHEAD):
        later, values = values, np.zeros(len(chart.hexes))
        np.maximum.at(values, origins, PATIENCE * (scored + later[ends]))
    return values


def scores(chart: Waters, origins: Indices | int, ends: Indices) -> Field:
    """What one ship scores by each of these moves."""
    scored: Field = _points(chart)[ends] * (chart.megahex[origins] != chart.megahex[ends])
    return scored


@lru_cache(maxsize=1 << 3)
def grounds(chart: Waters) -> tuple[Hex, ...]:
    """The hexes where a raider that wants the most points is to be found."""
    values = prospects(chart)
    return tuple(sorted(chart.named(values >= NEARLY_BEST * values.max())))


@lru_cache(maxsize=1 << 3)
def _points(chart: Waters) -> Field:
    return np.array([cruise_points(chart.setup, _ONE_SHIP, place) for place in chart.hexes], float)

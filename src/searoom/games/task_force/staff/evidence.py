"""How likely a search was to grade a Group each way, in each hex where the Group might be."""

from functools import lru_cache
from typing import get_args

import numpy as np

from searoom.games.task_force.events import Claim, Grade, Searched
from searoom.games.task_force.rules import searches
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.staff.waters import Field, Indices, Mask, Waters
from searoom.games.task_force.state import Group, Mode

GRADES: tuple[Grade, ...] = get_args(Grade.__value__)
MODES: dict[bool, dict[Mode, float]] = {
    False: {"normal": 0.5, "emcon": 0.5},
    True: {"shallow": 0.7, "deep": 0.3},
}
"""How often an unseen Group is taken to be in each mode, by whether it is of submarines."""

SLIP = 0.03
"""The chance allowed for another true grade than expected, since a Group's size is a guess."""
CANDOUR = 0.05
"""That a Group which might have stayed hidden is reported all the same."""
INVENTION = 0.15
"""That a side which may invent a Group does."""


def kinds_sought(search: str) -> tuple[bool, ...]:
    """Whether it finds Task Forces (`False`), Subrons (`True`) or both."""
    if search == "subron_passive":
        return False, True
    return (search in searches.SONAR or search in searches.PASSIVE,)


def silence(chart: Waters, searched: Searched, submarine: bool, ships: int) -> Field | None:
    """The chance that such a Group need not be reported; `None` if it never need be."""
    table = _grades(chart, searched, submarine, ships)
    return None if table is None else table[-1][_zones(chart, searched.megahex)[0]]


def region(chart: Waters, claim: Claim) -> Mask:
    return chart.ranges(claim.hex) == 0 if claim.hex else chart.around(claim.megahex, 0)


def fit(chart: Waters, searched: Searched, claim: Claim, ships: int) -> Field:
    """The chance that a Group of this size would give rise to the claim."""
    table = _grades(chart, searched, claim.submarine, ships)
    fits: Field = np.zeros(len(chart.hexes))
    unbound: Field | float = 1.0
    if table is not None:
        zones = _zones(chart, searched.megahex)[0]
        implied = "precise" if claim.types else "accurate" if claim.hex else "approximate"
        chances = table[GRADES.index(implied)] + SLIP * (1 - table[-1])
        fits, unbound = region(chart, claim) * chances[zones], table[-1][zones]
    if searches.may_be_false(searched):
        fits += chart.around(claim.megahex, 0) * (unbound * CANDOUR * _one_of(chart, claim))
    return fits


def invention(chart: Waters, searched: Searched, claim: Claim, first: bool) -> float:
    """The chance that the claim has no Group behind it.

    9.38: unless the open roll is False, an empty megahex must be called empty.
    """
    roll = searched.die + searched.surveillance
    if not searches.may_be_false(searched) or (first and roll <= searched.value):
        return 0.0
    return INVENTION * _one_of(chart, claim)


def _one_of(chart: Waters, claim: Claim) -> float:
    return 1 / len(chart.sea.waters[claim.megahex]) if claim.hex else 1.0


@lru_cache(maxsize=1 << 10)
def _zones(chart: Waters, megahex: int) -> tuple[Indices, tuple[Hex, ...]]:
    """The parts of the map that a search treats alike: each hex's zone, and a hex of each zone."""
    inside = chart.around(megahex, 0)
    kinds = chart.around(megahex, 1).astype(np.intp) + inside + (inside & chart.coast)
    _, examples, zones = np.unique(kinds, return_index=True, return_inverse=True)
    return zones, tuple([chart.hexes[index] for index in examples])


@lru_cache(maxsize=1 << 12)
def _grades(chart: Waters, searched: Searched, submarine: bool, ships: int) -> Field | None:
    """Chances by grade and zone. A Group out of the search's reach counts as False."""
    examples = _zones(chart, searched.megahex)[1]
    table = np.zeros((len(GRADES), len(examples)))
    graded = False
    for zone, place in enumerate(examples):
        for mode, share in MODES[submarine].items():
            grade = _grade(chart, searched, Group("", submarine, place, ("",) * ships, 0, mode))
            table[GRADES.index(grade), zone] += share
            graded = graded or grade != "false"
    return table if graded else None


def _grade(chart: Waters, searched: Searched, group: Group) -> Grade:
    sea, search = chart.sea, searched.search
    if search in searches.PASSIVE:
        return searches.passive_grade(sea, search, searched.megahex, group) or "false"
    if sea.megahex[group.hex] != searched.megahex:
        return "false"
    coastal = sea.cells[group.hex].coast
    secret = searches.modifier(search, group.mode, len(group.ships), coastal, searched.dpews)
    return searches.grade(searched.value, searched.die + searched.surveillance + secret)

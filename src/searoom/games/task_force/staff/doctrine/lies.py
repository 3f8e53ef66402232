"""9.36, 9.37: what to say when a report may be false."""

from collections.abc import Sequence
from random import Random

from searoom.games.task_force.rules import searches
from searoom.games.task_force.rules.reports import ClaimShips, Report, count_types
from searoom.games.task_force.state import Group
from searoom.games.task_force.view import Known

INVENTION_RATE = 0.25
_DETAIL = {"false": "done", "approximate": "area", "accurate": "hex", "precise": "ships"}


def report(known: Known, about: Report, rng: Random) -> str:
    """Omit real Groups. In an empty megahex, sometimes report the largest as if it were there.

    The claim has just the detail that the open die would then have forced.
    """
    model = _largest(known, about.submarine)
    if model is None or about.grades or about.claims or not about.free:
        return "done"
    if rng.random() >= INVENTION_RATE:
        return "done"
    searched = about.searched
    modifier = searches.modifier(searched.search, model.mode, len(model.ships), coastal=False)
    return _DETAIL[searches.grade(searched.value, searched.die + searched.surveillance + modifier)]


def ships(known: Known, about: ClaimShips, counts: Sequence[int]) -> int:
    model = _largest(known, about.claim.submarine)
    types = dict(count_types(known.setup, model.ships if model else ()))
    return min(max(types.get(about.type, 0), counts[0]), counts[-1])


def _largest(known: Known, submarine: bool) -> Group | None:
    groups = [group for group in known.fleet.groups.values() if group.submarine == submarine]
    return max(groups, key=lambda group: len(group.ships), default=None)

"""The `captain`."""

from random import Random

from searoom.engine import Option
from searoom.games.task_force.staff import doctrine
from searoom.games.task_force.staff.topics import TOPICS
from searoom.games.task_force.view import View

_MINOR = frozenset(kind for topic in TOPICS for kind in topic.kinds)


class Captain:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Option:
        question = view.question
        assert question is not None
        rng = Random(self._seed << 32 | question.id)
        if question.kind in _MINOR:
            return doctrine.answer(view, rng)
        if question.kind == "sheet":
            return "done"
        option: Option = rng.choice([o for o in question.options if o != "scuttle"] or ["scuttle"])
        return option


def is_settled(view: View) -> bool:
    """Whether all this side's ships were seen to sink, or all the enemy's and it has no goal."""
    setup, sunk = view.known.setup, view.known.turn.sunk
    if view.seat is None or not sunk:
        return False
    afloat = {owner for ship, owner in setup.owner.items() if ship not in sunk}
    has_goal = any(term.seat == view.seat for term in setup.scenario.victory)
    return view.seat not in afloat or (len(afloat) == 1 and not has_goal)

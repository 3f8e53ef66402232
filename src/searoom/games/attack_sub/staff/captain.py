"""The captain: doctrine in the enemy's turn, and a plan in its own."""

from random import Random

from searoom.engine import About, Option
from searoom.games.attack_sub.events import Acted
from searoom.games.attack_sub.rules import actions, attacks, range_plays, searching
from searoom.games.attack_sub.rules.reactions import Window
from searoom.games.attack_sub.rules.reduction import PlayDead
from searoom.games.attack_sub.staff import doctrine
from searoom.games.attack_sub.staff.planning import Plan
from searoom.games.attack_sub.view import View

_MOOD = 0.15
"""How far its patience varies from turn to turn, so that a discard does not give its hand away."""


class Captain:
    """Its answer depends on its seed and the view, and on nothing else."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Option:
        question = view.question
        assert question is not None
        about = question.about
        if isinstance(about, Window | PlayDead):
            return doctrine.answer(view)
        if len(question.options) > 1:
            mood = Random(self._seed + view.known.board.turn).uniform(-_MOOD, _MOOD)
            for wish in _wishes(view, about, Plan(view, 1 + mood)):
                if wish in question.options:
                    return wish
        fallback: Option = question.options[0]  # It is "end" or "done" wherever those are allowed.
        return fallback


def _wishes(view: View, about: About, plan: Plan) -> tuple[Option, ...]:
    """The answers that would carry out the plan, the best first."""
    if isinstance(about, actions.Discard):
        return plan.discards()
    action = plan.next_action()
    if isinstance(about, actions.ChoosePlay):
        return _openings(action)[:1] if action else ()
    play = view.draft[0]
    assert isinstance(play, int | str)
    unit = next(
        (getattr(about, name) for name in ("unit", "mover", "ship") if hasattr(about, name)), None
    )
    if action is None or play not in _openings(action) or unit not in (None, action.unit):
        action = plan.best_use(play, unit)
    return _details(about, action) if action else ()


def _openings(action: Acted) -> tuple[Option, ...]:
    return action.cards or (action.deed,)


def _details(about: About, action: Acted) -> tuple[Option, ...]:
    match about:
        case actions.ChooseUnit():
            return (action.unit,)
        case searching.SonarMode():
            return (action.deed,)
        case attacks.AddLockOn():
            return action.cards
        case range_plays.RangeWay():
            return ((action.deed, "".join(action.targets)),)
    return action.targets

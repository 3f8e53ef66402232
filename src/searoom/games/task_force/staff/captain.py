"""The `captain`: doctrine for the minor questions, and beliefs and tactics for the rest."""

from random import Random

from searoom.engine import Option, Question
from searoom.games.task_force.rules import actions, damage, groups, missiles, movement, searches
from searoom.games.task_force.staff import air, doctrine, organising
from searoom.games.task_force.staff.objectives import is_settled
from searoom.games.task_force.staff.outlook import Outlook
from searoom.games.task_force.staff.tactics import Tactics, next_group
from searoom.games.task_force.staff.targets import worth
from searoom.games.task_force.staff.topics import TOPICS
from searoom.games.task_force.view import Known, View
from searoom.players.chance import no_question

_MINOR = frozenset(kind for topic in TOPICS for kind in topic.kinds)


class Captain:
    """Its answer depends only on its seed and the view."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._thought: tuple[Known, int, Tactics] | None = None

    def choose(self, view: View) -> Option:
        question = view.question
        if question is None:
            raise no_question(view)
        about, options = question.about, question.options
        if question.kind in _MINOR:
            return doctrine.answer(view, Random(self._stream(question.id)))
        phase, drill = view.known.turn.phase, view.known.setup.drill
        if phase in air.PHASES:
            return air.answer(Outlook(view), question)
        match about:
            case actions.ChooseAction() if drill in options:
                return drill
            case missiles.MissileCount() if drill:
                return int(options[-1])
            case actions.ChooseAction() if len(options) == 2 or is_settled(view):
                return actions.DONE
            case groups.Sheet() if is_settled(view):
                return "done"
            case _ if phase in ("setup", "groups"):
                return organising.answer(Outlook(view), question, Random(self._stream(question.id)))
            case actions.ChooseGroup():
                idle = [view.known.fleet.groups[name] for name in options[:-1]]
                return (next_group(Outlook(view), idle) if len(idle) > 1 else idle[0]).name
            case damage.ScuttleShip():  # Only if someone else began the order.
                return str(min(options, key=lambda ship: worth(view.known.setup, ship)))
        return _act(self._tactics(view, question), question)

    def _stream(self, question_id: int) -> int:
        return self._seed << 32 | question_id

    def _tactics(self, view: View, question: Question) -> Tactics:
        """The questions of one order share their working."""
        first, thought = question.id - len(view.draft), self._thought
        if thought is None or thought[0] is not view.known or thought[1] != first:
            sequence = view.known.fleet.sequence
            assert sequence is not None
            tactics = Tactics(Outlook(view), sequence, self._stream(first))
            thought = self._thought = view.known, first, tactics
        return thought[2]


def _act(tactics: Tactics, question: Question) -> Option:
    about, options = question.about, question.options
    match about:
        case movement.MoveTo():
            return tactics.course.berth
        case searches.SearchMegahex():
            return tactics.scout.aim(about.action).megahex
        case missiles.TargetHex():
            return tactics.sights.best_shot().hex
        case missiles.MissileCount():
            wanted = dict(tactics.sights.salvo(about.hex)).get(about.missile, 0)
            return min(max(wanted, int(options[0])), int(options[-1]))
    return tactics.action(options)

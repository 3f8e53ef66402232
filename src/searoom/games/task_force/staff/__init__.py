"""The computer's side of Task Force. Everything here works from a view alone."""

from searoom.catalog import Staff
from searoom.engine import Option
from searoom.games.task_force.rules.groups import Sheet
from searoom.games.task_force.staff.captain import Captain
from searoom.games.task_force.staff.imagining import imagine
from searoom.games.task_force.staff.objectives import is_settled
from searoom.games.task_force.staff.policies import POLICIES
from searoom.games.task_force.staff.topics import TOPICS
from searoom.games.task_force.view import View

__all__ = ["STAFF"]


def _is_suggested(view: View, option: Option) -> bool:
    """The whole deployment, but not the answer that seals it."""
    if view.question is None or view.known.turn.phase != "setup":
        return False
    return not (isinstance(view.question.about, Sheet) and option == "done")


STAFF = Staff(TOPICS, {"captain": Captain}, imagine, is_settled, _is_suggested, policies=POLICIES)

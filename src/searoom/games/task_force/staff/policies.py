"""Ready-made standing orders for what a search report adds to its compulsory claims."""

from collections.abc import Callable

from searoom.engine import Option
from searoom.games.task_force.rules.reports import Report
from searoom.games.task_force.view import View


def _up_to(claims: int, view: View) -> Option:
    """Each claim gives only the megahex."""
    assert view.question
    return "area" if len(view.draft) < claims and "area" in view.question.options else "done"


def _truth(view: View) -> Option:
    assert view.question
    report = view.question.about
    assert isinstance(report, Report)
    return _up_to(sum(grade == "false" for _, grade in report.grades), view)


POLICIES: dict[str, Callable[[View], Option]] = {
    "Say empty when you may": lambda view: _up_to(0, view),
    "Tell the truth": _truth,
    "Plant a phantom when you may": lambda view: _up_to(len(view.draft) + 1, view),
}

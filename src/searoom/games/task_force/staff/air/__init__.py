"""22.0 to 30.0: the captain's air missions."""

from collections.abc import Sequence

from searoom.engine import Option, Question
from searoom.games.task_force.rules import cap, long_range_patrol, patrols, strikes
from searoom.games.task_force.staff.air import cover, reconnaissance, tasking
from searoom.games.task_force.staff.outlook import Outlook

__all__ = ["PHASES", "answer"]

PHASES = ("long_range", "cap", "strikes", "patrols")


def answer(outlook: Outlook, question: Question) -> Option:
    about, options = question.about, question.options
    match about:
        case cap.CapOver():
            return cover.station(outlook, about, options)
        case cap.LaunchCap():
            return cover.launch(outlook, about)
        case strikes.ChooseStrikeBase():
            return tasking.base(outlook)
        case strikes.SquadronDuty():
            duty = tasking.plan(outlook, about.sortie.base).duties.get(about.squadron, "stay")
            return duty if duty in options else str(options[0])
        case strikes.StrikeMegahex():
            return tasking.call(outlook, about, _numbers(options), "done" in options)
        case patrols.ChoosePatrol():
            return reconnaissance.patrol(outlook)
        case patrols.PatrolMegahex():
            return reconnaissance.call(outlook, about.squadron, _numbers(options)) or "done"
        case long_range_patrol.ChooseLongRangePatrol():
            return reconnaissance.long_range_mission(outlook)
        case long_range_patrol.LongRangeMegahex():
            return reconnaissance.long_range_call(outlook, about.submarine, options)[1]
    raise ValueError(f"The {question.kind!r} question is not about an air mission.")


def _numbers(options: Sequence[Option]) -> list[int]:
    return [option for option in options if isinstance(option, int)]

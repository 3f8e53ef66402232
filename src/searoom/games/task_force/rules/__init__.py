"""The rules of Task Force, one file for each chapter of the rulebook."""

from operator import attrgetter

from searoom.engine import Rules
from searoom.games.task_force.data.load import Data
from searoom.games.task_force.events import EVENT_TYPES
from searoom.games.task_force.rules import invariants, sequence_of_play
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import State
from searoom.games.task_force.view import know

RULES = Rules(
    data_type=Data,
    state_type=State,
    event_types=EVENT_TYPES,
    prepare=Setup,
    start=sequence_of_play.start,
    step=sequence_of_play.step,
    result=attrgetter("result"),
    turn=attrgetter("turn.number"),
    copy=State.copy,
    know=know,
    check=invariants.check,
)

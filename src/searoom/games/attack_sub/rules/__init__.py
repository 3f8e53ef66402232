"""The rules of Attack Sub, one file for each chapter of the rulebook."""

from operator import attrgetter

from searoom.engine import Rules
from searoom.games.attack_sub.data.load import Data
from searoom.games.attack_sub.events import EVENT_TYPES
from searoom.games.attack_sub.rules import invariants, turn
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import State
from searoom.games.attack_sub.view import know

RULES = Rules(
    data_type=Data,
    state_type=State,
    event_types=EVENT_TYPES,
    prepare=Setup,
    start=turn.start,
    step=turn.step,
    result=attrgetter("result"),
    turn=attrgetter("board.turn"),
    copy=State.copy,
    know=know,
    check=invariants.check,
)

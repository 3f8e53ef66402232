"""The rules of 3rd Fleet. Each file names the sections of the rulebook that it plays."""

from operator import attrgetter

from searoom.engine import Rules
from searoom.games.third_fleet.data.load import Data
from searoom.games.third_fleet.events import EVENT_TYPES
from searoom.games.third_fleet.rules import invariants, turn
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import State
from searoom.games.third_fleet.view import know

RULES = Rules(
    data_type=Data,
    state_type=State,
    event_types=EVENT_TYPES,
    prepare=Setup,
    start=turn.start,
    step=turn.step,
    result=attrgetter("result"),
    turn=attrgetter("turn"),
    copy=State.copy,
    know=know,
    check=invariants.check,
)

"""The rules of Harpoon: Captain's Edition, one file for each subject of the rulebook."""

from operator import attrgetter

from searoom.engine import Rules
from searoom.games.harpoon.data.load import Data
from searoom.games.harpoon.events import EVENT_TYPES
from searoom.games.harpoon.rules import invariants, turn
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import State
from searoom.games.harpoon.view import know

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

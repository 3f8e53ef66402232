"""18.0: tactical nuclear weapons."""

from searoom.engine import Seat
from searoom.games.third_fleet.events import WentNuclear
from searoom.games.third_fleet.rules import ammunition
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import State
from searoom.games.third_fleet.view import Umpire

TABOO = 3
"""The turns at each end of a game in which nobody may be the first."""
MULTIPLIER = 5
"""For ASW and area anti-air."""


def is_released(setup: Setup, state: State) -> bool:
    return "nuclear" in setup.options and (
        state.first_nuclear is not None or TABOO < state.turn <= setup.scenario.turns - TABOO
    )


def has_round(setup: Setup, state: State, holder: str, row: str) -> bool:
    return is_released(setup, state) and ammunition.left(setup, state, holder, f"nuclear_{row}") > 0


def against_ships(ships: int) -> int:
    return 5 if ships >= 13 else 4 if ships >= 5 else 3


def note_use(c: Umpire, seat: Seat) -> None:
    if c.state.first_nuclear is None:
        c.state.first_nuclear = seat
        c.announce(WentNuclear(seat))

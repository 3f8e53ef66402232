"""16.1: the logistics rosters."""

from collections.abc import Iterable

from searoom.games.third_fleet.data.counters import WEAPON_ROWS
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import State, UnitId

UNLIMITED = 99


def left(setup: Setup, state: State, holder: str, row: str) -> int:
    """A row that is not tracked never runs out, except that a nuclear one is empty."""
    boxes = setup.boxes[holder].get(row)
    if boxes is None:
        return 0 if row.startswith("nuclear") else UNLIMITED
    used = state.used.get(holder)
    return boxes - used.get(row, 0) if used else boxes


def spend(setup: Setup, state: State, holder: str, row: str, boxes: int = 1) -> None:
    if row in setup.boxes[holder]:
        used = state.used.get(holder, {})
        state.used = state.used | {holder: used | {row: used.get(row, 0) + boxes}}


def checked(state: State, holder: str, rows: Iterable[str]) -> list[str]:
    """Those of the rows that have a box to refill."""
    used = state.used.get(holder)
    return [row for row in rows if used.get(row)] if used else []


def is_dry(setup: Setup, state: State, ship: UnitId) -> bool:
    """16.5: out of fuel."""
    return ship in state.used and left(setup, state, ship, "fuel") <= 0


def exhausted(setup: Setup, state: State, unit: UnitId) -> list[str]:
    """16.7: the rows that have run out."""
    rows = checked(state, unit, (*WEAPON_ROWS, "cruise", "fuel"))
    return [row for row in rows if left(setup, state, unit, row) <= 0]

"""The result, as any game puts it."""

from collections.abc import Callable, Sequence
from typing import Any

from searoom.engine import Seat, View
from searoom.scene.panels import Column, Fact, Outcome


def outcome(
    view: View[Any], text: str, side: Callable[[Seat], tuple[str, Sequence[Fact], str]]
) -> Outcome:
    """`side` gives a seat's name, its facts and its total. The view's own seat comes first."""
    assert view.result is not None
    columns = []
    for seat in sorted(view.setup.seats, key=lambda seat: seat != view.seat):
        name, facts, total = side(seat)
        columns.append(Column(name, "own" if seat == view.seat else "hostile", facts, total))
    winner = view.result.winner
    title = "A draw" if winner is None else "Victory" if winner == view.seat else "Defeat"
    return Outcome(title, text, columns)

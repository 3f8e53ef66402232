"""The result, as any game puts it."""

from collections.abc import Callable, Sequence
from typing import Any

from searoom.engine import Seat, View
from searoom.scene.basics import Standpoint
from searoom.scene.panels import Column, Fact, Outcome


def outcome(
    view: View[Any], text: str, side: Callable[[Seat], tuple[str, Sequence[Fact], str]]
) -> Outcome:
    """`side` gives a seat's name, its facts and its total. The view's own seat comes first."""
    assert view.result is not None
    standpoint, columns = Standpoint(view.known.setup, view.seat), []
    for seat in sorted(view.setup.seats, key=lambda seat: seat != standpoint.own):
        name, facts, total = side(seat)
        columns.append(Column(name, standpoint.side(seat), facts, total))
    winner = view.result.winner
    title = (
        "A draw" if winner is None else standpoint.call(winner, "Victory", "Defeat", "{} victory")
    )
    return Outcome(title, text, columns)

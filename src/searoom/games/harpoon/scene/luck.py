"""The open dice of combat, each with the side that it was rolled for. Searches are private."""

from collections.abc import Iterator, Sequence

from searoom.catalog import Roll
from searoom.engine import Seat
from searoom.engine.dice import FACES
from searoom.games.harpoon import events as e
from searoom.games.harpoon.view import View

LOW, HIGH = False, True


def rolls(view: View) -> list[Roll]:
    return [
        Roll(seat, len(FACES), face, high) for seat, faces, high in _dice(view) for face in faces
    ]


def _dice(view: View) -> Iterator[tuple[Seat, Sequence[int], bool]]:
    setup = view.known.setup
    for event in view.log:
        match event:
            case e.Volley():
                yield event.seat, event.dice, HIGH
            case e.AircraftHit():
                yield setup.enemy[event.owner], event.dice, HIGH
            case e.Evaded() if event.die:
                yield setup.owner[event.label], [event.die], HIGH
            case e.BrokeOff() if event.die:
                yield event.seats[0], [event.die], LOW

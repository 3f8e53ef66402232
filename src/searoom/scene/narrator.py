"""Turns a seat's events into the lines of its log."""

from typing import Any

from searoom.engine import Event, View
from searoom.scene.basics import Standpoint
from searoom.scene.panels import Line


class Narrator:
    """A game's narrator has a method for each event that it words, named like `_turn_began`."""

    def __init__(self, view: View[Any]) -> None:
        self.lines: list[Line] = []
        self._seat = view.seat
        self._standpoint = standpoint = Standpoint(view.known.setup, view.seat)
        self._side, self._call = standpoint.side, standpoint.call
        self._heading = "Set-up"
        self._number = -1
        self._event: Event

    def read(self, event: Event) -> None:
        self._number += 1
        self._event = event
        if tell := getattr(self, f"_{event.__struct_config__.tag}", None):
            tell(event)

    def _say(self, strong: str, text: str = "", **more: Any) -> None:
        more.setdefault("rule", self._event.rule)
        self.lines.append(Line(self._heading, strong, text, **more))

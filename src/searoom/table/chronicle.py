"""A seat's whole log in a finished game, with each line's moment and its mark on the timeline."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from searoom.catalog.title import Presenter
from searoom.engine import Seat
from searoom.engine.records import EVERYONE
from searoom.engine.view import Log
from searoom.scene import Line
from searoom.table.history import History

type Mark = Literal["", "detection", "launch", "loss", "news"]

SEARCHING = ("Searches", "Detection")
"""The topics of the log that tell of finding the enemy."""
WEAPONS = ("ui-missile", "ui-asw", "ui-gun", "card-weapon-lockon")


class Dated(Struct):
    moment: int
    """The first checkpoint at which the seat had read it."""
    mark: Mark
    line: Line


def chronicle(history: History, presenter: Presenter, seat: Seat) -> Iterator[Dated]:
    last, marking = history.view(len(history.steps) - 1, seat), _Marking()
    heard = worded = 0
    for moment, told in enumerate(history.events):
        if not (more := sum(who in (EVERYONE, seat) for who, _ in told)):
            continue
        heard += more
        lines = presenter.lines(replace(last, log=Log(last.log.shared, heard)))
        for line in lines[worded:]:
            yield Dated(moment, marking.read(line), replace(line, beat=None, act=None))
        worded = len(lines)


class _Marking:
    """Tells from how the lines are drawn, in order, what kind of event each is."""

    def __init__(self) -> None:
        self._combats = set[int]()
        self._levels: dict[str, int] = {}

    def read(self, line: Line) -> Mark:
        if line.tray is not None and line.tray not in self._combats:
            self._combats.add(line.tray)
            return "launch"
        if line.icon == "badge-damaged" or (line.tray is not None and line.icon == "badge-deep"):
            return "loss"
        if line.tray is not None:
            return ""
        if marker := line.beat and line.beat.marker:
            was, self._levels[marker.id] = self._levels.get(marker.id, 0), marker.level
            return "detection" if marker.level > was else ""
        if line.icon in WEAPONS:
            return "launch"
        if not line.news:
            return ""
        return "detection" if line.topic in SEARCHING else "news"

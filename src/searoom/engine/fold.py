"""Knowledge worked out from a log, one new event at a time."""

from collections import OrderedDict
from collections.abc import Callable
from threading import Lock
from typing import Any, Protocol

from searoom.engine.records import Event
from searoom.engine.view import View


class Reader(Protocol):
    def read(self, event: Event) -> None: ...


class Fold[R: Reader]:
    """Gives a reader that has read exactly a view's log, reusing earlier work on that log.

    The reader is shared with later calls, so use it at once and do not change it.
    """

    def __init__(self, begin: Callable[[View[Any]], R], logs_kept: int = 64) -> None:
        self._begin = begin
        self._logs_kept = logs_kept
        # Each entry holds its list, so that the id is not reused while it is here.
        self._readers: OrderedDict[int, tuple[list[Event], int, R]] = OrderedDict()
        self._lock = Lock()

    def __call__(self, view: View[Any]) -> R:
        shared, length = view.log.shared, len(view.log)
        with self._lock:
            kept = self._readers.pop(id(shared), None)
        done, reader = kept[1:] if kept and kept[1] <= length else (0, self._begin(view))
        for event in shared[done:length]:
            reader.read(event)
        with self._lock:
            self._readers[id(shared)] = (shared, length, reader)
            if len(self._readers) > self._logs_kept:
                self._readers.popitem(last=False)
        return reader

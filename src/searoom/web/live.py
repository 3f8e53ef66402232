"""Pushes a seat's screen whenever it changes, and at no other moment that play could explain."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from itertools import takewhile
from weakref import WeakValueDictionary

from anyio import move_on_after, to_thread

from searoom.engine.view import encode
from searoom.scene import Line
from searoom.table import Forbidden, Lobby
from searoom.web.messages import status

HEARTBEAT = 15
"""Seconds between signs of life. They keep their own time, whatever the other seat does."""


class Bell:
    """Wakes the streams of a game that has changed."""

    def __init__(self) -> None:
        self._next: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        self.closed = False

    def next(self, game_id: str) -> asyncio.Event:
        return self._next.setdefault(game_id, asyncio.Event())

    def ring(self, game_id: str) -> None:
        if change := self._next.pop(game_id, None):
            change.set()

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self.closed = True
        for game_id in list(self._next):
            self.ring(game_id)


class _Screen:
    """What one connection has been sent."""

    def __init__(self, lobby: Lobby, game_id: str, token: str) -> None:
        self._lobby, self._game_id, self._token = lobby, game_id, token
        self._shown: dict[str, object] = {}
        self._lines: Sequence[Line] = ()

    def update(self) -> bytes:
        """The status, the scene and the log from its first changed line; b"" if none changed."""
        table = self._lobby.table(self._game_id)
        seat, presenter = table.seat_of(self._token), table.title.presenter()
        with table.lock:
            remarks = tuple(table.stored.minutes.remarks)
            shown = {**status(table, seat), "scene": table.scene(seat), "remarks": remarks}
            lines = presenter.lines(table.view(seat))
        if (shown, lines) == (self._shown, self._lines):
            return b""
        same = sum(takewhile(bool, map(Line.__eq__, self._lines, lines, strict=False)))
        self._shown, self._lines = shown, lines
        return b"data: %b\n\n" % encode({**shown, "log": {"start": same, "lines": lines[same:]}})


async def stream(lobby: Lobby, bell: Bell, game_id: str, token: str) -> AsyncIterator[bytes]:
    """Server-sent events."""
    screen, clock = _Screen(lobby, game_id, token), asyncio.get_running_loop().time
    beat = clock() + HEARTBEAT
    while not bell.closed:
        change = bell.next(game_id)
        try:
            update = await to_thread.run_sync(screen.update)
        except Forbidden:  # The link has been reissued.
            return
        if update:
            yield update
        while not change.is_set():
            with move_on_after(beat - clock()):
                await change.wait()
            if clock() >= beat:
                beat += HEARTBEAT
                yield b":\n\n"

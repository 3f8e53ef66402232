"""What a request's token or key opens."""

from collections.abc import Callable
from typing import Any

from anyio import to_thread
from litestar import Request, Response
from litestar.di import Provide
from litestar.exceptions import NotAuthorizedException
from litestar.params import FromPath

from searoom.engine import Seat
from searoom.table import Forbidden, Lobby, Table
from searoom.web.messages import Seats, reply, status
from searoom.web.site import Site

Call = Request[Any, Any, Any]


class Onlooker:
    """The table that a request's token opens. A spectator has no seat."""

    def __init__(self, request: Call, game_id: FromPath[str]) -> None:
        self.game_id = game_id
        self.token = _bearer(request, "your seat's token")
        self.table: Table = lobby_of(request).table(game_id)
        self.seat = self.table.seat_of(self.token)


class Place:
    """The table and seat that a request's token opens."""

    def __init__(self, request: Call, game_id: FromPath[str]) -> None:
        onlooker = Onlooker(request, game_id)
        if onlooker.seat is None:
            raise Forbidden("A spectator can only watch.")
        self.game_id, self.table, self._bell = game_id, onlooker.table, request.app.state.bell
        self.seat: Seat = onlooker.seat

    async def run[T](self, change: Callable[..., T], *arguments: object) -> T:
        """Call `change(table, seat, ...)` off the event loop, and wake the game's streams."""
        try:
            return await to_thread.run_sync(change, self.table, self.seat, *arguments)
        finally:
            self._bell.ring(self.game_id)

    async def change(self, change: Callable[..., object], *arguments: object) -> Response[Any]:
        """The same, replying with the seat's status."""

        def make(table: Table, seat: Seat) -> Response[Any]:
            with table.lock:
                change(table, seat, *arguments)
                return reply(status(table, seat))

        return await self.run(make)


AT_TABLE = {
    "onlooker": Provide(Onlooker, sync_to_thread=True),
    "place": Provide(Place, sync_to_thread=True),
}


def lobby_of(request: Call) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


def host_lobby(request: Call) -> Lobby:
    site: Site = request.app.state.site
    if site.host_key and not site.accepts_key(_bearer(request, "the host key")):
        raise Forbidden("This is not the host key that the server printed when it started.")
    return lobby_of(request)


def link(request: Call, game_id: str, token: str) -> str:
    origin = request.app.state.site.public_url or f"http://{request.headers['host']}"
    return f"{origin}/play/{game_id}#{token}"


def seats(request: Call, game_id: str, tokens: dict[Seat, str]) -> Seats:
    return Seats(game_id, tokens, {s: link(request, game_id, token) for s, token in tokens.items()})


def _bearer(request: Call, what: str) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise NotAuthorizedException(
            f"Send {what} as 'Authorization: Bearer ...'.", headers={"www-authenticate": "Bearer"}
        )
    return token.strip()

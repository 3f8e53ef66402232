"""The routes that start, import and list games."""

from typing import Any

from anyio import to_thread
from litestar import Response, Router, get, post
from litestar.params import FromPath, JSONBody

from searoom.table import Forbidden, company
from searoom.table.stored import Summary
from searoom.table.transfer import LARGEST_FILE
from searoom.web.access import Call, host_lobby, lobby_of, seats
from searoom.web.messages import Held, LostLink, NewGame, Seats, reply


@post("/games", sync_to_thread=True)
def create_game(request: Call, data: JSONBody[NewGame]) -> Seats:
    """Start a game. `players` is "human" or a computer player for each seat, in seat order."""
    lobby = host_lobby(request)
    made = lobby.create(data.scenario, data.players, options=data.options, hours=data.hours)
    return seats(request, *made)


@post("/imports", request_max_body_size=LARGEST_FILE)
async def import_game(request: Call) -> Seats:
    """Start a game from the exported file that is the request's body."""
    lobby = host_lobby(request)
    return seats(request, *await to_thread.run_sync(lobby.adopt, await request.body()))


@get("/games", sync_to_thread=True)
def list_games(request: Call) -> list[Summary]:
    """The games played most recently, with only what every seat knows."""
    return host_lobby(request).summaries()


@post("/my-games", status_code=200, sync_to_thread=True)
def list_my_games(request: Call, data: JSONBody[Held]) -> list[Summary]:
    """The games in which these tokens hold a seat. It needs no host key."""
    return lobby_of(request).store.summaries_for(data.tokens)


@post("/games/{game_id:str}/link")
async def replace_link(
    request: Call, game_id: FromPath[str], data: JSONBody[LostLink | None] = None
) -> Seats:
    """Replace a lost link. Between two people it takes the host key, and both are told."""
    table = await to_thread.run_sync(host_lobby(request).table, game_id)
    people, seat = table.stored.people, data.seat if data else None
    if len(people) > 1 and not (seat and request.app.state.site.host_key):
        raise Forbidden(
            "A game between two people opens only through their own links. "
            "On a hosted server, the host may name the seat whose link is lost."
        )
    token = await to_thread.run_sync(company.reissue, table, seat := seat or people[0], True)
    request.app.state.bell.ring(game_id)
    return seats(request, game_id, {seat: token})


@get("/health", sync_to_thread=True)
def health(request: Call) -> Response[Any]:
    """Answers 200 if the server can read its games."""
    lobby_of(request).store.summaries(1)
    return reply({"status": "ok"})


router = Router(
    "/api",
    route_handlers=[create_game, import_game, list_games, list_my_games, replace_link, health],
)

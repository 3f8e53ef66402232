"""The routes under /api/games: starting games, and playing one seat."""

from typing import Annotated, Any

from anyio import to_thread
from litestar import Request, Response, Router, get, post
from litestar.di import NamedDependency, Provide
from litestar.exceptions import NotAuthorizedException, NotFoundException
from litestar.params import FromPath, JSONBody, QueryParameter
from litestar.response import Stream

from searoom.engine import Seat
from searoom.table import Forbidden, Lobby, Table
from searoom.table.chair import HUMAN
from searoom.table.store import Summary
from searoom.web import live
from searoom.web.messages import (
    Answers,
    Jotting,
    NewGame,
    Preview,
    Seats,
    StandingOrders,
    Undo,
    reply,
    status,
)
from searoom.web.site import Site

Call = Request[Any, Any, Any]


class Place:
    """The table and seat that a request's token opens."""

    def __init__(self, request: Call, game_id: FromPath[str]) -> None:
        self.game_id = game_id
        self.token = _bearer(request, "your seat's token")
        self.table: Table = _lobby(request).table(game_id)
        self.seat = self.table.seat_of(self.token)


def _bearer(request: Call, what: str) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise NotAuthorizedException(
            f"Send {what} as 'Authorization: Bearer ...'.", headers={"www-authenticate": "Bearer"}
        )
    return token.strip()


def _lobby(request: Call) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


def _host_lobby(request: Call) -> Lobby:
    site: Site = request.app.state.site
    if site.host_key and not site.accepts_key(_bearer(request, "the host key")):
        raise Forbidden("This is not the host key that the server printed when it started.")
    return _lobby(request)


def _seats(request: Call, game_id: str, tokens: dict[Seat, str]) -> Seats:
    origin = request.app.state.site.public_url or f"http://{request.headers['host']}"
    links = {seat: f"{origin}/play/{game_id}#{token}" for seat, token in tokens.items()}
    return Seats(game_id, tokens, links)


async def _change(request: Call, place: Place, change: Any, *arguments: object) -> Response[Any]:
    def make() -> Response[Any]:
        with place.table.lock:
            change(place.seat, *arguments)
            return reply(status(place.table, place.seat))

    try:
        return await to_thread.run_sync(make)
    finally:
        request.app.state.bell.ring(place.game_id)


@post("/", sync_to_thread=True)
def create_game(request: Call, data: JSONBody[NewGame]) -> Seats:
    """Start a game. `players` is "human" or a computer player for each seat, in seat order."""
    made = _host_lobby(request).create(data.scenario, data.players, options=data.options)
    return _seats(request, *made)


@get("/", sync_to_thread=True)
def list_games(request: Call) -> list[Summary]:
    """The games played most recently, with only what every seat knows."""
    return _host_lobby(request).summaries()


@post("/{game_id:str}/link", sync_to_thread=True)
def replace_link(request: Call, game_id: FromPath[str]) -> Seats:
    """Replace the lost link to a game against the computer."""
    table = _host_lobby(request).table(game_id)
    people = [seat for seat, chair in table.chairs.items() if chair.player == HUMAN]
    if len(people) > 1:
        raise Forbidden("A game between two people opens only through their own links.")
    return _seats(request, game_id, {people[0]: table.reissue(people[0])})


@get("/", sync_to_thread=True)
def read_game(
    place: NamedDependency[Place], since: Annotated[int, QueryParameter(ge=0)] = 0
) -> Response[Any]:
    """The seat's question and the result, what it knows, and its events from number `since`."""
    with place.table.lock:
        view = place.table.view(place.seat)
        known = {"known": view.known, "events": view.log[since:]}
        return reply(status(place.table, place.seat) | known)


@post("/answers", status_code=200)
async def answer(
    request: Call, place: NamedDependency[Place], data: JSONBody[Answers]
) -> Response[Any]:
    """Answer the open question. The reply comes once the answer is stored."""
    return await _change(request, place, place.table.answer, data.question, data.given())


@post("/undo", status_code=200)
async def undo(
    request: Call, place: NamedDependency[Place], data: JSONBody[Undo | None] = None
) -> Response[Any]:
    """Take back the last request, unless a roll, a disclosure or the enemy has come since."""
    return await _change(request, place, place.table.undo, data and data.question)


@post("/orders", status_code=200)
async def set_orders(
    request: Call, place: NamedDependency[Place], data: JSONBody[StandingOrders]
) -> Response[Any]:
    """Choose the topics of minor questions that this seat answers itself."""
    return await _change(request, place, place.table.ask_about, data.ask)


@post("/notes", status_code=200)
async def jot(
    request: Call, place: NamedDependency[Place], data: JSONBody[Jotting]
) -> Response[Any]:
    """Keep a private note on the chart. An empty one is rubbed out."""
    return await _change(request, place, place.table.jot, data.key, data.text)


@post("/preview", status_code=200, sync_to_thread=True)
def preview(place: NamedDependency[Place], data: JSONBody[Preview]) -> Response[Any]:
    """The scene as it would be with these answers picked, odds included. It changes nothing."""
    table, picks = place.table, data.given()
    with table.lock:
        if picks:
            table.check_question(place.seat, data.question)
        return reply({"scene": table.scene(place.seat, picks, data.focus)})


@get("/trays/{number:int}", sync_to_thread=True)
def read_tray(place: NamedDependency[Place], number: FromPath[int]) -> Response[Any]:
    """A combat in the seat's log, frame by frame."""
    if (tray := place.table.title.presenter().tray) is None:
        raise NotFoundException("This game has no trays.")
    with place.table.lock:
        return reply(tray(place.table.view(place.seat), number))


@get("/reference", sync_to_thread=True)
def read_reference(place: NamedDependency[Place]) -> Response[Any]:
    """What never changes in this game: the chart, briefing, rule summaries and topics."""
    table, presenter = place.table, place.table.title.presenter()
    setup = table.view(place.seat).setup
    return reply(
        {
            "game": table.title.name,
            "chart": presenter.chart(setup),
            "briefing": presenter.briefing(setup, place.seat),
            "rules": list(presenter.summaries().items()),
            "topics": table.staff.topics,
        }
    )


@get("/live")
async def watch(request: Call, place: NamedDependency[Place]) -> Stream:
    """Server-sent events: the seat's status, scene and new log lines, whenever they change."""
    return Stream(
        live.stream(_lobby(request), request.app.state.bell, place.game_id, place.token),
        media_type="text/event-stream",
        headers={"x-accel-buffering": "no"},
    )


_seat = Router(
    "/{game_id:str}",
    route_handlers=[
        read_game,
        answer,
        undo,
        set_orders,
        jot,
        preview,
        read_tray,
        read_reference,
        watch,
    ],
    dependencies={"place": Provide(Place, sync_to_thread=True)},
)
router = Router("/api/games", route_handlers=[create_game, list_games, replace_link, _seat])

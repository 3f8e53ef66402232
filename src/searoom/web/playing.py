"""The routes for playing one seat, or watching."""

from typing import Annotated, Any

from litestar import Response, Router, get, post
from litestar.di import NamedDependency
from litestar.exceptions import NotFoundException
from litestar.params import FromPath, JSONBody, QueryParameter
from litestar.response import Stream

from searoom.table import Table
from searoom.table.fairness import luck
from searoom.table.standing import presets
from searoom.table.stored import fingerprint_of
from searoom.web import live
from searoom.web.access import AT_TABLE, Call, Onlooker, Place, lobby_of
from searoom.web.messages import (
    Jotting,
    Orders,
    Policy,
    Preview,
    Revocation,
    StandingOrders,
    Undo,
    reply,
    status,
)


@get("/", sync_to_thread=True)
def read_game(
    onlooker: NamedDependency[Onlooker], since: Annotated[int, QueryParameter(ge=0)] = 0
) -> Response[Any]:
    """The seat's question and the result, what it knows, and its events from number `since`."""
    table, seat = onlooker.table, onlooker.seat
    with table.lock:
        view, remarks = table.view(seat), table.stored.minutes.remarks
        known = {"known": view.known, "events": view.log[since:], "remarks": remarks}
        return reply(status(table, seat) | known)


@post("/answers", status_code=200)
async def answer(place: NamedDependency[Place], data: JSONBody[Orders]) -> Response[Any]:
    """Answer the open question. The reply comes once the answer is stored."""
    return await place.change(
        Table.answer, data.question, data.given(), data.standing, data.for_unit
    )


@post("/undo", status_code=200)
async def undo(place: NamedDependency[Place], data: JSONBody[Undo | None] = None) -> Response[Any]:
    """Take back the last request, unless a roll, a disclosure or the enemy has come since."""
    return await place.change(Table.undo, data and data.question)


@post("/orders", status_code=200)
async def set_orders(
    place: NamedDependency[Place], data: JSONBody[StandingOrders]
) -> Response[Any]:
    """Choose the topics of minor questions that this seat answers itself."""
    return await place.change(Table.ask_about, data.ask)


@post("/orders/adopt", status_code=200)
async def adopt_order(place: NamedDependency[Place], data: JSONBody[Policy]) -> Response[Any]:
    """Give one of a topic's ready-made standing orders."""
    return await place.change(Table.adopt, data.topic, data.policy)


@post("/orders/revoke", status_code=200)
async def revoke_order(place: NamedDependency[Place], data: JSONBody[Revocation]) -> Response[Any]:
    """End a standing order."""
    return await place.change(Table.revoke, data.kind)


@post("/notes", status_code=200)
async def jot(place: NamedDependency[Place], data: JSONBody[Jotting]) -> Response[Any]:
    """Keep a private note on the chart. An empty one is rubbed out."""
    return await place.change(Table.jot, data.key, data.text)


@post("/preview", status_code=200, sync_to_thread=True)
def preview(onlooker: NamedDependency[Onlooker], data: JSONBody[Preview]) -> Response[Any]:
    """The scene as it would be with these answers picked, odds included. It changes nothing."""
    table, picks = onlooker.table, data.given()
    with table.lock:
        if picks:
            table.check_question(onlooker.seat, data.question)
        return reply({"scene": table.scene(onlooker.seat, picks, data.focus)})


@get("/trays/{number:int}", sync_to_thread=True)
def read_tray(onlooker: NamedDependency[Onlooker], number: FromPath[int]) -> Response[Any]:
    """A combat in the seat's log, frame by frame."""
    if (tray := onlooker.table.title.presenter().tray) is None:
        raise NotFoundException("This game has no trays.")
    with onlooker.table.lock:
        return reply(tray(onlooker.table.view(onlooker.seat), number))


@get("/luck", sync_to_thread=True)
def read_luck(onlooker: NamedDependency[Onlooker]) -> Response[Any]:
    """How each side's open rolls compare with what was to be expected."""
    table = onlooker.table
    with table.lock:
        rolls = table.title.presenter().rolls(table.view(None))
    return reply([luck(seat, rolls) for seat in table.chairs])


@get("/reference", sync_to_thread=True)
def read_reference(onlooker: NamedDependency[Onlooker]) -> Response[Any]:
    """What never changes in this game: the chart, briefing, rule summaries and topics."""
    table, presenter = onlooker.table, onlooker.table.title.presenter()
    setup = table.view(onlooker.seat).setup
    return reply(
        {
            "game": table.title.name,
            "chart": presenter.chart(setup),
            "briefing": presenter.briefing(setup, onlooker.seat or setup.seats[0]),
            "rules": list(presenter.summaries().items()),
            "topics": table.staff.topics,
            "presets": presets(table.staff.topics),
            "sides": {seat: table.side(seat) for seat in setup.seats},
            "fingerprint": fingerprint_of(table.stored.game),
            "branch": table.stored.minutes.branch,
        }
    )


@get("/live")
async def watch(request: Call, onlooker: NamedDependency[Onlooker]) -> Stream:
    """Server-sent events: the seat's status, scene and new log lines, whenever they change."""
    return Stream(
        live.stream(lobby_of(request), request.app.state.bell, onlooker.game_id, onlooker.token),
        media_type="text/event-stream",
        headers={"x-accel-buffering": "no"},
    )


router = Router(
    "/api/games/{game_id:str}",
    route_handlers=[
        read_game,
        answer,
        undo,
        set_orders,
        adopt_order,
        revoke_order,
        jot,
        preview,
        read_tray,
        read_luck,
        read_reference,
        watch,
    ],
    dependencies=AT_TABLE,
)

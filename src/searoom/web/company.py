"""The routes for what a person does at a table besides answering."""

from typing import Any

from litestar import MediaType, Response, Router, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody

from searoom.table import company, transfer
from searoom.web.access import AT_TABLE, Call, Place, link, lobby_of, seats
from searoom.web.messages import Consent, Delegation, GoingBack, Message, Seats


@post("/chat", status_code=200)
async def chat(place: NamedDependency[Place], data: JSONBody[Message]) -> Response[Any]:
    """Say something to everyone at the table, spectators included."""
    return await place.change(company.say, data.text)


@post("/resign", status_code=200)
async def resign(place: NamedDependency[Place]) -> Response[Any]:
    """Give the game to the other side."""
    return await place.change(company.resign)


@post("/delegate", status_code=200)
async def delegate(place: NamedDependency[Place], data: JSONBody[Delegation]) -> Response[Any]:
    """Hand the seat to the computer for a time, or with null take it back."""
    return await place.change(company.delegate, data.lasting)


@post("/hurry", status_code=200)
async def hurry(place: NamedDependency[Place]) -> Response[Any]:
    """Have the staff play the phase of an opponent whose time is up."""
    return await place.change(company.hurry)


@post("/rewind", status_code=200)
async def rewind(place: NamedDependency[Place], data: JSONBody[GoingBack]) -> Response[Any]:
    """Ask the other person's consent to go back further than undo allows."""
    return await place.change(company.ask_to_rewind, data.turn)


@post("/consent", status_code=200)
async def consent(place: NamedDependency[Place], data: JSONBody[Consent]) -> Response[Any]:
    """Answer a request to go back, or withdraw one's own."""
    return await place.change(company.consent, data.agreed)


@post("/branch", sync_to_thread=True)
def branch(request: Call, place: NamedDependency[Place], data: JSONBody[GoingBack]) -> Seats:
    """Against the computer, go back in a new game with new dice."""
    return seats(request, *lobby_of(request).branch(place.table, place.seat, data.turn))


@post("/token")
async def replace_token(request: Call, place: NamedDependency[Place]) -> Seats:
    """Replace this seat's link. The old one stops working."""
    return seats(request, place.game_id, {place.seat: await place.run(company.reissue)})


@post("/spectators")
async def invite_spectators(request: Call, place: NamedDependency[Place]) -> dict[str, str]:
    """A link that shows only what both sides know. It ends the last that this seat gave out."""
    token = await place.run(company.invite_spectators)
    return {"token": token, "link": link(request, place.game_id, token)}


@get("/export", sync_to_thread=True)
def export(place: NamedDependency[Place]) -> Response[bytes]:
    """The game as a file; while two people are playing, only this seat's view."""
    return Response(transfer.write(place.table, place.seat), media_type=MediaType.JSON)


router = Router(
    "/api/games/{game_id:str}",
    route_handlers=[
        chat,
        resign,
        delegate,
        hurry,
        rewind,
        consent,
        branch,
        replace_token,
        invite_spectators,
        export,
    ],
    dependencies=AT_TABLE,
)

"""The after-action review's routes. They answer 403 until the game is over."""

from typing import Any

from litestar import MediaType, Response, Router, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from searoom.table.review import review_of
from searoom.web.access import AT_TABLE, Call, Onlooker, Place, lobby_of, seats
from searoom.web.keepsake import keepsake
from searoom.web.messages import PlayOn, Seats, reply


@get("/", sync_to_thread=True)
def read_outline(onlooker: NamedDependency[Onlooker]) -> Response[Any]:
    """A finished game's chart, turns and score, and both sides' logs."""
    return reply(review_of(onlooker.table).outline(onlooker.seat))


@get("/moments/{number:int}", sync_to_thread=True)
def read_moment(onlooker: NamedDependency[Onlooker], number: FromPath[int]) -> Response[Any]:
    """One moment: each side's scene, the truth over each, and the truth alone."""
    return reply(review_of(onlooker.table).moment(number, onlooker.seat))


@get("/trays/{seat:str}/{number:int}", sync_to_thread=True)
def read_past_tray(
    onlooker: NamedDependency[Onlooker], seat: FromPath[str], number: FromPath[int]
) -> Response[Any]:
    """A combat in either side's log, frame by frame."""
    return reply(review_of(onlooker.table).tray(seat, number))


@get("/export", sync_to_thread=True)
def export_review(onlooker: NamedDependency[Onlooker]) -> Response[str]:
    """The review as one HTML page that works with no network."""
    review, seat = review_of(onlooker.table), onlooker.seat
    page = keepsake(review.outline(seat), review.sample(seat), onlooker.table.title.art)
    saving = {"content-disposition": 'attachment; filename="review.html"'}
    return Response(page, media_type=MediaType.HTML, headers=saving)


@post("/play-on", sync_to_thread=True)
def play_on(request: Call, place: NamedDependency[Place], data: JSONBody[PlayOn]) -> Seats:
    """Start a new game from a moment, as either side, against the computer."""
    return seats(request, *lobby_of(request).play_on(place.table, data.moment, data.seat))


router = Router(
    "/api/games/{game_id:str}/review",
    route_handlers=[read_outline, read_moment, read_past_tray, export_review, play_on],
    dependencies=AT_TABLE,
)

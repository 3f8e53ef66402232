"""The routes that need no seat: the pages, their fonts and art, and what there is to play."""

from pathlib import Path
from typing import Any

import fontpkg
from litestar import Response, Router, get, post
from litestar.datastructures import CacheControlHeader
from litestar.exceptions import NotFoundException
from litestar.params import FromPath, JSONBody
from litestar.response import File
from litestar.static_files import create_static_files_router

from searoom import catalog
from searoom.engine import unknown
from searoom.web.messages import Briefed, GameInfo, reply

STATIC = Path(__file__).parent / "static"
FONTS = {
    "inter": ("Inter", "normal"),
    "garamond": ("EB Garamond", "normal"),
    "garamond-italic": ("EB Garamond", "italic"),
}


def _inline(path: Path, media_type: str) -> File:
    return File(path, media_type=media_type, content_disposition_type="inline")


@get(["/", "/new", "/scenarios"], include_in_schema=False)
async def home() -> File:
    return _inline(STATIC / "home.html", "text/html")


@get("/play/{game_id:str}", include_in_schema=False)
async def play() -> File:
    return _inline(STATIC / "play.html", "text/html")


@get("/review/{game_id:str}", include_in_schema=False)
async def review() -> File:
    return _inline(STATIC / "review.html", "text/html")


@get("/fonts/{name:str}", cache_control=CacheControlHeader(max_age=86400), include_in_schema=False)
async def font(name: FromPath[str]) -> File:
    if name not in FONTS:
        raise NotFoundException
    family, style = FONTS[name]
    return _inline(fontpkg.path(family, style=style), "font/ttf")


@get("/art/{game:str}/{name:str}", include_in_schema=False, sync_to_thread=True)
def art(game: FromPath[str], name: FromPath[str]) -> File:
    for path in catalog.title(game).art.glob("*.svg"):
        if path.stem == name:
            return _inline(path, "image/svg+xml")
    raise NotFoundException


@get("/api/catalog", sync_to_thread=True)
def read_catalog() -> list[GameInfo]:
    """The installed games, with their scenarios and computer players."""
    return [
        GameInfo(
            title.name,
            title.label,
            title.blurb,
            title.length,
            title.difficulty,
            title.first_scenario,
            title.scenarios(None),
            title.drills(None),
            [*title.computers, "random"],
        )
        for title in catalog.titles().values()
    ]


@post("/api/briefing", status_code=200, sync_to_thread=True)
def read_briefing(data: JSONBody[Briefed]) -> Response[Any]:
    """One side's briefing, under these options. Both sides know everything in it."""
    setup, seat = catalog.prepare(data.scenario, data.options), data.seat
    if seat not in setup.seats:
        raise unknown("seat", seat, setup.seats)
    presenter = catalog.title_of(setup.scenario_id).presenter()
    return reply({"briefing": presenter.briefing(setup, seat), "chart": presenter.chart(setup)})


router = Router(
    "/",
    route_handlers=[
        home,
        play,
        review,
        font,
        art,
        read_catalog,
        read_briefing,
        create_static_files_router("/static", directories=[STATIC], include_in_schema=False),
    ],
)

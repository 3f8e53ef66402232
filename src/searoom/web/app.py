"""Assembles the web application."""

import logging
import mimetypes
from importlib.metadata import version
from typing import Any

from litestar import Litestar, Request, Response
from litestar.datastructures import State
from litestar.exceptions import HTTPException, ValidationException
from litestar.middleware.rate_limit import RateLimitConfig
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.types import ASGIApp

from searoom.engine import BadInput, IllegalAnswer
from searoom.table import Forbidden, Full, Lobby, NoSuchGame, Stale, Unreadable
from searoom.web import company, games, pages, playing, review
from searoom.web.guard import guarded
from searoom.web.live import Bell
from searoom.web.site import Site

LARGEST_BODY = 64 * 1024
RATE = 100
"""Requests to the API in a second from one address, on a hosted server."""
STATUSES: dict[type[Exception], int] = {
    Forbidden: 403,
    NoSuchGame: 404,
    Stale: 409,
    BadInput: 422,
    IllegalAnswer: 422,
    Full: 429,
    Unreadable: 503,
}

_log = logging.getLogger(__name__)


def create_app(lobby: Lobby, site: Site, bell: Bell) -> ASGIApp:
    mimetypes.add_type("text/javascript", ".js")  # Windows may have it registered as plain text.
    limit = RateLimitConfig(
        ("second", RATE), check_throttle_handler=_is_api, set_rate_limit_headers=False
    )
    app = Litestar(
        [games.router, playing.router, company.router, review.router, pages.router],
        state=State({"lobby": lobby, "site": site, "bell": bell}),
        exception_handlers={Exception: _explain},
        middleware=[limit.middleware] if site.host_key else [],
        request_max_body_size=LARGEST_BODY,
        logging_config=None,
        openapi_config=OpenAPIConfig(
            "searoom",
            version("searoom"),
            path="/api/schema",
            render_plugins=[JsonRenderPlugin()],
            use_handler_docstrings=True,
        ),
    )
    return guarded(app, site)


def _explain(request: Request[Any, Any, Any], error: Exception) -> Response[Any]:
    """Every refusal is {"status_code", "detail"}, with a sentence that names the cause."""
    headers = None
    if type(error) in STATUSES:
        status, detail = STATUSES[type(error)], str(error)
    elif isinstance(error, ValidationException) and isinstance(error.extra, list):
        causes = (f"{fault.get('key', 'body')}: {fault['message']}" for fault in error.extra)
        status, detail = 422, "; ".join(causes)
    elif isinstance(error, HTTPException):
        status, detail, headers = error.status_code, error.detail, error.headers
        if status == 413:
            largest = request.route_handler.resolve_request_max_body_size()
            detail = f"The request is larger than the limit of {largest:,} bytes."
        elif status == 429:
            detail = f"One address may make {RATE} requests a second. Try again shortly."
    elif isinstance(error, RecursionError):
        status, detail = 400, "The request is nested too deeply."
    else:
        _log.error("A request failed.", exc_info=error)
        status, detail = 500, "The server failed, and nothing was changed. Its log has the cause."
    return Response({"status_code": status, "detail": detail}, status_code=status, headers=headers)


def _is_api(request: Request[Any, Any, Any]) -> bool:
    return request.scope["path"].startswith("/api/")

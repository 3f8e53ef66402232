"""Refuses requests that another web site could have caused, and hardens every reply."""

from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.enums import ScopeType
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, Message, Receive, Scope, Send
from msgspec.json import encode

from searoom.web.site import Site

HEADERS = {
    "content-security-policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; object-src 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cross-origin-resource-policy": "same-origin",
}


def guarded(app: ASGIApp, site: Site) -> ASGIApp:
    """Wraps the whole application, so that unknown paths are covered too."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP:
            await app(scope, receive, send)
            return

        async def send_hardened(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableScopeHeaders.from_message(message)
                headers.update(HEADERS)
                caching = "no-store" if scope["path"].startswith("/api/") else "no-cache"
                headers.setdefault("cache-control", caching)
            await send(message)

        if refusal := _refusal(site, str(scope.get("method")), Headers.from_scope(scope)):
            status, detail = refusal
            body = encode({"status_code": status, "detail": detail})
            await ASGIResponse(body=body, status_code=status)(scope, receive, send_hardened)
        else:
            await app(scope, receive, send_hardened)

    return guard


def _refusal(site: Site, method: str, headers: Headers) -> tuple[int, str] | None:
    host = headers.get("host", "")
    if not site.accepts_host(host):
        return 400, "This Host is not served here. To allow it, start searoom with --public-url."
    if method in ("GET", "HEAD"):
        return None
    if "origin" in headers and not site.accepts_origin(headers["origin"], host):
        return 403, "Requests from other web sites are refused."
    if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        return 415, "Send the request as application/json."
    return None

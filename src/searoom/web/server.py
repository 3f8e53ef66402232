"""Runs the web application until it is interrupted."""

import gc
import socket
from collections.abc import Callable

import uvicorn

from searoom.engine import BadInput
from searoom.table import Lobby
from searoom.web.app import create_app
from searoom.web.live import Bell
from searoom.web.site import Site


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise BadInput(f"Cannot listen on {host} port {port}: {cause}. See --help.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server(uvicorn.Server):
    def __init__(self, lobby: Lobby, site: Site, on_start: Callable[[], object]) -> None:
        self._lobby, self._bell, self._on_start = lobby, Bell(), on_start
        app = create_app(lobby, site, self._bell)
        super().__init__(uvicorn.Config(app, log_level="warning", ws="none", lifespan="off"))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        gc.freeze()  # Or every full collection walks the libraries, and delays an answer.
        self._on_start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._bell.close()
        await super().shutdown(sockets)
        self._lobby.store.close()

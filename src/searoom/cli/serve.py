"""`searoom serve`."""

from contextlib import suppress
from os import environ
from pathlib import Path
from threading import Thread
from typing import Annotated
lazy import webbrowser

from typer import Option
lazy from platformdirs import user_data_path

from searoom.engine import BadInput
lazy from searoom.table import Lobby
lazy from searoom.web.server import Server, listen
lazy from searoom.web.site import Site, is_loopback
lazy from searoom.web.webhook import Webhook

USUAL_PORT = 8473

DataFolder = Annotated[
    Path | None,
    Option(help="Where games are kept; by default $SEAROOM_DATA, or your data folder."),
]


def data_folder(given: Path | None) -> Path:
    return given or Path(environ.get("SEAROOM_DATA") or user_data_path("searoom", appauthor=False))


def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        Option(min=0, max=65535, help=f"By default {USUAL_PORT}, or a free one if that is taken."),
    ] = None,
    public_url: Annotated[
        str | None, Option(help="The address at which other people reach this server.")
    ] = None,
    data: DataFolder = None,
    webhook: Annotated[
        str | None, Option(help="An address to tell whenever play passes between two people.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the browser.")] = False,
) -> None:
    """Serve the games to browsers."""
    site = Site.listening_on(host, public_url)
    try:
        listener = listen(host, USUAL_PORT if port is None else port)
    except BadInput:
        if port is not None or site.host_key:
            raise
        listener = listen(host, 0)
    folder = data_folder(data)
    name = host if is_loopback(host) else "localhost"
    local = f"http://{f'[{name}]' if ':' in name else name}:{listener.getsockname()[1]}"
    address = f"{site.public_url or local}/"

    def announce() -> None:
        print(f"searoom is at {address} (Ctrl+C stops it). Games are kept in {folder}.", flush=True)
        if site.host_key:
            print(f"Host key, needed to start and list games: {site.host_key}", flush=True)
            if not site.public_url:
                print("Other machines are refused until you give --public-url.", flush=True)
        if not no_browser:
            page = f"{address}#key={site.host_key}" if site.host_key else address
            Thread(target=webbrowser.open, args=[page], daemon=True).start()

    lobby = Lobby(folder, Webhook(webhook, site.public_url or local)) if webhook else Lobby(folder)
    with suppress(KeyboardInterrupt):
        Server(lobby, site, announce).run([listener])

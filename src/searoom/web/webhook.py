"""Tells an address of the host's choosing when it is a person's move."""

import logging
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from msgspec.json import encode

from searoom.engine import BadInput, Seat
from searoom.table.stored import Summary

TIMEOUT = 10

_log = logging.getLogger(__name__)


class Webhook:
    """It is given only a game's summary, which every seat knows. Play never waits for it."""

    def __init__(self, url: str, site: str) -> None:
        if urlsplit(url).scheme not in ("http", "https"):
            raise BadInput("--webhook must be an address that starts with https:// or http://.")
        self._url, self._site, self._sender = url, site, ThreadPoolExecutor(4)

    def __call__(self, summary: Summary, seat: Seat) -> None:
        link = f"{self._site}/play/{summary.id}"
        text = f"Your move, {seat}: {summary.scenario}, turn {summary.turn}. {link}"
        facts = {"game": summary.id, "scenario": summary.scenario, "turn": summary.turn}
        self._sender.submit(self._send, encode({"text": text, **facts, "seat": seat, "link": link}))

    def _send(self, body: bytes) -> None:
        request = Request(self._url, body, {"content-type": "application/json"})
        try:
            urlopen(request, timeout=TIMEOUT).close()
        except (OSError, ValueError) as error:
            _log.warning("The webhook failed: %s", error)

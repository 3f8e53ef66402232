"""A computer player at a table. One that fails or stalls must not strand a person's game."""

import logging
from concurrent.futures import Future
from threading import Thread
from typing import Any

from searoom.engine import View
from searoom.players import player

DOCTRINE = "captain"
PATIENCE = 20.0
"""Seconds for one decision."""

_log = logging.getLogger(__name__)


class Computer:
    def __init__(self, name: str, seed: int) -> None:
        self._doctrine = player(DOCTRINE, seed)
        self._thinker = None if name == DOCTRINE else player(name, seed)
        self.trouble = ""
        """What to tell the people at the table, once something has gone wrong."""

    def choose(self, view: View[Any]) -> Any:
        question = view.question
        assert question
        if self._thinker:
            try:
                return question.match(self._think(view))
            except Exception:
                _log.exception("A computer player failed or stalled; doctrine takes over.")
                self._thinker = None
                self.trouble = "The computer player failed or stalled, so doctrine has taken over."
        try:
            return question.match(self._doctrine.choose(view))
        except Exception:
            _log.exception("A computer player failed; it takes its first option instead.")
            self.trouble = "The computer could not decide something, and took its first option."
            return question.options[0]

    def _think(self, view: View[Any]) -> object:
        """In a thread that can be left behind, and that does not keep the server from stopping."""
        thinker, choice = self._thinker, Future[object]()
        assert thinker

        def think() -> None:
            try:
                choice.set_result(thinker.choose(view))
            except Exception as error:
                choice.set_exception(error)

        Thread(target=think, daemon=True).start()
        return choice.result(PATIENCE)

"""One game with people at it. The table answers for whoever has not asked to be asked."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import RLock
from typing import Any

from searoom.catalog import title_of
from searoom.engine import BadInput, Game, IllegalAnswer, Question, Seat, View, unknown
from searoom.players import player
from searoom.scene import Scene
from searoom.table.chair import HUMAN, Chair
from searoom.table.errors import Forbidden, Stale
from searoom.table.store import Store, Stored

BEAT = 0.01
"""Seconds. Answering for another seat takes a whole number of beats, whatever it involved."""

MOST_NOTES = 300
_NO_ANSWER: Any = object()
_log = logging.getLogger(__name__)


class Table:
    """Every change is stored before its method returns, or is not made at all."""

    def __init__(self, store: Store, stored: Stored) -> None:
        self._store = store
        self._stored = stored
        self.lock = RLock()
        """Hold it to read several things from one moment."""
        self.title = title_of(stored.game.setup.scenario_id)
        self.staff = self.title.staff()
        self._topic_of = {kind: t.name for t in self.staff.topics for kind in t.kinds}
        self._computers = {
            seat: player("captain" if chair.player == HUMAN else chair.player, chair.seed)
            for seat, chair in stored.chairs.items()
        }

    @property
    def chairs(self) -> dict[Seat, Chair]:
        return self._stored.chairs

    @property
    def _game(self) -> Game:
        return self._stored.game

    def seat_of(self, token: str) -> Seat:
        for seat, chair in self.chairs.items():
            if chair.accepts(token):
                return seat
        raise Forbidden("This token belongs to no seat in this game. Use your own link.")

    def view(self, seat: Seat) -> View[Any]:
        with self.lock:
            return self._game.view(seat)

    def open(self) -> None:
        """Begin play: enter each person's suggested set-up, and answer for the computer."""
        for seat, chair in self.chairs.items():
            chair.asks = [topic.name for topic in self.staff.topics if topic.asked]
            while chair.player == HUMAN and seat in self._game.questions:
                view = self._game.view(seat)
                if not self.staff.is_suggested(view, option := self._choose(seat)):
                    break
                self._give(seat, option)
        self._play_on()
        self._store.write(self._stored)

    def resume(self) -> None:
        """After loading under corrected rules, the computer may have a question to answer."""
        if self._play_on():
            self._store.write(self._stored)

    def answer(self, seat: Seat, question: int, options: Sequence[object]) -> None:
        """Give the first answer, and queue the rest for the questions that follow."""
        with self.lock:
            self.check_question(seat, question).match(options[0])
            with self._changing(seat):
                chair = self.chairs[seat]
                before, chair.notice = chair.given, ""
                chair.marks = [m for m in chair.marks if self._can_return_to(seat, m)] + [before]
                chair.queue, chair.heard = list(options[1:]), len(self._game.view(seat).log)
                self._give(seat, options[0])
                while chair.queue and self._can_return_to(seat, before) and self._is_own(seat):
                    self._give(seat, chair.queue.pop(0))  # An illegal one refuses them all.

    def check_question(self, seat: Seat, question: int) -> Question:
        """The seat's open question, if it has this id."""
        current = self._game.questions.get(seat)
        if current is None:
            why = "the game is over" if self._game.result else "it is not your move"
            raise Stale(f"Question {question} is not open: {why}.")
        if current.id != question:
            raise Stale(f"Question {question} is not open: your question is now {current.id}.")
        return current

    def can_undo(self, seat: Seat) -> bool:
        marks = self.chairs[seat].marks
        return bool(marks) and self._can_return_to(seat, marks[-1])

    def undo(self, seat: Seat, question: int | None = None) -> None:
        """Take back the seat's last request, with whatever doctrine answered after it."""
        with self.lock:
            if question is not None:
                self.check_question(seat, question)
            if not self.can_undo(seat):
                raise Stale("Nothing to take back: undo stops at a roll, a report or a hand-over.")
            with self._changing(seat):
                chair = self.chairs[seat]
                mark = chair.marks.pop()
                self._game.undo(seat, chair.given - mark)
                chair.given, chair.queue = mark, []

    def ask_about(self, seat: Seat, topics: Sequence[str]) -> None:
        """Choose the minor questions that this person answers. Each is all or nothing."""
        names = [topic.name for topic in self.staff.topics]
        for topic in topics:
            if topic not in names:
                raise unknown("topic", topic, names)
        with self.lock, self._changing(seat):
            self.chairs[seat].asks = [name for name in names if name in topics]

    def jot(self, seat: Seat, key: str, text: str) -> None:
        """Keep a private note, or with no text rub it out."""
        with self.lock, self._changing(seat):
            notes = self.chairs[seat].notes
            notes.pop(key, None)
            if text.strip():
                notes[key] = text.strip()
            if len(notes) > MOST_NOTES:
                raise BadInput(f"A seat keeps at most {MOST_NOTES} notes. Rub one out first.")

    def scene(self, seat: Seat, picks: Sequence[object] = (), focus: str = "") -> Scene:
        return self.title.presenter().scene(self.view(seat), picks, focus, self.chairs[seat].notes)

    def reissue(self, seat: Seat) -> str:
        with self.lock, self._changing(seat):
            return self.chairs[seat].issue_token()

    @contextmanager
    def _changing(self, seat: Seat) -> Iterator[None]:
        try:
            yield
            began = time.perf_counter()
            if self._play_on() - {seat}:
                time.sleep(-(time.perf_counter() - began) % BEAT)
            self._store.write(self._stored)
        except BaseException:
            self._stored = self._store.read(self._stored.id)
            raise

    def _can_return_to(self, seat: Seat, given: int) -> bool:
        return 0 < self.chairs[seat].given - given <= self._game.undoable(seat)

    def _give(self, seat: Seat, option: object) -> None:
        self._game.answer(option, seat)
        self.chairs[seat].given += 1

    def _play_on(self) -> set[Seat]:
        """Answer until only people are awaited. Gives the seats that were answered for."""
        answered: set[Seat] = set()
        while True:
            for seat, question in self._game.questions.items():
                if (option := self._automatic(question)) is not _NO_ANSWER:
                    self._give(seat, option)
                    answered.add(seat)
                    break
            else:
                return answered

    def _is_own(self, seat: Seat) -> bool:
        """Whether the seat has an open question that its person answers."""
        question, chair = self._game.questions.get(seat), self.chairs[seat]
        if question is None or chair.player != HUMAN:
            return False
        topic = self._topic_of.get(question.kind)
        if topic is None and (view := self._game.view(seat)).draft:
            topic = self._topic_of.get(view.rehearse(()).kind)  # That of the whole order.
        return topic is None or topic in chair.asks

    def _automatic(self, question: Question) -> object:
        seat, chair = question.seat, self.chairs[question.seat]
        if not self._is_own(seat) or self.staff.is_settled(view := self._game.view(seat)):
            return self._choose(seat)
        watched = sum(other.player == HUMAN for other in self.chairs.values()) > 1
        under_way = bool(chair.queue) and question.kind not in self._topic_of
        if (under_way or not watched) and self.staff.is_idle(view):
            if chair.queue[:1] == [question.options[0]]:
                del chair.queue[0]
            return question.options[0]
        if not chair.queue:
            return _NO_ANSWER
        news = any(self.title.is_news(event, seat) for event in view.log[chair.heard :])
        if under_way and not news:
            try:
                return question.match(chair.queue.pop(0))
            except IllegalAnswer:
                pass
        chair.queue, chair.notice = [], "Your queued orders have halted: the situation has changed."
        return _NO_ANSWER

    def _choose(self, seat: Seat) -> Any:
        question = self._game.questions[seat]
        try:
            return question.match(self._computers[seat].choose(self._game.view(seat)))
        except Exception:  # A fault in a computer player must not strand a person's game.
            _log.exception("A computer player failed; it takes its first option instead.")
            return question.options[0]

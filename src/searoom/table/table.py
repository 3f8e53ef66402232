"""One game with people at it: what each may see, and their answers, undo and standing orders."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import RLock
from typing import Any

from msgspec.structs import replace

from searoom.catalog import title_of
from searoom.engine import BadInput, IllegalAnswer, Question, Seat, View, unknown
from searoom.scene import Outcome, Scene
from searoom.table.chair import Chair
from searoom.table.deputy import Deputy
from searoom.table.errors import Forbidden, Stale
from searoom.table.history import History, Packed
from searoom.table.minutes import Remark
from searoom.table.standing import (
    Lasting,
    Recurring,
    StandingOrder,
    presets,
    recurring,
    sentence,
    worded,
)
from searoom.table.store import Store
from searoom.table.stored import Stored, Summary

BEAT = 0.01
"""Seconds. Answering for another seat takes a whole number of beats, whatever it involved."""

MOST_NOTES = 300
RETURNS_KEPT = 20

type Herald = Callable[[Summary, Seat], object]
"""Told when play passes from one person to another."""


class Table:
    """Every change is stored before its method returns, or is not made at all."""

    def __init__(self, store: Store, stored: Stored, herald: Herald) -> None:
        self._store, self._herald = store, herald
        self.lock = RLock()
        """Hold it to read several things from one moment."""
        self.title = title_of(stored.game.setup.scenario_id)
        self.staff = self.title.staff()
        self._take(stored)

    def _take(self, stored: Stored) -> None:
        self.stored = stored
        """It holds every secret. Alter it only while `changing`."""
        self.deputy = Deputy(self.title, stored)

    @contextmanager
    def changing(self, seat: Seat) -> Iterator[Chair]:
        """Afterwards play goes on as far as it can, and all is stored. On failure, nothing is."""
        with self.lock:
            awaited = {seat, *self.stored.questions}
            try:
                yield self.chairs[seat]
                began = time.perf_counter()
                if self.deputy.play_on() - {seat}:
                    time.sleep(-(time.perf_counter() - began) % BEAT)
                self.stored.minutes.wind_clocks(self.stored.questions, time.time())
                self._store.write(self.stored)
            except BaseException:
                self._take(self._store.read(self.stored.id))
                raise
            for other in self.stored.questions.keys() - awaited:
                self._herald(self.stored.summary, other)

    def open(self, past: Sequence[Packed] = (), asks: list[str] | None = None) -> None:
        """Begin play: enter each person's suggested set-up, and answer for the computer."""
        for seat in self.stored.people:
            self.chairs[seat].asks = presets(self.staff.topics)["key"] if asks is None else asks
            self.deputy.suggest(seat)
        self.deputy.play_on()
        self.stored.minutes.wind_clocks(self.stored.questions, time.time())
        self._store.write(self.stored, past)

    def resume(self) -> None:
        """After loading under corrected rules, the computer may have a question to answer."""
        if self.deputy.play_on():
            self._store.write(self.stored)

    # Looking

    @property
    def chairs(self) -> dict[Seat, Chair]:
        return self.stored.chairs

    def seat_of(self, token: str) -> Seat | None:
        """A spectator has none."""
        for seat, chair in self.chairs.items():
            if chair.accepts(token):
                return seat
            if chair.admits(token):
                return None
        raise Forbidden("This token belongs to no seat in this game. Use your own link.")

    def view(self, seat: Seat | None) -> View[Any]:
        with self.lock:
            view = self.stored.game.view(seat)
            if self.stored.minutes.resigned:
                return replace(view.at_rest(), result=self.stored.result)
            return view

    def scene(self, seat: Seat | None, picks: Sequence[object] = (), focus: str = "") -> Scene:
        view, loser = self.view(seat), self.stored.minutes.resigned
        notes = self.chairs[seat].notes if seat else {}
        if not loser:
            return self.title.presenter().scene(view, picks, focus, notes)
        scene = self.title.presenter().scene(replace(view, result=None), (), focus, notes)
        text = f"The game ended on turn {self.stored.game.turn}, and was not scored."
        scene.tray = None
        scene.conclude(Outcome(f"The {self.side(loser)} side resigned", text, ()))
        return scene

    def side(self, seat: Seat) -> str:
        """A seat's name for people."""
        return self.title.presenter().briefing(self.stored.game.setup, seat).side

    def history(self) -> History:
        with self.lock:
            return self._store.history(self.stored)

    def minute(self, text: str) -> None:
        """While `changing`, tell everyone in the umpire's name."""
        self.stored.minutes.add(Remark(None, self.stored.game.turn, text))

    # Answering

    def answer(
        self,
        seat: Seat,
        question: int,
        options: Sequence[object],
        lasting: Lasting | None = None,
        for_unit: bool = False,
    ) -> None:
        """Give the first answer, and queue the rest for the questions that follow.

        With `lasting`, they also become a standing order, for the side or for this unit.
        """
        with self.lock:
            self.check_question(seat, question).match(options[0])
            with self.changing(seat) as chair:
                order = lasting and self._as_standing(seat, options, lasting, for_unit)
                before, chair.notice = chair.given, ""
                chair.marks = [m for m in chair.marks if self._can_return_to(seat, m)] + [before]
                chair.returns = sorted({*chair.returns, self.stored.steps - 1})[-RETURNS_KEPT:]
                chair.queue, chair.heard = list(options[1:]), len(self.view(seat).log)
                self.deputy.give(seat, options[0])
                while chair.queue and self._can_return_to(seat, before):
                    if not self.deputy.is_own(seat):
                        break
                    self.deputy.give(seat, chair.queue.pop(0))  # An illegal one refuses them all.
                chair.orders |= order or {}

    def check_question(self, seat: Seat | None, question: int) -> Question:
        """The seat's open question, if it has this id."""
        current = self.stored.questions.get(seat) if seat else None
        if current is None:
            why = "the game is over" if self.stored.result else "it is not your move"
            raise Stale(f"Question {question} is not open: {why}.")
        if current.id != question:
            raise Stale(f"Question {question} is not open: your question is now {current.id}.")
        return current

    def can_undo(self, seat: Seat) -> bool:
        marks = [] if self.stored.result else self.chairs[seat].marks
        return bool(marks) and self._can_return_to(seat, marks[-1])

    def undo(self, seat: Seat, question: int | None = None) -> None:
        """Take back the seat's last request, with whatever doctrine answered after it."""
        with self.lock:
            if question is not None:
                self.check_question(seat, question)
            if not self.can_undo(seat):
                raise Stale("Nothing to take back: undo stops at a roll, a report or a hand-over.")
            with self.changing(seat) as chair:
                mark = chair.marks.pop()
                self.stored.game.undo(seat, chair.given - mark)
                chair.given, chair.queue = mark, []
                asked = self.recurring(seat)
                while key := asked and asked.answered_by(chair.orders):
                    del chair.orders[key]  # Or it would give the same answer again.

    def _can_return_to(self, seat: Seat, given: int) -> bool:
        return 0 < self.chairs[seat].given - given <= self.stored.game.undoable(seat)

    def jot(self, seat: Seat, key: str, text: str) -> None:
        """Keep a private note, or with no text rub it out."""
        with self.changing(seat) as chair:
            chair.notes.pop(key, None)
            if text.strip():
                chair.notes[key] = text.strip()
            if len(chair.notes) > MOST_NOTES:
                raise BadInput(f"A seat keeps at most {MOST_NOTES} notes. Rub one out first.")

    # Standing orders

    def ask_about(self, seat: Seat, topics: Sequence[str]) -> None:
        """Choose the minor questions that this person answers. Each is all or nothing."""
        names = [topic.name for topic in self.staff.topics]
        for topic in topics:
            if topic not in names:
                raise unknown("topic", topic, names)
        with self.changing(seat) as chair:
            chair.asks = [name for name in names if name in topics]

    def recurring(self, seat: Seat | None) -> Recurring | None:
        asked = recurring(self.view(seat), self.staff.topics)
        return asked if asked and asked.topic.recurs else None

    def adopt(self, seat: Seat, topic: str, policy: str) -> None:
        """Give one of a topic's ready-made standing orders."""
        topics = {each.name: each for each in self.staff.topics}
        if topic not in topics:
            raise unknown("topic", topic, topics)
        if policy not in (chosen := topics[topic]).policies:
            raise unknown("standing order", policy, chosen.policies)
        with self.changing(seat) as chair:
            wording, span = sentence(chosen, policy, "always"), self.deputy.span(seat, "always")
            chair.orders[chosen.kinds[0]] = StandingOrder((), span, wording, policy)

    def revoke(self, seat: Seat, kind: str) -> None:
        with self.changing(seat) as chair:
            if not chair.orders.pop(kind, None):
                raise Stale(f"No standing order answers {kind!r}.")

    def _as_standing(
        self, seat: Seat, options: Sequence[object], lasting: Lasting, for_unit: bool
    ) -> dict[str, StandingOrder]:
        if (asked := self.recurring(seat)) is None:
            raise IllegalAnswer("Only a recurring question can have a standing order.")
        if for_unit and not asked.unit:
            raise IllegalAnswer("This question takes a standing order only for the whole side.")
        view, sent = self.view(seat), []
        ahead: View[Any] | None = view
        for option in options:
            if ahead and ahead.question:  # As far as the end of this order.
                sent.append(ahead.question.match(option))
                ahead = ahead.after(sent[-1])
        answers, label = (*view.draft, *sent), worded(view, tuple(sent), self.title)
        wording = sentence(asked.topic, label, lasting, asked.unit if for_unit else None)
        order = StandingOrder(answers, self.deputy.span(seat, lasting), wording, label)
        return {asked.key(for_unit): order}

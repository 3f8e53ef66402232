"""Answers for the computer, and for people who have not asked to be asked."""

from typing import Any

from searoom.catalog import Title
from searoom.engine import IllegalAnswer, Question, Seat, View
from searoom.table.chair import HUMAN
from searoom.table.computer import DOCTRINE, Computer
from searoom.table.standing import Lasting, Span, recurring
from searoom.table.stored import Stored

APPLIED_KEPT = 30
MOST_FIRINGS = 1000
"""Of standing orders, before a person is asked anything."""
_NO_ANSWER: Any = object()


class Deputy:
    def __init__(self, title: Title, stored: Stored) -> None:
        self._title, self._staff, self._stored = title, title.staff(), stored
        self._topic_of = {kind: topic for topic in self._staff.topics for kind in topic.kinds}
        self._firings = 0
        self._computers = {
            seat: Computer(DOCTRINE if chair.player == HUMAN else chair.player, chair.seed)
            for seat, chair in stored.chairs.items()
        }

    def suggest(self, seat: Seat) -> None:
        """Enter a person's suggested set-up."""
        while seat in self._stored.questions:
            view = self._stored.game.view(seat)
            if not self._staff.is_suggested(view, option := self._choose(view)):
                break
            self.give(seat, option)

    def give(self, seat: Seat, option: object) -> None:
        self._stored.game.answer(option, seat)
        self._stored.chairs[seat].given += 1

    def play_on(self) -> set[Seat]:
        """Answer until only people are awaited. Gives the seats that were answered for."""
        answered: set[Seat] = set()
        self._firings = 0
        while True:
            for seat, question in self._stored.questions.items():
                if (option := self._automatic(question)) is not _NO_ANSWER:
                    self.give(seat, option)
                    answered.add(seat)
                    break
            else:
                for seat in self._stored.people:
                    self._expire(seat)
                return answered

    def is_own(self, seat: Seat) -> bool:
        """Whether the seat has an open question that its person answers."""
        chair = self._stored.chairs[seat]
        if seat not in self._stored.questions or chair.player != HUMAN:
            return False
        self._expire(seat)
        order = recurring(self._stored.game.view(seat), self._staff.topics)
        if chair.delegated or (order and order.answered_by(chair.orders)):
            return False
        topic = self._topic_of.get(self._stored.questions[seat].kind) or (order and order.topic)
        return not topic or topic.name in chair.asks

    def span(self, seat: Seat, lasting: Lasting) -> Span:
        """One that begins now."""
        game, phase = self._stored.game, ""
        if lasting == "phase":
            phase = self._title.presenter().scene(game.view(seat).at_rest(), (), "", {}).clock.step
        return Span(lasting, 0 if lasting == "always" else game.turn, phase)

    def _expire(self, seat: Seat) -> None:
        chair = self._stored.chairs[seat]
        if chair.delegated and chair.delegated != self.span(seat, chair.delegated.lasting):
            chair.delegated = None
        for kind, order in list(chair.orders.items()):
            if order.span != self.span(seat, order.span.lasting):
                del chair.orders[kind]

    def _automatic(self, question: Question) -> object:
        seat, chair = question.seat, self._stored.chairs[question.seat]
        own, view = self.is_own(seat), self._stored.game.view(seat)
        if not own or self._staff.is_settled(view):
            return self._by_order(view)
        watched = len(self._stored.people) > 1
        under_way = bool(chair.queue) and question.kind not in self._topic_of
        if (under_way or not watched) and self._staff.is_idle(view):
            if chair.queue[:1] == [question.options[0]]:
                del chair.queue[0]
            return question.options[0]
        if not chair.queue:
            return _NO_ANSWER
        news = any(self._title.is_news(event, seat) for event in view.log[chair.heard :])
        if under_way and not news:
            try:
                return question.match(chair.queue.pop(0))
            except IllegalAnswer:
                pass
        chair.queue, chair.notice = [], "Your queued orders have halted: the situation has changed."
        return _NO_ANSWER

    def _by_order(self, view: View[Any]) -> object:
        """Where a standing order does not fit, doctrine answers: a wait would give that away."""
        assert view.seat
        chair = self._stored.chairs[view.seat]
        asked = recurring(view, self._staff.topics) if chair.orders else None
        if key := asked and asked.answered_by(chair.orders):
            self._firings += not view.draft
            if self._firings > MOST_FIRINGS:
                self._firings, runaway = 0, chair.orders.pop(key).wording
                chair.notice = f"A standing order went round in circles, and is revoked. {runaway}"
                return self._choose(view)
            for answer in (order := chair.orders[key]).next_answer(view, self._title):
                if not view.draft:
                    chair.applied.append((self._stored.game.turn, order.wording))
                    del chair.applied[:-APPLIED_KEPT]
                return answer
        return self._choose(view)

    def _choose(self, view: View[Any]) -> Any:
        assert view.seat
        computer = self._computers[view.seat]
        option = computer.choose(view)
        if computer.trouble:
            for seat in [view.seat] if view.seat in self._stored.people else self._stored.people:
                self._stored.chairs[seat].notice = computer.trouble
            computer.trouble = ""
        return option

"""A seeded random walk over everything that people can do at a table, in each game."""

from contextlib import suppress
from itertools import count
from random import Random

import pytest

import searoom
from searoom.engine import BadInput
from searoom.engine.view import encode
from searoom.table import Table, company, transfer
from searoom.table.deputy import Deputy
from searoom.table.errors import Stale
from searoom.table.fairness import verify
from searoom.web.messages import status
from tests.table.kit import FIRST, PEOPLE, SOLO, sit

STEPS = 100
MOST_ANSWERS = 10_000


@pytest.fixture(autouse=True)
def no_endless_loop(monkeypatch):
    """A standing order that loops fails the test rather than hanging it."""
    give, given = Deputy.give, count()

    def counted(deputy, seat, option):
        assert next(given) < MOST_ANSWERS
        give(deputy, seat, option)

    monkeypatch.setattr(Deputy, "give", counted)


def screens(table):
    return [
        encode([status(table, seat), table.scene(seat)]) + table.view(seat).to_json()
        for seat in (*table.stored.people, None)
    ]


def reloaded(lobby, table):
    return Table(lobby.store, lobby.store.read(table.stored.id), lambda *_: None)


class Walk:
    def __init__(self, lobby, table, seed):
        self.lobby, self.table, self.rng = lobby, table, Random(seed)
        self.captain = searoom.player("captain", seed)

    def step(self):
        """One operation, which may be refused."""
        rare = [self.undo, self.go_back, self.delegate, self.ask, self.revoke, self.carry]
        operation = self.rng.choice([self.answer] * 18 + rare)
        with suppress(Stale, BadInput):
            operation(self.rng.choice(self.table.stored.people))

    def answer(self, _):
        seat = self.rng.choice([*self.table.stored.questions])
        view = self.table.view(seat)
        lasting = self.table.recurring(seat) and self.rng.choice([None, "turn", "always"])
        self.table.answer(seat, view.question.id, [self.captain.choose(view)], lasting)

    def undo(self, seat):
        self.table.undo(seat)

    def go_back(self, seat):
        table = self.table
        turn = self.rng.choice([None, None, self.rng.randint(1, max(1, table.stored.game.turn))])
        if others := [other for other in table.stored.people if other != seat]:
            company.ask_to_rewind(table, seat, turn)
            company.consent(table, others[0], self.rng.random() < 0.9)
        else:
            self.table = self.lobby.table(self.lobby.branch(table, seat, turn)[0])

    def delegate(self, seat):
        company.delegate(self.table, seat, self.rng.choice([None, "phase", "turn"]))

    def ask(self, seat):
        names = [topic.name for topic in self.table.staff.topics]
        self.table.ask_about(seat, [name for name in names if self.rng.random() < 0.8])

    def revoke(self, seat):
        self.table.revoke(seat, next(iter(self.table.chairs[seat].orders), ""))

    def carry(self, seat):
        self.table = self.lobby.table(self.lobby.adopt(transfer.write(self.table, seat))[0])


def walk(lobby, scenario, players, seed, steps):
    walker = Walk(lobby, sit(lobby, scenario, players, seed), seed)
    for _ in range(steps):
        if walker.table.stored.result:
            break
        walker.step()
        assert screens(reloaded(lobby, walker.table)) == screens(walker.table)
    table = walker.table
    seat = table.stored.people[0]
    if not table.stored.result:
        company.resign(table, seat)
    file = transfer.write(table, seat)
    verify(transfer.read(file))
    copy = lobby.table(lobby.adopt(file)[0])
    assert copy.view(seat).to_json() == table.view(seat).to_json()
    verify(transfer.read(transfer.write(copy, seat)))


@pytest.mark.parametrize("players", [PEOPLE, SOLO], ids=["people", "solo"])
@pytest.mark.parametrize("scenario", FIRST)
def test_whatever_is_done_a_game_reloads_as_it_was_and_verifies(lobby, scenario, players):
    walk(lobby, scenario, players, seed=1, steps=STEPS)

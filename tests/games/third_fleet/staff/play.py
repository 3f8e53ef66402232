"""Lets the captain play on in a kit position."""

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.staff.captain import Captain
from tests.games.third_fleet.kit import Table


def proposal(t: Table):
    return Captain(0).choose(t.game.view(t.game.question.seat))


def play(t: Table, done=None, seed: int = 0) -> list:
    """Both sides' captains answer until `done`, or the end of the segment. Gives the new events."""
    start, segments, captain = len(t.game.view(None).log), t.board.segments, Captain(seed)
    done = done or (lambda board: board.segments != segments or not board.arm)
    for _ in range(5000):
        if t.game.result or done(t.board):
            return t.game.view(None).log[start:]
        t.answer(captain.choose(t.game.view(t.game.question.seat)))
    raise AssertionError("The captain is going round in circles.")


def phase(t: Table, seed: int = 0) -> list:
    begun = t.board.phase, t.board.turn
    return play(t, lambda board: (board.phase, board.turn) != begun, seed)


def to_the_end(t: Table) -> list:
    return play(t, lambda _: False)


def only(events: list, kind: type) -> list:
    return [event for event in events if isinstance(event, kind)]


def attacks(events: list) -> list[e.Attack]:
    return [event.attack for event in only(events, e.AttackBegan)]

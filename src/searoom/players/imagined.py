"""Whole games imagined from one seat's view."""

from random import Random
from typing import Any

from searoom.catalog import title_of
from searoom.engine import Game, MidStep, Saved, View
from searoom.engine.game import new_key


def imagine(view: View[Any], seed: int | None = None) -> Game:
    """A game that fits what the seat knows and gives it the same view. It reads nothing else."""
    if not view.can_imagine or view.question is None:
        raise MidStep("A world can be imagined only at the order that opens a step.")
    title, seat, rng = title_of(view.scenario), view.question.seat, Random(seed)
    staff = title.staff()
    state, record = staff.imagine(view, rng)
    ids = {**dict.fromkeys(view.setup.seats, 1), seat: view.question.id - len(view.draft)}
    saved = Saved(state, len(record), [], ids, new_key(seed), 0)
    game = Game(title.rules, view.setup, saved, record)
    stand_in = staff.players["captain"](rng.getrandbits(64))
    for other in game.seats:  # Those who have already sealed this order.
        while other in game.questions and other not in view.waiting:
            game.answer(stand_in.choose(game.view(other)), other)
    for option in view.draft:
        game.answer(option, seat)
    return game

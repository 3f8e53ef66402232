"""Whole games and single moves for the staff's tests."""

from random import Random

import searoom
from searoom.games.harpoon.events import ChitDrawn, Committed, TurnBegan
from searoom.games.harpoon.staff import STAFF

SCENARIOS = [s.id for s in searoom.scenarios() if s.id.startswith("harpoon/")]
LONGEST_ORDER = 200


def captain(seed=1):
    return STAFF.players["captain"](seed)


def views(game, seed=1, meddling=0.0):
    """Plays the game out between captains, and gives each view before it is answered.

    A `meddling` share of the answers are picked at random instead.
    """
    player, rng = captain(seed), Random(seed)
    while game.result is None:
        view = game.view(game.question.seat)
        yield view
        option = player.choose(view)
        assert option in view.question.options
        assert len(view.draft) < LONGEST_ORDER
        game.answer(rng.choice(view.question.options) if rng.random() < meddling else option)


def advice(t, seed=1):
    return captain(seed).choose(t.game.view(t.game.question.seat))


def order(t, seat=None, seed=1):
    """Lets the captain finish one side's open order. Gives the order's record."""
    view, player = t.game.view(seat or t.game.question.seat), captain(seed)
    while later := view.after(answer := player.choose(view)):
        view = later
        assert len(view.draft) < LONGEST_ORDER
    return view.rehearse((*view.draft, answer))


def move(t, seed=1):
    """The captain plays out the mover's chit, and the enemy does nothing. Gives its attacks."""
    seat, game = t.setup.owner[t.board.mover], t.game
    drawn = len(t.log(ChitDrawn, TurnBegan))
    while game.question and len(t.log(ChitDrawn, TurnBegan)) == drawn:
        game.answer(advice(t, seed) if game.question.seat == seat else t.options[0])
    return [event.attack for event in t.log(Committed, seat=seat)]


def unopposed(t, seat, seed=1):
    """The captain plays one side to the end, and the other does nothing."""
    while t.game.question:
        t.game.answer(advice(t, seed) if t.asking[0] == seat else t.options[0])
    return t.game.result

"""Whole games for the staff's tests."""

from random import Random

import searoom
from searoom.games.task_force.staff import STAFF
from searoom.games.task_force.staff.beliefs import beliefs
from searoom.games.task_force.staff.waters import waters
from tests.games.task_force.kit import US

SCENARIOS = [s.id for s in searoom.scenarios() if s.id.startswith("task-force/")]
ACTING = ("choose_action", "move_to", "search_megahex", "target_hex", "missile_count")


def captain(seed=1):
    return STAFF.players["captain"](seed)


def views(game, seed=1, meddling=0.0):
    """Plays the game out between captains, and gives each view before it is answered.

    A `meddling` share of the answers are picked at random instead, scuttling included.
    """
    player, rng = captain(seed), Random(seed)
    while game.result is None:
        view = game.view(rng.choice(list(game.questions)))
        yield view
        option = player.choose(view)
        assert option in view.question.options
        if rng.random() < meddling:
            option = rng.choice(view.question.options)
        game.answer(option, view.seat)


def played(scenario, seed=1):
    game = searoom.new_game(scenario, seed=seed)
    for _ in views(game, seed):
        pass
    return game


def chances(t, seat=US):
    """For each of the seat's contacts, the chance of each hex that is at all likely."""
    hexes = waters(t.game.setup).hexes
    return [
        {place: round(odds, 2) for place, odds in zip(hexes, c.where, strict=True) if odds > 0.005}
        for c in beliefs(t.game.view(seat)).plot.contacts
    ]


def carry_on(t, *kinds):
    """The captain answers for as long as the question is of these kinds. Gives its answers."""
    answers = []
    while t.game.question is not None and t.game.question.kind in kinds:
        answers.append(captain().choose(t.game.view(t.game.question.seat)))
        t.game.answer(answers[-1])
    return answers

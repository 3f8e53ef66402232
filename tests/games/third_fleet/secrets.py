"""What a side keeps to itself in 3rd Fleet: its air missions, and any order still in draft.

The state is all open, so these twins differ in the owner's answers. No event may tell them apart.
Future dice have their twins in test_secrets.py.
"""

from dataclasses import dataclass

from searoom.games.third_fleet.rules.strategic_air import DONE, eligible
from tests.conformance import twins


class Draft(twins.Secret):
    """In one twin the owner begins orders, and takes them back."""

    def play_on(self, one, other, owner, translation, rng):
        if extra := len(other.view(owner).draft) - len(one.view(owner).draft):
            other.undo(owner, extra)
        elif sum(_add_to_draft(other, owner, rng) for _ in range(rng.randint(1, 8))):
            return True
        while going := super().play_on(one, other, owner, translation, rng):
            if not one.view(owner).draft or rng.random() < 0.1:
                break
        return going


def _add_to_draft(game, seat, rng):
    """Gives False if the answer drawn would complete the order."""
    view = game.view(seat)
    if not view.question or not view.after(option := rng.choice(view.question.options)):
        return False
    game.answer(option, seat)
    return True


@dataclass(frozen=True)
class Missions(twins.Secret):
    """The twins' owners allocate differently. The enemy then does all but seal his own order."""

    sealed: bool = True

    def play_on(self, one, other, owner, translation, rng):
        (enemy,) = set(one.seats) - {owner}
        if one.save().tape == other.save().tape:
            return _reach_allocation(one, other, owner) and self._part(one, other, owner, rng)
        return _is_allocating(one, enemy) and _add_to_allocation([one, other], enemy, rng)

    def _part(self, one, other, owner, rng):
        for game, answers in (one, rng.randint(0, 1) * 6), (other, rng.randint(1, 12)):
            for _ in range(answers):
                _add_to_allocation([game], owner, rng)
            while self.sealed and _is_allocating(game, owner):
                game.answer(game.questions[owner].options[0], owner)
        return True


def _reach_allocation(one, other, owner):
    """Gives False unless both sides then have one to make."""
    while not (one.result or _is_allocating(one, owner)):
        for game in one, other:
            game.answer(game.question.options[0])
    if one.result:
        return False
    (enemy,) = set(one.seats) - {owner}
    return bool(eligible(one.setup, one.view(None).known.board, enemy))


def _is_allocating(game, seat):
    question = game.questions.get(seat)
    return bool(question) and question.kind in ("allocate", "choose_mission", "mission_zone")


def _add_to_allocation(games, seat, rng):
    """Gives False if all that is left is to seal it."""
    options = [option for option in games[0].questions[seat].options if option != DONE]
    for option in rng.sample(options, min(len(options), 1)):
        for game in games:
            game.answer(option, seat)
    return bool(options)


SECRETS = [
    Draft("order in draft"),
    Missions("sealed missions"),
    Missions("missions being chosen", sealed=False),
]

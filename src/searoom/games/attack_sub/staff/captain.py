"""The captain."""

from random import Random

from searoom.engine import Option
from searoom.games.attack_sub.rules.reactions import Window
from searoom.games.attack_sub.rules.reduction import PlayDead
from searoom.games.attack_sub.staff import doctrine
from searoom.games.attack_sub.view import View


class Captain:
    """Follows doctrine, and in its own turn makes any play that it can."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Option:
        question = view.question
        assert question is not None
        if isinstance(question.about, Window | PlayDead):
            return doctrine.answer(view)
        options: list[Option] = [option for option in question.options if option != "end"]
        return Random(self._seed + question.id).choice(options or ["end"])

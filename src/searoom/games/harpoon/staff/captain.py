"""The captain: doctrine within a combat, and a plan for everything else."""

from searoom.engine import Option
from searoom.games.harpoon.rules import declaring, movement, patrols, strikes
from searoom.games.harpoon.rules.interception import Intercept
from searoom.games.harpoon.staff import doctrine
from searoom.games.harpoon.view import View


class Captain:
    """Its answer depends on its seed and the view, and on nothing else."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Option:
        question, known = view.question, view.known
        assert question is not None
        setup, board, options = known.setup, known.board, question.options
        wish = doctrine.answer(setup, question, board.hits) if len(options) > 1 else options[0]
        if wish is not None:
            return wish
        goals = sorted(setup.goals[question.seat]) or [
            board.hexes[label] for label in board.markers if setup.owner[label] != question.seat
        ]

        def far(place: str) -> int:
            return min([setup.sea.distance(place, goal) for goal in goals], default=0)

        wish = options[0]
        match question.about:
            case movement.SetSpeed() | movement.SetRadar() | declaring.Salvo() | Intercept():
                wish = options[-1]
            case movement.Helm() | patrols.PatrolStation():
                places = [place for place in options if place in setup.sea.cells]
                wish = "leave" if "leave" in options else min(places, key=far, default=wish)
            case declaring.Declare() | strikes.AddFlight():
                wish = options[1]
        return wish

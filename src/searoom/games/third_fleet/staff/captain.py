"""The captain: doctrine for the minor questions, and a plan for everything else."""

from searoom.engine import Option
from searoom.games.third_fleet.rules import battle, mines, weather
from searoom.games.third_fleet.rules.air_combat import AirVictim
from searoom.games.third_fleet.staff import tactics
from searoom.games.third_fleet.staff.stakes import Stakes
from searoom.games.third_fleet.view import View
from searoom.players.chance import no_question


class Captain:
    """Its answer depends on its seed and the view, and on nothing else."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Option:
        if (question := view.question) is None:
            raise no_question(view)
        stakes, options = Stakes(view.known.setup, view.known.board), question.options
        wish: Option = options[0]
        match about := question.about:
            case battle.StackShip():
                wish = next(filter(options.__contains__, tactics.stack_order(stakes, about.battle)))
            case battle.AimTarget():
                wish = next(iter(tactics.aims(stakes, about.battle, about.aims)))
            case battle.AimPoints():
                wish = tactics.points(stakes, about, options)
            case battle.AreaFire():
                wish = tactics.area_fire(stakes, about, options)
            case battle.FlakVictim():
                wish = tactics.flak_victim(about.battle, options)
            case AirVictim():
                wish = tactics.air_victim(stakes, options)
            case mines.MineVictim() | weather.GustVictim():
                wish = tactics.victim(stakes, question.seat, options)
        return wish

"""The captain: doctrine within a combat, and a plan for everything else."""

from collections import Counter
from functools import cached_property

from searoom.engine import Option, Question
from searoom.games.harpoon.rules import declaring, flight_paths, movement, strikes
from searoom.games.harpoon.rules.gunfire import AcceptGuns
from searoom.games.harpoon.rules.interception import Intercept
from searoom.games.harpoon.rules.patrols import PatrolStation
from searoom.games.harpoon.staff import doctrine, forecasts
from searoom.games.harpoon.staff.air import cover, scouting
from searoom.games.harpoon.staff.air.routes import Skies
from searoom.games.harpoon.staff.doctrine.aiming import best_asw
from searoom.games.harpoon.staff.navigation import Navigator
from searoom.games.harpoon.staff.organising import Organiser
from searoom.games.harpoon.staff.outlook import Outlook
from searoom.games.harpoon.staff.targeting import Targeting
from searoom.games.harpoon.state import Sortie
from searoom.games.harpoon.view import View
from searoom.players.chance import no_question


class Captain:
    """Its answer depends on its seed and the view, and on nothing else."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._thought: _Thought | None = None

    def choose(self, view: View) -> Option:
        question, known = view.question, view.known
        if question is None:
            raise no_question(view)
        if len(question.options) == 1:
            only: Option = question.options[0]
            return only
        if (wish := doctrine.answer(known.setup, question, known.board.hits)) is not None:
            return wish
        thought = self._thought
        if thought is None or thought.outlook.view.known is not known:
            thought = self._thought = _Thought(Outlook(view, self._seed))
        return thought.answer(view, question)


class _Thought:
    """The working that the questions of one order share. None of it depends on the draft."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._targetings: dict[declaring.Declare, Targeting] = {}

    @cached_property
    def _navigator(self) -> Navigator:
        return Navigator(self.outlook)

    @cached_property
    def _organiser(self) -> Organiser:
        return Organiser(self.outlook)

    @cached_property
    def _skies(self) -> Skies:
        return Skies(self.outlook)

    def _targeting(self, about: declaring.Declare) -> Targeting:
        if about not in self._targetings:
            self._targetings[about] = Targeting(self.outlook, about)
        return self._targetings[about]

    def answer(self, view: View, question: Question) -> Option:
        outlook, about, options = self.outlook, question.about, question.options
        if not outlook.board.mover:
            return self._organiser.answer(question, view.draft)
        wish: Option = options[0]
        match about:
            case movement.SetSpeed():
                wish = self._navigator.markers(options).speed
            case movement.SetRadar():
                speed = view.draft[-1]  # After a join it is a label, and the force takes no step.
                wish = self._navigator.markers([speed if isinstance(speed, int) else 0]).radar
            case movement.Helm():
                wish = self._navigator.helm(options)
            case PatrolStation():
                wish = scouting.station(outlook, self._skies, about.patrol, options)
            case flight_paths.Route() if self._skies.threatens(about):
                waypoints = view.rehearse((*view.draft, "via")).options
                wish = "via" if self._skies.waypoint(about, waypoints) else "direct"
            case flight_paths.Waypoint():
                skies, route = self._skies, about.route
                wish = skies.waypoint(route, options) or skies.least_detour(route, options)
            case declaring.Declare():
                wish = self._targeting(about).next_attack(options[1:]) or wish
            case declaring.Salvo():
                if self._targeting(about.declaring).fires(about.source, about.target, about.ship):
                    wish = options[-1]
            case declaring.AswAttack():
                wish = best_asw(outlook.setup, outlook.board.hits, options)
            case strikes.AddFlight():
                flights = [(sortie.type, sortie.load) for sortie in self._still_to_fly(view, about)]
                wish = next(filter(options.__contains__, flights), options[not about.sorties])
            case strikes.FlightSize():
                flight = about.type, about.load
                sizes = [
                    s.count
                    for s in self._still_to_fly(view, about.strike)
                    if (s.type, s.load) == flight
                ]
                wish = next(filter(options.__contains__, sizes), wish)
            case strikes.LaunchHex():
                start = strikes.origin(outlook.board, outlook.fleet, about.strike.base)
                wish = self._skies.launch_hex(start, options)
            case Intercept():
                wish = cover.interception(about, options[1:]) or wish
            case AcceptGuns():
                wish = self._accepts(about)
        return wish

    def _still_to_fly(self, view: View, strike: strikes.AddFlight) -> list[Sortie]:
        choice = "strike", strike.base, strike.target
        begun = max(place for place, answer in enumerate(view.draft) if answer == choice)
        about = view.rehearse(view.draft[:begun]).about
        wanted = self._targeting(about).sorties(strike.base, strike.target)
        return list((Counter(wanted) - Counter(strike.sorties)).elements())

    def _accepts(self, about: AcceptGuns) -> bool:
        outlook = self.outlook
        own = outlook.setup.afloat(outlook.fleet.forces[about.force], outlook.board.hits)
        return any(
            forecasts.wants_guns(outlook.setup, outlook.body(about.force, own), each.body)
            for each in outlook.suspects
            if (each.label, each.nature) == (about.attacker, "surface")
        )

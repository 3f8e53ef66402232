"""The deployment, and the orders that begin each turn. Each answer follows from the sheet."""

from collections import Counter
from itertools import pairwise, takewhile
from random import Random

from searoom.engine import Option, Question
from searoom.games.harpoon.rules import detection, task_forces
from searoom.games.harpoon.rules.task_forces import Sheet
from searoom.games.harpoon.sea import Hex
from searoom.games.harpoon.staff.air import cover
from searoom.games.harpoon.staff.navigation import implausibility
from searoom.games.harpoon.staff.outlook import Outlook
from searoom.games.harpoon.staff.waters import steps_to, track
from searoom.games.harpoon.state import Alert, Label, Ships

SCATTER = 2.5
"""How many hexes worse than the best a berth may be, so that it cannot be guessed."""
CROWDING = 2.0
"""How many hexes worse it is for each counter already there. One search would find them all."""
AMBUSH = 0.6
"""How far along the enemy's way a force lies in wait."""


class Organiser:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._setup = outlook, outlook.setup
        self._alerts = cover.alerts(outlook) if outlook.board.turn else []

    def answer(self, question: Question, draft: tuple[Option, ...]) -> Option:
        about, options = question.about, question.options
        match about:
            case task_forces.Organise():
                wanted = (c for c in options[1:] if self._wants(about.sheet, c, draft))
                return next(wanted, "done")
            case task_forces.ChooseForce():
                sheet = about.sheet
                wanted = (f for f in options if self._needs(sheet, about.change, f, draft))
                smallest: Label = min(options, key=lambda force: len(sheet.forces[force]))
                return next(wanted, smallest)
            case task_forces.DetachShip():
                ships = self._detachment(about.sheet, about.force) or ()
                spare: Option = "done" if "done" in options else options[-1]
                return next((ship for ship in ships if ship in options), spare)
            case task_forces.PlaceForce():
                return self._berth(about.sheet, about.force)
            case task_forces.MergeInto():
                host: Label = max(options, key=lambda force: len(about.sheet.forces[force]))
                return host
        assert isinstance(about, task_forces.AlertFlight)
        best = max(options, key=lambda flight: (self._setup.aircraft[flight[1]].attack, flight[2]))
        return self._flight(about.sheet, about.cap) or best

    def _wants(self, sheet: Sheet, change: str, draft: tuple[Option, ...]) -> bool:
        if change in ("cap", "dli"):
            return self._flight(sheet, change == "cap") is not None
        forces = task_forces.changes(self._outlook.view.known, self._outlook.seat, sheet)[change]
        return any(self._needs(sheet, change, force, draft) for force in forces)

    def _needs(self, sheet: Sheet, change: str, force: Label, draft: tuple[Option, ...]) -> bool:
        match change:
            case "split":
                return self._detachment(sheet, force) is not None
            case "withdraw":
                return not any(sheet.forces.values())
            case "place":
                placed = (change, force) in pairwise(draft)
                return not placed and sheet.hexes[force] != self._berth(sheet, force)
        return False

    def _flight(self, sheet: Sheet, cap: bool) -> tuple[str, str, int] | None:
        possible = task_forces.flights(self._outlook.view.known, sheet, cap)
        missing: Counter[Alert] = Counter(self._alerts) - Counter(sheet.alerts)
        flights = [(alert.base, alert.type, alert.count) for alert in missing if alert.cap == cap]
        return next((flight for flight in flights if flight in possible), None)

    def _detachment(self, sheet: Sheet, force: Label) -> Ships | None:
        """The ships to split off. With none or all of them, one of the counters is a dummy."""
        outlook, setup, ships = self._outlook, self._setup, sheet.forces[force]
        turn = outlook.board.turn
        if len(ships) > 1 and not turn and not setup.is_surface(ships):
            return ships[-1:]
        if laggards := self._laggards(sheet, force):
            return laggards
        if not ships or not task_forces.spare_dummies(setup, outlook.seat, sheet.forces):
            return None
        if not turn:
            return ()
        if force in sheet.splits or force in sheet.splits.values() or self._is_watched(force):
            return None
        return ships if Random(f"{outlook.seed} {force} {turn}").random() < 0.5 else ()

    def _laggards(self, sheet: Sheet, force: Label) -> Ships:
        """Cripples; and any other slow ships, if the force would be late with them."""
        outlook, ships = self._outlook, sheet.forces[force]
        speeds = {ship: outlook.speed((ship,)) for ship in ships}
        if len(set(speeds.values())) < 2 or not outlook.board.turn:
            return ()
        pace = 2
        if errand := outlook.errand(ships):
            steps = errand.steps(self._setup)[sheet.hexes[force]]
            pace = max([speeds[ship] for ship in errand.ships])
            slowest = min([speeds[ship] for ship in errand.ships])
            if errand.leaves and steps <= slowest:
                pace = slowest
            elif not errand.leaves and steps <= 2 * outlook.turns_left:
                pace = min(pace, 2)
        elif any(ship in outlook.stakes.vital for ship in ships) and self._setup.is_surface(ships):
            return ()
        return tuple([ship for ship in ships if speeds[ship] < pace])

    def _is_watched(self, force: Label) -> bool:
        """A dummy split from a detected force fools nobody."""
        setup, board = self._setup, self._outlook.board
        afloat = setup.is_surface(self._outlook.fleet.forces[force])
        return any(
            setup.sea.distance(board.hexes[force], board.hexes[unit])
            <= (3 if afloat and unit not in board.markers else 1)
            for unit in detection.near(setup, board, force)
            if unit not in setup.bases
        )

    def _berth(self, sheet: Sheet, force: Label) -> Hex:
        """Near its goal, its station or the enemy's way; with none of these, near the enemy."""
        outlook, setup = self._outlook, self._setup
        rng = Random(f"{outlook.seed} {force}")
        real = [ships for ships in sheet.forces.values() if ships]
        best = min([implausibility(outlook, ships) for ships in real], default=())
        models = [ships for ships in real if implausibility(outlook, ships) == best]
        ships = sheet.forces[force] or (rng.choice(models) if models else ())
        berths = task_forces.berths(setup, outlook.seat, ships)
        surface, late = setup.is_surface(ships), 99
        if errand := outlook.errand(ships):
            far, late = errand.steps(setup), outlook.speed(ships) * (setup.scenario.turns - 1)
        elif aims := setup.station or self._ambushes():
            far = steps_to(setup, aims, surface)
        else:
            return rng.choice(berths)
        earlier = [*takewhile(force.__ne__, sheet.forces)]
        crowd = Counter(sheet.hexes[label] for label in earlier)

        def dislike(place: Hex) -> tuple[int, float]:
            return max(far[place], late), far[place] + rng.uniform(0, SCATTER) + CROWDING * crowd[
                place
            ]

        return min(berths, key=dislike)

    def _ambushes(self) -> tuple[Hex, ...]:
        outlook, setup, places = self._outlook, self._setup, []
        for ships, area in setup.groups[outlook.enemy]:
            if errand := outlook.errand(ships):
                way = track(setup, setup.area(area)[0], errand.steps(setup))
                places.append(way[int(AMBUSH * len(way))])
        if places or outlook.caution >= 1:
            return tuple(places)
        return tuple([setup.area(area)[0] for _, area in setup.groups[outlook.enemy]])

"""What it is worth to a force to end its move in each hex, apart from any fighting on the way."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from searoom.games.harpoon.rules.victory import FIT
from searoom.games.harpoon.sea import NM_ACROSS, Hex
from searoom.games.harpoon.staff.air import packages
from searoom.games.harpoon.staff.encounters import Encounter
from searoom.games.harpoon.staff.outlook import Outlook, Suspect
from searoom.games.harpoon.staff.stakes import PRIZE
from searoom.games.harpoon.staff.waters import Distances, steps_to, track
from searoom.games.harpoon.state import Label, Ships

HURRY = 0.05
"""The share of its stake that a force bound for a goal pays for each hex still to go."""
NO_SLACK = 0.2
"""The share that it pays for having no step to spare. Each spare step halves it."""
PURSUIT, FADING = 0.6, 0.88
"""The share of an attack that it is worth to be placed for it, and what each hex away leaves."""
TAKEN = 0.6
"""What is left of a quarry for each friend that is nearer to it."""
IDLING, ESCORTING = 0.02, 1.0
"""For each hex that a force is from its station, or from the convoy that it should join."""
STACKING = 0.2
WHIM = 0.4
"""The weight of a counter's own leaning, against a hex of progress."""


class Quarry(NamedTuple):
    gain: float
    far: Distances
    reach: int


class Mission:
    """Every counter has a leaning of its own, so that dummies and ships part company alike."""

    def __init__(
        self,
        outlook: Outlook,
        force: Label,
        ships: Ships,
        encounters: Sequence[Encounter],
        attrition: float,
    ) -> None:
        """`attrition` is what each further turn at sea can be expected to cost."""
        self._outlook, self._force, self._ships = outlook, force, ships
        self._attrition = attrition
        setup, here = outlook.setup, outlook.board.hexes[force]
        self._surface, self._speed = setup.is_surface(ships), outlook.speed(ships)
        rng = Random(f"{outlook.seed} {force}")
        self._lean = rng.uniform(-1, 1), rng.uniform(-1, 1)
        self.errand = errand = outlook.errand(ships)
        self._stake = PRIZE * (len(errand.ships) if errand.leaves else 2) if errand else 0.0
        self._goals = [
            (steps_to(setup, area, self._surface), rng.uniform(0, 4))
            for area in (errand.areas if errand else ())
        ]
        self._hex = HURRY * self._stake if errand and errand.leaves else IDLING
        fit = self._surface and any(setup.condition(s, outlook.board.hits) in FIT for s in ships)
        self._station = outlook.stakes.station * fit
        rally = setup.station or tuple(
            sorted(setup.goals[outlook.seat] or setup.goals[outlook.enemy])
        )
        self.charge = "" if errand else self._charge()
        """The convoy that this force should join."""
        self._urge = ESCORTING if self.charge else IDLING + self._station / 10
        rally = (outlook.board.hexes[self.charge],) if self.charge else rally or (here,)
        self._rally = steps_to(setup, rally, self._surface)
        self._friends = [
            outlook.board.hexes[label] for label in outlook.fleet.forces if label != force
        ]
        found = [self._quarry(each) for each in encounters if outlook.turns_left]
        self._quarries = sorted(filter(None, found), key=lambda quarry: -quarry.gain)[:4]

    def value(self, place: Hex) -> float:
        sea = self._outlook.setup.sea
        x, y = sea.position(place)
        lean = (x * self._lean[0] + y * self._lean[1]) / NM_ACROSS
        value = WHIM * self._hex * lean - self._crowding(place) + self.pursuit(place)
        if self._goals:
            return value + max([self._progress(far[place], bias) for far, bias in self._goals])
        turns = min(-(-self._rally[place] // self._speed), self._outlook.turns_left + 1)
        return value - self._station * turns - self._urge * self._rally[place]

    def _charge(self) -> Label:
        """The nearest that is no faster, and that can spare the move which a join costs it."""
        outlook, setup, hexes = self._outlook, self._outlook.setup, self._outlook.board.hexes
        convoys = []
        for label, ships in outlook.fleet.forces.items():
            if self._surface and setup.is_surface(ships) and (errand := outlook.errand(ships)):
                speed, steps = outlook.speed(ships), errand.steps(setup)[hexes[label]]
                if speed <= self._speed and steps <= speed * (outlook.moves_left(label) - 1):
                    convoys.append((setup.sea.distance(hexes[label], hexes[self._force]), label))
        return min(convoys)[1] if convoys and outlook.fleet.forces[self._force] else ""

    def _crowding(self, place: Hex) -> float:
        """Counters that share a hex are found by one search."""
        each = WHIM * self._hex + STACKING
        return 0.0 if self.charge else each * self._friends.count(place)

    def _progress(self, steps: int, dislike: float) -> float:
        assert self.errand is not None
        slack = self._speed * self._outlook.turns_left - steps
        if slack < 0:
            return -self._stake * (2 + HURRY * steps)
        hurry = HURRY * (steps + dislike) - (steps == 0) / 2 if self.errand.leaves else 0
        wear = self._attrition * steps / self._speed * self.errand.leaves
        return -self._stake * (hurry + NO_SLACK * 0.5**slack * (steps > 0)) - wear

    def pursuit(self, place: Hex) -> float:
        gains = [q.gain * FADING ** max(0, q.far[place] - q.reach) for q in self._quarries]
        return 0.8 * max(gains, default=0.0) + 0.2 * sum(gains)

    def _quarry(self, encounter: Encounter) -> Quarry | None:
        outlook, suspect = self._outlook, encounter.suspect
        setup, hexes, fleet = outlook.setup, outlook.board.hexes, outlook.fleet
        gain, reach = encounter.prospect()
        for carrier in setup.carriers[outlook.seat] if suspect.nature == "surface" else ():
            if carrier in self._ships and (wings := packages.full(outlook, carrier)):
                strike = packages.best(setup, wings, suspect.hex, suspect.hex, suspect.body)
                if strike.gain > gain / 2 and strike.sorties:
                    gain, reach = strike.gain, packages.reach(setup, strike.sorties)
        if gain <= 0:
            return None
        place, in_time = self._meeting(suspect, reach)
        own = setup.sea.distance(hexes[self._force], place)
        nearer = [
            label
            for label, ships in fleet.forces.items()
            if ships and setup.sea.distance(hexes[label], place) < own
        ]
        share = PURSUIT * suspect.chance * (TAKEN if nearer else 1) * (1 if in_time else 0.3)
        return Quarry(share * gain, steps_to(setup, (place,), self._surface), reach)

    def _meeting(self, suspect: Suspect, reach: int) -> tuple[Hex, bool]:
        """The first place on his way that this force can be at before him, if there is one."""
        outlook, setup = self._outlook, self._outlook.setup
        if not (errand := outlook.errand(suspect.body.ships)):
            return suspect.hex, True
        way = track(setup, suspect.hex, errand.steps(setup))
        last, speed = max(0, len(way) - 1 - errand.leaves), outlook.speed(suspect.body.ships)
        here, spent = outlook.board.hexes[self._force], outlook.fleet.spent
        for moves in range(1, last // speed + 2):
            place = way[min(last, moves * speed)]
            if setup.sea.distance(here, place) - reach <= self._speed * moves - spent:
                return place, True
        return way[last], not errand.leaves

"""The moving force's speed, radar and course. A dummy steers as the force that it stands for."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from searoom.games.harpoon.rules import air_search, detection, movement
from searoom.games.harpoon.rules.eligibility import LONG_RANGE
from searoom.games.harpoon.sea import FARTHEST, Hex, Path
from searoom.games.harpoon.staff import forecasts
from searoom.games.harpoon.staff.air.routes import peril
from searoom.games.harpoon.staff.chances import finds
from searoom.games.harpoon.staff.encounters import Encounter, Odds, Window
from searoom.games.harpoon.staff.missions import Mission
from searoom.games.harpoon.staff.outlook import Outlook
from searoom.games.harpoon.staff.waters import steps_to
from searoom.games.harpoon.state import Fleet, Label, Marker, Ships

FOREBODING, FOREBODING_ON_AN_ERRAND = 0.5, 0.3
"""The weight of the enemy's next move. A force with an errand will have to face him anyway."""
EXPOSURE = 1.0
"""For a dummy that is found out."""
AIR_WATCH = 0.6
"""For each hex that a radiating force can keep patrols away."""
NOISE = 0.004
"""For each point of speed, and for radar, so that neither is used for nothing."""
LISTENING = 0.04
"""The share of an ambush that each point of speed spoils."""
OVERFLOWN = 0.5
WORTH_STAYING = 0.01
IN_TOUCH = 3 * FARTHEST


class Course(NamedTuple):
    value: float
    marker: Marker
    end: Hex
    path: Path
    stays: bool
    """Whether it is worth spending steps at its end."""


def implausibility(outlook: Outlook, ships: Ships) -> tuple[bool, ...]:
    """Of a dummy that poses as these ships. A patrol's radar sees through any but a boat."""
    seen_through = bool(outlook.enemy_patrols) and outlook.setup.is_surface(ships)
    return seen_through, not outlook.errand(ships), outlook.speed(ships) < 2


def model(
    outlook: Outlook, forces: dict[Label, Ships], hexes: dict[Label, Hex], label: Label
) -> Ships:
    """A force's own ships. A dummy copies the nearest force, or the nearest with an errand."""
    if forces[label]:
        return forces[label]

    def unlikeness(other: Label) -> tuple[object, int]:
        ships, distance = forces[other], outlook.setup.sea.distance(hexes[label], hexes[other])
        return implausibility(outlook, ships), distance

    real = [other for other, ships in forces.items() if ships]
    return forces[min(real, key=unlikeness)] if real else ()


class Navigator:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._setup = outlook, outlook.setup
        board, fleet, sea = outlook.board, outlook.fleet, outlook.setup.sea
        self._force = force = board.mover
        self._here, self._real = board.hexes[force], bool(fleet.forces[force])
        self._ships = ships = model(outlook, fleet.forces, board.hexes, force)
        self._body = body = outlook.body(force, ships)
        met = [Encounter(outlook, force, body, each) for each in outlook.suspects if ships]
        self._near = [
            each for each in met if sea.distance(self._here, each.suspect.hex) <= IN_TOUCH
        ]
        self._mission = Mission(
            outlook, force, ships, met, self._hunted(Marker(outlook.speed(ships)))
        )
        aloft = [board.hexes[p] for p in self._setup.patrols[outlook.enemy] if p in board.hexes]
        share = OVERFLOWN * len(fleet.forces) / max(1, len(outlook.enemy_patrols))
        danger = share * self._hunted(Marker(2))
        self._overflown = {place: danger * aloft.count(place) for place in aloft}
        zone = self._setup.sides[outlook.enemy].zone
        self._refuges = steps_to(self._setup, self._setup.area(zone), False) if zone else {}
        self._places: dict[Hex, tuple[float, float, list[int]]] = {}

    def markers(self, speeds: Sequence[int]) -> Marker:
        """The best of these, for a force whose chit has just been drawn."""
        setup, most = self._setup, self._outlook.speed(self._ships)
        speeds = range(speeds[0], max(speeds[0], min(speeds[-1], most)) + 1)
        radars = (False, True) if movement.can_radiate(setup, self._here) else (False,)
        markers = [Marker(speed, radar) for speed in speeds for radar in radars]
        courses = [self._best(marker, marker.speed, True) for marker in markers]
        return max(courses, key=lambda course: course.value).marker

    def under_way(self) -> Course:
        """With the steps that are left."""
        outlook = self._outlook
        return self._best(outlook.board.markers[self._force], outlook.fleet.steps, False)

    def helm(self, options: Sequence[movement.Course]) -> movement.Course:
        errand = self._mission.errand
        if movement.LEAVE in options and errand and errand.ends_at(self._here):
            return movement.LEAVE
        course = self.under_way()
        if course.path or course.stays:
            return course.path[0] if course.path else movement.STAY
        join = movement.JOIN, self._mission.charge
        return join if join in options else movement.END

    def _best(self, marker: Marker, steps: int, opening: bool) -> Course:
        setup, outlook = self._setup, self._outlook
        sensors = detection.of_force(setup, self._ships, outlook.board.hits, marker)
        odds = [each.odds(marker, sensors) for each in self._near]
        errand = self._mission.errand
        foreboding = FOREBODING_ON_AN_ERRAND if errand else FOREBODING
        emissions, hunted = self._emissions(marker), self._hunted(marker)
        courses = []
        for place, (passing, path) in self._paths(odds, steps).items():
            mission, pursuit, ranges = self._place(place)
            first: Window = "entering" if path else "opening" if opening else "none"
            spare = steps - len(path)
            refuge = self._refuges.get(place, 0)
            gains: dict[Hex, float] = defaultdict(float)  # One search covers a whole stack.
            menace = 0.0
            for each, chances, distance in zip(self._near, odds, ranges, strict=True):
                chance = each.suspect.chance
                menace += chance * each.menace(chances, distance, refuge)
                if distance <= LONG_RANGE and self._real:
                    held = not path and each.suspect.label in outlook.fleet.contacts
                    attack = each.gain(chances, distance, first, spare, held)
                    gains[each.suspect.hex] += chance * attack
            gain = max(gains.values(), default=0.0)
            if errand and errand.ends_at(place):
                menace, mission = (0.0, mission) if path else (menace, -abs(mission) - 1e3)
            elif place not in setup.shelf:
                mission += emissions - hunted
            if ranges and min(ranges) <= LONG_RANGE:
                mission -= LISTENING * marker.speed * pursuit
            menace = foreboding * menace + self._overflown.get(place, 0.0) * (not path)
            value = mission + gain - max(passing, menace) - 0.3 * min(passing, menace)
            value -= NOISE * (marker.speed + marker.radar + len(path) / 10)
            courses.append(Course(value, marker, place, path, spare > 0 and gain > WORTH_STAYING))
        return max(courses, key=lambda course: course.value)

    def _paths(self, odds: list[Odds], steps: int) -> dict[Hex, tuple[float, Path]]:
        """The safest of the shortest ways to each hex in reach, with its worst hex's danger."""
        setup, outlook = self._setup, self._outlook
        surface = setup.is_surface(self._ships)
        found: dict[Hex, tuple[float, Path]] = {self._here: (0.0, ())}
        edge = found.copy()
        for step in range(steps):
            reached: dict[Hex, tuple[float, Path]] = {}
            for place, way in sorted(edge.items(), key=lambda item: item[1][0]):
                if not (surface and step and place in setup.ice):
                    first = not (step or outlook.fleet.spent)
                    for onward in setup.exits(outlook.seat, place, surface, first):
                        if onward not in found and onward not in reached:
                            danger = max(way[0], self._reaction(odds, onward))
                            reached[onward] = danger, (*way[1], onward)
            found |= (edge := reached)
        return found

    def _reaction(self, odds: list[Odds], place: Hex) -> float:
        total = self._overflown.get(place, 0.0)
        for each, chances, distance in zip(self._near, odds, self._place(place)[2], strict=True):
            if distance <= LONG_RANGE:
                exposure = EXPOSURE * chances.seen[distance] * (not self._real)
                total += each.suspect.chance * (chances.reaction[distance] + exposure)
        return total

    def _place(self, place: Hex) -> tuple[float, float, list[int]]:
        """Its worth to the mission, the part of that which is pursuit, and the ranges from it."""
        if place not in self._places:
            ranges = [self._setup.sea.distance(place, each.suspect.hex) for each in self._near]
            self._places[place] = self._mission.value(place), self._mission.pursuit(place), ranges
        return self._places[place]

    def _emissions(self, marker: Marker) -> float:
        """A patrol's radar finds ships whether they radiate or not, so those that can shoot do."""
        outlook, board = self._outlook, self._outlook.board.copy()
        if not (marker.radar and outlook.enemy_patrols and self._setup.is_surface(self._ships)):
            return 0.0
        board.markers = {self._force: marker}
        watcher = air_search.picket(
            self._setup, board, Fleet({self._force: self._ships}), self._force
        )
        ranges = range(1, FARTHEST + 1) if watcher else ()
        return AIR_WATCH * sum([bool(watcher and peril(watcher, d)) for d in ranges])

    def _hunted(self, marker: Marker) -> float:
        """What a boat in open water can expect from patrols, which go where they please."""
        outlook, setup, total = self._outlook, self._setup, 0.0
        if self._ships and not setup.is_surface(self._ships):
            for kind in outlook.enemy_patrols:
                card = setup.aircraft[kind]
                sensors = detection.of_patrol(card, False)
                found = finds(sensors, 0, marker, "submarine", False, outlook.night)
                total += found * forecasts.depth_charges(setup, self._body, (card.asw,))
        return total * outlook.caution / len(outlook.fleet.forces)

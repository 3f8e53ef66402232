"""The Tactical Display as shapes: one for most combats, and two side by side for gunnery."""

from math import atan2, cos, degrees, radians, sin

from searoom.games.task_force.rules.display import ARCS, CENTRE, RING, Arc, span
from searoom.games.task_force.rules.waves import ENTRY_AREAS
from searoom.games.task_force.words import names
from searoom.scene import Caption, Spot
from searoom.scene.tray import Point

RADII = (0, 50, 122, 186, 246)
MARGIN = 36
ASIDE = 44
HALF = RADII[-1] + MARGIN
DEGREES_AN_HOUR = 30
SQUADRON_HEIGHT = 19
MOST_IN_A_CORNER = 10


class Board:
    def __init__(self, name: str = "", x: float = 0) -> None:
        self._name, self._x = name, x
        self.rim = (x, 0.0, float(RADII[-1]))

    def spot(self, arc: Arc) -> str:
        return f"{self._name}{arc}"

    def middle(self, arc: Arc, aside: bool = False) -> Point:
        """Where a piece stands. `aside` leaves the middle to another."""
        if arc == CENTRE:
            return self._x, ASIDE * aside
        ring, hours = RING[arc], span(arc)
        radius, hour = (RADII[ring - 1] + RADII[ring]) / 2, (hours.start + hours.stop) / 2
        if ring == 4:
            return self._at(radius + ASIDE * aside, hour)
        return self._at(radius, hour + 0.38 * len(hours) * aside)

    def overhead(self, arc: Arc, index: int, squadrons: int) -> Point:
        """Squadrons in one arc form a column, clear of the ship."""
        x, y = self.middle(arc, aside=True)
        return x, y + SQUADRON_HEIGHT * (index - (squadrons - 1) / 2)

    def approach(self, entry: Arc, ring: int) -> Point:
        """Where a wave that came in by `entry` is when it reaches `ring`; ring 5 is outside."""
        return self._at(HALF if ring > 4 else RADII[ring] - 8, span(entry).start + 0.5)

    def spots(self) -> list[Spot]:
        return [Spot(self.spot(arc), self._outline(arc), names.arc(arc)) for arc in ARCS]

    def captions(self, entry_areas: bool) -> list[Caption]:
        rings = [Caption(f"Ring {r}", self._at(RADII[r] - 10, 0)) for r in (2, 3, 4)]
        areas = range(1, ENTRY_AREAS + 1) if entry_areas else ()
        return rings + [Caption(str(a), self._at(RADII[-1] + 16, 2 * a - 1), True) for a in areas]

    def _at(self, radius: float, hour: float) -> Point:
        angle = radians(hour * DEGREES_AN_HOUR)
        return round(self._x + radius * sin(angle), 1), round(-radius * cos(angle), 1)

    def _outline(self, arc: Arc) -> str:
        inner, outer = RADII[RING[arc] - 1 : RING[arc] + 1]
        if arc == CENTRE:
            half = f"a{outer} {outer} 0 0 0"
            return f"M{self._x - outer} 0{half} {2 * outer} 0{half} {-2 * outer} 0Z"
        start, stop = span(arc).start, span(arc).stop
        corners = ((outer, start), (outer, stop), (inner, stop), (inner, start))
        a, b, c, d = ("{} {}".format(*self._at(*corner)) for corner in corners)
        return f"M{a}A{outer} {outer} 0 0 1 {b}L{c}A{inner} {inner} 0 0 0 {d}Z"


def waiting(index: int, attacking: bool) -> Point:
    """Off the Display, a strike's squadrons wait in the left corners and the CAP in the right."""
    lower, row = divmod(index, MOST_IN_A_CORNER)
    x, y = HALF - ASIDE, HALF - SQUADRON_HEIGHT * (row + 1)
    return -x if attacking else x, y if lower else -y


def heading(origin: Point, target: Point) -> float:
    return round(degrees(atan2(target[1] - origin[1], target[0] - origin[0])))

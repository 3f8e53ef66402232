"""A force's move: the hex that best weighs its errand, its danger and the attack from there."""

from typing import NamedTuple

from msgspec.structs import replace

from searoom.games.third_fleet.rules import airfields, detection, sailing, targets
from searoom.games.third_fleet.rules.replenishment import PATROL
from searoom.games.third_fleet.sea import CONFINED, Hex, Path
from searoom.games.third_fleet.staff import errands, gunnery, parties, passages
from searoom.games.third_fleet.staff.gunnery import Volley
from searoom.games.third_fleet.staff.outlook import Body, Outlook
from searoom.games.third_fleet.staff.passages import FAR
from searoom.games.third_fleet.state import Force

CAUTION = 0.4
MINE = 0.8
"""The harm expected from each marker."""
FJORD = 2.0
"""What a carrier loses in a hex where it cannot launch."""
IDLING = 0.005
"""The cost of each hex moved, so that a force with no reason to move stays."""
OVERDUE = 5.0
CORNERED = 0.15
"""The share of a ship that bombers gain by finding it docked or in confined water."""


class Leg(NamedTuple):
    score: float
    path: Path = ()
    volley: Volley | None = None
    full_speed: bool = False


class Navigator:
    def __init__(self, outlook: Outlook, force: Force) -> None:
        self._outlook, self._force = outlook, force
        self._body = body = outlook.body(force.units)._replace(hex=force.hex, docked=False)
        self.errand = errands.errand(outlook, body)
        self._near = [
            other
            for other in outlook.enemies
            if outlook.sea.distance(force.hex, other.hex)
            <= force.left + 1 + max(body.range, other.range + other.speed, 1 + other.speed)
        ]
        blows = [(other, outlook.blow(other, body)) for other in self._near]
        self._threats = [(other, blow) for other, blow in blows if blow.gain]
        bombed = outlook.is_under_bombers(body)
        self._cornered = CORNERED * outlook.of(body.softest.name) * bombed
        self._volleys: dict[tuple[targets.Choice, int], float] = {}

    def leg(self) -> Leg:
        outlook, force, errand = self._outlook, self._force, self.errand
        if force.halted or not force.left:
            return Leg(0)
        if errand and force.arm == "submarine" and self._gap(force.hex) > force.left:
            dash = sailing.at_full_speed(outlook.setup, outlook.state, force)
            if dash and not self._is_overheard(force.hex):
                leg = self._best(dash)
                gained = self._gap(force.hex) - self._gap((force.hex, *leg.path)[-1])
                if gained > force.left and not any(map(self._is_overheard, leg.path)):
                    return leg._replace(full_speed=True)
        return self._best(force)

    def _is_overheard(self, place: Hex) -> bool:
        outlook = self._outlook
        return detection.is_overheard(outlook.setup, outlook.state, outlook.seat, place)

    def _best(self, force: Force) -> Leg:
        outlook, body, errand = self._outlook, self._body, self.errand
        helm, best = sailing.Helm(outlook.setup, outlook.state, force), Leg(-FAR * FAR)
        tethered = parties.is_tethered(outlook, force.units[0])
        if not (errand or self._near or tethered or self._cornered) and helm.can_stop(force.hex):
            return Leg(0)
        reach = max(body.range, 1) + 2 * ("stand_off" in outlook.setup.options)
        marked = [other for other in self._near if other.marked]
        in_range = {h for o in marked for h, n in outlook.sea.around(o.hex).items() if n <= reach}
        moored = outlook.state.vessels[force.units[0]].docked and not force.under_way
        for place, (mined, path) in self._reachable(helm, force).items():
            if not (helm.can_stop(place) or (errand and not self._gap(place))):
                continue
            if not helm.can_halt(place):
                continue
            score = -mined - IDLING * len(path) - self._handicap(place, tethered)
            if errand:
                score -= errand.pull * self._gap(place)
            if outlook.sea.terrain[place] in CONFINED or (moored and not path):
                score -= self._cornered * (not errand or not errand.docks)
            volley = self._volley(force, place, path) if place in in_range else None
            score += volley.gain if volley else 0
            if score > best.score and (path or not moored):
                score -= CAUTION * self._danger(place)
            if score > best.score:
                best = Leg(score, path, volley)
        return best

    def _reachable(self, helm: sailing.Helm, force: Force) -> dict[Hex, tuple[float, Path]]:
        """Each hex, with the least harm from mines on the way, and that way.

        Mines in its goal are left out, since they must be met sooner or later.
        """
        mines, goals = self._outlook.state.mines, self.errand.goals if self.errand else ()
        found: dict[Hex, tuple[float, Path]] = {force.hex: (0, ())}
        edge = [(force.hex, force.left, *found[force.hex])]
        for here, left, so_far, path in edge:
            first = not (path or force.track)
            for place in helm.onward(here, left, first):
                harm = so_far + MINE * mines.get(place, 0) * (place not in goals)
                if place not in found or harm < found[place][0]:
                    found[place] = harm, (*path, place)
                    edge.append((place, helm.left_after(place, left, first), *found[place]))
        return found

    def _gap(self, place: Hex) -> int:
        errand, sea = self.errand, self._outlook.sea
        assert errand
        if errand.by_air:
            return max(0, sea.distance(place, errand.goals[0]) - errand.reach)
        return max(0, passages.steps(sea, errand.goals).get(place, FAR) - errand.reach)

    def _danger(self, place: Hex) -> float:
        body, distance, total = self._body, self._outlook.sea.distance, 0.0
        for other, (gain, reach) in self._threats:
            if (far := distance(place, other.hex)) <= reach + other.speed:
                total += gain * self._exposure(other, far) * (1 if far <= reach else 0.7)
        return total * (4 if errands.is_shy(self._outlook, body) else 1)

    def _exposure(self, other: Body, far: int) -> float:
        """The chance of being detected when that enemy comes to attack."""
        body = self._body
        if body.marked:
            return 1
        chance = 1 if far <= self._outlook.sighting(body, other) else 0.4
        return chance * (0.3 if body.boat else 1)

    def _handicap(self, place: Hex, tethered: bool) -> float:
        outlook, units, setup = self._outlook, self._force.units, self._outlook.setup
        if tethered:
            return OVERDUE * self._overdue(place)
        if setup.sea.terrain[place] != "fjord" or outlook.bound_for(units):
            return 0
        return FJORD * any(
            setup.vessels[n].wings and setup.nation[n] in airfields.SUPERPOWERS for n in units
        )

    def _overdue(self, place: Hex) -> int:
        """By how many hexes a PC would miss its home port."""
        outlook, setup = self._outlook, self._outlook.setup
        if (turns := -outlook.state.turn % PATROL) >= outlook.turns:
            return 0
        ports, nation = setup.ports[outlook.seat].items(), setup.nation[self._force.units[0]]
        homes = tuple([at for at, port in ports if setup.sites[port].nation == nation])
        far = passages.steps(outlook.sea, homes).get(place, FAR)
        return max(0, far - turns * max(1, self._body.speed - 2))

    def _volley(self, force: Force, place: Hex, path: Path) -> Volley | None:
        """Attacks on one target from one range are taken to be alike."""
        outlook, found = self._outlook, []
        there = replace(force, hex=place, under_way=force.under_way or bool(path))
        for choice in targets.choices(outlook.setup, outlook.state, there):
            if choice[1] not in outlook.setup.sites:
                key = choice, outlook.sea.around(place).get(choice[1], 1)
                if key not in self._volleys:
                    self._volleys[key] = gunnery.appraise(outlook, there, choice)
                found.append(Volley(self._volleys[key], choice))
        return max([each for each in found if each.gain > gunnery.WORTHWHILE], default=None)

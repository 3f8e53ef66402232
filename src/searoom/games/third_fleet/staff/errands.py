"""Where a force should be going: to its objective, after the enemy, to a convoy or to port."""

from collections.abc import Iterator
from typing import NamedTuple

from searoom.games.third_fleet.rules import ammunition, detection
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.staff import passages
from searoom.games.third_fleet.staff.outlook import Body, Outlook
from searoom.games.third_fleet.staff.passages import FAR, Goals

HORIZON = 24
"""Nothing farther off by sea than this is pursued."""
RISK = 0.45
"""How much the harm that a quarry could do counts against the harm done to it."""
STAND_OFF = 9
"""The farthest from its targets that a carrier stays."""
SLIGHT = 0.05


class Errand(NamedTuple):
    pull: float
    """What each hex nearer is worth."""
    goals: Goals
    reach: int = 0
    """How near is near enough."""
    by_air: bool = False
    docks: bool = False


def errand(outlook: Outlook, body: Body) -> Errand | None:
    setup, units = outlook.setup, body.units
    if goals := outlook.bound_for(units):
        far = passages.steps(outlook.sea, goals).get(body.hex, FAR)
        spare = max(0, outlook.turns - far / max(body.speed, 1))
        return Errand(0.4 + max(body.stake, 8) / (3 + 4 * spare) / max(body.speed, 1), goals)
    if is_shy(outlook, body):
        return None
    if body.speed and (chase := max(_Search(outlook, body).errands(), default=None)):
        return chase
    unarmed = not body.boat and setup.warships.isdisjoint(units)
    if unarmed or any(ammunition.exhausted(setup, outlook.state, name) for name in units):
        ports = setup.ports[outlook.seat].items()
        if goals := tuple([place for place, port in ports if not outlook.state.damage.get(port)]):
            return Errand(0.1, goals, docks=True)
    return None


def is_shy(outlook: Outlook, body: Body) -> bool:
    """A missile boat has only to survive."""
    return outlook.setup.vessels[body.units[0]].type == "SB"


class _Search:
    """The errands that are open to a force with no objective of its own."""

    def __init__(self, outlook: Outlook, body: Body) -> None:
        self._outlook, self._body = outlook, body
        self._steps = passages.steps(outlook.sea, (body.hex,), HORIZON)

    def errands(self) -> Iterator[Errand]:
        for each in (self._hunts(), self._strikes(), self._escorts(), self._stations()):
            yield from (found for found in each if found.pull > SLIGHT / self._body.speed)

    def _rated(self, worth: float, place: Hex, reach: int, by_air: bool = False) -> Errand:
        body, outlook = self._body, self._outlook
        far = outlook.sea.distance(body.hex, place) if by_air else self._steps.get(place, FAR)
        turns = max(0, far - reach) / body.speed
        pull = worth / (1 + turns / 3) / body.speed
        return Errand(pull * (turns <= outlook.turns), (place,), reach, by_air)

    def _meeting(self, other: Body, reach: int) -> Hex | None:
        """Where it will end the first turn in which this force can be in reach of it."""
        outlook, speed = self._outlook, self._body.speed
        if len(voyage := outlook.voyage(other)) == 1:
            return other.hex
        to_move = outlook.moves(other.units[0]) == outlook.turns
        for turns in range(1, outlook.turns + 1):
            ahead = max(other.speed, 1) * (turns - 1 + to_move)
            place = voyage[min(ahead, len(voyage) - 1)]
            if self._steps.get(place, FAR) - reach <= speed * turns:
                return place
            if place == voyage[-1]:
                break
        return None

    def _hunts(self) -> Iterator[Errand]:
        outlook, body = self._outlook, self._body
        for quarry in outlook.enemies:
            gain, reach = outlook.blow(body, quarry)
            if not gain:
                continue
            worth = gain * (2 if outlook.bound_for(quarry.units) else 1)
            worth -= RISK * outlook.blow(quarry, body).gain * (0.4 if body.boat else 1)
            if not quarry.marked:
                reach = min(reach, outlook.sighting(body, quarry))
                worth *= 0.4 * (body.asw >= detection.LISTENING) if quarry.boat else 0.8
            if worth > 0 and (place := self._meeting(quarry, reach)):
                yield self._rated(worth, place, reach)

    def _strikes(self) -> Iterator[Errand]:
        """A carrier brings its bombers within range."""
        outlook, body, setup = self._outlook, self._body, self._outlook.setup
        carriers = [name for name in body.units if setup.vessels[name].wings]
        wing = [setup.aircraft[name] for ship in carriers for name in outlook.based(ship)]
        if not (bombers := [card for card in wing if card.bomb[0]]):
            return
        weight = min(1, sum([card.bomb[0] for card in bombers]) / 60)
        reach = min(STAND_OFF, min([card.move for card in bombers]) // 2)
        for quarry in outlook.enemies:
            if not quarry.boat:
                worth = weight * outlook.of(quarry.softest.name) * 15 / (15 + quarry.anti_air)
                yield self._rated(worth, quarry.hex, reach, True)
        for name, site in setup.sites_of[outlook.enemy].items():
            if not site.distance:
                yield self._rated(weight * outlook.gains(name)[1], site.hex, reach, True)

    def _escorts(self) -> Iterator[Errand]:
        outlook, body = self._outlook, self._body
        strength = body.anti_air + body.asw
        for stack in () if body.boat else outlook.forces[outlook.seat]:
            if body.units[0] not in stack and any(map(outlook.setup.objectives.get, stack)):
                convoy = outlook.body(stack)
                if outlook.bound_for(stack) and (place := self._meeting(convoy, 0)):
                    share = strength / (1 + strength + convoy.anti_air + convoy.asw)
                    yield self._rated(0.15 * convoy.stake * share * (strength > 4), place, 0)

    def _stations(self) -> Iterator[Errand]:
        """Sweepers go to a mined objective, and anything can bar a hex to enemy boats."""
        outlook, body, vessels = self._outlook, self._body, self._outlook.state.vessels
        if any(outlook.setup.vessels[name].sweep[0] for name in body.units):
            for convoy in outlook.friends:
                if (place := outlook.voyage(convoy)[-1]) in outlook.state.mines:
                    yield self._rated(bool(outlook.bound_for(convoy.units)), place, 0)
        for goals, points in outlook.landfalls(outlook.enemy).items():
            if all(v.hex not in goals or name in body.units for name, v in vessels.items()):
                coming = any(outlook.bound_for(boat.units) == goals for boat in outlook.enemies)
                yield self._rated(points * (0.25 if coming else 0.1), goals[0], 0)

"""Doctrine for aircraft on their missions: scouting, coordination and mining."""

from collections.abc import Sequence
from functools import cached_property

from searoom.games.third_fleet.rules import airfields, ammunition, detection, dice, mines, scouting
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.staff.outlook import Body, Outlook
from searoom.games.third_fleet.state import UnitId, Units

SPARE_TORPEDOES = 2
"""The boxes that a boat keeps when it lays mines."""


class Watch:
    """A target is a boat or a hex of ships."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook

    def body(self, target: str) -> Body:
        outlook = self._outlook
        boat = target in outlook.state.vessels
        return outlook.body((target,) if boat else outlook.state.ships_at(target, outlook.enemy))

    def is_in_reach(self, body: Body, turns: int) -> bool:
        """Whether anything could attack it so soon."""
        outlook, setup, state = self._outlook, self._outlook.setup, self._outlook.state
        for own in outlook.friends:
            gain, reach = outlook.blow(own, body)
            closing = own.speed * turns + body.speed * (turns - 1)
            if gain and outlook.sea.distance(own.hex, body.hex) <= reach + closing:
                return True
        for base, units in airfields.ready(setup, state, outlook.seat).items():
            far = outlook.sea.distance(airfields.hex_of(setup, state, base), body.hex)
            far += airfields.distance_of(setup, base) - body.speed * (turns - 1)
            for card in map(setup.aircraft.__getitem__, units):
                armed = card.asw[0] if body.boat else card.bomb[0] or card.ssm
                if armed and far <= card.move // 2 + (card.ssm.range if card.ssm else 0):
                    return True
        return False

    def chance(self, boat: UnitId, units: Units) -> float:
        setup, state = self._outlook.setup, self._outlook.state
        asw = scouting.combined_asw(setup, state, units)
        needs, modifiers = detection.search_odds(setup, state, boat, asw, by_air=True)
        return max(0, min(needs - dice.total(modifiers) + 1, 10)) / 10

    def worth(self, target: str) -> float:
        """Of a strategic marker on it."""
        outlook, body = self._outlook, self.body(target)
        worth = body.stake * (1 if self.is_in_reach(body, 3) else 0.1)
        if body.boat:
            far = min([outlook.sea.distance(body.hex, own.hex) for own in outlook.friends] or [9])
            landing = outlook.landfalls(outlook.enemy).get(outlook.bound_for(body.units), 0)
            return worth * (0.15 + 0.6 / (2 + far)) + landing / 2
        return worth * 0.15 * (0.4 if body.marked else 1) * (0.5 if body.docked else 1)

    def scout_target(self, targets: Sequence[str]) -> str:
        """Ships first, since an aircraft is sure to find them."""
        vessels = self._outlook.state.vessels
        return max(targets, key=lambda target: self.worth(target) / (1 + 2 * (target in vessels)))

    def scout_with(self, target: str, units: Units, free: Sequence[UnitId]) -> UnitId | None:
        """Another joins a search only if it improves the odds and has no other target."""
        setup, state = self._outlook.setup, self._outlook.state
        ranked = sorted(free, key=lambda name: scouting.combined_asw(setup, state, (name,)))
        if not units:
            return ranked[-(target in state.vessels)]
        others = scouting.choices(setup, state, self._outlook.seat)
        spare = [n for n in ranked if all(n not in v or t == target for t, v in others.items())]
        better = self.chance(target, (*units, *spare)) > self.chance(target, units)
        return spare[-1] if better else None

    def coordinate(self, offers: Sequence[tuple[UnitId, str]]) -> tuple[UnitId, str] | None:
        bodies = {offer: self.body(offer[1]) for offer in offers}
        ripe = [
            offer for offer, body in bodies.items() if body.marked and self.is_in_reach(body, 1)
        ]
        return max(ripe, key=lambda offer: bodies[offer].stake, default=None)

    def follows(self, unit: UnitId, leaving: Units) -> bool:
        outlook = self._outlook
        place = outlook.state.squadrons[unit].target
        return 2 * sum(map(outlook.of, leaving)) >= self.body(place).stake

    @cached_property
    def minefields(self) -> dict[Hex, float]:
        """What one more marker is worth in each hex that an enemy convoy has yet to leave."""
        outlook, found = self._outlook, dict[Hex, float]()
        needed = {place for own in outlook.friends for place in outlook.voyage(own)}
        needed.update(outlook.setup.ports[outlook.seat])
        for body in outlook.enemies:
            if outlook.bound_for(body.units) and not body.boat:
                voyage = outlook.voyage(body)
                for place in voyage:
                    strait = outlook.sea.terrain[place] == "restricted"
                    share = 1 if place == voyage[-1] else 0.5 if strait else 0.2
                    worth = share * outlook.step(body.softest.name) / 2
                    found[place] = worth / (1 + outlook.state.mines.get(place, 0))
        return {place: worth for place, worth in found.items() if place not in needed}

    def minelayer(self) -> UnitId | None:
        outlook = self._outlook
        setup, state = outlook.setup, outlook.state
        for name, places in mines.layers(setup, state, outlook.seat).items():
            worth = self.minefields.get(self.mine_hex(places), 0)
            if name in state.vessels:
                boxes = ammunition.left(setup, state, name, "torpedo")
                worth *= worth >= 1 and boxes >= mines.TORPEDO_BOXES + SPARE_TORPEDOES
            if worth:
                return name
        return None

    def mine_hex(self, places: Sequence[Hex]) -> Hex:
        return max(places, key=lambda place: self.minefields.get(place, 0))

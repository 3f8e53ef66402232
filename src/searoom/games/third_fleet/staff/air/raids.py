"""What a stack of aircraft could attack, and what each flight would be worth."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from searoom.games.third_fleet.rules import airfields, cap, flying, targets, values
from searoom.games.third_fleet.rules.targets import Choice
from searoom.games.third_fleet.rules.weapons import cruise_range
from searoom.games.third_fleet.sea import Hex, Path
from searoom.games.third_fleet.staff import gunnery
from searoom.games.third_fleet.staff.air.skies import Skies
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import Force, Kind, UnitId, Units

SHORTLIST = 2
"""How many targets of each sort are weighed in full."""


class Mark(NamedTuple):
    promise: float
    """A rough figure, for ranking only."""
    choice: Choice
    hex: Hex
    beyond: int = 0
    """How far off the map it is."""


class Raid(NamedTuple):
    worth: float
    choice: Choice
    path: Path


class Raids:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self.skies = outlook, Skies(outlook)

    @cached_property
    def _marks(self) -> list[tuple[Kind, list[Mark]]]:
        """Each sort of target, with the most promising first."""
        outlook, setup, state = self._outlook, self._outlook.setup, self._outlook.state
        sorts: dict[tuple[Kind, bool], list[Mark]] = {}

        def add(promise: float, kind: Kind, target: str, place: Hex, beyond: int = 0) -> None:
            if not beyond and airfields.is_within(setup, place, cap.RANGE - 1, self.skies.patrols):
                promise /= 1.2 if kind == "cruise" else 3
            mark = Mark(promise, (kind, target), place, beyond)
            sorts.setdefault((kind, target in setup.sites), []).append(mark)

        for units in outlook.forces[outlook.enemy]:
            if state.vessels[units[0]].marker:
                body = outlook.body(units)
                promise = outlook.of(body.softest.name) * 15 / (15 + body.anti_air)
                add(promise, "asw" if body.boat else "bombs", body.name, body.hex)
                if not (body.boat or body.docked):
                    add(promise, "ssm", body.hex, body.hex)
        for name, site in setup.sites_of[outlook.enemy].items():
            if values.stands(state, name) and (gain := outlook.gains(name)[1]):
                add(gain, "cruise", name, site.hex, site.distance)
                if not site.distance:
                    guns = values.site_guns(setup, state, name)
                    add(gain * 15 / (15 + guns), "bombs", name, site.hex)
        return [(kind, sorted(marks, reverse=True)) for (kind, _), marks in sorts.items()]

    def weapon_range(self, name: UnitId, kind: Kind) -> int | None:
        """`None` if it has no such weapon."""
        setup, card = self._outlook.setup, self._outlook.setup.aircraft[name]
        match kind:
            case "ssm":
                return missile.range if (missile := card.ssm or card.carrier_ssm) else None
            case "cruise":
                loaded = card.cruise[0] and self._outlook.has(name, "cruise")
                return cruise_range(setup, name) if loaded else None
        return 0 if (card.asw if kind == "asw" else card.bomb)[0] else None

    def shortlist(self, start: Hex, radii: dict[UnitId, int]) -> Iterator[Mark]:
        """For units that can each fly this far from the hex."""
        distance = self._outlook.sea.distance
        for kind, marks in self._marks:
            ranges = [(name, self.weapon_range(name, kind)) for name in radii]
            if reaches := [radii[name] + far for name, far in ranges if far is not None]:
                near = [m for m in marks if distance(start, m.hex) + m.beyond <= max(reaches)]
                yield from near[:SHORTLIST]

    def raid(self, force: Force, mark: Mark, armed: Units = ()) -> Raid | None:
        """From the best range that leaves the stack a way home. `armed` are those that attack."""
        outlook, sea, found = self._outlook, self._outlook.sea, []
        for place in self._launch_points(force, mark, armed or force.units):
            back = sea.flight(place, self.skies.homes(force))
            if (path := self.skies.route(force.hex, place, force.left - back)) is not None:
                through, loss = self.skies.gauntlet(force, path)
                gain = gunnery.appraise(outlook, flying.flown(force, path), mark.choice)
                found.append(Raid(through * gain - loss, mark.choice, path))
        return max(found, default=None)

    def is_legal(self, force: Force, raid: Raid) -> bool:
        there = flying.flown(force, raid.path)
        return raid.choice in targets.choices(self._outlook.setup, self._outlook.state, there)

    def _launch_points(self, force: Force, mark: Mark, armed: Units) -> list[Hex]:
        kind = mark.choice[0]
        ranges = [far for name in armed if (far := self.weapon_range(name, kind)) is not None]
        if not ranges or (longest := min(ranges) - mark.beyond) < 0:
            return []
        line = [mark.hex, *self._outlook.sea.bits.line(mark.hex, force.hex)]
        wanted = (1, min(2, longest), longest) if kind == "ssm" else (longest,)
        places = dict.fromkeys([line[min(far, len(line) - 1)] for far in wanted])
        return [place for place in places if place and (kind, place) != ("ssm", mark.hex)]

    def best(self, force: Force) -> Raid | None:
        """For a stack that is already formed."""
        marks = self.shortlist(force.hex, dict.fromkeys(force.units, force.left // 2))
        raids = sorted(filter(None, (self.raid(force, mark) for mark in marks)), reverse=True)
        good = (raid for raid in raids if raid.worth > gunnery.WORTHWHILE)
        return next((raid for raid in good if self.is_legal(force, raid)), None)

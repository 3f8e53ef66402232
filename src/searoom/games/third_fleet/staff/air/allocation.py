"""The day's strategic air missions: each job goes to the aircraft that can best be spared."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from searoom.games.third_fleet.data.charts import Mission
from searoom.games.third_fleet.data.counters import AircraftType
from searoom.games.third_fleet.rules import airfields, coordination, mines, scouting, strategic_air
from searoom.games.third_fleet.rules.strategic_air import Missions
from searoom.games.third_fleet.staff.air.watching import Watch
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import State, UnitId

GUESSING = 0.3
"""How far each job's worth is varied, so that the enemy cannot foresee the missions."""
BOUNCED = 0.3
"""The steps that a scout is expected to lose in a zone that enemy INT can reach."""


class Job(NamedTuple):
    mission: Mission
    zone: str
    worths: dict[UnitId, float]
    """For each aircraft that could do it."""


class Allocator:
    def __init__(self, outlook: Outlook, watch: Watch) -> None:
        self._outlook, self._watch = outlook, watch
        self._reach = strategic_air.eligible(outlook.setup, outlook.state, outlook.seat)
        self._theirs = strategic_air.eligible(outlook.setup, outlook.state, outlook.enemy)

    def missions(self, rng: Random) -> Missions:
        """The most rewarding first."""
        zones = dict.fromkeys([zone for reach in self._reach.values() for zone in reach])
        jobs = [job for zone in zones for job in self._jobs(zone)]
        luck = [rng.uniform(1 - GUESSING, 1 + GUESSING) for _ in jobs]
        bids = [
            (number, name, worth * luck[number])
            for number, job in enumerate(jobs)
            for name, worth in job.worths.items()
        ]
        found: Missions = {}
        while bids:
            costs = {name: self._cost(name, found) for name in self._reach}
            number, name, worth = max(bids, key=lambda bid: bid[2] - costs[bid[1]])
            if worth <= costs[name]:
                break
            found[name] = jobs[number].mission, jobs[number].zone
            bids = [bid for bid in bids if bid[0] != number and bid[1] != name]
        return found

    def _cost(self, name: UnitId, taken: Missions) -> float:
        """Of doing without it in the day's Action Phases."""
        outlook, setup = self._outlook, self._outlook.setup
        card, squadrons = setup.aircraft[name], outlook.state.squadrons
        if setup.scenario.strategic_air_only:
            return 0
        left = [other for other in self._reach if other != name and other not in taken]
        if card.type == "INT":
            mates = [other for other in left if squadrons[other].base == squadrons[name].base]
            spare = any(airfields.is_fighter(setup, other) for other in mates)
            return (1 if spare else 2.5) + card.bomb[0] / 30
        if card.type == "RCN":
            hunts = card.asw[0] and any(body.boat for body in outlook.enemies)
            last = hunts and not any(setup.aircraft[other].asw[0] for other in left)
            return (
                0.01
                + 0.03 * card.asw[0]
                + 0.4 * last
                + (card.ssm.value[0] / 100 if card.ssm else 0)
            )
        return 0.7 if card.type == "AEW" else card.bomb[0] / 40 + 2 * bool(card.ssm)

    def _able(self, mission: Mission, zone: str) -> list[UnitId]:
        setup, reach = self._outlook.setup, self._reach.items()
        return [
            n for n, zones in reach if zone in zones and mission in strategic_air.kinds(setup, n)
        ]

    def _sent(self, mission: Mission, zone: str) -> State:
        """The board as it would be with every aircraft on this mission that could be."""
        state = self._outlook.state.copy()
        state.assign(self._able(mission, zone), duty=mission, zone=zone)
        return state

    def _jobs(self, zone: str) -> Iterator[Job]:
        outlook, watch, setup = self._outlook, self._watch, self._outlook.setup
        seen = scouting.choices(setup, self._sent("reconnaissance", zone), outlook.seat)
        for target, able in seen.items():
            worth, boat = watch.worth(target), target in setup.vessels
            worths = {n: worth * (watch.chance(target, (n,)) if boat else 1) for n in able}
            yield Job("reconnaissance", zone, self._at_risk(zone, worths))
        offers = coordination.choices(setup, self._sent("coordination", zone), outlook.seat)
        if ships := [target for _, target in offers if target not in setup.vessels]:
            target = max(ships, key=lambda target: watch.body(target).stake)
            able = [name for name, other in offers if other == target]
            yield Job("coordination", zone, dict.fromkeys(able, watch.worth(target) / 4))
        fields = [watch.minefields.get(place, 0) for place in outlook.sea.minable(zone)]
        if fields and mines.markers_left(setup, outlook.state, outlook.seat) > 0:
            yield Job("mining", zone, dict.fromkeys(self._able("mining", zone), max(fields) / 2))
        fighters = [n for n in self._able("interception", zone) if airfields.is_fighter(setup, n)]
        if fighters:
            yield Job("interception", zone, dict.fromkeys(fighters, self._screening(zone)))

    def _at_risk(self, zone: str, worths: dict[UnitId, float]) -> dict[UnitId, float]:
        """Less what enemy fighters might do to each aircraft there."""
        risk = BOUNCED * self._can_come("INT", zone)
        return {name: worth - risk * self._outlook.step(name) for name, worth in worths.items()}

    def _can_come(self, kind: AircraftType, zone: str) -> bool:
        """Whether an enemy of this type could fly a mission in the zone."""
        aircraft = self._outlook.setup.aircraft
        return any(zone in zones and aircraft[n].type == kind for n, zones in self._theirs.items())

    def _screening(self, zone: str) -> float:
        """What it is worth to keep the enemy's scouts from the ships in a zone."""
        outlook = self._outlook
        if not self._can_come("RCN", zone):
            return 0
        here = [own for own in outlook.friends if outlook.sea.zone[own.hex] == zone]
        return 0.03 * sum([own.stake for own in here if not (own.marked or own.docked)])

"""How the game stands for one side: the enemy as believed, the score and the clock."""

from functools import cached_property

import numpy as np

from searoom.games.task_force.rules import squadrons, victory
from searoom.games.task_force.rules.damage import is_grounded
from searoom.games.task_force.staff.beliefs import beliefs
from searoom.games.task_force.staff.objectives import cargo, destination, goal
from searoom.games.task_force.staff.ratings import Rating, rate
from searoom.games.task_force.staff.targets import is_raider
from searoom.games.task_force.staff.waters import Field, waters
from searoom.games.task_force.state import Group, SquadronId
from searoom.games.task_force.view import View

SPEED = 2
"""Hexes a turn, in fair weather."""
STRIKE_RANGE = 12
"""Hexes at which a strike is sure to reach, however the megahexes fall (24.11)."""


class Outlook:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.seat, self.known = view.seat, view.known
        self.setup = setup = view.known.setup
        self.chart = waters(setup)
        self.turns_after = setup.scenario.turns - view.known.turn.number
        self.is_day = not setup.is_night(view.known.turn.number)
        believed = beliefs(view)
        contacts = believed.plot.contacts
        self.searched = tuple(believed.own_searches)
        self.foes = [rate(setup, contact.ships, believed.dossier.ships) for contact in contacts]
        self.where: Field = np.array([c.where for c in contacts]).reshape(-1, len(self.chart.hexes))
        """For each of `foes`, the chance that it is in each hex."""
        self.tracked: Field = np.array([contact.tracked for contact in contacts])
        self.seen, self._air = believed.dossier.ships, believed.air

    def air_to_air(self, name: SquadronId) -> int:
        """The AA Value now of either side's squadron."""
        squadron = self.known.fleet.squadrons.get(name) or self._air.squadrons[name]
        return squadrons.air_to_air(self.setup.aircraft[name], squadron, not self.is_day)

    def cap_over(self, foe: Rating) -> list[int]:
        """The AA Values of its CAP as last seen; or, failing that, of its best fighters."""
        flown, seen = self._air.squadrons, self._air.over(foe.names)
        names = [name for name in flown if flown[name].base in foe.names] if seen is None else seen
        values = sorted(map(self.air_to_air, names))
        return values[-2:] if seen is None else values

    def rate(self, group: Group) -> Rating:
        return rate(self.setup, group.ships, self.known.fleet.ships)

    def of_kind(self, submarine: bool) -> Field:
        """1 for each of `foes` that is of this kind, and 0 for the others."""
        return np.array([foe.submarine == submarine for foe in self.foes], np.float64)

    def is_stale(self, megahex: int) -> bool:
        """Whether one Group's move may have been taken for another's since the last look here."""
        return len(self.foes) > 1 and all(done.megahex != megahex for done in self.searched)

    @cached_property
    def presence(self) -> dict[bool, Field]:
        """The expected number of enemy Groups in each hex, by whether they are of submarines."""
        return {submarine: self.of_kind(submarine) @ self.where for submarine in (False, True)}

    @cached_property
    def lead_in_combat(self) -> int:
        setup, fleet = self.setup, self.known.fleet
        won = [ship for ship in self.known.turn.sunk if ship not in fleet.ships]
        lost = fleet.ships.keys() - fleet.afloat
        return sum(map(setup.points, won)) - sum(map(setup.points, lost)) + self._lead_in_the_air

    @property
    def _lead_in_the_air(self) -> int:
        """33.0: for squadrons destroyed and for US carriers grounded."""
        setup, turn, points = self.setup, self.known.turn, self.setup.data.points
        ours, theirs = (
            victory.destroyed(setup, turn, s) for s in (self.seat, setup.enemy[self.seat])
        )
        lead = points["squadron"] * (len(ours) - len(theirs))
        own = {name: self.known.fleet.ships[name] for name in self.known.fleet.afloat}
        for sign, ships in ((1, self.seen), (-1, own)):
            for name in filter(setup.is_us_carrier, ships):
                if is_grounded(ships[name]) and name not in turn.sunk:
                    lead += sign * points["US CV grounded"]
        return lead

    @cached_property
    def lead(self) -> float:
        """By how much this side wins if nothing more sinks and every convoy that can arrives.

        A cruise is not won by sinkings, so there neither side ever counts itself ahead.
        """
        if self.setup.cruise:
            return 0.0
        lead = float(self.lead_in_combat)
        lead += sum([cargo(self.setup, group.ships) for group in self.convoys])
        for foe, where in zip(self.foes, self.where, strict=True):
            if foe.cargo:
                steps = self.chart.steps(goal(self.setup, self.setup.enemy[self.seat]))
                if where[steps <= SPEED * (self.turns_after + 1)].sum() > 0.1:
                    lead -= foe.cargo
        return lead

    @cached_property
    def convoys(self) -> list[Group]:
        return [group for group in self.known.fleet.groups.values() if self.is_convoy(group)]

    def is_convoy(self, group: Group) -> bool:
        """Whether it has freighters to deliver, and the time to do it."""
        return bool(destination(self.setup, group.ships)) and self.slack(group) >= 0

    def slack(self, group: Group) -> float:
        """The hexes of sailing that a convoy has to spare."""
        sequence = self.known.fleet.sequence
        acting = sequence is not None and sequence.group == group.name
        may_move = "move" not in sequence.used if sequence and acting else not group.acted
        speed = 1 if self.rate(group).able.crippled else SPEED
        steps = self.chart.steps(goal(self.setup, self.seat))[self.chart.index[group.hex]]
        return float(speed * (self.turns_after + may_move) - steps)

    def is_raider(self, group: Group) -> bool:
        """33.45: whether it scores by cruising."""
        return is_raider(self.setup, group.ships[0])

    def is_carrier(self, group: Group) -> bool:
        """Whether its squadrons are its main weapon."""
        fleet, aircraft = self.known.fleet, self.setup.aircraft
        return any(
            squadron.base in group.ships
            and aircraft[name].role == "combat"
            and aircraft[name].strike != "L"
            and not is_grounded(fleet.ships[squadron.base])
            for name, squadron in fleet.squadrons.items()
        )

    def is_escort(self, group: Group) -> bool:
        """Whether a Task Force does more good beside a convoy than hunting on its own."""
        if group.submarine or not self.convoys or self.is_convoy(group):
            return False
        has_prey = not all(foe.submarine for foe in self.foes)
        able = self.rate(group).able
        return not (able.crippled or self.is_carrier(group)) and not (able.missiles and has_prey)

    def is_hunter(self, group: Group) -> bool:
        """Whether it goes looking for a fight. With only guns left it does so only if it must."""
        if self.is_convoy(group) or self.is_escort(group) or self.is_raider(group):
            return False
        return self.rate(group).is_armed or self.lead <= 0

"""The plot: one contact for each Group that the enemy is thought to have.

Nothing the enemy says names a Group, so which contact a piece of news belongs to is a guess.
Each contact keeps a trace of chance in all the water that is still possible, and so recovers
from a wrong one.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import combinations
from math import prod

import numpy as np

from searoom.engine import Seat
from searoom.games.task_force.data.scenario import Force
from searoom.games.task_force.events import Types
from searoom.games.task_force.rules.groups import COMMAND_VALUES
from searoom.games.task_force.staff import cruising
from searoom.games.task_force.staff.targets import is_raider
from searoom.games.task_force.staff.waters import Field, Mask, Reach, Waters
from searoom.games.task_force.state import ShipId

TRACE = 1e-7
ALIBI = 0.02
"""The chance allowed that a contact does not hold the ship that it is suspected for."""
AMBUSH = 30
AMBUSH_RANGE = 5.0
"""How much likelier a force that may start anywhere is to lie in wait, and how many hexes off."""
GREED = 10
"""How much likelier a raider is to start where a cruise scores best than anywhere else."""


class Contact:
    def __init__(self, ships: Sequence[ShipId], reach: Reach, odds: Field) -> None:
        self.ships = tuple(ships)
        self.submarine = reach.submarine
        self.reach = reach
        self.tracked = 0.0
        """The chance that it carries a Track marker."""
        self.believe(odds)

    def believe(self, odds: Field) -> None:
        """Take these odds, which need not add up to 1."""
        odds = odds + self.reach.layers * TRACE
        self.odds: Field = odds / (odds.sum() or 1)
        """The chance of each hex: with its Sequence this turn still to come, and with it over."""
        self.where: Field = self.odds[0] + self.odds[1]


class Plot:
    def __init__(self, chart: Waters, enemy: Seat) -> None:
        self._setup = setup = chart.setup
        forces = setup.sides[enemy].forces
        self._force = {ship.id: force for force in forces for ship in force.ships}
        self.leaders = sorted([COMMAND_VALUES[r] for f in forces for r in f.leaders], reverse=True)
        self.reach: dict[bool, Reach] = {}
        """By whether they are submarines, the water where the enemy's Groups can possibly be."""
        self.contacts: list[Contact] = []
        for force in forces:
            submarine = setup.is_submarine_force(force)
            area = chart.mask(setup.start_hexes(force))
            reach = self.reach.setdefault(submarine, Reach(chart, area, submarine))
            reach.layers[0] |= area
            odds = np.array([area / area.sum(), np.zeros(len(area))])
            odds *= _attraction(chart, enemy, force)
            self.contacts.append(Contact([ship.id for ship in force.ships], reach, odds))

    def of_kind(self, submarine: bool) -> list[Contact]:
        return [contact for contact in self.contacts if contact.submarine == submarine]

    def locate(
        self,
        submarine: bool,
        region: Mask,
        taken: list[Contact],
        likeness: Callable[[Contact], float] = lambda _: 1.0,
    ) -> list[Contact]:
        """A Group other than those `taken` is surely in the region. Put the likeliest there.

        Gives that contact, or none if the plot has no ships left for it.
        """
        if len(self.of_kind(submarine)) <= len(taken):
            self.split(submarine)
        free = [contact for contact in self.of_kind(submarine) if contact not in taken]
        found = sorted(free, key=lambda contact: -contact.where[region].sum() * likeness(contact))[
            :1
        ]
        for contact in found:
            inside = contact.odds * region
            contact.believe(inside / (inside.sum() or 1))
        return found

    def clear(self, submarine: bool, region: Mask) -> None:
        """There is surely no Group in the region."""
        if submarine in self.reach:
            self.reach[submarine].layers &= ~region
        for contact in self.of_kind(submarine):
            contact.believe(contact.odds * ~region)

    def suspect(self, contacts: list[Contact], region: Mask) -> None:
        """At least one of these is in the region."""
        outside = {contact: 1 - contact.where[region].sum() for contact in contacts}
        for contact in contacts:
            alone = prod([odds for other, odds in outside.items() if other is not contact])
            contact.believe(contact.odds * np.where(region, 1, max(1 - alone, ALIBI)))

    def recount(self, contact: Contact, types: Types, settled: list[Contact]) -> None:
        """The Group truly has these types. Take any it lacks from contacts not `settled`."""
        counters = self._setup.counters
        others = [c for c in self.contacts if c is not contact and c not in settled]
        pool = [ship for holder in (contact, *others) for ship in holder.ships]
        ships = [
            ship
            for kind, count in types
            for ship in [s for s in pool if counters[s].type == kind][:count]
        ]
        if any(ship not in contact.ships for ship in ships):
            self.identify(contact, ships, whole=True)

    def identify(self, contact: Contact, seen: Collection[ShipId], whole: bool) -> None:
        """These ships are in this Group, and if it was seen `whole` no others are.

        The ships it was wrongly thought to hold go to the contact that had these.
        """
        unseen = [ship for ship in contact.ships if ship not in seen]
        newcomers = [ship for ship in seen if ship not in contact.ships]
        displaced = unseen if whole else unseen[: len(newcomers)]
        donors = [c for c in self.contacts if any(ship in newcomers for ship in c.ships)]
        for donor in donors:
            donor.ships = tuple([ship for ship in donor.ships if ship not in newcomers])
        contact.ships = (*[ship for ship in contact.ships if ship not in displaced], *newcomers)
        if donors:
            donors[0].ships += tuple(displaced)
        elif displaced:
            self.contacts.append(Contact(displaced, contact.reach, np.zeros_like(contact.odds)))
        self.contacts = [c for c in self.contacts if c.ships]

    def lose(self, ship: ShipId) -> None:
        for contact in self.contacts:
            contact.ships = tuple([other for other in contact.ships if other != ship])
        self.contacts = [contact for contact in self.contacts if contact.ships]

    def split(self, submarine: bool | None = None) -> Contact | None:
        """There is one Group more than the plot shows. Give the new contact, if one can be made.

        It comes from a force with a leader to spare, and submarines are the likeliest to part.
        """

        def readiness(contact: Contact) -> tuple[bool, bool, int]:
            force = self._force[contact.ships[0]]
            parts = sum([self._force[c.ships[0]] is force for c in self.contacts])
            return len(force.leaders) > parts, contact.submarine, len(contact.ships)

        able = [c for c in self.contacts if len(c.ships) > 1 and submarine in (None, c.submarine)]
        if not able:
            return None
        parent = max(able, key=readiness)
        half = (len(parent.ships) + 1) // 2
        child = Contact(parent.ships[half:], parent.reach, parent.odds)
        parent.ships = parent.ships[:half]
        self.contacts.append(child)
        return child

    def merge(self) -> bool:
        """There is one Group fewer than the plot shows. Join the two likeliest to have met."""
        pairs = [
            (a, b)
            for a, b in combinations(self.contacts, 2)
            if a.submarine == b.submarine and self._setup.loners.isdisjoint(a.ships + b.ships)
        ]
        if not pairs:
            return False
        pair = max(pairs, key=lambda pair: (pair[0].where * pair[1].where).sum())
        surer, other = sorted(pair, key=lambda contact: -contact.where.max())
        surer.ships += other.ships
        self.contacts.remove(other)
        return True


def _attraction(chart: Waters, seat: Seat, force: Force) -> Field | float:
    """The weight of each hex as a start, for a force that is free to choose."""
    setup = chart.setup
    if is_raider(setup, force.ships[0].id):
        return 1.0 + GREED * chart.mask(cruising.grounds(chart))
    forces = setup.sides[setup.enemy[seat]].forces
    prey = [f.area for f in forces if not (setup.is_submarine_force(f) or chart.is_wide(f.area))]
    if not prey or not chart.is_wide(force.area):
        return 1.0
    steps = chart.steps(tuple([number for area in prey for number in area]))
    nearness: Field = np.exp(-((steps / AMBUSH_RANGE) ** 2))
    return 1.0 + AMBUSH * nearness

"""The contact plot: what a side has been told, not what is true."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from searoom.engine import Event, Fold, Seat
from searoom.games.task_force import events as e
from searoom.games.task_force.rules.reports import count_types
from searoom.games.task_force.rules.searches import may_be_false
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.state import Ship, ShipId, SquadronId
from searoom.games.task_force.view import View
from searoom.games.task_force.words import names
from searoom.scene import Standpoint


@dataclass(frozen=True)
class Sighting:
    number: int
    """Its place in the log."""
    turn: int
    moves: int
    """How many Movement actions the enemy had announced by then."""
    source: str
    megahex: int
    hex: Hex = ""
    certain: bool = True


@dataclass
class Contact:
    name: str
    submarine: bool | None
    """`None` if the sighting does not show which."""
    history: list[Sighting] = field(default_factory=list)
    types: e.Types = ()
    ships: tuple[ShipId, ...] = ()
    """Those seen on the Display."""
    cap: tuple[SquadronId, ...] = ()
    """The squadrons last seen over it."""
    gone: bool = False
    """Whether something certain has since shown that it is not there."""

    @property
    def last(self) -> Sighting:
        return self.history[-1]


class Plot:
    """Sightings are joined only where the rules leave no other explanation."""

    def __init__(self, view: View, enemy: Seat | None = None) -> None:
        self.contacts: list[Contact] = []
        self.empty: dict[int, tuple[Sighting, str]] = {}
        """The latest search of each megahex that found nothing, and what it looked for."""
        self.wakes: dict[str, list[Hex]] = defaultdict(list)
        self.damage: dict[ShipId, Ship] = defaultdict(Ship)
        """The hits that this side has seen."""
        self.die = 0
        """The latest action die."""
        self.combat: int | None = None
        """Where in the log the combat now on the Display began."""
        self._setup = setup = view.known.setup
        self._standpoint = Standpoint(setup, view.seat)
        self.enemy = enemy or setup.enemy[self._standpoint.own]
        """The side that is plotted."""
        self.whose = self._standpoint.call(self.enemy, "", "", "{} ")
        """Its name, to go before a noun, where both sides are plotted."""
        self._afloat = setup.ships_of(self.enemy)
        leaders = sum(len(force.leaders) for force in setup.sides[self.enemy].forces)
        self._undivided = leaders == 1 and "commanders" not in setup.options
        self._number = -1
        self._turn = self._moves = self._named = 0
        self._search: e.Searched | e.Scouted
        self._engaged: Contact | None = None

    def is_alone(self, submarine: bool | None) -> bool:
        """Whether the enemy can have only one Group of this kind."""
        return self._undivided or len(self.enemy_ships(submarine)) == 1

    def enemy_ships(self, submarine: bool | None) -> list[ShipId]:
        """Those not seen to sink."""
        counters = self._setup.counters
        return [ship for ship in self._afloat if submarine in (None, counters[ship].submarine)]

    def may_have_moved(self, contact: Contact) -> bool:
        return contact.last.moves != self._moves

    def is_covered(self, contact: Contact) -> bool:
        """Whether it gives only a megahex, of which another report is later or says more."""
        last = contact.last
        return not last.hex and any(
            (other.last.moves, bool(other.last.hex)) > (last.moves, False)
            for other in self.contacts
            if other.last.megahex == last.megahex
            and other.submarine == contact.submarine
            and other.last.certain >= last.certain
            and not other.gone
        )

    def at(self, place: Hex, submarine: bool) -> Contact | None:
        """The freshest contact that may be in this hex."""
        megahex = self._setup.sea.megahex[place]
        near = [
            contact
            for contact in self.contacts
            if contact.submarine in (None, submarine)
            and not contact.gone
            and (contact.last.hex or contact.last.megahex) in (place, megahex)
        ]
        return max(near, key=lambda contact: contact.last.number, default=None)

    def read(self, event: Event) -> None:
        self._number += 1
        hostile = getattr(event, "seat", None) == self.enemy
        match event:
            case e.TurnBegan():
                self._turn = event.turn
            case e.SequenceBegan():
                self.die = event.die
            case e.Movement():
                self._moves += hostile
            case e.Moved():
                self.wakes[event.group].append(event.origin)
            case e.Organised():
                for name in set(self.wakes) - {group.name for group in event.groups}:
                    del self.wakes[name]
            case e.Searched():
                self._search = event
                if hostile and event.search.startswith("active"):  # Made in its own megahex.
                    kind = event.value == 4 if event.search == "active" else None
                    self._sight(kind, self._here("Its active search", event.megahex))
            case e.Scouted():
                self._search = event
            case e.Reported() if not hostile:
                self._report(event.claims)
            case e.Emissions() if hostile:
                for megahex in event.megahexes:
                    self._sight(False, self._here("Radar emissions", megahex))
            case e.Tracked() if hostile:
                self._sight(event.submarine, self._here("Tracking", event.megahex))
            case e.Attacked():
                self._attack(event, hostile)
            case e.LaidOut() if hostile and self._engaged:
                self._identify(self._engaged, tuple(ship for _, ship in event.arcs))
            case e.AircraftShown() if self._engaged:
                air_owner = self._setup.air_owner
                self._engaged.cap = tuple(n for n in event.cap if air_owner[n] == self.enemy)
            case e.Damaged():
                seen = self.damage[event.ship]
                self.damage[event.ship] = Ship(
                    flotation_hits=seen.flotation_hits + event.flotation,
                    systems_hits=seen.systems_hits + event.systems,
                )
            case e.Sunk() if event.ship in self._afloat:
                self._sink(event.ship)
            case e.CombatEnded():
                self.combat = None

    def _here(self, source: str, megahex: int, place: Hex = "", certain: bool = True) -> Sighting:
        return Sighting(self._number, self._turn, self._moves, source, megahex, place, certain)

    def _report(self, claims: tuple[e.Claim, ...]) -> None:
        search = self._search
        if isinstance(search, e.Scouted):
            source, certain, megahexes = names.MISSIONS[search.mission], True, search.megahexes
            what = "submarines" if search.submarine else "ships"
        else:
            source, certain = names.SEARCHES[search.search], not may_be_false(search)
            what, megahexes = names.QUARRY[search.search], (search.megahex,)
        sought = {"ships": [False], "submarines": [True], "Groups": [False, True]}[what]
        for claim in claims:
            sighting = self._here(source, claim.megahex, claim.hex, certain)
            contact = self._sight(claim.submarine, sighting)
            if claim.types and claim.types != contact.types and (certain or not contact.types):
                contact.types, contact.ships = claim.types, ()
        for contact in self.contacts:
            last = contact.last
            if certain and contact.submarine in sought and last.megahex in megahexes:
                contact.gone = last.number != self._number
        for megahex in megahexes if source != names.MISSIONS["sosus"] else ():  # Already marked.
            if all(claim.megahex != megahex for claim in claims):
                self.empty[megahex] = self._here(source, megahex, "", certain), what

    def _attack(self, event: e.Attacked, hostile: bool) -> None:
        self.combat = self._number if event.found and event.combat != "asw" else None
        self._engaged = None
        megahex, hunted = self._setup.sea.megahex[event.hex], event.combat == "asw"
        if hostile:
            if event.combat not in (
                "missiles",
                "air",
            ):  # The others are made in the attacker's own hex.
                kind = None if hunted else event.combat == "torpedoes"
                self._engaged = self._sight(kind, self._here("Its attack", megahex, event.hex))
        elif event.found:
            source = f"{self._standpoint.call(event.seat, 'Our', 'Their')} attack"
            self._engaged = self._sight(hunted, self._here(source, megahex, event.hex))
        else:
            for contact in self.contacts:
                contact.gone |= contact.last.hex == event.hex and contact.submarine == hunted

    def _sight(self, submarine: bool | None, sighting: Sighting) -> Contact:
        if submarine is None and not (self.enemy_ships(True) and self.enemy_ships(False)):
            submarine = not self.enemy_ships(False)
        kin = [c for c in self.contacts if c.submarine == submarine]
        same = [contact for contact in kin if _has_not_moved(contact, sighting)]
        if sighting.certain and self.is_alone(submarine):
            same = [c for c in kin if c.last.certain] or same[:1]
            self.contacts = [c for c in self.contacts if c not in kin or c in same]
        if len(same) == 1:
            contact = same[0]
            if _has_not_moved(contact, sighting):
                known = contact.last
                if known.certain and not sighting.certain:
                    return contact
                if known.certain == sighting.certain:
                    sighting = replace(sighting, hex=sighting.hex or known.hex)
                else:
                    contact.types = ()
        else:
            self._named += 1
            self.contacts.append(contact := Contact(f"{self.whose}K{self._named}", submarine))
        contact.history.append(sighting)
        contact.gone = False
        self.empty.pop(sighting.megahex, None)
        return contact

    def _identify(self, contact: Contact, ships: tuple[ShipId, ...]) -> None:
        """Names on the Display tie it to any earlier contact with the same ships."""
        for earlier in [c for c in self.contacts if c is not contact and set(c.ships) & set(ships)]:
            contact.history = sorted(earlier.history + contact.history, key=lambda s: s.number)
            self.contacts.remove(earlier)
        contact.ships, contact.types = ships, count_types(self._setup, ships)

    def _sink(self, ship: ShipId) -> None:
        self._afloat.remove(ship)
        if contact := self._engaged:
            kind, known = self._setup.counters[ship].type, contact.types
            contact.ships = tuple(other for other in contact.ships if other != ship)
            contact.types = tuple((t, n - (t == kind)) for t, n in known if n - (t == kind))
            if known and not contact.types:
                self.contacts = [other for other in self.contacts if other is not contact]
        self.contacts = [c for c in self.contacts if self.enemy_ships(c.submarine)]


def _has_not_moved(contact: Contact, sighting: Sighting) -> bool:
    """Whether it must still be where this new sighting is."""
    last = contact.last
    return (
        not contact.gone
        and last.number != sighting.number
        and (last.moves, last.megahex) == (sighting.moves, sighting.megahex)
        and (last.hex == sighting.hex or not (last.hex and sighting.hex))
    )


plot_of = Fold(Plot)
counterplot_of = Fold(lambda view: Plot(view, view.setup.seats[0]))
"""A spectator's second plot: of the side that is drawn as own."""

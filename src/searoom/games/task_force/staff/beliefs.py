"""Where the enemy's Groups may be and what they hold, worked out from a seat's log."""

from collections.abc import Iterable
from functools import partial

import numpy as np

from searoom.engine import Event, Fold
from searoom.games.task_force import events
from searoom.games.task_force.events import Attacked, Claim, Movement, Searched, TurnBegan
from searoom.games.task_force.rules import searches
from searoom.games.task_force.rules.reports import count_types
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.staff import cruising, evidence
from searoom.games.task_force.staff.air_picture import AirPicture
from searoom.games.task_force.staff.contacts import Contact, Plot
from searoom.games.task_force.staff.dossier import Dossier
from searoom.games.task_force.staff.movers import Aim, Movers, sail
from searoom.games.task_force.staff.objectives import destination
from searoom.games.task_force.staff.targets import is_raider
from searoom.games.task_force.staff.waters import Field, Reach, waters
from searoom.games.task_force.state import ShipId
from searoom.games.task_force.view import View

CONVOY_HASTE = 1.2
RAIDER_HASTE = 0.8
HUNTER_HASTE = 0.5
HUNTER_STAND_OFF = 3
GUIDE_RANGE = 2
"""How far from the firer a Task Force may be that guides its missiles (32.22)."""
OTHER_TYPES = 0.05
"""The weight of a contact whose ships are not those that a claim lists."""


class Beliefs:
    """`plot.reach` is certain to hold every enemy Group. The contacts' odds are estimates."""

    def __init__(self, view: View) -> None:
        if view.seat is None:
            raise ValueError("A spectator has no enemy to hold beliefs about.")
        self._setup = setup = view.known.setup
        self._chart = waters(setup)
        self._enemy = setup.enemy[view.seat]
        self.plot = Plot(self._chart, self._enemy)
        self.dossier = Dossier(setup, self._enemy)
        self.air = AirPicture(setup, self._enemy)
        self.sequences = 0
        """How many Sequences the enemy has begun this turn."""
        self.own_searches: list[Searched] = []
        """This side's searches since the enemy could last have moved."""
        self._lure = next((force.area for force in setup.sides[view.seat].forces), ())
        """Where the enemy last had reason to look for this side."""
        self._squalls = 0
        self._lost = 0
        """How many contacts have been destroyed this turn."""
        self._movers: Movers | None = None
        self._engaged: Contact | None = None
        self._asked: Searched | events.Scouted | None = None
        """What this side's next report answers."""
        self._reported: dict[Claim, Contact] = {}
        """The contact for each claim of the last report to aircraft."""

    def read(self, event: Event) -> None:
        self.dossier.read(event)
        self.air.read(event)
        seat = getattr(event, "seat", None)
        if seat == self._enemy:
            self._read_enemy(event)
        elif seat is not None:
            self._read_own(event)
        elif isinstance(event, TurnBegan):
            self._begin_turn(event.squalls)
        elif isinstance(event, events.BoatsMoved):
            self._identify([boat for _, boat in event.arcs], whole=False)
        elif isinstance(event, events.Sunk) and event.ship in self.dossier.ships:
            self._identify([event.ship], whole=False)
            before = len(self.plot.contacts)
            self.plot.lose(event.ship)
            self._lost += before - len(self.plot.contacts)

    def _begin_turn(self, squalls: int) -> None:
        self._squalls, self.sequences, self._lost, self.own_searches = squalls, 0, 0, []
        for reach in self.plot.reach.values():
            reach.begin_turn()
        for contact in self.plot.contacts:
            contact.believe(contact.where * [[1], [0]])

    def _identify(self, ships: list[ShipId], whole: bool) -> None:
        contact = self._engaged
        if contact in self.plot.contacts and ships and ships[0] in self.dossier.ships:
            self.plot.identify(contact, ships, whole)

    # What the enemy gives away

    def _read_enemy(self, event: Event) -> None:
        chart, plot, movers = self._chart, self.plot, self._movers
        match event:
            case events.SequenceBegan():
                self.sequences += 1
                if self.sequences > len(plot.contacts) + self._lost:
                    plot.split()
                self._movers = Movers(plot.contacts)
            case Movement() if movers is not None:
                for reach in plot.reach.values():
                    reach.move(self._squalls)
                movers.move(self._sail)
                self.own_searches = []
            case events.SequenceEnded() if movers is not None:
                movers.finish()
                self._movers = None
            case Searched() if movers is not None:
                self._place_searcher(movers, event)
            case events.Tracked() if movers is not None:
                movers.announce(event.submarine, chart.around(event.megahex, 0))
            case Attacked() if movers is not None:
                self._place_attacker(movers, event)
            case events.NoGroupsLeft():
                while len(plot.contacts) > self.sequences and plot.merge():
                    pass
                if not self.sequences:  # Whatever was not sunk has been scuttled.
                    plot.contacts = []
            case events.Emissions():
                self._hear(event.megahexes)
            case events.Reported() if event.claims and self._setup.air_sides:
                self._lure = (event.claims[0].megahex,)
            case events.Scouted(mission="strike" | "patrol"):
                self._place_carrier(event)
            case events.LaidOut():
                self._identify([ship for _, ship in event.arcs], whole=True)

    def _sail(self, contact: Contact, odds: Field) -> Field:
        """A convoy makes for its goal, a raider for points, and the rest towards this side."""
        chart, goal = self._chart, destination(self._setup, contact.ships)
        aim = Aim(goal, CONVOY_HASTE) if goal else Aim(self._lure, HUNTER_HASTE, HUNTER_STAND_OFF)
        if is_raider(self._setup, contact.ships[0]):
            aim = Aim(cruising.grounds(chart), RAIDER_HASTE)
        odds = sail(chart, odds, contact.submarine, self._squalls, aim)
        if not goal:
            return odds
        at_sea: Field = odds * ~chart.mask(self._setup.finish[self._enemy])
        return at_sea * float(odds.sum() / (at_sea.sum() or 1))

    def _place_searcher(self, movers: Movers, searched: Searched) -> None:
        search, counters = searched.search, self._setup.counters
        flown = search in searches.FLOWN
        far = any(counters[ship].long_range_helicopters for ship in self.dossier.ships)
        radius = searches.HELICOPTER_RANGE + far if flown else int(search in searches.PASSIVE)
        region = self._chart.around(searched.megahex, radius)

        def could_make(submarine: bool) -> bool:
            if search == "active":
                return searched.value == searches.search_value(search, False, submarine, 0)
            return search in (searches.BY_SUBRON if submarine else searches.BY_TASK_FORCE)

        movers.observe(
            lambda contact: region if could_make(contact.submarine) else None,
            lambda contact: not flown or any(counters[s].helicopters for s in contact.ships),
        )

    def _place_attacker(self, movers: Movers, attack: Attacked) -> None:
        letters = [letter for letter, _ in attack.salvo]
        fired = [self._setup.missiles[letter] for letter in letters]
        relay = GUIDE_RANGE * ("mid_course_guidance" in self._setup.options)
        reach = min([missile.range + relay * missile.guided for missile in fired], default=0)
        region = self._chart.ranges(attack.hex) <= reach
        barred = {"guns": True, "torpedoes": False}.get(attack.combat)
        movers.observe(
            lambda contact: None if contact.submarine == barred else region,
            lambda contact: all(self.dossier.carries(contact.ships, m) for m in letters),
        )
        suspects = movers.ranked()
        self.dossier.spend(attack.salvo, [ship for contact in suspects for ship in contact.ships])
        self._engaged = None
        if suspects and attack.found and barred is not None:  # It will be seen on the Display.
            self._engaged = suspects[0]
            movers.single_out(suspects[0])

    def _place_carrier(self, scouted: events.Scouted) -> None:
        """24.11, 25.12: every megahex called is within range of the mission's base."""
        carriers, radius = self.air.sources(scouted)
        region = np.all(
            [self._chart.around(called, radius) for called in scouted.megahexes], axis=0
        )
        decks = [c for c in self.plot.contacts if any(ship in carriers for ship in c.ships)]
        self.plot.suspect(decks, region)

    def _hear(self, megahexes: tuple[int, ...]) -> None:
        """12.0: each emission is a different Task Force."""
        placed: list[Contact] = []
        for megahex in megahexes:
            placed += self.plot.locate(False, self._chart.around(megahex, 0), placed)

    # What this side finds out

    def _read_own(self, event: Event) -> None:
        match event:
            case Searched():
                self.own_searches.append(event)
                self._asked = event
            case events.Scouted():
                self._asked = event
            case events.Reported() if isinstance(self._asked, events.Scouted):
                self._trust_report(self._asked, event.claims)
            case events.Reported() if isinstance(searched := self._asked, Searched):
                for submarine in evidence.kinds_sought(searched.search):
                    claims = [claim for claim in event.claims if claim.submarine == submarine]
                    if submarine in self.plot.reach:
                        self._rule_out(searched, submarine, claims)
                        self._weigh_report(searched, submarine, claims)
            case Attacked():
                submarine, region = event.combat == "asw", self._chart.mask((event.hex,))
                self._engaged = None
                if event.found:
                    self._engaged = next(iter(self.plot.locate(submarine, region, [])), None)
                else:
                    self.plot.clear(submarine, region)
            case events.PatrolAttacked() if contact := self._reported.get(event.target):
                self.dossier.share(event.hits, contact.ships)
            case events.Emissions() if event.megahexes:
                self._lure = event.megahexes[:1]
            case events.Tracked():
                self._lure = (event.megahex,)

    def _trust_report(self, scouted: events.Scouted, claims: tuple[Claim, ...]) -> None:
        """25.2, 29.2, 30.2: aircraft and SOSUS are told of every Group, and of no other."""
        chart, plot, submarine = self._chart, self.plot, scouted.submarine
        called = chart.mask(self._setup.sea.hexes_in(scouted.megahexes))
        empty, placed, self._reported = called.copy(), list[Contact](), {}
        for claim in sorted(claims, key=lambda claim: not claim.hex):
            region = evidence.region(chart, claim)
            empty &= ~region
            for contact in plot.locate(submarine, region, placed, partial(self._likeness, claim)):
                contact.tracked = max(contact.tracked, float(bool(claim.hex)))
                plot.recount(contact, claim.types, placed)
                placed.append(contact)
                self._reported[claim] = contact
                if claim.types == count_types(self._setup, contact.ships):
                    self.dossier.presumed_sunk -= set(contact.ships)
        plot.clear(submarine, empty)
        for contact in plot.of_kind(submarine):
            if contact not in placed:
                contact.believe(contact.odds * ~called)

    def _rule_out(self, searched: Searched, submarine: bool, claims: list[Claim]) -> None:
        """Water is empty if even a lone ship there had to be reported, and none was."""
        quiet = evidence.silence(self._chart, searched, submarine, 1)
        if quiet is not None:
            possible = quiet > 0
            for claim in claims:
                possible |= evidence.region(self._chart, claim)
            self.plot.reach[submarine].layers &= possible

    def _weigh_report(self, searched: Searched, submarine: bool, claims: list[Claim]) -> None:
        """Match each claim to the contact that best explains it. The rest went unreported."""
        chart = self._chart
        quiet = {
            contact: evidence.silence(chart, searched, submarine, len(contact.ships))
            for contact in self.plot.of_kind(submarine)
        }
        for number, claim in enumerate(sorted(claims, key=lambda c: (not c.types, not c.hex))):
            invented = evidence.invention(chart, searched, claim, first=not number)
            if not quiet and not invented and (child := self.plot.split(submarine)) is not None:
                quiet[child] = None
            if not quiet:
                return
            fits = {contact: self._fit(searched, claim, contact) for contact in quiet}
            odds = {c: _odds_of_report(c, fits[c], quiet[c]) for c in quiet}
            contact = max(odds, key=odds.__getitem__)
            believed = odds[contact] / (odds[contact] + invented) if invented else 1.0
            unreported = quiet.pop(contact)
            if_true = contact.odds * fits[contact]
            if_not = contact.odds if unreported is None else contact.odds * unreported
            contact.believe(
                if_true * (believed / (if_true.sum() or 1))
                + if_not * ((1 - believed) / (if_not.sum() or 1))
            )
            if claim.hex:
                contact.tracked = max(contact.tracked, believed)
        for contact, unreported in quiet.items():
            if unreported is not None:
                contact.believe(contact.odds * unreported)

    def _fit(self, searched: Searched, claim: Claim, contact: Contact) -> Field:
        fits = evidence.fit(self._chart, searched, claim, len(contact.ships))
        return fits * self._likeness(claim, contact)

    def _likeness(self, claim: Claim, contact: Contact) -> float:
        differs = claim.types and claim.types != count_types(self._setup, contact.ships)
        return OTHER_TYPES if differs else 1.0


def _odds_of_report(contact: Contact, fits: Field, quiet: Field | None) -> float:
    """How much better the claim explains this contact than its going unreported does."""
    unreported = 1.0 if quiet is None else contact.where @ quiet
    return float(contact.where @ fits / (unreported + evidence.SLIP))


beliefs = Fold(Beliefs)


def could_be(view: View, since: int, hexes: Iterable[Hex], submarine: bool) -> frozenset[Hex]:
    """Where an enemy Group that was in one of `hexes` at log index `since` can be by now."""
    chart, log = waters(view.known.setup), view.log
    reach = Reach(chart, chart.mask(hexes), submarine)
    earlier = (log[index] for index in reversed(range(min(since, len(log)))))
    squalls = next((event.squalls for event in earlier if isinstance(event, TurnBegan)), 0)
    for event in log[since:]:
        if isinstance(event, TurnBegan):
            squalls = event.squalls
            reach.begin_turn()
        elif isinstance(event, Movement) and event.seat != view.seat:
            reach.move(squalls)
    return chart.named(reach.water)

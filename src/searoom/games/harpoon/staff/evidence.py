"""What a side's log says about the enemy: where each ship may be, and what he has used up."""

from collections import Counter
from collections.abc import Callable

from searoom.engine import Event
from searoom.engine.fold import Fold
from searoom.games.harpoon import events as e
from searoom.games.harpoon.data.cards import Ship
from searoom.games.harpoon.rules import task_forces, turn
from searoom.games.harpoon.rules.eligibility import LONG_RANGE, SHORT_RANGE
from searoom.games.harpoon.rules.strikes import ASMS
from searoom.games.harpoon.rules.victory import FIT
from searoom.games.harpoon.sea import Hex
from searoom.games.harpoon.state import Declaration, Hits, Label, ShipId, Ships
from searoom.games.harpoon.view import View

FIRED = 30.0
"""How much likelier a ship is to be in a force that has fired what it carries."""
BOATS_RADIATE = 0.3
"""How much less likely a boat is to be in a force that shows its radar."""


class Evidence:
    """A weight of 0 is never a guess: the rules then say that the ship is not there."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._setup = setup = view.known.setup
        self._enemy = enemy = setup.enemy[view.seat]
        self.weights = {
            label: dict.fromkeys(setup.rosters[enemy], 1.0) for label in setup.labels[enemy]
        }
        """For each counter, the ships that it may hold. Compare one ship's weights only."""
        self.real: set[Label] = set()
        """The counters that are no dummies."""
        self.magazines = turn.start(setup).fleets[enemy].magazines
        self.downed: Counter[str] = Counter()
        self.asms: Counter[str] = Counter()
        """By type of tactical aircraft: those shot down, and the ASM loads carried."""
        self.stations: list[float] = []
        """For each turn that has ended, the chance that he was on station."""
        self.moved = 0
        """The hexes that the moving force has entered."""
        self.joined = False
        self._hexes: dict[Label, Hex] = {}
        self._hits: Hits = {}
        self._held: dict[Label, Ships] = {}
        self._mover = ""
        self._salvo: tuple[Declaration, dict[ShipId, tuple[int, int]]] | None = None
        self._raider = ""
        self._raid: tuple[e.Element, ...] = ()
        self._launched = False

    def read(self, event: Event) -> None:
        match event:
            case e.Searched():
                if event.finding == "empty":
                    self._keep(event.target, self._setup.submarines.__contains__)
            case e.Moved():
                self._move(event.label, event.hex)
            case e.ChitDrawn():
                self._mover, self.moved, self.joined = event.label, 0, False
            case e.MarkersSet() if event.label in self.weights:
                self._set_markers(event)
            case e.Flew():
                self._hexes[event.label] = event.hex
            case e.Detected():
                self._held[event.label] = event.ships
                self._show(event.label, event.ships)
            case e.ContactLost() if event.label in self._held:
                self._show(event.label, self._held.pop(event.label))
            case e.FormedUp() if event.label in self.weights:
                self._show(event.label, tuple([ship for group in event.groups for ship in group]))
            case e.Exposed() | e.ForceLost() | e.Arrived() if event.label in self.weights:
                self._show(event.label, ())
            case e.Deployed():
                self._deploy(event)
            case e.Organised():
                self._organise(event)
            case e.Joined() if event.label in self.weights:
                self._join(event)
            case e.TurnBegan() if event.turn > 1 and self._setup.station:
                self.stations.append(self._on_station())
            case e.Damaged():
                self._hits[event.ship] = event.total
            case e.Declared():
                self._salvo = None
                if event.attack.seat == self._enemy:
                    self._declare(event.attack)
            case e.Recognised() if self._salvo:
                attack, self.magazines = self._salvo
                self._spend(attack, event.ships)
            case e.CombatBegan() | e.Launched() | e.RaidStands() | e.CombatEnded():
                self._count_aircraft(event)

    def _keep(self, label: Label, fits: Callable[[ShipId], object]) -> None:
        self.weights[label] = {s: w for s, w in self.weights[label].items() if fits(s)}

    def _favour(self, label: Label, fits: Callable[[ShipId], object], factor: float) -> None:
        weights = self.weights[label]
        self.weights[label] = {s: w * factor if fits(s) else w for s, w in weights.items()}

    def _show(self, label: Label, ships: Ships) -> None:
        for weights in self.weights.values():
            for ship in ships:
                weights.pop(ship, None)
        self.weights[label] = dict.fromkeys(ships, 1.0)
        (self.real.add if ships else self.real.discard)(label)

    def _now(self, ship: ShipId) -> Ship:
        return self._setup.now(ship, self._hits)

    def _deploy(self, event: e.Deployed) -> None:
        self._hexes |= event.hexes
        if event.seat == self._enemy:
            for ship in self._setup.rosters[self._enemy]:
                berths = task_forces.berths(self._setup, self._enemy, (ship,))
                for label, weights in self.weights.items():
                    if event.hexes.get(label) not in berths:
                        del weights[ship]

    def _organise(self, event: e.Organised) -> None:
        self._hexes |= {new: self._hexes.get(old, "") for new, old in event.splits.items()}
        if event.seat != self._enemy:
            return
        for old in dict.fromkeys(event.splits.values()):
            heirs = [new for new, source in event.splits.items() if source == old]
            heirs += [old] * (old not in event.withdrawn)
            shared = {ship: weight / len(heirs) for ship, weight in self.weights[old].items()}
            self.weights |= {heir: dict(shared) for heir in heirs}
            self.real.difference_update(heirs)
        for label in event.withdrawn:
            self._show(label, ())

    def _join(self, event: e.Joined) -> None:
        self._mover, self.joined = event.label, True
        weights = self.weights[event.label]
        for part in event.absorbed:
            for ship, weight in self.weights[part].items():
                weights[ship] = weights.get(ship, 0.0) + weight
            if part in self.real:
                self.real.add(event.label)
            self._show(part, ())

    def _set_markers(self, event: e.MarkersSet) -> None:
        if not self.joined:  # A joined force keeps the higher marker, whatever it can make.
            self._keep(event.label, lambda ship: self._now(ship).speed >= event.speed)
        if event.radar:
            self._favour(event.label, self._setup.submarines.__contains__, BOATS_RADIATE)

    def _move(self, label: Label, place: Hex) -> None:
        setup = self._setup
        in_ice = self.moved and (place in setup.ice or self._hexes.get(label) in setup.ice)
        if label in self.weights and (in_ice or place in setup.shelf):
            self._keep(label, setup.submarines.__contains__)
        self._hexes[label] = place
        self.moved += 1

    def _on_station(self) -> float:
        setup, best = self._setup, 0.0
        there = [label for label in self.weights if self._hexes.get(label) in setup.station]
        for ship in setup.rosters[self._enemy] if there else ():
            if ship not in setup.submarines and setup.condition(ship, self._hits) in FIT:
                total = sum([weights.get(ship, 0.0) for weights in self.weights.values()])
                here = sum([self.weights[label].get(ship, 0.0) for label in there])
                best = max(best, here and here / total)
        return best

    def _declare(self, attack: Declaration) -> None:
        setup, label = self._setup, attack.source
        if attack.weapon == "strike":
            self._find_carrier(attack)
        if label not in self.weights:
            return
        self.real.add(label)
        match attack.weapon:
            case "torpedoes":
                armed = [ship for ship in self.weights[label] if self._now(ship).torpedo]
                if setup.submarines.issuperset(armed):
                    self._keep(label, setup.submarines.__contains__)
                self._favour(label, lambda ship: self._now(ship).torpedo in attack.dice, FIRED)
            case "guns":
                self._keep(label, lambda ship: ship not in setup.submarines)
            case "sam":
                self._favour(label, lambda ship: self._now(ship).long_sam in attack.dice, FIRED)
            case "cap":
                self._favour(label, lambda ship: self._now(ship).flights, FIRED)
            case "missiles":
                firers = self.firers(attack, tuple(self.weights[label]))
                self._favour(label, firers.__contains__, FIRED)
                self._salvo = attack, self.magazines
                self._spend(attack, firers)

    def _find_carrier(self, attack: Declaration) -> None:
        """A strike that no land base could fly, in his own move, comes from the mover."""
        setup, air = self._setup, self._setup.sides[self._enemy].air
        bases = [base for base in air if all(kind in air[base] for kind, _ in attack.aircraft)]
        if self._mover in self.weights and all(base in setup.ships for base in bases):
            self._favour(self._mover, bases.__contains__, FIRED)

    def _range(self, attack: Declaration) -> int:
        ends = [self._hexes.get(label) for label in (attack.source, attack.target)]
        return self._setup.sea.distance(ends[0], ends[1]) if ends[0] and ends[1] else LONG_RANGE

    def firers(self, attack: Declaration, among: Ships) -> Ships:
        """For each missile counter, the ship whose magazine fits it best."""
        near, left, found = self._range(attack) <= SHORT_RANGE, list(among), []
        for factors in attack.dice[: len(among)]:
            spare = {s: self.magazines[s][0] * near + self.magazines[s][1] - factors for s in left}
            found.append(min(left, key=lambda ship: (spare[ship] < 0, abs(spare[ship]))))
            left.remove(found[-1])
        return tuple(found)

    def _spend(self, attack: Declaration, firers: Ships) -> None:
        near = self._range(attack) <= SHORT_RANGE
        for ship, factors in zip(firers, attack.dice, strict=False):
            short, long = self.magazines[ship]
            used = min(short * near, factors)
            self.magazines = self.magazines | {ship: (short - used, max(0, long - factors + used))}

    def _count_aircraft(self, event: Event) -> None:
        match event:
            case e.CombatBegan():
                self._raider, self._raid = event.attacker, ()
            case e.Launched():
                self._launched = self._raider == self._enemy
            case e.RaidStands():
                self._raid = event.elements
                for flight in self._raid if self._launched else ():
                    self.asms[flight.type] += (flight.count + flight.lost) * (flight.role in ASMS)
                self._launched = False
            case e.CombatEnded():
                for flight in self._raid:
                    if (flight.role in ("cap", "dli")) != (self._raider == self._enemy):
                        self.downed[flight.type] += flight.lost


evidence = Fold(Evidence)

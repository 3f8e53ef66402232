"""Whole states that fit what one seat knows. No true state is read."""

from collections.abc import Iterator
from random import Random

from searoom.engine import Event, Seat
from searoom.engine.records import EVERYONE, Told
from searoom.games.harpoon import events as e
from searoom.games.harpoon.rules import (
    aircraft,
    contacts,
    damage,
    declaring,
    detection,
    movement,
    strikes,
    turn,
)
from searoom.games.harpoon.rules.eligibility import Opening
from searoom.games.harpoon.staff import beliefs
from searoom.games.harpoon.staff.chances import finds
from searoom.games.harpoon.staff.evidence import evidence
from searoom.games.harpoon.state import (
    Attack,
    Base,
    Declaration,
    Fleet,
    Label,
    Patrol,
    Phase,
    Report,
    ShipId,
    Ships,
    Sortie,
    State,
)
from searoom.games.harpoon.view import View

TOGETHER = 6.0
"""How much likelier a ship is to sail with each other ship than alone."""
REPAIRS = 20_000
_PRIVATE = (
    e.Formed, e.Stayed, e.JoinDeclared, e.Searched, e.Detected, e.ContactLost, e.Plotted,
    e.Identified, e.Tracked, e.Committed, e.Recognised, e.Diverted, e.OnStation,
)  # fmt: skip


def imagine(view: View, rng: Random) -> tuple[State, list[Told]]:
    """A state at the checkpoint that opened the view's order, and the events so far."""
    assert view.seat is not None
    known, setup = view.known, view.known.setup
    enemy = setup.enemy[view.seat]
    state = turn.start(setup)
    state.board, state.phase = known.board.copy(), _phase(view)
    state.fleets[view.seat] = known.fleet.copy()
    record: list[Told] = [
        (view.seat if isinstance(event, _PRIVATE) else EVERYONE, event) for event in view.log
    ]
    if known.board.turn:
        state.fleets[enemy] = fleet = _Enemy(view, enemy, rng).fleet()
        record.append((enemy, e.Formed(fleet.forces)))
        record += [(enemy, e.Detected(label, r.ships)) for label, r in fleet.reports.items()]
    return state, record


def _opening(view: View) -> Opening | None:
    assert view.order is not None
    plan, facts = view.order
    return facts[0] if plan is declaring.plan else None


def _phase(view: View) -> Phase:
    assert view.question is not None
    board = view.known.board
    if opening := _opening(view):
        return opening.stage
    if not board.mover:
        return "orders" if board.turn else "setup"
    if isinstance(view.question.about, movement.Helm):
        return "helm"
    return "declare" if board.mover in board.markers else "fly"


def _since(view: View, kind: type[Event]) -> list[Event]:
    """The events after the last one of this kind."""
    log = view.log
    last = next((n for n in reversed(range(len(log))) if isinstance(log[n], kind)), -1)
    return log[last + 1 :]


class _Enemy:
    def __init__(self, view: View, seat: Seat, rng: Random) -> None:
        self._view, self._seat, self._rng = view, seat, rng
        self._setup, self._board, self._own = view.known.setup, view.known.board, view.known.fleet
        self._evidence = evidence(view)
        self._declared = [attack for attack in self._board.declared if attack.seat == seat]
        self._fleet = Fleet()

    def fleet(self) -> Fleet:
        fleet, told = self._fleet, self._evidence
        fleet.forces, fleet.patrols = self._forces(), self._patrols()
        fleet.magazines, fleet.wings = dict(told.magazines), beliefs.wings(self._view)
        fleet.station = sum([self._rng.random() < chance for chance in told.stations])
        self._search()
        self._recall_turn()
        if self._board.mover in fleet.forces:
            self._recall_move()
        fleet.attacks = tuple(self._attacks())
        return fleet

    def _forces(self) -> dict[Label, Ships]:
        """Ships are dealt by their chances, and then moved about until no rule is broken."""
        setup, rng, odds = self._setup, self._rng, beliefs.whereabouts(self._view)
        labels = [label for label in setup.labels[self._seat] if label in self._board.markers]
        forces: dict[Label, list[ShipId]] = {label: [] for label in labels}
        where = {}
        for ship in sorted(odds, key=lambda ship: len(odds[ship])):
            kind = ship in setup.submarines
            mates = [[(s in setup.submarines) == kind for s in forces[at]] for at in odds[ship]]
            weights = [
                chance * (1 + TOGETHER * len(same) * (not kind) if all(same) else 1e-6)
                for chance, same in zip(odds[ship].values(), mates, strict=True)
            ]
            [where[ship]] = rng.choices(list(odds[ship]), weights)
            forces[where[ship]].append(ship)
        loose, faults = [ship for ship in odds if len(odds[ship]) > 1], self._faults(forces)
        for _ in range(REPAIRS if loose else 0):
            if not faults:
                break
            to = rng.choice(list(odds[ship := rng.choice(loose)]))
            tried = forces | {where[ship]: [s for s in forces[where[ship]] if s != ship]}
            tried[to] = [*tried[to], ship]
            if (now := self._faults(tried)) <= faults or rng.random() < 0.02:
                forces, faults, where[ship] = tried, now, to
        return {label: tuple([ship for ship in odds if where[ship] == label]) for label in labels}

    def _faults(self, forces: dict[Label, list[ShipId]]) -> int:
        setup = self._setup
        faults = max(0, [*forces.values()].count([]) - setup.dummies[self._seat])
        for label, ships in forces.items():
            boats = len(setup.submarines.intersection(ships))
            faults += min(boats, len(ships) - boats) + (label in self._evidence.real and not ships)
        for attack in self._declared:
            if attack.source in forces and attack.weapon in ("missiles", "torpedoes"):
                faults += max(0, len(attack.dice) - len(forces[attack.source]))
        return faults

    def _patrols(self) -> dict[Label, Patrol]:
        """Those identified come first, then those that have shown a weapon."""
        setup, board = self._setup, self._board
        units = list(aircraft.at_start(setup, self._seat)[0].values())
        self._rng.shuffle(units)
        used = {
            event.attack.source: event.attack.weapon
            for event in self._view.log
            if isinstance(event, e.Declared)
        }

        def fit(label: Label, unit: Patrol) -> tuple[bool, bool]:
            card = setup.aircraft[unit.type]
            arms = {"asw": card.asw, "missiles": card.short_asm + card.long_asm}
            return self._own.identified.get(label) == unit.type, bool(arms.get(used.get(label, "")))

        found, labels = {}, setup.patrols[self._seat]
        for label in sorted(labels, key=lambda p: (p not in self._own.identified, p not in used)):
            units.remove(unit := max(units, key=lambda unit: fit(label, unit)))
            if not aircraft.can_launch(setup, board, unit.base):
                at = board.hexes.get(label)
                unit = Patrol(
                    unit.type, aircraft.nearest_base(setup, self._seat, at)[1] if at else ""
                )
            found[label] = unit
        return {label: found[label] for label in labels}

    def _search(self) -> None:
        """His contacts: by chance where his sensors reach, and on all that he is attacking."""
        setup, board, fleet = self._setup, self._board, self._fleet
        for target, ships in self._own.forces.items():
            near = detection.near(setup, board, target)
            odds = {u: self._finds(u, target) for u in near if ships and fleet.forces.get(u) != ()}
            observers = tuple([unit for unit in odds if self._rng.random() < odds[unit]])
            if "detection" not in setup.chapters:
                observers = contacts.EVERYONE
            elif not observers and any(attack.target == target for attack in self._declared):
                observers = tuple(sorted(odds, key=odds.__getitem__)[-1:])
            if observers:
                fleet.contacts = fleet.contacts | {target: observers}
                fleet.reports = fleet.reports | {target: Report(board.turn, ships)}
                fleet.heard = fleet.heard | {target: board.turn}

    def _finds(self, unit: Label, target: Label) -> float:
        setup, board = self._setup, self._board
        distance = setup.sea.distance(board.hexes[unit], board.hexes[target])
        nature = detection.nature_of(setup, self._own.forces[target])
        if unit in setup.bases:
            return distance == 0 and nature == "surface"
        sensors, night = (
            detection.sensors(setup, board, self._fleet, unit),
            setup.is_night(board.turn),
        )
        return finds(sensors, distance, board.markers[target], nature, False, night)

    def _recall_turn(self) -> None:
        """What he has already used this turn."""
        fleet = self._fleet
        for event in _since(self._view, e.TurnBegan):
            match event:
                case e.Organised() if event.seat == self._seat:
                    for alert in event.alerts:
                        aircraft.send(fleet, alert.base, alert.type, alert.count)
                case e.ChitDrawn():
                    fleet.shots = ()
                case e.Declared(attack=attack) if attack.seat == self._seat:
                    if attack.source in fleet.patrols:
                        fleet.struck += (attack.source,)
                    elif attack.weapon in ("sam", "cap"):
                        fleet.shots += ((attack.weapon, attack.source, attack.target),)
                    elif attack.weapon == "strike":
                        for kind, count in attack.aircraft + attack.escorts:
                            aircraft.send(fleet, self._base(attack), kind, count)

    def _recall_move(self) -> None:
        board, fleet, told = self._board, self._fleet, self._evidence
        opening = _opening(self._view)
        stayed = bool(opening and opening.answers_only)
        most = damage.top_speed(self._setup, fleet.forces[board.mover], board.hits)
        fleet.spent = told.moved + stayed
        fleet.steps = max(0, min(most, board.markers[board.mover].speed) - fleet.spent)
        fleet.last_step = "stayed" if stayed else "entered" if told.moved else ""
        if not (stayed or told.moved) and any(a.weapon == "guns" for a in self._declared):
            fleet.last_step = "entered"
        in_ice = told.moved and board.hexes[board.mover] in self._setup.ice
        if told.joined or (in_ice and self._setup.is_surface(fleet.forces[board.mover])):
            fleet.steps = 0

    def _attacks(self) -> Iterator[Attack]:
        """The window's declarations, with what was recognised of each."""
        named: list[Ships] = []
        for event in _since(self._view, e.ChitDrawn):
            if isinstance(event, e.Declared) and event.attack.seat == self._seat:
                named.append(())
            elif isinstance(event, e.Recognised):
                named[-1] = event.ships
        for attack, ships in zip(self._declared, named[-len(self._declared) :], strict=False):
            if attack.weapon == "strike":
                yield self._strike(attack, ships[0] if ships else self._base(attack))
            else:
                yield self._attack(attack, ships)

    def _attack(self, attack: Declaration, firers: Ships) -> Attack:
        setup, board = self._setup, self._board
        weapon, source, target, dice = attack.weapon, attack.source, attack.target, attack.dice
        ships = self._fleet.forces.get(source, (source,))
        match weapon:
            case "missiles":
                if source in self._fleet.forces:
                    ships = firers or self._evidence.firers(attack, ships)
                end = board.hexes[target]
                path = setup.sea.sky.leg(board.hexes[source], end) or (end,)
                return Attack(weapon, source, target, ships, dice, dice, path=path)
            case "torpedoes":
                armed = sorted(ships, key=lambda s: setup.now(s, board.hits).torpedo not in dice)
                return Attack(weapon, source, target, firers or tuple(armed[: len(dice)]), dice)
            case "asw":
                boat = self._rng.choice(self._own.forces[target])
                return Attack(weapon, source, target, firers or ships[:1], dice, boat=boat)
        flights = tuple([kind for kind, count in attack.aircraft for _ in range(count)])
        return Attack(weapon, source, target, flights, dice)

    def _base(self, strike: Declaration) -> Base:
        """The nearest that has these types. A detected carrier would have been recognised."""
        setup, board, fleet = self._setup, self._board, self._fleet

        def doubt(base: Base) -> tuple[int, bool, int]:
            kinds = [wing.type for wing in fleet.wings if wing.base == base]
            unit = aircraft.unit_of(fleet, base)
            ends = board.hexes.get(unit), board.hexes.get(strike.target)
            return (
                unit in self._own.contacts or not aircraft.can_launch(setup, board, base),
                any(kind not in kinds for kind, _ in strike.aircraft + strike.escorts),
                setup.sea.distance(ends[0], ends[1]) if ends[0] and ends[1] else 0,
            )

        return min(
            [*aircraft.land_bases(setup, self._seat), *setup.carriers[self._seat]], key=doubt
        )

    def _strike(self, strike: Declaration, base: Base) -> Attack:
        """Each flight carries the weapon that reaches farthest."""
        setup, board, sorties = self._setup, self._board, []
        for flights, escorting in (strike.aircraft, False), (strike.escorts, True):
            for kind, count in flights:
                card = setup.aircraft[kind]
                loads = [load for load in strikes.REACH if strikes.factors(card, load)]
                sorties += [
                    Sortie(kind, min(card.flight, left), "escort" if escorting else loads[0])
                    for left in range(count, 0, -card.flight)
                ]
        start, end = strikes.origin(board, self._fleet, base), board.hexes[strike.target]
        launch = next(iter(strikes.launch_hexes(setup, start, end, tuple(sorties))), end)
        path, onward = setup.sea.sky.leg(start, launch), setup.sea.sky.leg(launch, end)
        return Attack(
            "strike",
            base,
            strike.target,
            sorties=(*sorties,),
            path=path,
            launch=launch,
            onward=onward,
        )

"""Who may attack whom in a window, and with what. All of it is worked out from one side's view."""

from collections.abc import Iterator
from typing import Literal

from searoom.engine import Record, Seat
from searoom.games.harpoon.rules import air_search, aircraft, contacts, patrols, strikes
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Attack, Base, Board, Fleet, Label, ShipId, Ships, Weapon

type Choice = tuple[Weapon, Label | Base, Label]
"""A weapon, the unit or base that uses it, and its target."""

SHORT_RANGE, LONG_RANGE = 1, 3


class Opening(Record, frozen=True):
    """A side's turn to declare."""

    stage: Literal["engage", "react", "counterattack"]
    involved: tuple[Label, ...] = ()
    """Its units that a detected mover attacked; or for the mover, its detected attackers."""
    answers_only: bool = False
    """After a step in place, the waiting side may only counterattack."""
    torpedoes: tuple[tuple[ShipId, Label], ...] = ()
    """Detected boats that are attacking its forces. Such a force replies later instead."""


class Eligibility:
    def __init__(
        self, setup: Setup, board: Board, fleet: Fleet, seat: Seat, opening: Opening
    ) -> None:
        self.setup, self.board, self.fleet, self.seat, self.opening = (
            setup,
            board,
            fleet,
            seat,
            opening,
        )

    def choices(self) -> list[Choice]:
        found: list[Choice] = []
        for source, target in self._pairs():
            if target in self.board.markers:
                found += self._at_force(source, target)
            else:
                found += self._at_patrol(source, target)
        if self.fleet.contacts:
            found += self._from_land()
            found += self._joining_asw()
        return list(dict.fromkeys(found))

    def _pairs(self) -> list[tuple[Label, Label]]:
        """Each unit that may attack, with each enemy that it may attack."""
        setup, board, fleet, opening = self.setup, self.board, self.fleet, self.opening
        mover = board.mover
        if opening.stage == "counterattack":
            return [(mover, target) for target in opening.involved]
        if opening.stage == "engage":
            flying = [p for p in setup.patrols[setup.enemy[self.seat]] if p in board.hexes]
            return [(mover, target) for target in (*fleet.contacts, *flying)]
        if opening.answers_only:
            return [(unit, mover) for unit in opening.involved]
        if mover in board.markers and mover not in fleet.contacts:
            return []
        around = setup.sea.around(board.hexes[mover])
        return [
            (unit, mover)
            for unit, place in board.hexes.items()
            if setup.owner[unit] == self.seat and (place in around or unit in opening.involved)
            if mover not in board.markers
            or unit in opening.involved
            or contacts.holds(fleet, unit, mover)
        ]

    def distance(self, source: Label, target: Label) -> int:
        return self.setup.sea.distance(self.board.hexes[source], self.board.hexes[target])

    def _declared(self, *choice: str) -> bool:
        return any(
            (a.weapon, a.source, a.target)[: len(choice)] == choice for a in self.fleet.attacks
        )

    def _at_patrol(self, source: Label, patrol: Label) -> Iterator[Choice]:
        if watcher := air_search.picket(self.setup, self.board, self.fleet, source):
            for weapon in ("sam", "cap"):
                if (weapon, source, patrol) not in self.fleet.shots and patrols.shot(
                    watcher, weapon, patrol, self.distance(source, patrol)
                ):
                    yield weapon, source, patrol

    def _at_force(self, source: Label, target: Label) -> Iterator[Choice]:
        setup, fleet = self.setup, self.fleet
        if not setup.is_surface(self._ships(target)):
            if self.asw(source, target):
                yield "asw", source, target
            return
        if self.missiles(source, target):
            yield "missiles", source, target
        if self.boats(source, target):
            yield "torpedoes", source, target
        ships = fleet.forces.get(source, ())
        for carrier in setup.carriers[self.seat]:
            if carrier in ships:
                yield from self._strike(carrier, target)
        stepped = source == self.board.mover and fleet.last_step and "guns" in setup.chapters
        if stepped and setup.is_surface(ships) and not self.distance(source, target):
            armed = any(setup.now(ship, self.board.hits).gun for ship in ships)
            if armed and not self._declared("guns"):
                yield "guns", source, target

    def _ships(self, target: Label) -> Ships:
        return contacts.shown(self.setup, self.fleet, target, self.board.hits)

    def _strike(self, base: Base, target: Label) -> Iterator[Choice]:
        setup, board = self.setup, self.board
        if aircraft.can_launch(setup, board, base) and strikes.additions(
            setup, board, self.fleet, base, target, ()
        ):
            yield "strike", base, target

    def _from_land(self) -> Iterator[Choice]:
        """At a force that the mover has a contact on, or at a mover that has just been found."""
        fleet, mover, opening = self.fleet, self.board.mover, self.opening
        if not fleet.wings:
            return
        if opening.stage == "react":
            targets = [mover] * (fleet.fresh and mover in fleet.contacts)
        else:
            allowed = fleet.contacts if opening.stage == "engage" else opening.involved
            targets = [target for target in allowed if contacts.holds(fleet, mover, target)]
        for target in targets:
            if self.setup.is_surface(self._ships(target)):
                for base in aircraft.land_bases(self.setup, self.seat):
                    yield from self._strike(base, target)

    def _joining_asw(self) -> Iterator[Choice]:
        """Any patrol in the hex may add its attack to another on a boat, or to a reply."""
        targets = [attack.target for attack in self.fleet.attacks if attack.weapon == "asw"]
        if self.opening.torpedoes:
            targets += [
                d.source
                for d in self.board.declared
                if d.weapon == "torpedoes" and d.source in self.fleet.contacts
            ]
        for target in targets:
            for patrol in self.fleet.patrols:
                if patrol in self.board.hexes and self.asw(patrol, target):
                    yield "asw", patrol, target

    def missiles(self, source: Label, target: Label) -> dict[str, tuple[int, int]]:
        """Each firer's short and long factors that are in range."""
        setup, fleet, distance = self.setup, self.fleet, self.distance(source, target)
        held: dict[str, tuple[int, int]] = {}
        if distance > LONG_RANGE:
            return held
        if source in fleet.patrols and source not in fleet.struck:
            card = setup.aircraft[fleet.patrols[source].type]
            held[source] = card.short_asm, card.long_asm
        elif self.board.hexes[source] not in setup.shelf:
            for ship in fleet.forces.get(source, ()):
                (short, long), now = fleet.magazines[ship], setup.now(ship, self.board.hits)
                held[ship] = min(short, now.short_ssm), min(long, now.long_ssm)
        held = {
            firer: (short * (distance <= SHORT_RANGE), long)
            for firer, (short, long) in held.items()
        }
        return {firer: factors for firer, factors in held.items() if any(factors)}

    def boats(self, source: Label, target: Label) -> Ships:
        """Those that could fire torpedoes."""
        if self.distance(source, target):
            return ()
        fired = self._firers("torpedoes")
        ships = self.fleet.forces.get(source, ())
        return tuple(
            [s for s in ships if self.setup.now(s, self.board.hits).torpedo and s not in fired]
        )

    def _firers(self, weapon: Weapon) -> list[str]:
        return [firer for a in self.fleet.attacks if a.weapon == weapon for firer in a.firers]

    def asw(self, source: Label, target: Label) -> list[tuple[str, ShipId]]:
        """Each attacker with each boat that it could pick."""
        fleet, boats = self.fleet, self._ships(target)
        if self.distance(source, target):
            return []
        if source in fleet.patrols:
            return [
                (source, boat)
                for boat in boats
                if source not in fleet.struck and self.asw_dice(source)
            ]
        used = self._firers("asw")
        taken = engaged_boats(fleet.attacks, fleet) + [
            boat for boat, at in self.opening.torpedoes if at == source
        ]
        ships = [s for s in fleet.forces.get(source, ()) if s not in used and self.asw_dice(s)]
        return [(ship, boat) for ship in ships for boat in boats if boat not in taken]

    def asw_dice(self, firer: str) -> int:
        if firer in self.fleet.patrols:
            return self.setup.aircraft[self.fleet.patrols[firer].type].asw
        return self.setup.now(firer, self.board.hits).asw


def engaged_boats(attacks: tuple[Attack, ...], fleet: Fleet) -> list[ShipId]:
    """Those that already have their one ship or submarine attacking them."""
    return [a.boat for a in attacks if a.weapon == "asw" and a.source not in fleet.patrols]

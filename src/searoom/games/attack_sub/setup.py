"""A scenario made ready for play: the cards by id, and each ship's printed values and side."""

from typing import Any, get_args

from searoom.engine import BadInput, Seat
from searoom.games.attack_sub.data.cards import CardType, parse_ship
from searoom.games.attack_sub.data.load import GAME, TRANSPORT, Data
from searoom.games.attack_sub.data.scenario import Escape, Getaway, Sink, Tally, Withdrawal
from searoom.games.attack_sub.state import FORCE, Observer, ShipId, Unit
from searoom.packs import opponents, require

_RESERVED = (FORCE, "done")
"""Options that stand beside the names of ships."""


def helicopter_name(parent: ShipId, number: int) -> Unit:
    return f"{parent}'s helicopter{f' {number}' * (number > 1)}"


class Setup:
    """The immutable facts of one game. Both sides know all of them."""

    def __init__(self, data: Data) -> None:
        self.data = data
        self.scenario = scenario = data.scenario
        self.scenario_id = f"{GAME}/{data.number}"
        self.sides = {side.seat: side for side in scenario.sides}
        self.seats: tuple[Seat, ...] = tuple(self.sides)
        self.enemy = opponents(self.seats, self.scenario_id)
        self.cards = {card.id: card for card in data.deck}
        faces = {card.name: card for card in data.deck}.values()
        self.faces = {
            kind: [c for c in faces if c.type == kind] for kind in get_args(CardType.__value__)
        }
        """One card of each name, by type."""
        self.rosters = {
            side.seat: (
                *side.ships,
                *(f"{TRANSPORT} {n + 1}" for n in range(side.transports)),
                *side.reinforcements,
            )
            for side in scenario.sides
        }
        self.owner = {ship: seat for seat, roster in self.rosters.items() for ship in roster}
        """Of every ship, every helicopter there could be, and the Force."""
        self.ships = {
            ship: parse_ship(ship, data.ships.get(ship) or data.ships[TRANSPORT])
            for ship in self.owner
        }
        self.warships = {
            seat: tuple(ship for ship in roster if not self.ships[ship].transport)
            for seat, roster in self.rosters.items()
        }
        self.surface_ships = tuple(name for name, card in self.ships.items() if not card.submarine)
        self.escorts = tuple(ship for ship in self.surface_ships if not self.ships[ship].transport)
        """The Force's warships."""
        self.force_seat = next((self.owner[ship] for ship in self.surface_ships), None)
        self.observer: dict[str, Observer] = {s: s for s in self.ships}
        if self.force_seat:
            capacities = {s: max(n or 0 for n in self.ships[s].helicopters) for s in self.escorts}
            flown = [
                helicopter_name(s, n + 1) for s, most in capacities.items() for n in range(most)
            ]
            self.owner |= dict.fromkeys([FORCE, *flown], self.force_seat)
            self.observer |= dict.fromkeys([FORCE, *flown, *self.surface_ships], FORCE)
        self._terms = {
            (type(t), getattr(t, "seat", s)): t for t in scenario.victory for s in self.seats
        }
        self._check()

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.data,)

    def term[Term: (Withdrawal, Sink, Tally, Escape, Getaway)](
        self, kind: type[Term], seat: Seat
    ) -> Term | None:
        """A side's victory term of this kind."""
        return self._terms.get((kind, seat))  # type: ignore[return-value]

    def _check(self) -> None:
        where, terms = self.scenario_id, self.scenario.victory
        listed = [ship for roster in self.rosters.values() for ship in roster]
        for ship in listed:
            if listed.count(ship) > 1:
                raise BadInput(f"{where}: {ship} is listed twice.")
            if ship in _RESERVED:
                raise BadInput(f"{where}: a ship cannot be called {ship!r}.")
        if any(self.owner[ship] != self.force_seat for ship in self.surface_ships):
            raise BadInput(f"{where}: only one side may have surface ships (1.3).")
        seats = [getattr(term, "seat", None) for term in terms] + [self.scenario.time_limit]
        require("seat", [seat for seat in seats if seat is not None], self.seats, where)
        for term in terms:
            if not isinstance(term, Withdrawal) and self._terms[type(term), term.seat] is not term:
                rule = type(term).__name__.lower()
                raise BadInput(f"{where}: {term.seat} has more than one {rule!r} term.")
            if isinstance(term, Sink) and term.count > len(set(term.ships)):
                raise BadInput(f"{where}: a 'sink' term's count is more than the ships it names.")
            if isinstance(term, Sink | Tally):
                named = term.ships if isinstance(term, Sink) else term.worth
                require("enemy ship", named, self.rosters[self.enemy[term.seat]], where)
            elif isinstance(term, Getaway):
                require("own ship", [term.ship], self.warships[term.seat], where)
            elif isinstance(term, Escape):
                movers = dict.fromkeys(self.observer[ship] for ship in self.warships[term.seat])
                require("mover", [term.mover], movers, where)

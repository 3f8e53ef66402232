"""One side's reading of the table: what each marker and shot is worth, in shares of a win."""

from collections.abc import Iterable
from functools import cached_property
from itertools import combinations
from typing import get_args

from searoom.games.attack_sub.data.cards import Hit
from searoom.games.attack_sub.events import Purpose
from searoom.games.attack_sub.rules import attacks, reactions, ships
from searoom.games.attack_sub.staff import counting, mission
from searoom.games.attack_sub.state import BEST_CONTACT, NO_CONTACT, CardId, Observer, ShipId, Unit
from searoom.games.attack_sub.view import View

_PROMISE = {-1: 0.0, 0: 0.12, 1: 0.25, 2: 0.41, 3: 0.55, 4: 0.64}
"""The share of a ship's worth that each contact level puts at stake, before the attack value."""
_CAUTION = 1.1
"""How much the enemy's markers weigh against the side's own."""
_SIDELINE = 0.4
"""The weight of an observer's markers other than its most promising: lock-ons are scarce."""
_SHOT_IN_HAND = 0.45
"""The share of a shot's worth that is credited for reaching the contact that allows it."""
_GIVEAWAY = 0.45
"""The share of a passive sonar answer that is a loss: the enemy spends a card on it too."""
_DAMAGE = 0.35
"""A damaging hit, as a share of a sinking."""
_FLIGHT = 0.12
"""The share of an exit's worth that each box of contact on the ship takes away."""
_FIRST_CONTACT = 0.1
_MOST_LOCK_ONS = 5


class Outlook:
    """It holds for one position."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.known = known = view.known
        self.setup, self.board, self.seat = known.setup, known.board, view.seat
        self.enemy = known.setup.enemy[view.seat]
        self.hand = [known.setup.cards[card] for card in known.hand]
        self.count = counting.count(view)
        self.own = mission.worths(self.setup, self.board, self.seat)
        self.hostile = mission.worths(self.setup, self.board, self.enemy)
        self.worth = self.own | self.hostile
        self.exits = {ship: mission.exit_worth(self.setup, self.board, ship) for ship in self.worth}
        self._chances: dict[tuple[Purpose, int], float] = {}
        self._harm: dict[ShipId, float] = {}
        self._rows: dict[Observer, dict[ShipId, dict[int, float]]] = {}

    def chance(self, purpose: Purpose, needs: int) -> float:
        if (purpose, needs) not in self._chances:
            self._chances[purpose, needs] = self.count.chance(purpose, needs)
        return self._chances[purpose, needs]

    def enemy_holds(self, *kinds: str) -> float:
        """The chance that he has a card of one of these types."""
        cards = self.known.hand_sizes[self.setup.seats.index(self.enemy)]
        return 1 - (1 - self.count.share(*kinds)) ** cards

    def harm(self, ship: ShipId) -> float:
        """What a hit on it is worth."""
        if ship not in self._harm:
            card, now = self.setup.ships[ship], self.board.ships[ship]
            shares: dict[Hit, float] = {}
            for result in get_args(Hit.__value__):
                after = attacks.after_hit(card, now, result)
                shares[result] = 1 if after is None else _DAMAGE * (after != now)
            hits = self.count.hits
            mean = sum([shares[result] * n for result, n in hits.items()]) / hits.total()
            self._harm[ship] = mean * self.worth[ship]
        return self._harm[ship]

    @cached_property
    def salvos(self) -> list[tuple[int, int, tuple[CardId, ...]]]:
        """Each set of lock-ons in hand that can be fired together: its contact, fire and cards."""
        lock_ons = [card for card in self.hand if card.type == "WL"][:_MOST_LOCK_ONS]
        found = []
        for size in range(1, len(lock_ons) + 1):
            for cards in combinations(lock_ons, size):
                if (needed := sum([card.contact or 1 for card in cards])) <= BEST_CONTACT:
                    fire = sum([card.modifier for card in cards])
                    found.append((needed, fire, tuple([card.id for card in cards])))
        return found

    def gain(self, observer: Observer, ship: ShipId, boxes: int) -> float:
        """What it is worth to this side that a marker moves."""
        if observer not in self._rows:
            self._rows[observer] = self._row(observer)
        stakes, level = self._rows[observer][ship], self.board.contacts[observer][ship]
        return stakes[max(NO_CONTACT, min(BEST_CONTACT, level + boxes))] - stakes[level]

    def gain_on(self, ship: ShipId, boxes: int) -> float:
        """The same, for every marker on a ship."""
        rows = self.board.contacts
        return sum(
            [self.gain(observer, ship, boxes) for observer in rows if ship in rows[observer]]
        )

    def giveaway(self, unit: Unit) -> float:
        """What a ping or an attack can be expected to cost in passive sonar answers."""
        if unit not in self.board.ships:
            return 0
        rows = self.board.contacts
        losses = [-self.gain(observer, unit, 1) for observer in rows if unit in rows[observer]]
        return max(losses, default=0) * self._enemy_listens * _GIVEAWAY

    @cached_property
    def _enemy_listens(self) -> float:
        return self.enemy_holds(*reactions.SONARS)

    def _row(self, observer: Observer) -> dict[ShipId, dict[int, float]]:
        setup, board = self.setup, self.board
        seat, held = setup.owner[observer], board.contacts[observer]
        units = [u for u in ships.units(setup, board, seat) if setup.observer[u] == observer]
        focus = max(
            held, key=lambda ship: self.worth[ship] * _PROMISE[min(held[ship] + 2, BEST_CONTACT)]
        )
        eager = mission.must_make_contact(setup, board, observer)
        sign = 1 if seat == self.seat else -_CAUTION
        attack = self._best_attack(units, focus)
        row = {}
        for ship in held:
            weight = self.worth[ship] * (0.3 if attack is None else 0.7 + 0.15 * attack)
            focused = sign * (1 if ship == focus else _SIDELINE)
            stakes = {level: focused * weight * promise for level, promise in _PROMISE.items()}
            if seat == self.seat and attack is not None:
                for level, shot in self._shots(ship, attack):
                    stakes[level] += focused * _SHOT_IN_HAND * shot
            if eager or self.exits[ship]:
                for level in stakes:
                    stakes[level] += sign * _FLIGHT * self.exits[ship] * (level - NO_CONTACT)
                    stakes[level] += sign * _FIRST_CONTACT * eager * min(level, 1)
            row[ship] = stakes
        return row

    def _best_attack(self, units: Iterable[Unit], target: ShipId) -> int | None:
        values = [ships.attack_value(self.setup, self.board, unit, target) for unit in units]
        return max([value for value in values if value is not None], default=None)

    def _shots(self, ship: ShipId, attack: int) -> Iterable[tuple[int, float]]:
        """The worth of the best shot in hand at each contact level that allows one."""
        needs = ships.defence(self.setup, self.board, ship) - attack
        for level, fire in self._fire.items():
            yield level, self.chance("attack", needs - fire) * self.harm(ship)

    @cached_property
    def _fire(self) -> dict[int, int]:
        best: dict[int, int] = {}
        for needed, fire, _ in self.salvos:
            for level in range(needed, BEST_CONTACT + 1):
                best[level] = max(fire, best.get(level, 0))
        return best

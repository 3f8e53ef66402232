"""A turn's plan: which unit gets which card, in what order, or whether to discard instead."""

from collections import Counter
from collections.abc import Iterator

from searoom.games.attack_sub.events import Acted
from searoom.games.attack_sub.rules import actions, contact, reduction
from searoom.games.attack_sub.staff import plays
from searoom.games.attack_sub.staff.hand import Hand
from searoom.games.attack_sub.staff.outlook import Outlook
from searoom.games.attack_sub.staff.plays import Play
from searoom.games.attack_sub.state import FORCE, CardId, ShipId, Unit
from searoom.games.attack_sub.view import View

_SEQUENCE = (
    "exit",
    "run",
    "reinforce",
    "damage_control",
    "repair",
    "listen",
    "ping",
    "close",
    "attack",
    "open",
    "reduce",
    "launch",
)
"""Mend, find and close before firing, and hide afterwards."""
_FRESH_HAND = 0.85
"""How much the gain from a discard weighs against that from a turn's plays."""
_HUNTED = 3
"""The contact on a boat that keeps it playing dead."""


class Plan:
    """What to do in one position. After each play the rest of the turn is planned afresh."""

    def __init__(self, view: View, patience: float) -> None:
        """Above 1, `patience` favours a fresh hand over a turn of weak plays."""
        self._outlook = Outlook(view)
        self._choices = actions.Choices(view.known)
        self._hand = Hand(self._outlook)
        self._patience = patience
        self._legal = self._choices.playable(view.known.hand) | self._choices.cardless()

    def discards(self) -> tuple[CardId, ...]:
        return self._hand.discards()

    def next_action(self) -> Acted | None:
        """`None` to end the turn."""
        for boat in self._legal.get(actions.WAKE, ()):
            return Acted(self._outlook.seat, "lie_still" if self._hides(boat) else "wake", boat)
        options = [
            option
            for play, units in self._legal.items()
            for unit in units
            for option in self._options(play, unit)
            if option.gain > 0
        ]
        options.sort(key=lambda option: -option.gain)
        gain, chosen = self._share_out(options)
        if any(action.unit == FORCE for action in chosen):  # That takes every unit's action.
            apart = self._share_out([each for each in options if each.action.unit != FORCE])
            gain, chosen = max((gain, chosen), apart, key=lambda turn: turn[0])
        may_discard = not self._outlook.board.acted
        if may_discard and gain < self._hand.renewal() * _FRESH_HAND * self._patience:
            return None
        return min(chosen, key=lambda action: _SEQUENCE.index(action.deed), default=None)

    def best_use(self, play: CardId | str, unit: Unit | None) -> Acted | None:
        """The best way to go on with a play that is already begun."""
        units = [unit] if unit else self._legal[play]
        options = [option for each in units for option in self._options(play, each)]
        return max(options, key=lambda option: option.gain).action if options else None

    def _options(self, play: CardId | str, unit: Unit) -> Iterator[Play]:
        """With the cost of the cards taken off."""
        cost = self._hand.cost
        for gain, action in plays.weigh(self._outlook, self._choices, play, unit):
            yield Play(gain - sum([cost[card] for card in action.cards]), action)

    def _share_out(self, options: list[Play]) -> tuple[float, list[Acted]]:
        """The best plays first, while cards, actions and Battle Stations last."""
        setup, board = self._outlook.setup, self._outlook.board
        busy = Counter({unit: len(done) for unit, done in board.acted.items()})
        stations = list(self._choices.stations)
        used: set[CardId] = set()
        kinds: set[tuple[Unit, str]] = set()
        total, chosen = 0.0, []
        for gain, action in options:
            if not used.isdisjoint(action.cards):
                continue
            units, kind = actions.actors(setup, board, action), actions.kind_of(setup, action)
            again = [unit for unit in units if busy[unit]]
            if len(again) > len(stations) or any(
                busy[unit] > 1 or (unit, kind) in kinds or unit in board.waiting for unit in again
            ):
                continue
            gain -= sum([self._hand.cost[card] for card in stations[: len(again)]])
            if gain > 0:
                del stations[: len(again)]
                used.update(action.cards)
                busy.update(units)
                kinds.update([(unit, kind) for unit in units])
                total += gain
                chosen.append(action)
        return total, chosen

    def _hides(self, boat: ShipId) -> bool:
        """It stays dead only while it is hunted, has no shot, and others carry on the fight."""
        outlook = self._outlook
        board = outlook.board
        reach = max(board.contacts[boat].values())
        return (
            contact.best_on(board, boat) >= _HUNTED
            and outlook.chance("lie_still", reduction.LIE_STILL_NEEDS) > 0
            and not any(needed <= reach for needed, _, _ in outlook.salvos)
            and bool(self._choices.ready)
        )

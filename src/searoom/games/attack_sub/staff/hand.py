"""What each card is worth keeping for a later turn, against a fresh one in its place."""

from collections import defaultdict

from searoom.games.attack_sub.data.cards import Card
from searoom.games.attack_sub.data.scenario import Escape
from searoom.games.attack_sub.rules import contact, helicopters, searching, ships, victory
from searoom.games.attack_sub.staff.outlook import Outlook
from searoom.games.attack_sub.state import NO_ATTACK, NO_CONTACT, CardId

_SONAR = 0.045
_LOCK_ON = 0.055
_OUT_OF_REACH = 0.55
"""What is left of a lock-on's worth for each box of contact that it lacks."""
_EVASION = 0.03
_CONCEALMENT = 0.025
_RANGE = 0.04
_REINFORCEMENT = 0.12
_FLIGHT = 0.2
_LAST_CARDS = 25
"""With so few in the first deck, both sides save range cards for an escape."""
_STATIONS = 0.03
_UPKEEP = 0.05
_SPARE = 0.6
"""What is left of a card's worth for each better one like it in the hand."""


def _together(worths: list[float], in_use: int) -> list[float]:
    """Like cards, the best first, of which only so many can be used in one turn."""
    return [worth * _SPARE ** max(0, place + 1 - in_use) for place, worth in enumerate(worths)]


class Hand:
    """One side's cards in one position."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        setup, board = outlook.setup, outlook.board
        self._prize = max(outlook.hostile.values())
        self._best_contact = max(contact.best_on(board, ship) for ship in outlook.hostile)
        self._warships = [ship for ship in outlook.own if not setup.ships[ship].transport]
        exposure = {
            ship: outlook.own[ship] * (contact.best_on(board, ship) - NO_CONTACT) / 3
            for ship in self._warships
        }
        boats = [exposure[ship] for ship in exposure if setup.ships[ship].submarine]
        self._exposure = {False: max(exposure.values(), default=0), True: max(boats, default=0)}
        """Of the ship most at risk, by whether it must be a submarine."""
        self._searchers = sum(
            ships.sensor_value(setup, board, unit) is not None
            for unit in ships.units(setup, board, outlook.seat)
        )
        self._by_type = self._plain_worths()

        faces = outlook.count.faces
        fresh = sum([self._worth(setup.cards[face]) * n for face, n in faces.items() if n])
        fresh /= len(outlook.count.unseen)
        self.cost: dict[CardId, float] = {}
        """What playing a card gives up, less a fresh one in its place."""
        self._surplus: dict[CardId, float] = {}
        """What a card adds to the better ones like it, less a fresh one in its place."""
        families: dict[str, list[Card]] = defaultdict(list)
        for card in sorted(outlook.hand, key=self._worth, reverse=True):
            families["sonar" if card.type in searching.MODES else card.type].append(card)
        for family, cards in families.items():
            in_use = self._searchers if family == "sonar" else 1
            worths = [self._worth(card) for card in cards]
            whole = _together(worths, in_use)
            for place, card in enumerate(cards):
                without = _together(worths[:place] + worths[place + 1 :], in_use)
                self.cost[card.id] = sum(whole) - sum(without) - fresh
                self._surplus[card.id] = whole[place] - fresh

    def discards(self) -> tuple[CardId, ...]:
        """Every card worse than a fresh one, and at least one. The least telling lies on top."""
        ranked = sorted(self._surplus, key=self._surplus.__getitem__)
        return tuple([card for card in ranked if self._surplus[card] < 0] or ranked[:1])

    def renewal(self) -> float:
        """What that discard would gain."""
        return -sum([self._surplus[card] for card in self.discards()])

    def _worth(self, card: Card) -> float:
        if card.type == "WL":
            lacking = max(0, (card.contact or 1) - self._best_contact)
            return _LOCK_ON * self._prize * (0.6 + 0.2 * card.modifier) * _OUT_OF_REACH**lacking
        if card.type == "EA":
            return _EVASION * -card.modifier * self._exposure[card.sub_only]
        if card.type == "CR":
            return _CONCEALMENT * (1 - card.modifier) * self._exposure[card.sub_only]
        return self._by_type[card.type]

    def _plain_worths(self) -> dict[str, float]:
        """For the types whose cards are all alike."""
        setup, board = self._outlook.setup, self._outlook.board
        fleet = [board.ships[ship] for ship in self._warships]
        sonar = _SONAR * self._prize * bool(self._searchers) * (1 - max(0, self._best_contact) / 6)
        decks = any(helicopters.may_launch(setup, board, ship) for ship in self._warships)
        return {
            "AS": sonar,
            "PS": sonar,
            "APS": 1.15 * sonar,
            "COR": self._range_worth(),
            "BS": _STATIONS * self._prize,
            "DC": _UPKEEP * any(ship.sensor_hits + ship.attack_hits for ship in fleet),
            "T": _UPKEEP * any(ship.sensor_fault + ship.attack_fault for ship in fleet),
            "HE": _UPKEEP * decks,
        }

    def _range_worth(self) -> float:
        outlook = self._outlook
        setup, board = outlook.setup, outlook.board
        worth = _RANGE * self._prize * (1 if self._best_contact >= NO_ATTACK else 0.6)
        if any(setup.owner[ship] == outlook.seat for ship in board.waiting):
            worth = max(worth, _REINFORCEMENT / len(outlook.own))
        chase = setup.term(Escape, outlook.enemy)
        race = setup.term(Escape, outlook.seat) or (chase and not chase.even_if_cancelled)
        near = board.deck >= victory.FIRST_DECK_TO_FLEE or outlook.known.pile < _LAST_CARDS
        urge = 1 if race and near else max(outlook.exits[ship] for ship in outlook.own)
        return max(worth, _FLIGHT * urge)

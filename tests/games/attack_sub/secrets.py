"""What a side keeps to itself in Attack Sub, and the events by which the rules disclose it."""

from searoom.games.attack_sub import events as e
from tests.conformance.twins import Secret

RED = ("PS", "APS", "CR", "EA", "COR")
IDLE = ("DC", "T", "HE")


class CardSecret(Secret):
    """Where two cards lie. Its `change` takes the owner's view in place of the set-up."""

    def alter(self, game, state, owner, rng):
        return self.change(game.view(owner), state, owner, rng)

    def is_disclosed_by(self, one, other):
        return super().is_disclosed_by(one, other) and _cards_shown(one) != _cards_shown(other)


def _cards_shown(event):
    """Twins give the same answers, so the only plays that can differ are of Battle Stations."""
    if isinstance(event, e.Acted):
        return event.stations
    if isinstance(event, e.Reacted):
        return event.plays
    return event.cards if isinstance(event, e.Dealt) else event.card


def _this_deck(view, kind):
    """Cards told to the owner since the reshuffle, but not a refill that may have straddled it."""
    cards, straddles = [], False
    for event in view.log:
        if isinstance(event, e.Reshuffled):
            cards, straddles = [], kind is e.Dealt
        elif isinstance(event, kind):
            cards, straddles = cards + list(event.cards) * (not straddles), False
    return cards


def _swap(one, other):
    """Each of the two gives the cards that might be chosen. They trade places."""

    def change(view, state, owner, rng):
        fresh = _this_deck(view, e.Dealt)
        places = {
            "hand": [card for card in view.known.hand if card in fresh],
            "covered": [card for card in _this_deck(view, e.Covered) if card in fresh],
            "pile": state.pile,
        }
        firsts, seconds = (
            [card for card in places[place] if not types or view.setup.cards[card].type in types]
            for place, *types in (one, other)
        )
        pairs = [(a, b) for a in firsts for b in seconds if a != b]
        if not pairs:
            return False
        a, b = rng.choice(pairs)
        traded = {a: b, b: a}
        hand, state.pile, state.discards = (
            [traded.get(card, card) for card in cards]
            for cards in (state.hands[owner], state.pile, state.discards)
        )
        state.hands[owner] = tuple(sorted(hand))
        return None

    return change


DRAWS = (e.Drew, e.WasHit, e.Dealt)
STATIONS = (*DRAWS, e.Acted, e.Reacted)
NOT_STATIONS = (*RED, *IDLE, "AS", "WL")

SECRETS = [
    CardSecret("a red card for an idle one", _swap(("hand", *RED), ("pile", *IDLE)), DRAWS),
    CardSecret("a black card for a red one", _swap(("hand", *IDLE, "AS"), ("pile", *RED)), DRAWS),
    CardSecret("a lock-on for another card", _swap(("hand", "WL"), ("pile", *NOT_STATIONS)), DRAWS),
    CardSecret("Battle Stations", _swap(("hand",), ("pile", "BS")), STATIONS),
    CardSecret("a covered discard", _swap(("covered",), ("pile",)), DRAWS),
    CardSecret(
        "which card was covered and which kept",
        _swap(("covered", *NOT_STATIONS), ("hand", *NOT_STATIONS)),
        DRAWS,
    ),
    CardSecret("the order of the pile", _swap(("pile", *NOT_STATIONS), ("pile", *IDLE)), DRAWS),
]

"""The twins test must fail when a hidden card is let out, by each route that there is."""

import dataclasses

import pytest
from msgspec.structs import replace

from searoom.games.attack_sub import events
from searoom.games.attack_sub.rules import RULES, actions, deck, reactions
from tests.conformance.harness import checkpoints
from tests.conformance.twins import Leak, compare
from tests.games.attack_sub.secrets import SECRETS

RED_CARD = "a red card for an idle one"


@pytest.fixture(scope="module")
def makers():
    return checkpoints("attack-sub/13a", seed=1, count=12)


def run_twins(makers, name, rules=RULES):
    (secret,) = (each for each in SECRETS if each.name == name)
    return sum(
        compare(make, secret, owner, seed, rules)
        for seed, make in enumerate(makers)
        for owner in ("nato", "soviet")
    )


def test_the_same_twins_pass_with_no_leak_planted(makers):
    assert run_twins(makers[::3], RED_CARD) > 50


def test_a_window_opened_only_for_a_usable_card_is_caught(makers, monkeypatch):
    async def offer(c, action, real=reactions.offer):
        hand = c.state.hands[c.setup.enemy[action.seat]]
        usable = any(c.setup.cards[card].type in reactions.ANSWERS[action.deed] for card in hand)
        return await real(c, action) if usable else ()

    monkeypatch.setattr(reactions, "offer", offer)
    with pytest.raises(Leak, match=r"Drew|ContactMoved"):
        run_twins(makers, RED_CARD)


def test_announcing_the_covered_cards_is_caught(makers, monkeypatch):
    def discard(c, seat, cards, real=deck.discard):
        real(c, seat, cards)
        c.announce(events.Covered(tuple(sorted(c.state.discards))))

    monkeypatch.setattr(deck, "discard", discard)
    with pytest.raises(Leak, match="Covered"):
        run_twins(makers, "a covered discard")


def test_a_view_that_counts_the_enemys_battle_stations_is_caught(makers):
    def know(setup, state, seat):
        held = [card for hand in state.hands.values() for card in hand]
        known = RULES.know(setup, state, seat)
        return replace(known, discards=known.discards + len(deck.of_type(setup, held, "BS")))

    with pytest.raises(Leak, match="'view'"):
        run_twins(makers, "Battle Stations", dataclasses.replace(RULES, know=know))


def test_a_turn_that_ends_when_nothing_can_be_played_is_caught(makers, monkeypatch):
    async def plan(pen, real=actions.plan):
        choices = actions.Choices(pen.known)
        idle = not (choices.playable(pen.known.hand) or choices.cardless())
        return actions.EndTurn() if idle and pen.known.board.acted else await real(pen)

    monkeypatch.setattr(actions, "plan", plan)
    with pytest.raises(Leak, match=r"Refilled|TurnBegan"):
        run_twins(makers, RED_CARD)

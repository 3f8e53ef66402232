"""Positions that differ only in hidden cards must look the same to the other side."""

import re
from random import Random

import pytest
from msgspec.structs import replace

import searoom
from searoom.games.attack_sub import events as e
from searoom.games.attack_sub.rules import RULES, deck
from tests.games.attack_sub.kit import AKULA, BALTIMORE, CARDS, LA, THEM, US, VICTOR, label, table

ENGAGED = {(LA, VICTOR): 1, (VICTOR, LA): 1}
ACTIONS = [("PS", [1]), ("AS", [1]), ("WL1/1", [1]), ("COR", [])]
HANDS = ["DC T", "PS APS", "turn_away noisemaker", "COR BS"]


def shown(t, seat):
    """All that a seat and a spectator can learn, by looking or by trying."""
    with pytest.raises(searoom.IllegalAnswer) as refusal:
        t.game.answer(128, seat)
    return t.seen(seat), t.seen(None), t.game.undoable(seat), str(refusal.value)


def declared(card, red):
    t = table(hand=f"{card} HE", red=red, contacts=ENGAGED)
    t.declare(card, LA, *[("close", VICTOR)] * (card == "COR"))
    return t


@pytest.mark.rule("3.2d")
@pytest.mark.parametrize(("card", "draws"), ACTIONS)
def test_a_window_opens_whatever_the_hand_holds_and_every_pass_looks_the_same(card, draws):
    twins = [declared(card, red) for red in HANDS]
    assert {len(t.options) > 1 for t in twins} == {True, False}
    assert len({shown(t, US) for t in twins}) == 1
    for t in twins:
        t.answer("done", draws=draws)
    assert len({t.log(e.Reacted)[0] for t in twins}) == 1
    assert len({shown(t, US) for t in twins}) == 1


@pytest.mark.rule("3.2d")
def test_no_window_opens_when_both_sides_know_that_no_card_could_answer():
    t = table(hand="AS")
    t.play("AS", LA, draws=[1])
    assert t.log(e.Reacted) == [], "the hand is empty"
    t = table([LA, BALTIMORE], hand="PS PS", red="turn_away turn_away")
    t.play("PS", LA, red=[(VICTOR, "turn_away")], draws=[1])
    t.play("PS", BALTIMORE, draws=[1])
    assert len(t.log(e.Reacted)) == 1, "the target has had its one reduction"


@pytest.mark.rule("3.2d")
def test_red_cards_show_only_once_they_are_all_committed():
    t = declared("WL1/1", "noisemaker decoy BS")
    before = shown(t, US)
    t.pick((VICTOR, "noisemaker"))
    assert shown(t, US) == before
    t.react(draws=[1])
    other = declared("WL1/1", "noisemaker DC T")
    other.answer((VICTOR, "noisemaker"), draws=[1])
    assert shown(t, US) == shown(other, US)


def test_the_turn_never_ends_by_itself():
    twins = [table(hand=f"PS {rest}", contacts=ENGAGED) for rest in ("DC T", "WL1/1 BS")]
    for t in twins:
        t.play("PS", LA, draws=[1])
    assert [len(t.options) for t in twins] == [1, 2]
    assert shown(twins[0], THEM) == shown(twins[1], THEM)
    assert twins[0].game.view(THEM).waiting == (US,)


def test_an_unfinished_play_shows_nothing():
    t = table(LA, [VICTOR, AKULA], hand="APS")
    before = shown(t, THEM)
    t.answer("APS", "ping", AKULA)
    assert (t.asking, shown(t, THEM)) == ((US, "search_target"), before)


@pytest.mark.rule("2.3b")
def test_options_and_errors_do_not_depend_on_the_enemys_hand_or_the_pile():
    twins = [table(hand="PS WL1/1 COR HE", red=red, contacts=ENGAGED) for red in HANDS]
    assert len({(shown(t, US), tuple(t.orders("COR"))) for t in twins}) == 1
    t, refusals = twins[0], set()
    for card in t.known(THEM).hand[0], t.game.truth().state.pile[-2]:
        with pytest.raises(searoom.IllegalAnswer) as refusal:
            t.game.answer(card)
        refusals.add(str(refusal.value).removeprefix(str(card)))
    assert len(refusals) == 1


@pytest.mark.rule("2.3c")
@pytest.mark.parametrize("pile", [(), [0]], ids=["in one deck", "through a reshuffle"])
def test_of_a_discard_the_enemy_sees_the_count_and_the_top_card(pile):
    twins = []
    for under in ("DC", "T"), ("T", "DC"), ("WL6/4", "DC"), ("COR", "WL6/4"):
        twins.append(t := table(hand="PS WL6/4 COR DC T", pile=pile))
        t.answer("end", "PS", *under, "done")
        assert tuple(map(label, t.last(e.Covered, US).cards)) == under
    assert len({shown(t, THEM) for t in twins}) == 1
    assert (t.last(e.Discarded).count, label(t.last(e.Discarded).top)) == (3, "PS")
    assert t.board.deck == 1 + len(pile)


def renumbered(scenario, seed):
    """A game whose card ids are above 1,000, so that no count can be taken for one."""
    data = searoom.new_game(scenario).setup.data
    cards = tuple(replace(card, id=card.id + 1000) for card in data.deck)
    return searoom.Game.begin(RULES, RULES.prepare(replace(data, deck=cards, first="nato")), seed)


@pytest.mark.rule("2.3b")
@pytest.mark.parametrize("number", ["13a", "13f", "13l"])
def test_no_hidden_card_is_named_in_a_view_through_a_whole_game(number):
    game, rng = renumbered(f"attack-sub/{number}", 1), Random(1)
    read = dict.fromkeys([*game.seats, None], 0)
    covered, searched = {}, 0
    while game.result is None:
        seat, before = game.question.seat, game.truth().state
        draft, option = game.view(seat).draft, rng.choice(game.question.options)
        discarding = game.question.kind == "discard"
        game.answer(option)
        if game.question and game.view(game.question.seat).draft:
            continue
        state = game.truth().state
        if discarding:
            covered |= dict.fromkeys([*draft, option][2:], seat)
        covered = {card: who for card, who in covered.items() if card in state.discards}
        for viewer in read:
            view = game.view(viewer)
            hidden = {card for who, hand in state.hands.items() if who != viewer for card in hand}
            hidden |= {card for card, who in covered.items() if who != viewer}
            if state.board.deck == before.board.deck:  # Or cards just shown may be back in it.
                hidden |= set(state.pile)
            else:
                hidden -= {*before.pile, *before.discards, *deck.face_up(before.board)}
                hidden -= set(before.hands[seat])
            news = replace(view, log=view.log[read[viewer] :])
            read[viewer] = len(view.log)
            named = set(map(int, re.findall(rb"\d+", news.to_json())))
            assert not named & hidden
            assert named >= set(state.hands.get(viewer, ()))
            searched += 1
    assert searched > 100 and game.truth().state.board.deck > 1


@pytest.mark.rule("2.3b")
def test_a_view_does_not_depend_on_the_seed_or_the_order_of_the_pile():
    t = table(hand="PS", red="DC")
    state = t.game.truth().state
    state.pile.reverse()
    twin = searoom.Game.begin(RULES, t.game.setup, 2, state)
    for seat in US, THEM, None:
        assert twin.view(seat).to_json() == t.seen(seat)


def test_undo_takes_back_a_play_that_drew_nothing_and_met_no_window():
    t = table(hand="DC", state_of={LA: {"sensor_hits": 1}})
    t.play("DC", LA)
    t.game.undo(US)
    assert (t.hand(), t.hits(LA)) == (["DC"], (1, 0))


def test_undo_is_refused_after_a_draw_a_window_or_a_refill():
    drawn, refilled = table(hand="PS"), table(hand="PS")
    drawn.play("PS", LA, draws=[1])
    refilled.end()
    opened, passed, cancelled = (declared("COR", "COR") for _ in range(3))
    passed.react()
    cancelled.react((VICTOR, "COR"))
    for t in drawn, refilled, opened, passed, cancelled:
        for seat in US, THEM:
            with pytest.raises(searoom.IllegalAnswer, match="Nothing to take back"):
                t.game.undo(seat)


def test_the_battle_stations_card_spent_is_the_longest_held_and_not_the_lowest():
    """Always spending the lowest would show that the hand holds none lower."""
    spent_over_a_lower = 0
    for seed in range(12):
        game, player = searoom.new_game("attack-sub/13b", seed), searoom.player("captain", seed)
        while game.question:
            game.answer(player.choose(game.view(game.question.seat)))
        for seat in game.seats:
            held = []
            for event in game.view(seat).log:
                if isinstance(event, e.Dealt):
                    held += [card for card in event.cards if CARDS[card].type == "BS"]
                elif isinstance(event, e.Acted) and event.seat == seat and event.stations:
                    assert list(event.stations) == held[: len(event.stations)]
                    spent_over_a_lower += event.stations[0] > min(held)
                    del held[: len(event.stations)]
                elif isinstance(event, e.Reacted) and event.seat == seat:
                    held = [card for card in held if card not in dict(map(reversed, event.plays))]
                elif isinstance(event, e.Covered):
                    held = [card for card in held if card not in event.cards]
                elif isinstance(event, e.Discarded) and event.seat == seat:
                    held = [card for card in held if card != event.top]
    assert spent_over_a_lower

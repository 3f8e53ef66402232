"""The count of unseen cards."""

import pytest

import searoom
from searoom.games.attack_sub.staff.counting import chance, unseen
from tests.games.attack_sub.staff.play import SCENARIOS, Position, hidden_from, views


@pytest.mark.parametrize("scenario", SCENARIOS[::2])
def test_unseen_cards_are_the_pile_the_enemy_hand_and_his_covered_discards(scenario):
    game = searoom.new_game(scenario, seed=2)

    def check():
        for seat in (*game.seats, None):
            assert [card.id for card in unseen(game.view(seat))] == hidden_from(game, seat)

    for _ in views(game, meddling=0.3):
        check()
    check()


def test_an_earlier_view_keeps_its_own_count():
    game = searoom.new_game("attack-sub/13a", seed=1)
    first = game.view(game.question.seat)
    counted = [unseen(view) for view in views(game)]
    assert unseen(first) == counted[0] != counted[-1]


def test_an_x_spoils_a_search_but_wins_an_escape():
    view = Position("13a", {"nato": []}).game.view("nato")
    assert chance(view, "search", 0) == 120 / 128
    assert chance(view, "reduce", 0) == 1
    assert chance(view, "escape", 3) == 53 / 128


def test_the_odds_leave_out_the_cards_in_hand():
    game = searoom.new_game("attack-sub/13a", seed=1)
    view = game.view("nato")
    high = sum(game.setup.cards[card].number >= 4 for card in view.known.hand)
    assert chance(view, "attack", 4) == (60 - high) / 123

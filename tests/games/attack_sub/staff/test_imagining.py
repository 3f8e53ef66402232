"""Worlds imagined from one seat's view."""

from itertools import islice

import pytest

import searoom
from searoom.games.attack_sub.events import Reshuffled
from searoom.games.attack_sub.staff.counting import unseen
from tests.games.attack_sub.staff.play import SCENARIOS, hidden_from, views


def imaginable(game, every):
    return islice((v for v in views(game, meddling=0.3) if v.can_imagine), 0, None, every)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_an_imagined_world_gives_the_same_view_and_a_sound_count_to_the_enemy(scenario):
    game = searoom.new_game(scenario, seed=3)
    for view in imaginable(game, 11):
        world, enemy = searoom.imagine(view, seed=1), game.setup.enemy[view.seat]
        assert world.view(view.seat).to_json() == view.to_json()
        world.rules.check(world.setup, world.truth().state)
        assert [card.id for card in unseen(world.view(enemy))] == hidden_from(world, enemy)


@pytest.mark.parametrize("scenario", SCENARIOS[2::5])
def test_an_imagined_game_plays_to_its_end_and_can_be_imagined_in_turn(scenario):
    *_, late = imaginable(searoom.new_game(scenario, seed=4), 40)
    world = searoom.imagine(late, seed=1)
    for view in imaginable(world, 9):
        assert searoom.imagine(view, seed=2).view(view.seat).to_json() == view.to_json()
    assert world.result is not None


def test_the_enemy_hand_varies_with_the_seed_alone():
    game = searoom.new_game("attack-sub/13a", seed=1)
    view = game.view(game.question.seat)
    first, again, other = (searoom.imagine(view, seed).truth().state for seed in (1, 1, 2))
    assert first == again
    assert first.hands != other.hands


@pytest.mark.parametrize("seed", range(4))
def test_an_enemy_who_covers_no_discard_has_his_hand_known_at_the_reshuffle(seed):
    game = searoom.new_game("attack-sub/13a", seed=seed, options={"first": "nato"})
    while not any(isinstance(event, Reshuffled) for event in game.view(None).log[-4:]):
        game.answer("end")
        game.answer(game.question.options[0])
        game.answer("done")
    world = searoom.imagine(game.view(game.question.seat), seed=1)
    for seat, hand in game.truth().state.hands.items():
        assert set(world.truth().state.hands[seat]) == set(hand)

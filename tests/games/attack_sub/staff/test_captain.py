"""The captain in its own turn, and over whole games."""

import os
import subprocess
import sys

import pytest

import searoom
from searoom.games.attack_sub.events import Discarded, GameEnded
from searoom.games.attack_sub.state import FORCE
from tests.games.attack_sub.staff.play import SCENARIOS, Position, captain, views

LA, ROGOV = "Los Angeles", "Ivan Rogov"


def test_it_trades_a_hand_of_useless_cards_and_keeps_the_good_one():
    position = Position("13a", {"nato": ["HE", "HE", "T", "DC", "COR"]})
    assert position.next_action() is None
    assert position.events(Discarded)[0].count == 4
    assert "close_open_range" in position.names(position.game.view("nato").known.hand)


def test_it_searches_rather_than_sit_on_its_sonar():
    position = Position("13a", {"nato": ["AS", "PS", "WL 2/1", "COR", "noisemaker"]})
    assert position.next_action().deed in ("listen", "ping")


def test_it_listens_rather_than_ping_when_an_answer_would_be_deadly():
    hands = {"british": ["APS"], "argentine": ["HE"] * 4}
    contacts = {("Swiftsure", "Salta"): 0, ("Salta", "Swiftsure"): 2}
    position = Position("13d", hands, contacts)
    assert position.next_action().deed == "listen"


def test_it_closes_and_then_fires_by_battle_stations():
    position = Position("13a", {"nato": ["COR", "BS", "WL 4/3"]}, {(LA, ROGOV): 2})
    close, attack = position.next_action(), position.next_action()
    assert (close.deed, attack.deed, attack.unit) == ("close", "attack", LA)
    assert attack.stations


def test_it_combines_lock_ons():
    position = Position("13a", {"nato": ["WL 2/1", "WL 2/2"]}, {(LA, ROGOV): 3})
    assert sorted(position.names(position.next_action().cards)) == ["WL 2/1", "WL 2/2"]


def test_a_force_searches_before_it_fires():
    position = Position("13b", {"nato": ["PS", "WL 3/2"]}, {(FORCE, "Molniya"): 2})
    assert [position.next_action().deed for _ in range(2)] == ["listen", "attack"]


def test_it_fires_at_the_ship_that_wins_the_game():
    contacts = {("Asheville", "Moskva"): 2, ("Asheville", "Tallin"): 4}
    position = Position("13i", {"nato": ["WL 3/2"]}, contacts)
    assert position.next_action().targets == ("Moskva",)


@pytest.mark.parametrize(
    ("number", "seat", "card", "extras", "deed"),
    [
        ("13b", "nato", "HE", {}, "launch"),
        ("13c", "nato", "COR", {}, "reinforce"),
        ("13a", "nato", "T", {"ships": {LA: {"sensor_fault": 2}}}, "repair"),
        ("13a", "nato", "DC", {"ships": {LA: {"attack_hits": 1}}}, "damage_control"),
        ("13a", "nato", "silent_running", {"contacts": {(ROGOV, LA): 3}}, "reduce"),
        ("13a", "nato", "PS", {"ships": {LA: {"playing_dead": True}}}, "wake"),
        ("13e", "renegade", "COR", {"deck": 2}, "run"),
        ("13k", "nato", "COR", {"deck": 2}, "exit"),
    ],
)
def test_it_takes_the_chance_that_a_card_gives(number, seat, card, extras, deed):
    assert Position(number, {seat: [card]}, **extras).next_action().deed == deed


def test_it_does_not_leave_a_consort_to_fight_alone():
    position = Position("13a", {"nato": ["COR"]}, sunk=(ROGOV,))
    assert position.next_action() is None


def test_it_withdraws_for_the_win_when_every_boat_can_go():
    position = Position("13a", {"nato": ["COR", "COR"]}, sunk=(ROGOV,))
    position.next_action(), position.next_action()
    assert position.events(GameEnded) == [GameEnded("nato", "withdrawal")]


def test_it_does_not_take_a_getaway_that_only_draws():
    position = Position("13k", {"nato": ["COR"]}, sunk=("Taylor",), deck=2)
    assert position.next_action() is None


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_finishes_any_order_that_another_has_begun(scenario):
    for view in views(searoom.new_game(scenario, seed=5), meddling=0.5):
        if view.question.id % 7 == 0:
            while view is not None:
                view = view.after(captain().choose(view))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_two_captains_settle_it_before_time_runs_out(scenario):
    game = searoom.new_game(scenario, seed=6)
    for _ in views(game):
        pass
    assert game.view(None).log[-1].ending != "time"


def test_its_answer_does_not_depend_on_what_it_was_asked_before():
    player = captain()
    seen = list(views(searoom.new_game("attack-sub/13f", seed=1)))[::5]
    answers = [player.choose(view) for view in seen]
    assert [captain().choose(view) for view in reversed(seen)] == answers[::-1]


def test_it_plays_the_same_game_under_any_hash_seed():
    code = """
import searoom
game, player = searoom.new_game("attack-sub/13l", seed=1), searoom.player("captain", seed=1)
while game.question:
    game.answer(player.choose(game.view(game.question.seat)))
print(game.truth().to_json())
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", code], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second


def test_it_beats_random_play():
    wins = []
    for seed, scenario in enumerate(SCENARIOS * 4):
        game = searoom.new_game(scenario, seed=seed)
        seat, chance = game.seats[seed % 2], searoom.player("random", seed=seed)
        while question := game.question:
            player = captain() if question.seat == seat else chance
            game.answer(player.choose(game.view(question.seat)))
        wins.append(game.result.winner == seat)
    assert sum(wins) >= 0.85 * len(wins)

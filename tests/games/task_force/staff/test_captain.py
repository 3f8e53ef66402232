"""The captain, in small positions and in whole games."""

import os
import pickle
import subprocess
import sys

import pytest

import searoom
from searoom.games.task_force.events import Attacked, GameEnded, Organised, Scuttled, Searched
from searoom.games.task_force.staff import STAFF
from tests.games.task_force.kit import SOVIET, US, scenario, ship, staged, subron, table, tf
from tests.games.task_force.staff.play import ACTING, SCENARIOS, captain, carry_on, played, views

HUNTER = ship("Hunter", helicopters=4, ssm="A8", gun="2B")


def test_it_searches_rather_than_fire_at_a_guess():
    t = table(tf(HUNTER, mode="emcon"), tf("Skory", at="27D"), turns=8)
    carry_on(t, *ACTING)
    assert t.log(Searched)[0].megahex == 27
    assert all(attack.found for attack in t.log(Attacked))


def test_it_closes_on_a_fix_and_fires_no_more_than_the_target_needs():
    t = table(tf(HUNTER), tf(ship("Boat", "PC", fv=1), at="27A"), turns=8)
    t.answer("helicopter", 27, dice=[1])
    carry_on(t, *ACTING)
    attack = t.last(Attacked)
    assert (attack.hex, attack.found) == ("27A", True)
    assert 3 <= dict(attack.salvo)["A"] <= 6


def test_a_submarine_listens_then_closes_to_torpedo_range():
    t = table(subron("Ray"), tf(ship("Cargo", "freighter"), at="27D"))
    carry_on(t, *ACTING)
    assert t.last(Attacked) == Attacked(US, "torpedoes", "27D", (), found=True)


def test_it_attacks_a_submarine_that_it_has_heard():
    t = table(tf(ship("Escort", asw=3)), subron("Letya", at="28C"))
    carry_on(t, *ACTING)
    assert t.last(Attacked) == Attacked(US, "asw", "28C", (), found=True)


def test_ahead_and_out_of_missiles_it_keeps_away():
    foe = tf(ship("Grozny", "CG", ssm="M8", gun="2C"), ship("Boat", "PC", fv=1), at="27D")
    t = table(tf(ship("Caron", ssm="A1", gun="1B")), foe, turns=8)
    t.answer("missiles", "27D", 1, "2.1", "1", "4.1", 0, dice=[1, 1, 1])
    assert t.known(US).turn.sunk == ("Boat",)
    carry_on(t, *ACTING)
    assert t.game.setup.sea.distance(t.group("Caron").hex, "27D") == 4


def test_a_convoy_short_of_time_spends_its_last_action_on_sailing():
    t = staged("33.33", {"Inchon": "61A"}, acting="Inchon", turn=12)
    t.answer(*["task_force_passive", 61] * 5)
    carry_on(t, *ACTING)
    assert t.game.setup.sea.megahex[t.group("Inchon").hex] in (63, 64)


def test_submarines_patrol_singly_and_the_escorts_join_their_convoy():
    game = played("task-force/33.34")
    soviet, us = ([e for e in game.view(s).log if isinstance(e, Organised)] for s in game.seats)
    assert len({group.hex for group in soviet[0].groups}) == 9
    assert max(len(group.ships) for group in us[1].groups) == 20


def test_deployments_differ_by_seed():
    def deployment(seed):
        game = searoom.new_game("task-force/33.12", seed=1)
        return captain(seed).choose(game.view(US))

    assert len({deployment(seed) for seed in range(20)}) >= 5


@pytest.mark.parametrize("number", ["33.21", "33.31", "33.32", "33.33", "33.34"])
def test_convoys_arrive_and_nothing_is_scuttled(number):
    events = [event for _, event in played(f"task-force/{number}").truth().events]
    assert isinstance(events[-1], GameEnded)
    assert any(score.reason == "arrived" for score in events[-1].scores)
    assert not any(isinstance(event, Scuttled) for event in events)


def test_the_introductory_scenario_nearly_always_comes_to_a_fight():
    logs = [played("task-force/33.12", seed).view(None).log for seed in range(20)]
    assert sum(any(isinstance(e, Attacked) and e.found for e in log) for log in logs) >= 17


@pytest.mark.parametrize("scenario_id", SCENARIOS)
def test_it_finishes_any_order_that_someone_else_began(scenario_id):
    game = searoom.new_game(scenario_id, seed=5)
    for view in views(game, 5, meddling=0.4):
        if view.draft and view.question.id % 4 == 0:
            player, answers = captain(), 0
            while (view := view.after(player.choose(view))) is not None:
                answers += 1
                assert answers < 100


def test_a_restart_changes_no_answer():
    game, veteran = searoom.new_game("task-force/33.33", seed=2), captain(2)
    for number, view in enumerate(views(game, 2)):
        option = veteran.choose(view)
        if number % 23 == 0:
            restored = pickle.loads(pickle.dumps(game))
            assert captain(2).choose(restored.view(view.seat)) == option


def test_another_process_with_another_hash_seed_plays_the_same_game():
    script = (
        "import sys; from tests.games.task_force.staff.play import played;"
        "sys.stdout.buffer.write(played('task-force/33.31').truth().to_json())"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    record = subprocess.check_output([sys.executable, "-c", script], env=environment)
    assert record == played("task-force/33.31").truth().to_json()


def test_it_beats_a_random_player_from_either_seat():
    shares = []
    for seed, scenario_id in enumerate(SCENARIOS):
        for side in (0, 1):
            game = searoom.new_game(scenario_id, seed=seed)
            own, players = game.seats[side], {}
            for seat in game.seats:
                players[seat] = searoom.player("captain" if seat == own else "random", seed=seed)
            while game.result is None:
                game.answer(players[game.question.seat].choose(game.view(game.question.seat)))
            shares.append({own: 1, None: 0.5}.get(game.result.winner, 0))
    assert sum(shares) / len(shares) >= 0.85


def test_the_whole_deployment_is_suggested_but_sealing_it_is_left_to_the_player():
    t = scenario("33.34")
    while STAFF.is_suggested(view := t.game.view(SOVIET), option := captain().choose(view)):
        t.answer(option, seat=SOVIET)
    assert (view.question.kind, option, len(view.question.about.groups)) == ("sheet", "done", 9)


def test_once_every_enemy_ship_has_sunk_the_game_is_settled_and_it_only_passes():
    t = table(tf(HUNTER), tf(ship("Boat", "PC", fv=1), at="28B"))
    assert not STAFF.is_settled(t.game.view(US))
    t.answer("missiles", "28B", 1, "1", "4.1", dice=[1, 1, 1])
    assert all(STAFF.is_settled(t.game.view(seat)) for seat in (US, SOVIET))
    assert set(carry_on(t, "sheet", "choose_group", *ACTING)) == {"done", "TF 1"}
    assert t.game.result.winner == US

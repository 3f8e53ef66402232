"""What a seat works out about the enemy from its log."""

import pytest

import searoom
from searoom.games.task_force.staff.beliefs import beliefs, could_be
from searoom.games.task_force.staff.waters import waters
from tests.games.task_force.kit import SOVIET, US, several, ship, subron, table, tf
from tests.games.task_force.staff import play
from tests.games.task_force.staff.play import SCENARIOS, carry_on, views

SCOUT = ship("Scout", helicopters=6, ssm="A8")


def chances(t, seat=US):
    (only,) = play.chances(t, seat)
    return only


def test_a_true_report_fixes_the_hex():
    t = table(tf(SCOUT), tf("Skory", at="27C"))
    assert chances(t) == dict.fromkeys(t.game.setup.sea.waters[27], 0.14)
    t.answer("helicopter", 27, dice=[2])
    assert chances(t) == {"27C": 1}


def test_a_report_that_the_die_shows_to_be_free_is_not_believed():
    t = table(tf(SCOUT), tf("Skory", at="27C"))
    before = chances(t)
    t.answer("helicopter", 27, "hex", "27F", "done", dice=[6])
    assert chances(t) == before


def test_a_salvo_into_empty_sea_clears_the_hex():
    t = table(tf(SCOUT), tf("Skory", at="27C"))
    t.answer("missiles", "27D", 1)
    assert set(chances(t)) == set(t.game.setup.sea.waters[27]) - {"27D"}


def test_an_attack_gives_the_attacker_away_and_counts_against_his_missiles():
    t = table(tf(ship("Firer", ssm="D4", gun="1B"), at="28C"), actions=None)
    t.answer("TF 1", "missiles", "28C", 3, "guns", "done", dice=[2])
    assert chances(t, SOVIET) == {"28C": 1}
    assert beliefs(t.game.view(SOVIET)).dossier.ships["Firer"].missiles == 1


def test_a_tracked_group_is_followed_into_the_megahex_that_it_announces():
    t = table(tf("Caron", at="28G", tracked=True), actions=None)
    t.answer("TF 1", "move", "27D", "done", dice=[1])
    assert set(chances(t, SOVIET)) <= set(t.game.setup.sea.waters[27])


def test_the_display_shows_which_ships_are_together():
    first, second = several(2, "First"), several(3, "Second")
    t = table(tf(SCOUT), [tf(*first, at="28B"), tf(*second, at="28C")])
    t.answer("missiles", "28C", 1)
    carry_on(t, "place_ship")
    here = waters(t.game.setup).index["28C"]
    found = max(beliefs(t.game.view(US)).plot.contacts, key=lambda contact: contact.where[here])
    assert set(found.ships) == {"Second 1", "Second 2", "Second 3"}


@pytest.mark.parametrize("meddling", [0, 0.3])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_no_enemy_group_is_ever_in_water_that_was_ruled_out(scenario, meddling):
    game = searoom.new_game(scenario, seed=3)
    index = waters(game.setup).index
    for view in views(game, 3, meddling):
        if view.question.kind == "choose_group":
            plot = beliefs(view).plot
            for group in game.truth().state.fleets[game.setup.enemy[view.seat]].groups.values():
                assert plot.reach[group.submarine].water[index[group.hex]]
                assert set(group.ships) <= {s for c in plot.contacts for s in c.ships}


def shading(t, submarine=False):
    return could_be(t.game.view(SOVIET), 0, ["28A"], submarine)


def test_the_shading_grows_by_one_move_a_turn_and_only_when_a_move_is_announced():
    t = table([tf("Caron"), tf("Peterson")])
    within = t.game.setup.sea.hexes_within
    assert shading(t) == {"28A"}
    t.answer("move", "28B", "done", "TF 1", "move", "19A", "done", dice=[1])
    assert shading(t) == set(within("28A", 2))
    t.answer("TF 2", "move", "28C", dice=[1])
    assert shading(t) == set(within("28A", 2))
    t.next_sequence()
    t.answer("move", "28A")
    assert shading(t) == set(within("28A", 4))


def test_a_squall_slows_the_shading_of_a_task_force_but_not_of_a_subron():
    t = table([tf("Caron"), subron("Ray")], phase="events", dice=[1, 1, 3, 4])
    t.answer("done", "done", "TF 1", "move", "28B", dice=[1])
    within = t.game.setup.sea.hexes_within
    assert shading(t) == set(within("28A", 1))
    assert shading(t, submarine=True) == set(within("28A", 2))

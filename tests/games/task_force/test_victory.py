"""33.0: victory points, and the scenarios' special rules."""

import pytest
from msgspec.structs import replace

from searoom import Result
from searoom.games.task_force.events import Cruised, GameEnded, Score, TurnBegan
from searoom.games.task_force.rules.damage import remove
from tests.games.task_force.kit import (
    SOVIET,
    US,
    Table,
    carrier,
    ship,
    staged,
    sub,
    subron,
    table,
    tf,
)


@pytest.mark.rule("33.0l")
@pytest.mark.parametrize(
    ("type", "points"),
    [("PC", 1), ("FF", 2), ("DD", 3), ("CL", 4), ("CG", 5), ("freighter", 5), ("CV", 10)],
)
def test_a_sunk_ship_scores_by_its_type_and_a_damaged_one_scores_nothing(type, points):
    soviet = tf(ship("Target", type, fv=1), ship("Worn", flotation_hits=1, systems_hits=3))
    t = table(tf(ship("Caron", ssm="A1")), soviet, turns=1)
    t.answer("missiles", "28A", 1, "1", "2.2", "4.1", dice=[1, 1, 1])
    t.finish()
    assert t.last(GameEnded).scores == (Score(US, "Target", "sunk", points),)
    assert t.game.result == Result(US, {US: points, SOVIET: 0})


@pytest.mark.rule("33.0l")
@pytest.mark.parametrize(("type", "points"), [("SS", 4), ("SSN", 5)])
def test_a_sunk_submarine_scores_by_its_type(type, points):
    t = table(tf(ship("Caron", asw=3)), subron(sub("Target", type)), turns=1)
    t.answer("asw", dice=[1])
    t.finish()
    assert t.game.result == Result(US, {US: points, SOVIET: 0})


@pytest.mark.rule("33.0n")
@pytest.mark.parametrize(("lost", "winner"), [("DD", US), ("CL", None), ("CG", SOVIET)])
def test_the_most_points_wins_and_equal_points_draw(lost, winner):
    t = table(tf(ship("Caron", asw=3), ship("Lost", lost)), subron(sub("Chirok", "SS")), turns=1)
    t.answer("asw", "scuttle", "Lost", dice=[1])
    t.finish()
    assert t.game.result.winner == winner


@pytest.mark.rule("33.12f")
@pytest.mark.parametrize("mover", ["Peterson", "Drozd"])
def test_soviet_raiders_bars_moves_above_megahex_43_but_not_searches_or_fire(mover):
    t = staged("33.12", {mover: "43D"}, acting=mover)
    view = t.game.view(t.asking[0])
    assert {int(place[:-1]) for place in view.rehearse(["move"]).options} == {36, 43}
    assert 51 in view.rehearse(["helicopter"]).options
    assert "44B" in view.rehearse(["missiles"]).options


@pytest.mark.rule("33.21f")
def test_hercules_never_joins_another_ship():
    t = staged("33.21", {"Hercules": "60A", "Perry": "60A"}, phase="groups")
    view = t.game.view(US)
    assert view.rehearse(["TF 1"]).options == ("keep", "mode", "first", "scuttle")
    assert view.rehearse(["TF 2"]).options == ("keep", "mode", "scuttle")


@pytest.mark.rule("33.21l")
def test_the_convoy_ends_the_game_as_it_enters_guantanamo_for_three_points_a_freighter():
    t = staged("33.21", {"Perry": "20G"}, acting="Perry")
    t.answer("scuttle", "Meteor", "move")
    assert "19A" not in t.options, "the game would have ended in the first hex"
    t.answer("19D")
    assert t.game.result == Result(US, {"cuban": 5, US: 27})


@pytest.mark.rule("33.21l")
def test_a_warship_entering_guantanamo_ends_nothing():
    t = staged("33.21", {"Hercules": "20G"}, acting="Hercules")
    t.answer("move", "19A")
    assert t.asking == (US, "choose_action")


@pytest.mark.rule("33.22f")
@pytest.mark.parametrize(
    ("turn", "dice", "squalls", "control_loss"),
    [
        (1, (2,), 0, None),
        (3, (1, 2, 2, 3), 5, None),
        (2, (4, 2, 3), 5, None),
        (4, (1, 5, 4, 4), 8, SOVIET),
    ],
)
def test_even_turns_off_the_faeroes_always_have_squalls(turn, dice, squalls, control_loss):
    t = staged("33.22", turn=turn, phase="events", dice=dice)
    assert t.log() == [TurnBegan(turn, dice, squalls, control_loss)]


@pytest.mark.rule("33.22f")
def test_a_natural_event_on_an_even_turn_covers_the_whole_map():
    t = staged("33.22", {"Bristol": "29A"}, turn=2, phase="events", dice=[1, 2])
    assert all(t.known(None).turn.is_squall(megahex) for megahex in range(1, 65))
    t.answer("done", "done", "TF 1", dice=[6])
    assert t.actions == {"move", "task_force_passive", "missiles", "guns", "asw"}


@pytest.mark.rule("33.31l")
def test_unitas_scores_the_freighters_that_are_off_santiago_after_the_last_turn():
    t = staged("33.31", {"King": "20G", "Salom": "13A", "Liberal": "19A"}, acting="King", turn=16)
    t.answer("move", "13C")
    assert t.game.result is None
    t.finish()
    assert t.game.result.scores == {"alliance": 3 * (4 + 1), "cuban": 0}


@pytest.mark.rule("33.31l")
def test_a_freighter_that_leaves_santiago_again_scores_nothing():
    t = staged("33.31", {"King": "13C"}, acting="King", turn=16)
    t.answer("move", "20G")
    t.finish()
    assert t.game.result == Result(None, {"alliance": 0, "cuban": 0})


@pytest.mark.rule("33.32l")
def test_malta_scores_the_soviet_freighters_in_26_after_the_last_turn():
    t = staged("33.32", {"Sverdlov": "26G"}, acting="Sverdlov", turn=20)
    t.answer("move", "26F")
    assert t.game.result is None
    t.finish()
    assert t.game.result.scores == {SOVIET: 15, "italian": 0}


@pytest.mark.rule("33.33l")
@pytest.mark.parametrize(
    ("soviet", "nato", "scores"),
    [(30, 63, (15, 15)), (29, 64, (0, 15)), (63, 30, (0, 0))],
)
def test_first_moves_scores_each_sides_freighters_at_its_own_goal(soviet, nato, scores):
    waters = staged("33.33").game.setup.sea.waters
    at = {"Chapaev": waters[soviet][0], "Luce": waters[nato][0]}
    t = staged("33.33", at, acting="Luce", turn=12)
    t.answer("move", at["Luce"])
    assert t.game.result is None
    t.finish()
    assert tuple(t.game.result.scores.values()) == scores


@pytest.mark.rule("33.34l")
@pytest.mark.parametrize(
    ("start", "goal"),
    [("16G", "15E"), ("32G", "31E"), ("55G", "54D"), ("63G", "62E"), ("75G", "74D")],
)
def test_convoy_35_ends_as_a_freighter_enters_any_passage(start, goal):
    t = staged("33.34", {"Biddle": start}, acting="Biddle")
    t.answer("move", goal)
    assert t.game.result == Result(US, {SOVIET: 0, US: 30})


@pytest.mark.rule("33.34l")
def test_only_the_freighters_then_in_a_passage_score():
    t = staged("33.34", {"Biddle": "55G", "King": "55G"}, phase="groups")
    t.answer("TF 1", "transfer", "Amazonia", "TF 2", "done", seat=US)
    t.answer("done", "Subron 1", "done", "TF 2", "move", "54D", dice=[1, 1])
    assert t.last(GameEnded).scores == (Score(US, "Amazonia", "arrived", 3),)


@pytest.mark.rule("33.0m")
@pytest.mark.parametrize(
    ("american", "flotation", "systems", "points"),
    [(True, 1, 2, 0), (True, 2, 0, 10), (True, 0, 3, 10), (False, 4, 9, 0)],
)
def test_only_a_us_carrier_scores_for_being_grounded(american, flotation, systems, points):
    damaged = carrier("Flattop", american=american, flotation_hits=flotation, systems_hits=systems)
    t = table(tf(damaged), turns=1)
    t.finish()
    assert t.game.result.scores == {US: 0, SOVIET: points}


@pytest.mark.rule("33.0m")
def test_a_us_carrier_sunk_scores_twenty_five_in_all():
    nimitz = carrier("Nimitz", "1(F14)", american=True, flotation_hits=4)
    t = table(tf(nimitz), tf(ship("Drozd", ssm="L1")), turns=1)
    t.answer("done", "TF 1", "missiles", "28A", 1, "1", "4.1", dice=[1, 1, 1])
    t.finish()
    assert t.last(GameEnded).scores == (Score(SOVIET, "Nimitz", "sunk", 25),)


@pytest.mark.rule("33.41l")
@pytest.mark.parametrize(
    ("place", "points"), [("9C", 5), ("39A", 5), ("46D", 5), ("46E", 0), ("61C", 0), ("19A", 0)]
)
def test_saratoga_scores_five_on_the_north_or_east_edge(place, points):
    t = staged("33.41", {"Saratoga": place}, turn=8)
    t.finish()
    assert t.game.result.scores == {US: points, "cuban": 0}


@pytest.mark.rule("33.41l")
def test_her_escorts_score_nothing_on_the_edge_without_her():
    t = staged("33.41", {"Saratoga": "39A"}, acting="Saratoga", turn=8)
    t.answer("scuttle", "Saratoga")
    t.finish()
    assert t.game.result.scores == {US: 0, "cuban": 25}


@pytest.mark.rule("33.42l")
def test_convoy_ga_12_ends_as_a_freighter_enters_antalya_and_not_before():
    t = staged("33.42", {"Foch": "150B", "Gayret": "159A"}, acting="Foch")
    t.answer("move", "159E")
    assert t.game.result == Result("nato", {SOVIET: 0, "nato": 30})


@pytest.mark.rule("33.45l")
@pytest.mark.parametrize(("end", "points"), [("150D", 40), ("141C", 4), ("151A", 0)])
def test_a_raider_that_changes_megahex_secretly_scores_ships_times_the_last_digit(end, points):
    t = staged("33.45", {"Kiev": "151G"}, acting="Kiev", turn=23)
    t.answer("move", end)
    t.next_turn()
    assert (t.known(SOVIET).fleet.cruise_points, t.log(Cruised, seat=US)) == (points, [])
    t.finish()
    assert t.game.result.scores == {US: 0, SOVIET: points}


@pytest.mark.rule("33.45l")
def test_a_raider_counts_its_ships_at_the_end_of_the_turn_and_may_go_back_for_more():
    t = staged("33.45", {"Kiev": "151G"}, acting="Kiev", turn=23)
    t.answer("move", "150D", "scuttle", "Kerch")
    t.skip_to("choose_group", SOVIET, turn=24)
    t.answer("TF 1", "move", "151G", dice=[1])
    t.finish()
    assert t.log(Cruised, seat=SOVIET) == [Cruised("TF 1", 30), Cruised("TF 1", 3)]


@pytest.mark.rule("33.45l")
@pytest.mark.parametrize("mover", ["Letya", "Nimitz"])
def test_no_other_group_scores_for_cruising(mover):
    t = staged("33.45", {mover: "151G"}, acting=mover, turn=24)
    t.answer("move", "150D")
    t.finish()
    assert t.game.result.scores == {US: 0, SOVIET: 0}


def fox_hunt_ending(change):
    """The result of Fox-Hunt, once `change` has been made to the state of its last turn."""
    game = staged("33.45", turn=24).game
    change(state := game.truth().state)
    (t := Table(game.setup, state)).finish()
    return t.game.result


@pytest.mark.rule("33.45m")
@pytest.mark.parametrize(("cruised", "winner"), [(897, US), (898, SOVIET)])
def test_only_the_raiders_score_and_they_need_more_than_nine_hundred(cruised, winner):
    def change(state):
        state.fleets[SOVIET].cruise_points = cruised
        remove(state.fleets[SOVIET], ["Kiev"])
        remove(state.fleets[US], ["Hull"])

    assert fox_hunt_ending(change) == Result(winner, {US: 0, SOVIET: cruised + 3})


@pytest.mark.rule("33.45n")
def test_squadrons_destroyed_and_carriers_grounded_score_nothing_in_fox_hunt():
    def change(state):
        fleet = state.fleets[US]
        fleet.ships["Nimitz"] = replace(fleet.ships["Nimitz"], flotation_hits=2)
        del fleet.squadrons["44(F14)"]
        state.turn = replace(state.turn, downed=("44(F14)",))

    assert fox_hunt_ending(change).scores == {US: 0, SOVIET: 0}

"""The captain in whole games: any position, any draft, and nothing but the view."""

import pytest

import searoom
from searoom.games.harpoon.data.scenario import Arrive, Hold, Points, Sink
from searoom.games.harpoon.events import Joined
from tests.games.harpoon.kit import NATO, SOVIET, table, unplaced
from tests.games.harpoon.staff.play import SCENARIOS, advice, captain, order, unopposed, views


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_answers_whatever_someone_else_has_begun(scenario):
    game = searoom.new_game(scenario, seed=7)
    for _ in views(game, 7, meddling=0.35):
        pass
    assert game.result is not None


@pytest.mark.parametrize("scenario", ["harpoon/4", "harpoon/12"])
def test_a_new_captain_gives_the_same_answer_as_one_that_has_played_all_along(scenario):
    veteran = captain(3)
    for view in views(searoom.new_game(scenario, seed=3), 3, meddling=0.2):
        assert captain(3).choose(view) == veteran.choose(view)


def test_it_beats_random_play_from_either_seat():
    wins = 0
    for seed, scenario in enumerate(SCENARIOS[:12]):
        game, seat = searoom.new_game(scenario, seed), (NATO, SOVIET)[seed % 2]
        players = {
            s: searoom.player("captain" if s == seat else "random", seed) for s in game.seats
        }
        while question := game.question:
            game.answer(players[question.seat].choose(game.view(question.seat)))
        wins += game.result.winner == seat
    assert wins >= 10


@pytest.mark.rule("fog.no-side-channel")
def test_its_move_does_not_depend_on_which_counter_is_the_dummy():
    def plans(first, second):
        units = {"TF 1": "Burke at 1813", "TF A": f"{first} at 1809", "TF B": f"{second} at 1818"}
        t = table(units, phase="declare")
        t.answer(*order(t)[1:])
        t.until("helm")
        return t.board.markers["TF 1"], advice(t)

    assert plans("Krivak", "dummy") == plans("dummy", "Krivak")


@pytest.mark.parametrize(
    ("term", "turns"),
    [
        (Arrive(NATO, ("Merchant",), ("Keflavik",)), 7),
        (Arrive(NATO, ("Merchant",), ("Greenland Sea", "Leuchars")), 5),
        (Hold(NATO, "Iowa", "Rockall"), 5),
        (Sink(NATO, ("Rogov",)), 5),
        (Points("Faeroes"), 3),
    ],
)
def test_it_reads_its_mission_from_a_designers_victory_terms(term, turns):
    sides = {"Shetland": "Iowa, Merchant"}, {"Lofoten": "Rogov"}
    t = unplaced(*sides, victory=(term,), turns=turns, otherwise=SOVIET)
    assert unopposed(t, NATO).winner == NATO


def test_an_escort_that_starts_elsewhere_joins_the_convoy():
    sides = {"Rockall": "Merchant", "Gap East": "Burke"}, {"Severomorsk": "Krivak"}
    goal = Arrive(NATO, ("Merchant",), ("Bodo",))
    t = unplaced(*sides, victory=(goal,), rules="detection")
    unopposed(t, NATO)
    assert t.log(Joined)
    assert set(t.board.left) == {"Burke", "Merchant"}


def test_it_deploys_every_dummy_keeps_ships_together_and_spreads_its_boats():
    t = unplaced({"Basin": "Burke"}, {"Lofoten+2": "Kara, Krivak, Akula, Oscar"})
    sheet = order(t, SOVIET)
    assert sorted(sheet.forces.values()) == [(), (), (), ("Akula",), ("Kara", "Krivak"), ("Oscar",)]


def test_its_counters_start_apart_and_in_places_that_cannot_be_guessed():
    sides = {"South Iceland": "Burke, Merchant"}, {"Faeroes+2": "Akula, Victor, Oscar"}
    t = unplaced(*sides, victory=(Arrive(NATO, ("Merchant",), ("Leuchars",)),))
    sheets = [order(t, SOVIET, seed) for seed in range(6)]
    assert all(len(set(sheet.hexes.values())) >= 4 for sheet in sheets)
    assert len({sheet.hexes["TF A"] for sheet in sheets}) > 2


def test_a_spare_dummy_is_split_off_and_the_ships_may_take_either_label():
    t = table({"TF 1": "Burke, Perry at 1820", "TF A": "Kara at 1806"}, phase="orders")
    sheets = [order(t, NATO, seed).forces for seed in range(8)]
    assert {forces["TF 1"] for forces in sheets} == {(), ("Burke", "Perry")}
    assert all(len(forces) == 2 for forces in sheets)


def test_no_dummy_is_split_off_under_the_enemys_eyes():
    t = table({"TF 1": "Burke, Perry at 1813", "TF A": "Kara at 1812"}, phase="orders")
    assert order(t, NATO).splits == {}


def test_a_crippled_merchant_is_left_behind():
    units = {"TF 1": "Burke, Merchant, Merchant at 1819", "TF A": "Kara at 1806"}
    goal = Arrive(NATO, ("Merchant",), ("Bodo",))
    t = table(units, phase="orders", hits={"Merchant 2": 2}, victory=(goal,), rules="detection")
    assert set(order(t, NATO).forces.values()) == {("Burke", "Merchant 1"), ("Merchant 2",)}

"""The captain's speed, radar and attacks in small positions."""

import pytest

from searoom.games.harpoon.data.scenario import Arrive, Points, Sink
from searoom.games.harpoon.events import Moved
from tests.games.harpoon.kit import NATO, SOVIET, table
from tests.games.harpoon.staff.play import advice, move, order

CONVOY = (Arrive(NATO, ("Merchant",), ("Bodo",)),)


def test_a_convoy_keeps_silent_when_radar_would_only_give_it_away():
    units = {"TF 1": "Perry, Merchant at 1819", "TF A": "Kirov at 2016"}
    assert order(table(units, phase="declare", victory=CONVOY))[2] is False


def test_a_hunter_without_sonar_switches_on_its_radar_to_find_a_silent_ship():
    units = {"TF 1": "Iowa at 1813", "TF A": "Rogov at 1811"}
    t = table(units, phase="declare", turn=3, victory=(Sink(NATO, ("Rogov",)),))
    assert move(t)
    assert t.board.markers["TF 1"].radar


def test_it_radiates_to_shoot_at_a_shadower():
    units = {"TF 1": "Bunker Hill at 1813", "Patrol A": "Bear D from Severomorsk at 1810 sees TF 1"}
    assert [attack.weapon for attack in move(table(units, phase="declare"))] == ["sam"]


def test_a_dummy_goes_no_faster_than_the_convoy_that_it_poses_as():
    units = {"TF 2": "dummy at 1819", "TF 1": "Perry, Merchant at 1819", "TF A": "Kara at 2707"}
    t = table(units, phase="declare", victory=CONVOY, turns=5)
    assert (t.options[-1], advice(t)) == (3, 2)


def test_a_hunter_slows_down_to_listen():
    units = {"TF 1": "Perry, Knox at 1813", "TF A": "Akula at 1812"}
    t = table(units, phase="declare", victory=(Sink(NATO, ("Akula",)),), otherwise=SOVIET)
    assert 0 < advice(t) < 3


@pytest.mark.parametrize(("hits", "closes"), [({}, True), ({"Victor": 2}, False)])
def test_a_hunter_that_has_sunk_enough_keeps_away(hits, closes):
    units = {"TF 1": "Spruance, Perry at 1813 sees TF A", "TF A": "Akula, Victor at 1812"}
    goal = Sink(NATO, ("Akula", "Victor"), losses=2)
    t = table(units, phase="declare", hits=hits, victory=(goal,), otherwise=SOVIET)
    assert bool(move(t)) is closes


def test_a_boat_searches_a_stack_of_counters_that_hides_one_force():
    dummies = {f"TF {number}": "dummy at 1813" for number in range(2, 7)}
    units = {"TF A": "Akula at 1812", "TF 1": "Burke, Spruance, Perry, Perry at 1813"} | dummies
    goal = Sink(NATO, ("Akula",), losses=2)
    t = table(units, phase="declare", victory=(goal,), otherwise=SOVIET)
    assert move(t)[0].weapon == "torpedoes"


def test_a_weak_ship_takes_refuge_just_outside_the_enemys_zone():
    units = {"TF 1": "Merchant at 1814", "TF A": "Akula at 1812"}
    t = table(units, phase="declare", victory=(Points("1814 to 1815"),), zones={SOVIET: "1812+2"})
    move(t)
    assert t.board.hexes["TF 1"] == "1815"


def test_every_ship_fires_in_one_raid_to_saturate_a_strong_defence():
    units = {"TF 1": "Iowa, Burke, Spruance at 1813 sees TF A", "TF A": "Kirov, Udaloy at 1812"}
    [attack] = order(table(units))
    assert attack.dice == (10, 6, 6)


def test_missiles_that_would_all_be_shot_down_are_kept():
    units = {"TF 1": "Perry at 1813 sees TF A", "TF A": "Kirov at 1812"}
    assert order(table(units)) == ()


def test_it_closes_to_short_range_so_as_to_fire_everything_at_once():
    units = {"TF 1": "Spruance, Belknap at 1814", "TF A": "Udaloy, Rogov at 1811"}
    terms = {"rules": "missiles", "victory": (Points("Basin"),)}
    t = table(units, phase="declare", magazines={"Udaloy": (0, 0)}, **terms)
    assert [attack.dice for attack in move(t)] == [(6, 2)]


def test_it_spends_a_step_in_place_to_start_a_gun_action():
    units = {"TF A": "Sovremennyy at 1813 sees TF 1", "TF 1": "Merchant at 1813"}
    t = table(units, phase="declare", ssms=False, victory=CONVOY)
    assert move(t)[0].weapon == "guns"


def test_a_weak_ship_keeps_out_of_reach_of_a_strong_one():
    units = {"TF 1": "Knox at 1815", "TF A": "Kirov at 1811"}
    t = table(units, phase="declare", rules="missiles")
    move(t)
    assert t.setup.sea.distance(t.board.hexes["TF 1"], "1811") == 7


def test_a_raider_heads_for_where_the_convoy_will_be():
    units = {"TF A": "Akula at 2410", "TF 1": "Merchant at 1813"}
    t = table(units, phase="declare", victory=CONVOY, turns=4)
    move(t)
    assert t.setup.sea.distance(t.board.hexes["TF A"], "2413") <= 2


def test_a_boat_steers_round_a_patrol_that_could_attack_it():
    def track(**patrol):
        goal = Arrive(SOVIET, ("Akula",), ("1820",))
        t = table({"TF A": "Akula at 1810", **patrol}, phase="declare", victory=(goal,))
        move(t)
        return [event.hex for event in t.log(Moved)]

    usual = track(**{"Patrol 1": "P-3 from Bodo at 2413"})
    assert usual[1] not in track(**{"Patrol 1": f"P-3 from Bodo at {usual[1]}"})


@pytest.mark.parametrize(("ship", "accepts"), [("Iowa", True), ("Knox", False)])
def test_it_accepts_a_gun_action_only_with_the_better_guns(ship, accepts):
    units = {"TF A": "Sovremennyy at 1813 speed 1 sees TF 1", "TF 1": f"{ship} at 1813"}
    t = table(units, last_step="entered")
    t.attack("guns", "TF A", "TF 1")
    t.until("accept_guns")
    assert advice(t) is accepts


def test_a_salvo_that_a_person_has_begun_is_filled_even_if_the_captain_would_not_fire():
    t = table({"TF 1": "Perry at 1813 sees TF A", "TF A": "Kirov at 1812"})
    t.attack("missiles", "TF 1", "TF A")
    assert [attack.dice for attack in order(t)] == [(1,)]

"""Doctrine's answers in the air."""

import pytest

from searoom.engine import Question
from searoom.games.task_force import events
from searoom.games.task_force.events import AirAttacked, Claim, FireJammed, SquadronsMoved
from searoom.games.task_force.rules.air_attacks import FlakTarget
from searoom.games.task_force.rules.dogfights import ShareAirDamage
from searoom.games.task_force.staff import doctrine
from searoom.games.task_force.staff.doctrine import flak, missions
from searoom.games.task_force.state import Squadron
from tests.games.task_force.flying import strike
from tests.games.task_force.kit import SOVIET, US, carrier, ship, table, tf
from tests.games.task_force.staff.play import carry_on

FLYING = ("squadron_arc", "jam_fire", "flak_target", "declare_attack", "next_attack")
BOMBERS = {"1(A6)": "strike", "2(A6)": "strike"}


def flown(duties, layout, **position):
    t = strike(duties, layout, **position)
    carry_on(t, *FLYING)
    return t


def test_squadrons_keep_together_attack_one_ship_and_leave_by_the_shortest_way():
    t = flown(BOMBERS, {"1": ship("Flagship", "CG", fv=3), "2.1": ship("Boat", "PC")})
    moves = t.log(SquadronsMoved)
    assert all(len({arc for arc, _ in move.arcs}) <= 1 for move in moves)
    assert {attack.target for attack in t.log(AirAttacked)} == {"Flagship"}
    assert len(moves) == 8


def test_a_strike_takes_a_weak_outlier_rather_than_fly_through_the_screen():
    guards = {arc: ship(f"Guard {arc}", "FF", aa="5*") for arc in ("1", "2.1", "2.2", "2.3", "3.4")}
    t = flown(BOMBERS, {**guards, "4.1": ship("Straggler", "freighter")})
    assert {attack.target for attack in t.log(AirAttacked)} == {"Straggler"}
    assert all(shot.close for shot in t.log(events.FlakFired))


def test_the_route_goes_round_a_ship_that_would_fire_on_it():
    route = flak.routes((("3.1", 4, False), ("3.2", 4, False)), ("4.2", "4.1"))["1"]
    assert (route.arcs[:2], sum(route.phases)) == (("4.1", "3.6"), 0)


@pytest.mark.parametrize(("aa", "bombs"), [(0, True), (5, False)])
def test_it_bombs_a_ship_that_cannot_shoot_back_and_stands_off_from_one_that_can(aa, bombs):
    t = strike(BOMBERS, {"1": ship("Target", "CG", aa=aa)})
    t.answer("4.1", "4.1", "3.1", "3.1", "2.1", "2.1", "1", "1", *["hold"] * bool(aa))
    (ordnance, target), *_ = carry_on(t, "declare_attack")
    assert (ordnance != "asm", target) == (bombs, "Target")


def test_a_hopeless_strike_turns_back_at_once():
    t = flown({"1(Y36)": "strike"}, {"1": ship("Cruiser", "CG", aa="4*")}, night=(1,))
    assert [len(move.arcs) for move in t.log(SquadronsMoved)] == [1, 0]


def test_the_jammers_wait_for_the_fire():
    t = flown({**BOMBERS, "3(EW)": "support"}, {"1": ship("Cruiser", "CG", aa=3)})
    log = t.log((SquadronsMoved, FireJammed))
    assert log[log.index(FireJammed(2)) - 1].arcs[0][0] == "1"


def test_a_long_range_missile_is_fired_from_the_edge_at_a_well_defended_ship():
    layout = {arc: ship(f"Cruiser {arc}", "CG", aa="5*") for arc in ("1", "2.1", "2.2", "2.3")}
    t = flown(BOMBERS, layout, options=("long_range_asm",))
    assert {attack.ordnance for attack in t.log(AirAttacked)} == {"long_range_asm"}
    assert not t.log(events.FlakFired)


def test_ships_fire_at_the_deadliest_squadron_that_is_still_armed():
    names = ("1(F14)", "2(A7)", "3(A6)")
    setup = table(tf(carrier("Nimitz", *names))).game.setup
    about = FlakTarget(1, (), (), ("3(A6)",), (), (), False, "Bystander")
    question = Question(1, SOVIET, about.kind, about, (*names, "hold"))
    assert doctrine.in_combat(setup, question) == "2(A7)"


def test_dogfight_damage_is_shared_for_the_fewest_permanent_points():
    names = ("1(F4)", "2(F4)")
    setup, shared = table(tf(carrier("Nimitz", *names))).game.setup, ()
    for _ in range(4):
        about = ShareAirDamage(shared, 4)
        question = Question(1, US, about.kind, about, names)
        shared += (doctrine.in_combat(setup, question, {}, {"1(F4)": Squadron("", permanent=2)}),)
    assert [shared.count(name) for name in names] == [1, 3]


def test_patrol_hits_neither_ground_the_carrier_nor_sink_the_boat():
    ships = (
        carrier("Kiev", "1(Y36)", systems_hits=2),
        ship("Boat", "PC", fv=1, systems_hits=1),
        ship("Escort", aa=3),
        ship("Oiler", "freighter"),
    )
    t = table(tf("Caron"), tf(*ships, at="35A"), phase="long_range", patrols=(1, 0))
    t.answer("ships", 35, 0, dice=[1, 6])
    assert carry_on(t, "share_hit") == ["Oiler", "Escort", "Oiler"]


@pytest.mark.parametrize(("lost", "chosen"), [((), 1), (((US, 1),), 0)])
def test_patrols_attack_the_most_points_until_half_are_lost(lost, chosen):
    claims = (Claim(False, 35, "35A", (("FF", 1),)), Claim(False, 35, "35B", (("CV", 1),)))
    known = table(tf("Caron"), patrols=(2, 0), patrols_lost=lost).known(US)
    assert missions.patrol_target(known, US, claims) == chosen


@pytest.mark.parametrize(("damage", "answers"), [(0, ["done"]), (2, ["1(F14)", "done"])])
def test_cap_stays_up_until_a_stronger_squadron_can_relieve_it(damage, answers):
    nimitz = tf(carrier("Nimitz", "1(F14)", "2(F4)"), cap=("1(F14)",))
    t = table(nimitz, phase="terminal", worn={"1(F14)": {"permanent": damage}})
    assert carry_on(t, "land_cap") == answers

"""The captain's air missions, and what it makes of the reports."""

import pytest

import searoom
from searoom.games.task_force import events
from searoom.games.task_force.events import AircraftShown, Attacked, Launched, Scouted
from searoom.games.task_force.rules import invariants
from searoom.games.task_force.rules.damage import is_sunk
from searoom.games.task_force.staff.beliefs import beliefs
from searoom.games.task_force.staff.waters import waters
from tests.games.task_force.flying import strike
from tests.games.task_force.kit import SOVIET, US, carrier, several, ship, subron, table, tf
from tests.games.task_force.staff.play import captain, carry_on, chances, views

WING = ("1(F14)", "2(F14)", "3(A7)", "4(A7)", "5(A6)", "6(EW)", "7(AEW)", "8(ASW)", "9(RCN)")
NIMITZ = tf(carrier("Nimitz", *WING))
TASKING = ("choose_strike_base", "squadron_duty", "strike_megahex")
CRUISER = ship("Cruiser", "CG", aa=2, ssm="M4")


def imagined_enemy(t, seat=US):
    world = searoom.imagine(t.game.view(seat), seed=1)
    invariants.check(world.setup, world.truth().state)
    return world.truth().state.fleets[world.setup.enemy[seat]]


@pytest.mark.parametrize(
    ("at", "aloft"), [("47C", {"1(F14)", "7(AEW)"}), ("27A", {"1(F14)", "2(F14)", "7(AEW)"})]
)
def test_cap_is_one_fighter_with_early_warning_and_two_when_missiles_are_near(at, aloft):
    t = table(NIMITZ, tf(CRUISER, at=at), phase="cap")
    carry_on(t, "launch_cap", "cap_over")
    assert set(t.group("Nimitz").cap) == aloft


def test_a_second_fighter_that_carries_a_good_load_is_kept_for_strikes():
    t = table(tf(carrier("Saratoga", "1(F4)", "2(F4)")), tf(CRUISER, at="27A"), phase="cap")
    carry_on(t, "launch_cap", "cap_over")
    assert t.group("Saratoga").cap == ("1(F4)",)


def test_a_known_target_gets_every_striker_and_the_jammers_but_no_reconnaissance():
    t = table(NIMITZ, tf(CRUISER, at="42A"), phase="strikes", turns=8)
    carry_on(t, *TASKING, "place_ship")
    assert t.last(AircraftShown) == AircraftShown((), WING[:5], (), ("6(EW)",))


def test_enough_fighters_escort_a_strike_on_a_carrier():
    kiev = tf(carrier("Kiev", "11(Y36)", "12(Y36)"), at="42A", cap=("11(Y36)", "12(Y36)"))
    t = table(NIMITZ, kiev, phase="strikes", turns=8)
    carry_on(t, *TASKING, "place_ship")
    assert t.last(AircraftShown).escorts == ("1(F14)",)


def test_with_no_fix_one_squadron_and_reconnaissance_go_ahead_of_the_deck():
    game = searoom.new_game("task-force/33.45", seed=1)
    launches = (e for view in views(game) for e in view.log[-3:] if isinstance(e, Launched))
    first = next(launch for launch in launches if not launch.over)
    assert [game.setup.aircraft[name].role for name in first.squadrons] == ["combat", "recon"]


def test_each_patrol_looks_for_its_own_kind_and_fixes_it():
    t = table(NIMITZ, [tf("Skory", at="42B"), subron("Letya", at="35C")], phase="patrols")
    carry_on(t, "choose_patrol", "patrol_megahex")
    assert {s.submarine: len(s.megahexes) for s in t.log(Scouted)} == {False: 2, True: 3}
    assert chances(t) == [{"42B": 1}, {"35C": 1}]


def test_a_long_range_patrol_attacks_the_task_force_that_cannot_jam_it():
    soviet = [tf(ship("Jammer", jamming=5), at="42A"), tf("Skory", at="35A")]
    t = table(tf("Caron"), soviet, phase="long_range", patrols=(1, 0))
    carry_on(t, "choose_long_range_patrol", "long_range_megahex", "patrol_target")
    assert t.last(events.PatrolAttacked).target.hex == "35A"


def test_an_empty_air_report_rules_the_megahex_out():
    t = table(tf("Caron"), tf("Skory", at="35A"), phase="long_range", patrols=(2, 0))
    t.skip_to("choose_action", SOVIET)
    t.answer("move", "35B")
    t.skip_to("choose_long_range_patrol", turn=2)
    there = waters(t.game.setup).around(42, 0)
    assert beliefs(t.game.view(US)).plot.reach[False].water[there].any()
    t.answer("ships", 42)
    assert not beliefs(t.game.view(US)).plot.reach[False].water[there].any()


def test_a_patrol_gives_away_that_its_carrier_is_within_range():
    t = table(tf(carrier("Nimitz", "8(ASW)"), mode="emcon"), phase="patrols", turns=8)
    for _ in range(3):
        t.skip_to("choose_action")
        t.answer("move", "28A")
        t.skip_to("choose_patrol")
    near = waters(t.game.setup).around(44, 3)
    before = beliefs(t.game.view(SOVIET)).plot.contacts[0].where[~near].sum()
    t.answer("8(ASW)", 44, "done")
    after = beliefs(t.game.view(SOVIET)).plot.contacts[0].where[~near].sum()
    assert after < 0.05 < 0.2 < before


def test_an_imagined_enemy_has_the_cap_and_the_damage_that_were_seen():
    duties, cap = {"1(F14)": "escort"}, ("11(F4)",)
    t = strike(duties, cap=cap, dice=(6, 1, 1, 4))
    fleet = imagined_enemy(t)
    assert fleet.squadrons["11(F4)"] == t.squadron("11(F4)")
    assert {g.ships: g.cap for g in fleet.groups.values()} == {("Target",): cap, ("Kiev",): ()}


def test_an_imagined_enemy_has_the_sosus_sites_that_have_listened():
    t = table(tf("Caron"), phase="sosus", sosus=((), (35, 42)))
    t.answer(True, False)
    sites = imagined_enemy(t).sosus
    assert (sites[0], len(set(sites))) == (35, 2)


@pytest.mark.parametrize(("boats", "afloat"), [(1, 0), (3, 3)])
def test_an_imagined_enemy_has_lost_only_what_a_patrol_must_have_sunk(boats, afloat):
    soviet = tf(*several(boats, "Boat", fv=1), at="35A")
    t = table(tf("Caron"), soviet, phase="long_range", patrols=(2, 0))
    t.answer("ships", 35, 0, dice=[1, 6])
    carry_on(t, "share_hit")
    fleet, counters = imagined_enemy(t), t.game.setup.counters
    assert fleet.ships == t.known(SOVIET).fleet.ships
    assert len(fleet.afloat) == afloat
    assert all(is_sunk(counters[n], s) != (n in fleet.afloat) for n, s in fleet.ships.items())


def test_a_ship_lost_to_a_patrol_stays_secret_in_an_imagined_world():
    t = table(
        tf("Caron"),
        [tf(ship("Boat", fv=1), at="35A"), tf("Skory", at="42A")],
        phase="long_range",
        patrols=(1, 1),
    )
    t.answer("ships", 35, 0, dice=[1, 6])
    carry_on(t, "share_hit")
    world = searoom.imagine(t.game.view(SOVIET), seed=1)
    assert events.Sunk("Boat") in world.view(SOVIET).log
    assert world.view(US).log == t.game.view(None).log


@pytest.mark.parametrize(
    "options",
    [
        {"combat": "missiles", "cap": ["F14", "AEW"]},
        {"combat": "guns", "defenders": ["SO Sverdlov", "SO Murmansk"]},
        {"combat": "torpedoes", "attackers": ["US Dallas"]},
        {"combat": "air", "squadrons": ["F14", "F4", "A6", "EW"], "cap": ["M21", "AEW"]},
        {"combat": "air", "squadrons": ["Y36"], "night": True, "defenders": ["US Sims"]},
    ],
)
def test_it_makes_the_attack_of_a_drill_whatever_the_odds(options):
    game = searoom.new_game("task-force/33.6", seed=1, options=options)
    while game.result is None:
        game.answer(captain().choose(game.view(game.question.seat)))
    (attack,) = [event for event in game.view(None).log if isinstance(event, Attacked)]
    assert (attack.combat, attack.found) == (options["combat"], True)

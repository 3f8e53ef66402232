"""The captain and the terms of scenarios 33.41 to 33.45, and the optional rules."""

from statistics import fmean

import pytest
from msgspec.structs import replace

import searoom
from searoom.games.task_force.data.options import OPTIONS
from searoom.games.task_force.events import Attacked, Cruised, Searched
from searoom.games.task_force.rules import invariants
from searoom.games.task_force.rules.victory import edge_hexes
from searoom.games.task_force.staff import STAFF
from searoom.games.task_force.staff.waters import waters
from tests.games.task_force.kit import (
    SOVIET,
    US,
    Table,
    carrier,
    scenario,
    ship,
    staged,
    subron,
    table,
    tf,
)
from tests.games.task_force.staff.play import ACTING, captain, carry_on, views


def deployed(number):
    t = scenario(number)
    while t.known(None).turn.phase == "setup":
        t.game.answer(captain().choose(t.game.view(t.game.question.seat)))
    return t


def unopposed(number, seat, turns):
    """The other side gives the first answer, which is to do nothing."""
    game, player = deployed(number).game, captain()
    while game.result is None and game.turn <= turns:
        view = game.view(game.question.seat)
        game.answer(player.choose(view) if view.seat == seat else view.question.options[0])
    return game


def test_the_marines_are_based_where_they_can_cover_saratoga():
    assert deployed("33.41").known(US).fleet.airfields == (("Marine Air", "Guantanamo"),)


def test_carriers_keep_their_escorts_and_sosus_lies_between_the_fleets():
    t = deployed("33.43")
    sea, fleet = t.game.setup.sea, t.known("nato").fleet
    assert (len(t.group("Nimitz").ships), len(t.group("Minsk").ships)) == (10, 12)
    fleets = [sea.megahex[group.hex] for group in fleet.groups.values() if not group.submarine]
    assert all(min(sea.megahex_distance(site, m) for m in fleets) <= 3 for site in fleet.sosus)


def test_the_carriers_of_the_fox_hunt_spread_out():
    t = deployed("33.45")
    a, b, c = (t.group(name).hex for name in ("Saratoga", "Nimitz", "Vinson"))
    assert min(t.game.setup.sea.distance(*pair) for pair in ((a, b), (b, c), (a, c))) > 8


def test_saratoga_spends_the_last_move_of_the_game_on_reaching_the_edge():
    setup = scenario("33.41").game.setup
    edge = edge_hexes(setup, *setup.edges)
    chart = waters(setup)
    start = chart.hexes[list(chart.steps(tuple(edge))).index(2)]
    t = staged("33.41", {"Saratoga": start}, acting="Saratoga", turn=8)
    carry_on(t, *ACTING, "report", "claim_hex", "claim_ships")
    assert t.group("Saratoga").hex in edge


def test_raiders_score_nearly_the_most_every_turn():
    game = unopposed("33.45", SOVIET, turns=5)
    scores = [event.points for event in game.view(SOVIET).log if isinstance(event, Cruised)]
    assert len(scores) >= 9
    assert fmean(scores) >= 34
    imagined = searoom.imagine(game.view(US), seed=1).truth().state.fleets[SOVIET]
    assert 0 < imagined.cruise_points <= 5 * 80


def test_a_carrier_backs_away_from_a_missile_ship_that_its_squadrons_can_reach():
    nimitz = tf(carrier("Nimitz", "1(A6)", gun="1D"), mode="emcon")
    t = table(nimitz, tf(ship("Grozny", "CG", ssm="I8"), at="19A"), turns=8, actions=1)
    before = t.game.setup.sea.distance("28A", "19A")
    carry_on(t, *ACTING)
    assert t.game.setup.sea.distance(t.group("Nimitz").hex, "19A") > before


@pytest.mark.parametrize(
    ("number", "sunk", "settled"),
    [
        ("33.41", "cuban", set()),
        ("33.43", SOVIET, set()),
        ("33.43", "nato", set()),
        ("33.45", SOVIET, {US, SOVIET}),
        ("33.45", US, {US}),
    ],
)
def test_a_game_is_not_settled_while_aircraft_or_a_cruise_can_change_it(number, sunk, settled):
    game = deployed(number).game
    state = game.truth().state
    state.turn = replace(state.turn, sunk=tuple(game.setup.ships_of(sunk)))
    game = Table(game.setup, state).game
    assert {seat for seat in game.seats if STAFF.is_settled(game.view(seat))} == settled


def test_long_range_helicopters_search_three_megahexes_away():
    scout = ship("Scout", helicopters=4, long_range=True, ssm="A8")
    t = table(tf(scout), tf("Skory", at="44A"), options=("long_range_helicopters",), turns=8)
    carry_on(t, *ACTING)
    assert t.log(Searched)[0].megahex == 44


@pytest.mark.parametrize(
    ("option", "firer", "target", "missile"),
    [("tomahawk", "19A", "35A", "T"), ("mid_course_guidance", "27D", "35G", "A")],
)
def test_it_fires_beyond_its_own_reach_when_a_friend_can_guide(option, firer, target, missile):
    boat = subron(ship("Dallas", "SSN", ssm="A4", american=True), at=firer)
    guide = tf(ship("Guide", american=True), at="28A")
    t = table(
        [boat, guide],
        tf("Skory", at=target),
        phase="long_range",
        patrols=(1, 0),
        options=(option,),
        turns=8,
    )
    t.answer("ships", 35, "hold", "done", "done")
    t.answer("Subron 1", dice=[1])
    carry_on(t, *ACTING, "supply_missiles")
    assert t.last(Attacked) == Attacked(US, "missiles", target, ((missile, 4),), found=True)


@pytest.mark.parametrize("number", ["33.34", "33.41"])
def test_with_every_optional_rule_it_finishes_the_game_and_imagines_legal_worlds(number):
    game = searoom.new_game(f"task-force/{number}", seed=2, options=dict.fromkeys(OPTIONS, True))
    for count, view in enumerate(views(game, 2, meddling=0.1)):
        if view.can_imagine and count % 11 == 0:
            invariants.check(game.setup, searoom.imagine(view, seed=count).truth().state)
    assert game.result is not None

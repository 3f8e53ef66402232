from random import Random

import pytest

import searoom
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.maps import CoastalDefence
from searoom.games.third_fleet.data.options import SWITCHES
from searoom.games.third_fleet.data.scenario import Deliver, Infiltrate, Raid
from searoom.games.third_fleet.staff.captain import Captain
from tests.games.third_fleet.kit import base, table
from tests.games.third_fleet.staff.play import attacks, only, phase, play, proposal, to_the_end

FAR_OFF = {"Udaloy": "Udaloy at 3928"}
TANKERS = (Deliver("allied", ("FT",), ("1019",), ("1410",)),)


@pytest.mark.parametrize(("turns", "port"), [(3, "1019"), (2, "1410")])
def test_a_convoy_makes_for_the_best_objective_that_it_can_reach_in_time(turns, port):
    allied = {"Tanker": "FT at 1010", "One": "Perry at 1010", "Two": "Perry at 1010"}
    t = table(allied, FAR_OFF, segment="allied surface", turns=turns, victory=TANKERS)
    events = to_the_end(t)
    assert [event.hex for event in only(events, e.Unloaded)] == [port]
    assert only(events, e.Moved)[0].units == ("Tanker", "One", "Two")
    assert only(events, e.Regrouped)[0].group


def test_a_convoy_leaves_behind_a_ship_that_cannot_arrive():
    allied = {"Tanker": "FT at 1010", "Hurt": "FT at 1010 damaged"}
    terms = (Deliver("allied", ("FT",), ("1019",)),)
    t = table(allied, FAR_OFF, segment="allied surface", turns=3, victory=terms)
    assert [event.ship for event in only(to_the_end(t), e.Unloaded)] == ["Tanker"]


def test_a_convoy_steers_round_mines():
    t = table(
        {"Tanker": "FT at 1010"},
        FAR_OFF,
        segment="allied surface",
        turns=4,
        victory=TANKERS,
        state={"mines": dict.fromkeys(("1011", "1012"), 2)},
    )
    events = to_the_end(t)
    assert only(events, e.Unloaded) and not only(events, e.MinesMet)


@pytest.mark.parametrize(("damage", "unloads"), [({}, False), ({"Beach battery": 1}, True)])
def test_a_landing_waits_for_the_guns_to_be_silenced(damage, unloads):
    t = table(
        {"Wasp": "Wasp at 1010"},
        FAR_OFF,
        segment="allied surface",
        coastal_defences={"Beach": CoastalDefence("1011", "SU")},
        victory=(Deliver("allied", ("AA",), ("Beach",), silence_first=True),),
        state={"damage": damage},
    )
    assert bool(only(play(t), e.Unloaded)) == unloads


def test_warships_come_to_a_convoy_and_join_its_group():
    allied = {"Tanker": "FT at 1010", "One": "Ticonderoga at 1313", "Two": "Spruance at 1313"}
    t = table(allied, FAR_OFF, segment="allied surface", victory=TANKERS)
    play(t)
    assert {(t.board.vessels[n].hex, t.board.vessels[n].group) for n in allied} == {("1013", 1)}


def test_ships_close_on_a_detected_boat_and_the_best_three_attack():
    ships = {"Weak": "Adams", "One": "Spruance", "Two": "Perry", "Three": "Knox"}
    allied = {name: f"{kind} at 1010" for name, kind in ships.items()}
    t = table(allied, {"Boat": "Victor III at 1014 strategic"}, segment="allied surface")
    (attack,) = attacks(play(t))
    assert {shot.unit for shot in attack.shots} == {"One", "Two", "Three"}


def test_a_boat_lies_in_wait_where_a_convoy_will_end_its_move():
    t = table(
        {"Tanker": "FT at 1010"},
        {"Boat": "Victor III at 1414"},
        segment="soviet submarine",
        victory=TANKERS,
    )
    play(t)
    assert t.setup.sea.distance(t.board.vessels["Boat"].hex, "1013") == 1


@pytest.mark.parametrize(("picket", "hexes"), [("3928", 4), ("1209", 3)])
def test_a_boat_runs_at_full_speed_only_out_of_hearing(picket, hexes):
    t = table(
        {"Oiler": f"OL at {picket}"},
        {"Boat": "Victor III at 1010"},
        segment="soviet submarine",
        victory=(Infiltrate("soviet", ("1025",), 8),),
    )
    assert len(only(play(t), e.Moved)) == hexes


def test_boats_share_out_the_landfalls():
    t = table(
        {"Oiler": "OL at 3928"},
        {"One": "Victor III at 1010", "Two": "Victor III at 1010"},
        segment="soviet submarine",
        turns=2,
        victory=(Infiltrate("soviet", ("1016", "1004"), 8),),
    )
    assert {event.place for event in only(to_the_end(t), e.Infiltrated)} == {"1016", "1004"}


def test_a_missile_boat_is_home_for_the_sixth_night():
    t = table(
        {"Boat": "Western boats NO at 1014"},
        {"Oiler": "OL SU at 1019 strategic"},
        bases={"Bergen": base("1010", "NO")},
        segment="allied surface",
        turn=6,
        options=["logistics"],
    )
    play(t)
    assert t.board.vessels["Boat"].hex == "1010"


def test_a_ship_with_empty_launchers_goes_to_port_and_reloads():
    t = table(
        {"Frigate": "Euro frigate NO at 1014"},
        FAR_OFF,
        bases={"Bergen": base("1010", "NO")},
        segment="allied surface",
        turns=6,
        options=["logistics"],
        state={"used": {"Frigate": {"ssm": 2}}},
    )
    assert [event.giver for event in only(to_the_end(t), e.Replenished)] == ["Bergen port"]


def strike(allied, soviet, field="1512", **details):
    bases = {"Adak": base("1005"), "Field": base(field, "SU")}
    t = table(allied, soviet, bases=bases, segment="allied air", **details)
    return t, play(t)


def test_a_strike_flies_round_cap_and_comes_home():
    soviet = {"Koni": "Koni at 1020 strategic", "Flanker": "Su-27 on Field cap"}
    t, events = strike({"Raider": "F-111F on Adak"}, soviet, field="1112")
    flown = [place for event in only(events, e.Flew) for place in event.path]
    assert [attack.target for attack in attacks(events)] == ["1020"]
    assert min(t.setup.sea.distance("1112", place) for place in flown) > 4
    assert only(events, e.Landed) == [e.Landed(("Raider",), "Adak airfield")]


def test_a_strike_into_cap_takes_its_escort_and_ew():
    allied = {"Raider": "F-111F on Adak", "Eagle": "F-15C on Adak", "Raven": "EF-111 on Adak"}
    soviet = {"Kresta": "Kresta at 1513 strategic", "Flogger": "MiG-23 on Field cap"}
    _, events = strike(allied, soviet)
    assert set(only(events, e.TookOff)[0].loads) == set(allied)


def test_a_lone_patrol_aircraft_keeps_away_from_cap():
    soviet = {"Boat": "Victor III at 1513 strategic", "Flanker": "Su-27 on Field"}
    assert attacks(strike({"Orion": "P-3 on Adak"}, soviet)[1])
    soviet["Flanker"] += " cap"
    assert not only(strike({"Orion": "P-3 on Adak"}, soviet)[1], e.TookOff)


def test_a_port_is_raided_only_if_the_terms_reward_it():
    assert not attacks(strike({"Raider": "F-111F on Adak"}, FAR_OFF)[1])
    assert attacks(strike({"Raider": "F-111F on Adak"}, FAR_OFF, victory=(Raid(),))[1])


@pytest.mark.parametrize(("place", "profile"), [("1014", ()), ("1016", ("high",))])
def test_a_range_option_is_used_only_for_a_target_out_of_reach(place, profile):
    soviet = {"Koni": f"Koni at {place} strategic"}
    _, events = strike({"Falcon": "F-16 US on Adak"}, soviet, options=["range_options"])
    assert only(events, e.TookOff)[0].loads["Falcon"].profile == profile


def test_the_way_home_is_proposed_for_a_stack_that_a_person_has_flown_out():
    t = table(
        {"Eagle": "F-15C on Adak"}, FAR_OFF, bases={"Adak": base("1005")}, segment="allied air"
    )
    t.answer("Eagle")
    t.go("1006", "1007")
    t.answer("pause", "move", "1008")
    assert proposal(t) == "1007"
    assert only(play(t), e.Landed) == [e.Landed(("Eagle",), "Adak airfield")]


def test_a_scout_is_sent_to_the_zone_of_the_enemy_s_ships():
    t = table(
        {"Gwash": "Nimitz at 2510"},
        {"Bear": "Tu-95D on Field", "Backfire": "Tu-26 on Field"},
        bases={"Field": base("1010", "SU")},
        phase="allocation",
    )
    missions = {event.seat: event.missions for event in only(phase(t), e.Allocated)}
    assert missions["soviet"] == {"Bear": ("reconnaissance", "Z2")}


@pytest.mark.parametrize(("number", "meddling"), [("a1", 0.3), ("a2", 0.1), ("a3", 0.03)])
def test_any_draft_gets_a_legal_answer_that_depends_on_the_view_alone(number, meddling):
    game = searoom.new_game(f"third-fleet/{number}", seed=1, options=dict.fromkeys(SWITCHES, True))
    rng, captain = Random(1), Captain(5)
    while (question := game.question) and game.turn < 8:
        answer = question.match(captain.choose(view := game.view(question.seat)))
        if rng.random() < 0.1:
            assert Captain(5).choose(view) == answer
        game.answer(rng.choice(question.options) if rng.random() < meddling else answer)


def test_two_captains_never_go_nuclear():
    game = searoom.new_game("third-fleet/a1", seed=2, options={"nuclear": True})
    captain, offered = Captain(2), False
    while question := game.question:
        offered |= "nuclear" in str(question.options)
        game.answer(captain.choose(game.view(question.seat)))
    assert offered and not only(list(game.view(None).log), e.WentNuclear)


@pytest.mark.parametrize("seat", ["allied", "soviet"])
@pytest.mark.parametrize("number", ["b3", "b5", "b7", "b9"])
def test_the_captain_beats_a_random_player(number, seat):
    game = searoom.new_game(f"third-fleet/{number}", seed=1)
    captain, other = Captain(1), searoom.player("random", seed=1)
    while question := game.question:
        game.answer((captain if question.seat == seat else other).choose(game.view(question.seat)))
    assert game.result.winner == seat


def test_an_imagined_game_gives_the_same_view_wherever_one_can_be_imagined():
    game, captain, phases = searoom.new_game("third-fleet/b5", seed=1), Captain(1), set()
    while (question := game.question) and game.turn < 3:
        if (view := game.view(question.seat)).can_imagine:
            assert searoom.imagine(view, 1).view(question.seat).to_json() == view.to_json()
            phases.add(view.known.board.phase)
        game.answer(captain.choose(view))
    assert phases >= {"setup", "allocation", "cap", "action"}

"""24.1 to 24.3: launching a strike and finding its target."""

from itertools import combinations

import pytest

from searoom.games.task_force.events import (
    AircraftShown,
    Attacked,
    Claim,
    Dogfight,
    LaidOut,
    Launched,
    Reported,
    Scouted,
    SquadronsMoved,
)
from tests.games.task_force.flying import strike
from tests.games.task_force.kit import SOVIET, US, carrier, ship, subron, table, tf

NIMITZ = carrier("Nimitz", "1(A7)", "2(F14)", "3(RCN)")
SCOUTING = ("TF 1", "strike", "stay", "support")


def launching(us=None, soviet=None, **position):
    return table(us or tf(NIMITZ), soviet, phase="strikes", **position)


@pytest.mark.rule("24.0")
def test_the_first_player_flies_all_his_strikes_one_at_a_time_and_then_the_second():
    t = launching(soviet=tf(carrier("Kiev", "9(Y36)"), at="44A"))
    t.answer("TF 1", "strike", "stay", "stay", 35, "TF 1", "strike", "stay", 36, "done")
    t.answer("TF 1", "strike", 37, "done")
    assert t.log() == [
        event
        for seat, megahex in ((US, 35), (US, 36), (SOVIET, 37))
        for event in (Scouted(seat, "strike", False, (megahex,)), Reported(seat, ()))
    ]
    assert t.known(None).turn.phase == "patrols"


@pytest.mark.rule("24.0", "24.11", "24.15")
def test_a_strike_passes_over_subrons_and_lands_having_shown_only_its_megahex():
    t = launching(soviet=subron("Letya", at="35A"))
    t.answer("TF 1", "strike", "escort", "stay", 35)
    assert t.log(seat=SOVIET) == [Scouted(US, "strike", False, (35,)), Reported(US, ())]
    assert t.last(Launched, US) == Launched(("1(A7)", "2(F14)"), "28A")
    assert [t.squadron(name).status for name in NIMITZ.squadrons] == ["landing", "landing", "ready"]


@pytest.mark.rule("24.12", "24.23")
def test_a_combat_squadron_strikes_or_escorts_and_at_least_one_must_fly():
    t = launching()
    assert t.offered("TF 1") == t.offered("TF 1", "escort") == ["stay", "strike", "escort"]
    assert t.offered("TF 1", "stay") == ["strike", "escort"]
    assert t.offered("TF 1", "stay", "escort") == ["stay", "support"]


@pytest.mark.rule("24.23")
def test_a_base_strikes_again_while_it_has_a_combat_squadron_ready():
    t = launching()
    t.answer("TF 1", "strike", "stay", "stay", 35, "TF 1", "strike", "stay", 35)
    assert (t.squadron("3(RCN)").status, t.options) == ("ready", ["done"])


@pytest.mark.rule("24.13", "28.22")
@pytest.mark.parametrize(
    ("reduced", "night", "most"),
    [((), (), 5), (("2(RCN)",), (), 4), ((), (1,), 3), (("2(RCN)", "3(RCN)"), (1,), 1)],
)
def test_each_point_of_recon_adds_a_megahex_and_night_halves_each_squadron(reduced, night, most):
    worn = {name: {"permanent": 1} for name in reduced}
    t = launching(tf(carrier("Nimitz", "1(A7)", "2(RCN)", "3(RCN)")), worn=worn, night=night)
    called = (35, 34, 36, 29, 28)[:most]
    t.answer("TF 1", "strike", "support", "support", *called)
    assert t.log(Scouted) == [Scouted(US, "strike", False, tuple(sorted(called)))]


@pytest.mark.rule("24.14")
def test_a_strike_reaches_six_megahexes():
    t = launching(tf("Caron"), airfield=("1(A7)",))
    reached = t.offered("Iceland", "strike")
    assert {24, 30, 36, 43, 48, 49, 50, 5} <= set(reached)
    assert not {31, 37, 44, 51, 55, 56} & set(reached)


@pytest.mark.rule("24.14")
def test_every_set_of_megahexes_in_which_each_touches_another_can_be_called_and_no_other():
    worn = {"3(RCN)": {"permanent": 1}}
    t = launching(tf(carrier("Nimitz", "1(A7)", "2(RCN)", "3(RCN)")), worn=worn)
    t.answer("TF 1", "strike", "support", "support")
    sea, area = t.game.setup.sea, (20, 27, 28, 29, 35, 44, 51)

    def calls(called):
        options = t.offered(*called) if len(called) < 4 else ["done"]
        assert options
        ended = {frozenset(called)} if "done" in options else set()
        return ended.union(*(calls((*called, number)) for number in options if number in area))

    assert calls(()) == {
        frozenset(some)
        for size in (1, 2, 3, 4)
        for some in combinations(area, size)
        if size == 1 or all(any(sea.megahex_distance(a, b) == 1 for b in some) for a in some)
    }


@pytest.mark.rule("24.15", "24.16")
def test_every_task_force_found_is_reported_precisely_and_exactly_one_is_attacked():
    soviet = [tf(ship("Drozd", "CG"), at="36C"), tf("Skory", at="35B"), tf("Unseen", at="34A")]
    t = launching(soviet=soviet)
    t.answer(*SCOUTING, 35, 36, "done")
    claims = (Claim(False, 35, "35B", (("DD", 1),)), Claim(False, 36, "36C", (("CG", 1),)))
    assert (t.last(Reported).claims, t.about.claims, t.options) == (claims, claims, [0, 1])
    t.answer(1, "1", "4.1", "leave")
    assert t.log(Attacked) == [Attacked(US, "air", "36C", (), True)]
    assert [group.tracked for group in t.groups(SOVIET).values()] == [True, True, False]
    assert t.asking == (US, "choose_strike_base")


@pytest.mark.rule("24.21", "24.22")
def test_only_carriers_in_one_task_force_fly_a_strike_together():
    pair = tf(carrier("Nimitz", "1(A7)"), carrier("Vinson", "2(A7)"))
    t = launching([pair, tf(carrier("Saratoga", "3(A7)"))], airfield=("4(A7)",))
    assert t.options == ["done", "TF 1", "TF 2", "Iceland"]
    t.answer("TF 1", "strike", "strike", 35, "TF 2", "strike", 35, "Iceland", "strike", 35)
    flown = [launch.squadrons for launch in t.log(Launched, seat=US)]
    assert flown == [("1(A7)", "2(A7)"), ("3(A7)",), ("4(A7)",)]


@pytest.mark.rule("24.24", "28.31")
def test_a_strike_may_leave_a_squall_but_not_call_one():
    clear, stormy = launching().offered(*SCOUTING), launching(squalls=7)
    assert stormy.offered(*SCOUTING) == [number for number in clear if number % 7]
    assert 35 not in stormy.offered(*SCOUTING, 34)
    assert launching(squalls=1).options == ["done"]


@pytest.mark.rule("24.31")
def test_the_target_is_laid_out_from_the_centre_and_then_all_the_aircraft_are_shown():
    soviet = tf(carrier("Kiev", "8(Y36)", "9(Y36)"), "Skory", at="35A", cap=("9(Y36)",))
    t = launching(soviet=soviet)
    t.answer(*SCOUTING, 35, "done")
    assert (t.asking, t.options) == ((SOVIET, "place_ship"), ["1", "2.1", "2.2", "2.3"])
    t.answer("1", "2.3")
    assert t.log()[-2:] == [
        LaidOut(SOVIET, (("1", "Kiev"), ("2.3", "Skory"))),
        AircraftShown(("9(Y36)",), ("1(A7)",), (), ("3(RCN)",)),
    ]


@pytest.mark.rule("24.32")
@pytest.mark.parametrize(
    ("duty", "cap", "fought"),
    [("escort", ("9(Y36)",), True), ("escort", (), False), ("strike", ("9(Y36)",), False)],
)
def test_escort_combat_takes_both_escorts_and_cap_and_comes_first(duty, cap, fought):
    t = strike({"1(A7)": "strike", "2(F14)": duty}, cap=cap, dice=(1, 1, 1, 1) * fought)
    assert (len(t.log(Dogfight)), t.log(SquadronsMoved)) == (fought, [])
    assert t.asking == (US, "squadron_arc")


def test_a_strike_of_escorts_alone_never_enters_the_display():
    t = strike({"2(F14)": "escort"})
    assert (t.log(SquadronsMoved), t.asking) == ([], (US, "choose_strike_base"))

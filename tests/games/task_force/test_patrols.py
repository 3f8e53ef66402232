"""25.0 and 30.0: patrol missions and SOSUS."""

import pytest

from searoom.games.task_force.events import Claim, Reported, Scouted
from tests.games.task_force.kit import AT_SEA, SOVIET, US, carrier, scenario, subron, table, tf

SCOUTS = ("1(RCN)", "2(ASW)")
QUARRY = [
    tf("Skory", at="35B"),
    subron("Letya", at="35C"),
    subron("Frunze", at="34D", mode="deep"),
    subron("Chirok", at="29A"),
]
HEARD = (Claim(True, 34), Claim(True, 35, "35C"))


def patrolling(soviet=QUARRY, **position):
    return table(tf(carrier("Nimitz", *SCOUTS)), soviet, phase="patrols", **position)


def tracked(t):
    return [group.ships[0] for group in t.groups(SOVIET).values() if group.tracked]


@pytest.mark.rule("25.0")
def test_the_first_player_flies_his_patrols_one_at_a_time_and_then_the_second():
    t = patrolling(tf(carrier("Kiev", "9(ASW)")))
    t.answer("2(ASW)", 35, "done")
    assert (len(t.log(Reported)), t.options) == (1, ["done", "1(RCN)"])
    t.answer("1(RCN)", 35, "done", "done", "9(ASW)", 35, "done")
    flown = [(patrol.seat, patrol.submarine) for patrol in t.log(Scouted)]
    assert flown == [(US, True), (US, False), (SOVIET, True)]


@pytest.mark.rule("25.11")
def test_recon_calls_as_many_different_megahexes_as_its_strength_for_precise_reports():
    t = patrolling()
    assert 35 not in t.offered("1(RCN)", 35)
    t.answer("1(RCN)", 35, 19)
    assert t.log() == [
        Scouted(US, "patrol", False, (19, 35)),
        Reported(US, (Claim(False, 35, "35B", (("DD", 1),)),)),
    ]
    assert (tracked(t), t.asking) == (["Skory"], (US, "choose_patrol"))


@pytest.mark.rule("25.21")
def test_asw_calls_as_many_as_its_strength_and_places_shallow_subrons_exactly():
    t = patrolling()
    t.answer("2(ASW)", 35, 34, 19)
    assert t.log() == [Scouted(US, "patrol", True, (19, 34, 35)), Reported(US, HEARD)]
    assert tracked(t) == ["Letya"]


@pytest.mark.rule("25.12", "25.22")
@pytest.mark.parametrize(("squadron", "reach"), [("1(RCN)", 6), ("2(ASW)", 3)])
def test_recon_reaches_six_megahexes_and_asw_three(squadron, reach):
    t = table(tf("Caron"), airfield=SCOUTS, phase="patrols")
    sea = t.game.setup.sea
    assert t.offered(squadron) == [m for m in AT_SEA if sea.megahex_distance(5, m) <= reach]


@pytest.mark.rule("28.22")
def test_night_halves_recon_but_not_asw_and_recon_of_no_strength_stays_on_deck():
    t = patrolling(night=(1,))
    assert [t.game.view(US).rehearse([name]).about.most for name in SCOUTS] == [1, 3]
    assert patrolling(night=(1,), worn={"1(RCN)": {"permanent": 1}}).options == ["done", "2(ASW)"]


@pytest.mark.rule("28.31")
@pytest.mark.parametrize("squadron", SCOUTS)
def test_no_patrol_calls_a_squall(squadron):
    clear = patrolling().offered(squadron)
    assert patrolling(squalls=7).offered(squadron) == [number for number in clear if number % 7]


def with_sites(*sites):
    t = scenario("33.43")
    t.skip_to("place_sosus", "nato")
    t.answer(*sites, seat="nato")
    return t


@pytest.mark.rule("30.12")
def test_sites_go_one_to_a_megahex_and_are_fixed_once_play_begins():
    t = with_sites(20, 21, 22, 23, 24)
    assert t.options == [number for number in AT_SEA if not 20 <= number <= 24]
    t.answer(25, "sosus", 20, 64)
    t.skip_to("sheet", "nato", turn=2)
    assert t.known("nato").fleet.sosus == (21, 22, 23, 24, 25, 64)
    assert "sosus" not in t.options


@pytest.mark.rule("30.12")
def test_sites_are_placed_in_secret():
    north, south = with_sites(*range(50, 56)), with_sites(*range(10, 16))
    for t in (north, south):
        t.skip_to("use_sosus", "nato")
    assert north.seen(SOVIET) == south.seen(SOVIET)


@pytest.mark.rule("30.21", "30.22")
def test_a_site_that_is_used_names_its_megahex_and_hears_like_a_patrol_in_any_weather():
    t = table(tf("Caron"), QUARRY, phase="sosus", sosus=((29, 34, 35), ()), night=(1,), squalls=7)
    t.answer(False, True, True)
    assert t.log() == [
        *(Scouted(US, "sosus", True, (34,)), Reported(US, HEARD[:1])),
        *(Scouted(US, "sosus", True, (35,)), Reported(US, HEARD[1:])),
    ]
    assert (tracked(t), t.known(None).turn.phase) == (["Letya"], "groups")


@pytest.mark.rule("30.22")
def test_each_site_searches_once_in_every_turn():
    t = table(tf("Caron"), phase="sosus", sosus=((35,), (20,)))
    t.finish()
    assert [(e.seat, e.megahexes) for e in t.log(Scouted)] == [(US, (35,)), (SOVIET, (20,))] * 3

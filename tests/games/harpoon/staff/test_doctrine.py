"""The answers that doctrine gives within a combat."""

import pytest

from searoom.engine import Question
from searoom.games.harpoon.data.scenario import Arrive, Hits
from searoom.games.harpoon.events import Element
from searoom.games.harpoon.rules.air_combat import FighterTargets, TieUp
from searoom.games.harpoon.rules.gunfire import BreakOff, Duel, GunTarget, StepUp
from searoom.games.harpoon.rules.interception import Intercept
from searoom.games.harpoon.rules.missile_defence import AimRaid, DivideSams, ShortSamTarget
from searoom.games.harpoon.rules.raiding import Scramble
from searoom.games.harpoon.rules.raids import AIRCRAFT, MISSILES, AssignHits, KillMissiles, Raid
from searoom.games.harpoon.rules.undersea import AimTorpedoes, AswReply
from searoom.games.harpoon.staff import doctrine
from searoom.games.harpoon.staff.air.cover import interception
from searoom.games.harpoon.state import Declaration
from tests.games.harpoon.kit import NATO, SOVIET, drill, table
from tests.games.harpoon.staff.play import order

CONVOY = (Arrive(NATO, ("Merchant",), ("Bodo",)),)
FLEETS = (
    {"Basin": "Bunker Hill, Spruance, Perry, Knox, Iowa, Merchant, Merchant"},
    {"Basin": "Sovremennyy, Udaloy, Krivak, Kara, Akula, Victor"},
)
AIR = {
    "Bodo": {"F-14": 1, "F-18": 1},
    "Severomorsk": {"Backfire": 1, "Badger": 1, "Su-27": 1, "MiG-29": 1},
}
SETUP = drill(*FLEETS, air=AIR, victory=CONVOY)
SCREENED = (("Spruance", "Merchant 1"), ("Perry", "Knox"))


def answer(about, options=(), seat=NATO, setup=SETUP):
    return doctrine.policy(setup)(Question(1, seat, about.kind, about, options), None)


def raid(*elements, groups=SCREENED):
    return Raid(SOVIET, NATO, groups, {}, elements)


def counter(factors, aim=""):
    return Element("missiles", factors, aim=aim)


def shares(kind, raid, total, targets, firer=None):
    given = ()
    for _ in targets:
        about = kind(raid, total, targets, given, firer)
        given += (answer(about, range(total - sum(given) + 1)),)
    return given


def duel(nato, soviet, **hits):
    return Duel({NATO: nato, SOVIET: soviet}, hits)


@pytest.mark.rule("formation.pairs")
def test_the_best_short_sams_screen_the_ships_that_victory_names():
    ships = ("Merchant 1", "Merchant 2", "Perry", "Bunker Hill")
    assert doctrine.formation(SETUP, ships, {}, "raid") == (
        ("Bunker Hill", "Merchant 1"),
        ("Perry", "Merchant 2"),
    )


@pytest.mark.rule("formation.odd")
def test_the_odd_ship_makes_a_trio_against_missiles_and_stands_alone_against_torpedoes():
    ships = ("Spruance", "Perry", "Merchant 1")
    assert doctrine.formation(SETUP, ships, {}, "raid") == (("Perry", "Merchant 1", "Spruance"),)
    assert doctrine.formation(SETUP, ships, {}, "torpedoes") == (
        ("Spruance", "Merchant 1"),
        ("Perry",),
    )


def test_the_stoutest_ships_go_on_top_against_torpedoes():
    groups = doctrine.formation(
        SETUP, ("Perry", "Spruance", "Knox", "Bunker Hill"), {}, "torpedoes"
    )
    assert {top for top, _ in groups} == {"Spruance", "Bunker Hill"}


@pytest.mark.rule("gun.firers")
def test_the_best_guns_go_on_top_in_a_gun_action():
    groups = doctrine.formation(SETUP, ("Knox", "Iowa", "Perry", "Spruance"), {}, "guns")
    assert [top for top, _ in groups] == ["Iowa", "Spruance"]


def test_the_answers_to_the_formation_questions_give_that_formation():
    units = {
        "TF A": "Kirov at 1811 sees TF 1",
        "TF 1": "Merchant, Knox, Perry, Merchant, Bunker Hill at 1813",
    }
    t = table(units, victory=CONVOY)
    t.fire("TF A", "TF 1")
    t.until("pair_ships")
    assert order(t) == (("Bunker Hill", "Merchant 1", "Knox"), ("Perry", "Merchant 2"))


@pytest.mark.rule("ssm.long-sam-pick")
def test_long_sam_kills_wipe_out_the_smallest_counters_first():
    assert shares(KillMissiles, raid(counter(5), counter(1), counter(2)), 4, (0, 1, 2)) == (1, 1, 2)


@pytest.mark.rule("tac.mixed")
def test_each_closing_aircraft_gets_two_long_sam_dice_and_missiles_get_the_rest():
    mixed = raid(Element("bomb", 3, "Badger"), counter(6))
    assert shares(DivideSams, mixed, 10, (AIRCRAFT, MISSILES)) == (6, 4)


@pytest.mark.rule("air.assign")
def test_hits_go_one_to_an_aircraft_and_first_to_the_heaviest_loads():
    flights = raid(Element("bomb", 3, "Badger"), Element("bomb", 3, "Backfire"))
    assert shares(AssignHits, flights, 4, (0, 1)) == (1, 3)


@pytest.mark.rule("ssm.assign")
def test_small_counters_go_together_to_swamp_the_defences_of_the_ship_that_matters():
    attack, aims = raid(counter(2), counter(1), counter(1)), ()
    for _ in range(3):
        aims += (answer(AimRaid(attack, (0, 1, 2), aims), seat=SOVIET),)
    assert aims == ("Merchant 1",) * 3


@pytest.mark.rule("ssm.assign", "bomb.assign")
def test_once_a_ship_is_sure_to_be_stopped_the_next_flight_goes_for_another():
    bombers, aims = (Element("bomb", 3, "Backfire"),) * 2, ()
    attack = raid(*bombers, groups=(("Knox", "Merchant 1"), ("Iowa", "Merchant 2")))
    for _ in bombers:
        aims += (answer(AimRaid(attack, (0, 1), aims), seat=SOVIET),)
    assert set(aims) == {"Merchant 1", "Merchant 2"}


@pytest.mark.rule("ssm.short-sam")
def test_an_escort_defends_the_merchant_before_itself():
    attack = raid(counter(2, "Spruance"), counter(2, "Merchant 1"))
    assert answer(ShortSamTarget(attack, ("Spruance",), ()), (0, 1)) == 1


@pytest.mark.rule("ssm.short-sam-excess")
def test_a_ship_leaves_alone_a_counter_that_its_mate_will_stop():
    attack = raid(counter(2, "Perry"), counter(2, "Perry"), groups=(("Bunker Hill", "Perry"),))
    assert answer(ShortSamTarget(attack, ("Bunker Hill", "Perry"), (0,)), (0, 1)) == 1


@pytest.mark.rule("dli.scope")
def test_interceptors_are_kept_back_from_a_raid_that_the_sams_will_stop():
    guarded = (("Bunker Hill", "Merchant 1"),)
    raids = [raid(counter(factors), groups=guarded) for factors in (1, 9)]
    assert [answer(Scramble(each, None)) for each in raids] == [False, True]


@pytest.mark.rule("escort.choice")
def test_escorts_tie_up_the_weakest_fighters():
    fight = raid(Element("dli", 4, "F-14"), Element("dli", 4, "F-18"))
    assert shares(TieUp, fight, 5, (0, 1)) == (1, 4)


@pytest.mark.rule("aa.simultaneous")
def test_two_flights_of_interceptors_do_not_gang_up_on_the_same_bombers():
    bombers = [Element("bomb", 3, "Backfire")] * 3
    fight = raid(*bombers, *[Element("dli", 4, "F-14", free=4)] * 2)
    named = [shares(FighterTargets, fight, 4, (0, 1, 2), firer) for firer in (3, 4)]
    assert named == [(3, 1, 0), (0, 2, 2)]


@pytest.mark.rule("aa.missiles", "escort.choice")
@pytest.mark.parametrize(
    ("flight", "expected"),
    [(Element("bomb", 4, "Backfire"), (4, 0, 0)), (Element("short", 4, "Su-27"), (0, 0, 4))],
)
def test_fighters_go_for_bombers_but_for_missiles_before_nimble_aircraft(flight, expected):
    fight = raid(flight, Element("escort", 1, "MiG-29"), counter(9), Element("dli", 4, "F-14"))
    assert shares(FighterTargets, fight, 4, (0, 1, MISSILES), 3) == expected


@pytest.mark.rule("tac.en-route", "cap.reach")
@pytest.mark.parametrize(("escorts", "goes_in"), [(1, True), (4, False)])
def test_sams_always_fire_along_a_path_and_cap_unless_it_is_outnumbered(escorts, goes_in):
    strike = Declaration(SOVIET, "strike", "", "TF 1", (), (("Badger", 3),), (("Su-27", escorts),))
    about, cap, sam = Intercept("TF 1", (strike,)), ("TF 2", "cap", 0), ("TF 2", "sam", 0)
    assert interception(about, [sam]) == sam
    assert (interception(about, [cap]) == cap) == goes_in


@pytest.mark.rule("torpedo.assign")
@pytest.mark.parametrize(("hits", "expected"), [({}, (0, 4)), ({"Merchant 1": 2}, (4, 0))])
def test_torpedoes_go_at_the_merchant_until_it_is_crippled(hits, expected):
    given = ()
    for _ in range(2):
        about = AimTorpedoes("Akula", (("Bunker Hill", "Merchant 1"),), hits, 4, given)
        given += (answer(about, seat=SOVIET),)
    assert given == expected


@pytest.mark.rule("torpedo.reply-any")
def test_the_best_asw_answers_the_boat_that_it_can_harm_the_most():
    pairs = [(ship, boat) for ship in ("Perry", "Spruance") for boat in ("Akula", "Victor")]
    assert answer(AswReply("TF 1", {"Akula": 1}), ["done", *pairs]) == ("Spruance", "Akula")


@pytest.mark.rule("gun.screened")
def test_guns_fire_past_the_screen_only_at_a_ship_that_victory_names():
    def target(screened):
        action = duel((("Spruance", screened),), (("Sovremennyy",),))
        return answer(GunTarget(action, "Sovremennyy"), seat=SOVIET)

    assert [target("Knox"), target("Merchant 1")] == ["Spruance", "Merchant 1"]


@pytest.mark.rule("gun.promote")
def test_the_best_gun_takes_a_sunk_ships_place():
    action = duel((("Perry", "Merchant 1", "Spruance"),), (("Krivak",),))
    assert answer(StepUp(action), ("Merchant 1", "Spruance")) == "Spruance"


@pytest.mark.rule("gun.break-auto")
@pytest.mark.parametrize(
    ("nato", "leaving"),
    [(("Iowa",), SOVIET), (("Knox",), NATO), (("Iowa", "Merchant 1"), NATO)],
)
def test_the_outgunned_side_breaks_off_unless_a_vital_ship_is_there(nato, leaving):
    about = BreakOff(duel((nato,), (("Sovremennyy",),)))
    assert [seat for seat in (NATO, SOVIET) if answer(about, seat=seat)] == [leaving]


@pytest.mark.parametrize("prize", ["Perry", "Knox"])
def test_the_aim_follows_the_scenarios_own_terms(prize):
    setup = drill(*FLEETS, victory=(Hits((prize,)),))
    assert answer(AimRaid(raid(counter(5)), (0,), ()), seat=SOVIET, setup=setup) == prize

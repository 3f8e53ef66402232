"""22.0, 26.0, 27.0 and 31.0: airbases, the deck cycle, and damage to squadrons and carriers."""

import pytest

from searoom import BadInput
from searoom.games.task_force.data.aircraft import Aircraft, AircraftEntry, parse_aircraft
from searoom.games.task_force.events import Dogfight, FireJammed, Landed, Sunk
from searoom.games.task_force.state import Squadron
from tests.games.task_force.flying import picket, strike
from tests.games.task_force.kit import SOVIET, US, carrier, scenario, ship, table, tf

WING = ("1(F14)", "2(EW)", "3(AEW)", "4(RCN)", "5(ASW)")


def missions(t):
    """What is offered for CAP, for strikes and for patrols, from the CAP Segment on."""
    offers = []
    for kind in ("launch_cap", "choose_strike_base", "choose_patrol"):
        t.skip_to(kind)
        offers.append(t.options[1:])
    return offers


def flak(die, worn=None):
    """An A7, of strength 4, meets one AA shot of value 6."""
    t = strike({"1(A7)": "strike"}, picket(aa=6), worn={"1(A7)": worn or {}})
    t.answer("4.1", "1(A7)", dice=[die])
    return t


@pytest.mark.rule("2.22")
def test_the_f14_is_the_sample_squadron():
    sample = Aircraft("Tomcat", aa=4, strike="L", strength=4, all_weather=True)
    assert parse_aircraft(AircraftEntry("Tomcat", "4 L 4", all_weather=True)) == sample
    assert scenario("33.45").game.setup.aircraft["151(F14)"] == sample


@pytest.mark.parametrize(("values", "role"), [("4 X 4", "combat"), ("4 L 4", "ew"), ("", "asw")])
def test_a_misprinted_squadron_is_refused_by_name(values, role):
    with pytest.raises(BadInput, match="Sample"):
        parse_aircraft(AircraftEntry("Sample", values, role))


@pytest.mark.rule("22.14", "22.22")
def test_squadrons_start_ready_and_at_full_strength():
    squadrons = scenario("33.41").known(US).fleet.squadrons
    assert len(squadrons) == 11
    assert set(squadrons.values()) == {Squadron("Saratoga"), Squadron("Marine Air")}
    t = table(tf(carrier("Nimitz", *WING)), phase="patrols")
    t.answer("5(ASW)")
    assert t.about.most == 3


@pytest.mark.rule("22.12")
def test_a_squadron_that_covers_another_carrier_returns_to_its_own():
    fleet = [tf(carrier("Nimitz", "1(F14)")), tf(carrier("Vinson", "2(A7)"), at="27A")]
    t = table(fleet, phase="cap")
    t.answer("1(F14)", "TF 2", "done")
    t.skip_to("land_cap")
    t.answer("1(F14)", "done", dice=[2])
    t.skip_to("choose_strike_base", turn=3)
    assert (t.squadron("1(F14)"), t.options) == (Squadron("Nimitz"), ["done", "TF 1", "TF 2"])


@pytest.mark.rule("22.31", "22.33")
def test_combat_and_aew_squadrons_fly_cap_and_recon_and_asw_squadrons_patrol():
    t = table(tf(carrier("Nimitz", *WING)), phase="cap")
    assert missions(t) == [["1(F14)", "3(AEW)"], ["TF 1"], ["4(RCN)", "5(ASW)"]]


@pytest.mark.rule("22.32")
def test_combat_ew_and_recon_squadrons_fly_strikes():
    t = table(tf(carrier("Nimitz", *WING)), phase="strikes")
    t.answer("TF 1", "strike", "support", "support")
    assert t.about.sortie.flying("strike", "support") == ("1(F14)", "2(EW)", "4(RCN)")
    assert t.asking == (US, "strike_megahex")


@pytest.mark.rule("26.11")
@pytest.mark.parametrize(
    ("die", "temporary", "permanent"), [(5, 1, 0), (4, 1, 1), (3, 2, 1), (2, 2, 2), (1, 3, 2)]
)
def test_half_the_damage_rounded_up_is_temporary(die, temporary, permanent):
    assert flak(die).squadron("1(A7)") == Squadron("Nimitz", "landing", temporary, permanent)


@pytest.mark.rule("26.11")
def test_each_result_is_split_on_its_own():
    assert flak(5, {"temporary": 1}).squadron("1(A7)") == Squadron("Nimitz", "landing", 2, 0)


@pytest.mark.rule("26.13")
def test_temporary_damage_is_mended_in_the_next_air_status_segment_even_on_cap():
    worn = {name: {"temporary": 2, "permanent": 1} for name in ("1(F14)", "2(A7)")}
    fleet = tf(carrier("Nimitz", *worn), cap=("1(F14)",))
    t = table(fleet, phase="strikes", worn=worn, patrols=(1, 0))
    t.skip_to("choose_long_range_patrol")
    assert t.squadron("2(A7)").temporary == 2
    t.answer("done")
    assert t.squadron("1(F14)") == Squadron("Nimitz", "cap", 0, 1)
    assert t.squadron("2(A7)") == Squadron("Nimitz", "ready", 0, 1)


@pytest.mark.rule("26.14")
@pytest.mark.parametrize(("temporary", "permanent", "aa"), [(1, 0, 3), (1, 2, 1), (3, 3, 0)])
def test_each_damage_point_lowers_aa_by_one(temporary, permanent, aa):
    worn = {"1(F14)": {"temporary": temporary, "permanent": permanent}}
    t = strike({"1(F14)": "escort"}, cap=("9(AEW)",), worn=worn, dice=(1, 1, 1, 1))
    assert t.last(Dogfight).totals == (aa, 0)


@pytest.mark.rule("26.15")
def test_permanent_points_equal_to_strength_eliminate_a_squadron():
    assert flak(3, {"temporary": 5, "permanent": 2}).squadron("1(A7)").permanent == 3
    t = flak(2, {"permanent": 2})
    assert (t.squadron("1(A7)"), t.known(None).turn.downed) == (None, ("1(A7)",))


@pytest.mark.rule("26.21")
def test_a_reduced_support_squadron_has_its_lower_strength_at_once_and_for_good():
    duties = {"1(A7)": "strike", "2(F4)": "escort", "3(EW)": "support"}
    t = strike(duties, cap=("9(F14)",), dice=(1, 6, 1, 1))
    t.answer("4.1", True)
    assert t.last(FireJammed).strength == 1
    t.answer("hold", "leave")
    t.skip_to("launch_cap", turn=3)
    assert t.squadron("3(EW)") == Squadron("Nimitz", "ready", 0, 1)


@pytest.mark.rule("26.22")
def test_a_second_reduction_eliminates_a_support_squadron():
    duties, worn = {"2(F4)": "escort", "3(EW)": "support"}, {"3(EW)": {"permanent": 1}}
    t = strike(duties, cap=("9(F14)",), worn=worn, dice=(1, 6, 1, 1))
    assert t.squadron("3(EW)") is None


@pytest.mark.rule("27.1")
@pytest.mark.parametrize("status", ["landing", "refuel"])
def test_only_ready_squadrons_fly(status):
    worn = {name: {"status": status} for name in WING}
    assert missions(table(tf(carrier("Nimitz", *WING)), phase="cap", worn=worn)) == [[], [], []]


@pytest.mark.rule("27.21", "27.31")
def test_a_squadron_lands_after_its_mission_refuels_the_next_turn_and_is_then_ready():
    t = table(tf(carrier("Nimitz", "1(A7)", "2(ASW)")), phase="strikes")
    t.answer("TF 1", "strike", 35, "done", "2(ASW)", 28, "done")
    statuses = []
    for turn in (1, 2, 3):
        t.skip_to("choose_patrol", turn=turn)
        statuses.append({t.squadron(name).status for name in ("1(A7)", "2(ASW)")})
    assert statuses == [{"landing"}, {"refuel"}, {"ready"}]


@pytest.mark.rule("31.0a", "31.0b")
@pytest.mark.parametrize(("flotation", "systems", "flies"), [(1, 2, 1), (2, 0, 0), (0, 3, 0)])
def test_two_flotation_hits_or_three_systems_hits_stop_every_mission(flotation, systems, flies):
    nimitz = carrier("Nimitz", *WING, flotation_hits=flotation, systems_hits=systems)
    assert [bool(offer) for offer in missions(table(tf(nimitz), phase="cap"))] == [flies] * 3


@pytest.mark.rule("31.0c")
def test_a_grounded_carriers_cap_fights_on_until_it_must_land_in_the_terminal_phase():
    kiev = carrier("Kiev", "9(F14)", systems_hits=3)
    t = table(tf(ship("Caron", ssm="A1")), tf(kiev, cap=("9(F14)",)))
    t.answer("missiles", "28A", 1, "1", "4.1", True, dice=[1, 1])
    t.skip_to("land_cap", SOVIET)
    assert t.options == ["done"]
    t.answer("done", dice=[2])
    assert t.last(Landed, SOVIET).squadrons == ("9(F14)",)
    assert (t.group("Kiev").cap, t.squadron("9(F14)").status) == ((), "refuel")


@pytest.mark.rule("31.0c")
def test_a_sunk_carriers_squadrons_go_with_her_and_her_cap_in_the_terminal_phase():
    kiev = carrier("Kiev", "8(Y36)", "9(Y36)", flotation_hits=4)
    t = table(tf(ship("Caron", ssm="A1")), [tf(kiev), tf("Skory", at="27A", cap=("9(Y36)",))])
    t.answer("missiles", "28A", 1, "1", "4.1", dice=[1, 1, 1])
    assert t.log(Sunk) == [Sunk("Kiev")]
    assert (t.squadron("8(Y36)"), t.group("Skory").cap) == (None, ("9(Y36)",))
    t.next_turn()
    assert (t.squadron("9(Y36)"), t.group("Skory").cap) == (None, ())
    t.finish()
    assert t.game.result.scores == {US: 10, SOVIET: 0}

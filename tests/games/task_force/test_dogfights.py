"""24.4: escort against CAP. The dice are the escort's and the CAP's, then their damage dice."""

import pytest

from searoom.games.task_force.events import Dogfight, SquadronHit
from tests.games.task_force.flying import strike
from tests.games.task_force.kit import SOVIET, US

ESCORTED = {"1(A7)": "strike", "2(F4)": "escort"}
SUPPORTED = {**ESCORTED, "3(EW)": "support", "4(RCN)": "support"}


def harm(t):
    return {hit.squadron: (hit.temporary, hit.permanent) for hit in t.log(SquadronHit)}


@pytest.mark.rule("24.41")
@pytest.mark.parametrize(
    ("dice", "winner"), [((3, 3), "escort"), ((3, 4), "cap"), ((6, 6), "escort")]
)
def test_each_side_multiplies_the_aa_of_its_fighters_by_a_die(dice, winner):
    t = strike({**ESCORTED, "3(F14)": "escort"}, cap=("8(F14)", "9(M21)"), dice=(*dice, 1, 1))
    assert (t.last(Dogfight).totals, t.last(Dogfight).winner) == ((7, 6), winner)


@pytest.mark.rule("24.42")
@pytest.mark.parametrize(
    ("support", "aew", "winner"),
    [
        (("3(EW)",), (), "escort"),
        ((), ("7(AEW)",), "cap"),
        (("3(EW)", "4(EW)"), ("7(AEW)",), "tie"),
        (("3(RCN)",), (), "tie"),
    ],
)
def test_any_ew_or_aew_adds_one_to_its_sides_die(support, aew, winner):
    duties = {**ESCORTED, **dict.fromkeys(support, "support")}
    assert strike(duties, cap=("9(F4)", *aew), dice=(3, 3, 1, 1)).last(Dogfight).winner == winner


@pytest.mark.rule("24.43a", "24.43b")
def test_a_beaten_cap_takes_a_die_of_damage_and_its_aew_is_reduced():
    t = strike(SUPPORTED, cap=("8(AEW)", "9(F4)"), dice=(4, 3, 5, 5))
    assert harm(t) == {"2(F4)": (1, 1), "9(F4)": (3, 2), "8(AEW)": (0, 1)}


@pytest.mark.rule("24.43a", "24.43b")
def test_a_beaten_escort_takes_a_die_of_damage_and_its_ew_and_recon_are_reduced():
    t = strike(SUPPORTED, cap=("8(AEW)", "9(F4)"), dice=(3, 4, 3, 1))
    assert harm(t) == {"2(F4)": (2, 1), "3(EW)": (0, 1), "4(RCN)": (0, 1)}


@pytest.mark.rule("24.43a", "26.11")
def test_the_owner_shares_the_damage_among_his_fighters_and_each_share_is_split():
    t = strike({**ESCORTED, "3(F14)": "escort"}, cap=("9(F14)",), dice=(1, 6, 4, 1))
    assert (t.asking, t.options) == ((US, "share_air_damage"), ["2(F4)", "3(F14)"])
    t.answer("2(F4)", "3(F14)", "2(F4)", "2(F4)")
    assert harm(t) == {"2(F4)": (2, 1), "3(F14)": (1, 0)}


@pytest.mark.rule("24.44")
def test_a_tie_costs_each_side_half_a_die_and_spares_the_support_squadrons():
    t = strike(SUPPORTED, cap=("8(AEW)", "9(F4)"), dice=(2, 2, 6, 3))
    assert harm(t) == {"2(F4)": (2, 1), "9(F4)": (1, 0)}


@pytest.mark.rule("24.32", "24.43b")
def test_aew_alone_fights_with_no_aa_and_takes_no_damage_points():
    t = strike(ESCORTED, cap=("8(AEW)",), dice=(1, 6, 1, 6))
    assert (t.last(Dogfight).totals, harm(t)) == ((3, 0), {"8(AEW)": (0, 1)})


@pytest.mark.rule("24.45")
@pytest.mark.parametrize(
    ("duties", "dice", "fires"),
    [
        (ESCORTED, (1, 2, 1, 1), True),
        (ESCORTED, (2, 2, 1, 1), False),
        (ESCORTED, (3, 2, 1, 1), False),
        ({"1(A7)": "strike"}, (), True),
    ],
)
def test_cap_fires_at_the_strike_only_if_it_won_or_there_was_no_escort(duties, dice, fires):
    t = strike(duties, cap=("9(F4)",), dice=dice)
    t.answer("4.1")
    assert t.asking == ((SOVIET, "flak_target") if fires else (US, "squadron_arc"))


@pytest.mark.rule("26.15", "33.0l")
def test_a_destroyed_combat_squadron_leaves_the_cap_and_scores_two_but_a_support_one_nothing():
    worn = {"8(AEW)": {"permanent": 1}}
    t = strike({"2(F4)": "escort"}, cap=("8(AEW)", "9(Y36)"), dice=(6, 1, 1, 4), worn=worn)
    assert (t.group("Target").cap, t.known(None).turn.downed) == ((), ("8(AEW)", "9(Y36)"))
    t.finish()
    assert t.game.result.scores == {US: 2, SOVIET: 0}

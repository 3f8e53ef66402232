"""24.5 to 24.7: strike squadrons on the Tactical Display."""

import pytest

from searoom.games.task_force.events import AirAttacked, CombatEnded, FlakFired, SquadronsMoved
from searoom.games.task_force.state import Squadron
from tests.games.task_force.flying import SCREEN, picket, strike
from tests.games.task_force.kit import SOVIET, US, ship

ONE = {"1(A7)": "strike"}
TWO = {**ONE, "2(A7)": "strike"}
ASM, BOMB, DIFFUSION = ((ordnance, "Target") for ordnance in ("asm", "bomb", "diffusion"))


def needs(attack, squadron="1(A7)", *, dice=(), target=None, **position):
    """What a lone squadron must roll, after these jamming or close-defence dice."""
    t = strike({squadron: "strike"}, picket(**target or {}), **position)
    t.answer("4.1", attack, dice=[*(dice or [6] * (attack != ASM)), 6])
    return t.last(AirAttacked).needs


def shots(t):
    return [(shot.ship, shot.target, shot.needs) for shot in t.log(FlakFired)]


@pytest.mark.rule("24.51")
def test_a_round_is_movement_then_aa_then_declarations_then_close_defence_and_attacks():
    t, asked = strike({**TWO, "3(EW)": "support"}, picket(aa=1)), []
    answers = ["4.1", "4.1", False, "1(A7)", BOMB, BOMB, "2(A7)"]
    for answer, dice in zip(answers, (0, 0, 0, 1, 0, 2, 2), strict=True):
        asked.append(t.asking[1])
        t.answer(answer, dice=[6] * dice)
    assert asked == [
        *("squadron_arc", "squadron_arc", "jam_fire", "flak_target"),
        *("declare_attack", "declare_attack", "next_attack"),
    ]
    assert [attack.ship for attack in t.log(AirAttacked)] == ["2(A7)", "1(A7)"]
    assert (t.asking, t.about.round) == ((US, "squadron_arc"), 2)


@pytest.mark.rule("24.52")
def test_squadrons_enter_ring_four_anywhere_share_arcs_and_must_then_move():
    t = strike({**TWO, "3(F14)": "escort"})
    assert t.options == [f"4.{number}" for number in range(1, 13)]
    t.answer("4.2", "4.2")
    assert t.last(SquadronsMoved) == SquadronsMoved(1, (("4.2", "1(A7)"), ("4.2", "2(A7)")))
    assert set(t.options) == {"4.1", "4.3", "3.1", "3.2", "leave"}


@pytest.mark.rule("24.52", "24.72")
def test_from_the_ninth_round_a_squadron_must_fly_outwards_and_leave():
    t = strike(ONE)
    t.answer("4.1", "3.1", "2.1", "2.2", "2.1", "2.2", "2.1")
    t.answer("1", "hold")
    assert t.options == ["2.1", "2.2", "2.3"]
    t.answer("2.1")
    assert set(t.options) == {"3.6", "3.1", "3.2", "3.3"}
    t.answer("3.1", "4.1")
    assert t.options == ["leave"]
    t.answer("leave")
    assert t.asking == (US, "choose_strike_base")


@pytest.mark.rule("24.53a")
@pytest.mark.parametrize(("die", "points"), [(1, 3), (3, 1), (4, 1), (5, 0)])
def test_a_ship_fires_once_by_margin_at_one_squadron_in_its_arc(die, points):
    t = strike({**TWO, "3(A7)": "strike"}, picket(aa=5, systems_hits=1))
    t.answer("4.1", "4.1", "4.2")
    assert t.options == ["1(A7)", "2(A7)", "hold"]
    t.answer("2(A7)", dice=[die])
    assert t.log(FlakFired) == [FlakFired("Target", "2(A7)", die, 4, points)]
    assert t.asking == (US, "declare_attack")


@pytest.mark.rule("24.53a")
def test_area_aa_reaches_an_adjacent_arc_once_a_strike_and_its_own_every_round():
    t = strike(ONE, picket(aa="3*"))
    t.answer("4.2", "hold", "4.1", "1(A7)", "hold", "4.2", "1(A7)", dice=[6, 6])
    t.answer("4.1", "1(A7)", "hold", "4.2", dice=[6])
    assert (len(shots(t)), t.asking) == (3, (US, "squadron_arc"))


@pytest.mark.rule("24.53a")
def test_area_ships_fire_before_the_others():
    t = strike(ONE, {**picket(aa=3), "4.2": ship("Area", aa="2*")})
    t.answer("4.1", "1(A7)", "1(A7)", dice=[6, 6])
    assert shots(t) == [("Area", "1(A7)", 2), ("Target", "1(A7)", 3)]


@pytest.mark.rule("24.53b")
def test_each_cap_squadron_fires_once_a_strike_at_ring_four_and_before_the_ships():
    t = strike(ONE, picket(aa=1), cap=("7(AEW)", "8(F14)", "9(M21)"))
    t.answer("4.1", "1(A7)", "hold", "1(A7)", "hold", dice=[6, 6])
    t.answer("3.1", "4.2", "1(A7)", "4.3", dice=[6])
    assert shots(t) == [("8(F14)", "1(A7)", 4), ("Target", "1(A7)", 1), ("9(M21)", "1(A7)", 2)]
    assert t.asking == (US, "squadron_arc")


@pytest.mark.rule("24.54")
def test_all_the_ew_jams_ships_and_cap_in_one_phase_but_never_close_defence():
    t = strike({**ONE, "3(EW)": "support", "4(EW)": "support"}, picket(aa=5), cap=("9(F14)",))
    t.answer("4.2", False, "hold", "4.1", True, "1(A7)", "1(A7)", BOMB, dice=[1, 1, 6, 6])
    t.answer("4.2", "4.1", "1(A7)", dice=[6])
    fired = [(shot.needs, shot.hits) for shot in t.log(FlakFired)]
    assert fired == [(4 - 4, 0), (5 - 4, 1), (5 + 1, 1), (5, 0)]


@pytest.mark.rule("24.55")
def test_a_squadron_may_attack_the_ship_in_its_own_arc_in_three_ways():
    t = strike(TWO, picket())
    t.answer("4.1", "4.2")
    assert t.options == [ASM, BOMB, DIFFUSION, "hold"]
    t.answer("hold")
    assert (t.log(AirAttacked), t.asking) == ([], (US, "squadron_arc"))


@pytest.mark.rule("24.55b", "24.62a")
def test_attacks_declared_on_one_ship_are_combined_and_rolled_separately():
    t = strike({**TWO, "3(A7)": "strike"}, {**picket(), "4.2": "Other"})
    t.answer("4.1", "4.1", "4.2", ASM, BOMB, ("asm", "Other"), "1(A7)", "2(A7)", dice=[6] * 4)
    assert [attack.needs for attack in t.log(AirAttacked)] == [2 + 1, 3 + 1, 2]


@pytest.mark.rule("24.55b", "24.57a")
def test_an_attack_stays_combined_when_close_defence_destroys_the_other_squadron():
    t = strike(TWO, picket(aa=3), worn={"2(A7)": {"permanent": 3}})
    t.answer("4.1", "4.1", "hold", BOMB, BOMB, dice=[6, 1, 6])
    assert [(attack.ship, attack.needs) for attack in t.log(AirAttacked)] == [("1(A7)", 4)]


@pytest.mark.rule("24.56a", "24.61a")
@pytest.mark.parametrize(("die", "needed"), [(2, 1), (3, 2)])
def test_the_target_rolls_its_current_jamming_against_an_asm(die, needed):
    assert needs(ASM, dice=[die], target={"jamming": 3, "systems_hits": 1}) == needed


@pytest.mark.rule("24.56a")
def test_each_asm_meets_its_own_jamming_die_and_a_bomb_meets_none():
    t = strike({**TWO, "3(A7)": "strike"}, picket(jamming=3))
    t.answer(*["4.1"] * 3, ASM, ASM, BOMB, "1(A7)", "2(A7)", dice=[6, 3, 6, 4, 6, 6])
    assert [attack.jamming for attack in t.log(AirAttacked)] == [(3, 3), (4, 3), ()]


@pytest.mark.rule("24.56b")
@pytest.mark.parametrize(("die", "hits"), [(1, 1), (2, 1), (3, 0)])
def test_an_asm_hits_by_margin_against_two_and_meets_no_close_defence_or_cap(die, hits):
    t = strike(ONE, picket(aa=5), cap=("9(F14)",))
    t.answer("4.1", "hold", "hold", ASM, dice=[die] + [6] * hits)
    assert (t.hits("Target"), shots(t)) == ((0, hits), [])


@pytest.mark.rule("24.57a", "24.61b")
@pytest.mark.parametrize(("aa", "value", "points"), [(0, 1, 1), (3, 3, 2), (4, 4, 3)])
def test_a_bomber_first_meets_close_defence_of_current_aa_plus_one(aa, value, points):
    t = strike(ONE, picket(aa=aa, systems_hits=1))
    t.answer("4.1", *["hold"] * bool(aa), BOMB, dice=[1, 6])
    assert t.log(FlakFired) == [FlakFired("Target", "1(A7)", 1, value, points, close=True)]
    assert t.last(AirAttacked).needs == 3 - points


@pytest.mark.rule("24.57b")
@pytest.mark.parametrize(("die", "hits"), [(1, 2), (2, 1), (3, 1), (4, 0)])
def test_bombs_hit_by_margin_against_three(die, hits):
    t = strike(ONE, picket())
    t.answer("4.1", BOMB, dice=[6, die] + [6] * hits)
    assert t.hits("Target") == (0, hits)


@pytest.mark.rule("24.58", "24.63")
def test_each_hit_floods_on_a_one_or_two_and_the_roll_may_go_below_one():
    t = strike({"1(A6)": "strike"}, picket(fv=5))
    t.answer("4.1", BOMB, dice=[6, 1, 1, 2, 3, 4, 6])
    assert t.hits("Target") == (2, 3)


@pytest.mark.rule("24.58")
def test_diffusion_bombs_give_only_systems_hits():
    t = strike(ONE, picket())
    t.answer("4.1", DIFFUSION, dice=[6, 1])
    assert t.hits("Target") == (0, 3)


@pytest.mark.rule("24.59")
def test_a_squadron_attacks_once_a_strike_and_is_still_fired_on():
    t = strike(ONE, picket(aa=1))
    t.answer("4.1", "hold", ASM, "4.2", "4.1", "1(A7)", dice=[6, 6])
    assert t.asking == (US, "squadron_arc")


@pytest.mark.rule("24.59")
def test_an_attack_on_a_ship_already_sunk_spends_the_ordnance():
    t = strike(TWO, {**picket(fv=1), "4.2": "Other"})
    t.answer("4.1", "4.1", ASM, ASM, "1(A7)", "4.2", "4.2", dice=[3, 1])
    assert (len(t.log(AirAttacked)), t.asking) == (1, (US, "squadron_arc"))


@pytest.mark.rule("24.61a", "24.62a")
@pytest.mark.parametrize(("squadron", "added"), [("1(F14)", 1), ("1(A7)", 0), ("1(A6)", -1)])
def test_a_light_load_adds_one_and_a_heavy_load_or_diffusion_takes_one(squadron, added):
    rolls = [needs(attack, squadron) for attack in (ASM, BOMB, DIFFUSION)]
    assert rolls == [2 - added, 3 - added, 4 - added]


@pytest.mark.rule("24.61a", "24.62b")
@pytest.mark.parametrize(("fv", "added"), [(1, 1), (2, 0), (3, -1), (4, -2), (5, -2)])
def test_the_printed_size_of_the_target_counts_only_for_bombs(fv, added):
    target = {"fv": fv, "flotation_hits": fv - 1}
    assert [needs(attack, target=target) for attack in (ASM, BOMB)] == [2, 3 - added]


@pytest.mark.rule("24.61b")
def test_each_air_damage_point_of_either_kind_adds_one():
    assert needs(BOMB, worn={"1(A7)": {"temporary": 1, "permanent": 1}}) == 1


@pytest.mark.rule("24.61c")
def test_night_adds_one_for_an_all_weather_squadron_and_three_for_another():
    assert [needs(BOMB, squadron, night=(1,)) for squadron in ("1(F4)", "1(A7)")] == [2, 0]


@pytest.mark.rule("24.61c")
@pytest.mark.parametrize(
    ("duty", "moves", "added"),
    [
        ("strike", ("4.2", "4.7", "4.1", "4.8"), 2),
        ("strike", ("4.2", "4.7", "4.1", "leave"), 3),
        ("escort", ("4.2", "4.1"), 3),
    ],
)
def test_night_adds_two_only_while_an_all_weather_friend_is_on_the_display(duty, moves, added):
    t = strike({**ONE, "2(F4)": duty}, picket(), night=(1,))
    t.answer(*moves, BOMB, dice=[6, 6])
    assert t.last(AirAttacked).needs == 3 - added


@pytest.mark.rule("24.63")
def test_the_modifiers_add_up():
    position = {"target": {"fv": 4}, "night": (1,), "worn": {"1(A6)": {"permanent": 1}}}
    assert needs(DIFFUSION, "1(A6)", **position) == 3 + 1 + 1 + 2 - 1 - 1


@pytest.mark.rule("24.71")
def test_a_strike_ends_when_the_last_ship_sinks():
    t = strike(ONE, {"1": ship("Target", fv=1)})
    t.answer("4.1", "3.1", "2.1", "1", ASM, dice=[1, 1])
    assert (t.log()[-1], t.asking) == (CombatEnded(), (US, "choose_strike_base"))
    assert t.squadron("1(A7)") == Squadron("Nimitz", "landing")


@pytest.mark.rule("24.71")
def test_a_strike_ends_when_its_last_strike_squadron_is_destroyed():
    t = strike({"1(AV8)": "strike", "2(F14)": "escort"}, picket(aa=5))
    t.answer("4.1", "1(AV8)", dice=[1])
    assert (t.log()[-1], t.asking) == (CombatEnded(), (US, "choose_strike_base"))


@pytest.mark.rule("24.71", "24.72")
def test_a_squadron_leaves_only_from_ring_four_and_does_not_return():
    t = strike(TWO)
    t.answer("4.1", "4.1", "3.1", "leave")
    assert "leave" not in t.options
    t.answer("4.1")
    assert t.last(SquadronsMoved) == SquadronsMoved(3, (("4.1", "1(A7)"),))
    t.answer("leave")
    assert t.asking == (US, "choose_strike_base")


@pytest.mark.rule("24.73")
def test_afterwards_the_ships_are_in_their_boxes_the_strike_lands_and_the_cap_stays_up():
    layout = {"4.1": ship("Target", fv=1), **dict(reversed(SCREEN.items()))}
    t = strike({**ONE, "2(F14)": "escort"}, layout, cap=("9(F4)",), dice=(6, 1, 1, 1))
    t.answer("4.1", ASM, "leave", dice=[1, 1])
    assert t.groups(SOVIET)["TF 1"].ships == ("Middle", "Inner", "Core")
    statuses = [t.squadron(name).status for name in ("1(A7)", "2(F14)", "9(F4)")]
    assert statuses == ["landing", "landing", "cap"]

"""29.0: long-range patrol."""

import pytest

from searoom.games.task_force.events import Claim, PatrolAttacked, Reported, Scouted
from tests.games.task_force.kit import AT_SEA, SOVIET, US, carrier, ship, staged, subron, table, tf

PAIR = tf(ship("Grad", fv=1), "Skory", at="35B")


def patrolling(soviet=PAIR, patrols=(2, 0), **position):
    return table(tf("Caron"), soviet, phase="long_range", patrols=patrols, **position)


def attacked(die, soviet=PAIR, **position):
    """An attack has succeeded, with this die for its hits."""
    t = patrolling(soviet, **position)
    t.answer("ships", 35, 0, dice=[1, die])
    return t


@pytest.mark.rule("29.11", "29.12")
def test_each_side_flies_up_to_its_value_first_player_first_and_may_repeat_a_call():
    t = patrolling(patrols=(2, 3))
    assert t.offered("ships") == t.offered("submarines") == AT_SEA
    t.answer("ships", 64, "ships", 64, "submarines", 1, "done")
    assert t.log(Scouted) == [
        *[Scouted(US, "long_range", False, (64,))] * 2,
        Scouted(SOVIET, "long_range", True, (1,)),
    ]
    assert t.known(None).turn.phase == "groups"
    t.next_turn()
    assert (t.asking, t.about.left) == ((US, "choose_long_range_patrol"), 2)


@pytest.mark.rule("29.21", "29.24")
def test_a_patrol_for_ships_reports_every_task_force_precisely_and_attacks_at_most_one():
    t = patrolling([PAIR, tf(ship("Drozd", "CG"), at="35A"), subron("Letya", at="35A")])
    t.answer("ships", 35)
    claims = (Claim(False, 35, "35A", (("CG", 1),)), Claim(False, 35, "35B", (("DD", 2),)))
    assert (t.last(Reported).claims, t.options) == (claims, [0, 1, "hold"])
    t.answer(0, "Drozd", dice=[1, 2])
    assert (t.hits("Drozd"), t.asking) == ((0, 1), (US, "choose_long_range_patrol"))
    assert [group.tracked for group in t.groups(SOVIET).values()] == [True, True, False]


@pytest.mark.rule("29.22a", "29.22b")
@pytest.mark.parametrize(("dice", "hits"), [((3, 2), 1), ((4,), 0)])
def test_the_attack_needs_five_less_the_best_current_jamming(dice, hits):
    t = patrolling(tf(ship("Worn", jamming=3, systems_hits=2), ship("Fit", jamming=2), at="35A"))
    t.answer("ships", 35, 0, dice=dice)
    attack = t.last(PatrolAttacked)
    assert (attack.value, attack.dice, attack.hits) == (3, dice, hits)


@pytest.mark.rule("29.22b")
def test_the_attack_may_be_declined():
    t = patrolling()
    t.answer("ships", 35, "hold")
    assert (t.log(PatrolAttacked), t.asking) == ([], (US, "choose_long_range_patrol"))


@pytest.mark.rule("29.22c")
@pytest.mark.parametrize(("die", "hits"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2), (6, 3)])
def test_a_success_gives_half_a_die_of_systems_hits(die, hits):
    t = attacked(die)
    t.answer(*["Skory"] * hits, seat=SOVIET)
    assert (t.hits("Skory"), t.asking) == ((0, hits), (US, "choose_long_range_patrol"))


@pytest.mark.rule("29.22c")
def test_the_defender_shares_the_hits_in_secret_even_if_a_ship_sinks():
    sunk, spared = attacked(6), attacked(6)
    sunk.answer("Grad", "Grad")
    assert sunk.options == ["Skory"]
    sunk.answer("Skory")
    spared.answer("Skory", "Grad", "Skory")
    assert (sunk.group("Skory").ships, sunk.seen(US)) == (("Skory",), spared.seen(US))
    sunk.finish()
    assert sunk.game.result.scores == {US: 3, SOVIET: 0}


@pytest.mark.rule("29.22c")
def test_hits_beyond_the_last_ship_are_lost():
    t = attacked(6, tf(ship("Grad", fv=1), at="35A"))
    t.answer("Grad", "Grad")
    assert (t.groups(SOVIET), t.asking) == ({}, (US, "choose_long_range_patrol"))


@pytest.mark.rule("29.23")
@pytest.mark.parametrize(
    ("cap", "jamming", "value"), [((), 0, 5), (("8(AEW)",), 0, 4), (("8(AEW)", "9(Y36)"), 4, 0)]
)
def test_any_cap_lowers_the_attack_value_by_one(cap, jamming, value):
    t = patrolling(tf(carrier("Kiev", "8(AEW)", "9(Y36)", jamming=jamming), at="35A", cap=cap))
    t.answer("ships", 35, 0, dice=[value + 1])
    assert (t.last(PatrolAttacked).value, t.last(PatrolAttacked).hits) == (value, 0)


@pytest.mark.rule("29.32")
def test_a_patrol_for_submarines_reports_by_their_depth_and_cannot_attack():
    t = patrolling([PAIR, subron("Letya", at="35C"), subron("Frunze", at="35D", mode="deep")])
    t.answer("submarines", 35)
    assert t.last(Reported).claims == (Claim(True, 35), Claim(True, 35, "35C"))
    assert t.asking == (US, "choose_long_range_patrol")


@pytest.mark.rule("29.41")
def test_night_halves_the_values_rounding_down():
    t = patrolling(patrols=(5, 1), night=(1,))
    assert t.about.left == 2
    t.answer("done")
    assert t.known(None).turn.phase == "groups"


@pytest.mark.rule("29.42")
def test_no_mission_calls_a_squall():
    assert patrolling(squalls=7).offered("ships") == [m for m in AT_SEA if m % 7]
    assert patrolling(squalls=1).options == ["done"]


def over_cap(number, seat, squadron, ship):
    """On turn 2, `seat` has found the Task Force of `ship`, which `squadron` covers."""
    t = staged(number, phase="cap")
    group, enemy = t.group(ship), t.game.setup.enemy[seat]
    t.answer(squadron, group.name, "done", seat=enemy)
    t.skip_to("choose_long_range_patrol", seat)
    t.answer("ships", t.game.setup.sea.megahex[group.hex])
    (target,) = (n for n, claim in enumerate(t.about.claims) if _is_of(claim, group))
    return t, target


def _is_of(claim, group):
    return claim.hex == group.hex and sum(count for _, count in claim.types) == len(group.ships)


@pytest.mark.rule("33.42f", "33.43f", "33.44f")
@pytest.mark.parametrize(
    ("number", "seat", "squadron", "ship", "value"),
    [
        ("33.42", SOVIET, "12(F8)", "Foch", 3),
        ("33.42", "nato", "1(Y36)", "Kiev", 2),
        ("33.43", SOVIET, "801(AV8)", "Invincible", 6),
        ("33.44", SOVIET, "44(F14)", "Nimitz", 5),
    ],
)
def test_cap_shoots_a_patrol_down_for_good_on_a_one(number, seat, squadron, ship, value):
    t, target = over_cap(number, seat, squadron, ship)
    t.answer(target, dice=[1])
    assert (t.last(PatrolAttacked).dice, t.group(ship).attacked_by_air) == ((), False)
    assert t.about.left == value - 1, "the rest of this turn's missions still fly"
    for turn in (3, 4):
        t.skip_to("choose_long_range_patrol", seat, turn)
        assert t.about.left == value - 1


@pytest.mark.rule("33.43f")
def test_a_patrol_that_gets_past_the_cap_attacks_and_night_halves_what_is_left():
    t, target = over_cap("33.43", SOVIET, "801(AV8)", "Invincible")
    t.answer(target, dice=[2, 6])
    assert (t.last(PatrolAttacked).interception, t.last(PatrolAttacked).dice) == (2, (6,))
    t.answer("ships", t.last(PatrolAttacked).target.megahex, target, dice=[1])
    t.skip_to("choose_long_range_patrol", SOVIET, 9)
    assert t.about.left == (6 - 1) // 2


@pytest.mark.rule("33.43f")
def test_a_task_force_without_cap_shoots_nothing_down():
    t = staged("33.43", {"Huron": "28A"}, phase="long_range")
    t.answer("ships", 28, 0, dice=[1, 1])
    assert t.last(PatrolAttacked).dice == (1, 1)


def test_the_cap_die_is_not_rolled_in_a_scenario_without_the_special_rule():
    t, target = over_cap("33.41", "cuban", "31(F4)", "Saratoga")
    t.answer(target, dice=[1, 1])
    assert t.last(PatrolAttacked).dice == (1, 1)

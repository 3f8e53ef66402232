"""15.0: gunnery. Each round opens with two screening dice, the initiator's first."""

import pytest

from searoom.games.task_force.events import (
    CombatEnded,
    GunFired,
    LaidOut,
    RoundCalled,
    Screened,
    Sunk,
    TubesFired,
)
from tests.games.task_force.kit import SOVIET, US, ship, table, tf

CARON = ship("Caron", gun="2B")


def duel(us, soviet, screening=(1, 1)):
    """Begin a gunnery action. Each side is a map from arc to ship."""
    t = table(tf(*us.values()), tf(*soviet.values()))
    t.answer("guns", *us, *soviet, dice=screening)
    return t


@pytest.mark.rule("15.0")
def test_both_layouts_are_made_in_secret_and_shown_together():
    t = table(tf(CARON), tf("Skory"))
    t.answer("guns")
    t.answer("4.5", seat=SOVIET)
    assert t.log(LaidOut, seat=US) == []
    t.answer("3.1", dice=[1, 1])
    assert t.log(LaidOut) == [
        LaidOut(US, (("3.1", "Caron"),)),
        LaidOut(SOVIET, (("4.5", "Skory"),)),
    ]


@pytest.mark.rule("15.11")
@pytest.mark.parametrize(
    ("die", "hidden"), [(1, ""), (2, ""), (3, ""), (4, "A"), (5, "AB"), (6, "ABC")]
)
def test_a_sides_own_die_of_a_ring_plus_three_screens_that_ring(die, hidden):
    t = duel({"1": CARON}, {"1": "A", "2.1": "B", "3.1": "C", "4.1": "D"}, (3, die))
    assert t.log(Screened) == [Screened(US, 1, 3, ()), Screened(SOVIET, 1, die, tuple(hidden))]


@pytest.mark.rule("15.11", "15.12", "15.32")
def test_a_screened_ship_neither_fires_nor_is_a_target_until_a_new_die_exposes_it():
    soviet = {"1": ship("Kerch", gun="2A*"), "4.1": "Skory"}
    t = duel({"4.1": ship("Caron", gun="2B*")}, soviet, (1, 4))
    assert (t.about.weapon, t.options) == ("B", ["Skory", "hold"])
    t.answer("hold")
    assert (t.about.weapon, t.options) == ("torpedoes", ["Skory", "hold"])
    t.answer("hold", True, True, dice=[1, 3])
    assert t.about.ship == "Kerch"


@pytest.mark.rule("15.13")
@pytest.mark.parametrize("screening", [(4, 1), (1, 4)])
def test_the_action_ends_without_fire_if_either_side_is_wholly_screened(screening):
    t = duel({"1": CARON}, {"1": ship("Skory", gun="2B")}, screening)
    assert (t.log()[-1], t.asking) == (CombatEnded(), (US, "choose_action"))


@pytest.mark.rule("15.13")
def test_a_wholly_screened_side_ends_the_action_in_a_later_round_too():
    t = duel({"4.1": CARON}, {"3.1": "Skory"})
    t.answer("hold", True, True, dice=[1, 6])
    assert t.asking == (US, "choose_action")


@pytest.mark.rule("15.21", "15.23", "15.31")
def test_each_ship_fires_once_by_range_initiator_first_and_torpedoes_come_last():
    guns = {"4.1": "1D*", "4.2": "1C", "4.3": "1B", "4.4": "1A", "4.5": "2A"}
    t = table(
        tf(*[ship(f"US {gun}", gun=gun) for gun in guns.values()]),
        tf(*[ship(f"SO {gun}", gun=gun) for gun in guns.values()]),
    )
    t.answer("done", "TF 1", "guns", *guns, *guns, dice=[1, 1, 1])
    while t.asking[1] == "gun_target":
        t.answer(t.options[0], dice=[6])
    assert [shot.ship for shot in t.log(GunFired)] == [
        *("SO 1A", "SO 2A", "US 1A", "US 2A", "SO 1B", "US 1B"),
        *("SO 1C", "US 1C", "SO 1D*", "US 1D*"),
    ]
    assert t.log()[-2:] == [
        TubesFired("SO 1D*", "US 1D*", 6, 1, 0),
        TubesFired("US 1D*", "SO 1D*", 6, 1, 0),
    ]


@pytest.mark.rule("15.24", "19.14")
@pytest.mark.parametrize(("die", "hits"), [(1, 1), (4, 1), (5, 0)])
def test_a_die_up_to_the_strength_gives_exactly_one_systems_hit(die, hits):
    t = duel({"4.1": ship("Sverdlov", gun="4A")}, {"4.1": "Skory"})
    t.answer("Skory", dice=[die])
    assert t.hits("Skory") == (0, hits)


@pytest.mark.rule("15.24", "19.24a")
def test_a_hit_weakens_the_reply_in_the_same_round():
    t = duel({"4.1": CARON}, {"4.1": ship("Skory", gun="2B")})
    t.answer("Skory", "Caron", dice=[2, 2])
    assert t.last(GunFired) == GunFired("Skory", "Caron", die=2, needs=1, hits=0)


@pytest.mark.rule("15.24")
def test_a_ship_sunk_before_its_turn_never_fires_and_is_no_target():
    soviet = {"4.1": ship("Grad", fv=1, gun="2B", systems_hits=1), "4.2": "Skory"}
    t = duel({"4.1": CARON, "4.2": ship("Deyo", gun="2C")}, soviet)
    t.answer("Grad", dice=[1])
    assert (t.log()[-1], t.about.ship, t.options) == (Sunk("Grad"), "Deyo", ["Skory", "hold"])


@pytest.mark.rule("15.33")
@pytest.mark.parametrize(("die", "hits"), [(1, 1), (2, 0)])
def test_a_surface_torpedo_gives_one_flotation_hit_on_a_one_whatever_the_damage(die, hits):
    t = duel({"4.1": ship("Bravy", gun="2B*", systems_hits=3)}, {"4.1": "Skory"})
    t.answer("hold", "Skory", dice=[die])
    assert t.hits("Skory") == (hits, 0)


@pytest.mark.rule("15.41")
@pytest.mark.parametrize(("us", "soviet"), [(True, False), (False, True), (False, False)])
def test_another_round_needs_both_sides_whose_answers_are_shown_together(us, soviet):
    t = duel({"4.1": CARON}, {"4.1": "Skory"})
    t.answer("hold", us)
    assert (t.log(RoundCalled, seat=SOVIET), t.asking) == ([], (SOVIET, "another_round"))
    t.answer(soviet)
    assert t.log()[-2:] == [RoundCalled((US,) * us + (SOVIET,) * soviet), CombatEnded()]


@pytest.mark.rule("15.21", "15.31", "15.42")
def test_guns_and_torpedoes_fire_in_each_of_four_rounds_and_there_is_no_fifth():
    t = duel({"4.1": ship("Bravy", gun="2B*")}, {"4.1": "Skory"})
    for next_round in (2, 3, 4):
        t.answer("Skory", "Skory", dice=[6, 6])
        assert t.about.round == next_round
        t.answer(True, True, dice=[1, 1])
    t.answer("Skory", "Skory", dice=[6, 6])
    assert (len(t.log(GunFired)), len(t.log(TubesFired))) == (4, 4)
    assert t.asking == (US, "choose_action")


def test_no_further_round_is_offered_once_a_side_is_sunk():
    t = duel({"4.1": CARON}, {"4.1": ship("Grad", fv=1, systems_hits=1)})
    t.answer("Grad", dice=[1])
    assert t.log()[-2:] == [Sunk("Grad"), CombatEnded()]


@pytest.mark.rule("15.43")
def test_both_task_forces_stay_the_sequence_resumes_and_the_target_may_be_attacked_again():
    t = table([tf(CARON), tf(ship("Deyo", gun="2B"))], tf("Skory", acted=True))
    t.answer("guns", "4.1", "4.1", "Skory", False, False, dice=[1, 1, 1])
    assert (t.group("Caron").hex, t.group("Skory").hex, t.left) == ("28A", "28A", 5)
    t.answer("done", "TF 2", "guns", "4.1", "4.1", "Skory", dice=[1, 1, 1, 1])
    assert t.hits("Skory") == (0, 2)


@pytest.mark.rule("15.12")
def test_ships_with_only_screened_enemies_left_hold_their_fire():
    soviet = {"1": "Kerch", "4.1": ship("Grad", fv=1, systems_hits=1)}
    t = duel({"4.1": CARON, "4.2": ship("Deyo", gun="2B")}, soviet, (1, 4))
    t.answer("Grad", dice=[1])
    assert t.asking == (US, "another_round")

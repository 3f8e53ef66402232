"""10.8: air-to-air combat."""

import pytest

from searoom.games.third_fleet import events as e
from tests.games.third_fleet.fighting import attacks, fate, ready, scene, ships

FLANKER = {"Flanker": "Su-27 on Petro cap"}
EAGLE = {"Eagle": "F-15C on Adak"}
HAWK = {"Hawk": "F-117 on Adak"}
PETRO = ("1015", 4)


def interception(allied, soviet, dice, duties=None, **details):
    duties = dict.fromkeys(allied | soviet, ("interception", "Z1")) | (duties or {})
    return scene(allied, soviet, phase="interception", duties=duties, dice=dice, **details)


def met(flight, soviet=FLANKER, others=None, dice=(), **details):
    """CAP from Petro engages the flight at 1011."""
    t = ready(flight | (others or {}), soviet, *flight, to="1011", **details)
    t.answer("pause", PETRO, dice=dice)
    return t


def strengths(**values):
    return {name: {"anti_air": (value, 1)} for name, value in values.items()}


@pytest.mark.rule("10.8.attacker", "10.8.ratio", "10.8.losses", "10.8.continue")
def test_example_two_tomcats_beat_a_fencer_and_bounce_its_friends():
    soviet = {"Fencer": "Su-24 on Petro", "Badger": "Tu-16D on Petro", "May": "Il-38 on Petro"}
    duties = {"Badger": ("reconnaissance", "Z1"), "May": ("coordination", "Z1")}
    t = interception(ships("F-14A", 2, "on Adak"), soviet, [3, 7, 9], duties)
    duel, bounce = t.log(e.AirCombat)
    assert (duel.seat, duel.values, duel.column) == ("soviet", (4, 18), "1-5")
    assert (duel.steps, duel.returns, fate(t, "Fencer")) == ((1, 0), (True, False), "damaged")
    assert (bounce.steps, bounce.returns) == ((0, 3), (False, True))
    assert (t.asking, t.options) == (("allied", "air_victim"), ["Badger", "May"])
    t.answer("May", "May")
    assert (fate(t, "May"), fate(t, "Badger")) == ("lost", "damaged")


@pytest.mark.rule("10.8.attacker")
@pytest.mark.parametrize(("die", "seat"), [(0, "allied"), (8, "allied"), (9, "soviet")])
def test_a_die_names_the_attacker_of_an_interception(die, seat):
    t = interception(EAGLE, {"Flanker": "Su-27 on Petro"}, [die, ...])
    assert t.last(e.AirCombat).seat == seat


@pytest.mark.rule("10.8.attacker", "10.8.ratio")
def test_cap_attacks_and_every_unit_counts():
    soviet = FLANKER | {"Flogger": "MiG-23 on Petro cap"}
    fight = met(EAGLE | {"A-6": "A-6 on Adak"}, soviet, dice=[5, ...]).last(e.AirCombat)
    assert (fight.seat, fight.values, fight.dice) == ("soviet", (13, 10), (5,))


@pytest.mark.rule("10.8.ratio")
@pytest.mark.parametrize(
    ("attack", "defence", "column"),
    [
        (9, 9, "1-1"),
        (17, 9, "1-1"),
        (18, 9, "2-1"),
        (11, 3, "3-1"),
        (30, 1, "4-1"),
        (9, 10, "1-2"),
        (9, 18, "1-2"),
        (9, 19, "1-3"),
        (4, 16, "1-4"),
        (1, 30, "1-5"),
    ],
)
def test_odds_round_against_the_attacker(attack, defence, column):
    t = met(EAGLE, dice=None, cards=strengths(Flanker=attack, Eagle=defence))
    assert t.last(e.AirCombat).column == column


@pytest.mark.rule("10.8.ew", "10.8.table")
@pytest.mark.parametrize(
    ("theirs", "ours", "die", "steps", "returns"),
    [
        (0, 0, 4, (0, 0), (True, True)),
        (2, 0, 4, (0, 1), (False, True)),
        (0, 2, 4, (1, 0), (True, False)),
        (1, 1, 4, (0, 0), (True, True)),
        (1, 0, 9, (0, 2), (False, True)),
        (0, 1, 0, (2, 0), (True, False)),
    ],
)
def test_jammers_shift_the_roll_by_two_within_the_table(theirs, ours, die, steps, returns):
    flight = EAGLE | ships("EF-111", ours, "on Adak")
    soviet = FLANKER | ships("Tu-16E", theirs, "on Petro cap")
    t = met(flight, soviet, dice=[die, ...], cards=strengths(Eagle=8))
    assert (t.last(e.AirCombat).steps, t.last(e.AirCombat).returns) == (steps, returns)
    fates = ("whole", "damaged", "lost")
    assert (fate(t, "Flanker"), fate(t, "Eagle")) == (fates[steps[0]], fates[steps[1]])
    assert bool(t.log(e.Landed)) == (returns[1] and steps[1] < 2)


@pytest.mark.rule("10.8.support")
def test_cap_in_range_may_support_a_strike_once_and_shares_its_fate():
    others = {"Gwash": "Nimitz at 1009"} | ships("F-14A", 2, "on Gwash cap") | EAGLE
    t = met({"A-6": "A-6 on Adak"}, others=others)
    assert t.asking == ("allied", "support_strike")
    t.answer(True, dice=[7])
    assert (t.last(e.AirCombat).values, t.options) == ((8, 10), ["F-14A 1", "F-14A 2"])
    t.answer("F-14A 2")
    assert (fate(t, "F-14A 2"), t.last(e.Landed).units) == ("damaged", ("A-6",))
    assert t.board.squadrons["F-14A 1"].duty == "cap_returned"


@pytest.mark.rule("10.8.support")
def test_a_mission_that_has_supported_cannot_again():
    others = {"Gwash": "Nimitz at 1010", "Tomcat": "F-14A on Gwash cap"}
    soviet = FLANKER | {"Svdsk": "Tbilisi at 1016", "Naval": "Su-27B on Svdsk cap"}
    t = met({"A-6": "A-6 on Adak"}, soviet, others)
    t.answer(True, dice=[4])
    assert t.board.squadrons["Tomcat"].attacks == 1
    t.go("1012")
    t.answer("pause", ("1016", 4))
    assert t.last(e.AirCombat).defenders == ("A-6",)


@pytest.mark.rule("10.8.support")
def test_support_may_be_withheld_and_has_a_range_of_four():
    t = met(EAGLE, others={"Gwash": "Nimitz at 1007", "Tomcat": "F-14A on Gwash cap"})
    t.answer(False)
    assert t.last(e.AirCombat).defenders == ("Eagle",)
    far = {"Gwash": "Nimitz at 1006", "Tomcat": "F-14A on Gwash cap"}
    assert met(EAGLE, others=far, dice=None).last(e.AirCombat).defenders == ("Eagle",)


@pytest.mark.rule("10.8.losses")
def test_the_enemy_places_steps_on_fighters_until_none_is_left():
    flight = {"Escort": "F-16 on Adak", "Loaded": "F-16 on Adak", "A-6": "A-6 on Adak"}
    t = met(flight, dice=[8], roles={"Escort": "fighter"}, cards=strengths(Flanker=27))
    assert (t.last(e.AirCombat).steps, t.last(e.Lost).unit) == ((0, 3), "Escort")
    assert (t.asking, t.options) == (("soviet", "air_victim"), ["Loaded", "A-6"])


@pytest.mark.rule("10.8.losses")
def test_steps_beyond_a_force_are_lost():
    t = met({"A-6": "A-6 on Adak"}, others=EAGLE, dice=[9])
    assert (t.last(e.AirCombat).steps, fate(t, "A-6")) == ((0, 4), "lost")
    assert fate(t, "Eagle") == "whole"


@pytest.mark.rule("10.8.unarmed")
def test_cap_destroys_an_unarmed_stack_unless_friends_support_it():
    flight = {"Orion": "P-3 on Adak", "Raven": "EF-111 on Adak"}
    t = met(flight, others=EAGLE)
    assert [each.unit for each in t.log(e.Lost)] == ["Orion", "Raven"]
    t = met(flight, others={"Gwash": "Nimitz at 1010", "Tomcat": "F-14A on Gwash cap"})
    t.answer(True, dice=[6])
    assert (t.last(e.AirCombat).values, t.log(e.Lost)) == ((8, 9), [])


@pytest.mark.rule("10.8.continue")
def test_without_an_r_a_force_carries_on():
    soviet = FLANKER | {"Hulk": "FC SU at 1012 local"}
    t = met({"A-6": "A-6 on Adak"} | EAGLE, soviet, dice=[4])
    assert (t.last(e.AirCombat).returns, attacks(t)) == ((True, False), [("ssm", "1012")])
    t = met(EAGLE, others={"Next": "F-15C on Adak"}, dice=[6])
    assert t.last(e.AirCombat).returns == (False, True)
    assert t.board.squadrons["Flanker"].duty == "cap"


@pytest.mark.rule("10.8.stealth")
@pytest.mark.parametrize(("value", "modifier"), [(5, -1), (6, 0), (9, 0), (10, 1)])
def test_only_the_strength_of_the_cap_counts_against_stealth(value, modifier):
    soviet = FLANKER | {"Jammer": "Tu-16E on Petro cap"}
    others = {"Gwash": "Nimitz at 1010", "Tomcat": "F-14A on Gwash cap"}
    for roll, home in ((6, False), (7, True)):
        t = met(HAWK, soviet, others, [roll - modifier, ...], cards=strengths(Flanker=value))
        fight = t.last(e.AirCombat)
        assert (fight.column, fight.defenders) == ("Stealth", ("Hawk",))
        assert fight.returns == (False, home)


@pytest.mark.rule("10.8.losses")
def test_an_interceptor_takes_steps_before_the_jammer_beside_it():
    soviet = FLANKER | {"Jammer": "Tu-16E on Petro cap"}
    t = met(EAGLE, soviet, dice=[0, ...])
    assert [each.unit for each in t.log(e.Damaged)] == ["Flanker"]

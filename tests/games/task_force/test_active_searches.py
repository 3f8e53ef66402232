"""9.0 to 9.2 and 9.4: Active and Active ASW Searches."""

import pytest

from searoom.games.task_force.events import Claim, Found, Reported, Searched
from tests.games.task_force.kit import SOVIET, US, several, ship, sub, subron, table, tf

SONAR = tf(*several(6, sonar=True))


def grades(t, *action, die):
    """Search, and give the grade of each Soviet Group that must be reported truly."""
    t.answer(*action, dice=[die])
    if t.asking == (SOVIET, "report"):
        t.answer("done")
    return [found.grade for found in t.log(Found, seat=SOVIET)]


@pytest.mark.rule("9.0a")
@pytest.mark.parametrize(
    ("search", "claim"),
    [
        ("active", Claim(False, 28, "28C", (("DD", 1),))),
        ("active_asw", Claim(True, 28, "28D", (("SSN", 1),))),
    ],
)
def test_an_active_search_covers_its_own_megahex_and_one_kind_of_group(search, claim):
    inside = [tf("Skory", at="28C"), subron("Letya", at="28D")]
    t = table(SONAR, [*inside, tf("Krasny", at="35G"), subron("Frunze", at="35G")])
    t.answer(search, dice=[1])
    assert t.last(Reported).claims == (claim,)


@pytest.mark.rule("9.0b")
def test_the_search_is_public_but_not_the_searchers_hex():
    t = table(tf("Caron", at="28F"), surveillance="high")
    t.answer("active", dice=[3])
    assert t.log(seat=SOVIET) == [
        Searched(US, "active", 28, value=6, die=3, surveillance=-1),
        Reported(US, ()),
    ]


@pytest.mark.rule("9.0d", "9.12a", "9.12b", "9.31")
def test_one_die_gives_each_group_its_own_grade():
    soviet = [
        tf("Open sea", at="30B", mode="emcon"),
        tf("Inshore", at="30A", mode="emcon"),
        tf("Jamming", at="30B"),
        tf("Inshore and jamming", at="30A"),
    ]
    t = table(tf("Caron", at="30C"), soviet)
    t.answer("active", dice=[4])
    assert [grade for _, grade in t.about.grades] == ["precise", "accurate", "approximate", "false"]


@pytest.mark.rule("9.11")
@pytest.mark.parametrize(("searcher", "value"), [(tf("Caron"), 6), (subron("Ray"), 4)])
def test_active_search_value_is_six_for_a_task_force_and_four_for_a_subron(searcher, value):
    t = table(searcher, tf("Skory", mode="emcon"))
    assert grades(t, "active", die=value) == ["approximate"]
    assert t.last(Searched).value == value


@pytest.mark.rule("9.21")
@pytest.mark.parametrize(("sonars", "value"), [(1, 1), (2, 1), (3, 2), (8, 4), (9, 5), (13, 5)])
def test_active_asw_value_is_half_the_sonar_ships_rounded_up_and_at_most_five(sonars, value):
    t = table(tf(*several(sonars, sonar=True), *several(3, "Deaf")), subron("Letya"))
    assert grades(t, "active_asw", die=value) == ["approximate"]
    assert t.last(Searched).value == value


@pytest.mark.rule("9.21")
def test_an_active_asw_search_needs_sonar_which_systems_hits_do_not_remove():
    assert "active_asw" not in table(tf(ship("Hull", asw=1))).actions
    assert "active_asw" in table(tf(ship("Hull", sonar=True, systems_hits=3))).actions


@pytest.mark.rule("9.22")
def test_a_deep_subron_adds_one_to_an_active_asw_search_and_a_coast_adds_nothing():
    t = table(SONAR, [subron("Letya"), subron("Frunze", mode="deep")])
    assert grades(t, "active_asw", die=2) == ["accurate", "approximate"]
    t = table(subron(*several(5, make=sub), at="30B"), subron("Letya", at="30A"))
    assert grades(t, "active_asw", die=2) == ["accurate"]


@pytest.mark.rule("9.32")
@pytest.mark.parametrize(
    ("die", "expected"),
    [(1, ["precise"]), (2, ["precise"]), (3, ["accurate"]), (4, ["approximate"]), (5, [])],
)
def test_the_grade_follows_from_how_far_the_roll_is_under_the_value(die, expected):
    assert grades(table(subron("Ray"), tf("Skory", mode="emcon")), "active", die=die) == expected


@pytest.mark.rule("9.4")
@pytest.mark.parametrize(
    ("level", "die"), [("very_high", 6), ("high", 5), ("average", 4), ("low", 3)]
)
def test_the_searchers_surveillance_level_modifies_the_die(level, die):
    t = table(subron("Ray"), tf("Skory", mode="emcon"), surveillance=level)
    assert grades(t, "active", die=die) == ["approximate"]

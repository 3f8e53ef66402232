"""10.0 and 20.0: helicopter searches, by day and night."""

import pytest

from searoom.games.task_force.events import Claim, Found, Reported, Searched
from tests.games.task_force.kit import SOVIET, several, ship, subron, table, tf

NORMAL = {"helicopter", "helicopter_asw"}
FLIGHTS = NORMAL | {"intensive_helicopter", "intensive_helicopter_asw"}


def carrier(helicopters=6, **details):
    return tf(ship("Moskva", helicopters=helicopters), **details)


def grades(soviet, action, die, **position):
    """The grade of each Soviet Group in megahex 30."""
    t = table(carrier(), soviet, **position)
    t.answer(action, 30, dice=[die])
    if t.asking == (SOVIET, "report"):
        return [grade for _, grade in t.about.grades]
    return [found.grade for found in t.log(Found, seat=SOVIET)]


@pytest.mark.rule("10.0a")
@pytest.mark.parametrize("action", sorted(FLIGHTS))
def test_helicopters_reach_two_megahexes(action):
    t = table(carrier(mode="emcon"))
    t.answer(action)
    assert t.options == [13, 14, 15, 20, 21, 22, 23, 26, 27, 28, 29, 30, 33, 34, 35, 36, 41, 42, 43]


@pytest.mark.rule("10.0a", "10.4")
def test_one_helicopter_search_finds_task_forces_and_the_other_subrons():
    soviet = [tf("Skory", at="42B"), subron("Letya", at="42C")]
    t = table(carrier(), soviet, surveillance="high")
    t.answer("helicopter", 42, "helicopter_asw", 42, dice=[1, 1])
    assert [report.claims for report in t.log(Reported)] == [
        (Claim(False, 42, "42B", (("DD", 1),)),),
        (Claim(True, 42, "42C"),),
    ]
    assert [group.tracked for group in t.groups(SOVIET).values()] == [True, True]


@pytest.mark.rule("10.0b")
def test_an_intensive_search_costs_two_actions_and_two_of_the_allowance():
    t = table(carrier(helicopters=6))
    t.answer("intensive_helicopter", 28, dice=[1])
    assert (t.left, t.actions & FLIGHTS) == (4, NORMAL)
    t.answer("helicopter", 28, dice=[1])
    assert (t.left, t.actions & FLIGHTS) == (3, set())


@pytest.mark.rule("6.23", "10.11")
@pytest.mark.parametrize(("helicopters", "searches"), [(0, 0), (1, 1), (2, 1), (3, 2), (5, 3)])
def test_both_searches_share_an_allowance_of_half_the_helicopters(helicopters, searches):
    t = table(tf("Hull", *several(helicopters, helicopters=1)), surveillance="very_high")
    for action in ["helicopter", "helicopter_asw", "helicopter"][:searches]:
        t.answer(action, 28, dice=[1])
    assert t.actions & FLIGHTS == set()


@pytest.mark.rule("6.23")
def test_the_allowance_is_renewed_each_sequence():
    t = table(carrier(helicopters=2))
    t.answer("helicopter", 28, dice=[1])
    t.next_sequence()
    assert t.actions & FLIGHTS == NORMAL


@pytest.mark.rule("10.11", "19.24b")
@pytest.mark.parametrize(("systems_hits", "flights"), [(1, FLIGHTS), (2, NORMAL)])
def test_a_ship_with_two_systems_hits_flies_no_helicopters(systems_hits, flights):
    t = table(
        tf(ship("Caron", helicopters=2), ship("Deyo", helicopters=2, systems_hits=systems_hits))
    )
    assert t.actions & FLIGHTS == flights


@pytest.mark.rule("10.11")
def test_the_allowance_is_recounted_after_a_loss():
    t = table(tf(*several(2, helicopters=2)))
    t.answer("helicopter", 28, dice=[1])
    assert t.actions & FLIGHTS == NORMAL
    t.answer("scuttle", "Ship 2")
    assert t.actions & FLIGHTS == set()


@pytest.mark.rule("10.13")
@pytest.mark.parametrize(("actions", "flights"), [(2, FLIGHTS), (1, NORMAL)])
def test_an_intensive_search_needs_two_actions(actions, flights):
    assert table(carrier(), actions=actions).actions & FLIGHTS == flights


@pytest.mark.rule("10.21", "10.31")
@pytest.mark.parametrize(
    ("action", "value"),
    [
        ("helicopter", 3),
        ("intensive_helicopter", 5),
        ("helicopter_asw", 1),
        ("intensive_helicopter_asw", 2),
    ],
)
def test_each_helicopter_search_has_its_value_whatever_the_coast_or_radar(action, value):
    t = table(carrier(), [tf("Skory", at="30A", mode="normal"), subron("Letya", at="30A")])
    t.answer(action, 30, dice=[value])
    if t.asking == (SOVIET, "report"):
        t.answer("done")
    assert (t.last(Searched).value, t.last(Found, SOVIET).grade) == (value, "approximate")


@pytest.mark.rule("10.22")
def test_each_full_four_ships_of_a_task_force_subtract_one_freighters_included():
    sizes = (3, 4, 7, 8, 12)
    soviet = [tf(*several(n, f"Convoy {n}", type="freighter"), at="30B") for n in sizes]
    assert grades(soviet, "helicopter", 4) == [
        *("false", "approximate", "approximate", "accurate", "precise")
    ]


@pytest.mark.rule("10.32")
def test_a_deep_subron_adds_one_to_a_helicopter_asw_search():
    t = table(carrier(), [subron("Letya"), subron("Frunze", mode="deep")])
    t.answer("intensive_helicopter_asw", 28, dice=[1])
    assert [found.grade for found in t.log(Found, seat=SOVIET)] == ["accurate", "approximate"]


@pytest.mark.rule("10.4")
@pytest.mark.parametrize(
    ("level", "grade"),
    [("very_high", "precise"), ("high", "accurate"), ("average", "approximate"), ("low", "false")],
)
def test_surveillance_and_grades_are_those_of_an_active_search(level, grade):
    assert grades(tf("Skory", at="30B"), "helicopter", 3, surveillance=level) == [grade]


@pytest.mark.rule("20.0")
def test_night_grounds_the_helicopters_and_changes_nothing_else():
    t = table(tf(ship("Caron", sonar=True, helicopters=6, asw=2, gun="2B", ssm="A8")), night=(2,))
    by_day = t.actions
    t.next_sequence()
    assert by_day - t.actions == FLIGHTS
    t.next_sequence()
    assert t.actions == by_day


@pytest.mark.rule("9.37", "10.22")
def test_nothing_may_be_invented_when_its_size_gives_the_only_task_force_a_true_grade():
    t = table(carrier(), tf(*several(4)))
    t.answer("helicopter", 28, dice=[4])
    assert (t.asking, t.options) == ((SOVIET, "report"), ["done"])


def test_a_megahex_with_no_sea_is_not_offered_for_a_search():
    t = table(carrier(at="181D"), tf("Idlib", at="176A"), map="c")
    sea = t.game.setup.sea
    t.answer("helicopter")
    left_out = set(sea.megahexes_within(181, 2)) - set(t.options)
    assert {sea.waters[megahex] for megahex in left_out} == {()}

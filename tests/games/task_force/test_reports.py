"""9.3: search reports, true and false."""

import pytest

from searoom.games.task_force.events import Claim, Reported
from tests.games.task_force.kit import SOVIET, US, several, ship, subron, table, tf

SEARCHER = subron("Ray")  # Its Active Search Value is 4.
SHIPS = (ship("Kerch", "CG"), "Skory", ship("Insar", "freighter"), "Krasny")
SILENT = tf(*SHIPS, at="28C", mode="emcon")
ELSEWHERE = tf(*SHIPS, at="44A", mode="emcon")
TRUE_TYPES = (("CG", 1), ("DD", 2), ("freighter", 1))


def searched(soviet, die, *answers):
    t = table(SEARCHER, soviet)
    t.answer("active", *answers, dice=[die])
    return t


@pytest.mark.rule("9.33")
def test_a_precise_report_gives_the_hex_and_the_count_of_each_type():
    assert searched(SILENT, 1).last(Reported) == Reported(
        US, (Claim(False, 28, "28C", TRUE_TYPES),)
    )


@pytest.mark.rule("9.34")
def test_an_accurate_report_gives_the_hex_only():
    assert searched(SILENT, 3, "done").last(Reported).claims == (Claim(False, 28, "28C"),)


@pytest.mark.rule("9.35")
def test_an_approximate_report_gives_the_megahex_only():
    assert searched(SILENT, 4, "done").last(Reported).claims == (Claim(False, 28),)


@pytest.mark.rule("9.36")
@pytest.mark.parametrize(
    ("answers", "claims"),
    [
        ([], ()),
        (["area"], (Claim(False, 28),)),
        (["hex", "28F"], (Claim(False, 28, "28F"),)),
        (["ships", "28F", 0, 9, 0], (Claim(False, 28, "28F", (("DD", 9),)),)),
        (["ships", "28C", 1, 2, 1], (Claim(False, 28, "28C", TRUE_TYPES),)),
    ],
)
def test_a_false_grade_allows_silence_a_lie_or_the_truth(answers, claims):
    assert searched(SILENT, 5, *answers, "done").last(Reported).claims == claims


@pytest.mark.rule("9.31", "9.36")
def test_the_searcher_cannot_tell_a_lie_from_a_compulsory_report():
    truthful = searched(SILENT, 3)
    lying = searched(tf(*SHIPS, at="28F"), 3)
    assert truthful.seen(US) == lying.seen(US)
    truthful.answer("done")
    lying.answer("hex", "28C", "done")
    assert truthful.seen(US) == lying.seen(US)


@pytest.mark.rule("9.36")
def test_the_searcher_cannot_tell_silence_from_an_empty_megahex():
    assert searched(tf(*SHIPS), 4, "done").seen(US) == searched(ELSEWHERE, 4, "done").seen(US)


@pytest.mark.rule("9.31")
def test_claims_are_sorted_by_content_whether_true_or_false():
    soviet = [tf("A", at="28G", mode="emcon"), tf("B", at="28B", mode="emcon"), tf("C")]
    claims = searched(soviet, 3, "hex", "28D", "done").last(Reported).claims
    assert [claim.hex for claim in claims] == ["28B", "28D", "28G"]


@pytest.mark.rule("9.37")
@pytest.mark.parametrize(
    ("soviet", "die", "free"),
    [
        (ELSEWHERE, 5, 1),
        (tf("A"), 5, 2),
        ([tf("A"), tf("B")], 5, 3),
        ([tf("A"), tf("B", mode="emcon")], 4, 2),
    ],
)
def test_a_report_holds_one_claim_for_each_false_group_and_one_invention(soviet, die, free):
    t = searched(soviet, die, *["area"] * free)
    assert (t.asking, t.options) == ((SOVIET, "report"), ["done"])


@pytest.mark.rule("9.36")
def test_a_group_with_a_true_grade_is_reported_even_when_another_may_lie():
    t = searched([tf("A"), tf("B", at="28E", mode="emcon")], 3, "done")
    assert t.last(Reported).claims == (Claim(False, 28, "28E"),)


@pytest.mark.rule("9.38")
def test_a_true_grade_on_an_empty_megahex_forces_the_answer_none():
    t = searched(ELSEWHERE, 4)
    assert (t.asking, t.options) == ((SOVIET, "report"), ["done"])
    t.answer("done")
    assert t.last(Reported).claims == ()


@pytest.mark.rule("9.38")
def test_a_megahex_with_only_the_other_kind_of_group_counts_as_empty():
    assert searched(subron("Letya"), 4).options == ["done"]
    assert "area" in searched(subron("Letya"), 5).options


@pytest.mark.rule("9.39")
@pytest.mark.parametrize(
    ("die", "answers", "tracked"),
    [
        (1, [], True),
        (3, ["done"], True),
        (4, ["done"], False),
        (5, ["ships", "28C", 1, 2, 1, "done"], False),
    ],
)
def test_only_a_compulsory_precise_or_accurate_report_tracks(die, answers, tracked):
    assert searched(SILENT, die, *answers).group("Kerch").tracked == tracked


@pytest.mark.parametrize(
    ("action", "last_safe_die"),
    [(["active"], 3), (["active_asw"], 2), (["helicopter", 28], 3), (["helicopter_asw", 28], 0)],
)
def test_only_the_open_die_decides_whether_the_searched_side_is_asked(action, last_safe_die):
    asked = []
    for die in range(1, 7):
        t = table(tf(*several(6, sonar=True, helicopters=1)))
        t.answer(*action, dice=[die])
        asked.append(t.asking == (SOVIET, "report"))
    assert asked == [die > last_safe_die for die in range(1, 7)]


def test_a_false_claim_names_a_sea_hex_of_the_megahex():
    t = table(subron("Ray", at="5C"), ELSEWHERE)
    t.answer("active", "hex", dice=[6])
    assert t.options == ["5B", "5C", "5D"]


def test_a_false_claim_has_one_to_22_ships_of_types_that_the_side_owns():
    t = searched([ELSEWHERE, subron("Letya", at="44A")], 6, "ships", "28A")
    assert (t.about.type, t.options) == ("CG", list(range(23)))
    t.answer(0)
    assert t.about.type == "DD"
    t.answer(0)
    assert (t.about.type, t.options) == ("freighter", list(range(1, 23)))
    t = searched(ELSEWHERE, 6, "ships", "28A", 20)
    assert t.options == [0, 1, 2]


def test_a_false_answer_to_an_asw_search_claims_a_subron():
    t = table(SEARCHER, [ELSEWHERE, subron("Letya", at="44A")])
    t.answer("active_asw", "ships", "28A", 3, "done", dice=[6])
    assert t.last(Reported).claims == (Claim(True, 28, "28A", (("SSN", 3),)),)


def test_a_side_that_owns_no_submarines_cannot_claim_any_by_type():
    t = table(SEARCHER, ELSEWHERE)
    t.answer("active_asw", dice=[6])
    assert t.options == ["done", "area", "hex"]

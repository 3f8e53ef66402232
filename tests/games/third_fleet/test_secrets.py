"""Games that differ only in a secret must look the same to the other side."""

import pytest

import searoom
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import RULES
from searoom.games.third_fleet.state import ALLIED, SEATS, SOVIET
from tests.conformance.twins import Observer
from tests.games.third_fleet.kit import base, position, table

BASES = {"Adak": base("0505"), "Anadyr": base("1825", "SU")}
WINGS = {"Hawk": "E-3 on Adak", "Orion": "P-3 on Adak"}, {"May": "Il-38 on Anadyr"}
FLEETS = (
    {"Ship": "Perry at 1010"},
    {"Boat": "Akula at 1016 deep", "Gremy": "Sovremenny at 1012 local"},
)
ALLOCATIONS = [
    (),
    ("Hawk", "Z0"),
    ("Hawk", "Z1"),
    ("Orion", "coordination", "Z1"),
    ("Orion", "reconnaissance", "Z1", "Hawk", "Z1"),
]


def shown(t, seat):
    """Its view, screen, log, errors and captain's move, and a spectator's view."""
    return Observer(t.game, seat).seen


def morning(*answers, **details):
    t = table(*WINGS, bases=BASES, phase="allocation", **details)
    t.answer(*answers, seat=ALLIED)
    return t


def assert_alike(twins, to):
    first, *others = (shown(t, to) for t in twins)
    assert others == [first] * (len(twins) - 1) != []


def test_undetected_units_and_ammunition_are_open_to_everyone():
    t = table(*FLEETS, segment="allied surface", state={"used": {"Boat": {"cruise": 1}}})
    for seat in *SEATS, None:
        board = t.known(seat).board
        assert board == t.game.truth().state
        assert (board.vessels["Boat"].hex, board.used["Boat"]) == ("1016", {"cruise": 1})


@pytest.mark.rule("7.1.secret")
def test_missions_that_are_being_chosen_show_nothing():
    assert_alike([morning(*answers) for answers in (*ALLOCATIONS, ("Orion",))], SOVIET)


@pytest.mark.rule("7.1.secret")
def test_sealed_missions_show_nothing_until_the_enemy_has_sealed_his():
    twins = [morning(*answers, "done") for answers in ALLOCATIONS]
    for answer in "May", "reconnaissance", "Z1", "done":
        assert_alike(twins, SOVIET)
        for t in twins:
            t.answer(answer, seat=SOVIET)
    for seat in SOVIET, None:
        revealed = [t.log(e.Allocated, seat=seat)[0].missions for t in twins]
        assert [len(missions) for missions in revealed] == [0, 1, 1, 1, 2]
        assert revealed[3] == {"Orion": ("coordination", "Z1")}


def test_missions_may_be_taken_back_unseen_but_not_once_they_are_shown():
    kept, changed = morning("Hawk", "Z0"), morning("Hawk", "Z1", "done")
    changed.game.undo(ALLIED, 3)
    assert_alike([kept, changed], SOVIET)
    kept.answer("done", "done")
    assert [kept.game.undoable(seat) for seat in SEATS] == [0, 0]


def test_the_solitaire_dice_keep_the_first_sides_missions_from_the_second():
    twins = [morning(options=["solitaire"], dice=[0]) for _ in ALLOCATIONS]
    for t, answers in zip(twins, ALLOCATIONS, strict=True):
        t.answer(*answers, "done", dice=[8])
        assert t.asking == (SOVIET, "allocate")
    assert_alike(twins, SOVIET)


def test_a_move_or_an_attack_shows_only_when_its_order_is_complete():
    drafts = (), ("Ship",), ("Ship", "move", "1009", "1008"), ("Ship", "move", "1011", "halt")
    twins = [table(*FLEETS, segment="allied surface") for _ in drafts]
    for t, draft in zip(twins, drafts, strict=True):
        t.answer(*draft)
        assert t.game.view(ALLIED).draft == draft
    assert_alike(twins, SOVIET)
    twins[-1].answer(("ssm", "1012"))
    assert twins[-1].known(SOVIET).board.vessels["Ship"].hex == "1011"


def test_nothing_shown_depends_on_the_seed_until_a_die_is_rolled():
    setup, state = position(*FLEETS, segment="allied surface")
    games = [searoom.Game.begin(RULES, setup, seed, state.copy()) for seed in range(8)]
    for answer in "Ship", ("ssm", "1012"):
        for seat in SEATS:
            first, *others = (Observer(game, seat).seen for game in games)
            assert others == [first] * 7
        for game in games:
            game.answer(answer)
    assert len({game.view(None).to_json() for game in games}) > 1

"""Dummy Units."""

import pytest

from searoom.games.harpoon import events as e
from searoom.games.harpoon.state import Marker
from tests.games.harpoon.kit import NATO, SOVIET, ship, table, unplaced

SOVIET_POOL = {"TF A": "dummy at 1813", "TF B": "dummy at 1808", "TF C": "dummy at 1808"}


def dummies(t, seat):
    return [label for label, ships in t.fleet(seat).forces.items() if not ships]


def may_split(t, seat):
    return "split" in t.game.questions[seat].options


@pytest.mark.rule("dummy.pool")
@pytest.mark.parametrize(("seat", "force", "cards"), [(NATO, "TF 1", 5), (SOVIET, "TF A", 3)])
def test_nato_has_five_dummies_and_the_soviets_three(seat, force, cards):
    t = table({"TF 1": "Knox at 1820", "TF A": "Kara at 1808"}, phase="orders")
    t.answer(*["split", force, "done"] * cards, seat=seat)
    assert not may_split(t, seat)


@pytest.mark.rule("dummy.create")
def test_a_dummy_may_start_in_any_of_its_sides_areas():
    t = unplaced({"1813": "Knox", "1820": "Perry"}, {"1808": "Kara"})
    t.answer("split", "TF 1", "done", "place", "TF 3", seat=NATO)
    assert t.options == ["1813", "1820"]
    t.orders(["1820"])
    assert [t.board.hexes[label] for label in dummies(t, NATO)] == ["1820"]


@pytest.mark.rule("dummy.create")
@pytest.mark.parametrize(
    ("what", "detached", "empty"),
    [("Knox", [], ["TF 2"]), ("Knox", ["Knox"], ["TF 1"]), ("dummy", [], ["TF 1", "TF 2"])],
)
def test_either_part_of_a_split_may_be_a_dummy(what, detached, empty):
    t = table({"TF 1": f"{what} at 1813 speed 2 radar"}, phase="orders")
    t.orders(["split", "TF 1", *detached, "done"])
    assert (dummies(t, NATO), t.board.markers["TF 2"]) == (empty, Marker(2, True))


@pytest.mark.rule("dummy.create", "dummy.inert")
def test_a_dummy_split_under_the_enemys_eyes_is_known_and_holds_no_contact():
    units = {"TF 1": "Knox at 1813 sees TF A", "TF A": "Kirov at 1814 sees TF 1"}
    t = table(units, phase="orders")
    t.orders(["split", "TF 1", "done"], then="TF A")
    assert (t.fleet(SOVIET).reports["TF 2"].ships, t.board.hexes["TF 2"]) == ((), "1813")
    assert t.contacts(NATO) == {"TF A": {"TF 1"}}
    t.declare(0)
    assert t.attacks() == {("missiles", "TF A", "TF 1")}


@pytest.mark.rule("dummy.move")
def test_a_dummy_may_make_three_hexes_through_ice_and_show_radar():
    t = table({"TF 1": "dummy at 1807"}, phase="declare")
    assert t.options == [0, 1, 2, 3]
    t.declare(3, radar=True)
    t.step("1806", "1805", "1804")
    assert (t.board.hexes["TF 1"], t.board.markers["TF 1"]) == ("1804", Marker(3, True))


@pytest.mark.rule("dummy.inert")
def test_a_dummy_finds_nothing_and_attacks_nothing():
    units = {
        "TF 1": "dummy at 1814 speed 1 radar",
        "TF 2": "Iowa at 1812 sees TF A",
        "TF A": "Hulk at 1813 radar",
    }
    t = table(units, cards={"Hulk": ship()}, phase="helm")
    t.step("1813", search=1)
    assert (t.log(e.Searched, seat=NATO), t.attacks()) == ([], set())


@pytest.mark.rule("dummy.exposed")
@pytest.mark.parametrize(
    ("hunter", "markers", "die", "exposed"),
    [
        ("Spruance", "", 1, True),
        ("Spruance", "", 2, False),
        ("Iowa", " radar", 5, True),
        ("Iowa", "", 1, False),
    ],
)
def test_sonar_or_esm_removes_a_dummy_and_its_chit(hunter, markers, die, exposed):
    t = table(
        {"TF 1": f"{hunter} at 1815 speed 1", "TF A": f"dummy at 1813{markers}"}, phase="helm"
    )
    t.step("1814", search=die)
    assert t.log(e.Exposed) == [e.Exposed("TF A", "1813")] * exposed
    assert ("TF A" in t.board.hexes, "TF A" in t.board.cup) == (not exposed, not exposed)


@pytest.mark.rule("dummy.exposed")
def test_a_dummy_exposed_as_it_moves_goes_no_further():
    t = table({"TF A": "dummy at 1811 speed 3", "TF 1": "Spruance at 1813"}, phase="helm")
    t.step("1812", search=1, then="TF 1")
    assert (t.fleet(SOVIET).forces, t.asking) == ({}, (NATO, "set_speed"))


@pytest.mark.rule("dummy.reuse")
@pytest.mark.parametrize(("die", "again"), [(1, True), (6, False)])
def test_an_exposed_dummys_card_can_be_used_next_turn(die, again):
    t = table({"TF 1": "Spruance at 1815 speed 1"} | SOVIET_POOL, phase="helm")
    t.step("1814", search=die)
    t.end_turn()
    assert may_split(t, SOVIET) == again


@pytest.mark.rule("dummy.reuse")
def test_a_joined_dummys_card_can_be_used_again():
    t = table(SOVIET_POOL, mover="TF B", phase="helm")
    t.answer(("join", "TF C"), then="TF C")
    t.end_turn()
    assert (dummies(t, SOVIET), may_split(t, SOVIET)) == (["TF A", "TF B"], True)


@pytest.mark.rule("dummy.reuse")
def test_a_withdrawn_dummys_card_can_be_used_at_once_in_another_hex():
    t = table(SOVIET_POOL | {"TF D": "Kara at 1820"}, phase="orders")
    t.orders(soviet=["withdraw", "TF A", "split", "TF D", "done"])
    assert (dummies(t, SOVIET), t.board.hexes["TF E"]) == (["TF B", "TF C", "TF E"], "1820")

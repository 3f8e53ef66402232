"""Set-up, and the chapters of rules that a scenario has in force."""

import pytest

from searoom.engine import BadInput, IllegalAnswer
from searoom.games.harpoon import events as e
from searoom.games.harpoon.state import Marker
from tests.games.harpoon.kit import NATO, SOVIET, drill, table, unplaced


def placed(t, seat):
    return {ships: t.board.hexes[label] for label, ships in t.fleet(seat).forces.items()}


@pytest.mark.rule("setup.forces")
def test_a_side_groups_its_ships_and_places_each_force_in_its_area():
    t = unplaced({"Basin+1": "Spruance, Perry, Knox"}, {"North Cape": "Kara"})
    t.answer("split", "TF 1", "Knox", "done", "place", "TF 2", seat=NATO)
    assert set(t.options) == {"1813", "1812", "1814", "1712", "1713", "1912", "1913"}
    t.orders(nato=["1912"])
    assert placed(t, NATO) == {("Spruance", "Perry"): "1813", ("Knox",): "1912"}
    assert placed(t, SOVIET) == {("Kara",): "2707"}


@pytest.mark.rule("setup.forces")
def test_nothing_is_shown_until_both_sides_have_set_up():
    t = unplaced({"Basin+1": "Spruance"}, {"North Cape": "Kara"})
    t.answer("place", "TF 1", "1912", "done", seat=NATO)
    assert (t.log(seat=SOVIET), t.known(SOVIET).board.markers) == ([], {})
    t.answer("done", seat=SOVIET)
    assert [event.hexes for event in t.log(e.Deployed)] == [{"TF 1": "1912"}, {"TF A": "2707"}]


@pytest.mark.rule("setup.forces")
def test_ships_of_two_areas_sail_together_only_where_the_areas_overlap():
    t = unplaced({"1813+1": "Spruance", "1815+1": "Knox"}, {"North Cape": "Kara"})
    assert "merge" not in t.options
    t.answer("place", "TF 1", "1814", "merge", "TF 2", "TF 1", "place", "TF 1", seat=NATO)
    assert t.options == ["1814"]
    t.orders(nato=["1814"])
    assert placed(t, NATO) == {("Spruance", "Knox"): "1814"}


@pytest.mark.rule("setup.forces", "move.shelf")
def test_only_submarines_may_start_under_the_shelf():
    t = unplaced({"1505+1": "Spruance, Los Angeles"}, {"North Cape": "Kara"})
    t.answer("place", "TF 1", seat=NATO)
    with pytest.raises(IllegalAnswer):
        t.answer("1504", seat=NATO)
    t.orders(nato=["1505", "place", "TF 2", "1504"])
    assert placed(t, NATO) == {("Spruance",): "1505", ("Los Angeles",): "1504"}


@pytest.mark.rule("setup.markers")
def test_forces_begin_stopped_and_silent():
    t = unplaced({"Basin": "Spruance"}, {"North Cape": "Kara"})
    t.orders()
    assert t.board.markers == {"TF 1": Marker(0, False), "TF A": Marker(0, False)}
    assert (t.board.turn, t.asking[1]) == (1, "organise")


@pytest.mark.rule("setup.open-play")
@pytest.mark.parametrize("rules", ["missiles", "guns"])
def test_before_detection_is_taught_every_force_is_always_detected(rules):
    t = unplaced({"1815": "Spruance"}, {"1811": "Sovremennyy, Krivak"}, rules=rules)
    t.orders()
    t.orders(soviet=["split", "TF A", "Krivak", "done"], then="TF 1")
    t.declare(3)
    t.step("1814", "1813", "1812", search=[])
    assert t.fleet(NATO).reports["TF B"].ships == ("Krivak",)
    assert t.attacks() == {("missiles", "TF 1", "TF A"), ("missiles", "TF 1", "TF B")}
    assert t.attacks(SOVIET) == {("missiles", "TF A", "TF 1")}


@pytest.mark.rule("setup.open-play")
def test_once_detection_is_taught_nobody_starts_detected():
    t = unplaced({"Basin": "Spruance"}, {"Basin": "Kara"}, rules="detection")
    t.orders()
    assert t.contacts(NATO) == t.contacts(SOVIET) == {}


@pytest.mark.rule("setup.rule-levels")
@pytest.mark.parametrize(("rules", "guns"), [("missiles", False), ("guns", True)])
def test_guns_wait_for_their_chapter(rules, guns):
    t = table({"TF 1": "Iowa at 1813", "TF A": "Kara at 1813"}, last_step="entered", rules=rules)
    assert (("guns", "TF 1", "TF A") in t.attacks()) == guns


@pytest.mark.rule("setup.rule-levels")
@pytest.mark.parametrize(("rules", "asked"), [("guns", "helm"), ("detection", "set_radar")])
def test_radar_waits_for_its_chapter(rules, asked):
    t = table({"TF 1": "Iowa at 1813"}, phase="declare", rules=rules)
    t.answer(2)
    assert t.asking == (NATO, asked)


@pytest.mark.rule("setup.rule-levels")
@pytest.mark.parametrize(
    ("rules", "orders"),
    [
        ("detection", ["done"]),
        ("dummies", ["done", "split"]),
        ("strikes", ["done", "split"]),
        ("fighters", ["done", "split", "cap", "dli"]),
    ],
)
def test_dummies_and_fighter_missions_wait_for_their_chapters(rules, orders):
    air = {"Bodo": {"F-18": 1}} if rules in ("strikes", "fighters") else None
    t = table({"TF 1": "Iowa at 1813"}, phase="orders", rules=rules, air=air)
    assert t.options == orders


@pytest.mark.rule("setup.rule-levels")
@pytest.mark.parametrize(
    ("ships", "air", "rules", "needed"),
    [
        ("Los Angeles", {}, "dummies", "submarines"),
        ("Knox", {"P-3": 1}, "submarines", "patrols"),
        ("Knox", {"F-18": 1}, "patrols", "strikes"),
    ],
)
def test_a_unit_from_a_later_chapter_is_refused(ships, air, rules, needed):
    with pytest.raises(BadInput, match=f'needs rules = "{needed}"'):
        drill({"Basin": ships}, {}, air={"Bodo": air}, rules=rules)

"""Movement: markers, steps, land and ice."""

import pytest

from searoom.games.harpoon import events as e
from searoom.games.harpoon.state import Marker
from tests.games.harpoon.kit import NATO, SOVIET, ship, table


def ways(t):
    return {option for option in t.options if isinstance(option, str) and option.isdigit()}


@pytest.mark.rule("move.declare")
def test_markers_stand_until_the_next_chit():
    t = table({"TF 1": "Knox at 1820", "TF A": "Kara at 1808"}, phase="declare")
    t.declare(2, radar=True)
    assert t.last(e.MarkersSet) == e.MarkersSet("TF 1", 2, True)
    t.next_turn(then="TF A")
    t.end(then="TF 1")
    assert t.board.markers["TF 1"] == Marker(2, True)
    t.declare(1)
    assert t.board.markers["TF 1"] == Marker(1, False)


@pytest.mark.rule("move.max-speed", "damage.half", "damage.crippled")
@pytest.mark.parametrize(
    ("ships", "hits", "most"),
    [
        ("Iowa, Spruance", {}, 3),
        ("Iowa, Merchant", {}, 2),
        ("Iowa, Spruance", {"Spruance": 1}, 2),
        ("Iowa, Tanker", {"Tanker": 2}, 1),
        ("Iowa, Spruance", {"Iowa": 4}, 1),
        ("Iowa, Merchant", {"Merchant": 3}, 3),
    ],
)
def test_the_slowest_ship_afloat_sets_the_top_speed(ships, hits, most):
    t = table({"TF 1": f"{ships} at 1813"}, phase="declare", hits=hits)
    assert t.options == list(range(most + 1))


@pytest.mark.rule("move.steps")
def test_each_step_enters_one_adjacent_hex_until_the_speed_is_spent():
    t = table({"TF 1": "Knox at 1813"}, phase="declare")
    t.declare(2)
    assert ways(t) == {"1812", "1814", "1712", "1713", "1912", "1913"}
    t.step("1814", "1815")
    assert t.log(e.Moved) == [e.Moved("TF 1", "1814"), e.Moved("TF 1", "1815")]
    assert t.options == ["end"]


@pytest.mark.rule("move.steps")
def test_unspent_steps_lapse_and_the_marker_stays():
    t = table({"TF 1": "Knox at 1813 speed 3"}, phase="helm")
    t.step("1814")
    t.next_turn()
    assert t.board.markers["TF 1"].speed == 3
    t.declare(1)
    assert t.about.steps == 1


@pytest.mark.rule("move.in-place")
def test_a_step_in_place_gives_only_the_mover_a_search_and_opens_a_window():
    t = table({"TF 1": "Iowa at 1813 speed 3", "TF A": "Kara at 1813 sees TF 1"}, phase="helm")
    t.step("stay", search=[3, 6])
    t.answer("done")
    assert (t.asking, t.about.steps) == ((NATO, "helm"), 2)
    t.step("stay", search=[2, 6])
    assert t.contacts(NATO) == {"TF A": {"TF 1"}}
    assert ("missiles", "TF 1", "TF A") in t.attacks()
    assert t.log(e.Searched, seat=SOVIET) == []


@pytest.mark.rule("move.in-place")
def test_a_step_in_place_does_not_put_a_contact_at_risk():
    t = table({"TF 1": "Knox at 1813 speed 1 sees TF A", "TF A": "Kara at 1814"}, phase="helm")
    t.step("stay", search=6)
    assert (t.contacts(NATO), t.rolls("TF 1", "TF A")) == ({"TF A": {"TF 1"}}, {})


@pytest.mark.rule("move.in-place")
def test_after_a_step_in_place_the_enemy_may_only_counterattack():
    t = table(
        {
            "TF 1": "Iowa at 1813 speed 1 sees TF A",
            "TF A": "Sovremennyy at 1814",
            "TF B": "Kirov at 1812 sees TF 1",
        },
        phase="helm",
    )
    t.step("stay")
    t.fire("TF 1", "TF A")
    assert t.attacks(SOVIET) == {("missiles", "TF A", "TF 1")}


@pytest.mark.rule("move.slowed")
@pytest.mark.parametrize(("dice", "left"), [([1, 1], 2), ([6, 3], 1), ([6, 6], 0)])
def test_damage_in_mid_move_cuts_the_steps_left_and_leaves_the_marker(dice, left):
    t = table(
        {"TF 1": "Hulk at 1813 speed 3", "TF A": "Raider at 1815 sees TF 1"},
        cards={"Hulk": ship(6), "Raider": ship(long_ssm=2)},
        steps=2,
        last_step="entered",
    )
    t.fire("TF A", "TF 1")
    t.resolve(dice)
    assert (t.about.steps, t.board.markers["TF 1"].speed) == (left, 3)


@pytest.mark.rule("move.land")
@pytest.mark.parametrize("what", ["Knox", "Los Angeles", "dummy"])
@pytest.mark.parametrize(
    ("place", "open_sides"),
    [("1624", {"1625", "1724"}), ("1826", {"1825", "1925", "1926", "1725", "1726"})],
    ids=["land", "edge"],
)
def test_land_hexsides_and_the_edge_block_every_force(what, place, open_sides):
    t = table({"TF 1": f"{what} at {place} speed 1"}, phase="helm")
    assert ways(t) == open_sides


@pytest.mark.rule("move.stacking")
def test_a_force_passes_through_friends_enemies_and_an_enemy_base():
    t = table(
        {"TF A": "Kara at 2213 speed 3", "TF B": "Krivak at 2313", "TF 1": "Knox at 2413"},
        phase="helm",
    )
    t.step("2313", "2413", "2412")
    assert [event.hex for event in t.log(e.Moved)] == ["2313", "2413", "2412"]


@pytest.mark.rule("move.ice")
def test_entering_seasonal_ice_ends_a_surface_move():
    t = table({"TF 1": "Knox at 1806 speed 3"}, phase="helm")
    t.step("1805")
    assert t.options == ["end"]


@pytest.mark.rule("move.ice")
@pytest.mark.parametrize(("start", "first"), [("1807", "1806"), ("1806", "stay"), ("1805", "1806")])
def test_seasonal_ice_is_closed_after_any_other_step(start, first):
    t = table({"TF 1": f"Knox at {start} speed 3"}, phase="helm")
    t.step(first)
    assert ways(t) == {"1807", "1905", "1906"}


@pytest.mark.rule("move.shelf")
def test_a_surface_force_never_enters_the_shelf():
    t = table({"TF 1": "Knox at 1505 speed 3"}, phase="helm")
    assert ways(t) == {"1506", "1406", "1605", "1606"}


@pytest.mark.rule("move.winter")
@pytest.mark.parametrize("winter", [False, True])
def test_in_winter_seasonal_ice_bars_ships(winter):
    t = table({"TF 1": "Knox at 1806 speed 3"}, phase="helm", winter=winter)
    assert ("1805" in t.options) != winter


def test_no_counter_leaves_its_zone():
    t = table({"TF 1": "dummy at 1814 speed 3"}, phase="helm", zones={NATO: "Basin+1"})
    assert ways(t) == {"1813", "1713", "1913"}

"""Detection: when units search, their sensors, and how long a contact lasts."""

import pytest

from searoom.games.harpoon import events as e
from tests.games.harpoon.kit import NATO, SOVIET, boat, ship, table

CARDS = {
    "Deaf": ship(),
    "Quiet": boat(),
    "Listener": ship(esm=True),
    "Sub listener": boat(esm=True),
    "Raider": ship(long_ssm=1),
    "Frail": ship(1),
    **{f"Sonar{value}": ship(sonar=value) for value in range(1, 7)},
}


def approach(ours, theirs, distance=0, search=6, markers="speed 1", their_markers="", **details):
    """TF 1 takes one step north, to this range of TF A."""
    units = {
        "TF 1": f"{ours} at {1814 + distance} {markers}",
        "TF A": f"{theirs} at 1813 {their_markers}".strip(),
    }
    t = table(units, cards=CARDS, phase="helm", **details)
    t.step(str(1813 + distance), search=search)
    return t


def found(t):
    return "TF A" in t.contacts(NATO)


def sonar(t):
    roll = t.rolls("TF 1", "TF A").get("sonar")
    return roll and roll.needs


@pytest.mark.rule("detect.timing")
def test_both_sides_search_after_each_hex_and_not_as_the_move_opens():
    t = table({"TF 1": "Sonar4 at 1815", "TF A": "Sonar4 at 1813"}, cards=CARDS, phase="declare")
    t.declare(2, search=[])
    t.step("1814", "1815", search=[6] * 4)
    assert [len(t.log(e.Searched, seat=seat)) for seat in (NATO, SOVIET)] == [2, 2]


@pytest.mark.rule("detect.timing")
def test_units_that_are_both_waiting_do_not_search_for_each_other():
    units = {"TF 1": "Deaf at 1820 speed 1", "TF 2": "Sonar6 at 1813", "TF A": "Sonar6 at 1813"}
    t = table(units, cards=CARDS, phase="helm")
    t.step("1821", search=[])
    assert t.contacts(NATO) == t.contacts(SOVIET) == {}


@pytest.mark.rule("detect.timing")
@pytest.mark.parametrize("dice", [[1, 6, 6], [6, 1, 6], [6, 6, 1]])
def test_every_sensor_rolls_and_one_success_is_enough(dice):
    t = approach("Knox", "Deaf", search=[*dice, 6, 6], their_markers="radar")
    assert (list(t.rolls("TF 1", "TF A")), found(t)) == (["visual", "esm", "sonar"], True)


@pytest.mark.rule("detect.shared")
def test_a_contact_shows_the_side_the_ships_of_the_force():
    t = approach("Deaf", "Kara, Krivak", search=1)
    assert t.last(e.Detected, NATO) == e.Detected("TF A", ("Kara", "Krivak"))


@pytest.mark.rule("detect.duration")
@pytest.mark.parametrize(("mover", "course"), [("TF 1", "1815"), ("TF A", "1812")])
def test_a_contact_is_dropped_when_either_force_enters_a_hex(mover, course):
    units = {"TF 1": "Deaf at 1814 speed 1 sees TF A", "TF A": "Deaf at 1813 speed 1"}
    t = table(units, cards=CARDS, mover=mover, phase="helm")
    t.step(course)
    assert (t.contacts(NATO), t.log(e.ContactLost, seat=NATO)) == ({}, [e.ContactLost("TF A")])


@pytest.mark.rule("detect.duration", "detect.shared")
def test_a_force_stays_detected_while_another_unit_holds_it():
    units = {
        "TF 1": "Deaf at 1814 speed 1 sees TF A",
        "TF 2": "Deaf at 1812 sees TF A",
        "TF A": "Deaf at 1813",
    }
    t = table(units, cards=CARDS, phase="helm")
    t.step("1815")
    assert (t.contacts(NATO), t.log(e.ContactLost, seat=NATO)) == ({"TF A": {"TF 2"}}, [])


@pytest.mark.rule("detect.duration")
def test_a_contact_outlasts_the_turn_and_the_radar_that_made_it():
    t = approach("Deaf", "Deaf", markers="speed 1 radar")
    t.next_turn(then="TF 1")
    t.declare(0, radar=False)
    t.next_turn()
    assert t.contacts(NATO) == {"TF A": {"TF 1"}}


@pytest.mark.rule("detect.duration")
def test_a_contact_goes_down_with_its_holder():
    units = {"TF 1": "Raider at 1815 sees TF A", "TF A": "Frail at 1813 sees TF 1"}
    t = table(units | {"TF B": "Deaf at 1814"}, cards=CARDS)
    t.fire("TF 1", "TF A")
    t.resolve([3])
    assert t.contacts(SOVIET) == {}


@pytest.mark.rule("detect.radar-on")
@pytest.mark.parametrize(
    ("before", "ours", "theirs"), [("", ["radar"], ["esm"]), (" radar", [], [])]
)
def test_switching_radar_on_gives_a_radar_search_and_the_enemy_its_esm(before, ours, theirs):
    t = table({"TF 1": f"Knox at 1813{before}", "TF A": "Kara at 1813 radar"}, phase="declare")
    t.declare(0, radar=True, search=1)
    assert (list(t.rolls("TF 1", "TF A")), list(t.rolls("TF A", "TF 1"))) == (ours, theirs)
    assert (found(t), bool(t.contacts(SOVIET))) == (bool(ours), bool(theirs))


@pytest.mark.rule("detect.ssr")
@pytest.mark.parametrize(("distance", "detected"), [(0, True), (1, False)])
def test_a_ships_radar_is_certain_in_its_own_hex_even_at_night(distance, detected):
    assert found(approach("Deaf", "Deaf", distance, markers="speed 1 radar", turn=3)) == detected


@pytest.mark.rule("detect.esm")
@pytest.mark.parametrize("listener", ["Listener", "Sub listener"])
@pytest.mark.parametrize(
    ("distance", "markers", "die", "detected"),
    [
        (0, "radar", 5, True),
        (1, "radar", 5, True),
        (1, "radar", 6, False),
        (2, "radar", 1, False),
        (1, "", 1, False),
    ],
)
def test_esm_hears_radar_within_a_hex_on_five(listener, distance, markers, die, detected):
    assert found(approach(listener, "Deaf", distance, die, their_markers=markers)) == detected


@pytest.mark.rule("detect.esm-fit")
@pytest.mark.parametrize(
    ("ships", "hits", "detected"),
    [
        ("Merchant, Tanker", {}, False),
        ("Merchant, Listener", {"Listener": 3}, True),
        ("Merchant, Listener", {"Listener": 4}, False),
    ],
)
def test_a_force_needs_one_uncrippled_warship_for_esm(ships, hits, detected):
    assert found(approach(ships, "Deaf", 1, 1, their_markers="radar", hits=hits)) == detected


@pytest.mark.rule("detect.visual")
@pytest.mark.parametrize("lookout", ["Deaf", "Quiet"])
@pytest.mark.parametrize(("distance", "die", "seen"), [(0, 2, True), (0, 3, False), (1, 1, False)])
def test_a_silent_force_sights_ships_in_its_hex_on_two(lookout, distance, die, seen):
    assert found(approach(lookout, "Deaf", distance, die)) == seen


@pytest.mark.rule("detect.visual")
def test_a_waiting_force_looks_too():
    assert approach("Deaf", "Deaf", search=[3, 6, 2, 6]).contacts(SOVIET) == {"TF 1": {"TF A"}}


@pytest.mark.rule("detect.night")
@pytest.mark.parametrize(("turn", "seen"), [(2, True), (3, False), (4, True)])
def test_neither_ships_nor_aircraft_look_at_night(turn, seen):
    assert found(approach("Deaf", "Deaf", search=1, turn=turn)) == seen
    t = table({"Patrol 1": "P-3 from Bodo", "TF A": "Kara at 1813"}, turn=turn)
    t.fly("1813")
    assert ("visual" in t.rolls("Patrol 1", "TF A")) == seen


@pytest.mark.rule("detect.base")
@pytest.mark.parametrize(
    ("what", "course", "held"),
    [("Kara", "2413", {"TF A": {"Bodo"}}), ("Kara", "2412", {}), ("Akula", "2413", {})],
)
def test_a_base_sees_surface_ships_in_its_own_hex_even_at_night(what, course, held):
    t = table({"TF A": f"{what} at 2312 speed 1 radar"}, phase="helm", turn=3)
    t.step(course, search=[])
    assert t.contacts(NATO) == held


@pytest.mark.rule("detect.empty", "sub.detection")
@pytest.mark.parametrize("what", ["Akula", "dummy"])
@pytest.mark.parametrize("markers", ["speed 1", "speed 1 radar"])
def test_eyes_and_radar_report_only_that_there_are_no_surface_ships(what, markers):
    t = approach("Deaf", what, search=1, markers=markers)
    fleet = t.fleet(NATO)
    assert t.last(e.Searched, NATO).finding == "empty"
    assert (fleet.contacts, fleet.heard, fleet.empties) == ({}, {}, {"TF A": 1})
    assert "TF A" in t.board.hexes


@pytest.mark.rule("sonar.roll")
@pytest.mark.parametrize(
    ("value", "die", "detected"), [(3, 3, True), (3, 4, False), (0, 1, False), (6, 6, True)]
)
def test_sonar_succeeds_on_a_die_no_higher_than_its_value(value, die, detected):
    ours, markers = f"Sonar{value or 1}", f"speed {int(bool(value))}"
    t = approach(ours, "Quiet", search=die, their_markers=markers)
    assert (sonar(t), found(t)) == (value, detected)


@pytest.mark.rule("sonar.best", "sonar.multiple")
@pytest.mark.parametrize(
    ("ships", "hits", "value"),
    [
        ("Deaf", {}, None),
        ("Deaf, Sonar4", {}, 4),
        ("Sonar2, Sonar4", {}, 5),
        ("Sonar1, Sonar2, Sonar4", {}, 5),
        ("Sonar2, Sonar4", {"Sonar4": 3}, 5),
        ("Sonar2, Sonar4", {"Sonar4": 4}, 2),
        ("Sonar4", {"Sonar4": 4}, None),
    ],
)
def test_the_best_working_sonar_counts_with_one_for_a_second(ships, hits, value):
    assert sonar(approach(ships, "Deaf", their_markers="speed 1", hits=hits)) == value


@pytest.mark.rule("sonar.range")
@pytest.mark.parametrize(("distance", "value"), [(0, 6), (1, 4), (2, 3), (3, None)])
def test_sonar_fades_with_range(distance, value):
    assert sonar(approach("Sonar6", "Deaf", distance, their_markers="speed 1")) == value


@pytest.mark.rule("sonar.speed")
@pytest.mark.parametrize(("own", "target", "value"), [(1, 0, 3), (1, 3, 6), (3, 0, 1), (2, 2, 4)])
def test_sonar_reads_both_speed_markers(own, target, value):
    t = approach("Sonar4", "Deaf", markers=f"speed {own}", their_markers=f"speed {target}")
    assert sonar(t) == value


@pytest.mark.rule("sonar.previous")
@pytest.mark.parametrize(("last", "value"), [(4, 4), (3, 4), (2, 3)])
def test_a_contact_in_this_turn_or_the_last_adds_one(last, value):
    assert sonar(approach("Sonar4", "Deaf", turn=4, heard={"TF A": last})) == value


@pytest.mark.rule("sonar.previous")
def test_a_contact_held_from_earlier_turns_counts_as_this_turns():
    units = {"TF 1": "Sonar4 at 1814 sees TF A", "TF A": "Deaf at 1813"}
    t = table(units, cards=CARDS, phase="helm")
    t.next_turn()
    t.next_turn(then="TF 1")
    t.declare(1)
    t.step("1813")
    assert sonar(t) == 4 - 1 + 1


@pytest.mark.rule("sonar.previous")
def test_searches_at_one_step_do_not_help_each_other_but_help_the_next():
    units = {"TF A": "Deaf at 1811 speed 2", "TF 1": "Sonar4 at 1812", "TF 2": "Sonar2 at 1813"}
    t = table(units, cards=CARDS, phase="helm")
    t.step("1812")
    assert (found(t), t.rolls("TF 2", "TF A")["sonar"].needs) == (True, 2 - 2 + 2)
    t.step("1813")
    assert t.rolls("TF 2", "TF A")["sonar"].needs == 2 + 2 + 1


@pytest.mark.rule("sonar.roll", "sonar.previous", "detect.duration")
def test_example_a_fast_force_closes_on_a_slow_one():
    units = {"TF A": "Sonar4, Sonar1 at 1816", "TF 1": "Sonar4 at 1813 speed 1"}
    t = table(units, cards=CARDS, phase="declare", turn=3)
    t.declare(3, search=[])
    story = []
    for place, dice in ("1815", [1, 3]), ("1814", [2, 6]), ("1813", [2, 6]):
        t.step(place, search=dice)
        values = [t.rolls(*pair)["sonar"].needs for pair in (("TF 1", "TF A"), ("TF A", "TF 1"))]
        story.append((*values, found(t), bool(t.contacts(SOVIET))))
    assert story == [(3, 0, True, False), (5, 1, False, False), (7, 3, True, True)]

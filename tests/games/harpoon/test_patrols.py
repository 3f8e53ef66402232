"""Patrol Aircraft: flying, searching, attacking, and being fired on."""

import pytest

from searoom.games.harpoon import events as e
from tests.games.harpoon.kit import NATO, SOVIET, boat, plane, ship, table

CARDS = {
    "Scout": plane("patrol"),
    "Short legs": plane("patrol", 2),
    "Deck scout": plane("patrol", 1, carrier=True),
    "Radar": plane("patrol", ssr=2),
    "Sniffer": plane("patrol", sonar=4),
    "Armed": plane("patrol", ssr=3, short_asm=1, sonar=6, asw=2),
    "Sentry": plane("patrol", asr=2),
    "Deck": ship(flights=2),
    "Hulk": ship(),
    "Boat": boat(),
    "Guard": ship(asr=2, long_sam=1),
    "Cruiser": ship(asr=1, long_sam=3, short_sam=2),
    "Frigate": ship(asr=1, short_sam=4),
    "Blind": ship(long_sam=2, short_sam=2),
}
PATROL = "Patrol 1"
SAM = ("sam", "TF A", PATROL)


def patrol(what, enemy="Hulk at 1806", at="", others=None, **details):
    units = {PATROL: f"{what} from Bodo{at and ' at '}{at}", "TF A": enemy}
    return table(units | (others or {}), cards=CARDS, **details)


def found(t):
    return "TF A" in t.contacts(NATO)


def within(t, radius, *places):
    sea = t.setup.sea
    near = {h for h in sea.cells for place in places if sea.distance(h, place) <= radius}
    return {h for h in near if not sea.cells[h].neutral}


@pytest.mark.rule("patrol.move")
def test_a_patrol_flies_any_distance_and_is_there_next_turn():
    t = patrol("Scout")
    t.fly("0418")
    t.next_turn(then=PATROL)
    assert t.board.hexes[PATROL] == "0418"
    assert ("0418" in t.options, "hold" in t.options) == (True, False)
    t.fly("2707")
    assert t.last(e.Plotted, NATO).origin == "0418"


@pytest.mark.rule("patrol.move", "patrol.loss")
def test_example_two_orions_share_a_card_but_not_a_chit_or_boxes():
    units = {PATROL: "P-3 from Bodo", "Patrol 2": "P-3 from Keflavik"}
    t = table(units, phase="orders", patrol_losses={PATROL: 4})
    t.orders()
    assert (t.board.mover, t.board.cup) == ("Patrol 2", ())


@pytest.mark.rule("patrol.radius")
def test_a_patrol_stays_within_its_radius_all_the_way():
    t = patrol("Short legs")
    assert set(t.options) == {"hold"} | within(t, 2, "2413")
    t.answer("2411", "via")
    assert set(t.options) == within(t, 2, "2413")


@pytest.mark.rule("patrol.radius")
def test_any_friendly_base_serves_where_their_circles_meet():
    t = table({PATROL: "Nine from Bodo"}, cards={"Nine": plane("patrol", 9)})
    assert (
        {"1625", "0715", "0415"}
        <= set(t.options)
        <= {"hold"} | within(t, 9, "2413", "1625", "0715")
    )


@pytest.mark.rule("patrol.carrier")
@pytest.mark.parametrize(("at", "bases"), [("", ["1813"]), (" at 2412", ["2413"])])
def test_a_carrier_patrol_measures_from_its_carrier_or_a_land_base(at, bases):
    t = table({PATROL: f"Deck scout from Deck{at}", "TF 1": "Deck at 1813"}, cards=CARDS)
    assert set(t.options) - {"hold"} == within(t, 1, *bases)


@pytest.mark.rule("patrol.carrier")
def test_a_land_patrol_gains_nothing_from_a_carrier():
    assert "1813" not in patrol("Short legs", others={"TF 1": "Deck at 1813"}).options


@pytest.mark.rule("patrol.carrier", "patrol.radius")
def test_a_patrol_left_behind_by_its_carrier_must_get_back_within_radius():
    t = table({PATROL: "Deck scout from Deck at 1817", "TF 1": "Deck at 1813"}, cards=CARDS)
    assert set(t.options) == within(t, 1, "1813", "2413", "1625", "0715")


@pytest.mark.rule("patrol.neutral")
def test_a_patrol_flies_round_sweden_and_finland():
    t = table({"Patrol A": "Bear D from Severomorsk"})
    neutral = {h for h, cell in t.setup.sea.cells.items() if cell.neutral}
    assert neutral.isdisjoint(t.options)
    t.fly("1625")
    assert neutral.isdisjoint(t.last(e.Plotted, SOVIET).path)
    assert not neutral.isdisjoint(t.setup.sea.sky.leg("3108", "1625"))


@pytest.mark.rule("patrol.search")
def test_a_patrol_does_not_search_on_its_way():
    t = patrol("Radar", "Hulk at 1813", at="1808")
    t.fly("1818", search=[])
    assert ("1813" in t.last(e.Plotted, NATO).path, found(t)) == (True, False)


@pytest.mark.rule("patrol.search", "patrol.ssr")
def test_a_patrol_on_station_searches_for_forces_as_they_move():
    t = patrol("Radar", "Hulk at 1809 speed 2", at="1813", mover="TF A", phase="helm")
    t.step("1810")
    assert not found(t)
    t.step("1811")
    assert t.contacts(NATO) == {"TF A": {PATROL}}


@pytest.mark.rule("patrol.search", "detect.duration")
@pytest.mark.parametrize(("end", "held"), [("1813", True), ("1814", False)])
def test_a_patrol_keeps_its_contacts_only_by_staying_put(end, held):
    t = patrol("Sniffer", "Boat at 1813", at="1813 sees TF A")
    t.fly(end, search=6)
    assert found(t) == held


@pytest.mark.rule("patrol.ssr")
@pytest.mark.parametrize(
    ("enemy", "finding"),
    [("Hulk at 1815", ["detected"]), ("Hulk at 1816", []), ("Boat at 1815", ["empty"])],
)
def test_a_patrols_radar_finds_surface_ships_to_the_cards_range(enemy, finding):
    t = patrol("Radar", enemy)
    t.fly("1813")
    assert [search.finding for search in t.log(e.Searched, seat=NATO)] == finding


@pytest.mark.rule("patrol.ssr", "detect.esm")
def test_ships_never_search_for_a_patrol():
    t = patrol("Radar", "Kara at 1813")
    t.fly("1813", search=1)
    assert t.log(e.Searched, seat=SOVIET) == []


@pytest.mark.rule("patrol.esm")
@pytest.mark.parametrize(
    ("enemy", "die", "detected"),
    [
        ("1816 radar", 5, True),
        ("1816 radar", 6, False),
        ("1817 radar", 1, False),
        ("1816", 1, False),
    ],
)
def test_a_patrol_hears_radar_three_hexes_away(enemy, die, detected):
    t = patrol("Scout", f"Hulk at {enemy}")
    t.fly("1813", search=die)
    assert found(t) == detected


@pytest.mark.rule("patrol.sonar")
@pytest.mark.parametrize(("place", "value"), [("1505", 4 + 2), ("1506", 4 - 2 + 2), ("1504", None)])
def test_a_patrol_listens_at_speed_nought_and_not_over_the_shelf(place, value):
    t = patrol("Sniffer", "Boat at 1505 speed 2")
    t.fly(place)
    roll = t.rolls(PATROL, "TF A").get("sonar")
    assert (roll and roll.needs) == value


@pytest.mark.rule("patrol.visual")
@pytest.mark.parametrize(
    ("end", "die", "seen"), [("1813", 5, True), ("1813", 6, False), ("1814", 1, False)]
)
def test_a_patrol_sights_ships_in_its_hex_on_five(end, die, seen):
    t = patrol("Scout", "Hulk at 1813")
    t.fly(end, search=die)
    assert found(t) == seen


@pytest.mark.rule("patrol.attack")
def test_a_patrol_attacks_once_a_turn_and_is_armed_again_the_next():
    t = patrol("Armed", "Hulk at 1814 speed 1", others={"TF B": "Boat at 1813"})
    t.fly("1813")
    assert t.attacks() == {("missiles", PATROL, "TF A"), ("asw", PATROL, "TF B")}
    t.fire(PATROL, "TF A")
    assert t.attacks() == set()
    t.resolve([3], then="TF A")
    t.declare(0)
    assert (t.board.hits, t.attacks(NATO)) == ({"Hulk": 1}, set())
    t.next_turn(then="TF A")
    t.declare(0)
    assert t.attacks(NATO) == {("missiles", PATROL, "TF A")}


@pytest.mark.rule("patrol.attack", "combat.simultaneous")
def test_a_patrol_answers_sams_and_its_missile_flies_though_it_is_shot_down():
    units = {"TF 1": "Hulk at 1815 sees TF A"}
    t = patrol("Armed", "Guard at 1813 radar", at="1814", others=units, mover="TF A")
    t.attack(*SAM)
    t.fire(PATROL, "TF A")
    t.resolve([1, 3, 4, 4])
    assert (t.board.hits, t.board.patrol_losses) == ({"Guard": 1}, {PATROL: 1})


@pytest.mark.rule("asr.range")
@pytest.mark.parametrize(
    ("ships", "hits", "reach"),
    [
        ("Blind, Frigate, Cruiser, Guard", {}, 2),
        ("Blind, Frigate, Cruiser, Guard", {"Guard": 3}, 1),
        ("Blind, Frigate, Cruiser, Guard", {"Guard": 6}, 1),
    ],
)
def test_example_a_force_sees_aircraft_as_far_as_its_best_working_radar(ships, hits, reach):
    t = patrol("Scout", f"{ships} at 1813 radar", at="1808", hits=hits)
    t.fly("1818")
    seen = tuple(str(row) for row in range(1813 - reach, 1814 + reach))
    assert t.last(e.Tracked, SOVIET) == e.Tracked(PATROL, seen)


@pytest.mark.rule("asr.range")
@pytest.mark.parametrize("enemy", ["Blind at 1813 radar", "Cruiser at 1813"])
def test_with_no_radar_a_force_cannot_see_or_shoot_even_overhead(enemy):
    t = patrol("Scout", enemy)
    t.fly("1813")
    assert (t.attacks(SOVIET), t.fleet(SOVIET).identified) == (set(), {})


@pytest.mark.rule("asr.patrol")
@pytest.mark.parametrize("mover", [PATROL, "Patrol A"])
@pytest.mark.parametrize(("place", "known"), [("1815", {"Patrol A": "Scout"}), ("1816", {})])
def test_a_patrols_air_radar_identifies_aircraft_whichever_is_moving(mover, place, known):
    units = {PATROL: "Sentry from Bodo at 1813", "Patrol A": f"Scout from Severomorsk at {place}"}
    t = table(units, cards=CARDS, mover=mover)
    t.fly(t.board.hexes[mover])
    assert t.fleet(NATO).identified == known


@pytest.mark.rule("asr.long-sam", "asr.same-hex")
@pytest.mark.parametrize(
    ("ships", "place", "dice"),
    [
        ("Guard, Cruiser, Frigate", "1815", 3),
        ("Guard, Cruiser, Frigate", "1813", 4),
        ("Guard, Cruiser", "1813", 3),
    ],
)
def test_one_ship_fires_its_best_battery_at_a_patrol(ships, place, dice):
    t = patrol("Scout", f"{ships} at 1813 radar", at=place)
    t.fly(place)
    t.attack(*SAM)
    t.resolve([1] * dice)
    assert t.volleys() == [("long_sam", dice, 0)]


@pytest.mark.rule("asr.long-sam")
def test_only_a_force_whose_own_radar_sees_the_patrol_may_fire():
    others = {"TF B": "Cruiser at 1815 radar", "TF C": "Frigate at 1814 radar"}
    t = patrol("Scout", "Guard at 1815 radar", at="1813", others=others)
    t.fly("1813")
    assert t.attacks(SOVIET) == {SAM}


@pytest.mark.rule("asr.once")
def test_a_force_that_fired_at_a_patrol_on_its_way_has_no_shot_at_its_station():
    t = patrol("Scout", "Guard at 1813 radar", at="1808")
    t.fly("1812", shots=[("TF A", "sam")], dice=[1])
    assert (t.volleys(), t.attacks(SOVIET)) == ([("long_sam", 1, 0)], set())


@pytest.mark.rule("asr.once")
def test_a_moving_force_has_one_shot_in_its_move_and_another_in_the_patrols():
    t = patrol("Scout", "Guard at 1812 speed 1 radar", at="1813", mover="TF A")
    t.attack(*SAM)
    t.resolve([1])
    t.step("1813")
    assert t.attacks() == set()
    t.end(then=PATROL)
    t.fly("1813")
    assert t.attacks(SOVIET) == {SAM}


def shot_at(dice, **details):
    t = patrol("Radar", "Guard at 1812 radar", at="1813 sees TF A", mover="TF A", **details)
    t.attack(*SAM)
    t.resolve(dice)
    return t


@pytest.mark.rule("air.damage", "air.volley")
@pytest.mark.parametrize(
    ("dice", "flying", "boxes"),
    [
        ([4, 1], True, 0),
        ([4, 2], False, 0),
        ([4, 3], False, 0),
        ([4, 4], False, 1),
        ([5, 5], False, 1),
        ([5, 6], False, 1),
        ([6, 1, 2], False, 0),
        ([6, 2, 4], False, 1),
        ([6, 6, 6], False, 1),
    ],
)
def test_each_hit_rolls_for_damage_and_a_patrol_takes_the_worst(dice, flying, boxes):
    t = shot_at(dice)
    assert (PATROL in t.board.hexes, t.board.patrol_losses.get(PATROL, 0)) == (flying, boxes)


@pytest.mark.rule("patrol.abort")
def test_an_aborted_patrol_loses_its_contacts_and_this_turns_chit_then_flies_from_base():
    t = shot_at([4, 2])
    assert (t.board.cup, t.contacts(NATO)) == ((), {})
    t.next_turn(then=PATROL)
    t.fly("2212")
    assert t.last(e.Plotted, NATO).origin == "2413"


@pytest.mark.rule("patrol.abort")
def test_a_patrol_turned_back_on_its_way_meets_no_more_fire_and_never_searches():
    t = patrol("Radar", "Guard at 1811 radar", at="1807", others={"TF B": "Guard at 1816 radar"})
    t.fly("1817", shots=[("TF B", "sam"), ("TF A", "sam")], dice=[4, 2], search=[])
    assert [volley.firer for volley in t.log(e.Volley)] == ["TF A"]
    assert (PATROL in t.board.hexes, t.log(e.Flew)) == (False, [])


@pytest.mark.rule("patrol.loss")
@pytest.mark.parametrize(("before", "returns"), [(2, True), (3, False)])
def test_the_fourth_loss_ends_a_patrol_unit(before, returns):
    t = shot_at([4, 4], patrol_losses={PATROL: before})
    t.next_turn(then="TF A")
    assert (PATROL in t.board.cup) == returns

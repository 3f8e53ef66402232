"""Tactical Aircraft: who may strike, with what, and the SAMs that they meet."""

import pytest

from searoom.engine import BadInput
from searoom.games.harpoon import events as e
from tests.games.harpoon.kit import NATO, SOVIET, boat, cap, dli, drill, plane, ship, table

CARDS = {
    "Bomber": plane(radius=6, carrier=True, long_asm=1, short_asm=1, bomb=1, ssr=3),
    "Deck": ship(4, flights=6),
    "Hulk": ship(12),
    "Boat": boat(),
    "Raider": ship(long_ssm=2),
}
ASHORE, ABOARD = {"Bodo": {"Bomber": 2}}, {"Deck": {"Bomber": 2}}
FROM_BODO, FROM_DECK = ("strike", "Bodo", "TF A"), ("strike", "Deck", "TF A")


def spotted(air=ASHORE, cards=None, terms=None, **defenders):
    """TF 1 has found a force of these ships, six hexes from Bodo."""
    names = ", ".join(defenders) or "Hulk"
    units = {"TF 1": "Deck at 1815 speed 1 sees TF A", "TF A": f"{names} at 1813"}
    return table(units, air=air, cards=CARDS | defenders | (cards or {}), **terms or {})


def struck(*flights, **defenders):
    t = spotted(**defenders)
    t.strike("Bodo", "TF A", *[("Bomber", load, count) for load, count in flights])
    return t


def next_chance(t):
    t.next_turn(then="TF 1")
    t.declare(0)


@pytest.mark.rule("tac.flights")
@pytest.mark.parametrize(("kind", "sizes"), [("Su-27", [4, 3, 2, 1]), ("Backfire", [3, 2, 1])])
def test_a_flight_holds_up_to_four_aircraft_and_a_cell_three(kind, sizes):
    units = {"TF A": "Kara at 2707 sees TF 1", "TF 1": "Knox at 2708"}
    t = table(units, air={"Severomorsk": {kind: 2}})
    t.attack("strike", "Severomorsk", "TF 1", (kind, "bomb"))
    assert t.options == sizes


@pytest.mark.rule("tac.flights", "tac.losses")
def test_example_two_flights_of_three_become_four_and_two_but_only_on_the_ground():
    t = struck(("bomb", 4), ("bomb", 4), Guard=ship(12, long_sam=1))
    t.resolve([6, 4, 4] + [1] * 6, assign_hits=1)
    assert t.volleys()[1:] == [("bombs", 3, 0), ("bombs", 3, 0)]
    next_chance(t)
    t.strike("Bodo", "TF A", ("Bomber", "bomb", 4), ("Bomber", "bomb", 2))
    assert t.offered("flight_size")[-2:] == [[4, 3, 2, 1], [2, 1]]


@pytest.mark.rule("tac.capacity")
def test_a_carrier_holds_so_many_flights_with_its_patrols_and_a_land_base_any_number():
    air = {"Nimitz": {"F-14": 13, "E-2": 1}, "Bodo": {"F-18": 20, "F-15": 20}}
    assert drill({"Basin": "Nimitz"}, {}, air=air).carriers[NATO] == ("Nimitz",)
    with pytest.raises(BadInput, match="holds only 14 flights"):
        drill({"Basin": "Nimitz"}, {}, air={"Nimitz": {"F-14": 14, "E-2": 1}})


@pytest.mark.rule("tac.carrier-types")
@pytest.mark.parametrize("kind", ["F-15", "P-3"])
def test_a_land_type_cannot_be_put_on_a_carrier(kind):
    with pytest.raises(BadInput, match="cannot fly from a carrier"):
        drill({"Basin": "Nimitz"}, {}, air={"Nimitz": {kind: 1}})


@pytest.mark.rule("tac.trigger", "tac.no-search")
def test_land_aircraft_strike_only_surface_forces_that_the_mover_holds():
    units = {
        "TF 1": "Hulk at 2212 sees TF A, TF B",
        "TF 2": "Hulk at 2213 sees TF C",
        "TF A": "Hulk at 2211",
        "TF B": "Boat at 2211",
        "TF C": "Hulk at 2211",
        "TF D": "Hulk at 2412",
    }
    assert table(units, cards=CARDS, air=ASHORE).attacks() == {FROM_BODO}


@pytest.mark.rule("tac.trigger")
def test_a_patrols_find_calls_up_land_aircraft_but_no_ship_or_carrier():
    units = {"Patrol 1": "E-2 from Bodo", "TF 1": "Deck, Iowa at 1815", "TF A": "Hulk at 1813"}
    t = table(units, cards=CARDS, air=ASHORE | ABOARD)
    t.fly("2013")
    assert t.attacks() == {FROM_BODO}


@pytest.mark.rule("tac.trigger")
def test_land_aircraft_strike_a_mover_only_as_it_is_found():
    units = {"TF A": "Hulk at 1813 speed 2", "Patrol 1": "E-2 from Bodo at 2013 sees TF A"}
    t = table(units, cards=CARDS, air=ASHORE)
    assert t.attacks(NATO) == set()
    t.step("1912")
    assert t.attacks(NATO) == {FROM_BODO}


@pytest.mark.rule("tac.carrier-trigger")
def test_a_moving_carrier_strikes_on_any_contact_beyond_every_sensor():
    units = {"TF 1": "Deck at 1820", "TF 2": "Hulk at 1813 sees TF A", "TF A": "Hulk at 1812"}
    t = table(units, cards=CARDS, air=ABOARD, phase="declare")
    t.declare(0)
    assert t.attacks() == {FROM_DECK}


@pytest.mark.rule("tac.carrier-trigger")
@pytest.mark.parametrize(
    ("own", "attacked", "strikes"),
    [("", False, False), (" sees TF A", False, True), ("", True, True)],
)
def test_a_waiting_carrier_needs_its_own_contact_or_an_attack_on_it(own, attacked, strikes):
    units = {
        "TF A": "Raider at 1813 sees TF 1",
        "TF 1": f"Deck at 1815{own}",
        "TF 2": "Hulk at 1812 sees TF A",
    }
    t = table(units, cards=CARDS, air=ABOARD)
    if attacked:
        t.fire("TF A", "TF 1")
    assert t.attacks(NATO) == ({FROM_DECK} if strikes else set())


@pytest.mark.rule("tac.once")
def test_each_aircraft_flies_once_a_turn_and_is_back_at_its_base_the_next():
    t = struck(("bomb", 4), ("bomb", 3))
    t.resolve([1] * 7)
    t.step("stay")
    t.strike("Bodo", "TF A", ("Bomber", "bomb", 1))
    assert (t.offered("flight_size")[-1], t.attacks()) == ([1], set())
    t.resolve([1])
    t.end_turn()
    assert t.ready("Bodo", "Bomber") == 8


@pytest.mark.rule("tac.path")
@pytest.mark.parametrize(
    ("radius", "loads"),
    [(6, ["long", "short", "bomb"]), (5, ["long", "short"]), (4, ["long"]), (3, ["long"])],
)
def test_the_radius_is_measured_to_where_the_weapon_is_launched(radius, loads):
    t = spotted(cards={"Bomber": plane(radius=radius, long_asm=1, short_asm=1, bomb=1)})
    t.attack(*FROM_BODO)
    assert t.options[1:] == [("Bomber", load) for load in loads]


@pytest.mark.rule("tac.path")
def test_a_target_beyond_radius_and_missile_range_is_safe():
    assert spotted(cards={"Bomber": plane(radius=2, long_asm=1)}).attacks() == set()


@pytest.mark.rule("tac.path")
def test_a_detour_must_fit_in_the_radius():
    units = {"TF 1": "Deck at 1815 sees TF A", "TF A": "Hulk at 1813"}
    t = table(units, cards=CARDS, air=ABOARD)
    t.strike("Deck", "TF A", ("Bomber", "bomb", 1), via=["1817"])
    assert "1818" not in t.offered("waypoint")[0]
    t.answer("done")
    assert t.last(e.Committed, NATO).attack.path == ("1816", "1817", "1816", "1815", "1814", "1813")


@pytest.mark.rule("tac.path", "patrol.neutral")
@pytest.mark.parametrize(("radius", "reaches"), [(24, False), (25, True)])
def test_the_way_round_sweden_counts_against_the_radius(radius, reaches):
    t = table(
        {"TF A": "Hulk at 1724 sees TF 1", "TF 1": "Hulk at 1625"},
        cards=CARDS | {"Bomber": plane(radius=radius, bomb=1)},
        air={"Severomorsk": {"Bomber": 1}},
    )
    assert (t.setup.sea.distance("3108", "1625"), bool(t.attacks())) == (24, reaches)


@pytest.mark.rule("tac.no-search")
def test_a_strike_flies_over_a_force_and_cap_circles_another_without_finding_them():
    units = {
        "TF 1": "Deck at 1816 radar sees TF A",
        "TF A": "Hulk at 1813",
        "TF B": "Hulk at 1815",
    }
    air = {"Deck": {"Bomber": 1, "F-18": 1}}
    t = table(units, cards=CARDS, air=air, alerts=[cap("Deck", "F-18")], steps=1)
    t.strike("Deck", "TF A", ("Bomber", "bomb", 1))
    t.resolve([1])
    t.step("stay", search=1)
    assert list(t.contacts(NATO)) == ["TF A"]


@pytest.mark.rule("tac.load", "bomb.table")
@pytest.mark.parametrize(
    ("load", "fire", "dice"),
    [("long", "missiles", 4), ("short", "missiles", 4), ("bomb", "bombs", 12)],
)
def test_example_four_intruders_carry_one_weapon_and_show_it_at_the_launch_hex(load, fire, dice):
    t = spotted({"Deck": {"A-6": 1}})
    t.strike("Deck", "TF A", ("A-6", load, 4))
    t.until("intercept")
    assert t.last(e.RaidStands).elements == (e.Element("loaded", 4, "A-6"),)
    t.resolve([1] * dice)
    assert t.log(e.RaidStands)[1].elements == (e.Element(load, 4, "A-6"),)
    assert t.volleys() == [(fire, dice, 0)]


@pytest.mark.rule("tac.supply")
@pytest.mark.parametrize(("limit", "loads"), [(None, ["long", "short", "bomb"]), (2, ["bomb"])])
def test_asms_run_out_only_if_the_scenario_says_so(limit, loads):
    t = spotted({"Bodo": {"Bomber": 1}}, terms={"asm_loads": limit})
    for load in "long", "short":
        t.strike("Bodo", "TF A", ("Bomber", load, 4))
        t.resolve([1] * 4)
        next_chance(t)
    t.attack(*FROM_BODO)
    assert t.options[1:] == [("Bomber", load) for load in loads]


@pytest.mark.rule("tac.long-asm")
def test_sams_fire_at_long_asms_and_never_at_their_aircraft():
    t = struck(("long", 4), Guard=ship(long_sam=1, short_sam=1, point_defence=1))
    t.resolve([4, 4, 4, 3])
    assert [fire for fire, *_ in t.volleys()] == [
        "long_sam",
        "short_sam",
        "point_defence",
        "missiles",
    ]
    assert (t.log(e.AircraftHit), t.board.hits) == ([], {"Guard": 1})


@pytest.mark.rule("tac.short-asm", "tac.losses")
def test_long_sams_meet_short_asm_aircraft_and_only_the_survivors_launch():
    t = struck(("short", 4), Guard=ship(long_sam=1, short_sam=1, point_defence=1))
    t.resolve([6, 2, 4, 1, 1, 3, 3])
    assert t.volleys() == [
        ("long_sam", 1, 2),
        ("short_sam", 1, 0),
        ("point_defence", 1, 0),
        ("missiles", 2, 2),
    ]
    t.end_turn()
    assert (t.ready("Bodo", "Bomber"), t.board.downed) == (7, {NATO: 1})


@pytest.mark.rule("tac.mixed")
def test_the_defender_divides_long_sams_between_aircraft_and_missiles_before_rolling():
    t = struck(("long", 2), ("bomb", 1), Guard=ship(long_sam=3))
    t.until("divide_sams")
    assert (t.asking[0], t.options) == (SOVIET, [0, 1, 2, 3])
    t.resolve([4, 4, 1, 2, 1], divide_sams=1)
    shots = [(v.target, len(v.dice)) for v in t.log(e.Volley)]
    assert shots == [("aircraft", 1), ("missiles", 2), ("Guard", 1)]


@pytest.mark.rule("air.assign", "air.volley")
@pytest.mark.parametrize(
    ("on_first", "damage", "results"),
    [
        (4, [2, 2, 4, 4], [(0, 2, 0)]),
        (3, [2, 3, 4, 1], [(0, 1, 1), (1, 0, 0)]),
        (0, [6, 6, 6, 2], [(1, 3, 1)]),
    ],
)
def test_hits_go_on_flights_first_then_kills_count_before_aborts(on_first, damage, results):
    t = struck(("bomb", 2), ("bomb", 4), Guard=ship(long_sam=2))
    t.until("assign_hits", [6, 6])
    assert (t.asking[0], t.log(e.AircraftHit)) == (SOVIET, [])
    left = 6 - sum(down + aborted for _, down, aborted in results)
    t.resolve(damage + [1] * left, assign_hits=on_first)
    assert [(hit.target, hit.down, hit.aborted) for hit in t.log(e.AircraftHit)] == results


@pytest.mark.rule("bomb.defence", "bomb.assign")
def test_bombers_meet_long_sams_pick_a_ship_and_meet_only_its_groups_short_sams():
    guard = ship(short_sam=1, point_defence=4)
    t = struck(("bomb", 4), Top=guard, Behind=guard, Far=ship(long_sam=1, short_sam=4))
    t.until("aim_raid", [4, 4])
    assert (t.asking[0], t.volleys()) == (NATO, [("long_sam", 1, 1)])
    t.resolve([4, 1, 2, 3, 3], aim_raid="Behind")
    assert t.volleys()[1:] == [("short_sam", 1, 1), ("short_sam", 1, 0), ("bombs", 2, 2)]
    assert t.board.hits == {"Behind": 2}


@pytest.mark.rule("bomb.table")
@pytest.mark.parametrize(("die", "hits"), list(enumerate([0, 0, 1, 1, 1, 2], 1)))
def test_the_bomb_column(die, hits):
    t = struck(("bomb", 1))
    t.resolve([die])
    assert t.board.hits.get("Hulk", 0) == hits


@pytest.mark.rule("tac.no-base-attack")
def test_a_base_is_no_target_and_has_no_weapon():
    units = {"TF A": "Kirov at 2412 speed 1 radar"}
    t = table(units, air={"Severomorsk": {"Backfire": 1}}, phase="helm")
    t.step("2413")
    assert t.contacts(NATO) == {"TF A": {"Bodo"}}
    assert t.attacks(SOVIET) == t.attacks(NATO) == set()


def carrier_hit(place, dice):
    """One flight strikes and another is on CAP, while a third waits on deck."""
    units = {
        "TF 1": f"Deck at {place} speed 1 sees TF A",
        "TF A": f"Raider at {place} sees TF 1",
        "Patrol 1": "E-2 from Deck at 2013",
        "Patrol 2": "S-3 from Deck",
    }
    air = {"Deck": {"Bomber": 2, "F-18": 2}}
    alerts = [cap("Deck", "F-18"), dli("Deck", "F-18")]
    t = table(units, cards=CARDS | {"F-18": {"attack": 1}}, air=air, alerts=alerts)
    t.strike("Deck", "TF A", ("Bomber", "bomb", 4))
    t.fire("TF A", "TF 1")
    t.resolve([1] * 5 + dice, scramble=False)
    return t


@pytest.mark.rule("tac.carrier-hit")
def test_a_carrier_at_half_damage_flies_nothing_more():
    t = carrier_hit("1813", [6, 1])
    t.step("stay")
    assert (t.board.alerts, t.attacks()) == ((), set())
    t.end_turn()
    assert not {"cap", "dli"} & set(t.game.questions[NATO].options)
    t.orders(then="Patrol 2")
    assert t.options == ["hold"]


@pytest.mark.rule("tac.carrier-hit")
@pytest.mark.parametrize(("place", "saved"), [("1813", (4, 1)), ("1713", (0, 0))])
def test_a_sunk_carrier_loses_all_aboard_and_those_aloft_land_ashore_if_in_radius(place, saved):
    t = carrier_hit(place, [6, 6])
    t.end_turn()
    assert (t.ready("Bodo", "Bomber"), t.ready("Bodo", "F-18")) == saved
    assert t.ready("Deck", "Bomber") == t.ready("Deck", "F-18") == 0


@pytest.mark.rule("tac.carrier-hit", "patrol.carrier")
@pytest.mark.parametrize("dice", [[6, 1], [6, 6]], ids=["half", "sunk"])
def test_its_patrol_on_the_map_carries_on_from_land(dice):
    t = carrier_hit("1813", dice)
    t.next_turn(then="Patrol 1")
    assert ("2413" in t.options, "1813" in t.options) == (True, False)

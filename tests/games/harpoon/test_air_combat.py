"""Air to Air Combat: CAP, deck-launched interceptors and escorts."""

import pytest

from searoom.games.harpoon import events as e
from tests.games.harpoon.kit import NATO, SOVIET, cap, dli, plane, ship, table

CARDS = {
    "Fighter": plane("fighter", carrier=True, asr=2, attack=1, defence=1),
    "Escort": plane("fighter", carrier=True, attack=1, defence=1, bomb=1),
    "Bomber": plane(carrier=True, defence=1, long_asm=1, short_asm=1, bomb=1),
    "Scout": plane("patrol", defence=1),
    "Deck": ship(12, flights=6),
    "Hulk": ship(12),
    "Raider": ship(long_ssm=4),
    "Guard": ship(long_sam=1),
    "Watcher": ship(asr=3),
}
AIR = {
    "Deck": {"Fighter": 3},
    "Bodo": {"Fighter": 2},
    "Severomorsk": {"Bomber": 3, "Escort": 2},
}
CAP, DLI, HOME = cap("Deck", "Fighter"), dli("Deck", "Fighter"), "Severomorsk"
BOMBERS, STANDOFF = ("Bomber", "bomb", 4), ("Bomber", "long", 4)


def defended(*alerts, ships="Deck", cards=None):
    """TF A has found the carrier, which is silent. Between these aircraft, a 3 hits."""
    units = {"TF A": "Raider at 1811 speed 2 sees TF 1", "TF 1": f"{ships} at 1813"}
    return table(units, cards=CARDS | (cards or {}), air=AIR, alerts=alerts)


def raided(alerts, *flights, **details):
    t = defended(*alerts, **details)
    t.strike(HOME, "TF 1", *flights)
    return t


def escorts(count):
    return "Escort", "escort", count


def shots(t):
    """Each volley's firer, or else its kind of fire, and its dice."""
    fighters = [(v.firer if v.fire == "fighters" else v.fire, v) for v in t.log(e.Volley)]
    return [(name, len(volley.dice)) for name, volley in fighters]


def salvo(t):
    t.fire("TF A", "TF 1", {"Raider": (0, 1)})


@pytest.mark.rule("aa.fighters")
def test_fighters_with_no_mission_do_not_fire():
    t = raided([], BOMBERS, escorts(4))
    t.resolve([1] * 4)
    assert shots(t) == [("bombs", 4)]


@pytest.mark.rule("aa.fighters")
def test_a_fighter_with_bombs_does_not_fire_back():
    t = raided([CAP], ("Escort", "bomb", 2))
    t.resolve([1] * 3)
    assert shots(t) == [("Fighter", 1), ("bombs", 2)]


@pytest.mark.rule("aa.roll")
@pytest.mark.parametrize(
    ("attack", "column"), [(0, "000111"), (1, "001111"), (3, "111112"), (5, "111222")]
)
def test_the_die_with_attack_less_defence_hits_on_three_and_twice_on_eight(attack, column):
    fighter = plane("fighter", carrier=True, attack=attack)
    for die, hits in enumerate(map(int, column), 1):
        t = raided([CAP], BOMBERS, cards={"Fighter": fighter})
        t.resolve([die] + [4] * hits + [1] * (4 - hits))
        assert t.volleys() == [("fighters", 1, hits), ("bombs", 4 - hits, 0)]


@pytest.mark.rule("aa.simultaneous")
def test_a_flight_divides_its_aircraft_among_flights_before_any_roll():
    t = raided([DLI], BOMBERS, ("Bomber", "short", 2))
    t.until("fighter_targets")
    assert (t.asking[0], t.options, t.volleys()) == (NATO, [0, 1, 2, 3, 4], [])
    t.resolve([1] * 10, fighter_targets=3)
    assert [(v.target, len(v.dice)) for v in t.log(e.Volley)[:2]] == [(0, 3), (1, 1)]


@pytest.mark.rule("aa.simultaneous", "escort.round")
def test_an_interceptor_and_an_escort_can_shoot_each_other_down():
    t = raided([CAP], BOMBERS, escorts(1))
    t.resolve([3, 3, 4, 4] + [1] * 4)
    assert t.board.downed == {NATO: 1, SOVIET: 1}
    assert shots(t) == [("Fighter", 1), ("Escort", 1), ("bombs", 4)]


@pytest.mark.rule("aa.missiles", "cap.single", "cap.timing")
@pytest.mark.parametrize(("die", "kills"), [(1, 1), (5, 1), (6, 2)])
def test_cap_has_one_die_at_missiles_before_the_long_sams_and_each_hit_kills(die, kills):
    fighter = plane("fighter", carrier=True, attack=2)
    t = defended(CAP, ships="Deck, Guard", cards={"Fighter": fighter})
    t.fire("TF A", "TF 1")
    t.resolve([die, 1] + [1] * (4 - kills))
    assert t.volleys() == [("fighters", 1, kills), ("long_sam", 1, 0), ("missiles", 4 - kills, 0)]


@pytest.mark.rule("cap.declare", "dli.declare")
def test_cap_takes_four_fighters_and_dli_any_number():
    air = {"Bodo": {"Fighter": 2, "Bomber": 1}}
    t = table({"TF 1": "Hulk at 1813"}, cards=CARDS, air=air, phase="orders")
    t.answer("cap", ("Bodo", "Fighter", 4), "dli", ("Bodo", "Fighter", 1), seat=NATO)
    assert t.offered("alert_flight") == [
        [("Bodo", "Fighter", 4)],
        [("Bodo", "Fighter", count) for count in (4, 3, 2, 1)],
    ]
    assert ("cap" in t.options, "dli" in t.options) == (False, True)


@pytest.mark.rule("cap.declare", "dli.declare")
@pytest.mark.parametrize("mission", ["cap", "dli"])
def test_a_flight_on_alert_flies_nothing_else_until_the_next_turn(mission):
    units = {"TF 1": "Deck at 1815 sees TF A", "TF A": "Hulk at 1813"}
    t = table(units, cards=CARDS, air={"Deck": {"Escort": 1}}, phase="orders")
    t.orders([mission, ("Deck", "Escort", 4)], then="TF 1")
    t.declare(0)
    assert t.attacks() == set()
    t.next_turn(then="TF 1")
    t.declare(0)
    assert (t.board.alerts, t.attacks()) == ((), {("strike", "Deck", "TF A")})


@pytest.mark.rule("cap.repeat", "cap.single")
@pytest.mark.parametrize(
    ("damage", "again", "left"), [(1, True, 12), (2, False, 12), (4, False, 11)]
)
def test_cap_fights_raid_after_raid_until_it_aborts_or_loses_its_one_aircraft(damage, again, left):
    t = raided([CAP], BOMBERS, escorts(1))
    t.resolve([1, 3, damage] + [1] * 4)
    t.step("stay")
    salvo(t)
    t.resolve([1] * (1 + again))
    assert shots(t)[3:] == [("Fighter", 1)] * again + [("missiles", 1)]
    t.end_turn()
    assert t.ready("Deck", "Fighter") == left


def passing(carrier, alerts=(CAP,), ships="Deck"):
    """TF A is about to fire down column 18 at TF 2."""
    units = {
        "TF A": "Raider at 1810 sees TF 2",
        "TF 1": f"{ships} at {carrier}",
        "TF 2": "Hulk at 1813",
    }
    return table(units, cards=CARDS, air=AIR, alerts=alerts)


@pytest.mark.rule("cap.reach", "cap.radar")
@pytest.mark.parametrize(
    ("carrier", "ships", "reaches"),
    [
        ("1815 radar", "Deck", True),
        ("1816 radar", "Deck", False),
        ("1816 radar", "Deck, Watcher", True),
        ("1813", "Deck", False),
    ],
)
def test_radiating_cap_reaches_as_far_as_its_own_radar_or_its_forces(carrier, ships, reaches):
    t = passing(carrier, ships=ships)
    t.fire("TF A", "TF 2")
    t.resolve([3] * reaches + [1] * (4 - reaches), intercept=[("TF 1", "cap", -1)] * reaches)
    assert t.offered("intercept")[0] == ["done"] + [("TF 1", "cap", -1)] * reaches
    assert t.volleys()[-1] == ("missiles", 4 - reaches, 0)


@pytest.mark.rule("cap.reach", "cap.repeat")
def test_example_hornets_intercept_passing_flankers_and_later_missiles():
    units = {
        "TF A": "Hulk at 2407 sees TF 2",
        "TF B": "Raider at 2707 sees TF 1",
        "TF 1": "Deck at 2708 radar",
        "TF 2": "Hulk at 2307",
    }
    air = {"Deck": {"F-18": 1}, HOME: {"Su-27": 1}}
    t = table(units, cards=CARDS, air=air, alerts=[cap("Deck", "F-18")])
    t.strike(HOME, "TF 2", ("Su-27", "short", 4))
    t.resolve([6, 4, 1, 1, 1], intercept=("TF 1", "cap", 0))
    t.end(then="TF B")
    t.declare(0)
    t.fire("TF B", "TF 1")
    t.resolve([1, 1, 1, 1])
    assert shots(t) == [("F-18", 1), ("missiles", 3)] * 2


@pytest.mark.rule("cap.reach", "escort.surplus")
def test_a_third_partys_cap_meets_the_escorts_alone_and_stays_out_of_the_raid():
    t = passing("1815 radar", [CAP, DLI])
    t.strike(HOME, "TF 2", BOMBERS, escorts(1))
    t.resolve([1] * 6, intercept=("TF 1", "cap", 0))
    assert shots(t) == [("Fighter", 1), ("Escort", 1), ("bombs", 4)]


@pytest.mark.rule("cap.radar", "dli.scope")
@pytest.mark.parametrize(
    ("place", "third_party", "fighters"),
    [("2413", [], [1, 4]), ("2412", [("Bodo", "cap", -1)], [1])],
)
def test_land_cap_always_radiates_and_land_dli_guards_only_the_base_hex(
    place, third_party, fighters
):
    units = {"TF A": "Raider at 2410 sees TF 1", "TF 1": f"Hulk at {place}"}
    t = table(units, cards=CARDS, air=AIR, alerts=[cap("Bodo", "Fighter"), dli("Bodo", "Fighter")])
    salvo(t)
    t.resolve([1] * (sum(fighters) + 1), intercept=third_party)
    assert shots(t) == [*(("Fighter", dice) for dice in fighters), ("missiles", 1)]


@pytest.mark.rule("cap.timing")
@pytest.mark.parametrize(
    ("at_aircraft", "dice", "downed"), [(1, [3, 4], {SOVIET: 1}), (0, [3], {})]
)
def test_cap_fires_at_long_asm_aircraft_or_at_their_missiles_but_not_both(
    at_aircraft, dice, downed
):
    t = raided([CAP], STANDOFF, ships="Deck, Guard")
    t.resolve(dice + [1] * 4, fighter_targets=at_aircraft)
    assert (shots(t), t.board.downed) == (
        [("Fighter", 1), ("long_sam", 1), ("missiles", 3)],
        downed,
    )


@pytest.mark.rule("cap.patrols")
@pytest.mark.parametrize(
    ("carrier", "reaches"), [("1815 radar", True), ("1816 radar", False), ("1813", False)]
)
def test_radiating_cap_may_attack_a_patrol_once_and_dli_never(carrier, reaches):
    units = {"Patrol A": "Scout from Severomorsk", "TF 1": f"Deck at {carrier}"}
    t = table(units, cards=CARDS, air=AIR, alerts=[CAP, DLI])
    t.fly("1813")
    assert t.attacks(NATO) == ({("cap", "TF 1", "Patrol A")} if reaches else set())
    if reaches:
        t.attack("cap", "TF 1", "Patrol A")
        assert t.attacks() == set()
        t.resolve([3, 4])
        assert (t.board.patrol_losses, t.board.alerts) == ({"Patrol A": 1}, (CAP, DLI))


@pytest.mark.rule("dli.scope")
def test_dli_picks_one_raid_and_fights_it_at_full_strength():
    t = defended(dli("Deck", "Fighter", 3))
    salvo(t)
    t.resolve([1], scramble=False)
    for dice in 4, 1:
        t.step("stay")
        salvo(t)
        t.resolve([1] * dice)
    assert shots(t) == [("missiles", 1), ("Fighter", 3), ("missiles", 1), ("missiles", 1)]


@pytest.mark.rule("dli.scope")
def test_dli_does_not_guard_another_force_in_its_carriers_hex():
    t = passing("1813 radar", [DLI])
    t.fire("TF A", "TF 2")
    t.resolve([1] * 4)
    assert shots(t) == [("missiles", 4)]


@pytest.mark.rule("dli.timing")
def test_dli_is_too_late_for_long_asm_aircraft_and_their_escorts():
    t = raided([DLI], STANDOFF, escorts(4))
    t.resolve([3, 3, 1, 1, 1, 1])
    assert (shots(t), t.log(e.AircraftHit)) == ([("Fighter", 4), ("missiles", 2)], [])


@pytest.mark.rule("dli.timing")
def test_dli_and_long_sams_both_fire_before_any_damage_die():
    t = raided([dli("Deck", "Fighter", 1)], ("Bomber", "short", 1), ships="Deck, Guard")
    t.resolve([3, 4, 2, 4])
    assert shots(t) == [("Fighter", 1), ("long_sam", 1)]
    assert t.log(e.AircraftHit) == [e.AircraftHit(SOVIET, 0, (2, 4), down=1, aborted=0)]


@pytest.mark.rule("escort.declare")
def test_escorts_are_the_same_bases_fighters_and_need_something_to_escort():
    air = {"Bodo": {"Bomber": 2, "Escort": 1}, "Keflavik": {"Fighter": 1}}
    t = table({"TF 1": "Hulk at 1815 sees TF A", "TF A": "Hulk at 1813"}, cards=CARDS, air=air)
    assert t.attacks() == {("strike", "Bodo", "TF A")}
    t.strike("Bodo", "TF A", BOMBERS, escorts(4))
    escorting = [[o for o in options if o[1] == "escort"] for options in t.offered("add_flight")]
    assert escorting == [[], [("Escort", "escort")], []]
    assert ("Escort", "bomb") not in t.offered("add_flight")[-1]


@pytest.mark.rule("escort.declare", "tac.path")
def test_an_escort_must_have_the_radius_too():
    t = defended(cards={"Escort": plane("fighter", 5, attack=1)})
    t.strike(HOME, "TF 1", BOMBERS)
    assert not any(("Escort", "escort") in options for options in t.offered("add_flight"))


@pytest.mark.rule("escort.round", "escort.surplus")
@pytest.mark.parametrize(
    ("count", "first_round", "free"),
    [
        (1, [1, 1, 1, 1, 1], 3),
        (4, [1, 1, 1, 1, 1, 1, 1, 1], 0),
        (2, [3, 1, 1, 1, 1, 1, 2], 3),
        (2, [1, 1, 1, 1, 3, 1, 4], 1),
        (1, [3, 1, 1, 1, 1, 4], 4),
    ],
)
def test_each_escort_left_ties_up_one_interceptor_left(count, first_round, free):
    t = raided([DLI], BOMBERS, escorts(count))
    all_at_bombers = [free] * (0 < free < 4)
    t.resolve(first_round + [1] * (free + 4), fighter_targets=all_at_bombers)
    second_round = [("Fighter", free)] * bool(free)
    assert shots(t) == [("Fighter", 4), ("Escort", count), *second_round, ("bombs", 4)]


@pytest.mark.rule("escort.choice")
@pytest.mark.parametrize(("cap_tied", "free"), [(1, 2), (0, 1)])
def test_the_owner_picks_who_is_tied_up_and_the_rest_may_turn_on_the_escorts(cap_tied, free):
    t = raided([CAP, dli("Deck", "Fighter", 2)], BOMBERS, escorts(1))
    t.until("tie_up", [1] * 4)
    assert t.asking[0] == NATO
    t.resolve([1] * 6, tie_up=cap_tied)
    second_round = [(v.target, len(v.dice)) for v in t.log(e.Volley)[3:-1]]
    assert second_round == [(1, free)] * (2 // free)


@pytest.mark.rule("escort.round")
def test_sams_never_fire_at_escorts():
    t = raided([], ("Bomber", "bomb", 1), escorts(4), ships="Deck, Guard")
    t.resolve([6, 4, 4])
    assert t.board.downed == {SOVIET: 1}


@pytest.mark.rule("escort.missiles")
def test_escorts_with_nothing_left_to_escort_do_not_shield_ssms():
    units = {
        "TF A": "Raider at 1811 sees TF 1",
        "TF 1": "Deck at 1813",
        "TF 2": "Watcher, Guard at 2112 radar",
    }
    t = table(units, cards=CARDS, air=AIR, alerts=[CAP])
    t.strike(HOME, "TF 1", ("Bomber", "bomb", 1), escorts(4))
    salvo(t)
    t.resolve([4, 4, 3], intercept=("TF 2", "sam", 0))
    assert t.volleys() == [("long_sam", 1, 1), ("fighters", 1, 1)]


@pytest.mark.rule("escort.missiles")
def test_dli_fires_at_ssms_past_the_escorts_of_a_strike_that_stands_off():
    t = raided([DLI], ("Bomber", "long", 1), escorts(4))
    salvo(t)
    t.resolve([3, 3, 1, 1])
    assert t.volleys() == [("fighters", 4, 2)]

"""11.0: damage to vessels and bases, and repair."""

import pytest

from searoom.games.third_fleet import events as e
from tests.games.third_fleet.fighting import (
    BASES,
    LOGISTICS,
    activate,
    attacks,
    battery,
    fate,
    fight,
    ready,
    scene,
    used,
)
from tests.games.third_fleet.kit import base

A6 = {"A-6": "A-6 on Adak"}
BUFF = {"Buff": "B-52G on Adak"}
ZIMIN = {"Zimin": "Akula at 1011 local"}
PORT, FIELD = "Petro port", "Petro airfield"
CRIPPLING = ("torpedo_damage",)
ROLLS = {1: (14, 0), 2: (19, 0), 3: (32, 0), 4: (64, 0), 5: (76, 0), 7: (90, 3)}
ROLLS |= {8: (90, 5), 9: (90, 7), 10: (90, 9)}
"""A combat value and a die that give each result."""


def torpedoed(unit, result, later=(), cards=None, **details):
    value, die = ROLLS[result]
    target = {"asw": (0, 0), "decoys": False} | (cards or {})
    cards = {"Zimin": {"torpedo": (value, 1)}, "Ship": target}
    t = ready({"Ship": unit}, ZIMIN, "Zimin", cards=cards, **details)
    assert fight(t, "torpedo", "1010", [die, *later]).struck["Ship"].result == result
    return t


def struck(site, result, soviet=None, damage=None, **details):
    value, die = ROLLS[result]
    cards = {"Buff": {"cruise": (value, 1)}}
    t = ready(BUFF, soviet or {}, "Buff", cards=cards, state={"damage": damage or {}}, **details)
    assert fight(t, "cruise", site, [die]).struck[site].result == result
    return t


@pytest.mark.rule("11.1.ship")
@pytest.mark.parametrize(
    ("defence", "result", "outcome"),
    [
        (4, 1, "whole"),
        (4, 2, "damaged"),
        (4, 3, "damaged"),
        (4, 4, "lost"),
        (9, 4, "whole"),
        (9, 5, "damaged"),
        (9, 8, "damaged"),
        (9, 9, "lost"),
    ],
)
def test_half_the_defence_damages_and_all_of_it_sinks(defence, result, outcome):
    t = torpedoed("FC at 1010 local", result, cards={"defence": defence})
    assert fate(t, "Ship") == outcome


@pytest.mark.rule("11.2.second-hit")
@pytest.mark.parametrize(("result", "outcome"), [(4, "damaged"), (5, "lost")])
def test_a_second_damage_sinks(result, outcome):
    assert fate(torpedoed("Nimitz at 1010 local damaged", result), "Ship") == outcome


@pytest.mark.rule("11.1.base")
@pytest.mark.parametrize(("result", "level"), [(3, 0), (4, 1), (7, 1), (8, 2), (9, 2), (10, 3)])
def test_a_base_takes_damage_in_levels(result, level):
    assert struck(PORT, result).board.damage.get(PORT, 0) == level


@pytest.mark.rule("11.1.base")
def test_an_eleven_destroys_a_base():
    t = ready(BUFF, {}, "Buff")
    t.setup.results = lambda value, modifier: (11,) * 10  # No roll against a base is so high.
    fight(t, "cruise", PORT)
    assert t.board.damage == {PORT: 4}


@pytest.mark.rule("11.2.base-total", "11.2.separate")
@pytest.mark.parametrize(
    ("before", "result", "after"), [(1, 4, 2), (2, 4, 3), (1, 8, 3), (3, 4, 4), (3, 10, 4)]
)
def test_levels_add_up_for_the_port_or_the_airfield(before, result, after):
    t = struck(PORT, result, {"Jet": "Su-27 on Petro"}, {PORT: before, FIELD: 1})
    assert (t.board.damage, t.log(e.Lost)) == ({PORT: after, FIELD: 1}, [])


@pytest.mark.rule("11.2.grounded")
@pytest.mark.parametrize(("phase", "question"), [("cap", "assign_cap"), ("allocation", "allocate")])
def test_a_damaged_airfield_sends_up_no_cap_or_mission(phase, question):
    def asked(site):
        t = scene({"Eagle": "F-15C on Adak"}, {}, phase=phase, state={"damage": {site: 1}})
        return (t.board.turn, t.asking) == (1, ("allied", question))

    assert (asked("Adak port"), asked("Adak airfield")) == (True, False)


@pytest.mark.rule("11.2.grounded")
def test_a_damaged_airfield_launches_no_strike_but_its_cap_fights_on():
    soviet = {"Jet": "Su-24 on Petro", "Guard": "Su-27 on Petro cap", "Svdsk": "Tbilisi at 2020"}
    soviet |= {"Naval": "Su-27B on Svdsk"}
    hit = {"damage": {FIELD: 1}}
    assert scene(A6, soviet, acting="Jet", state=hit).options == ["done", "Naval"]
    t = ready(A6, soviet, "A-6", to="1011", state=hit)
    t.answer("pause", ("1015", 4))
    assert t.last(e.AirCombat).attackers == ("Guard",)


@pytest.mark.rule("11.2.base-guns")
@pytest.mark.parametrize(
    ("printed", "guns"), [(17, [17, 8, 3, 0]), (4, [4, 3, 3, 0]), (2, [2, 2, 2, 0])]
)
def test_damage_silences_the_guns_of_a_base(printed, guns):
    bases = BASES | {"Petro": base("1015", "SU", printed)}
    for level, value in enumerate(guns):
        t = ready(A6, {}, "A-6", to="1015", bases=bases, state={"damage": {FIELD: level}})
        assert (fight(t, "bombs", FIELD).parts or {"close": 0}) == {"close": value}


@pytest.mark.rule("11.2.destroyed")
def test_a_destroyed_airfield_loses_what_is_on_the_ground():
    soviet = {"Parked": "Su-24 on Petro", "Guard": "Yak-38 on Petro cap", "Bear": "Tu-95D on Petro"}
    t = struck(FIELD, 4, soviet, {FIELD: 3}, duties={"Bear": ("returned", "Z1")})
    assert [(each.unit, each.points) for each in t.log(e.Lost)] == [("Parked", 3)]


@pytest.mark.rule("11.2.destroyed")
def test_vessels_outlive_their_port_and_a_ruin_is_no_target():
    soviet = {"Ship": "Krivak at Petro docked", "Boat": "Kilo at Petro docked"}
    assert not struck(PORT, 4, soviet, {PORT: 3}).log(e.Lost, e.Damaged)
    t = ready(BUFF, {}, "Buff", to="1015", state={"damage": {PORT: 4}})
    assert attacks(t) == [("cruise", FIELD), ("bombs", FIELD)]


@pytest.mark.rule("11.2.coastal-defence")
def test_a_coastal_defence_is_damaged_and_destroyed_like_a_base():
    site, cape = "Cape battery", {"coastal_defences": battery("1010")}
    assert struck(site, 8, **cape).board.damage == {site: 2}
    assert struck(site, 8, damage={site: 2}, **cape).board.damage == {site: 4}
    t = ready(A6, {}, "A-6", to="1010", state={"damage": {site: 1}}, **cape)
    assert fight(t, "bombs", site).parts == {"close": 3}
    assert not attacks(ready(A6, {}, "A-6", to="1010", state={"damage": {site: 4}}, **cape))


@pytest.mark.rule("11.3.repair", "11.2.coastal-defence")
def test_each_night_a_base_recovers_one_level():
    def after(turn):
        return scene(
            {"Ship": "Knox at Adak docked damaged"},
            {},
            phase="landing",
            turn=turn,
            coastal_defences=battery("2020"),
            state={"damage": damage},
        )

    damage = {PORT: 1, FIELD: 3, "Adak port": 4, "Cape battery": 2}
    assert after(2).board.damage == damage
    assert after(3).board.damage == {FIELD: 2, "Adak port": 4, "Cape battery": 1}
    assert fate(after(3), "Ship") == "damaged"


def speed(t):
    """The allowance of the torpedoed ship in the segment that follows."""
    t.answer("finish")
    activate(t, "Ship")
    return t.about.force.allowance


@pytest.mark.rule("11.4.torpedo-speed")
@pytest.mark.parametrize(
    ("kind", "die", "allowance"),
    [
        ("Virginia", 0, 3),
        ("Virginia", 3, 2),
        ("Virginia", 4, 1),
        ("Virginia", 5, 0),
        ("Virginia", 9, 0),
        ("Wasp", 0, 2),
        ("Wasp", 5, 1),
    ],
)
def test_a_torpedo_leaves_a_ship_its_defence_less_a_die(kind, die, allowance):
    t = torpedoed(f"{kind} at 1010 local", 3, [die], options=CRIPPLING)
    assert speed(t) == allowance
    assert ("move" in t.options) == bool(allowance)


@pytest.mark.rule("11.4.torpedo-speed")
@pytest.mark.parametrize(
    ("kind", "options", "allowance"),
    [("Corvette", CRIPPLING, 3), ("FC", CRIPPLING, 3), ("Virginia", (), 4)],
)
def test_other_ships_and_other_games_have_no_such_die(kind, options, allowance):
    t = torpedoed(f"{kind} at 1010 local", 3, cards={"defence": 4}, options=options)
    assert (fate(t, "Ship"), speed(t)) == ("damaged", allowance)


@pytest.mark.rule("11.4.torpedo-speed")
def test_only_a_torpedo_cripples():
    t = ready(A6, {"Ship": "Kirov at 1010 local"}, "A-6", to="1010", options=CRIPPLING)
    fight(t, "bombs", "1010", [0, 0])
    assert (fate(t, "Ship"), t.log(e.Crippled)) == ("damaged", [])


@pytest.mark.rule("11.4.torpedo-side")
@pytest.mark.parametrize(("die", "cruise"), [(2, 6), (1, 4)])
def test_an_even_die_keeps_the_front_of_the_counter(die, cruise):
    t = torpedoed("Virginia at 1010 local", 3, [die], options=CRIPPLING)
    speed(t)
    assert fight(t, "cruise", PORT).shots == {"Ship": cruise}


@pytest.mark.rule("11.4.torpedo-side")
def test_a_ship_that_kept_its_front_still_sinks_at_the_next_damage():
    soviet = ZIMIN | {"Next": "Akula at 1011 local"}
    t = ready({"Ship": "Wasp at 1010 local"}, soviet, "Zimin", options=CRIPPLING)
    fight(t, "torpedo", "1010", [2, 2])
    t.answer("finish")
    activate(t, "Next")
    assert fight(t, "torpedo", "1010", [2]).rolls() == {"Ship": (2, 3)}
    assert fate(t, "Ship") == "lost"


@pytest.mark.rule("11.4.torpedo-fuel")
@pytest.mark.parametrize(("die", "burnt"), [(2, {"fuel": 1}), (3, {}), (4, {})])
def test_a_ship_that_can_barely_move_burns_no_fuel(die, burnt):
    t = torpedoed("Spruance at 1010 local", 3, [die], options=CRIPPLING + LOGISTICS, turn=3)
    t.answer("finish", "done")
    assert (t.board.turn, used(t, "Ship")) == (4, burnt)

"""18.0: tactical nuclear weapons."""

import pytest

from searoom.engine import BadInput
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.load import load
from tests.games.third_fleet import fighting
from tests.games.third_fleet.fighting import LOGISTICS, fight, offers, scene, ships, used

ARMED = (*LOGISTICS, "nuclear")
HULK = {"Hulk": "FC at 1010 local"}
PREY = {"Prey": "FC SU at 1010 local"}
ALBTS = {"Albts": "Kilo at 1010 local"}
SLAVA = {"Slava": "Slava at 1011"}
SSM, BOMB, DEPTH = ((weapon, "nuclear") for weapon in ("ssm", "bombs", "asw"))


def ready(*units, turn=4, options=ARMED, **details):
    return fighting.ready(*units, turn=turn, options=options, **details)


def yield_of(t, kind, target):
    """The value of the first unit's nuclear shot, if it has one."""
    return offers(t, kind, target).get((kind, "nuclear"))


@pytest.mark.rule("18.0.option")
def test_nuclear_weapons_are_an_option_that_needs_logistics():
    with pytest.raises(BadInput, match="needs 'logistics'"):
        load("a1", {"nuclear": True, "logistics": False})
    assert not yield_of(ready(HULK, SLAVA, "Slava", options=LOGISTICS), "ssm", "1010")


@pytest.mark.rule("18.0.option")
@pytest.mark.parametrize("options", [LOGISTICS, ARMED])
def test_they_lift_the_stacking_limit(options):
    allied = ships("Knox", 12, "at 1010") | {"Late": "Knox at 1009"}
    t = ready(allied, {}, "Late", options=options)
    t.answer("move", "1010")
    assert ("halt" in t.options) == (options == ARMED)


@pytest.mark.rule("18.1.who")
@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("Spruance", 35),
        ("Type 42 UK", 20),
        ("Type 42 FR", 20),
        ("Type 42 NL", None),
        ("Knox", None),
    ],
)
def test_only_the_nuclear_powers_have_them_and_only_in_some_ships(kind, value):
    assert yield_of(ready({"Ship": f"{kind} at 1009"}, ALBTS, "Ship"), "asw", "Albts") == value


@pytest.mark.rule("18.1.who")
def test_cruise_missiles_and_torpedoes_at_ships_are_never_nuclear():
    t = ready(
        {"Boat": "Improved LA at 1009"}, PREY, "Boat", coastal_defences=fighting.battery("2010")
    )
    assert not yield_of(t, "cruise", "Cape battery")
    assert not yield_of(t, "torpedo", "1010")
    assert yield_of(t, "ssm", "1010") == 36


@pytest.mark.rule("18.2.spend")
def test_a_shot_takes_the_one_round_and_an_ordinary_box():
    stack = ships("Slava", 2, "at 1011")
    t = ready(HULK, stack, *stack)
    assert fight(t, "ssm", "1010", shots={"Slava 2": SSM}).shots == {"Slava 1": 24, "Slava 2": 72}
    assert [used(t, name) for name in stack] == [{"ssm": 1}, {"ssm": 1, "nuclear_ssm": 1}]
    assert not yield_of(
        ready(HULK, SLAVA, "Slava", used={"Slava": {"nuclear_ssm": 1}}), "ssm", "1010"
    )
    assert not fighting.attacks(ready(HULK, SLAVA, "Slava", used={"Slava": {"ssm": 2}}))


@pytest.mark.rule("18.2.ssm", "18.2.bomb")
@pytest.mark.parametrize(("number", "times"), [(1, 3), (4, 3), (5, 4), (12, 4), (13, 5)])
def test_the_more_ships_in_the_hex_the_greater_the_blast(number, times):
    allied = ships("FC", number, "at 1010 local") | {"Boat": "Sturgeon at 1010"}
    assert offers(ready(allied, SLAVA, "Slava"), "ssm", "1010") == {
        ("ssm", "normal"): 24,
        ("ssm", "intensive"): 36,
        SSM: 24 * times,
    }
    t = ready(allied, {"Jet": "Su-24 on Petro"}, "Jet", to="1010")
    assert yield_of(t, "bombs", "1010") == 60 * times


@pytest.mark.rule("18.2.ssm", "18.2.bomb", "18.2.asw")
def test_nothing_in_a_base_is_a_nuclear_target():
    allied = {"Hulk": "FC at Adak local", "Boat": "Sturgeon at Adak local"}
    soviet = {"Kirov": "Kirov at 1006", "Jet": "Su-24 on Petro"}
    t = ready(allied, soviet, "Kirov")
    assert not (yield_of(t, "ssm", "1005") or yield_of(t, "asw", "Boat"))
    t = ready(allied, soviet, "Jet", to="1005")
    assert not (yield_of(t, "bombs", "1005") or yield_of(t, "bombs", "Adak port"))
    t = ready({}, soviet, "Jet", to="1010", coastal_defences=fighting.battery("1010", "US"))
    assert not yield_of(t, "bombs", "Cape battery")


@pytest.mark.rule("18.2.air-ssm")
def test_only_soviet_aircraft_have_nuclear_missiles_and_share_a_stock():
    assert not yield_of(ready({"Buff": "B-52G on Adak"}, PREY, "Buff", to="1009"), "ssm", "1010")
    flight = ships("Tu-26", 3, "on Petro")
    t = ready(HULK, flight, *flight, to="1011", used={"soviet": {"nuclear_ssm": 2}})
    shot = fight(t, "ssm", "1010", shots={"Tu-26 1": SSM, "Tu-26 2": SSM})
    assert (list(shot.shots.values()), used(t, "soviet")) == ([180, 180, 60], {"nuclear_ssm": 4})
    t = ready(HULK, flight, *flight, to="1011", used={"soviet": {"nuclear_ssm": 3}})
    t.answer(("ssm", "1010"), SSM)
    assert SSM not in t.options


@pytest.mark.rule("18.2.bomb")
@pytest.mark.parametrize(
    ("kind", "value"), [("A-6", 270), ("F-16 US", 120), ("F-16 NO", None), ("Tornado GR UK", None)]
)
def test_only_the_superpowers_have_nuclear_bombs(kind, value):
    t = ready({"Jet": f"{kind} on Adak"}, PREY, "Jet", to="1010")
    assert yield_of(t, "bombs", "1010") == value


@pytest.mark.rule("18.2.bomb", "18.2.spend")
def test_a_bomb_comes_from_the_stock_and_is_multiplied_after_flak_too():
    allied = {"Gwash": "Nimitz at 1008", "A-6": "A-6 on Gwash"}
    t = ready(allied, PREY, "A-6", to="1010", cards={"Prey": {"close": (10, 0)}})
    assert fight(t, "bombs", "1010", [9, 0, ...], shots={"A-6": BOMB}).aims == {"Prey": 135}
    assert (used(t, "allied"), used(t, "Gwash")) == ({"nuclear_bomb": 1}, {"bomb": 1})
    t = ready(allied, PREY, "A-6", to="1010", used={"allied": {"nuclear_bomb": 3}})
    assert not yield_of(t, "bombs", "1010")


@pytest.mark.rule("18.2.asw")
@pytest.mark.parametrize(
    ("unit", "value", "spent"),
    [
        ("Los Angeles at 1009", 45, {"Unit": {"torpedo": 1, "nuclear_torpedo": 1}}),
        ("P-3 on Adak", 25, {"allied": {"nuclear_asw": 1}}),
    ],
)
def test_nuclear_asw_is_five_times_as_strong(unit, value, spent):
    t = ready({"Unit": unit}, ALBTS, "Unit", to="1010" * ("Adak" in unit))
    assert fight(t, "asw", "Albts", shots={"Unit": DEPTH}).shots == {"Unit": value}
    assert t.board.used == spent


@pytest.mark.rule("18.2.asw")
def test_it_is_not_for_allied_patrol_aircraft_or_for_defence():
    for kind in ("P-3 NO", "Nimrod"):
        t = ready({"Unit": f"{kind} on Adak"}, ALBTS, "Unit", to="1010")
        assert not yield_of(t, "asw", "Albts")
    t = ready({"Ship": "Spruance at 1010 local"}, {"Zimin": "Akula at 1011"}, "Zimin")
    assert fight(t, "torpedo", "1010").parts == {"asw": 7}


@pytest.mark.rule("18.2.area", "18.3.timing")
def test_nuclear_sams_are_five_times_as_strong_and_count_as_use():
    soviet = {"Kirov": "Kirov at 1010 local", "Tmshk": "Kresta at 1010 local"}
    t = ready({"A-6": "A-6 on Adak"}, soviet, "A-6", to="1010")
    assert fight(t, "bombs", "1010", fire={"Kirov": "nuclear"}).parts["area"] == 55 + 4
    assert used(t, "Kirov") == {"area": 1, "nuclear_area": 1}
    assert t.log(e.WentNuclear) == [e.WentNuclear("soviet")]


@pytest.mark.rule("18.3.timing")
@pytest.mark.parametrize(
    ("turn", "first", "allowed"),
    [(3, None, False), (4, None, True), (15, None, True), (16, None, False), (18, "allied", True)],
)
def test_nobody_is_first_in_the_opening_or_closing_turns(turn, first, allowed):
    t = ready(HULK, SLAVA, "Slava", turn=turn, state={"first_nuclear": first})
    assert bool(yield_of(t, "ssm", "1010")) == allowed


@pytest.mark.rule("18.3.penalty")
@pytest.mark.parametrize(("before", "first"), [(None, "soviet"), ("allied", "allied")])
def test_the_first_user_gives_the_enemy_100_at_the_end(before, first):
    t = ready(HULK, SLAVA, "Slava", state={"first_nuclear": before})
    fight(t, "ssm", "1010", [0], shots={"Slava": SSM})
    assert (t.board.first_nuclear, sum(t.board.points.values())) == (first, 0)
    t = scene(HULK, SLAVA, phase="end", turn=18, options=ARMED, state={"first_nuclear": first})
    assert t.board.points == {"allied": 100, "soviet": 100} | {first: 0}
    assert t.game.result.winner not in (first, None)


@pytest.mark.rule("18.2.area")
def test_a_ship_whose_round_is_gone_has_only_ordinary_sams():
    soviet, gone = {"Kirov": "Kirov at 1010 local"}, {"Kirov": {"nuclear_area": 1}}
    t = ready({"A-6": "A-6 on Adak"}, soviet, "A-6", to="1010", used=gone)
    t.answer(("bombs", "1010"), ("bombs", "normal"))
    assert (t.asking, t.options) == (("soviet", "area_fire"), ["fire", "hold"])

"""2.0, 3.0 and 4.1: the die, the counters, the phases of a day and the segments of a turn."""

from itertools import groupby

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data import load
from searoom.games.third_fleet.rules import RULES
from searoom.games.third_fleet.setup import Setup
from tests.games.third_fleet.kit import ALLIED, Table, base, line, table

BASES = {"Adak": base("1005"), "Anadyr": base("3005", "SU")}
FLEET = {"Cnole": "Knox at 1010", "Phila": "Los Angeles at 1012", "Orion": "P-3 on Adak"}
FOE = {"Gremy": "Sovremenny at 3010", "Zimin": "Akula at 3012", "May": "Il-38 on Anadyr"}


def happenings(t, *kinds):
    """The kinds of event so far, with repeats run together."""
    return [kind for kind, _ in groupby(type(event) for event in t.log(*kinds))]


@pytest.mark.rule("2.1.die", "4.1.initiative")
@pytest.mark.parametrize("die", range(10))
def test_an_even_die_gives_the_segment_to_the_allies_and_zero_is_even(die):
    t = table(FLEET, FOE, dice=[die], bases=BASES)
    seat = "soviet" if die % 2 else "allied"
    assert t.log(e.SegmentRolled) == [e.SegmentRolled(seat, die)]
    assert t.asking == (seat, "choose_segment")


@pytest.mark.rule("2.1.rounding")
def test_half_of_an_odd_value_rounds_down():
    foe = {"Gremy": "Sovremenny at 1006 local"}
    t = table({"Hornet": "F-18C on Adak"}, foe, bases=BASES, segment="allied air")
    t.activate("Hornet", role="fighter-bomber")
    t.go("1006")
    t.answer(("bombs", "1006"))
    assert [shot.value for shot in t.last(e.AttackBegan).attack.shots] == [22]


@pytest.mark.rule("2.3.seats")
def test_a_scenario_gives_each_latin_nation_to_one_of_the_two_seats():
    setup = Setup(load.load("b4", {}))
    assert setup.seats == ("allied", "soviet")
    seats = {(setup.nation[name], seat) for name, seat in setup.owner.items()}
    assert seats == {("CO", "allied"), ("BR", "allied"), ("VE", "soviet"), ("AR", "soviet")}
    assert setup.sites["Cartagena port"].seat == "allied"
    assert setup.sites["Puerto Cabello port"].seat == "soviet"


@pytest.mark.rule("2.3.types")
@pytest.mark.parametrize(
    ("kind", "combat"),
    [
        *[(kind, True) for kind in ("Nimitz", "Iowa", "Leahy", "Sverdlov", "Adams", "Knox")],
        *[(kind, True) for kind in ("Corvette", "Western boats")],
        *[(kind, False) for kind in ("Wasp", "SC", "FC", "MP", "FT", "ET", "CS", "OL", "AM", "MS")],
    ],
)
def test_only_a_combat_ship_makes_up_a_group_with_a_frigate(kind, combat):
    t = table({"Cnole": "Knox at 1010", "Mate": f"{kind} at 1010"}, {}, segment="allied surface")
    assert ("regroup" in t.options) == combat


@pytest.mark.rule("2.3.types")
def test_a_missile_boat_takes_the_modifiers_of_a_nuclear_boat():
    t = table(
        {"Fostr": "Spruance at 1010"},
        {"Delta": "Delta at 1011"},
        terrain={"1011": "shallow"},
        phase="local_detection",
    )
    assert t.last(e.Searched).modifiers == (("water", -3),)


@pytest.mark.rule("2.3.sides")
@pytest.mark.parametrize(("flag", "move", "ssm"), [("", 4, 8), (" damaged", 3, 5)])
def test_a_damaged_unit_uses_the_back_of_its_counter(flag, move, ssm):
    foe = {"Gremy": "Sovremenny at 1008 local"}
    t = table({"Tdale": f"Perry at 1010{flag}"}, foe, segment="allied surface")
    t.answer("Tdale")
    assert t.about.force.allowance == move
    t.answer(("ssm", "1008"))
    assert t.last(e.AttackBegan).attack.shots[0].value == ssm


@pytest.mark.rule("2.3.n-value")
def test_a_value_of_n_adds_nothing_and_bars_the_attack():
    ships = {"NJrsy": "Iowa at 1010", "Cnole": "Knox at 1010"}
    foe = {"Albts": "Kilo at 1011 local"}
    t = table(ships, foe, segment="allied surface")
    t.activate("NJrsy")
    assert t.options == ["finish", "move"]
    t = table(ships, foe, segment="allied surface")
    t.activate("NJrsy", "Cnole")
    t.answer(("asw", "Albts"))
    assert t.last(e.Struck).points == 4


@pytest.mark.rule("3.0.turns")
def test_every_third_turn_is_a_morning_and_the_one_before_it_a_night():
    t = table(FLEET, FOE, bases=BASES, state={"damage": {"Adak port": 3}})
    levels, mornings = [], []
    for turn in range(2, 9):
        t.play_to(turn)
        levels.append(t.board.damage.get("Adak port"))
        mornings += [turn] * (t.asking[1] == "allocate")
    assert mornings == [4, 7]
    assert levels == [3, 3, 2, 2, 2, 1, 1]


@pytest.mark.rule("3.0.strategic-cycle")
def test_a_morning_opens_with_events_weather_depth_and_missions():
    terms = {"advanced": True, "weather": True, "options": ["deep_mode"], "bases": BASES}
    t = table(FLEET, FOE, dice=[6, 0], phase="end", turn=3, **terms)
    assert happenings(t) == [e.TurnBegan, e.EventRolled, e.WeatherRolled]
    assert t.asking == ("soviet", "change_depth")
    t.answer("done", "done", dice=[])
    assert t.asking[1] == "allocate"
    for turn in (4, 5):
        t = table(FLEET, FOE, phase="end", turn=turn, **terms)
        assert happenings(t) == [e.TurnBegan, e.SegmentRolled]


@pytest.mark.rule("3.0.strategic-air-order")
def test_missions_are_allocated_then_fight_then_mine_then_scout():
    t = table(
        {"Eagle": "F-15C on Adak", "Orion": "P-3 on Adak", "Hawk": "E-3 on Adak"},
        {"Flanker": "Su-27 on Anadyr", "May": "Il-38 on Anadyr", "Gremy": "Sovremenny at 2020"},
        bases=BASES,
        terrain={"2001": "coastal"},
        phase="allocation",
    )
    t.answer("Eagle", "interception", "Z2", "Orion", "mining", "Z2", "Hawk", "Z2", "done")
    t.answer("Flanker", "interception", "Z2", "May", "mining", "Z2", "done", dice=[0, 5, 2])
    t.answer("Orion", "2001", "2020")
    assert happenings(t)[:4] == [e.Allocated, e.AirCombat, e.MineLaid, e.Marked]
    assert [fight.fight for fight in t.log(e.AirCombat)] == ["interception", "bounce"]


@pytest.mark.rule("3.0.activity-cycle")
def test_the_phases_of_every_turn_come_in_order():
    t = table(
        {"Cnole": "Knox at 1005 docked", "Tdale": "Perry at 2010", "Eagle": "F-15C on Adak"}
        | {"Orion": "P-3 on Adak"},
        {"Gremy": "Sovremenny at 2012"},
        bases=BASES,
        options=["logistics"],
        duties={"Orion": ("coordination", "Z2")},
        state={"used": {"Cnole": {"fuel": 1}}},
        phase="cap",
        turn=2,
    )
    t.answer("Eagle", ("refit", "Cnole", "Adak port"), ("Orion", "2012"))
    t.until("activate", "allied")
    t.answer("Tdale")
    t.go(*line("2010", "2007"))
    t.answer("finish")
    t.play_to(3)
    order = [e.CapFlown, e.Replenished, e.Marked, e.Coordinated, e.Moved, e.Unmarked]
    assert happenings(t, *order) == order
    assert [unit.duty for unit in t.board.squadrons.values()] == ["", "returned"]


@pytest.mark.rule("3.0.terminal-cycle")
@pytest.mark.parametrize("turn", [1, 2, 3])
def test_only_a_night_ends_with_fuel_repairs_landings_and_lost_contact(turn):
    t = table(
        {"Cnole": "Knox at 2010 strategic", "Orion": "P-3 on Adak"},
        {},
        bases=BASES,
        options=["logistics"],
        duties={"Orion": ("returned", "Z1")},
        state={"used": {"Cnole": {"fuel": 4}}, "damage": {"Adak port": 1, "Adak airfield": 4}},
        phase="landing",
        turn=turn,
    )
    night = [e.RanDry, e.Repaired, e.Lost, e.Unmarked]
    assert happenings(t, *night) == night * (turn == 3)


@pytest.mark.rule("3.0.basic-game")
@pytest.mark.parametrize(("advanced", "modifiers"), [(False, {}), (True, {"night": -3})])
def test_a_basic_game_has_its_nights_but_no_darkness_weather_or_events(advanced, modifiers):
    t = table(
        {"Hornet": "F-18C on Adak"},
        {},
        bases={"Adak": base("1005"), "Anadyr": base("1006", "SU", close=0)},
        state={"damage": {"Adak port": 1}},
        segment="allied air",
        turn=3,
        advanced=advanced,
    )
    t.activate("Hornet", role="bomber")
    t.go("1006")
    t.answer(("bombs", "Anadyr port"))
    assert dict(t.last(e.Struck).modifiers) == modifiers
    t.go("1005")
    t.answer(("land", "Adak airfield"))
    assert t.game.turn == 4
    assert "Adak port" not in t.board.damage
    assert bool(t.log(e.EventRolled, e.WeatherRolled)) == advanced


@pytest.mark.rule("3.0.basic-game")
def test_no_basic_scenario_has_weather():
    assert not [n for n, each in load.scenarios().items() if each.weather and not each.advanced]


@pytest.mark.rule("3.0.default-order")
def test_the_soviet_side_leads_where_no_order_is_given():
    t = table(
        FLEET,
        FOE,
        bases=BASES,
        duties={"Orion": ("coordination", "Z3"), "May": ("coordination", "Z1")},
        phase="coordination",
    )
    assert t.asking == ("soviet", "coordinate")
    t.answer("done")
    assert t.asking == ("allied", "coordinate")


@pytest.mark.rule("4.1.initiative", "4.1.type-once", "4.1.no-roll")
def test_the_books_example_of_six_segments():
    t = table(FLEET, FOE, dice=[2], bases=BASES)
    t.answer("air", "done", dice=[4])
    assert (t.asking[0], t.options) == (ALLIED, ["surface", "submarine"])
    t.answer("submarine", "done", dice=[3])
    assert (t.asking[0], t.options) == ("soviet", ["surface", "submarine", "air"])
    t.answer("air", "done", dice=[6])
    t.answer("done", "submarine", "done", dice=[])
    assert [(began.seat, began.arm) for began in t.log(e.SegmentBegan)] == [
        ("allied", "air"), ("allied", "submarine"), ("soviet", "air"),
        ("allied", "surface"), ("soviet", "submarine"), ("soviet", "surface"),
    ]  # fmt: skip
    t.answer("done", dice=[0])
    assert (t.game.turn, t.options) == (2, ["surface", "submarine", "air"])


@pytest.mark.rule("4.1.no-pass")
def test_a_side_must_name_a_type_but_need_not_use_it():
    t = table(FLEET, FOE, dice=[0], bases=BASES)
    assert t.options == ["surface", "submarine", "air"]
    t.answer("surface", "done", dice=[0])
    assert t.options == ["submarine", "air"]


@pytest.mark.rule("4.1.fewer-segments")
def test_a_side_has_no_segment_for_a_type_that_it_never_had():
    t = table({"Cnole": "Knox at 1010"}, {"Zimin": "Akula at 3012"}, dice=[1])
    t.answer("done", dice=[])
    t.answer("done", dice=[0])
    assert [began.arm for began in t.log(e.SegmentBegan)] == ["submarine", "surface", "surface"]
    assert t.game.turn == 2


@pytest.mark.rule("4.1.fewer-segments")
def test_a_side_keeps_the_segment_of_a_type_that_it_has_lost():
    t = table(
        {"Cnole": "Knox at 1010", "Phila": "Los Angeles at 1012 damaged"},
        {},
        state={"mines": {"1012": 1}},
        segment="allied submarine",
    )
    t.answer("Phila")
    t.go("1013")
    t.answer("finish", dice=[0])
    t.play_to(2)
    assert "Phila" in t.board.lost
    assert t.options == ["surface", "submarine"]


def test_ships_begin_ungrouped_and_each_side_may_group_them_before_play():
    setup = Setup(load.load("b1", {}))
    t = Table(setup, RULES.start(setup))
    assert not any(vessel.group for vessel in t.board.vessels.values())
    assert (t.asking, t.options) == (("soviet", "deploy"), ["done", "regroup"])
    t.answer("done")
    assert (t.asking, t.game.turn) == (("allied", "deploy"), 0)

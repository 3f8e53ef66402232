"""The data files: the values that the rulebook pins, and the method behind the estimates."""

from collections import Counter
from itertools import pairwise
from typing import get_args

import msgspec
import pytest

import searoom
from searoom.games.third_fleet.data.charts import Charts, Ratio
from searoom.games.third_fleet.data.counters import (
    ALLIES,
    PACT,
    SUBMARINES,
    WARPLANES,
    Aircraft,
    AircraftType,
    Vessel,
)
from searoom.games.third_fleet.data.load import FOLDER, GAME, entry, load, scenarios, summaries
from searoom.games.third_fleet.data.maps import MapName, Places
from searoom.games.third_fleet.data.scenario import Deliver, Infiltrate, Prize
from searoom.packs import Folders

FILES = Folders(FOLDER, GAME)
VESSELS = FILES.table("vessels", Vessel)
AIRCRAFT = FILES.table("aircraft", Aircraft)
CLASSES = VESSELS | AIRCRAFT
CHARTS = FILES.whole("charts", Charts)
SCENARIOS = scenarios()
RATIOS = get_args(Ratio.__value__)

NAMED = {name: kind for kind, card in VESSELS.items() for name in card.names}
PRINTED = {
    "Gwash": {"defence": 9, "asw": 8, "decoys": False, "worth": 16},
    "Amrca": {"worth": 16},
    "Cnole": {"defence": 3, "asw": 4, "decoys": True},
    "Ptsrn": {"defence": 3, "asw": 3},
    "Tdale": {"ssm": 8},
    "Grove": {"ssm": 8},
    "Curts": {"ssm": 8},
    "NJrsy": {"ssm": (12, 9), "cruise": (12, 9), "worth": 16},
    "Mispi": {"cruise": (6, 4)},
    "Prctn": {"cruise": 6},
    "Fostr": {"area": 0, "guided_area": (3, 2)},
    "Svdsk": {"worth": 10},
    "Tmshk": {"area": 4, "close": 6},
    "Gremy": {"area": 5, "close": 6, "defence": 4},
    "Phila": {"asw": 9},
    "Zimin": {"torpedo": 22, "cruise": (9, 6)},
    "Albts": {"defence": 6},
    "Yankee Notch": {"cruise": (9, 6)},
    "Improved LA": {"stand_off": (6, 4)},
    "CS": {"cargo": (10, 10)},
    "OL": {"cargo": (10, 10)},
    "AM": {"cargo": (10, 10)},
    "F-14A": {"anti_air": 9},
    "Su-24": {"anti_air": 4},
    "A-6": {"bomb": (90, 45), "ssm": 40},
    "F-18C": {"move": 20, "ssm": 40, "ssm_ashore": False},
    "S-3": {"ssm": 40},
    "P-3": {"move": 70, "ssm": 20},
    "B-52G": {"cruise": (18, 12)},
    "Tu-95H": {"cruise": (12, 9)},
    "Tu-160": {"cruise": (12, 9)},
}
"""A single number stands for the front of a pair."""


def sides(card, field):
    value = getattr(card, field)
    return getattr(value, "value", value)


def two_thirds(value):
    return round(value * 2 / 3)


def rising(values):
    return all(a <= b for a, b in pairwise(values))


def having(field):
    return {kind for kind, card in AIRCRAFT.items() if getattr(card, field)}


@pytest.mark.parametrize("name", PRINTED)
def test_the_rulebook_s_values_are_as_printed_and_credited(name):
    card = CLASSES[NAMED.get(name, name)]
    for field, printed in PRINTED[name].items():
        value = sides(card, field)
        assert printed in (value, value[0] if isinstance(value, tuple) else value), field
        assert card.sources[field] == "rulebook"


def test_the_examples_missiles_are_as_printed():
    perry = VESSELS["Perry"].ssm
    assert (perry.range, perry.skimmer) == (2, True)
    assert all(AIRCRAFT[kind].ssm.limited for kind in ("P-3", "F-18C", "A-6", "S-3"))


def test_us_carriers_and_battleships_have_five_fuel_points():
    assert [VESSELS[kind].boxes["fp"] for kind in ("Nimitz", "Kitty Hawk", "Iowa")] == [5, 5, 5]


def test_carrier_aircraft_have_the_missiles_of_16_4():
    missiles = {kind: AIRCRAFT[kind].carrier_ssm for kind in having("carrier_ssm")}
    assert {kind: (*each.value, each.range, each.boxes) for kind, each in missiles.items()} == {
        "F-18C": (20, 10, 2, 1),
        "S-3": (20, 10, 2, 1),
        "A-6": (60, 40, 2, 2),
        "Super Etendard": (30, 18, 1, 1),
        "Sea Harrier": (9, 4, 2, 1),
        "MiG-29B": (18, 9, 2, 1),
    }
    assert all(each.skimmer for each in missiles.values())


NIGHT = {
    "night_bomber": {
        "US": {"A-6", "B-52G", "F-15E", "F-18D", "F-111E", "F-111F", "F-16"},
        "UK": {"Tornado GR"},
        "SE": {"Viggen S"},
        "DE": {"Tornado GR"},
        "FR": {"Super Etendard"},
        "SU": {"MiG-29", "MiG-29B", "Su-24", "Tu-16C", "Tu-16G", "Tu-26", "Tu-95H", "Tu-160"},
        "CO": {"Mirage 5"},
        "VE": {"Mirage 50"},
    },
    "night_fighter": {
        "US": {"F-14A", "F-14D", "F-15C", "F-18C"},
        "UK": {"Tornado GR", "Tornado F3"},  # The F3 is our ruling.
        **{nation: {"F-16"} for nation in ("NL", "DK", "NO", "VE")},
        "CO": {"Kfir"},
        "SE": {"Gripen"},
        "FR": {"Rafale"},
        "SU": {"MiG-29", "MiG-29B", "Su-27", "Su-27B"},
    },
}


@pytest.mark.parametrize("field", NIGHT)
def test_the_night_lists_are_those_of_15_1(field):
    found = {(nation, kind) for kind in AIRCRAFT for nation in getattr(AIRCRAFT[kind], field)}
    assert found == {(nation, kind) for nation, kinds in NIGHT[field].items() for kind in kinds}


def test_only_the_aircraft_that_the_rulebook_names_have_special_powers():
    assert having("stand_off_radar") == {"ATL", "E-2", "Tu-95D"}
    assert having("downs_missiles") == {"F-14A", "F-14D"}
    assert having("stealth") == {"F-117"}
    assert having("cruise_shots") == {"B-52G", "Tu-95H", "Tu-160"}


@pytest.mark.parametrize("kind", CLASSES)
def test_a_class_says_where_its_values_come_from(kind):
    card = CLASSES[kind]
    assert card.source == "estimated"
    assert set(card.sources) <= set(card.__struct_fields__)


@pytest.mark.parametrize("kind", VESSELS)
def test_a_damaged_vessel_is_slower_and_has_two_thirds_of_its_values(kind):
    card = VESSELS[kind]
    assert card.move[1] == max(1, card.move[0] - 1)
    fields = ["second_ssm", "asw", "area", "close", "torpedo", "sweep", "guided_area", "stand_off"]
    if kind != "Iowa":  # The rulebook gives both its sides.
        fields += ["ssm", "cruise"]
    for field in fields:
        front, back = sides(card, field) or (0, 0)
        assert back == two_thirds(front), field
    if card.type not in SUBMARINES:
        front, back = sides(card, "ssm") or (0, 0)
        assert card.close_combat[1] - back == two_thirds(card.close_combat[0] - front)


@pytest.mark.parametrize("kind", AIRCRAFT)
def test_a_damaged_aircraft_has_half_its_values(kind):
    card = AIRCRAFT[kind]
    # The Super Etendard's counter repeats the missile of 16.4.
    for field in ["anti_air", "bomb", "asw"] + ["ssm"] * (kind != "Super Etendard"):
        front, back = sides(card, field) or (0, 0)
        assert back == (front and max(1, front // 2)), field


@pytest.mark.parametrize("kind", VESSELS)
def test_a_vessel_has_boxes_for_its_weapons_and_no_others(kind):
    card = VESSELS[kind]
    weapons = ["ssm", "second_ssm", "area", "torpedo", "cruise"]
    weapons += ["asw"] * (card.type not in SUBMARINES)
    armed = {field for field in weapons if any(sides(card, field) or ())}
    armed |= {"area"} if any(card.guided_area) else set()
    assert set(card.boxes) & set(weapons) == (set() if card.type == "PC" else armed)
    assert set(card.nuclear) <= set(card.boxes)


def test_every_carrier_has_a_wing_for_each_of_its_nations():
    for kind, card in VESSELS.items():
        carrier = card.type == "CV" or kind == "Wasp"
        assert set(card.wings) == set(card.nations if carrier else ()), kind
        for nation, wing in card.wings.items():
            assert all(nation in AIRCRAFT[each].nations for each in wing), kind


@pytest.mark.parametrize(
    ("value", "attack_roll", "result"),
    [
        (3, -4, 0),
        (9, 11, 6),
        (18, 0, 1),
        (16, 1, 2),  # A defence roll of 0.
        (15, 3, 3),  # A defence roll of 2.
        (19, 1, 2),
        (24, 5, 4),
        (21, 7, 5),  # A defence roll of 6.
        (45, 2, 4),
    ],
)
def test_the_combat_table_agrees_with_the_examples(value, attack_roll, result):
    column = [each for each in CHARTS.combat if each.least <= value][-1]
    assert column.results[attack_roll + 7] == result


def test_the_other_charts_agree_with_the_rulebook():
    assert {7, 10, 14, 19, 25, 42, 53} <= {column.least for column in CHARTS.combat}
    assert CHARTS.interception["1-5"][7] == "1r/0"
    assert CHARTS.bounce[9] == "0/3r"
    assert CHARTS.carrier_cap["none"] == (1, 2, 4, 8)
    assert CHARTS.raid == (0, 0, 1, 1, 1, 2, 2, 3, 3, 4)
    assert CHARTS.mine_markers == {"allied": 9, "soviet": 15}
    assert CHARTS.missions["INT"] == ("interception", "reconnaissance")
    assert CHARTS.missions["RCN"] == ("reconnaissance", "coordination", "mining")
    assert CHARTS.air_nuclear["allied"]["ssm"] == 0


def test_a_greater_value_or_roll_never_does_less_damage():
    assert all(a.least < b.least for a, b in pairwise(CHARTS.combat))
    columns = [column.results for column in CHARTS.combat]
    assert all(map(rising, [*columns, *zip(*columns, strict=True)]))


def harm(cell):
    """The attacker's steps and return, negated, then the defender's."""
    attacker, defender = cell.split("/")
    return -int(attacker[0]), -("r" in attacker), int(defender[0]), "r" in defender


def favours_the_attacker_more_and_more(cells):
    return all(map(rising, zip(*map(harm, cells), strict=True)))


@pytest.mark.parametrize("table", [CHARTS.interception, CHARTS.cap], ids=["interception", "cap"])
def test_better_odds_or_a_higher_roll_never_hurt_an_air_attacker(table):
    rows = [table[ratio] for ratio in RATIOS]
    assert all(map(favours_the_attacker_more_and_more, [*rows, *zip(*rows, strict=True)]))


def test_a_bounce_or_an_attack_on_stealth_never_costs_the_attacker():
    assert all(cell.startswith("0/") for cell in CHARTS.bounce + CHARTS.stealth)
    assert favours_the_attacker_more_and_more(CHARTS.stealth)
    # Our source has a step lost and no return on a bounce roll of 1.
    assert favours_the_attacker_more_and_more(CHARTS.bounce[:1] + CHARTS.bounce[2:])


def test_more_mines_and_lower_rolls_hit_more_ships():
    assert all(rising(row[::-1]) for row in CHARTS.mines)
    assert all(map(rising, zip(*CHARTS.mines, strict=True)))


def test_carrier_cap_weakens_with_range_and_with_worse_radar():
    rows = [CHARTS.carrier_cap[aew] for aew in ("us", "other", "none")]
    assert all(map(rising, [*rows, *zip(*rows, strict=True)]))


def test_every_chart_is_complete_and_has_a_source():
    assert set(CHARTS.sources) == set(msgspec.structs.asdict(CHARTS)) - {"sources"}
    assert set(CHARTS.missions) == set(get_args(AircraftType.__value__))


@pytest.mark.parametrize("name", get_args(MapName.__value__))
def test_weather_worsens_with_the_roll_and_can_reach_every_zone(name):
    weather = CHARTS.weather[name]
    assert rising(map(["clear", "williwaw", "squall", "storm"].index, weather))
    assert ("williwaw" in weather) == (name == "north-pacific")
    zones = FILES.whole(f"maps/{name}/places", Places).zones
    assert {zone for row in CHARTS.zones[name] for zone in row} == set(zones)


def test_there_are_nine_basic_scenarios_and_three_advanced():
    assert list(SCENARIOS) == [*(f"b{n}" for n in range(1, 10)), "a1", "a2", "a3"]
    for number, scenario in SCENARIOS.items():
        assert scenario.advanced == number.startswith("a")
        assert scenario.source == "estimated"
        assert scenario.story and scenario.level
        assert [side.seat for side in scenario.sides if side.mission] == ["allied", "soviet"]


@pytest.mark.parametrize("number", SCENARIOS)
def test_a_scenario_s_units_are_on_the_right_side_and_have_somewhere_to_start(number):
    data = load(number, {})
    places, fields = data.places, Counter()
    for side, bloc in zip(data.scenario.sides, (ALLIES, PACT), strict=True):
        friends = (*bloc, *side.nations)
        for force in side.forces:
            base = places.bases.get(force.at) or places.off_map.get(force.at)
            assert base.nation in friends if base else force.at in places.starts | places.places
            for count, kind, nation in map(entry, force.units):
                card = CLASSES[kind]
                nation = nation or card.nations[0]
                assert nation in card.nations and nation in friends, kind
                if kind in AIRCRAFT:
                    assert force.at in places.off_map or base.airfield, kind
                    assert nation in ("US", "SU", base.nation), kind
                    fields[force.at] += count * (card.type in WARPLANES)
                elif base:
                    assert base.port, kind
    assert max(fields.values()) <= 4


@pytest.mark.parametrize("number", SCENARIOS)
def test_a_scenario_s_objectives_exist(number):
    data = load(number, {})
    named = [place for side in data.scenario.sides for place in side.mines]
    for term in data.scenario.victory:
        match term:
            case Deliver():
                named += term.primary + term.secondary
            case Infiltrate():
                named += term.at
            case Prize():
                assert term.vessel in data.vessels
    assert set(named) <= {*data.places.bases, *data.places.places, *data.places.areas}


def test_every_section_with_rules_has_a_summary():
    last = [0, 5, 5, 2, 6, 5, 5, 8, 4, 2, 0, 0, 2, 7, 0, 3, 2, 8, 0]
    sections = [f"{n}.{m}" for n, most in enumerate(last, start=3) for m in range(most + 1)]
    assert list(summaries()) == ["2.1", "2.3", *sections]


@pytest.mark.parametrize(("scenario", "seat"), [("b4", None), ("b5", "soviet")])
def test_a_coastal_defence_is_neutral_when_its_nation_is(scenario, seat):
    sites = searoom.new_game(f"third-fleet/{scenario}", 1).setup.sites
    assert {site.seat for site in sites.values() if site.kind == "battery"} == {seat}

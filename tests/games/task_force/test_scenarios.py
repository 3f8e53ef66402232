"""33.0: the scenario files against the book's lists, and setting up."""

import csv
from collections import Counter
from pathlib import Path

import pytest

from searoom.catalog import prepare
from searoom.games.task_force.events import Launched
from searoom.games.task_force.rules import RULES
from tests.games.task_force.kit import SOVIET, US, scenario

BASIC = ("33.11", "33.12", "33.21", "33.22", "33.31", "33.32", "33.33", "33.34")
TOURNAMENT = ("33.41", "33.42", "33.43", "33.44", "33.45")
NUMBERS = BASIC + TOURNAMENT


def in_the_book(table, number):
    with Path(__file__).with_name(f"{table}.tsv").open(encoding="utf-8", newline="") as file:
        return [row for row in csv.DictReader(file, delimiter="\t") if row["scenario"] == number]


def setup_of(number):
    return prepare(f"task-force/{number}")


def as_listed(setup, ship):
    """A ship as the book writes it, such as "Habana(PC, Brestky)" or "Perry(FF x2)"."""
    type = setup.counters[ship.id].type
    borrowed = f", {ship.counter[3:]}" if ship.name and type != "freighter" else ""
    multiplier = f" x{ship.multiplier}" if ship.multiplier > 1 else ""
    return f"{ship.id}({type}{multiplier}{borrowed})"


def area_of(setup, force):
    """Its megahexes; or "any" sea hex, any "deep" one, or any "not" in those that follow."""
    sea, start = setup.sea, set(setup.start_hexes(force))
    wide = {
        "not 19": sea.exits.keys() - sea.waters[19],
        "any": sea.exits.keys(),
        "deep": sea.deep,
    }
    listed = " ".join(map(str, sorted(force.area)))
    return next((name for name, hexes in wide.items() if start == hexes), listed)


@pytest.mark.rule("33.11", "33.12", "33.21", "33.22", "33.31", "33.32", "33.33", "33.34")
@pytest.mark.rule("33.41", "33.42", "33.43", "33.44", "33.45", "33.0c", "33.0d", "33.0e")
@pytest.mark.parametrize("number", NUMBERS)
def test_every_force_has_the_listed_ships_multipliers_leaders_and_area(number):
    setup = setup_of(number)
    forces = [
        {
            "scenario": number,
            "player": str(player),
            "leaders": ", ".join(f"{n} {rank}" for rank, n in Counter(force.leaders).items()),
            "area": area_of(setup, force),
            "ships": "; ".join(as_listed(setup, ship) for ship in force.ships),
        }
        for player, side in enumerate(setup.scenario.sides, start=1)
        for force in side.forces
    ]
    assert forces == in_the_book("forces", number)


@pytest.mark.rule("33.41", "33.42", "33.43", "33.44", "33.45")
@pytest.mark.parametrize("number", NUMBERS)
def test_every_airbase_has_the_listed_squadrons(number):
    bases = [
        {
            "scenario": number,
            "player": str(player),
            "base": " or ".join(base.airfields) or base.name,
            "squadrons": " ".join(base.squadrons),
        }
        for player, side in enumerate(setup_of(number).scenario.sides, start=1)
        for base in side.bases
    ]
    assert bases == in_the_book("airbases", number)


@pytest.mark.rule("33.0h", "33.43")
@pytest.mark.parametrize(
    ("number", "coordination", "patrols", "sosus"),
    [
        ("33.41", (2, 2), (3, 1), (0, 0)),
        ("33.42", (3, 2), (3, 2), (0, 0)),
        ("33.43", (2, 4), (0, 6), (6, 0)),
        ("33.44", (2, 4), (2, 5), (0, 0)),
        ("33.45", (1, 2), (0, 0), (0, 0)),
    ],
)
def test_the_tournament_scenarios_have_their_coordination_patrols_and_sosus(
    number, coordination, patrols, sosus
):
    values = [(s.coordination, s.patrols, s.sosus) for s in setup_of(number).scenario.sides]
    assert values == list(zip(coordination, patrols, sosus, strict=True))


@pytest.mark.rule("33.11", "33.12", "33.21", "33.22", "33.31", "33.32", "33.33", "33.34")
@pytest.mark.rule("33.41", "33.42", "33.43", "33.44", "33.45", "33.0e")
@pytest.mark.parametrize(
    ("number", "map", "turns", "night", "sides"),
    [
        ("33.11", "c", 7, range(1, 8), [("israeli", "average"), ("syrian", "average")]),
        ("33.12", "a", 8, (), [("us", "high"), ("soviet", "average")]),
        ("33.21", "b", 14, (10, 11, 12), [("cuban", "high"), ("us", "average")]),
        ("33.22", "a", 12, (10, 11, 12), [("nato", "high"), ("soviet", "average")]),
        ("33.31", "b", 16, (9, 10, 11), [("alliance", "high"), ("cuban", "low")]),
        ("33.32", "c", 20, (9, 10, 11, 12), [("soviet", "high"), ("italian", "average")]),
        ("33.33", "a", 12, (9, 10), [("soviet", "average"), ("nato", "low")]),
        ("33.34", "b", 12, (9, 10, 11), [("soviet", "high"), ("us", "very_high")]),
        ("33.41", "b", 8, (), [("us", "very_high"), ("cuban", "low")]),
        (
            "33.42",
            "c",
            36,
            (9, 10, 11, 21, 22, 23, 33, 34, 35),
            [("soviet", "average"), ("nato", "average")],
        ),
        ("33.43", "a", 20, (9, 10, 11), [("nato", "average"), ("soviet", "high")]),
        ("33.44", "c", 20, (9, 10, 11, 12), [("us", "very_high"), ("soviet", "high")]),
        (
            "33.45",
            "c",
            24,
            (9, 10, 11, 12, 21, 22, 23, 24),
            [("us", "average"), ("soviet", "average")],
        ),
    ],
)
def test_every_scenario_has_its_map_length_night_first_player_and_surveillance(
    number, map, turns, night, sides
):
    t = scenario(number)
    listed = t.game.setup.scenario
    assert (listed.map, listed.night) == (map, tuple(night))
    assert [(side.seat, side.surveillance) for side in listed.sides] == sides
    t.play_until(lambda: t.asking[1] == "choose_group")
    assert t.asking[0] == sides[0][0]
    t.finish()
    assert (t.known(None).turn.number, set(t.game.result.scores.values())) == (turns, {0})


def test_only_the_listed_scenarios_have_special_rules_or_points_for_arriving():
    scenarios = {number: setup_of(number).scenario for number in BASIC}
    assert [n for n, s in scenarios.items() if s.special] == ["33.12", "33.21", "33.22"]
    assert {n: [sorted(term.megahexes) for term in s.victory] for n, s in scenarios.items()} == {
        "33.11": [],
        "33.12": [],
        "33.21": [[19]],
        "33.22": [],
        "33.31": [[13]],
        "33.32": [[26]],
        "33.33": [[30], [63, 64]],
        "33.34": [[15, 31, 54, 62, 74]],
    }


@pytest.mark.rule("33.0a")
def test_a_force_is_placed_in_any_sea_hex_of_its_own_area():
    t = scenario("33.12")
    areas = {seat: {int(h[:-1]) for h in q.options} for seat, q in t.game.questions.items()}
    assert areas == {US: {6, 7, 12, 13, 20, 21}, SOVIET: {28, 29, 34, 35, 36, 42, 43}}
    assert ("6F" in t.options, "6G" in t.options) == (True, False)


@pytest.mark.rule("33.0a")
def test_set_up_is_secret_and_includes_the_first_mode():
    north, south = scenario("33.12"), scenario("33.12")
    north.answer("20A", "done", "28A", "done", dice=[2])
    south.answer("7A", "TF 1", "mode", "done", "28A", "done", dice=[2])
    assert (south.group("Caron").hex, south.group("Caron").mode) == ("7A", "emcon")
    assert north.seen(SOVIET) == south.seen(SOVIET)


@pytest.mark.rule("33.0a")
def test_at_set_up_a_group_takes_its_ships_leader_and_area_from_one_force():
    t = scenario("33.22")
    t.answer("38A", "37A", "TF 2")
    assert t.options == ["keep", "mode", "place", "first"]
    t.answer("mode", "TF 1", "transfer", "Zulu")
    assert t.options == ["new"]
    t.answer("new", "TF 3", "place")
    assert {int(place[:-1]) for place in t.options} == {38, 39, 46, 47}


@pytest.mark.rule("33.0a", "5.32")
def test_forces_in_one_hex_stay_apart_at_set_up_and_then_share_their_spare_leaders():
    t = scenario("33.34")
    t.answer("38A", "38A", "38A", seat=US)
    assert "merge" not in t.game.view(US).rehearse(["38A"] * 3 + ["TF 2"]).options
    t.play_until(lambda: t.known(None).turn.phase == "groups")
    t.answer("TF 2", "transfer", "King", "new", "TF 2", "transfer", "Fife", "new", "done", seat=US)
    t.answer("done")
    assert (len(t.groups(US)), t.known(US).fleet.spare_leaders) == (5, ())


@pytest.mark.rule("33.0a", "7.13b")
def test_a_deep_subron_set_up_in_shallow_water_comes_up():
    t = scenario("33.34")
    sea = t.game.setup.sea
    deep = next(place for place in t.options if place in sea.deep)
    shallow = next(place for place in t.options if place not in sea.deep)
    t.answer(deep, "Subron 1", "mode")
    assert t.about.groups[0].mode == "deep"
    t.answer("Subron 1", "place", shallow)
    assert t.about.groups[0].mode == "shallow"


@pytest.mark.rule("33.0c")
def test_audace_carries_three_loads_and_a_ship_with_no_multiplier_one():
    setup = setup_of("33.32")
    ships = RULES.start(setup).fleets["italian"].ships
    assert ships["Audace"].missiles == 3 * setup.counters["Audace"].launchers
    assert ships["Euro"].missiles == setup.counters["Euro"].launchers
    assert ships["Sauro"].torpedoes == 4


@pytest.mark.rule("33.0d")
def test_the_british_fife_is_a_cruiser_and_the_american_a_destroyer():
    british, american = (setup_of(number).counters["Fife"] for number in ("33.22", "33.34"))
    assert [(fife.type, fife.missile) for fife in (british, american)] == [("CG", "D"), ("DD", "A")]


@pytest.mark.rule("33.0d")
def test_a_stand_in_counter_gives_its_values_to_a_ship_of_the_listed_side():
    cuba, syria = setup_of("33.21"), setup_of("33.11")
    assert cuba.counters["Habana"] == syria.counters["El Harra"]
    assert (cuba.owner["Habana"], syria.owner["El Harra"]) == ("cuban", "syrian")


@pytest.mark.rule("33.0d")
def test_all_freighters_are_alike():
    counters = [counter for n in BASIC for counter in setup_of(n).counters.values()]
    freighters = [counter for counter in counters if counter.type == "freighter"]
    assert (len(freighters), len(set(freighters))) == (50, 1)


@pytest.mark.rule("33.32f")
@pytest.mark.parametrize(
    ("number", "seat", "ssm"), [("33.32", "italian", "E2"), ("33.11", "israeli", "F8")]
)
def test_the_israeli_counters_carry_otomats_only_as_italian_boats(number, seat, ssm):
    setup = setup_of(number)
    boats = [setup.counters[s] for s in setup.ships_of(seat) if setup.counters[s].type == "PC"]
    assert [f"{boat.missile}{boat.launchers}" for boat in boats] == [ssm] * 6


@pytest.mark.rule("33.42f")
def test_the_israeli_counters_carry_exocets_as_french_boats():
    counters = setup_of("33.42").counters
    boats = [counters[n] for n in ("Trident", "Glaive", "Epee", "Pertuisane", "La Combattante")]
    assert {(boat.missile, boat.launchers) for boat in boats} == {("D", 4)}


@pytest.mark.rule("33.41i")
def test_the_us_secretly_picks_one_airfield_for_both_land_squadrons():
    seen = set()
    for answers, place in ((["Kingston"], "21C"), (["Kingston", "airfield", "Guantanamo"], "19G")):
        t = scenario("33.41")
        t.skip_to("choose_airfield")
        assert t.options == ["Kingston", "Guantanamo"]
        t.answer(*answers)
        t.skip_to("choose_strike_base")
        t.answer("Marine Air", "strike", "escort", 20)
        assert t.last(Launched, US) == Launched(("612(F4)", "231(AV8)"), place)
        seen.add(t.seen("cuban"))
    assert len(seen) == 1


@pytest.mark.rule("33.45d")
def test_the_raiders_start_at_least_five_megahexes_apart():
    t = scenario("33.45")
    sea, view = t.game.setup.sea, t.game.view(SOVIET)

    def nearest(*answers):
        return min(sea.megahex_distance(90, sea.megahex[h]) for h in view.rehearse(answers).options)

    assert nearest("90A") == nearest("151A", "90A", "90A", "TF 1", "place") == 5
    assert nearest("90A", "151A") == 0, "the submarines go anywhere"


@pytest.mark.rule("33.45f")
def test_fox_hunt_is_all_open_deep_sea():
    sea = setup_of("33.45").sea
    assert len(sea.deep) == len(sea.passages) == 1129
    assert [h for h in sea.cells if {h, *sea.passages[h]} != set(sea.hexes_within(h, 1))] == []
    assert not any(cell.coast for cell in sea.cells.values())

"""14.0: setting up, victory points and the result."""

import pytest

from searoom.engine import Game
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.scenario import Deliver, Infiltrate, Prize, Raid
from searoom.games.third_fleet.rules import RULES
from tests.games.third_fleet import kit
from tests.games.third_fleet.fighting import BASES, battery, fight, ready, scene, ships

TYPES = ("AA", "FC", "OL", "AM", "CS")
BEACHES = (Deliver("allied", TYPES, ("1011",), ("1009",)),)


def sunk(kind, **details):
    """The points for a damaged vessel that a huge attack finishes."""
    boat = kit.box()[0][kind].type in ("SN", "SB", "SS")
    cards = {"Killer": {"torpedo": (90, 1), "asw": (90, 1)}, "Prey": {"asw": (0, 0)}}
    allied = {"Prey": f"{kind} at 1010 local damaged"}
    t = ready(allied, {"Killer": "Akula at 1011 local"}, "Killer", cards=cards, **details)
    fight(t, *(("asw", "Prey") if boat else ("torpedo", "1010")), [9])
    assert t.board.points == {"allied": 0, "soviet": t.last(e.Lost).points}
    return t.board.points["soviet"]


def delivered(unit, place, victory=BEACHES, **details):
    t = ready({"Ship": unit}, {}, "Ship", to=place, victory=victory, **details)
    t.answer("unload")
    return t.board.points["allied"]


@pytest.mark.rule("14.0.setup")
def test_vessels_start_docked_in_port_and_ships_may_be_grouped():
    allied = ships("Knox", 2, "at Adak") | {"Boat": "Sturgeon at Adak", "Out": "Knox at 1006"}
    t = kit.Table.__new__(kit.Table)
    t.game = Game.begin(RULES, kit.drill(allied, {"Kilo": "Kilo at 2020"}, bases=BASES), 1)
    assert [n for n, v in t.board.vessels.items() if v.docked] == ["Knox 1", "Knox 2", "Boat"]
    assert (t.board.turn, t.asking) == (0, ("allied", "deploy"))
    t.answer("regroup", "Knox 1", "Knox 2", "done", "done")
    assert (t.board.turn, [v.group for v in t.board.vessels.values()]) == (1, [1, 1, 0, 0, 0])


@pytest.mark.rule("14.0.vp-air")
def test_only_warplanes_score():
    kinds = ("F-15C", "A-6", "B-52G", "P-3", "E-3", "EF-111", "KC-135", "RH-53")
    allied = {kind: f"{kind} on Adak" for kind in kinds}
    t = ready(allied, {"Bear": "Tu-95H on Petro"}, "Bear", state={"damage": {"Adak airfield": 3}})
    fight(t, "cruise", "Adak airfield", [9])
    assert [each.points for each in t.log(e.Lost)] == [3, 3, 3, 0, 0, 0, 0, 0]
    assert t.board.points == {"allied": 0, "soviet": 9}


@pytest.mark.rule("14.0.vp-sub")
def test_nuclear_boats_score_five_and_others_three():
    assert [sunk(kind) for kind in ("Sturgeon", "Western SB", "Type 209")] == [5, 5, 3]


@pytest.mark.rule("14.0.vp-warship")
def test_capital_ships_have_their_prices_and_other_warships_score_their_defence():
    prices = {"Nimitz": 16, "Kitty Hawk": 16, "Iowa": 16, "Tbilisi": 10, "Kiev": 7}
    prices |= {"Invincible": 5, "Spruance": 4, "Knox": 3, "Western boats": 2}
    assert {kind: sunk(kind) for kind in prices} == prices


@pytest.mark.rule("14.0.vp-auxiliary")
def test_assault_ships_score_half_their_defence_and_other_auxiliaries_two():
    assert (sunk("Wasp"), sunk("Landing ship")) == (3, 2)
    assert {sunk(kind) for kind in ("SC", "FC", "MP", "FT", "ET", "CS", "OL", "AM", "MS")} == {2}


@pytest.mark.rule("14.0.vp-objective")
@pytest.mark.parametrize(
    ("unit", "points"),
    [("FC at 1010", (10, 5)), ("FC at 1010 damaged", (5, 2)), ("Wasp at 1010 damaged", (20, 10))],
)
def test_a_primary_objective_scores_the_value_showing_and_a_secondary_half(unit, points):
    assert (delivered(unit, "1011"), delivered(unit, "1009")) == points


@pytest.mark.rule("14.0.vp-objective")
@pytest.mark.parametrize(("level", "points"), [(0, 5), (1, 10), (4, 10)])
def test_a_scenario_may_halve_a_beach_until_its_guns_are_hit(level, points):
    victory = (Deliver("allied", TYPES, ("1011",), silence_first=True),)
    details = {"coastal_defences": battery("1011"), "state": {"damage": {"Cape battery": level}}}
    assert delivered("FC at 1010", "1011", victory, **details) == points


@pytest.mark.rule("14.0.vp-supply")
@pytest.mark.parametrize("unit", ["OL at 1010", "AM at 1010 damaged", "CS at 1010 damaged"])
def test_supply_ships_score_ten_or_five(unit):
    assert (delivered(unit, "1011"), delivered(unit, "1009")) == (10, 5)


@pytest.mark.rule("14.0.victory")
@pytest.mark.parametrize(
    ("par", "winner"), [(-10, "allied"), (5, "allied"), (6, None), (7, "soviet")]
)
def test_the_allied_lead_is_held_against_par_after_the_last_turn(par, winner):
    def end_of(turn):
        points = {"points": {"allied": 10, "soviet": 4}}
        return scene({"Ship": "Knox at 1010"}, {}, phase="end", turn=turn, par=par, state=points)

    assert end_of(17).game.result is None
    assert end_of(18).game.result.winner == winner


@pytest.mark.rule("14.0.victory")
def test_a_prize_replaces_the_usual_points():
    assert sunk("Delta", victory=(Prize("Prey", 15),)) == 15


@pytest.mark.rule("14.0.victory")
@pytest.mark.parametrize(
    ("site", "before", "earned", "points"),
    [
        ("Petro port", 0, 0, 6),
        ("Petro airfield", 3, 0, 2),
        ("Petro port", 0, 6, 2),
        ("Cape battery", 0, 0, 0),
    ],
)
def test_a_raid_scores_for_each_level_up_to_a_limit(site, before, earned, points):
    t = ready(
        {"Buff": "B-52G on Adak"},
        {},
        "Buff",
        cards={"Buff": {"cruise": (90, 1)}},
        coastal_defences=battery("1010"),
        victory=(Raid(),),
        state={"damage": {site: before}, "awards": {site: earned}},
    )
    fight(t, "cruise", site, [9])
    assert t.board.points == {"allied": points, "soviet": 0}


@pytest.mark.rule("14.0.victory")
@pytest.mark.parametrize(
    ("soviet", "points"),
    [
        (ships("Kilo", 2, "at 1010"), 8),
        ({"Kilo": "Kilo at 1010 strategic"}, 0),
        ({"Kilo": "Kilo at 1011"}, 0),
        ({"Krivak": "Krivak at 1010"}, 0),
    ],
)
def test_an_unseen_boat_scores_once_for_a_place(soviet, points):
    t = scene({}, soviet, phase="end", victory=(Infiltrate("soviet", ("1010",), 8),))
    t.answer("done")
    assert (t.board.turn, t.board.points["soviet"]) == (3, points)


@pytest.mark.rule("14.0.victory")
def test_the_other_sides_boat_scores_nothing_there():
    victory = (Infiltrate("soviet", ("1010",), 8),)
    t = scene({"Boat": "Sturgeon at 1010"}, {}, phase="end", victory=victory)
    assert t.board.points == {"allied": 0, "soviet": 0}


@pytest.mark.rule("14.0.vp-objective")
def test_silent_guns_do_not_make_a_secondary_a_primary():
    victory = (Deliver("allied", TYPES, ("1011",), ("1009",), silence_first=True),)
    assert delivered("FC at 1010", "1009", victory) == 5

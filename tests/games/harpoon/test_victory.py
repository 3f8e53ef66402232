"""Victory: goals, measures, and when a game ends."""

import pytest

from searoom.engine import Result
from searoom.games.harpoon import events as e
from searoom.games.harpoon.data.scenario import Arrive, Hits, Hold, Points, Sink, Station
from tests.games.harpoon.kit import NATO, SOVIET, boat, plane, ship, table

CARDS = {
    "Cargo": ship(4),
    "Raider": ship(4, long_ssm=4),
    "Frail": ship(1),
    "Guard": ship(asr=1, long_sam=3),
    "Boat": boat(1),
    "Bomber": plane(bomb=1),
    "Scout": plane("patrol"),
}
ARRIVE = Arrive(NATO, ("Cargo",), ("Basin",))


def game(units, *victory, **details):
    return table(units, cards=CARDS, victory=victory, **details)


def winner(t):
    return t.game.result.winner if t.game.result else "playing"


def landfall(ships, goal, others=None, **details):
    units = {"TF 1": f"{ships} at 1814 speed 1", "TF A": "Raider at 1806"} | (others or {})
    t = game(units, goal, otherwise=SOVIET, phase="helm", **details)
    t.step("1813", "leave")
    return t


@pytest.mark.rule("victory.arrive")
def test_a_force_leaves_play_only_as_it_enters_its_goal_and_shows_its_ships():
    units = {"TF 1": "Cargo, Guard at 1813 speed 2", "TF A": "Raider at 1806"}
    t = game(units, ARRIVE, phase="helm")
    t.step("1814", "1813", "leave")
    assert ["leave" in options for options in t.offered("helm")] == [False, False, True]
    assert t.last(e.Arrived) == e.Arrived("TF 1", "1813", ("Cargo", "Guard"))
    assert (t.game.result, "TF 1" in t.board.hexes) == (Result(NATO, {NATO: 1, SOVIET: 0}), False)


@pytest.mark.rule("victory.arrive")
def test_the_enemy_has_its_shot_in_the_goal_hex_first():
    units = {"TF 1": "Cargo at 1814 speed 1", "TF A": "Raider at 1813 radar"}
    t = game(units, ARRIVE, otherwise=SOVIET, phase="helm")
    t.step("1813")
    t.fire("TF A", "TF 1")
    t.resolve([6, 3, 1, 1])
    assert (winner(t), t.log(e.Arrived)) == (SOVIET, [])


@pytest.mark.rule("victory.arrive")
@pytest.mark.parametrize(
    ("hits", "sound", "result"),
    [(2, False, NATO), (3, False, "playing"), (1, True, NATO), (2, True, "playing")],
)
def test_a_cripple_never_counts_and_a_goal_may_ask_for_a_sound_ship(hits, sound, result):
    goal = Arrive(NATO, ("Cargo",), ("Basin",), sound=sound)
    t = landfall("Cargo", goal, {"TF 2": "Cargo at 1820"}, hits={"Cargo 1": hits})
    assert winner(t) == result


@pytest.mark.rule("victory.arrive", "victory.end")
@pytest.mark.parametrize(("ships", "result"), [("Cargo", NATO), ("Guard", "playing")])
def test_sinkings_add_to_arrivals_only_once_a_ship_has_arrived(ships, result):
    goal = Arrive(NATO, ("Cargo",), ("Basin",), count=2, or_sunk=("Frail",))
    others = {"TF 2": "Cargo at 1820", "TF B": "Frail, Frail, Frail at 1807"}
    assert winner(landfall(ships, goal, others, hits={"Frail 1": 1, "Frail 2": 1})) == result


@pytest.mark.rule("victory.arrive", "victory.end")
def test_the_game_ends_when_too_few_ships_can_still_arrive():
    goal = Arrive(NATO, ("Cargo",), ("Basin",), count=2)
    assert winner(landfall("Cargo, Cargo", goal, hits={"Cargo 2": 3})) == SOVIET


@pytest.mark.rule("victory.points")
def test_points_are_boxes_hulls_pairs_of_aircraft_and_turns_on_station():
    units = {"TF A": "Cargo, Raider at 1811 sees TF 1", "TF 1": "Guard at 1813"}
    hits = {"Cargo": 4, "Raider": 1}
    air = {"Severomorsk": {"Bomber": 1}}
    t = game(units, Points("Basin", worth=3), hits=hits, air=air, turns=2)
    t.strike("Severomorsk", "TF 1", ("Bomber", "bomb", 4))
    t.resolve([6, 4, 1, 4, 4, 4, 3])
    t.next_turn()
    t.end_turn()
    assert t.game.result == Result(NATO, {NATO: 5 + 4 + 1 + 2 * 3, SOVIET: 1})


@pytest.mark.rule("victory.points")
@pytest.mark.parametrize(
    ("force", "hits", "turns"),
    [
        ("Cargo at 1813", {"Cargo": 2}, 1),
        ("Cargo at 1813", {"Cargo": 3}, 0),
        ("Cargo at 1814", {}, 0),
        ("Boat at 1813", {}, 0),
        ("dummy at 1813", {}, 0),
    ],
)
def test_only_an_uncrippled_surface_ship_in_the_area_keeps_station(force, hits, turns):
    t = game({"TF 1": force, "TF A": "Raider at 1806"}, Station("Basin"), hits=hits)
    t.end_turn()
    assert t.fleet(NATO).station == turns


@pytest.mark.rule("victory.end")
@pytest.mark.parametrize(
    ("hits", "place", "otherwise", "result"),
    [
        ({"Cargo 1": 1, "Raider 2": 3}, "1813", None, SOVIET),
        ({"Cargo 1": 1, "Cargo 2": 1, "Raider 1": 1}, "1813", None, SOVIET),
        ({}, "1813", SOVIET, NATO),
        ({}, "1814", SOVIET, SOVIET),
        ({}, "1814", None, None),
    ],
)
def test_at_the_turn_limit_the_first_measure_that_is_not_tied_decides(
    hits, place, otherwise, result
):
    units = {"TF 1": f"Cargo, Raider at {place}", "TF A": "Cargo, Raider at 1806"}
    terms = Hits(("Cargo",)), Hits(("Raider",)), Station("Basin")
    t = game(units, *terms, hits=hits, otherwise=otherwise, turns=2)
    t.next_turn()
    assert winner(t) == "playing"
    t.end_turn()
    assert (winner(t), t.game.question) == (result, None)


@pytest.mark.rule("victory.end")
@pytest.mark.parametrize(
    ("place", "hits", "result"), [("1813", 1, NATO), ("1813", 2, SOVIET), ("1814", 1, SOVIET)]
)
def test_a_ship_that_must_hold_an_area_is_judged_at_the_end(place, hits, result):
    units = {"TF 1": f"Cargo at {place}", "TF A": "Raider at 1806"}
    t = game(units, Hold(NATO, "Cargo", "Basin"), hits={"Cargo": hits}, otherwise=SOVIET, turns=1)
    t.end_turn()
    assert winner(t) == result


def sinks_frail(*victory, ours="Raider", theirs="Frail, Cargo", **details):
    t = game(
        {"TF 1": f"{ours} at 1815 sees TF A", "TF A": f"{theirs} at 1813"}, *victory, **details
    )
    t.fire("TF 1", "TF A", {"Raider": (0, 1)})
    t.resolve([3])
    return t


@pytest.mark.rule("victory.end")
@pytest.mark.parametrize(
    ("term", "result"),
    [
        (Sink(NATO, ("Frail",)), NATO),
        (Sink(NATO, ("Frail", "Cargo"), count=2), "playing"),
        (Sink(NATO, ("Frail",), losses=1), "playing"),
        (Hold(SOVIET, "Frail", "Basin"), NATO),
        (Hits(("Frail",)), NATO),
        (Hits(("Frail", "Raider")), "playing"),
    ],
)
def test_a_game_ends_early_only_when_its_result_cannot_change(term, result):
    otherwise = NATO if isinstance(term, Hold) else SOVIET
    assert winner(sinks_frail(term, otherwise=otherwise)) == result


@pytest.mark.rule("victory.end")
@pytest.mark.parametrize(("lost", "result"), [(1, NATO), (2, SOVIET)])
def test_own_losses_may_count_against_sinkings(lost, result):
    hits = {f"Guard {n + 1}": 6 for n in range(lost)}
    goal = Sink(NATO, ("Frail",), losses=2)
    t = sinks_frail(goal, ours="Raider, Guard, Guard", hits=hits, otherwise=SOVIET, turns=1)
    t.end_turn()
    assert winner(t) == result


@pytest.mark.rule("victory.end")
def test_shooting_down_the_last_enemy_on_its_way_ends_the_game():
    units = {
        "TF A": "Raider at 1818 sees TF 1",
        "TF B": "Guard at 1813 radar",
        "TF 1": "Deck at 1820",
        "Patrol 1": "Scout from Deck at 1809",
    }
    t = table(
        units,
        cards=CARDS | {"Deck": ship(1, flights=1), "Scout": plane("patrol", carrier=True)},
        victory=(Sink(NATO, ("Guard",)),),
        otherwise=SOVIET,
        patrol_losses={"Patrol 1": 3},
    )
    t.fire("TF A", "TF 1")
    t.resolve([3] * 4)
    t.end(then="Patrol 1")
    t.fly("1816", shots=[("TF B", "sam")], dice=[4, 1, 1, 4])
    assert winner(t) == SOVIET


@pytest.mark.rule("victory.end")
def test_aircraft_that_outlive_their_carrier_can_still_win():
    t = table(
        {"TF A": "Raider at 2412 speed 1 sees TF 1", "TF 1": "Deck at 2411 sees TF A"},
        cards=CARDS | {"Deck": ship(1, flights=1), "Bomber": plane(bomb=1, carrier=True)},
        air={"Deck": {"Bomber": 1}},
        victory=(Sink(NATO, ("Raider",)),),
        otherwise=SOVIET,
    )
    t.fire("TF A", "TF 1")
    t.strike("Deck", "TF A", ("Bomber", "bomb", 2))
    t.resolve([3, 1, 1, 1, 1, 1])
    t.next_turn()
    t.declare(1)
    t.step("2413")
    t.strike("Bodo", "TF A", ("Bomber", "bomb", 2))
    t.resolve([6, 6])
    assert winner(t) == NATO

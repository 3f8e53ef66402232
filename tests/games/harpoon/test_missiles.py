"""Surface to Surface Missiles: firing them, and the layers of defence that they meet."""

import pytest

from searoom.games.harpoon import events as e
from tests.games.harpoon.kit import NATO, SOVIET, ship, table


def raid(counters, **defenders):
    """One ship for each counter has fired at a silent force of these ships."""
    firers = {f"Firer{n}": ship(long_ssm=factors) for n, factors in enumerate(counters)}
    t = table(
        {
            "TF A": f"{', '.join(firers)} at 1815 sees TF 1",
            "TF 1": f"{', '.join(defenders)} at 1813",
        },
        cards=firers | defenders,
    )
    t.fire("TF A", "TF 1")
    return t


def counters(t):
    return [element.count for element in t.last(e.RaidStands).elements]


def burke(*places, **details):
    targets = {f"TF {sign}": f"Hulk at {at}" for sign, at in zip("ABCD", places, strict=False)}
    units = {"TF 1": f"Burke at 1810 speed 1 sees {', '.join(targets)}"} | targets
    return table(units, cards={"Hulk": ship()}, **details)


@pytest.mark.rule("ssm.range")
@pytest.mark.parametrize(("place", "factors"), [("1810", 6), ("1811", 6), ("1812", 4), ("1813", 4)])
def test_example_burke_adds_its_short_missiles_within_one_hex(place, factors):
    t = burke(place)
    t.fire("TF 1", "TF A")
    t.resolve([1] * factors)
    assert t.volleys() == [("missiles", factors, 0)]


@pytest.mark.rule("ssm.range")
def test_no_missile_reaches_four_hexes():
    units = {"TF 1": "Burke at 1810", "TF A": "Kara at 1813", "TF B": "Krivak at 1814"}
    assert table(units, rules="missiles").attacks() == {("missiles", "TF 1", "TF A")}


@pytest.mark.rule("ssm.split")
@pytest.mark.parametrize(
    ("place", "salvos"),
    [
        ("1813", [(0, 1)] * 4),
        ("1813", [(0, 2)] * 2),
        ("1811", [(1, 2)] * 2),
        ("1811", [(2, 0), (0, 2), (0, 2)]),
    ],
)
def test_example_burke_divides_its_missiles_among_forces(place, salvos):
    t = burke(*[place] * len(salvos))
    for sign, salvo in zip("ABCD", salvos, strict=False):
        t.fire("TF 1", f"TF {sign}", {"Burke": salvo})
    assert t.attacks() == set()
    t.resolve([1] * sum(map(sum, salvos)))
    assert t.volleys() == [("missiles", sum(salvo), 0) for salvo in salvos]


@pytest.mark.rule("ssm.ammo", "ssm.split")
def test_example_burke_keeps_what_it_does_not_fire_and_never_reloads():
    t = burke("1811")
    t.fire("TF 1", "TF A", {"Burke": (1, 3)})
    t.resolve([1] * 4)
    assert t.fleet(NATO).magazines["Burke"] == (1, 1)
    t.step("stay")
    t.fire("TF 1", "TF A")
    t.resolve([1] * 2)
    t.next_turn(then="TF 1")
    t.declare(0)
    assert (t.contacts(NATO), t.attacks()) == ({"TF A": {"TF 1"}}, set())


@pytest.mark.rule("ssm.ammo")
def test_a_scenario_may_begin_with_empty_magazines():
    assert burke("1811", ssms=False).attacks() == set()


@pytest.mark.rule("ssm.targets")
def test_missiles_are_not_fired_at_submarines_or_aircraft():
    t = table(
        {
            "TF 1": "Iowa at 1813 sees TF A, TF B",
            "TF A": "Akula at 1814",
            "TF B": "Kara at 1814",
            "Patrol A": "Bear D from Severomorsk at 1814",
        }
    )
    assert t.attacks() == {("missiles", "TF 1", "TF B")}


@pytest.mark.rule("ssm.counter")
def test_all_that_a_ship_fires_at_a_force_in_a_window_goes_at_one_ship():
    t = table(
        {"TF 1": "Burke at 1813 sees TF A", "TF A": "Hulk, Hulk at 1814"}, cards={"Hulk": ship()}
    )
    t.fire("TF 1", "TF A", {"Burke": (2, 1)})
    t.fire("TF 1", "TF A", {"Burke": (0, 2)})
    t.resolve([3] * 5, aim_raid="Hulk 2")
    assert (len(t.offered("aim_raid")), t.board.hits) == (1, {"Hulk 2": 5})


@pytest.mark.rule("ssm.one-raid")
def test_attacks_from_two_forces_meet_one_long_sam_volley():
    t = table(
        {
            "TF 1": "Guard at 1813",
            "TF A": "Raider at 1815 sees TF 1",
            "TF B": "Raider at 1811 sees TF 1",
        },
        cards={"Guard": ship(long_sam=1), "Raider": ship(long_ssm=2)},
    )
    t.fire("TF A", "TF 1")
    t.fire("TF B", "TF 1")
    t.resolve([4, 1, 1, 1])
    assert t.volleys() == [("long_sam", 1, 1), ("missiles", 3, 0)]


@pytest.mark.rule("formation.pairs")
def test_example_the_defender_pairs_each_merchant_with_a_destroyer():
    t = raid([1], **dict.fromkeys(["D1", "D2", "D3", "M1", "M2", "M3"], ship()))
    t.resolve([1], pair_ships=["D1", "M3", "D2", "M1", "D3"])
    assert t.last(e.FormedUp).groups == (("D1", "M3"), ("D2", "M1"), ("D3", "M2"))
    assert {q.seat for q in t.asked if q.kind == "pair_ships"} == {NATO}


@pytest.mark.rule("formation.pairs")
def test_each_window_has_a_formation_of_its_own():
    t = table(
        {"TF 1": "Burke at 1813 speed 1 sees TF A", "TF A": "Hulk, Hulk at 1815"},
        cards={"Hulk": ship()},
    )
    t.fire("TF 1", "TF A", {"Burke": (0, 1)})
    t.resolve([1], pair_ships="Hulk 1")
    t.step("stay")
    t.fire("TF 1", "TF A", {"Burke": (0, 1)})
    t.resolve([1], pair_ships="Hulk 2")
    assert [event.groups[0][0] for event in t.log(e.FormedUp)] == ["Hulk 1", "Hulk 2"]


@pytest.mark.rule("formation.odd")
@pytest.mark.parametrize(
    ("choice", "groups"), [("alone", "AB CD E"), ("A", "ABE CD"), ("C", "AB CDE")]
)
def test_an_odd_ship_stands_alone_or_behind_a_pair(choice, groups):
    t = raid([1], **dict.fromkeys("ABCDE", ship()))
    t.resolve([1], odd_ship=choice)
    assert t.offered("odd_ship") == [["alone", "A", "C"]]
    assert t.last(e.FormedUp).groups == tuple(map(tuple, groups.split()))


@pytest.mark.rule("formation.odd", "ssm.short-sam")
@pytest.mark.parametrize(("choice", "firers"), [("alone", ["C"]), ("A", ["A", "B", "C"])])
def test_all_three_of_a_trio_cover_each_other(choice, firers):
    t = raid([1], **dict.fromkeys("ABC", ship(short_sam=1)))
    t.resolve([1] * (len(firers) + 1), odd_ship=choice, aim_raid="C")
    assert [v.firer for v in t.log(e.Volley) if v.fire == "short_sam"] == firers


@pytest.mark.rule("ssm.long-sam")
def test_example_long_sams_of_four_and_two_roll_six_dice_together():
    t = raid([7], Four=ship(long_sam=4), Two=ship(long_sam=2))
    t.resolve([1, 2, 3, 4, 5, 6, 1, 1, 1])
    assert t.volleys() == [("long_sam", 6, 4), ("missiles", 3, 0)]


@pytest.mark.rule("ssm.long-sam-pick")
@pytest.mark.parametrize(("from_first", "left"), [(1, [3, 0]), (3, [1, 2])])
def test_the_defender_picks_the_factors_lost_before_any_are_aimed(from_first, left):
    t = raid([4, 2], Guard=ship(long_sam=2), Mate=ship())
    t.until("kill_missiles", [4, 6])
    assert (t.asking[0], t.options, t.offered("aim_raid")) == (NATO, [1, 2, 3], [])
    t.answer(from_first)
    assert (t.asking, counters(t)) == ((SOVIET, "aim_raid"), left)


def convoy(salvos):
    escort, merchant = ship(short_sam=1), ship()
    return raid(salvos, D1=escort, M1=merchant, D2=escort, M2=merchant, D3=escort, M3=merchant)


@pytest.mark.rule("ssm.assign")
@pytest.mark.parametrize(
    ("aims", "escorts", "hits"),
    [
        (["D1", "M1", "M2", "M3"], 3, {"D1": 2, "M1": 2, "M2": 1, "M3": 1}),
        (["M1", "M2", "M3", "M3"], 3, {"M1": 2, "M2": 2, "M3": 2}),
        (["M1", "M2", "M1", "M2"], 2, {"M1": 3, "M2": 3}),
    ],
)
def test_example_six_factors_go_at_any_ships_in_whole_counters(aims, escorts, hits):
    t = convoy([2, 2, 1, 1])
    t.resolve([1] * escorts + [3] * 6, aim_raid=aims)
    assert t.board.hits == hits


@pytest.mark.rule("ssm.short-sam")
@pytest.mark.parametrize(("counter", "hits"), [(0, {"M1": 2}), (1, {"D1": 2})])
def test_example_an_escort_saves_itself_or_its_merchant(counter, hits):
    t = convoy([2, 2, 1, 1])
    t.resolve([6, 4, 4, 3, 3], aim_raid=["D1", "M1", "M2", "M3"], short_sam_target=counter)
    assert (t.offered("short_sam_target"), t.board.hits) == ([[0, 1]], hits)


@pytest.mark.rule("ssm.short-sam-excess")
def test_short_sams_are_all_aimed_first_and_spare_hits_are_lost():
    t = raid([2, 1], Top=ship(short_sam=2), Mate=ship(short_sam=2))
    t.until("short_sam_target")
    t.answer(1)
    assert (t.asking[1], t.volleys()) == ("short_sam_target", [])
    t.answer(1, dice=[6, 6, 3, 3])
    assert t.volleys() == [("short_sam", 2, 1), ("missiles", 2, 2)]


@pytest.mark.rule("ssm.point-defence")
def test_example_point_defence_of_four_fires_once_at_all_the_counters_on_its_ship():
    t = raid([3, 2], Target=ship(point_defence=4), Mate=ship(point_defence=4))
    t.resolve([2, 3, 4, 5, 1])
    assert t.volleys() == [("point_defence", 4, 4), ("missiles", 1, 0)]


@pytest.mark.rule("ssm.long-sam", "ssm.short-sam", "ssm.point-defence")
@pytest.mark.parametrize(
    ("layer", "column"),
    [
        ("long_sam", [0, 0, 0, 1, 1, 2]),
        ("short_sam", [0, 0, 0, 1, 1, 2]),
        ("point_defence", [0, 1, 1, 1, 1, 2]),
    ],
)
def test_the_defence_columns(layer, column):
    for die, kills in enumerate(column, 1):
        t = raid([3], Target=ship(**{layer: 1}))
        t.resolve([die] + [1] * (3 - kills))
        assert t.volleys() == [(layer, 1, kills), ("missiles", 3 - kills, 0)]


@pytest.mark.rule("ssm.impact")
@pytest.mark.parametrize(("die", "hits"), list(enumerate([0, 0, 1, 1, 1, 2], 1)))
def test_the_impact_column(die, hits):
    t = raid([1], Target=ship())
    t.resolve([die])
    assert t.board.hits.get("Target", 0) == hits


@pytest.mark.rule("ssm.defence-free")
def test_example_kirov_defends_in_full_with_its_radar_off_raid_after_raid():
    t = table({"TF 1": "Burke at 1813 speed 1 sees TF A", "TF A": "Kirov at 1815"})
    for course in "stay", "end":
        t.fire("TF 1", "TF A", {"Burke": (0, 1)})
        t.resolve([1] * 24)
        t.step(course)
    layers = [("long_sam", 8, 0), ("short_sam", 10, 0), ("point_defence", 5, 0), ("missiles", 1, 0)]
    assert t.volleys() == layers * 2

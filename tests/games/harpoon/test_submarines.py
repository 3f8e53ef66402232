"""Submarines: moving and hiding, torpedoes, and ASW."""

import pytest

from searoom.games.harpoon import events as e
from tests.games.harpoon.kit import NATO, SOVIET, boat, plane, ship, table, unplaced

CARDS = {
    "Boat": boat(3, torpedo=2),
    "Killer": boat(1, torpedo=1, asw=2),
    "Top": ship(2, asw=1),
    "Behind": ship(asw=3),
    "Flank": ship(asw=2),
    "Sniffer": plane("patrol", asw=4),
}
TORPEDOES = ("torpedoes", "TF A", "TF 1")


def ambush(detected=True, boats="Boat", others=None, **details):
    """Top screens Behind, and Flank stands alone."""
    units = {
        "TF A": f"{boats} at 1813 sees TF 1",
        "TF 1": "Top, Behind, Flank at 1813" + " sees TF A" * detected,
    }
    return table(units | (others or {}), cards=CARDS, **details)


def fired(t):
    return [(volley.fire, volley.target, len(volley.dice)) for volley in t.log(e.Volley)]


@pytest.mark.rule("sub.grouping")
def test_submarines_are_set_up_apart_from_ships():
    t = unplaced({"Basin": "Knox, Los Angeles, Los Angeles"}, {"North Cape": "Kara"})
    assert "merge" not in t.options
    t.orders()
    assert set(t.fleet(NATO).forces.values()) == {("Knox",), ("Los Angeles 1", "Los Angeles 2")}


@pytest.mark.rule("sub.grouping")
def test_a_submarine_joins_only_submarines_and_dummies():
    kinds = {"TF A": "Akula", "TF B": "Kara", "TF C": "Victor", "TF D": "dummy"}
    t = table({label: f"{what} at 1813" for label, what in kinds.items()}, phase="helm")
    assert t.options == ["end", ("join", "TF C"), ("join", "TF D")]


@pytest.mark.rule("sub.grouping")
def test_a_ship_and_a_submarine_cannot_meet_by_joining_one_dummy():
    t = table({"TF A": "Akula at 1813", "TF B": "Kara at 1813", "TF C": "dummy at 1813"})
    t.step(("join", "TF C"), then="TF B")
    t.declare(0)
    t.answer(("join", "TF C"), then="TF C")
    t.answer("TF C", False)
    assert t.fleet(SOVIET).forces == {"TF B": ("Kara",), "TF C": ("Akula",)}


@pytest.mark.rule("sub.ice")
def test_a_submarine_pays_one_step_for_any_ice():
    t = table({"TF A": "Akula at 1507 speed 3"}, phase="helm")
    t.step("1506", "1505", "1504")
    assert ("1505" in t.setup.ice, "1504" in t.setup.shelf) == (True, True)
    assert t.board.hexes["TF A"] == "1504"


@pytest.mark.rule("sub.shelf")
def test_the_shelf_switches_radar_off_and_keeps_it_off():
    t = table({"TF A": "Akula at 1505 speed 1 radar"}, phase="helm")
    t.step("1504")
    assert not t.board.markers["TF A"].radar
    t.next_turn()
    t.answer(1)
    assert t.asking[1] == "helm"


@pytest.mark.rule("sub.shelf", "move.winter")
@pytest.mark.parametrize(("winter", "may_fire"), [(False, True), (True, False)])
def test_no_missile_is_launched_under_the_shelf(winter, may_fire):
    t = table({"TF A": "Oscar at 1805 sees TF 1", "TF 1": "Knox at 1807"}, winter=winter)
    assert (("missiles", "TF A", "TF 1") in t.attacks()) == may_fire


@pytest.mark.rule("sub.detection")
@pytest.mark.parametrize(
    ("hunter", "markers", "detected"),
    [("Spruance", "", True), ("Iowa", " radar", True), ("Iowa", "", False)],
)
def test_only_sonar_or_esm_finds_a_submarine(hunter, markers, detected):
    units = {"TF 1": f"{hunter} at 1814 speed 1 radar", "TF A": f"Akula at 1813{markers}"}
    t = table(units, phase="helm")
    t.step("1813", search=1)
    assert ("TF A" in t.contacts(NATO)) == detected


@pytest.mark.rule("sub.ssm")
def test_a_submarines_missiles_make_an_ordinary_raid():
    t = table(
        {"TF A": "Shooter at 1815 sees TF 1", "TF 1": "Guard at 1813"},
        cards={"Shooter": boat(short_ssm=1, long_ssm=2), "Guard": ship(long_sam=1)},
    )
    t.fire("TF A", "TF 1")
    t.resolve([4, 3])
    assert t.volleys() == [("long_sam", 1, 1), ("missiles", 1, 1)]
    assert t.fleet(SOVIET).magazines["Shooter"] == (1, 0)


@pytest.mark.rule("torpedo.range")
def test_torpedoes_need_a_detected_surface_force_in_the_hex():
    units = {
        "TF A": "Boat at 1813 sees TF 1, TF 2, TF 3",
        "TF 1": "Top at 1813",
        "TF 2": "Top at 1814",
        "TF 3": "Killer at 1813",
        "TF 4": "Top at 1813",
    }
    assert table(units, cards=CARDS).attacks() == {TORPEDOES}


@pytest.mark.rule("torpedo.range")
def test_a_boat_fires_once_in_a_window_and_never_runs_out():
    t = ambush(detected=False, steps=1)
    t.attack(*TORPEDOES)
    assert t.attacks() == set()
    t.resolve([1, 1])
    t.step("stay")
    assert t.attacks() == {TORPEDOES}


@pytest.mark.rule("torpedo.assign")
def test_every_boat_aims_before_any_roll_and_dice_at_a_sunk_ship_are_lost():
    t = ambush(detected=False, boats="Boat, Boat")
    t.attack(*TORPEDOES, True, True)
    t.resolve([6, 1, 1], aim_torpedoes=[2, 1, 1])
    told = t.log(e.TorpedoesAimed, e.Volley)
    assert [event.dice for event in told[:2]] == [{"Top": 2}, {"Top": 1, "Behind": 1}]
    assert fired(t) == [("torpedoes", "Top", 2), ("torpedoes", "Behind", 1)]


@pytest.mark.rule("torpedo.table")
@pytest.mark.parametrize(("die", "hits"), list(enumerate([0, 0, 0, 0, 1, 2], 1)))
def test_the_torpedo_column(die, hits):
    t = ambush(detected=False)
    t.attack(*TORPEDOES)
    t.resolve([die, 1])
    assert t.board.hits.get("Flank", 0) == hits


@pytest.mark.rule("torpedo.sequence", "torpedo.reply-any", "torpedo.reply-screen")
def test_example_two_akulas_attack_a_carrier_and_a_merchant():
    t = table(
        {
            "TF A": "Akula, Akula at 1813 sees TF 1",
            "TF 1": "Perry, Merchant, Spruance, Nimitz, Perry at 1813 sees TF A",
        }
    )
    t.attack(*TORPEDOES, True, True)
    t.until("asw_reply", [3, 4, 1, 2, 3, 6], aim_torpedoes=[2, 2, 0, 0, 4])
    assert t.options[1:] == [(firer, "Akula 1") for firer in ("Perry 1", "Nimitz", "Perry 2")]
    t.resolve([2, 3, 4, 5, 4, 6], asw_reply=("Nimitz", "Akula 1"))
    assert [target for _, target, _ in fired(t)] == ["Perry 1", "Spruance", "Akula 1", "Merchant"]
    assert t.board.hits == {"Spruance": 2, "Akula 1": 1, "Merchant": 2}


@pytest.mark.rule("torpedo.reply-screen", "torpedo.reply-any", "torpedo.undetected")
@pytest.mark.parametrize(
    ("detected", "aims", "dice", "repliers"),
    [
        (True, [2], [1, 1], ["Top"]),
        (True, [2], [6, 1], []),
        (True, [1, 0], [1, 1], ["Top", "Flank"]),
        (True, [0, 2], [], ["Top", "Behind", "Flank"]),
        (False, [0, 2], [], []),
    ],
)
def test_who_may_answer_a_boat(detected, aims, dice, repliers):
    t = ambush(detected)
    t.attack(*TORPEDOES)
    assert t.attacks(NATO) == set()
    t.until("asw_reply", dice, aim_torpedoes=aims)
    assert t.options[1:] == [(firer, "Boat") for firer in repliers]


@pytest.mark.rule("torpedo.reply-any")
def test_each_boat_is_answered_by_one_ship_and_each_ship_answers_once():
    t = ambush(boats="Boat, Boat")
    t.attack(*TORPEDOES, True, True)
    t.until("asw_reply", aim_torpedoes=[0, 2, 0, 2])
    t.answer(("Behind", "Boat 1"))
    assert t.options[1:] == [("Top", "Boat 2"), ("Flank", "Boat 2")]


@pytest.mark.rule("torpedo.reply-any")
def test_a_boat_that_also_attacks_a_submarine_can_still_be_answered():
    units = {
        "TF A": "Killer at 1813 sees TF 1, TF 2",
        "TF 1": "Flank at 1813 sees TF A",
        "TF 2": "Boat at 1813",
    }
    t = table(units, cards=CARDS)
    t.attack(*TORPEDOES)
    t.attack("asw", "TF A", "TF 2")
    t.until("asw_reply", [1])
    assert t.options[1:] == [("Flank", "Killer")]


@pytest.mark.rule("torpedo.second-wave")
@pytest.mark.parametrize(("reply", "shots"), [([5, 1, 1], 2), ([5, 5, 1], 0), ([5, 5, 5], 0)])
def test_a_boat_crippled_or_sunk_by_the_reply_loses_its_shots_behind_the_screen(reply, shots):
    t = ambush()
    t.attack(*TORPEDOES)
    t.resolve(reply + [5] * shots, aim_torpedoes=[0, 2], asw_reply=("Behind", "Boat"))
    assert t.board.hits.get("Behind", 0) == shots


@pytest.mark.rule("torpedo.hunter-first")
def test_a_mover_that_declared_asw_first_rolls_it_though_the_hunter_sinks():
    t = ambush(mover="TF 1")
    t.attack("asw", "TF 1", "TF A", ("Top", "Boat"))
    t.attack(*TORPEDOES)
    t.resolve([6, 5, 1], aim_torpedoes=[1, 1])
    assert (t.board.hits, t.offered("asw_reply")) == ({"Top": 2, "Boat": 1}, [["done"]])


@pytest.mark.rule("torpedo.hunter-first")
def test_a_waiting_forces_asw_gives_way_to_the_torpedo_sequence():
    t = ambush()
    t.attack("asw", "TF 1", "TF A", ("Behind", "Boat"))
    t.attack(*TORPEDOES)
    t.resolve([1, 1, 1], aim_torpedoes=2, asw_reply=("Top", "Boat"))
    assert fired(t) == [("torpedoes", "Top", 2), ("asw", "Boat", 1)]


@pytest.mark.rule("asw.attackers")
@pytest.mark.parametrize(
    "hunter", ["Top at 1813", "Top at 1814 sees TF A", "Iowa at 1813 sees TF A"]
)
def test_asw_needs_a_value_and_a_detected_boat_in_the_hex(hunter):
    assert table({"TF 1": hunter, "TF A": "Boat at 1813"}, cards=CARDS).attacks() == set()


@pytest.mark.rule("asw.attackers")
def test_one_ship_and_every_patrol_in_the_hex_attack_a_boat():
    places = {"Patrol 1": "1813", "Patrol 2": "1813", "Patrol 3": "1814"}
    patrols = {label: f"Sniffer from Bodo at {place}" for label, place in places.items()}
    t = ambush(others=patrols, mover="TF 1")
    t.attack("asw", "TF 1", "TF A", ("Flank", "Boat"))
    assert t.attacks() == {("asw", "Patrol 1", "TF A"), ("asw", "Patrol 2", "TF A")}
    t.attack("asw", "Patrol 1", "TF A")
    t.attack("asw", "Patrol 2", "TF A")
    t.resolve([1] * 10)
    assert [dice for *_, dice in fired(t)] == [2, 4, 4]


@pytest.mark.rule("asw.attackers")
def test_two_waiting_forces_have_one_attack_on_a_boat_between_them():
    t = ambush(others={"TF 2": "Killer at 1813 sees TF A"})
    t.attack("asw", "TF 2", "TF A")
    assert t.attacks() == set()


@pytest.mark.rule("asw.attackers", "torpedo.sequence")
def test_a_patrol_adds_its_attack_to_the_reply():
    t = ambush(others={"Patrol 1": "Sniffer from Bodo at 1813"})
    t.attack(*TORPEDOES)
    t.attack("asw", "Patrol 1", "TF A")
    t.resolve([1] * 7, aim_torpedoes=[1, 1], asw_reply=("Top", "Boat"))
    assert [(fire, dice) for fire, _, dice in fired(t)] == [
        ("torpedoes", 1),
        ("asw", 4),
        ("asw", 1),
        ("torpedoes", 1),
    ]


@pytest.mark.rule("asw.table")
@pytest.mark.parametrize(("die", "hits"), list(enumerate([0, 0, 0, 0, 1, 1], 1)))
def test_the_asw_column(die, hits):
    t = ambush(mover="TF 1")
    t.attack("asw", "TF 1", "TF A", ("Top", "Boat"))
    t.resolve([die])
    assert t.board.hits.get("Boat", 0) == hits


@pytest.mark.rule("asw.sub-duel")
def test_two_submarines_can_sink_each_other():
    t = table({"TF 1": "Killer at 1813 sees TF A", "TF A": "Killer at 1813 sees TF 1"}, cards=CARDS)
    assert t.attacks() == {("asw", "TF 1", "TF A")}
    t.attack("asw", "TF 1", "TF A")
    t.attack("asw", "TF A", "TF 1")
    t.resolve([5, 1, 1, 6])
    assert t.board.hits == {"Killer 1": 1, "Killer 2": 1}

"""Combat: who may attack in a window, and the order of declaring and resolving."""

import pytest

from searoom.games.harpoon import events as e
from tests.games.harpoon.kit import NATO, SOVIET, boat, ship, table

CARDS = {
    "Blue": ship(1, long_ssm=2),
    "Red": ship(1, long_ssm=2),
    "Hulk": ship(),
    "Gunboat": ship(gun=1, short_ssm=1),
    "Boat": boat(torpedo=1),
}


def fight(units, **details):
    return table(units, cards=CARDS, **details)


def shots(source, *targets):
    return {("missiles", source, target) for target in targets}


@pytest.mark.rule("combat.window")
def test_a_window_opens_with_the_activation_and_after_each_step():
    t = fight({"TF 1": "Blue at 1813", "TF A": "Red at 1812"}, phase="declare", rules="guns")
    t.declare(2)
    t.step("1814", "1815")
    t.resolve()
    window = ["engage", "react", "helm"]
    assert [q.kind for q in t.asked] == ["set_speed", *window, *window, "engage", "react"]


@pytest.mark.rule("combat.window", "combat.reaction")
def test_example_a_force_is_fired_on_in_passing_and_goes_on_to_its_own_attack():
    t = fight(
        {"TF 1": "Blue at 1819 speed 3", "TF A": "Hulk at 1813", "TF B": "Red at 1917"},
        phase="helm",
        rules="missiles",
    )
    t.step("1818")
    t.fire("TF B", "TF 1")
    t.resolve([1, 2])
    assert t.volleys() == [("missiles", 2, 0)]
    t.step("1817")
    assert t.attacks() == shots("TF 1", "TF B")
    t.step("1816")
    assert t.attacks() == shots("TF 1", "TF A", "TF B")


@pytest.mark.rule("combat.order")
def test_the_mover_declares_then_the_enemy_then_the_mover_may_change_its_mind():
    t = fight({"TF 1": "Blue at 1813 sees TF A", "TF A": "Red at 1815 sees TF 1"})
    assert t.asking == (NATO, "engage")
    t.answer("done")
    assert t.asking == (SOVIET, "react")
    t.fire("TF A", "TF 1")
    t.answer("done")
    assert t.asking == (NATO, "counterattack")
    t.fire("TF 1", "TF A")
    assert t.volleys() == []
    t.resolve([1] * 4)
    assert [q.kind for q in t.asked].count("react") == 2


@pytest.mark.rule("combat.needs-detection")
def test_an_undetected_force_cannot_be_attacked():
    t = fight({"TF 1": "Blue at 1813 sees TF B", "TF A": "Red at 1813", "TF B": "Red at 1815"})
    assert t.attacks() == shots("TF 1", "TF B")
    assert t.attacks(SOVIET) == set()


@pytest.mark.rule("combat.mover", "detect.shared")
def test_the_mover_attacks_on_a_friends_contact_and_the_friend_does_not():
    t = fight({"TF 1": "Blue at 1813", "TF 2": "Blue at 1817 sees TF A", "TF A": "Red at 1816"})
    assert t.attacks() == shots("TF 1", "TF A")


@pytest.mark.rule("combat.reaction")
def test_a_waiting_force_attacks_only_the_mover_and_only_on_its_own_contact():
    t = fight(
        {
            "TF 1": "Blue at 1813",
            "TF 2": "Blue at 1814",
            "TF A": "Red at 1815 sees TF 1, TF 2",
            "TF B": "Red at 1812",
        }
    )
    assert t.attacks(SOVIET) == shots("TF A", "TF 1")


@pytest.mark.rule("combat.counter", "detect.shared")
def test_a_force_that_is_attacked_may_answer_on_a_friends_contact():
    t = fight(
        {
            "TF 1": "Blue at 1813 sees TF A",
            "TF A": "Red at 1815",
            "TF B": "Hulk at 1812 sees TF 1",
            "TF C": "Red at 1814",
        }
    )
    t.fire("TF 1", "TF A")
    assert t.attacks(SOVIET) == shots("TF A", "TF 1")


@pytest.mark.rule("combat.counter")
def test_the_mover_counterattacks_only_its_detected_attackers():
    t = fight(
        {
            "TF 1": "Blue at 1813 sees TF A, TF C",
            "TF A": "Red at 1815 sees TF 1",
            "TF B": "Red at 1812 sees TF 1",
            "TF C": "Red at 1814",
        }
    )
    t.fire("TF A", "TF 1")
    t.fire("TF B", "TF 1")
    assert t.attacks(NATO) == shots("TF 1", "TF A")


@pytest.mark.rule("combat.no-reveal", "combat.counter")
def test_firing_gives_no_contact_no_bonus_and_no_counterattack():
    t = fight({"TF 1": "Blue at 1813 sees TF A", "TF A": "Red at 1814"})
    t.fire("TF 1", "TF A")
    assert t.attacks(SOVIET) == set()
    t.resolve([1, 1])
    assert (t.contacts(SOVIET), t.fleet(SOVIET).heard) == ({}, {})


@pytest.mark.rule("combat.simultaneous")
def test_two_ships_can_sink_each_other():
    t = fight({"TF 1": "Blue at 1813 sees TF A", "TF A": "Red at 1815 sees TF 1"})
    t.fire("TF 1", "TF A")
    t.fire("TF A", "TF 1")
    t.resolve([3, 1, 3, 1])
    assert t.log(e.ForceLost) == [e.ForceLost("TF 1"), e.ForceLost("TF A")]


@pytest.mark.rule("combat.simultaneous")
def test_a_picket_sunk_by_one_raid_still_fires_at_the_next():
    t = table(
        {
            "TF 1": "Raider at 1813 sees TF A, TF B",
            "TF A": "Picket at 1814 radar",
            "TF B": "Hulk at 1815",
        },
        cards=CARDS | {"Raider": ship(long_ssm=2), "Picket": ship(1, asr=1, long_sam=1)},
    )
    t.fire("TF 1", "TF A", {"Raider": (0, 1)})
    t.fire("TF 1", "TF B")
    t.resolve([1, 3, 4], intercept=["done", ("TF A", "sam", -1)])
    assert t.volleys() == [("long_sam", 1, 0), ("missiles", 1, 1), ("long_sam", 1, 1)]


@pytest.mark.rule("combat.stages")
def test_raids_come_first_then_torpedoes_then_guns_however_they_were_declared():
    t = fight(
        {
            "TF 1": "Gunboat at 1813 sees TF A",
            "TF A": "Hulk at 1813",
            "TF B": "Boat at 1813 sees TF 1",
            "TF C": "Red at 1815 sees TF 1",
        },
        last_step="entered",
    )
    t.attack("guns", "TF 1", "TF A")
    t.attack("torpedoes", "TF B", "TF 1")
    t.fire("TF C", "TF 1")
    t.resolve([1] * 4)
    assert [fire for fire, *_ in t.volleys()] == ["missiles", "torpedoes", "guns"]

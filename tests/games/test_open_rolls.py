"""Each open die is credited to the side that it was rolled for, with the way that is good."""

from collections import Counter

import pytest

from searoom.catalog import Roll, title
from searoom.games.third_fleet.state import ALLIED, SOVIET
from tests.games.attack_sub import kit as attack_sub
from tests.games.harpoon import kit as harpoon
from tests.games.task_force import kit as task_force
from tests.games.third_fleet.fighting import fight, ready


def rolls(name, table):
    return list(title(name).presenter().rolls(table.game.view(None)))


def test_task_force_wants_a_low_die_for_asw_and_leaves_out_the_action_die():
    t = task_force.table(task_force.tf(task_force.ship("Caron", asw=4)), task_force.subron("Letya"))
    t.answer("asw", dice=[5])
    assert rolls("task-force", t) == [Roll(task_force.US, 6, 5, high=False)]


def test_harpoon_wants_high_dice_for_the_defence_and_for_the_missiles():
    t = harpoon.table(
        {"TF A": "Firer at 1815 sees TF 1", "TF 1": "Target at 1813"},
        cards={"Firer": harpoon.ship(long_ssm=2), "Target": harpoon.ship(point_defence=1)},
    )
    t.fire("TF A", "TF 1")
    t.resolve([1, 2, 5])
    assert rolls("harpoon", t) == [
        Roll(harpoon.NATO, 6, 1, high=True),
        Roll(harpoon.SOVIET, 6, 2, high=True),
        Roll(harpoon.SOVIET, 6, 5, high=True),
    ]


def test_third_fleet_counts_faces_from_one_for_the_defence_and_the_attack():
    t = ready({"Cnole": "Knox at 1010 local"}, {"Zimin": "Akula at 1011 local"}, "Zimin")
    fight(t, "torpedo", "1010", [9, 0])
    assert rolls("third-fleet", t) == [Roll(ALLIED, 10, 10, True), Roll(SOVIET, 10, 1, True)]


def test_third_fleet_credits_a_search_to_the_boats_enemy_who_wants_it_low():
    t = ready({"Cnole": "Knox at 1010 local"}, {"Zimin": "Akula at 1011"}, "Zimin")
    fight(t, "torpedo", "1010", [9, 0, 3])
    assert rolls("third-fleet", t)[-1] == Roll(ALLIED, 10, 4, high=False)


@pytest.mark.parametrize(
    ("draw", "expected"), [(0, [Roll(attack_sub.US, 8, 1, high=True)]), ("X", [])]
)
def test_attack_sub_reads_a_random_number_as_a_die_and_leaves_out_an_x(draw, expected):
    t = attack_sub.table(hand="WL2/1", contacts={(attack_sub.LA, attack_sub.VICTOR): 1})
    t.play("WL2/1", attack_sub.LA, draws=[draw])
    assert rolls("attack-sub", t) == expected


def test_attack_subs_deck_has_as_many_cards_of_each_of_eight_numbers():
    numbers = Counter(card.rn for card in attack_sub.table().game.setup.cards.values())
    del numbers["X"]
    assert numbers == dict.fromkeys(range(8), 15)

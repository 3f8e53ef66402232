"""Naval Gunfire."""

import pytest

from searoom.games.harpoon import events as e
from tests.games.harpoon.kit import NATO, SOVIET, boat, ship, table

GUNS = ("guns", "TF 1", "TF A")


def alongside(ours, theirs, **details):
    units = {
        "TF 1": f"{', '.join(ours)} at 1813 speed 3 sees TF A",
        "TF A": f"{', '.join(theirs)} at 1813",
    }
    return table(units, cards=ours | theirs, **{"last_step": "entered", "steps": 2} | details)


def action(ours, theirs, **details):
    t = alongside(ours, theirs, **details)
    t.attack(*GUNS)
    return t


def firers(t):
    return [volley.firer for volley in t.log(e.Volley) if volley.fire == "guns"]


@pytest.mark.rule("gun.initiate")
@pytest.mark.parametrize(
    ("ours", "theirs", "last_step", "allowed"),
    [
        (ship(gun=1), ship(), "entered", True),
        (ship(gun=1), ship(), "stayed", True),
        (ship(gun=1), ship(), "", False),
        (ship(gun=1), boat(), "entered", False),
        (boat(gun=1), ship(), "entered", False),
    ],
)
def test_a_gun_action_is_between_surface_forces_after_a_step(ours, theirs, last_step, allowed):
    t = alongside({"Blue": ours}, {"Red": theirs}, last_step=last_step)
    assert (GUNS in t.attacks()) == allowed


@pytest.mark.rule("gun.initiate")
def test_guns_need_a_detected_enemy_in_the_hex_and_belong_to_the_mover():
    t = table(
        {"TF 1": "Blue at 1813 sees TF B", "TF A": "Red at 1813 sees TF 1", "TF B": "Red at 1814"},
        cards={"Blue": ship(gun=1), "Red": ship(gun=1)},
        last_step="entered",
    )
    assert t.attacks(NATO) == t.attacks(SOVIET) == set()


@pytest.mark.rule("gun.evade")
@pytest.mark.parametrize(
    ("speed", "willing", "dice", "fought"),
    [
        (3, True, [], True),
        (3, False, [], False),
        (1, False, [], True),
        (2, False, [3], True),
        (2, False, [4], False),
    ],
)
def test_an_unwilling_defender_escapes_by_its_top_speed(speed, willing, dice, fought):
    t = action({"Blue": ship(gun=1, speed=2)}, {"Red": ship(speed=speed)})
    t.resolve(dice + [1] * fought, accept_guns=willing)
    assert firers(t) == ["Blue"] * fought


@pytest.mark.rule("gun.evade", "gun.formation")
def test_a_ship_slowed_by_this_windows_missiles_cannot_escape():
    t = action({"Blue": ship(gun=1, short_ssm=1)}, {"Red": ship(2)})
    t.fire("TF 1", "TF A")
    t.resolve([3, 1], accept_guns=False)
    assert t.last(e.Evaded) == e.Evaded("TF A", escaped=False)


@pytest.mark.rule("gun.formation", "formation.pairs")
@pytest.mark.parametrize(("die", "top"), [(1, "Second"), (3, "First")])
def test_guns_keep_the_formation_that_met_the_missiles(die, top):
    t = action(
        {"Blue": ship(gun=2, short_ssm=1)}, dict.fromkeys(["First", "Second"], ship(1, gun=1))
    )
    t.fire("TF 1", "TF A")
    t.resolve([die, 1, 1, 1], pair_ships="Second", aim_raid="Second")
    assert (len(t.offered("pair_ships")), firers(t)) == (1, ["Blue", top])


@pytest.mark.rule("gun.firers", "gun.order")
def test_top_ships_fire_once_each_heaviest_first_at_any_one_ship():
    t = action(
        {"Light": ship(gun=1), "Behind": ship(gun=8), "Heavy": ship(gun=3)},
        {"Medium": ship(gun=2), "Cargo": ship(gun=5)},
    )
    t.resolve([1] * 6)
    assert firers(t) == ["Heavy", "Medium", "Light"]
    assert t.offered("gun_target")[0] == ["Medium", "Cargo", "hold fire"]


@pytest.mark.rule("gun.firers")
def test_a_ship_may_hold_its_fire():
    t = action({"Blue": ship(gun=2)}, {"Red": ship(gun=1)})
    t.resolve([1], gun_target="hold fire")
    assert firers(t) == ["Red"]


@pytest.mark.rule("gun.order")
@pytest.mark.parametrize(("die", "order"), [(3, ["Blue", "Red"]), (4, ["Red", "Blue"])])
def test_a_die_settles_a_tie_between_the_sides(die, order):
    t = action({"Blue": ship(gun=1)}, {"Red": ship(gun=1)})
    t.resolve([die, 1, 1])
    assert firers(t) == order


@pytest.mark.rule("gun.order", "gun.immediate")
def test_a_ship_crippled_before_it_fires_drops_down_the_order_with_half_its_guns():
    t = action(
        {"Heavy": ship(gun=5), "Cargo": ship(), "Light": ship(gun=3)}, {"Red": ship(3, gun=4)}
    )
    t.resolve([4, 4, 1, 1, 1] + [1] * 5)
    assert firers(t) == ["Heavy", "Light", "Red"]
    assert t.volleys()[-1] == ("guns", 2, 0)


@pytest.mark.rule("gun.immediate")
def test_a_ship_sunk_before_it_fires_never_does():
    t = action({"Blue": ship(gun=2)}, {"Red": ship(1, gun=1), "Cargo": ship()})
    t.resolve([4, 1])
    assert firers(t) == ["Blue"]


@pytest.mark.rule("gun.table", "gun.screened")
@pytest.mark.parametrize(("target", "column"), [("Top", "000111"), ("Behind", "000011")])
def test_a_die_hits_on_four_or_on_five_against_a_screened_ship(target, column):
    for die, hits in enumerate(column, 1):
        t = action({"Blue": ship(gun=2)}, {"Top": ship(), "Behind": ship()})
        t.resolve([die, die], gun_target=target)
        assert t.board.hits.get(target, 0) == 2 * int(hits)


@pytest.mark.rule("gun.promote")
def test_a_screened_ship_is_exposed_at_once_and_fires_from_the_next_round():
    t = action(
        {"Heavy": ship(gun=3), "Cargo": ship(), "Light": ship(gun=1)},
        {"Top": ship(1), "Behind": ship(gun=2)},
    )
    t.resolve([4, 1, 1, 4] + [1] * 6, break_off=[False, False])
    assert t.board.hits == {"Top": 1, "Behind": 1}
    assert firers(t) == ["Heavy", "Light", "Heavy", "Behind", "Light"]


@pytest.mark.rule("gun.promote")
def test_the_owner_picks_which_of_two_screened_ships_steps_up():
    t = action({"Blue": ship(gun=2)}, {"Top": ship(1), "One": ship(gun=1), "Two": ship(gun=1)})
    t.until("step_up", [4, 1], odd_ship="Top")
    assert (t.asking[0], t.options) == (SOVIET, ["One", "Two"])
    t.resolve([1] * 3, step_up="Two", break_off=[False, False])
    assert firers(t) == ["Blue", "Blue", "Two"]


@pytest.mark.rule("gun.break-auto", "gun.break-roll", "gun.rounds")
@pytest.mark.parametrize(
    ("speed", "wishes", "die", "rounds"),
    [
        (2, [True, True], [], 1),
        (3, [False, True], [], 1),
        (1, [True, False], [], 1),
        (2, [False, True], [2], 1),
        (2, [True, False], [3], 2),
        (1, [False, True], [1], 1),
        (1, [False, True], [2], 2),
        (2, [False, False], [], 2),
    ],
)
def test_breaking_off_goes_by_top_speed(speed, wishes, die, rounds):
    t = action({"Blue": ship(gun=1, speed=2)}, {"Red": ship(speed=speed)})
    t.resolve([1, *die] + [1] * (rounds - 1), break_off=wishes)
    assert len(t.log(e.RoundBegan)) == rounds


@pytest.mark.rule("gun.break-auto")
def test_the_wishes_are_sealed_and_damage_from_the_round_counts():
    t = action({"Blue": ship(gun=1)}, {"Red": ship(2)})
    t.until("break_off", [4])
    assert set(t.game.questions) == {NATO, SOVIET}
    t.resolve(break_off=[True, False])
    assert t.last(e.BrokeOff) == e.BrokeOff((NATO,), ends=True)


@pytest.mark.rule("gun.rounds")
def test_the_action_ends_when_no_top_ship_has_a_gun():
    t = action({"Blue": ship(gun=1), "Cargo": ship()}, {"Red": ship()})
    t.resolve(pair_ships="Cargo")
    assert (t.log(e.RoundBegan), t.asking) == ([], (NATO, "helm"))


@pytest.mark.rule("gun.pursuit")
def test_afterwards_the_mover_may_sail_on_or_spend_a_step_to_try_again():
    t = action({"Blue": ship(gun=1)}, {"Red": ship()})
    assert GUNS not in t.attacks()
    t.resolve([1])
    assert (t.about.steps, "1814" in t.options) == (2, True)
    t.step("stay")
    t.attack(*GUNS)
    t.resolve([1])
    assert (t.about.steps, firers(t)) == (1, ["Blue", "Blue"])


@pytest.mark.rule("gun.contact")
@pytest.mark.parametrize(("dice", "held"), [([3, 1], {"TF 1": {"TF A"}}), ([4], {})])
def test_an_action_that_is_fought_gives_the_defender_a_contact(dice, held):
    t = action({"Blue": ship(gun=1)}, {"Red": ship()})
    t.resolve(dice, accept_guns=False)
    assert t.contacts(SOVIET) == held


@pytest.mark.rule("gun.contact")
def test_a_mover_led_in_by_a_friend_gains_a_contact_of_its_own():
    t = table(
        {"TF 1": "Blue at 1813", "TF 2": "Knox at 1814 sees TF A", "TF A": "Red at 1813"},
        cards={"Blue": ship(gun=1), "Red": ship()},
        last_step="entered",
    )
    t.attack(*GUNS)
    t.resolve([1])
    assert t.contacts(NATO) == {"TF A": {"TF 1", "TF 2"}}

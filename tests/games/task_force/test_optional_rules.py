"""32.0: the optional rules, each switched on and off."""

import pytest

import searoom
from searoom.games.task_force import events as e
from searoom.games.task_force.data.options import OPTIONS
from tests.games.task_force.flying import picket, strike
from tests.games.task_force.kit import (
    SOVIET,
    US,
    carrier,
    scenario,
    ship,
    staged,
    sub,
    subron,
    table,
    tf,
)

on_and_off = pytest.mark.parametrize("on", [True, False], ids=["on", "off"])

HELICOPTERS, GUIDANCE = ("long_range_helicopters",), ("mid_course_guidance",)
STAND_OFF, COORDINATION = ("long_range_asm",), ("tactical_coordination",)
TOMAHAWKS = ("tomahawk",)

MIXED = tf(ship("Perry", helicopters=1, long_range=True), ship("Caron", helicopters=3))
FAR_ASM = ("long_range_asm", "Core")


def setup_with(number, **options):
    return searoom.new_game(f"task-force/{number}", options=options).setup


@pytest.mark.rule("32.0")
@pytest.mark.parametrize("name", OPTIONS)
def test_each_optional_rule_is_a_switch_of_its_own_and_off_by_default(name):
    assert setup_with("33.12").options == setup_with("33.12", **{name: False}).options == set()
    assert setup_with("33.12", **{name: True}).options == {name}


@pytest.mark.parametrize(
    ("options", "complaint"), [({"tomahawks": True}, "tomahawk'"), ({"rap": "yes"}, "switch")]
)
def test_a_mistaken_option_is_refused(options, complaint):
    with pytest.raises(searoom.BadInput, match=complaint):
        setup_with("33.12", **options)


def flights(t, *megahexes, action="helicopter"):
    for megahex in megahexes:
        t.answer(action, megahex, dice=[1])
    return t


@pytest.mark.rule("32.12")
@on_and_off
def test_one_long_range_and_three_normal_helicopters_make_one_long_and_two_normal_searches(on):
    t = flights(table(MIXED, options=HELICOPTERS * on), 35, 35)
    assert ("helicopter" in t.actions) == on
    t = flights(table(MIXED, options=HELICOPTERS * on), *[44] * on, 35)
    assert 44 not in t.offered("helicopter")
    assert "helicopter" not in flights(t, 35).actions


@pytest.mark.rule("32.12")
def test_an_intensive_search_draws_on_both_allowances_but_at_range_three_needs_two_long():
    t = table(MIXED, options=HELICOPTERS)
    assert 44 not in t.offered("intensive_helicopter")
    assert 44 in flights(t, 35).offered("helicopter"), "normal helicopters are spent first"
    assert "helicopter" not in flights(t, 35, action="intensive_helicopter").actions
    t = table(
        tf(ship("Perry", helicopters=3, long_range=True), *MIXED.hulls[1:]), options=HELICOPTERS
    )
    assert 44 not in flights(t, 44, action="intensive_helicopter").offered("helicopter")


@pytest.mark.rule("32.13")
@on_and_off
@pytest.mark.parametrize("search", ["helicopter", "helicopter_asw"])
def test_long_range_helicopters_reach_three_megahexes(on, search):
    t = staged("33.41", {"Saratoga": "35A"}, acting="Saratoga", options=HELICOPTERS * on)
    assert max(t.game.setup.sea.megahex_distance(35, m) for m in t.offered(search)) == 2 + on


@pytest.mark.rule("32.14")
def test_the_enemy_is_not_told_which_helicopters_search():
    far, near = (table(tf(*MIXED.hulls, at=at), options=HELICOPTERS) for at in ("28A", "36A"))
    assert flights(far, 44).seen(SOVIET) == flights(near, 44).seen(SOVIET)


@pytest.mark.rule("32.22")
@on_and_off
def test_a_guided_missile_may_measure_its_range_from_a_task_force_nearby(on):
    t = staged(
        "33.44", {"Nimitz": "151A", "Saratoga": "150D"}, acting="Nimitz", options=GUIDANCE * on
    )
    sea = t.game.setup.sea
    assert set(t.offered("missiles")) == {
        *sea.hexes_within("151A", 2),
        *sea.hexes_within("150D", 2) * on,
    }


@pytest.mark.rule("32.22")
@pytest.mark.parametrize(
    ("firer", "guide", "reach"),
    [
        (subron(sub("Ray", ssm="A4")), tf("Guide", at="27D"), 4),
        (tf(ship("Caron", ssm="A4")), tf("Guide", at="27A"), 2),
        (tf(ship("Caron", ssm="A4")), subron("Guide", at="27D"), 2),
        (tf(ship("Brazen", ssm="D4")), tf("Guide", at="27D"), 1),
    ],
)
def test_guidance_takes_a_starred_missile_and_a_task_force_within_two_hexes(firer, guide, reach):
    t = table([firer, guide], options=GUIDANCE)
    assert max(t.game.setup.sea.distance("28A", place) for place in t.offered("missiles")) == reach


@pytest.mark.rule("32.23")
def test_the_enemy_is_not_told_of_guidance():
    seen = set()
    for at in ("28A", "27A"):
        t = table([tf(ship("Caron", ssm="A4"), at=at), tf("Guide", at="27D")], options=GUIDANCE)
        t.answer("missiles", "27B", 4)
        seen.add(t.seen(SOVIET))
    assert len(seen) == 1


@pytest.mark.rule("32.31")
@on_and_off
def test_a_starred_squadron_may_fire_at_any_ship_on_the_display(on):
    t = scenario("33.6", combat="air", squadrons=["A7", "A6"], long_range_asm=on)
    t.answer("Attacker airfield", "strike", "strike", 20, "1", "2.1", "4.1", "4.1")
    far = [("long_range_asm", "Drozd"), ("long_range_asm", "Grozny"), "hold"]
    assert (t.about.ship, t.options == far) == (("2(A6)", True) if on else ("1(A7)", False))


@pytest.mark.rule("32.32")
def test_a_long_range_asm_is_jammed_and_resolved_like_any_other():
    t = strike({"1(A6)": "strike"}, {"1": ship("Core", aa=5, jamming=3)}, options=STAND_OFF)
    t.answer("4.1", FAR_ASM, dice=[3, 2, 1])
    working = (("load", -1), ("jammed", 1))
    assert t.log(e.AirAttacked, e.FlakFired) == [
        e.AirAttacked("1(A6)", "Core", 2, 2, 1, "long_range_asm", working, (3, 3))
    ]
    assert t.hits("Core") == (1, 0)


@pytest.mark.rule("32.33", "32.34")
def test_a_long_range_asm_spends_the_ordnance_and_is_fired_once_a_game():
    layout = picket()
    t = strike({"1(A6)": "strike"}, layout, options=STAND_OFF)
    t.answer("4.2", FAR_ASM, "4.1", "leave", dice=[6])
    t.skip_to("choose_strike_base", turn=3)
    t.answer("TF 1", "strike", 35, *layout, "4.1")
    assert [run[0] for run in t.options[:-1]] == ["asm", "bomb", "diffusion"]


def missile_attack(t, *dice):
    """Caron's one Harpoon has found Drozd, and she is about to be laid out."""
    t.skip_to("choose_group")
    t.answer("TF 1", "missiles", "28B", 1, dice=[6, *dice])
    return t


def under_air_attack(phase, on=True, cap=()):
    us = tf(ship("Caron", ssm="A1"), carrier("Nimitz", "1(A7)"))
    drozd = tf(ship("Drozd", aa=3, jamming=2), at="28B", cap=cap)
    soviet = [drozd, tf(carrier("Kiev", "9(F14)"), at="44A")]
    position = {"options": COORDINATION * on, "patrols": (1, 0), "coordination": 2}
    return table(us, soviet, phase=phase, **position)


@pytest.mark.rule("32.42")
@pytest.mark.parametrize(
    ("phase", "answers", "dice", "marked"),
    [
        ("long_range", ["ships", 28, 0], [6], True),
        ("long_range", ["ships", 28, "hold"], [], False),
        ("strikes", [("asm", "Drozd"), "2.1", "3.1", "4.1", "leave"], [6, 6], True),
        ("strikes", ["hold", "2.1", "3.1", "4.1", "leave"], [], False),
    ],
)
def test_any_air_attack_die_marks_the_task_force_for_that_turn(phase, answers, dice, marked):
    t = under_air_attack(phase)
    if phase == "strikes":
        t.answer("TF 1", "strike", 28, "1", "4.1", "3.1", "2.1", "1", "hold")
    t.answer(*answers, dice=dice)
    later = t.game.fork()
    assert len(missile_attack(t, *[1] * marked).log(e.Coordinated)) == marked
    t.game = later
    t.next_turn()
    assert missile_attack(t).log(e.Coordinated) == []


@pytest.mark.rule("32.42")
def test_the_mark_passes_to_every_group_that_receives_a_marked_ship():
    t = table([tf("Caron", "Deyo", attacked_by_air=True), tf("Fife"), tf("Hull")], phase="groups")
    t.answer("TF 1", "transfer", "Deyo", "TF 2", "done", "done")
    assert [group.attacked_by_air for group in t.groups().values()] == [True, True, False]


@pytest.mark.rule("32.43", "32.44")
@pytest.mark.parametrize(("on", "dice", "less"), [(True, [2], 1), (True, [3], 0), (False, [], 0)])
def test_coordination_on_a_die_up_to_the_value_weakens_the_ships_but_not_the_cap(on, dice, less):
    t = under_air_attack("long_range", on, cap=("9(F14)",))
    t.answer("ships", 28, 0, dice=[6])
    missile_attack(t, *dice).answer("1", "4.1", True, True, True, dice=[6] * 6)
    needs = [shot.needs for shot in t.log(e.AntiAirFired, e.Jammed)]
    assert (needs, t.hits("Drozd")) == ([4, 3 - less, 2 - less, 3 - less], (0, 0))


@pytest.mark.rule("32.5")
@on_and_off
@pytest.mark.parametrize(
    ("number", "printed", "aegis"),
    [
        ("33.12", {}, {}),
        ("33.34", {"Biddle": 1}, {"Sims": 1}),
        ("33.44", {"California": 3, "Texas": 3, "Biddle": 2}, {"Sims": 3, "Cone": 3, "Biddle": 2}),
    ],
)
def test_sims_and_cone_replace_two_us_cruisers_and_take_their_loads(on, number, printed, aegis):
    setup = setup_with(number, aegis=on)
    cruisers = [name for name in setup.ships_of(US) if setup.counters[name].type == "CG"]
    assert {name: setup.listed[name].multiplier for name in cruisers} == (aegis if on else printed)


def changed(value, **options):
    """The ships of 33.43 whose `value` the options change, with the old value and the new."""
    old, new = setup_with("33.43").counters, setup_with("33.43", **options).counters
    return {s: (value(old[s]), value(new[s])) for s in old if value(old[s]) != value(new[s])}


US_ESCORTS = {"Dale", "Virginia", "South Carolina", "King", "Hull", "Peterson", "Caron", "Fife"}


@pytest.mark.rule("32.6a")
def test_dpews_gives_us_destroyers_cruisers_and_carriers_jamming_four():
    jamming = changed(lambda counter: counter.jamming, dpews=True)
    assert jamming.keys() == US_ESCORTS | {"Saratoga", "Nimitz"}
    assert {new for _, new in jamming.values()} == {4}


@pytest.mark.rule("32.6b")
@pytest.mark.parametrize(
    ("on", "american", "mode", "grade"),
    [
        (True, True, "normal", "approximate"),
        (False, True, "normal", "accurate"),
        (True, False, "normal", "accurate"),
        (True, True, "emcon", "precise"),
    ],
)
def test_dpews_adds_three_not_two_for_a_radiating_force_with_a_us_ship(on, american, mode, grade):
    fleet = [tf("Juno", ship("Paul", "FF", american=american), mode=mode)]
    t = table(
        [*fleet, tf(ship("Caron", american=True), at="44A")], tf("Drozd"), options=("dpews",) * on
    )
    t.answer("done", "TF 1", "active", dice=[1, 3])
    assert t.asking[0] == (US if on else SOVIET), "only with DPEWS could a 3 be False"
    t.answer("done")
    assert t.last(e.Found, US).grade == grade


@pytest.mark.rule("32.6c")
@pytest.mark.parametrize(
    ("number", "levels"),
    [
        ("33.43", {"nato": "high", SOVIET: "high"}),
        ("33.41", {US: "very_high", "cuban": "low"}),
        ("33.32", {SOVIET: "high", "italian": "average"}),
    ],
)
def test_dpews_raises_the_surveillance_of_a_side_with_us_ships(number, levels):
    assert setup_with(number, dpews=True).surveillance == levels


@pytest.mark.rule("32.6c")
@on_and_off
def test_the_raised_surveillance_modifies_the_search_die(on):
    t = staged("33.12", acting="Caron", options=("dpews",) * on)
    t.answer("active", dice=[1])
    assert t.last(e.Searched).surveillance == -1 - on


@pytest.mark.rule("32.7")
def test_rap_gives_the_guns_of_us_frigates_destroyers_and_cruisers_range_a_and_one_more():
    guns = changed(lambda counter: (counter.gun, counter.gun_range), rap=True)
    assert guns.keys() == US_ESCORTS | {"Aylwin", "Paul", "Talbot", "Bowen", "Voge"}
    assert [new for _, new in guns.values()] == [(old + 1, "A") for (old, _), _ in guns.values()]


@pytest.mark.rule("32.81")
@on_and_off
def test_us_harpoon_ships_and_submarines_but_no_patrol_craft_carry_four_tomahawks(on):
    ships = scenario("33.43", tomahawk=on).known("nato").fleet.ships
    armed = US_ESCORTS - {"Hull"} | {"Aylwin", "Paul", "Bowen", "Gato", "Ray", "Dallas"}
    assert {n: s.tomahawks for n, s in ships.items() if s.tomahawks} == dict.fromkeys(
        armed if on else (), 4
    )
    assert ships["Caron"].missiles == 8
    assert scenario("33.42", tomahawk=on).ship("Leon").tomahawks == 0


@pytest.mark.rule("32.81")
def test_tomahawks_share_the_launchers_and_run_out():
    t = table(tf(ship("Paul", ssm="A4", multiplier=2, american=True)), options=TOMAHAWKS)
    assert t.offered("missiles", "28B", 3) == [0, 1]
    t.answer("missiles", "28B", 3, 1)
    assert (t.ship("Paul").missiles, t.ship("Paul").tomahawks) == (5, 3)
    t.next_sequence()
    assert t.offered("missiles", "35A") == [1, 2, 3]


@pytest.mark.rule("32.81")
def test_no_ship_supplies_more_harpoons_than_leaves_room_for_the_tomahawks():
    spent = ship("Bowen", ssm="A4", american=True, tomahawks=0)
    t = table(tf(ship("Paul", ssm="A4", american=True), spent), options=TOMAHAWKS)
    t.answer("missiles", "28B", 4, 3)
    assert (t.about.ship, t.options) == ("Paul", [0, 1])
    t.answer(1)
    assert [(t.ship(n).missiles, t.ship(n).tomahawks) for n in ("Paul", "Bowen")] == [
        (3, 1),
        (1, 0),
    ]


@pytest.mark.rule("32.82")
@pytest.mark.parametrize(
    ("spotter", "reached"),
    [
        (tf(ship("Paul", american=True), at="53A"), {"52C"}),
        (tf(ship("Paul", american=True), at="45A"), {"52C"}),
        (tf(ship("Paul", american=True), at="43A"), set()),
        (tf("Juno", at="53A"), set()),
        (subron(sub("Gato", american=True), at="53A"), set()),
    ],
)
def test_a_tomahawk_flies_twelve_hexes_to_beside_a_us_task_force(spotter, reached):
    ray = subron(sub("Ray", ssm="A4", american=True))
    t = table([ray, spotter], options=TOMAHAWKS + GUIDANCE)
    assert set(t.offered("missiles")) & {"52C", "53A"} == reached


@pytest.mark.rule("32.82")
def test_tomahawks_with_no_one_to_spot_for_them_cannot_be_fired():
    t = table(subron(sub("Ray", ssm="A4", american=True, missiles=0)), options=TOMAHAWKS)
    assert "missiles" not in t.actions


@pytest.mark.rule("32.83")
def test_a_tomahawk_attacks_as_a_harpoon_does():
    t = table(tf(ship("Paul", ssm="A4", american=True)), tf("Drozd", at="35A"), options=TOMAHAWKS)
    t.answer("missiles", "35A", 3, "1", 3, dice=[1])
    assert len(t.options) == 2 * (1 + 4)
    t.answer("4.1", dice=[4, 4, 5, 2, 3])
    assert t.hits("Drozd") == (1, 1)


@pytest.mark.rule("32.91")
@on_and_off
def test_commanders_let_a_side_split_without_end(on):
    t = staged("33.11", phase="groups", options=("commanders",) * on)
    assert ("transfer" in t.offered("TF 1")) == on
    for boat in ("Misgav", "Haifa", "Miznach") * on:
        t.answer("TF 1", "transfer", boat, "new")
    t.answer("done", "done")
    assert [group.leader for group in t.groups("israeli").values()] == [1] + [-1] * 3 * on


@pytest.mark.rule("32.91")
@pytest.mark.parametrize(("die", "actions"), [(1, 0), (6, 5)])
def test_a_commander_has_one_action_fewer_than_the_die(die, actions):
    t = table(tf("Caron", leader=-1), actions=None, options=("commanders",))
    t.answer("TF 1", dice=[die])
    assert (t.left, bool(t.actions)) == (actions, actions > 0)


@pytest.mark.rule("32.91")
def test_a_commander_relieved_in_a_merger_is_no_spare_leader():
    t = table(
        [tf("Caron", leader=-1), tf("Deyo", leader=1)], phase="groups", options=("commanders",)
    )
    t.answer("TF 1", "merge", "TF 2", 1, "done", "done")
    assert (t.group("Caron").leader, t.known(US).fleet.spare_leaders) == (1, ())

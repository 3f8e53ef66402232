"""7.4: tactical coordination."""

import pytest

from searoom.games.third_fleet import events as e
from tests.games.third_fleet.kit import ALLIED, base, line, sky, table

ADAK = {"Adak": base("0505")}


def on_station(soviet, allied=None, spotters=("Orion",), kind="P-3", **details):
    """Spotters over Z1, as the Coordination Phase opens."""
    return table(
        dict.fromkeys(spotters, f"{kind} on Adak") | (allied or {}),
        soviet,
        duties=dict.fromkeys(spotters, ("coordination", "Z1")),
        phase="coordination",
        **{"bases": ADAK} | details,
    )


def targets(t):
    return [option[1] for option in t.options[1:]] if t.asking[1] == "coordinate" else []


def bonus(t):
    return dict(t.last(e.Struck).modifiers).get("coordination", 0)


def sail(t, ships, *path):
    t.activate(*ships)
    t.go(*path)
    t.answer("finish")


@pytest.mark.rule("7.4.assign")
@pytest.mark.parametrize("turn", [1, 2, 3])
def test_a_spotter_takes_one_boat_or_one_stack_in_its_zone_seen_or_not(turn):
    foe = dict.fromkeys("AB", "Koni at 1510") | dict.fromkeys("XY", "Kilo at 1510")
    t = on_station(foe | {"Far": "Koni at 2010"}, turn=turn)
    assert targets(t) == ["1510", "X", "Y"]
    t.answer(("Orion", "X"))
    assert t.log(e.Coordinated) == [e.Coordinated("Orion", "X", "1510")]
    assert t.markers("X") == [""]


@pytest.mark.rule("7.4.bonus")
def test_every_attack_on_the_marked_boat_has_two_added_and_none_on_its_neighbour():
    foe = dict.fromkeys("XY", "Kilo at 1510 local")
    t = on_station(foe, dict.fromkeys("ABC", "Sturgeon at 1511 local"))
    t.answer(("Orion", "X"), "submarine", dice=[0])
    found = []
    for hunter, prey in ("AX", "BX", "CY"):
        t.answer(hunter, ("asw", prey), dice=[0])
        found.append(bonus(t))
        t.answer("finish")
    assert found == [2, 2, 0]


@pytest.mark.rule("7.4.bonus")
@pytest.mark.parametrize(("target", "added"), [("1510", 2), ("Anadyr port", 0)])
def test_the_bonus_is_against_the_ships_and_never_their_base(target, added):
    t = on_station(
        {"Koni": "Koni at 1510 local"},
        {"A-6": "A-6 on Shemya"},
        bases=ADAK | {"Shemya": base("1511"), "Anadyr": base("1510", "SU", close=0)},
    )
    t.answer(("Orion", "1510"), dice=[0])
    t.answer("A-6")
    t.go("1510")
    t.answer(("bombs", target))
    assert bonus(t) == added


@pytest.mark.rule("7.4.one-each")
def test_a_target_takes_one_spotter_and_two_that_meet_add_no_more():
    foe = {"A": "Koni at 1510 strategic", "B": "Koni at 1511 strategic"}
    t = on_station(foe, {"Phila": "Los Angeles at 1512 local"}, ("One", "Two"))
    t.answer(("One", "1510"))
    assert targets(t) == ["1511"]
    t.answer(("Two", "1511"), dice=[1])
    sail(t, "A", "1511")
    t.answer("done", "submarine", "Phila")
    t.until("command", after=[("torpedo", "1511")])
    assert bonus(t) == 2


@pytest.mark.rule("7.4.follow", "7.4.int-cover")
def test_a_spotter_follows_its_target_out_of_its_zone_and_under_fighters():
    t = on_station(
        {"A": "Koni at 1910", "B": "Koni at 3030", "Flanker": "Su-27 on Anadyr"},
        bases=ADAK | {"Anadyr": base("2410", "SU")},
    )
    t.answer(("Orion", "1910"), "surface")
    sail(t, "A", "2010", "2110")
    assert t.board.squadrons["Orion"].target == "2110"


@pytest.mark.rule("7.4.follow")
@pytest.mark.parametrize(("follows", "place"), [(True, "1511"), (False, "1509")])
def test_the_spotters_owner_picks_which_part_of_a_stack_to_follow(follows, place):
    t = on_station(dict.fromkeys("AB", "Koni at 1510") | {"C": "Koni at 3030"})
    t.answer(("Orion", "1510"), dice=[1])
    sail(t, "A", "1511")
    assert t.asking == (ALLIED, "follow_stack")
    t.answer(follows)
    sail(t, "B", "1509")
    assert t.board.squadrons["Orion"].target == place


@pytest.mark.rule("7.4.follow")
def test_a_spotter_cannot_switch_to_ships_that_only_pause_in_its_hex():
    t = on_station({"A": "Koni at 1510", "B": "Koni at 1511"})
    t.answer(("Orion", "1511"), dice=[1])
    t.activate("A")
    t.go("1511")
    t.answer("pause")
    t.go("1512")
    t.answer("finish")
    assert t.asking == ("soviet", "activate")
    assert t.board.squadrons["Orion"].target == "1511"


@pytest.mark.rule("7.4.asw-needed")
def test_a_spotter_with_no_asw_cannot_take_a_submarine():
    foe = {"Koni": "Koni at 1510", "Albts": "Kilo at 1512"}
    assert targets(on_station(foe, kind="Tu-95D US")) == ["1510"]


@pytest.mark.rule("7.4.int-cover")
@pytest.mark.parametrize(
    ("fighter", "damage", "found"),
    [
        ("Su-27 on Anadyr", 0, ["1510"]),
        ("Su-27 on Anadyr cap", 0, ["1510"]),
        ("Su-27 on Anadyr", 1, ["1509", "Albts", "1510"]),
        ("Su-27B on Near", 0, ["1509", "Albts", "1510"]),
        ("Tu-26 on Anadyr", 0, ["1509", "Albts", "1510"]),
    ],
)
def test_fighters_at_an_undamaged_airfield_keep_spotters_four_hexes_off(fighter, damage, found):
    t = on_station(
        {"Near": "Tbilisi at 1509", "Albts": "Kilo at 1509", "Far": "Koni at 1510", "F": fighter},
        bases=ADAK | {"Anadyr": base("1505", "SU")},
        state={"damage": {"Anadyr airfield": damage}},
    )
    assert targets(t) == found


@pytest.mark.rule("7.4.one-turn")
def test_a_spotter_serves_for_one_turn_and_may_wait_for_a_later_one():
    t = on_station({"Koni": "Koni at 1510"}, spotters=("One", "Two"))
    t.answer(("One", "1510"))
    t.play_to(2)
    assert t.board.squadrons["One"].target == ""
    assert t.options == ["done", ("Two", "1510")]
    t.play_to(3)
    assert t.options == ["done", ("Two", "1510")]


@pytest.mark.rule("7.4.storm")
@pytest.mark.parametrize(("weather", "added"), [("squall", 2), ("storm", 0)])
def test_the_bonus_is_lost_while_the_target_is_in_a_storm(weather, added):
    t = on_station(
        {"Albts": "Kilo at 1910 local"},
        {"Phila": "Los Angeles at 2012 local"},
        state=sky(weather, "Z2"),
    )
    t.answer(("Orion", "Albts"), dice=[1])
    sail(t, ["Albts"], "2010")
    t.until("activate", ALLIED)
    t.answer("Phila")
    t.go(*line("2012", "2011"))
    t.answer(("asw", "Albts"))
    assert bonus(t) == added

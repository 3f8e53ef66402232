"""16.6 and 20.4: replenishment in port and at sea."""

import pytest

from searoom.games.third_fleet import events as e
from tests.games.third_fleet.fighting import LOGISTICS, activate, fight, scene, ships, used
from tests.games.third_fleet.kit import sky

PORT = "Adak port"
LOW = {"fuel": 2}
OILERS = {"options": ["oilers"]}
SQUALL, STORM = sky("squall", "Z1"), sky("storm", "Z1")
AT_SEA = {"Knox": "Knox at 1010 local", "Oiler": "OL at 1010 local"}


def supply(allied, spent, soviet=None, options=(), **details):
    soviet = soviet or {"Far": "Kirov at 3020"}
    options = (*LOGISTICS, *options)
    return scene(allied, soviet, phase="replenishment", used=spent, options=options, **details)


def offered(t):
    return t.options[1:] if t.asking[1] == "replenish" else []


def serve(t, *transfers):
    t.answer(*transfers)
    if offered(t):
        t.answer("done")


@pytest.mark.rule("16.6.port-limit")
def test_example_a_port_takes_four_units_and_one_supply_ship():
    allied = ships("Knox", 4, "at Adak docked")
    allied |= {"Grman": "OL at Adak docked", "Svnah": "CS at Adak docked"}
    spent = dict.fromkeys(allied, LOW) | {"Grman": {"fp": 3}, "Svnah": {"ap": 1}}
    t = supply(allied, spent)

    def waiting():
        return [name for _, name, giver in offered(t) if giver == PORT]

    t.answer(("fp", "Grman", PORT), ("refit", "Knox 1", PORT), ("refit", "Knox 2", PORT))
    assert waiting() == ["Knox 3", "Knox 4"]
    t.answer(("refit", "Knox 3", PORT))
    assert waiting() == []
    t.answer("done")
    assert [name for name in allied if used(t, name)] == ["Knox 4", "Svnah"]


@pytest.mark.rule("16.6.port-limit")
def test_a_carrier_takes_the_berth_of_a_supply_ship():
    allied = ships("Nimitz", 2, "at Adak docked") | {"Oiler": "OL at Adak docked"}
    t = supply(allied, {"Nimitz 1": {"bomb": 1}, "Nimitz 2": {"bomb": 1}, "Oiler": {"fp": 1}})
    t.answer(("refit", "Nimitz 1", PORT))
    assert offered(t) == [("bomb", "Nimitz 2", "Oiler")]


@pytest.mark.rule("16.6.port-legal")
@pytest.mark.parametrize(
    ("unit", "state", "legal"),
    [
        ("Knox NO at Adak docked", {}, True),
        ("Knox at Adak docked", SQUALL, True),
        ("Knox at Adak docked", {"damage": {"Adak airfield": 4}}, True),
        ("Knox at Adak", {}, False),
        ("Knox at Adak docked", STORM, False),
        ("Knox at Adak docked", {"damage": {PORT: 1}}, False),
        ("Knox at Adak docked", {"damage": {PORT: 4}}, False),
    ],
)
def test_a_port_must_be_whole_and_out_of_a_storm(unit, state, legal):
    t = supply({"Knox": unit}, {"Knox": LOW}, state=state)
    assert offered(t) == [("refit", "Knox", PORT)] * legal


@pytest.mark.rule("16.6.port-effect", "16.6.never", "10.2.limited-carrier")
@pytest.mark.parametrize(
    ("kind", "refilled", "gone"),
    [
        ("Ticonderoga", ("ssm", "second_ssm", "asw", "area", "fuel"), ("cruise", "nuclear_asw")),
        ("Improved LA", ("ssm", "torpedo"), ("cruise", "nuclear_ssm", "stand_off")),
        ("Nimitz", ("asw", "bomb", "air_ssm"), ("nuclear_asw", "shots")),
    ],
)
def test_a_port_refills_all_but_special_rounds(kind, refilled, gone):
    spent = {"Unit": dict.fromkeys(refilled + gone, 1)}
    t = supply({"Unit": f"{kind} at Adak docked"}, spent, options=["nuclear"])
    t.answer(("refit", "Unit", PORT))
    assert used(t, "Unit") == dict.fromkeys(gone, 1)


@pytest.mark.rule("16.6.port-effect")
@pytest.mark.parametrize(("row", "other"), [("ap", "fp"), ("fp", "ap")])
def test_a_supply_ship_loads_one_cargo(row, other):
    t = supply({"Svnah": "CS at Adak docked"}, {"Svnah": {"ap": 9, "fp": 9}})
    t.answer((row, "Svnah", PORT))
    assert (used(t, "Svnah"), offered(t)) == ({other: 9}, [])


@pytest.mark.rule("16.6.sea-ap", "16.6.sea-fp", "16.6.sea-limit")
def test_example_a_support_ship_spends_six_boxes_on_a_cruiser_and_a_carrier():
    allied = {"Amrca": "Kitty Hawk at 1010", "HueCy": "Ticonderoga at 1010", "Qrtms": "CS at 1010"}
    cruiser, carrier = {"fuel": 5, "asw": 2, "area": 6}, {"bomb": 5, "asw": 3, "air_ssm": 4}
    t = supply(allied, {"HueCy": cruiser, "Amrca": carrier})
    t.answer(("fuel", "HueCy", "Qrtms"), ("weapons", "HueCy", "Qrtms"))
    t.answer(*[("bomb", "Amrca", "Qrtms")] * 3, ("weapons", "Amrca", "Qrtms"))
    assert not offered(t)
    assert [used(t, name) for name in allied] == [{"bomb": 2}, {}, {"fp": 1, "ap": 5}]


@pytest.mark.rule("16.6.sea-ap", "16.6.sea-fp")
@pytest.mark.parametrize("row", ["ap", "fp"])
def test_supply_ships_pass_cargo_box_for_box(row):
    t = supply(ships("CS", 2, "at 1010"), {"CS 1": {row: 4}})
    serve(t, (row, "CS 1", "CS 2"))
    assert (used(t, "CS 1"), used(t, "CS 2")) == ({row: 3}, {row: 1})


@pytest.mark.rule("16.6.sea-limit")
def test_the_giver_is_any_friend_in_the_hex_with_that_cargo():
    allied = {"Knox": "Knox at 1010", "Dutch": "OL NL at 1010", "Empty": "OL at 1010"}
    allied |= {"Away": "CS at 1011", "Tanker": "FT at 1010"}
    t = supply(allied, {"Knox": LOW, "Empty": {"fp": 16}})
    assert [each for each in offered(t) if each[1] == "Knox"] == [("fuel", "Knox", "Dutch")]


@pytest.mark.rule("16.6.sea-ap")
def test_a_ship_that_carries_only_ammunition_gives_it():
    allied, cards = {"Knox": "Knox at 1010", "AM": "AM at 1010"}, {"AM": {"boxes": {"ap": 4}}}
    t = supply(allied, {"Knox": LOW | {"asw": 1}}, cards=cards)
    assert offered(t) == [("weapons", "Knox", "AM")]


@pytest.mark.rule("16.6.sea-bans", "16.6.never")
def test_starred_missiles_and_special_rounds_are_not_passed_at_sea():
    allied = {"Prctn": "Ticonderoga at 1010", "Tdale": "Perry at 1010", "Svnah": "CS at 1010"}
    kept = {"ssm": 1, "second_ssm": 1, "cruise": 1, "nuclear_asw": 1}
    t = supply(allied, {"Prctn": kept | {"asw": 1}, "Tdale": {"ssm": 2}}, options=["nuclear"])
    t.answer(("weapons", "Prctn", "Svnah"), ("weapons", "Tdale", "Svnah"))
    assert (used(t, "Prctn"), used(t, "Tdale"), offered(t)) == (kept, {}, [])


@pytest.mark.rule("16.6.sea-bans")
def test_nothing_is_passed_to_a_boat_or_in_bad_weather():
    allied = {"Boat": "Sturgeon at 1010", "Svnah": "CS at 1010"}
    assert not offered(supply(allied, {"Boat": {"ssm": 1, "torpedo": 1}}))
    assert not offered(supply(AT_SEA, {"Knox": LOW}, state=SQUALL))
    assert not offered(supply(AT_SEA, {"Knox": LOW}, state=STORM))


@pytest.mark.rule("16.6.idle")
def test_both_ships_and_their_groups_sit_out_one_action_phase():
    allied = ships("Knox", 2, "at 1010 group 1") | {"Oiler": "OL at 1010", "Free": "FC at 1010"}
    t = supply(allied | {"Moored": "FC at Adak docked"}, {"Knox 2": LOW})
    t.answer(("fuel", "Knox 2", "Oiler"))
    t.until("activate", "allied")
    assert t.options == ["done", "Free", "Moored", "regroup"]
    t.answer("done")
    t.until("activate", "allied")
    assert (t.board.turn, t.options[1:3]) == (2, ["Knox 1", "Oiler"])


@pytest.mark.rule("16.6.idle")
def test_a_replenishing_carrier_keeps_its_cap_up_but_launches_nothing():
    allied = {"Gwash": "Nimitz at Adak docked", "Tomcat": "F-14A on Gwash cap"}
    allied |= {"A-6": "A-6 on Gwash", "Orion": "P-3 on Adak"}
    t = supply(allied, {"Gwash": {"bomb": 1}})
    t.answer(("refit", "Gwash", PORT))
    t.until("choose_segment", "allied")
    t.answer("air")
    assert (t.options, t.board.squadrons["Tomcat"].duty) == (["done", "Orion"], "cap")


def defences(t, kind, target, attacker, to=""):
    t.until("activate", "soviet")
    activate(t, attacker, to=to)
    return {name: each.defence for name, each in fight(t, kind, target).targets.items()}


@pytest.mark.rule("16.6.vulnerable")
def test_ships_that_replenish_at_sea_have_one_less_defence_even_if_dry():
    allied = AT_SEA | {"Idle": "Knox at 1010 local"}
    t = supply(allied, {"Knox": {"fuel": 5, "asw": 1}}, {"Zimin": "Akula at 1011 local"})
    serve(t, ("weapons", "Knox", "Oiler"))
    assert defences(t, "torpedo", "1010", "Zimin") == {"Knox": 2, "Oiler": 3, "Idle": 3}


@pytest.mark.rule("16.6.vulnerable")
def test_a_ship_in_port_keeps_its_defence():
    t = supply({"Knox": "Knox at Adak docked local"}, {"Knox": LOW}, {"Jet": "Su-24 on Petro"})
    t.answer(("refit", "Knox", PORT))
    assert defences(t, "bombs", "1005", "Jet", "1005") == {"Knox": 3}


@pytest.mark.rule("20.4.oilers")
@pytest.mark.parametrize("kind", ["Nimitz", "Kitty Hawk", "Iowa"])
def test_capital_ships_may_give_five_boxes_of_fuel(kind):
    allied = ships("Knox", 6, "at 1010 local") | {"Big": f"{kind} at 1010 local"}
    spent = {f"Knox {n + 1}": LOW | {"asw": 1} for n in range(6)}
    assert not offered(supply(allied, spent))
    assert not offered(supply(allied, spent, state=SQUALL, **OILERS))
    t = supply(allied, spent, {"Zimin": "Akula at 1011 local"}, **OILERS)
    t.answer(*[("fuel", f"Knox {n + 1}", "Big") for n in range(5)])
    assert (len(t.log(e.Replenished)), used(t, "Big"), offered(t)) == (5, {"fp": 5}, [])
    assert defences(t, "torpedo", "1010", "Zimin")["Big"] == t.setup.vessels["Big"].defence - 1


@pytest.mark.rule("20.4.oilers")
def test_their_tanks_are_filled_in_port_or_box_by_box_at_sea():
    spent = {"Gwash": {"fp": 3, "bomb": 1}}
    t = supply({"Gwash": "Nimitz at Adak docked"}, spent, **OILERS)
    t.answer(("refit", "Gwash", PORT))
    assert used(t, "Gwash") == {}
    t = supply({"Gwash": "Nimitz at 1010", "Oiler": "OL at 1010"}, spent, **OILERS)
    serve(t, ("fp", "Gwash", "Oiler"))
    assert (used(t, "Gwash"), used(t, "Oiler")) == ({"fp": 2, "bomb": 1}, {"fp": 1})


@pytest.mark.rule("16.6.port-effect")
def test_a_supply_ship_that_is_loading_gives_nothing():
    allied = {"Oiler": "OL at Adak docked", "Knox": "Knox at Adak"}
    t = supply(allied, {"Oiler": {"fp": 1}, "Knox": LOW})
    assert ("fuel", "Knox", "Oiler") in offered(t)
    t.answer(("fp", "Oiler", PORT))
    assert not offered(t)

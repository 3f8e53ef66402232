import pytest

from searoom.engine import About
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.load import summaries
from searoom.games.third_fleet.data.scenario import Deliver
from searoom.games.third_fleet.staff import STAFF
from tests.games.third_fleet.kit import base, table
from tests.games.third_fleet.staff.play import only, phase, play, proposal

FAR_OFF = {"Udaloy": "Udaloy at 3525"}


def test_topics_name_real_questions_once_and_real_rules():
    kinds = [kind for topic in STAFF.topics for kind in topic.kinds]
    asked = {k.kind for k in About.__subclasses__() if ".third_fleet." in k.__module__}
    assert len(kinds) == len(set(kinds)) and asked.issuperset(kinds)
    assert {"activate", "choose_segment", "allocate", "group_ship"}.isdisjoint(kinds)
    assert all(topic.rule in summaries() for topic in STAFF.topics)


def missiles_at(allied, **details):
    t = table(allied, {"Slava": "Slava at 1011"}, segment="soviet surface", **details)
    t.answer("Slava", ("ssm", "1010"))
    return t


def test_the_two_prizes_go_in_different_halves_each_above_a_guard():
    t = missiles_at(
        {
            "Knox": "Knox at 1010 local",
            "Tanker": "FT at 1010 local",
            "Gwash": "Nimitz at 1010 local",
            "Wasp": "Wasp at 1010 local",
            "Fostr": "Spruance at 1010 local",
            "Prctn": "Ticonderoga at 1010 local",
        },
        victory=(Deliver("allied", ("AA",), ("1020",)),),
    )
    (order,) = [event.ships for event in only(play(t), e.Arranged)]
    assert ("Wasp" in order[:3]) != ("Gwash" in order[:3])
    assert {order[order.index(prize) + 1] for prize in ("Wasp", "Gwash")} == {"Prctn", "Fostr"}


@pytest.mark.parametrize(("laden", "aim"), [(("FT",), "Tanker"), (("SC",), "Knox")])
def test_torpedoes_go_for_the_ship_that_matters_to_victory(laden, aim):
    t = table(
        {"Knox": "Knox at 1010 local", "Tanker": "FT at 1010 local"},
        {"Boat": "Foxtrot at 1011"},
        segment="soviet submarine",
        victory=(Deliver("allied", laden, ("1020",)),),
    )
    t.answer("Boat", ("torpedo", "1010"))
    assert proposal(t) == aim


def test_a_heavy_attack_is_shared_between_weak_ships():
    t = table(
        {"A-6": "A-6 on Adak"},
        {"One": "Koni at 1012 local", "Two": "Koni at 1012 local"},
        bases={"Adak": base("1010")},
        segment="allied air",
    )
    assert set(only(play(t), e.Aimed)[0].points) == {"One", "Two"}


def test_a_ship_holds_its_sams_if_the_column_would_be_the_same():
    t = missiles_at(
        {"Prctn": "Ticonderoga at 1010 local", "Tdale": "Perry at 1010 local"},
        options=["logistics"],
        cards={"Tdale": {"area": (1, 1)}},
    )
    t.answer(("ssm", "normal"), "Prctn", dice=[2])
    assert (t.game.question.about.ship, proposal(t)) == ("Prctn", "fire")
    t.answer("fire")
    assert (t.game.question.about.ship, proposal(t)) == ("Tdale", "hold")


@pytest.mark.parametrize(("first", "salvo"), [(None, "normal"), ("allied", "nuclear")])
def test_nuclear_weapons_are_used_only_after_the_enemy_s(first, salvo):
    t = missiles_at(
        {"Prctn": "Ticonderoga at 1010 local"},
        options=["logistics", "nuclear"],
        turn=6,
        state={"first_nuclear": first},
    )
    assert ("ssm", "nuclear") in t.options and proposal(t) == ("ssm", salvo)


@pytest.mark.parametrize(("target", "salvo"), [("Nimitz", "intensive"), ("Knox", "normal")])
def test_a_capital_ship_rates_a_larger_salvo(target, salvo):
    t = table(
        {"Ship": f"{target} at 1010 local"},
        {"Oscar": "Oscar at 1013"},
        segment="soviet submarine",
        options=["logistics"],
    )
    t.answer("Oscar", ("ssm", "1010"))
    assert proposal(t) == ("ssm", salvo)


def raid_on_cap(*raiders):
    t = table(
        {"Gwash": "Nimitz at 1010", "Tomcat": "F-14A on Gwash cap"},
        {name: f"{kind} on Field" for name, kind in raiders},
        bases={"Field": base("1016", "SU")},
        segment="soviet air",
    )
    t.answer(*[name for name, _ in raiders])
    t.go("1015", "1014", "1013", "1012", "1011")
    t.answer("pause")
    return t


def test_a_carrier_s_cap_waits_until_its_odds_are_best():
    assert proposal(raid_on_cap(("Backfire", "Tu-26"))) == ("1010", 1)


def test_cap_lets_a_much_stronger_sweep_pass():
    t = raid_on_cap(*[(f"Flanker {n}", "Su-27") for n in range(4)])
    assert t.asking == ("allied", "engage") and proposal(t) == "pass"


def test_cap_takes_the_fighters_and_aew_and_leaves_the_strike_its_aircraft():
    wing = {"Tomcat": "F-14A", "Hornet": "F-18C", "Hawkeye": "E-2", "Prowler": "EA-6"}
    allied = {"Gwash": "Nimitz at 1010"} | {n: f"{kind} on Gwash" for n, kind in wing.items()}
    for enemy, flown in (
        ("Slava at 3525", {"Tomcat", "Hornet", "Hawkeye", "Prowler"}),
        ("Kresta at 1016 strategic", {"Tomcat", "Hawkeye"}),
    ):
        t = table(allied, {"Enemy": enemy}, phase="cap")
        assert set(only(phase(t), e.CapFlown)[0].units) == flown


def test_a_scout_marks_the_most_valuable_ships():
    t = table(
        {"Orion": "P-3 on Adak"},
        {"Koni": "Koni at 1212", "Kirov": "Kirov at 1515"},
        bases={"Adak": base("1010")},
        phase="scouting",
        duties={"Orion": ("reconnaissance", "Z1")},
    )
    assert [event.units for event in only(phase(t), e.Marked)] == [("Kirov",)]


@pytest.mark.parametrize(("flag", "marked"), [(" local", ["1012"]), ("", [])])
def test_coordination_waits_for_a_detected_target(flag, marked):
    t = table(
        {"Orion": "P-3 on Adak", "Prctn": "Ticonderoga at 1016"},
        {"Koni": f"Koni at 1012{flag}"},
        bases={"Adak": base("1005")},
        phase="coordination",
        duties={"Orion": ("coordination", "Z1")},
    )
    assert [event.target for event in only(phase(t), e.Coordinated)] == marked


def test_mines_go_on_the_enemy_s_objective():
    t = table(
        {"Orion": "P-3 on Adak"},
        {"Lander": "Landing ship SU at 1520"},
        bases={"Adak": base("1005")},
        terrain=dict.fromkeys(("1108", "1510", "1809"), "coastal"),
        phase="mining",
        duties={"Orion": ("mining", "Z1")},
        victory=(Deliver("soviet", ("AA",), ("1510",)),),
    )
    assert [event.hex for event in only(phase(t), e.MineLaid)] == ["1510"]


def test_missile_boats_and_damaged_boats_go_deep():
    boats = {"Delta": "Delta at 1010", "Hurt": "Akula at 1212 damaged", "Fit": "Akula at 1414"}
    t = table({"Knox": "Knox at 3525"}, boats, phase="diving", options=["deep_mode"])
    assert {event.boat for event in only(phase(t), e.DepthChanged)} == {"Delta", "Hurt"}


@pytest.mark.parametrize(
    ("burnt", "enemy", "refuels"), [(4, "3525", True), (2, "3525", False), (4, "1014", False)]
)
def test_a_ship_refuels_when_low_and_out_of_danger(burnt, enemy, refuels):
    t = table(
        {"Knox": "Knox at 1010", "Oiler": "OL at 1010"},
        {"Udaloy": f"Udaloy at {enemy}"},
        phase="replenishment",
        options=["logistics"],
        state={"used": {"Knox": {"fuel": burnt}}},
    )
    assert t.asking == ("allied", "replenish")
    assert proposal(t) == (("fuel", "Knox", "Oiler") if refuels else "done")


@pytest.mark.parametrize(("die", "victim"), [(0, "Cheap"), (1, "Hurt")])
def test_a_mine_s_owner_spares_his_cripple_and_the_enemy_sinks_it(die, victim):
    t = table(
        {"Big": "Ticonderoga at 1010", "Hurt": "Knox at 1010 damaged", "Cheap": "OL at 1010"},
        FAR_OFF,
        segment="allied surface",
        state={"mines": {"1010": 1}},
    )
    t.answer("Big", "Hurt", "Cheap")
    t.go("1011")
    t.answer("finish", dice=[0, die])
    assert proposal(t) == victim

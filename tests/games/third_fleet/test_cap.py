"""8.0: Combat Air Patrol."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.maps import OffMap
from tests.games.third_fleet.kit import ALLIED, base, line, sky, table

BASES = {"Adak": base("1010"), "Anadyr": base("1016", "SU")}
EAGLE = {"Eagle": "F-15C on Adak cap"}
INBOUND = line("1016", "1010")
WATCH = {"Cnole": "Knox at 3828"}


def raid(allied, raiders=None, bases=None, **details):
    """The first Soviet unit has taken off from Anadyr, six hexes south of Adak."""
    raiders = raiders or {"Backfire": "Tu-26 on Anadyr"}
    t = table(allied | WATCH, raiders, bases=BASES | (bases or {}), segment="soviet air", **details)
    t.activate(next(iter(raiders)))
    return t


def run_in(t, path=INBOUND, then="pause"):
    t.go(*path)
    t.answer(then)
    return t


def chances(t):
    return t.options[1:] if t.asking[1] == "engage" else []


def holds(allied, raiders=None, **details):
    """CAP whose every fight is at 1-1, where a 5 sends the raid home and a 3 the CAP."""
    raiders = raiders or {"Backfire": "Tu-26 on Anadyr"}
    even = {name: {"anti_air": (9, 9)} for name in raiders}
    return raid(allied, raiders, cards=even | details.pop("cards", {}), **details)


@pytest.mark.rule("8.1.eligible")
def test_only_int_aew_and_ew_fly_cap_and_they_cannot_then_be_activated():
    kinds = "F-15C", "E-3", "EF-111", "A-6", "B-52G", "P-3", "KC-135"
    t = table({kind: f"{kind} on Adak" for kind in kinds}, {}, bases=BASES, phase="cap")
    assert t.options == ["done", "F-15C", "E-3", "EF-111"]
    t.answer("F-15C", "E-3", "done")
    assert t.options == ["done", "EF-111", "A-6", "B-52G", "P-3"]


@pytest.mark.rule("8.1.order")
@pytest.mark.parametrize(("die", "order"), [(0, ["allied", "soviet"]), (7, ["soviet", "allied"])])
def test_a_die_says_who_declares_first(die, order):
    t = table({"A": "F-15C on Adak"}, {"S": "Su-27 on Anadyr"}, [die], bases=BASES, phase="cap")
    t.answer(t.options[1], dice=[])
    assert [t.last(e.CapFlown).seat, t.asking[0]] == order


@pytest.mark.rule("8.1.limit")
def test_each_base_puts_up_four_fighters_and_any_number_of_others():
    units = {"Gwash": "Nimitz at 1010"} | dict.fromkeys("ABCDE", "F-14A on Gwash")
    units |= dict.fromkeys("XY", "E-2 on Gwash") | {"Eagle": "F-15C on Adak"}
    t = table(units, {}, bases=BASES, phase="cap")
    t.answer(*"ABCD")
    assert t.options == ["done", "X", "Y", "Eagle"]


@pytest.mark.rule("8.1.merge-split")
def test_cap_in_one_hex_is_one_mission_and_each_carrier_takes_its_part_along():
    def fleet():
        units = {"Gwash": "Nimitz at 1010", "A": "F-14A on Gwash cap"}
        return units | {"Amrca": "Kitty Hawk at 1010", "B": "F-14A on Amrca cap"}

    t = run_in(raid(fleet()))
    t.answer(("1010", 1))
    assert (t.last(e.AirCombat).attackers, t.last(e.AirCombat).values[0]) == (("A", "B"), 18)

    t = table(fleet(), {"Backfire": "Tu-26 on Anadyr"}, bases=BASES, segment="allied surface")
    t.activate("Gwash")
    t.go("1009")
    t.answer("finish")
    t.until("activate", "soviet")
    t.answer("Backfire")
    run_in(t, INBOUND[:3])
    assert chances(t) == [("1009", 4), ("1010", 4), ("1010", 3)]


@pytest.mark.rule("8.1.needs-int")
def test_a_mission_with_no_fighter_never_attacks():
    t = run_in(raid({"Hawk": "E-3 on Adak cap", "Raven": "EF-111 on Adak cap"}))
    assert t.asking == ("soviet", "command")


@pytest.mark.rule("8.2.range", "8.2.airfield-value")
@pytest.mark.parametrize(("far", "place"), [(4, "1014"), (3, "1013"), (2, "1012"), (1, "1011")])
def test_an_airfields_cap_picks_its_range_and_has_its_full_value_at_each(far, place):
    t = run_in(raid(EAGLE))
    assert chances(t) == [("1010", 4), ("1010", 3), ("1010", 2), ("1010", 1)]
    t.answer(("1010", far))
    assert [(fight.place, fight.values) for fight in t.log(e.AirCombat)] == [(place, (9, 2))]


@pytest.mark.rule("8.2.range")
def test_cap_that_let_a_raid_in_may_catch_it_on_the_way_out_but_not_overhead():
    t = run_in(raid(EAGLE))
    t.answer("pass", ("bombs", "Adak port"), dice=[0, 0])
    assert not t.log(e.AirCombat)
    run_in(t, ["1011"])
    assert chances(t) == [("1010", 1)]


@pytest.mark.rule("8.2.take-off")
def test_a_stack_can_be_caught_in_the_hex_where_it_takes_off():
    t = run_in(raid(EAGLE, bases={"Anadyr": base("1014", "SU")}), ["1015"])
    t.answer(("1010", 4), dice=[1, ...])
    assert t.last(e.AirCombat).place == "1014"
    assert not t.log(e.Flew)


TWO_FIELDS = {"Nome": base("1009")}
TWO_MISSIONS = EAGLE | {"Other": "F-15C on Nome cap"}


@pytest.mark.rule("8.2.once")
def test_a_mission_attacks_a_stack_once():
    t = run_in(raid({"Eagle": "F-15C on Adak cap"}, {"Flanker": "Su-27 on Anadyr"}))
    t.answer(("1010", 4), dice=[3])
    run_in(t, line("1010", "1016"))
    assert len(t.log(e.AirCombat)) == 1
    assert t.asking == ("soviet", "command")


@pytest.mark.rule("8.2.once", "8.5.stealth")
def test_cap_that_misses_a_stealth_fighter_gets_no_second_chance():
    t = table(
        {"Nighthawk": "F-117 on Adak"},
        {"Flanker": "Su-27 on Anadyr cap"},
        bases=BASES,
        segment="allied air",
    )
    t.answer("Nighthawk", True)
    run_in(t, line("1010", "1016"))
    t.answer(("1016", 4), dice=[6])
    assert t.last(e.AirCombat).column == "Stealth"
    assert t.board.squadrons["Flanker"].duty == "cap"
    assert (t.asking, t.about.force.hex) == ((ALLIED, "command"), "1016")


@pytest.mark.rule("8.5.stealth")
@pytest.mark.parametrize("answers", [("Nighthawk", "done", False), ("Nighthawk", "Raven")])
def test_an_f_117_in_company_or_by_choice_is_not_stealthy(answers):
    t = table(
        {"Nighthawk": "F-117 on Adak", "Raven": "EF-111 on Adak"},
        {"Flanker": "Su-27 on Anadyr cap"},
        bases=BASES,
        segment="allied air",
    )
    t.answer(*answers)
    run_in(t, line("1010", "1016"))
    t.answer(("1016", 4))
    assert t.last(e.AirCombat).column == "4-1"


@pytest.mark.rule("8.2.once", "8.2.combine")
def test_missions_that_attack_apart_must_do_so_in_different_hexes():
    t = run_in(holds(TWO_MISSIONS, bases=TWO_FIELDS), INBOUND[:3])
    t.answer(("1010", 3), False, dice=[3])
    assert t.asking == ("soviet", "command")
    run_in(t, ["1014", "1013", "1012"])
    assert chances(t) == [("1009", 3)]


@pytest.mark.rule("8.2.combine")
def test_missions_in_range_may_attack_as_one():
    t = run_in(holds(TWO_MISSIONS, bases=TWO_FIELDS))
    t.answer(("1010", 3), True, dice=[3])
    assert t.last(e.AirCombat).values == (18, 9)
    assert [t.board.squadrons[name].attacks for name in TWO_MISSIONS] == [1, 1]


@pytest.mark.rule("8.2.before-attack", "8.4.strike-returns")
@pytest.mark.parametrize(
    ("die", "then"), [(3, [e.AirCombat, e.AttackBegan]), (5, [e.AirCombat, e.Landed])]
)
def test_cap_fights_before_the_stack_fires_and_a_stack_sent_home_never_does(die, then):
    t = holds(EAGLE | {"Tdale": "Perry at 1010 local"})
    t.go("1015", "1014")
    t.answer(("ssm", "1010"))
    t.until("engage")
    t.answer(("1010", 4), dice=[die, ...])
    assert [type(event) for event in t.log(e.AirCombat, e.AttackBegan, e.Landed)] == then


@pytest.mark.rule("8.2.not-cap")
def test_cap_never_attacks_cap():
    t = table(
        {"Gwash": "Nimitz at 1010", "Tomcat": "F-14A on Gwash cap"},
        {"Flanker": "Su-27 on Anadyr cap"},
        bases=BASES,
        segment="allied surface",
    )
    t.answer("Gwash")
    t.go(*line("1010", "1014"))
    t.answer("finish")
    assert (t.game.turn, t.log(e.AirCombat)) == (2, [])


@pytest.mark.rule("8.2.off-map")
def test_cap_off_the_map_does_not_reach_it():
    off_map = {"Lajes": OffMap("US", "Z1", "1010", 1)}
    t = run_in(raid(EAGLE | {"Far": "F-15C on Lajes cap"}, off_map=off_map))
    t.answer(("1010", 1))
    assert t.last(e.AirCombat).attackers == ("Eagle",)
    assert chances(run_in(raid({"Far": "F-15C on Lajes cap"}, off_map=off_map))) == []


@pytest.mark.rule("8.2.attack-count")
def test_each_earlier_attack_costs_one_up_to_two_until_the_turn_ends():
    t = holds(EAGLE, dict.fromkeys("ABCD", "Tu-26 on Anadyr"))
    for number, name in enumerate("ABCD"):
        if number:
            t.activate(name)
        run_in(t)
        t.answer(("1010", 4), dice=[5 + min(number, 2), ...])
    penalties = [dict(fight.modifiers).get("earlier", 0) for fight in t.log(e.AirCombat)]
    assert penalties == [0, -1, -2, -2]
    t.play_to(2)
    assert t.board.squadrons["Eagle"].attacks == 0


def carrier_values(wing, anti_air=19, flag="US"):
    found = []
    for far in (4, 3, 2, 1):
        units = {"Gwash": f"Nimitz {flag} at 1010", "Tomcat": "F-14A on Gwash cap"} | wing
        t = run_in(raid(units, cards={"Tomcat": {"anti_air": (anti_air, 1)}}))
        t.answer(("1010", far))
        found.append(t.last(e.AirCombat).values[0])
    return found


@pytest.mark.rule("8.2.carrier-value")
def test_a_carriers_cap_weakens_with_range_as_in_the_books_example():
    assert carrier_values({}) == [2, 4, 9, 19]
    assert carrier_values({"Hawk": "E-2 on Gwash cap"}) == [4, 9, 19, 19]
    assert carrier_values({"Hawk": "E-2 on Gwash"}) == [2, 4, 9, 19]
    assert carrier_values({"King": "AEW helicopter on Gwash cap"}, flag="UK") == [2, 4, 19, 19]
    assert carrier_values({}, 3) == [1, 1, 1, 3]


@pytest.mark.rule("8.2.airfield-value")
def test_a_carriers_cap_that_joins_an_airfields_has_its_full_value():
    assert carrier_values(EAGLE) == [28] * 4


@pytest.mark.rule("8.3.ssm-help")
@pytest.mark.parametrize(("beaten", "help_given"), [(False, [1, 2]), (True, [None, None])])
def test_cap_helps_against_missiles_until_it_is_sent_home(beaten, help_given):
    t = holds(
        {"Gwash": "Nimitz at 1010 local", "Tomcat": "F-14A on Gwash cap"}
        | {"Hawk": "E-2 on Gwash cap"}
    )
    run_in(t, INBOUND[:4])
    t.answer(("1010", 2) if beaten else "pass", dice=[3] * beaten)
    t.answer(("ssm", "1010"), dice=[2, 9, 0])
    modifiers = dict(t.last(e.Defended).modifiers)
    assert [modifiers.get("fighters"), modifiers.get("aew")] == help_given
    assert t.board.squadrons["Tomcat"].attacks == beaten


@pytest.mark.rule("8.4.strike-returns")
@pytest.mark.parametrize(
    ("move", "refuge", "landed"),
    [(12, "1003", ["Anadyr airfield"]), (11, "1005", ["Klyuchi airfield"])],
)
def test_a_stack_sent_home_past_half_its_movement_lands_where_it_can(move, refuge, landed):
    t = holds(
        {"Eagle": "F-15C on Adak cap"},
        bases={"Adak": base("1009"), "Klyuchi": base(refuge, "SU")},
        cards={"Backfire": {"move": move, "anti_air": (9, 9)}},
    )
    run_in(t)
    t.answer(("1009", 1), dice=[5, ...])
    assert [event.base for event in t.log(e.Landed)] == landed


@pytest.mark.rule("8.4.strike-returns")
def test_a_stack_caught_on_its_way_home_still_has_the_fuel_to_land():
    t = holds(EAGLE, cards={"Backfire": {"move": 12, "anti_air": (9, 9)}})
    run_in(t, [*INBOUND, "1011", "1012"])
    t.answer("pass")
    run_in(t, ["1013"])
    t.answer(("1010", 3), dice=[5, ...])
    assert t.last(e.Landed) == e.Landed(("Backfire",), "Anadyr airfield")


@pytest.mark.rule("8.4.cap-returns")
def test_cap_that_is_sent_home_is_out_until_the_next_turn():
    t = holds(EAGLE, dict.fromkeys("AB", "Tu-26 on Anadyr"))
    run_in(t, INBOUND[:2])
    t.answer(("1010", 4), dice=[4])
    t.activate("B")
    assert chances(run_in(t)) == []
    t.go(*line("1010", "1016"))
    t.answer(("land", "Anadyr airfield"))
    t.play_to(2)
    assert (t.asking, t.options) == ((ALLIED, "assign_cap"), ["done", "Eagle"])


@pytest.mark.rule("8.4.landing")
@pytest.mark.parametrize(("level", "lost"), [(2, []), (4, ["Eagle"])])
def test_cap_fights_on_over_a_ruined_airfield_but_cannot_land_on_a_destroyed_one(level, lost):
    t = run_in(holds(EAGLE, state={"damage": {"Adak airfield": level}}))
    t.answer(("1010", 4), dice=[5, ...])
    t.play_to(2)
    assert list(t.board.lost) == lost
    assert not any(unit.duty for unit in t.board.squadrons.values())


@pytest.mark.rule("15.2.storm-air")
def test_cap_does_not_engage_in_a_storm():
    bases = {"Adak": base("1810"), "Anadyr": base("2310", "SU")}
    t = run_in(raid(EAGLE, bases=bases), ["2210", "2110", "2010", "1910"])
    assert len(chances(t)) == 4
    bases = {"Adak": base("1810"), "Anadyr": base("3010", "SU")}
    t = raid(EAGLE, bases=bases, state=sky("storm", "Z2"))
    run_in(t, [f"{column}10" for column in range(29, 18, -1)])
    assert chances(t) == [("1810", 1)]


@pytest.mark.rule("15.2.storm-air")
@pytest.mark.parametrize(("weather", "works"), [("squall", True), ("storm", False)])
def test_cap_is_idle_while_its_carrier_is_in_a_storm(weather, works):
    units = {"Gwash": "Nimitz at 1910", "Tomcat": "F-14A on Gwash cap"}
    t = raid(units, bases={"Anadyr": base("2410", "SU")}, state=sky(weather, "Z1"))
    assert bool(chances(run_in(t, ["2310"]))) == works


@pytest.mark.rule("17.0.failure-cap")
@pytest.mark.parametrize(("zones", "supports"), [(("Z3",), True), (("Z1",), False)])
def test_cap_in_a_command_failure_gives_no_support(zones, supports):
    t = raid(
        EAGLE,
        {"Backfire": "Tu-26 on Anadyr", "Flanker": "Su-27 on Klyuchi cap"},
        {"Adak": base("1810"), "Anadyr": base("2310", "SU"), "Klyuchi": base("1912", "SU")},
        state={"failures": {"soviet": zones}},
    )
    run_in(t, ["2210"])
    t.answer(("1810", 4))
    assert (t.asking[1] == "support_strike") == supports

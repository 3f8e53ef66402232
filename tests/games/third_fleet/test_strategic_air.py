"""7.0 to 7.6: strategic missions, from their allocation to the landing at night."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.maps import OffMap
from tests.games.third_fleet.kit import ALLIED, base, line, sky, table

BASES = {"Adak": base("0505"), "Anadyr": base("2505", "SU")}
WATCH = {"Cnole": "Knox at 3828"}
"""A ship far from everything, whose segment stops the game in each turn."""


def morning(allied, soviet=None, **details):
    return table(allied, soviet or {}, **{"bases": BASES, "phase": "allocation"} | details)


def offered(t, seat=ALLIED):
    question = t.game.questions.get(seat)
    return list(question.options[1:]) if question and question.kind == "allocate" else []


def plans(make, unit, seat=ALLIED):
    """Every mission and zone that the game lets a unit take."""
    found, drafts = set(), [(unit,)] * (unit in offered(make(), seat))
    while drafts:
        t, draft = make(), drafts.pop()
        t.answer(*draft, seat=seat)
        question = t.game.questions[seat]
        if question.kind == "allocate":
            found.add(question.about.missions[unit])
        else:
            drafts += [(*draft, option) for option in question.options]
    return found


def zones(make, unit, seat=ALLIED):
    return sorted({zone for _, zone in plans(make, unit, seat)})


def duties(t):
    return {name: unit.duty for name, unit in t.board.squadrons.items()}


@pytest.mark.rule("7.0.committed")
def test_a_unit_on_a_mission_flies_nothing_else_that_day():
    t = morning({"Eagle": "F-15C on Adak", "Spare": "F-15C on Adak"})
    t.answer("Eagle", "interception", "Z0", "done")
    asked = []
    while t.game.turn < 4:
        asked.append(t.options)
        t.answer("done")
    assert asked == [["done", "Spare"]] * 6
    assert offered(t) == ["Eagle", "Spare"]


@pytest.mark.rule("7.1.eligibility", "7.5.mining")
@pytest.mark.parametrize(
    ("kind", "missions"),
    [
        ("F-15C", "interception reconnaissance"),
        ("EF-111", "interception"),
        ("A-6", "reconnaissance"),
        ("E-3", "reconnaissance"),
        ("B-52G", "mining reconnaissance"),
        ("P-3", "coordination mining reconnaissance"),
        ("Tu-95D US", "coordination reconnaissance"),
        ("KC-135", ""),
        ("RH-53", ""),
    ],
)
def test_each_type_has_its_own_missions(kind, missions):
    found = plans(lambda: morning({"U": f"{kind} on Adak"} | WATCH, cards={"U": {"move": 30}}), "U")
    assert sorted({mission for mission, _ in found}) == missions.split()


@pytest.mark.rule("7.1.secret")
def test_missions_are_hidden_until_both_sides_have_sealed_theirs():
    games = [morning({"Hawk": "E-3 on Adak"}, {"May": "Il-38 on Anadyr"}) for _ in range(2)]
    games[0].answer("Hawk", "Z1", "done", seat=ALLIED)
    games[1].answer("done", seat=ALLIED)
    assert games[0].seen("soviet") == games[1].seen("soviet")
    games[0].answer("done", seat="soviet")
    assert games[0].log(e.Allocated, seat="soviet")[0].missions == {
        "Hawk": ("reconnaissance", "Z1")
    }


@pytest.mark.rule("7.1.damaged")
def test_a_damaged_unit_flies_a_mission_at_its_damaged_values():
    t = morning({"Orion": "P-3 on Adak damaged"}, {"Zimin": "Akula at 0520"})
    t.answer("Orion", "reconnaissance", "Z0", "done", "Zimin")
    assert t.last(e.Searched).modifiers == ()


@pytest.mark.rule("7.1.range")
@pytest.mark.parametrize(
    ("move", "reach"),
    [(10, 0), (11, 1), (25, 1), (26, 2), (50, 2), (51, 3), (70, 3), (71, 4), (130, 4)],
)
def test_movement_sets_the_range_in_zones(move, reach):
    def make():
        return morning({"Hawk": "E-3 on Adak"} | WATCH, cards={"Hawk": {"move": move}})

    assert zones(make, "Hawk") == ["Z0", "Z1", "Z2", "Z3"][:reach]


@pytest.mark.rule("7.1.range", "7.1.eligibility")
def test_the_books_example_at_key_west():
    def make():
        return morning({"Hornet": "F-18C on Key West", "Orion": "P-3 on Key West"}, map="caribbean")

    assert plans(make, "Hornet") == {("interception", "FL"), ("reconnaissance", "FL")}
    assert zones(make, "Orion") == ["AT", "BH", "FL", "PC", "PR", "VE", "WC", "WI"]


@pytest.mark.rule("7.1.off-map")
@pytest.mark.parametrize(("distance", "reach"), [(15, ["Z0", "Z1"]), (16, ["Z0"])])
def test_an_airfield_off_the_map_is_one_or_two_zones_further_away(distance, reach):
    off_map = {"Lajes": OffMap("US", "Z0", "0101", distance)}
    assert zones(lambda: morning({"Hawk": "E-3 on Lajes"}, off_map=off_map), "Hawk") == reach


@pytest.mark.rule("7.1.suppressed")
@pytest.mark.parametrize(
    ("foe", "guard", "damage", "flies"),
    [
        ("0509", None, 0, False),
        ("0510", None, 0, True),
        ("0509", None, 1, True),
        ("0509", "0501", 0, True),
        ("0509", "1005", 0, False),
    ],
)
def test_enemy_fighters_pin_down_a_base_that_has_none_near(foe, guard, damage, flies):
    bases = {"Adak": base("0505"), "Anadyr": base(foe, "SU"), "Nome": base(guard or "3030")}
    t = morning(
        {"Orion": "P-3 on Adak", "Eagle": "F-15C on Nome"},
        {"Flanker": "Su-27 on Anadyr"},
        bases=bases,
        state={"damage": {"Anadyr airfield": damage}},
    )
    assert ("Orion" in offered(t)) == flies


@pytest.mark.rule("7.1.suppressed")
@pytest.mark.parametrize(("flag", "flies"), [("", False), (" damaged", True)])
def test_an_undamaged_carrier_pins_down_a_carrier_but_only_its_missions(flag, flies):
    t = morning(
        {"Gwash": "Nimitz at 1010", "Viking": "S-3 on Gwash"},
        {"Kiev": f"Kiev at 1014{flag}", "Yak": "Yak-38 on Kiev"},
    )
    assert ("Viking" in offered(t)) == flies
    while t.asking != (ALLIED, "activate") or t.about.arm != "air":
        t.answer(t.options[0])
    assert t.options == ["done", "Viking"]


@pytest.mark.rule("7.1.channel")
def test_soviet_aircraft_from_the_baltic_neither_enter_nor_cross_the_channel():
    def make():
        allied, soviet = {"Buff": "B-52G on Karlskrona"}, {"Bear": "Tu-95D on Baltiysk"}
        return morning(allied, soviet, map="north-atlantic")

    assert zones(make, "Bear", "soviet") == ["BA", "BI", "NO", "NS", "WP"]
    assert {"EC", "BB"} < set(zones(make, "Buff"))


def by_dice(second_die):
    scouts = dict.fromkeys("ABC", "E-3 on Adak")
    t = morning(scouts, {"May": "Il-38 on Anadyr"}, options=["solitaire"], dice=[1])
    assert list(t.game.questions) == ["soviet"]
    t.answer("done", dice=[second_die, ...])
    return t


@pytest.mark.rule("7.1.solitaire")
def test_the_solitaire_dice_limit_the_second_side():
    t = by_dice(4)
    t.answer("A", "Z2", "B", "Z1")
    assert t.options == ["done"]
    t = by_dice(3)
    t.answer("A", "done")
    assert t.last(e.Allocated).missions == {"A": ("reconnaissance", "Z0")}
    assert by_dice(1).last(e.Allocated).missions == {}


def contested(allied, soviet, dice):
    """Each unit is given as its type and its mission, all in one zone."""
    sides = [
        {name: f"{kind} on {home}" for name, (kind, _) in units.items()}
        for units, home in ((allied, "Adak"), (soviet, "Anadyr"))
    ]
    missions = {name: (duty, "Z1") for name, (_, duty) in (allied | soviet).items()}
    return table(
        sides[0] | WATCH, sides[1], dice, bases=BASES, duties=missions, phase="interception"
    )


TOMCATS = dict.fromkeys("AB", ("F-14A", "interception"))
PREY = {"Badger": ("Tu-16D", "reconnaissance"), "May": ("Il-38", "mining")}


@pytest.mark.rule("7.2.interception", "7.2.bounce", "7.2.interceptors-home", "7.6.returned")
def test_the_books_example_of_an_interception_and_a_bounce():
    t = contested(TOMCATS, {"Fencer": ("Su-24", "interception")} | PREY, [3, 7, 7])
    fight, bounce = t.log(e.AirCombat)
    assert (fight.seat, fight.defenders, fight.values) == ("soviet", ("A", "B"), (4, 18))
    assert (bounce.defenders, bounce.steps) == (("Badger", "May"), (0, 2))
    assert t.asking == (ALLIED, "air_victim")
    t.answer("Badger", "Badger")
    assert duties(t) == dict.fromkeys(("A", "B", "Fencer", "May"), "returned")
    assert not t.log(e.MineLaid)


@pytest.mark.rule("7.2.interception")
def test_interceptors_in_different_zones_do_not_meet():
    t = table(
        {"Eagle": "F-15C on Adak"} | WATCH,
        {"Flanker": "Su-27 on Anadyr"},
        bases=BASES,
        duties={"Eagle": ("interception", "Z1"), "Flanker": ("interception", "Z2")},
        phase="interception",
    )
    assert not t.log(e.AirCombat)


@pytest.mark.rule("7.2.zero-anti-air")
@pytest.mark.parametrize(("die", "column"), [(0, "4-1"), (1, "1-5")])
def test_an_unarmed_interceptor_fights_on_an_end_column(die, column):
    t = contested(TOMCATS, {"Jammer": ("Tu-16E", "interception")}, [die, ...])
    assert t.last(e.AirCombat).column == column


@pytest.mark.rule("7.2.zero-anti-air", "7.2.bounce")
def test_two_unarmed_sides_neither_fight_nor_bounce():
    t = contested(
        {"Raven": ("EF-111", "interception")}, {"J": ("Tu-16E", "interception")} | PREY, None
    )
    assert not t.log(e.AirCombat)


@pytest.mark.rule("7.2.bounce", "7.2.interceptors-home")
def test_unopposed_interceptors_bounce_once_and_a_miss_leaves_the_missions_flying():
    t = contested(TOMCATS, {"May": ("Il-38", "coordination")}, [0, ...])
    assert [fight.fight for fight in t.log(e.AirCombat)] == ["bounce"]
    assert duties(t) == {"A": "returned", "B": "returned", "May": "coordination"}


@pytest.mark.rule("7.6.returned", "7.2.bounce")
def test_interceptors_that_are_sent_home_do_not_bounce():
    t = contested(TOMCATS, {"Flanker": ("Su-27", "interception")} | PREY, [0, 1, ...])
    assert [fight.returns for fight in t.log(e.AirCombat)] == [(True, False)]


@pytest.mark.rule("7.6.returned")
def test_a_bounced_scout_finds_nothing():
    t = table(
        {"Eagle": "F-15C on Adak", "Cnole": "Knox at 1520"},
        {"Badger": "Tu-16D on Anadyr"},
        [2, ...],
        bases=BASES,
        duties={"Eagle": ("interception", "Z1"), "Badger": ("reconnaissance", "Z1")},
        phase="interception",
    )
    assert (t.board.phase, t.markers("Cnole")) == ("action", [""])


@pytest.mark.rule("7.3.recon-spent")
def test_scouts_are_spent_whether_or_not_they_looked():
    t = table(
        dict.fromkeys("AB", "P-3 on Adak"),
        {"Koni": "Koni at 1520", "Osa": "Osa at 1525"},
        bases=BASES,
        duties=dict.fromkeys("AB", ("reconnaissance", "Z1")),
        phase="scouting",
    )
    t.answer("1520", "A", "done")
    assert duties(t) == {"A": "returned", "B": "returned"}


@pytest.mark.rule("7.5.mining")
def test_a_minelayer_lays_one_marker_and_is_spent():
    t = table(
        {"Orion": "P-3 on Adak"} | WATCH,
        {},
        bases=BASES,
        terrain={"1010": "coastal"},
        duties={"Orion": ("mining", "Z1")},
        phase="mining",
    )
    t.answer("Orion", "1010")
    assert (t.board.mines, duties(t), t.board.phase) == (
        {"1010": 1},
        {"Orion": "returned"},
        "action",
    )


def nightfall(allied, **details):
    details = {"bases": BASES, "duties": {"U": ("returned", "Z1")}} | details
    return table(allied | WATCH, {}, phase="night", turn=3, **details)


@pytest.mark.rule("7.6.termination")
@pytest.mark.parametrize("duty", ["returned", "coordination"])
def test_at_night_a_unit_is_back_where_it_came_from(duty):
    t = nightfall({"U": "P-3 on Adak"}, duties={"U": (duty, "Z1")})
    assert (t.game.turn, offered(t)) == (4, ["U"])
    assert t.board.squadrons["U"].base == "Adak airfield"


@pytest.mark.rule("7.6.termination")
def test_a_carrier_recovers_its_missions_wherever_it_has_gone():
    t = table(
        {"Gwash": "Nimitz at 1910", "U": "E-2 on Gwash"},
        {},
        duties={"U": ("returned", "Z0")},
        segment="allied surface",
        turn=3,
    )
    t.answer("Gwash")
    t.go("2010")
    t.answer("finish", "U")
    assert sorted(t.options) == ["Z1", "Z2", "Z3"]


@pytest.mark.rule("7.6.divert")
def test_a_unit_may_come_down_elsewhere_in_its_home_zone_and_is_then_delayed():
    bases = BASES | {"Nome": base("0520"), "Shemya": base("1005"), "Full": base("0525")}
    t = nightfall({"U": "A-6 on Adak"} | dict.fromkeys("ABCD", "A-6 on Full"), bases=bases)
    assert t.options == ["Adak airfield", "Nome airfield"]
    t.answer("Nome airfield")
    assert t.last(e.Landed) == e.Landed(("U",), "Nome airfield", 12)
    assert "U" not in offered(t)


@pytest.mark.rule("7.6.divert", "7.6.no-home")
@pytest.mark.parametrize(("nation", "survives"), [("US", True), ("NO", False)])
def test_a_unit_whose_airfield_is_destroyed_must_divert_or_is_lost(nation, survives):
    t = nightfall(
        {"U": f"P-3 {nation} on Adak"},
        bases={"Adak": base("0505", nation), "Nome": base("0520")},
        state={"damage": {"Adak airfield": 4}},
    )
    assert ("U" in t.board.lost, bool(t.log(e.Landed))) == (not survives, survives)


@pytest.mark.rule("7.6.no-home", "13.0.sunk-carrier")
def test_a_mission_outlives_its_carrier_until_the_night():
    t = table(
        {"Ship": "Light carrier at 0510 damaged", "U": "Tracker on Ship"} | WATCH,
        {},
        bases=BASES,
        duties={"U": ("returned", "Z0")},
        state={"mines": {"0510": 1}},
        segment="allied surface",
    )
    t.answer("Ship")
    t.go(*line("0510", "0511"))
    t.answer("finish", dice=[0])
    t.play_to(3)
    assert list(t.board.lost) == ["Ship"]
    t.play_to(4)
    assert list(t.board.lost) == ["Ship", "U"]


@pytest.mark.rule("15.2.storm-air")
def test_no_mission_starts_in_a_storm_or_goes_into_one_but_it_may_cross_it():
    def make():
        units = {"Hawk": "E-3 on Adak", "Stuck": "E-3 on Shemya"}
        return morning(units, bases=BASES | {"Shemya": base("1005")}, state=sky("storm", "Z1"))

    assert offered(make()) == ["Hawk"]
    assert zones(make, "Hawk") == ["Z0", "Z2"]


@pytest.mark.rule("17.0.failure")
def test_no_mission_starts_in_a_command_failure_or_goes_into_one():
    def make():
        return morning(
            {"Hawk": "E-3 on Adak", "Stuck": "E-3 on Shemya"},
            {"Mainstay": "A-50 on Anadyr"},
            bases=BASES | {"Shemya": base("1005")},
            state={"failures": {ALLIED: ("Z1",)}},
        )

    assert offered(make()) == ["Hawk"]
    assert zones(make, "Hawk") == ["Z0", "Z2"]
    assert "Z1" in zones(make, "Mainstay", "soviet")


@pytest.mark.rule("15.2.storm-air")
def test_a_storm_does_not_reach_an_airfield_off_the_map():
    def make():
        off_map = {"Lajes": OffMap("US", "Z0", "0101", 2)}
        return morning({"Hawk": "E-3 on Lajes"}, off_map=off_map, state=sky("storm", "Z0"))

    assert zones(make, "Hawk") == ["Z1"]

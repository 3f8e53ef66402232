"""20.1: extended range, refuelling, the high profile and reduced range."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.maps import OffMap
from tests.games.third_fleet.kit import base, line, table

ADAK = {"Adak": base("1001")}
TANKER = {"Tanker": "KC-135 on Adak"}
TARGET = {"Kirov": "Kirov at 1002 strategic"}
REFUELLED = ("refuelled",)


def hangar(allied, soviet=None, options=("range_options",), bases=None, **details):
    bases = ADAK | (bases or {})
    return table(
        allied, soviet or {}, bases=bases, options=options, segment="allied air", **details
    )


def profiles(t, unit):
    t.answer(unit)
    return t.options if t.asking[1] == "choose_profile" else [()]


def allowance(kind, *profile):
    t = hangar({"U": f"{kind} on Adak"} | TANKER)
    t.activate("U", profile=profile)
    return t.about.force.allowance


def attack(kind, weapon, *profile, role="bomber", **details):
    """The log of an attack on a cruiser, as far as its defence roll."""
    t = hangar({"U": f"{kind} on Adak"} | TANKER, TARGET, **details)
    t.activate("U", role=role, profile=profile)
    if weapon == "bombs":
        t.go("1002")
    t.until("command", after=[(weapon, "1002")], dice=[2, 0, 1, ...] if weapon == "ssm" else None)
    return t


def points(t):
    return t.last(e.AttackBegan).attack.shots[0].value


def anti_air(kind, *profile):
    t = hangar(
        {"U": f"{kind} on Adak"}, {"F": "Su-27 on Anadyr cap"}, bases={"Anadyr": base("1006", "SU")}
    )
    t.activate("U", profile=profile)
    t.go("1002")
    t.answer("pause", ("1006", 4))
    return t.last(e.AirCombat).values[1]


@pytest.mark.rule("20.1.extended")
def test_extended_range_adds_a_quarter_and_halves_the_combat_values():
    assert allowance("F-14A", "extended") == 32
    assert points(attack("A-6", "bombs", "extended")) == 45
    assert points(attack("A-6", "ssm", "extended")) == 20
    assert [anti_air(kind, "extended") for kind in ("F-14A", "A-6")] == [4, 1]


@pytest.mark.rule("20.1.refuel")
def test_a_tanker_adds_half_for_one_unit_and_never_flies():
    t = hangar(dict.fromkeys("ABC", "A-6 on Adak") | TANKER)
    assert t.options == ["done", *"ABC"]
    t.answer("A", REFUELLED)
    assert REFUELLED not in profiles(t, "B")
    t.answer((), "done", ("land", "Adak airfield"))
    assert REFUELLED not in profiles(t, "C")
    assert allowance("A-6", "refuelled") == 48


@pytest.mark.rule("20.1.refuel")
@pytest.mark.parametrize("tanker", ["Victor on Adak", "KC-135 on Nome"])
def test_a_tanker_serves_only_its_own_nation_at_its_own_base(tanker):
    t = hangar({"U": "A-6 on Adak", "Tanker": tanker}, bases={"Nome": base("1002")})
    assert REFUELLED not in profiles(t, "U")


def guarded(field, allied=None, **details):
    """Enemy fighters are at an airfield four hexes east of column 10, level with `field`."""
    bases = {"Anadyr": base(f"14{field[2:]}", "SU")} | details.pop("bases", {})
    allied = allied or {"U": "B-52G on Adak"} | TANKER
    return hangar(allied, {"F": "Su-27 on Anadyr"}, bases=bases, **details)


@pytest.mark.rule("20.1.refuel-route")
@pytest.mark.parametrize(
    ("field", "profile", "hexes"),
    [("1013", REFUELLED, 9), ("1014", REFUELLED, 20), ("1013", (), 20)],
)
def test_a_refuelled_unit_keeps_away_from_fighters_for_ten_hexes(field, profile, hexes):
    t = guarded(field)
    t.activate("U", profile=profile)
    assert t.headway(line("1001", "1021")) == hexes


@pytest.mark.rule("20.1.refuel-route")
def test_no_unit_refuels_from_a_base_under_enemy_fighters():
    assert REFUELLED not in profiles(guarded("1003"), "U")


@pytest.mark.rule("20.1.refuel-route")
@pytest.mark.parametrize(
    ("distance", "field", "hexes"), [(7, "1006", 2), (7, "1007", 9), (11, "1003", 9)]
)
def test_the_hexes_flown_off_the_map_count_among_the_ten(distance, field, hexes):
    allied = {"U": "B-52G on Lajes", "Tanker": "KC-135 on Lajes"}
    t = guarded(field, allied, off_map={"Lajes": OffMap("US", "Z1", "1001", distance)})
    t.activate("U", profile=REFUELLED)
    assert t.headway(line("1001", "1010")) == hexes


@pytest.mark.rule("20.1.refuel-route", "20.5.join")
def test_a_unit_that_joins_a_strike_has_its_own_ten_hexes():
    t = guarded(
        "1020",
        {"U": "B-52G on Adak", "Mate": "B-52G on Nome", "Tanker": "KC-135 on Nome"},
        bases={"Nome": base("1012")},
        options=["range_options", "coordinated_strikes"],
    )
    t.activate("U")
    t.go(*line("1001", "1012"))
    t.answer(("join", "Mate"), REFUELLED)
    assert t.headway(line("1012", "1030")) == 5


@pytest.mark.rule("20.1.high")
@pytest.mark.parametrize("weapon", ["bombs", "ssm"])
def test_flying_high_adds_a_quarter_and_helps_the_defence(weapon):
    assert allowance("A-6", "high") == 40
    assert dict(attack("A-6", weapon, "high").last(e.Defended).modifiers)["high"] == 2
    assert "high" not in dict(attack("A-6", weapon).last(e.Defended).modifiers)


@pytest.mark.rule("20.1.combine")
def test_the_bonuses_add_before_rounding_up_to_double():
    assert allowance("F-14A", "extended", "high") == 39
    assert allowance("F-14A", "extended", "high", "refuelled") == 52


@pytest.mark.rule("20.1.reduced")
def test_reduced_range_halves_movement_for_more_bombs_and_nothing_else():
    assert allowance("A-6", "reduced") == 16
    assert points(attack("A-6", "ssm", "reduced")) == 40
    for printed, carried in ((20, 50), (19, 34)):
        cards = {"U": {"bomb": (printed, 1)}}
        assert points(attack("A-6", "bombs", "reduced", cards=cards)) == carried
    t = hangar({"U": "F-18C on Adak"}, TARGET)
    t.activate("U", role="fighter", profile=("reduced",))
    t.go("1002")
    assert t.options == ["pause"]


@pytest.mark.rule("20.1.reduced-combine")
def test_reduced_range_combines_only_with_a_tanker():
    offered = profiles(hangar({"U": "A-6 on Adak"} | TANKER), "U")
    assert [each for each in offered if "reduced" in each] == [
        ("reduced",),
        ("refuelled", "reduced"),
    ]
    assert allowance("A-6", "refuelled", "reduced") == 32
    assert points(attack("A-6", "bombs", "refuelled", "reduced")) == 120


@pytest.mark.rule("20.1.eligible")
@pytest.mark.parametrize(
    ("kind", "number"), [("F-14A", 10), ("A-6", 10), ("B-52G", 10), ("P-3", 1), ("E-3", 1)]
)
def test_the_options_are_for_warplanes(kind, number):
    assert len(profiles(hangar({"U": f"{kind} on Adak"} | TANKER), "U")) == number
    assert profiles(hangar({"U": f"{kind} on Adak"} | TANKER, options=()), "U") == [()]


@pytest.mark.rule("20.1.eligible")
def test_a_jammer_may_only_fly_high():
    assert profiles(hangar({"U": "EF-111 on Adak"} | TANKER), "U") == [(), ("high",)]

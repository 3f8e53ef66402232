"""10.2: the roles of interceptors, and aircraft with few SSMs."""

import pytest

from searoom.games.third_fleet import events as e
from tests.games.third_fleet.fighting import (
    LOGISTICS,
    activate,
    attacks,
    fight,
    fly_home,
    go,
    offers,
    ready,
    used,
)

HULK = {"Hulk": "FC SU at 1010 local"}
GWASH = {"Gwash": "Nimitz at 1008"}
HORNET = GWASH | {"Hornet": "F-18C on Gwash"}
GUARD = {"Guard": "Su-27 on Petro cap"}
ORION = {"Orion": "P-3 on Adak"}
SINGLE, DOUBLE = ("ssm", "normal"), ("ssm", "double")


def anti_air(allied, name, **details):
    """What a unit defends with when CAP meets it."""
    t = ready(allied, GUARD, name, to="1011", **details)
    t.answer("pause", ("1015", 4))
    return t.last(e.AirCombat).values[1]


@pytest.mark.rule("10.2.fighter")
def test_a_fighter_is_the_first_choice_and_carries_nothing():
    t = ready(HORNET, HULK, "Hornet", to="1009", roles={"Hornet": "fighter"})
    assert not attacks(t)
    t.answer("pause")
    go(t, "1010")
    assert not attacks(t)
    assert anti_air(HORNET, "Hornet", roles={"Hornet": "fighter"}) == 7
    assert anti_air(GWASH | {"Tomcat": "F-14A on Gwash"}, "Tomcat") == 9


@pytest.mark.rule("10.2.bomber", "10.2.fighter-bomber")
@pytest.mark.parametrize(
    ("role", "guns", "bombs", "missiles"), [("bomber", 1, 45, 40), ("fighter-bomber", 3, 22, 20)]
)
def test_a_load_costs_anti_air_but_not_missile_range(role, guns, bombs, missiles):
    roles = {"Hornet": role}
    assert anti_air(HORNET, "Hornet", roles=roles) == guns
    t = ready(HORNET, HULK, "Hornet", roles=roles)
    assert offers(t, "ssm", "1010")[SINGLE] == missiles
    go(t, "1010")
    assert fight(t, "bombs", "1010").shots == {"Hornet": bombs}


@pytest.mark.rule("10.2.role-timing")
def test_each_interceptor_takes_its_role_before_it_flies_and_keeps_it():
    allied = HORNET | {"Escort": "F-18C on Gwash", "Intruder": "A-6 on Gwash"}
    t = ready(allied, HULK, "Hornet", "Escort", "Intruder", roles={"Escort": "fighter"}, to="1009")
    t.answer("pause")
    roles = {name: load.role for name, load in t.last(e.TookOff).loads.items()}
    assert roles == {"Hornet": "bomber", "Escort": "fighter", "Intruder": ""}
    go(t, "1010")
    assert fight(t, "bombs", "1010").shots == {"Hornet": 45, "Intruder": 90}


@pytest.mark.rule("10.2.value-order")
@pytest.mark.parametrize(
    ("damaged", "profile", "value"), [("", (), 6), (" damaged", (), 2), ("", ("extended",), 3)]
)
def test_anti_air_goes_by_side_then_night_then_role_then_range(damaged, profile, value):
    assert value == anti_air(
        {"Falcon": f"F-16 on Adak{damaged}"},
        "Falcon",
        roles={"Falcon": "fighter-bomber"},
        profile=profile,
        cards={"Falcon": {"anti_air": (14, 7)}},
        options=["range_options"],
        advanced=True,
        turn=3,
    )


@pytest.mark.rule("10.2.value-order")
@pytest.mark.parametrize(
    ("damaged", "profile", "value"),
    [("", ("extended",), 11), ("", ("reduced",), 52), (" damaged", ("reduced",), 26)],
)
def test_bombs_go_by_side_then_role_then_range(damaged, profile, value):
    allied, roles = GWASH | {"Hornet": f"F-18C on Gwash{damaged}"}, {"Hornet": "fighter-bomber"}
    t = ready(
        allied, HULK, "Hornet", to="1010", roles=roles, profile=profile, options=["range_options"]
    )
    assert fight(t, "bombs", "1010").shots == {"Hornet": value}


@pytest.mark.rule("10.2.limited-land")
@pytest.mark.parametrize("options", [(), LOGISTICS])
def test_example_an_orion_has_two_shots_of_20_or_one_of_40(options):
    def orion(fired):
        return ready(ORION, HULK, "Orion", to="1009", used={"Orion": fired}, options=options)

    assert offers(orion({}), "ssm", "1010") == {SINGLE: 20, DOUBLE: 40}
    assert offers(orion({"shots": 1}), "ssm", "1010") == {SINGLE: 20}
    assert not attacks(orion({"shots": 2}))
    for shot, shots in ((SINGLE, 1), (DOUBLE, 2)):
        fight(t := orion({}), "ssm", "1010", shots={"Orion": shot})
        assert used(t, "Orion") == {"shots": shots}


@pytest.mark.rule("10.2.limited-land")
def test_missiles_without_brackets_never_run_out():
    t = ready({"Buff": "B-52G on Adak"}, HULK, "Buff", to="1009", options=LOGISTICS)
    assert offers(t, "ssm", "1010") == {SINGLE: 36}
    fight(t, "ssm", "1010")
    assert not t.board.used


@pytest.mark.rule("10.2.f18-land")
def test_a_hornet_ashore_has_no_missiles():
    assert not attacks(ready({"Hornet": "F-18C on Adak"}, HULK, "Hornet", to="1009"))
    assert attacks(ready(HORNET, HULK, "Hornet", to="1009")) == [("ssm", "1010")]


@pytest.mark.rule("10.2.limited-carrier")
def test_example_a_wing_has_two_shots_of_40_or_one_of_80():
    wing = HORNET | {"Intruder": "A-6 on Gwash", "Viking": "S-3 on Gwash"}
    t = ready(wing, HULK, "Hornet", "Intruder", "Viking")
    assert offers(t, "ssm", "1010") == {SINGLE: 40, DOUBLE: 80}
    assert fight(t, "ssm", "1010").shots == {"Hornet": 40, "Intruder": 40}
    t = ready(wing, HULK, "Hornet", "Intruder", to="1009")
    assert fight(t, "ssm", "1010", [0], shots={"Hornet": DOUBLE}).shots == {"Hornet": 80}
    fly_home(t, "Gwash", "1008")
    activate(t, "Viking", to="1009")
    assert not attacks(t)

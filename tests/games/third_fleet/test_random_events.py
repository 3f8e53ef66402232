"""17.0: replacements, command failures and commando raids."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.maps import OffMap
from tests.games.third_fleet.kit import ALLIED, base, table

RAID, FAILURE, BOTH, OVER_Z1 = 0, 1, 5, 2
BASES = {"Adak": base("1005"), "Nome": base("0505"), "Anadyr": base("1525", "SU")}
LAJES = {"Lajes": OffMap("US", "Z1", "1001", 2)}
IDLE = {"Idle": "Knox at 3828"}


def morning(allied, soviet, dice, **details):
    details = {"bases": BASES, "off_map": LAJES} | details
    return table(allied | IDLE, soviet, dice, phase="events", turn=4, advanced=True, **details)


@pytest.mark.rule("17.0.roll")
def test_an_event_is_rolled_every_morning_but_the_first():
    t, counts = table(IDLE, {}, phase="setup", turn=0, advanced=True), []
    for turn in range(1, 8):
        t.play_to(turn)
        counts.append(len(t.log(e.EventRolled)))
    assert counts == [0, 0, 0, 1, 1, 1, 2]


@pytest.mark.rule("17.0.replacement")
def test_a_replacement_restores_one_damaged_unit_anywhere_but_no_bomber():
    allied = {"Gwash": "Nimitz at 2020 damaged", "A-6": "A-6 on Gwash damaged"}
    allied |= {
        "Orion": "P-3 on Lajes damaged",
        "Buff": "B-52G on Adak damaged",
        "Fit": "E-3 on Adak",
    }
    t = morning(allied, {"May": "Il-38 on Anadyr damaged"}, [6])
    assert (t.asking[0], t.options) == (ALLIED, ["A-6", "Orion"])
    t.answer("Orion")
    assert [name for name, unit in t.board.squadrons.items() if unit.side] == ["A-6", "Buff", "May"]


@pytest.mark.rule("17.0.replacement")
@pytest.mark.parametrize(("die", "units"), [(BOTH, ["May", "Orion"]), (7, ["Orion"]), (8, ["May"])])
def test_the_die_says_who_has_the_replacement(die, units):
    t = morning({"Orion": "P-3 on Adak damaged"}, {"May": "Il-38 on Anadyr damaged"}, [die])
    assert [event.unit for event in t.log(e.Replaced)] == units


@pytest.mark.rule("17.0.failure", "17.0.failure-cap")
@pytest.mark.parametrize(("die", "struck"), [(0, ["Eagle", "Far"]), (1, ["Flanker"])])
def test_a_command_failure_leaves_one_side_only_cap_in_its_zones_for_the_day(die, struck):
    allied = {"Eagle": "F-15C on Adak", "Far": "F-15C on Lajes", "Free": "F-15C on Nome"}
    t = morning(allied, {"Flanker": "Su-27 on Anadyr"}, [FAILURE, die, OVER_Z1])
    offered = {name: [] for name in (*allied, "Flanker")}
    while t.game.turn < 7:
        for name in offered.keys() & t.options:
            offered[name].append(t.asking[1])
        t.answer(t.options[0])
    free = ["allocate", *["assign_cap", "activate"] * 3]
    assert offered == {name: ["assign_cap"] * 3 if name in struck else free for name in offered}


@pytest.mark.rule("17.0.failure")
def test_a_command_failure_is_over_by_the_next_morning():
    state = {"failures": {ALLIED: ("Z1",)}}
    t = table(
        {"Eagle": "F-15C on Adak"},
        {},
        [BOTH],
        bases=BASES,
        state=state,
        phase="night",
        turn=3,
        advanced=True,
    )
    assert (t.asking[1], t.options) == ("allocate", ["done", "Eagle"])


@pytest.mark.rule("17.0.raid")
@pytest.mark.parametrize(
    ("die", "seat", "fields"), [(0, ALLIED, ["Anadyr airfield"]), (1, "soviet", ["Adak airfield"])]
)
def test_commandos_raid_a_standing_enemy_airfield_on_the_map(die, seat, fields):
    t = morning(
        {"Gwash": "Nimitz at 2020"},
        {},
        [RAID, die],
        bases=BASES | {"Dutch": base("0510", airfield=False), "Cork": base("0515", "neutral")},
        state={"damage": {"Nome airfield": 4}},
    )
    assert (t.asking, t.options) == ((seat, "raid_airfield"), fields)


def raided(die, level=0):
    t = morning({}, {}, [RAID, 0], state={"damage": {"Anadyr airfield": level} if level else {}})
    t.answer("Anadyr airfield", dice=[die])
    return t.board.damage.get("Anadyr airfield", 0)


@pytest.mark.rule("17.0.raid-table")
def test_a_raid_does_levels_of_damage_that_add_as_in_the_books_example():
    assert [raided(die) for die in range(10)] == [0, 0, 1, 1, 1, 2, 2, 3, 3, 4]
    assert [raided(die, level=1) for die in (0, 5, 7)] == [1, 3, 4]

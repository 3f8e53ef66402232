"""2.2: the counters and their notation."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from searoom import BadInput
from searoom.games.task_force.data import load
from searoom.games.task_force.data.counters import (
    Counter,
    CounterEntry,
    Missile,
    MissileEntry,
    parse_counter,
    parse_missile,
)
from searoom.packs import Folders

FOLDERS = Folders(load.FOLDER, load.GAME)
COUNTERS = {n: parse_counter(n, e) for n, e in FOLDERS.table("counters", CounterEntry).items()}
MISSILES = {n: parse_missile(e) for n, e in FOLDERS.table("missiles", MissileEntry).items()}


def counter(front: str, back: str, type: str = "DD") -> Counter:
    return parse_counter("Sample", CounterEntry("Sample", type, front, back))


@pytest.mark.rule("2.22")
def test_peterson_is_the_sample_counter():
    sample = Counter(
        type="DD",
        sonar=True,
        flotation=2,
        helicopters=2,
        asw=2,
        area_asw=True,
        aa=3,
        gun=2,
        gun_range="B",
        jamming=3,
        missile="A",
        launchers=8,
    )
    assert counter("S 2 2H", "2* 3 2B 3 A8") == COUNTERS["US Peterson"] == sample


@pytest.mark.rule("2.22")
def test_harpoon_is_the_sample_missile():
    assert MISSILES["A"] == Missile("Harpoon", range=2, accuracy=4, guided=True, alternate="B")


@pytest.mark.rule("2.22")
def test_a_submarines_third_value_is_its_torpedo_value():
    boat = counter("S 2", "3 0 5 0 A4", "SSN")
    assert (boat.submarine, boat.torpedo, boat.gun) == (True, 5, 0)


@pytest.mark.rule("2.22")
@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    values=st.tuples(*[st.integers(1, 5)] * 7),
    stars=st.tuples(*[st.booleans()] * 6),
    reach=st.sampled_from("ABCD"),
)
def test_each_value_and_each_asterisk_is_read_on_its_own(values, stars, reach):
    fv, helicopters, asw, aa, gun, jamming, launchers = values
    far, area_asw, area_aa, tubes, alternate, sonar = ("*" * star for star in stars)
    read = counter(
        f"{sonar and 'S '}{fv} {helicopters}H{far}",
        f"{asw}{area_asw} {aa}{area_aa} {gun}{reach}{tubes} {jamming} J{launchers}{alternate}",
    )
    assert values == (
        *(read.flotation, read.helicopters, read.asw, read.aa),
        *(read.gun, read.jamming, read.launchers),
    )
    assert stars == (
        *(read.long_range_helicopters, read.area_asw, read.area_aa),
        *(read.surface_torpedoes, read.alternate_missiles, read.sonar),
    )
    assert (read.gun_range, read.missile) == (reach, "J")


@pytest.mark.parametrize(
    ("front", "back", "type"),
    [
        ("S 6", "1 1 1B 1 -", "DD"),
        ("S 2", "1 1 1E 1 -", "DD"),
        ("S 2", "1 1 1B 1", "DD"),
        ("S 2", "1 1 4 1 -", "DD"),
        ("S 2", "1 0 2B 0 -", "SS"),
    ],
)
def test_a_misprinted_counter_is_refused_by_name(front, back, type):
    with pytest.raises(BadInput, match="Sample"):
        counter(front, back, type)


def test_the_missile_values_that_the_book_gives_are_on_the_counters():
    printed = {"UK Bristol": "C4", "UK Brazen": "D4", "UK Fife": "D4"}
    for boat in ("Eilat", "Haifa", "Acco", "Mivtach", "Miznach", "Misgav"):
        printed[f"IS {boat}"] = "F8"
    assert {n: f"{COUNTERS[n].missile}{COUNTERS[n].launchers}" for n in printed} == printed


def test_the_missile_letters_that_the_book_names_are_right():
    assert [MISSILES[letter].name for letter in "ABCDEJKL"] == [
        *("Harpoon", "Standard", "Sea Dart", "Exocet"),
        *("Otomat", "SSN-12", "SAN-3", "SSN-14"),
    ]
    assert "".join(MISSILES) == "ABCDEFGHIJKLMNOT"


def test_a_ship_has_sonar_exactly_if_it_has_an_asw_value():
    assert [name for name, c in COUNTERS.items() if c.sonar != (c.asw > 0)] == []


def test_submarines_have_torpedoes_and_no_air_defence_or_helicopters():
    boats = [c for c in COUNTERS.values() if c.submarine]
    assert {(c.torpedo > 0, c.aa, c.jamming, c.helicopters) for c in boats} == {(True, 0, 0, 0)}
    assert {(c.type, c.flotation) for c in boats} == {("SSN", 2), ("SS", 1)}


def test_only_harpoon_ssn_12_and_ssn_14_ships_carry_alternate_missiles():
    assert {c.missile for c in COUNTERS.values() if c.alternate_missiles} == {"A", "J", "L"}

"""Ship Damage."""

import pytest
from msgspec.structs import replace

from searoom.games.harpoon import events as e
from searoom.games.harpoon.condition import condition, present
from tests.games.harpoon.kit import SOVIET, box, ship, table

WEAPONS = ["short_sam", "long_sam", "point_defence", "short_ssm", "long_ssm", "torpedo", "asw"]
LADEN = ship(6, **dict.fromkeys(WEAPONS, 4), gun=5, sonar=4, asr=2, esm=True, flights=4)


@pytest.mark.rule("damage.hull")
def test_hits_add_up_from_turn_to_turn_until_the_last_box_sinks_the_ship():
    t = table(
        {"TF 1": "Raider at 1813 sees TF A", "TF A": "Hulk, Mate at 1815"},
        cards={"Raider": ship(long_ssm=2), "Hulk": ship(3), "Mate": ship()},
    )
    t.fire("TF 1", "TF A", {"Raider": (0, 1)})
    t.resolve([6])
    t.next_turn(then="TF 1")
    assert (t.board.hits, t.fleet(SOVIET).forces) == ({"Hulk": 2}, {"TF A": ("Hulk", "Mate")})
    t.declare(0)
    t.fire("TF 1", "TF A")
    t.resolve([6])
    assert t.log(e.Damaged) == [e.Damaged("Hulk", 2, 2), e.Damaged("Hulk", 1, 3)]
    assert t.fleet(SOVIET).forces == {"TF A": ("Mate",)}


@pytest.mark.rule("damage.thresholds")
@pytest.mark.parametrize(
    ("hull", "states"),
    [
        (1, "full sunk"),
        (2, "full half sunk"),
        (3, "full full crippled sunk"),
        (4, "full full half crippled sunk"),
        (5, "full full full half crippled sunk"),
        (6, "full full full half crippled crippled sunk"),
    ],
)
def test_half_and_two_thirds_are_exact_fractions_of_the_hull(hull, states):
    assert [condition(hull, hits) for hits in range(hull + 1)] == states.split()


@pytest.mark.rule("damage.half")
def test_half_damage_costs_a_hex_the_long_range_weapons_the_air_radar_and_the_deck():
    assert present(LADEN, 2) == LADEN
    assert present(LADEN, 3) == replace(LADEN, speed=2, long_ssm=0, long_sam=0, asr=0, flights=0)


@pytest.mark.rule("damage.crippled")
@pytest.mark.parametrize(("gun", "left"), [(0, 0), (1, 1), (4, 2), (5, 3)])
def test_a_cripple_keeps_one_hex_and_half_its_guns_rounded_up(gun, left):
    assert present(replace(LADEN, gun=gun), 4) == ship(6, speed=1, gun=left)


@pytest.mark.rule("damage.crippled")
def test_a_cripples_only_sensor_is_its_surface_radar():
    t = table(
        {"TF 1": "Laden at 1813 speed 1 radar", "TF A": "Kara at 1814 radar"},
        cards={"Laden": LADEN},
        hits={"Laden": 4},
        phase="helm",
    )
    t.step("1814", search=1)
    assert list(t.rolls("TF 1", "TF A")) == ["radar"]


@pytest.mark.rule("damage.half", "damage.crippled")
@pytest.mark.parametrize(("hits", "salvos"), [(2, [4, 4]), (3, [4]), (4, [])])
def test_missiles_in_the_magazine_are_lost_with_their_launchers(hits, salvos):
    t = table(
        {"TF 1": "Laden, Knox at 1813 sees TF A", "TF A": "Kara at 1814"},
        cards={"Laden": LADEN},
        hits={"Laden": hits},
    )
    t.fire("TF 1", "TF A")
    assert [options[-1] for options in t.offered("salvo")] == [*salvos, 1]


@pytest.mark.rule("damage.half", "damage.crippled")
def test_example_tbilisi():
    three, four = (present(box()[0]["Tbilisi"], hits) for hits in (3, 4))
    assert (three.speed, three.long_ssm, three.asr, three.flights) == (2, 0, 0, 0)
    assert (four.speed, four.gun) == (1, 0)
    assert not any(getattr(four, weapon) for weapon in WEAPONS)

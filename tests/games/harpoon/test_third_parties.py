"""Flight paths, and the fire that raids meet from forces that are not their target."""

import pytest

from searoom.games.harpoon import events as e
from tests.games.harpoon.kit import NATO, SOVIET, plane, ship, table

CARDS = {
    "Raider": ship(long_ssm=4),
    "Hulk": ship(),
    "Picket": ship(asr=1, long_sam=2, short_sam=5),
    "Mate": ship(long_sam=1),
    "Deck": ship(flights=1),
    "Bomber": plane(bomb=1, long_asm=1, short_asm=1, carrier=True),
}
AT_MISSILES, AT_STRIKE = ("TF 2", "sam", -1), ("TF 2", "sam", 0)


def passing(picket, firer="Raider at 1810", target="1813", **details):
    units = {
        "TF A": firer,
        "TF B": f"Hulk at {target} sees TF 1",
        "TF 1": f"Hulk at {target}",
        "TF 2": f"Picket, Mate at {picket}",
    }
    return table(units, cards=CARDS, **details)


def chances(t):
    t.until("intercept")
    return t.options[1:]


@pytest.mark.rule("ssm.path")
def test_the_firer_picks_among_the_shortest_paths_only():
    t = passing("1820", target="1912")
    t.fire("TF A", "TF 1", via=["1910"])
    assert t.offered("waypoint") == [["1811", "1812", "1910", "1911"]]
    t.answer("done")
    assert t.last(e.Committed, SOVIET).attack.path == ("1910", "1911", "1912")


@pytest.mark.rule("ssm.path")
def test_missiles_fly_over_land():
    t = passing("1820", firer="Raider at 0914", target="0916")
    t.fire("TF A", "TF 1")
    t.answer("done")
    assert t.last(e.Committed, SOVIET).attack.path == ("0915", "0916")


@pytest.mark.rule("ssm.path", "ssm.third-party")
@pytest.mark.parametrize(("via", "open_shots"), [("1812", [AT_MISSILES]), ("1910", [])])
def test_a_path_can_keep_clear_of_a_picket(via, open_shots):
    t = passing("1711 radar", target="1912")
    t.fire("TF A", "TF 1", via=[via])
    assert chances(t) == open_shots


@pytest.mark.rule("ssm.third-party")
def test_example_a_radiating_picket_fires_all_its_long_sams_once_at_passing_missiles():
    t = passing("1811 radar")
    t.fire("TF A", "TF 1")
    t.resolve([4, 6, 1, 1], intercept=AT_MISSILES)
    assert t.offered("intercept") == [["done", AT_MISSILES], ["done"]]
    assert t.volleys() == [("long_sam", 3, 3), ("missiles", 1, 0)]


@pytest.mark.rule("ssm.third-party")
@pytest.mark.parametrize("picket", ["1811", "1815 radar"], ids=["silent", "too far"])
def test_a_picket_needs_the_path_under_its_radar(picket):
    t = passing(picket)
    t.fire("TF A", "TF 1")
    assert chances(t) == []


@pytest.mark.rule("ssm.third-party")
def test_pickets_fire_in_path_order_and_the_target_fires_only_as_the_target():
    t = table(
        {
            "TF A": "Raider at 1810",
            "TF B": "Hulk at 1813 sees TF 1",
            "TF 1": "Picket at 1813 radar",
            "TF 2": "Picket at 1814 radar",
            "TF 3": "Picket at 1810 radar",
        },
        cards=CARDS,
    )
    t.fire("TF A", "TF 1")
    assert chances(t) == [AT_MISSILES, ("TF 3", "sam", -1)]
    t.resolve([4, 1, 4, 1, 6, 1], intercept=chances(t))
    assert [volley.firer for volley in t.log(e.Volley)] == ["TF 3", "TF 2", ""]


def strike(picket, load, launch):
    t = passing(picket, firer="Deck at 1807", air={"Deck": {"Bomber": 1}})
    t.strike("Deck", "TF 1", ("Bomber", load, 4), launch=launch)
    return t


@pytest.mark.rule("tac.en-route")
@pytest.mark.parametrize(("picket", "dice"), [("1909", 2), ("1809", 5)])
def test_a_picket_fires_its_best_battery_at_passing_aircraft(picket, dice):
    t = strike(f"{picket} radar", "bomb", "1813")
    t.resolve([6] + [1] * (dice - 1) + [4, 2] + [1, 1], intercept=AT_STRIKE)
    assert t.volleys() == [("long_sam", dice, 2), ("bombs", 2, 0)]
    assert t.board.downed == {SOVIET: 1}


@pytest.mark.rule("tac.en-route", "ssm.third-party")
def test_a_picket_fires_at_the_aircraft_or_at_their_missiles_but_not_both():
    t = strike("1910 radar", "long", "1810")
    assert chances(t) == [AT_STRIKE, AT_MISSILES]
    t.resolve([4, 1, 1, 1, 1, 1], intercept=AT_MISSILES)
    assert t.offered("intercept")[-1] == ["done"]
    assert t.volleys() == [("long_sam", 3, 1), ("missiles", 3, 0)]


@pytest.mark.rule("tac.en-route")
@pytest.mark.parametrize("load", ["long", "short", "bomb"])
def test_a_strike_that_launches_over_its_own_carrier_is_under_a_pickets_radar_too(load):
    t = passing("1814 radar", firer="Deck at 1813", air={"Deck": {"Bomber": 1}})
    t.strike("Deck", "TF 1", ("Bomber", load, 4), launch="1813")
    assert AT_STRIKE in chances(t)
    assert t.last(e.Tracked, NATO).hexes == ("1813",)


@pytest.mark.rule("ssm.third-party")
def test_long_asms_launched_in_the_targets_hex_pass_a_picket_as_ssms_would():
    t = strike("1814 radar", "long", "1813")
    t.resolve([4, 1, 1, 1, 1, 1], intercept=AT_MISSILES)
    assert t.volleys() == [("long_sam", 3, 1), ("missiles", 3, 0)]

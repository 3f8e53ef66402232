"""The captain's patrols, strikes and fighter cover."""

from searoom.games.harpoon.data.scenario import Arrive, Points
from tests.games.harpoon.kit import NATO, cap, dli, table
from tests.games.harpoon.staff.play import order

CONVOY = (Arrive(NATO, ("Merchant",), ("Bodo",)),)
BOMBERS = {"Severomorsk": {"Backfire": 2, "Badger": 1}}


def ranges(t, path, place):
    return [t.setup.sea.distance(each, place) for each in path]


def test_a_scout_shadows_from_beyond_the_sams():
    units = {"Patrol A": "Bear D from Severomorsk", "TF 1": "Belknap, Merchant at 1816 radar"}
    t = table(units, victory=CONVOY)
    _, path = order(t)
    assert ranges(t, path, "1816")[-1] == min(ranges(t, path, "1816")) == 3


def test_a_patrol_flies_round_a_cruiser_to_attack_a_boat_behind_it():
    units = {
        "Patrol A": "Bear F from Severomorsk at 1807",
        "TF 1": "Bunker Hill at 1813 radar",
        "TF 2": "Los Angeles at 1819 speed 3",
        "TF A": "Akula at 1814 sees TF 1",
    }
    t = table(units)
    _, path = order(t)
    assert path[-1] == "1819"
    assert min(ranges(t, path, "1813")) > 3


def test_a_patrol_with_nothing_to_find_stays_at_its_base():
    units = {"Patrol 1": "E-2 from Bodo", "TF A": "Akula at 2212"}
    assert order(table(units)) is None


def strike(defenders, **details):
    units = {
        "Patrol A": "Bear D from Severomorsk at 2210 sees TF 1",
        "TF 1": f"{defenders} at 2213",
    }
    return table(units, phase="engage", victory=CONVOY, **details)


def test_every_bomber_goes_in_one_strike_and_stands_off_from_strong_sams():
    [attack] = order(strike("Bunker Hill, Merchant", air=BOMBERS))
    assert sum(sortie.count for sortie in attack.sorties) == 9
    assert {sortie.load for sortie in attack.sorties} == {"long"}


def test_bombs_are_carried_where_missiles_would_be_shot_down_by_point_defence():
    air = {"Severomorsk": {"Badger": 1}}
    cards = {"Merchant": {"point_defence": 6}}
    [attack] = order(strike("Merchant", air=air, cards=cards))
    assert [sortie.load for sortie in attack.sorties] == ["bomb"]


def test_bombers_are_escorted_against_cap():
    air = {"Severomorsk": {"Backfire": 2, "Su-27": 1}, "Nimitz": {"F-14": 3}}
    cards = {"Su-27": {"radius": 20, "short_asm": 0, "bomb": 0}}
    t = strike("Nimitz, Merchant", air=air, cards=cards, alerts=[cap("Nimitz", "F-14")] * 3)
    [attack] = order(t)
    assert ("Su-27", "escort") in [(sortie.type, sortie.load) for sortie in attack.sorties]


def test_a_strike_that_a_person_has_begun_is_completed_from_the_aircraft_left():
    t = strike("Bunker Hill, Merchant", air=BOMBERS)
    t.attack("strike", "Severomorsk", "TF 1", ("Backfire", "long"), 1)
    assert sum(sortie.count for attack in order(t) for sortie in attack.sorties) == 9


def test_a_carrier_under_threat_flies_one_cap_and_keeps_the_rest_on_deck_alert():
    units = {"TF 1": "Nimitz at 1813", "TF A": "Oscar at 1806"}
    t = table(units, phase="orders", air={"Nimitz": {"F-14": 3}, **BOMBERS})
    assert order(t, NATO).alerts == (cap("Nimitz", "F-14"), *[dli("Nimitz", "F-14")] * 2)


def test_fighters_that_can_bomb_are_kept_for_a_strike_when_there_is_a_target():
    def alerts(enemy):
        units = {"TF 1": "Nimitz at 1813", "TF A": f"{enemy} at 1809"}
        t = table(units, phase="orders", air={"Nimitz": {"F-18": 2}}, victory=(Points("Basin"),))
        return order(t, NATO).alerts

    assert (len(alerts("Oscar")), len(alerts("Krivak, Rogov"))) == (2, 0)

"""The three maps' files, against the coastlines that their charts draw and against the real sea."""

import csv
import re
import tomllib
from bisect import bisect
from functools import cache
from math import acos, atan2, cos, dist, radians, sin, sqrt
from pathlib import Path

import msgspec
import numpy as np
import pytest

from searoom.hexes import DIRECTIONS, centre, distance, steps_from
from searoom.scene import Chart

MAPS = Path(__file__).parents[3] / "src/searoom/games/third_fleet/data/maps"
ACROSS = 50
EARTH_RADIUS = 3440.065


def axial(name):
    column, row = int(name[:2]), int(name[2:])
    return column, row - column // 2


def middle(name):
    return centre(axial(name), ACROSS)


class Map:
    def __init__(self, folder, pole, origin, ocean):
        """The projection is about `pole`, which lies at `origin` on the chart."""

        def read(name):
            return (MAPS / folder / name).read_text(encoding="utf-8")

        self.folder, self.pole, self.origin = folder, pole, origin
        self.rows = list(csv.DictReader(read("map.csv").splitlines()))
        self.hexes = {row["hex"]: row for row in self.rows}
        self.places = tomllib.loads(read("places.toml"))
        self.chart = msgspec.json.decode(read("chart.json"), type=Chart)
        self.names = {axial(name): name for name in self.hexes}
        self.water = [name for name in self.hexes if self.terrain(name) != "land"]
        self.ocean = self.hex_at(*ocean)
        self.sites = self.places["places"] | {
            name: site["hex"]
            for kind in ("bases", "coastal_defences")
            for name, site in self.places[kind].items()
        }

    def terrain(self, name):
        return self.hexes[name]["terrain"]

    def blocked(self, name):
        return self.hexes[name]["blocked"].split()

    def neighbours(self, name):
        q, r = axial(name)
        return [self.names[at] for dq, dr in DIRECTIONS if (at := (q + dq, r + dr)) in self.names]

    def exits(self, name):
        afloat = (beyond for beyond in self.neighbours(name) if self.terrain(beyond) != "land")
        return [beyond for beyond in afloat if beyond not in self.blocked(name)]

    def sailed(self, start, avoiding=("shoal",)):
        """Steps to each hex in reach. Submarines, and all but the smallest ships, avoid shoals."""
        return steps_from(
            [start],
            lambda name: [to for to in self.exits(name) if self.terrain(to) not in avoiding],
        )

    def project(self, lat, lon):
        pole, lat, lon = radians(self.pole[0]), radians(lat), radians(lon - self.pole[1])
        arc = acos(min(1, sin(pole) * sin(lat) + cos(pole) * cos(lat) * cos(lon)))
        bearing = atan2(cos(lat) * sin(lon), cos(pole) * sin(lat) - sin(pole) * cos(lat) * cos(lon))
        x, y = self.origin
        return x + EARTH_RADIUS * arc * sin(bearing), y - EARTH_RADIUS * arc * cos(bearing)

    def hex_at(self, lat, lon):
        point = self.project(lat, lon)
        return min(self.hexes, key=lambda name: dist(middle(name), point))


ATLANTIC = Map("north-atlantic", pole=(55, 3), origin=(1005.4, 786), ocean=(50, -17))
CARIBBEAN = Map("caribbean", pole=(19, -74), origin=(960.4, 806), ocean=(27, -64))
PACIFIC = Map("north-pacific", pole=(55, -179), origin=(1250.4, 858), ocean=(47, 180))
ALL = [ATLANTIC, CARIBBEAN, PACIFIC]


def by_folder(value):
    return value.folder if isinstance(value, Map) else None


every_map = pytest.mark.parametrize("sea", ALL, ids=by_folder)


@cache
def coast(sea):
    """The two ends of every edge of the drawn land, as x0, y0, x1 and y1."""
    rings = [
        np.array(re.findall(r"-?[\d.]+", ring), dtype=float).reshape(-1, 2).cumsum(axis=0)
        for ring in sea.chart.land.split("M")[1:]
    ]
    following = [np.roll(ring, 1, axis=0) for ring in rings]
    return np.hstack([np.concatenate(rings), np.concatenate(following)]).T.copy()


@cache
def crossings(sea, y):
    x0, y0, x1, y1 = coast(sea)[:, (coast(sea)[1] > y) != (coast(sea)[3] > y)]
    return sorted(x0 + (y - y0) * (x1 - x0) / (y1 - y0))


def is_drawn_land(sea, x, y):
    return bisect(crossings(sea, round(y, 2)), x) % 2 == 1


def has_water(sea, a, b):
    """Whether the chart shows water on the side between two hexes, looking every half mile."""
    (ax, ay), (bx, by) = middle(a), middle(b)
    return not all(
        is_drawn_land(sea, (ax + bx) / 2 + along * (by - ay), (ay + by) / 2 + along * (ax - bx))
        for along in (step / 60 / sqrt(3) for step in range(-30, 31))
    )


def open_sides_over_land(sea):
    return {(a, b) for a in sea.water for b in sea.exits(a) if a < b and not has_water(sea, a, b)}


@every_map
def test_every_hex_has_one_well_formed_row(sea):
    assert list(sea.rows[0]) == ["hex", "terrain", "zone", "ice", "blocked"]
    assert [row["hex"] for row in sea.rows] == sorted(sea.hexes)
    pattern = r"\d{4},(land,[A-Z]{2},,|(?!land)[a-z]+,[A-Z]{2},(drift)?,(\d{4}( \d{4})*)?)"
    assert [row for row in sea.rows if not re.fullmatch(pattern, ",".join(row.values()))] == []


@every_map
def test_every_terrain_occurs_but_only_norway_has_fjords(sea):
    everywhere = {"land", "sea", "shallow", "shoal", "coastal", "restricted"}
    fjords = {"fjord"} if sea is ATLANTIC else set()
    assert {row["terrain"] for row in sea.rows} == everywhere | fjords


@every_map
def test_a_blocked_side_lies_between_two_waters_and_is_blocked_from_both(sea):
    for name in sea.water:
        for beyond in sea.blocked(name):
            assert beyond in sea.neighbours(name), (name, beyond)
            assert name in sea.blocked(beyond), (name, beyond)


@every_map
def test_the_sea_is_all_one(sea):
    assert sorted(sea.sailed(sea.ocean, avoiding=())) == sea.water


@every_map
def test_no_open_side_crosses_the_drawn_land(sea):
    assert open_sides_over_land(sea) == set()


@pytest.mark.parametrize(
    ("sea", "a", "b"),
    [
        pytest.param(ATLANTIC, "2817", "2916", id="Kiel Canal"),
        pytest.param(CARIBBEAN, "1914", "2014", id="Cuba"),
        pytest.param(PACIFIC, "4313", "4414", id="Alaska Peninsula"),
    ],
)
def test_a_planted_hole_is_found(monkeypatch, sea, a, b):
    monkeypatch.setitem(sea.hexes[a], "blocked", "")
    assert (a, b) in open_sides_over_land(sea)


@every_map
def test_large_ships_and_submarines_reach_every_port_objective_and_start(sea):
    ports = [base["hex"] for base in sea.places["bases"].values() if base.get("port")]
    defences = [defence["hex"] for defence in sea.places["coastal_defences"].values()]
    goals = {*ports, *defences, *sea.places["places"].values(), *sea.places["starts"].values()}
    assert goals - set(sea.sailed(sea.ocean)) == set()


def test_ships_reach_shemya_though_it_has_no_port():
    assert PACIFIC.sites["Shemya"] in PACIFIC.sailed(PACIFIC.ocean)


@pytest.mark.parametrize(
    ("sea", "start", "goal"),
    [
        pytest.param(ATLANTIC, (56.6, 11.8), (54.9, 13), id="the Sound"),
        pytest.param(ATLANTIC, (56.6, 11.8), (54.5, 10.3), id="Great Belt"),
        pytest.param(ATLANTIC, (54.5, 10.3), (54.9, 13), id="Fehmarn Belt"),
        pytest.param(ATLANTIC, (50.3, 0), (52, 2.8), id="Dover Strait"),
        pytest.param(ATLANTIC, (54, -5.2), (55.7, -7), id="North Channel"),
        pytest.param(ATLANTIC, (59, 19.8), (61.3, 19), id="Aland Sea"),
        pytest.param(CARIBBEAN, (23.4, -79.9), (21.6, -76), id="Old Bahama Channel"),
        pytest.param(CARIBBEAN, (12.8, -70.6), (11.2, -71.2), id="Gulf of Venezuela"),
        pytest.param(CARIBBEAN, (19.2, -75), (20.6, -73), id="Windward Passage"),
        pytest.param(CARIBBEAN, (24, -81), (27.5, -79.7), id="Straits of Florida"),
        pytest.param(CARIBBEAN, (17.4, -68), (19.3, -67.6), id="Mona Passage"),
        pytest.param(CARIBBEAN, (11.3, -61.8), (10.3, -62.1), id="Gulf of Paria"),
        pytest.param(PACIFIC, (53.6, -163.8), (55, -166), id="Unimak Pass"),
        pytest.param(PACIFIC, (51.4, 155.6), (50.3, 157.6), id="First Kuril Strait"),
        pytest.param(PACIFIC, (56.9, -155.8), (59, -152.8), id="Shelikof Strait"),
    ],
)
def test_straits_are_open(sea, start, goal):
    start, goal = sea.hex_at(*start), sea.hex_at(*goal)
    assert sea.sailed(start)[goal] <= distance(axial(start), axial(goal)) + 1


@pytest.mark.parametrize(
    ("sea", "start", "goal", "miles"),
    [
        pytest.param(ATLANTIC, (54.2, 7.5), (54.5, 10.3), 400, id="Jutland"),
        pytest.param(ATLANTIC, (55.6, -4.9), (56.2, -2), 450, id="Scotland"),
        pytest.param(ATLANTIC, (51.3, -4.2), (50.2, -3.5), 200, id="Cornwall"),
        pytest.param(CARIBBEAN, (23.3, -82.4), (21.8, -80.6), 400, id="western Cuba"),
        pytest.param(CARIBBEAN, (21.5, -76.5), (19.7, -77), 300, id="eastern Cuba"),
        pytest.param(CARIBBEAN, (27.8, -83.2), (28, -80), 450, id="Florida"),
        pytest.param(PACIFIC, (57.5, -158.8), (56.6, -156), 550, id="Alaska Peninsula"),
        pytest.param(PACIFIC, (59.8, 161), (59.3, 164.3), 1100, id="Kamchatka"),
    ],
)
def test_even_small_craft_go_the_long_way_round(sea, start, goal, miles):
    assert sea.sailed(sea.hex_at(*start), avoiding=())[sea.hex_at(*goal)] * ACROSS >= miles


def test_the_way_into_the_baltic_is_through_restricted_water():
    assert ATLANTIC.sites["Baltiysk"] not in ATLANTIC.sailed(ATLANTIC.ocean, ["restricted"])


@pytest.mark.parametrize(
    ("sea", "lat", "lon"),
    [
        pytest.param(ATLANTIC, 43.7, 8.7, id="Ligurian Sea"),
        pytest.param(ATLANTIC, 44.3, 13.3, id="Adriatic"),
        pytest.param(CARIBBEAN, 8.2, -79.3, id="Gulf of Panama"),
        pytest.param(CARIBBEAN, 10, -88, id="Pacific"),
    ],
)
def test_closed_seas_are_drawn_but_hold_no_ships(sea, lat, lon):
    assert not is_drawn_land(sea, *sea.project(lat, lon))
    assert sea.terrain(sea.hex_at(lat, lon)) == "land"


@pytest.mark.parametrize(
    ("lat", "lon"),
    [
        pytest.param(65.9, 179.5, id="west of the date line"),
        pytest.param(66.5, -177.5, id="east of the date line"),
        pytest.param(63.45, -170.3, id="St Lawrence Island"),
    ],
)
def test_land_is_drawn_on_both_sides_of_the_date_line(lat, lon):
    assert is_drawn_land(PACIFIC, *PACIFIC.project(lat, lon))


@pytest.mark.parametrize(
    ("sea", "lat", "lon", "terrain"),
    [
        pytest.param(ATLANTIC, 56.6, 11.8, "restricted", id="Kattegat"),
        pytest.param(ATLANTIC, 51, 1.5, "restricted", id="Dover Strait"),
        pytest.param(ATLANTIC, 57.7, 23.6, "restricted", id="Gulf of Riga"),
        pytest.param(ATLANTIC, 59.2, 5.6, "fjord", id="Boknafjord"),
        pytest.param(ATLANTIC, 58.1, 8, "coastal", id="Kristiansand"),
        pytest.param(ATLANTIC, 57, 1, "shallow", id="North Sea south of 58N"),
        pytest.param(ATLANTIC, 59, 1, "sea", id="North Sea north of 58N"),
        pytest.param(ATLANTIC, 53, 0.35, "shoal", id="the Wash"),
        pytest.param(CARIBBEAN, 23.6, -78.3, "shoal", id="Great Bahama Bank"),
        pytest.param(CARIBBEAN, 22.5, -78, "restricted", id="Old Bahama Channel"),
        pytest.param(CARIBBEAN, 22.3, -88.8, "shallow", id="Campeche Bank"),
        pytest.param(CARIBBEAN, 14.6, -61.1, "coastal", id="Martinique"),
        pytest.param(PACIFIC, 54.3, -164.8, "restricted", id="Unimak Pass"),
        pytest.param(PACIFIC, 59, -168, "shallow", id="Bering shelf"),
        pytest.param(PACIFIC, 57, 180, "sea", id="Aleutian Basin"),
    ],
)
def test_real_waters_have_their_terrain(sea, lat, lon, terrain):
    assert sea.terrain(sea.hex_at(lat, lon)) == terrain


@pytest.mark.parametrize(
    ("lat", "lon", "ice"),
    [
        (61, 178, "drift"),
        (61, -172, "drift"),
        (59, 178, ""),
        (55, 154, "drift"),
        (53, 154, ""),
        (57, 165, ""),
    ],
)
def test_ice_drifts_north_of_60n_and_west_of_kamchatka(lat, lon, ice):
    assert PACIFIC.hexes[PACIFIC.hex_at(lat, lon)]["ice"] == ice


@pytest.mark.parametrize(
    ("sea", "borders"),
    [
        (ATLANTIC, "BA-NO BA-NS NO-NS NO-BI NS-BI NS-EC BI-EC BI-WP EC-WP EC-BB WP-BB"),
        (
            CARIBBEAN,
            "FL-BH FL-WI FL-WC BH-AT BH-PR BH-WI AT-PR WC-WI WC-VE WC-PC WI-PR WI-VE PR-LA PR-VE"
            " LA-VE VE-PC",
        ),
        (PACIFIC, "KA-BE KA-WA KA-NW BE-WA BE-EA BE-AL WA-EA WA-NW WA-NP EA-AL EA-NP AL-NP NW-NP"),
    ],
    ids=[sea.folder for sea in ALL],
)
def test_zones_list_each_other_as_neighbours(sea, borders):
    pairs = [tuple(border.split("-")) for border in borders.split()]
    zones = sea.places["zones"]
    listed = {(code, other) for code, zone in zones.items() for other in zone["neighbours"]}
    assert listed == {*pairs, *(pair[::-1] for pair in pairs)}
    assert {row["zone"] for row in sea.rows} == set(zones)


@every_map
def test_labels_and_entry_hexes_are_in_their_zones(sea):
    for code, zone in sea.places["zones"].items():
        assert sea.hexes[zone["label"]]["zone"] == code
        assert sea.terrain(zone["label"]) in ("sea", "shallow")
    for field in sea.places["off_map"].values():
        assert sea.hexes[field["hex"]]["zone"] == field["zone"]


@every_map
def test_no_two_sites_share_a_hex(sea):
    assert len(set(sea.sites.values())) == len(sea.sites)


@pytest.mark.parametrize(
    ("sea", "bases", "ports", "airfields", "off_map", "defences"),
    [(ATLANTIC, 21, 18, 18, 4, 6), (CARIBBEAN, 19, 14, 17, 3, 4), (PACIFIC, 12, 7, 11, 4, 2)],
    ids=by_folder,
)
def test_the_bases_are_all_there(sea, bases, ports, airfields, off_map, defences):
    found = sea.places["bases"].values()
    assert len(found) == bases
    assert sum(base.get("port", False) for base in found) == ports
    assert sum(base.get("airfield", False) for base in found) == airfields
    assert len(sea.places["off_map"]) == off_map
    assert len(sea.places["coastal_defences"]) == defences


@pytest.mark.parametrize(
    ("sea", "a", "b", "miles"),
    [
        (ATLANTIC, "Bergen", "Lossiemouth", 311),
        (ATLANTIC, "Plymouth", "Ferrol", 445),
        (ATLANTIC, "Kiel", "Tallinn", 566),
        (CARIBBEAN, "Key West", "Havana", 96),
        (CARIBBEAN, "Guantanamo", "Colon", 687),
        (CARIBBEAN, "Mayport", "Roosevelt Roads", 1131),
        (PACIFIC, "Shemya", "Adak", 341),
        (PACIFIC, "Petropavlovsk", "Adak", 897),
        (PACIFIC, "Anadyr", "Nome", 439),
    ],
    ids=by_folder,
)
def test_bases_lie_their_real_distance_apart_to_within_a_hex(sea, a, b, miles):
    assert dist(middle(sea.sites[a]), middle(sea.sites[b])) == pytest.approx(miles, abs=ACROSS)


@every_map
def test_forces_start_in_open_water_near_their_positions(sea):
    for position, name in sea.places["starts"].items():
        lat, lon, east = re.fullmatch(r"([\d.]+)N ([\d.]+)(?:W|(E))", position).groups()
        point = sea.project(float(lat), float(lon) if east else -float(lon))
        assert dist(point, middle(name)) < 1.2 * ACROSS, position  # 18N 77W is on Jamaica.
        assert sea.terrain(name) in ("sea", "shallow"), position


def test_the_area_west_of_15w_ends_at_that_meridian():
    area = ATLANTIC.places["areas"]["West of 15W"]
    for lat in (45, 50, 55, 60):
        assert ATLANTIC.hex_at(lat, -16.2) in area
        assert ATLANTIC.hex_at(lat, -13.8) not in area


@every_map
def test_the_chart_fills_a_wide_window_round_the_grid(sea):
    x0, y0, x1, y1 = sea.chart.bounds
    points = [*map(middle, sea.hexes), *((label.x, label.y) for label in sea.chart.labels)]
    assert [(x, y) for x, y in points if not (x0 < x < x1 and y0 < y < y1)] == []
    assert (x1 - x0) / (y1 - y0) >= 16 / 9


@every_map
def test_the_chart_leaves_the_bases_to_the_game(sea):
    names = {label.text.upper() for label in sea.chart.labels}
    assert not names & {base.upper() for base in sea.places["bases"]}

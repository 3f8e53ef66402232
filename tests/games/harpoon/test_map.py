"""The map's hexes, against the coastline that the chart draws and against the real sea."""

import csv
import json
import re
from functools import cache
from math import acos, atan2, cos, dist, radians, sin, sqrt
from pathlib import Path

import numpy as np
import pytest

from searoom.hexes import DIRECTIONS, centre, distance, steps_from

DATA = Path(__file__).parents[3] / "src/searoom/games/harpoon/data"
CHART = json.loads((DATA / "chart.json").read_text(encoding="utf-8"))
ROWS = list(csv.DictReader((DATA / "map.csv").read_text(encoding="utf-8").splitlines()))
HEXES = {row["hex"]: row for row in ROWS}
SEA = [name for name, row in HEXES.items() if row["terrain"] == "sea"]

ACROSS = 60
EARTH_RADIUS = 3440.065
PIXEL = 0.25  # Nautical miles.

BASES = {
    "Keflavik": (63.98, -22.61, "0715"),
    "Bodo": (67.27, 14.37, "2413"),
    "Leuchars": (56.37, -2.87, "1625"),
    "Severomorsk": (69.07, 33.42, "3108"),
}
PLACES = {
    "North Cape": (72, 25, "2707"),
    "Bear Island": (73.5, 19, "2407"),
    "Lofoten": (69, 9, "2212"),
    "Basin": (68, 0, "1813"),
    "Greenland Sea": (74, -3, "1706"),
    "Jan Mayen": (70, -6, "1611"),
    "Voring": (66, 3, "2015"),
    "Faeroes": (63, -6, "1517"),
    "Shetland": (62, 0, "1819"),
    "Gap West": (63.5, -13, "1116"),
    "Gap East": (60, -6, "1421"),
    "Rockall": (59, -14, "1021"),
    "South Iceland": (61, -20, "0718"),
    "Denmark Strait": (65, -30, "0413"),
}


def axial(name):
    column, row = int(name[:2]), int(name[2:])
    return column, row - column // 2


NAMES = {axial(name): name for name in HEXES}
CENTRES = {name: centre(axial(name), ACROSS) for name in HEXES}


def neighbours(name):
    """The hexes on the map next to this one, by side."""
    q, r = axial(name)
    around = ((q + dq, r + dr) for dq, dr in DIRECTIONS)
    return {side: NAMES[place] for side, place in enumerate(around) if place in NAMES}


def exits(name):
    blocked = HEXES[name]["blocked"]
    return [beyond for side, beyond in neighbours(name).items() if str(side) not in blocked]


def project(lat, lon):
    """Azimuthal equidistant about 68N 0E, which is the centre of 1813."""
    middle, lat, lon = radians(68), radians(lat), radians(lon)
    arc = acos(min(1, sin(middle) * sin(lat) + cos(middle) * cos(lat) * cos(lon)))
    bearing = atan2(cos(lat) * sin(lon), cos(middle) * sin(lat) - sin(middle) * cos(lat) * cos(lon))
    x, y = CENTRES["1813"]
    return x + EARTH_RADIUS * arc * sin(bearing), y - EARTH_RADIUS * arc * cos(bearing)


def hex_at(lat, lon):
    point = project(lat, lon)
    return min(HEXES, key=lambda name: dist(CENTRES[name], point))


@cache
def drawn_land():
    """The chart's land under the grid, as pixels by row and column."""
    height, width = round(1640 / PIXEL), round(1820 / PIXEL)
    rings = [
        np.array(re.findall(r"-?[\d.]+", ring), dtype=float).reshape(-1, 2).cumsum(axis=0)
        for ring in CHART["land"].split("M")[1:]
    ]
    x0, y0 = (np.concatenate(rings) / PIXEL - 0.5).T
    x1, y1 = (np.concatenate([np.roll(ring, 1, axis=0) for ring in rings]) / PIXEL - 0.5).T
    # Even-odd fill: an edge flips every pixel to its right, in each row that it crosses.
    top, bottom = np.ceil(np.sort([y0, y1], axis=0)).clip(0, height).astype(int)
    spans = bottom - top
    edge = np.repeat(np.arange(len(spans)), spans)
    row = np.arange(len(edge)) + (bottom - spans.cumsum())[edge]
    x = x0[edge] + (row - y0[edge]) * (x1 - x0)[edge] / (y1 - y0)[edge]
    flips = np.zeros((height, width + 1), dtype=bool)
    np.logical_xor.at(flips, (row, np.ceil(x).clip(0, width).astype(int)), True)
    return np.logical_xor.accumulate(flips, axis=1, out=flips)


def is_drawn_land(lat, lon):
    x, y = project(lat, lon)
    return drawn_land()[int(y / PIXEL), int(x / PIXEL)]


def largest_body(water):
    """The largest group of pixels that are joined by their edges."""
    # Number each row's runs of water, then join runs that lie one above the other.
    starts = water & ~np.pad(water, [(0, 0), (1, 0)])[:, :-1]
    runs = starts.cumsum().reshape(water.shape)
    stacked = water[:-1] & water[1:] & (starts[:-1] | starts[1:])
    parent = list(range(runs[-1, -1] + 1))

    def root(run):
        while parent[run] != run:
            parent[run] = parent[parent[run]]
            run = parent[run]
        return run

    for above, below in zip(runs[:-1][stacked].tolist(), runs[1:][stacked].tolist(), strict=True):
        parent[root(below)] = root(above)
    bodies = np.array([root(run) for run in range(len(parent))])[runs]
    return water & (bodies == np.bincount(bodies[water], minlength=1).argmax())


@cache
def main_water(name):
    """A hex's largest body of drawn water: its pixels on the rim, and those just beyond them."""
    x, y = CENTRES[name]
    land = drawn_land()
    rows = np.arange(int((y - 31) / PIXEL), int((y + 31) / PIXEL))
    columns = np.arange(int((x - 36) / PIXEL), int((x + 36) / PIXEL))
    down, across = abs((rows + 0.5) * PIXEL - y)[:, None], abs((columns + 0.5) * PIXEL - x)
    inside = (down < ACROSS / 2) & (down + sqrt(3) * across < ACROSS)
    ashore = inside & land[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    body = largest_body(inside & ~ashore) if ashore.any() else inside

    def beside(pixels):
        return np.any([np.roll(pixels, step, axis) for step in (-1, 1) for axis in (0, 1)], axis=0)

    def numbered(pixels):
        row, column = np.divmod(np.flatnonzero(pixels), len(columns))
        return set((rows[row] * land.shape[1] + columns[column]).tolist())

    return numbered(body & beside(~inside)), numbered(beside(body) & ~inside)


def shared_water(a, b):
    """Roughly the miles of hexside along which two hexes' main waters meet."""
    (rim, _), (_, beyond) = main_water(a), main_water(b)
    return len(rim & beyond) * PIXEL


def sides_over_land():
    """Open hexsides that the chart gives no way through, from main water to main water."""
    return {(a, b) for a in SEA for b in exits(a) if not shared_water(a, b)}


def open_side(monkeypatch, a, b):
    for here, there in ((a, b), (b, a)):
        (side,) = (side for side, beyond in neighbours(here).items() if beyond == there)
        monkeypatch.setitem(HEXES[here], "blocked", HEXES[here]["blocked"].replace(str(side), ""))


def test_every_hex_has_one_well_formed_row():
    names = [f"{column:02}{row:02}" for column in range(1, 35) for row in range(1, 27)]
    assert [row["hex"] for row in ROWS] == names
    assert list(ROWS[0]) == ["hex", "terrain", "ice", "neutral", "blocked"]
    pattern = r"\d{4},(land,none,(true|false),|sea,(none|seasonal|shelf),(true|false),0?1?2?3?4?5?)"
    assert [row for row in ROWS if not re.fullmatch(pattern, ",".join(row.values()))] == []


def test_an_open_side_leads_to_sea_and_is_open_from_there():
    for name in SEA:
        for beyond in exits(name):
            assert HEXES[beyond]["terrain"] == "sea", (name, beyond)
            assert name in exits(beyond), (name, beyond)


def test_the_sea_is_all_one():
    assert sorted(steps_from(["1813"], exits)) == SEA


@pytest.mark.rule("move.land")
def test_no_sea_route_crosses_the_drawn_land():
    """Each hex has one main water, so a route that joins them at every step is afloat all along."""
    assert sides_over_land() == set()


@pytest.mark.parametrize(
    ("a", "b"),
    [
        pytest.param("1525", "1625", id="Clyde to Forth"),
        pytest.param("1523", "1524", id="Highlands"),
        pytest.param("0814", "0815", id="Iceland"),
        pytest.param("2423", "2523", id="Jutland"),
        pytest.param("2414", "2514", id="Norway to Sweden"),
    ],
)
def test_a_planted_hole_is_found(monkeypatch, a, b):
    open_side(monkeypatch, a, b)
    assert (a, b) in sides_over_land()


def test_no_wide_channel_is_blocked():
    """Ships keep out of the narrowest sounds, which the chart still draws."""
    closed = [(a, b) for a in SEA for b in neighbours(a).values() if b in SEA and b not in exits(a)]
    assert [(a, b) for a, b in closed if shared_water(a, b) > 10] == []


@pytest.mark.parametrize(
    ("start", "goal", "flown", "sailed"),
    [
        pytest.param("2413", "3108", 8, 10, id="North Cape"),
        pytest.param("0914", "0916", 2, 8, id="Iceland"),
        pytest.param("1625", "1525", 1, 10, id="Scotland"),
        pytest.param("2324", "2523", 2, 4, id="Jutland"),
        pytest.param("2317", "2421", 4, 11, id="southern Norway"),
    ],
)
def test_ships_go_the_long_way_round(start, goal, flown, sailed):
    assert distance(axial(start), axial(goal)) == flown
    assert steps_from([start], exits)[goal] == sailed


@pytest.mark.parametrize(
    ("lat", "lon"),
    [
        pytest.param(57, 19.5, id="Baltic"),
        pytest.param(54.6, 11, id="Kiel Bay"),
        pytest.param(62, 19.5, id="Gulf of Bothnia"),
        pytest.param(66.3, 34.8, id="White Sea"),
    ],
)
def test_closed_seas_are_drawn_but_hold_no_ships(lat, lon):
    assert not is_drawn_land(lat, lon)
    assert HEXES[hex_at(lat, lon)]["terrain"] == "land"


@pytest.mark.parametrize("name", BASES | PLACES)
def test_bases_and_places_are_in_their_hexes_and_in_reach_in_summer(name):
    def clear_of_shelf(here):
        return [beyond for beyond in exits(here) if HEXES[beyond]["ice"] != "shelf"]

    lat, lon, place = (BASES | PLACES)[name]
    assert hex_at(lat, lon) == place
    assert place in steps_from(["1813"], clear_of_shelf)


@pytest.mark.parametrize(
    ("lat", "lon", "ice"),
    [
        (70.5, -22, "shelf"),
        (67.8, -25, "seasonal"),
        (66, -26, "none"),
        (75, -16, "shelf"),
        (75, -7, "seasonal"),
        (75, 5, "none"),
        (80, -4, "shelf"),
        (79, 6, "seasonal"),
        (76.5, 30, "seasonal"),
        (74, 30, "none"),
    ],
)
def test_ice_lies_north_and_west_of_its_limits(lat, lon, ice):
    row = HEXES[hex_at(lat, lon)]
    assert (row["terrain"], row["ice"]) == ("sea", ice)


@pytest.mark.parametrize(
    ("lat", "lon", "neutral"),
    [
        pytest.param(57.5, 14.5, "true", id="southern Sweden"),
        pytest.param(67, 20, "true", id="northern Sweden"),
        pytest.param(62, 26, "true", id="southern Finland"),
        pytest.param(67.5, 26.5, "true", id="northern Finland"),
        pytest.param(61, 9, "false", id="Norway"),
        pytest.param(67.8, 35, "false", id="Kola"),
        pytest.param(58.7, 26, "false", id="Estonia"),
        pytest.param(57, 19.5, "false", id="Baltic"),
    ],
)
def test_sweden_and_finland_are_neutral(lat, lon, neutral):
    assert HEXES[hex_at(lat, lon)]["neutral"] == neutral


def test_neutral_hexes_add_up_to_sweden_and_finland():
    square_miles = sum(row["neutral"] == "true" for row in ROWS) * ACROSS**2 * sqrt(3) / 2
    assert square_miles == pytest.approx((450_000 + 338_000) / 1.852**2, rel=0.05)


def test_the_chart_names_the_neutrals_and_leaves_the_bases_to_the_game():
    names = {label["text"].upper() for label in CHART["labels"]}
    assert {"SWEDEN", "FINLAND"} <= names
    assert not names & {base.upper() for base in BASES}


def test_the_chart_fills_a_wide_window_round_the_grid():
    x0, y0, x1, y1 = CHART["bounds"]
    assert all(x0 < x - ACROSS and x + ACROSS < x1 for x, _ in CENTRES.values())
    assert all(y0 < y - ACROSS and y + ACROSS < y1 for _, y in CENTRES.values())
    assert (x1 - x0) / (y1 - y0) >= 16 / 9

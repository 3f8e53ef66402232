"""Refuses counters, charts and places that the rules could not use."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import get_args

from searoom.engine import BadInput
from searoom.games.third_fleet.data.charts import Charts, Navy
from searoom.games.third_fleet.data.counters import (
    SUBMARINES,
    WARPLANES,
    Aircraft,
    AircraftType,
    Missile,
    Vessel,
)
from searoom.games.third_fleet.data.entries import entry, plain
from searoom.games.third_fleet.data.maps import Cell, Places
from searoom.packs import require

LONGEST_NAME = 40

_SURFACE_ONLY = (
    "area", "guided_area", "close", "close_combat", "sweep", "cargo", "long_range", "decoys",
    "wings",
)  # fmt: skip
_SUBMARINE_ONLY = ("torpedo", "stand_off", "noisy", "deep_diving")
_WARPLANE_ONLY = ("anti_air", "bomb", "stealth", "downs_missiles")
_WEAPONS = ("asw", "cruise", "ssm", "carrier_ssm")


def _check_names(names: Iterable[str], where: str) -> None:
    spelt: dict[str, str] = {}
    for name in names:
        at = f"{where}, {name[:LONGEST_NAME]!r}"
        if not 0 < len(name) <= LONGEST_NAME or name != " ".join(name.split()):
            raise BadInput(f"{at}: a name has 1 to {LONGEST_NAME} characters, and no spare spaces.")
        if (other := spelt.setdefault(plain(name), name)) != name:
            raise BadInput(f"{at}: to replace {other!r}, spell it the same way.")


def check_counters(
    vessels: Mapping[str, Vessel], aircraft: Mapping[str, Aircraft], folder: str
) -> None:
    tables: dict[str, Mapping[str, Vessel | Aircraft]] = {"vessels": vessels, "aircraft": aircraft}
    for table, cards in tables.items():
        _check_names(cards, where := f"{folder}/{table}.toml")
        for name, card in cards.items():
            _check_card(name, card, f"{where}, {name!r}")
    for name, card in vessels.items():
        _check_vessel(card, f"{folder}/vessels.toml, {name!r}")
    for name, card in aircraft.items():
        _check_aircraft(card, f"{folder}/aircraft.toml, {name!r}")
    if both := set(map(plain, vessels)).intersection(map(plain, aircraft)):
        raise BadInput(f"{folder}: vessels.toml and aircraft.toml both have a {min(both)!r}.")


def _check_card(name: str, card: Vessel | Aircraft, where: str) -> None:
    if entry(name).kind != name:
        raise BadInput(f"{where}: a name cannot start with a number or end with a nation.")
    require("value in sources", card.sources, card.__struct_fields__, where)
    for field in card.__struct_fields__:
        value = getattr(card, field)
        match value.value if isinstance(value, Missile) else value:
            case (int(front), int(damaged)) if damaged > front:
                raise BadInput(f"{where}: the damaged side of {field} is above its front.")


def _has(card: Vessel | Aircraft, field: str) -> bool:
    value = getattr(card, field)
    return any(value) if isinstance(value, tuple) else bool(value)


def _forbid(card: Vessel | Aircraft, fields: Iterable[str], where: str) -> None:
    for field in fields:
        if _has(card, field):
            raise BadInput(f"{where}: type {card.type} cannot have a value for {field}.")


def _check_vessel(card: Vessel, where: str) -> None:
    boat = card.type in SUBMARINES
    _forbid(card, _SURFACE_ONLY if boat else _SUBMARINE_ONLY, where)
    require("nation of this class", card.wings, card.nations, where)
    _check_names(card.names, where)
    rows = {field: field for field in ("cruise", "ssm", "second_ssm", "area", "torpedo")}
    rows |= {"asw": "torpedo" if boat else "asw", "guided_area": "area"}
    for field, row in rows.items():
        if _has(card, field) and row not in card.boxes and (card.boxes or row == "cruise"):
            raise BadInput(f"{where}: its {field} could never fire, for boxes has no {row}.")


def _check_aircraft(card: Aircraft, where: str) -> None:
    if card.type not in WARPLANES:
        _forbid(card, _WARPLANE_ONLY + _WEAPONS * (card.type != "RCN"), where)
    if card.cruise[0] and not card.cruise_shots:
        raise BadInput(f"{where}: its cruise could never fire, for it has no cruise_shots.")


def check_charts(charts: Charts, map_name: str, zones: Collection[str], where: str) -> None:
    def needs(chart: str, present: Collection[str], keys: Iterable[str]) -> None:
        for key in keys:
            if key not in present:
                raise BadInput(f"{where}: {chart} has nothing for {key!r}.")

    for chart in "detection", "mine_markers", "air_nuclear":
        needs(chart, getattr(charts, chart), get_args(Navy.__value__))
    for seat, column in charts.detection.items():
        needs(f"detection.{seat}", column, SUBMARINES)
    needs("carrier_cap", charts.carrier_cap, ("us", "other", "none"))
    needs("missions", charts.missions, get_args(AircraftType.__value__))
    needs("weather", charts.weather, [map_name])
    needs("zones", charts.zones, [map_name])
    for row in charts.zones[map_name]:
        require(f"zone of {map_name}", row, zones, where)
    for kind, missions in charts.missions.items():
        if len(set(missions)) < len(missions):
            raise BadInput(f"{where}: missions.{kind} lists a mission twice.")
    leasts = [column.least for column in charts.combat]
    if leasts != sorted({1, *leasts}):
        raise BadInput(f"{where}: in combat, least must start at 1 and rise with each column.")


def check_places(places: Places, cells: Iterable[Cell], where: str) -> None:
    hexes = {cell.hex: cell for cell in cells}
    require("zone", places.zones, {cell.zone: 0 for cell in hexes.values()}, where)
    for code, zone in places.zones.items():
        require("zone", zone.neighbours, places.zones, f"{where}, {code!r}")
        require("hex", [zone.label], hexes, f"{where}, {code!r}")
    _check_names([name for name, _ in places.named()], where)
    found: dict[str, tuple[str, ...]] = {}
    for name, covered in places.named():
        at = f"{where}, {name!r}"
        require("hex", [place for place in covered if place not in hexes], hexes, at)
        if name in hexes or name.endswith((" port", " airfield", " battery")):
            raise BadInput(f"{at}: a name cannot be a hex, or end in port, airfield or battery.")
        twice = name in places.bases and name in places.off_map
        if twice or found.setdefault(name, covered) != covered:
            raise BadInput(f"{at}: two different places have this name.")
    for name, far in places.off_map.items():
        require("zone", [far.zone], places.zones, f"{where}, {name!r}")
    _check_bases(places, hexes, where)


def _check_bases(places: Places, hexes: Mapping[str, Cell], where: str) -> None:
    crowds = Counter(base.hex for base in places.bases.values())
    for name, base in reversed(places.bases.items()):
        if not (base.port or base.airfield):
            raise BadInput(f"{where}, {name!r}: a base needs port = true or airfield = true.")
        if base.port and hexes[base.hex].terrain == "land":
            raise BadInput(f"{where}, {name!r}: a port cannot be in {base.hex}, which is all land.")
        if crowds[base.hex] > 1:
            raise BadInput(f"{where}, {name!r}: another base is in {base.hex}.")

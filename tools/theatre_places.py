"""A theatre's named hexes, as TOML.

zones             by code: name, neighbours, and `label`, a hex of open water to write the name in
bases             by name: hex, nation, `port` and `airfield` if true, and `close` anti-air
off_map           airfields by name: nation, zone, entry hex, and `distance` in hexes to that hex
coastal_defences  by name: hex and nation
places            the hex of each objective that is not a base
starts            the hex of open water, clear of every site, nearest to each position
areas             the navigable hexes of each objective that is a stretch of sea
"""

import json
import textwrap
from typing import Any

import numpy as np
from hex_grid import hex_name
from theatre import Theatre
from theatre_hexes import terrain_of

NOTICE = "# Every position is model-estimated. tools/build_charts.py writes this file."


def table(title: str, entries: dict[str, Any]) -> str:
    def line(key: str, value: object) -> str:
        key, text = key if key.isalpha() else json.dumps(key), json.dumps(value)
        if len(text) > 80:
            items = textwrap.fill(text[1:-1] + ",", 96)
            text = f"[\n{textwrap.indent(items, '    ')}\n]"
        return f"{key} = {text}"

    return "\n".join([title, *(line(key, value) for key, value in entries.items())])


def pick(entry: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: entry[key] for key in keys if key in entry}


def west_of(theatre: Theatre, meridian: float) -> list[str]:
    places = sorted(theatre.waters)
    centres = theatre.sheet.to_earth(np.array([theatre.sheet.grid.centre(p) for p in places]))
    return [hex_name(p) for p, (lon, _) in zip(places, centres, strict=True) if lon < meridian]


def places_toml(theatre: Theatre) -> str:
    spec, hexes, terrain = theatre.spec, theatre.sheet.grid.hexes, terrain_of(theatre)
    sites = {name: hex_name(place) for name, place in theatre.sites.items()}
    clear = [
        place
        for place in hexes
        if terrain[place] in ("sea", "shallow") and place not in theatre.sites.values()
    ]
    tables = [table(NOTICE, pick(spec, "name"))]
    for code, zone in spec["zones"].items():
        label = hex_name(theatre.nearest(zone["label"], clear))
        tables.append(table(f"[zones.{code}]", pick(zone, "name", "neighbours") | {"label": label}))
    for name, base in spec["bases"].items():
        details = pick(base, "nation", "port", "airfield", "close")
        tables.append(table(f'[bases."{name}"]', {"hex": sites[name]} | details))
    for name, field in spec["off_map"].items():
        in_zone = [place for place in hexes if theatre.zones[place] == field["zone"]]
        entry = {"hex": hex_name(theatre.nearest(field["at"], in_zone))}
        details = pick(field, "nation", "zone") | entry | pick(field, "distance")
        tables.append(table(f'[off_map."{name}"]', details))
    defences = spec["coastal_defences"]
    for name, defence in defences.items():
        details = {"hex": sites[name]} | pick(defence, "nation")
        tables.append(table(f'[coastal_defences."{name}"]', details))
    defended = [name for name, defence in defences.items() if defence.get("objective")]
    tables.append(table("[places]", pick(sites, *spec["objectives"], *defended)))
    starts = {at: hex_name(theatre.nearest(at, clear)) for at in spec["starts"]}
    tables.append(table("[starts]", starts))
    if areas := spec.get("areas"):
        members = {name: west_of(theatre, area["west_of"]) for name, area in areas.items()}
        tables.append(table("[areas]", members))
    return "\n\n".join(tables) + "\n"

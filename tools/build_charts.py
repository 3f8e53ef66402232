"""Build the games' sea charts, and the terrain of their hexes, from Natural Earth.

    pip install -e '.[charts]'
    npm pack world-atlas@2.0.2 && tar xf world-atlas-2.0.2.tgz
    python tools/build_charts.py package [MAP ...]

Each map in charts.toml becomes one JSON file of SVG paths and labels, which chart.py describes. A
map with a `terrain` table also becomes a CSV file of its hexes, which terrain.py describes. Each
file in theatres/ is a map too, and becomes a chart, a CSV file (theatre_hexes.py) and a TOML file
of places (theatre_places.py).

Coordinates are map nautical miles with y pointing down. With hexes h across, the one at axial
(q, r) has its centre at x = h (√3 / 2) q, y = h (r + q / 2), as in searoom.hexes.centre.
"""

import argparse
import tomllib
from pathlib import Path
from typing import Any

from chart import chart_json
from geography import read_earth
from sheet import Sheet
from terrain import terrain_csv
from theatre import Theatre
from theatre_hexes import hexes_csv
from theatre_places import places_toml

TOOLS = Path(__file__).resolve().parent
GAMES = TOOLS.parent / "src/searoom/games"


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    print(f"{path}: {path.stat().st_size // 1000} KB")


def read_specs() -> dict[str, Any]:
    def read(path: Path) -> dict[str, Any]:
        return tomllib.loads(path.read_text(encoding="utf-8"))

    theatres = {path.stem: read(path) for path in sorted(TOOLS.glob("theatres/*.toml"))}
    return read(TOOLS / "charts.toml") | theatres


def main() -> None:
    specs = read_specs()
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("atlas", type=Path, help="the unpacked world-atlas 2.0.2 package")
    parser.add_argument("maps", nargs="*", default=[], help=f"{', '.join(specs)}; by default, all")
    parser.add_argument("--output", type=Path, default=GAMES, help="folder of the games' folders")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.maps if name not in specs]:
        parser.error(f"no map is called {unknown[0]}; choose from {', '.join(specs)}")
    try:
        earth = read_earth(arguments.atlas)
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"cannot read {arguments.atlas} as the world-atlas package: {error!r}")
    for name in arguments.maps or specs:
        spec = specs[name]
        sheet = Sheet(spec)
        write(arguments.output / spec["output"], chart_json(sheet, spec, earth))
        if terrain := spec.get("terrain"):
            write(arguments.output / terrain["output"], terrain_csv(sheet, terrain, earth))
        if "theatre" in spec:
            theatre = Theatre(sheet, spec["theatre"], earth)
            folder = (arguments.output / spec["output"]).parent
            write(folder / "map.csv", hexes_csv(theatre))
            write(folder / "places.toml", places_toml(theatre))


if __name__ == "__main__":
    main()

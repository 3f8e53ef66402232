"""The chart's static layers, and the objectives, weather and mines drawn over them."""

from functools import lru_cache

import msgspec

from searoom.engine import Seat
from searoom.games.third_fleet.data.load import FOLDER
from searoom.games.third_fleet.data.scenario import Deliver, Infiltrate
from searoom.games.third_fleet.scene.screen import Screen
from searoom.games.third_fleet.sea import NM_ACROSS, Hex
from searoom.games.third_fleet.setup import Setup
from searoom.scene import Area, Chart, Label, Side, Token, words


@lru_cache(maxsize=16)
def chart(setup: Setup) -> Chart:
    sea = setup.sea
    sheet = FOLDER / "maps" / setup.scenario.map / "chart.json"
    drawn = msgspec.json.decode(sheet.read_bytes(), type=Chart)
    drawn.across = NM_ACROSS
    drawn.cells = {place: sea.position(place) for place in sea.terrain}

    def of(terrain: str) -> list[Hex]:
        return [place for place, kind in sea.terrain.items() if kind == terrain]

    drawn.shallows = of("shallow")
    drawn.tints = {"shoal": of("shoal"), "restricted": of("restricted"), "fjord": of("fjord")}
    drawn.ice = sorted(sea.ice) * ("drift_ice" in setup.options)
    drawn.zones = [zone_cells(setup, code) for code in setup.zones]
    drawn.labels += [
        Label(zone.name, *sea.position(zone.label), "region", 0) for zone in setup.zones.values()
    ]
    drawn.barriers = [
        (place, beyond)
        for place, open_to in sea.channels.items()
        for beyond in sea.neighbours[place]
        if place < beyond and beyond not in open_to
        if "land" not in (sea.terrain[place], sea.terrain[beyond])
    ]
    goals = [area.cells[0] for area in objectives(setup, setup.seats[0])]
    drawn.home = sorted({*goals, *starts(setup, setup.seats[0]), *starts(setup, setup.seats[1])})
    return drawn


def zone_cells(setup: Setup, code: str) -> list[Hex]:
    return [place for place, zone in setup.sea.zone.items() if zone == code]


def starts(setup: Setup, seat: Seat) -> list[Hex]:
    """Of its vessels; or with none, of its aircraft."""
    own = [name for name, owner in setup.owner.items() if owner == seat]
    units = [name for name in own if name in setup.vessels] or own
    return list(dict.fromkeys(setup.places[setup.recruits[name].at][0] for name in units))


def objectives(setup: Setup, seat: Seat) -> list[Area]:
    goals = [(term.seat, name, "") for term in setup.terms(Infiltrate) for name in term.at]
    for term in setup.terms(Deliver):
        goals += [(term.seat, name, "primary") for name in term.primary]
        goals += [(term.seat, name, "secondary") for name in term.secondary]
    bases = {site.place for site in setup.sites.values()}
    areas = []
    for owner, name, rank in dict.fromkeys(goals):
        side: Side = "own" if owner == seat else "hostile"
        label = words.capital(rank or "objective") if name in bases else name
        areas.append(Area(setup.places[name], "goal", label, rank * (name not in bases), side))
    return areas


def draw(screen: Screen) -> None:
    setup, board, scene = screen.setup, screen.board, screen.scene
    scene.areas += objectives(setup, screen.seat)
    for code in board.weather_zones:
        cells = zone_cells(setup, code)
        scene.areas.append(Area(cells, "squall", words.capital(board.weather)))
        scene.areas += [Area(cells, "closed")] * (board.weather == "storm")
    for place, markers in board.mines.items():
        label = f"{words.count(markers, 'mine marker')}"
        act = screen.inspect("place", place)
        scene.tokens.append(
            Token(
                f"mines {place}", place, "mine", "unknown", str(markers), label, act=act, quiet=True
            )
        )

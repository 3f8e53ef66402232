"""The chart's static layers, and the weather, limits and objectives drawn over them."""

from functools import lru_cache

import msgspec

from searoom.games.task_force.data.load import FOLDER
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.sea import NM_ACROSS
from searoom.games.task_force.setup import Setup
from searoom.scene import Area, Chart, Label, Side


@lru_cache(maxsize=16)
def chart(setup: Setup) -> Chart:
    sea, scenario = setup.sea, setup.scenario
    drawn = msgspec.json.decode(
        (FOLDER / "charts" / f"{scenario.map}.json").read_bytes(), type=Chart
    )
    drawn.across = NM_ACROSS
    drawn.cells = {place: sea.position(place) for place in sea.cells}
    drawn.shallows = [place for place in sea.exits if place not in sea.deep]
    for number in sea.waters:
        cells = [place for place in sea.cells if sea.megahex[place] == number]
        drawn.regions.append(cells)
        drawn.labels.append(Label(str(number), *sea.position(cells[0]), "region", 0))
    areas = [force.area for side in scenario.sides for force in side.forces]
    areas += [term.megahexes for term in scenario.victory]
    near = {m for area in areas for number in area for m in sea.megahexes_within(number, 1)}
    drawn.home = sea.hexes_in(tuple(sorted(near)))
    return drawn


def draw_conditions(screen: Screen) -> None:
    setup, sea, areas = screen.setup, screen.sea, screen.scene.areas
    if setup.out_of_bounds:
        areas.append(Area(sorted(setup.out_of_bounds), "closed"))
    if squalls := [place for place, m in sea.megahex.items() if screen.turn.is_squall(m)]:
        areas.append(Area(squalls, "squall"))
    for term in setup.scenario.victory:
        side: Side = "own" if term.seat == screen.seat else "hostile"
        label = "Our objective" if side == "own" else "Their objective"
        areas += [Area(sea.waters[m], "goal", label, side=side) for m in term.megahexes]
    if screen.turn.number == 1 and not screen.plot.contacts:
        forces = setup.sides[setup.enemy[screen.seat]].forces
        for area in dict.fromkeys(force.area for force in forces):
            areas.append(Area(sea.hexes_in(area), "range", "Enemy starts here", side="hostile"))

"""The chart's static layers, and the weather, limits and objectives drawn over them."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec

from searoom.engine import Seat
from searoom.games.task_force.data.load import FOLDER
from searoom.games.task_force.data.scenario import Force
from searoom.games.task_force.rules.random_events import EVERY_MEGAHEX
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.sea import NM_ACROSS, Hex
from searoom.games.task_force.setup import Setup
from searoom.scene import Area, Chart, Label, Side, Standpoint

WIDEST_AREA = 30


@lru_cache(maxsize=16)
def chart(setup: Setup) -> Chart:
    sea, scenario = setup.sea, setup.scenario
    drawn = msgspec.json.decode(
        (FOLDER / "charts" / f"{scenario.map}.json").read_bytes(), type=Chart
    )
    if scenario.open_sea:
        drawn = Chart("", drawn.bounds, drawn.north, "", "", [], "", [])
    drawn.across = NM_ACROSS
    drawn.cells = {place: sea.position(place) for place in sea.cells}
    drawn.shallows = [place for place in sea.exits if place not in sea.deep]
    for number in sea.waters:
        cells = [place for place in sea.cells if sea.megahex[place] == number]
        drawn.regions.append(cells)
        drawn.labels.append(Label(str(number), *sea.position(cells[0]), "region", 0))
    forces = [force for side in scenario.sides for force in side.forces]
    areas = [force.area for force in forces if not (force.deep and starts_anywhere(force))]
    areas += [term.megahexes for term in setup.arrivals]
    near = {m for area in areas for number in area for m in sea.megahexes_within(number, 1)}
    drawn.home = sea.hexes_in(tuple(sorted(near)))
    return drawn


def landmarks(setup: Setup, seat: Seat | None) -> list[Area]:
    """The scenario's limits and objectives."""
    standpoint, areas = Standpoint(setup, seat), []

    def goal(cells: Sequence[Hex], owner: Seat) -> Area:
        label = f"{standpoint.call(owner, 'Our', 'Their')} objective"
        return Area(cells, "goal", label, side=standpoint.side(owner))

    if setup.out_of_bounds:
        areas.append(Area(sorted(setup.out_of_bounds), "closed", "Out of bounds"))
    for term in setup.arrivals:
        areas += [goal(setup.sea.waters[m], term.seat) for m in term.megahexes]
    for edge in setup.edges:
        areas += [goal(setup.sea.edge(e), edge.seat) for e in edge.edges]
    return areas


def starts_anywhere(force: Force) -> bool:
    """Whether its area is too wide to be worth drawing or listing."""
    return len(force.area) > WIDEST_AREA


def starts(setup: Setup, seat: Seat, label: str, side: Side) -> list[Area]:
    areas = dict.fromkeys(
        force.area for force in setup.sides[seat].forces if not starts_anywhere(force)
    )
    return [Area(setup.sea.hexes_in(area), "range", label, side=side) for area in areas]


def draw_conditions(screen: Screen) -> None:
    setup, areas = screen.setup, screen.scene.areas
    areas += landmarks(setup, screen.view.seat)
    if squalls := [place for place, m in setup.sea.megahex.items() if screen.turn.is_squall(m)]:
        areas.append(Area(squalls, "squall"))
        here = {setup.sea.megahex[group.hex] for group in screen.groups.values()}
        near = sorted({m for number in here for m in setup.sea.megahexes_within(number, 1)})
        named = [m for m in near if screen.turn.is_squall(m) and setup.sea.waters[m]]
        if screen.turn.squalls != EVERY_MEGAHEX:
            areas += [Area(setup.sea.waters[m], "name", "Squall") for m in named]
    for plot in screen.plots:
        if screen.turn.number == 1 and not plot.contacts:
            who = screen.standpoint.call(plot.enemy, "", "Enemy", "{} side")
            areas += starts(
                setup, plot.enemy, f"{who} starts here", screen.standpoint.side(plot.enemy)
            )

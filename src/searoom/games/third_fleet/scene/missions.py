"""The sealed allocation of strategic air missions. It opens on the captain's proposal."""

from searoom.games.third_fleet.rules import strategic_air
from searoom.games.third_fleet.rules.strategic_air import Missions
from searoom.games.third_fleet.scene import chart
from searoom.games.third_fleet.scene.screen import DONE, Screen
from searoom.games.third_fleet.state import UnitId
from searoom.games.third_fleet.view import View
from searoom.games.third_fleet.words import names
from searoom.scene import Act, Area, Block, Button, Choices, Desk, Note, Panel, Prompt, words


def _answers(screen: Screen, missions: Missions) -> Desk[object]:
    """A desk that holds as much of an allocation as can be flown."""

    def decide(view: View) -> object:
        assert view.question
        about, options = view.question.about, view.question.options
        if isinstance(about, strategic_air.ChooseMission | strategic_air.MissionZone):
            wanted = missions.get(about.unit, ())
            return next(filter(options.__contains__, wanted), options[0])
        return next(filter(options.__contains__, missions), DONE)

    desk = Desk(screen.view, (), "")
    desk.hold(*screen.view.draft, propose=decide)
    return desk  # type: ignore[return-value]


def draw(screen: Screen) -> None:
    desk, setup, scene = screen.desk, screen.setup, screen.scene
    if desk.picks or screen.view.draft:
        desk.fill(lambda view: view.question and view.question.options[0])
    desk.fill(screen.proposal)
    missions: Missions = desk.next
    able = screen.view.rehearse(()).options[1:]
    unit = (
        screen.focused("mission")
        if screen.focused("mission") in able
        else next(iter(missions or able))
    )
    screen.shows_air, screen.selected = True, (unit,)
    screen.acts = {name: Act(desk.picks, focus=f"mission:{name}") for name in able}
    flown: dict[str, list[str]] = {}
    for name, (mission, zone) in missions.items():
        screen.duties[name] = f"{words.capital(mission)}: {setup.zones[zone].name}"
        flown.setdefault(zone, []).append(name)
    for zone, units in flown.items():
        scene.areas.append(
            Area(chart.zone_cells(setup, zone), "goal", names.types(setup, units), side="own")
        )
    scene.prompt = Prompt(
        "Strategic air missions",
        "Click an aircraft. One on a mission does nothing else today.",
        verbs=[Button("Clear", Act(_answers(screen, {}).picks), "ui-undo")],
        confirm=desk.confirm(f"Seal {words.count(len(missions), 'mission')}"),
    )
    scene.inspector = Panel("Strategic mission", unit, _controls(screen, missions, unit))


def _controls(screen: Screen, missions: Missions, unit: UnitId) -> list[Block]:
    setup, focus = screen.setup, f"mission:{unit}"
    others = {name: mission for name, mission in missions.items() if name != unit}
    limit = screen.view.order[1][0] if screen.view.order else strategic_air.Limit()
    zones = strategic_air.zones(setup, screen.board, unit, limit.at_home)
    kind, zone = missions.get(unit, ("", zones[0]))

    def act(changed: Missions) -> Act:
        return Act(_answers(screen, changed).picks, focus=focus)

    kinds = [Button("None", act(others), on=not kind)] + [
        Button(names.MISSIONS[each], act({unit: (each, zone)} | others), on=each == kind)
        for each in strategic_air.kinds(setup, unit)
    ]
    blocks: list[Block] = [Choices(kinds, "Mission")]
    if unit in missions:
        acts = {code: act(missions | {unit: (missions[unit][0], code)}) for code in zones}
        blocks.append(
            Choices([Button(setup.zones[z].name, acts[z], on=z == zone) for z in zones], "Zone")
        )
    return [
        *blocks,
        Note("The enemy sees none of this until both sides have sealed theirs.", "7.1"),
    ]

"""Turns a side's view into what the browser draws."""

from collections.abc import Mapping, Sequence

from searoom.catalog import Presenter
from searoom.games.task_force.data.load import summaries
from searoom.games.task_force.rules.groups import Sheet
from searoom.games.task_force.scene import (
    airbases,
    chart,
    contacts,
    covering,
    forces,
    minor,
    missions,
    sequence,
    sheet,
)
from searoom.games.task_force.scene.briefing import briefing, reckoning
from searoom.games.task_force.scene.luck import rolls
from searoom.games.task_force.scene.replay import Replay, tray
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.view import View
from searoom.games.task_force.words.log import lines
from searoom.scene import Scene, pencil

_ACTING = ("choose_action", "move_to", "search_megahex", "target_hex", "missile_count")
_AIR = {
    "choose_long_range_patrol": missions.draw_long_range,
    "long_range_megahex": missions.draw_long_range,
    "launch_cap": covering.draw_launch,
    "cap_over": covering.draw_launch,
    "land_cap": covering.draw_landing,
    "choose_strike_base": missions.draw_strike,
    "squadron_duty": missions.draw_strike,
    "strike_megahex": missions.draw_strike,
    "choose_patrol": missions.draw_patrol,
    "patrol_megahex": missions.draw_patrol,
}


def scene(view: View, picks: Sequence[object], focus: str, notes: Mapping[str, str]) -> Scene:
    screen = Screen(view, picks, focus)
    replay = None if screen.plot.combat is None else Replay(view, screen.plot.combat)
    chart.draw_conditions(screen)
    _draw_question(screen, replay)
    _draw_selection(screen)
    contacts.draw(screen, notes)
    forces.draw(screen)
    if view.seat:
        airbases.draw(screen)
    pencil.draw(screen.scene, screen.desk, notes, screen.sea.cells)
    screen.scene.tray = replay.tray if replay else None
    return screen.scene


def _draw_question(screen: Screen, replay: Replay | None) -> None:
    question, scene = screen.view.question, screen.scene
    if screen.view.result:
        scene.conclude(reckoning(screen))
    elif question is None:
        scene.wait_for(screen.view.waiting, screen.standpoint)
    elif isinstance(question.about, Sheet):
        sheet.draw(screen, question.about, editable=len(question.options) > 1)
    elif question.kind == "choose_group":
        sequence.draw_choice(screen)
    elif question.kind in _ACTING and screen.fleet.sequence:
        sequence.draw_action(screen, screen.fleet.sequence)
    elif question.kind in _AIR:
        screen.desk.leave_open("done")
        _AIR[question.kind](screen)
    else:
        minor.draw(screen, question, replay)


def _draw_selection(screen: Screen) -> None:
    """A Group, ship or squadron of its own, unless the question has already shown it."""
    inspector, ship = screen.scene.inspector, screen.focused("ship")
    group = screen.groups.get(screen.focused("group"))
    if group and not (inspector and inspector.title == group.name):
        screen.scene.inspector = forces.group_panel(screen, group)
        forces.draw_missile_range(screen, group)
    elif ship in screen.fleet.ships and not (inspector and inspector.title == ship):
        screen.scene.inspector = forces.ship_panel(screen, ship, [])
    elif (squadron := screen.focused("squadron")) in screen.fleet.squadrons:
        screen.scene.inspector = airbases.squadron_panel(screen, squadron)


PRESENTER = Presenter(scene, lines, briefing, summaries, rolls, chart.chart, tray)

"""Turns a side's view into what the browser draws."""

from collections.abc import Mapping, Sequence

from searoom.catalog import Presenter
from searoom.games.third_fleet.data.load import summaries
from searoom.games.third_fleet.scene import (
    activation,
    air_bases,
    chart,
    counters,
    fleets,
    intercepting,
    minor,
    missions,
    on_the_tray,
    regrouping,
    sheets,
    tasking,
)
from searoom.games.third_fleet.scene.briefing import briefing, reckoning
from searoom.games.third_fleet.scene.luck import rolls
from searoom.games.third_fleet.scene.replay import Replay, tray
from searoom.games.third_fleet.scene.screen import Screen
from searoom.games.third_fleet.view import View
from searoom.games.third_fleet.words.log import lines
from searoom.scene import Scene, pencil

_ON_THE_CHART = {
    "deploy": regrouping.deploy,
    "change_depth": sheets.draw_depths,
    "allocate": missions.draw,
    "choose_minelayer": tasking.draw_mining,
    "scout_target": tasking.draw_scouting,
    "assign_cap": sheets.draw_cap,
    "replenish": sheets.draw_replenishment,
    "coordinate": tasking.draw_coordination,
    "raise_speed": sheets.draw_speeds,
    "choose_segment": minor.draw_segment,
    "activate": activation.draw,
    "command": activation.draw,
    "course": activation.draw,
    "unload_ship": activation.draw,
    "engage": intercepting.draw,
}
_IN_THE_TRAY = {
    "stack_ship": on_the_tray.draw_stack,
    "aim_target": on_the_tray.draw_aims,
    "aim_points": on_the_tray.draw_aims,
}
"""These two are by the kind of an order's first question."""


def scene(view: View, picks: Sequence[object], focus: str, notes: Mapping[str, str]) -> Scene:
    screen = Screen(view, picks, focus)
    replay = None if screen.plot.attack is None else Replay(view, screen.plot.attack)
    chart.draw(screen)
    _draw_question(screen, replay)
    _draw_selection(screen)
    air_bases.draw(screen)
    fleets.draw(screen)
    pencil.draw(screen.scene, screen.desk, notes, screen.sea.terrain)
    screen.scene.tray = replay.tray if replay else None
    return screen.scene


def _draw_question(screen: Screen, replay: Replay | None) -> None:
    question, scene = screen.view.question, screen.scene
    if screen.view.result:
        scene.conclude(reckoning(screen))
    elif question is None:
        scene.wait_for(screen.view.waiting, screen.standpoint)
    elif (kind := [*screen.desk.answered, question][0].kind) in _ON_THE_CHART:
        _ON_THE_CHART[kind](screen)
    elif replay and kind in _IN_THE_TRAY:
        _IN_THE_TRAY[kind](screen, replay)
    else:
        minor.draw(screen, question, replay)


def _draw_selection(screen: Screen) -> None:
    setup, board, scene = screen.setup, screen.board, screen.scene
    if (unit := screen.focused("unit")) in setup.owner:
        scene.inspector = counters.inspect(screen, unit)
    elif (member := screen.focused("stack")) in board.vessels:
        scene.inspector = fleets.inspect(screen, member)
    elif (place := screen.focused("place")) in (
        *board.mines,
        *(s.place for s in setup.sites.values()),
    ):
        scene.inspector = air_bases.inspect(screen, place)


PRESENTER = Presenter(scene, lines, briefing, summaries, rolls, chart.chart, tray)

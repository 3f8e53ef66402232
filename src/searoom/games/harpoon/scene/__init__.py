"""Turns a side's view into what the browser draws."""

from collections.abc import Mapping, Sequence

from searoom.catalog import Presenter
from searoom.games.harpoon.data.load import summaries
from searoom.games.harpoon.scene import (
    aiming,
    airbases,
    attacking,
    cards,
    chart,
    contacts,
    forces,
    minor,
    pairing,
    patrolling,
    sheet,
    voyage,
)
from searoom.games.harpoon.scene.briefing import briefing, reckoning
from searoom.games.harpoon.scene.luck import rolls
from searoom.games.harpoon.scene.replay import Replay, tray
from searoom.games.harpoon.scene.screen import Screen
from searoom.games.harpoon.view import View
from searoom.games.harpoon.words.log import lines
from searoom.scene import Scene, pencil

_ON_THE_CHART = {
    "organise": sheet.draw,
    "patrol_station": patrolling.draw,
    "engage": attacking.draw,
    "react": attacking.draw,
    "counterattack": attacking.draw,
}
_IN_THE_TRAY = {
    "pair_ships": pairing.draw,
    "aim_raid": aiming.draw_raid,
    "aim_torpedoes": aiming.draw_torpedoes,
}
"""These two are by the kind of an order's first question."""


def scene(view: View, picks: Sequence[object], focus: str, notes: Mapping[str, str]) -> Scene:
    sailing = view.question is not None and view.question.kind in voyage.KINDS
    screen = Screen(view, () if sailing else picks, focus)
    replay = None if screen.plot.combat is None else Replay(view, screen.plot.combat)
    screen.scene.areas += chart.landmarks(screen.setup, view.seat)
    if sailing:
        voyage.Voyage(screen, picks).draw()
    else:
        _draw_question(screen, replay)
    _draw_selection(screen, notes)
    contacts.draw(screen, notes)
    airbases.draw(screen)
    forces.draw(screen)
    pencil.draw(screen.scene, screen.desk, notes, screen.sea.cells)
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


def _draw_selection(screen: Screen, notes: Mapping[str, str]) -> None:
    """Whatever is selected, unless the question has already shown it."""
    setup, scene, unit = screen.setup, screen.scene, screen.focused("unit")
    if (ship := screen.focused("ship")) in setup.ships:
        scene.inspector = cards.ship_card(screen, ship)
    elif (kind := screen.focused("aircraft")) in setup.aircraft:
        scene.inspector = cards.aircraft_card(setup, kind)
    elif unit in screen.forces:
        if unit != screen.selected or not scene.inspector:
            scene.inspector = forces.inspect(screen, unit)
    elif unit in screen.board.markers and screen.is_foreign(unit):
        scene.inspector = contacts.inspect(screen, unit, notes)
    elif unit in setup.bases:
        scene.inspector = airbases.inspect_base(screen, unit)
    elif any(unit in patrols for patrols in setup.patrols.values()):
        scene.inspector = airbases.inspect_patrol(screen, unit)


PRESENTER = Presenter(scene, lines, briefing, summaries, rolls, chart.chart, tray)

"""Turns a side's view into what the browser draws."""

from collections.abc import Mapping, Sequence

from searoom.catalog import Presenter
from searoom.games.attack_sub.data.load import summaries
from searoom.games.attack_sub.rules.reactions import Window
from searoom.games.attack_sub.rules.reduction import PlayDead
from searoom.games.attack_sub.scene import playing, reacting
from searoom.games.attack_sub.scene.briefing import briefing, reckoning, terms_of
from searoom.games.attack_sub.scene.table import Screen
from searoom.games.attack_sub.view import View
from searoom.games.attack_sub.words.log import lines
from searoom.scene import Note, Panel, Scene


def scene(view: View, picks: Sequence[object], focus: str, _: Mapping[str, str]) -> Scene:
    screen = Screen(view, picks, focus)
    drawn, about = screen.scene, view.question.about if view.question else None
    terms = [Note(f"{term.label}: {term.value}", term.rule) for term in terms_of(screen.setup)]
    mission = Note(screen.setup.sides[screen.seat].mission)
    drawn.inspector = Panel("Mission", screen.setup.scenario.title, [mission, *terms])
    if view.result:
        drawn.conclude(reckoning(view))
    elif about is None:
        drawn.wait_for(screen.setup.sides[screen.enemy].name)
    elif isinstance(about, Window):
        reacting.draw(screen, about.action)
    elif isinstance(about, PlayDead):
        reacting.draw_playing_dead(screen, about.ship)
    else:
        playing.draw(screen)
    return drawn


PRESENTER = Presenter(scene, lines, briefing, summaries)

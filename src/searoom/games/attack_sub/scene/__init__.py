"""Turns a side's view into what the browser draws."""

from collections.abc import Mapping, Sequence

from searoom.catalog import Presenter
from searoom.games.attack_sub.data.load import summaries
from searoom.games.attack_sub.rules.reactions import Window
from searoom.games.attack_sub.rules.reduction import PlayDead
from searoom.games.attack_sub.scene import playing, reacting
from searoom.games.attack_sub.scene.briefing import briefing, reckoning, terms_of
from searoom.games.attack_sub.scene.luck import rolls
from searoom.games.attack_sub.scene.table import Screen
from searoom.games.attack_sub.view import View
from searoom.games.attack_sub.words.log import lines
from searoom.scene import Block, Fact, Note, Panel, Scene, words


def scene(view: View, picks: Sequence[object], focus: str, _: Mapping[str, str]) -> Scene:
    screen = Screen(view, picks, focus)
    drawn, about = screen.scene, view.question.about if view.question else None
    terms = [Note(f"{term.label}: {term.value}", term.rule) for term in terms_of(screen.setup)]
    drawn.inspector = Panel("Mission", screen.setup.scenario.title, [*_preamble(screen), *terms])
    if view.result:
        drawn.conclude(reckoning(view))
    elif about is None:
        drawn.wait_for(view.waiting, screen.standpoint)
    elif isinstance(about, Window):
        reacting.draw(screen, about.action)
    elif isinstance(about, PlayDead):
        reacting.draw_playing_dead(screen, about.ship)
    else:
        playing.draw(screen)
    return drawn


def _preamble(screen: Screen) -> list[Block]:
    """A side's mission; for a spectator, how many cards each side holds."""
    sides = screen.setup.sides
    if not screen.standpoint.is_spectator:
        return [Note(sides[screen.seat].mission)]
    hands = zip(screen.setup.seats, screen.known.hand_sizes, strict=True)
    return [Fact(f"{sides[seat].name} hand", words.count(size, "card")) for seat, size in hands]


PRESENTER = Presenter(scene, lines, briefing, summaries, rolls)

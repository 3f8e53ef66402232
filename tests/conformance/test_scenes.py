"""Every game can be played through its scenes alone, whatever is clicked."""

from random import Random

import msgspec
import pytest

import searoom
from searoom.catalog import title_of, titles
from searoom.engine import Question
from searoom.scene import Act
from tests.conformance.harness import EXTREMES, LARGE, SCENARIOS, moves, switched


def variants():
    """Each scenario as it comes, some with every switch on or off, and each game's drills."""
    yield from ((scenario, {}) for scenario in SCENARIOS)
    yield from EXTREMES
    for title in titles().values():
        for listed in title.scenarios(None)[-5::2]:
            if (switches := switched(listed, True)) and (listed.id, switches) not in EXTREMES:
                yield listed.id, switches
        yield from ((drill.id, {}) for drill in title.drills(None))


pytestmark = pytest.mark.parametrize(("scenario", "options"), list(variants()))


def parts(value):
    """Every record in a scene."""
    if isinstance(value, msgspec.Struct):
        yield value
        value = () if isinstance(value, Act) else msgspec.structs.astuple(value)
    if isinstance(value, list | tuple):
        for item in value:
            yield from parts(item)


def check(drawn, chart, rules):
    for part in parts(drawn):
        assert getattr(part, "rule", "") in rules, part
        assert set(getattr(part, "cells", ())) <= set(chart.cells if chart else ()), part


def test_every_click_is_legal_and_every_question_can_be_answered_on_the_screen(scenario, options):
    game, rng = searoom.new_game(scenario, 7, options), Random(7)
    presenter = title_of(scenario).presenter()
    chart, rules = presenter.chart(game.setup), {"", *presenter.summaries()}
    seen, sampled = {}, 0.004 if options and scenario in LARGE else 0.02
    for seat, _ in moves(game, ("captain", "captain")):
        view, kind = game.view(seat), game.question.kind
        seen[kind] = seen.get(kind, 0) + 1
        if seen[kind] > 3 and rng.random() > sampled:
            continue
        picks, question = [], view.question
        while isinstance(question, Question) and len(picks) < 12:  # As a program may preview.
            picks.append(rng.choice([question.options[0], rng.choice(question.options)]))
            check(presenter.scene(view, picks, "", {}), chart, rules)
            question = view.rehearse((*view.draft, *picks))
        act, answerable = Act(), False
        for _ in range(6):
            scene = presenter.scene(view, act.pick, act.focus, {})
            check(scene, chart, rules)
            acts = [part for part in parts(scene) if isinstance(part, Act)]
            for sending in rng.sample(sends := [a for a in acts if a.send], min(3, len(sends))):
                view.question.match(sending.send[0])
            answerable |= any(a.send or a.pick for a in acts)
            verbs = [verb.act for verb in scene.prompt.verbs if verb.act and not verb.act.send]
            others = [a for a in acts if not a.send]
            act = rng.choice(verbs if verbs and not act.pick else others or [Act()])
        assert answerable, kind
    assert len(seen) >= 3


def test_the_log_its_combats_the_briefing_and_the_result_cite_only_rules_that_exist(
    scenario, options
):
    game = searoom.new_game(scenario, 8, options)
    presenter = title_of(scenario).presenter()
    chart, rules = presenter.chart(game.setup), {"", *presenter.summaries()}
    for _ in moves(game, ("captain", "random")):
        pass
    for seat in game.seats:
        view = game.view(seat)
        lines, scene = presenter.lines(view), presenter.scene(view, (), "", {})
        trays = [presenter.tray(view, n) for n in {line.tray for line in lines} - {None}]
        check([lines, trays, scene, presenter.briefing(game.setup, seat)], chart, rules)
        assert all(tray.summary for tray in trays)
        assert scene.outcome
        assert {event.rule for event in view.log} <= rules

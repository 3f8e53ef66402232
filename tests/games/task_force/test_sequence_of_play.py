"""4.0: the Game-Turn."""

import pytest

from searoom.games.task_force import events
from tests.games.task_force.kit import SOVIET, US, scenario, sub, subron, table, tf


@pytest.mark.rule("4.2")
def test_a_turn_is_events_then_group_status_then_actions_then_emissions():
    t = table(tf("Caron"), tf("Drozd", at="35A"), phase="events", dice=[2])
    assert [question.kind for question in t.game.questions.values()] == ["sheet", "sheet"]
    t.answer("done", "done")
    t.answer("TF 1", "done", "TF 1", "done", dice=[3, 5, 4])
    assert t.log() == [
        events.TurnBegan(1, (2,), 0, None),
        events.SequenceBegan(US, 3),
        events.SequenceEnded(US),
        events.SequenceBegan(SOVIET, 5),
        events.SequenceEnded(SOVIET),
        events.NoGroupsLeft(US),
        events.NoGroupsLeft(SOVIET),
        events.Emissions(US, (28,)),
        events.Emissions(SOVIET, (35,)),
        events.TurnBegan(2, (4,), 0, None),
    ]


@pytest.mark.rule("4.2B")
def test_the_basic_game_has_no_patrol_air_or_sosus_phase():
    t = scenario("33.12")
    t.answer("6A", "done", "28A", "done", dice=[2])
    assert t.log() == [events.TurnBegan(1, (2,), 0, None)]
    assert (t.known(None).turn.phase, t.asking) == ("groups", (US, "sheet"))


@pytest.mark.rule("4.2E")
def test_a_group_split_off_this_turn_chooses_its_own_mode():
    t = table(tf("Caron", "Deyo"), phase="groups", spare=(0,))
    t.answer("TF 1", "transfer", "Deyo", "new", "TF 2", "mode", "done", "done")
    assert (t.group("Caron").mode, t.group("Deyo").mode) == ("normal", "emcon")


@pytest.mark.rule("4.2E")
def test_a_subron_may_shed_its_damaged_boat_and_then_dive_in_the_same_phase():
    t = table(subron("Ray", sub("Gato", flotation_hits=1)), phase="groups", spare=(0,))
    t.answer("Subron 1", "transfer", "Gato", "new", "Subron 1", "mode", "done", "done")
    assert (t.group("Ray").mode, t.group("Gato").mode) == ("deep", "shallow")


@pytest.mark.rule("4.2")
def test_the_game_ends_after_the_last_turns_emissions():
    t = table(tf("Caron"), turns=2)
    t.finish()
    assert [event.turn for event in t.log(events.TurnBegan)] == [2]
    assert t.log()[-2:] == [events.Emissions(SOVIET, ()), events.GameEnded(())]

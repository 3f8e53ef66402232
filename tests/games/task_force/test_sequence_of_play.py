"""4.0: the Game-Turn."""

import pytest

from searoom.games.task_force import events
from tests.games.task_force.kit import SOVIET, US, carrier, scenario, sub, subron, table, tf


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


@pytest.mark.rule("4.2", "4.2B", "4.2C")
def test_the_advanced_game_adds_patrols_air_operations_and_sosus_first_player_first():
    us, soviet = carrier("Nimitz", "1(F14)", "2(ASW)"), carrier("Kiev", "8(Y36)", "9(ASW)")
    position = {"patrols": (1, 1), "sosus": ((20,), (21,)), "phase": "events", "dice": [2]}
    t, asked = table(tf(us), tf(soviet), **position), []
    t.play_until(lambda: asked.append(t.asking) or t.game.turn == 2)
    first_then_second = [
        *("choose_long_range_patrol", "launch_cap", "choose_strike_base", "choose_patrol"),
        *("use_sosus", "sheet"),
    ]
    assert asked[:-1] == [
        *((seat, kind) for kind in first_then_second for seat in (US, SOVIET)),
        *((seat, kind) for seat in (US, SOVIET) for kind in ("choose_group", "choose_action")),
        *((seat, "land_cap") for seat in (US, SOVIET)),
    ]


@pytest.mark.rule("4.2C")
def test_air_status_comes_between_the_long_range_patrols_and_the_cap():
    worn = {"1(F14)": {"status": "refuel"}}
    t = table(tf(carrier("Nimitz", "1(F14)")), phase="long_range", patrols=(1, 0), worn=worn)
    assert t.squadron("1(F14)").status == "refuel"
    t.answer("done")
    assert (t.asking, t.options) == ((US, "launch_cap"), ["done", "1(F14)"])

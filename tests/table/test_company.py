"""Chat, resigning, stepping away, going back, and a computer that lets the table down."""

import threading
import time
from itertools import pairwise

import pytest

from searoom.engine import BadInput
from searoom.players.chance import RandomPlayer
from searoom.table import Forbidden, Full, Lobby, Stale, company, computer, minutes
from searoom.table import lobby as lobbies
from tests.table.kit import FIRST, SOLO, awaited, play, play_to_turn, sit


def said(table):
    return [remark.text for remark in table.stored.minutes.remarks]


def test_chat_is_kept_and_refused_past_its_limits(lobby, tmp_path, monkeypatch):
    table = sit(lobby)
    monkeypatch.setattr(minutes, "MOST_REMARKS", 2)
    company.say(table, "us", " <b>Good luck</b> ")
    for text, cause in (("  ", "empty"), ("x" * 301, "300 characters")):
        with pytest.raises(BadInput, match=cause):
            company.say(table, "us", text)
    company.say(table, "soviet", "Удачи")
    with pytest.raises(BadInput, match="full"):
        company.say(table, "us", "More")
    assert said(Lobby(tmp_path).table(table.stored.id)) == ["<b>Good luck</b>", "Удачи"]


@pytest.mark.parametrize("scenario", FIRST)
def test_resigning_ends_the_game_for_everyone(lobby, tmp_path, scenario):
    table = sit(lobby, scenario)
    view = play_to_turn(table, 2)
    (winner,) = set(table.chairs) - {view.seat}
    company.resign(table, view.seat)
    table = Lobby(tmp_path).table(table.stored.id)
    for seat in (*table.chairs, None):
        assert (table.view(seat).result.winner, table.view(seat).question) == (winner, None)
        assert table.scene(seat).outcome.title.endswith("resigned")
    assert (lobby.summaries()[0].waiting, lobby.store.unfinished()) == ((), 0)
    with pytest.raises(Stale, match="over"):
        table.answer(view.seat, view.question.id, view.question.options[:1])
    with pytest.raises(Stale, match="over"):
        company.resign(table, winner)


@pytest.mark.parametrize("scenario", FIRST)
def test_the_computer_plays_a_phase_or_a_turn_and_gives_the_seat_back(lobby, scenario):
    table = sit(lobby, scenario, SOLO)
    seat = play_to_turn(table, 1).seat
    before = table.deputy.span(seat, "phase")
    company.delegate(table, seat, "phase")
    assert table.deputy.span(seat, "phase") != before
    assert table.view(seat).question and not table.chairs[seat].delegated
    turn = table.stored.game.turn
    company.delegate(table, seat, "turn")
    assert table.stored.game.turn > turn
    assert table.view(seat).question and not table.chairs[seat].delegated


def test_a_side_is_handed_over_and_taken_back(lobby):
    table = sit(lobby)
    company.delegate(table, "us", "always")
    assert play(table, lambda view: view.seat == "us" or table.stored.game.turn > 2).seat != "us"
    company.delegate(table, "us", None)
    assert play(table, lambda view: view.seat == "us").seat == "us"
    assert said(table) == ["The computer has taken over the US side.", "The US player is back."]


@pytest.mark.parametrize("scenario", FIRST)
def test_going_back_needs_the_opponents_consent_and_is_recorded(lobby, tmp_path, scenario):
    table = sit(lobby, scenario)
    asker, other = table.chairs
    late = play_to_turn(table, 3)
    rolled = table.stored.game.save().rolled
    company.ask_to_rewind(table, asker, 2)
    with pytest.raises(Forbidden):
        company.consent(table, asker, True)
    company.consent(table, other, False)
    assert awaited(table).to_json() == late.to_json()
    with pytest.raises(Stale, match="Nobody"):
        company.consent(table, other, True)
    company.ask_to_rewind(table, asker, 2)
    company.consent(table, other, True)
    assert said(table)[-1].endswith("agreed.") and table.stored.game.turn == 2
    assert table.stored.game.save().rolled >= rolled
    assert table.stored.game.save().ids[late.seat] > late.question.id
    again = Lobby(tmp_path).table(table.stored.id)
    assert awaited(again).to_json() == awaited(table).to_json()
    assert play(again).result


def test_when_time_is_up_the_opponent_may_have_the_staff_play_the_phase(lobby, monkeypatch):
    with pytest.raises(BadInput, match="two people"):
        lobby.create("task-force/33.12", SOLO, hours=1)
    monkeypatch.setattr(time, "time", lambda: now)
    now = 1000
    table = lobby.table(lobby.create("task-force/33.12", ["human"] * 2, 1, hours=1)[0])
    now += 3599
    table.answer("us", table.view("us").question.id, ["done"])
    with pytest.raises(Stale, match="not up"):
        company.hurry(table, "us")
    now += 1
    with pytest.raises(Stale, match="not up"):
        company.hurry(table, "soviet")
    company.hurry(table, "us")
    assert table.stored.minutes.due == {"us": now + 3600, "soviet": now + 3600}
    assert "time ran out" in table.chairs["soviet"].notice and not table.chairs["soviet"].delegated


def test_going_back_to_a_turn_that_never_was_is_refused(lobby):
    table = sit(lobby)
    with pytest.raises(Stale, match="no order"):
        company.ask_to_rewind(table, "us", None)
    play_to_turn(table, 2)
    with pytest.raises(BadInput, match="Turn 9"):
        company.ask_to_rewind(table, "us", 9)
    with pytest.raises(Forbidden, match="consent"):
        lobby.branch(table, "us", 1)
    with pytest.raises(Forbidden, match="ends"):
        lobby.play_on(table, 0, "soviet")


def test_against_the_computer_going_back_makes_a_labelled_branch(lobby):
    table = sit(lobby, players=SOLO)
    before = play_to_turn(table, 3).to_json()
    branch = lobby.table(lobby.branch(table, "us", 2)[0])
    assert branch.stored.summary.branch == "Branch from turn 2"
    assert branch.stored.game.dice_key != table.stored.game.dice_key
    assert awaited(table).to_json() == before
    assert play(branch).result and list(branch.history().turns)[:3] == [1, 2, 3]
    last = lobby.table(lobby.branch(table, "us", None)[0])
    assert last.stored.game.turn == 2 and awaited(last).question


def test_a_reissued_link_ends_the_old_one_and_a_spectators_opens_no_seat(lobby):
    game_id, tokens = lobby.create("task-force/33.12", ["human", "human"])
    table = lobby.table(game_id)
    new, watching = company.reissue(table, "us"), company.invite_spectators(table, "us")
    assert (table.seat_of(new), table.seat_of(watching)) == ("us", None)
    company.invite_spectators(table, "us")
    for old in (tokens["us"], watching):
        with pytest.raises(Forbidden):
            table.seat_of(old)
    assert [game.id for game in lobby.store.summaries_for({game_id: new, "x": new})] == [game_id]
    assert not lobby.store.summaries_for({game_id: tokens["us"]})


def test_no_more_games_begin_past_the_limit_until_one_ends(lobby, monkeypatch):
    monkeypatch.setattr(lobbies, "MOST_UNFINISHED", 1)
    table = sit(lobby)
    with pytest.raises(Full, match="limit of 1 unfinished"):
        sit(lobby)
    company.resign(table, "us")
    assert sit(lobby).stored.questions


def test_the_herald_is_told_when_play_passes_to_the_other_person(tmp_path):
    told, hand_overs = [], []
    table = sit(Lobby(tmp_path, lambda summary, seat: told.append(seat)), "attack-sub/13a")
    play(table, lambda view: hand_overs.append(view.seat) or len(told) == 5)
    assert told == [b for a, b in pairwise(hand_overs) if a != b]


@pytest.mark.parametrize("fault", ["fails", "stalls"])
def test_a_computer_that_fails_or_stalls_gives_way_to_doctrine(lobby, monkeypatch, fault):
    release = threading.Event()
    monkeypatch.setattr(computer, "PATIENCE", 0.05)
    monkeypatch.setattr(RandomPlayer, "choose", lambda *_: fault == "fails" or release.wait())
    table = sit(lobby, players=("human", "random"))
    release.set()
    assert "doctrine has taken over" in table.chairs["us"].notice
    sound = sit(lobby, players=SOLO)
    assert play(table).result and play(sound).result
    assert table.view("us").to_json() == sound.view("us").to_json()


def test_if_doctrine_fails_too_the_game_still_ends(lobby, monkeypatch, caplog):
    table = sit(lobby, players=SOLO)
    monkeypatch.setattr(table.deputy._computers["soviet"]._doctrine, "choose", lambda _: "nonsense")
    assert play(table).result
    assert "computer player failed" in caplog.text


def test_a_request_to_go_back_keeps_its_goal_while_play_goes_on(lobby):
    table = sit(lobby)
    play_to_turn(table, 2)
    company.ask_to_rewind(table, "us", None)
    play_to_turn(table, 4)
    company.consent(table, "soviet", True)
    assert table.stored.game.turn == 1


def test_a_branch_keeps_the_topics_that_its_player_answers(lobby):
    table = sit(lobby, "third-fleet/b1", SOLO)
    (seat,), topics = table.stored.people, [topic.name for topic in table.staff.topics]
    table.ask_about(seat, topics)
    play_to_turn(table, 2)
    assert lobby.table(lobby.branch(table, seat, None)[0]).chairs[seat].asks == topics

"""Standing orders and the presets."""

from collections import Counter

import pytest

from searoom.engine import BadInput, IllegalAnswer
from searoom.table import Lobby, Stale, company, deputy
from searoom.table.standing import StandingOrder, presets, worded
from tests.table.kit import SOLO, awaited, play, sit


def searched_for(view):
    return view.question.kind == "react_to_search"


def pass_up(table, lasting):
    view = play(table, lambda view: searched_for(view) and view.seat == next(iter(table.chairs)))
    table.answer(view.seat, view.question.id, view.question.options[:1], lasting)
    return view


def test_an_order_until_changed_answers_until_it_is_revoked(lobby, tmp_path):
    table = sit(lobby, "attack-sub/13a")
    seat = pass_up(table, "always").seat
    table = Lobby(tmp_path).table(table.stored.id)
    chair, asked = table.chairs[seat], lambda view: view.seat == seat and searched_for(view)
    wording = "When searched for: “No reaction”, until changed."
    assert [order.wording for order in chair.orders.values()] == [wording]
    assert not asked(play(table, lambda view: asked(view) or len(chair.applied) == 2))
    assert [text for _, text in chair.applied] == [wording] * 2
    table.revoke(seat, "react_to_search")
    assert asked(play(table, asked))
    with pytest.raises(Stale):
        table.revoke(seat, "react_to_search")


def test_an_order_for_this_turn_ends_with_it(lobby):
    table = sit(lobby, "task-force/33.22")
    table.ask_about("nato", ["report"])
    view = play(table, lambda view: view.seat == "nato" and view.question.kind == "report")
    turn = table.stored.game.turn
    table.answer("nato", view.question.id, ["done"], "turn")
    assert table.chairs["nato"].orders
    play(table, lambda view: view.seat == "nato" and view.question.kind == "report")
    assert table.stored.game.turn > turn and not table.chairs["nato"].orders


def test_a_major_decision_takes_no_standing_order(lobby):
    table = sit(lobby)
    view = awaited(table)
    with pytest.raises(IllegalAnswer, match="recurring"):
        table.answer(view.seat, view.question.id, ["done"], "always")
    assert awaited(table).to_json() == view.to_json()


def test_false_reports_follow_a_ready_made_order_and_never_stop_play(lobby):
    table = sit(lobby, "task-force/33.22", SOLO)
    table.ask_about("nato", ["report"])
    with pytest.raises(BadInput, match="standing order"):
        table.adopt("nato", "report", "Lie")
    table.adopt("nato", "report", "Plant a phantom when you may")
    assert play(table, lambda view: view.question.kind == "report").result
    history = table.history()
    tape = [entry for number in range(len(history.steps)) for entry in history.tape(number)]
    assert {option for *asked, option in tape if asked == ["nato", "report"]} == {"area", "done"}


@pytest.mark.parametrize(
    ("policy", "claims"),
    [("Say empty when you may", 0), ("Tell the truth", 1), ("Plant a phantom when you may", 2)],
)
def test_each_ready_made_report_for_one_group_that_the_search_has_missed(lobby, policy, claims):
    def missed_one(view):
        return [grade for _, grade in getattr(view.question.about, "grades", ())] == ["false"]

    table = sit(lobby, "task-force/33.22")
    for seat in table.chairs:
        table.ask_about(seat, ["report"])
    view, answers = play(table, missed_one), []
    while view:
        answers.append(table.staff.policies[policy](view))
        view = view.after(answers[-1])
    assert answers == ["area"] * claims + ["done"]


def test_an_order_for_one_unit_leaves_the_others_to_be_asked(lobby):
    table = sit(lobby, "attack-sub/13l")
    view = play(table, lambda view: view.question.kind == "react_to_attack")
    unit, units = table.recurring(view.seat).unit, set()
    table.answer(view.seat, view.question.id, view.question.options[:1], "always", for_unit=True)
    (order,) = table.chairs[view.seat].orders.values()
    assert order.wording == f"When attacked, for {unit}: “No reaction”, until changed."

    def note(later):
        if (later.seat, later.question.kind) == (view.seat, "react_to_attack"):
            units.add(table.recurring(view.seat).unit)

    play(table, note)
    assert units and unit not in units and table.chairs[view.seat].applied


def test_an_order_that_keeps_firing_is_revoked(lobby, monkeypatch):
    monkeypatch.setattr(deputy, "MOST_FIRINGS", 2)
    table = sit(lobby, "task-force/33.22", SOLO)
    table.adopt("nato", "report", "Tell the truth")
    company.delegate(table, "nato", "always")
    assert not table.chairs["nato"].orders and "in circles" in table.chairs["nato"].notice


def test_a_numbered_answer_is_repeated_only_where_it_means_the_same(lobby):
    table = sit(lobby, "task-force/33.12")
    for seat in table.chairs:
        table.ask_about(seat, ["waves", "raid"])
    view = play(table, lambda view: view.question.kind == "wave_size" and not view.draft)
    answers, span = tuple(view.question.options[:1]), table.deputy.span(view.seat, "always")
    same = StandingOrder(answers, span, "", worded(view, answers, table.title))
    assert same.next_answer(view, table.title) == answers
    assert StandingOrder(answers, span, "", "Another").next_answer(view, table.title) == ()


def hand_overs(lobby, scenario, preset):
    """The table and the view each time that play passes to the other person."""
    table, last = sit(lobby, scenario, seed=2), None
    for seat in table.chairs:
        table.ask_about(seat, presets(table.staff.topics)[preset])
    while (view := play(table, lambda view, last=last: view.seat != last)).question:
        yield table, view
        last = view.seat


@pytest.mark.parametrize("scenario", ["task-force/33.22", "harpoon/2", "third-fleet/b4"])
def test_by_correspondence_a_seat_is_stopped_at_most_once_in_an_attack(lobby, scenario):
    def most_stops(preset):
        passes = hand_overs(lobby, scenario, preset)
        trays = ((view.seat, table.scene(view.seat).tray) for table, view in passes)
        return max(Counter((seat, tray.id) for seat, tray in trays if tray).values(), default=0)

    everything, by_post = most_stops("everything"), most_stops("correspondence")
    assert by_post <= 1 <= everything


def test_by_correspondence_only_an_attack_stops_a_card_players_turn(lobby):
    passes = hand_overs(lobby, "attack-sub/13b", "correspondence")
    assert {view.question.kind for table, view in passes if table.recurring(view.seat)} == {
        "react_to_attack"
    }

"""The turn: secret orders, then chits from the cup."""

from collections import Counter

import pytest

from searoom.games.harpoon import events as e
from tests.games.harpoon.kit import NATO, SOVIET, cap, table

UNITS = {
    "TF 1": "Spruance, Knox at 1820",
    "TF 2": "dummy at 1822",
    "Patrol 1": "P-3 from Bodo",
    "TF A": "Kara at 1808",
}


def drawn(t):
    return [event.label for event in t.log(e.ChitDrawn)]


@pytest.mark.rule("turn.orders")
def test_orders_are_sealed_until_both_sides_have_given_them():
    t = table(UNITS, phase="orders", air={"Bodo": {"F-18": 1}})
    assert set(t.game.questions) == {NATO, SOVIET}
    t.answer("split", "TF 1", "Knox", "done", "cap", ("Bodo", "F-18", 4), "done", seat=NATO)
    assert t.log(seat=SOVIET) == []
    assert "TF 3" not in t.known(SOVIET).board.hexes
    t.answer("done", seat=SOVIET)
    assert t.log(e.Organised) == [
        e.Organised(NATO, {"TF 3": "TF 1"}, (), (cap("Bodo", "F-18"),)),
        e.Organised(SOVIET, {}, (), ()),
    ]


@pytest.mark.rule("turn.chits", "turn.end")
def test_every_chit_is_drawn_once_and_goes_back_for_the_next_turn():
    t = table(UNITS, phase="orders")
    t.orders()
    t.end_turn()
    assert (sorted(drawn(t)), t.board.turn, t.board.cup) == (sorted(UNITS), 2, ())
    t.orders()
    assert sorted([t.board.mover, *t.board.cup]) == sorted(UNITS)


@pytest.mark.rule("turn.chits")
def test_any_chit_of_either_side_is_as_likely_to_come_first():
    start, firsts = table(UNITS, phase="orders").game, Counter()
    for seed in range(200):
        game = start.fork(seed)
        game.answer("done")
        game.answer("done")
        firsts[game.view(None).known.board.mover] += 1
    assert all(30 <= firsts[label] <= 70 for label in UNITS)


@pytest.mark.rule("turn.end", "damage.force-gone")
def test_a_force_with_no_ships_loses_its_counter_and_its_chit():
    t = table({"TF 1": "Iowa at 1813 sees TF A", "TF A": "Rogov at 1815", "TF B": "Kara at 1808"})
    t.fire("TF 1", "TF A", {"Iowa": (0, 2)})
    t.resolve([1, 1, 6, 6])
    assert t.log(e.ForceLost) == [e.ForceLost("TF A")]
    assert ("TF A" in t.board.hexes, t.board.cup, t.contacts(NATO)) == (False, ("TF B",), {})
    t.next_turn()
    assert sorted([t.board.mover, *t.board.cup]) == ["TF 1", "TF B"]


@pytest.mark.rule("turn.night")
def test_every_third_turn_is_night():
    setup = table(UNITS).setup
    assert [turn for turn in range(1, 13) if setup.is_night(turn)] == [3, 6, 9, 12]

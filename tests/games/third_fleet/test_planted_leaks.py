"""The twins test must fail when a secret is let out, by each route that there is."""

import dataclasses

import pytest

from searoom.engine import Game, Pen
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import RULES, strategic_air, turn
from searoom.games.third_fleet.state import ALLIED, SOVIET
from searoom.games.third_fleet.view import Known
from tests.conformance.twins import Leak, compare
from tests.games.third_fleet.kit import base, position
from tests.games.third_fleet.secrets import SECRETS

DRAFT, SEALED, OPEN = SECRETS


def run_twins(secret, rules=RULES, **details):
    """The Allied side keeps the secret."""
    setup, state = position(
        {"Ship": "Perry at 1010", "Hawk": "E-3 on Adak", "Orion": "P-3 on Adak"},
        {"Gremy": "Sovremenny at 1016", "May": "Il-38 on Anadyr", "Bear": "Tu-95D on Anadyr"},
        bases={"Adak": base("0505"), "Anadyr": base("1825", "SU")},
        turns=2,
        **details or {"phase": "allocation"},
    )

    def make(change=lambda state: None, rules=RULES):
        change(start := state.copy())
        return Game.begin(rules, setup, 1, start)

    return sum(compare(make, secret, ALLIED, seed, rules) for seed in range(3))


def allocate_in_turn(monkeypatch, let_out):
    """The Allied side allocates first, and `let_out(c, missions)` runs before the Soviets do."""

    async def allocate(c):
        for seat in ALLIED, SOVIET:
            missions = await c.order(seat, strategic_air.plan, strategic_air.Limit())
            let_out(c, missions)

    monkeypatch.setitem(turn._PLAYS, "allocation", allocate)


@pytest.mark.parametrize("secret", SECRETS, ids=lambda secret: secret.name)
def test_the_same_twins_pass_with_no_leak_planted(secret):
    assert run_twins(secret) > 15


def test_allocating_in_turn_is_no_leak_by_itself(monkeypatch):
    allocate_in_turn(monkeypatch, lambda c, missions: None)
    assert run_twins(SEALED) > 15


def test_missions_that_are_announced_early_are_caught(monkeypatch):
    allocate_in_turn(monkeypatch, lambda c, missions: c.announce(e.Allocated(ALLIED, missions)))
    with pytest.raises(Leak, match="Allocated"):
        run_twins(SEALED)


def test_missions_that_reach_the_board_early_are_caught(monkeypatch):
    allocate_in_turn(monkeypatch, lambda c, missions: c.state.assign(missions, duty="returned"))
    with pytest.raises(Leak, match="'view'"):
        run_twins(SEALED)


def test_a_count_of_missions_that_shows_in_the_enemys_options_is_caught(monkeypatch):
    async def allocate(c):
        missions = await c.order(ALLIED, strategic_air.plan, strategic_air.Limit())
        await c.order(SOVIET, strategic_air.plan, strategic_air.Limit(at_home=bool(missions)))

    monkeypatch.setitem(turn._PLAYS, "allocation", allocate)
    with pytest.raises(Leak, match=r"'scene'|'error'"):
        run_twins(SEALED)


@pytest.mark.parametrize(
    ("secret", "details"), [(OPEN, {}), (DRAFT, {"segment": "allied surface"})], ids=["air", "sea"]
)
def test_a_draft_that_writes_on_the_real_board_is_caught(monkeypatch, secret, details):
    async def ask(pen, about, options, skip_forced=False, real=Pen.ask):
        if pen.seat == ALLIED:
            pen.known.board.laid = {ALLIED: len(pen.draft)}
        return await real(pen, about, options, skip_forced)

    monkeypatch.setattr(Pen, "ask", ask)
    uncopied = dataclasses.replace(RULES, know=lambda setup, state, seat: Known(setup, state))
    with pytest.raises(Leak, match="'view'"):
        run_twins(secret, uncopied, **details)

"""The twins test must fail when a secret is let out, by each route that there is."""

import dataclasses

import pytest

from searoom.engine import Game, Saved
from searoom.engine.game import new_key
from searoom.games.harpoon import events as e
from searoom.games.harpoon.data.scenario import Points
from searoom.games.harpoon.rules import RULES, detection, movement, victory, windows
from tests.conformance.twins import Leak, compare
from tests.games.harpoon.kit import SEATS, unplaced
from tests.games.harpoon.secrets import SECRETS

NATURE, CONTACTS, STATION = "surface, submarine or dummy", "contacts held", "turns on station"


def close_quarters(seed):
    """A maker of games in which each side has a ship and a dummy, two hexes from the other's."""
    t = unplaced({"1811": "Knox"}, {"1813": "Krivak"}, victory=(Points("Basin+1"),), turns=3)
    t.orders(["split", "TF 1", "done"], ["split", "TF A", "done"])

    def make(change=lambda state: None, rules=RULES):
        truth = t.game.truth()
        change(truth.state)
        saved = Saved(truth.state, len(truth.events), [], dict.fromkeys(SEATS, 1), new_key(seed), 0)
        return Game(rules, t.setup, saved, truth.events)

    return make


def run_twins(secret, rules=RULES):
    (secret,) = (each for each in SECRETS if each.name == secret)
    return sum(
        compare(close_quarters(seed), secret, owner, seed, rules)
        for seed in range(5)
        for owner in SEATS
    )


@pytest.mark.parametrize("secret", [NATURE, CONTACTS, STATION])
def test_the_same_twins_pass_with_no_leak_planted(secret):
    assert run_twins(secret) > 20


def test_a_leak_in_a_view_is_caught():
    def know(setup, state, seat):
        known = RULES.know(setup, state, seat)
        if seat:
            known.fleet.spent += len(state.fleets[setup.enemy[seat]].contacts)
        return known

    with pytest.raises(Leak, match="'view'"):
        run_twins(CONTACTS, dataclasses.replace(RULES, know=know))


def test_a_leak_in_an_event_is_caught():
    async def step(c):
        for seat, fleet in c.state.fleets.items():
            if fleet.station:
                c.tell(c.setup.enemy[seat], e.OnStation(fleet.station))
        await RULES.step(c)

    with pytest.raises(Leak, match="OnStation"):
        run_twins(STATION, dataclasses.replace(RULES, step=step))


def test_a_leak_in_an_option_list_is_caught():
    async def step(c):
        mover = c.state.board.mover
        if c.state.phase == "helm":
            seat = c.setup.owner[mover]
            is_detected = mover in c.state.fleets[c.setup.enemy[seat]].contacts
            options = movement.courses(c.setup, c.state.board, c.state.fleets[seat])
            helm = movement.Helm(mover, c.state.fleets[seat].steps)
            await c.ask(seat, helm, options[:1] if is_detected else options)
        await RULES.step(c)

    with pytest.raises(Leak, match="'error'"):
        run_twins(CONTACTS, dataclasses.replace(RULES, step=step))


def test_a_leak_in_a_wait_is_caught(monkeypatch):
    def open_no_window_for_a_dummy(c, near, real=windows.open_window):
        mover = c.state.board.mover
        real(c, [] if c.state.fleets[c.setup.owner[mover]].forces.get(mover) == () else near)

    monkeypatch.setattr(windows, "open_window", open_no_window_for_a_dummy)
    with pytest.raises(Leak, match="is asked"):
        run_twins(NATURE)


def test_a_leak_in_the_dice_is_caught(monkeypatch):
    def throw_none_for_a_dummy(dice, own, *facts, real=detection.sweep):
        return () if own == detection.Sensors() else real(dice, own, *facts)

    monkeypatch.setattr(detection, "sweep", throw_none_for_a_dummy)
    with pytest.raises(Leak, match=r"Searched|ChitDrawn"):
        run_twins(NATURE)


def test_a_leak_in_the_moment_that_the_game_ends_is_caught():
    async def step(c):
        await RULES.step(c)
        if not c.state.result and sum(fleet.station for fleet in c.state.fleets.values()) % 2:
            victory._end(c)

    with pytest.raises(Leak, match="GameEnded"):
        run_twins(STATION, dataclasses.replace(RULES, step=step))

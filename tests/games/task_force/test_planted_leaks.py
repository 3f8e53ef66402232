"""The twins test must fail when a secret is let out, by each route that there is."""

import dataclasses

import pytest

from searoom.games.task_force import events
from searoom.games.task_force.rules import RULES, damage, movement, reports
from tests.conformance.harness import checkpoints
from tests.conformance.twins import Leak, compare
from tests.games.task_force.secrets import SECRETS


def run_twins(secret, rules=RULES, count=7):
    (secret,) = (each for each in SECRETS if each.name == secret)
    return sum(
        compare(make, secret, owner, seed, rules)
        for seed, make in enumerate(checkpoints("task-force/33.22", seed=1, count=count))
        for owner in ("nato", "soviet")
    )


@pytest.mark.parametrize("secret", ["hex", "leader", "mode"])
def test_the_same_twins_pass_with_no_leak_planted(secret):
    assert run_twins(secret) > 100


def test_a_leak_in_a_view_is_caught():
    def know(setup, state, seat):
        known = RULES.know(setup, state, seat)
        if seat:
            enemy = state.fleets[setup.enemy[seat]].groups.values()
            known.fleet.spare_leaders += tuple(group.leader for group in enemy)
        return known

    with pytest.raises(Leak, match="'view'"):
        run_twins("leader", dataclasses.replace(RULES, know=know))


def test_a_leak_in_an_event_is_caught(monkeypatch):
    def move(c, seat, group, place, real=movement.move):
        c.announce(events.Moved("TF 10", group.hex, place))
        real(c, seat, group, place)

    run_twins("leader")  # Plays the shared game before the rules are tampered with.
    monkeypatch.setattr(movement, "move", move)
    with pytest.raises(Leak, match="Moved"):
        run_twins("hex")


def test_a_leak_in_an_option_list_is_caught():
    async def step(c):
        if c.state.turn.phase == "emissions":
            for seat in c.setup.seats:
                enemy = c.state.fleets[c.setup.enemy[seat]].groups.values()
                own = c.setup.ships_of(seat)[: 1 + sum(group.leader for group in enemy)]
                await c.ask(seat, damage.ScuttleShip(), own)
        await RULES.step(c)

    with pytest.raises(Leak, match="'error'"):
        run_twins("leader", dataclasses.replace(RULES, step=step))


def test_a_leak_in_a_wait_is_caught(monkeypatch):
    async def ask_only_a_possible_liar(c, searched, submarine, graded, empty_and_false):
        if empty_and_false or any(grade == "false" for _, grade in graded):
            await real(c, searched, submarine, graded, empty_and_false)
        else:
            reports.report(c, searched.seat, graded)

    run_twins("leader")
    real = reports.report_with_lies
    monkeypatch.setattr(reports, "report_with_lies", ask_only_a_possible_liar)
    with pytest.raises(Leak, match="None"):
        run_twins("mode", count=60)

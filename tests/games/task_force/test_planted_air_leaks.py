"""The twins test must fail when an air secret is let out, by each route that there is."""

import dataclasses

import pytest
from msgspec.structs import replace

from searoom.engine import Game
from searoom.games.task_force import events
from searoom.games.task_force.rules import RULES, cap, patrols, squadrons, strikes
from searoom.games.task_force.view import know
from tests.conformance.twins import Leak, compare
from tests.games.task_force.kit import SOVIET, US, staged
from tests.games.task_force.secrets import SECRETS


def run_twins(name, number, owner, phase, step=RULES.step, know=RULES.know):
    """Twins that start in the first turn of a scenario."""
    (secret,) = (each for each in SECRETS if each.name == name)
    start = staged(number, phase=phase).game
    rules = dataclasses.replace(RULES, step=step, know=know)

    def make(change=lambda state: None):
        change(state := start.truth().state)
        return Game.begin(rules, start.setup, 1, state)

    return compare(make, secret, owner, 0)


def assert_caught(route, *position, **planted):
    assert run_twins(*position) > 1, "the same twins pass with no leak planted"
    with pytest.raises(Leak, match=route):
        run_twins(*position, **planted)


@pytest.mark.parametrize(
    ("secret", "number", "owner", "peek"),
    [
        ("nothing ready", "33.41", US, lambda f: [s.status for s in f.squadrons.values()]),
        ("squadron damage", "33.41", US, lambda f: [s.permanent for s in f.squadrons.values()]),
        ("reduced support", "33.41", US, lambda f: [s.permanent for s in f.squadrons.values()]),
        ("CAP", "33.41", US, lambda f: [group.cap for group in f.groups.values()]),
        ("airfield", "33.41", US, lambda f: f.airfields),
        ("grounded carrier", "33.41", US, lambda f: f.ships["Saratoga"]),
        ("sinking by a patrol", "33.41", US, lambda f: f.afloat),
        ("SOSUS sites", "33.43", "nato", lambda f: f.sosus),
        ("cruise points", "33.45", SOVIET, lambda f: f.cruise_points),
    ],
)
def test_a_leak_in_a_view_is_caught(secret, number, owner, peek):
    def leaky(setup, state, seat):
        known = know(setup, state, seat)
        if seat == setup.enemy[owner]:
            known.fleet.cruise_points += sum(repr(peek(state.fleets[owner])).encode())
        return known

    assert_caught("'view'", secret, number, owner, "groups", know=leaky)


@pytest.mark.parametrize(
    ("secret", "blurt"),
    [
        (
            "airfield",
            lambda known: events.Launched((), squadrons.ready(known, "combat")["231(AV8)"]),
        ),
        (
            "strike composition",
            lambda known: events.Launched(
                tuple(squadrons.ready(known, "combat", "ew", "aew", "recon", "asw")), "19A"
            ),
        ),
    ],
)
def test_telling_where_a_strike_could_come_from_or_what_could_fly_it_is_caught(secret, blurt):
    async def step(c):
        if c.state.turn.phase == "cap" and c.state.turn.number == 1:
            c.announce(blurt(know(c.setup, c.state, US)))
        await RULES.step(c)

    assert_caught("Launched", secret, "33.41", US, "cap", step=step)


def test_a_patrol_sinking_on_the_open_record_is_caught():
    async def step(c):
        fleet = c.state.fleets[US]
        lost = tuple(name for name in fleet.ships if name not in fleet.afloat)
        c.state.turn = replace(c.state.turn, sunk=lost)
        await RULES.step(c)

    assert_caught("spectator", "sinking by a patrol", "33.41", US, "cap", step=step)


@pytest.mark.parametrize("secret", ["nothing ready", "grounded carrier"])
@pytest.mark.parametrize(
    ("phase", "choices"),
    [("cap", cap.stations), ("strikes", strikes.launch_points), ("patrols", patrols.scouts)],
)
def test_not_asking_a_side_that_has_nothing_to_fly_is_caught(secret, phase, choices):
    async def step(c):
        turn = c.state.turn
        if (turn.phase, turn.acting) == (phase, US) and not choices(know(c.setup, c.state, US)):
            c.state.turn = replace(turn, phase="groups")
        else:
            await RULES.step(c)

    assert_caught("'view'", secret, "33.45", US, phase, step=step)

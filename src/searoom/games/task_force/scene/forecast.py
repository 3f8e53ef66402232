"""The odds of an attack, from the real combat code, against an enemy that has to be assumed."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from searoom.engine import Question
from searoom.engine.odds import Stage, odds
from searoom.games.task_force.events import Combat, Salvo
from searoom.games.task_force.rules import air_attacks, asw, gunnery, squadrons, torpedoes, waves
from searoom.games.task_force.rules.damage import is_sunk
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.staff import doctrine
from searoom.games.task_force.state import Ship, ShipId, Squadron, SquadronId

type Ships = tuple[tuple[ShipId, Ship], ...]

EXACT_BUDGET = 1200
SAMPLES = 200
AIR_SAMPLES = 60


class Attack(NamedTuple):
    combat: Combat
    ships: Ships
    salvo: Salvo = ()
    asw_strength: int = 0
    strikers: tuple[tuple[SquadronId, Squadron], ...] = ()
    jammers: int = 0
    night: bool = False
    cap: tuple[SquadronId, ...] = ()
    """The enemy's, taken to be fresh and free to fire."""


class Forecast(NamedTuple):
    """The chances that the enemy loses a ship or is only damaged, and that we lose one."""

    sinking: float
    damage: float
    loss: float
    samples: int


def assumptions(screen: Screen, place: Hex, submarine: bool) -> tuple[list[Ships], bool]:
    """The enemy Groups that may be there, and whether a report says so.

    With no report, they are the strongest and the weakest of the enemy's listed forces.
    """
    setup, plot = screen.setup, screen.plot
    afloat, contact = plot.enemy_ships(submarine), plot.at(place, submarine)
    reported: Sequence[ShipId] = ()
    if contact:
        reported = contact.ships or [
            ship
            for kind, number in contact.types
            for ship in [s for s in afloat if setup.counters[s].type == kind][:number]
        ]
    groups = [reported]
    if not reported:
        forces = setup.sides[setup.enemy[screen.seat]].forces
        listed = ([ship.id for ship in force.ships if ship.id in afloat] for force in forces)
        groups = sorted(filter(None, listed), key=lambda ships: -_defence(setup, ships))
        del groups[1:-1]
    return [tuple((ship, plot.damage[ship]) for ship in group) for group in groups], bool(reported)


def assumed_cap(screen: Screen, place: Hex) -> tuple[SquadronId, ...]:
    """The fighters last seen there. In a drill, the CAP is known."""
    setup, contact = screen.setup, screen.plot.at(place, False)
    seen = contact.cap if contact else ()
    if setup.drill:
        seen = tuple(name for name, seat in setup.air_owner.items() if seat != screen.seat)
    flying = (name for name in seen if name not in screen.turn.downed)
    return tuple(name for name in flying if setup.aircraft[name].role == "combat")


def _defence(setup: Setup, ships: Sequence[ShipId]) -> int:
    return sum(c.aa + c.jamming + c.flotation for c in map(setup.counters.__getitem__, ships))


@lru_cache(maxsize=512)
def forecast(setup: Setup, attack: Attack, enemy: Ships) -> Forecast:
    """Both sides are taken to follow doctrine."""
    record, stages, fleets = _situation(setup, attack, enemy)

    def outcome(record: Any) -> tuple[str, bool]:
        ours, theirs = fleets(record)
        lost, sunk = (
            any(is_sunk(setup.counters[name], ship) for name, ship in ships.items())
            for ships in (ours, theirs)
        )
        if attack.strikers:
            lost = len(record.squadrons) < len(attack.strikers)
        return "sinking" if sunk else "nothing" if theirs == dict(enemy) else "damage", lost

    answer = cache(partial(doctrine.in_combat, setup))

    def policy(question: Question, _: object) -> object:
        return answer(replace(question, options=tuple(question.options)))

    effort = (0, AIR_SAMPLES) if attack.strikers else (EXACT_BUDGET, SAMPLES)
    found = odds(setup, record, stages, outcome, policy, *effort)
    chances = found.outcomes.items()
    return Forecast(
        float(sum(p for (effect, _), p in chances if effect == "sinking")),
        float(sum(p for (effect, _), p in chances if effect == "damage")),
        float(sum(p for (_, lost), p in chances if lost)),
        found.samples,
    )


def _situation(
    setup: Setup, attack: Attack, enemy: Ships
) -> tuple[Any, Sequence[Stage[Any]], Callable[[Any], tuple[dict[ShipId, Ship], ...]]]:
    """A combat's record and stages, and where in the record our ships and theirs are."""
    ours, theirs = dict(attack.ships), dict(enemy)
    seat = setup.enemy[setup.owner[enemy[0][0]]]
    if attack.combat == "asw":
        hunt = asw.Hunt(attack.asw_strength, tuple(theirs), theirs)
        return hunt, [asw.prosecute], lambda hunt: ({}, hunt.ships)
    layout = doctrine.layout(setup, attack.combat, tuple(theirs))
    cap = {
        n: squadrons.air_to_air(setup.aircraft[n], Squadron(""), attack.night) for n in attack.cap
    }
    if attack.combat == "air":
        flying = dict(attack.strikers)
        arcs = dict.fromkeys(flying, "")
        strike = air_attacks.Strike(
            seat, layout, theirs, flying, arcs, cap, attack.jammers, attack.night
        )
        return strike, air_attacks.STAGES, lambda strike: ({}, strike.ships)
    if attack.combat == "missiles":
        plan = doctrine.wave_plan(setup, attack.salvo)
        raid = waves.Raid(seat, layout, theirs, plan, cap)
        return raid, waves.STAGES * len(plan), lambda raid: ({}, raid.ships)
    if attack.combat == "torpedoes":
        boats = [boat for boat in sorted(ours) if ours[boat].torpedoes]
        ambush = torpedoes.Ambush(seat, layout, theirs, dict.fromkeys(boats[:12], ""), ours)
        return ambush, torpedoes.STAGES, lambda ambush: (ambush.crews, ambush.ships)
    layouts = {seat: doctrine.layout(setup, "guns", tuple(ours)), setup.enemy[seat]: layout}
    duel = gunnery.Duel(layouts, {seat: ours, setup.enemy[seat]: theirs}, {})
    return duel, gunnery.STAGES, lambda duel: tuple(duel.ships.values())

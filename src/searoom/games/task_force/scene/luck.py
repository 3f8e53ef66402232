"""The open dice of searches and combats, each with the side that it was rolled for."""

from collections.abc import Iterator, Sequence

from searoom.catalog import Roll
from searoom.engine import Event, Seat
from searoom.engine.dice import FACES
from searoom.games.task_force import events as e
from searoom.games.task_force.view import View

LOW, HIGH = False, True
type _Dice = tuple[Seat, Sequence[int], bool]


def rolls(view: View) -> list[Roll]:
    return [
        Roll(seat, len(FACES), face, high)
        for seat, faces, high in _dice(view)
        for face in faces
        if face  # An event has 0 for a die that was not rolled.
    ]


def _dice(view: View) -> Iterator[_Dice]:
    setup = view.known.setup
    owner, attacker = setup.owner | setup.air_owner, setup.seats[0]
    for event in view.log:
        if isinstance(event, e.Attacked | e.PatrolAttacked):
            attacker = event.seat
        if isinstance(event, e.Searched):
            yield event.seat, [event.die], LOW
        elif isinstance(event, e.Shot | e.AntiAirFired):
            if isinstance(event, e.AirAttacked):
                yield owner[event.target], event.jamming[:1], LOW
            yield owner[event.ship], [event.die], LOW
        else:
            yield from _in_attack(event, attacker, setup.enemy[attacker])


def _in_attack(event: Event, attacker: Seat, defender: Seat) -> Iterator[_Dice]:
    """A low die succeeds. A second die, which says by how much, is better high."""
    match event:
        case e.AswRolled() | e.Coordinated():
            yield attacker, [event.die], LOW
        case e.MissilesAttacked():
            yield attacker, event.dice, LOW
        case e.Jammed():
            yield defender, event.dice[:1], LOW
            yield defender, event.dice[1:], HIGH
        case e.PatrolAttacked():
            yield defender, [event.interception], LOW
            yield attacker, event.dice[:1], LOW
            yield attacker, event.dice[1:], HIGH
        case e.Dogfight(dice=(escort, cap), damage_dice=(to_escort, to_cap)):
            yield attacker, [escort, to_cap], HIGH
            yield defender, [cap, to_escort], HIGH

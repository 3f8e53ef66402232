"""The dice of detection and combat, each with the side that it was rolled for."""

from collections.abc import Iterator

from searoom.catalog import Roll
from searoom.engine import Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules.dice import FACES
from searoom.games.third_fleet.view import View

LOW, HIGH = False, True


def rolls(view: View) -> list[Roll]:
    return [Roll(seat, len(FACES), die + 1, high) for seat, die, high in _dice(view)]


def _dice(view: View) -> Iterator[tuple[Seat, int, bool]]:
    """Dice that are read as odd or even have no direction, and are left out."""
    setup = view.known.setup
    attacker = setup.seats[0]
    for event in view.log:
        match event:
            case e.Searched():
                yield setup.enemy[setup.owner[event.boat]], event.die, LOW
            case e.AttackBegan():
                attacker = event.attack.seat
            case e.Defended():
                yield setup.enemy[attacker], event.die, HIGH
            case e.Struck():
                yield attacker, event.die, HIGH
            case e.AirCombat() if event.dice:
                yield setup.owner[event.attackers[0]], event.dice[-1], HIGH
            case e.MinesMet():
                yield setup.owner[event.units[0]], event.dice[0], HIGH
            case e.Raided() if owner := setup.sites[event.site].seat:
                yield setup.enemy[owner], event.die, HIGH

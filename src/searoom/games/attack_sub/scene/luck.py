"""The random numbers that were turned up, read as an eight-sided die."""

from searoom.catalog import Roll
from searoom.games.attack_sub.events import Drew
from searoom.games.attack_sub.view import View

NUMBERS = 8
"""The deck has as many cards of each number from 0 to 7. An X is no number, and is left out."""


def rolls(view: View) -> list[Roll]:
    cards = view.known.setup.cards
    return [
        Roll(event.seat, NUMBERS, number + 1, high=event.purpose != "escape")
        for event in view.log
        if isinstance(event, Drew) and event.purpose not in ("cut", "weather")
        if (number := cards[event.card].rn) != "X"
    ]

"""The combat tables, as the hits that each face of a die scores."""

from functools import partial

from searoom.engine import Seat
from searoom.engine.dice import FACES, Dice
from searoom.games.harpoon.events import Fire, Volley
from searoom.games.harpoon.view import Umpire

COLUMNS: dict[Fire, tuple[int, ...]] = {
    "long_sam": (0, 0, 0, 1, 1, 2),
    "short_sam": (0, 0, 0, 1, 1, 2),
    "point_defence": (0, 1, 1, 1, 1, 2),
    "missiles": (0, 0, 1, 1, 1, 2),
    "bombs": (0, 0, 1, 1, 1, 2),
    "torpedoes": (0, 0, 0, 0, 1, 2),
    "asw": (0, 0, 0, 0, 1, 1),
}
NO_LIMIT = 1000
_KILL = NO_LIMIT  # So that one total counts both kills and aborts.
_AIRCRAFT_DAMAGE = (0, 1, 1, _KILL, _KILL, _KILL)


def column(fire: Fire, modifier: int = 0) -> tuple[int, ...]:
    if fire == "guns":
        return tuple([int(face + modifier >= 4) for face in FACES])
    if fire == "fighters":
        return tuple([(face + modifier >= 3) + (face + modifier >= 8) for face in FACES])
    return COLUMNS[fire]


def volley(
    c: Umpire,
    seat: Seat,
    fire: Fire,
    firer: str,
    target: str | int,
    dice: int,
    most: int = NO_LIMIT,
    modifier: int = 0,
) -> int:
    """Rolls in the open. Hits beyond `most` are lost."""
    hits: int = c.dice.tally(dice, column(fire, modifier), partial(min, most))
    c.announce(Volley(seat, fire, firer, target, c.dice.faces, hits, modifier))
    return hits


def aircraft_damage(dice: Dice, hits: int, aircraft: int) -> tuple[int, int]:
    """How many of a flight are shot down, and how many of the rest abort."""

    def losses(total: int) -> tuple[int, int]:
        down = min(aircraft, total // _KILL)
        return down, min(aircraft - down, total % _KILL)

    return dice.tally(hits, _AIRCRAFT_DAMAGE, losses)

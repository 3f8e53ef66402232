"""Which of a side's arms acts next."""

from collections.abc import Sequence

from searoom.games.third_fleet.rules import action
from searoom.games.third_fleet.staff.navigation import CORNERED
from searoom.games.third_fleet.staff.outlook import Outlook
from searoom.games.third_fleet.state import Arm

AIR_STRIKE = 1.0
"""What the aircraft are reckoned to gain by striking before a detected enemy can move."""


def choose(outlook: Outlook, arms: Sequence[Arm]) -> Arm:
    """The one with most to gain or to save at once. Boats go last, to end in contact."""
    marked = [enemy for enemy in outlook.enemies if enemy.marked]
    gains: dict[Arm, float] = {
        "surface": 0.1,
        "submarine": 0,
        "air": AIR_STRIKE if marked else 0.05,
    }
    for own in outlook.friends if marked else ():
        blows = [
            blow.gain
            for enemy in marked
            if (far := outlook.sea.distance(own.hex, enemy.hex)) <= max(own.range, 1) + own.speed
            if far <= (blow := outlook.blow(own, enemy)).reach + own.speed
        ]
        gains["submarine" if own.boat else "surface"] += max(blows, default=0)
    if "air" in action.unused(outlook.setup, outlook.state, outlook.enemy):
        sitting = [own for own in outlook.friends if own.docked and outlook.is_under_bombers(own)]
        gains["surface"] += CORNERED * sum([own.stake for own in sitting])
    return max(arms, key=gains.__getitem__)

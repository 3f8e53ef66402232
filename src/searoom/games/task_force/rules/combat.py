"""14.0: declaring a combat, finding its target and counting the cost."""

from functools import cache

from searoom.engine import About, Seat
from searoom.engine.dice import FACES
from searoom.games.task_force.events import (
    Attacked,
    Claim,
    Combat,
    CombatEnded,
    GroupsShown,
    Salvo,
    Types,
)
from searoom.games.task_force.rules import damage
from searoom.games.task_force.rules.reports import count_types, true_claim
from searoom.games.task_force.sea import Berth, hex_of
from searoom.games.task_force.state import Group
from searoom.games.task_force.view import Umpire

HOLD = "hold"


class TargetGroup(About, frozen=True):
    """Which of the Groups in the hex to attack, by its place in this list."""

    groups: tuple[Types, ...]


@cache
def margin(value: int, modifier: int = 0) -> tuple[int, ...]:
    """The column for fire that scores by how far the roll is under `value`, and 1 if equal."""
    return tuple(
        0 if face + modifier > value else max(1, value - face - modifier) for face in FACES
    )


async def declare(
    c: Umpire, seat: Seat, combat: Combat, place: Berth, salvo: Salvo = ()
) -> Group | None:
    """The enemy says truly whether a vulnerable Group is there. Gives the one to be attacked.

    Only missiles cross the land between two coasts of one hex (7.12).
    """
    enemy, berth, place = c.setup.enemy[seat], place, hex_of(place)
    present = [
        group
        for group in c.state.fleets[enemy].groups.values()
        if (group.hex == place if combat == "missiles" else group.berth == berth)
        and group.submarine == (combat == "asw")
    ]
    c.disclose(Attacked(seat, combat, place, salvo, bool(present)))
    if len(present) < 2:
        return present[0] if present else None
    # 14.12. Sorted by content, so that the list says nothing of markers or box order.
    present.sort(key=lambda group: count_types(c.setup, group.ships))
    shown = tuple(count_types(c.setup, group.ships) for group in present)
    c.disclose(GroupsShown(enemy, shown))
    chosen = shown[await c.ask(seat, TargetGroup(shown), range(len(present)))]
    claim = Claim(combat == "asw", c.setup.sea.megahex[place], place, chosen)
    return group_claimed(c, present, claim)


def group_claimed(c: Umpire, groups: list[Group], claim: Claim) -> Group:
    """Lots decide between Groups that look alike, or a place in a list would name their ships."""
    alike = [group for group in groups if true_claim(c.setup, group, "precise") == claim]
    alike.sort(key=lambda group: sorted(group.ships))
    return c.dice.draw(alike) if len(alike) > 1 else alike[0]


def conclude(c: Umpire, *groups: Group) -> None:
    for group in groups:
        damage.count_losses(c, c.setup.owner[group.ships[0]], group.name)
    c.disclose(CombatEnded())

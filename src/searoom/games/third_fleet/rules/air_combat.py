"""10.8: air-to-air combat."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from searoom.engine import About, Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.charts import Ratio
from searoom.games.third_fleet.rules import damage, dice
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import Load, UnitId, Units
from searoom.games.third_fleet.view import Umpire

_RATIOS: tuple[Ratio, ...] = ("1-5", "1-4", "1-3", "1-2", "1-1", "2-1", "3-1", "4-1")


class AirVictim(About, frozen=True):
    """The enemy unit that loses the next step."""

    steps: int


class Fight(NamedTuple):
    kind: e.AirFight
    place: str
    seat: Seat
    attackers: Units
    defenders: Units
    values: tuple[int, int] = (0, 0)
    earlier_attacks: int = 0


def ratio(attack: int, defence: int) -> Ratio:
    """It rounds against the attacker, and stops at the end columns."""
    if not (attack and defence):
        return _RATIOS[-1 if attack else 0]
    steps = attack // defence - 1 if attack >= defence else 1 + defence // -attack
    return _RATIOS[max(0, min(4 + steps, 7))]


def table(setup: Setup, fight: Fight) -> tuple[str, Sequence[str], e.Terms]:
    """The column, its results and the modifiers."""
    charts, (attack, defence) = setup.charts, fight.values
    earlier = dice.terms(earlier=-min(fight.earlier_attacks, 2))
    if fight.kind == "stealth":
        return (
            "Stealth",
            charts.stealth,
            earlier + dice.terms(strength=(attack >= 10) - (attack <= 5)),
        )
    own, other = (
        any(setup.aircraft[name].type == "EW" for name in units)
        for units in (fight.attackers, fight.defenders)
    )
    modifiers = dice.terms(own_ew=2 * own, enemy_ew=-2 * other) + earlier
    if fight.kind == "bounce":
        return "Bounce", charts.bounce, modifiers
    column = ratio(attack, defence)
    return column, (charts.cap if fight.kind == "cap" else charts.interception)[column], modifiers


def outcome(cell: str) -> tuple[tuple[int, int], tuple[bool, bool]]:
    """The steps that each side loses, and whether it goes home. The attacker is first."""
    own, other = cell.split("/")
    return (int(own[0]), int(other[0])), (own.endswith("r"), other.endswith("r"))


async def resolve(
    c: Umpire, fight: Fight, loads: Mapping[UnitId, Load], rolled: tuple[int, ...] = ()
) -> tuple[bool, bool]:
    """Gives whether each side goes home. An INT with no load is a fighter."""
    column, cells, modifiers = table(c.setup, fight)
    die, cell = dice.roll(c, dice.shifted(cells, dice.total(modifiers)))
    steps, returns = outcome(cell)
    c.announce(e.AirCombat(*fight[:6], column, (*rolled, die), modifiers, steps, returns))
    for units, lost in zip((fight.attackers, fight.defenders), steps, strict=True):
        await _take_losses(c, units, lost, loads)
    return returns


async def _take_losses(c: Umpire, units: Units, steps: int, loads: Mapping[UnitId, Load]) -> None:
    setup, enemy = c.setup, c.setup.enemy[c.setup.owner[units[0]]]
    for left in range(steps, 0, -1):
        flying = [name for name in units if name in c.state.squadrons]
        fighters = [
            name
            for name in flying
            if setup.aircraft[name].type == "INT"
            and loads.get(name, Load("fighter")).role == "fighter"
        ]
        if exposed := fighters or flying:
            victim = await c.ask(enemy, AirVictim(left), exposed) if exposed[1:] else exposed[0]
            damage.harm(c, victim, "air")


def destroy(c: Umpire, fight: Fight, unarmed: Units) -> None:
    c.announce(e.AirCombat(*fight[:6], "", (), (), (0, 0), (False, False)))
    for name in unarmed:
        damage.lose(c, name, "air")

"""Doctrine within a combat: the stack, the aims, area fire and losses."""

from collections.abc import Sequence

from searoom.engine import Seat
from searoom.games.third_fleet.rules import battle as procedure
from searoom.games.third_fleet.rules import dice, values
from searoom.games.third_fleet.rules.battle import FIRE, HOLD, NUCLEAR, Battle
from searoom.games.third_fleet.staff import forecasts
from searoom.games.third_fleet.staff.stakes import Stakes
from searoom.games.third_fleet.state import UnitId


def stack_order(stakes: Stakes, battle: Battle) -> list[UnitId]:
    """Pairs of a prize and a guard, dealt to the two ends in turn."""
    left = sorted(battle.stack, key=lambda ship: -stakes.of(ship.name))
    ends: tuple[list[UnitId], list[UnitId]] = [], []
    while left:
        pair = [left.pop(0).name]
        if left:
            left.remove(guard := max(reversed(left), key=lambda ship: ship.close))
            pair.append(guard.name)
        if len(ends[0]) <= len(ends[1]):
            ends[0].extend(pair)
        else:
            ends[1][:0] = pair
    return ends[0] + ends[1]


def aims(stakes: Stakes, battle: Battle, made: dict[str, int]) -> dict[str, int]:
    """The rest of the points. The first plan holds for as long as it has been followed."""
    names = [t.name for t in battle.stack] if battle.open is None else list(battle.open)
    names, most = list(battle.aims) or names, forecasts.most_targets(battle)
    plan = forecasts.best_aims(stakes, battle, names, battle.points, most)[1]
    if made.items() <= plan.items():
        return {name: points for name, points in plan.items() if name not in made}
    names, left = [name for name in names if name not in made], battle.points - sum(made.values())
    return forecasts.best_aims(stakes, battle, names, left, most - len(made))[1]


def points(stakes: Stakes, about: procedure.AimPoints, shares: Sequence[int]) -> int:
    """A target outside the plan gets as much as the plan's first."""
    plan = aims(stakes, about.battle, about.aims)
    wish = plan.get(about.target, 0 if about.battle.aims else next(iter(plan.values())))
    return min(shares, key=lambda share: abs(share - wish))


def area_fire(stakes: Stakes, about: procedure.AreaFire, options: Sequence[str]) -> str:
    battle = about.battle
    modifier = dice.total(procedure.defence_modifiers(battle, battle.aims))

    def strength(choice: str) -> float:
        parts = procedure.defence_parts(battle, battle.aims, about.fire | {about.ship: choice})
        shields = forecasts.shields(stakes.setup, dice.total(parts), modifier)
        return round(sum([shield * chance for shield, chance in shields]), 3)

    released = stakes.state.first_nuclear is not None
    return max(filter(options.__contains__, (HOLD, FIRE, *[NUCLEAR] * released)), key=strength)


def air_victim(stakes: Stakes, options: Sequence[UnitId]) -> UnitId:
    setup, state = stakes.setup, stakes.state
    return max(options, key=lambda n: (state.squadrons[n].side, values.anti_air(setup, state, n)))


def flak_victim(battle: Battle, options: Sequence[UnitId]) -> UnitId:
    return max(options, key=lambda name: (-len(battle.bombers[name]), battle.bombers[name][0]))


def victim(stakes: Stakes, seat: Seat, options: Sequence[UnitId]) -> UnitId:
    """Of a mine or a williwaw."""
    return (min if stakes.setup.owner[options[0]] == seat else max)(options, key=stakes.step)

"""24.4: escort against CAP."""

from collections import Counter

from searoom.engine import About, Seat
from searoom.engine.dice import FACES
from searoom.games.task_force.events import AircraftShown, Dogfight
from searoom.games.task_force.rules import squadrons
from searoom.games.task_force.state import SquadronId
from searoom.games.task_force.view import Pen, Umpire


class ShareAirDamage(About, frozen=True):
    """The squadron that takes the next Air Damage Point."""

    shared: tuple[SquadronId, ...]
    points: int


def roll(c: Umpire, totals: tuple[int, int], bonuses: tuple[int, int]) -> Dogfight:
    """24.41 to 24.44: the loser takes a die of damage, and anyone else half a die."""
    dice = c.dice.roll(), c.dice.roll()
    escort, patrol = (totals[side] * (dice[side] + bonuses[side]) for side in (0, 1))
    damage, faces = [], []
    for lost in (escort < patrol, patrol < escort):
        damage.append(c.dice.read([face if lost else face // 2 for face in FACES], "air_damage"))
        faces.append(c.dice.faces[0])
    return Dogfight(
        totals,
        bonuses,
        dice,
        "escort" if escort > patrol else "cap" if patrol > escort else "tie",
        (faces[0], faces[1]),
        (damage[0], damage[1]),
    )


async def fight(c: Umpire, seat: Seat, shown: AircraftShown) -> bool:
    """Says whether the CAP won, and so may fire at the strike squadrons (24.45)."""
    setup, night = c.setup, c.setup.is_night(c.state.turn.number)
    sides = {seat: shown.escorts + shown.support, setup.enemy[seat]: shown.cap}
    fighters, totals, bonuses = {}, [], []
    for side, names in sides.items():
        held = c.state.fleets[side].squadrons
        fighters[side] = tuple(name for name in names if setup.aircraft[name].role == "combat")
        totals.append(
            sum(squadrons.air_to_air(setup.aircraft[n], held[n], night) for n in fighters[side])
        )
        bonuses.append(int(any(setup.aircraft[name].role in ("ew", "aew") for name in names)))
    outcome = roll(c, (totals[0], totals[1]), (bonuses[0], bonuses[1]))
    c.announce(outcome)
    for side, points, beaten_by in zip(sides, outcome.damage, ("cap", "escort"), strict=True):
        held = c.state.fleets[side].squadrons
        if points and fighters[side]:
            shares = Counter(await c.order(side, _plan_sharing, fighters[side], points))
            for name in sorted(shares):
                squadrons.hit(c, held, name, shares[name])
        for name in sides[side] if outcome.winner == beaten_by else ():
            if name not in fighters[side]:
                squadrons.hit(c, held, name, 1)
    return outcome.winner == "cap"


async def _plan_sharing(pen: Pen, names: tuple[SquadronId, ...], points: int) -> list[SquadronId]:
    """Both sides can see which squadrons fought, so a forced answer is skipped."""
    shared: list[SquadronId] = []
    for _ in range(points):
        shared.append(await pen.ask(ShareAirDamage(tuple(shared), points), names, skip_forced=True))
    return shared

"""10.0 and 20.3: an attack, from its ammunition to its damage."""

from msgspec.structs import replace

from searoom.engine.odds import fight
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import (
    ammunition,
    battle,
    damage,
    detection,
    dice,
    nuclear,
    targets,
)
from searoom.games.third_fleet.rules.assessment import assess
from searoom.games.third_fleet.rules.weapons import Armoury
from searoom.games.third_fleet.state import Force, Units
from searoom.games.third_fleet.view import Umpire

_BRAWL = ((0,), *[(0, 1)] * 5, *[(1, 0)] * 3, (1,))
"""Who fires, in order, for each face of the die: 0 is the active side."""


async def attack(c: Umpire, declared: e.Attack) -> None:
    """By the active force."""
    state, force = c.state, c.state.active
    assert force
    state.active = replace(force, attacks=(*force.attacks, declared.kind), halted=force.under_way)
    if declared.kind == "asw":
        state.hunted += (declared.target,)
    if declared.shots:
        await resolve(c, force, declared)
    else:
        await _close_combat(c, declared)
    if force.arm != "air" and state.active.units:
        detection.after_attack(c, state.active.units, declared.kind)


async def resolve(c: Umpire, force: Force, declared: e.Attack, only: Units = ()) -> None:
    setup, state = c.setup, c.state
    record = assess(setup, state, force, declared, only)
    c.announce(e.AttackBegan(declared, record.stack))
    for shot in declared.shots:
        for cost in shot.costs:
            ammunition.spend(setup, state, *cost)
        if shot.salvo == "nuclear":
            nuclear.note_use(c, declared.seat)
    await fight(c, record, battle.STAGES)
    apply(c, record)
    c.announce(e.AttackEnded())


def apply(c: Umpire, record: battle.Battle) -> None:
    setup, state = c.setup, c.state
    for ship, fire in record.fire.items():
        if fire != battle.HOLD:
            ammunition.spend(setup, state, ship, "area")
        if fire == battle.NUCLEAR:
            ammunition.spend(setup, state, ship, "nuclear_area")
            nuclear.note_use(c, setup.owner[ship])
    for name in record.flak:
        damage.harm(c, name, "flak")
    for name, effect in record.effects.items():
        if effect and name in setup.sites:
            damage.hit_site(c, name, effect)
        elif effect:
            (damage.lose if effect == damage.SUNK else damage.harm)(c, name, record.kind)


async def _close_combat(c: Umpire, declared: e.Attack) -> None:
    """Each side picks its shots as it comes to fire, with what it has left."""
    setup, state = c.setup, c.state
    seats = declared.seat, setup.enemy[declared.seat]
    die, order = dice.roll(c, _BRAWL)
    c.announce(e.CloseCombatRolled(declared.hex, die, tuple([seats[turn] for turn in order])))
    for replying in order:
        active, others = state.active, state.ships_at(declared.hex, seats[1])
        assert active
        if not (active.units and others):
            return
        force, volley = active, declared
        if replying:
            force = Force(seats[1], "surface", others, declared.hex, 0, 0, under_way=True)
            volley = e.Attack("close", seats[1], declared.hex, active.hex, active.hex)
        firers = Armoury(setup, state, force, "close", volley.target).firers()
        shots = await c.order(force.seat, targets.choose_shots, force, volley, firers, not replying)
        if shots:
            await resolve(c, force, replace(volley, shots=shots), active.units * replying)

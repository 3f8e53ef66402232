"""11.0: damage, loss and repair."""

from msgspec.structs import replace

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import airfields, dice, groups, victory
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.state import DESTROYED, Base, SiteId, UnitId, without
from searoom.games.third_fleet.view import Umpire

DAMAGED, SUNK = 1, 2
_LEVELS = (0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, DESTROYED)
_CAN_BE_CRIPPLED = ("CV", "BB", "CG", "CL", "DD", "FF", "AA")


def effect(result: int, target: e.Target) -> int:
    """11.1: of a combat result."""
    if not target.defence:
        return _LEVELS[result]
    if 2 * result < target.defence:
        return 0
    return SUNK if target.damaged or result >= target.defence else DAMAGED


def where(c: Umpire, name: UnitId) -> Hex:
    state, force = c.state, c.state.active
    if name in state.vessels:
        return state.vessels[name].hex
    if force and name in force.units:
        return force.hex
    return airfields.hex_of(c.setup, state, state.squadrons[name].base)


def harm(c: Umpire, name: UnitId, cause: e.Cause) -> None:
    """One step."""
    state = c.state
    if state.vessels[name].damaged if name in state.vessels else state.squadrons[name].side:
        lose(c, name, cause)
        return
    c.announce(e.Damaged(name, where(c, name), cause))
    if name in state.squadrons:
        state.assign([name], side=1)
        return
    state.alter([name], damaged=True, side=1)
    card = c.setup.vessels[name]
    if cause == "torpedo" and "torpedo_damage" in c.setup.options and card.type in _CAN_BE_CRIPPLED:
        die, _ = dice.roll(c, dice.FACES)
        movement = max(0, min(card.defence - die, 2 if card.type == "AA" else 3))
        state.alter([name], side=die % 2, crippled=movement)
        c.announce(e.Crippled(name, die, movement))


def lose(c: Umpire, name: UnitId, cause: e.Cause) -> None:
    setup, state = c.setup, c.state
    place, points = where(c, name), victory.worth(setup, name)
    victory.score(state, setup.enemy[setup.owner[name]], points)
    c.announce(e.Lost(name, place, cause, points))
    state.lost = state.lost | {name: place}
    remove(c, name)
    _lose_grounded(c, name)


def remove(c: Umpire, name: UnitId) -> None:
    """From play, and from everything that refers to it."""
    state, force = c.state, c.state.active
    if force and name in force.units:
        units = tuple([unit for unit in force.units if unit != name])
        state.active = replace(force, units=units, loads=without(force.loads, name))
    if name in state.squadrons:
        state.squadrons = without(state.squadrons, name)
        return
    vessel = state.vessels[name]
    state.vessels = without(state.vessels, name)
    groups.review(c.setup, state, vessel.seat, vessel.group)
    if vessel.boat or not state.ships_at(vessel.hex, vessel.seat):
        mark = name if vessel.boat else vessel.hex
        watching = [n for n, unit in state.squadrons.items() if unit.target == mark]
        spent = [n for n in watching if c.setup.owner[n] != vessel.seat]
        state.assign(spent, duty="returned", target="")


def _lose_grounded(c: Umpire, base: Base) -> None:
    for name, unit in c.state.squadrons.items():
        if unit.base == base and not unit.duty:
            lose(c, name, "base")


def hit_site(c: Umpire, site: SiteId, levels: int) -> None:
    setup, state = c.setup, c.state
    before, owner = state.damage.get(site, 0), setup.sites[site].seat
    assert owner
    level = min(before + levels, DESTROYED)
    if points := victory.raid_points(setup, state, site, level - before):
        state.awards = state.awards | {site: state.awards.get(site, 0) + points}
        victory.score(state, setup.enemy[owner], points)
    state.damage = state.damage | {site: level}
    c.announce(e.SiteHit(site, level, points))
    if level == DESTROYED:
        _lose_grounded(c, site)


def repair(c: Umpire) -> None:
    state = c.state
    if mended := {site: level - 1 for site, level in state.damage.items() if level < DESTROYED}:
        state.damage = {site: level for site, level in (state.damage | mended).items() if level}
        c.announce(e.Repaired(mended))

"""What a side keeps to itself in Harpoon, and the events by which the rules disclose it.

Hull hits and patrol losses have no twin, since every one of them is scored in the open. Sealed
orders and the seed are no part of the state, so their twins are in test_secrets.py.
"""

from itertools import permutations

from msgspec.structs import replace

from searoom.games.harpoon import events as e
from searoom.games.harpoon.rules import aircraft, contacts, detection, strikes, task_forces
from searoom.games.harpoon.state import Report, without
from tests.conformance import twins


class Secret(twins.Secret):
    def is_disclosed_by(self, one, other):
        """What a search finds may differ, but never what it rolls."""
        if isinstance(one, e.Searched) and isinstance(other, e.Searched):
            return e.Searched in self.differs and one == replace(other, finding=one.finding)
        return super().is_disclosed_by(one, other)

    def may_ask(self, kinds):
        """A join takes the place of setting a speed. Nothing else changes the order of play."""
        return kinds == {"keep_label", "set_speed"}


def _hidden(setup, state, owner):
    """The forces that the enemy has no contact on."""
    seen = state.fleets[setup.enemy[owner]].contacts
    return {label: s for label, s in state.fleets[owner].forces.items() if label not in seen}


def _of_two_forces(regroup):
    """`regroup(setup, ships, others)` gives their new ships, or nothing if it does not apply."""

    def secret(setup, state, owner, rng):
        fleet, hidden = state.fleets[owner], _hidden(setup, state, owner)
        idle = without(hidden, *(aircraft.unit_of(fleet, a.source) for a in fleet.attacks))
        pairs = list(permutations(idle, 2))
        for pair in rng.sample(pairs, len(pairs)):
            changed = dict(zip(pair, regroup(setup, *map(idle.get, pair)) or (), strict=False))
            forces = fleet.forces | changed
            places = [state.board.hexes[f] for f, s in changed.items() if setup.is_surface(s)]
            legal = task_forces.spare_dummies(setup, owner, forces) >= 0
            if forces != fleet.forces and legal and setup.shelf.isdisjoint(places):
                fleet.forces = forces
                contacts.hand_on(fleet, {})
                fleet.contacts = {target: by for target, by in fleet.contacts.items() if by}
                return None
        return False

    return secret


def _one_ship_moves(setup, ships, others):
    if len(ships) > 1 and task_forces.can_mix(setup, ships, others):
        return ships[:-1], task_forces.together(setup, others, ships[-1:])
    return None


def _natures_trade(setup, ships, others):
    differ = detection.nature_of(setup, ships) != detection.nature_of(setup, others)
    return differ and (others, ships)


def _one_is_emptied(setup, ships, others):
    if ships and others and task_forces.can_mix(setup, ships, others):
        return (), task_forces.together(setup, ships, others)
    return None


def _carrier_trades(setup, ships, others):
    return any(ship in setup.carriers[setup.owner[ship]] for ship in ships) and (others, ships)


def _of_a_fleet(change):
    """`change(setup, state, owner, fleet, rng)` gives new fields, or nothing."""

    def secret(setup, state, owner, rng):
        fleet = state.fleets[owner]
        state.fleets[owner] = replace(fleet, **change(setup, state, owner, fleet, rng) or {})
        return False if state.fleets[owner] == fleet else None

    return secret


@_of_a_fleet
def _join(setup, state, owner, fleet, rng):
    if fleet.joins or len(fleet.forces) < 2:
        return {"joins": {}}
    return {"joins": dict([rng.sample(list(fleet.forces), 2)])}


@_of_a_fleet
def _step_in_place(setup, state, owner, fleet, rng):
    """The last step, if no window is open; or else one before the hex that it has entered."""
    last = "stayed" if state.phase == "helm" else fleet.last_step
    steps = {"steps": fleet.steps - 1, "spent": fleet.spent + 1, "last_step": last}
    return last and fleet.steps and steps


@_of_a_fleet
def _missiles(setup, state, owner, fleet, rng):
    return {"magazines": {s: (a - (a > 1), b - (b > 1)) for s, (a, b) in fleet.magazines.items()}}


@_of_a_fleet
def _aircraft(setup, state, owner, fleet, rng):
    return {"wings": tuple(replace(wing, ready=wing.ready[1:]) for wing in fleet.wings)}


@_of_a_fleet
def _patrol_types(setup, state, owner, fleet, rng):
    known = state.fleets[setup.enemy[owner]].identified
    units = without(fleet.patrols, *known, *fleet.struck)
    turned = [*units.values()][1:] + [*units.values()][:1]
    return {"patrols": fleet.patrols | dict(zip(units, turned, strict=True))}


@_of_a_fleet
def _contacts(setup, state, owner, fleet, rng):
    """All are lost; or if there are none, a ship holds one on every real force near it."""
    if "detection" not in setup.chapters or state.board.declared:
        return None
    if fleet.contacts:
        return {"contacts": {}}
    enemy, turn = state.fleets[setup.enemy[owner]].forces, state.board.turn
    held = {
        target: (force,)
        for force, ships in fleet.forces.items()
        for target in detection.near(setup, state.board, force)
        if ships and enemy.get(target)
    }
    reports = {target: Report(turn, enemy[target]) for target in held}
    return {"contacts": held, "reports": fleet.reports | reports}


@_of_a_fleet
def _old_searches(setup, state, owner, fleet, rng):
    dated = dict.fromkeys(state.fleets[setup.enemy[owner]].forces, state.board.turn)
    flying = state.fleets[setup.enemy[owner]].patrols
    known = {label: unit.type for label, unit in flying.items()}
    return "detection" in setup.chapters and {"heard": dated, "empties": dated, "identified": known}


@_of_a_fleet
def _attack(setup, state, owner, fleet, rng):
    """Other ships fired the missiles, which come another way; a strike closes with another load."""

    def missiles(attack):
        ends = [state.board.hexes[unit] for unit in (attack.target, attack.source)]
        back = setup.sea.sky.leg(*ends)[:-1]
        ships = fleet.forces.get(attack.source, attack.firers)
        firers = tuple(ships[ships.index(ship) - 1] for ship in attack.firers)
        short = (0,) * len(attack.long)
        return replace(attack, firers=firers, path=(*back[::-1], ends[0]), long=short)

    def reloaded(sortie):
        loads = [
            load for load in strikes.REACH if strikes.factors(setup.aircraft[sortie.type], load)
        ]
        return sortie if sortie.load == "escort" else replace(sortie, load=loads[-1])

    def other(attack):
        if attack.weapon == "strike" and attack.launch != state.board.hexes[attack.target]:
            path, sorties = attack.path + attack.onward, tuple(map(reloaded, attack.sorties))
            return replace(attack, sorties=sorties, path=path, launch=path[-1], onward=path[-1:])
        return missiles(attack) if attack.weapon == "missiles" else attack

    return {"attacks": tuple(map(other, fleet.attacks))}


@_of_a_fleet
def _station(setup, state, owner, fleet, rng):
    return setup.station and {"station": fleet.station + 1}


FLIGHTS = (e.Tracked, e.Identified)
"""A path starts from its base, so a radar that covers the path may show that."""
CONTENTS = (
    (e.Searched, e.Detected, e.Arrived, e.Declared, e.Volley, e.Evaded, e.Launched),
    (e.Exposed, e.Declared, e.Joined, *FLIGHTS),
)

SECRETS = [
    Secret("declared join", _join, (), (e.Joined,)),
    Secret("ships in a force", _of_two_forces(_one_ship_moves), *CONTENTS),
    Secret("surface, submarine or dummy", _of_two_forces(_natures_trade), *CONTENTS),
    Secret("dummies in use", _of_two_forces(_one_is_emptied), *CONTENTS),
    Secret("carrier's counter", _of_two_forces(_carrier_trades), *CONTENTS),
    Secret("step in place", _step_in_place),
    Secret("missiles left", _missiles, (e.Recognised,), (e.Declared,)),
    Secret("aircraft left", _aircraft),
    Secret("patrol types", _patrol_types, (e.Declared,), (e.Exposed, *FLIGHTS)),
    Secret("contacts held", _contacts, (), (e.Exposed,)),
    Secret("old searches", _old_searches, (), (e.Exposed,)),
    Secret("raid in flight", _attack, (e.Launched,), (e.Tracked,)),
    Secret("turns on station", _station),
]

"""What a side keeps to itself in Task Force, and the events by which the rules disclose it."""

from msgspec.structs import replace

from searoom.games.task_force import events as e
from searoom.games.task_force.rules import damage, groups
from searoom.games.task_force.state import MARKERS
from searoom.games.task_force.view import know
from tests.conformance.twins import Secret


def _of_a_group(change):
    """`change(known, group, rng)` gives a Group's new fields, or nothing if it does not apply."""

    def secret(setup, state, owner, rng):
        fleet, known = state.fleets[owner], know(setup, state, owner)
        for group in rng.sample(list(fleet.groups.values()), len(fleet.groups)):
            if fields := change(known, group, rng):
                fleet.groups[group.name] = replace(group, **fields)
                return None
        return False

    return secret


def _of_a_ship(change):
    def secret(setup, state, owner, rng):
        fleet = state.fleets[owner]
        for name in rng.sample(fleet.afloat, len(fleet.afloat)):
            ship = replace(fleet.ships[name], **change(setup.counters[name], fleet.ships[name]))
            if ship != fleet.ships[name] and not damage.is_sunk(setup.counters[name], ship):
                fleet.ships[name] = ship
                return None
        return False

    return secret


def _hex(known, group, rng):
    sea = known.setup.sea
    near = [h for h in sea.exits[group.hex] if h in sea.deep - known.setup.out_of_bounds]
    return near and {"hex": rng.choice(near)}


def _mode(known, group, rng):
    if group.mode != "shallow" or groups.can_dive(known, group):
        return {"mode": groups.OTHER_MODE[group.mode]}
    return None


def _members(setup, state, owner, rng):
    fleet = state.fleets[owner]
    fleets = [g for g in fleet.groups.values() if not g.submarine and not setup.loners]
    if len(fleets) < 2:
        return False
    one, other = rng.sample(fleets, 2)
    fleet.groups[one.name] = replace(one, ships=other.ships[:1] + one.ships[1:])
    fleet.groups[other.name] = replace(other, ships=one.ships[:1] + other.ships[1:])
    return None


def _spare_leaders(setup, state, owner, rng):
    fleet = state.fleets[owner]
    had, fleet.spare_leaders = fleet.spare_leaders, ()
    return None if had else False


def _marker(setup, state, owner, rng):
    fleet = state.fleets[owner]
    old = next((g for g in fleet.groups.values() if not fleet.sequence), None)
    if old is None or (new := MARKERS[old.submarine][-1]) in fleet.groups:
        return False
    renamed = (replace(g, name=new) if g is old else g for g in fleet.groups.values())
    fleet.groups = {group.name: group for group in renamed}
    return {old.name: new}


def _action_total(setup, state, owner, rng):
    fleet = state.fleets[owner]
    if not (sequence := fleet.sequence):
        return False
    fleet.sequence = replace(sequence, total=sequence.total + 1, left=sequence.left + 1)
    return None


def _scuttling(setup, state, owner, rng):
    fleet = state.fleets[owner]
    crowded = [group for group in fleet.groups.values() if len(group.ships) > 1]
    if not crowded:
        return False
    return damage.remove(fleet, rng.choice(crowded).ships[-1:])


PLACE = (e.Reported, e.Emissions, e.Tracked, e.Attacked, e.Searched)
MAKE_UP = (e.Attacked, e.Reported, e.Searched, e.GroupsShown, e.LaidOut, e.AswRolled, e.BoatsMoved)
ROLLS = (e.AntiAirFired, e.Jammed, e.GunFired, e.AswFired, e.AswRolled)

SECRETS = [
    Secret("hex", _of_a_group(_hex), (*PLACE, e.GroupsShown, e.LaidOut), (e.GroupsShown,)),
    Secret("mode", _of_a_group(_mode), (e.Reported, e.Emissions), (e.Tracked,)),
    Secret("members", _members, MAKE_UP, (e.Tracked,)),
    Secret(
        "box order",
        _of_a_group(lambda _, g, rng: len(g.ships) > 1 and {"ships": g.ships[::-1]}),
        (e.LaidOut, e.Sunk),  # The same answers put different ships in the arcs.
        (e.Sunk,),
    ),
    Secret("leader", _of_a_group(lambda _, g, rng: {"leader": (g.leader + 1) % 3})),
    Secret("spare leaders", _spare_leaders),
    Secret("marker number", _marker),
    Secret(
        "track marker", _of_a_group(lambda _, g, r: {"tracked": not g.tracked}), (), (e.Tracked,)
    ),
    Secret("action total", _action_total),
    Secret("missiles left", _of_a_ship(lambda _, s: {"missiles": s.missiles + bool(s.missiles)})),
    Secret("torpedoes left", _of_a_ship(lambda _, s: {"torpedoes": s.torpedoes * 2})),
    Secret(
        "old systems hits",
        _of_a_ship(lambda c, s: {"systems_hits": s.systems_hits + (not c.submarine)}),
        ROLLS,
        (e.Sunk,),
    ),
    Secret(
        "old flotation hits",
        _of_a_ship(lambda c, s: {"flotation_hits": s.flotation_hits + (not c.submarine)}),
        (),
        (e.Sunk,),
    ),
    Secret("scuttling", _scuttling, MAKE_UP, (e.Tracked, e.Sunk)),
]

"""What a side keeps to itself in Task Force, and the events by which the rules disclose it."""

from msgspec.structs import replace

from searoom.games.task_force import events as e
from searoom.games.task_force.rules import damage, groups, squadrons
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
    return near and {"hex": rng.choice(near), "second_coast": False}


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


def _patrol_sinking(setup, state, owner, rng):
    fleet = state.fleets[owner]
    crowded = [g for g in fleet.groups.values() if len(g.ships) > 1 and not g.submarine]
    if not crowded or not setup.sides[setup.enemy[owner]].patrols:
        return False
    name = rng.choice(crowded).ships[-1]
    fleet.ships[name] = replace(fleet.ships[name], systems_hits=2 * setup.counters[name].flotation)
    return damage.remove(fleet, (name,))


def _grounding(setup, state, owner, rng):
    fleet = state.fleets[owner]
    decks = [base for base in squadrons.bases(setup, fleet) if base in fleet.ships]
    for name in decks:
        fleet.ships[name] = replace(fleet.ships[name], flotation_hits=2)
    return None if decks else False


def _of_squadrons(change, most=None):
    """`change(aircraft, squadron)` gives new fields, for all or for `most` of those it alters."""

    def secret(setup, state, owner, rng):
        held = state.fleets[owner].squadrons
        changed = [(n, replace(s, **change(setup.aircraft[n], s))) for n, s in held.items()]
        changed = [(name, squadron) for name, squadron in changed if squadron != held[name]]
        rng.shuffle(changed)
        held.update(changed[:most])
        return None if changed else False

    return secret


def _just_landed(aircraft, squadron):
    return {} if squadron.status == "cap" else {"status": "landing"}


def _worn(aircraft, squadron):
    return {"permanent": max(squadron.permanent, 1)} if aircraft.role == "combat" else {}


def _reduced(aircraft, squadron):
    return {} if aircraft.role == "combat" else {"permanent": 1}


def _cap(setup, state, owner, rng):
    """All the CAP comes down; or if there is none, a squadron goes up."""
    fleet = state.fleets[owner]
    fleets = [group for group in fleet.groups.values() if not group.submarine]
    if aloft := [name for group in fleets for name in group.cap]:
        for name in aloft:
            fleet.squadrons[name] = replace(fleet.squadrons[name], status="landing")
        fleet.groups.update({group.name: replace(group, cap=()) for group in fleets})
        return None
    ready = list(squadrons.ready(know(setup, state, owner), "combat"))
    if not (ready and fleets):
        return False
    name, group = rng.choice(ready), rng.choice(fleets)
    fleet.squadrons[name] = replace(fleet.squadrons[name], status="cap")
    fleet.groups[group.name] = replace(group, cap=(name,))
    return None


def _airfield(setup, state, owner, rng):
    fleet = state.fleets[owner]
    chosen, fleet.airfields = (
        fleet.airfields,
        tuple(
            (base, next((f for f in setup.bases[base].airfields if f != field), field))
            for base, field in fleet.airfields
        ),
    )
    return None if chosen != fleet.airfields else False


def _sosus(setup, state, owner, rng):
    fleet = state.fleets[owner]
    if not fleet.sosus:
        return False
    free = [m for m, waters in setup.sea.waters.items() if waters and m not in fleet.sosus]
    fleet.sosus = (*fleet.sosus[1:], rng.choice(free))
    return None


def _cruise_points(setup, state, owner, rng):
    if not setup.cruise or setup.cruise.seat != owner:
        return False
    state.fleets[owner].cruise_points += 500
    return None


PLACE = (e.Reported, e.Emissions, e.Tracked, e.Attacked, e.Searched)
MAKE_UP = (e.Attacked, e.Reported, e.Searched, e.GroupsShown, e.LaidOut, e.AswRolled, e.BoatsMoved)
ROLLS = (
    *(e.AntiAirFired, e.Jammed, e.GunFired, e.AswFired, e.AswRolled),
    *(e.FlakFired, e.AirAttacked, e.PatrolAttacked),
)
COVER = (e.AircraftShown, e.PatrolAttacked)
"""Where CAP shows, and so where the loss or the grounding of its carrier may."""
AIR_ROLLS = (e.Dogfight, e.AntiAirFired, e.FlakFired, e.AirAttacked, e.FireJammed, e.SquadronHit)

SECRETS = [
    Secret("hex", _of_a_group(_hex), (*PLACE, e.GroupsShown, e.LaidOut), (e.GroupsShown,)),
    Secret("mode", _of_a_group(_mode), (e.Reported, e.Emissions), (e.Tracked,)),
    Secret("members", _members, MAKE_UP + COVER, (e.Tracked,)),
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
        ROLLS + COVER,
        (e.Sunk,),
    ),
    Secret(
        "old flotation hits",
        _of_a_ship(lambda c, s: {"flotation_hits": s.flotation_hits + (not c.submarine)}),
        COVER,
        (e.Sunk,),
    ),
    Secret("scuttling", _scuttling, MAKE_UP + COVER, (e.Tracked, e.Sunk)),
    Secret("sinking by a patrol", _patrol_sinking, MAKE_UP + COVER, (e.Tracked, e.Sunk)),
    Secret("grounded carrier", _grounding, COVER, (e.Sunk, e.AircraftShown)),
    Secret("nothing ready", _of_squadrons(_just_landed)),
    Secret("strike composition", _of_squadrons(_just_landed, most=1), (e.AircraftShown,)),
    Secret("squadron damage", _of_squadrons(_worn), AIR_ROLLS),
    Secret("reduced support", _of_squadrons(_reduced), (e.FireJammed, e.SquadronHit)),
    Secret("CAP", _cap, COVER, (e.AircraftShown,)),
    Secret("airfield", _airfield),
    Secret("SOSUS sites", _sosus, (e.Scouted,)),
    Secret("cruise points", _cruise_points),
]

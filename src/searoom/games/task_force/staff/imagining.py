"""Whole states that fit what one seat knows. No true state is read."""

from collections.abc import Iterator, Mapping
from random import Random

from msgspec.structs import replace

from searoom.engine import Event, Seat
from searoom.engine.records import EVERYONE, Told
from searoom.games.task_force import events
from searoom.games.task_force.rules import sequence_of_play, squadrons, victory
from searoom.games.task_force.rules.groups import COMMANDER, can_dive
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.staff.air_picture import AirPicture
from searoom.games.task_force.staff.beliefs import Beliefs, beliefs
from searoom.games.task_force.staff.contacts import Contact
from searoom.games.task_force.staff.evidence import MODES
from searoom.games.task_force.staff.objectives import destination
from searoom.games.task_force.staff.targets import target
from searoom.games.task_force.staff.waters import waters
from searoom.games.task_force.state import LARGEST_GROUP, MARKERS, Fleet, Group, ShipId, State
from searoom.games.task_force.view import Known, View

CRUISING = 0.8
"""The share of turns in which a raider is taken to have scored."""

_PRIVATE = (
    events.Organised,
    events.Activated,
    events.Moved,
    events.Scuttled,
    events.Found,
    events.Launched,
    events.Landed,
    events.Cruised,
)


def imagine(view: View, rng: Random) -> tuple[State, list[Told]]:
    """A state at the checkpoint that opened the view's order, and the events so far."""
    assert view.seat is not None
    known, setup = view.known, view.known.setup
    state = sequence_of_play.start(setup)
    state.turn, state.fleets[view.seat] = known.turn, known.fleet.copy()
    if known.turn.phase != "setup":
        enemy = setup.enemy[view.seat]
        state.fleets[enemy] = _fleet(known, enemy, beliefs(view), rng)
    return state, list(_record(view, view.seat))


def _record(view: View, seat: Seat) -> Iterator[Told]:
    """17.0 hides the damage of an ASW action, and 29.22 even the sinkings of a patrol."""
    unseen: tuple[type[Event], ...] = ()
    for event in view.log:
        if isinstance(event, events.Attacked):
            unseen = (events.Damaged,) if event.combat == "asw" else ()
        elif isinstance(event, events.PatrolAttacked):
            unseen = events.Damaged, events.Sunk
        yield seat if isinstance(event, _PRIVATE + unseen) else EVERYONE, event


def _fleet(known: Known, enemy: Seat, believed: Beliefs, rng: Random) -> Fleet:
    setup, leaders = known.setup, list(believed.plot.leaders)
    fleet = Fleet({}, dict(believed.dossier.ships))
    most = len(fleet.ships) if "commanders" in setup.options else len(leaders)
    parties = _parties(setup, believed.plot.contacts, believed.dossier.presumed_sunk, most)
    acted = len(parties) if enemy in known.turn.finished else believed.sequences
    likeliest_acted = sorted(parties, key=lambda party: -party[0].odds[1].sum())[:acted]
    for contact, ships in parties:
        name = next(name for name in MARKERS[contact.submarine] if name not in fleet.groups)
        modes = MODES[contact.submarine]
        group = Group(
            name,
            contact.submarine,
            _place(setup, enemy, contact, ships, rng),
            tuple(ships),
            leaders.pop(0) if leaders else COMMANDER,
            rng.choices(list(modes), list(modes.values()))[0],
            tracked=rng.random() < contact.tracked,
            acted=(contact, ships) in likeliest_acted,
        )
        if group.mode == "deep" and not can_dive(Known(setup, known.turn, fleet), group):
            group = replace(group, mode="shallow")
        fleet.groups[name] = group
    fleet.spare_leaders = tuple(sorted(leaders))
    _add_patrol_hits(setup, fleet, believed.dossier.suspected)
    _add_air(setup, enemy, fleet, believed.air, rng)
    if setup.cruise and setup.cruise.seat == enemy:
        fleet.cruise_points = _cruise_points(known, fleet, rng)
    return fleet


def _add_patrol_hits(setup: Setup, fleet: Fleet, suspected: Mapping[ShipId, int]) -> None:
    """29.22: they have sunk no ship that is in a Group."""
    for name, hits in suspected.items():
        ship = fleet.ships[name]
        if name in fleet.afloat:
            hits = min(hits, target(setup, name, fleet.ships).systems - 1)
        fleet.ships[name] = replace(ship, systems_hits=ship.systems_hits + hits)


def _cruise_points(known: Known, fleet: Fleet, rng: Random) -> int:
    """33.45: as if each Task Force had scored about what it would where it is, most turns."""
    raiders = [group for group in fleet.groups.values() if not group.submarine]
    each_turn = sum([victory.cruise_points(known.setup, group, group.hex) for group in raiders])
    return each_turn * sum([rng.random() < CRUISING for _ in range(1, known.turn.number)])


def _add_air(setup: Setup, enemy: Seat, fleet: Fleet, seen: AirPicture, rng: Random) -> None:
    """Airfields, SOSUS sites and squadrons, with CAP where it was last seen."""
    side, afloat = setup.sides[enemy], fleet.afloat
    fleet.airfields = tuple([(b.name, rng.choice(b.airfields)) for b in side.bases if b.airfields])
    unheard = [number for number in waters(setup).megahexes if number not in seen.sosus]
    fleet.sosus = (*seen.sosus, *rng.sample(unheard, side.sosus - len(seen.sosus)))
    fleet.squadrons = {
        name: replace(squadron, status="ready") if squadron.status == "cap" else squadron
        for name, squadron in seen.squadrons.items()
        if squadron.base in afloat or squadron.base not in fleet.ships
    }
    flying = squadrons.bases(setup, fleet)
    free = [name for name, squadron in fleet.squadrons.items() if squadron.base in flying]
    for group in list(fleet.groups.values()):
        cap = tuple([name for name in seen.over(group.ships) or () if name in free])
        fleet.groups[group.name] = replace(group, cap=cap)
        for name in cap:
            free.remove(name)
            fleet.squadrons[name] = replace(fleet.squadrons[name], status="cap")


def _parties(
    setup: Setup, contacts: list[Contact], lost: set[ShipId], leaders: int
) -> list[tuple[Contact, list[ShipId]]]:
    """The contacts' ships as Groups that the rules allow, the largest first."""
    parties = []
    for contact in contacts:
        afloat = [ship for ship in contact.ships if ship not in lost]
        company = [ship for ship in afloat if ship not in setup.loners]
        parties += [(contact, [ship]) for ship in afloat if ship in setup.loners]
        for first in range(0, len(company), LARGEST_GROUP):
            parties.append((contact, company[first : first + LARGEST_GROUP]))
    parties.sort(key=lambda party: -len(party[1]))
    for party in parties[::-1]:
        contact, ships = party
        kin = [other for other in parties if other[0].submarine == contact.submarine]
        if len(parties) > leaders or len(kin) > len(MARKERS[contact.submarine]):
            hosts = [
                host
                for _, host in kin
                if host is not ships
                and len(host + ships) <= LARGEST_GROUP
                and setup.loners.isdisjoint(host + ships)
            ]
            if hosts:
                hosts[-1].extend(ships)
                parties.remove(party)
    return parties


def _place(setup: Setup, enemy: Seat, contact: Contact, ships: list[ShipId], rng: Random) -> str:
    """A hex by the contact's odds, among those that are possible at all."""
    chart = waters(setup)
    allowed = ~chart.mask(setup.finish[enemy] if destination(setup, tuple(ships)) else ())
    if not contact.submarine:
        allowed &= ~chart.mask(setup.out_of_bounds)
    weights = (contact.where * contact.reach.water + 1e-30) * allowed
    return rng.choices(chart.hexes, weights.tolist())[0]

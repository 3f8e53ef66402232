"""25.0 and 30.0: patrol missions and SOSUS, and the true reports that all scouting gets."""

from searoom.engine import About, Record, Seat
from searoom.games.task_force.events import Grade, Mission, Scouted
from searoom.games.task_force.rules import reports, squadrons
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.state import Group, SquadronId
from searoom.games.task_force.view import Known, Pen, Umpire

RANGES = {"recon": 6, "asw": 3}


class ChoosePatrol(About, frozen=True):
    """A reconnaissance or ASW squadron to send out, or "done"."""


class PatrolMegahex(About, frozen=True):
    """Another megahex to call, or "done"."""

    squadron: SquadronId
    called: tuple[int, ...]
    most: int


class UseSosus(About, frozen=True):
    """Whether this site searches, which gives its megahex away."""

    megahex: int


class Patrol(Record, frozen=True):
    squadron: SquadronId
    origin: Hex
    megahexes: tuple[int, ...]


def scout(
    c: Umpire, seat: Seat, mission: Mission, submarine: bool, megahexes: tuple[int, ...]
) -> list[Group]:
    """Task Forces give Precise reports; Subrons Accurate ones, or Approximate if Deep.

    Gives the Groups found, as they are once tracked.
    """
    c.announce(Scouted(seat, mission, submarine, tuple(sorted(megahexes))))
    groups, where = c.state.fleets[c.setup.enemy[seat]].groups, c.setup.sea.megahex
    graded: list[tuple[Group, Grade]] = [
        (
            group,
            "precise" if not submarine else "approximate" if group.mode == "deep" else "accurate",
        )
        for group in groups.values()
        if group.submarine == submarine and where[group.hex] in megahexes
    ]
    reports.report(c, seat, graded)
    return [groups[group.name] for group, _ in graded]


def scouts(known: Known) -> dict[SquadronId, tuple[Hex, int, list[int]]]:
    """Each squadron that can patrol, with its base, how many megahexes it calls, and from which."""
    setup, night, found = known.setup, known.setup.is_night(known.turn.number), {}
    for name, origin in squadrons.ready(known, *RANGES).items():
        aircraft = setup.aircraft[name]
        most = squadrons.strength(aircraft, known.fleet.squadrons[name], night)
        if most and (near := squadrons.in_range(known, origin, RANGES[aircraft.role])):
            found[name] = origin, most, near
    return found


async def fly(c: Umpire) -> bool:
    """Only the order of battle, which both know, decides whether a side is asked."""
    setup, seat = c.setup, c.state.turn.acting
    if not any(setup.air_owner[n] == seat and a.role in RANGES for n, a in setup.aircraft.items()):
        return False
    if patrol := await c.order(seat, _plan):
        squadrons.take_off(c, (patrol.squadron,), patrol.origin)
        scout(c, seat, "patrol", setup.aircraft[patrol.squadron].role == "asw", patrol.megahexes)
    return patrol is not None


async def _plan(pen: Pen) -> Patrol | None:
    able = scouts(pen.known)
    if (name := await pen.ask(ChoosePatrol(), ("done", *able))) == "done":
        return None
    origin, most, near = able[name]
    called: tuple[int, ...] = ()
    while len(called) < most:
        options: list[int | str] = ["done"] if called else []
        options += [number for number in near if number not in called]
        if isinstance(number := await pen.ask(PatrolMegahex(name, called, most), options), str):
            break
        called += (number,)
    return Patrol(name, origin, called)


async def listen(c: Umpire) -> bool:
    """30.2: each site may search its own megahex once a turn, whatever the light or weather."""
    seat = c.state.turn.acting
    if c.setup.sides[seat].sosus:
        for megahex in await c.order(seat, _plan_sosus):
            scout(c, seat, "sosus", True, (megahex,))
    return False


async def _plan_sosus(pen: Pen) -> list[int]:
    sites = sorted(pen.known.fleet.sosus)
    return [site for site in sites if await pen.ask(UseSosus(site), (True, False))]

"""23.0: combat air patrol."""

from msgspec.structs import replace

from searoom.engine import About
from searoom.games.task_force.events import Landed
from searoom.games.task_force.rules import squadrons
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Fleet, Group, SquadronId, Turn
from searoom.games.task_force.view import Known, Pen, Umpire


class LaunchCap(About, frozen=True):
    """A squadron to put on CAP, or "done"."""

    assigned: tuple[tuple[SquadronId, str], ...]


class CapOver(LaunchCap, frozen=True):
    """The Task Force that it covers."""

    squadron: SquadronId


class LandCap(About, frozen=True):
    """A squadron to bring down from CAP, or "done"."""

    landing: tuple[SquadronId, ...]


def stations(known: Known) -> dict[SquadronId, list[str]]:
    """22.31, 23.11: each squadron that could fly CAP, with the Task Forces within its reach."""
    sea, fleet = known.setup.sea, known.fleet
    found = {}
    for name, origin in squadrons.ready(known, "combat", "aew").items():
        near = sea.megahexes_within(sea.megahex[origin], 1)
        groups = fleet.groups.values()
        if covered := [g.name for g in groups if not g.submarine and sea.megahex[g.hex] in near]:
            found[name] = covered
    return found


async def launch(c: Umpire) -> None:
    """A side with airbases is asked even if it has nothing ready."""
    if not c.setup.air_sides:
        return
    for seat, assigned in (
        await c.sealed_each(_plan, dict.fromkeys(c.setup.air_sides, ()))
    ).items():
        fleet = c.state.fleets[seat]
        places = squadrons.bases(c.setup, fleet)
        for name, over in assigned:
            squadrons.take_off(c, (name,), places[fleet.squadrons[name].base], over)
            fleet.groups[over] = replace(fleet.groups[over], cap=(*fleet.groups[over].cap, name))


async def _plan(pen: Pen) -> tuple[tuple[SquadronId, str], ...]:
    left = stations(pen.known)
    assigned: tuple[tuple[SquadronId, str], ...] = ()
    while (name := await pen.ask(LaunchCap(assigned), ("done", *left))) != "done":
        assigned += ((name, await pen.ask(CapOver(assigned, name), left.pop(name))),)
    return assigned


async def land(c: Umpire) -> None:
    """23.12, 31.0c: by choice, or because its Task Force is gone or its carrier cannot fly."""
    if not c.setup.air_sides:
        return
    asked = dict.fromkeys(c.setup.air_sides, ())
    for seat, chosen in (await c.sealed_each(_plan_landing, asked)).items():
        fleet = c.state.fleets[seat]
        staying = [name for name in may_stay(c.setup, fleet) if name not in chosen]
        down = [n for n, s in fleet.squadrons.items() if s.status == "cap" and n not in staying]
        for name in down:
            squadron = fleet.squadrons[name] = replace(fleet.squadrons[name], status="landing")
            if squadron.base in fleet.ships and squadron.base not in fleet.afloat:
                del fleet.squadrons[name]
        if down:
            for name, group in fleet.groups.items():
                fleet.groups[name] = replace(group, cap=tuple(n for n in group.cap if n in staying))
            c.tell(seat, Landed(tuple(down)))


def may_stay(setup: Setup, fleet: Fleet) -> list[SquadronId]:
    flying = squadrons.bases(setup, fleet)
    aloft = [name for group in fleet.groups.values() for name in group.cap]
    return [name for name in aloft if fleet.squadrons[name].base in flying]


async def _plan_landing(pen: Pen) -> tuple[SquadronId, ...]:
    left = may_stay(pen.known.setup, pen.known.fleet)
    landing: tuple[SquadronId, ...] = ()
    while (name := await pen.ask(LandCap(landing), ("done", *left))) != "done":
        landing += (name,)
        left.remove(name)
    return landing


def fighters(setup: Setup, fleet: Fleet, turn: Turn, group: Group) -> dict[SquadronId, int]:
    """23.2: the combat squadrons over a Task Force, with their AA Values now."""
    night = setup.is_night(turn.number)
    return {
        name: squadrons.air_to_air(setup.aircraft[name], fleet.squadrons[name], night)
        for name in sorted(group.cap)
        if name in fleet.squadrons and setup.aircraft[name].role == "combat"
    }

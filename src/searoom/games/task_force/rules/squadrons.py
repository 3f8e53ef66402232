"""22.0 and 26.0 to 28.0, 31.0: airbases, the deck cycle, and what damage and night do."""

from msgspec.structs import replace

from searoom.games.task_force.data.aircraft import Aircraft
from searoom.games.task_force.events import Launched, SquadronHit
from searoom.games.task_force.rules.damage import is_grounded
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Fleet, Squadron, SquadronId
from searoom.games.task_force.view import Known, Umpire


def bases(setup: Setup, fleet: Fleet) -> dict[str, Hex]:
    """Where each base that can fly missions is."""
    places = {base: setup.data.map.airfields[airfield] for base, airfield in fleet.airfields}
    for group in fleet.groups.values():
        for ship in group.ships:
            if ship in setup.bases and not is_grounded(fleet.ships[ship]):
                places[ship] = group.hex
    return places


def ready(known: Known, *roles: str) -> dict[SquadronId, Hex]:
    """27.1: the squadrons of these roles that can take off, each with its base's hex."""
    setup, places = known.setup, bases(known.setup, known.fleet)
    return {
        name: places[squadron.base]
        for name, squadron in known.fleet.squadrons.items()
        if squadron.status == "ready"
        and squadron.base in places
        and setup.aircraft[name].role in roles
    }


def in_range(known: Known, origin: Hex, megahexes: int) -> list[int]:
    """28.31: the megahexes that a mission may call. None is a squall."""
    sea, turn = known.setup.sea, known.turn
    near = sea.megahexes_within(sea.megahex[origin], megahexes)
    return [number for number in near if sea.waters[number] and not turn.is_squall(number)]


def air_to_air(aircraft: Aircraft, squadron: Squadron, night: bool) -> int:
    """26.14, 28.21: its AA Value less its damage, and then halved for night."""
    value = max(0, aircraft.aa - squadron.temporary - squadron.permanent)
    return value // 2 if night and not aircraft.all_weather else value


def strength(aircraft: Aircraft, squadron: Squadron, night: bool) -> int:
    """26.21, 28.22: a support squadron's."""
    value = aircraft.reduced if squadron.permanent else aircraft.strength
    return value // 2 if night and aircraft.role == "recon" else value


def take_off(c: Umpire, names: tuple[SquadronId, ...], origin: Hex, over: str = "") -> None:
    """27.21: a strike or a patrol is put in the Landing box, where it will be if it survives."""
    seat = c.setup.air_owner[names[0]]
    squadrons = c.state.fleets[seat].squadrons
    for name in names:
        squadrons[name] = replace(squadrons[name], status="cap" if over else "landing")
    c.tell(seat, Launched(names, origin, over))


def advance_status(fleet: Fleet) -> None:
    """27.3: every squadron moves on one box, and its temporary damage is mended."""
    for name, squadron in fleet.squadrons.items():
        if squadron.status != "ready" or squadron.temporary:
            status = {"landing": "refuel", "refuel": "ready"}.get(squadron.status, squadron.status)
            fleet.squadrons[name] = replace(squadron, status=status, temporary=0)


def hit(c: Umpire, squadrons: dict[SquadronId, Squadron], name: SquadronId, points: int) -> bool:
    """26.11, 26.15, 26.2: damage one squadron, and say whether it is eliminated."""
    aircraft, squadron = c.setup.aircraft[name], squadrons[name]
    combat = aircraft.role == "combat"
    permanent = points // 2 if combat else 1
    temporary = points - permanent if combat else 0
    squadron = squadrons[name] = replace(
        squadron, temporary=squadron.temporary + temporary, permanent=squadron.permanent + permanent
    )
    if eliminated := squadron.permanent >= aircraft.steps:
        del squadrons[name]
    c.announce(SquadronHit(name, temporary, permanent, eliminated))
    return eliminated

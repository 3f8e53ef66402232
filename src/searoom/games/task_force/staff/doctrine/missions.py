"""23.12, 24.3 and 29.2: the small choices that air missions bring."""

from collections.abc import Sequence

from msgspec.structs import replace

from searoom.engine import Seat
from searoom.games.task_force.events import Claim
from searoom.games.task_force.rules import cap, squadrons
from searoom.games.task_force.rules.combat import HOLD
from searoom.games.task_force.rules.long_range_patrol import ShareHit
from searoom.games.task_force.staff.targets import harm, richest, target
from searoom.games.task_force.state import ShipId, SquadronId
from searoom.games.task_force.view import Known


def patrol_target(known: Known, seat: Seat, claims: Sequence[Claim]) -> int | str:
    """The most points. With half the patrols shot down, the rest keep clear of carriers."""
    setup, turn = known.setup, known.turn
    lost = sum([who == seat for who, _ in turn.patrols_lost])
    wary = 2 * lost >= setup.sides[seat].patrols and turn.number < setup.scenario.turns
    safe = [claim for claim in claims if not (wary and "CV" in dict(claim.types))]
    if not safe:
        return HOLD
    return claims.index(safe[richest(setup, [claim.types for claim in safe])])


def share_hit(known: Known, about: ShareHit, afloat: Sequence[ShipId]) -> ShipId:
    """Sink and ground nothing if it can be helped. Unarmed ships first, then the cheapest."""

    def pain(name: ShipId) -> tuple[float, int, bool, float]:
        state = known.fleet.ships[name]
        state = replace(state, systems_hits=state.systems_hits + about.shared.count(name))
        ship = target(known.setup, name, {name: state})
        cost = harm(ship, 0, 1)
        fatal = ship.systems == 1 or 0 < ship.flight_deck <= cost
        worn = state.systems_hits + 2 * bool(ship.flight_deck)
        return cost * fatal, worn, bool(ship.aa or ship.gun), cost

    return min(afloat, key=pain)


def land_cap(known: Known, about: cap.LandCap, aloft: Sequence[SquadronId]) -> str:
    """Fighters come down when their AA is gone, or when a stronger squadron can relieve them."""
    fleet, aircraft = known.fleet, known.setup.aircraft

    def value(name: SquadronId) -> int:
        mended = replace(fleet.squadrons[name], temporary=0)
        return squadrons.air_to_air(aircraft[name], mended, night=False)

    reliefs = cap.stations(known)
    for group in fleet.groups.values():
        best = max([value(name) for name, over in reliefs.items() if group.name in over], default=0)
        relieved = any(name in about.landing for name in group.cap)
        for name in group.cap:
            worn = name in aloft and aircraft[name].aa and fleet.squadrons[name].permanent
            if worn and (not value(name) or (value(name) < best and not relieved)):
                return name
    return "done"

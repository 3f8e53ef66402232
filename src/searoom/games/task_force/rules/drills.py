"""33.6: a drill begins with both sides in one hex, the defender found, and one attack to make."""

from msgspec.structs import replace

from searoom.games.task_force.events import Activated, Organised
from searoom.games.task_force.rules import patrols
from searoom.games.task_force.state import MARKERS, Group, Mode, Sequence
from searoom.games.task_force.view import Umpire


def set_up(c: Umpire) -> None:
    setup, (attacker, defender) = c.setup, c.setup.seats
    megahex = setup.sides[defender].forces[0].area[0]
    for seat, side in setup.sides.items():
        fleet = c.state.fleets[seat]
        fleet.airfields = tuple((base.name, base.airfields[0]) for base in side.bases)
        cap = tuple(fleet.squadrons) if seat == defender else ()
        for name in cap:
            fleet.squadrons[name] = replace(fleet.squadrons[name], status="cap")
        for force in side.forces:
            submarine, ships = setup.is_submarine_force(force), tuple(fleet.ships)
            name, place = MARKERS[submarine][0], setup.sea.waters[megahex][0]
            mode: Mode = "shallow" if submarine else "normal"
            group = Group(name, submarine, place, ships, 0, mode, acted=True, cap=cap)
            fleet.groups[name] = group
            c.tell(seat, Organised((group,)))
    patrols.scout(c, attacker, "patrol", False, (megahex,))
    c.state.turn = replace(c.state.turn, phase="strikes" if setup.drill == "air" else "actions")
    for name in c.state.fleets[attacker].groups:
        c.state.fleets[attacker].sequence = Sequence(name, 1, 1)
        c.tell(attacker, Activated(name, 0, 1))

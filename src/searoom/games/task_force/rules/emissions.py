"""12.0: radars give away the megahex of every Task Force in Normal mode."""

from searoom.games.task_force.events import Emissions
from searoom.games.task_force.view import Umpire


def detect(c: Umpire) -> None:
    megahex = c.setup.sea.megahex
    for seat, fleet in c.state.fleets.items():
        heard = [megahex[group.hex] for group in fleet.groups.values() if group.mode == "normal"]
        c.disclose(Emissions(seat, tuple(sorted(heard))))

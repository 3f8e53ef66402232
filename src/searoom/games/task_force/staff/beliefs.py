"""What a seat can work out about the enemy from its log."""

from collections.abc import Iterable

from msgspec.structs import replace

from searoom.engine import Event, Fold
from searoom.games.task_force.events import Damaged, Movement, TurnBegan
from searoom.games.task_force.rules.damage import fresh_ship
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.staff.waters import Reach, waters
from searoom.games.task_force.view import View


class Beliefs:
    def __init__(self, view: View) -> None:
        setup = view.known.setup
        enemies = [ship for ship, owner in setup.owner.items() if owner != view.seat]
        self.ships = {ship: fresh_ship(setup, ship) for ship in enemies}

    def read(self, event: Event) -> None:
        if isinstance(event, Damaged) and (ship := self.ships.get(event.ship)):
            self.ships[event.ship] = replace(
                ship,
                flotation_hits=ship.flotation_hits + event.flotation,
                systems_hits=ship.systems_hits + event.systems,
            )


beliefs = Fold(Beliefs)


def could_be(view: View, since: int, hexes: Iterable[Hex], submarine: bool) -> frozenset[Hex]:
    """Where an enemy Group that was in one of `hexes` at log index `since` can be by now."""
    chart, log = waters(view.known.setup), view.log
    reach = Reach(chart, chart.mask(hexes), submarine)
    earlier = (log[index] for index in reversed(range(min(since, len(log)))))
    squalls = next((event.squalls for event in earlier if isinstance(event, TurnBegan)), 0)
    for event in log[since:]:
        if isinstance(event, TurnBegan):
            squalls = event.squalls
            reach.begin_turn()
        elif isinstance(event, Movement) and event.seat != view.seat:
            reach.move(squalls)
    return chart.named(reach.water)

"""Detecting Aircraft: what a side's air search radars cover, and what may fire from under them."""

from collections.abc import Iterable

from searoom.engine import Record, Seat
from searoom.games.harpoon.data.cards import Ship
from searoom.games.harpoon.events import Identified, Tracked
from searoom.games.harpoon.sea import Hex, Path
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Alert, Board, Fleet, Label
from searoom.games.harpoon.view import Umpire


class Picket(Record, frozen=True):
    """A force, a patrol or a base that is watching the sky."""

    label: Label
    hex: Hex
    asr: int
    ships: tuple[Ship, ...] = ()
    """With their present values."""
    cap: tuple[tuple[Alert, int], ...] = ()
    """Each flight, and how far it reaches."""

    def sees(self, distance: int) -> bool:
        return 0 < self.asr >= distance or bool(self.fighters(distance))

    def fighters(self, distance: int) -> tuple[Alert, ...]:
        return tuple([alert for alert, reach in self.cap if 0 < reach >= distance])

    def battery(self, distance: int) -> int:
        """The dice of the one ship that fires at aircraft."""
        if not 0 < self.asr >= distance or not self.ships:
            return 0
        return max([max(s.long_sam, s.short_sam * (distance == 0)) for s in self.ships])

    def long_sams(self, distance: int) -> int:
        """The dice that it fires at passing missiles."""
        return sum([ship.long_sam for ship in self.ships]) * (0 < self.asr >= distance)


def picket(setup: Setup, board: Board, fleet: Fleet, unit: Label) -> Picket | None:
    """`None` if the unit has no air search radar working."""
    ships: tuple[Ship, ...] = ()
    if (names := fleet.forces.get(unit)) is not None:
        if not (names and board.markers[unit].radar):
            return None
        ships = tuple([setup.now(ship, board.hits) for ship in names])
        asr = max([ship.asr for ship in ships])
    else:
        names = (unit,)
        asr = setup.aircraft[fleet.patrols[unit].type].asr if unit in fleet.patrols else 0
    cap = [
        (a, max(asr, setup.aircraft[a.type].asr)) for a in board.alerts if a.cap and a.base in names
    ]
    return Picket(unit, board.hexes[unit], asr, ships, tuple(cap)) if asr or cap else None


def pickets(
    setup: Setup, board: Board, fleet: Fleet, seat: Seat, path: Iterable[Hex]
) -> list[Picket]:
    """Those of a side that are near enough to a path to matter."""
    owner, around = setup.owner, setup.sea.around
    units = [
        u
        for u, at in board.hexes.items()
        if owner[u] == seat and not around(at).keys().isdisjoint(path)
    ]
    return [found for unit in units if (found := picket(setup, board, fleet, unit))]


def ranges(setup: Setup, watcher: Picket, path: Path) -> dict[Hex, int]:
    """The range to each hex of a path that is near enough to matter, in the path's order."""
    around = setup.sea.around(watcher.hex)
    return {place: around[place] for place in filter(around.__contains__, path)}


def track(c: Umpire, seat: Seat, watchers: list[Picket], what: str, path: Path) -> bool:
    """Tells a side the hexes of a path that it sees, if there are any."""
    seen = {h for w in watchers for h, far in ranges(c.setup, w, path).items() if w.sees(far)}
    hexes = tuple(dict.fromkeys(filter(seen.__contains__, path)))
    if hexes:
        c.tell(seat, Tracked(what, hexes))
    return bool(hexes)


def identify(c: Umpire, seat: Seat, patrol: Label) -> None:
    fleet = c.state.fleets[seat]
    if patrol not in fleet.identified:
        kind = c.state.fleets[c.setup.enemy[seat]].patrols[patrol].type
        fleet.identified = fleet.identified | {patrol: kind}
        c.tell(seat, Identified(patrol, kind))


def scan(c: Umpire, seat: Seat) -> None:
    """A side identifies every enemy patrol that is under its radars now."""
    setup, board, fleet = c.setup, c.state.board, c.state.fleets[seat]
    for patrol in setup.patrols[setup.enemy[seat]]:
        if patrol in board.hexes and patrol not in fleet.identified:
            around = setup.sea.around(at := board.hexes[patrol])
            if any(w.sees(around[w.hex]) for w in pickets(setup, board, fleet, seat, [at])):
                identify(c, seat, patrol)

"""Aircraft at their bases: what is ready, what has flown, and what is lost."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from searoom.engine import Seat
from searoom.games.harpoon.events import Diverted
from searoom.games.harpoon.sea import Hex
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Base, Board, Fleet, Label, Patrol, Wing
from searoom.games.harpoon.view import Umpire

UNLIMITED = 99
"""ASM loads."""


def at_start(setup: Setup, seat: Seat) -> tuple[dict[Label, Patrol], tuple[Wing, ...]]:
    patrols, wings = [], []
    loads = setup.scenario.asm_loads or UNLIMITED
    for base, based in setup.sides[seat].air.items():
        for name, count in based.items():
            if (card := setup.aircraft[name]).kind == "patrol":
                patrols += [Patrol(name, base)] * count
            else:
                wings.append(Wing(base, name, (loads,) * (count * card.flight)))
    return dict(zip(setup.patrols[seat], patrols, strict=True)), tuple(wings)


def can_launch(setup: Setup, board: Board, base: Base) -> bool:
    """Both sides know this."""
    if base in setup.bases:
        return True
    return (
        base in setup.ships and base not in board.left and setup.now(base, board.hits).flights > 0
    )


def unit_of(fleet: Fleet, base: Base) -> Label:
    """A carrier's force, or the land base itself."""
    for label, ships in fleet.forces.items():
        if base in ships:
            return label
    return base


def land_bases(setup: Setup, seat: Seat) -> list[Base]:
    return [base for base in setup.bases if setup.owner[base] == seat]


def nearest_base(setup: Setup, seat: Seat, place: Hex) -> tuple[int, Base]:
    ranges = [(setup.sea.distance(place, setup.bases[b]), b) for b in land_bases(setup, seat)]
    return min(ranges, default=(UNLIMITED, ""))


def wing_of(fleet: Fleet, base: Base, kind: str) -> Wing:
    return next((w for w in fleet.wings if (w.base, w.type) == (base, kind)), Wing(base, kind, ()))


def available(wing: Wing, asms: bool) -> int:
    return len(wing.ready) - asms * wing.ready.count(0)


def send(fleet: Fleet, base: Base, kind: str, count: int, asms: bool = False) -> None:
    """ASMs go on the aircraft that have the most loads left, and other missions take the rest."""
    wing = wing_of(fleet, base, kind)
    ready = sorted(wing.ready, reverse=asms)
    sent = [loads - (asms and loads != UNLIMITED) for loads in ready[:count]]
    _put(fleet, replace(wing, ready=tuple(ready[count:]), flown=(*wing.flown, *sent)))


def lose(c: Umpire, base: Base, kind: str, count: int) -> None:
    """Aircraft shot down."""
    seat = c.setup.owner[base]
    wing = wing_of(fleet := c.state.fleets[seat], base, kind)
    _put(fleet, replace(wing, flown=tuple(sorted(wing.flown)[count:])))
    score_down(c.state.board, seat, count)


def score_down(board: Board, seat: Seat, count: int) -> None:
    board.downed = board.downed | {seat: board.downed.get(seat, 0) + count}


def make_ready(fleet: Fleet) -> None:
    fleet.struck = ()
    fleet.wings = tuple([Wing(w.base, w.type, w.ready + w.flown) for w in fleet.wings])


def _put(fleet: Fleet, wing: Wing) -> None:
    wings = {(w.base, w.type): w for w in (*fleet.wings, wing)}
    fleet.wings = tuple(wings.values())


def ground(c: Umpire, carrier: Base, place: Hex, aloft: Iterable[tuple[str, int]]) -> None:
    """A carrier at half damage flies nothing more. `aloft` are those that flew in this window."""
    setup, board, seat = c.setup, c.state.board, c.setup.owner[carrier]
    fleet, (distance, refuge) = c.state.fleets[seat], nearest_base(setup, seat, place)
    flying = [*aloft, *((a.type, 1) for a in board.alerts if a.base == carrier and a.cap)]
    board.alerts = tuple([alert for alert in board.alerts if alert.base != carrier])
    fleet.patrols = {
        label: Patrol(p.type, refuge * (label in board.hexes)) if p.base == carrier else p
        for label, p in fleet.patrols.items()
    }
    if setup.afloat([carrier], board.hits):
        return
    for kind, count in Counter(name for name, number in flying for _ in range(number)).items():
        saved = wing_of(fleet, carrier, kind).flown[:count]
        base = refuge * (distance <= setup.aircraft[kind].radius)
        c.tell(seat, Diverted(kind, len(saved), base))
        if base:
            wing = wing_of(fleet, base, kind)
            _put(fleet, replace(wing, flown=wing.flown + saved))
    fleet.wings = tuple([wing for wing in fleet.wings if wing.base != carrier])

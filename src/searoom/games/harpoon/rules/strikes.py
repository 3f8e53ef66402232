"""Tactical Aircraft: making up a strike, and plotting it to its launch hex."""

from functools import lru_cache

from searoom.engine import About
from searoom.games.harpoon.data.cards import Aircraft
from searoom.games.harpoon.rules import aircraft, flight_paths
from searoom.games.harpoon.sea import Hex, Path, Sea
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Attack, Base, Board, Fleet, Label, Load, Sortie
from searoom.games.harpoon.view import Pen

REACH: dict[Load, int] = {"long": 3, "short": 1, "bomb": 0}
"""How near the target each weapon must be brought."""
ASMS = ("long", "short")


class AddFlight(About, frozen=True):
    """One more flight, as its type and its load; or "done"."""

    base: Base
    target: Label
    sorties: tuple[Sortie, ...]


class FlightSize(About, frozen=True):
    strike: AddFlight
    type: str
    load: Load


class LaunchHex(About, frozen=True):
    strike: AddFlight


def factors(card: Aircraft, load: Load) -> int:
    """For each aircraft."""
    return {"long": card.long_asm, "short": card.short_asm, "bomb": card.bomb, "escort": 0}[load]


def origin(board: Board, fleet: Fleet, base: Base) -> Hex:
    return board.hexes[aircraft.unit_of(fleet, base)]


def radius(setup: Setup, sorties: tuple[Sortie, ...]) -> int:
    return min([setup.aircraft[sortie.type].radius for sortie in sorties])


def launch_hexes(setup: Setup, start: Hex, end: Hex, sorties: tuple[Sortie, ...]) -> Path:
    """The nearest to the base first."""
    near = min([REACH[sortie.load] for sortie in sorties if sortie.load != "escort"])
    return _launch_hexes(setup.sea, start, end, near, radius(setup, sorties))


@lru_cache(maxsize=1024)
def _launch_hexes(sea: Sea, start: Hex, end: Hex, near: int, most: int) -> Path:
    if sea.distance(start, end) > most + near:
        return ()
    flown = sea.open_air.distances(start)
    places = [h for h, far in sea.around(end).items() if far <= near and h in sea.open_air.hexes]
    reached = [h for h in places if flown.get(h, most + 1) <= most]
    return tuple(sorted(reached, key=lambda h: (flown[h], h)))


def additions(
    setup: Setup, board: Board, fleet: Fleet, base: Base, target: Label, sorties: tuple[Sortie, ...]
) -> list[tuple[str, Load]]:
    """The flights that could go too, given those that the fleet has ready."""
    start, end, found = origin(board, fleet, base), board.hexes[target], []
    for wing in fleet.wings:
        if wing.base == base and wing.ready:
            card = setup.aircraft[wing.type]
            loads: list[Load] = [load for load in REACH if factors(card, load)]
            if sorties and card.kind == "fighter" and "fighters" in setup.chapters:
                loads.append("escort")
            found += [
                (wing.type, load)
                for load in loads
                if aircraft.available(wing, load in ASMS)
                and launch_hexes(setup, start, end, (*sorties, Sortie(wing.type, 1, load)))
            ]
    return found


def send(fleet: Fleet, base: Base, sortie: Sortie) -> None:
    aircraft.send(fleet, base, sortie.type, sortie.count, sortie.load in ASMS)


async def plan(pen: Pen, fleet: Fleet, base: Base, target: Label) -> Attack | None:
    setup, board, fleet = pen.known.setup, pen.known.board, fleet.copy()
    sorties: tuple[Sortie, ...] = ()
    while True:
        about = AddFlight(base, target, sorties)
        options: list[str | tuple[str, Load]] = [
            "done",
            *additions(setup, board, fleet, base, target, sorties),
        ]
        if isinstance(flight := await pen.ask(about, options), str):
            break
        kind, load = flight
        ready = aircraft.available(aircraft.wing_of(fleet, base, kind), load in ASMS)
        sizes = range(min(ready, setup.aircraft[kind].flight), 0, -1)
        sorties += (Sortie(kind, await pen.ask(FlightSize(about, kind, load), sizes), load),)
        send(fleet, base, sorties[-1])
    if not sorties:
        return None
    start, end = origin(board, fleet, base), board.hexes[target]
    launch = await pen.ask(LaunchHex(about), launch_hexes(setup, start, end, sorties))
    path = await flight_paths.plot(pen, setup.sea.open_air, start, launch, radius(setup, sorties))
    path = path or (launch,)  # A strike that goes nowhere is still in the air over that hex.
    onward = await flight_paths.plot_missiles(pen, launch, end)
    return Attack("strike", base, target, sorties=sorties, path=path, launch=launch, onward=onward)

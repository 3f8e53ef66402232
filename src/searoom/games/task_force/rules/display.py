"""14.2: the Tactical Display, and laying a Task Force out on it."""

from searoom.engine import About
from searoom.games.task_force.events import Combat, LaidOut
from searoom.games.task_force.state import ShipId
from searoom.games.task_force.view import Pen, Umpire

type Arc = str
""""1" for the centre; otherwise its ring and its number clockwise from the top, such as "3.2"."""

type Layout = dict[Arc, ShipId]
"""The ships afloat on the Display, from the centre outwards."""

CENTRE = "1"
RINGS: dict[int, tuple[Arc, ...]] = {
    1: (CENTRE,),
    **{ring: tuple(f"{ring}.{n + 1}" for n in range(3 << ring - 2)) for ring in (2, 3, 4)},
}
RING = {arc: ring for ring, arcs in RINGS.items() for arc in arcs}
ARCS = tuple(RING)


def span(arc: Arc) -> range:
    """The hours of the clock face that an arc covers."""
    arcs = RINGS[RING[arc]]
    width = 12 // len(arcs)
    return range(arcs.index(arc) * width, (arcs.index(arc) + 1) * width)


def _touch(a: Arc, b: Arc) -> bool:
    """A corner is enough."""
    edges = [{hour % 12 for hour in (*span(arc), span(arc).stop)} for arc in (a, b)]
    return a != b and abs(RING[a] - RING[b]) <= 1 and not edges[0].isdisjoint(edges[1])


ADJACENT = {a: tuple(b for b in ARCS if _touch(a, b)) for a in ARCS}
INWARD = {
    arc: next(inner for inner in RINGS[RING[arc] - 1] if span(arc)[0] in span(inner))
    for arc in ARCS[1:]
}
"""16.28: the next arc on a Path of Approach."""


class PlaceShip(About, frozen=True):
    """The arc for one ship. The ships are placed in box order."""

    combat: Combat
    ships: tuple[ShipId, ...]
    placed: tuple[Arc, ...]


async def plan_layout(pen: Pen, combat: Combat, ships: tuple[ShipId, ...]) -> Layout:
    placed: tuple[Arc, ...] = ()
    for _ in ships:
        arcs = [arc for arc in ARCS if arc not in placed]
        if combat != "guns":  # 14.25
            rings, later = {RING[arc] for arc in placed}, len(ships) - len(placed) - 1
            open_rings = [r for r in RINGS if _rings_owed(rings | {r}, len(ships)) <= later]
            arcs = [arc for arc in arcs if RING[arc] in open_rings]
        placed += (await pen.ask(PlaceShip(combat, ships, placed), arcs),)
    arranged = dict(zip(placed, ships, strict=True))
    return {arc: arranged[arc] for arc in ARCS if arc in arranged}


def _rings_owed(used: set[int], ships: int) -> int:
    """14.24: the centre, then Ring 2, and Ring 3 if Ring 4 is used."""
    needed = {1} | ({2} if ships > 1 else set()) | ({3} if 4 in used else set())
    return len(needed - used)


async def lay_out(c: Umpire, combat: Combat, ships: tuple[ShipId, ...]) -> Layout:
    seat = c.setup.owner[ships[0]]
    layout = await c.order(seat, plan_layout, combat, ships)
    c.disclose(LaidOut(seat, tuple(layout.items())))
    return layout


def arc_of(layout: Layout, ship: ShipId) -> Arc:
    return next(arc for arc, there in layout.items() if there == ship)

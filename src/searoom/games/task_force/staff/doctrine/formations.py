"""14.24, 14.25: how a Task Force lays itself out."""

from collections.abc import Sequence
from functools import lru_cache

from searoom.games.task_force.events import Combat
from searoom.games.task_force.rules.display import ARCS, RING, RINGS, Arc, Layout, PlaceShip, arc_of
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.staff.targets import worth
from searoom.games.task_force.state import ShipId


def layout(setup: Setup, combat: Combat, ships: Sequence[ShipId]) -> Layout:
    """A legal layout, from printed values alone."""
    return dict(_layout(setup, combat, tuple(ships)))


def place(setup: Setup, about: PlaceShip, arcs: Sequence[Arc]) -> Arc:
    """The next ship's arc, or one in the nearest ring if that is no longer open."""
    wanted = arc_of(layout(setup, about.combat, about.ships), about.ships[len(about.placed)])
    return wanted if wanted in arcs else min(arcs, key=lambda arc: abs(RING[arc] - RING[wanted]))


@lru_cache(maxsize=1 << 10)
def _layout(
    setup: Setup, combat: Combat, ships: tuple[ShipId, ...]
) -> tuple[tuple[Arc, ShipId], ...]:
    by_worth = sorted(ships, key=lambda ship: (-worth(setup, ship), ship))
    arranged = _FORMATIONS[combat](setup, by_worth)
    return tuple([(arc, arranged[arc]) for arc in ARCS if arc in arranged])


def _line(setup: Setup, ships: list[ShipId]) -> Layout:
    """Gun ships go where they are never screened, and the rest where they most often are."""
    counters = setup.counters
    armed = [ship for ship in ships if counters[ship].gun and counters[ship].type != "CV"]
    line = dict(zip(RINGS[4], sorted(armed, key=lambda s: -counters[s].gun), strict=False))
    return line | _fill(line, [ship for ship in ships if ship not in line.values()])


def _umbrella(setup: Setup, ships: list[ShipId]) -> Layout:
    """The most valuable ship in the centre, then those whose AA can cover it, then the rest."""
    counters = setup.counters
    rest = sorted(ships[1:], key=lambda ship: -counters[ship].aa * counters[ship].area_aa)
    return _fill({}, [ships[0], *rest])


def _screen(setup: Setup, ships: list[ShipId]) -> Layout:
    """Area ASW ships spread round Ring 3, where they reach a boat as it enters (18.21)."""
    counters = setup.counters
    hunters = [ship for ship in ships[1:] if counters[ship].asw and counters[ship].area_asw]
    hunters.sort(key=lambda ship: -counters[ship].asw)
    stations = (RINGS[3][::2] + RINGS[3][1::2])[: max(0, len(ships) - 2)]
    screen = dict(zip(stations, hunters, strict=False))
    return screen | _fill(screen, [ship for ship in ships if ship not in screen.values()])


_FORMATIONS = {"guns": _line, "missiles": _umbrella, "air": _umbrella, "torpedoes": _screen}


def _fill(taken: Layout, ships: list[ShipId]) -> Layout:
    """The free arcs from the centre outwards."""
    return dict(zip([arc for arc in ARCS if arc not in taken], ships, strict=False))

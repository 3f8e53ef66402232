"""Making up a strike: which types fly, and with what."""

from functools import lru_cache
from typing import NamedTuple

from searoom.games.harpoon.rules import aircraft, strikes
from searoom.games.harpoon.sea import Hex
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.staff import forecasts
from searoom.games.harpoon.staff.forecasts import Body
from searoom.games.harpoon.staff.outlook import Outlook, Suspect
from searoom.games.harpoon.staff.stakes import stakes
from searoom.games.harpoon.state import Base, Fleet, Load, Sortie, Wing

STYLES: tuple[tuple[Load, ...], ...] = (("long",), ("long", "short"), ("short",), ("bomb", "long"))
"""In each, a type carries the first of these loads that it can."""


class Package(NamedTuple):
    gain: float
    """What it adds to the raid, less the aircraft that it costs."""
    sorties: tuple[Sortie, ...] = ()


def ready(outlook: Outlook, fleet: Fleet, base: Base) -> tuple[Wing, ...]:
    if not aircraft.can_launch(outlook.setup, outlook.board, base):
        return ()
    return tuple([wing for wing in fleet.wings if wing.base == base and wing.ready])


def full(outlook: Outlook, base: Base) -> tuple[Wing, ...]:
    """As the next turn will find them."""
    fleet = outlook.fleet.copy()
    aircraft.make_ready(fleet)
    return ready(outlook, fleet, base)


def reach(setup: Setup, sorties: tuple[Sortie, ...]) -> int:
    """The range from which they are sure to get at a force that is moving."""
    return strikes.radius(setup, sorties) - 1


def value(outlook: Outlook, base: Base, target: Suspect) -> float:
    """Of the best strike that a base could fly by itself now."""
    if target.nature != "surface" or not (wings := ready(outlook, outlook.fleet, base)):
        return 0.0
    start = strikes.origin(outlook.board, outlook.fleet, base)
    return best(outlook.setup, wings, start, target.hex, target.body).gain


@lru_cache(maxsize=2048)
def best(
    setup: Setup,
    wings: tuple[Wing, ...],
    start: Hex,
    end: Hex,
    target: Body,
    counters: tuple[int, ...] = (),
    others: tuple[Sortie, ...] = (),
) -> Package:
    """`counters` and `others` are in the raid already."""

    def net(sorties: tuple[Sortie, ...]) -> float:
        harm, downed = forecasts.raid(setup, target, counters, others + sorties)
        return harm - stakes(setup).aircraft * downed

    escorting = (False, True) if target.alerts and "fighters" in setup.chapters else (False,)
    tried = {
        _made_up(setup, wings, start, end, style, escort): None
        for style in STYLES
        for escort in escorting
    }
    chosen = max([(), *tried], key=net)
    return Package(net(chosen) - net(()), chosen)


def _made_up(
    setup: Setup,
    wings: tuple[Wing, ...],
    start: Hex,
    end: Hex,
    style: tuple[Load, ...],
    escort: bool,
) -> tuple[Sortie, ...]:
    """Every aircraft that can reach. With `escort`, the fighters carry nothing."""
    sorties: tuple[Sortie, ...] = ()
    for wing in sorted(wings, key=lambda wing: setup.aircraft[wing.type].kind == "fighter"):
        card = setup.aircraft[wing.type]
        loads = [load for load in style if strikes.factors(card, load)]
        if escort and sorties and card.kind == "fighter":
            loads = ["escort"]
        for load in loads:
            count = aircraft.available(wing, load in strikes.ASMS)
            flights = tuple(
                Sortie(wing.type, min(left, card.flight), load)
                for left in range(count, 0, -card.flight)
            )
            if flights and strikes.launch_hexes(setup, start, end, sorties + flights):
                sorties += flights
                break
    return sorties

"""4.0: searches."""

from searoom.engine import About
from searoom.games.attack_sub.data.cards import Card
from searoom.games.attack_sub.events import Acted, Deed
from searoom.games.attack_sub.rules import contact, deck, helicopters, malfunctions, ships
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import BEST_CONTACT, Board, ShipId, Unit
from searoom.games.attack_sub.view import Pen, Umpire

MODES: dict[str, tuple[Deed, ...]] = {"AS": ("ping",), "PS": ("listen",), "APS": ("listen", "ping")}


class SonarMode(About, frozen=True):
    """Whether to "listen" passively or "ping" actively."""

    unit: Unit


class SearchTarget(About, frozen=True):
    """The next ship to search for, or "done"."""

    unit: Unit
    deed: Deed
    targets: tuple[ShipId, ...]


def targets(setup: Setup, board: Board, unit: Unit) -> list[ShipId]:
    """4.3: none that is already at contact 4."""
    if ships.sensor_value(setup, board, unit) is None:
        return []
    held = board.contacts[setup.observer[unit]]
    if BEST_CONTACT not in held.values():
        return list(held)
    return [ship for ship, level in held.items() if level < BEST_CONTACT]


async def plan(pen: Pen, unit: Unit, card: Card) -> Acted:
    deed = await pen.ask(SonarMode(unit), MODES[card.type], skip_forced=True)
    left = targets(pen.known.setup, pen.known.board, unit)
    named: tuple[ShipId, ...] = ()
    while left:
        options = ("done", *left) if named else tuple(left)
        target = await pen.ask(SearchTarget(unit, deed, named), options, skip_forced=True)
        if target == "done":
            break
        named += (target,)
        left.remove(target)
    return Acted(pen.seat, deed, unit, (card.id,), named)


def needs(setup: Setup, board: Board, search: Acted, target: ShipId) -> int:
    """4.1, 4.21, 5.3: the least random number that gains a box on the target."""
    value = ships.sensor_value(setup, board, search.unit) or 0
    if search.deed == "ping":
        value += setup.cards[search.cards[0]].modifier
    if target in board.shields:
        value += setup.cards[board.shields[target]].modifier
    return ships.detection(setup, board, target) - value


def resolve(c: Umpire, search: Acted) -> None:
    """One draw for each target in turn, until an X."""
    setup, board, unit = c.setup, c.state.board, search.unit
    for target in search.targets:
        found = deck.draw(c, search.seat, "search", target, needs(setup, board, search, target))
        if found is None:
            malfunctions.occur(c, unit, "sensor")
            return
        if found:
            contact.move(c, setup.observer[unit], target, 1)
    helicopters.after_action(c, unit)

"""Defensive Deployment: a force's ships in pairs, set once in a window."""

from searoom.engine import About
from searoom.games.harpoon.events import Combat, FormedUp
from searoom.games.harpoon.state import Groups, Label, Ships
from searoom.games.harpoon.view import Pen, Umpire

ALONE = "alone"


class PairShips(About, frozen=True):
    """The next ship: the top one of the first pair, then the one that it screens, and so on."""

    force: Label
    ships: Ships
    combat: Combat
    placed: Ships


class OddShip(About, frozen=True):
    """The last ship stands "alone", or is screened by this top ship too."""

    pairing: PairShips


async def arrange(pen: Pen, force: Label, ships: Ships, combat: Combat) -> Groups:
    placed: Ships = ()
    for _ in ships:
        options = [ship for ship in ships if ship not in placed]
        placed += (
            await pen.ask(PairShips(force, ships, combat, placed), options, skip_forced=True),
        )
    groups = tuple([placed[top : top + 2] for top in range(0, len(placed), 2)])
    if len(ships) % 2 and len(ships) > 1:
        about = OddShip(PairShips(force, ships, combat, placed))
        if (top := await pen.ask(about, (ALONE, *placed[:-1:2]))) != ALONE:
            return tuple([group + placed[-1:] * (group[0] == top) for group in groups[:-1]])
    return groups


async def form(c: Umpire, formed: dict[Label, Groups], force: Label, combat: Combat) -> Groups:
    """The force's formation for this window, without the ships that have sunk since."""
    seat, hits = c.setup.owner[force], c.state.board.hits
    if force not in formed:
        ships = c.setup.afloat(c.state.fleets[seat].forces[force], hits)
        formed[force] = await c.order(seat, arrange, force, ships, combat)
    groups = tuple([left for group in formed[force] if (left := c.setup.afloat(group, hits))])
    c.disclose(
        FormedUp(force, groups, {s: hits[s] for group in groups for s in group if s in hits})
    )
    return groups

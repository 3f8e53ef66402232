"""A patrol's chit: its flight, the fire that it meets on the way, and its search."""

from searoom.engine import Seat
from searoom.games.harpoon.events import Flew, Plotted
from searoom.games.harpoon.rules import (
    air_search,
    contacts,
    detection,
    interception,
    patrols,
    victory,
    windows,
)
from searoom.games.harpoon.sea import Path
from searoom.games.harpoon.state import Label
from searoom.games.harpoon.view import Umpire


async def fly(c: Umpire) -> None:
    setup, board = c.setup, c.state.board
    patrol = board.mover
    seat = setup.owner[patrol]
    flight = await c.order(seat, patrols.plan)
    c.state.phase = "draw"
    if flight is None:
        return
    start, path = flight
    c.tell(seat, Plotted(patrol, start, path))
    if not await _gets_through(c, setup.enemy[seat], patrol, path[:-1]):
        contacts.remove(c, patrol)
        victory.end_if_fixed(c)
        return
    board.hexes = board.hexes | {patrol: path[-1] if path else start}
    c.disclose(Flew(patrol, board.hexes[patrol]))
    near = detection.near(setup, board, patrol)
    detection.search(c, near, "entered" if path else "stayed")
    if near:
        for side in setup.seats:
            air_search.scan(c, side)
    c.state.fleets[seat].last_step = "entered"
    windows.open_window(c, near)


async def _gets_through(c: Umpire, enemy: Seat, patrol: Label, path: Path) -> bool:
    """Shots at its final hex wait for the window."""
    setup, fleet = c.setup, c.state.fleets[enemy]
    watchers = air_search.pickets(setup, c.state.board, fleet, enemy, path)
    chances = {}
    if watchers and air_search.track(c, enemy, watchers, patrol, path):
        air_search.identify(c, enemy, patrol)
        chances = interception.at_aircraft(setup, watchers, path)
    chosen = await interception.choose(c, enemy, patrol, (), list(chances))
    for chance in sorted(chosen, key=chances.__getitem__):
        label, means, _ = chance
        watcher = next(watcher for watcher in watchers if watcher.label == label)
        attack = patrols.shot(watcher, means, patrol, chances[chance][1])
        assert attack is not None
        fleet.shots += ((means, label, patrol),)
        if patrols.suffers(c, [attack]):
            return False
    return True

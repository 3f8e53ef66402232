"""Patrol Aircraft: flying to a station, and being fired on."""

from searoom.engine import About, Seat
from searoom.games.harpoon.events import AircraftHit, Fate
from searoom.games.harpoon.rules import aircraft, flight_paths, tables
from searoom.games.harpoon.rules.air_search import Picket
from searoom.games.harpoon.sea import Airspace, Hex, Path
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Attack, Board, Fleet, Label, Weapon
from searoom.games.harpoon.view import Known, Pen, Umpire

BOXES = 4
HOLD = "hold"


class PatrolStation(About, frozen=True):
    """Its final hex. One that is off the map may "hold" at its base."""

    patrol: Label


def in_play(setup: Setup, board: Board, seat: Seat) -> list[Label]:
    return [p for p in setup.patrols[seat] if board.patrol_losses.get(p, 0) < BOXES]


def origin(setup: Setup, board: Board, fleet: Fleet, patrol: Label) -> Hex:
    """Where it flies from. It is "" if the unit cannot take off."""
    if patrol in board.hexes:
        return board.hexes[patrol]
    base = fleet.patrols[patrol].base
    return (
        board.hexes[aircraft.unit_of(fleet, base)]
        if aircraft.can_launch(setup, board, base)
        else ""
    )


def reach(known: Known, patrol: Label, start: Hex) -> tuple[Airspace, tuple[Hex, ...]]:
    """The hexes that it may fly through, and those that it may end in."""
    setup, board, fleet = known.setup, known.board, known.fleet
    unit = fleet.patrols[patrol]
    bases = [setup.bases[base] for base in aircraft.land_bases(setup, setup.owner[patrol])]
    if unit.base in setup.ships:
        bases.append(board.hexes[aircraft.unit_of(fleet, unit.base)])
    parts = setup.sea.airspaces(tuple(bases), setup.aircraft[unit.type].radius)
    for part in parts:
        if start in part.hexes:
            return part, part.listed
    reachable = setup.sea.open_air.distances(start)
    return setup.sea.open_air, tuple([h for part in parts for h in part.listed if h in reachable])


async def plan(pen: Pen) -> tuple[Hex, Path] | None:
    """Gives where it flies from, and its path."""
    known = pen.known
    patrol = known.board.mover
    start = origin(known.setup, known.board, known.fleet, patrol)
    airspace, ends = reach(known, patrol, start) if start else (known.setup.sea.open_air, ())
    grounded = patrol not in known.board.hexes or not ends
    end = await pen.ask(PatrolStation(patrol), (HOLD, *ends) if grounded else ends)
    return None if end == HOLD else (start, await flight_paths.plot(pen, airspace, start, end))


def shot(watcher: Picket, weapon: Weapon, patrol: Label, distance: int) -> Attack | None:
    """What a picket can fire at a patrol at this range, with "sam" or "cap"."""
    if weapon == "sam":
        dice = watcher.battery(distance)
        return Attack(weapon, watcher.label, patrol, (), (dice,)) if dice else None
    types = tuple([alert.type for alert in watcher.fighters(distance)])
    return Attack(weapon, watcher.label, patrol, types, (1,) * len(types)) if types else None


def fire_at(c: Umpire, attack: Attack, defence: int) -> Fate:
    """One volley. A patrol is one aircraft, so its worst result applies."""
    owner, source, patrol = c.setup.owner[attack.target], attack.source, attack.target
    seat = c.setup.enemy[owner]
    if attack.weapon == "sam":
        hits = tables.volley(c, seat, "long_sam", source, patrol, attack.dice[0])
    else:
        edges = [(kind, c.setup.aircraft[kind].attack - defence) for kind in attack.firers]
        hits = sum(
            [
                tables.volley(c, seat, "fighters", kind, patrol, 1, modifier=edge)
                for kind, edge in edges
            ]
        )
    if not hits:
        return "none"
    down, aborted = tables.aircraft_damage(c.dice, hits, 1)
    c.announce(AircraftHit(owner, patrol, c.dice.faces, down, aborted))
    return "down" if down else "abort" if aborted else "none"


def suffers(c: Umpire, attacks: list[Attack]) -> bool:
    """Whether shots taken together drive a patrol off the map until its chit next turn."""
    board, patrol = c.state.board, attacks[0].target
    seat = c.setup.owner[patrol]
    defence = c.setup.aircraft[c.state.fleets[seat].patrols[patrol].type].defence
    fates = [fire_at(c, attack, defence) for attack in attacks]
    if "down" in fates:
        board.patrol_losses = board.patrol_losses | {patrol: board.patrol_losses.get(patrol, 0) + 1}
        aircraft.score_down(board, seat, 1)
    return "down" in fates or "abort" in fates

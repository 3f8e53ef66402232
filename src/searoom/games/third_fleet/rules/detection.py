"""9.0: detection zones and markers."""

from searoom.engine import Seat
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import dice, values
from searoom.games.third_fleet.sea import CONFINED, INSHORE, Hex
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import LOCAL, STRATEGIC, UNMARKED, Kind, State, UnitId, Units
from searoom.games.third_fleet.view import Umpire

LIMITED, EXTENDED = 1, 2
LISTENING = 6
"""The ASW that it takes to search for a boat."""
BALTIC = "BA"
_BANDS = {"air": (4, 6, 8), "sea": (10, 18, 26)}


def watchers(
    setup: Setup, state: State, seat: Seat, place: Hex, boat: bool, reach: int = EXTENDED
) -> list[UnitId]:
    """The enemies of `seat` whose zones would cover a ship or a boat in this hex."""
    around, vessels = setup.sea.around(place), state.vessels
    near = [n for n, v in vessels.items() if v.seat != seat and around.get(v.hex, 9) <= reach]
    if not near:
        return near
    stormy, found = values.weather(setup, state, place) == "storm", []
    for name in near:
        other = vessels[name]
        sky = values.weather(setup, state, other.hex)
        if (stormy or sky == "storm") and not (boat and other.boat):
            continue
        if around[other.hex] <= LIMITED or not (boat or other.boat or sky == "squall"):
            found.append(name)
    return found


def combined_asw(setup: Setup, state: State, units: list[UnitId]) -> int:
    return sum([values.asw(setup, state, name) for name in units])


def listening(setup: Setup, state: State, seat: Seat, place: Hex) -> int:
    """The enemy ASW that covers a boat in this hex."""
    return combined_asw(setup, state, watchers(setup, state, seat, place, True))


def is_overlooked(setup: Setup, state: State, seat: Seat, place: Hex, radius: int) -> bool:
    """By an enemy base or coastal defence."""
    sites = setup.lookouts[seat].get(place, ())
    return any(far <= radius and values.stands(state, site) for site, far in sites)


def mark(c: Umpire, units: Units, marker: int, occasion: e.Occasion) -> None:
    vessels = c.state.vessels
    if raised := tuple([name for name in units if vessels[name].marker < marker]):
        c.state.alter(raised, marker=marker)
        c.announce(e.Marked(raised, vessels[raised[0]].hex, marker, occasion))


def unmark(c: Umpire, units: list[UnitId]) -> None:
    if cleared := tuple([name for name in units if c.state.vessels[name].marker]):
        c.state.alter(cleared, marker=UNMARKED)
        c.announce(e.Unmarked(cleared))


def search_odds(
    setup: Setup, state: State, boat: UnitId, asw: int, by_air: bool, attack: Kind | None = None
) -> tuple[int, e.Terms]:
    """The highest modified roll that finds a boat, and the modifiers."""
    vessel, card = state.vessels[boat], setup.vessels[boat]
    column = "noisy" if card.noisy else "deep_diving" if card.deep_diving else card.type
    table = next(table for seat, table in setup.charts.detection.items() if seat == vessel.seat)
    needs = {str(kind): roll for kind, roll in table.items()}
    water, diesel = setup.sea.terrain[vessel.hex], card.type == "SS"
    return needs.get(column, needs[card.type]), dice.terms(
        fired=-4 if attack and (diesel or attack in ("ssm", "cruise")) else -2 * bool(attack),
        water=-3 * (water in (CONFINED if diesel else INSHORE)),
        searchers=-sum([asw >= band for band in _BANDS["air" if by_air else "sea"]]),
        deep=2 * vessel.deep,
    )


def search(
    c: Umpire, boat: UnitId, asw: int, occasion: e.Occasion, attack: Kind | None = None
) -> bool:
    by_air = occasion == "air"
    needs, modifiers = search_odds(c.setup, c.state, boat, asw, by_air, attack)
    most = needs - dice.total(modifiers)
    die, found = dice.roll(c, [die <= most for die in dice.FACES])
    c.announce(e.Searched(boat, c.state.vessels[boat].hex, occasion, die, modifiers, needs, found))
    if found:
        mark(c, (boat,), STRATEGIC if by_air else LOCAL, occasion)
    return found


def local_phase(c: Umpire) -> None:
    setup, state, sea = c.setup, c.state, c.setup.sea
    for seat, place in _stacks(state, UNMARKED):
        if watchers(setup, state, seat, place, False):
            mark(c, state.ships_at(place, seat), LOCAL, "zone")
    for name, boat in state.vessels.items():
        if not boat.boat or boat.marker:
            continue
        if sea.zone[boat.hex] == BALTIC and sea.terrain[boat.hex] in INSHORE:
            mark(c, (name,), LOCAL, "baltic")
        elif (asw := listening(setup, state, boat.seat, boat.hex)) >= LISTENING:
            search(c, name, asw, "zone")


def _stacks(state: State, marker: int) -> dict[tuple[Seat, Hex], None]:
    ships = state.vessels.values()
    return dict.fromkeys([(v.seat, v.hex) for v in ships if v.marker == marker and not v.boat])


def ships_moved(c: Umpire, ships: Units, origin: Hex) -> None:
    """A new marker falls on every friendly ship in the hex."""
    setup, state = c.setup, c.state
    first = state.vessels[ships[0]]
    seat, place = first.seat, first.hex
    if values.weather(setup, state, place) == "storm":
        unmark(c, list(ships))
    elif first.marker < STRATEGIC and is_overlooked(setup, state, seat, place, 1):
        mark(c, state.ships_at(place, seat), STRATEGIC, "coast")
    elif not first.marker and (now := watchers(setup, state, seat, place, False)):
        before = watchers(setup, state, seat, origin, False)
        if set(now).intersection(before):
            mark(c, state.ships_at(place, seat), LOCAL, "move")


def boat_moved(c: Umpire, boat: UnitId, origin: Hex) -> bool:
    """Gives whether it was searched for."""
    setup, state, vessel = c.setup, c.state, c.state.vessels[boat]
    if vessel.marker or not (now := watchers(setup, state, vessel.seat, vessel.hex, True)):
        return False
    throughout = [name for name in watchers(setup, state, vessel.seat, origin, True) if name in now]
    if combined_asw(setup, state, throughout) < LISTENING:
        return False
    search(c, boat, combined_asw(setup, state, now), "move")
    return True


def is_overheard(setup: Setup, state: State, seat: Seat, place: Hex) -> bool:
    """Whether a boat at full speed in this hex gives itself away."""
    around = setup.sea.around(place)
    return any(v.seat != seat and v.hex in around for v in state.vessels.values())


def after_attack(c: Umpire, units: Units, kind: Kind) -> None:
    setup, state = c.setup, c.state
    vessel = state.vessels[name := units[0]]
    if vessel.marker:
        return
    if not (near := watchers(setup, state, vessel.seat, vessel.hex, vessel.boat, LIMITED)):
        return
    if not vessel.boat:
        mark(c, state.ships_at(vessel.hex, vessel.seat), LOCAL, "attack")
    elif kind == "ssm" and setup.vessels[name].noisy:
        mark(c, units, LOCAL, "attack")
    else:
        search(c, name, combined_asw(setup, state, near), "attack", kind)


def share_markers(c: Umpire, seat: Seat) -> None:
    """9.3: at the end of a surface segment."""
    for marker in (STRATEGIC, LOCAL):
        for owner, place in _stacks(c.state, marker):
            if owner == seat:
                mark(c, c.state.ships_at(place, seat), marker, "company")


def remove_markers(c: Umpire, marker: int) -> None:
    """9.5: those of one kind."""
    setup, state, kept, cleared = c.setup, c.state, dict[Hex, Units](), []
    for name, v in state.vessels.items():
        if v.marker != marker or (not v.boat and is_overlooked(setup, state, v.seat, v.hex, 3)):
            continue
        near = watchers(setup, state, v.seat, v.hex, v.boat)
        if not (combined_asw(setup, state, near) >= LISTENING if v.boat else near):
            cleared.append(name)
        elif marker == STRATEGIC:
            kept[v.hex] = (*kept.get(v.hex, ()), name)
    for place, units in kept.items():
        state.alter(units, marker=LOCAL)
        c.announce(e.Marked(units, place, LOCAL, "zone"))
    unmark(c, cleared)

"""Refuses a scenario that does not hang together."""

from collections.abc import Callable, Iterable

from searoom import hexes
from searoom.engine import BadInput, Seat
from searoom.games.harpoon.data.scenario import Arrive, Chapter, Hits, Hold, Points, Sink, Station
from searoom.packs import require
lazy from searoom.games.harpoon.setup import Setup

MOST_PATROLS = 12
MOST_SHIPS = 30


def check(setup: Setup) -> None:
    for seat in setup.seats:
        _check_ships(setup, seat)
        _check_aircraft(setup, seat)
    _check_victory(setup)


def _refuse(setup: Setup, why: str) -> BadInput:
    return BadInput(f"{setup.file}: {why}.")


def _needs(setup: Setup, chapter: Chapter, what: str) -> None:
    if chapter not in setup.chapters:
        raise _refuse(setup, f'{what} needs rules = "{chapter}" or later')


def _check_ships(setup: Setup, seat: Seat) -> None:
    zone = setup.sides[seat].zone
    if len(setup.rosters[seat]) > MOST_SHIPS:
        raise _refuse(setup, f"a side may have at most {MOST_SHIPS} ships")
    for ships, area in setup.groups[seat]:
        if zone and not set(setup.area(area)) <= set(setup.area(zone)):
            raise _refuse(setup, f"{area!r} is not all inside the zone {zone!r}")
        for ship in ships:
            if ship in setup.submarines:
                _needs(setup, "submarines", ship)
            elif setup.shelf.issuperset(setup.area(area)):
                raise _refuse(setup, f"{ship} cannot start in {area!r}, which is all ice shelf")


def _check_aircraft(setup: Setup, seat: Seat) -> None:
    air = setup.sides[seat].air
    bases = [base for base in setup.bases if setup.owner[base] == seat]
    decks = [ship for ship in setup.rosters[seat] if setup.ships[ship].flights]
    require("base or carrier", air, bases + decks, setup.file)
    if len(setup.patrols[seat]) > MOST_PATROLS:
        raise _refuse(setup, f"a side may have at most {MOST_PATROLS} patrol units")
    for base, based in air.items():
        if base in decks and sum(based.values()) > (room := setup.ships[base].flights):
            raise _refuse(setup, f"{base} holds only {room} flights, patrols included")
        for name in based:
            card = setup.aircraft[name]
            _needs(setup, "patrols" if card.kind == "patrol" else "strikes", name)
            if base in decks and not card.carrier:
                raise _refuse(setup, f"the {name} cannot fly from a carrier")


def _check_victory(setup: Setup) -> None:
    where = setup.file
    classes = {seat: [setup.classes[s] for s in setup.rosters[seat]] for seat in setup.seats}
    if len(setup.terms(Station) + setup.terms(Points)) > 1:
        raise _refuse(setup, 'there may be only one "station" or "points" term')
    for term in setup.scenario.victory:
        match term:
            case Arrive():
                require("own ship", term.ships, classes[term.seat], where)
                require("enemy ship", term.or_sunk, classes[setup.enemy[term.seat]], where)
                sunk = _count(term.or_sunk, classes[setup.enemy[term.seat]])
                _check_count(setup, term, _count(term.ships, classes[term.seat]) + sunk)
                _check_route(setup, term.seat, term.ships, term.at)
            case Sink():
                require("enemy ship", term.ships, classes[setup.enemy[term.seat]], where)
                _check_count(setup, term, _count(term.ships, classes[setup.enemy[term.seat]]))
            case Hold():
                require("own ship", [term.ship], classes[term.seat], where)
                _check_route(setup, term.seat, (term.ship,), (term.at,))
            case Hits():
                require("ship", term.ships, setup.classes.values(), where)


def _count(wanted: tuple[str, ...], classes: Iterable[str]) -> int:
    return sum(name in wanted for name in classes)


def _check_count(setup: Setup, goal: Arrive | Sink, most: int) -> None:
    if goal.count > most:
        raise _refuse(setup, f"count = {goal.count} is more than the {most} that could count")


def _check_route(setup: Setup, seat: Seat, classes: tuple[str, ...], at: tuple[str, ...]) -> None:
    """Some ship of these classes must be able to sail to one of these areas."""
    goal = set(setup.areas(at))
    for ships, area in setup.groups[seat]:
        for surface in {setup.is_surface((s,)) for s in ships if setup.classes[s] in classes}:
            starts = [h for h in setup.area(area) if not (surface and h in setup.shelf)]
            if not goal.isdisjoint(hexes.steps_from(starts, _exits(setup, seat, surface))):
                return
    raise _refuse(setup, f"no {' or '.join(classes)} can sail to {' or '.join(at)}")


def _exits(setup: Setup, seat: Seat, surface: bool) -> Callable[[str], Iterable[str]]:
    return lambda place: setup.exits(seat, place, surface, True)

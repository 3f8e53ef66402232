"""Refuses a scenario that does not hang together."""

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
    return BadInput(f"{setup.scenario_id}: {why}.")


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
    require("base or carrier", air, bases + decks, setup.scenario_id)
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
    where = setup.scenario_id
    classes = {seat: [setup.classes[s] for s in setup.rosters[seat]] for seat in setup.seats}
    if len(setup.terms(Station) + setup.terms(Points)) > 1:
        raise _refuse(setup, 'there may be only one "station" or "points" term')
    for term in setup.scenario.victory:
        match term:
            case Arrive():
                require("own ship", term.ships, classes[term.seat], where)
                require("enemy ship", term.or_sunk, classes[setup.enemy[term.seat]], where)
            case Sink():
                require("enemy ship", term.ships, classes[setup.enemy[term.seat]], where)
            case Hold():
                require("own ship", [term.ship], classes[term.seat], where)
                setup.area(term.at)
            case Hits():
                require("ship", term.ships, setup.classes.values(), where)

"""14.0, 18.3 and 21.0: victory points."""

from searoom.engine import Result, Seat
from searoom.games.third_fleet.data.counters import WARPLANES
from searoom.games.third_fleet.data.scenario import Infiltrate, Raid
from searoom.games.third_fleet.events import GameEnded, Infiltrated
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import ALLIED, SOVIET, SiteId, State, UnitId
from searoom.games.third_fleet.view import Umpire

FIRST_USE = 100
_BOATS = {"SN": 5, "SB": 5, "SS": 3}


def score(state: State, seat: Seat, points: int) -> None:
    state.points = state.points | {seat: state.points[seat] + points}


def worth(setup: Setup, name: UnitId) -> int:
    """To the enemy, if it is lost."""
    if name in setup.aircraft:
        return 3 * (setup.aircraft[name].type in WARPLANES)
    card = setup.vessels[name]
    if (named := setup.prizes.get(setup.recruits[name].kind, card.worth)) is not None:
        return named
    if name in setup.warships:
        return card.defence
    return card.defence // 2 if card.type == "AA" else _BOATS.get(card.type, 2)


def cargo(setup: Setup, state: State, ship: UnitId, place: Hex) -> int:
    """What it scores by unloading at one of its objectives."""
    term, primary = setup.objectives[ship][place]
    if primary and term.silence_first:
        sites = setup.sites_of[setup.enemy[term.seat]].items()
        primary = all(
            state.damage.get(n) for n, s in sites if (s.kind, s.hex) == ("battery", place)
        )
    return setup.vessels[ship].cargo[state.vessels[ship].side] // (1 if primary else 2)


def raid_points(setup: Setup, state: State, site: SiteId, levels: int) -> int:
    """What this many more levels of damage score."""
    raids = setup.terms(Raid) * (setup.sites[site].kind != "battery")
    return sum(min(raid.points * levels, raid.most - state.awards.get(site, 0)) for raid in raids)


def end_turn(c: Umpire) -> None:
    setup, state = c.setup, c.state
    for term in setup.terms(Infiltrate):
        for name, boat in state.vessels.items():
            for place in (
                term.at if boat.boat and boat.seat == term.seat and not boat.marker else ()
            ):
                if boat.hex in setup.places[place] and place not in state.awards:
                    state.awards = state.awards | {place: term.points}
                    score(state, term.seat, term.points)
                    c.announce(Infiltrated(name, place, term.points))
    if state.turn == setup.scenario.turns:
        if state.first_nuclear:
            score(state, setup.enemy[state.first_nuclear], FIRST_USE)
        lead = margin(setup, state)
        state.result = Result(ALLIED if lead > 0 else SOVIET if lead else None, state.points)
        c.announce(GameEnded())


def margin(setup: Setup, state: State) -> int:
    """The Allied lead, above par."""
    return state.points[ALLIED] - state.points[SOVIET] - setup.scenario.par

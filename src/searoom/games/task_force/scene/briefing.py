"""Before and after: a side's briefing, and the result."""

from collections.abc import Iterator
from itertools import groupby

from searoom.engine import Seat
from searoom.games.task_force.data.load import maps
from searoom.games.task_force.data.scenario import Alone, Bounded, Stormy
from searoom.games.task_force.events import GameEnded
from searoom.games.task_force.rules.damage import fresh_ship
from searoom.games.task_force.rules.groups import COMMAND_VALUES
from searoom.games.task_force.scene.chart import landmarks, starts
from searoom.games.task_force.scene.forces import unit
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.words import names
from searoom.scene import Briefing, Column, Fact, Outcome, Side, words
from searoom.scene.outcome import outcome

ESTIMATES = (
    "The forces and special rules are the published ones. The map and most ship and missile "
    "values are our estimates, not the printed ones."
)


def briefing(setup: Setup, seat: Seat) -> Briefing:
    scenario, side = setup.scenario, setup.sides[seat]
    columns = [_forces(setup, seat, "own"), _forces(setup, setup.enemy[seat], "hostile")]
    areas = landmarks(setup, seat) + starts(setup, seat, "", "own")
    areas += starts(setup, setup.enemy[seat], "", "hostile")
    story, terms = scenario.story, list(_terms(setup))
    return Briefing(
        scenario.title, side.name, story, side.mission, terms, columns, areas, ESTIMATES
    )


def _terms(setup: Setup) -> Iterator[Fact]:
    scenario = setup.scenario
    kinds = sorted({c.type for c in setup.counters.values()}, key=setup.data.points.__getitem__)
    prices = ", ".join(f"{names.SHIP_TYPES[kind]} {setup.data.points[kind]}" for kind in kinds)
    yield Fact("To win", f"Score more points. For each ship sunk: {prices}.", "33.0")
    for term in setup.arrivals:
        where = f"megahex {words.listing(term.megahexes, 'or')}"
        ending = " The first to enter ends the game." * term.ends_game
        text = f"{term.points} points for each freighter in {where} at the end.{ending}"
        yield Fact(f"{setup.sides[term.seat].name} objective", text)
    night = "all in daylight"
    if len(scenario.night) == scenario.turns:
        night = "all at night"
    elif scenario.night:
        night = f"with night in {words.listing(scenario.night)}"
    first = f"The {scenario.sides[0].name} side acts first."
    yield Fact("Length", f"{scenario.turns} turns of two hours, {night}. {first}", "4.2")
    where = f"{maps()[scenario.map].name}, in megahexes of seven hexes each."
    yield Fact("Map", f"{where} You start in the blue areas, and the enemy in the orange.", "5.13")
    for piece in scenario.special:
        match piece:
            case Bounded():
                yield Fact("Limit", f"No Task Force may enter a megahex above {piece.highest}.")
            case Alone():
                yield Fact("Scout", f"{piece.ship} always sails alone.")
            case Stormy():
                text = f"Squalls come every {piece.every} turns, and may cover the whole map."
                yield Fact("Weather", text, "21.12")


def _forces(setup: Setup, seat: Seat, colour: Side) -> Column:
    side = setup.sides[seat]
    facts = []
    for force in side.forces:
        ranks = (names.RANKS[COMMAND_VALUES[rank]] for rank in force.leaders)
        leaders = ", ".join(words.count(len(list(same)), rank) for rank, same in groupby(ranks))
        facts.append(Fact(force.name, f"{leaders}; starts in {words.listing(force.area, 'or')}"))
    units = [unit(setup, ship, fresh_ship(setup, ship)) for ship in setup.ships_of(seat)]
    title = f"{'Your forces' if colour == 'own' else 'The enemy'}: {side.name}"
    return Column(
        title, colour, facts, f"{side.surveillance.replace('_', ' ')} surveillance", units
    )


def reckoning(screen: Screen) -> Outcome:
    result, ended = screen.view.result, screen.view.log[-1]
    assert result is not None and isinstance(ended, GameEnded)
    sides, (high, low) = screen.setup.sides, sorted(result.scores.values(), reverse=True)

    def side(seat: Seat) -> tuple[str, list[Fact], str]:
        facts = [
            Fact(f"{s.ship} {s.reason}", f"+{s.points}") for s in ended.scores if s.seat == seat
        ]
        return sides[seat].name, facts, words.count(result.scores[seat], "point")

    text = f"Both sides have {words.count(high, 'point')}."
    if result.winner:
        text = f"The {sides[result.winner].name} side wins, {high} to {low}."
    return outcome(screen.view, text, side)

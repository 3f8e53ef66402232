"""Before and after: a side's briefing, and the result."""

from collections.abc import Iterator
from itertools import groupby

from searoom.engine import Seat
from searoom.games.task_force.data.options import OPTIONS
from searoom.games.task_force.data.scenario import Alone, Apart, Bounded, Force, Intercepted, Stormy
from searoom.games.task_force.events import GameEnded
from searoom.games.task_force.rules.damage import fresh_ship
from searoom.games.task_force.rules.groups import COMMAND_VALUES
from searoom.games.task_force.scene.airbases import silhouette
from searoom.games.task_force.scene.chart import landmarks, starts, starts_anywhere
from searoom.games.task_force.scene.forces import unit
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.words import names
from searoom.scene import Briefing, Column, Fact, Outcome, Side, Unit, words
from searoom.scene.outcome import outcome

PUBLISHED = "The forces and special rules are the published ones."
ESTIMATES = (
    "The map and most ship, missile and aircraft values are our estimates, not the printed ones."
)


def briefing(setup: Setup, seat: Seat) -> Briefing:
    scenario, side = setup.scenario, setup.sides[seat]
    columns = [_forces(setup, seat, "own"), _forces(setup, setup.enemy[seat], "hostile")]
    areas = landmarks(setup, seat) + starts(setup, seat, "", "own")
    areas += starts(setup, setup.enemy[seat], "", "hostile")
    story, terms = scenario.story, [] if setup.drill else [*_victory(setup), *_terms(setup)]
    chosen = ", ".join(label for name, (_, label) in OPTIONS.items() if name in setup.options)
    note = ESTIMATES if setup.drill else f"{PUBLISHED} {ESTIMATES}"
    return Briefing(
        scenario.title, side.name, story, side.mission, terms, columns, areas, note, chosen
    )


def _victory(setup: Setup) -> Iterator[Fact]:
    points = setup.data.points
    kinds = {names.SHIP_TYPES[c.type]: points[c.type] for c in setup.counters.values()}
    if any(map(setup.is_us_carrier, setup.counters)):
        kinds["US carrier"] = points["US CV"]
    prices = ", ".join(f"{kind} {kinds[kind]}" for kind in sorted(kinds, key=kinds.__getitem__))
    if cruise := setup.cruise:
        text = (
            f"The {setup.sides[cruise.seat].name} side needs more than {cruise.above} points. "
            "A Task Force that ends a turn in a new megahex secretly scores its ships times the "
            f"number's last digit, 0 counting as 10. For each ship sunk: {prices}."
        )
        yield Fact("To win", text, "33.45")
    else:
        air = f" For each combat squadron: {points['squadron']}." * bool(setup.air_sides)
        if "US carrier" in kinds:
            air += f" For a US carrier that cannot fly: {points['US CV grounded']}."
        yield Fact("To win", f"Score more points. For each ship sunk: {prices}.{air}", "33.0")
    for edge in setup.edges:
        where = words.listing(edge.edges, "or")
        text = f"{edge.points} points if {edge.ship} ends on the chart's {where} edge."
        yield Fact(f"{setup.sides[edge.seat].name} objective", text)
    for term in setup.arrivals:
        where = f"megahex {words.listing(term.megahexes, 'or')}"
        ending = " The first to enter ends the game." * term.ends_game
        text = f"{term.points} points for each freighter in {where} at the end.{ending}"
        yield Fact(f"{setup.sides[term.seat].name} objective", text)


def _terms(setup: Setup) -> Iterator[Fact]:
    scenario = setup.scenario
    night = "all in daylight"
    if len(scenario.night) == scenario.turns:
        night = "all at night"
    elif scenario.night:
        night = f"with night in {words.listing(scenario.night)}"
    first = f"The {scenario.sides[0].name} side acts first."
    yield Fact("Length", f"{scenario.turns} turns of two hours, {night}. {first}", "4.2")
    where = f"{setup.data.map.name}, in megahexes of seven hexes each."
    if not all(starts_anywhere(force) for side in scenario.sides for force in side.forces):
        where += " Your starting areas are blue, and the enemy's orange."
    yield Fact("Map", where, "5.13")
    for piece in scenario.special:
        match piece:
            case Bounded():
                yield Fact("Limit", f"No Task Force may enter a megahex above {piece.highest}.")
            case Alone():
                yield Fact("Scout", f"{piece.ship} always sails alone.")
            case Intercepted():
                text = f"CAP shoots down an attacking {setup.sides[piece.seat].name} patrol on a 1."
                yield Fact("Patrols", text, "29.22")
            case Apart():
                text = f"forces start at least {piece.megahexes} megahexes apart."
                yield Fact("Start", f"The {setup.sides[piece.seat].name} surface {text}")
            case Stormy():
                text = f"Squalls come every {piece.every} turns, and may cover the whole map."
                yield Fact("Weather", text, "21.12")


def _forces(setup: Setup, seat: Seat, colour: Side) -> Column:
    side = setup.sides[seat]
    facts = []
    for force in side.forces:
        ranks = (names.RANKS[COMMAND_VALUES[rank]] for rank in force.leaders)
        leaders = ", ".join(words.count(len(list(same)), rank) for rank, same in groupby(ranks))
        facts.append(Fact(force.name, f"{leaders}; starts {_start(force)}"))
    for base in side.bases:
        where = f"; at {words.listing(base.airfields, 'or')}" * (
            base.airfields not in ((), (base.name,))
        )
        facts.append(Fact(base.name, f"{words.count(len(base.squadrons), 'squadron')}{where}"))
    scouts = ((side.patrols, "long-range patrol"), (side.sosus, "SOSUS site"))
    if means := words.listing(words.count(number, noun) for number, noun in scouts if number):
        facts.append(Fact("Ashore", means))
    units = [unit(setup, ship, fresh_ship(setup, ship)) for ship in setup.ships_of(seat)]
    units += [
        Unit(name, "squadron", silhouette(setup.aircraft[name]), (0, 0))
        for base in side.bases
        for name in base.squadrons
    ]
    title = f"{'Your forces' if colour == 'own' else 'The enemy'}: {side.name}"
    if setup.drill:
        return Column(title, colour, [], "", units)
    level = setup.surveillance[seat].replace("_", " ")
    return Column(title, colour, facts, f"{level} surveillance", units)


def _start(force: Force) -> str:
    if not starts_anywhere(force):
        return f"in {words.listing(force.area, 'or')}"
    barred = f" but {words.listing(force.avoid, 'or')}" * bool(force.avoid)
    return f"anywhere{' deep' * force.deep}{barred}"


def reckoning(screen: Screen) -> Outcome:
    result, ended = screen.view.result, screen.view.log[-1]
    assert result is not None and isinstance(ended, GameEnded)
    sides, (high, low) = screen.setup.sides, sorted(result.scores.values(), reverse=True)

    def side(seat: Seat) -> tuple[str, list[Fact], str]:
        facts = [
            Fact(f"{s.ship} {s.reason}" if s.ship else "The cruise", f"+{s.points}")
            for s in ended.scores
            if s.seat == seat
        ]
        return sides[seat].name, facts, words.count(result.scores[seat], "point")

    text = f"Both sides have {words.count(high, 'point')}."
    if (cruise := screen.setup.cruise) and result.winner:
        scored = f"The {sides[cruise.seat].name} side has {result.scores[cruise.seat]} points"
        text = f"{scored}, and needed more than {cruise.above}."
    elif result.winner:
        text = f"The {sides[result.winner].name} side wins, {high} to {low}."
    return outcome(screen.view, text, side)

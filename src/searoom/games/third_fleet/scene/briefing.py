"""Before and after: a side's briefing, and the result."""

from collections.abc import Iterator

from searoom.engine import Seat
from searoom.games.third_fleet.data.options import SWITCHES
from searoom.games.third_fleet.data.scenario import Deliver, Infiltrate, Prize, Raid
from searoom.games.third_fleet.rules import RULES, victory
from searoom.games.third_fleet.scene import chart, counters
from searoom.games.third_fleet.scene.screen import Screen
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import ALLIED, SOVIET
from searoom.games.third_fleet.words import names
from searoom.scene import Area, Briefing, Column, Fact, Outcome, Side, words
from searoom.scene.outcome import outcome

OUR_DESIGN = "The scenario is our own design, not a published one. "
ESTIMATES = "The map and most unit values are our estimates, not the printed ones."
MOST_PICTURED = 12


def briefing(setup: Setup, seat: Seat) -> Briefing:
    scenario, side, enemy = setup.scenario, setup.sides[seat], setup.enemy[seat]
    colours: dict[Seat, Side] = {seat: "own", enemy: "hostile"}
    areas = chart.objectives(setup, seat)
    areas += [Area(chart.starts(setup, s), "target", side=colour) for s, colour in colours.items()]
    return Briefing(
        scenario.title,
        side.name,
        scenario.story,
        side.mission,
        list(_terms(setup)),
        [_forces(setup, each, colour) for each, colour in colours.items()],
        areas,
        OUR_DESIGN * (scenario.source == "estimated") + ESTIMATES,
        words.listing(SWITCHES[name][1] for name in setup.data.options),
    )


def _par(setup: Setup) -> str:
    allied, soviet, par = setup.sides[ALLIED].name, setup.sides[SOVIET].name, setup.scenario.par
    leader = allied if par >= 0 else soviet
    return f"The {leader} side must lead by more than {abs(par)} points, and loses with less."


def _terms(setup: Setup) -> Iterator[Fact]:
    scenario = setup.scenario
    yield Fact("To win", f"{_par(setup)} Every enemy unit destroyed scores.", "14.0")
    for term in scenario.victory:
        match term:
            case Deliver():
                text = f"{words.listing(term.types)} score at {words.listing(term.primary, 'or')}"
                text += ", once its coastal defence is damaged" * term.silence_first
                text += f", and half at {words.listing(term.secondary, 'or')}" * bool(
                    term.secondary
                )
                yield Fact(setup.sides[term.seat].name, f"{text}.", "21.0")
            case Infiltrate():
                text = f"{term.points} points each for {words.listing(term.at)}"
                yield Fact(
                    setup.sides[term.seat].name, f"{text}, if a boat ends a turn there undetected."
                )
            case Prize():
                yield Fact("Prize", f"The {term.vessel} is worth {term.points}.")
            case Raid():
                text = f"{term.points} points a level of damage to a port or airfield"
                yield Fact("Raids", f"{text}, up to {term.most} for each.", "11.2")
    rules = "The advanced game" if scenario.advanced else "The basic game"
    rules += ", with weather" * scenario.weather
    rules += f", in {setup.data.season}" * (setup.data.season != "equinox")
    rules += ". Aircraft fly only strategic missions" * scenario.strategic_air_only
    yield Fact("Length", f"{scenario.turns} turns, three to a day. {rules}.", "3.0")


def _forces(setup: Setup, seat: Seat, colour: Side) -> Column:
    roster, start, posts = setup.rosters[seat], RULES.start(setup), dict[str, list[str]]()
    vessels = roster["surface"] + roster["submarine"]
    pictured = vessels * (len(vessels) <= MOST_PICTURED)
    for name, recruit in setup.recruits.items():
        if recruit.seat == seat and recruit.carrier is None and name not in pictured:
            posts.setdefault(recruit.at, []).append(name)
    return Column(
        f"{'Your forces' if colour == 'own' else 'The enemy'}: {setup.sides[seat].name}",
        colour,
        [Fact(place, names.types(setup, units)) for place, units in posts.items()],
        units=[counters.unit(setup, start, name) for name in pictured],
    )


def reckoning(screen: Screen) -> Outcome:
    setup, board = screen.setup, screen.board

    def side(seat: Seat) -> tuple[str, list[Fact], str]:
        kills = [name for name in board.lost if setup.owner[name] != seat]
        cargo = [n for n in board.unloaded if setup.owner[n] == seat and n in setup.vessels]
        spared = victory.FIRST_USE * (board.first_nuclear == setup.enemy[seat])
        earned = {
            f"Destroyed: {names.types(setup, kills)}": sum(victory.worth(setup, n) for n in kills),
            f"Unloaded: {names.types(setup, cargo)}": sum(board.unloaded[name] for name in cargo),
            f"{setup.sides[setup.enemy[seat]].name} first use of nuclear weapons": spared,
        }
        earned["Raids and places reached"] = board.points[seat] - sum(earned.values())
        facts = [Fact(str(points), what) for what, points in earned.items() if points]
        return setup.sides[seat].name, facts, str(board.points[seat])

    margin = abs(victory.margin(setup, board))
    text = (
        f"The margin is {words.count(margin, 'point')}." if margin else "The lead is exactly par."
    )
    return outcome(screen.view, f"{_par(setup)} {text}", side)

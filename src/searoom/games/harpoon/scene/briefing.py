"""Before and after: a side's briefing, and the result."""

from collections.abc import Iterator

from searoom.engine import Seat
from searoom.games.harpoon.data.scenario import Arrive, Goal, Hits, Hold, Measure, Sink, Station
from searoom.games.harpoon.events import GameEnded
from searoom.games.harpoon.rules import victory
from searoom.games.harpoon.scene import cards
from searoom.games.harpoon.scene.chart import landmarks, starts
from searoom.games.harpoon.scene.screen import Screen
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.words import names
from searoom.scene import Briefing, Column, Fact, Outcome, Side, Unit, words
from searoom.scene.outcome import outcome

LESSONS = {
    "missiles": ("movement and missiles", "SSMs"),
    "guns": ("gunfire", "Gunfire"),
    "detection": ("detection", "Detection"),
    "dummies": ("dummies", "Dummies"),
    "submarines": ("submarines", "Submarines"),
    "patrols": ("patrol aircraft", "Patrols"),
    "strikes": ("air strikes", "Tactical aircraft"),
    "fighters": ("fighters", "Air combat"),
}
"""What each chapter adds, and its rule."""
OUR_DESIGN = "The scenario is our own design, not a published one. "
ESTIMATES = "The map and most ship and aircraft values are our estimates, not the printed ones."


def briefing(setup: Setup, seat: Seat) -> Briefing:
    scenario, side, enemy = setup.scenario, setup.sides[seat], setup.enemy[seat]
    columns = [_forces(setup, seat, "own"), _forces(setup, enemy, "hostile")]
    areas = landmarks(setup, seat) + starts(setup, seat, "", "own")
    areas += starts(setup, enemy, "", "hostile")
    note = OUR_DESIGN * (scenario.source == "estimated") + ESTIMATES
    terms = [*_victory(setup), *_terms(setup)]
    return Briefing(
        scenario.title, side.name, scenario.story, side.mission, terms, columns, areas, note
    )


def _where(area: str) -> str:
    place, _, radius = area.partition("+")
    return f"within {radius.strip()} of {place.strip()}" if radius else f"at {place}"


def _goal(goal: Goal) -> str:
    match goal:
        case Arrive():
            fit = "below half damage" if goal.sound else "uncrippled"
            where = words.listing(map(_where, goal.at), "or")
            text = f"{goal.count} {words.listing(goal.ships, 'or')} leaving play, {fit}, {where}"
            sinkings = f". Once one has, each {words.listing(goal.or_sunk, 'or')} sunk counts too"
            return text + sinkings * bool(goal.or_sunk)
        case Sink():
            losses = f", and one more for every {words.count(goal.losses, 'ship')} lost"
            text = f"sinking {goal.count} {words.listing(goal.ships, 'or')}"
            return text + losses * (goal.losses > 0)
        case Hold():
            return f"{goal.ship} ending the game {_where(goal.at)}, below half damage"


def _measure(term: Measure) -> str:
    match term:
        case Hits():
            return f"hits on {words.listing(term.ships)}"
        case Station():
            return f"turns ended with an uncrippled surface ship {_where(term.at)}"
    return (
        "points: 1 for each hull hit, a sunk ship's hull again, 1 for two aircraft, and "
        f"{term.worth} for each turn ended with an uncrippled surface ship {_where(term.station)}"
    )


def _victory(setup: Setup) -> Iterator[Fact]:
    goals, otherwise = victory.goals(setup), setup.scenario.otherwise
    for goal in goals:
        yield Fact(f"{setup.sides[goal.seat].name} wins", f"By {_goal(goal)}.", "Victory")
    if measures := [_measure(term) for term in victory.measures(setup)]:
        text = f"Have more {'. If that is level, more '.join(measures)}."
        yield Fact("Failing that" if goals else "To win", text, "Victory")
    yield Fact("Otherwise", f"{setup.sides[otherwise].name} wins." if otherwise else "A draw.")


def _terms(setup: Setup) -> Iterator[Fact]:
    scenario = setup.scenario
    yield Fact("Length", f"{scenario.turns} turns of eight hours. Every third is night.", "Turn")
    taught = [lesson for chapter, (lesson, _) in LESSONS.items() if chapter in setup.chapters]
    text = "All of them." if len(taught) == len(LESSONS) else words.sentence(", ".join(taught))
    yield Fact("Rules", text, LESSONS[scenario.rules][1])
    if not scenario.ssms:
        yield Fact("Magazines", "No ship has any SSMs.")
    if scenario.asm_loads:
        text = f"Each aircraft has {words.count(scenario.asm_loads, 'load')} of missiles."
        yield Fact("ASMs", text, "ASMs")
    if scenario.winter:
        yield Fact("Winter", "All ice is closed to surface ships.", "Ice")
    for side in scenario.sides:
        if side.zone:
            yield Fact("Limit", f"{side.name} forces must stay {_where(side.zone)}.")


def _forces(setup: Setup, seat: Seat, colour: Side) -> Column:
    side = setup.sides[seat]
    units: list[Unit] = [cards.unit(setup, ship, {}) for ship in setup.rosters[seat]]
    facts = [Fact("Start", words.listing(dict.fromkeys(_where(g.area) for g in side.groups)))]
    for base, based in side.air.items():
        flown = [
            (
                kind,
                count
                if setup.aircraft[kind].kind == "patrol"
                else count * setup.aircraft[kind].flight,
            )
            for kind, count in based.items()
        ]
        facts.append(Fact(base, names.aircraft(flown)))
    title = f"{'Your forces' if colour == 'own' else 'The enemy'}: {side.name}"
    dummies = f"up to {setup.dummies[seat]} dummies" * bool(setup.dummies[seat])
    return Column(title, colour, facts[not side.groups :], dummies, units)


def reckoning(screen: Screen) -> Outcome:
    setup, board, result, ended = (
        screen.setup,
        screen.board,
        screen.view.result,
        screen.view.log[-1],
    )
    assert result is not None and isinstance(ended, GameEnded)

    def side(seat: Seat) -> tuple[str, list[Fact], str]:
        facts = [
            Fact(f"{max(0, victory.progress(setup, board, goal)[1])} of {goal.count}", _goal(goal))
            for goal in victory.goals(setup)
            if goal.seat == seat and not isinstance(goal, Hold)
        ]
        for term in victory.measures(setup):
            total = victory.measure(setup, board, seat, term, ended.station[seat])
            facts.append(Fact(str(total), _measure(term).partition(":")[0]))
        hurt = [ship for ship in setup.rosters[seat] if ship in board.hits]
        for state in ("sunk", "crippled", "half", "full"):
            if ships := [ship for ship in hurt if setup.condition(ship, board.hits) == state]:
                facts.append(Fact(names.CONDITIONS[state].capitalize(), words.listing(ships)))
        if lost := board.downed.get(seat):
            facts.append(Fact("Aircraft lost", str(lost)))
        return setup.sides[seat].name, facts, ""

    text = (
        f"{setup.sides[result.winner].name} wins" if result.winner else "Nothing divides the sides"
    )
    early = ", when nothing could change it" * (board.turn < setup.scenario.turns)
    return outcome(screen.view, f"{text} in turn {board.turn}{early}.", side)

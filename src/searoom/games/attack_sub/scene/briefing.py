"""Before and after: a side's briefing, and the result."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from searoom.engine import Seat
from searoom.games.attack_sub.data.scenario import Escape, Getaway, Sink, Tally, Withdrawal
from searoom.games.attack_sub.events import GameEnded
from searoom.games.attack_sub.rules import victory
from searoom.games.attack_sub.scene.table import silhouette
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import LAST_DECK
from searoom.games.attack_sub.view import View
from searoom.games.attack_sub.words import names
from searoom.scene import Briefing, Column, Fact, Outcome, Side, Unit, words
from searoom.scene.outcome import outcome

ESTIMATES = "The deck and the ship values are our estimates, not the printed ones."
_EXITS = {
    "never": "",
    "after_contact": ", and 1 for each boat that exits after once holding contact 1",
    "after_a_deck": ", and 1 for each boat that exits after a whole deck in play",
}
_ENDINGS = {
    "no_ships": "The {loser} side has no ship left in play.",
    "sink": "The {winner} side has sunk what it came for.",
    "tally": "The {winner} side has reached its score.",
    "withdrawal": "The {winner} side struck and got clear without loss.",
    "escape": "The {winner} side has made its escape.",
    "getaway": "The carrier is safe.",
    "time": f"Deck {LAST_DECK} has begun, and time has run out.",
}


def briefing(setup: Setup, seat: Seat) -> Briefing:
    scenario, side = setup.scenario, setup.sides[seat]
    columns = [_forces(setup, seat, "own"), _forces(setup, setup.enemy[seat], "hostile")]
    note, terms = f"{ESTIMATES} {scenario.estimated}", list(terms_of(setup))
    return Briefing(
        scenario.title, side.name, scenario.story, side.mission, terms, columns, (), note
    )


def terms_of(setup: Setup) -> Iterator[Fact]:
    yield Fact("Either side", "Wins by sinking every opposing ship in play.", "13.5")
    for term in setup.scenario.victory:
        side = "Either side" if isinstance(term, Withdrawal) else setup.sides[term.seat].name
        yield Fact(side, _term(term), "13.5")
    limit = setup.scenario.time_limit
    ending = f"the {setup.sides[limit].name} side wins" if limit else "it is a draw"
    yield Fact("Time", f"If deck {LAST_DECK} begins, {ending}.", "3.1")


def _term(term: Withdrawal | Sink | Tally | Escape | Getaway) -> str:
    match term:
        case Withdrawal():
            return "Or wins by sinking one ship, then exiting unseen with none lost."
        case Sink():
            if 1 < term.count < len(term.ships):
                return f"Wins by sinking {term.count} of {words.listing(term.ships)}."
            return (
                f"Wins by sinking {words.listing(term.ships, 'or' if term.count == 1 else 'and')}."
            )
        case Tally():
            worth = "".join(
                f", {points} for {words.listing((ship for ship, _ in ships), 'or')}"
                for points, ships in groupby(term.worth.items(), key=itemgetter(1))
            )
            loss = f", less {term.loss} for each ship lost" * bool(term.loss)
            return (
                f"Wins at {term.target} points: 1 for a ship sunk{worth}{_EXITS[term.exit]}{loss}."
            )
        case Escape():
            cancelled = (
                "even if it is cancelled" if term.even_if_cancelled else "unless it is cancelled"
            )
            return (
                f"From deck 2, an Open Range by {names.subject(term.mover)} earns a draw, "
                f"{cancelled}. Below the deck number wins."
            )
        case Getaway():
            return (
                f"From deck 2, wins if {term.ship} exits unseen. If it has lost more ships than "
                "the other side, that or sinking every opposing ship only draws."
            )


def _forces(setup: Setup, seat: Seat, colour: Side) -> Column:
    side = setup.sides[seat]
    kinds = {ship: setup.ships[ship].entry.type for ship in setup.rosters[seat]}
    units = [Unit(ship, kind, silhouette(kind), (1, 1)) for ship, kind in kinds.items()]
    later = [Fact("Reinforcements", words.listing(side.reinforcements, "then"))]
    title = f"{'Your forces' if colour == 'own' else 'The enemy'}: {side.name}"
    return Column(title, colour, later * bool(side.reinforcements), "", units)


def reckoning(view: View) -> Outcome:
    setup, board, ended = view.known.setup, view.known.board, view.log[-1]
    assert isinstance(ended, GameEnded)

    def side(seat: Seat) -> tuple[str, list[Fact], str]:
        facts = [Fact(ship, "sunk") for ship in victory.losses(setup, board, setup.enemy[seat])]
        facts += [Fact(ship, "exited") for ship in board.exited if setup.owner[ship] == seat]
        unit = "point" if setup.term(Tally, seat) else "sinking"
        return setup.sides[seat].name, facts, words.count(victory.score(setup, board, seat), unit)

    winner = ended.winner or setup.seats[0]
    sides = {"winner": setup.sides[winner].name, "loser": setup.sides[setup.enemy[winner]].name}
    return outcome(view, _ENDINGS[ended.ending].format(**sides), side)

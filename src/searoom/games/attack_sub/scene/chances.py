"""The odds of a play, from the cards that this seat has not seen."""

from typing import Literal, NamedTuple

from searoom.games.attack_sub.events import Acted, Purpose
from searoom.games.attack_sub.rules import (
    attacks,
    deck,
    malfunctions,
    range_plays,
    reduction,
    searching,
    ships,
    victory,
)
from searoom.games.attack_sub.rules.reactions import Play
from searoom.games.attack_sub.staff import counting
from searoom.games.attack_sub.state import BEST_CONTACT, NO_CONTACT, Board
from searoom.games.attack_sub.view import View
from searoom.games.attack_sub.words import names
from searoom.scene import Block, Fact, Gauge, Note, Scale, Side, words

GOALS: dict[Purpose, str] = {
    "search": "detect",
    "attack": "hit",
    "reduce": "hide",
    "lie_still": "hide",
    "repair": "repair",
    "reinforce": "arrive",
    "escape": "escape",
}


class Outlook(NamedTuple):
    """One draw that a play calls for."""

    purpose: Purpose
    subject: str
    needs: int
    chance: float


def draws(view: View, action: Acted, plays: tuple[Play, ...] = ()) -> list[Outlook]:
    """If the defender makes these plays and no others."""
    setup, board = view.known.setup, _shielded(view, plays)
    wanted: list[tuple[Purpose, str, int]] = []
    match action.deed:
        case "listen" | "ping":
            wanted = [
                ("search", t, searching.needs(setup, board, action, t)) for t in action.targets
            ]
        case "attack":
            needs = attacks.needs(setup, board, action, [card for _, card in plays])
            wanted = [("attack", action.targets[0], needs)]
        case "reduce":
            wanted = [("reduce", action.unit, setup.cards[action.cards[0]].need or 0)]
        case "lie_still":
            wanted = [("lie_still", action.unit, reduction.LIE_STILL_NEEDS)]
        case "repair" if not action.cards:
            wanted = [("repair", action.unit, malfunctions.REPAIR_NEEDS)]
        case "reinforce":
            wanted = [("reinforce", action.unit, range_plays.entry_needs(board))]
        case "open" | "run" if victory.may_escape(setup, board, action.unit):
            wanted = [("escape", action.unit, board.deck)]
    return [Outlook(p, who, n, counting.chance(view, p, n)) for p, who, n in wanted]


def _shielded(view: View, plays: tuple[Play, ...]) -> Board:
    board = view.known.board.copy()
    board.shields |= {
        unit: card for unit, card in plays if view.known.setup.cards[card].type == "CR"
    }
    return board


def blocks(view: View, action: Acted, plays: tuple[Play, ...], side: Side) -> list[Block]:
    """The likeliest draw as a gauge, with its working."""
    outlooks = draws(view, action, plays)
    if not outlooks:
        return _certainties(view, action, plays)
    best = max(outlooks, key=lambda outlook: outlook.chance)
    before = next(o for o in draws(view, action) if o.subject == best.subject)
    was = before.chance if before.needs != best.needs else None
    label = f"on {best.subject}" if len(outlooks) > 1 else f"to {GOALS[best.purpose]}"
    found: list[Block] = [Gauge(best.chance, label, side, was)]
    found += _working(view, action, plays, best)
    found += [Fact(f"Contact on {o.subject}", f"{o.chance:.0%}") for o in outlooks if o is not best]
    cards = {card.rn: card for card in view.known.setup.cards.values()}
    steps: list[tuple[str, Literal["", "on", "lost"]]] = []
    for rn in sorted(cards, key=lambda rn: -1 if rn == "X" else rn):
        now, earlier = (deck.succeeds(cards[rn], best.purpose, o.needs) for o in (best, before))
        steps.append((str(rn), "on" if now else "lost" if earlier else ""))
    found.append(Scale("The draws that succeed", steps, side))
    return found


def _working(view: View, action: Acted, plays: tuple[Play, ...], draw: Outlook) -> list[Block]:
    setup, board, target = view.known.setup, _shielded(view, plays), draw.subject
    cards = [setup.cards[card] for card in action.cards]
    if draw.purpose == "search":
        terms = [("Sensor", ships.sensor_value(setup, board, action.unit) or 0, "4.1")]
        terms += [("Active sonar", cards[0].modifier, "4.21")] * (action.deed == "ping")
        red, case = [board.shields[target]] if target in board.shields else [], "5.3"
        goal = Fact("Detection to reach", str(ships.detection(setup, board, target)), "4.1")
    elif draw.purpose == "attack":
        terms = [("Lock-on fire", sum(card.modifier for card in cards), "6.4")]
        terms += [
            ("Attack value", ships.attack_value(setup, board, action.unit, target) or 0, "6.2")
        ]
        red, case = list(deck.of_type(setup, (card for _, card in plays), "EA")), "7.1"
        goal = Fact("Defence to reach", str(ships.defence(setup, board, target)), "6.5")
    else:
        return _certainties(view, action, plays)
    terms += [(names.cards(setup, (card,)), setup.cards[card].modifier, case) for card in red]
    found: list[Block] = [*(Fact(what, words.signed(n), rule) for what, n, rule in terms), goal]
    if draw.purpose == "attack":
        unseen = counting.unseen(view)
        sinks = sum(
            not attacks.after_hit(setup.ships[target], board.ships[target], c.hit) for c in unseen
        )
        found.append(Fact("A hit sinks her", f"{sinks / len(unseen):.0%}", "6.5"))
    return found


def _certainties(view: View, action: Acted, plays: tuple[Play, ...]) -> list[Block]:
    """What a range play does to each marker."""
    setup, board = view.known.setup, view.known.board
    if action.deed not in ("close", "open"):
        return []
    found: list[Block] = []
    for observer, ship in range_plays.markers(setup, board, action.unit, action.targets[0]):
        was = board.contacts[observer][ship]
        now = was + (1 if action.deed == "close" else -1)
        if NO_CONTACT <= now <= BEST_CONTACT and (not plays or setup.ships[ship].transport):
            whose = "Mine" if setup.owner[observer] == view.seat else "Theirs"
            found.append(Fact(f"{whose} on {ship}", f"{names.contact(was)} → {names.contact(now)}"))
    return found or [Note("No marker moves.", "8.5")]

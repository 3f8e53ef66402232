"""A seat's log, in sentences, with the beats that play it out on the table."""

from collections.abc import Sequence
from functools import partial

from searoom.engine import Fold
from searoom.games.attack_sub import events as e
from searoom.games.attack_sub.rules.deck import SPOILT_BY_X
from searoom.games.attack_sub.view import View
from searoom.games.attack_sub.words import faces, names
from searoom.scene import Beat, Draw, Line, words
from searoom.scene.narrator import Narrator

PLAYS, CONTACT, DAMAGE, CARDS = "Plays", "Contact", "Damage", "Cards"

_DRAWS = {
    "search": ("4.1", "{} is heard", "No trace of {}"),
    "reduce": ("5.2", "{} slips contact", "{} is still held"),
    "lie_still": ("5.5", "{} fades", "{} is still held"),
    "attack": ("6.5", "A hit on {}", "It misses {}"),
    "repair": ("9.4", "{} makes the repair", "No repair yet"),
    "check": ("10.3", "{} stays up", "{} must land"),
    "weather": ("10.32", "The weather clears", "The weather stays bad"),
    "reinforce": ("11.1", "{} arrives", "{} is delayed"),
    "escape": ("13.5", "{} gets away", "{} is not clear yet"),
    "cancel": ("13.4", "{} is caught", "{} is too fast"),
}
"""For each purpose of a draw: its case, a success and a failure."""


class _Log(Narrator):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._setup = view.known.setup
        self._face = partial(faces.face, for_spectator=self._standpoint.is_spectator)

    def _turn_began(self, event: e.TurnBegan) -> None:
        self._heading = f"Turn {event.turn} · {self._setup.sides[event.seat].name}"

    def _acted(self, event: e.Acted) -> None:
        setup, side = self._setup, self._side(event.seat)
        cards = [setup.cards[card] for card in event.cards + event.stations]
        fire = sum(card.modifier for card in cards)
        played = f"Fire {fire}. " * (event.deed == "attack") + "Battle Stations." * bool(
            event.stations
        )
        self._say(
            words.sentence(names.deed(setup, event)),
            played,
            icon=faces.icon(cards[0]) if cards else "card-technician",
            side=side,
            rule=names.CASES[event.deed],
            topic=PLAYS,
            beat=Beat(
                True,
                faces.arrow(setup, event, side),
                list(map(self._face, cards)),
                pause=event.seat != self._seat,
            ),
        )

    def _reacted(self, event: e.Reacted) -> None:
        if event.plays:
            cards, side = (
                [self._setup.cards[card] for _, card in event.plays],
                self._side(event.seat),
            )
            plays = (
                f"{names.subject(u)} plays {names.cards(self._setup, (c,))}" for u, c in event.plays
            )
            beat = Beat(cards=list(map(self._face, cards)), pause=event.seat != self._seat)
            text = words.sentence(words.listing(plays))
            self._say(text, icon=faces.icon(cards[-1]), side=side, topic=PLAYS, beat=beat)

    def _drew(self, event: e.Drew) -> None:
        card, side = self._setup.cards[event.card], self._side(event.seat)
        if event.purpose == "cut":
            who = self._setup.sides[event.seat].name
            self._say("", f"The {who} side cuts {card.rn}.", rule="2.1", topic=CARDS)
            return
        case, success, failure = _DRAWS[event.purpose]
        result = (success if event.success else failure).format(names.subject(event.subject))
        if card.rn == "X" and event.purpose in SPOILT_BY_X:
            result = "Bad weather" if event.purpose == "check" else "A malfunction"
        needs = f"below {event.needs}" if event.purpose == "escape" else f"{max(0, event.needs)}+"
        self._say(
            "",
            f"Draw {card.rn}, needing {needs}. {words.sentence(result)}",
            side=side,
            rule=case,
            topic=PLAYS,
            beat=Beat(draw=Draw(str(card.rn), words.sentence(result)[:-1], event.success, side)),
        )

    def _contact_moved(self, event: e.ContactMoved) -> None:
        moves = "rises" if event.now > event.was else "falls"
        holder, side = names.subject(event.observer), self._side(self._setup.owner[event.observer])
        self._say(
            "",
            f"Contact by {holder} on {event.ship} {moves} to {names.contact(event.now)}.",
            icon=f"{side}-ship",
            side=side,
            topic=CONTACT,
            beat=Beat(marker=faces.marker(event.observer, event.ship, event.now), pause=False),
        )

    def _was_hit(self, event: e.WasHit) -> None:
        result = self._setup.cards[event.card].hit
        text, side = names.hit(result), self._side(self._setup.enemy[self._setup.owner[event.ship]])
        beat = Beat(draw=Draw("Hit", text.capitalize(), result != "dud", side))
        self._harm(event.ship, f"{event.ship} is hit: {text}.", beat)

    def _sunk(self, event: e.Sunk) -> None:
        self._harm(event.ship, f"{event.ship} goes down.")

    def _played_dead(self, event: e.PlayedDead) -> None:
        self._harm(event.ship, f"{event.ship} plays dead.")

    def _fault_changed(self, event: e.FaultChanged) -> None:
        state = f"now {names.fault(event.now)}" if event.now else "sound again"
        self._harm(event.ship, f"The {event.system} system of {event.ship} is {state}.")

    def _helicopter_lost(self, event: e.HelicopterLost) -> None:
        self._harm(event.helicopter, f"{event.helicopter} is out of the game.")

    def _harm(self, unit: str, text: str, beat: Beat | None = None) -> None:
        side = self._side(self._setup.owner[unit])
        self._say(text, icon="badge-damaged", side=side, topic=DAMAGE, beat=beat)

    def _weather_changed(self, event: e.WeatherChanged) -> None:
        text = (
            "Bad weather grounds every helicopter." if event.bad else "Helicopters may fly again."
        )
        self._say(text, icon="card-helicopter", topic=DAMAGE)

    def _discarded(self, event: e.Discarded) -> None:
        top, side = self._setup.cards[event.top], self._side(event.seat)
        who = self._call(event.seat, "We discard", "They discard", "The {} side discards")
        text = f"{who} {words.count(event.count, 'card')}, with {names.card(top)} on top."
        beat = Beat(
            True, cards=[self._face(top)], draw=Draw(str(event.count), "Discarded", False, side)
        )
        beat.pause = event.seat != self._seat
        self._say("", text, icon="ui-layers", side=side, topic=CARDS, beat=beat)

    def _covered(self, event: e.Covered) -> None:
        self._say("", f"Unseen beneath it: {names.cards(self._setup, event.cards)}.", topic=CARDS)

    def _refilled(self, event: e.Refilled) -> None:
        if event.seat != self._seat:
            who = self._call(event.seat, "We draw", "They draw", "The {} side draws")
            text = f"{who} {words.count(event.count, 'card')}."
            self._say("", text, icon="ui-layers", side=self._side(event.seat), topic=CARDS)

    def _dealt(self, event: e.Dealt) -> None:
        text = f"We draw {names.cards(self._setup, event.cards)}."
        self._say("", text, icon="ui-layers", side="own", topic=CARDS)

    def _reshuffled(self, event: e.Reshuffled) -> None:
        self._say(f"Deck {event.deck} begins.", icon="ui-clock", topic=CARDS, news=True)

    def _game_ended(self, _: e.GameEnded) -> None:
        self._say("The game is over.", icon="badge-finished")


_narrator = Fold(_Log)


def lines(view: View) -> Sequence[Line]:
    return tuple(_narrator(view).lines)

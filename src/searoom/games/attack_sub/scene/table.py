"""The table as it lies: ship cards, the contact grids, the deck and the hand."""

from collections.abc import Sequence

from searoom.engine import Seat
from searoom.games.attack_sub.events import Acted
from searoom.games.attack_sub.rules import helicopters, ships, victory
from searoom.games.attack_sub.state import FORCE, LAST_DECK, Ship, ShipId, Unit
from searoom.games.attack_sub.view import View
from searoom.games.attack_sub.words import faces, names
from searoom.scene import (
    Act,
    Button,
    CardTable,
    Clock,
    Deck,
    Desk,
    Grid,
    Placard,
    Prompt,
    Scene,
    Standpoint,
    Track,
    words,
)

STEPS = ("Play", "Reaction", "Draw")
SILHOUETTES = {
    "CV": "carrier",
    "CH": "carrier",
    "CG": "cruiser",
    "DD": "destroyer",
    "FF": "frigate",
    "TR": "freighter",
    "SS": "submarine",
}
"""By the first two letters of a ship's type."""


def silhouette(kind: str) -> str:
    return SILHOUETTES.get(kind[:2].upper(), "destroyer")


class Screen:
    """A scene under construction, with what every part of it draws on."""

    def __init__(self, view: View, picks: Sequence[object], focus: str) -> None:
        self.standpoint = standpoint = Standpoint(view.known.setup, view.seat)
        self.view, self.seat, self.known = view, standpoint.own, view.known
        self.side = standpoint.side
        self.setup, self.board = setup, board = view.known.setup, view.known.board
        self.enemy = setup.enemy[self.seat]
        self.desk = Desk(view, picks, focus)
        self.placards = {ship: self._placard(ship) for ship in setup.ships}
        self.hand = {card: faces.face(setup.cards[card]) for card in sorted(view.known.hand)}
        self.table = CardTable(
            [self.placards[ship] for ship in setup.rosters[self.enemy]],
            [self.placards[ship] for ship in setup.rosters[self.seat]],
            list(self.hand.values()),
            [self._grid(self.seat), self._grid(self.enemy)],
            self._deck(),
        )
        step = STEPS[view.waiting != (board.seat,)] if view.waiting else ""
        turn = f"{setup.sides[board.seat].name} turn"
        weather = " · bad weather" * bool(board.bad_weather)
        clock = Clock(turn, f"{board.turn}{weather}", "ui-clock", True, STEPS, step)
        score = [(self.side(s), victory.score(setup, board, s)) for s in (self.seat, self.enemy)]
        subtitle = f"{setup.scenario.title} · {standpoint.title}"
        self.scene = Scene("Attack Sub", subtitle, clock, score, Prompt(""), table=self.table)

    def offer(self, unit: Unit, act: Act | None, picked: bool) -> None:
        """Make a ship, a helicopter or every warship of the Force clickable."""
        if helicopter := self.board.helicopters.get(unit):
            index = helicopters.aloft(self.board, helicopter.parent).index(unit)
            button = self.placards[helicopter.parent].escorts[index]
            button.act, button.on = act, picked
            return
        for ship in self.setup.surface_ships if unit == FORCE else [unit]:
            if unit != FORCE or ship in self.board.ships:
                self.placards[ship].act, self.placards[ship].picked = act, picked

    def show(self, action: Acted) -> None:
        """Draw an action's arrow and cards, and light the markers that it turns on."""
        table, setup = self.table, self.setup
        table.arrow = faces.arrow(setup, action, self.side(action.seat))
        table.played = [faces.face(setup.cards[card]) for card in action.cards + action.stations]
        lit = {faces.marker(setup.observer[action.unit], s, 0).id for s in table.arrow.targets}
        for marker in (m for grid in table.grids for _, row in grid.rows for m in row):
            marker.lit = marker.id in lit
        if action.deed == "attack":
            self.placards[action.targets[0]].chip = "under attack"

    def _placard(self, name: ShipId) -> Placard:
        setup, board = self.setup, self.board
        card, side, ship = setup.ships[name], self.side(setup.owner[name]), board.ships.get(name)
        entry = card.entry
        placard = Placard(
            name,
            entry.ship_class if card.transport else f"{entry.ship_class} {entry.type}",
            f"{'deep' if card.submarine else 'sea'}-{side}",
            silhouette(entry.type),
            card.submarine,
            side,
            self._tracks(name, ship or Ship()),
            [],
        )
        if ship is None:
            placard.away = True
            placard.chip = (
                "sunk" if name in board.sunk else "gone" if name in board.exited else "waiting"
            )
            return placard
        placard.figures = [
            ("Detect", ships.detection(setup, board, name)),
            ("Defence", ships.defence(setup, board, name)),
        ]
        chips = {
            "playing dead": ship.playing_dead,
            "acted": name in board.acted,
            "damaged": ship.damaged,
        }
        if name in board.shields:
            chips = {names.cards(setup, (board.shields[name],)): True}
        placard.chip = next((chip for chip, shown in chips.items() if shown), "")
        placard.escorts = [
            Button(unit, icon="helicopter", reason=self._helicopter_note(unit), rule="10.2")
            for unit in helicopters.aloft(board, name)
        ]
        return placard

    def _helicopter_note(self, unit: Unit) -> str:
        helicopter = self.board.helicopters[unit]
        duration = self.setup.ships[helicopter.parent].entry.duration
        acted = " It has acted." * (unit in self.board.acted)
        return f"Sensor 2, attack 2. It stays up on a draw of {duration}+.{acted}"

    def _tracks(self, name: ShipId, ship: Ship) -> list[Track]:
        card = self.setup.ships[name]

        def boxes(*tracks: Sequence[int | None]) -> list[str]:
            columns = zip(*tracks, strict=True)
            return ["/".join("–" if v is None else str(v) for v in values) for values in columns]

        if card.transport:
            return [
                Track("Hull", [str(n) for n in range(len(card.sensor), 0, -1)], ship.sensor_hits)
            ]
        attack = [card.attack]
        if card.submarine:
            foes = {
                self.setup.ships[s].submarine
                for s in self.setup.rosters[self.setup.enemy[self.setup.owner[name]]]
            }
            attack = [
                track
                for under, track in ((True, card.attack), (False, card.surface))
                if under in foes
            ]
        tracks = [
            Track("Sensor", boxes(card.sensor), ship.sensor_hits, names.fault(ship.sensor_fault)),
            Track("Attack", boxes(*attack), ship.attack_hits, names.fault(ship.attack_fault)),
        ]
        if any(card.helicopters):
            tracks.append(Track("Helos", boxes(card.helicopters), ship.attack_hits))
        return tracks

    def _grid(self, seat: Seat) -> Grid:
        """Their ships and observers are the rows, and ours the columns, unless that is too wide."""
        title = self.standpoint.call(seat, "Mine on them", "Theirs on me", "{} contacts")
        held = {o: row for o, row in self.board.contacts.items() if self.setup.owner[o] == seat}
        targets = ships.in_play(self.setup, self.board, self.setup.enemy[seat])
        observers = ["Surface (shared)" if observer == FORCE else observer for observer in held]
        cells = [[faces.marker(o, ship, row[ship]) for ship in targets] for o, row in held.items()]
        ours_are_observers = seat == self.seat
        if len(targets) > 3 or (ours_are_observers and len(held) <= 3):
            rows = [(ship, [row[index] for row in cells]) for index, ship in enumerate(targets)]
            return Grid(title, self.side(seat), observers, rows)
        return Grid(title, self.side(seat), targets, list(zip(observers, cells, strict=True)))

    def _deck(self) -> Deck:
        known, number = self.known, self.board.deck
        used = known.discards / max(1, known.discards + known.pile)
        limit = self.setup.scenario.time_limit
        ending = f"a {self.setup.sides[limit].name} win" if limit else "a draw"
        return Deck(
            "The deck is the clock",
            f"Deck {number}",
            f"{words.count(known.pile, 'card')} left",
            "back",
            known.hand_sizes[self.setup.seats.index(self.enemy)],
            number - 1 + used,
            LAST_DECK - 1,
            f"Deck {LAST_DECK} ends the game in {ending}. Card and ship values are estimates.",
        )

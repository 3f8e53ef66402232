"""The frames that every kind of combat shares. Each event has a method named after it."""

from collections.abc import Sequence

from msgspec.structs import replace

from searoom.engine import BadInput
from searoom.games.harpoon import events as e
from searoom.games.harpoon.scene.cards import silhouette
from searoom.games.harpoon.scene.replay import board
from searoom.games.harpoon.state import Groups, Hits, Label, ShipId
from searoom.games.harpoon.view import View
from searoom.games.harpoon.words import names
from searoom.scene import Effect, Frame, Piece, Side, Standpoint, Tally, Tray, Working, words
from searoom.scene.tray import Point

CAPTIONS: dict[e.Combat, tuple[str, str]] = {
    "raid": ("Missile defence", "A raid on {}"),
    "torpedoes": ("Torpedo attack", "Torpedoes at {}"),
    "guns": ("Gun action", "Guns against {}"),
}
FRONTS: dict[e.Combat, int] = {"raid": 118, "torpedoes": 35, "guns": 50}
"""How far below the middle the defender's top ships stand."""


class Reel:
    def __init__(self, view: View, number: int) -> None:
        began = view.log[number] if 0 <= number < len(view.log) else None
        if not isinstance(began, e.CombatBegan):
            raise BadInput(f"Event {number} of your log does not begin a combat.")
        self._setup, self.began = view.known.setup, began
        self._side = Standpoint(self._setup, view.seat).side
        caption, title = CAPTIONS[began.combat]
        self.tray = Tray(
            number,
            f"{caption} · most ship values are estimates",
            title.format(began.target),
            began.hex,
            (board.WIDTH, board.HEIGHT) if began.combat == "raid" else board.CLOSE,
            [],
            [],
            [],
        )
        self.pieces: dict[str, Piece] = {}
        self._forces: dict[Label, Groups] = {}
        self._hits: Hits = {}
        self._struck: list[ShipId] = []
        self._in_chapter: list[ShipId] = []
        self._heading = ("Formation", "Formation")
        self._lit: list[str] = []

    def form(self, force: Label, groups: Groups, hits: Hits) -> None:
        """Stands a force's ships on the board, beside any others of its side."""
        owner, seat = self._setup.owner, self._setup.owner[force]
        self._forces[force], self._hits = groups, hits | self._hits
        groups = tuple([g for f, own in self._forces.items() if owner[f] == seat for g in own])
        defends, front = seat != self.began.attacker, FRONTS[self.began.combat]
        places = board.formation(groups, front if defends else -front, defends)
        for ship, at in places.items():
            self._place(ship, at)
        width, height = self.tray.size
        self.tray.size = max(width, min(board.WIDTH, len(groups) * board.WIDEST_PLACE)), height
        half = min(board.WIDEST_PLACE, 2 * board.EDGE / max(len(groups), 1)) / 2 - 2
        kept = [spot for spot in self.tray.spots if not spot.id.startswith(seat)]
        self.tray.spots = kept + [
            board.frame(f"{seat} group {number}", [places[ship] for ship in group], half)
            for number, group in enumerate(groups, 1)
        ]

    def _place(self, ship: ShipId, at: Point) -> None:
        setup = self._setup
        side, state = self._side(setup.owner[ship]), setup.condition(ship, self._hits)
        now, hull = setup.now(ship, self._hits), setup.ships[ship].hull
        values = {
            "raid": f"SAM {now.long_sam}/{now.short_sam} PD {now.point_defence}",
            "torpedoes": f"ASW {now.asw}",
            "guns": f"Gun {now.gun}",
        }
        note = values[self.began.combat]
        if ship in self._hits:
            note = "sunk" if state == "sunk" else f"{self._hits[ship]} of {hull} hits"
        self.pieces[ship] = piece = Piece(ship, at, silhouette(setup.ships[ship]), side, ship, note)
        piece.state = "sunk" if state == "sunk" else "damaged" if ship in self._hits else ""

    def ask(self, heading: str, rule: str, text: str) -> None:
        """A last frame, for a question that is answered on the board."""
        self._heading = heading, rule
        self._show(text)

    def _show(
        self,
        text: str,
        dice: Sequence[int] = (),
        result: str = "",
        side: Side = "neutral",
        effects: Sequence[Effect] = (),
    ) -> None:
        chapters = self.tray.chapters
        if chapters:
            hits = words.count(len(self._in_chapter), "hit") if self._in_chapter else "No hits"
            chapters[-1] = (chapters[-1][0], hits)
        working = Working(*self._heading, text, dice, result, side)
        pieces = list(self.pieces.values())
        frame = Frame(len(chapters) - 1, pieces, working, self._tallies(), effects, self._lit)
        self.tray.frames.append(frame)

    def _tallies(self) -> list[Tally]:
        return []

    def _formed_up(self, event: e.FormedUp) -> None:
        self.form(event.label, event.groups, event.hits)
        self._heading = ("Formation", "Formation")
        self._show(f"{event.label} forms {words.count(len(event.groups), 'group')}.")

    def _at_ship(self, event: e.Volley, firer: str, origin: Point) -> None:
        target, side = self.pieces[str(event.target)], self._side(event.seat)
        self._heading = names.FIRE[event.fire]
        self._show(
            f"{firer} at {target.id}{', screened' * bool(event.modifier)}",
            event.dice,
            words.count(event.hits, "hit") if event.hits else "miss",
            side if event.hits else "neutral",
            [Effect("shot", origin, target.at, side)],
        )

    def _damaged(self, event: e.Damaged) -> None:
        self._hits[event.ship] = event.total
        self._struck.append(event.ship)
        self._in_chapter += [event.ship] * event.hits
        self._place(event.ship, at := self.pieces[event.ship].at)
        state = names.CONDITIONS[self._setup.condition(event.ship, self._hits)]
        side = self.pieces[event.ship].side
        self._show(f"{event.ship} is", (), state, side, [Effect("burst", at, at)])

    def _combat_ended(self, _: e.CombatEnded) -> None:
        fates = (
            f"{ship} {names.CONDITIONS[self._setup.condition(ship, self._hits)]}"
            for ship in dict.fromkeys(self._struck)
        )
        self.tray.summary = words.listing(fates) or "No ship is hit"

    def _change(self, key: str, **changes: object) -> None:
        self.pieces[key] = replace(self.pieces[key], **changes)

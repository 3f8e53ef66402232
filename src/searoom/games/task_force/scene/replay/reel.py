"""The frames that every kind of combat shares. Each event has a method named after it."""

from collections.abc import Sequence

from msgspec.structs import replace

from searoom.engine import BadInput
from searoom.games.task_force import events as e
from searoom.games.task_force.rules.display import Arc
from searoom.games.task_force.scene.board import HALF, Board
from searoom.games.task_force.scene.forces import silhouette
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import ShipId
from searoom.games.task_force.view import View
from searoom.games.task_force.words import names
from searoom.scene import Effect, Frame, Piece, Side, Standpoint, Tally, Trail, Tray, Working, words


class Reel:
    def __init__(self, view: View, number: int) -> None:
        attack = view.log[number] if 0 <= number < len(view.log) else None
        if not (isinstance(attack, e.Attacked) and attack.found and attack.combat != "asw"):
            raise BadInput(f"Event {number} of your log is not a combat on the Display.")
        self._setup, self._seat, self.attack = view.known.setup, view.seat, attack
        standpoint = Standpoint(self._setup, view.seat)
        self._side, self._call = standpoint.side, standpoint.call
        self._attacker, self._defender = self._side(attack.seat), self._setup.enemy[attack.seat]
        self.boards = dict.fromkeys(self._setup.seats, Board())
        if attack.combat == "guns":
            self.boards = {attack.seat: Board("a", -HALF), self._defender: Board("d", HALF)}
        self.tray = self._empty_tray(view, number)
        self.pieces: dict[str, Piece] = {}
        self.arcs: dict[ShipId, Arc] = {}
        self._heading = ("Deployment", "14.24")
        self._arc = ""
        self._hits: list[ShipId] = []
        self._told: list[str] = []

    def ship(self, name: ShipId, arc: Arc) -> Piece:
        seat, counter = self._setup.owner[name], self._setup.counters[name]
        at = self.boards[seat].middle(arc, counter.submarine and arc in self.arcs.values())
        note = _values(self._setup, name, self.attack.combat)
        return Piece(name, at, silhouette(self._setup, name), self._side(seat), name, note)

    def _empty_tray(self, view: View, number: int) -> Tray:
        attack, boards = self.attack, list(dict.fromkeys(self.boards.values()))
        who = self._call(attack.seat, "", "The enemy", "The {} side")
        title, trails = f"{who} attacks {attack.hex}", []
        if attack.seat == self._seat:
            flown = attack.combat == "air"
            group, place = (_strike if flown else _acting_group)(view.log[:number])
            title = f"{group} attacks {attack.hex}"
            trail = Trail([place, attack.hex], "flight" if flown else "salvo")
            trails = [trail] if place != attack.hex else []
        return Tray(
            number,
            f"Tactical Display · {names.COMBATS[attack.combat]} · most ship values are estimates",
            title,
            attack.hex,
            (2 * HALF * len(boards), 2 * HALF),
            [board.rim for board in boards],
            [spot for board in boards for spot in board.spots()],
            [text for board in boards for text in board.captions(attack.combat == "missiles")],
            trails,
        )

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
            ships = words.listing(dict.fromkeys(self._hits))
            hits = f"{words.count(len(self._hits), 'hit')} on {ships}"
            chapters[-1] = (chapters[-1][0], hits if self._hits else "No hits")
        working = Working(*self._heading, text, dice, result, side)
        pieces, lit = list(self.pieces.values()), [self._arc] if self._arc else []
        frame = Frame(len(chapters) - 1, pieces, working, self._tallies(), effects, lit)
        self.tray.frames.append(frame)

    def _begin(self, chapter: str) -> None:
        self.tray.chapters.append((chapter, ""))
        self._hits = []

    def _change(self, name: str, **changes: object) -> None:
        self.pieces[name] = replace(self.pieces[name], **changes)

    def _tallies(self) -> list[Tally]:
        return []

    def _groups_shown(self, event: e.GroupsShown) -> None:
        self._show(f"The choice is between {'; '.join(map(names.types, event.groups))}.")

    def _laid_out(self, event: e.LaidOut) -> None:
        for arc, name in event.arcs:
            self.pieces[name], self.arcs[name] = self.ship(name, arc), arc
        whose = self._call(event.seat, "Our", "The enemy's", "The {} side's")
        self._show(f"{whose} {words.count(len(event.arcs), 'ship')} on the Display.")

    def _damaged(self, event: e.Damaged) -> None:
        self._hits += [event.ship] * (event.flotation + event.systems)
        self._told.append(event.ship)
        self._change(event.ship, state="damaged")
        at, text = self.pieces[event.ship].at, names.hits(event.flotation, event.systems)
        side = self.pieces[event.ship].side
        self._show(f"{event.ship} takes {text}", event.dice, "", side, [Effect("burst", at, at)])

    def _sunk(self, event: e.Sunk) -> None:
        self._change(event.ship, state="sunk", note="sunk")
        self._show(event.ship, result="sinks", side=self.pieces[event.ship].side)

    def _combat_ended(self, _: e.CombatEnded) -> None:
        fates = (
            f"{piece.id} {piece.note if piece.state == 'sunk' else 'damaged'}"
            for piece in map(self.pieces.__getitem__, dict.fromkeys(self._told))
        )
        self.tray.summary = words.listing(fates) or "No hits"

    def _shot(self, event: e.Shot, weapon: str, hit: str = "hit") -> None:
        ship, target = self.pieces[event.ship], self.pieces[event.target]
        self._show(
            f"{event.ship}{weapon} at {event.target}, {needs(event.needs)}",
            [event.die],
            words.count(event.hits, hit) if event.hits else "miss",
            ship.side if event.hits else "neutral",
            [Effect("shot", ship.at, target.at, ship.side)],
        )


def needs(value: int) -> str:
    return "cannot succeed" if value < 1 else "needs 1" if value == 1 else f"needs {value} or less"


def _values(setup: Setup, ship: ShipId, combat: e.Combat) -> str:
    """The printed values that matter in this combat."""
    c = setup.counters[ship]
    if combat == "guns":
        return f"Gun {c.gun}{c.gun_range}{'*' * c.surface_torpedoes}" * bool(c.gun)
    if combat in ("missiles", "air"):
        return f"AA {c.aa}{'*' * c.area_aa} Jam {c.jamming}" * bool(c.aa + c.jamming)
    return f"Torpedo {c.torpedo}" if c.submarine else f"ASW {c.asw}{'*' * c.area_asw}" * bool(c.asw)


def _strike(log: Sequence[object]) -> tuple[str, str]:
    return "Our strike", next(x.origin for x in reversed(log) if isinstance(x, e.Launched))


def _acting_group(log: Sequence[object]) -> tuple[str, str]:
    """The name and hex of the side's Group that is acting at the end of this log."""
    name = next(event.group for event in reversed(log) if isinstance(event, e.Activated))
    for event in reversed(log):
        if isinstance(event, e.Moved) and event.group == name:
            return name, event.hex
        if isinstance(event, e.Organised):
            return name, next(group.hex for group in event.groups if group.name == name)
    return name, ""

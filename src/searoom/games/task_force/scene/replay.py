"""Turns the events of one combat into frames on the Tactical Display."""

from collections.abc import Sequence

from msgspec.structs import replace

from searoom.engine import BadInput, Seat
from searoom.games.task_force import events as e
from searoom.games.task_force.rules.display import CENTRE, RING, Arc
from searoom.games.task_force.scene.board import HALF, Board, heading
from searoom.games.task_force.scene.forces import silhouette
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import ShipId
from searoom.games.task_force.view import View
from searoom.games.task_force.words import names
from searoom.scene import Effect, Frame, Piece, Side, Tally, Trail, Tray, Working, words

RAID = ("launched", "shot down", "jammed", "attack", "hit")
WAVE = "the wave"
SHOTS = {"own_arc": "", "area": " (area)", "close": " (close)"}


def tray(view: View, number: int) -> Tray:
    return Replay(view, number).tray


class Replay:
    """The combat whose declaration is event `number` of a seat's log, as far as it has gone."""

    def __init__(self, view: View, number: int) -> None:
        attack = view.log[number] if 0 <= number < len(view.log) else None
        if not (isinstance(attack, e.Attacked) and attack.found and attack.combat != "asw"):
            raise BadInput(f"Event {number} of your log is not a combat on the Display.")
        self._setup, self._seat, self.attack = view.known.setup, view.seat, attack
        self._attacker, self._defender = self._side(attack.seat), self._setup.enemy[attack.seat]
        self.boards = dict.fromkeys(self._setup.seats, Board())
        if attack.combat == "guns":
            self.boards = {attack.seat: Board("a", -HALF), self._defender: Board("d", HALF)}
        self.tray = self._empty_tray(view, number)
        self.pieces: dict[str, Piece] = {}
        self.arcs: dict[ShipId, Arc] = {}
        self._heading = ("Deployment", "14.24")
        self._entry = self._arc = ""
        self._raid: dict[str, int] = {}
        self._flying = 0
        self._hits: list[ShipId] = []
        self._told: list[str] = []
        self._show(f"A Task Force is in {attack.hex}.")
        for event in view.log[number + 1 :]:
            if show := getattr(self, f"_{event.__struct_config__.tag}", None):
                show(event)
            if self.tray.summary:
                break

    def ship(self, name: ShipId, arc: Arc) -> Piece:
        seat, counter = self._setup.owner[name], self._setup.counters[name]
        at = self.boards[seat].middle(arc, counter.submarine and arc in self.arcs.values())
        note = _values(self._setup, name, self.attack.combat)
        return Piece(name, at, silhouette(self._setup, name), self._side(seat), name, note)

    def _side(self, seat: Seat) -> Side:
        return "own" if seat == self._seat else "hostile"

    def _empty_tray(self, view: View, number: int) -> Tray:
        attack, boards = self.attack, list(dict.fromkeys(self.boards.values()))
        title, trails = f"The enemy attacks {attack.hex}", []
        if attack.seat == self._seat:
            group, place = _acting_group(view.log[:number])
            title = f"{group} attacks {attack.hex}"
            trails = [Trail([place, attack.hex], "salvo")] if place != attack.hex else []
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
        """Each stage shows the missiles that are left after it."""
        if not self._raid:
            return []
        launched, downed, jammed, attacked, hit = (self._raid.get(stage) for stage in RAID)
        total = launched or 0
        after_fire = total - (downed or 0)
        left = (total, after_fire, after_fire - (jammed or 0), attacked or 0, hit or 0)
        stages = zip(RAID, (launched, downed, jammed, attacked, hit), left, strict=True)
        return [Tally(stage, n, 0 if n is None else rest, total) for stage, n, rest in stages]

    # Any combat

    def _groups_shown(self, event: e.GroupsShown) -> None:
        self._show(f"The choice is between {'; '.join(map(names.types, event.groups))}.")

    def _laid_out(self, event: e.LaidOut) -> None:
        for arc, name in event.arcs:
            self.pieces[name], self.arcs[name] = self.ship(name, arc), arc
        whose = "Our" if event.seat == self._seat else "The enemy's"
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
            f"{ship} {'sunk' if self.pieces[ship].state == 'sunk' else 'damaged'}"
            for ship in dict.fromkeys(self._told)
        )
        self.tray.summary = words.listing(fates) or "No hits"
        self._end_wave()

    def _shot(self, event: e.Shot, weapon: str) -> None:
        ship, target = self.pieces[event.ship], self.pieces[event.target]
        self._show(
            f"{event.ship}{weapon} at {event.target}, {_needs(event.needs)}",
            [event.die],
            words.count(event.hits, "hit") if event.hits else "miss",
            ship.side if event.hits else "neutral",
            [Effect("shot", ship.at, target.at, ship.side)],
        )

    # Missiles

    def _wave_entered(self, event: e.WaveEntered) -> None:
        self._end_wave()
        self._begin(f"Wave {len(self.tray.chapters) + 1}")
        self._entry, self._flying = event.arc, event.missiles
        self._raid, self._heading = {"launched": event.missiles}, ("Entry", event.rule)
        self._fly(5)
        missiles = names.missiles(self._setup, ((event.missile, event.missiles),))
        accuracy = self._setup.missiles[event.missile].accuracy
        area = f"Area {(int(event.arc[2:]) + 1) // 2}"
        self._show(f"{missiles}, Accuracy +{accuracy}", [event.die], area, self._attacker)
        self._wave_advanced(e.WaveAdvanced(event.arc))

    def _wave_advanced(self, event: e.WaveAdvanced) -> None:
        self._arc = event.arc
        self._heading = ("Centre" if event.arc == CENTRE else f"Ring {RING[event.arc]}", event.rule)
        self._fly(RING[event.arc])
        self._show(f"{self._flying} in flight")

    def _anti_air_fired(self, event: e.AntiAirFired) -> None:
        text = f"{event.ship}{SHOTS[event.shot]} {_needs(event.needs)}"
        self._thin("shot down", "burst", event.ship, event.kills, text, [event.die])

    def _missiles_committed(self, event: e.MissilesCommitted) -> None:
        self._heading = (f"Attack on {event.ship}", event.rule)
        self._show(f"with {event.missiles}")

    def _jammed(self, event: e.Jammed) -> None:
        text = f"Jamming {_needs(event.needs)}"
        self._thin("jammed", "veer", event.ship, event.kills, text, event.dice)

    def _missiles_attacked(self, event: e.MissilesAttacked) -> None:
        origin = self.pieces[WAVE].at
        for stage, number in (
            ("shot down", 0),
            ("jammed", 0),
            ("attack", len(event.dice)),
            ("hit", event.hits),
        ):
            self._raid[stage] = self._raid.get(stage, 0) + number
        self._flying -= len(event.dice)
        self._fly(RING[self._arc])
        self._show(
            f"Each {_needs(event.needs)}",
            event.dice,
            words.count(event.hits, "hit") if event.hits else "all miss",
            self._attacker if event.hits else "neutral",
            [Effect("shot", origin, self.pieces[event.ship].at, self._attacker)],
        )

    def _thin(
        self, stage: str, effect: str, ship: ShipId, kills: int, text: str, dice: Sequence[int]
    ) -> None:
        defender, at = self.pieces[ship], self.pieces[WAVE].at
        effects = [Effect("shot", defender.at, at, defender.side)] if effect == "burst" else []
        if kills:
            effects.append(Effect("burst" if effect == "burst" else "veer", defender.at, at))
        self._raid[stage] = self._raid.get(stage, 0) + kills
        self._flying -= kills
        self._fly(RING[self._arc])
        result = f"{kills} {stage.removeprefix('shot ')}" if kills else "miss"
        self._show(text, dice, result, defender.side if kills else "neutral", effects)

    def _fly(self, ring: int) -> None:
        self.pieces.pop(WAVE, None)
        if self._flying:
            at = self.boards[self._defender].approach(self._entry, ring)
            wave = Piece(WAVE, at, "missile", self._attacker, count=self._flying)
            self.pieces[WAVE] = replace(wave, heading=heading(at, (0, 0)))

    def _end_wave(self) -> None:
        """The wave's last frame shows its whole tally."""
        if self._raid:
            self._raid = dict.fromkeys(RAID, 0) | self._raid
            self.tray.frames[-1].tallies = self._tallies()
        self._arc = ""
        self.pieces.pop(WAVE, None)

    # Guns

    def _screened(self, event: e.Screened) -> None:
        if event.seat == self.attack.seat:
            self._begin(f"Round {event.round}")
        self._heading = ("Screening", event.rule)
        for name, piece in self.pieces.items():
            if self._setup.owner[name] == event.seat and piece.state != "sunk":
                seen = "damaged" if name in self._told else ""
                self._change(name, state="hidden" if name in event.hidden else seen)
        whose = "Our" if event.seat == self._seat else "Enemy"
        self._show(f"{whose} ships screened", [event.die], str(len(event.hidden) or "none"))

    def _gun_fired(self, event: e.GunFired) -> None:
        self._heading = (f"Range {self._setup.counters[event.ship].gun_range}", event.rule)
        self._shot(event, "")

    def _tubes_fired(self, event: e.TubesFired) -> None:
        self._heading = ("Torpedo tubes", event.rule)
        self._shot(event, "")

    def _round_called(self, event: e.RoundCalled) -> None:
        self._heading = ("Another round", event.rule)
        if len(event.willing) == 1:
            text = "The enemy breaks off." if self._seat in event.willing else "We break off."
        else:
            text = "Both sides fight on." if event.willing else "Both sides break off."
        self._show(text)

    # Torpedoes

    def _boats_moved(self, event: e.BoatsMoved) -> None:
        self._begin(f"Round {event.round}")
        self._heading = ("Movement", event.rule)
        for arc, boat in event.arcs:
            state = self.pieces[boat].state if boat in self.pieces else ""
            self.pieces[boat] = replace(self.ship(boat, arc), state=state)
        self._show("; ".join(f"{boat} to {names.arc(arc)}" for arc, boat in event.arcs))

    def _aborted(self, event: e.Aborted) -> None:
        self._change(event.ship, state="hidden", note="aborted")
        self._show(f"{event.ship} aborts.")

    def _asw_fired(self, event: e.AswFired) -> None:
        self._heading = ("Escorts attack", event.rule)
        self._shot(event, "")

    def _torpedo_fired(self, event: e.TorpedoFired) -> None:
        self._heading = ("Torpedoes", event.rule)
        self._shot(event, f" ({words.signed(event.modifier)} for range)" * bool(event.modifier))
        self._change(event.ship, state="hidden", note="has fired")


def _needs(value: int) -> str:
    return "cannot succeed" if value < 1 else "needs 1" if value == 1 else f"needs {value} or less"


def _values(setup: Setup, ship: ShipId, combat: e.Combat) -> str:
    """The printed values that matter in this combat."""
    c = setup.counters[ship]
    if combat == "guns":
        return f"Gun {c.gun}{c.gun_range}{'*' * c.surface_torpedoes}" * bool(c.gun)
    if combat == "missiles":
        return f"AA {c.aa}{'*' * c.area_aa} Jam {c.jamming}" * bool(c.aa + c.jamming)
    return f"Torpedo {c.torpedo}" if c.submarine else f"ASW {c.asw}{'*' * c.area_asw}" * bool(c.asw)


def _acting_group(log: Sequence[object]) -> tuple[str, str]:
    """The name and hex of the side's Group that is acting at the end of this log."""
    name = next(event.group for event in reversed(log) if isinstance(event, e.Activated))
    for event in reversed(log):
        if isinstance(event, e.Moved) and event.group == name:
            return name, event.hex
        if isinstance(event, e.Organised):
            return name, next(group.hex for group in event.groups if group.name == name)
    return name, ""

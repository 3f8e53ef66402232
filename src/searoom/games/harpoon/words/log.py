"""A seat's log, in sentences. The dice of a combat are in its tray instead."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from searoom.engine import Fold
from searoom.games.harpoon import events as e
from searoom.games.harpoon.state import Attack, Hits, Label
from searoom.games.harpoon.view import View
from searoom.games.harpoon.words import names
from searoom.scene import Line, Side, words
from searoom.scene.narrator import Narrator

MOVES, SEARCHES, COMBAT = "Moves", "Searches", "Combat"
COMBATS: dict[e.Combat, tuple[str, str]] = {
    "raid": ("A raid on {}", "ui-missile"),
    "torpedoes": ("Torpedoes at {}", "card-weapon-lockon"),
    "guns": ("A gun action with {}", "ui-gun"),
}
FINDINGS: dict[e.Finding, str] = {
    "detected": "finds {}",
    "exposed": "sees through {}",
    "empty": "finds no surface ships in {}",
    "none": "does not find {}",
}


class _Log(Narrator):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._setup = view.known.setup
        self._turn = self._heading
        self._hexes = dict(self._setup.bases)
        self._tray: int | None = None
        self._struck: Hits = {}
        self._course: list[str] = []
        """The hexes of the move that the last line tells of."""
        self._course_line = -1
        self._markers = ""
        """Those that were set for that move."""

    def _of(self, unit: str) -> Side:
        return self._side(self._setup.owner[unit])

    def _tell(self, unit: Label, strong: str, text: str = "", **more: Any) -> None:
        """A line about a unit, in its colour and at its place."""
        more.setdefault("cells", [self._hexes[unit]] if unit in self._hexes else [])
        self._say(strong, text, side=self._of(unit), **more)

    # The turn

    def _turn_began(self, event: e.TurnBegan) -> None:
        self._turn = self._heading = f"Turn {event.turn}"
        if self._setup.is_night(event.turn):
            self._say("Night falls.", "Lookouts see nothing.", icon="ui-night", news=True)

    def _deployed(self, event: e.Deployed) -> None:
        self._hexes |= event.hexes
        where = words.listing(f"{label} at {place}" for label, place in event.hexes.items())
        strong, cells = f"{self._setup.sides[event.seat].name} deploys", [*event.hexes.values()]
        self._say(strong, f"{where or 'no ships'}.", side=self._side(event.seat), cells=cells)

    def _organised(self, event: e.Organised) -> None:
        for new, old in event.splits.items():
            self._hexes[new] = self._hexes[old]
            news = event.seat != self._seat
            self._tell(new, f"{new} splits from {old}.", topic=MOVES, news=news)
        for dummy in event.withdrawn:
            self._tell(dummy, f"{dummy} is withdrawn.", "It was a dummy.", rule="Dummies")
        if event.alerts:
            alerts = f"{words.listing(names.alerts(event.alerts))}."
            self._say("Fighters:", alerts, icon="own-air", side=self._side(event.seat), rule="CAP")

    def _formed(self, event: e.Formed) -> None:
        for label, ships in event.forces.items():
            self._tell(label, label, f"is {words.listing(ships) or 'a dummy'}.", topic=MOVES)

    def _chit_drawn(self, event: e.ChitDrawn) -> None:
        self._heading = f"{self._turn} · {event.label}"

    # Movement

    def _markers_set(self, event: e.MarkersSet) -> None:
        radar = f", radar {'on' if event.radar else 'off'}" * ("detection" in self._setup.chapters)
        self._tell(event.label, event.label, f"sets speed {event.speed}{radar}.", topic=MOVES)
        self._course, self._course_line = [], len(self.lines)
        self._markers = f" at speed {event.speed}{radar}"

    def _moved(self, event: e.Moved) -> None:
        if self._course_line == len(self.lines):
            self.lines.pop()
        else:
            self._course, self._markers = [], ""
        self._course = [*self._course, event.hex]
        self._hexes[event.label] = event.hex
        text = f"steams to {event.hex}{self._markers}."
        self._tell(event.label, event.label, text, icon="ui-move", cells=self._course, topic=MOVES)
        self._course_line = len(self.lines)

    def _stayed(self, event: e.Stayed) -> None:
        self._tell(event.label, event.label, "spends a step in place.", topic=MOVES)

    def _join_declared(self, event: e.JoinDeclared) -> None:
        text = f"will join {event.partner} on that force's chit."
        self._tell(event.label, event.label, text, topic=MOVES)

    def _joined(self, event: e.Joined) -> None:
        strong = f"{event.label} takes in {words.listing(event.absorbed)}."
        self._tell(event.label, strong, topic=MOVES, news=True)

    def _arrived(self, event: e.Arrived) -> None:
        text = f"{words.listing(event.ships) or 'It was a dummy'}."
        self._tell(event.label, f"{event.label} leaves play at {event.hex}.", text, news=True)

    def _flew(self, event: e.Flew) -> None:
        self._hexes[event.label] = event.hex
        text = f"is on station at {event.hex}."
        self._tell(event.label, event.label, text, icon="own-air", topic=MOVES)

    def _on_station(self, event: e.OnStation) -> None:
        self._heading = self._turn
        self._say("On station", f"for {words.count(event.turns, 'turn')} so far.", side="own")

    # Detection

    def _searched(self, event: e.Searched) -> None:
        if event.finding == "none" and all(roll.needs < 1 for roll in event.rolls):
            return
        tries = [
            names.SENSORS[roll.sensor][0]
            + f" rolled {roll.die}, needing {roll.needs} or less" * bool(roll.die)
            for roll in event.rolls
            if roll.success or roll.needs > 0
        ]
        best = max(event.rolls, key=lambda roll: (roll.success, roll.needs))
        self._tell(
            event.observer,
            f"{event.observer} {FINDINGS[event.finding].format(event.target)}:",
            f"{'; '.join(tries)}.",
            icon="ui-search" if event.finding in ("detected", "exposed") else "search-empty",
            cells=[self._hexes[event.target]],
            rule=names.SENSORS[best.sensor][1],
            topic=SEARCHES,
        )

    def _detected(self, event: e.Detected) -> None:
        text = f"{names.classes(self._setup, event.ships) or 'a dummy'}."
        icon = "hostile-ship" if self._setup.is_surface(event.ships) else "hostile-sub"
        news = "detection" in self._setup.chapters
        self._tell(event.label, f"{event.label}:", text, icon=icon, topic=SEARCHES, news=news)

    def _contact_lost(self, event: e.ContactLost) -> None:
        strong = f"Contact with {event.label} is lost."
        self._tell(event.label, strong, icon="unknown-ship", topic=SEARCHES, news=True)

    def _exposed(self, event: e.Exposed) -> None:
        strong = f"{event.label} is exposed as a dummy."
        self._tell(event.label, strong, icon="search-empty", topic=SEARCHES, news=True)

    def _identified(self, event: e.Identified) -> None:
        text = f"is identified: {event.type}."
        self._tell(event.label, event.label, text, icon="hostile-air", topic=SEARCHES)

    def _tracked(self, event: e.Tracked) -> None:
        what = "a strike" if event.what == "strike" else event.what
        text = f"through {', '.join(event.hexes)}."
        self._say(f"Radar tracks {what}", text, side="hostile", cells=event.hexes, topic=SEARCHES)

    # Combat

    def _declared(self, event: e.Declared) -> None:
        attack = event.attack
        _, icon, rule = names.WEAPONS[attack.weapon]
        self._say(
            f"{attack.source or 'A strike'} attacks {attack.target}",
            f"with {names.attack(attack)}.",
            icon=icon,
            side=self._side(attack.seat),
            rule=rule,
            cells=[self._hexes[attack.target]],
            topic=COMBAT,
            news=attack.seat != self._seat,
        )

    def _committed(self, event: e.Committed) -> None:
        if detail := _detail(event.attack):
            self.lines[-1] = replace(self.lines[-1], text=f"{self.lines[-1].text} {detail}")

    def _recognised(self, event: e.Recognised) -> None:
        source = words.listing(event.ships) or event.label
        self.lines[-1] = replace(self.lines[-1], text=f"{self.lines[-1].text} From {source}.")

    def _evaded(self, event: e.Evaded) -> None:
        fate = "outruns the guns" if event.escaped else "tries to run, and is caught"
        text = f"{fate}{f', on a roll of {event.die}' * bool(event.die)}."
        self._tell(event.label, event.label, text, icon="ui-gun", topic=COMBAT, news=True)

    def _combat_began(self, event: e.CombatBegan) -> None:
        self._tray, self._struck = self._number, {}
        title, icon = COMBATS[event.combat]
        self._say(
            title.format(event.target),
            f"at {event.hex}.",
            icon=icon,
            side=self._side(event.attacker),
            cells=[event.hex],
            topic=COMBAT,
            tray=self._tray,
        )

    def _combat_ended(self, _: e.CombatEnded) -> None:
        self._tray = None
        for ship, total in self._struck.items():
            self._report_damage(ship, total, news=False)
        if not self._struck:
            self._say("No ship is hit.", topic=COMBAT)

    def _volley(self, event: e.Volley) -> None:
        if self._tray is None:
            name, rule = names.FIRE[event.fire]
            self._say(
                f"{name} at {event.target}:",
                f"rolled {words.listing(event.dice)}, for {words.count(event.hits, 'hit')}.",
                side=self._side(event.seat),
                rule="SAMs at aircraft" if event.fire == "long_sam" else rule,
                topic=COMBAT,
                news=True,
            )

    def _aircraft_hit(self, event: e.AircraftHit) -> None:
        if isinstance(event.target, str):
            fate = "is shot down" if event.down else "aborts" if event.aborted else "flies on"
            rolled = f"Rolled {words.listing(event.dice)}."
            self._tell(event.target, f"{event.target} {fate}.", rolled, topic=COMBAT, news=True)
        elif event.down:
            whose = self._call(event.owner, "We lose", "The enemy loses", "The {} side loses")
            strong = f"{whose} {event.down} aircraft."
            self._say(strong, side=self._side(event.owner), topic=COMBAT)

    def _damaged(self, event: e.Damaged) -> None:
        if self._tray is None:
            self._report_damage(event.ship, event.total, news=True)
        else:
            self._struck[event.ship] = event.total

    def _report_damage(self, ship: str, total: int, news: bool) -> None:
        state = names.CONDITIONS[self._setup.condition(ship, {ship: total})]
        self._tell(
            ship,
            f"{ship} is {state}.",
            f"{total} of {self._setup.ships[ship].hull} hull boxes." * (state != "sunk"),
            icon="badge-damaged",
            rule="Ship damage",
            topic=COMBAT,
            news=news,
        )

    def _force_lost(self, event: e.ForceLost) -> None:
        self._tell(event.label, f"{event.label} has no ships left.", topic=COMBAT, news=True)

    def _diverted(self, event: e.Diverted) -> None:
        fate = f"land at {event.base}" if event.base else "have nowhere to land, and are lost"
        self._say(f"{event.count} {event.type}", f"{fate}.", side="own", topic=COMBAT, news=True)

    def _game_ended(self, event: e.GameEnded) -> None:
        self._heading = "The end"
        for label, ships in event.forces.items():
            self._tell(label, label, f"was {words.listing(ships) or 'a dummy'}.")


def _detail(attack: Attack) -> str:
    """What only its own side knows of an attack."""
    if attack.weapon == "strike":
        loaded = [s for s in attack.sorties if s.load != "escort"]
        loads = names.aircraft((f"{s.type} with {names.ROLES[s.load]}", s.count) for s in loaded)
        return f"From {attack.source}: {loads}."
    ships = [firer for firer in attack.firers if firer != attack.source]
    return f"From {words.listing(ships)}." if ships and attack.weapon != "cap" else ""


_narrator = Fold(_Log)


def lines(view: View) -> Sequence[Line]:
    return tuple(_narrator(view).lines)

"""The frames of a missile attack."""

from collections.abc import Sequence

from msgspec.structs import replace

from searoom.games.task_force import events as e
from searoom.games.task_force.rules.display import CENTRE, RING
from searoom.games.task_force.scene.board import heading
from searoom.games.task_force.scene.replay.reel import Reel, needs
from searoom.games.task_force.state import ShipId
from searoom.games.task_force.view import View
from searoom.games.task_force.words import names
from searoom.scene import Effect, Piece, Tally, words

RAID = ("launched", "shot down", "jammed", "attack", "hit")
WAVE = "the wave"
SHOTS = {"own_arc": "", "area": " (area)", "close": " (close)", "cap": " (CAP)"}


class MissileFrames(Reel):
    def __init__(self, view: View, number: int) -> None:
        super().__init__(view, number)
        self._entry = ""
        self._raid: dict[str, int] = {}
        self._flying = 0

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

    def _coordinated(self, event: e.Coordinated) -> None:
        self._heading = ("Coordination", event.rule)
        result = "defences weakened" if event.die <= event.needs else "fails"
        self._show(f"After the air attack, {needs(event.needs)}", [event.die], result)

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
        text = f"{event.ship}{SHOTS[event.shot]} {needs(event.needs)}"
        self._thin("shot down", "burst", event.ship, event.kills, text, [event.die])

    def _missiles_committed(self, event: e.MissilesCommitted) -> None:
        self._heading = (f"Attack on {event.ship}", event.rule)
        self._show(f"with {event.missiles}")

    def _jammed(self, event: e.Jammed) -> None:
        text = f"Jamming {needs(event.needs)}"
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
            f"Each {needs(event.needs)}",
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

    def _combat_ended(self, event: e.CombatEnded) -> None:
        super()._combat_ended(event)
        self._end_wave()

"""The frames of gunnery and torpedo attacks."""

from msgspec.structs import replace

from searoom.games.task_force import events as e
from searoom.games.task_force.scene.replay.reel import Reel
from searoom.games.task_force.words import names
from searoom.scene import words


class CloseFrames(Reel):
    # Guns

    def _screened(self, event: e.Screened) -> None:
        if event.seat == self.attack.seat:
            self._begin(f"Round {event.round}")
        self._heading = ("Screening", event.rule)
        for name, piece in self.pieces.items():
            if self._setup.owner[name] == event.seat and piece.state != "sunk":
                seen = "damaged" if name in self._told else ""
                self._change(name, state="hidden" if name in event.hidden else seen)
        whose = self._call(event.seat, "Our", "Enemy")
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
            leaving = self._setup.enemy[event.willing[0]]
            text = self._call(
                leaving, "We break off.", "The enemy breaks off.", "The {} side breaks off."
            )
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

"""The frames of an air strike, and the CAP over any Task Force."""

from collections.abc import Sequence

from searoom.games.task_force import events as e
from searoom.games.task_force.rules.display import Arc
from searoom.games.task_force.scene.airbases import silhouette
from searoom.games.task_force.scene.board import waiting
from searoom.games.task_force.scene.replay.reel import Reel, needs
from searoom.games.task_force.state import SquadronId
from searoom.games.task_force.view import View
from searoom.games.task_force.words import names
from searoom.scene import Effect, Piece, words


class AirFrames(Reel):
    def __init__(self, view: View, number: int) -> None:
        super().__init__(view, number)
        self._shown = e.AircraftShown(())
        self._inside: list[SquadronId] = []

    def fly(self, arcs: Sequence[tuple[Arc, SquadronId]]) -> None:
        """Puts strike squadrons in their arcs, and the rest of the strike back in its corner."""
        shown, board = self._shown, self.boards[self._defender]
        for index, name in enumerate((*shown.strikers, *shown.escorts, *shown.support)):
            self._change(name, at=waiting(index, attacking=True))
        for arc, name in arcs:
            stack = [other for there, other in arcs if there == arc]
            self._change(name, at=board.overhead(arc, stack.index(name), len(stack)))
        self._inside = [name for _, name in arcs]

    def _aircraft_shown(self, event: e.AircraftShown) -> None:
        self._shown, self._heading = event, ("Aircraft", event.rule)
        duties = {
            "strike": event.strikers,
            "escort": event.escorts,
            "support": event.support,
            "CAP": event.cap,
        }
        for squadrons in duties.values():
            for index, name in enumerate(squadrons):
                side, picture = self._side(self._setup.air_owner[name]), self._setup.aircraft[name]
                at = waiting(index, attacking=False)
                self.pieces[name] = Piece(name, at, silhouette(picture), side, name, small=True)
        self.fly(())
        for duty, squadrons in duties.items():
            if squadrons:
                self._show(f"{duty[0].upper()}{duty[1:]}: {words.listing(squadrons)}.")

    def _dogfight(self, event: e.Dogfight) -> None:
        self._heading = ("Escort against CAP", event.rule)
        sides = (self._attacker, self._side(self._defender))
        for n, who in enumerate(("Escort", "CAP")):
            bonus = f", die +{event.bonuses[n]}" * bool(event.bonuses[n])
            score = event.totals[n] * (event.dice[n] + event.bonuses[n])
            self._show(f"{who}: AA {event.totals[n]}{bonus}", [event.dice[n]], str(score), sides[n])
        verdicts = {"escort": "The escort wins.", "cap": "The CAP wins.", "tie": "Neither wins."}
        self._show(verdicts[event.winner])
        for n, who in enumerate(("the escort", "the CAP")):
            points = words.count(event.damage[n], "point")
            self._show(f"Damage to {who}", [event.damage_dice[n]], points, sides[1 - n])

    def _squadron_hit(self, event: e.SquadronHit) -> None:
        name, piece = event.squadron, self.pieces[event.squadron]
        if event.permanent:
            self._told.append(name)
        self._change(name, state="sunk" if event.eliminated else "damaged", note="destroyed")
        text, burst = f"{name} takes {names.air_damage(event)}", Effect("burst", piece.at, piece.at)
        self._show(text, (), "destroyed" * event.eliminated, piece.side, [burst])

    def _squadrons_moved(self, event: e.SquadronsMoved) -> None:
        moves = [f"{name} to {names.arc(arc)}" for arc, name in event.arcs]
        staying = [name for _, name in event.arcs]
        gone = [n for n in self._inside if n not in staying and self.pieces[n].state != "sunk"]
        if event.arcs:
            self._begin(f"Round {event.round}")
        self._heading = ("Movement", event.rule)
        self.fly(event.arcs)
        self._show("; ".join([*moves, *(f"{name} leaves" for name in gone)]))

    def _fire_jammed(self, event: e.FireJammed) -> None:
        self._heading = ("Jamming", event.rule)
        self._show("On every AA die this round", (), words.signed(event.strength), self._attacker)

    def _flak_fired(self, event: e.FlakFired) -> None:
        self._heading = ("Close defence", "24.57") if event.close else ("Anti-air", event.rule)
        self._shot(event, "", "point")

    def _air_attacked(self, event: e.AirAttacked) -> None:
        self._heading = ("Attack", event.rule)
        if event.jamming:
            die, value = event.jamming
            result = "jams" if die <= value else "miss"
            self._show(f"{event.target} jamming {needs(value)}", [die], result)
        working = "".join(f", {why} {words.signed(number)}" for why, number in event.modifiers)
        self._shot(event, f" ({names.ORDNANCE[event.ordnance]}{working})")

"""The frames of a gun action, and of a torpedo attack with its reply."""

from searoom.games.harpoon import events as e
from searoom.games.harpoon.scene.replay import board
from searoom.games.harpoon.scene.replay.reel import Reel
from searoom.scene import Piece, words

BOATS, OTHERS = -80, -145


class CloseFrames(Reel):
    def _round_began(self, event: e.RoundBegan) -> None:
        self.tray.chapters.append((f"Round {event.number}", ""))
        self._in_chapter = []
        self._heading = ("Gunfire", "Gunfire")
        self._show("Heaviest guns first.")

    def _tie_settled(self, event: e.TieSettled) -> None:
        self._show(f"Equal guns: {event.first} is first", [event.die])

    def _broke_off(self, event: e.BrokeOff) -> None:
        self._heading = ("Breaking off", "Breaking off")
        sides = words.listing(self._setup.sides[seat].name for seat in event.seats)
        text = f"{sides} would leave" + f", needing {event.needs} or less" * bool(event.die)
        result = "it ends" if event.ends else "it goes on"
        self._show(text if sides else "Both sides stay", [event.die] * bool(event.die), result)

    def _torpedoes_aimed(self, event: e.TorpedoesAimed) -> None:
        self._heading = ("Aiming", "Torpedoes")
        self.bring(event.label, BOATS)
        aims = words.listing(f"{dice} at {ship}" for ship, dice in event.dice.items())
        self._show(f"A boat of {event.label} fires {aims}.")

    def bring(self, name: str, y: int) -> None:
        """Adds a force, a patrol or a boat to a row above the formation."""
        if name in self.pieces:
            return
        row = [*(key for key, piece in self.pieces.items() if piece.at[1] == y), name]
        seat = self._setup.owner[name]
        flies, dives = (
            name in self._setup.patrols[seat],
            y == BOATS or name in self._setup.submarines,
        )
        picture = "patrol-aircraft" if flies else "submarine" if dives else "destroyer"
        self.pieces[name] = Piece(name, (0, y), picture, self._side(seat), name)
        for key, at in zip(row, board.abreast(len(row), y), strict=True):
            self._change(key, at=at)

    def _close_volley(self, event: e.Volley) -> None:
        self.bring(event.firer, OTHERS)
        self.bring(str(event.target), OTHERS)
        self._at_ship(event, event.firer, self.pieces[event.firer].at)

"""Turns the events of one combat into the frames of a tray."""

from searoom.games.harpoon import events as e
from searoom.games.harpoon.scene.replay.close import CloseFrames
from searoom.games.harpoon.scene.replay.raid import RaidFrames
from searoom.games.harpoon.sea import Hex
from searoom.games.harpoon.view import View
from searoom.scene import Trail, Tray


class Replay(RaidFrames, CloseFrames):
    """The combat that begins at event `number` of a seat's log, as far as it has gone."""

    def __init__(self, view: View, number: int) -> None:
        super().__init__(view, number)
        if self.began.combat == "raid":
            self.tray.trails = [
                Trail([start, self.began.hex], "salvo", self._side(self.began.attacker))
                for start in _origins(view, number, self.began)
            ]
        else:
            self._show(f"{self.began.target} is at {self.began.hex}.")
        for event in view.log[number + 1 :]:
            if show := getattr(self, f"_{event.__struct_config__.tag}", None):
                show(event)
            if self.tray.summary:
                break

    def _volley(self, event: e.Volley) -> None:
        (self._raid_volley if self.began.combat == "raid" else self._close_volley)(event)


def _origins(view: View, number: int, began: e.CombatBegan) -> list[Hex]:
    """Where the counters that fired this raid's missiles stood."""
    hexes: dict[str, Hex] = {}
    sources: list[str] = []
    for event in view.log[:number]:
        match event:
            case e.Deployed():
                hexes |= event.hexes
            case e.Organised():
                hexes |= {new: hexes[old] for new, old in event.splits.items()}
            case e.Moved() | e.Flew():
                hexes[event.label], sources = event.hex, []
            case e.MarkersSet() | e.Stayed():
                sources = []
            case e.Declared(attack=attack) if attack.target == began.target:
                sources += [attack.source] * (attack.weapon == "missiles")
    return [place for place in dict.fromkeys(hexes[s] for s in sources) if place != began.hex]


def tray(view: View, number: int) -> Tray:
    return Replay(view, number).tray

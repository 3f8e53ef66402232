"""Turns the events of one combat into frames on the Tactical Display."""

from searoom.games.task_force.scene.replay.air import AirFrames
from searoom.games.task_force.scene.replay.close import CloseFrames
from searoom.games.task_force.scene.replay.missiles import MissileFrames
from searoom.games.task_force.view import View
from searoom.scene import Tray


class Replay(MissileFrames, CloseFrames, AirFrames):
    """The combat whose declaration is event `number` of a seat's log, as far as it has gone."""

    def __init__(self, view: View, number: int) -> None:
        super().__init__(view, number)
        self._show(f"A Task Force is in {self.attack.hex}.")
        for event in view.log[number + 1 :]:
            if show := getattr(self, f"_{event.__struct_config__.tag}", None):
                show(event)
            if self.tray.summary:
                break


def tray(view: View, number: int) -> Tray:
    return Replay(view, number).tray

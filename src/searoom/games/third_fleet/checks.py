"""Checks that a scenario's data fit together, so that no fault shows only in play."""

from searoom.games.third_fleet.data.load import Data, file_of
from searoom.games.third_fleet.sea import Sea
from searoom.games.third_fleet.sites import hexes_of
from searoom.packs import opponents, require


def check(data: Data, sea: Sea) -> None:
    sides, where = data.scenario.sides, file_of(data.number)
    opponents(tuple(side.seat for side in sides), where)
    named = [force.at for side in sides for force in side.forces]
    require("place", named, hexes_of(data, sea), where)

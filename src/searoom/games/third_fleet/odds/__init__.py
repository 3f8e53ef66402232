"""The odds procedures. Each sets up a small position and runs the real rule code on it."""

from searoom.catalog.procedures import Procedure
from searoom.games.third_fleet.odds import attacks, encounters

PROCEDURES: dict[str, type[Procedure]] = {
    "torpedo": attacks.Torpedo,
    "ssm": attacks.Ssm,
    "bombing": attacks.Bombing,
    "cruise": attacks.Cruise,
    "asw": attacks.Asw,
    "detect": encounters.Detect,
    "air": encounters.Air,
    "mines": encounters.Mines,
    "close": encounters.Close,
}

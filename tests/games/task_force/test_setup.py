"""A home-made scenario whose air units make no sense is refused, with the reason."""

import pytest
from msgspec.structs import replace

from searoom import BadInput
from searoom.games.task_force.data import load
from searoom.games.task_force.data.scenario import Apart, Base, Drill, Edge, Intercepted
from searoom.games.task_force.setup import Setup

ESCAPE = load.load("33.41")


def prepared(**changes):
    return Setup(replace(ESCAPE, scenario=replace(ESCAPE.scenario, **changes)))


@pytest.mark.parametrize(
    ("base", "complaint"),
    [
        (Base("Saratoga", ("1(F15)",)), "aircraft type.*F15"),
        (Base("Saratoga", ("5(M21)",)), r"5\(M21\)' is listed twice"),
        (Base("Santiago", ("1(F4)",), ("Kingston",)), "two bases have the same name"),
        (Base("Drozd", ("1(F4)",)), "carrier.*Drozd"),
        (Base("Florida", ("1(F4)",), ("Mayport",)), "airfield.*Mayport"),
        (Base("King", ("1(F4)",), ("Kingston",)), "'King' has a ship's name"),
    ],
)
def test_a_mistaken_airbase_is_refused(base, complaint):
    us, cuban = ESCAPE.scenario.sides
    with pytest.raises(BadInput, match=complaint):
        prepared(sides=(replace(us, bases=(base,)), cuban))


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"special": (Intercepted("nato"),)}, "seat.*nato"),
        ({"special": (Apart("nato", 2),)}, "seat.*nato"),
        ({"special": (Drill("guns"),)}, "one force a side"),
        ({"victory": (Edge("us", "Drozd", ("top",), 5),)}, "own ship.*Drozd"),
    ],
)
def test_a_special_rule_that_does_not_fit_the_forces_is_refused(changes, complaint):
    with pytest.raises(BadInput, match=complaint):
        prepared(**changes)


@pytest.mark.parametrize(("area", "fits"), [((20, 21), False), ((20, 70), True)])
def test_forces_that_start_apart_must_be_sure_of_room(area, fits):
    us, cuban = ESCAPE.scenario.sides
    first, boats, second = cuban.forces
    forces = (replace(first, area=(20,)), boats, replace(second, area=area))
    changes = {"sides": (us, replace(cuban, forces=forces)), "special": (Apart("cuban", 3),)}
    if fits:
        assert prepared(**changes).apart == {"cuban": 3}
    else:
        with pytest.raises(BadInput, match="Patrol Group I may find no room"):
            prepared(**changes)

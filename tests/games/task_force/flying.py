"""Air strikes set up in one line, for the tests of each part of a strike."""

from tests.games.task_force.kit import Hull, Table, carrier, ship, table, tf

SCREEN = {"1": "Core", "2.2": "Inner", "3.4": "Middle"}
"""Unarmed ships, far from 4.1, that make a layout with a ship in Ring 4 legal."""


def strike(
    duties: dict[str, str],
    layout: dict[str, Hull | str] | None = None,
    *,
    cap: tuple[str, ...] = (),
    dice: tuple[int, ...] = (),
    **position,
) -> Table:
    """Nimitz's squadrons have found a Task Force in 35A, which is laid out on the Display.

    Its `cap` comes from Kiev, which is in another Task Force.
    """
    layout = layout or {"1": "Target"}
    soviet = [tf(*layout.values(), at="35A", cap=cap), tf(carrier("Kiev", *cap), at="42A")]
    t = table(tf(carrier("Nimitz", *duties)), soviet, phase="strikes", **position)
    t.answer("TF 1", *duties.values(), 35)
    if t.asking[1] == "strike_megahex":
        t.answer("done")
    t.answer(*layout, dice=dice)
    return t


def picket(**values) -> dict[str, Hull | str]:
    """A layout with "Target" in 4.1, where a squadron meets it on entering."""
    return {**SCREEN, "4.1": ship("Target", **values)}

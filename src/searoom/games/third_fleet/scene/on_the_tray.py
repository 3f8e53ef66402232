"""The two orders that are given on the tray's board: the stack's order, and the split of points."""

from copy import copy

from searoom.games.third_fleet.rules import battle
from searoom.games.third_fleet.scene import forecast
from searoom.games.third_fleet.scene.replay import Replay
from searoom.games.third_fleet.scene.screen import Screen
from searoom.games.third_fleet.view import View
from searoom.games.third_fleet.words import names
from searoom.scene import Act, Button, Desk, Prompt, Stepper, words


def _following(screen: Screen, wanted: dict[str, int], focus: str = "") -> Act:
    """The answers that come nearest to these ships, in order, with these points."""

    def decide(view: View) -> object:
        assert view.question
        about, options = view.question.about, view.question.options
        if isinstance(about, battle.AimPoints):
            return min(options, key=lambda points: abs(points - wanted.get(about.target, 0)))
        return next(filter(options.__contains__, wanted), options[0])

    desk = Desk(screen.view, (), "")
    desk.hold(*screen.view.draft, propose=decide)
    return Act(desk.picks, focus=focus)


def draw_stack(screen: Screen, replay: Replay) -> None:
    desk = screen.desk
    desk.fill(screen.proposal)
    order = list(desk.next)
    held = screen.focused("swap") if screen.focused("swap") in order else ""

    def swap(one: str, other: str) -> Act:
        return _following(screen, {{one: other, other: one}.get(ship, ship): 0 for ship in order})

    replay.arrange(order)
    for ship in order:
        act = (
            swap(held, ship)
            if held not in ("", ship)
            else Act(desk.picks, focus="" if held else f"swap:{ship}")
        )
        drops = {other: swap(ship, other) for other in order if other != ship}
        replay.change(ship, picked=ship == held, act=act, drops=drops)
    replay.show("Stack order", "6.1", "Each ship is helped by the next one in its group.")
    screen.scene.prompt = Prompt(
        "Order the stack",
        f"Click the ship to swap with {held}." if held else "Drag or click ships to swap them.",
        confirm=desk.confirm("Use this order"),
    )


def draw_aims(screen: Screen, replay: Replay) -> None:
    desk = screen.desk
    desk.fill(screen.proposal)
    about = desk.answered[0].about
    assert isinstance(about, battle.AimTarget | battle.AimPoints)
    record, aims = copy(about.battle), dict(desk.next)
    again, total = bool(record.aims), record.points
    ships = list(record.aims or record.open or [target.name for target in record.stack])
    ship = screen.focused("aim") if screen.focused("aim") in ships else next(iter(aims))
    other = max((each for each in ships if each != ship), key=lambda each: aims.get(each, 0))
    columns = [int(again), *(column.least for column in screen.setup.charts.combat)]

    def spread(changes: dict[str, int], selected: str = ship) -> Act:
        wanted = {name: points for name, points in (aims | changes).items() if points > 0}
        return _following(screen, wanted, f"aim:{selected}")

    held, pooled = aims.get(ship, 0), aims.get(ship, 0) + aims.get(other, 0)
    less = max([least for least in columns if least < held], default=held)
    more = min([pooled - again, *(least for least in columns if least > held)])

    def stepped(points: int) -> Act | None:
        """To the next column of the table, trading with the ship that has the most."""
        return None if points == held else spread({ship: points, other: pooled - points})

    for each in ships:
        note = words.count(aims[each], "point") if each in aims else replay.pieces[each].note
        replay.change(
            each, act=Act(desk.picks, focus=f"aim:{each}"), picked=each == ship, note=note
        )
    record.aims = aims
    parts = battle.defence_parts(record, aims, {}) * (not again)
    replay.show(
        "Aiming",
        names.ATTACKS[record.kind][2],
        f"Defence: {names.parts(parts)}." if parts else "Share out the points.",
    )
    stages = battle.AFTER_AIMING[-1:] if again else battle.AFTER_AIMING
    screen.scene.prompt = Prompt(
        f"Spread {words.count(total, 'point')}",
        "Click a ship.",
        verbs=[Button("All", spread(dict.fromkeys(aims, 0) | {ship: total}))],
        stepper=Stepper(ship, aims.get(ship, 0), total, stepped(less), stepped(more)),
        odds=forecast.reckon(screen, record, stages)[0],
        confirm=desk.confirm(
            f"Attack {next(iter(aims)) if len(aims) == 1 else f'{len(aims)} ships'}"
        ),
    )

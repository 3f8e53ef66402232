"""Both sides' ships and submarines: on the chart, in the roster and in the inspector."""

from searoom.engine import Seat
from searoom.games.third_fleet.rules import detection, groups, values, victory
from searoom.games.third_fleet.scene import air_bases, counters
from searoom.games.third_fleet.scene.screen import Screen
from searoom.games.third_fleet.state import STRATEGIC, Afloat, Units
from searoom.games.third_fleet.words import names
from searoom.scene import (
    Act,
    Area,
    Block,
    Button,
    Fact,
    Figures,
    Line,
    Member,
    Note,
    Panel,
    Squad,
    Token,
    Trail,
)


def stacks(screen: Screen, seat: Seat) -> list[Units]:
    """Each group, each boat, and the other ships of each hex, docked and not."""
    found: dict[object, list[str]] = {}
    for name, v in screen.board.vessels.items():
        if v.seat == seat:
            found.setdefault(name if v.boat else (v.hex, v.docked, v.group), []).append(name)
    return [tuple(units) for units in found.values()]


def _lead(screen: Screen, units: Units) -> str:
    return max(units, key=lambda name: victory.worth(screen.setup, name))


def _title(screen: Screen, units: Units) -> str:
    if screen.board.vessels[units[0]].group or len(units) == 1:
        return names.force(screen.setup, screen.board, units)
    return f"{_lead(screen, units)} +{len(units) - 1}"


def _act(screen: Screen, units: Units) -> Act | None:
    offered = (screen.acts[name] for name in units if name in screen.acts)
    return next(offered, screen.inspect("stack", units[0]))


def _symbol(screen: Screen, vessel: Afloat) -> str:
    return f"{screen.side(vessel.seat)}-{'sub' if vessel.boat else 'ship'}"


def draw(screen: Screen) -> None:
    for seat in (screen.enemy, screen.seat):
        for units in stacks(screen, seat):
            _draw_token(screen, units)
    for seat in screen.setup.seats:
        for units in stacks(screen, seat):
            (_list_in_full if seat in screen.rostered else _list_enemy)(screen, units)
    screen.scene.contacts.sort(key=lambda line: line.heading)


def _is_open(screen: Screen, units: Units) -> bool:
    return screen.focused("stack") in units or screen.focused("unit") in units


def _draw_token(screen: Screen, units: Units) -> None:
    setup, board = screen.setup, screen.board
    vessel, title = board.vessels[units[0]], _title(screen, units)
    side, own = screen.side(vessel.seat), vessel.seat in screen.rostered
    badges = {
        "ui-search": own and vessel.marker,
        "badge-radiating": not own and vessel.marker == STRATEGIC,
        "badge-deep": vessel.deep,
        "port": vessel.docked,
        "badge-damaged": any(board.vessels[name].damaged for name in units),
        "own-air": air_bases.has_cap(screen, units),
        "badge-finished": all(name in board.acted for name in units),
    }
    members = [
        Member(
            name,
            counters.silhouette(setup, name),
            board.vessels[name].damaged,
            screen.focused("unit") == name,
            screen.inspect("unit", name),
        )
        for name in units * (len(units) > 1 and _is_open(screen, units))
    ]
    screen.scene.tokens.append(
        Token(
            f"{vessel.seat} {vessel.group or units[0]}",
            vessel.hex,
            _symbol(screen, vessel),
            side,
            str(len(units)) * (not vessel.boat),
            title,
            silhouette=counters.silhouette(setup, _lead(screen, units)),
            badges=[badge for badge, shown in badges.items() if shown],
            stale=not (own or vessel.marker),
            selected=_is_open(screen, units) or not set(units).isdisjoint(screen.selected),
            act=_act(screen, units),
            members=members,
        )
    )
    if wake := screen.plot.wakes.get(units[0]):
        screen.scene.trails.append(Trail(wake, "wake", side))


def _list_in_full(screen: Screen, units: Units) -> None:
    board = screen.board
    vessel, rows = board.vessels[units[0]], []
    for name in units:
        rows.append(row := counters.unit(screen.setup, board, name))
        row.act, row.selected = screen.inspect("unit", name), screen.focused("unit") == name
    ready = board.arm != "air" and any(name in screen.acts for name in units)
    status = "to act" if ready else "done" if units[0] in board.acted else "docked" * vessel.docked
    seen = Button("")
    if vessel.marker:
        reason = f"It has a {names.MARKERS[vessel.marker]}, and can be attacked."
        seen = Button("Seen", icon="ui-search", reason=reason, rule="9.4")
    selected = _is_open(screen, units) or not set(units).isdisjoint(screen.selected)
    title = _title(screen, units) if vessel.group else f"At {vessel.hex}"
    screen.scene.roster.append(
        Squad(
            title,
            _symbol(screen, vessel),
            rows,
            seen,
            status,
            ready,
            None,
            selected,
            _act(screen, units),
        )
    )


def _list_enemy(screen: Screen, units: Units) -> None:
    vessel = screen.board.vessels[units[0]]
    screen.scene.contacts.append(
        Line(
            "Detected" if vessel.marker else "Not detected",
            _title(screen, units),
            f"at {vessel.hex}: {names.types(screen.setup, units)}.",
            _symbol(screen, vessel),
            "hostile",
            cells=[vessel.hex],
            act=screen.inspect("stack", units[0]),
        )
    )


def facts(screen: Screen, units: Units) -> list[Block]:
    setup, board, vessel = screen.setup, screen.board, screen.board.vessels[units[0]]
    figures = {
        "Move": min(values.movement(setup, board, name) for name in units),
        "SSM": sum(
            ssm.value[board.vessels[n].side] for n in units if (ssm := setup.vessels[n].ssm)
        ),
        "Area AA": sum(values.area(setup, board, name) for name in units),
        "ASW": detection.combined_asw(setup, board, list(units)),
    }
    blocks: list[Block] = [
        Figures([(label, str(value), "") for label, value in figures.items()]),
        Fact("Detection", names.MARKERS[vessel.marker], "9.4"),
    ]
    if not vessel.group and groups.formation(setup, units):
        blocks.append(Note("These ships are in no group, and defend at −4.", "6.2", warning=True))
    return blocks


def inspect(screen: Screen, member: str) -> Panel:
    vessel = screen.board.vessels[member]
    units = next(units for units in stacks(screen, vessel.seat) if member in units)
    draw_zones(screen, vessel.seat, units)
    figures, *others = [*facts(screen, units), *air_bases.wings(screen, units)]
    if len(units) == 1:
        panel = counters.inspect(screen, member)
        return Panel(panel.caption, member, [*panel.blocks, *others])
    caption = f"{vessel.hex} · {names.types(screen.setup, units)}"
    return Panel(caption, _title(screen, units), [figures, *others])


def draw_zones(screen: Screen, seat: Seat, units: Units = (), boat: bool = False) -> None:
    """Where a side's vessels, or just these, would find a ship or could search for a boat."""
    setup, board, hunted = screen.setup, screen.board, screen.setup.enemy[seat]
    posts = {
        v.hex for name, v in board.vessels.items() if v.seat == seat and name in (units or [name])
    }
    near = screen.sea.bits.places(screen.sea.within(posts, detection.EXTENDED))
    if boat:
        cells = [
            h for h in near if detection.listening(setup, board, hunted, h) >= detection.LISTENING
        ]
    else:
        seen = ((h, detection.watchers(setup, board, hunted, h, False)) for h in near)
        cells = [h for h, by in seen if not set(by).isdisjoint(units or by)]
    if cells:
        screen.scene.areas.append(Area(cells, "reach", side=screen.side(seat)))

"""Movement: a force's chit, its markers, its steps, and joining or leaving play."""

from searoom.engine import About, Seat
from searoom.games.harpoon import events as e
from searoom.games.harpoon.rules import (
    air_search,
    aircraft,
    contacts,
    detection,
    task_forces,
    victory,
    windows,
)
from searoom.games.harpoon.rules.damage import top_speed
from searoom.games.harpoon.sea import Hex
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Board, Fleet, Label, Marker, without
from searoom.games.harpoon.view import Pen, Umpire

END, STAY, LEAVE, JOIN = "end", "stay", "leave", "join"
type Course = str | tuple[str, Label]


class SetSpeed(About, frozen=True):
    force: Label


class SetRadar(About, frozen=True):
    force: Label


class KeepLabel(About, frozen=True):
    """Forces join: which counter stays on the map."""

    force: Label


class Helm(About, frozen=True):
    """A hex to enter; or "stay" for a step in place, "leave", ("join", partner) or "end"."""

    force: Label
    steps: int


def joiners(setup: Setup, board: Board, fleet: Fleet, force: Label) -> list[Label]:
    """The forces that join this one on its chit."""
    found, ships = [], fleet.forces[force]
    for label, partner in fleet.joins.items():
        here = partner == force and board.hexes[label] == board.hexes[force]
        if here and task_forces.can_mix(setup, ships, fleet.forces[label]):
            found.append(label)
            ships += fleet.forces[label]
    return found


def can_radiate(setup: Setup, place: Hex) -> bool:
    return "detection" in setup.chapters and place not in setup.shelf


async def _markers(pen: Pen) -> tuple[Label, int, bool]:
    setup, board, fleet = pen.known.setup, pen.known.board, pen.known.fleet
    force = board.mover
    if fleet.joins and (others := joiners(setup, board, fleet, force)):
        labels = [label for label in setup.labels[pen.seat] if label in (force, *others)]
        label = await pen.ask(KeepLabel(force), labels)
        speed = max(board.markers[label].speed for label in labels)
    else:
        most = top_speed(setup, fleet.forces[force], board.hits)
        label, speed = force, await pen.ask(SetSpeed(force), range(most + 1))
    if can_radiate(setup, board.hexes[force]):
        return label, speed, await pen.ask(SetRadar(force), (False, True))
    return label, speed, False


async def declare(c: Umpire) -> None:
    setup, board = c.setup, c.state.board
    seat = setup.owner[board.mover]
    fleet = c.state.fleets[seat]
    label, speed, radar = await c.order(seat, _markers)
    fleet.steps, fleet.spent, fleet.last_step = speed, 0, ""
    was_on = board.markers[board.mover].radar
    if fleet.joins:
        was_on &= _join(c, seat, label)
    board.markers = board.markers | {label: Marker(speed, radar)}
    c.announce(e.MarkersSet(label, speed, radar))
    near = detection.near(setup, board, label)
    if near and radar and not was_on:
        detection.search(c, near, "switched_on")
        air_search.scan(c, seat)
    windows.open_window(c, near)


def _join(c: Umpire, seat: Seat, label: Label) -> bool:
    """Gives whether all that joined were radiating."""
    board, fleet = c.state.board, c.state.fleets[seat]
    parts = [board.mover, *joiners(c.setup, board, fleet, board.mover)]
    fleet.joins = {force: to for force, to in fleet.joins.items() if to != board.mover}
    if len(parts) == 1:
        return True
    radiating = all(board.markers[part].radar for part in parts)
    absorbed = tuple([part for part in c.setup.labels[seat] if part in parts and part != label])
    c.disclose(e.Joined(label, absorbed))
    ships = task_forces.together(c.setup, *(fleet.forces[part] for part in parts))
    fleet.forces, fleet.steps = fleet.forces | {label: ships}, 0
    board.mover, board.cup = label, tuple([chit for chit in board.cup if chit != label])
    c.tell(seat, e.Formed({label: ships}))
    for part in (label, *absorbed):
        contacts.hand_on(fleet, {label: part})
        contacts.follow(c, c.setup.enemy[seat], part, label)
    renamed = dict.fromkeys(absorbed, label)
    joins = [(renamed.get(force, force), renamed.get(to, to)) for force, to in fleet.joins.items()]
    fleet.joins = {force: to for force, to in joins if force != to}
    for part in absorbed:
        contacts.remove(c, part)
    return radiating


def courses(setup: Setup, board: Board, fleet: Fleet) -> tuple[Course, ...]:
    """All that the moving force may do next."""
    force, hexes = board.mover, board.hexes
    seat, here, ships = setup.owner[force], hexes[force], fleet.forces[force]
    options: tuple[Course, ...] = (END,)
    if fleet.steps:
        options += (STAY, *setup.exits(seat, here, setup.is_surface(ships), not fleet.spent))
    for label, others in fleet.forces.items():
        if hexes[label] == here and label != force and task_forces.can_mix(setup, ships, others):
            options += ((JOIN, label),)
    if fleet.last_step == "entered" and here in setup.goals[seat]:
        options += (LEAVE,)
    return options


def take_step(setup: Setup, board: Board, fleet: Fleet, course: str) -> None:
    """What a step does to the force itself."""
    force = board.mover
    fleet.steps, fleet.spent = fleet.steps - 1, fleet.spent + 1
    if course == STAY:
        fleet.last_step = "stayed"
        return
    fleet.last_step = "entered"
    board.hexes = board.hexes | {force: course}
    if force in fleet.joins:
        fleet.joins = without(fleet.joins, force)
    if course in setup.shelf:
        board.markers = board.markers | {force: Marker(board.markers[force].speed)}
    elif course in setup.ice and setup.is_surface(fleet.forces[force]):
        fleet.steps = 0


async def helm(c: Umpire) -> None:
    setup, board = c.setup, c.state.board
    force = board.mover
    fleet = c.state.fleets[seat := setup.owner[force]]
    course = await c.ask(seat, Helm(force, fleet.steps), courses(setup, board, fleet))
    c.state.phase = "draw"
    if course == END:
        return
    if not isinstance(course, str):
        fleet.joins = fleet.joins | {force: course[1]}
        c.tell(seat, e.JoinDeclared(force, course[1]))
    elif course == LEAVE:
        _leave(c, force)
    else:
        take_step(setup, board, fleet, course)
        if course == STAY:
            c.tell(seat, e.Stayed(force))
        else:
            c.announce(e.Moved(force, course))
        near = detection.near(setup, board, force)
        if near or fleet.contacts or c.state.fleets[setup.enemy[seat]].contacts:
            detection.search(c, near, "stayed" if course == STAY else "entered")
        if near and board.markers.get(force, Marker()).radar:
            air_search.scan(c, seat)
        windows.open_window(c, near)


def _leave(c: Umpire, force: Label) -> None:
    board = c.state.board
    ships, place = c.state.fleets[c.setup.owner[force]].forces[force], board.hexes[force]
    c.disclose(e.Arrived(force, place, ships))
    board.left = board.left | dict.fromkeys(ships, place)
    for ship in ships:
        if c.setup.ships[ship].flights:
            aircraft.ground(c, ship, place, ())
    contacts.remove(c, force)
    victory.end_if_fixed(c)

"""Task Forces: the secret orders that deploy them, and those that begin each turn."""

from msgspec.structs import replace

from searoom.engine import About, Record, Seat
from searoom.games.harpoon.data.cards import FULL_FLIGHT
from searoom.games.harpoon.events import Deployed, Formed, Organised
from searoom.games.harpoon.rules import aircraft, contacts
from searoom.games.harpoon.sea import Hex
from searoom.games.harpoon.setup import Setup
from searoom.games.harpoon.state import Alert, Label, Marker, Ships, without
from searoom.games.harpoon.view import Known, Pen, Umpire


class Sheet(Record, frozen=True):
    """A side's forces as its orders so far would leave them."""

    forces: dict[Label, Ships]
    hexes: dict[Label, Hex]
    splits: dict[Label, Label]
    """Each new counter, and the counter on the map that it comes from."""
    withdrawn: tuple[Label, ...] = ()
    alerts: tuple[Alert, ...] = ()


class Organise(About, frozen=True):
    """The next change: "done", "split", "withdraw", "place", "merge", "cap" or "dli"."""

    sheet: Sheet


class ChooseForce(About, frozen=True):
    sheet: Sheet
    change: str


class DetachShip(About, frozen=True):
    """One more ship for the new counter, or "done". A counter left with none is a dummy."""

    sheet: Sheet
    force: Label
    detached: Ships


class PlaceForce(About, frozen=True):
    sheet: Sheet
    force: Label


class MergeInto(About, frozen=True):
    sheet: Sheet
    force: Label


class AlertFlight(About, frozen=True):
    """A flight, as its base, its type and its strength."""

    sheet: Sheet
    cap: bool


def first_sheet(known: Known, seat: Seat) -> Sheet:
    """Before set-up, each group's ships sail together from the middle of its area."""
    setup, forces = known.setup, known.fleet.forces
    if known.board.turn:
        return Sheet(forces, known.board.hexes, {})
    parts = [
        part
        for ships, _ in setup.groups[seat]
        for submerged in (False, True)
        if (part := tuple([s for s in ships if (s in setup.submarines) == submerged]))
    ]
    forces = dict(zip(setup.labels[seat], parts, strict=False))
    return Sheet(forces, {label: berths(setup, seat, s)[0] for label, s in forces.items()}, {})


def berths(setup: Setup, seat: Seat, ships: Ships) -> tuple[Hex, ...]:
    """Where such a force may start."""
    if not ships:
        return setup.areas(area for _, area in setup.groups[seat])
    first, *others = [
        setup.area(a) for own, a in setup.groups[seat] if not set(own).isdisjoint(ships)
    ]
    barred = setup.shelf if setup.is_surface(ships) else ()
    return tuple([h for h in first if h not in barred and all(h in area for area in others)])


def can_mix(setup: Setup, ships: Ships, others: Ships) -> bool:
    return not (ships and others) or setup.is_surface(ships) == setup.is_surface(others)


def spare_dummies(setup: Setup, seat: Seat, forces: dict[Label, Ships]) -> int:
    return setup.dummies[seat] - [*forces.values()].count(())


def changes(known: Known, seat: Seat, sheet: Sheet) -> dict[str, list[Label]]:
    """For each change to the forces, those that it can be made to."""
    setup, forces = known.setup, sheet.forces
    least = 0 if spare_dummies(setup, seat, forces) else 2
    room = len(forces) + len(sheet.withdrawn) < len(setup.labels[seat])
    possible = {
        "split": [label for label, ships in forces.items() if len(ships) >= least] * room,
        "withdraw": [label for label, ships in forces.items() if not ships],
    }
    if not known.board.turn:
        possible["place"] = list(forces)
        possible["merge"] = [label for label in forces if hosts(setup, seat, sheet, label)]
    return possible


def hosts(setup: Setup, seat: Seat, sheet: Sheet, force: Label) -> list[Label]:
    """The forces that this one's ships may start in."""
    ships = sheet.forces[force]
    allowed = berths(setup, seat, ships) if ships else ()
    return [
        label
        for label, others in sheet.forces.items()
        if label != force
        and others
        and sheet.hexes[label] in allowed
        and can_mix(setup, ships, others)
    ]


def flights(known: Known, sheet: Sheet, cap: bool) -> list[tuple[str, str, int]]:
    """Those that could still be put on alert."""
    setup, found = known.setup, []
    if "fighters" in setup.chapters and known.board.turn:
        for wing in known.fleet.wings:
            card, key = setup.aircraft[wing.type], (wing.base, wing.type)
            if card.kind == "fighter" and aircraft.can_launch(setup, known.board, wing.base):
                idle = len(wing.ready) - sum(
                    [a.count for a in sheet.alerts if (a.base, a.type) == key]
                )
                sizes = range(min(idle, card.flight), FULL_FLIGHT - 1 if cap else 0, -1)
                found += [(*key, size) for size in sizes]
    return found


async def plan(pen: Pen) -> Sheet:
    known, seat = pen.known, pen.seat
    sheet = first_sheet(known, seat)
    while True:
        forces = changes(known, seat, sheet)
        alerts = {"cap": flights(known, sheet, True), "dli": flights(known, sheet, False)}
        options = ["done", *filter(forces.get, forces), *filter(alerts.get, alerts)]
        change = await pen.ask(Organise(sheet), options)
        if change == "done":
            return sheet
        if change in alerts:
            flight = await pen.ask(AlertFlight(sheet, change == "cap"), alerts[change])
            sheet = replace(sheet, alerts=(*sheet.alerts, Alert(*flight, change == "cap")))
        else:
            force = await pen.ask(ChooseForce(sheet, change), forces[change])
            sheet = await _CHANGES[change](pen, sheet, force)


async def _split(pen: Pen, sheet: Sheet, force: Label) -> Sheet:
    setup, ships = pen.known.setup, sheet.forces[force]
    spare = spare_dummies(setup, pen.seat, sheet.forces) > 0
    detached: Ships = ()
    staying = ships
    while True:
        options = ("done",) * (spare or bool(detached)) + staying * (spare or len(staying) > 1)
        if (ship := await pen.ask(DetachShip(sheet, force, detached), options)) == "done":
            break
        detached += (ship,)
        staying = tuple([other for other in staying if other != ship])
    new = next(
        n for n in setup.labels[pen.seat] if n not in sheet.forces and n not in sheet.withdrawn
    )
    return replace(
        sheet,
        forces=sheet.forces | {force: staying, new: tuple([s for s in ships if s in detached])},
        hexes=sheet.hexes | {new: sheet.hexes[force]},
        splits=sheet.splits | {new: sheet.splits.get(force, force)},
    )


async def _withdraw(pen: Pen, sheet: Sheet, force: Label) -> Sheet:
    return replace(
        sheet,
        forces=without(sheet.forces, force),
        splits=without(sheet.splits, force),
        withdrawn=sheet.withdrawn
        + (force,) * (force in pen.known.fleet.forces and force not in sheet.splits),
    )


async def _place(pen: Pen, sheet: Sheet, force: Label) -> Sheet:
    allowed = berths(pen.known.setup, pen.seat, sheet.forces[force])
    return replace(
        sheet, hexes=sheet.hexes | {force: await pen.ask(PlaceForce(sheet, force), allowed)}
    )


async def _merge(pen: Pen, sheet: Sheet, force: Label) -> Sheet:
    setup = pen.known.setup
    host = await pen.ask(MergeInto(sheet, force), hosts(setup, pen.seat, sheet, force))
    ships = together(setup, sheet.forces[host], sheet.forces[force])
    return replace(sheet, forces=without(sheet.forces, force) | {host: ships})


_CHANGES = {"split": _split, "withdraw": _withdraw, "place": _place, "merge": _merge}


def together(setup: Setup, *forces: Ships) -> Ships:
    """In the order of battle's order, so that it says nothing of where they came from."""
    return tuple([ship for ship in setup.ships if any(ship in force for force in forces)])


async def deploy(c: Umpire) -> None:
    """Labels are dealt at random, so that they say nothing of what they stand for."""
    board = c.state.board
    for seat, sheet in (await c.sealed(plan)).items():
        fleet = c.state.fleets[seat]
        names = dict(zip(c.setup.labels[seat], _shuffled(c, list(sheet.forces)), strict=False))
        fleet.forces = {label: sheet.forces[name] for label, name in names.items()}
        hexes = {label: sheet.hexes[name] for label, name in names.items()}
        board.hexes, board.markers = (
            board.hexes | hexes,
            board.markers | dict.fromkeys(hexes, Marker()),
        )
        units = [fleet.patrols[label] for label in _shuffled(c, list(fleet.patrols))]
        fleet.patrols = dict(zip(fleet.patrols, units, strict=True))
        c.disclose(Deployed(seat, hexes))
        c.tell(seat, Formed(fleet.forces))
    if "detection" not in c.setup.chapters:
        for label in board.markers:
            contacts.gain(c, c.setup.enemy[c.setup.owner[label]], contacts.EVERYONE, label)


def _shuffled(c: Umpire, labels: list[Label]) -> list[Label]:
    return [labels.pop(c.dice.draw(range(len(labels)))) for _ in labels[:]]


async def organise(c: Umpire) -> None:
    sheets = await c.sealed(plan)
    heirs = {seat: _carry_out(c, seat, sheet) for seat, sheet in sheets.items()}
    for seat, enemy in c.setup.enemy.items():
        for heir, source in heirs[enemy].items():
            contacts.follow(c, seat, source, heir)
    for seat, sheet in sheets.items():
        for dummy in sheet.withdrawn:
            contacts.remove(c, dummy)
        contacts.settle(c, seat)


def _carry_out(c: Umpire, seat: Seat, sheet: Sheet) -> dict[Label, Label]:
    """Gives the counters whose ships may have changed, each with the one that had them."""
    board, fleet = c.state.board, c.state.fleets[seat]
    splits = {label: sheet.splits[label] for label in c.setup.labels[seat] if label in sheet.splits}
    alerts = tuple(sorted(sheet.alerts, key=lambda a: (a.base, not a.cap, a.type, a.count)))
    c.disclose(Organised(seat, splits, tuple(sorted(sheet.withdrawn)), alerts))
    board.alerts += alerts
    for alert in alerts:
        aircraft.send(fleet, alert.base, alert.type, alert.count)
    if not splits:
        return {}
    heirs = {old: old for old in splits.values() if old not in sheet.withdrawn} | splits
    board.hexes = board.hexes | {new: board.hexes[old] for new, old in splits.items()}
    board.markers = board.markers | {new: board.markers[old] for new, old in splits.items()}
    fleet.forces = dict.fromkeys(fleet.forces, ()) | sheet.forces
    contacts.hand_on(fleet, splits)
    c.tell(seat, Formed({label: sheet.forces[label] for label in heirs}))
    return heirs

"""5.0 and 33.0: deploying, combining and splitting Groups, and choosing their modes.

Each side works on a sheet, one change at a time, until it answers "done".
"""

from collections.abc import Callable, Coroutine
from typing import Any

from msgspec.structs import replace

from searoom.engine import About
from searoom.games.task_force.events import Organised
from searoom.games.task_force.rules import damage
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.state import LARGEST_GROUP, MARKERS, Fleet, Group, Mode, ShipId
from searoom.games.task_force.view import Known, Pen, Umpire

COMMAND_VALUES = {"captain": 0, "commodore": 1, "rear_admiral": 2}
OTHER_MODE: dict[Mode, Mode] = {
    "normal": "emcon",
    "emcon": "normal",
    "shallow": "deep",
    "deep": "shallow",
}
MOST_CHANGES = 300
NEW = "new"
COMMANDER = -1
"""32.9: a leader of whom there is no end."""


class Sheet(About, frozen=True):
    """A side's Groups as its changes so far have left them. Asks for "done", or a Group.

    During set-up it also offers "airfield" and "sosus", to a side that has them to choose.
    """

    groups: tuple[Group, ...]
    spare: tuple[tuple[int, int], ...]
    """Spare leaders, each as (force, Command Value)."""
    scuttled: tuple[ShipId, ...] = ()
    airfields: tuple[tuple[str, str], ...] = ()
    sosus: tuple[int, ...] = ()


class ChooseAirfield(About, frozen=True):
    """Where one land base is."""

    sheet: Sheet
    base: str


class LiftSosus(About, frozen=True):
    """The site to move."""

    sheet: Sheet


class PlaceSosus(About, frozen=True):
    """The megahex for a SOSUS site."""

    sheet: Sheet


class Editing(About, frozen=True):
    sheet: Sheet
    group: Group


class GroupChange(Editing, frozen=True):
    """ "keep" to leave it as it is; or mode, place, leader, transfer, merge, first or scuttle."""


class PlaceGroup(Editing, frozen=True):
    """Its hex at set-up."""


class ChooseLeader(Editing, frozen=True):
    """The Command Value of its leader."""


class ChooseShip(Editing, frozen=True):
    """The ship to transfer, to put in Box 1, or to scuttle."""

    change: str


class ChooseCompanion(Editing, frozen=True):
    """The Group that it absorbs, or that receives `ship`; "new" splits the ship off."""

    ship: ShipId | None


async def organise(c: Umpire, plan: Callable[[Pen], Coroutine[Any, Any, Sheet]]) -> None:
    for seat, sheet in (await c.sealed(plan)).items():
        fleet = c.state.fleets[seat]
        for ship in sheet.scuttled:
            damage.scuttle(c, seat, ship)
        if sheet.groups != tuple(fleet.groups.values()):
            groups = tuple([replace(group, force=0) for group in sheet.groups])
            fleet.groups = {group.name: group for group in groups}
            c.tell(seat, Organised(groups))
        if c.state.turn.phase == "setup":
            fleet.airfields, fleet.sosus = sheet.airfields, sheet.sosus
        fleet.spare_leaders = tuple(sorted([leader for _, leader in sheet.spare]))


async def plan_deployment(pen: Pen) -> Sheet:
    """33.0: each force is placed as one Group under its best leader, and may then be changed."""
    setup = pen.known.setup
    sheet = Sheet((), ())
    for index, force in enumerate(setup.sides[pen.seat].forces):
        leader, *spare = sorted([COMMAND_VALUES[rank] for rank in force.leaders], reverse=True)
        submarine = setup.is_submarine_force(force)
        ships = tuple([ship.id for ship in force.ships])
        mode: Mode = "shallow" if submarine else "normal"
        group = Group(
            _markers(sheet, submarine)[0], submarine, "", ships, leader, mode, force=index
        )
        sheet = await _place(pen, sheet, group)
        sheet = replace(sheet, spare=(*sheet.spare, *[(index, value) for value in spare]))
    sheet = await _choose_airfields(pen, sheet)
    for _ in range(setup.sides[pen.seat].sosus):
        sheet = await _place_sosus(pen, sheet)
    return await _edit(pen, sheet)


async def _choose_airfields(pen: Pen, sheet: Sheet) -> Sheet:
    chosen = [
        (
            base.name,
            await pen.ask(ChooseAirfield(sheet, base.name), base.airfields, skip_forced=True),
        )
        for base in pen.known.setup.sides[pen.seat].bases
        if base.airfields
    ]
    return replace(sheet, airfields=tuple(chosen))


async def _place_sosus(pen: Pen, sheet: Sheet) -> Sheet:
    """30.12: one to a megahex."""
    waters = pen.known.setup.sea.waters
    free = [number for number in waters if waters[number] and number not in sheet.sosus]
    return replace(sheet, sosus=(*sheet.sosus, await pen.ask(PlaceSosus(sheet), free)))


async def _move_sosus(pen: Pen, sheet: Sheet) -> Sheet:
    lifted = await pen.ask(LiftSosus(sheet), sheet.sosus)
    others = tuple([site for site in sheet.sosus if site != lifted])
    return await _place_sosus(pen, replace(sheet, sosus=others))


def plan_group_status(pen: Pen) -> Coroutine[Any, Any, Sheet]:
    fleet = pen.known.fleet
    spare = tuple([(0, leader) for leader in fleet.spare_leaders])
    return _edit(pen, Sheet(tuple(fleet.groups.values()), spare))


async def _edit(pen: Pen, sheet: Sheet) -> Sheet:
    extras = {}
    if any(len(pen.known.setup.bases[base].airfields) > 1 for base, _ in sheet.airfields):
        extras["airfield"] = _choose_airfields
    if sheet.sosus:
        extras["sosus"] = _move_sosus
    for _ in range(MOST_CHANGES):
        groups = {group.name: group for group in sheet.groups}
        name = await pen.ask(sheet, ("done", *groups, *extras))
        if name == "done":
            return sheet
        if name in extras:
            sheet = await extras[name](pen, sheet)
            continue
        group = groups[name]
        change = await pen.ask(GroupChange(sheet, group), changes(pen.known, sheet, group))
        if change != "keep":
            sheet = await _CHANGES[change](pen, sheet, group)
    await pen.ask(sheet, ("done",))
    return sheet


def changes(known: Known, sheet: Sheet, group: Group) -> tuple[str, ...]:
    deploying = known.turn.phase == "setup"
    legal = ["keep"]
    if group.mode != "shallow" or can_dive(known, group):
        legal.append("mode")
    if deploying:
        legal.append("place")
        if _spare_for(known, sheet, group):
            legal.append("leader")
    if len(group.ships) > 1:
        legal.append("first")
        if receivers(known, sheet, group):
            legal.append("transfer")
    if companions(known, sheet, group, len(group.ships)):
        legal.append("merge")
    if not deploying:
        legal.append("scuttle")
    return tuple(legal)


def can_dive(known: Known, group: Group) -> bool:
    """7.13, 19.15: not in shallow water, and not with a damaged boat."""
    ships = known.fleet.ships
    return group.hex in known.setup.sea.deep and not any(
        ships[ship].flotation_hits for ship in group.ships
    )


def companions(known: Known, sheet: Sheet, group: Group, ships: int) -> list[str]:
    """5.41: the Groups that can join with this many ships of `group`."""
    loners, deploying = known.setup.loners, known.turn.phase == "setup"
    return [
        other.name
        for other in sheet.groups
        if (other.force == group.force if deploying else other.berth == group.berth)
        and other.name != group.name
        and other.submarine == group.submarine
        and len(other.ships) + ships <= LARGEST_GROUP
        and loners.isdisjoint(group.ships + other.ships)
    ]


def receivers(known: Known, sheet: Sheet, group: Group) -> list[str]:
    """Where one of its ships can go. 5.42: a new Group takes a spare leader and a marker."""
    can_split = _spare_for(known, sheet, group) and _markers(sheet, group.submarine)
    return companions(known, sheet, group, 1) + ([NEW] if can_split else [])


def deployment_area(known: Known, seat: str, sheet: Sheet, group: Group) -> tuple[Hex, ...]:
    setup, sea = known.setup, known.setup.sea
    area = setup.start_hexes(setup.sides[seat].forces[group.force])
    if group.submarine or seat not in setup.apart:
        return area
    others = [g.hex for g in sheet.groups if not g.submarine and g.force != group.force]
    near = {m for h in others for m in sea.megahexes_within(sea.megahex[h], setup.apart[seat] - 1)}
    return tuple([place for place in area if sea.megahex[place] not in near])


async def _switch_mode(pen: Pen, sheet: Sheet, group: Group) -> Sheet:
    return _put(pen, sheet, replace(group, mode=OTHER_MODE[group.mode]))


async def _place(pen: Pen, sheet: Sheet, group: Group) -> Sheet:
    place = await pen.ask(
        PlaceGroup(sheet, group), deployment_area(pen.known, pen.seat, sheet, group)
    )
    return _put(pen, sheet, replace(group, hex=place))


async def _appoint(pen: Pen, sheet: Sheet, group: Group) -> Sheet:
    """5.33: give `group` one of its force's spare leaders."""
    leader = await pen.ask(
        ChooseLeader(sheet, group), _spare_for(pen.known, sheet, group), skip_forced=True
    )
    spare = list(sheet.spare)
    if leader != COMMANDER:
        spare.remove((group.force, leader))
    return _put(pen, replace(sheet, spare=tuple(spare)), replace(group, leader=leader))


async def _change_leader(pen: Pen, sheet: Sheet, group: Group) -> Sheet:
    return await _appoint(pen, _relieve(sheet, group), group)


async def _put_first(pen: Pen, sheet: Sheet, group: Group) -> Sheet:
    """5.43: any box order can be reached this way."""
    ship = await pen.ask(ChooseShip(sheet, group, "first"), group.ships[1:])
    return _put(pen, sheet, replace(group, ships=(ship, *_without(group, ship))))


async def _transfer(pen: Pen, sheet: Sheet, group: Group) -> Sheet:
    """A Track marker or an air attack passes with the ship. CAP stays with the marker."""
    ship = await pen.ask(ChooseShip(sheet, group, "transfer"), group.ships)
    name = await pen.ask(ChooseCompanion(sheet, group, ship), receivers(pen.known, sheet, group))
    sheet = _put(pen, sheet, replace(group, ships=_without(group, ship)))
    if name == NEW:
        marker = _markers(sheet, group.submarine)[0]
        return await _appoint(pen, sheet, replace(group, name=marker, ships=(ship,), cap=()))
    return _put(pen, sheet, _joined(_named(sheet, name), (ship,), group))


async def _merge(pen: Pen, sheet: Sheet, group: Group) -> Sheet:
    options = companions(pen.known, sheet, group, len(group.ships))
    other = _named(sheet, await pen.ask(ChooseCompanion(sheet, group, None), options))
    leaders = sorted({group.leader, other.leader}, reverse=True)
    leader = await pen.ask(ChooseLeader(sheet, group), leaders, skip_forced=True)
    sheet = _relieve(sheet, other if leader == group.leader else group)
    sheet = replace(sheet, groups=tuple([g for g in sheet.groups if g is not other]))
    return _put(
        pen,
        sheet,
        replace(_joined(group, other.ships, other), leader=leader, cap=group.cap + other.cap),
    )


async def _scuttle(pen: Pen, sheet: Sheet, group: Group) -> Sheet:
    ship = await pen.ask(ChooseShip(sheet, group, "scuttle"), group.ships)
    damage.remove(left := Fleet({g.name: g for g in sheet.groups}, {}), (ship,))
    return replace(sheet, groups=tuple(left.groups.values()), scuttled=(*sheet.scuttled, ship))


_CHANGES = {
    "mode": _switch_mode,
    "place": _place,
    "leader": _change_leader,
    "first": _put_first,
    "transfer": _transfer,
    "merge": _merge,
    "scuttle": _scuttle,
}


def _put(pen: Pen, sheet: Sheet, group: Group) -> Sheet:
    """Write a Group on the sheet. A Subron that can no longer be Deep comes up."""
    if group.mode == "deep" and not can_dive(pen.known, group):
        group = replace(group, mode="shallow")
    groups = {g.name: g for g in sheet.groups}
    groups[group.name] = group
    return replace(sheet, groups=tuple(groups.values()))


def _joined(group: Group, ships: tuple[ShipId, ...], giver: Group) -> Group:
    return replace(
        group,
        ships=group.ships + ships,
        tracked=group.tracked or giver.tracked,
        attacked_by_air=group.attacked_by_air or giver.attacked_by_air,
    )


def _relieve(sheet: Sheet, group: Group) -> Sheet:
    if group.leader == COMMANDER:
        return sheet
    return replace(sheet, spare=(*sheet.spare, (group.force, group.leader)))


def _named(sheet: Sheet, name: str) -> Group:
    return next(group for group in sheet.groups if group.name == name)


def _without(group: Group, ship: ShipId) -> tuple[ShipId, ...]:
    return tuple([other for other in group.ships if other != ship])


def _spare_for(known: Known, sheet: Sheet, group: Group) -> list[int]:
    spare = sorted({leader for force, leader in sheet.spare if force == group.force}, reverse=True)
    return [*spare, COMMANDER] if "commanders" in known.setup.options else spare


def _markers(sheet: Sheet, submarine: bool) -> list[str]:
    taken = [group.name for group in sheet.groups]
    return [name for name in MARKERS[submarine] if name not in taken]

"""24.1 to 24.3: launching a strike and finding its target."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from searoom.engine import About, Record, Seat
from searoom.engine.odds import fight
from searoom.games.task_force.events import AircraftShown, Attacked, Claim
from searoom.games.task_force.rules import (
    air_attacks,
    cap,
    combat,
    display,
    dogfights,
    patrols,
    squadrons,
)
from searoom.games.task_force.rules.reports import true_claim
from searoom.games.task_force.sea import Hex, Sea
from searoom.games.task_force.state import Group, SquadronId
from searoom.games.task_force.view import Known, Pen, Umpire, know

RANGE = 6

type Duty = Literal["stay", "strike", "escort", "support"]


class ChooseStrikeBase(About, frozen=True):
    """An airfield's base, or a Task Force whose carriers fly together; or "done"."""


class Sortie(Record, frozen=True):
    """A strike, as far as it has been planned."""

    base: str
    origin: Hex
    duties: tuple[tuple[SquadronId, Duty], ...] = ()
    megahexes: tuple[int, ...] = ()

    def flying(self, *duties: Duty) -> tuple[SquadronId, ...]:
        return tuple(name for name, duty in self.duties if duty in duties)


class SquadronDuty(About, frozen=True):
    sortie: Sortie
    squadron: SquadronId


class StrikeMegahex(About, frozen=True):
    """A megahex to call. "done" is offered once those called will do."""

    sortie: Sortie
    most: int


class StrikeTarget(About, frozen=True):
    """Which of the Task Forces found to attack, by its place in this list."""

    claims: tuple[Claim, ...]


def launch_points(known: Known) -> dict[str, dict[SquadronId, Hex]]:
    """24.2: those with a combat squadron ready and somewhere to send it, and all they could fly."""
    carried = {ship: group.name for group in known.fleet.groups.values() for ship in group.ships}
    points: dict[str, dict[SquadronId, Hex]] = {}
    for name, origin in squadrons.ready(known, "combat", "ew", "recon").items():
        base = known.fleet.squadrons[name].base
        points.setdefault(carried.get(base, base), {})[name] = origin
    return {
        point: ready
        for point, ready in points.items()
        if any(known.setup.aircraft[name].role == "combat" for name in ready)
        and squadrons.in_range(known, next(iter(ready.values())), RANGE)
    }


async def plan(pen: Pen) -> Sortie | None:
    known, points = pen.known, launch_points(pen.known)
    if (base := await pen.ask(ChooseStrikeBase(), ("done", *points))) == "done":
        return None
    aircraft, ready = known.setup.aircraft, points[base]
    sortie = Sortie(base, next(iter(ready.values())))
    last = [name for name in ready if aircraft[name].role == "combat"][-1]
    for name in ready:
        options: tuple[Duty, ...] = ("stay", "support")
        if aircraft[name].role == "combat":
            needed = name == last and not sortie.flying("strike", "escort")  # 24.23
            options = ("strike", "escort") if needed else ("stay", "strike", "escort")
        duty = await pen.ask(SquadronDuty(sortie, name), options)
        sortie = replace(sortie, duties=(*sortie.duties, (name, duty)))
    near, most = (
        squadrons.in_range(known, sortie.origin, RANGE),
        1 + support(known, sortie, "recon"),
    )
    while len(sortie.megahexes) < most:
        calls = _calls(known.setup.sea, near, sortie.megahexes, most)
        if isinstance(number := await pen.ask(StrikeMegahex(sortie, most), calls), str):
            break
        sortie = replace(sortie, megahexes=(*sortie.megahexes, number))
    return sortie


def support(known: Known, sortie: Sortie, role: str) -> int:
    """The strength of its squadrons of one support role."""
    setup, night = known.setup, known.setup.is_night(known.turn.number)
    return sum(
        squadrons.strength(setup.aircraft[name], known.fleet.squadrons[name], night)
        for name in sortie.flying("support")
        if setup.aircraft[name].role == role and name in known.fleet.squadrons
    )


def _calls(sea: Sea, near: list[int], called: tuple[int, ...], most: int) -> Sequence[int | str]:
    """24.14: each called megahex must touch another. One apart needs a further call beside it."""
    if not called:
        return near
    free = [number for number in near if number not in called]

    def beside(number: int, others: Sequence[int]) -> list[int]:
        return [other for other in others if sea.megahex_distance(number, other) == 1]

    if len(called) > 1 and not beside(called[-1], called):
        return beside(called[-1], free)
    may_part = len(called) > 1 and most - len(called) > 1
    return ["done", *[n for n in free if beside(n, called) or (may_part and beside(n, free))]]


async def fly(c: Umpire) -> bool:
    """A side with airbases is asked even if it has nothing ready."""
    seat = c.state.turn.acting
    if seat not in c.setup.air_sides or (sortie := await c.order(seat, plan)) is None:
        return False
    squadrons.take_off(c, sortie.flying("strike", "escort", "support"), sortie.origin)
    if found := patrols.scout(c, seat, "strike", False, sortie.megahexes):
        claims = tuple(sorted(true_claim(c.setup, group, "precise") for group in found))
        chosen = await c.ask(seat, StrikeTarget(claims), range(len(claims))) if claims[1:] else 0
        await _strike(c, seat, sortie, combat.group_claimed(c, found, claims[chosen]))
    return True


async def _strike(c: Umpire, seat: Seat, sortie: Sortie, target: Group) -> None:
    setup, ours, theirs = c.setup, c.state.fleets[seat], c.state.fleets[c.setup.enemy[seat]]
    before = [*ours.squadrons, *theirs.squadrons]
    c.disclose(Attacked(seat, "air", target.hex, (), True))
    layout = await display.lay_out(c, "air", target.ships)
    shown = AircraftShown(
        tuple(sorted(target.cap)),
        sortie.flying("strike"),
        sortie.flying("escort"),
        sortie.flying("support"),
    )
    c.announce(shown)
    cap_may_fire = not shown.escorts or (bool(shown.cap) and await dogfights.fight(c, seat, shown))
    strike = air_attacks.Strike(
        seat,
        layout,
        theirs.ships,
        ours.squadrons,
        dict.fromkeys(shown.strikers, ""),
        cap.fighters(setup, theirs, c.state.turn, target) if cap_may_fire else {},
        support(know(setup, c.state, seat), sortie, "ew"),
        setup.is_night(c.state.turn.number),
    )
    await fight(c, strike, air_attacks.STAGES)
    aloft = tuple(name for name in target.cap if name in theirs.squadrons)
    theirs.groups[target.name] = replace(
        target, cap=aloft, attacked_by_air=bool(strike.rolled) or target.attacked_by_air
    )
    downed = [
        name for name in before if name not in ours.squadrons and name not in theirs.squadrons
    ]
    c.state.turn = replace(c.state.turn, downed=tuple(sorted([*c.state.turn.downed, *downed])))
    combat.conclude(c, target)

"""9.3: search reports, true and false."""

from collections.abc import Iterable

from msgspec.structs import replace

from searoom.engine import About, Seat
from searoom.games.task_force.data.counters import SHIP_TYPES
from searoom.games.task_force.events import Claim, Found, Grade, Reported, Searched, Types
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import LARGEST_GROUP, Group, ShipId
from searoom.games.task_force.view import Pen, Umpire


class Report(About, frozen=True):
    """Answer "done", or add a claim that gives the "area", the "hex" or the "ships" too."""

    searched: Searched
    submarine: bool
    grades: tuple[tuple[str, Grade], ...]
    """The side's Groups in the megahex."""
    claims: tuple[Claim, ...]
    """The compulsory claims, then those added so far."""
    free: int
    """How many more claims may be added."""


class ClaimHex(About, frozen=True):
    report: Report


class ClaimShips(About, frozen=True):
    """How many ships of one type to claim."""

    report: Report
    claim: Claim
    type: str


def report(
    c: Umpire, searcher: Seat, graded: list[tuple[Group, Grade]], lies: Iterable[Claim] = ()
) -> None:
    """Give the report. Its claims are sorted by content, and carry no grade or identity."""
    seat = c.setup.enemy[searcher]
    claims = list(lies)
    for group, grade in graded:
        if grade != "false":
            claims.append(true_claim(c.setup, group, grade))
            c.tell(seat, Found(group.name, grade))
            if grade != "approximate":  # 9.39
                c.state.fleets[seat].groups[group.name] = replace(group, tracked=True)
    c.disclose(Reported(searcher, tuple(sorted(claims))))


async def report_with_lies(
    c: Umpire,
    searched: Searched,
    submarine: bool,
    graded: list[tuple[Group, Grade]],
    empty_and_false: bool,
) -> None:
    """9.36, 9.37: one free claim for each False Group, and one invented Group besides.

    The searched side is asked even when it has no choice, or the wait would betray the grade.
    """
    false = sum([grade == "false" for _, grade in graded])
    about = Report(
        searched,
        submarine,
        tuple([(group.name, grade) for group, grade in graded]),
        tuple([true_claim(c.setup, g, grade) for g, grade in graded if grade != "false"]),
        false + (false > 0 or empty_and_false),
    )
    lies = await c.order(c.setup.enemy[searched.seat], _plan_lies, about)
    report(c, searched.seat, graded, lies)


async def _plan_lies(pen: Pen, about: Report) -> tuple[Claim, ...]:
    setup, compulsory = pen.known.setup, len(about.claims)
    while about.free:
        types = owned_types(setup, pen.seat, about.submarine)
        detail = await pen.ask(about, ("done", "area", "hex", "ships")[: 4 if types else 3])
        if detail == "done":
            break
        claim = Claim(about.submarine, about.searched.megahex)
        if detail != "area":
            place = await pen.ask(ClaimHex(about), setup.sea.waters[claim.megahex])
            claim = replace(claim, hex=place)
        for kind in types if detail == "ships" else ():
            room = LARGEST_GROUP - sum([count for _, count in claim.types])
            least = int(kind == types[-1] and not claim.types)
            if count := await pen.ask(ClaimShips(about, claim, kind), range(least, room + 1)):
                claim = replace(claim, types=(*claim.types, (kind, count)))
        about = replace(about, claims=(*about.claims, claim), free=about.free - 1)
    else:
        await pen.ask(about, ("done",))
    return about.claims[compulsory:]


def true_claim(setup: Setup, group: Group, grade: Grade) -> Claim:
    """9.33 to 9.35: exactly what the grade calls for."""
    return Claim(
        group.submarine,
        setup.sea.megahex[group.hex],
        "" if grade == "approximate" else group.hex,
        count_types(setup, group.ships) if grade == "precise" else (),
    )


def count_types(setup: Setup, ships: Iterable[ShipId]) -> Types:
    types = [setup.counters[ship].type for ship in ships]
    return tuple([(kind, types.count(kind)) for kind in SHIP_TYPES if kind in types])


def owned_types(setup: Setup, seat: Seat, submarine: bool) -> list[str]:
    ships = [s for s in setup.ships_of(seat) if setup.counters[s].submarine == submarine]
    return [kind for kind, _ in count_types(setup, ships)]

"""8.0 to 11.0 and 20.0: the six searches."""

from functools import lru_cache

from searoom.engine import About, Record, Seat
from searoom.games.task_force.events import Grade, Search, Searched
from searoom.games.task_force.rules import reports
from searoom.games.task_force.rules.abilities import Abilities, abilities
from searoom.games.task_force.sea import Sea
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Group, Sequence
from searoom.games.task_force.view import Known, Pen, Umpire

SEARCHES: dict[str, tuple[Search, bool]] = {
    "active": ("active", False),
    "active_asw": ("active_asw", False),
    "helicopter": ("helicopter", False),
    "intensive_helicopter": ("helicopter", True),
    "helicopter_asw": ("helicopter_asw", False),
    "intensive_helicopter_asw": ("helicopter_asw", True),
    "task_force_passive": ("task_force_passive", False),
    "subron_passive": ("subron_passive", False),
}
"""Each search action, as its type and whether it is intensive."""

BY_TASK_FORCE = tuple(action for action in SEARCHES if action != "subron_passive")
BY_SUBRON = ("active", "active_asw", "subron_passive")
PASSIVE = ("task_force_passive", "subron_passive")
FLOWN = ("helicopter", "helicopter_asw")
SONAR = ("active_asw", "helicopter_asw")

SURVEILLANCE = {"very_high": -2, "high": -1, "average": 0, "low": 1}
HELICOPTER_RANGE = 2
WORST_SECRET_MODIFIER = {"active": 3, "active_asw": 1, "helicopter": 0, "helicopter_asw": 1}


class SearchMegahex(About, frozen=True):
    """Which megahex to search."""

    action: str


class Look(Record, frozen=True):
    search: Search
    intensive: bool
    megahex: int
    long_flights: int = 0

    @property
    def cost(self) -> int:
        return 1 + self.intensive

    @property
    def flights(self) -> int:
        return self.cost if self.search in FLOWN else 0


def bars(known: Known, group: Group, able: Abilities, sequence: Sequence) -> dict[str, str]:
    """Each search of this kind of Group, with the case that forbids it now, or ""."""
    setup, turn = known.setup, known.turn
    here = setup.sea.megahex[group.hex]
    active = "6.26" if group.mode == "emcon" else "21.12" if turn.is_squall(here) else ""
    sonar = active or ("" if able.sonar else "9.21")
    if group.submarine:
        radar = "6.25" if group.mode == "deep" else active
        return {"active": radar, "active_asw": sonar, "subron_passive": ""}
    normal, long = flights_left(able, sequence)
    flights = normal + long
    if setup.is_night(turn.number):
        flown = "20.0"
    elif flights < 1:
        flown = "10.11"
    else:
        flown = "" if _flyable(setup.sea, here, turn.squalls, long > 0) else "21.12"
    intensive = flown or ("10.13" if sequence.left < 2 else "10.11" if flights < 2 else "")
    if not intensive and long == 1 and not _flyable(setup.sea, here, turn.squalls, False):
        intensive = "21.12"
    return {
        "active": active,
        "active_asw": sonar,
        "helicopter": flown,
        "intensive_helicopter": intensive,
        "helicopter_asw": flown,
        "intensive_helicopter_asw": intensive,
        "task_force_passive": "",
    }


def flights_left(able: Abilities, sequence: Sequence) -> tuple[int, int]:
    """6.23, 32.12: the normal and the long-range allowances, recounted after any losses."""
    normal = able.flights - able.long_flights - (sequence.flights - sequence.long_flights)
    return max(0, normal), max(0, able.long_flights - sequence.long_flights)


async def plan(pen: Pen, group: Group, able: Abilities, action: str) -> Look:
    """Normal helicopters are spent first, unless only long-range ones reach."""
    known, (search, intensive) = pen.known, SEARCHES[action]
    normal = long = 0
    if able.long_flights and search in FLOWN and known.fleet.sequence:
        normal, long = flights_left(able, known.fleet.sequence)
    options = targets(known, group, search, far=long > intensive)
    megahex = await pen.ask(SearchMegahex(action), options, skip_forced=True)
    if not long:
        return Look(search, intensive, megahex)
    near = megahex in targets(known, group, search)
    return Look(search, intensive, megahex, max(0, 1 + intensive - normal * near))


def targets(known: Known, group: Group, search: Search, far: bool = False) -> tuple[int, ...]:
    """`far` says that long-range helicopters could make the search (32.13)."""
    sea = known.setup.sea
    here = sea.megahex[group.hex]
    if search in PASSIVE:
        return sea.megahexes_within(here, 1)
    return _flyable(sea, here, known.turn.squalls, far) if search in FLOWN else (here,)


@lru_cache(maxsize=1 << 13)
def _flyable(sea: Sea, here: int, squalls: int, far: bool) -> tuple[int, ...]:
    near = sea.megahexes_within(here, HELICOPTER_RANGE + far)
    return tuple(m for m in near if sea.waters[m] and not (squalls and m % squalls == 0))


async def search(c: Umpire, seat: Seat, searcher: Group, look: Look) -> None:
    setup, kind, megahex = c.setup, look.search, look.megahex
    sea, enemy = setup.sea, c.state.fleets[setup.enemy[seat]].groups.values()
    if kind in PASSIVE:
        c.announce(Searched(seat, kind, megahex))
        heard = [(group, passive_grade(sea, kind, megahex, group)) for group in enemy]
        reports.report(c, seat, [(group, grade) for group, grade in heard if grade])
        return
    sonar = abilities(setup, c.state.fleets[seat], searcher).sonar if kind == "active_asw" else 0
    value = search_value(kind, look.intensive, searcher.submarine, sonar)
    surveillance = SURVEILLANCE[setup.surveillance[seat]]
    die, dpews = c.dice.roll(), any(setup.owner[ship] != seat for ship in setup.dpews)
    searched = Searched(seat, kind, megahex, look.intensive, value, die, surveillance, dpews)
    c.announce(searched)
    for_submarines = kind in SONAR
    graded = [
        (group, grade(value, die + surveillance + secret_modifier(setup, kind, group)))
        for group in enemy
        if group.submarine == for_submarines and sea.megahex[group.hex] == megahex
    ]
    if may_be_false(searched):
        empty_and_false = not graded and die + surveillance > value
        await reports.report_with_lies(c, searched, for_submarines, graded, empty_and_false)
    else:
        reports.report(c, seat, graded)


def search_value(search: str, intensive: bool, by_submarine: bool, sonar: int) -> int:
    """9.11, 9.21, 10.21, 10.31."""
    if search == "active":
        return 4 if by_submarine else 6
    if search == "helicopter":
        return 5 if intensive else 3
    return sonar if search == "active_asw" else 1 + intensive


def secret_modifier(setup: Setup, search: str, group: Group) -> int:
    coastal, dpews = setup.sea.cells[group.hex].coast, not setup.dpews.isdisjoint(group.ships)
    return modifier(search, group.mode, len(group.ships), coastal, dpews)


def modifier(search: str, mode: str, ships: int, coastal: bool, dpews: bool = False) -> int:
    """9.12, 9.22, 10.22, 10.32, 32.6b. A radiating Task Force is jamming, so harder to find."""
    if search == "active":
        return coastal + (2 + dpews) * (mode == "normal")
    return -(ships // 4) if search == "helicopter" else int(mode == "deep")


def grade(value: int, roll: int) -> Grade:
    """9.32."""
    if roll > value:
        return "false"
    return "approximate" if roll == value else "accurate" if roll == value - 1 else "precise"


def may_be_false(searched: Searched) -> bool:
    """Whether the open facts leave a False grade possible. Only they decide who is asked."""
    if searched.search in PASSIVE:
        return False
    worst = searched.die + searched.surveillance + WORST_SECRET_MODIFIER[searched.search]
    return worst + (searched.dpews and searched.search == "active") > searched.value


def passive_grade(sea: Sea, search: str, megahex: int, group: Group) -> Grade | None:
    """11.1, 11.2: how a passive search hears a Group, if it does."""
    if not group.submarine and search == "task_force_passive":
        return None
    where = sea.megahex[group.hex]
    if where == megahex:
        return "approximate" if group.mode == "deep" else "accurate"
    noisy = group.mode == "shallow" if group.submarine else len(group.ships) > 3
    return "approximate" if noisy and where in sea.megahexes_within(megahex, 1) else None

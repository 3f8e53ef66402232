"""7.0 and 13.0: Movement actions, and the announcement that a tracked Group must make."""

from functools import lru_cache

from msgspec.structs import replace

from searoom.engine import About, Record, Seat
from searoom.games.task_force.events import Moved, Movement, Tracked
from searoom.games.task_force.rules import victory
from searoom.games.task_force.rules.abilities import Abilities
from searoom.games.task_force.sea import Berth, Hex, hex_of
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.state import Group
from searoom.games.task_force.view import Known, Pen, Umpire


class MoveTo(About, frozen=True):
    """Where the move ends. Nothing notices a passing Group, so the path does not matter."""

    group: str


class Move(Record, frozen=True):
    berth: Berth


async def plan(pen: Pen, group: Group, able: Abilities) -> Move:
    return Move(await pen.ask(MoveTo(group.name), destinations(pen.known, group, able)))


def destinations(known: Known, group: Group, able: Abilities) -> tuple[Berth, ...]:
    """Its own hex first: a move may be of no hexes (7.11)."""
    setup = known.setup
    if group.submarine:
        return reach(setup, group.berth, group.mode)
    stops = finish_line(setup, group)
    return reach(setup, group.berth, "crippled" if able.crippled else "", known.turn.squalls, stops)


@lru_cache(maxsize=1 << 16)
def reach(
    setup: Setup, start: Berth, pace: str, squalls: int = 0, stops: frozenset[Hex] = frozenset()
) -> tuple[Berth, ...]:
    """Where one move can end. `pace` is a Subron's mode, "crippled", or "" for any other TF."""
    sea = setup.sea
    if pace == "deep":  # 7.13
        return (start, *[berth for berth in sea.passages[start] if hex_of(berth) in sea.deep])
    closed = frozenset() if pace == "shallow" else setup.out_of_bounds
    first = [berth for berth in sea.passages[start] if hex_of(berth) not in closed]
    if pace == "crippled":  # 19.16
        return (start, *first)

    def is_clear(berth: Berth) -> bool:  # 21.12b
        place = hex_of(berth)
        return place not in closed and (not squalls or sea.megahex[place] % squalls != 0)

    passed = [berth for berth in first if is_clear(berth) and hex_of(berth) not in stops]
    second = [onward for berth in passed for onward in sea.passages[berth] if is_clear(onward)]
    return tuple(dict.fromkeys([start, *first, *second]))


def move(c: Umpire, seat: Seat, group: Group, berth: Berth) -> None:
    place, megahex = hex_of(berth), c.setup.sea.megahex
    c.state.fleets[seat].groups[group.name] = replace(
        group,
        hex=place,
        second_coast=place != berth,
        tracked=False,
        changed_megahex=megahex[place] != megahex[group.hex],
    )
    c.announce(Movement(seat))
    c.tell(seat, Moved(group.name, group.hex, place))
    if group.tracked:
        c.disclose(Tracked(seat, group.submarine, megahex[place]))
    if place in finish_line(c.setup, group):
        victory.end_game(c)


def finish_line(setup: Setup, group: Group) -> frozenset[Hex]:
    """The hexes where this Group would end the game the instant it entered one."""
    finish = setup.finish[setup.owner[group.ships[0]]]
    return finish if finish and victory.freighters(setup, group) else frozenset()

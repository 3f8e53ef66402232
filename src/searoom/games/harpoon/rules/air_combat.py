"""Air to Air Combat: the round with the escorts, and the interceptors that are left free."""

from collections.abc import Sequence

from searoom.engine import Seat
from searoom.games.harpoon.rules.raids import (
    CLOSING,
    LOADED,
    MISSILES,
    VOLLEY,
    Raid,
    Share,
    Shot,
    share,
)
from searoom.games.harpoon.view import Umpire


class FighterTargets(Share, frozen=True):
    """A flight's aircraft each name an enemy flight, or the missiles (-1)."""


class TieUp(Share, frozen=True):
    """Which interceptors the escorts keep busy."""


def _engaged(raid: Raid) -> list[int]:
    """The interceptors that the escorts can get at."""
    if not raid.present("escort") or not raid.present(*LOADED):
        return []
    return (
        raid.present("cap", "dli")
        if raid.present(*CLOSING) and not raid.only
        else raid.present("cap")
    )


async def name_targets(
    c: Umpire, seat: Seat, raid: Raid, number: int, aircraft: int, targets: Sequence[int]
) -> list[Shot]:
    cards, kind = c.setup.aircraft, raid.elements[number].type
    shots = []
    for target, dice in await share(c, seat, FighterTargets, raid, aircraft, targets, number):
        defence = 0 if target == MISSILES else cards[raid.elements[target].type].defence
        shots.append(Shot(seat, "fighters", kind, target, dice, cards[kind].attack - defence))
    return shots


async def meet_escorts(c: Umpire, raid: Raid) -> None:
    """Both sides name their targets before either rolls."""
    if interceptors := _engaged(raid):
        escorts, shots = raid.present("escort"), []
        for seat, own, others in (
            (raid.defender, interceptors, escorts),
            (raid.attacker, escorts, interceptors),
        ):
            for number in own:
                shots += await name_targets(
                    c, seat, raid, number, raid.elements[number].count, others
                )
        raid.shots = tuple(shots)


async def tie_up(c: Umpire, raid: Raid) -> None:
    """Each escort that is left keeps one interceptor from firing again."""
    engaged = _engaged(raid)
    busy = min(raid.strength("escort"), sum([raid.elements[number].count for number in engaged]))
    tied = dict(await share(c, raid.defender, TieUp, raid, busy, engaged, capped=True))
    for number in raid.present("cap") if raid.only else raid.present("cap", "dli"):
        raid.change(number, free=raid.elements[number].count - tied.get(number, 0))


async def cap_at_aircraft(c: Umpire, raid: Raid) -> None:
    """CAP that names the missiles keeps its fire until the long-range ASMs are launched."""
    if not (flights := raid.present(*LOADED)):
        return
    later = [MISSILES] * (not raid.only and bool(raid.present("missiles", "long")))
    shots = []
    for number in raid.present("cap"):
        targets = flights + raid.present("escort") + later
        named = await name_targets(
            c, raid.defender, raid, number, raid.elements[number].free, targets
        )
        if named and named[0].target != MISSILES:
            shots += named
            raid.change(number, free=0)
    raid.shots = tuple(shots)


async def _fire_free(c: Umpire, raid: Raid, role: str, targets: Sequence[int]) -> None:
    shots = []
    for number in raid.present(role):
        shots += await name_targets(
            c, raid.defender, raid, number, raid.elements[number].free, targets
        )
        raid.change(number, free=0)
    raid.shots += tuple(shots)


async def cap_at_missiles(c: Umpire, raid: Raid) -> None:
    await _fire_free(c, raid, "cap", [MISSILES] * bool(raid.present("missiles")))


async def dli(c: Umpire, raid: Raid) -> None:
    closing = raid.present(*CLOSING)
    escorts = raid.present("escort") * bool(closing)
    await _fire_free(
        c, raid, "dli", closing + escorts + [MISSILES] * bool(raid.present("missiles"))
    )


INTERCEPTION = (meet_escorts, *VOLLEY, tie_up, cap_at_aircraft, *VOLLEY)
